#include "rail/models/TrainModel.h"

namespace ww::rail {
namespace {

constexpr double carEnd = unitCarLength / 2.0;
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
    CarBuilder(bool hasNose, bool hasDoorsOpen) : m_hasNose(hasNose), m_hasDoorsOpen(hasDoorsOpen) {}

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
                m_builder.paint(rgb(underframe))
                    .box({side * 1.575, door, 1.78}, {0.125, m_hasDoorsOpen ? 1.3 : 0.04, 2.2});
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

    void addRunningGear()
    {
        m_builder.paint(rgb(underframe)).box({0, -carEnd, 2.05}, {2.8, 0.7, 3.2});
        m_builder.box({0, m_hasNose ? -1.0 : 0.0, 0.36}, {2.6, 15.0, 0.3});
    }

    void addRoofGear()
    {
        m_builder.paint(rgb(0xa7acb1)).box({0, -5.5, 4.05}, {1.9, 3.6, 0.4}).box({0, 0.5, 4.0}, {1.6, 4.2, 0.3});
        if (m_hasNose)
            addPantograph(m_builder, -8.6, 3.95);
        else
            m_builder.paint(rgb(graphite)).box({0, 6.5, 4.0}, {1.4, 2.4, 0.22});
    }

    bool m_hasNose;
    bool m_hasDoorsOpen;
    ModelBuilder m_builder;
};

} // namespace

ModelPtr unitCarModel(bool hasNose, bool hasDoorsOpen)
{
    return CarBuilder(hasNose, hasDoorsOpen).build();
}

void addPantograph(ModelBuilder& builder, double y, double roof)
{
    constexpr double wire = 5.48;
    const Vec3 knee(0.0, y + 0.9, (roof + wire) / 2.0);
    builder.paint(rgb(graphite))
        .box({0, y - 0.3, roof + 0.1}, {1.0, 1.0, 0.2})
        .cylinder({0, y - 0.6, roof + 0.1}, knee, 0.05, 0.04, 5)
        .cylinder(knee, {0, y - 0.5, wire - 0.05}, 0.035, 0.03, 5)
        .box({0, y - 0.5, wire - 0.03}, {1.7, 0.3, 0.05});
}

} // namespace ww::rail
