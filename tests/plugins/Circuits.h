#pragma once

#include "race/RaceLayer.h"
#include "race/running/RaceSystem.h"
#include "support/Fixtures.h"

namespace ww::test {

/// A circuit `c`, 100 m over level ground: east for 3 km from its point `p0`, round, and back. `each` is added to every
/// point, and `more` to the document.
inline Document oval(const QByteArray& more = {}, const QByteArray& each = {})
{
    QByteArray text =
        "[terrain_output.out]\nground = 'flat'\n[const.flat]\nheight = 1\n[circuit.c]\nname = 'Oval'\npoints = [";
    const QList<Vec2> places{{0, 0},        {1000, 0},    {2000, 0},    {3000, 0},    {3500, 0},
                             {4000, 500},   {3500, 1000}, {3000, 1000}, {1500, 1000}, {-500, 1000},
                             {-1000, 1000}, {-1500, 500}, {-1000, 0},   {-500, 0}};
    for (qsizetype index = 0; index < places.size(); ++index)
        text += QString("{id = 'p%1', x = %2, y = %3, height = 100%4},")
                    .arg(index)
                    .arg(places[index].x)
                    .arg(places[index].y)
                    .arg(QString(each.isEmpty() ? "" : ", " + each))
                    .toUtf8();
    return *parse(text + "]\n" + more);
}

inline Document withPoint(Document document, int index, const std::function<void(Object&)>& change)
{
    Object circuit = document.find("c");
    Objects points = circuit.get(race::types().circuit.points);
    change(points[index]);
    document.put(circuit.set(race::types().circuit.points, points));
    return document;
}

/// One craft alone on the circuit `c`.
struct Flight {
    explicit Flight(const Document& document, race::Spot spot = {100.0}, double speed = 0.0)
        : world(std::make_shared<const World>(registry(), document))
        , course(world->layer<race::RaceLayer>()->course("c"))
        , craft(race::placedAt(*course, spot, spec, speed))
    {}

    /// Until the time is up, `stops` says so, or it is lost.
    Flight& fly(double seconds, const race::Controls& controls, const std::function<bool()>& stops = {})
    {
        for (Tick tick = 0; tick < toTicks(seconds) && !incidents.isLost && !(stops && stops()); ++tick) {
            const race::Incidents now = race::move(craft, spec, controls, *course, *world->ground());
            incidents = {std::max(incidents.impact, now.impact), now.isLost};
        }
        return *this;
    }

    WorldPtr world;
    race::CoursePtr course;
    race::Spec spec = race::Spec::of(race::shippedCraft().first());
    race::Craft craft;
    race::Incidents incidents;
};

} // namespace ww::test
