#pragma once

#include "rail/running/Train.h"

namespace ww::rail {

/// A route that is set. Its switches cannot move, and no other route can use its track, until a train has left it.
struct Lock {
    RouteKind kind = RouteKind::Open;
    Way from = none;
    int train = none;      ///< None while an instructor's route waits for a train.
    std::vector<Way> ways; ///< Those that are still locked.
    bool isEntered = false;
    bool diverges = false;
    double lastSwitchAt = 0.0; ///< How far from its start its last junction is; 0 if it has none.

    static auto members(auto& self)
    {
        return std::tie(self.kind, self.from, self.train, self.ways, self.isEntered, self.diverges, self.lastSwitchAt);
    }
};

/// Why a route cannot be set or a switch thrown.
enum class Refusal { None, Locked, Occupied, Jammed, ByHand, Opposed };

[[nodiscard]] QString refusalText(Refusal refusal);

/// Knows where the trains are, and lets switches move and routes be set only when that is safe. It is derived from the
/// layout alone.
class Interlocking
{
public:
    Interlocking(const Railway& railway, const Trains& trains);

    /// Looks where the trains are, and releases what they have left. The calls below rely on it.
    void detect();
    /// Only looks, as after the state has been restored.
    void reindex();

    /// `train` is whom it is for, or none. A shunting train may be let onto track where others stand.
    [[nodiscard]] Refusal check(const Route& route, int train) const;
    /// It must have passed check().
    void set(const Route& route, int train);
    /// Gives a route that waits for a train to one.
    void assign(const Lock& lock, int train);
    /// Takes back the route from the end of a way, unless a train has entered it.
    void cancel(Way from);
    /// Takes back all that is set for a train. Where it stands is still occupied.
    void releaseAll(int train);

    /// Moves a switch to its next passage, or to `passage`. `isByHand` says whether someone stands at it.
    Refusal throwSwitch(int node, bool isByHand, int passage = none);
    void jam(int node, bool isJammed) { m_jammed[node] = isJammed ? 1 : 0; }

    [[nodiscard]] const SwitchStates& states() const { return m_states; }
    [[nodiscard]] bool isJammed(int node) const { return m_jammed[node] != 0; }
    [[nodiscard]] const std::vector<Lock>& locks() const { return m_locks; }
    /// These give null if there is none.
    [[nodiscard]] const Lock* lockOn(Way way) const { return at(m_edgeLocks[edgeOf(way)]); }
    [[nodiscard]] const Lock* lockFrom(Way way) const { return at(m_starts[way]); }
    [[nodiscard]] const std::vector<int>& trainsOn(Way way) const { return m_edgeTrains[edgeOf(way)]; }

    static auto members(auto& self) { return std::tie(self.m_states, self.m_jammed, self.m_locks); }

private:
    [[nodiscard]] const Lock* at(int index) const { return index == none ? nullptr : &m_locks[index]; }
    [[nodiscard]] bool isOpposed(const Route& route, int train) const;
    void findTrains();
    /// Returns whether nothing of it is left.
    bool release(Lock& lock) const;
    void indexLocks();

    const Network& m_network;
    const Trains& m_trains;
    SwitchStates m_states;
    std::vector<int> m_jammed;
    std::vector<Lock> m_locks;

    // These follow from the above and the trains.
    std::vector<std::vector<int>> m_edgeTrains;
    std::vector<std::vector<int>> m_nodeTrains;
    std::vector<int> m_edgeLocks;
    std::vector<int> m_nodeLocks;
    std::vector<int> m_starts;
};

} // namespace ww::rail
