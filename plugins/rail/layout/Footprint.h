#pragma once

#include "rail/layout/Network.h"

namespace ww::rail {

/// The track that a train covers.
struct Footprint {
    std::vector<Way> ways; ///< From its rear to its front, facing as it does.
    double rear = 0.0;     ///< From the start of the first way.
    double front = 0.0;    ///< From the start of the last.

    /// With its front at `position`, or as much further on as it needs. Nothing if it does not fit. Switches under it
    /// are set to suit.
    static std::optional<Footprint> behind(const Position& position, double length, const Network& network,
                                           SwitchStates& states);

    [[nodiscard]] Position head() const { return {ways.back(), front}; }
    /// Beyond either end it goes on along the same way.
    [[nodiscard]] Position at(double behindFront, const Network& network) const;
    [[nodiscard]] bool covers(Way way) const { return std::ranges::find(ways, way) != ways.end(); }
    /// The distances along its track that it covers of its way number `index`.
    [[nodiscard]] Range spanOn(std::size_t index, const Network& network) const;
    /// The longest stretch of one edge that both cover.
    [[nodiscard]] double overlap(const Footprint& other, const Network& network) const;
    /// Whether both are so near to a junction at its front, on different legs, that they touch.
    [[nodiscard]] bool touchesFlank(const Footprint& other, const Network& network) const;
    [[nodiscard]] Footprint turned(const Network& network) const;

    /// Moves it forward. `passed` is told each way whose end the front passes. Returns how much of the distance is left
    /// because the track did not go on.
    double advance(double distance, const Network& network, const SwitchStates& states,
                   const std::function<void(Way)>& passed = {});
    /// Moves its rear forward.
    void shorten(double distance, const Network& network);
};

} // namespace ww::rail
