#pragma once

#include "simulators/Cast.h"

namespace ww::simulators::opends {

/// The way point that a car or a pedestrian that waits is sent to, to start it.
inline constexpr auto goPoint = "go";

/// Those for vehicles, and what the one at an index is called.
[[nodiscard]] std::vector<road::Furniture::Light> lightsOf(const Cast& cast);
[[nodiscard]] QString lightId(std::size_t index);

/// OpenDS acts only when the driver's car touches something, so each trigger is an unseen box.
struct Tripwire {
    struct Action {
        QString name;
        QList<std::pair<QString, QString>> parameters;
        double delay = 0.0;
    };

    QString id;
    MapPoint middle;
    double halfSide = 0.0;
    std::vector<Action> actions;
    bool repeats = false;
};

/// The exercise's triggers that OpenDS can express, and the speed limits and the navigation of the student's route.
[[nodiscard]] std::vector<Tripwire> tripwiresOf(const Cast& cast);

} // namespace ww::simulators::opends
