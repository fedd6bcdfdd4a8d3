#include "world/Builtins.h"

#include "extension/PluginLoader.h"
#include "terrain/Nodes.h"
#include "world/ElevationImport.h"
#include "world/Markers.h"

namespace ww {

Registry builtinRegistry()
{
    Registry registry;
    for (const ObjectType* type : nodes().all())
        registry.addType(*type);
    registry.addLayer(buildMarkers);
    registry.addImporter(elevationImporter());
    return registry;
}

Registry standardRegistry()
{
    Registry registry = builtinRegistry();
    registry.loadPlugins(pluginFolders("headless"));
    return registry;
}

} // namespace ww
