#include "extension/Registry.h"
#include "rail/RailLayer.h"

namespace ww::rail {

class RailPlugin final : public QObject, public Plugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::Plugin)

public:
    void extend(Registry& registry) override
    {
        registry.addType(types().track);
        registry.addType(types().signal);
        registry.addType(types().train);
        registry.addLayer(buildRailLayer);
    }
};

} // namespace ww::rail

#include "RailPlugin.moc"
