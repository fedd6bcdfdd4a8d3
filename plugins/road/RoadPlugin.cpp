#include "extension/Registry.h"
#include "road/CarCockpit.h"
#include "road/RoadLayer.h"
#include "road/RoadTypes.h"
#include "road/opendrive/OpenDriveExport.h"
#include "road/opendrive/OpenDriveImport.h"
#include "road/osm/StreetImport.h"

namespace ww::road {

class RoadPlugin final : public QObject, public Plugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::Plugin)

public:
    void extend(Registry& registry) override
    {
        const Types& road = types();
        for (const ObjectType* type : QList<const ObjectType*>{
                 &road.source, &road.plan, &road.street, &road.junction, &road.lightGroup, &road.sign, &road.thing,
                 &road.crossing, &road.levelCrossing, &road.traffic, &road.pedestrian, &road.car})
            registry.addType(*type);
        registry.addCockpit(carCockpit());
        registry.addLayer(buildRoadLayer);
        registry.addImporter(streetImporter());
        registry.addImporter(openDriveImporter());
        registry.addExporter(openDriveExporter());
    }
};

} // namespace ww::road

#include "RoadPlugin.moc"
