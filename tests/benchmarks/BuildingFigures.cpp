#include "benchmarks/Figures.h"
#include "buildings/BuildingTypes.h"
#include "buildings/BuildingsLayer.h"
#include "core/Parallel.h"
#include "support/Blocks.h"

namespace ww::test {
namespace {

using buildings::BuildingsLayer;

/// 196 blocks of flats.
Document largeTown()
{
    return blocks(14, 14,
                  "[district_outline.all]\nstyle = 'apartments'\npoints = [{id = 'a', x = 0, y = 0}, "
                  "{id = 'b', x = 1680, y = 0}, {id = 'c', x = 1680, y = 1680}, {id = 'd', x = 0, y = 1680}]\n");
}

/// From a world that has only the streets. The meshes for close up are otherwise made only when they are drawn.
double buildingRate(bool withAllDetail)
{
    const Document town = largeTown();
    Document bare = town;
    bare.remove({"all"});
    const World streets(registry(), bare);
    return medianOf(5, [&](int /*run*/) {
        std::optional<World> world;
        const double time = millisecondsOf([&] {
            const auto& built = world.emplace(registry(), town, &streets).layer<BuildingsLayer>()->buildings();
            inParallel(withAllDetail ? built.size() : 0, 4,
                       [&](std::size_t i) { std::ignore = built[i]->forms.whole()->meshes(); });
        });
        return 1000.0 * world->layer<BuildingsLayer>()->buildingTallies()["floors"].count / time;
    });
}

double lotEdit()
{
    Document town = largeTown();
    const World before(registry(), town);
    const Object lot = before.derived(before.layer<BuildingsLayer>()->buildings().front()->site.id);
    town.put(withSetting(lot, "floors", 9.0));
    return medianOf(5,
                    [&](int /*run*/) { return millisecondsOf([&] { const World after(registry(), town, &before); }); });
}

} // namespace

QList<Figure> buildingFigures()
{
    return {{"buildings_per_s", "1/s", [] { return buildingRate(false); }},
            {"buildings_detailed_per_s", "1/s", [] { return buildingRate(true); }},
            {"lot_edit_ms", "ms", lotEdit}};
}

} // namespace ww::test
