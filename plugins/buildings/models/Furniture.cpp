#include "buildings/models/Furniture.h"

#include "core/Hash.h"
#include "scene/ModelBuilder.h"
#include "scene/StockModels.h"

namespace ww::buildings {
namespace {

constexpr unsigned zinc = 0x8e9498;
constexpr unsigned castIron = 0x27302d;

void buildLamp(ModelBuilder& model, bool isNear)
{
    const int sides = isNear ? 7 : 3;
    model.paint(rgb(zinc))
        .cylinder({0, 0, -0.6}, {0, 0, 7.3}, 0.1, 0.055, sides)
        .cylinder({0, 0, 7.28}, {0, 1.3, 7.85}, 0.05, 0.04, sides)
        .box({0, 1.6, 7.92}, {0.28, 0.8, 0.12});
    if (isNear)
        model.cylinder({0, 0, 0}, {0, 0, 1.1}, 0.13, 0.12, sides)
            .paint(rgb(0xf3ecd2), Finish::Glow)
            .box({0, 1.65, 7.85}, {0.2, 0.55, 0.03});
}

void buildLantern(ModelBuilder& model, bool isNear)
{
    model.paint(rgb(castIron)).cylinder({0, 0, -0.6}, {0, 0, 3.6}, 0.07, 0.04, isNear ? 7 : 3);
    model.cylinder({0, 0, 4.08}, {0, 0, 4.35}, 0.33, 0.0, 4);
    if (isNear)
        model.cylinder({0, 0, 0}, {0, 0, 0.9}, 0.12, 0.085, 7).cylinder({0, 0, 3.5}, {0, 0, 3.64}, 0.05, 0.17, 4);
    model.paint(rgb(0xeee3bd), Finish::Glow).cylinder({0, 0, 3.64}, {0, 0, 4.08}, 0.14, 0.25, 4);
}

void buildBench(ModelBuilder& model, bool /*isNear*/)
{
    for (const double x : {-0.7, 0.7})
        model.paint(rgb(castIron)).box({x, 0.18, 0.1}, {0.06, 0.06, 0.66}).box({x, -0.25, 0.3}, {0.06, 0.06, 1.1});
    model.paint(rgb(0x96693f)).box({0, 0, 0.45}, {1.8, 0.46, 0.05});
    for (const double z : {0.62, 0.79})
        model.box({0, -0.2, z}, {1.8, 0.04, 0.12});
}

void buildBin(ModelBuilder& model, bool /*isNear*/)
{
    model.paint(rgb(0x35523f)).cylinder({0, 0, -0.2}, {0, 0, 0.8}, 0.2, 0.23, 8);
    model.paint(rgb(castIron)).cylinder({0, 0, 0.8}, {0, 0, 0.92}, 0.25, 0.16, 8);
}

void buildMarkerPost(ModelBuilder& model, bool /*isNear*/)
{
    model.paint(rgb(0xeeeeea)).box({0, 0, 0.2}, {0.05, 0.12, 1.6});
    model.paint(rgb(0x1c1c1c)).box({0, 0, 0.78}, {0.06, 0.13, 0.22});
    model.paint(rgb(0xf2b43a), Finish::Glow).box({0, 0, 0.78}, {0.07, 0.05, 0.14});
}

void buildPosterColumn(ModelBuilder& model, bool /*isNear*/)
{
    model.paint(rgb(castIron))
        .cylinder({0, 0, -0.3}, {0, 0, 0.35}, 0.46, 0.46, 10)
        .cylinder({0, 0, 2.45}, {0, 0, 2.9}, 0.56, 0.0, 10);
    for (const auto& [z, poster] : {std::pair(0.35, 0xd9c04aU), {1.05, 0xb5483cU}, {1.75, 0xdde2e6U}})
        model.paint(rgb(poster)).cylinder({0, 0, z}, {0, 0, z + 0.7}, 0.42, 0.42, 10);
}

/// A lime tree, whose crown clears a lorry.
void buildTree(ModelBuilder& model, std::size_t form)
{
    Random random(7);
    const auto clump = [&](const Vec3& centre, double radius, unsigned colour, int sides) {
        std::vector<std::vector<Vec3>> rows;
        for (const Vec2& ring : form == 2 ? std::vector<Vec2>{{0.0, -1.5}, {1.1, -0.1}, {0.0, 1.1}}
                                          : std::vector<Vec2>{{0.0, -0.9}, {0.88, -0.45}, {0.92, 0.35}, {0.0, 1.05}}) {
            std::vector<Vec3>& row = rows.emplace_back(sides + 1);
            for (int i = 0; i < sides; ++i) {
                const double reach = radius * ring.x * random.between(0.85, 1.15);
                row[i] = centre + Vec3(turnedClockwise({reach, 0.0}, -2.0 * pi * i / sides), radius * ring.y);
                row[i].z += reach * random.between(-0.15, 0.15);
            }
            row.back() = row.front();
        }
        model.paint(rgb(colour), Finish::Foliage).skin(rows);
    };
    if (form > 0) {
        clump({0, 0, 5.5}, 2.4, 0x4f7234, form == 1 ? 6 : 4);
    } else {
        constexpr int tufts = 13;
        constexpr std::array greens{0x486b30U, 0x547838U, 0x5f833cU};
        clump({0, 0, 5.5}, 1.7, 0x41622c, 6);
        // They wind up the crown by the golden angle, and are paler towards the top.
        for (int i = 0; i < tufts; ++i) {
            const double rise = (i + 0.5) / tufts;
            const double reach = 1.6 * std::sqrt(1.0 - std::pow(1.45 * rise - 0.47, 2.0));
            clump({turnedClockwise({reach, 0.0}, 2.4 * i), 4.1 + 3.1 * rise}, random.between(0.75, 1.05),
                  greens.at(std::size_t(2.0 * rise) + i % 2), 5);
        }
    }
    if (form < 2)
        model.paint(rgb(0x54452f), Finish::Foliage).cylinder({0, 0, -0.8}, {0, 0, 4.4}, 0.19, 0.11, form == 0 ? 6 : 3);
}

} // namespace

const std::map<QString, Forms>& furniture()
{
    static const std::map<QString, Forms> all = [] {
        std::map<QString, Forms> made;
        for (const Choice& stock : stockModels())
            made[stock.key] = stockModel(stock.key);
        ModelBuilder model;
        for (std::size_t form = 0; form < Forms::count; ++form) {
            for (const auto& [name, build] : {std::pair("lamp", &buildLamp),
                                              {"lantern", &buildLantern},
                                              {"bench", &buildBench},
                                              {"bin", &buildBin},
                                              {"post", &buildMarkerPost},
                                              {"posters", &buildPosterColumn}}) {
                build(model, form == 0);
                made[name].models.at(form) = model.build();
            }
            buildTree(model, form);
            made["tree"].models.at(form) = model.build();
        }
        return made;
    }();
    return all;
}

} // namespace ww::buildings
