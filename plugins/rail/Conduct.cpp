#include "rail/Conduct.h"

#include <QDataStream>

namespace ww::rail {

void Conduct::observe(const Train& train, const Site& before, const Railway& railway, const Signalling& signalling,
                      Blackboard& board)
{
    constexpr double tolerance = 5.0 / 3.6;
    const TrainSpec& spec = *train.spec;

    for (std::optional<std::size_t> main = railway.mainAhead(before); main; main = railway.signalList[*main].nextMain) {
        const Signal& signal = railway.signalList[*main];
        if (train.front.gapTo(signal.site.distance) >= 0.0)
            break;
        m_isSlowed = signalling.aspect(*main) == Aspect::Slow;
        if (signalling.aspect(*main) == Aspect::Stop)
            board.announce(spec.id, Tr::tr("%1 passed %2 at stop.").arg(spec.title, signal.title),
                           "signal-passed-at-stop");
    }

    // One fault for each time that it goes too fast, however long it stays so.
    const double limit = speedLimit(train, railway);
    const bool isSpeeding = std::abs(train.speed) > limit + (m_isSpeeding ? 0.0 : tolerance);
    if (isSpeeding && !m_isSpeeding)
        board.announce(spec.id,
                       Tr::tr("%1 is too fast: the limit is %2.")
                           .arg(spec.title, displayText(fromSi(limit, Unit::KmPerHour), Unit::KmPerHour, 0)),
                       "speeding");
    m_isSpeeding = isSpeeding;
}

double Conduct::speedLimit(const Train& train, const Railway& railway) const
{
    return std::min(
        {railway.tracks[train.front.track].speedLimit, train.spec->topSpeed, m_isSlowed ? slowSpeed : infinity});
}

void Conduct::save(QDataStream& out) const
{
    out << m_isSlowed << m_isSpeeding;
}

void Conduct::restore(QDataStream& in)
{
    in >> m_isSlowed >> m_isSpeeding;
}

} // namespace ww::rail
