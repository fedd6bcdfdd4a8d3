#include "rail/running/Signalling.h"

namespace ww::rail {

Signalling::Signalling(const Railway& railway, const Trains& trains, const Interlocking& interlocking)
    : m_railway(railway)
    , m_trains(trains)
    , m_interlocking(interlocking)
{
    const SignalType& type = types().signal;
    for (const Signal& signal : railway.signalList) {
        const Object& object = signal.object;
        m_setups.push_back({object.get(type.isManual),
                            signal.role() == SignalRole::Shunting && object.get(type.isReleased),
                            {object.get(type.aspect), object.get(type.laterAspect)}});
        m_states.push_back({.fault = object.get(type.fault)});
    }
}

Clearance Signalling::clearance(int signal) const
{
    const State& state = m_states[signal];
    const Clearance planned = state.ordered != none ? static_cast<Clearance>(state.ordered)
                                                    : m_setups[signal].clearances.at(state.hasChanged ? 1 : 0);
    return planned == Clearance::Stop && state.isOverruled ? Clearance::Proceed : planned;
}

bool Signalling::isAutomatic(int signal) const
{
    return (!m_setups[signal].isManual || m_states[signal].hasChanged || m_states[signal].ordered != none)
           && !m_states[signal].isTakenBack && clearance(signal) != Clearance::Stop;
}

int Signalling::stopAt(Way way) const
{
    const Mast& mast = m_railway.masts[way];
    const auto allows = [this](int signal) { return signal != none && m_states[signal].allows; };
    if (allows(mast.main) || allows(mast.shunting))
        return none;
    return mast.main != none ? mast.main : mast.shunting;
}

void Signalling::fireTriggers(double time)
{
    for (int i = 0; i < std::ssize(m_states); ++i)
        m_states[i].hasChanged = m_states[i].hasChanged || isTriggered(i, time);
}

bool Signalling::isTriggered(int index, double time) const
{
    const Signal& signal = m_railway.signalList[index];
    if (signal.trigger == Trigger::Timer)
        return time >= signal.object.get(types().signal.triggerTime);
    if (signal.trigger == Trigger::Condition)
        return signal.watched != none && isConditionMet(signal);
    const Network& network = m_railway.network;
    return signal.trigger == Trigger::TrainNear && std::ranges::any_of(m_trains, [&](const Train& train) {
               if (!train.isDriven())
                   return false;
               const Position head = train.leading(network).head();
               double left = signal.object.get(types().signal.triggerDistance) + head.offset;
               for (Way way = head.way; way != none && (left -= network.length(way)) >= 0.0;
                    way = network.next(way, m_interlocking.states())) {
                   if (way == signal.way)
                       return true;
               }
               return false;
           });
}

bool Signalling::isConditionMet(const Signal& signal) const
{
    const double amount = signal.object.get(types().signal.amount);
    const auto train = [&]() -> const Train& { return m_trains[signal.watched]; };
    switch (signal.object.get(types().signal.test)) {
    case Test::StopsMade:
        return train().duty.call + (train().duty.arrivedAt >= 0.0 ? 1 : 0) >= amount;
    case Test::Distance:
        return train().travelled >= amount;
    case Test::Speed:
        return std::abs(train().speed) >= toSi(amount, Unit::KmPerHour);
    case Test::Vehicles:
        return double(train().cars.size()) >= amount;
    case Test::IsClear:
        return m_states[signal.watched].allows;
    case Test::IsDiverging:
        break;
    }
    const Node& node = m_railway.network.nodes()[signal.watched];
    return node.isSwitch && node.passages[m_interlocking.states()[signal.watched]].diverges;
}

bool Signalling::hasRoute(int index) const
{
    const Signal& signal = m_railway.signalList[index];
    const auto isEmpty = [this](Way way) { return m_interlocking.trainsOn(way).empty(); };
    const Lock* own = m_interlocking.lockFrom(signal.way);
    if (signal.role() == SignalRole::Main)
        return own && own->kind == RouteKind::Train && std::ranges::all_of(own->ways, isEmpty);
    if (own && own->kind == RouteKind::Train)
        return m_states[m_railway.masts[signal.way].main].allows;
    // A shunting signal also clears for a train's route that passes it.
    const Way next = m_railway.network.next(signal.way, m_interlocking.states());
    const Lock* through = next == none ? nullptr : m_interlocking.lockOn(next);
    return own || m_setups[index].isReleased
           || (through && through->kind == RouteKind::Train && std::ranges::count(through->ways, next) > 0
               && isEmpty(next));
}

int Signalling::clearFrom(int signal) const
{
    constexpr int furthest = 6;
    int count = 0;
    for (; signal != none && m_states[signal].allows && count < furthest; ++count)
        signal = m_railway.masts[m_interlocking.lockFrom(m_railway.signalList[signal].way)->ways.back()].main;
    return count;
}

bool Signalling::callsForCaution(int signal) const
{
    const Lock* lock = m_interlocking.lockFrom(m_railway.signalList[signal].way);
    if (!lock || lock->kind == RouteKind::Train)
        return false;
    const Mast& end = m_railway.masts[lock->ways.back()];
    return (end.main == none && end.shunting == none) || stopAt(lock->ways.back()) != none
           || std::ranges::any_of(lock->ways, [this](Way way) { return !m_interlocking.trainsOn(way).empty(); });
}

void Signalling::show(int signal, int clear, unsigned situations)
{
    State& state = m_states[signal];
    const SignalKind& kind = *m_railway.signalList[signal].kind;
    state.aspect = kind.aspectFor(clear, situations);
    if (state.fault == SignalFault::LampOut && kind.litWithLampOut(state.aspect) != kind.aspects[state.aspect].lit) {
        // What is left may be another aspect. If it is none, the signal falls to its last.
        const auto left =
            std::find_if(kind.aspects.begin(), kind.aspects.end() - 1, [&](const SignalKind::Aspect& aspect) {
                return aspect.lit != 0 && aspect.lit == kind.litWithLampOut(state.aspect);
            });
        state.aspect = static_cast<int>(left - kind.aspects.begin());
    }
    state.allows = state.allows && (state.aspect + 1 < std::ssize(kind.aspects));
    state.isReduced = state.isReduced || kind.aspects[state.aspect].situation == Situation::Reduced;
}

void Signalling::update()
{
    const auto forEach = [this](SignalRole role, const auto& visit) {
        for (int i = 0; i < std::ssize(m_states); ++i) {
            if (m_railway.signalList[i].role() == role)
                visit(i, m_states[i], m_railway.signalList[i].way);
        }
    };
    const auto mayClear = [this](int i) {
        return m_states[i].fault != SignalFault::StuckAtStop && clearance(i) != Clearance::Stop && hasRoute(i);
    };
    const auto when = [](bool isSo, Situation situation) { return isSo ? bitOf(situation) : 0U; };
    forEach(SignalRole::Main, [&](int i, State& state, Way way) {
        state.allows = mayClear(i);
        state.isReduced = state.allows && (m_interlocking.lockFrom(way)->diverges || clearance(i) == Clearance::Slow);
    });
    forEach(SignalRole::Main, [&](int i, const State& state, Way /*way*/) {
        show(i, clearFrom(i), when(state.isReduced, Situation::Reduced));
    });
    forEach(SignalRole::Shunting, [&](int i, State& state, Way /*way*/) { state.allows = mayClear(i); });
    forEach(SignalRole::Shunting, [&](int i, const State& state, Way /*way*/) {
        show(i, state.allows ? 1 : 0,
             when(callsForCaution(i), Situation::Caution)
                 | when(state.allows && m_setups[i].isReleased, Situation::Released));
    });
    forEach(SignalRole::Distant, [&](int i, State& state, Way way) {
        const int main = m_railway.mainAfter(way, m_interlocking.states()).first;
        const int above = m_railway.masts[way].main;
        state.allows = main != none && m_states[main].allows && state.fault != SignalFault::StuckAtStop;
        state.isReduced = state.allows && m_states[main].isReduced;
        show(i, state.allows ? clearFrom(main) : 0,
             when(state.isReduced, Situation::Reduced)
                 | when(above != none && !m_states[above].allows, Situation::MastAtStop));
    });
}

} // namespace ww::rail
