#include "race/course/Course.h"

#include "core/Hash.h"
#include "terrain/SceneryTypes.h"

namespace ww::race {
namespace {

constexpr double cellSize = 40.0;

template <typename Use>
void forCells(const Box& box, const Use& use)
{
    const glm::ivec3 low(glm::floor(box.low / cellSize));
    const glm::ivec3 high(glm::floor(box.high / cellSize));
    for (int x = low.x; x <= high.x; ++x) {
        for (int y = low.y; y <= high.y; ++y) {
            for (int z = low.z; z <= high.z; ++z)
                use(hashOf(x, y, z));
        }
    }
}

} // namespace

Objects featuresOf(const Document& document, const Object& circuit)
{
    Objects all = document.ofClass<FeatureType>(
        [&](const Object& each) { return each.get(each.typeAs<FeatureType>()->path) == circuit.id(); });
    if (const Object road = document.find(circuit.get(types().circuit.road)); road.typeAs<PropType>())
        all << road;
    return all;
}

std::optional<Vec3> crossing(const Vec3& from, const Vec3& way, const std::array<Vec3, 3>& corners)
{
    // Möller and Trumbore's method. Triangles overlap a little, so that nothing slips between two.
    constexpr double overlap = 1e-7;
    const Vec3 first = corners[1] - corners[0];
    const Vec3 second = corners[2] - corners[0];
    const Vec3 p = glm::cross(way, second);
    const double determinant = glm::dot(first, p);
    if (std::abs(determinant) < 1e-12)
        return std::nullopt;
    const Vec3 q = glm::cross(from - corners[0], first);
    const Vec3 found = Vec3(glm::dot(second, q), glm::dot(from - corners[0], p), glm::dot(way, q)) / determinant;
    const bool isOn = found.x >= 0.0 && found.x <= 1.0 && found.y >= -overlap && found.z >= -overlap
                      && found.y + found.z <= 1.0 + overlap;
    return isOn ? std::optional(found) : std::nullopt;
}

Course::Course(const Object& ofCircuit, const LayerInput& input)
    : Spine(ofCircuit, input.ground.surface())
    , circuit(ofCircuit)
    , features(featuresOf(input.document, ofCircuit))
    , surface(input.ground.sharedSurface())
    , slices(ribs.size())
{
    if (ribs.empty())
        return;
    addFeatures(Curve(circuit));
    buildSlices();
    const QString roadId = circuit.get(types().circuit.road);
    for (const LayerPtr& layer : roadId.isEmpty() ? QList<LayerPtr>() : input.earlier) {
        if (const auto road = std::ranges::find(layer->scene.instances, roadId, &Instance::objectId);
            road != layer->scene.instances.end())
            drape(*this, *road);
    }
    placeGates();
    index();
}

void Course::addFeatures(const Curve& curve)
{
    gates.emplace_back();
    for (const Object& object : std::as_const(features)) {
        const auto* type = object.typeAs<FeatureType>();
        const double along = type ? wrapped(curve.resolve(object.get(type->at)).value_or(0.0)) : 0.0;
        if (const auto* patch = object.typeAs<PatchType>()) {
            const double half = std::min(object.get(patch->width) / ribAt(along).width, 1.0) / 2.0;
            const double middle = std::clamp(0.5 + object.get(patch->across) / 200.0, half, 1.0 - half);
            patches.push_back({object,
                               along,
                               std::min(object.get(patch->length), length),
                               {middle - half, middle + half},
                               patch == &types().pad});
        } else if (type == &types().jump) {
            addJump(object, along);
        } else if (type == &types().crest) {
            for (int step = 0; step * spacing < object.get(types().crest.length); ++step)
                slices[indexAt(along + step * spacing)].letsLift = true;
        } else if (type == &types().grid) {
            gates.front() = {along, object};
        } else if (type) {
            gates.push_back({along, object});
        }
    }
}

void Course::addJump(const Object& jump, double along)
{
    constexpr int rampSlices = 12;
    const std::size_t first = indexAt(along);
    const auto count = std::size_t(std::min(jump.get(types().jump.length), length / 3.0) / spacing);
    jumps.push_back({jump, double(first) * spacing, double(count) * spacing});
    for (std::size_t step = 0; step < count; ++step)
        slices[(first + step) % slices.size()].isGap = true;
    const double slope = std::tan(glm::radians(jump.get(types().jump.ramp)));
    for (int step = 1; step <= rampSlices; ++step) {
        const double share = double(step) / rampSlices;
        Pose& pose = ribs[(first + ribs.size() - rampSlices + step) % ribs.size()].pose;
        pose = pose.moved({0.0, 0.0, slope * rampSlices * spacing * share * share / 2.0})
                   .turned(0.0, std::atan(slope * share));
    }
}

void Course::buildSlices()
{
    for (std::size_t index = 0; index < slices.size(); ++index) {
        const Rib& rib = ribs[index];
        for (std::size_t line = 0; line <= strips; ++line)
            slices[index].points[line] = rib.pointAt(double(line) / strips);
        const bool isOpen = rib.edges == Edges::Open || (rib.isClosed() && ribs[after(index)].isClosed());
        slices[index].hasWall = {!isOpen && rib.edges != Edges::RightWall, !isOpen && rib.edges != Edges::LeftWall};
    }
    // Where the road twists or curls up, its surface leans away from what its rib alone would say.
    for (std::size_t index = 0; index < slices.size(); ++index) {
        const std::size_t before = (index + slices.size() - 1) % slices.size();
        const Slice& last = slices[slices[before].isGap ? index : before];
        const Slice& next = slices[slices[index].isGap ? index : after(index)];
        for (std::size_t line = 0; line <= strips; ++line) {
            const Vec3 plain = ribs[index].normalAt(double(line) / strips);
            const Vec3 own =
                unitOr(glm::cross(glm::cross(ribs[index].pose.forward(), plain), next.points[line] - last.points[line]),
                       plain);
            slices[index].normals[line] = glm::dot(own, plain) > 0.2 ? own : plain;
        }
    }
}

void Course::placeGates()
{
    constexpr double usualGap = 700.0;
    const double start = gates.front().along;
    const int count = gates.size() > 1 ? 0 : std::max(int(length / usualGap), 3);
    // None is put where craft are in the air.
    const auto isInFlight = [&](double along) {
        constexpr double longestFlight = 500.0;
        for (int step = 0; step * spacing < longestFlight; ++step) {
            if (const Slice& slice = sliceAt(along - step * spacing); slice.isGap || slice.letsLift)
                return true;
        }
        return false;
    };
    for (int gate = 1; gate < count; ++gate) {
        double along = start + length * gate / count;
        const double last = start + length * (gate + 0.7) / count;
        while (along < last && isInFlight(along))
            along += spacing;
        if (along < last)
            gates.push_back({wrapped(along)});
    }
    std::stable_sort(gates.begin() + 1, gates.end(),
                     [&](const Gate& a, const Gate& b) { return wrapped(a.along - start) < wrapped(b.along - start); });
}

void Course::index()
{
    for (std::size_t slice = 0; slice < slices.size(); ++slice) {
        Box box;
        for (const std::size_t end : {slice, after(slice)}) {
            for (const Vec3& point : slices[end].points)
                box.include(point);
        }
        if (!slices[slice].isGap)
            forCells(box.grown(wallHeight), [&](std::uint64_t cell) { m_cells[cell].push_back(std::uint32_t(slice)); });
    }
}

Footing Course::footing(const Spot& spot) const
{
    const double along = wrapped(spot.along) / spacing;
    const std::size_t index = std::min(std::size_t(along), slices.size() - 1);
    const double across = std::clamp(spot.across, 0.0, 1.0) * strips;
    const std::size_t line = std::min(std::size_t(across), strips - 1);
    const double a = along - double(index);
    const double b = across - double(line);
    const Slice& near = slices[index];
    const Slice& far = slices[after(index)];
    // The diagonal goes from the near left corner to the far right one.
    const auto inTriangle = [&](const auto& nearRow, const auto& farRow) {
        return nearRow[line] * (1.0 - std::max(a, b)) + (a >= b ? farRow[line] : nearRow[line + 1]) * std::abs(a - b)
               + farRow[line + 1] * std::min(a, b);
    };
    return {inTriangle(near.points, far.points), unitOr(inTriangle(near.normals, far.normals), near.normals[line]),
            glm::mix(far.points[line] - near.points[line], far.points[line + 1] - near.points[line + 1], b) / spacing,
            glm::mix(near.points[line + 1] - near.points[line], far.points[line + 1] - far.points[line], a)
                * double(strips)};
}

bool Course::covers(const Patch& patch, const Spot& spot) const
{
    return spot.across >= patch.across.low && spot.across <= patch.across.high
           && wrapped(spot.along - patch.from) <= patch.length;
}

void Course::pierceSlice(std::size_t slice, const Vec3& from, const Vec3& to, std::optional<Hit>& first) const
{
    const Slice& near = slices[slice];
    const Slice& far = slices[after(slice)];
    // Its corners are near left, near right, far right and far left. Gives the shares ahead and to the right.
    const auto meet = [&](const std::array<Vec3, 4>& quad, bool isWall, std::size_t line) {
        for (const bool isRight : {true, false}) {
            const std::array<Vec3, 3> corners{quad[0], quad[isRight ? 1 : 2], quad[isRight ? 2 : 3]};
            const std::optional<Vec3> found = crossing(from, to - from, corners);
            if (!found || (first && first->share <= found->x))
                continue;
            const Vec2 shares = isRight ? Vec2(found->z, found->y + found->z) : Vec2(found->y + found->z, found->y);
            const Vec3 normal = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
            const bool isFromAbove = glm::dot(normal, to - from) < 0.0;
            first = {found->x,
                     {(double(slice) + std::clamp(shares.x, 0.0, 0.999)) * spacing,
                      (double(line) + (isWall ? 0.0 : std::clamp(shares.y, 0.0, 1.0))) / strips},
                     isFromAbove ? normal : -normal,
                     isWall,
                     isFromAbove};
        }
    };
    for (std::size_t line = 0; line < strips; ++line)
        meet({near.points[line], near.points[line + 1], far.points[line + 1], far.points[line]}, false, line);
    for (const std::size_t line : {std::size_t(0), strips}) {
        if (near.hasWall[line / strips])
            meet({near.points[line], near.points[line] + near.normals[line] * wallHeight,
                  far.points[line] + far.normals[line] * wallHeight, far.points[line]},
                 true, line);
    }
}

std::optional<Course::Hit> Course::pierce(const Vec3& from, const Vec3& to,
                                          const std::function<bool(std::size_t)>& counts) const
{
    std::vector<std::uint32_t> near;
    forCells({glm::min(from, to), glm::max(from, to)}, [&](std::uint64_t cell) {
        if (const auto found = m_cells.find(cell); found != m_cells.end())
            near.insert(near.end(), found->second.begin(), found->second.end());
    });
    std::ranges::sort(near);
    near.erase(std::ranges::unique(near).begin(), near.end());
    std::optional<Hit> first;
    for (const std::uint32_t slice : near) {
        // A slice lies between its two ribs' planes, but for what a ramp or a model shifts it.
        const auto isBefore = [&](const Pose& plane, double sign) {
            return std::max(sign * glm::dot(from - plane.position, plane.forward()),
                            sign * glm::dot(to - plane.position, plane.forward()))
                   < -spacing;
        };
        if ((!counts || counts(slice)) && !isBefore(ribs[slice].pose, 1.0) && !isBefore(ribs[after(slice)].pose, -1.0))
            pierceSlice(slice, from, to, first);
    }
    return first;
}

double Course::beside(const Vec3& place, double near) const
{
    constexpr double longestStride = 25.0;
    const std::size_t index = indexAt(near);
    const Pose& pose = ribs[index].pose;
    return near
           + std::clamp(glm::dot(place - pose.position, pose.forward()) - (wrapped(near) - double(index) * spacing),
                        -longestStride, longestStride);
}

Spot Course::gridSpot(int position) const
{
    constexpr int abreast = 3;
    constexpr double stagger = 5.0;
    return {wrapped(gates.front().along - 12.0 - stagger * position), 0.5 + 0.27 * (position % abreast - 1)};
}

} // namespace ww::race
