#include "editor/EditorPlugin.h"
#include "path/PathEdits.h"
#include "road/editor/Facts.h"
#include "road/edits/Joining.h"
#include "road/growth/Growth.h"
#include "road/models/CarModels.h"
#include "road/models/Samples.h"
#include "road/models/SignModels.h"
#include "road/models/StreetModels.h"

namespace ww::road {
namespace {

Object usualStreet(StreetClass kind)
{
    const StreetType& type = types().street;
    Object street = Object(type, {}).set(type.kind, kind);
    const auto withPavements = [&](double width) {
        return street.set(type.leftPavement, width).set(type.rightPavement, width);
    };
    switch (kind) {
    case StreetClass::Motorway:
        return withPavements(0.0).set(type.lanes, 2).set(type.laneWidth, 3.75).set(type.maxGradient, 50.0);
    case StreetClass::Main:
        return withPavements(3.0).set(type.laneWidth, 3.5);
    case StreetClass::Rural:
        return withPavements(0.0);
    case StreetClass::Service:
        return withPavements(0.0).set(type.laneWidth, 2.6);
    default:
        return street;
    }
}

LibraryItem streetItem(const QString& key, StreetClass kind, const QString& help)
{
    const StreetType& type = types().street;
    const Object usual = usualStreet(kind);
    const auto complete = [&type, usual](Document& document, const QString& id) {
        // A street that is only drawn further keeps what it is.
        if (const Object drawn = document.find(id);
            pointsOf(drawn).size() == 2 && usual.get(type.kind) != StreetClass::Residential)
            document.put(usual.copiedAs(id).set(type.name, drawn.title()).set(type.points, pointsOf(drawn)));
        joinStreets(document, {id});
    };
    return {key,
            type.property(type.kind.index).choices.at(int(kind)).label,
            help,
            "street",
            {},
            &type,
            streetSample(usual),
            complete};
}

LibraryItem junctionItem(const QString& key, Control control, const QString& label, const QString& help)
{
    return {key,
            label,
            help,
            key,
            {},
            &types().junction,
            junctionSample(control),
            [control](Document& document, const QString& id) { settleJunction(document, id, control); }};
}

/// The first car in a scenario with nothing else to drive is the student's.
void offerToStudent(Document& document, const QString& id)
{
    if (markedVehicles(document).isEmpty())
        document.put(document.find(id).set(types().car.isStudents, true));
}

} // namespace

class RoadEditorPlugin final : public QObject, public EditorPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_EDITOR_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::EditorPlugin)

public:
    [[nodiscard]] QString theme() const override { return tr("Streets and Traffic"); }

    [[nodiscard]] QList<LibraryItem> libraryItems() const override
    {
        const Types& road = types();
        LibraryItem street = streetItem(
            "street", StreetClass::Residential,
            tr("A residential street. Click its points on the ground. Draw onto or across another to make a junction."));
        street.label = road.street.label();
        street.shortcut = Qt::Key_K;
        return {street,
                streetItem("street.collector", StreetClass::Collector,
                           tr("A street with a centre line and 50 km/h, which residential streets give way to.")),
                streetItem("street.main", StreetClass::Main,
                           tr("A wide street with 50 km/h, which all lesser ones give way to.")),
                streetItem("street.rural", StreetClass::Rural, tr("A road with 80 km/h, edge lines and no pavements.")),
                streetItem("street.motorway", StreetClass::Motorway,
                           tr("Two lanes each way, and 100 km/h. Put a bridge where it crosses a street.")),
                streetItem("street.service", StreetClass::Service, tr("A narrow way with 20 km/h and no pavements.")),
                LibraryItem::of(road.plan, planSample()),
                junctionItem("junction", Control::ByClass, road.junction.label(),
                             tr("Click where streets meet, to choose who goes first there.")),
                junctionItem("lights", Control::Lights, tr("Traffic lights"),
                             tr("Click a junction to give it lights, or a street for a crossing with lights.")),
                junctionItem("roundabout", Control::Roundabout, tr("Roundabout"),
                             tr("Click a junction to make a roundabout of it.")),
                LibraryItem::of(road.crossing, streetSample(usualStreet(StreetClass::Residential), true)),
                LibraryItem::of(road.levelCrossing, levelCrossingModel()),
                LibraryItem::of(road.car, carModel(Body::Hatchback, Paint::Red), offerToStudent, Qt::Key_C),
                LibraryItem::of(road.pedestrian, personModel(0, 2)),
                LibraryItem::of(road.traffic, trafficSample())};
    }

    [[nodiscard]] QList<SheetAction> sheetActions() const override
    {
        return {{"grow", tr("Grow Streets"),
                 tr("Fills the outline with streets. Those that this plan has grown before are replaced."),
                 &types().plan, [](Document& document, const QString& id) -> Result<QString> {
                     const Result<QStringList> streets = growStreets(document, id);
                     if (!streets)
                         return streets.problem();
                     return tr("%n street(s) grew. Each can be edited like one that you have drawn.", nullptr,
                               static_cast<int>(streets->size()));
                 }}};
    }

    [[nodiscard]] Particulars particularsOf(const World& world, const Object& object) const override
    {
        return object.typeAs<CarType>() ? routeParticulars(world, object) : importedParticulars(world, object);
    }

    [[nodiscard]] ModelPtr previewOf(const World& /*world*/, const Object& object) const override
    {
        const CarType& car = types().car;
        return object.typeAs<CarType>() ? carModel(object.get(car.body), object.get(car.paint)) : nullptr;
    }
};

} // namespace ww::road

#include "RoadEditorPlugin.moc"
