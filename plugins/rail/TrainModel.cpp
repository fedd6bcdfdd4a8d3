#include "rail/TrainModel.h"

#include "rail/RailTypes.h"
#include "scene/ModelBuilder.h"

namespace ww::rail {
namespace {

constexpr double carEnd = TrainType::carLength / 2.0;
constexpr double bodyEnd = carEnd - 0.3;
constexpr double noseLength = 4.6;
constexpr double noseStart = carEnd - noseLength;

constexpr unsigned silver = 0xc9cdd1;
constexpr unsigned red = 0xc0211c;
constexpr unsigned glass = 0x141c24;
constexpr unsigned graphite = 0x383c41;
constexpr unsigned underframe = 0x232426;

/// The body's cross-section, from the left sill over the roof to the right sill.
constexpr std::array<Vec2, 17> section{{{-1.46, 0.32},
                                        {-1.58, 0.85},
                                        {-1.6, 1.55},
                                        {-1.6, 1.75},
                                        {-1.56, 2.8},
                                        {-1.49, 3.35},
                                        {-1.25, 3.72},
                                        {-0.7, 3.9},
                                        {0.0, 3.95},
                                        {0.7, 3.9},
                                        {1.25, 3.72},
                                        {1.49, 3.35},
                                        {1.56, 2.8},
                                        {1.6, 1.75},
                                        {1.6, 1.55},
                                        {1.58, 0.85},
                                        {1.46, 0.32}}};
constexpr int crown = 8;

/// A point of the skin. Towards the tip of a nose the section narrows and its top comes down.
Vec3 skinPoint(int index, double y, bool hasNose)
{
    const double t = hasNose ? std::clamp((y - noseStart) / noseLength, 0.0, 1.0) : 0.0;
    const Vec2 point = section.at(index);
    const double sill = section.front().y;
    const double x = point.x * (1.0 - 0.2 * t * t - 0.22 * std::pow(t, 8));
    return {x, y, sill + (point.y - sill) * (1.0 - 0.52 * std::pow(t, 2.4) - 0.14 * std::pow(t, 10))};
}

class CarBuilder
{
public:
    explicit CarBuilder(bool hasNose) : m_hasNose(hasNose) {}

    ModelPtr build()
    {
        const double front = m_hasNose ? noseStart : bodyEnd;
        band(graphite, 0, 1, -bodyEnd, front);
        band(silver, 1, 2, -bodyEnd, front);
        band(red, 2, 3, -bodyEnd, front);
        band(graphite, 3, 4, -bodyEnd, front);
        band(silver, 4, 6, -bodyEnd, front);
        band(0x8b9096, 6, crown, -bodyEnd, front);
        cap(graphite, -bodyEnd);
        if (m_hasNose)
            addNose();
        else
            cap(graphite, bodyEnd);
        addDoorsAndWindows(front);
        addRunningGear();
        addRoofGear();
        return m_builder.build();
    }

private:
    /// Paints the skin between two points of the left half of the section, and the same on the right.
    void band(unsigned colour, int low, int high, double from, double to)
    {
        const int last = static_cast<int>(section.size()) - 1;
        m_builder.paint(rgb(colour), Finish::Gloss);
        if (high == crown) {
            patch(low, last - low, from, to);
        } else {
            patch(low, high, from, to);
            patch(last - high, last - low, from, to);
        }
    }

    void patch(int first, int last, double from, double to)
    {
        const int steps = m_hasNose && to > noseStart ? static_cast<int>(std::ceil((to - from) / 0.115 - 1e-6)) : 1;
        std::vector<std::vector<Vec3>> rows(steps + 1);
        for (int step = 0; step <= steps; ++step) {
            for (int index = first; index <= last; ++index)
                rows[step].push_back(skinPoint(index, glm::mix(from, to, double(step) / steps), m_hasNose));
        }
        m_builder.skin(rows);
    }

    void cap(unsigned colour, double y)
    {
        std::vector<Vec3> corners(section.size());
        for (int index = 0; index < std::ssize(section); ++index)
            corners[index] = skinPoint(index, y, m_hasNose);
        if (y < 0.0)
            std::ranges::reverse(corners);
        m_builder.paint(rgb(colour), Finish::Gloss).face(corners);
    }

    void addNose()
    {
        const auto at = [](double share) { return noseStart + share * noseLength; };
        band(graphite, 0, 1, at(0), at(1));
        band(red, 1, 3, at(0), at(1));
        band(red, 3, 4, at(0), at(0.1));
        band(glass, 3, 4, at(0.1), at(0.5));
        band(red, 3, 4, at(0.5), at(1));
        band(red, 4, 6, at(0), at(1));
        band(red, 6, crown, at(0), at(0.35));
        band(glass, 6, crown, at(0.35), at(0.85));
        band(graphite, 6, crown, at(0.85), at(1));
        cap(red, carEnd);
        m_builder.paint(rgb(underframe))
            .box({0, carEnd - 0.1, 0.85}, {0.7, 0.3, 0.42})
            .box({0, carEnd - 0.45, 0.26}, {1.9, 0.8, 0.22});
    }

    void addDoorsAndWindows(double front)
    {
        for (const double side : {-1.0, 1.0}) {
            for (const double door : {-4.4, 2.8}) {
                m_builder.paint(rgb(red), Finish::Gloss).box({side * 1.57, door, 1.78}, {0.1, 1.5, 2.2});
                m_builder.paint(rgb(underframe)).box({side * 1.575, door, 1.78}, {0.1, 0.04, 2.2});
                for (const double leaf : {-0.36, 0.36})
                    m_builder.paint(rgb(glass), Finish::Gloss).box({side * 1.58, door + leaf, 2.1}, {0.1, 0.42, 1.1});
            }
            m_builder.paint(rgb(glass), Finish::Gloss);
            for (const double window : {-8.6, -6.5, -2.6, -0.8, 1.0, 4.75, 6.7, 8.65}) {
                if (window + 0.9 < front)
                    m_builder.box({side * 1.56, window, 2.27}, {0.1, 1.55, 0.88});
            }
        }
    }

    /// Neighbouring cars share a bogie, so each has the one under its rear end.
    void addRunningGear()
    {
        m_builder.paint(rgb(underframe)).box({0, -carEnd, 2.05}, {2.8, 0.7, 3.2});
        m_builder.box({0, m_hasNose ? -1.0 : 0.0, 0.36}, {2.6, 15.0, 0.3});
        addBogie(-carEnd);
        if (m_hasNose)
            addBogie(carEnd - 3.8);
    }

    void addBogie(double y)
    {
        for (const double side : {-1.0, 1.0}) {
            m_builder.paint(rgb(underframe)).box({side * 1.15, y, 0.4}, {0.25, 3.3, 0.3});
            for (const double axle : {y - 1.3, y + 1.3})
                m_builder.paint(rgb(0x55524e), Finish::Gloss)
                    .cylinder({side * 0.68, axle, 0.44}, {side * 0.84, axle, 0.44}, 0.46, 0.44, 16);
        }
    }

    void addRoofGear()
    {
        m_builder.paint(rgb(0xa7acb1)).box({0, -5.5, 4.05}, {1.9, 3.6, 0.4}).box({0, 0.5, 4.0}, {1.6, 4.2, 0.3});
        if (m_hasNose)
            return;
        m_builder.paint(rgb(graphite)).box({0, 6.5, 4.0}, {1.4, 2.4, 0.22});
    }

    bool m_hasNose;
    ModelBuilder m_builder;
};

/// What the driver sees of the cab, about the eye. The body cannot be seen from inside.
ModelPtr makeCab()
{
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
}

void addEndLamps(Scene& scene, const Pose& car, const Colour& colour)
{
    for (const double side : {-0.62, 0.62})
        scene.lamps.push_back({car.toWorld({side, carEnd + 0.03, 1.22}), car.forward(), colour, 0.09});
}

} // namespace

void addCar(Scene& scene, const QString& trainId, const Pose& pose, int car, int cars)
{
    static const ModelPtr middle = CarBuilder(false).build();
    static const ModelPtr cab = makeCab();

    if (car == 0) {
        scene.instances.push_back({trainId, endCarModel(), pose});
        scene.instances.push_back({trainId, cab, driversEye(pose), 0.0, 0.5});
        addEndLamps(scene, pose, rgb(0xfff3d6));
        scene.headlights.push_back(pose.moved({0.0, carEnd + 0.2, 2.0}));
    } else if (car == cars - 1) {
        scene.instances.push_back({trainId, endCarModel(), pose.turned(pi)});
        addEndLamps(scene, pose.turned(pi), rgb(0xff2a1a));
    } else {
        scene.instances.push_back({trainId, middle, pose});
    }
}

Pose driversEye(const Pose& firstCar)
{
    return firstCar.moved({0.0, carEnd - 2.6, 2.75});
}

ModelPtr endCarModel()
{
    static const ModelPtr model = CarBuilder(true).build();
    return model;
}

} // namespace ww::rail
