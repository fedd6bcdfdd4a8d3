#include "scene/StockModels.h"

#include "core/Hash.h"
#include "core/Tr.h"
#include "scene/ModelBuilder.h"

#include <map>

namespace ww {
namespace {

/// Makes one form of one model. Trunks start under the ground, which may be drawn a little off.
class Gardener
{
public:
    explicit Gardener(std::size_t form) : m_form(form) {}

    void spruce()
    {
        m_model.paint(rgb(0x35542f), Finish::Foliage);
        if (isFar()) {
            lathe({{3.4, 0.0}, {0.0, 15.0}}, 4, 0.0);
            return;
        }
        const int tiers = isNear() ? 7 : 3;
        for (int tier = 0; tier < tiers; ++tier) {
            const double t = double(tier) / tiers;
            const double base = 1.6 + 13.0 * t;
            m_model.paint(glm::mix(rgb(0x2c4a2b), rgb(0x416337), float(t)), Finish::Foliage);
            lathe({{3.2 * (1.0 - 0.88 * t), base}, {0.0, std::min(base + 30.0 / tiers, 15.5)}}, isNear() ? 9 : 5, 0.22);
        }
        trunk(0x4a3a2c, 0.28, 5.0);
    }

    void pine()
    {
        m_model.paint(rgb(0x3d5c36), Finish::Foliage);
        if (isFar()) {
            lathe({{0.3, 0.0}, {3.2, 10.5}, {0.0, 15.0}}, 3, 0.0);
            return;
        }
        if (isNear())
            crown({{0, 0, 13.4}, {1.5, 0.4, 11.4}, {-1.1, 1.2, 10.6}, {-0.5, -1.5, 9.4}}, {1.15, 0.62}, 0x35522f,
                  0x4a6a3c);
        else
            lathe({{0.0, 8.2}, {3.2, 10.0}, {2.2, 13.0}, {0.0, 15.0}}, 5, 0.2);
        trunk(0x7a5236, 0.27, 12.5);
    }

    void birch()
    {
        m_model.paint(rgb(0x5a7a38), Finish::Foliage);
        if (isFar()) {
            lathe({{1.4, 0.0}, {3.5, 6.5}, {0.0, 11.0}}, 3, 0.0);
            return;
        }
        if (isNear())
            crown({{0, 0, 8.8}, {1.4, 0.3, 6.6}, {-0.9, 1.2, 6.0}, {-0.6, -1.3, 5.2}}, {1.0, 1.0}, 0x527233, 0x6c8c3e);
        else
            lathe({{0.0, 2.6}, {3.0, 4.8}, {2.5, 8.8}, {0.0, 11.2}}, 5, 0.2);
        trunk(0xb9b5a8, 0.2, 6.5);
    }

    void bush()
    {
        m_model.paint(rgb(0x4d6a34), Finish::Foliage);
        if (isNear())
            crown({{0, 0, 0.9}, {0.7, 0.2, 0.5}, {-0.5, 0.5, 0.45}, {-0.2, -0.6, 0.4}}, {0.42, 0.36}, 0x44602f,
                  0x5a783a);
        else
            lathe({{1.1, -0.2}, {1.2, 0.8}, {0.0, 1.7}}, isFar() ? 3 : 5, 0.1);
    }

    void boulder()
    {
        const std::vector<std::vector<Vec3>> rows =
            rings({{0.95, -0.4}, {1.0, 0.35}, {0.6, 0.95}, {0.0, 1.1}}, isNear() ? 7 : 4, 0.25);
        for (std::size_t j = 1; j < rows.size(); ++j) {
            for (std::size_t i = 1; i < rows[j].size(); ++i) {
                m_model.paint(rgb(0x77756f) * float(m_random.between(0.9, 1.08)), Finish::Gravel);
                m_model.face({rows[j - 1][i - 1], rows[j - 1][i], rows[j][i]});
                if (j + 1 < rows.size())
                    m_model.face({rows[j - 1][i - 1], rows[j][i], rows[j][i - 1]});
            }
        }
    }

    void grass()
    {
        const int blades = isNear() ? 40 : (isFar() ? 7 : 18);
        for (int blade = 0; blade < blades; ++blade)
            stalk(glm::mix(rgb(0x4a6a2c), rgb(0x768640), float(m_random.between(0.0, 1.0))), 0.4 / blades + 0.004);
    }

    void flowers()
    {
        for (int flower = 0; flower < (isNear() ? 7 : 4); ++flower) {
            const Vec3 tip = stalk(rgb(0x58783a), 0.012);
            m_model.at({tip}).paint(rgb(flower % 3 == 0 ? 0xf0d040 : 0xeeeef2), Finish::Foliage);
            lathe({{0.0, -0.03}, {0.032, 0.0}, {0.0, 0.015}}, isNear() ? 5 : 3, 0.0);
            m_model.at({});
        }
    }

    void fence()
    {
        m_model.paint(rgb(0x6f5b45)).box({0, 0, 0.4}, {0.12, 0.12, 1.7});
        for (const double height : {0.5, 1.0})
            m_model.paint(rgb(0x86725a)).box({0.07, 0, height}, {0.03, 3.05, 0.13});
    }

    void pole()
    {
        m_model.paint(rgb(0x5d4a38))
            .cylinder({0, 0, -1.0}, {0, 0, 8.0}, 0.15, 0.1, isNear() ? 8 : 3)
            .box({0, 0, 7.4}, {1.8, 0.1, 0.1});
        for (const double side : {-0.8, 0.8})
            m_model.paint(rgb(0xe4e4de)).box({side, 0, 7.53}, {0.08, 0.08, 0.16});
    }

    ModelPtr build() { return m_model.build(); }

private:
    [[nodiscard]] bool isNear() const { return m_form == 0; }
    [[nodiscard]] bool isFar() const { return m_form == Forms::count - 1; }

    /// A shape turned about the vertical, from (radius, height) pairs going up. `raggedness` makes it less regular.
    std::vector<std::vector<Vec3>> rings(std::initializer_list<Vec2> outline, int sides, double raggedness,
                                         const Vec2& scale = Vec2(1.0))
    {
        std::vector<std::vector<Vec3>> rows;
        const double twist = m_random.between(0.0, 2.0 * pi);
        for (const Vec2& unscaled : outline) {
            const Vec2 point = unscaled * scale;
            std::vector<Vec3>& row = rows.emplace_back();
            for (int i = 0; i < sides; ++i) {
                const double radius = point.x * (1.0 + m_random.between(-raggedness, raggedness));
                row.emplace_back(turnedClockwise({radius, 0.0}, twist - 2.0 * pi * i / sides),
                                 point.y + point.x * m_random.between(-raggedness, raggedness) / 2.0);
            }
            row.push_back(row.front());
        }
        return rows;
    }

    void lathe(std::initializer_list<Vec2> outline, int sides, double raggedness)
    {
        m_model.skin(rings(outline, sides, raggedness));
    }

    /// Clumps of leaves, from the lightest to the darkest.
    void crown(const std::vector<Vec3>& clumps, const Vec2& scale, unsigned dark, unsigned light)
    {
        for (std::size_t i = 0; i < clumps.size(); ++i)
            m_model.at({clumps[i]})
                .paint(glm::mix(rgb(light), rgb(dark), float(i) / float(clumps.size() - 1)), Finish::Foliage)
                .skin(rings({{0.0, -2.2}, {1.7, -1.2}, {2.0, 0.3}, {1.3, 1.7}, {0.0, 2.4}}, 6, 0.2, scale));
        m_model.at({});
    }

    void trunk(unsigned colour, double radius, double height)
    {
        m_model.paint(rgb(colour), Finish::Foliage);
        lathe({{radius, -1.0}, {0.6 * radius, height}}, isNear() ? 5 : 3, 0.0);
    }

    /// Returns its tip.
    Vec3 stalk(const Colour& colour, double halfWidth)
    {
        const Vec3 outward(turnedClockwise({1.0, 0.0}, m_random.between(0.0, 2.0 * pi)), 0.0);
        const Vec3 foot = outward * m_random.between(0.02, 0.5) - Vec3(0, 0, 0.04);
        const Vec3 side(turnedClockwise({halfWidth, 0.0}, m_random.between(0.0, pi)), 0.0);
        const Vec3 tip = foot + outward * m_random.between(0.03, 0.2) + Vec3(0, 0, m_random.between(0.25, 0.52));
        m_model.paint(colour, Finish::Blade).face({foot - side, foot + side, tip});
        return tip;
    }

    std::size_t m_form;
    ModelBuilder m_model;
    Random m_random{1};
};

} // namespace

QList<Choice> stockModels()
{
    return {{"spruce", Tr::tr("Spruce")},   {"pine", Tr::tr("Pine")},        {"birch", Tr::tr("Birch")},
            {"bush", Tr::tr("Bush")},       {"boulder", Tr::tr("Boulder")},  {"grass", Tr::tr("Tuft of grass")},
            {"flowers", Tr::tr("Flowers")}, {"fence", Tr::tr("Fence, 3 m")}, {"pole", Tr::tr("Telegraph pole")}};
}

const Forms& stockModel(const QString& key)
{
    const auto grown = [](void (Gardener::*grow)()) {
        Forms forms;
        for (std::size_t form = 0; form < Forms::count; ++form) {
            Gardener gardener(form);
            (gardener.*grow)();
            forms.models.at(form) = gardener.build();
        }
        return forms;
    };
    static const std::map<QString, Forms> all{
        {"spruce", grown(&Gardener::spruce)},   {"pine", grown(&Gardener::pine)},
        {"birch", grown(&Gardener::birch)},     {"bush", grown(&Gardener::bush)},
        {"boulder", grown(&Gardener::boulder)}, {"grass", grown(&Gardener::grass)},
        {"flowers", grown(&Gardener::flowers)}, {"fence", grown(&Gardener::fence)},
        {"pole", grown(&Gardener::pole)}};
    return all.at(key);
}

} // namespace ww
