#include "race/models/CraftModels.h"

#include "core/Hash.h"
#include "scene/ModelBuilder.h"

#include <map>

namespace ww::race {
namespace {

constexpr double engineX = 0.85;
constexpr double tailY = -2.9;
constexpr double engineZ = 0.45;

/// A streamlined body along y. Each section is its y, half width, half height, and the height of its middle.
void addPod(ModelBuilder& builder, double x, const std::vector<glm::dvec4>& sections)
{
    constexpr int around = 10;
    std::vector<std::vector<Vec3>> rows;
    for (const glm::dvec4& section : sections) {
        std::vector<Vec3>& row = rows.emplace_back();
        for (int each = 0; each <= around; ++each) {
            const double angle = 2.0 * pi * (each % around) / around;
            row.emplace_back(x + section.y * std::sin(angle), section.x, section.w + section.z * std::cos(angle));
        }
    }
    builder.skin(rows);
}

/// On both sides of the craft, and seen from both of its own.
void addFins(ModelBuilder& builder, std::vector<Vec3> corners)
{
    for (int each = 0; each < 4; ++each) {
        builder.face(corners);
        std::ranges::reverse(corners);
        for (Vec3& corner : corners)
            corner.x *= each == 1 ? -1.0 : 1.0;
    }
}

/// The right half of what it covers, from the nose.
std::vector<Vec3> outlineOf(Hull hull)
{
    if (hull == Hull::Twin)
        return {{0, 1.0, 0.4}, {1.3, 3.1, 0.4}, {1.9, -0.5, 0.4}, {1.5, tailY, 0.4}, {0, -2.2, 0.4}};
    if (hull == Hull::Wedge)
        return {{0, 3.1, 0.3}, {1.1, 2.9, 0.3}, {2.0, -1.6, 0.3}, {1.8, tailY, 0.3}, {0, tailY, 0.3}};
    return {{0, 3.3, 0.35}, {0.6, 0.2, 0.35}, {2.0, -2.0, 0.3}, {2.0, -2.8, 0.3}, {0, -2.3, 0.35}};
}

void addHull(ModelBuilder& builder, Hull hull, const Colour& colour)
{
    const Colour pale = rgb(0xe9edf2);
    builder.paint(colour, Finish::Gloss);
    if (hull == Hull::Dart) {
        addPod(builder, 0.0,
               {{-2.7, 0, 0, 0.45},
                {-2.6, 0.55, 0.35, 0.45},
                {-0.8, 0.75, 0.45, 0.45},
                {1.5, 0.42, 0.26, 0.36},
                {3.3, 0, 0, 0.25}});
        addFins(builder, {{0.5, 0.6, 0.4}, {0.5, -2.4, 0.4}, {2.0, -2.8, 0.25}, {2.0, -2.0, 0.25}});
        addFins(builder.paint(pale, Finish::Gloss),
                {{2.0, -1.9, 0.25}, {2.0, -2.8, 0.25}, {2.2, -3.1, 1.05}, {2.2, -2.7, 1.05}});
    } else if (hull == Hull::Twin) {
        for (const double side : {-1.3, 1.3})
            addPod(builder, side,
                   {{-2.7, 0, 0, 0.4},
                    {-2.5, 0.42, 0.34, 0.4},
                    {0.2, 0.52, 0.38, 0.4},
                    {2.0, 0.28, 0.22, 0.34},
                    {3.1, 0, 0, 0.28}});
        addPod(builder.paint(pale, Finish::Gloss), 0.0,
               {{-2.3, 0, 0, 0.55}, {-1.6, 0.6, 0.35, 0.55}, {0.2, 0.55, 0.3, 0.55}, {1.4, 0, 0, 0.45}});
        addFins(builder, {{0, 0.2, 0.5}, {0, -1.8, 0.5}, {1.3, -2.0, 0.5}, {1.3, -0.4, 0.5}});
        addFins(builder.paint(colour, Finish::Gloss),
                {{1.3, -1.3, 0.7}, {1.3, -2.5, 0.7}, {1.0, -2.9, 1.45}, {1.0, -2.4, 1.45}});
    } else {
        addPod(builder, 0.0,
               {{-2.8, 0, 0, 0.5},
                {-2.7, 1.8, 0.5, 0.5},
                {-1.2, 2.0, 0.52, 0.5},
                {2.6, 1.1, 0.17, 0.25},
                {3.1, 0, 0, 0.2}});
        addFins(builder.paint(pale, Finish::Gloss),
                {{1.5, -1.5, 0.8}, {1.5, -2.7, 0.8}, {1.5, -3.0, 1.45}, {1.5, -2.4, 1.45}});
        builder.box({0, -2.7, 1.45}, {3.3, 0.65, 0.07});
    }
}

template <typename Key>
ModelPtr remembered(std::map<Key, ModelPtr>& made, const Key& key, const std::function<void(ModelBuilder&)>& make)
{
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    ModelPtr& model = made[key];
    if (ModelBuilder builder; !model) {
        make(builder);
        model = builder.build();
    }
    return model;
}

} // namespace

ModelPtr craftModel(Hull hull, const Colour& colour)
{
    static std::map<std::tuple<Hull, float, float, float>, ModelPtr> made;
    return remembered(made, {hull, colour.r, colour.g, colour.b}, [&](ModelBuilder& builder) {
        addHull(builder, hull, colour);
        addPod(builder.paint(rgb(0x16222e), Finish::Gloss), 0.0,
               {{-1.5, 0, 0, 0.85}, {-0.8, 0.38, 0.33, 0.85}, {0.1, 0.33, 0.28, 0.78}, {1.2, 0, 0, 0.6}});
        for (const double side : {-engineX, engineX}) {
            builder.paint(rgb(0x30353c), Finish::Gloss)
                .cylinder({side, -1.0, engineZ}, {side, tailY, engineZ}, 0.28, 0.4, 10);
            builder.paint(rgb(0x9fe4ff), Finish::Glow)
                .cylinder({side, tailY, engineZ}, {side, tailY - 0.03, engineZ}, 0.3, 0.3, 10);
        }
    });
}

ModelPtr ghostModel(Hull hull)
{
    static std::map<Hull, ModelPtr> made;
    return remembered(made, hull, [&](ModelBuilder& builder) {
        const std::vector<Vec3> outline = outlineOf(hull);
        builder.paint(rgb(0xc9f1ff), Finish::Glow);
        for (const double side : {-1.0, 1.0}) {
            const Vec3 mirror(side, 1.0, 1.0);
            for (std::size_t corner = 1; corner < outline.size(); ++corner)
                builder.cylinder(outline[corner - 1] * mirror, outline[corner] * mirror, 0.07, 0.07, 4)
                    .cylinder(outline[corner] * mirror, {0, -0.8, 1.2}, 0.05, 0.05, 4);
        }
    });
}

ModelPtr flameModel(bool isBoosted)
{
    static std::map<bool, ModelPtr> made;
    return remembered(made, isBoosted, [&](ModelBuilder& builder) {
        // A row of shock diamonds, which cool as they shrink.
        const Colour cool = isBoosted ? rgb(0xff7a29) : rgb(0x2f8cff);
        const double step = isBoosted ? 0.85 : 0.42;
        for (const double side : {-engineX, engineX}) {
            for (int each = 0; each < 4; ++each) {
                const double radius = (isBoosted ? 0.34 : 0.25) * (1.0 - 0.2 * each);
                const Vec3 widest(side, tailY - step * (each + 0.15), engineZ);
                builder.paint(glm::mix(rgb(0xf4fbff), cool, 0.25F * float(each + 1)), Finish::Glow)
                    .cylinder(widest + Vec3(0.0, 0.3 * step, 0.0), widest, 0.4 * radius, radius, 8)
                    .cylinder(widest, widest - Vec3(0.0, step, 0.0), radius, 0.0, 8);
            }
        }
    });
}

ModelPtr sparksModel()
{
    static const ModelPtr made = [] {
        ModelBuilder builder;
        Random random(3);
        for (int spark = 0; spark < 40; ++spark) {
            const Vec3 way = Pose().turned(2.4 * spark, random.between(0.0, 0.9)).forward();
            const double from = random.between(1.2, 2.8);
            builder.paint(glm::mix(rgb(0xff8a1e), rgb(0xfff6c8), float(random.between(0.0, 1.0))), Finish::Glow)
                .cylinder(way * from, way * (from + random.between(0.4, 1.1)), 0.04, 0.0, 3);
        }
        return builder.build();
    }();
    return made;
}

} // namespace ww::race
