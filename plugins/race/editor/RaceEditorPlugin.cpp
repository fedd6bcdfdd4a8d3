#include "editor/EditorPlugin.h"
#include "path/PathEdits.h"
#include "race/RaceLayer.h"
#include "race/edits/Stunts.h"
#include "race/models/CraftModels.h"
#include "scene/ModelBuilder.h"
#include "world/Builtins.h"
#include "world/World.h"

#include <QColor>

namespace ww::race {
namespace {

ModelPtr modelOf(const Object& craft)
{
    const QColor colour(craft.get(types().craft.colour));
    return craftModel(craft.get(types().craft.hull), Colour(colour.redF(), colour.greenF(), colour.blueF()));
}

/// A piece of road with a craft on it, and a patch of this colour.
ModelPtr sampleRoad(unsigned patch)
{
    ModelBuilder builder;
    builder.paint(rgb(0x596170))
        .box({0, 0, -0.3}, {12, 18, 0.6})
        .paint(rgb(patch), Finish::Glow)
        .box({0, 5, 0.02}, {5, 5, 0.04});
    for (const double side : {-6.0, 6.0})
        builder.paint(rgb(0xdde2ea))
            .box({side, 0, 0.5}, {0.3, 18, 1})
            .paint(rgb(0x27c4f5), Finish::Glow)
            .box({side, 0, 1.1}, {0.32, 18, 0.25});
    return builder.at({{0, -3, 0.8}}).add(*modelOf(shippedCraft().first())).build();
}

/// It is placed as a boost pad is, which then makes way for the points.
LibraryItem stuntItem(Stunt stunt, const char* key, const QString& label, const QString& help)
{
    const auto complete = [stunt](Document& document, const QString& id) {
        const Object stand = document.find(id);
        const double along = distanceAlong(document, stand).value_or(0.0);
        document.remove({id});
        addStunt(document, stand.get(types().pad.path), along, stunt);
    };
    return {key, label, help, "stunt", {}, &types().pad, sampleRoad(0x596170), complete, 2.0 * roomFor(stunt)};
}

Result<QString> makeCheckpointsMovable(Document& document, const QString& id)
{
    placeCheckpoints(document, id, {});
    Registry registry = builtinRegistry();
    registry.addLayer([](const LayerInput& input) { return std::make_shared<const RaceLayer>(input); });
    const CoursePtr course = World(registry, document).layer<RaceLayer>()->course(id);
    if (!course)
        return Problem{Tr::tr("The circuit has an error."), Tr::tr("See the Problems panel.")};
    std::vector<double> distances(course->gates.size() - 1);
    std::ranges::transform(std::span(course->gates).subspan(1), distances.begin(), &Course::Gate::along);
    placeCheckpoints(document, id, distances);
    return Tr::tr("It has %n checkpoint(s). Drag one to move it.", nullptr, int(distances.size()));
}

} // namespace

class RaceEditorPlugin final : public QObject, public EditorPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_EDITOR_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::EditorPlugin)

public:
    [[nodiscard]] QString theme() const override { return tr("Racing"); }

    [[nodiscard]] QList<LibraryItem> libraryItems() const override
    {
        const Types& own = types();
        return {LibraryItem::of(own.circuit, sampleRoad(0x596170), equip),
                stuntItem(Stunt::Loop, "vertical_loop", tr("Vertical loop"),
                          tr("Takes a circuit up and over. Click where it is fairly straight.")),
                stuntItem(Stunt::Corkscrew, "corkscrew", tr("Corkscrew"), tr("Rolls a circuit right round.")),
                stuntItem(Stunt::Tube, "tube", tr("Tube"), tr("Curls a circuit up, so that craft race on its inside.")),
                stuntItem(Stunt::Cylinder, "cylinder", tr("Cylinder"),
                          tr("Curls a circuit down, so that craft race all round its outside.")),
                LibraryItem::of(own.jump, sampleRoad(0x15171b)),
                LibraryItem::of(own.crest, sampleRoad(0x8d99ab)),
                LibraryItem::of(own.pad, sampleRoad(0xffd23c)),
                LibraryItem::of(own.strip, sampleRoad(0xd63fb0)),
                LibraryItem::of(own.grid, sampleRoad(0xf4f4f4)),
                LibraryItem::of(own.checkpoint, sampleRoad(0x27c4f5)),
                LibraryItem::of(own.craft, modelOf(shippedCraft().last()))};
    }

    [[nodiscard]] QList<SheetAction> sheetActions() const override
    {
        const auto addRace = [](Document& document, const QString& id) -> Result<QString> {
            const RaceType& type = types().race;
            for (Object other : document.ofType(type))
                document.put(other.set(type.isStudents, false));
            const bool isPlayed = markedVehicles(document).isEmpty();
            const Object race = document.create(type, document.unusedName(type.label()))
                                    .set(type.circuit, id)
                                    .set(type.isStudents, isPlayed);
            document.put(race);
            return (isPlayed ? tr("“%1” has been added. Play runs it, unless an exercise names another vehicle.")
                             : tr("“%1” has been added. An exercise can choose it as its vehicle."))
                .arg(race.title());
        };
        return {
            {"checkpoints", tr("Place Checkpoints"),
             tr("Puts checkpoints that can be moved at even distances, in place of any that it has."), &types().circuit,
             makeCheckpointsMovable},
            {"addRace", tr("Add a Race"), tr("Another race on it, such as a time trial."), &types().circuit, addRace}};
    }

    [[nodiscard]] ModelPtr previewOf(const World& /*world*/, const Object& object) const override
    {
        return object.typeAs<CraftType>() ? modelOf(object) : nullptr;
    }
};

} // namespace ww::race

#include "RaceEditorPlugin.moc"
