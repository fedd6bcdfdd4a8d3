#include "rail/models/VehicleModels.h"

#include "rail/models/TrainModel.h"
#include "scene/ModelBuilder.h"

#include <mutex>

namespace ww::rail {
namespace {

constexpr unsigned chassis = 0x232426;

void addBuffers(ModelBuilder& builder, double end)
{
    for (const double sign : {-1.0, 1.0}) {
        builder.paint(rgb(chassis)).box({0, sign * (end - 0.3), 1.0}, {0.25, 0.6, 0.2});
        for (const double side : {-0.87, 0.87}) {
            builder.paint(rgb(chassis))
                .cylinder({side, sign * (end - 0.65), 1.05}, {side, sign * (end - 0.06), 1.05}, 0.1, 0.1, 8);
            builder.paint(rgb(0x55524e), Finish::Gloss)
                .cylinder({side, sign * (end - 0.06), 1.05}, {side, sign * end, 1.05}, 0.24, 0.24, 12);
        }
    }
}

/// A body whose cross-section is `outline`, from the left sill over the roof. `rake` leans its ends back.
void addShell(ModelBuilder& builder, const std::vector<Vec2>& outline, double end, double rake)
{
    const auto point = [&](const Vec2& at, double sign) {
        return Vec3(at.x, sign * (end - rake * std::max(at.y - 2.2, 0.0)), at.y);
    };
    for (std::size_t i = 1; i < outline.size(); ++i)
        builder.face(
            {point(outline[i - 1], -1), point(outline[i], -1), point(outline[i], 1), point(outline[i - 1], 1)});
    for (std::size_t i = 1; i <= outline.size() / 2; ++i) {
        const Vec2& low = outline[i - 1];
        const Vec2& high = outline[i];
        for (const double sign : {-1.0, 1.0})
            builder.face({point({-sign * low.x, low.y}, sign), point({sign * low.x, low.y}, sign),
                          point({sign * high.x, high.y}, sign), point({-sign * high.x, high.y}, sign)});
    }
}

std::vector<Vec2> mirroredOutline(std::vector<Vec2> left)
{
    for (std::size_t i = left.size(); i-- > 0;)
        left.emplace_back(-left[i].x, left[i].y);
    return left;
}

ModelPtr makeLocomotive(double length)
{
    constexpr double rake = 0.42;
    const double end = length / 2.0 - 0.65;
    ModelBuilder builder;
    addShell(builder.paint(rgb(0xb3231d), Finish::Gloss),
             mirroredOutline({{-1.48, 0.95}, {-1.5, 2.2}, {-1.46, 3.5}, {-1.0, 3.95}}), end, rake);
    builder.paint(rgb(0x383c41))
        .box({0, 0, 0.95}, {3.02, 2.0 * end + 0.04, 0.45})
        .box({0, 0, 0.5}, {2.6, 0.25 * length, 0.6})
        .box({0, 0, 4.0}, {1.8, 0.6 * length, 0.16});
    for (const double sign : {-1.0, 1.0}) {
        const auto pane = [&](double x, double z) { return Vec3(sign * x, sign * (end - rake * (z - 2.2) + 0.02), z); };
        builder.paint(rgb(0x141c24), Finish::Gloss)
            .face({pane(1.25, 2.5), pane(-1.25, 2.5), pane(-1.2, 3.4), pane(1.2, 3.4)});
        builder.paint(rgb(0xe8e8e4), Finish::Gloss).box({0, sign * end, 1.85}, {2.4, 0.04, 0.22});
        for (const double side : {-1.48, 1.48}) {
            builder.paint(rgb(0x141c24), Finish::Gloss).box({side, sign * (end - 1.6), 2.95}, {0.05, 1.1, 0.7});
            builder.paint(rgb(0x4a4e54)).box({side, sign * 0.14 * length, 2.95}, {0.05, 0.2 * length, 0.6});
        }
    }
    addPantograph(builder, -0.25 * length, 4.05);
    addBuffers(builder, length / 2.0);
    return builder.build();
}

ModelPtr makeCoach(double length, bool hasDoorsOpen)
{
    const double end = length / 2.0 - 0.35;
    ModelBuilder builder;
    addShell(builder.paint(rgb(0xb3231d), Finish::Gloss), mirroredOutline({{-1.42, 0.9}, {-1.45, 2.0}, {-1.42, 3.3}}),
             end, 0.0);
    addShell(builder.paint(rgb(0x8b9096)), mirroredOutline({{-1.42, 3.3}, {-1.1, 3.8}, {-0.5, 4.05}}), end, 0.0);
    builder.paint(rgb(chassis))
        .box({0, 0, 0.65}, {2.5, 0.45 * length, 0.55})
        .box({0, 0, 2.2}, {1.2, length - 0.04, 2.2});
    const int windows = static_cast<int>((length - 6.0) / 1.9);
    for (const double side : {-1.43, 1.43}) {
        builder.paint(rgb(0xc9cdd1), Finish::Gloss).box({side, 0, 2.55}, {0.05, 2.0 * end - 3.6, 1.15});
        for (int i = 0; i < windows; ++i)
            builder.paint(rgb(0x141c24), Finish::Gloss)
                .box({side, (i - (windows - 1) / 2.0) * 1.9, 2.55}, {0.08, 1.4, 0.85});
        for (const double door : {1.0 - end, end - 1.0})
            builder.paint(rgb(hasDoorsOpen ? 0x0c0d0f : 0x8b9096)).box({side, door, 2.05}, {0.08, 0.9, 2.1});
    }
    addBuffers(builder, length / 2.0);
    return builder.build();
}

ModelPtr makeWagon(double length)
{
    const double end = length / 2.0 - 0.65;
    ModelBuilder builder;
    addShell(builder.paint(rgb(0x7a4430)), mirroredOutline({{-1.4, 1.2}, {-1.4, 3.4}, {-0.9, 3.9}, {-0.3, 4.05}}), end,
             0.0);
    builder.paint(rgb(chassis)).box({0, 0, 1.08}, {2.84, 2.0 * end + 0.04, 0.3});
    const int ribs = static_cast<int>(end / 0.9);
    for (const double side : {-1.42, 1.42}) {
        for (int i = 0; i <= ribs; ++i)
            builder.paint(rgb(0x653726))
                .box({side, glm::mix(0.1 - end, end - 0.1, double(i) / ribs), 2.3}, {0.1, 0.1, 2.2});
        builder.paint(rgb(0x8f9499)).box({side, 0, 2.3}, {0.14, 2.6, 2.1});
    }
    addBuffers(builder, length / 2.0);
    return builder.build();
}

} // namespace

int sectionsOf(const Vehicle& vehicle)
{
    return vehicle.body == Body::Unit && !vehicle.model
               ? std::max(static_cast<int>(std::lround(vehicle.length / unitCarLength)), 2)
               : 1;
}

double sectionInset(const Vehicle& vehicle)
{
    return sectionsOf(vehicle) > 1 ? 0.0 : vehicle.bogieInset;
}

std::vector<double> bogiesOf(const Vehicle& vehicle)
{
    // Neighbouring sections share one.
    std::vector<double> places{vehicle.bogieInset, vehicle.length - vehicle.bogieInset};
    for (int joint = 1; joint < sectionsOf(vehicle); ++joint)
        places.push_back(vehicle.length * joint / sectionsOf(vehicle));
    return places;
}

ModelPtr sectionModel(const Vehicle& vehicle, int section, bool hasDoorsOpen)
{
    if (vehicle.model)
        return vehicle.model;
    constexpr std::size_t mostKept = 64;
    static std::mutex mutex;
    static std::map<std::tuple<Body, double, bool, bool>, ModelPtr> made;
    const double length = vehicle.length / sectionsOf(vehicle);
    const bool isEnd = section == 0 || section == sectionsOf(vehicle) - 1;
    const std::scoped_lock lock(mutex);
    if (made.size() > mostKept)
        made.clear();
    ModelPtr& model = made[{vehicle.body, length, isEnd, hasDoorsOpen}];
    if (!model && vehicle.body == Body::Unit)
        model = transformed(*unitCarModel(isEnd, hasDoorsOpen),
                            glm::dmat4(glm::dmat3(1, 0, 0, 0, length / unitCarLength, 0, 0, 0, 1)));
    else if (!model)
        model = vehicle.body == Body::Locomotive
                    ? makeLocomotive(length)
                    : (vehicle.body == Body::Coach ? makeCoach(length, hasDoorsOpen) : makeWagon(length));
    return model;
}

ModelPtr bogieModel()
{
    static const ModelPtr model = [] {
        ModelBuilder builder;
        for (const double side : {-1.0, 1.0}) {
            builder.paint(rgb(chassis))
                .box({side * 1.05, 0, 0.5}, {0.2, 3.0, 0.24})
                .box({side * 0.6, 0, 0.7}, {1.2, 0.6, 0.4});
            for (const double axle : {-1.2, 1.2})
                builder.paint(rgb(0x55524e), Finish::Gloss)
                    .cylinder({side * 0.68, axle, 0.44}, {side * 0.84, axle, 0.44}, 0.46, 0.44, 16);
        }
        return builder.build();
    }();
    return model;
}

ModelPtr cabModel()
{
    static const ModelPtr model = [] {
        ModelBuilder cab;
        cab.paint(rgb(0x30353b))
            .skin({{{-1.6, 0.5, -0.75}, {-0.7, 0.5, -0.7}, {0.7, 0.5, -0.7}, {1.6, 0.5, -0.75}},
                   {{-1.3, 1.2, -0.56}, {-0.6, 1.45, -0.52}, {0.6, 1.45, -0.52}, {1.3, 1.2, -0.56}}});
        cab.paint(rgb(0x24282d))
            .box({0, 0, -1.3}, {3.1, 3.0, 0.1})
            .box({0, -0.9, 0}, {3.1, 0.1, 2.6})
            .box({0, -0.1, 0.72}, {3.1, 1.9, 0.1});
        for (const double side : {-1.0, 1.0}) {
            cab.paint(rgb(0x3c4249)).cylinder({side * 1.32, 1.25, -0.6}, {side * 1.15, 0.8, 0.7}, 0.07, 0.07, 8);
            cab.paint(rgb(0x2b3036)).box({side * 1.45, 0.2, -0.92}, {0.2, 2.2, 0.75});
        }
        return cab.build();
    }();
    return model;
}

ModelPtr cabLeverModel(std::size_t number)
{
    const auto lever = [](unsigned colour) {
        return ModelBuilder()
            .paint(rgb(0x9aa0a6), Finish::Gloss)
            .cylinder({0, 0, 0}, {0, 0, cabLeverLength}, 0.008, 0.008, 6)
            .paint(rgb(colour), Finish::Glow)
            .cylinder({-0.04, 0, cabLeverLength}, {0.04, 0, cabLeverLength}, 0.017, 0.017, 10)
            .build();
    };
    static const std::array models{lever(0x7b838c), lever(0x2f9e6c), lever(0xbf8f27), lever(0xbf443a)};
    return models.at(number);
}

ModelPtr vehicleSample(const Vehicle& vehicle, bool marks)
{
    const double end = vehicle.length / sectionsOf(vehicle) / 2.0;
    ModelBuilder builder;
    for (const double bogie : {end - vehicle.bogieInset, sectionInset(vehicle) - end}) {
        if (!vehicle.model)
            builder.at({{0.0, bogie, 0.0}}).add(*bogieModel());
        if (marks)
            builder.at({}).paint(rgb(0x5aaeff)).box({0, bogie, 0.0}, {3.8, 0.25, 0.25});
    }
    if (marks) {
        builder.paint(rgb(0xffa62b)).box({0, end, 1.05}, {0.2, 0.2, 2.1}).box({0, -end, 1.05}, {0.2, 0.2, 2.1});
        if (vehicle.hasCab())
            builder.paint(rgb(0x7be36a)).box(vehicle.eye + Vec3(0, end, 0), {3.8, 0.2, 0.2});
    }
    Model::Meshes meshes = builder.takeMeshes();
    const ModelPtr body = sectionModel(vehicle, 0);
    meshes.insert(meshes.end(), body->meshes().begin(), body->meshes().end());
    return std::make_shared<Model>(std::move(meshes));
}

} // namespace ww::rail
