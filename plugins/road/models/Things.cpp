#include "road/models/Things.h"

#include "road/layout/Asphalt.h"
#include "scene/ModelBuilder.h"
#include "scene/StockModels.h"

namespace ww::road {
namespace {

constexpr int mostRepeats = 2000;
constexpr double thingSight = 2500.0;

/// Its corners are ahead and to the left, with the height of its foot.
struct Prism {
    std::vector<MapPoint> corners;
    double height = 0.0;
    bool isOpen = false;
};

std::vector<Prism> outlinesOf(const Object& thing)
{
    const CornerType& type = types().thing.corner;
    std::map<int, Prism> outlines;
    for (const Object& corner : thing.get(types().thing.corners)) {
        Prism& prism = outlines[corner.get(type.outline)];
        const Vec2 xy = glm::clamp(Vec2(corner.get(type.u), corner.get(type.v)), -1e5, 1e5);
        if (prism.corners.empty() || (xy != prism.corners.back().xy && xy != prism.corners.front().xy))
            prism.corners.push_back({xy, std::clamp(corner.get(type.z), -1e4, 1e4)});
        prism.height = std::clamp(corner.get(type.height), prism.height, 1e4);
        prism.isOpen = corner.get(type.isOpen);
    }
    std::vector<Prism> prisms;
    for (auto& [number, prism] : outlines) {
        double area = 0.0;
        for (std::size_t i = 0; i < prism.corners.size(); ++i)
            area += glm::dot(leftOf(prism.corners[i].xy), prism.corners[(i + 1) % prism.corners.size()].xy);
        if (area < 0.0)
            std::ranges::reverse(prism.corners);
        prisms.push_back(std::move(prism));
    }
    return prisms;
}

std::vector<Prism> prismsOf(const Object& thing)
{
    const ThingType& type = types().thing;
    if (!thing.get(type.corners).isEmpty())
        return outlinesOf(thing);
    const double radius = thing.get(type.radius).value_or(0.0);
    const Vec2 half =
        glm::max(Vec2(thing.get(type.length).value_or(0.0), thing.get(type.width).value_or(0.0)) / 2.0, 0.05);
    Prism prism{{{-half}, {{half.x, -half.y}}, {half}, {{-half.x, half.y}}}, thing.get(type.height).value_or(0.0)};
    if (radius > 0.0) {
        prism.corners.resize(10);
        for (std::size_t i = 0; i < prism.corners.size(); ++i)
            prism.corners[i] = {turnedClockwise({radius, 0.0}, -0.2 * pi * double(i))};
    }
    return {prism};
}

/// In a model's axes.
Vec3 inThing(const MapPoint& corner, double lift)
{
    return {-corner.xy.y, corner.xy.x, corner.height + lift};
}

void drawStripes(ModelBuilder& builder, const Prism& prism)
{
    if (prism.corners.size() != 4)
        return;
    const auto sideOf = [&](std::size_t i) { return glm::distance(prism.corners[i].xy, prism.corners[i + 1].xy); };
    const std::size_t first = sideOf(0) > sideOf(1) ? 0 : 1;
    const auto at = [&](std::size_t i) { return inThing(prism.corners[(first + i) % 4], 0.02); };
    const int count = std::clamp(static_cast<int>(sideOf(first)), 1, 100);
    builder.paint(rgb(0xe4e4de), Finish::Paved);
    for (int i = 0; i < count; ++i) {
        const double from = (i + 0.25) / count;
        const double to = (i + 0.75) / count;
        builder.face({glm::mix(at(0), at(1), from), glm::mix(at(0), at(1), to), glm::mix(at(3), at(2), to),
                      glm::mix(at(3), at(2), from)});
    }
}

void drawPrism(ModelBuilder& builder, const Prism& prism, bool isBuilding)
{
    constexpr std::size_t mostRoofCorners = 200;
    const double foot = isBuilding ? -1.5 : 0.0;
    builder.paint(rgb(isBuilding ? 0xcfc6b4 : 0x969b9f));
    for (std::size_t i = prism.isOpen ? 1 : 0; i < prism.corners.size(); ++i) {
        const MapPoint& from = prism.corners[(i + prism.corners.size() - 1) % prism.corners.size()];
        const MapPoint& to = prism.corners[i];
        builder.face({inThing(from, foot), inThing(to, foot), inThing(to, prism.height), inThing(from, prism.height)});
        if (prism.isOpen)
            builder.face(
                {inThing(to, foot), inThing(from, foot), inThing(from, prism.height), inThing(to, prism.height)});
    }
    if (prism.isOpen || prism.corners.size() > mostRoofCorners)
        return;
    builder.paint(rgb(isBuilding ? 0x63605c : 0x969b9f));
    for (const auto& [a, b, c] : trianglesWithin(prism.corners))
        builder.face({inThing(a, prism.height), inThing(b, prism.height), inThing(c, prism.height)});
}

class ThingPlacer
{
public:
    ThingPlacer(const Town& town, const Town::Post& post, const Surface& surface, std::vector<Instance>& instances)
        : m_road(town.roads[post.road])
        , m_thing(post.object)
        , m_surface(surface)
        , m_instances(instances)
        , m_attributes(attributesOf(post.object))
    {}

    [[nodiscard]] std::pair<Stance, double> siteAt(double s, double t, double lift) const
    {
        const MapPoint point = m_road.pointAt(s, t);
        return {{point.xy, turnedClockwise(m_road.line.at(s).direction, -glm::radians(m_thing.get(m_type.turn)))},
                point.height + lift};
    }

    void place(double s, double t, double lift)
    {
        if (!m_model)
            makeModel();
        const auto [stance, height] = siteAt(s, t, lift);
        if (!m_model->bounds().isEmpty())
            m_instances.push_back(
                {m_thing.id(), m_model,
                 m_surface.poseAt({stance.xy, height}).turned(std::atan2(stance.direction.x, stance.direction.y)), 0.0,
                 thingSight, m_attributes, m_scale});
    }

    void repeat(const Object& record, double from)
    {
        const RepeatType& type = m_type.repeat;
        const double start = std::max(from + record.get(type.ahead), 0.0);
        const double span = std::clamp(record.get(type.span), 0.0, std::max(m_road.length() - start, 0.0));
        const bool isWall = record.get(type.spacing) <= 0.0;
        const double step =
            std::max(isWall ? span / std::ceil(span / 4.0 + 1e-9) : record.get(type.spacing), span / mostRepeats);
        std::vector<std::vector<Vec3>> rows;
        const Vec3 origin = m_surface.toWorld(m_road.pointAt(start, 0.0));
        for (int i = 0; step > 0.0 && i * step <= span + 1e-6; ++i) {
            const auto valueOf = [&](const RepeatType::Pair& pair, double usual) {
                const double first = record.get(pair[0]).value_or(usual);
                return std::clamp(glm::mix(first, record.get(pair[1]).value_or(first), i * step / std::max(span, 1e-9)),
                                  -1e4, 1e4);
            };
            const double t = valueOf(type.left, m_thing.get(m_type.left));
            const double lift = valueOf(type.lift, m_thing.get(m_type.lift));
            if (!isWall) {
                place(start + i * step, t, lift);
                continue;
            }
            const double half = std::max(valueOf(type.width, m_thing.get(m_type.width).value_or(0.0)) / 2.0, 0.04);
            const double top = lift + valueOf(type.height, m_thing.get(m_type.height).value_or(0.0));
            std::vector<Vec3>& row = rows.emplace_back();
            for (const Vec2& corner : {Vec2(half, lift), Vec2(half, top), Vec2(-half, top), Vec2(-half, lift)}) {
                const MapPoint point = m_road.pointAt(start + i * step, t + corner.x);
                row.push_back(m_surface.toWorld({point.xy, point.height + corner.y}) - origin);
            }
        }
        if (rows.size() > 1)
            m_instances.push_back({m_thing.id(),
                                   ModelBuilder().paint(rgb(0x969b9f)).skin(rows).build(),
                                   {origin},
                                   0.0,
                                   infinity,
                                   m_attributes});
    }

private:
    void makeModel()
    {
        const QString kind = m_thing.get(m_type.kind);
        if (kind == "tree" || kind == "vegetation") {
            m_model = stockModel(kind == "tree" ? "birch" : "bush").whole();
            const double height = m_thing.get(m_type.height).value_or(0.0);
            m_scale = height > 0.0 ? height / m_model->bounds().high.z : 1.0;
            return;
        }
        ModelBuilder builder;
        for (const Prism& prism : prismsOf(m_thing)) {
            if (kind == "crosswalk")
                drawStripes(builder, prism);
            else if (prism.height > 0.03 && kind != "parkingSpace")
                drawPrism(builder, prism, kind == "building");
        }
        m_model = builder.build();
    }

    const ThingType& m_type = types().thing;
    const Road& m_road;
    const Object& m_thing;
    const Surface& m_surface;
    std::vector<Instance>& m_instances;
    QVariantMap m_attributes;
    ModelPtr m_model;
    double m_scale = 1.0;
};

} // namespace

void addThings(const Town& town, const Surface& surface, std::vector<Instance>& instances, std::vector<Solid>& solids)
{
    const ThingType& type = types().thing;
    for (const Town::Post& post : town.things) {
        const Object& thing = post.object;
        ThingPlacer placer(town, post, surface, instances);
        for (const Object& record : thing.get(type.repeats))
            placer.repeat(record, post.s);
        if (!thing.get(type.repeats).isEmpty())
            continue;
        placer.place(post.s, thing.get(type.left), thing.get(type.lift));
        for (const Prism& prism : thing.get(type.kind) == "building" ? prismsOf(thing) : std::vector<Prism>()) {
            Solid& solid = solids.emplace_back();
            for (const MapPoint& corner : prism.corners)
                solid.bounds.include(Vec3(
                    solid.outline.emplace_back(placer.siteAt(post.s, thing.get(type.left), 0.0).first.toMap(corner.xy)),
                    0.0));
        }
    }
}

QVariantMap attributesOf(const Object& roadside)
{
    const RoadsideType& type = *roadside.typeAs<RoadsideType>();
    QVariantMap attributes;
    for (const Object& datum : roadside.get(type.data)) {
        bool isNumber = false;
        const double number = datum.get(type.datum.value).toDouble(&isNumber);
        attributes.insert(datum.get(type.datum.code), isNumber ? QVariant(number) : datum.get(type.datum.value));
    }
    return attributes;
}

} // namespace ww::road
