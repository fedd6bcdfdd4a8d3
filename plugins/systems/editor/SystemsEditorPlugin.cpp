#include "editor/EditorPlugin.h"
#include "scene/ModelBuilder.h"
#include "scene/StockModels.h"
#include "systems/SystemsLayer.h"
#include "systems/editor/DiagramPanel.h"
#include "systems/editor/LiveDiagram.h"
#include "systems/editor/SweepsPanel.h"

namespace ww::systems {
namespace {

ModelPtr onMeadow(const std::vector<std::pair<ModelPtr, Vec2>>& things, double scale)
{
    ModelBuilder builder;
    builder.paint(rgb(0x5f7f38)).box({0, 0, -0.15}, {6, 6, 0.3});
    for (const auto& [model, xy] : things)
        builder.at(Pose{Vec3(xy, 0.0)}.turned(xy.x + 2.0)).add(*model, scale);
    return builder.build();
}

/// Whatever comes first brings a habitat with it, round itself.
void ensureHabitat(Document& document, const Vec2& middle)
{
    const HabitatType& type = types().habitat;
    if (!document.ofType(type).isEmpty())
        return;
    Object habitat = document.create(type, type.label());
    type.setPosition(habitat, glm::round(middle));
    document.put(habitat);
}

void completeKind(Document& document, const QString& id)
{
    const KindType& type = types().kind;
    document.put(document.find(id)
                     .set(type.name, document.unusedName(Tr::tr("Animal")))
                     .set(type.count, "10")
                     .set(type.rules, {Object(type.rule, "r_1")}));
    ensureHabitat(document, Vec2(0.0));
}

void completePlace(Document& document, const QString& id)
{
    const StockPlaceType& type = types().place;
    Object stock = byTitle(document.ofClass<StockType>()).value(0);
    if (!stock) {
        stock = document.create(types().stock, document.unusedName(Tr::tr("Wood"))).set(types().stock.formula, "100");
        document.put(stock);
    }
    Object place = document.find(id).set(type.stock, stock.id());
    document.put(fullLevelOf(document, place) ? place : place.set(type.full, 100.0));
    ensureHabitat(document, type.position(place));
}

} // namespace

class SystemsEditorPlugin final : public QObject, public EditorPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_EDITOR_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::EditorPlugin)

public:
    [[nodiscard]] QString theme() const override { return tr("Agents and Stocks"); }

    [[nodiscard]] QList<LibraryItem> libraryItems() const override
    {
        const ModelPtr rabbit = creature("rabbit", {})[0];
        const ModelPtr sheep = creature("sheep", {})[0];
        const ModelPtr spruce = stockModel("spruce").whole();
        const Types& own = types();
        return {LibraryItem::of(own.kind, rabbit, completeKind),
                LibraryItem::of(own.habitat, onMeadow({{rabbit, {-1.5, 1}}, {sheep, {1.2, -0.8}}}, 1.6)),
                LibraryItem::of(own.field, onMeadow({{sheep, {0, 0}}}, 2.0),
                                [](Document& document, const QString& /*id*/) { ensureHabitat(document, Vec2(0.0)); }),
                LibraryItem::of(own.place,
                                onMeadow({{spruce, {-1.2, 1}}, {spruce, {1.4, 0.6}}, {spruce, {0, -1.4}}}, 0.2),
                                completePlace),
                LibraryItem::of(own.trail, onMeadow({{creature("person", {})[1], {0, 0}}}, 2.5))};
    }

    [[nodiscard]] QList<LibraryItem> libraryItemsOf(const World& world) const override
    {
        QList<LibraryItem> items;
        for (const Object& kind : byTitle(world.document().ofType(types().kind))) {
            items << LibraryItem{
                .key = "agent." + kind.id(),
                .label = kind.title(),
                .help = tr("Agents of this kind. Click to place one, or drag to brush on many."),
                .icon = "agent",
                .type = &types().agent,
                .preview = bodyOf(world.shelf(),
                                  {kind.get(types().kind.model), world.shelf().find(kind.get(types().kind.model))
                                                                     ? QString()
                                                                     : kind.get(types().kind.colour)})
                               .poses[0],
                .complete =
                    [kindId = kind.id(), name = kind.title()](Document& document, const QString& id) {
                        document.put(document.find(id).set(types().agent.kind, kindId).set(types().agent.name, name));
                    },
                .isStrewn = true};
        }
        return items;
    }

    [[nodiscard]] QList<SheetAction> sheetActions() const override
    {
        const auto givePlace = [](Document& document, const QString& id) -> Result<QString> {
            const StockPlaceType& type = types().place;
            Object place = document.create(type, document.unusedName(tr("Place of %1").arg(document.find(id).title())))
                               .set(type.stock, id);
            if (const Object habitat = document.ofType(types().habitat).value(0))
                type.setPosition(place, types().habitat.position(habitat));
            document.put(fullLevelOf(document, place) ? place : place.set(type.full, 100.0));
            ensureHabitat(document, type.position(place));
            return tr("“%1” is in the middle of the habitat. Select it to move it, or to choose its look.")
                .arg(place.title());
        };
        return {{"givePlace", tr("Give It a Place"),
                 tr("Shows it in the world, as a wood, a lake or a heap that agents can go to."), &types().stock,
                 givePlace}};
    }

    [[nodiscard]] ModelPtr previewOf(const World& world, const Object& object) const override
    {
        const Rig& model = world.layer<SystemsLayer>()->model();
        const std::optional<std::size_t> species =
            model.program.speciesOf(object.typeAs<AgentType>() ? object.get(types().agent.kind) : object.id());
        return species && !model.program.species[*species].isHand ? model.scenery.bodies[*species].front().poses[0]
                                                                  : nullptr;
    }

    [[nodiscard]] Particulars particularsOf(const World& world, const Object& object) const override
    {
        const Arena& arena = world.layer<SystemsLayer>()->model().arena;
        Particulars found;
        if (object.typeAs<HabitatType>() || object.typeAs<KindType>() || object.typeAs<FieldType>())
            found.outlines = {{arena.low, arena.low + Vec2(arena.size.x, 0.0), arena.low + arena.size,
                               arena.low + Vec2(0.0, arena.size.y)}};
        if (const auto* place = object.typeAs<StockPlaceType>()) {
            std::vector<Vec2>& rim = found.outlines.emplace_back(36);
            for (std::size_t corner = 0; corner < rim.size(); ++corner)
                rim[corner] = place->position(object)
                              + turnedClockwise({0.0, object.get(place->radius)}, pi * double(corner) / 18.0);
        }
        return found;
    }

    [[nodiscard]] QList<PluginPanel*> makePanels(Workspace& workspace) const override
    {
        return {new DiagramPanel(workspace), new SweepsPanel(workspace)};
    }

    [[nodiscard]] QWidget* makeDrivePanel(Drive& drive) const override
    {
        const auto* system = drive.simulation().system<ModelSystem>();
        const bool hasDiagram = system && !drive.run().world()->document().ofClass<DiagramType>().isEmpty();
        return hasDiagram ? new LiveDiagram(drive, system->world()) : nullptr;
    }
};

} // namespace ww::systems

#include "SystemsEditorPlugin.moc"
