#include "extension/Registry.h"
#include "simulators/opends/Task.h"
#include "simulators/openscenario/Scenario.h"

namespace ww::simulators {

class SimulatorsPlugin final : public QObject, public Plugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::Plugin)

public:
    void extend(Registry& registry) override
    {
        registry.addExporter(openscenario::scenarioExporter());
        registry.addExporter(opends::taskExporter());
    }
};

} // namespace ww::simulators

#include "SimulatorsPlugin.moc"
