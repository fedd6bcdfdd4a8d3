#include "buildings/town/Dressing.h"

#include "buildings/models/MeshSet.h"
#include "buildings/rules/Derivation.h"
#include "buildings/town/Building.h"
#include "buildings/town/Frontages.h"
#include "core/Hash.h"

#include <algorithm>
#include <map>

namespace ww::buildings {
namespace {

/// Bends the straight strip that rules see along a kerb. What it gives has x east and z south of the kerb's start.
class VergeGround final : public Underlay
{
public:
    VergeGround(const Verge& verge, const Ground& ground) : m_kerb(kerbOf(verge)), m_pavement(verge.pavementWidth)
    {
        std::vector<Vec2> places(static_cast<std::size_t>(m_kerb.length() / spacing) + 2);
        for (std::size_t i = 0; i < places.size(); ++i)
            places[i] = m_kerb.beside(spacing * double(i), m_pavement + 1.2);
        Hash hash;
        for (const MapPoint& point : m_kerb.points())
            hash << point.xy.x << point.xy.y << point.height;
        for (const GroundSample& sample : ground.sample(places)) {
            const Behind& behind = m_behind.emplace_back(
                Behind{std::round(sample.height * 16.0 + 0.137) / 16.0, sample.bedClearance < spacing});
            hash << behind.height << behind.isTrack;
        }
        signature = hash.value();
    }

    [[nodiscard]] Point laid(const Point& point) const override
    {
        const double distance = along(point);
        const double behind = width() - point.z;
        const Vec2 xy = m_kerb.beside(distance, behind) - origin().xy;
        const double height = behind <= m_pavement ? m_kerb.at(distance).height : behindAt(distance).height;
        // What would stand on a track, or far under a bridge, is sent where the sink leaves it out.
        const bool isLost = behindAt(distance).isTrack || std::abs(height - m_kerb.at(distance).height) > 3.0;
        return Point(Vec3(xy.x, isLost ? lostHeight : height - origin().height + point.y, -xy.y));
    }
    [[nodiscard]] bool isEven() const override { return false; }
    [[nodiscard]] std::optional<Floor> floorFor(Corners /*outline*/) const override { return std::nullopt; }

    [[nodiscard]] const Course& kerb() const { return m_kerb; }
    [[nodiscard]] const MapPoint& origin() const { return m_kerb.points().front(); }
    [[nodiscard]] double width() const { return m_pavement + Dressing::margin; }
    [[nodiscard]] static bool isLost(const Point& point) { return point.y < lostHeight / 2.0; }

    std::uint64_t signature = 0;

private:
    static constexpr double spacing = 4.0;
    static constexpr double lostHeight = -1e5;

    struct Behind {
        double height;
        bool isTrack;
    };

    [[nodiscard]] double along(const Point& point) const
    {
        return std::fmin(std::fmax(point.x, -spacing), m_kerb.length() + spacing);
    }
    [[nodiscard]] const Behind& behindAt(double distance) const
    {
        return m_behind[std::clamp<long>(std::lround(distance / spacing), 0, std::ssize(m_behind) - 1)];
    }

    Course m_kerb;
    double m_pavement;
    std::vector<Behind> m_behind;
};

/// A model that is only turned and scaled is an instance of the one that all share. The rest is gathered by where it
/// is.
class VergeSink final : public Sink
{
public:
    VergeSink(Dressing& dressing, const MapPoint& origin, const Surface& surface)
        : m_dressing(dressing)
        , m_origin(origin)
        , m_surface(surface)
    {}

    void addFacet(const Facet& facet) override
    {
        if (std::ranges::any_of(facet.corners, VergeGround::isLost))
            return;
        Patch patch{{facet.corners.begin(), facet.corners.end()}};
        Piece& piece = pieceAt(facet.corners.front());
        for (Point& corner : patch.corners)
            corner -= piece.origin;
        piece.meshes.addFace(patch.view(), facet.normal, facet.look);
    }

    void addModel(const Forms& model, const glm::mat4x3& placing, const Colour& tint) override
    {
        if (VergeGround::isLost(placing[3]))
            return;
        const Point size(glm::length(placing[0]), glm::length(placing[1]), glm::length(placing[2]));
        if (tint != Colour(1.0F) || glm::distance(size, Point(size.z)) > 0.01F || placing[2].y < 0.999F * size.z) {
            Piece& piece = pieceAt(placing[3]);
            piece.meshes.addCopy(*model.whole(), {placing[0], placing[1], placing[2], placing[3] - piece.origin}, tint);
            return;
        }
        const Pose pose = poseAt(placing[3]).turned(std::atan2(placing[1].x, -placing[1].z));
        const Box& bounds = model.whole()->bounds();
        // A slender thing is lost sooner than a broad one of its height.
        const double bulk = size.z * std::sqrt(std::max(bounds.high.z * (bounds.high.x - bounds.low.x), 0.5));
        const std::array<double, Forms::count + 1> reaches{0.0, 40.0 + 8.0 * bulk, 70.0 + 30.0 * bulk, 170.0 * bulk};
        for (std::size_t form = 0; form < Forms::count; ++form)
            m_dressing.scene.instances.push_back(
                {m_dressing.streetId, model.models.at(form), pose, reaches.at(form), reaches.at(form + 1), {}, size.z});
    }

    [[nodiscard]] bool wantsLettering() const override { return true; }

    void finish()
    {
        constexpr double reach = 300.0;
        for (auto& [cell, piece] : m_pieces)
            m_dressing.scene.instances.push_back({m_dressing.streetId,
                                                  std::make_shared<const Model>(piece.meshes.take()),
                                                  poseAt(piece.origin).turned(pi), 0.0, reach});
    }

private:
    struct Piece {
        Point origin;
        MeshSet meshes;
    };

    Piece& pieceAt(const Point& point)
    {
        const Point cell = glm::floor(point / 80.0F);
        return m_pieces.try_emplace({cell.x, cell.z}, Piece{point}).first->second;
    }

    [[nodiscard]] Pose poseAt(const Point& point) const
    {
        return m_surface.poseAt({m_origin.xy + Vec2(point.x, -point.z), m_origin.height + point.y});
    }

    Dressing& m_dressing;
    MapPoint m_origin;
    const Surface& m_surface;
    std::map<std::pair<float, float>, Piece> m_pieces;
};

std::vector<Eyecatcher> eyecatchersAlong(const Course& kerb, double clutter, const Surface& surface)
{
    const int count = clutter > 0.0 ? 1 + static_cast<int>(kerb.length() / 60.0) : 0;
    std::vector<Eyecatcher> all;
    all.reserve(count);
    for (int i = 0; i < count; ++i) {
        const MapPoint foot = kerb.at(kerb.length() * (i + 0.5) / count);
        all.push_back({surface.toWorld({foot.xy, foot.height + 2.0}), clutter / count});
    }
    return all;
}

} // namespace

QString rulesIdOf(const Verge& verge)
{
    return verge.dressingId.isEmpty() ? verge.streetClass : verge.dressingId;
}

DressingPtr Dressing::of(const Verge& verge, const RuleSetPtr& rules, const Object& source, bool isNight,
                         const Ground& ground, const DressingPtr& previous)
{
    if (!rules || !rules->program || kerbOf(verge).length() < 1.0)
        return nullptr;
    const auto underlay = std::make_shared<const VergeGround>(verge, ground);
    Brief brief =
        Brief::rectangle(static_cast<float>(underlay->kerb().length()), static_cast<float>(underlay->width()));
    brief.underlay = underlay;
    brief.seed = hashOf(verge.key);
    brief.settings = rules->settingsFrom({source});
    brief.givens = {{"street.name", verge.streetName},
                    {"street.class", verge.streetClass},
                    {"street.speedLimit", std::round(fromSi(verge.speedLimit, Unit::KmPerHour))},
                    {"street.pavement", verge.pavementWidth},
                    {"time.isNight", isNight}};
    Hash hash;
    hash << underlay->signature << rules->signature << verge.dressingId;
    for (const QVariantMap* values : {&brief.settings, &brief.givens}) {
        for (const auto& [key, value] : values->asKeyValueRange())
            hash << key << value.toString();
    }
    if (previous && previous->signature == hash.value())
        return previous;

    auto made = std::make_shared<Dressing>(
        Dressing{.streetId = verge.streetId, .sourceId = rulesIdOf(verge), .signature = hash.value()});
    VergeSink sink(*made, underlay->origin(), ground.surface());
    if (const Result<QVariantMap> reported = derive(*rules->program, rules->supplies, brief, sink)) {
        sink.finish();
        made->reports = *reported;
        made->eyecatchers = eyecatchersAlong(underlay->kerb(), clutterOf(*reported), ground.surface());
    } else {
        made->scene = {};
        made->failure = reported.problem();
    }
    return made;
}

} // namespace ww::buildings
