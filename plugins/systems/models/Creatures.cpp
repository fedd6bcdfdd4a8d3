#include "systems/models/Creatures.h"

#include "core/Tr.h"
#include "scene/ModelBuilder.h"

#include <QColor>

#include <map>

namespace ww::systems {
namespace {

/// Makes one creature in one pose. `swing` is from -1 to 1.
class Sculptor
{
public:
    Sculptor(const Colour& coat, double swing) : m_coat(coat), m_swing(swing) {}

    ModelPtr build() { return m_builder.build(); }

    void ball() { paint(m_coat).blob({0, 0, 0.5}, Vec3(0.5)); }

    void rabbit()
    {
        paint(m_coat)
            .blob({0, -0.08, 0.25 + 0.04 * m_swing}, {0.2, 0.32, 0.22})
            .blob({0, 0.29, 0.42}, {0.13, 0.17, 0.13});
        for (const double side : {-1.0, 1.0}) {
            blob({0.07 * side, 0.2, 0.66}, {0.04, 0.05, 0.19})
                .blob({0.16 * side, -0.14 - 0.1 * m_swing, 0.07}, {0.06, 0.18, 0.07});
            limb({0.09 * side, 0.14, 0.2}, {0.09 * side, 0.2 + 0.1 * m_swing, 0}, 0.04);
        }
        eyes({0.1, 0.37, 0.46}, 0.022).paint(rgb(0xf4f1ea)).blob({0, -0.41, 0.27}, Vec3(0.08));
    }

    void sheep()
    {
        paint(m_coat).blob({0, -0.07, 0.48}, {0.25, 0.38, 0.24}).blob({0, 0.2, 0.56}, Vec3(0.18));
        paint(rgb(0x3a3430))
            .blob({0, 0.39, 0.62}, {0.08, 0.13, 0.09})
            .blob({0, 0.33, 0.67}, {0.16, 0.03, 0.025})
            .legs(0.12, 0.2, 0.33, 0.035);
    }

    void wolf()
    {
        paint(m_coat)
            .blob({0, -0.04, 0.36}, {0.1, 0.27, 0.11})
            .blob({0, 0.16, 0.39}, {0.11, 0.14, 0.13})
            .blob({0, 0.32, 0.47}, {0.075, 0.09, 0.07});
        limb({0, 0.36, 0.46}, {0, 0.5, 0.43}, 0.045)
            .limb({0, -0.28, 0.39}, {0, -0.5, 0.27}, 0.05)
            .legs(0.06, 0.19, 0.32, 0.034);
        for (const double side : {-1.0, 1.0})
            m_builder.cylinder({0.045 * side, 0.3, 0.51}, {0.055 * side, 0.3, 0.6}, 0.03, 0.0, 5);
        eyes({0.045, 0.385, 0.495}, 0.012);
    }

    void deer()
    {
        paint(m_coat).blob({0, -0.08, 0.52}, {0.11, 0.3, 0.13}).limb({0, 0.14, 0.54}, {0, 0.28, 0.8}, 0.07);
        blob({0, 0.34, 0.81}, {0.05, 0.11, 0.05})
            .blob({0, 0.27, 0.86}, {0.11, 0.015, 0.02})
            .legs(0.06, 0.2, 0.47, 0.03);
        paint(rgb(0xf0e8d8)).blob({0, -0.37, 0.56}, Vec3(0.045));
        for (const double side : {-1.0, 1.0})
            limb({0.02 * side, 0.29, 0.85}, {0.12 * side, 0.24, 1.02}, 0.013)
                .limb({0.07 * side, 0.27, 0.93}, {0.06 * side, 0.35, 1.0}, 0.01);
    }

    void frog()
    {
        paint(m_coat, Finish::Gloss)
            .blob({0, -0.06, 0.22}, {0.27, 0.36, 0.19})
            .blob({0, 0.24, 0.31}, {0.23, 0.22, 0.13});
        for (const double side : {-1.0, 1.0}) {
            paint(m_coat * 0.8F, Finish::Gloss)
                .blob({0.3 * side, -0.2 - 0.18 * std::abs(m_swing), 0.13}, {0.11, 0.25, 0.12});
            limb({0.2 * side, 0.16, 0.22}, {0.29 * side, 0.28, 0}, 0.05)
                .blob({0.36 * side, -0.02, 0.02}, {0.08, 0.14, 0.025});
            paint(rgb(0xf1e9a8)).blob({0.13 * side, 0.27, 0.44}, Vec3(0.07));
        }
        eyes({0.145, 0.315, 0.455}, 0.036);
    }

    void bird()
    {
        paint(m_coat).blob({0, 0, 0.08}, {0.06, 0.21, 0.06}).blob({0, 0.21, 0.1}, Vec3(0.05));
        sheet({{0.02, -0.15, 0.08}, {-0.02, -0.15, 0.08}, {-0.08, -0.36, 0.08}, {0.08, -0.36, 0.08}});
        for (const double side : {-1.0, 1.0}) {
            const Vec3 wrist(0.24 * side, 0.13, 0.13 + 0.1 * m_swing);
            sheet({{0, 0.11, 0.1}, {0, -0.07, 0.1}, wrist - Vec3(0, 0.18, 0), wrist});
            sheet({wrist, wrist - Vec3(0, 0.18, 0), {0.5 * side, -0.08, 0.12 + 0.25 * m_swing}});
        }
        m_builder.paint(rgb(0xe8a832)).cylinder({0, 0.25, 0.1}, {0, 0.33, 0.09}, 0.02, 0.0, 5);
    }

    void butterfly()
    {
        paint(rgb(0x2a2320)).blob({0, 0, 0.1}, {0.035, 0.24, 0.035});
        const double lift = 0.55 + 0.55 * m_swing;
        for (const double side : {-1.0, 1.0}) {
            const auto at = [&](double out, double ahead) {
                return Vec3(side * out * std::cos(lift), ahead, 0.1 + out * std::sin(lift));
            };
            paint(m_coat).sheet({at(0, 0.1), at(0, 0), at(0.42, -0.02), at(0.56, 0.24), at(0.46, 0.4), at(0.2, 0.32)});
            paint(m_coat * 0.8F).sheet({at(0, 0), at(0, -0.1), at(0.14, -0.36), at(0.33, -0.33), at(0.4, -0.05)});
        }
    }

    void fish()
    {
        paint(m_coat, Finish::Gloss).blob({0, 0.1, 0.04}, {0.1, 0.4, 0.14});
        sheet({{0, -0.25, 0.04}, {0.1 * m_swing, -0.5, -0.1}, {0.1 * m_swing, -0.5, 0.22}})
            .sheet({{0, 0.2, 0.16}, {0, -0.1, 0.14}, {0, -0.03, 0.29}});
        eyes({0.06, 0.38, 0.08}, 0.018);
    }

    void person()
    {
        paint(m_coat).blob({0, 0, 0.66}, {0.12, 0.075, 0.2});
        for (const double side : {-1.0, 1.0}) {
            paint(m_coat).limb({0.125 * side, 0, 0.79}, {0.15 * side, -0.12 * side * m_swing, 0.48}, 0.036);
            paint(rgb(0x33404f)).limb({0.055 * side, 0, 0.54}, {0.06 * side, 0.16 * side * m_swing, 0}, 0.055);
        }
        paint(rgb(0xdcab88))
            .blob({0, 0.005, 0.92}, {0.058, 0.064, 0.07})
            .paint(m_coat * 0.7F)
            .blob({0, -0.005, 0.955}, {0.064, 0.07, 0.048});
    }

    void boat()
    {
        const std::vector<Vec3> deck{{0, 0.5, 0.13},     {-0.12, 0.28, 0.11}, {-0.16, 0, 0.1},   {-0.13, -0.48, 0.1},
                                     {0.13, -0.48, 0.1}, {0.16, 0, 0.1},      {0.12, 0.28, 0.11}};
        paint(m_coat, Finish::Gloss);
        for (std::size_t corner = 0; corner < deck.size(); ++corner) {
            const Vec3& next = deck[(corner + 1) % deck.size()];
            const Vec3 keel(0.7, 0.85, -0.4);
            m_builder.face({deck[corner] * keel, next * keel, next, deck[corner]});
        }
        m_builder.paint(rgb(0xb79a6d)).face(deck).paint(rgb(0xf0f0ea)).box({0, -0.2, 0.18}, {0.17, 0.2, 0.18});
        m_builder.paint(rgb(0x27333f), Finish::Gloss).box({0, -0.19, 0.22}, {0.175, 0.19, 0.05});
        paint(rgb(0x6c5a44)).limb({0, 0.14, 0.1}, {0, 0.14, 0.5}, 0.012).limb({0, 0.14, 0.2}, {0, -0.08, 0.4}, 0.008);
    }

    void lily()
    {
        constexpr int corners = 18;
        const auto rim = [](int corner) {
            return Vec3(turnedClockwise({0.0, 0.5}, -0.12 - (2.0 * pi - 0.24) * corner / corners), 0.006);
        };
        for (int corner = 0; corner < corners; ++corner)
            m_builder.paint(m_coat * (corner % 2 == 0 ? 1.0F : 0.92F))
                .face({{0, 0, 0.006}, rim(corner), rim(corner + 1)});
    }

private:
    Sculptor& paint(const Colour& colour, Finish finish = Finish::Matte)
    {
        m_builder.paint(colour, finish);
        return *this;
    }

    Sculptor& blob(const Vec3& centre, const Vec3& radii)
    {
        constexpr int around = 8;
        constexpr int up = 5;
        std::vector<std::vector<Vec3>> rows(up + 1);
        for (int row = 0; row <= up; ++row) {
            const double width = row % up == 0 ? 0.0 : std::sin(pi * row / up);
            for (int each = 0; each <= around; ++each) {
                const double angle = 2.0 * pi * (each % around) / around;
                rows[row].push_back(
                    centre + radii * Vec3(width * std::cos(angle), width * std::sin(angle), -std::cos(pi * row / up)));
            }
        }
        m_builder.skin(rows);
        return *this;
    }

    Sculptor& limb(const Vec3& from, const Vec3& to, double radius)
    {
        m_builder.cylinder(from, to, radius, radius * 0.6, 6);
        return *this;
    }

    Sculptor& legs(double apart, double along, double height, double radius)
    {
        for (const double side : {-1.0, 1.0}) {
            for (const double end : {-1.0, 1.0})
                limb({apart * side, along * end - 0.06, height},
                     {apart * side, along * end - 0.06 + 0.3 * height * side * end * m_swing, 0}, radius);
        }
        return *this;
    }

    Sculptor& eyes(const Vec3& right, double radius)
    {
        return paint(rgb(0x14110f), Finish::Gloss).blob(right, Vec3(radius)).blob(right * Vec3(-1, 1, 1), Vec3(radius));
    }

    /// Seen from both sides.
    Sculptor& sheet(std::vector<Vec3> corners)
    {
        m_builder.face(corners);
        std::ranges::reverse(corners);
        m_builder.face(corners);
        return *this;
    }

    ModelBuilder m_builder;
    Colour m_coat;
    double m_swing;
};

struct Breed {
    Choice choice;
    void (Sculptor::*make)();
    unsigned coat;
};

QList<Breed> breeds()
{
    return {{{"rabbit", Tr::tr("Rabbit")}, &Sculptor::rabbit, 0xc9b79c},
            {{"sheep", Tr::tr("Sheep")}, &Sculptor::sheep, 0xf0ece0},
            {{"wolf", Tr::tr("Wolf")}, &Sculptor::wolf, 0x666a70},
            {{"deer", Tr::tr("Deer")}, &Sculptor::deer, 0xa9703d},
            {{"frog", Tr::tr("Frog")}, &Sculptor::frog, 0x9fcc3a},
            {{"bird", Tr::tr("Bird")}, &Sculptor::bird, 0xf2f2f0},
            {{"butterfly", Tr::tr("Butterfly")}, &Sculptor::butterfly, 0xf5902a},
            {{"fish", Tr::tr("Fish")}, &Sculptor::fish, 0xc3cdd4},
            {{"person", Tr::tr("Person")}, &Sculptor::person, 0xc93c30},
            {{"boat", Tr::tr("Boat")}, &Sculptor::boat, 0xb5362c},
            {{"lily-pad", Tr::tr("Lily pad")}, &Sculptor::lily, 0x3d7a3c},
            {{"ball", Tr::tr("Ball")}, &Sculptor::ball, 0xd8d8d8}};
}

} // namespace

QList<Choice> creatures()
{
    QList<Choice> choices;
    for (const Breed& breed : breeds())
        choices << breed.choice;
    return choices;
}

std::optional<Colour> colourOf(const QString& text)
{
    const QColor colour(text);
    return colour.isValid() ? std::optional(Colour(colour.redF(), colour.greenF(), colour.blueF())) : std::nullopt;
}

Poses creature(const QString& key, const QString& colour)
{
    static std::mutex mutex;
    static std::map<std::pair<QString, QString>, Poses> made;
    const std::scoped_lock lock(mutex);
    Poses& poses = made[{key, colour}];
    if (poses.front())
        return poses;
    const QList<Breed> all = breeds();
    const Breed& breed =
        *std::ranges::find(all.begin(), all.end() - 1, key, [](const Breed& each) { return each.choice.key; });
    std::ranges::transform(std::array{0.0, 1.0, -1.0}, poses.begin(), [&](double swing) {
        Sculptor sculptor(colourOf(colour).value_or(rgb(breed.coat)), swing);
        (sculptor.*breed.make)();
        return sculptor.build();
    });
    return poses;
}

} // namespace ww::systems
