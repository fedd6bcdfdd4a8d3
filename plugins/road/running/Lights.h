#pragma once

#include "road/lanes/Road.h"

namespace ww::road {

enum class Colours { Green, Flashing, Amber, Red, RedAndAmber };

/// The traffic lights of one junction. Where `phases` is asked for, it is Junction::Approach's.
struct Lights {
    enum class Stage { Green, Amber, Clearing };

    static Lights atStart(const Junction& junction);

    void step(const Junction& junction, double seconds);
    /// Ends the green, if it is on.
    void advance(const Junction& junction);
    /// Gives an approach green or red as soon as it safely can, and for a whole phase.
    void favour(const Junction& junction, std::uint64_t phases, bool isGreen);

    [[nodiscard]] Colours shownTo(std::uint64_t phases) const;
    /// Whether pedestrians may start across that approach's street.
    [[nodiscard]] bool letsWalk(std::uint64_t phases) const;

    int phase = 0;
    int following = 0;
    Stage stage = Stage::Green;
    double left = 0.0; ///< The seconds until the next stage.
    bool isBroken = false;

    static auto members(auto& self)
    {
        return std::tie(self.phase, self.following, self.stage, self.left, self.isBroken);
    }
};

} // namespace ww::road
