#include "terrain/Relief.h"

#include "core/Hash.h"
#include "core/Sphere.h"

namespace ww {
namespace {

Range heightsOf(const HeightGraph& graph)
{
    const Sphere* sphere = graph.surface().sphere();
    if (!sphere)
        return {};
    // A spiral that covers the sphere evenly.
    constexpr int count = 1000;
    std::vector<Vec2> places(count);
    for (int i = 0; i < count; ++i)
        places[i] = turnedClockwise({sphere->radius() * std::acos(1.0 - 2.0 * i / count), 0.0}, 2.39996 * i);
    std::vector<double> heights(count);
    graph.sample(places, heights);
    const auto [low, high] = std::ranges::minmax(heights);
    const double room = (high - low) / 4.0 + std::min(sphere->radius() / 50.0, 300.0);
    return {std::max(low - room, -0.6 * sphere->radius()), high + room};
}

} // namespace

Relief::Relief(HeightGraph graph) : m_graph(std::move(graph)), m_heights(heightsOf(m_graph)) {}

Relief::Relief(const Document& document, const SurfacePtr& surface, const Relief* previous)
    : m_graph(document, surface, std::array{previous ? &previous->m_graph : nullptr})
    , m_heights(previous && previous->m_graph.signature() == m_graph.signature() ? previous->m_heights
                                                                                 : heightsOf(m_graph))
{
    const StrokeType& type = groundTypes().stroke;
    Objects strokes = document.ofType(type);
    std::ranges::stable_sort(strokes, {}, [&](const Object& stroke) { return stroke.get(type.order); });
    QHash<std::uint64_t, std::shared_ptr<const Stroke>> known;
    for (const Applied& applied : previous ? std::span(previous->m_strokes) : std::span<const Applied>())
        known.insert(applied.signature, applied.stroke);

    for (const Object& object : std::as_const(strokes)) {
        const Box area = Stroke::areaOf(object);
        const std::uint64_t beneath =
            object.get(type.brush) == Brush::Smooth ? signature(area.grown(object.get(type.radius))) : 0;
        const std::uint64_t own = hashOf(Stroke::signatureOf(object), beneath);
        const auto soFar = [this](std::span<const Vec2> places, std::span<double> heights) { sample(places, heights); };
        m_strokes.push_back(
            {area, own, known.contains(own) ? known[own] : std::make_shared<const Stroke>(object, soFar)});
    }
}

std::vector<const Stroke*> Relief::strokesAt(std::span<const Vec2> places) const
{
    std::vector<const Stroke*> near;
    Box area;
    for (const Vec2& xy : m_strokes.empty() ? std::span<const Vec2>() : places)
        area.include(Vec3(xy, 0.0));
    for (const Applied& applied : m_strokes) {
        if (applied.area.touches(area))
            near.push_back(applied.stroke.get());
    }
    return near;
}

void Relief::sample(std::span<const Vec2> places, std::span<double> heights, double spacing) const
{
    m_graph.sample(places, heights, spacing);
    for (const Stroke* stroke : strokesAt(places))
        stroke->shape(places, heights);
}

void Relief::survey(const Places& places, std::span<double> heights, std::span<Makeup> makeup) const
{
    const HeightGraph::Channels channels = m_graph.sampleChannels(places);
    const auto valuesOf = [&](Channel channel) -> const auto& { return channels[static_cast<std::size_t>(channel)]; };
    std::ranges::copy(valuesOf(Channel::Height), heights.begin());
    for (std::size_t i = 0; i < valuesOf(Channel::Temperature).size(); ++i)
        makeup[i].warmth = valuesOf(Channel::Temperature)[i];
    for (const auto& [channel, part] : {std::pair(Channel::Moisture, &Makeup::moisture),
                                        {Channel::Rock, &Makeup::rock},
                                        {Channel::Sand, &Makeup::sand},
                                        {Channel::Snow, &Makeup::snow}}) {
        for (std::size_t i = 0; const double value : valuesOf(channel)) {
            double& share = makeup[i++].*part;
            share = std::min(std::max(share + value, 0.0), 1.0);
        }
    }
    for (const Stroke* stroke : strokesAt(places.map)) {
        stroke->shape(places.map, heights);
        stroke->paint(places.map, makeup);
    }
}

std::uint64_t Relief::signature(const Box& area) const
{
    Hash hash;
    hash << m_graph.fullSignature();
    for (const Applied& applied : m_strokes) {
        if (applied.area.touches(area))
            hash << applied.signature;
    }
    return hash.value();
}

} // namespace ww
