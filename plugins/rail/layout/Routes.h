#pragma once

#include "rail/layout/Network.h"

namespace ww::rail {

enum class RouteKind {
    Train,    ///< From a main signal to the next.
    Shunting, ///< From a shunting signal to the next signal of either kind, or to a hand switch.
    Open      ///< Where no signal stands: over at most one junction, up to the next junction or signal.
};

/// A stretch of track that can be set and locked as one.
struct Route {
    struct Step {
        Way way;
        int passage; ///< Through the node before it.
    };

    RouteKind kind = RouteKind::Open;
    Way from = none; ///< It starts at the end of this.
    std::vector<Step> steps;
    double length = 0.0;
    int divergences = 0;

    [[nodiscard]] Way last() const { return steps.back().way; }
};

/// What stands at the end of a way, facing a train on it. Each is the index of a signal, or none.
struct Mast {
    int main = none;
    int distant = none;
    int shunting = none;
};

/// The few best routes to each place where one of its kind can end, the straightest first.
[[nodiscard]] std::vector<Route> findRoutes(const Network& network, std::span<const Mast> masts, Way from,
                                            RouteKind kind);

/// How far it is to one place from everywhere, without changing direction.
class Destination
{
public:
    Destination() = default;
    /// `positions` are where a leading end is to stop: one for each direction.
    Destination(const Network& network, std::vector<Position> positions);

    /// Infinite if there is no way. A diverging switch counts as a little more than its length.
    [[nodiscard]] double costFrom(const Position& position, const Network& network) const;
    [[nodiscard]] double costVia(const Route& route, const Network& network) const;
    /// The best passage at the end of a way; none if no passage leads there.
    [[nodiscard]] int passageAfter(Way way) const { return m_passages[way]; }
    [[nodiscard]] std::optional<double> offsetOn(Way way) const;

private:
    std::vector<Position> m_positions;
    std::vector<double> m_costs;
    std::vector<int> m_passages;
};

} // namespace ww::rail
