#pragma once

#include "road/running/Traffic.h"

/// Pedestrians, and all else that makes traffic wait at a gate.
namespace ww::road {

using TrainWatch = std::function<double(const QString& trackId, Range part)>;

void addWalkers(Traffic& traffic, std::uint64_t seed);
/// Asks when each level crossing's next train is due. About once a second is enough.
void watchForTrains(Traffic& traffic, const TrainWatch& secondsUntil);
/// Moves the pedestrians and the barriers on by one thought.
void stepCrossings(Traffic& traffic);

struct Person {
    QString objectId;
    MapPoint point;
    Vec2 direction;
    double strides = 0.0; ///< How far they have walked; 0 if they stand.
    int clothes = 0;
    double scale = 1.0;
    bool isInStreet = false;
};

/// Everyone on foot, so many seconds after the last thought.
void forEachPerson(const Traffic& traffic, double ahead, const std::function<void(const Person&)>& visit);
/// Whether the pedestrian of such a gate is on their way across.
[[nodiscard]] bool isStepping(const Gate& gate, const GateState& state);

} // namespace ww::road
