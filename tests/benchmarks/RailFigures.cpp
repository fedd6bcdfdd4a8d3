#include "benchmarks/Figures.h"
#include "editor/view/EditView.h"
#include "editor/window/StudioWindow.h"
#include "path/LineEdits.h"
#include "path/PathEdits.h"
#include "play/Stage.h"
#include "rail/layout/Building.h"
#include "render/Viewport.h"
#include "world/Edits.h"
#include "world/runs/Summary.h"

#include <QMouseEvent>

namespace ww::test {
namespace {

double realtimeFactor(const Document& document, double seconds)
{
    const World world(registry(), document);
    return medianOf(3, [&](int /*run*/) {
        const std::unique_ptr<Simulation> simulation = world.simulate();
        const double time = millisecondsOf([&] { runFor(*simulation, seconds); });
        return 1000.0 * toSeconds(simulation->board().tick()) / time;
    });
}

/// A winding line of 200 km over hills, with a point every 500 m and 63 passing loops, which have 504 signals.
Document longLine()
{
    Document document = *parse("[terrain_output.out]\nground = 'n'\n[perlin.n]\nheight = 30\nfeature_size = 4000\n");
    std::vector<Vec2> places;
    for (int i = 0; i <= 400; ++i)
        places.emplace_back(500.0 * i - 100'000.0, 150.0 * std::sin(i / 3.0));
    document.put(lineThrough(Object(rail::types().track, "line"), places));
    for (int loop = 0; loop < 63; ++loop)
        std::ignore = rail::addPassingLoop(document, "line", 2500.0 + 3100.0 * loop, document.unusedName("Loop"));
    return document;
}

double networkFactor()
{
    Document document = longLine();
    for (int train = 0; train < 50; ++train)
        std::ignore = *addObject(document, rail::types().train,
                                 {"track=line", QString("at=%1").arg(950 + 3100 * train),
                                  train % 4 == 3 ? "direction=backward" : "direction=forward"});
    return realtimeFactor(document, 600.0);
}

/// Any repaint composes the whole window through OpenGL, which on a software renderer costs more than the edit.
double trackDrag(bool withPanelsDrawn)
{
    Opened<StudioWindow> studio(longLine());
    Viewport& viewport = studio->stage().viewport();
    const Object line = studio->workspace().document().find("line");
    const Curve curve(line);
    const Knot knot = curve.knots()[curve.knots().size() / 2];
    studio->workspace().selection().set({"line"});
    studio->view().frameSpot(knot.position);
    spinUntil([&] { return studio->isSettled(); });
    const Sight sight = studio->view().sight();
    const QPointF start = toPoint(sight.project(sight.onPath("line", curve, knot.distance)).value());
    const auto send = [&](QEvent::Type type, const QPointF& pixel) {
        QMouseEvent event(type, pixel, viewport.mapToGlobal(pixel), Qt::LeftButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&viewport, &event);
    };
    send(QEvent::MouseButtonPress, start);
    (withPanelsDrawn ? static_cast<QWidget&>(viewport) : *studio).setUpdatesEnabled(false);
    const double median = medianOf(21, [&](int run) {
        return millisecondsOf([&] {
            send(QEvent::MouseMove, start + QPointF(0.0, 10.0 + run));
            QCoreApplication::processEvents();
        });
    });
    if (studio->workspace().document().find("line") == line)
        qFatal("The drag moved nothing.");
    return median;
}

} // namespace

QList<Figure> railFigures()
{
    return {{"rail_realtime_factor", "x", [] { return realtimeFactor(example("fjord-line"), longestRun); }},
            {"rail_network_realtime_factor", "x", networkFactor},
            {"track_drag_ms", "ms", [] { return trackDrag(false); }},
            {"track_drag_panels_ms", "ms", [] { return trackDrag(true); }}};
}

} // namespace ww::test
