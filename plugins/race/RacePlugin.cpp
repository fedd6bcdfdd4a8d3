#include "extension/Registry.h"
#include "race/CraftCockpit.h"
#include "race/RaceLayer.h"

namespace ww::race {

class RacePlugin final : public QObject, public Plugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::Plugin)

public:
    void extend(Registry& registry) override
    {
        for (const ObjectType* type : types().all())
            registry.addType(*type);
        registry.addCockpit(craftCockpit());
        registry.addLayer([](const LayerInput& input) { return std::make_shared<const RaceLayer>(input); });
    }
};

} // namespace ww::race

#include "RacePlugin.moc"
