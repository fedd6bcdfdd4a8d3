#pragma once

#include "rail/running/Signalling.h"
#include "sim/Blackboard.h"

namespace ww::rail {

/// All that changes on a running railway. The parts of the simulation are functions of this.
struct Traffic {
    explicit Traffic(const Railway& layout) : railway(layout) {}
    Q_DISABLE_COPY_MOVE(Traffic)
    ~Traffic() = default;

    const Railway& railway;
    const Network& network = railway.network;
    int student = railway.student;
    Trains trains; ///< Those of the railway, in its order, and then any that have been uncoupled.
    Interlocking interlocking{railway, trains};
    Signalling signalling{railway, trains, interlocking};
    double time = 0.0;

    [[nodiscard]] const Object& objectOf(const Train& train) const
    {
        return (train.spec ? *train.spec : railway.trains[train.cars.front().owner]).object;
    }

    static auto members(auto& self) { return std::tie(self.trains, self.interlocking, self.signalling, self.time); }
};

} // namespace ww::rail
