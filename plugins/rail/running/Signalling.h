#pragma once

#include "rail/running/Interlocking.h"

namespace ww::rail {

/// What every signal shows, which follows from the routes that are set.
class Signalling
{
public:
    struct State {
        bool hasChanged = false;
        bool isTakenBack = false; ///< By an instructor, so that trains do not set its route again.
        bool isOverruled = false; ///< An instructor has set its route, so it is no longer held at stop.
        int ordered = none;       ///< The Clearance that an exercise has given it, in place of its own.
        SignalFault fault = SignalFault::None;
        bool allows = false; ///< A distant signal: whether its main signal does.
        bool isReduced = false;
        int aspect = 0;

        static auto members(auto& self)
        {
            return std::tie(self.hasChanged, self.isTakenBack, self.isOverruled, self.ordered, self.fault, self.allows,
                            self.isReduced, self.aspect);
        }
    };

    Signalling(const Railway& railway, const Trains& trains, const Interlocking& interlocking);

    void fireTriggers(double time);
    void update();

    [[nodiscard]] const State& operator[](int signal) const { return m_states[signal]; }
    State& operator[](int signal) { return m_states[signal]; }
    [[nodiscard]] const SignalKind::Aspect& shown(int signal) const
    {
        return m_railway.signalList[signal].kind->aspects[m_states[signal].aspect];
    }
    [[nodiscard]] Clearance clearance(int signal) const;
    /// Whether a train may ask for a route from it.
    [[nodiscard]] bool isAutomatic(int signal) const;
    /// The signal that forbids a train to pass the end of a way, or none.
    [[nodiscard]] int stopAt(Way way) const;

    static auto members(auto& self) { return std::tie(self.m_states); }

private:
    struct Setup {
        bool isManual;
        bool isReleased;
        std::array<Clearance, 2> clearances;
    };

    [[nodiscard]] bool isTriggered(int index, double time) const;
    [[nodiscard]] bool isConditionMet(const Signal& signal) const;
    [[nodiscard]] bool hasRoute(int index) const;
    [[nodiscard]] int clearFrom(int signal) const;
    [[nodiscard]] bool callsForCaution(int signal) const;
    void show(int signal, int clear, unsigned situations);

    const Railway& m_railway;
    const Trains& m_trains;
    const Interlocking& m_interlocking;
    std::vector<Setup> m_setups;
    std::vector<State> m_states;
};

} // namespace ww::rail
