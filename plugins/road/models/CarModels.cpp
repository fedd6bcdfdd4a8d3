#include "road/models/CarModels.h"

#include "scene/ModelBuilder.h"

namespace ww::road {
namespace {

constexpr std::array<unsigned, 8> paints{0xb3232a, 0x24519c, 0xeceded, 0xb4b9be,
                                         0x62686e, 0x1d1f22, 0x2f6347, 0xe0b022};
constexpr unsigned plastic = 0x1c1d1f;
constexpr double half = Bodywork::width / 2.0;

/// The side view of the part above the waist. All are y but the last.
struct Cabin {
    double screenFoot;
    double screenTop;
    double roofEnd;
    double rearFoot;
    double waist;
};

Cabin cabinOf(Body body)
{
    constexpr std::array<Cabin, 4> all{{{-0.3, -1.1, -2.65, -3.15, 0.94},
                                        {-0.45, -1.25, -2.45, -3.15, 0.92},
                                        {-0.42, -1.2, -3.4, -3.77, 0.94},
                                        {-0.05, -0.8, -3.95, -4.0, 1.12}}};
    return all.at(static_cast<std::size_t>(body));
}

void addLowerBody(ModelBuilder& builder, const Bodywork& size, const Cabin& cabin)
{
    struct Rib {
        double y;
        double halfWidth;
        double bottom;
        double top;
    };
    const double rear = -size.tail();
    const double waist = cabin.waist;
    std::vector<std::vector<Vec3>> rows;
    for (const auto& [y, side, bottom, top] : {Rib{rear, 0.0, 0.55, 0.56},
                                               {rear, half - 0.14, 0.34, waist - 0.1},
                                               {rear + 0.05, half - 0.08, 0.3, waist - 0.04},
                                               {rear + 0.4, half, 0.22, waist},
                                               {cabin.screenFoot, half, 0.2, waist + 0.02},
                                               {0.45, half - 0.02, 0.2, waist - 0.09},
                                               {0.78, half - 0.12, 0.24, waist - 0.18},
                                               {Bodywork::nose, half - 0.22, 0.28, waist - 0.26},
                                               {Bodywork::nose, 0.0, 0.5, 0.51}}) {
        const double shoulder = glm::mix(bottom, top, 0.8);
        rows.push_back({{-0.95 * side, y, bottom},
                        {-side, y, glm::mix(bottom, top, 0.4)},
                        {-0.99 * side, y, shoulder},
                        {-0.88 * side, y, top},
                        {0.88 * side, y, top},
                        {0.99 * side, y, shoulder},
                        {side, y, glm::mix(bottom, top, 0.4)},
                        {0.95 * side, y, bottom}});
    }
    builder.skin(rows);
}

void addCabin(ModelBuilder& builder, const Bodywork& size, const Cabin& cabin, const Colour& colour, bool isClosed)
{
    const double roof = size.height - 0.04;
    const auto foot = [&](double side, double y) { return Vec3(side * (half - 0.1), y, cabin.waist - 0.02); };
    const auto top = [&](double side, double y) { return Vec3(side * (half - (isClosed ? 0.15 : 0.27)), y, roof); };
    const auto glass = [&]() -> ModelBuilder& { return builder.paint(rgb(0x1d2830), Finish::Gloss); };
    const auto paint = [&]() -> ModelBuilder& { return builder.paint(colour, Finish::Gloss); };
    const double door = cabin.screenTop - 0.65;
    glass().face(
        {foot(1, cabin.screenFoot), foot(-1, cabin.screenFoot), top(-1, cabin.screenTop), top(1, cabin.screenTop)});
    (isClosed ? paint() : glass())
        .face({foot(-1, cabin.rearFoot), foot(1, cabin.rearFoot), top(1, cabin.roofEnd), top(-1, cabin.roofEnd)});
    for (const double side : {-1.0, 1.0}) {
        std::array front{foot(side, door), foot(side, cabin.screenFoot), top(side, cabin.screenTop), top(side, door)};
        std::array back{foot(side, cabin.rearFoot), foot(side, door), top(side, door), top(side, cabin.roofEnd)};
        if (side < 0.0) {
            std::ranges::reverse(front);
            std::ranges::reverse(back);
        }
        glass().face(front);
        (isClosed ? paint() : glass()).face(back);
        paint()
            .cylinder(foot(side, cabin.screenFoot), top(side, cabin.screenTop), 0.05, 0.045, 4)
            .cylinder(foot(side, door), top(side, door), 0.05, 0.045, 4)
            .cylinder(foot(side, cabin.rearFoot + 0.06), top(side, cabin.roofEnd + 0.04), 0.1, 0.06, 4)
            .box({side * (half + 0.04), cabin.screenFoot - 0.3, cabin.waist + 0.06}, {0.18, 0.08, 0.11});
    }
    std::vector<std::vector<Vec3>> rows;
    for (const auto& [y, lift] : {std::pair(cabin.roofEnd - 0.08, -0.02),
                                  {cabin.roofEnd + 0.25, 0.04},
                                  {cabin.screenTop - 0.3, 0.04},
                                  {cabin.screenTop + 0.05, -0.02}}) {
        const double side = top(1, y).x;
        rows.push_back({{-side - 0.04, y, roof - 0.05},
                        {-0.8 * side, y, roof + lift},
                        {0.8 * side, y, roof + lift},
                        {side + 0.04, y, roof - 0.05}});
    }
    paint().skin(rows);
}

ModelBuilder shellOf(Body body, Paint paint)
{
    const Bodywork& size = Bodywork::of(body);
    const Colour colour = rgb(paints.at(static_cast<std::size_t>(paint)));
    ModelBuilder builder;
    addLowerBody(builder.paint(colour, Finish::Gloss), size, cabinOf(body));
    addCabin(builder, size, cabinOf(body), colour, body == Body::Van);
    const double rear = -size.tail();
    builder.paint(rgb(plastic))
        .box({0.0, Bodywork::nose - 0.04, 0.52}, {0.75, 0.1, 0.17})
        .box({0.0, (Bodywork::nose + rear) / 2.0, 0.27}, {1.5, size.length + 0.02, 0.16})
        .paint(rgb(0xe8e8e0))
        .box({0.0, rear, 0.55}, {0.5, 0.03, 0.11});
    for (const double side : {-1.0, 1.0}) {
        const Vec3 mirrored(side, 1.0, 1.0);
        builder.paint(rgb(0xdfe6ea), Finish::Gloss)
            .box(headLampOf(body) * mirrored - Vec3(0.0, 0.09, 0.0), {0.32, 0.16, 0.11});
        builder.paint(rgb(0x8c1216), Finish::Gloss)
            .box(tailLampOf(body) * mirrored + Vec3(0.0, 0.07, 0.0), {0.32, 0.12, 0.14});
    }
    return builder;
}

Model::Meshes carMeshes(Body body, Paint paint)
{
    const Bodywork& size = Bodywork::of(body);
    const double rear = 0.1 - size.tail();
    ModelBuilder builder = shellOf(body, paint);
    // Where there are no shadows, this keeps it on the ground.
    builder.paint(rgb(0x222325))
        .face({{-0.86, rear, 0.035}, {0.86, rear, 0.035}, {0.86, 0.75, 0.035}, {-0.86, 0.75, 0.035}});
    for (const double side : {-1.0, 1.0}) {
        for (const double y : {0.0, -size.wheelbase})
            builder.at({{side * halfTrack, y, wheelRadius}}).add(*wheelModel(side));
    }
    return builder.takeMeshes();
}

Model::Meshes personMeshes(int clothes, int frame)
{
    constexpr std::array<unsigned, clothesCount> jackets{0xd6362b, 0x2d5fa8, 0xe0b83a, 0x3b6b4a,
                                                         0x30343a, 0xc9c2b4, 0x7c3f76, 0xd9742b};
    constexpr std::array<unsigned, 3> trousers{0x2b3a55, 0x26272a, 0x6b6252};
    constexpr std::array<unsigned, 4> skins{0xe6b99a, 0xc68e66, 0xf0cbb0, 0x7d5238};
    constexpr std::array<unsigned, 3> hair{0x3a2a1c, 0xb89a5c, 0x17150f};
    const double swing = std::sin(2.0 * pi * frame / strideFrames);
    ModelBuilder builder;
    for (const double side : {-1.0, 1.0}) {
        const Vec3 knee(side * 0.1, side * swing * 0.2 + 0.02, 0.5);
        const Vec3 ankle(side * 0.1, side * swing * 0.32 - 0.03, 0.07);
        const Vec3 hand(side * 0.26, -side * swing * 0.24 + 0.03, 0.88);
        builder.paint(rgb(trousers.at(clothes % 3)))
            .cylinder(knee, {side * 0.09, 0.0, 0.95}, 0.07, 0.095, 6)
            .cylinder(ankle, knee, 0.055, 0.07, 6);
        builder.paint(rgb(plastic)).box(ankle + Vec3(0.0, 0.05, -0.03), {0.1, 0.26, 0.08});
        builder.paint(rgb(jackets.at(clothes)))
            .cylinder(hand, {side * 0.21, 0.0, 1.43}, 0.042, 0.06, 5)
            .cylinder({side * 0.065, 0.0, 0.88}, {side * 0.085, 0.0, 1.47}, 0.13, 0.125, 7);
        builder.paint(rgb(skins.at(clothes % 4))).box(hand - Vec3(0.0, 0.0, 0.04), Vec3(0.07));
    }
    builder.cylinder({0.0, 0.01, 1.46}, {0.0, 0.01, 1.58}, 0.05, 0.092, 7)
        .cylinder({0.0, 0.01, 1.58}, {0.0, 0.01, 1.68}, 0.092, 0.095, 7);
    builder.paint(rgb(hair.at(clothes % 3))).cylinder({0.0, -0.015, 1.65}, {0.0, -0.005, 1.76}, 0.11, 0.07, 7);
    return builder.takeMeshes();
}

} // namespace

ModelPtr carShellModel(Body body, Paint paint)
{
    return shellOf(body, paint).build();
}

ModelPtr wheelModel(double side)
{
    return ModelBuilder()
        .paint(rgb(plastic))
        .cylinder({side * -0.1, 0.0, 0.0}, {side * 0.112, 0.0, 0.0}, wheelRadius, wheelRadius, 12)
        .paint(rgb(0xaeb2b6))
        .cylinder({side * 0.1, 0.0, 0.0}, {side * 0.13, 0.0, 0.0}, 0.22, 0.0, 8)
        .build();
}

ModelPtr carModel(Body body, Paint paint)
{
    static const std::vector<ModelPtr> all = [] {
        std::vector<ModelPtr> models(4 * paints.size());
        for (std::size_t i = 0; i < models.size(); ++i) {
            const auto own = static_cast<Body>(i / paints.size());
            const Bodywork& size = Bodywork::of(own);
            models[i] = std::make_shared<Model>(Box{{-1.0, -size.tail(), 0.0}, {1.0, Bodywork::nose, size.height}},
                                                [=] { return carMeshes(own, static_cast<Paint>(i % paints.size())); });
        }
        return models;
    }();
    return all[static_cast<std::size_t>(body) * paints.size() + static_cast<std::size_t>(paint)];
}

Vec3 eyeOf(Body body, Hand traffic)
{
    return {traffic == Hand::Right ? -0.37 : 0.37, cabinOf(body).screenTop - 0.3, cabinOf(body).waist + 0.36};
}

ModelPtr cockpitModel(Paint paint, Hand traffic)
{
    ModelBuilder builder;
    builder.at({{traffic == Hand::Right ? 0.37 : -0.37, 0.0, 0.0}});
    // Each row bulges forward and up in the middle.
    const auto across = [](double y, double z, double halfWidth, double bulge) {
        std::vector<Vec3> row(9);
        for (int i = 0; i < 9; ++i) {
            const double x = (i - 4) / 4.0;
            row[i] = {x * halfWidth, y + bulge * (1.0 - x * x), z + 0.2 * bulge * (1.0 - x * x)};
        }
        return row;
    };
    builder.paint(rgb(paints.at(static_cast<std::size_t>(paint))), Finish::Gloss)
        .skin({across(1.0, -0.42, 0.86, 0.2), across(1.6, -0.5, 0.84, 0.2), across(2.0, -0.62, 0.7, 0.2)});
    builder.paint(rgb(0x2b2d31))
        .skin({across(0.66, -0.9, 0.86, 0.0), across(0.7, -0.38, 0.86, 0.02), across(0.78, -0.345, 0.86, 0.06),
               across(1.0, -0.385, 0.86, 0.2)});
    // What is close to the head is drawn larger and further off, or the view's near plane would cut it.
    const Vec3 eye(traffic == Hand::Right ? -0.37 : 0.37, 0.0, 0.0);
    const auto far = [&eye](const Vec3& place, double times) { return eye + times * (place - eye); };
    for (const double side : {-1.0, 1.0}) {
        builder.paint(rgb(0x3c3f44))
            .cylinder({side * 0.86, 0.98, -0.42}, far({side * 0.74, 0.3, 0.27}, 2.4), 0.034, 0.05, 8);
        builder.paint(rgb(0x2b2d31)).box({side * 0.94, -0.3, -0.7}, {0.1, 2.6, 0.6});
    }
    builder.paint(rgb(0x8d8c88)).box(far({0.0, -0.75, 0.28}, 2.4), Vec3(1.52, 2.1, 0.04) * 2.4);
    return builder.build();
}

ModelPtr steeringWheelModel()
{
    static const ModelPtr model = [] {
        constexpr int sides = 24;
        const auto onRim = [](double turns) {
            return Vec3(std::sin(2.0 * pi * turns), 0.0, std::cos(2.0 * pi * turns)) * 0.185;
        };
        ModelBuilder builder;
        for (int i = 0; i < sides; ++i)
            builder.paint(rgb(i == 0 ? 0x9a9ea3 : 0x161719))
                .cylinder(onRim((i - 0.55) / sides), onRim((i + 0.55) / sides), 0.016, 0.016, 6);
        for (const double turns : {0.25, 0.5, 0.75})
            builder.cylinder(Vec3(0.0), onRim(turns), 0.04, 0.018, 6);
        return builder.cylinder({0.0, -0.02, 0.0}, {0.0, 0.15, 0.0}, 0.07, 0.05).build();
    }();
    return model;
}

Vec3 headLampOf(Body body)
{
    return {0.56, Bodywork::nose + 0.02, cabinOf(body).waist - 0.28};
}

Vec3 tailLampOf(Body body)
{
    return {0.6, -Bodywork::of(body).tail() - 0.03, cabinOf(body).waist - 0.17};
}

ModelPtr personModel(int clothes, int frame)
{
    static const std::vector<ModelPtr> all = [] {
        std::vector<ModelPtr> models(std::size_t(clothesCount) * strideFrames);
        for (int i = 0; i < std::ssize(models); ++i)
            models[i] = std::make_shared<Model>(Box{{-0.3, -0.45, 0.0}, {0.3, 0.45, 1.76}},
                                                [i] { return personMeshes(i / strideFrames, i % strideFrames); });
        return models;
    }();
    return all.at(clothes * strideFrames + frame);
}

} // namespace ww::road
