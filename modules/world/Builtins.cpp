#include "world/Builtins.h"

#include "extension/PluginLoader.h"
#include "terrain/GroundTypes.h"
#include "terrain/Nodes.h"
#include "world/ElevationImport.h"
#include "world/Markers.h"

namespace ww {

Registry builtinRegistry()
{
    Registry registry;
    for (const ObjectType* type : nodes().all())
        registry.addType(*type);
    registry.addType(groundTypes().stroke);
    registry.addType(groundTypes().lake);
    registry.addType(bridgeType());
    registry.addType(tunnelType());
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
