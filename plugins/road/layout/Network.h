#pragma once

#include "road/layout/Footways.h"
#include "road/layout/Routes.h"
#include "road/models/Furniture.h"

namespace ww::road {

/// The streets, and all that follows from them alone. Immutable.
struct Network {
    Network(const Document& document, const QHash<QString, PathPtr>& paths, const Surface& surface)
        : town(document, paths, problems)
        , ways(town)
        , footways(footwaysOf(town))
        , furniture(town, document, surface)
    {}

    Problems problems;
    Town town;
    Ways ways;
    std::vector<Footstep> footways;
    Furniture furniture;
};

using NetworkPtr = std::shared_ptr<const Network>;

/// A car that has a seat, with its numbers read.
struct CarSpec {
    Object object;
    Spot start;
    std::vector<Destination> route;
    Body body = Body::Hatchback;
    double mass = 0.0;
    double power = 0.0;
    double grip = 0.0;
    bool isManual = false;
    ModelPtr cockpit;
};

/// Who uses the streets. Immutable.
struct RoadUsers {
    /// How much lane there has to be for each car that drives about.
    static constexpr double lanePerCar = 25.0;

    struct Crowd {
        QString id;
        int cars = 0;
        int pedestrians = 0;
    };

    RoadUsers(const Document& document, NetworkPtr streets, Problems& problems);

    NetworkPtr network;
    std::vector<CarSpec> cars;
    std::vector<Crowd> crowds;
    std::vector<Spot> berths; ///< Where those of the crowds' cars may start.

private:
    void addCar(const Document& document, const Object& car, Problems& problems);
    void addCrowds(const Document& document, Problems& problems);
};

using RoadUsersPtr = std::shared_ptr<const RoadUsers>;

} // namespace ww::road
