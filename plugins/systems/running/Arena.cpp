#include "systems/running/Arena.h"

#include "core/Hash.h"
#include "terrain/SceneryTypes.h"

#include <QPolygonF>

namespace ww::systems {
namespace {

std::vector<Solid> solidsWithin(const LayerInput& input, const Box& area)
{
    std::vector<Solid> solids;
    for (const LayerPtr& layer : input.earlier)
        std::ranges::copy_if(layer->land.solids, std::back_inserter(solids),
                             [&](const Solid& solid) { return area.touches(solid.bounds); });
    const PropType& type = sceneryTypes().prop;
    for (const Object& prop : input.document.ofType(type)) {
        const Shelf::Item* item = input.shelf.find(prop.get(type.model));
        const double radius = std::max(item ? item->footRadius * prop.get(type.size) / 100.0 : 0.0, 0.5);
        Solid solid;
        for (int corner = 0; corner < 8; ++corner) {
            solid.outline.push_back(type.position(prop) + turnedClockwise({0.0, radius}, corner * pi / 4.0));
            solid.bounds.include(Vec3(solid.outline.back(), 0.0));
        }
        if (area.touches(solid.bounds))
            solids.push_back(solid);
    }
    return solids;
}

Arena::Pool poolOf(const LayerInput& input, const Object& place, std::size_t cell, double full)
{
    Arena::Pool pool{cell, full, types().place.position(place), place.get(types().place.radius)};
    pool.heights = {input.ground.heightAt(pool.centre), infinity};
    constexpr int samples = 24;
    for (int each = 0; each < samples; ++each)
        pool.heights.high = std::min(
            pool.heights.high,
            input.ground.heightAt(pool.centre + turnedClockwise({0.0, pool.radius}, 2.0 * pi * each / samples)));
    return pool;
}

} // namespace

std::optional<double> fullLevelOf(const Document& document, const Object& place)
{
    const Object stock = document.find(place.get(types().place.stock));
    const auto* type = stock.typeAs<StockType>();
    if (!type || !stock.get(type->dimensions).isEmpty() || document.find(stock.get(type->scope)).typeAs<MacroType>())
        return std::nullopt;
    const Result<Term> start = Term::parse(stock.get(type->formula));
    const double full =
        place.get(types().place.full).value_or(stock.get(type->most).value_or(start ? start->number : 0.0));
    return full > 0.0 ? std::optional(full) : std::nullopt;
}

double Arena::Pool::surface(double level) const
{
    return isPuddle() ? heights.low + 0.12 : glm::mix(heights.low, heights.high, share(level));
}

Arena::Arena(const LayerInput& input, const Program& program, const Arena* previous)
{
    lay(input.document);
    const bool isPeopled = !program.species.empty() || !program.fields.empty();
    const bool asksOfGround = std::ranges::any_of(program.questions, [](const Question& question) {
        return question.kind >= Question::Kind::Ground && question.kind <= Question::Kind::Water;
    });
    constexpr double finest = 512.0;
    survey(input, isPeopled || asksOfGround ? int(std::clamp(std::max(size.x, size.y), 64.0, finest)) + 1 : 2,
           previous);
    for (const Object& place : input.document.ofType(types().place)) {
        const std::optional<double> full = fullLevelOf(input.document, place);
        const auto stock = program.cellsOf.find(place.get(types().place.stock));
        if (full && stock != program.cellsOf.end() && place.get(types().place.look) == PlaceLook::Water)
            pools.push_back(poolOf(input, place, stock->front(), *full));
    }
}

void Arena::lay(const Document& document)
{
    const HabitatType& type = types().habitat;
    Object habitat = document.ofType(type).value(0);
    if (!habitat) {
        // Then it is large enough for all that has been placed.
        Box all;
        for (const Object& each : document.ofType(types().agent) + document.ofType(types().place))
            all.include(Vec3(each.typeAs<LocatedType>()->position(each), 0.0));
        for (const Object& kind : document.ofType(types().kind)) {
            if (const std::optional<Area> zone = Area::of(document, document.find(kind.get(types().kind.zone)), 0.0))
                all.include(
                    Box{Vec3(glm::min(zone->from, zone->to), 0.0), Vec3(glm::max(zone->from, zone->to), 0.0)}.grown(
                        zone->radius));
        }
        all = (all.isEmpty() ? Box{Vec3(0.0), Vec3(0.0)} : all).grown(50.0);
        habitat = Object(type, {}).set(type.width, all.high.x - all.low.x).set(type.depth, all.high.y - all.low.y);
        type.setPosition(habitat, all.centre());
    }
    size = {habitat.get(type.width), habitat.get(type.depth)};
    low = type.position(habitat) - size / 2.0;
    wraps = habitat.get(type.wraps);
    const double cell = std::max(habitat.get(type.cell), std::sqrt(size.x * size.y / mostCells));
    cells = glm::max(glm::ivec2(glm::round(size / cell)), 1);
    m_cellSize = size / Vec2(cells);
    m_cellsPerMetre = Vec2(cells) / size;
}

void Arena::survey(const LayerInput& input, int side, const Arena* previous)
{
    const Box area{{low, -infinity}, {low + size, infinity}};
    const std::vector<Solid> solids = side > 2 ? solidsWithin(input, area) : std::vector<Solid>();
    Hash hash;
    hash << side << low.x << low.y << size.x << size.y << input.ground.signature(area);
    for (const Solid& solid : solids) {
        for (const Vec2& corner : solid.outline)
            hash << corner.x << corner.y;
    }
    if (previous && previous->m_raster->signature == hash.value()) {
        m_raster = previous->m_raster;
        return;
    }
    const auto raster = std::make_shared<Raster>(Raster{hash.value(), side});
    m_raster = raster;
    std::vector<Vec2> places(std::size_t(side) * side);
    for (std::size_t node = 0; node < places.size(); ++node)
        places[node] = low + size * Vec2(glm::uvec2(node % side, node / side)) / double(side - 1);
    const std::vector<GroundSample> samples = input.ground.sample(places);
    for (std::size_t node = 0; node < places.size(); ++node) {
        raster->heights.push_back(samples[node].height);
        raster->water.push_back(input.ground.waters().levelAt(places[node]));
        raster->isOpen = raster->isOpen && raster->water.back() <= raster->heights.back();
    }
    raster->isOpen = raster->isOpen && solids.empty();
    raster->isSolid.resize(places.size());
    for (const Solid& solid : solids) {
        QPolygonF outline;
        for (const Vec2& corner : solid.outline)
            outline << QPointF(corner.x, corner.y);
        const std::size_t first = nodeAt(solid.bounds.low);
        const std::size_t last = nodeAt(solid.bounds.high);
        for (std::size_t start = first; start <= last; start += side) {
            for (std::size_t node = start; node <= start + last % side - first % side; ++node)
                raster->isSolid[node] =
                    raster->isSolid[node] || outline.containsPoint({places[node].x, places[node].y}, Qt::OddEvenFill);
        }
    }
}

std::size_t Arena::nodeAt(const Vec2& xy) const
{
    const glm::uvec2 node(glm::clamp((xy - low) / size, 0.0, 1.0) * double(m_raster->side - 1) + 0.5);
    return std::size_t(node.y) * m_raster->side + node.x;
}

double Arena::heightAt(const Vec2& xy) const
{
    const int side = m_raster->side;
    const Vec2 at = glm::clamp((xy - low) / size, 0.0, 1.0) * double(side - 1);
    const glm::ivec2 corner = glm::min(glm::ivec2(at), side - 2);
    const Vec2 share = at - Vec2(corner);
    const double* heights = &m_raster->heights[std::size_t(corner.y) * side + corner.x];
    return glm::mix(glm::mix(heights[0], heights[1], share.x), glm::mix(heights[side], heights[side + 1], share.x),
                    share.y);
}

double Arena::slopeAt(const Vec2& xy) const
{
    const Vec2 stride = size / double(m_raster->side - 1);
    const Vec2 at = glm::clamp(xy, low + stride / 2.0, low + size - stride / 2.0);
    const auto rise = [&](const Vec2& half) { return heightAt(at + half) - heightAt(at - half); };
    return glm::degrees(
        std::atan(glm::length(Vec2(rise({stride.x / 2.0, 0.0}), rise({0.0, stride.y / 2.0})) / stride)));
}

} // namespace ww::systems
