#include "road/models/ApronSurface.h"

#include "road/layout/Aprons.h"

namespace ww::road {
namespace {

void drawKerb(Sketch& sketch, const Kerb& kerb)
{
    std::vector<Sketch::Row> paved(kerb.points.size());
    std::vector<Sketch::Row> behind(kerb.points.size());
    for (std::size_t i = 0; i < kerb.points.size(); ++i) {
        const Kerb::Point& point = kerb.points[i];
        paved[i] = {point.behind(0.0), point.behind(std::max(point.pavement, 0.21))};
        behind[i] = {point.behind(point.pavement), point.behind(point.pavement + 1.0)};
    }
    const bool hasPavement = kerb.points.front().pavement + kerb.points.back().pavement > 0.0;
    if (hasPavement)
        sketch.pavement(paved);
    sketch.bank(behind, hasPavement);
}

} // namespace

void drawApron(Sketch& sketch, const Apron& apron, const Asphalt& surface)
{
    const Node& node = apron.node;
    sketch.asphalt(surface.triangles(), apron.slope);
    for (const Kerb& kerb : apron.kerbs)
        drawKerb(sketch, kerb);

    constexpr int sides = 48;
    std::vector<Sketch::Row> island(node.form == Node::Form::Roundabout ? sides + 1 : 0);
    for (std::size_t i = 0; i < island.size(); ++i) {
        const Vec2 outwards = turnedClockwise({node.radius - ringWidth, 0.0}, 2.0 * pi * double(i) / sides);
        island[i] = {surface.pointAt(node.centre.xy + outwards), node.centre};
    }
    sketch.island(island);
}

} // namespace ww::road
