#include "rail/Signalling.h"

#include <QDataStream>

namespace ww::rail {
namespace {

bool isTriggered(const Signal& signal, const std::vector<Train>& trains, double time)
{
    if (signal.trigger == Trigger::Timer)
        return time >= signal.triggerTime;
    return signal.trigger == Trigger::TrainNear && std::ranges::any_of(trains, [&](const Train& train) {
               const double gap = train.front.gapTo(signal.site.distance);
               return train.front.goesSameWay(signal.site) && gap >= 0.0 && gap <= signal.triggerDistance;
           });
}

} // namespace

void Signalling::update(const std::vector<Train>& trains, double time)
{
    // Backwards, so that a main signal is settled before its distant signal reads it.
    for (std::size_t i = m_states.size(); i-- > 0;) {
        const Signal& signal = m_railway.signalList[i];
        State& state = m_states[i];
        state.hasChanged = state.hasChanged || isTriggered(signal, trains, time);
        if (signal.kind == SignalKind::Distant)
            state.shown = signal.nextMain ? aspect(*signal.nextMain) : Aspect::Stop;
        else if (isOccupiedBeyond(signal, trains))
            state.shown = Aspect::Stop;
        else
            state.shown = state.hasChanged ? signal.laterAspect : signal.aspect;
    }
}

bool Signalling::isOccupiedBeyond(const Signal& signal, const std::vector<Train>& trains) const
{
    const Site& site = signal.site;
    const double blockLength =
        signal.nextMain ? site.gapTo(m_railway.signalList[*signal.nextMain].site.distance) : infinity;
    return std::ranges::any_of(trains, [&](const Train& train) {
        const double low = site.gapTo(train.span().low);
        const double high = site.gapTo(train.span().high);
        return train.front.track == site.track && std::max(low, high) > 0.0 && std::min(low, high) < blockLength;
    });
}

void Signalling::save(QDataStream& out) const
{
    for (const State& state : m_states)
        out << state.hasChanged << state.shown;
}

void Signalling::restore(QDataStream& in)
{
    for (State& state : m_states)
        in >> state.hasChanged >> state.shown;
}

} // namespace ww::rail
