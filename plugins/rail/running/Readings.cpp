#include "rail/running/Readings.h"

#include "rail/running/Dispatcher.h"
#include "rail/running/Outlook.h"
#include "rail/running/Supervisor.h"
#include "rail/running/Timetable.h"
#include "rail/running/Yard.h"
#include "sim/Publisher.h"

namespace ww::rail {
namespace {

constexpr double displayRange = 4000.0;

/// Declares a value of each train that can be driven. One that has been coupled to another gives 0.
void forTrains(Publisher& publisher, const Traffic& traffic, const QString& name, const auto& read)
{
    for (const Train& train : traffic.trains) {
        if (train.isDriven())
            publisher.add(train.spec->object.id(), name,
                          [&train, read] { return train.isDriven() ? double(read(train)) : 0.0; });
    }
}

QVariantList limitsAhead(const Outlook& outlook, const Train& train, double time)
{
    using Kind = Outlook::Kind;
    QVariantList limits;
    for (const Outlook::Target& target : outlook.targets) {
        if (target.gap > displayRange || isOverridden(target, train, time)
            || !(target.kind <= Kind::TemporaryLimit || target.kind == Kind::Signal || target.kind == Kind::End))
            continue;
        limits << QVariantMap{{"gap", target.gap},
                              {"speed", std::min(target.speed, train.consist.topSpeed)},
                              {"isTemporary", target.kind == Kind::TemporaryLimit}};
        if (target.speed == 0.0)
            break;
    }
    return limits;
}

/// For a driver who cannot tell its colours apart. Empty unless one is near enough to be read.
QString nextSignalInWords(const Traffic& traffic, const Outlook& outlook)
{
    constexpr double inSight = 800.0;
    QStringList meanings;
    for (const auto& [start, way] : outlook.ways) {
        if (!meanings.isEmpty() || start + traffic.network.length(way) > inSight)
            break;
        for (const int signal : {traffic.railway.masts[way].main, traffic.railway.masts[way].distant}) {
            if (signal != none)
                meanings << traffic.signalling.shown(signal).meaning;
        }
    }
    return meanings.join("; ");
}

/// Empty unless the train's limit is lower than the one that the boards give at its front.
QString whyHeldBack(const Train& train, const Network& network)
{
    const double limit = train.speedLimit(network);
    const Site front = network.siteOf(train.footprint.head());
    if (limit >= std::min(train.consist.topSpeed,
                          network.tracks()[front.track]->lowestLimit({front.distance, front.distance})))
        return {};
    const QString speed = displayText(fromSi(limit, Unit::KmPerHour), Unit::KmPerHour, 0);
    if (train.isShunting() && limit == cautiousSpeed)
        return Tr::tr("Keep to %1 while shunting.").arg(speed);
    if (limit < train.protection.signalLimit)
        return Tr::tr("Keep to %1 until the whole train has left the lower limit.").arg(speed);
    return train.protection.signalLimitEnd == infinity
               ? Tr::tr("Keep to %1 until the next main signal.").arg(speed)
               : Tr::tr("Keep to %1 until the whole train is through the switches.").arg(speed);
}

QVariantList gradientsAhead(const Traffic& traffic, const Outlook& outlook)
{
    // Like the display, it is finer near the train.
    constexpr std::array borders{0.0, 110.0, 250.0, 500.0, 800.0, 1300.0, 2000.0, 2900.0, displayRange};
    const auto height = [&](double gap) { return outlook.heightAt(gap, traffic.network); };
    QVariantList gradients;
    std::optional<double> last;
    for (std::size_t i = 1; i < borders.size(); ++i) {
        const double from = borders.at(i - 1);
        const double to = borders.at(i);
        if (const double gradient = std::round(1000.0 * (height(to) - height(from)) / (to - from));
            !last || std::abs(gradient - *last) > 2.0)
            gradients << QVariantMap{{"gap", from}, {"perMille", last.emplace(gradient)}};
    }
    return gradients;
}

bool isAtStuckSignal(const Traffic& traffic, const Outlook& outlook)
{
    const Outlook::Target* stop = outlook.stopSignal();
    return stop && stop->gap <= callingDistance && traffic.signalling[stop->index].fault == SignalFault::StuckAtStop;
}

} // namespace

std::function<void()> declareMotion(const Traffic& traffic, Blackboard& board)
{
    constexpr double pascalsPerBar = 1e5;
    Publisher publisher(board);
    const auto value = [&](const QString& name, const auto& read) { forTrains(publisher, traffic, name, read); };
    value("position",
          [&traffic](const Train& train) { return traffic.network.siteOf(train.footprint.head()).distance; });
    value("deceleration", [](const Train& train) { return train.deceleration; });
    value("distance", [](const Train& train) { return train.travelled; });
    value("speed", [](const Train& train) { return train.speed; });
    value(control::power, [](const Train& train) { return train.levers.power; });
    value(control::dynamic, [](const Train& train) { return train.levers.dynamic; });
    value(control::brake, [](const Train& train) { return train.levers.brake; });
    value(control::reverser, [](const Train& train) { return train.levers.reverser; });
    value(control::horn, [](const Train& train) { return train.levers.horn; });
    value(control::doors, [](const Train& train) { return train.levers.doorsOpen; });
    value(control::lights, [](const Train& train) { return train.levers.lightsOn; });
    value("cutout", [](const Train& train) { return static_cast<int>(train.cutout()); });
    value("slipping", [](const Train& train) { return train.isSlipping; });
    value("pipe_pressure", [](const Train& train) { return train.cars[train.cab].brake.pipe * pascalsPerBar; });
    value("cylinder_pressure", [](const Train& train) { return train.cars[train.cab].brake.cylinder * pascalsPerBar; });
    value("rear_pipe_pressure", [](const Train& train) { return train.cars.back().brake.pipe * pascalsPerBar; });
    value("mode", [](const Train& train) { return train.walker.isOut; });
    return publisher;
}

std::function<void()> declareSignalling(const Traffic& traffic, Blackboard& board)
{
    Publisher publisher(board);
    const auto value = [&](const QString& name, const auto& read) { forTrains(publisher, traffic, name, read); };
    const auto place = [&network = traffic.network](const Train& train) {
        const Site site =
            network.siteOf(train.footprint.at(train.duty.isBacking ? train.consist.length : 0.0, network));
        return network.tracks()[site.track]->path().curve().position(site.distance);
    };
    value("x", [place](const Train& train) { return place(train).x; });
    value("y", [place](const Train& train) { return place(train).y; });
    value("stop_error", [](const Train& train) { return train.duty.stopError; });
    value("lateness", [](const Train& train) { return train.duty.lateness; });
    value("speed_limit", [&traffic](const Train& train) { return train.speedLimit(traffic.network); });
    value("permitted_speed", [](const Train& train) { return train.protection.permitted; });
    value("target_speed", [](const Train& train) { return train.protection.targetSpeed; });
    value("to_target", [](const Train& train) { return train.protection.targetGap; });
    value("supervision", [](const Train& train) { return static_cast<int>(train.protection.state); });
    value("vigilance_alarm", [](const Train& train) { return train.protection.idleSeconds > vigilanceSeconds; });
    value("override", [&traffic](const Train& train) { return traffic.time < train.protection.overrideUntil; });
    value("permit", [](const Train& train) { return train.duty.permit != none; });
    value("vehicles", [](const Train& train) { return train.cars.size(); });
    value("stops", [](const Train& train) { return train.duty.call + (train.duty.arrivedAt >= 0.0 ? 1 : 0); });
    for (int i = 0; i < std::ssize(traffic.railway.signalList); ++i)
        publisher.add(traffic.railway.signalList[i].object.id(), "aspect", [&traffic, i] {
            return traffic.signalling[i].allows ? 2 - int(traffic.signalling[i].isReduced) : 0;
        });
    for (int i = 0; i < std::ssize(traffic.network.nodes()); ++i) {
        if (const Node& node = traffic.network.nodes()[i]; node.isSwitch)
            publisher.add(node.id, "diverging",
                          [&traffic, &node, i] { return node.passages[traffic.interlocking.states()[i]].diverges; });
    }
    return publisher;
}

QVariantMap readingsOf(const Traffic& traffic, int index)
{
    using Kind = Outlook::Kind;
    const Train& train = traffic.trains[index];
    if (!train.isDriven())
        return {};
    Outlook outlook(traffic, index, displayRange);
    std::ranges::stable_sort(outlook.targets, {}, &Outlook::Target::gap);
    QVariantMap readings{{"limits", limitsAhead(outlook, train, traffic.time)},
                         {"gradients", gradientsAhead(traffic, outlook)},
                         {"to_signal", outlook.toMain},
                         {"signal_shows", nextSignalInWords(traffic, outlook)},
                         {"held_back", whyHeldBack(train, traffic.network)},
                         {"top_speed", train.consist.topSpeed},
                         {"has_doors", train.consist.hasDoors},
                         {"is_backing", train.duty.isBacking},
                         {"next_stop", QString()},
                         {"to_stop", -1.0},
                         {"departure", -1.0},
                         {"arrival", -1.0},
                         {"is_signal_stuck", isAtStuckSignal(traffic, outlook)},
                         {"task", QString()},
                         {"chore", train.walker.isOut ? choreAt(traffic, index).text : QString()}};
    if (const Call* call = train.call()) {
        const bool isThere = train.duty.arrivedAt >= 0.0;
        const auto target = std::ranges::find(outlook.targets, call->station->wagons == none ? Kind::Call : Kind::Train,
                                              &Outlook::Target::kind);
        const double gap =
            target != outlook.targets.end()
                ? target->gap
                : call->station->destination.costFrom(train.leading(traffic.network).head(), traffic.network);
        readings["next_stop"] = call->station->title;
        readings["to_stop"] = isThere || gap == infinity ? -1.0 : std::max(gap, 0.0);
        const double due = call->arrival > 0.0 ? call->arrival : call->departure;
        readings[isThere ? "departure" : "arrival"] = isThere ? departureTime(train) : (due > 0.0 ? due : -1.0);
        if (isThere && std::ssize(train.cars) > train.duty.carsToKeep)
            readings["task"] = Tr::tr("Get out, and uncouple %n vehicle(s).", nullptr,
                                      static_cast<int>(train.cars.size()) - train.duty.carsToKeep);
        else if (const auto wrong = isThere ? std::nullopt : wrongHandSwitch(traffic, index))
            readings["task"] = Tr::tr("%1 lies wrong. Stop before it, get out and throw it.")
                                   .arg(traffic.network.nodes()[wrong->first].title);
        else if (call->station->wagons != none && gap < 60.0)
            readings["task"] = gap < 0.5 ? Tr::tr("Get out, and couple.") : Tr::tr("Touch the wagons at under 5 km/h.");
    }
    return readings;
}

} // namespace ww::rail
