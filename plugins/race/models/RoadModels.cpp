#include "race/models/RoadModels.h"

#include "scene/ModelBuilder.h"
#include "scene/Texture.h"

#include <QColor>
#include <QImage>

namespace ww::race {
namespace {

constexpr std::size_t slicesInStretch = 32;
/// The pictures repeat after so many.
constexpr double slicesInPicture = 16.0;

TexturePtr pictureOf(const std::function<QRgb(double across, double along)>& colourAt)
{
    constexpr int side = 256;
    QImage image(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            image.setPixel(x, y, 0xff000000U | colourAt((x + 0.5) / side, (y + 0.5) / side));
    }
    return Texture::of(image);
}

/// Long bands and dashes, which still read at 300 m/s where fine detail would only flicker.
TexturePtr roadPicture()
{
    static const TexturePtr picture = pictureOf([](double across, double along) -> QRgb {
        const double out = std::abs(across - 0.5);
        if (out > 0.468)
            return along < 0.5 ? 0xe6e9ee : 0x272b33;
        if (std::abs(out - 0.45) < 0.004 || (std::abs(out - 0.15) < 0.005 && std::fmod(along, 0.5) < 0.22))
            return 0xcfd6e0;
        if (out < 0.09 && std::abs(along - 0.5 + 1.2 * out) < 0.035)
            return 0x8d99ab;
        return std::fmod(along, 0.25) < 0.006 ? 0x353b46 : (along < 0.5 ? 0x596170 : 0x4e5563);
    });
    return picture;
}

TexturePtr patchPicture(bool isBoost)
{
    static const TexturePtr boost = pictureOf([](double across, double along) -> QRgb {
        return std::fmod(10.0 * along + 1.2 * std::abs(across - 0.5), 1.0) < 0.55 ? 0xffd23c : 0xe8541a;
    });
    static const TexturePtr recharge = pictureOf([](double across, double along) -> QRgb {
        return std::abs(across - 0.5) > 0.44 || std::fmod(4.0 * along, 1.0) < 0.15 ? 0xffd9f4 : 0xd63fb0;
    });
    return isBoost ? boost : recharge;
}

TexturePtr chequers()
{
    static const TexturePtr picture = pictureOf([](double across, double along) -> QRgb {
        return (int(across * 16.0) + int(along * 32.0)) % 2 == 0 ? 0xf4f4f4 : 0x15171b;
    });
    return picture;
}

/// Makes meshes about one origin on a course.
class Paver
{
public:
    Paver(const Course& course, double from) : m_course(course), m_origin(course.ribAt(from).pose.position)
    {
        const QColor own(course.circuit.get(types().circuit.colour));
        m_light = own.isValid() ? Colour(own.redF(), own.greenF(), own.blueF()) : Colour(1.0F);
    }

    [[nodiscard]] const Vec3& origin() const { return m_origin; }

    Model::Meshes take()
    {
        Model::Meshes all = m_builder.takeMeshes();
        std::ranges::move(m_sheets, std::back_inserter(all));
        return all;
    }

    /// A part of the surface, `lift` over it. If that is negative, it is the underside.
    void addSheet(const Range& along, const Range& across, double lift, std::size_t coarseness,
                  const TexturePtr& picture, Finish finish)
    {
        const auto rows =
            std::uint32_t(std::max(std::round((along.high - along.low) / m_course.spacing / double(coarseness)), 1.0));
        const std::uint32_t columns = std::max<std::uint32_t>(columnsFor(along) / coarseness, 2);
        Mesh& mesh = m_sheets.emplace_back(Mesh{.finish = finish, .texture = picture});
        for (std::uint32_t row = 0; row <= rows; ++row) {
            const double at = glm::mix(along.low, along.high, double(row) / rows);
            for (std::uint32_t column = 0; column <= columns; ++column) {
                const double share = double(column) / columns;
                const Footing footing = m_course.footing({at, glm::mix(across.low, across.high, share)});
                mesh.positions.emplace_back(footing.point + footing.normal * lift - m_origin);
                mesh.normals.emplace_back(lift < 0.0 ? -footing.normal : footing.normal);
                mesh.colours.push_back(picture ? Colour(1.0F) : rgb(0xaab2bd));
                if (picture)
                    mesh.texturePlaces.emplace_back(share, at / m_course.spacing / slicesInPicture);
                const std::uint32_t here = row * (columns + 1) + column;
                const std::uint32_t under = here - columns - 1;
                if (row > 0 && column > 0 && lift >= 0.0)
                    mesh.indices.insert(mesh.indices.end(), {under - 1, under, here, under - 1, here, here - 1});
                else if (row > 0 && column > 0)
                    mesh.indices.insert(mesh.indices.end(), {under - 1, here, under, under - 1, here - 1, here});
            }
        }
    }

    /// Slices that have no gap among them.
    void addRoad(std::size_t first, std::size_t end, std::size_t coarseness)
    {
        const Range along{double(first) * m_course.spacing, double(end) * m_course.spacing};
        if (!m_course.isDraped) {
            // No sun gets into a tube, or onto a ceiling, so those are lit.
            const bool isDark =
                std::any_of(m_course.ribs.begin() + qsizetype(first), m_course.ribs.begin() + qsizetype(end),
                            [this](const Rib& rib) {
                                return std::abs(rib.curl) > 1.7 * pi
                                       || glm::dot(rib.pose.up(), m_course.surface->upAt(rib.pose.position)) < 0.3;
                            });
            addSheet(along, {0.0, 1.0}, 0.0, coarseness, roadPicture(), isDark ? Finish::Glow : Finish::Matte);
            addSheet(along, {0.0, 1.0}, -thickness, 2 * coarseness, {}, Finish::Matte);
        }
        for (std::size_t index = first; index < end; index += coarseness) {
            for (const std::size_t side : {0, 1})
                addEdge(index, std::min(index + coarseness, end) % m_course.slices.size(), side);
        }
    }

    /// A hoop round the road.
    void addGate(double along, bool isFinish)
    {
        constexpr int pieces = 16;
        const Rib& rib = m_course.ribAt(along);
        const bool isRound = std::abs(rib.curl) > 1.2 * pi;
        const double radius = isRound ? rib.width / std::abs(rib.curl) : 0.0;
        const auto pointAt = [&](int piece) {
            const double angle = (isRound ? 2.0 : 1.0) * pi * piece / pieces;
            if (isRound)
                return rib.pose.toWorld(Vec3(std::cos(angle), 0.0, std::sin(angle))
                                            * (radius + (rib.curl > 0.0 ? 1.0 : 11.0))
                                        + Vec3(0.0, 0.0, std::copysign(radius, rib.curl)))
                       - m_origin;
            return glm::mix(rib.pointAt(-0.03), rib.pointAt(1.03), (1.0 - std::cos(angle)) / 2.0)
                   + rib.pose.up() * 17.0 * std::sqrt(std::sin(angle) + 1e-9) - m_origin;
        };
        for (int piece = 0; piece < pieces; ++piece) {
            m_builder.paint(isFinish ? rgb(piece % 2 == 0 ? 0xffffff : 0x15171b)
                                     : (piece % 2 == 0 ? m_light : rgb(0xe9edf2)),
                            Finish::Glow);
            m_builder.cylinder(pointAt(piece), pointAt(piece + 1), isFinish ? 1.4 : 0.7, isFinish ? 1.4 : 0.7, 6);
        }
    }

    void addPylon(const Vec3& top, const Vec3& foot)
    {
        m_builder.paint(rgb(0xb9bfc7)).cylinder(foot - m_origin, top - m_origin, 3.0, 1.6, 8);
    }

private:
    static constexpr double thickness = 0.8;

    /// A flat road needs few, a twisted one more, and a curved one all.
    [[nodiscard]] std::uint32_t columnsFor(const Range& along) const
    {
        std::uint32_t columns = 2;
        for (int step = 0; along.low + (step - 1) * m_course.spacing < along.high; ++step) {
            const std::size_t index = m_course.indexAt(along.low + step * m_course.spacing);
            const Course::Slice& slice = m_course.slices[index];
            if (std::abs(m_course.ribs[index].curl) > 0.01 || m_course.isDraped)
                return Course::strips;
            columns = glm::dot(slice.normals.front(), slice.normals.back()) < 0.997 ? 8 : columns;
        }
        return columns;
    }

    void addEdge(std::size_t index, std::size_t next, std::size_t side)
    {
        const Course::Slice& near = m_course.slices[index];
        const Course::Slice& far = m_course.slices[next];
        const std::size_t line = side * Course::strips;
        if (m_course.ribs[index].isClosed() || (m_course.isDraped && !near.hasWall[side]))
            return;
        const auto band = [&](double low, double high, const Colour& colour, Finish finish) {
            const auto at = [&](const Course::Slice& slice, double height) {
                return slice.points[line] + slice.normals[line] * height - m_origin;
            };
            m_builder.paint(colour, finish)
                .face({at(near, low), at(far, low), at(far, high), at(near, high)})
                .face({at(near, high), at(far, high), at(far, low), at(near, low)});
        };
        // Where a tube opens, its walls would stand in its mouth.
        const double height = Course::wallHeight * std::clamp((2.0 * pi - m_course.ribs[index].curl) / 2.0, 0.1, 1.0);
        if (!near.hasWall[side])
            return band(-thickness, 0.25, rgb(0xff5a3c), Finish::Glow);
        band(-thickness, 0.8 * height, rgb(index / 4 % 2 == 0 ? 0xdde2ea : 0x3a4250), Finish::Matte);
        band(0.8 * height, height, m_light, Finish::Glow);
    }

    const Course& m_course;
    Vec3 m_origin;
    Colour m_light;
    ModelBuilder m_builder;
    Model::Meshes m_sheets;
};

/// It is made when it is first seen.
Instance stretchOf(const CoursePtr& course, std::size_t first, std::size_t end, bool isNear)
{
    constexpr double nearWithin = 700.0;
    const Vec3 origin = course->ribs[first].pose.position;
    Box bounds;
    for (std::size_t index = first; index <= end; ++index) {
        for (const Vec3& point : course->slices[index % course->slices.size()].points)
            bounds.include(point - origin);
    }
    const auto make = [=] {
        Paver paver(*course, double(first) * course->spacing);
        paver.addRoad(first, end, isNear ? 1 : 2);
        return paver.take();
    };
    return {course->circuit.id(),
            std::make_shared<const Model>(bounds.grown(Course::wallHeight), make),
            {origin},
            isNear ? 0.0 : nearWithin,
            isNear ? nearWithin : infinity};
}

} // namespace

std::vector<Instance> describeCourse(const CoursePtr& course, const Ground& ground)
{
    std::vector<Instance> all;
    const auto add = [&](const Object& object, double along, const std::function<void(Paver&)>& make) {
        Paver paver(*course, along);
        make(paver);
        all.push_back(
            {(object ? object : course->circuit).id(), std::make_shared<const Model>(paver.take()), {paver.origin()}});
    };
    const std::vector<Course::Slice>& slices = course->slices;
    for (std::size_t first = 0, end = 0; first < slices.size(); first = std::max(end, first + 1)) {
        for (end = first; end < std::min(first + slicesInStretch, slices.size()) && !slices[end].isGap;)
            ++end;
        if (end == first)
            continue;
        all.push_back(stretchOf(course, first, end, true));
        all.push_back(stretchOf(course, first, end, false));
        const Rib& rib = course->ribs[first];
        const Vec3 top =
            rib.pose.toWorld({0.0, 0.0, rib.curl < -0.1 ? -0.9 * rib.width / std::max(-rib.curl, 3.0) : -0.9});
        const Vec3 foot = ground.surface().toWorld(
            {ground.surface().toMap(top).xy, ground.heightAt(ground.surface().toMap(top).xy) - 3.0});
        // None stands on the road, or through it, or under a road that is used on all sides.
        if (!course->isDraped && rib.curl > -pi && glm::dot(rib.pose.up(), glm::normalize(top - foot)) > 0.7
            && glm::distance(top, foot) < 400.0 && !course->pierce(top - rib.pose.up() * 2.0, foot))
            add({}, double(first) * course->spacing, [&](Paver& paver) { paver.addPylon(top, foot); });
    }
    for (const Course::Patch& patch : course->patches)
        add(patch.object, patch.from, [&](Paver& paver) {
            paver.addSheet({patch.from, patch.from + patch.length}, patch.across, 0.14, 1, patchPicture(patch.isBoost),
                           Finish::Glow);
        });
    for (const Course::Gate& gate : course->gates) {
        add(gate.object, gate.along, [&](Paver& paver) {
            const bool isFinish = &gate == &course->gates.front();
            paver.addGate(gate.along, isFinish);
            if (isFinish)
                paver.addSheet({gate.along, gate.along + 10.0}, {0.0, 1.0}, 0.1, 1, chequers(), Finish::Matte);
        });
    }
    return all;
}

} // namespace ww::race
