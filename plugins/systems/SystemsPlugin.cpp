#include "systems/SystemsLayer.h"
#include "systems/running/Sweep.h"
#include "systems/xmile/Xmile.h"

namespace ww::systems {

class SystemsPlugin final : public QObject, public Plugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::Plugin)

public:
    void extend(Registry& registry) override
    {
        for (const ObjectType* type : types().all())
            registry.addType(*type);
        registry.addImporter(xmileImporter());
        registry.addExporter(xmileExporter());
        registry.addExporter(sweepExporter());
        registry.addLayer([](const LayerInput& input) { return std::make_shared<const SystemsLayer>(input); });
    }
};

} // namespace ww::systems

#include "SystemsPlugin.moc"
