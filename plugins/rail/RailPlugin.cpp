#include "extension/Registry.h"
#include "rail/RailLayer.h"
#include "rail/RailTypes.h"
#include "rail/TrainCockpit.h"
#include "rail/formats/RailImports.h"

namespace ww::rail {

class RailPlugin final : public QObject, public Plugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::Plugin)

public:
    void extend(Registry& registry) override
    {
        const Types& rail = types();
        for (const ObjectType* type :
             QList<const ObjectType*>{&stockTypes().vehicle, &stockTypes().signalKind, &rail.track, &rail.junction,
                                      &rail.limit, &rail.platform, &rail.stopPoint, &rail.signal, &rail.train})
            registry.addType(*type);
        registry.addCockpit(trainCockpit());
        registry.addLayer(buildRailLayer);
        for (const Importer& importer : {mapImporter(), lineImporter(), toolkitImporter()})
            registry.addImporter(importer);
        registry.addMeasure({runningTimeMeasure, Tr::tr("Work out the shortest running time of the student’s train"),
                             "running_time_s", Unit::Second});
    }
};

} // namespace ww::rail

#include "RailPlugin.moc"
