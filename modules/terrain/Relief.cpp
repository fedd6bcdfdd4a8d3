#include "terrain/Relief.h"

#include "core/Hash.h"

namespace ww {

Relief::Relief(const Document& document, const SurfacePtr& surface, const Relief* previous)
    : m_graph(document, surface, std::array{previous ? &previous->m_graph : nullptr})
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

void Relief::survey(std::span<const Vec2> places, std::span<double> heights, std::span<Makeup> makeup,
                    double spacing) const
{
    const HeightGraph::Channels channels = m_graph.sampleChannels(places, spacing);
    for (std::size_t i = 0; i < places.size(); ++i) {
        const auto value = [&](Channel channel) { return channels[static_cast<std::size_t>(channel)][i]; };
        const auto mask = [&](Channel channel) { return std::clamp(value(channel), 0.0, 1.0); };
        heights[i] = value(Channel::Height);
        makeup[i] = {std::clamp(makeup[i].moisture + value(Channel::Moisture), 0.0, 1.0),
                     value(Channel::Temperature),
                     0.0,
                     mask(Channel::Rock),
                     mask(Channel::Sand),
                     mask(Channel::Snow)};
    }
    for (const Stroke* stroke : strokesAt(places)) {
        stroke->shape(places, heights);
        stroke->paint(places, makeup);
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
