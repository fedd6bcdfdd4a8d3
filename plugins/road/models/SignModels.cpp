#include "road/models/SignModels.h"

#include "scene/Lettering.h"

namespace ww::road {
namespace {

constexpr unsigned signRed = 0xd0222a;
constexpr unsigned signWhite = 0xf4f4f0;
constexpr unsigned signBlue = 0x1559ad;
constexpr unsigned signBlack = 0x17181a;
constexpr unsigned galvanised = 0x969b9f;

/// A post, and flat layers of paint in front of it, each a little before the last.
class Signboard
{
public:
    explicit Signboard(double height = 2.45) : m_middle(0.0, -0.045, height)
    {
        builder.paint(rgb(galvanised)).cylinder({0, 0, -0.5}, {0, 0, height + 0.15}, 0.035, 0.035, 6);
    }

    /// A regular one, with a corner `turn` anticlockwise from the right. The first also gets a back.
    Signboard& shape(unsigned colour, int corners, double radius, double turn = 0.0)
    {
        std::vector<Vec2> points(corners);
        for (int i = 0; i < corners; ++i)
            points[i] = turnedClockwise({radius, 0.0}, -turn - 2.0 * pi * i / corners);
        return polygon(colour, points);
    }

    Signboard& polygon(unsigned colour, const std::vector<Vec2>& points)
    {
        std::vector<Vec3> corners;
        corners.reserve(points.size());
        for (const Vec2& point : points)
            corners.push_back(m_middle + Vec3(point.x, 0.0, point.y));
        builder.paint(rgb(colour)).face(corners);
        std::ranges::reverse(corners);
        if (std::exchange(m_isBare, false))
            builder.paint(rgb(galvanised)).face(corners);
        m_middle.y -= 0.006;
        return *this;
    }

    Signboard& bar(unsigned colour, const Vec2& from, const Vec2& to, double width)
    {
        const Vec2 side = leftOf(glm::normalize(to - from)) * width / 2.0;
        return polygon(colour, {from - side, to - side, to + side, from + side});
    }

    Signboard& text(unsigned colour, const std::string& words, double height)
    {
        addLettering(builder.paint(rgb(colour)), words, m_middle, height);
        return *this;
    }

    ModelBuilder builder;

private:
    Vec3 m_middle;
    bool m_isBare = true;
};

void addLenses(ModelBuilder& builder, std::span<const Vec3> lamps, double radius,
               std::initializer_list<unsigned> colours)
{
    const auto* colour = colours.begin();
    for (const Vec3& lamp : lamps) {
        builder.paint(rgb(*colour++))
            .cylinder(lamp + Vec3(0.0, 0.04, 0.0), lamp + Vec3(0.0, 0.01, 0.0), radius, radius, 10);
        builder.paint(rgb(signBlack)).box(lamp + Vec3(0.0, -0.03, radius + 0.015), {2.2 * radius, 0.16, 0.02});
    }
}

/// One of each, made when it is first asked for.
template <typename Make>
ModelPtr shared(int key, Make make)
{
    static std::mutex mutex;
    static std::map<int, ModelPtr> models;
    const std::scoped_lock lock(mutex);
    ModelPtr& model = models[key];
    return model ? model : model = make();
}

} // namespace

ModelPtr signModel(Sign sign)
{
    return shared(static_cast<int>(sign), [sign] {
        Signboard board;
        if (sign == Sign::Stop)
            board.shape(signWhite, 8, 0.5, pi / 8.0).shape(signRed, 8, 0.465, pi / 8.0).text(signWhite, "STOP", 0.25);
        else
            board.shape(signRed, 3, 0.56, -pi / 2.0).shape(signWhite, 3, 0.36, -pi / 2.0);
        return board.builder.build();
    });
}

ModelPtr speedSignModel(int kmPerHour)
{
    return shared(kmPerHour, [kmPerHour] {
        return Signboard()
            .shape(signRed, 20, 0.42)
            .shape(signWhite, 20, 0.33)
            .text(signBlack, std::to_string(kmPerHour), kmPerHour < 100 ? 0.32 : 0.24)
            .builder.build();
    });
}

ModelPtr prioritySignModel()
{
    static const ModelPtr model = Signboard().shape(signWhite, 4, 0.45).shape(0xf2c21b, 4, 0.3).builder.build();
    return model;
}

ModelPtr blankSignModel()
{
    static const ModelPtr model =
        Signboard().shape(signBlack, 4, 0.42, pi / 4.0).shape(signWhite, 4, 0.38, pi / 4.0).builder.build();
    return model;
}

ModelPtr noEntryModel()
{
    static const ModelPtr model =
        Signboard().shape(signRed, 20, 0.4).bar(signWhite, {-0.3, 0.0}, {0.3, 0.0}, 0.13).builder.build();
    return model;
}

ModelPtr zebraSignModel()
{
    static const ModelPtr model = Signboard()
                                      .shape(signBlue, 4, 0.48, pi / 4.0)
                                      .polygon(signWhite, {{-0.3, -0.26}, {0.3, -0.26}, {0.0, 0.29}})
                                      .bar(signBlack, {0.0, -0.07}, {0.02, 0.11}, 0.06)
                                      .bar(signBlack, {0.0, -0.05}, {-0.09, -0.21}, 0.04)
                                      .bar(signBlack, {0.0, -0.05}, {0.09, -0.21}, 0.04)
                                      .builder.build();
    return model;
}

ModelPtr roundaboutSignModel()
{
    static const ModelPtr model = [] {
        Signboard board(1.65);
        board.shape(signBlue, 20, 0.34).shape(signWhite, 20, 0.24).shape(signBlue, 20, 0.16);
        for (const double turn : {0.0, 2.0 * pi / 3.0, 4.0 * pi / 3.0})
            board.bar(signBlue, Vec2(0.0), turnedClockwise({0.0, 0.28}, turn), 0.07);
        return board.builder.add(*signModel(Sign::GiveWay)).build();
    }();
    return model;
}

ModelPtr trafficLightModel()
{
    static const ModelPtr model = [] {
        Signboard board(2.9);
        board.bar(signWhite, {0.0, -0.66}, {0.0, 0.66}, 0.62).bar(signBlack, {0.0, -0.61}, {0.0, 0.61}, 0.52);
        board.builder.paint(rgb(signBlack))
            .box({0.0, -0.1, 2.9}, {0.32, 0.13, 1.0})
            .paint(rgb(galvanised))
            .cylinder({0, 0, -0.5}, {0, 0, 2.3}, 0.06, 0.055, 8);
        addLenses(board.builder, trafficLamps, 0.11, {0x45100f, 0x46330c, 0x0d3523});
        return board.builder.build();
    }();
    return model;
}

ModelPtr walkLightModel()
{
    static const ModelPtr model = [] {
        Signboard board(2.2);
        board.builder.paint(rgb(signBlack)).box({0.0, -0.06, 2.22}, {0.24, 0.14, 0.55});
        addLenses(board.builder, walkLamps, 0.08, {0x45100f, 0x0d3523});
        return board.builder.build();
    }();
    return model;
}

ModelPtr levelCrossingModel()
{
    static const ModelPtr model = [] {
        Signboard board(3.2);
        for (const double slope : {-0.36, 0.36}) {
            const Vec2 tip(0.62, slope);
            board.bar(signRed, -tip, tip, 0.2).bar(signWhite, -0.66 * tip, 0.66 * tip, 0.2);
        }
        board.builder.paint(rgb(signBlack)).box({0.0, -0.07, 2.3}, {1.0, 0.1, 0.44});
        addLenses(board.builder, warningLamps, 0.12, {0x45100f, 0x45100f});
        return board.builder.paint(rgb(0xc9cbc8)).box({0.0, barrierPivot.y - 0.25, 0.35}, {0.4, 0.36, 1.5}).build();
    }();
    return model;
}

ModelPtr barrierModel(double length)
{
    const int stripes = static_cast<int>(std::ceil(length / 0.6));
    return shared(stripes, [stripes] {
        ModelBuilder builder;
        builder.paint(rgb(0x3a3d40)).box({0.0, -0.35, 0.0}, {0.12, 0.7, 0.26});
        for (int i = 0; i < stripes; ++i)
            builder.paint(rgb(i % 2 == 0 ? signRed : signWhite)).box({0.0, 0.6 * i + 0.3, 0.0}, {0.07, 0.6, 0.14});
        return builder.build();
    });
}

} // namespace ww::road
