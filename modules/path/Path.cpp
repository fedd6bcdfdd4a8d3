#include "path/Path.h"

#include "path/LineIndex.h"

namespace ww {
namespace {

void keepLevelWith(HeightProfile& profile, const Curve& curve, std::span<const Stretch> stretches,
                   std::span<const PathPtr> neighbours, bool hasOwnHeights)
{
    LineIndex index;
    for (std::size_t i = 0; i < neighbours.size(); ++i)
        index.add(LineIndex::piecesOf(neighbours[i]->curve(), i, curve.bounds()));
    const auto isLoopOf = [&](std::size_t line) {
        return std::ranges::all_of(std::array{0.0, curve.length()}, [&](double end) {
            const std::optional<LineIndex::Hit> hit = index.nearest(curve.position(end));
            return hit && hit->line == line && hit->gap < 0.5;
        });
    };
    profile.adopt([&](double distance) -> std::optional<double> {
        const std::optional<LineIndex::Hit> hit = index.nearest(curve.position(distance));
        if (!hit)
            return std::nullopt;
        const Path& other = *neighbours[hit->line];
        const double height = other.profile().height(hit->distance);
        const bool isOffGround = std::ranges::any_of(
            stretches, [&](const Stretch& own) { return own.from <= distance && distance <= own.to; });
        const bool isAlongside =
            std::abs(glm::dot(curve.direction(distance), other.curve().direction(hit->distance))) > 0.98
            && isLoopOf(hit->line);
        // One passes over the other.
        if ((isOffGround != (other.stretchAt(hit->distance) != nullptr) && !isAlongside)
            || (hasOwnHeights && std::abs(height - profile.height(distance)) > 4.0))
            return std::nullopt;
        const double beyond = hit->distance <= 0.0 || hit->distance >= other.length() - 1e-6 ? hit->gap : 0.0;
        return beyond > 5.0 ? std::nullopt : std::optional(height);
    });
}

} // namespace

Result<PathPtr> Path::build(const Object& object, SurfacePtr surface, const GroundSampler& ground,
                            std::vector<Stretch> stretches, std::span<const PathPtr> neighbours)
{
    const PathType& type = *object.typeAs<PathType>();
    Curve curve(object);
    if (curve.length() < (type.isSurveyed(object) ? 1e-6 : 1.0))
        return asWarning(object.problem(Tr::tr("“%1” has no length.").arg(object.title()),
                                        Tr::tr("Give it at least two points, or delete it."), type.points.index));
    if (curve.length() > maxLength)
        return object.problem(
            Tr::tr("“%1” is longer than the limit of %2 km.").arg(object.title(), exactText(maxLength / 1000.0)),
            Tr::tr("Look for a point that has strayed."), type.points.index);
    const std::vector<Vec2> grades = gradesOf(object, curve);
    if (type.isSurveyed(object) && grades.empty())
        return PathPtr(std::make_shared<Path>(curve, HeightProfile(curve, type.surveyedHeights(object)),
                                              std::move(surface), std::move(stretches)));
    HeightProfile profile = grades.empty()
                                ? HeightProfile(curve, ground, toSi(object.get(type.maxGradient), Unit::PerMille),
                                                type.bed.depth, stretches)
                                : HeightProfile(curve, grades);
    if (!neighbours.empty())
        keepLevelWith(profile, curve, stretches, neighbours,
                      !grades.empty() || std::ranges::any_of(curve.knots(), [](const Knot& knot) {
                          return knot.height.has_value();
                      }));
    return PathPtr(
        std::make_shared<Path>(std::move(curve), std::move(profile), std::move(surface), std::move(stretches)));
}

const Stretch* Path::stretchAt(double distance) const
{
    const auto next = std::ranges::upper_bound(m_stretches, distance, {}, &Stretch::to);
    return next != m_stretches.end() && next->from <= distance ? &*next : nullptr;
}

Pose Path::frame(double distance) const
{
    const Pose level = m_surface->poseAt(mapPoint(distance));
    return Pose::facing(level.position, level.rotation * Vec3(m_curve.direction(distance), gradient(distance)),
                        level.up());
}

MapPoint Path::mapPoint(double distance) const
{
    return {m_curve.position(distance), m_profile.height(distance)};
}

std::vector<Pose> Path::frames(double from, double to, double spacing, const Vec3& origin) const
{
    const int steps = std::max(1, static_cast<int>(std::ceil((to - from) / spacing)));
    std::vector<Pose> poses;
    for (int i = 0; i <= steps; ++i)
        poses.emplace_back(frame(glm::mix(from, to, double(i) / steps))).position -= origin;
    return poses;
}

std::optional<double> locate(const Object& anchored, const Path& path, Problems& problems)
{
    const AnchoredType& type = *anchored.typeAs<AnchoredType>();
    const std::optional<double> distance = path.curve().resolve(anchored.get(type.at));
    if (!distance) {
        problems << anchored.problem(Tr::tr("“%1” is measured from the point “%2”, which its line does not have.")
                                         .arg(anchored.title(), anchored.get(type.at).point),
                                     Tr::tr("Give it a new position."), type.at.index);
        return std::nullopt;
    }
    const double inside = std::clamp(*distance, 0.0, path.length());
    if (std::abs(inside - *distance) > 0.5)
        problems << asWarning(
            anchored.problem(Tr::tr("“%1” sticks out past the end of its line, so it stands %2 further in.")
                                 .arg(anchored.title(), displayText(std::abs(inside - *distance), Unit::Metre, 0)),
                             Tr::tr("Move it, or make the line longer."), type.at.index));
    return inside;
}

void sweep(ModelBuilder& builder, const std::vector<Pose>& frames, std::initializer_list<Vec2> section, double sideways)
{
    std::vector<std::vector<Vec3>> rows(frames.size());
    for (const auto* right = section.begin() + 1; right != section.end(); ++right) {
        const Vec2 left = *(right - 1);
        for (std::size_t i = 0; i < frames.size(); ++i)
            rows[i] = {frames[i].toWorld({left.x + sideways, 0.0, left.y}),
                       frames[i].toWorld({right->x + sideways, 0.0, right->y})};
        builder.skin(rows);
    }
}

} // namespace ww
