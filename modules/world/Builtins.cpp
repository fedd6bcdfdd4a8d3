#include "world/Builtins.h"

#include "extension/PluginLoader.h"
#include "input/BindingTypes.h"
#include "sim/exercise/ExerciseTypes.h"
#include "sim/exercise/RoleType.h"
#include "terrain/Nodes.h"
#include "terrain/SceneryTypes.h"
#include "terrain/planets/PlanetTypes.h"
#include "world/ElevationImport.h"
#include "world/Exports.h"
#include "world/Markers.h"
#include "world/Scenery.h"
#include "world/SceneryImport.h"

namespace ww {

Registry builtinRegistry()
{
    Registry registry;
    for (const ObjectType* type : nodes().all())
        registry.addType(*type);
    registry.addType(planetTypes().planet);
    registry.addType(planetTypes().view);
    registry.addType(bindingTypes().control);
    registry.addType(bindingTypes().device);
    const SceneryTypes& scenery = sceneryTypes();
    for (const ObjectType* type :
         QList<const ObjectType*>{&scenery.scatter, &scenery.texture, &scenery.photo, &modelType(), &scenery.prop,
                                  &rowType(), &groundTypes().stroke, &groundTypes().lake, &bridgeType(), &tunnelType()})
        registry.addType(*type);
    const ExerciseTypes& lessons = exerciseTypes();
    for (const ObjectType* type :
         QList<const ObjectType*>{&lessons.test, &lessons.zone, &lessons.variable, &lessons.variation, &lessons.trigger,
                                  &lessons.objective, &lessons.exercise, &roleType()})
        registry.addType(*type);
    registry.addLayer(buildMarkers);
    registry.addLayer(buildScenery);
    for (const Importer& importer : {elevationImporter(), modelImporter(), textureImporter(), photoImporter()})
        registry.addImporter(importer);
    for (const Exporter* exporter : builtinExporters())
        registry.addExporter(*exporter);
    return registry;
}

Registry standardRegistry()
{
    Registry registry = builtinRegistry();
    registry.loadPlugins(pluginFolders("headless"));
    return registry;
}

} // namespace ww
