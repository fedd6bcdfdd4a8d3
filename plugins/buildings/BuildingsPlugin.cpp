#include "buildings/BuildingTypes.h"
#include "buildings/BuildingsLayer.h"
#include "buildings/osm/FootprintImport.h"
#include "buildings/styles/StyleImport.h"
#include "extension/Registry.h"

namespace ww::buildings {

class BuildingsPlugin final : public QObject, public Plugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::Plugin)

public:
    void extend(Registry& registry) override
    {
        for (const ObjectType* type : types().saved())
            registry.addType(*type);
        registry.addImporter(footprintImporter());
        registry.addImporter(styleImporter());
        registry.addLayer([](const LayerInput& input) { return std::make_shared<const BuildingsLayer>(input); });
    }
};

} // namespace ww::buildings

#include "BuildingsPlugin.moc"
