#include "rail/RailChecks.h"

#include "rail/Train.h"

namespace ww::rail {
namespace {

std::optional<Problem> checkDistant(const Signal& signal, const Railway& railway, const Object& object)
{
    const SignalType& type = types().signal;
    if (!signal.nextMain)
        return object.problem(
            Tr::tr("“%1” has no main signal after it, so it always warns of a stop.").arg(signal.title),
            Tr::tr("Place a main signal further on, or turn this one round."), type.kind.index);
    const Signal& main = railway.signalList[*signal.nextMain];
    const double gap = signal.site.gapTo(main.site.distance);
    if (gap < warningDistance - 0.5)
        return object.problem(
            Tr::tr("“%1” stands only %2 before “%3”.").arg(signal.title, displayText(gap, Unit::Metre, 0), main.title),
            Tr::tr("Move them at least %1 apart.").arg(displayText(warningDistance, Unit::Metre)), type.at.index);
    return std::nullopt;
}

std::optional<Problem> checkMain(const Signal& signal, const Object& object)
{
    if (signal.trigger == Trigger::Never || signal.aspect != signal.laterAspect)
        return std::nullopt;
    return object.problem(Tr::tr("“%1” changes to what it already shows.").arg(signal.title),
                          Tr::tr("Let it show something else at first, such as stop."),
                          types().signal.laterAspect.index);
}

} // namespace

Problems checkRailway(const Railway& railway, const Document& document)
{
    Problems problems;
    for (const Signal& signal : railway.signalList) {
        const Object object = document.find(signal.id);
        if (const std::optional<Problem> problem =
                signal.kind == SignalKind::Main ? checkMain(signal, object) : checkDistant(signal, railway, object))
            problems << asWarning(*problem);
    }
    for (auto train = railway.trains.begin(); train != railway.trains.end(); ++train) {
        const auto other = std::find_if(railway.trains.begin(), train,
                                        [&](const TrainSpec& spec) { return Train(spec).touches(Train(*train)); });
        if (other != train)
            problems << document.find(train->id).problem(
                Tr::tr("“%1” stands inside “%2”.").arg(train->title, other->title),
                Tr::tr("Move one of them along the track."), types().train.at.index);
    }
    return problems;
}

} // namespace ww::rail
