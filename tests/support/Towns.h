#pragma once

#include "road/running/Traffic.h"
#include "support/Fixtures.h"

namespace ww::test {

/// The text of a street through some places. `more` are its other lines.
QByteArray streetText(const QByteArray& id, const QList<Vec2>& places, const QByteArray& more = {});
/// Level ground, and then `more`.
Document onFlatGround(const QByteArray& more);

/// So many streets each way, 120 m apart and a little crooked. Every third has two lanes each way and some are one-way.
/// Its junctions have every kind of control.
Document mixedTown(int streets, int cars, int pedestrians, const QByteArray& more = {});

/// Watches traffic for what must never happen.
class TrafficWatch
{
public:
    /// Call it once in each thought.
    void look(const road::Traffic& traffic);

    QStringList collisions; ///< Of cars with cars, and with people in the street.
    double longestStand = 0.0;
    double meanSpeed = 0.0;
    int laneChanges = 0;
    int redsRun = 0;

private:
    void findCollisions(const road::Traffic& traffic);

    std::vector<road::Agent> m_before;
    std::vector<double> m_stood;
    int m_looks = 0;
};

} // namespace ww::test
