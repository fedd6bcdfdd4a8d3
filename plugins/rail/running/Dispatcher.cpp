#include "rail/running/Dispatcher.h"

#include "rail/running/Outlook.h"

namespace ww::rail {
namespace {

/// Whether a route ends on the track where another train is to stop next.
bool takesAnothersStop(const Traffic& traffic, int index, const Route& route)
{
    return std::ranges::any_of(traffic.trains, [&](const Train& other) {
        return &other != &traffic.trains[index] && other.call()
               && other.call()->station->destination.offsetOn(route.last());
    });
}

/// Sets the best route from the end of a way that can be set, if any can.
void request(Traffic& traffic, int index, Way way)
{
    constexpr double longestDetour = 400.0;
    const Train& train = traffic.trains[index];
    const Mast& mast = traffic.railway.masts[way];
    const int signal = mast.shunting != none && (train.isShunting() || mast.main == none) ? mast.shunting : mast.main;
    if (signal != none && !traffic.signalling.isAutomatic(signal))
        return;
    const std::vector<Route> open = signal == none
                                        ? findRoutes(traffic.network, traffic.railway.masts, way, RouteKind::Open)
                                        : std::vector<Route>();

    std::vector<std::pair<double, const Route*>> ranked;
    for (const Route& route : signal == none ? open : traffic.railway.signalList[signal].routes) {
        const bool isSiding = !ranked.empty() && traffic.network.nodeAfter(route.last()).passages.empty();
        if (const double cost = train.call() ? train.call()->station->destination.costVia(route, traffic.network)
                                             : (isSiding ? infinity : route.divergences);
            cost < infinity)
            ranked.emplace_back(cost, &route);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& each) { return each.first; });
    if (ranked.empty())
        return;
    std::erase_if(ranked,
                  [most = ranked.front().first + longestDetour](const auto& each) { return each.first > most; });
    std::ranges::stable_partition(ranked,
                                  [&](const auto& each) { return !takesAnothersStop(traffic, index, *each.second); });
    for (const auto& [cost, route] : ranked) {
        if (traffic.interlocking.check(*route, index) == Refusal::None) {
            traffic.interlocking.set(*route, index);
            return;
        }
    }
}

void obeyAtSignal(Traffic& traffic, int index, const Command& command, Blackboard& board)
{
    const Signal& signal = traffic.railway.signalList[index];
    Signalling::State& state = traffic.signalling[index];
    const auto value = static_cast<int>(std::clamp(command.value, -1.0, 1e6));
    if (command.control == control::fault)
        state.fault = static_cast<SignalFault>(std::clamp(value, 0, static_cast<int>(SignalFault::LampOut)));
    if (command.control == control::aspect) {
        state.ordered = std::clamp(value, 0, static_cast<int>(Clearance::Proceed));
        state.isOverruled = state.isTakenBack = false;
    }
    if (command.control != control::route || value >= std::ssize(signal.routes))
        return;
    if (value < 0) {
        traffic.interlocking.cancel(signal.way);
        state.isTakenBack = true;
    } else if (const Refusal refusal = traffic.interlocking.check(signal.routes[value], none);
               refusal != Refusal::None) {
        board.announce(command.target,
                       Tr::tr("The route from %1 is refused. %2").arg(signal.object.title(), refusalText(refusal)));
    } else {
        traffic.interlocking.set(signal.routes[value], none);
        state.isTakenBack = false;
        state.isOverruled = true;
    }
}

} // namespace

void setRoutesFor(Traffic& traffic, int index)
{
    const Train& train = traffic.trains[index];
    const Network& network = traffic.network;
    if (!train.isDriven() || train.isHeld(traffic.time) || train.duty.arrivedAt >= 0.0
        || (!train.call() && !train.spec->calls.empty()))
        return;
    const double range = train.isShunting() ? 600.0 : 3000.0 + 20.0 * std::abs(train.speed);
    const Position head = train.leading(network).head();
    double gap = -head.offset;
    for (Way way = head.way; way != none; way = network.next(way, traffic.interlocking.states())) {
        if (const std::optional<double> offset =
                train.call() ? train.call()->station->destination.offsetOn(way) : std::nullopt;
            offset && gap + *offset > -20.0)
            return;
        if (gap += network.length(way); gap > range)
            return;
        const Way next = network.next(way, traffic.interlocking.states());
        const Lock* through = next == none ? nullptr : traffic.interlocking.lockOn(next);
        if (through && through->train == index && std::ranges::count(through->ways, next) > 0)
            continue;
        // A train that is ahead on the same edge has first claim to what follows.
        if (way == head.way
            && std::ranges::any_of(Outlook(traffic, index, 1e-9).targets,
                                   [](const Outlook::Target& target) { return target.kind == Outlook::Kind::Train; }))
            return;
        if (!traffic.interlocking.lockFrom(way))
            request(traffic, index, way);
        const Lock* lock = traffic.interlocking.lockFrom(way);
        if (!lock || (lock->train != none && lock->train != index))
            return;
        traffic.interlocking.assign(*lock, index);
    }
}

void callDispatcher(Traffic& traffic, int train, Blackboard& board)
{
    constexpr double secondsToAnswer = 6.0;
    if (Duty& duty = traffic.trains[train].duty; duty.answerAt < 0.0) {
        duty.answerAt = traffic.time + secondsToAnswer;
        board.announce(traffic.objectOf(traffic.trains[train]).id(), Tr::tr("Calling the dispatcher…"));
    }
}

void answerCall(Traffic& traffic, int index, Blackboard& board)
{
    Train& train = traffic.trains[index];
    if (train.duty.answerAt < 0.0 || traffic.time < train.duty.answerAt)
        return;
    train.duty.answerAt = -1.0;
    const Outlook outlook(traffic, index, callingDistance);
    const Outlook::Target* stop = outlook.stopSignal();
    const Signal* signal = stop && stop->gap <= callingDistance ? &traffic.railway.signalList[stop->index] : nullptr;
    const Lock* lock = signal ? traffic.interlocking.lockFrom(signal->way) : nullptr;
    QString order = Tr::tr("Go on by the signals.");
    if (signal && !train.isStanding()) {
        order = Tr::tr("Stop before %1, and call again.").arg(signal->object.title());
    } else if (lock && std::ranges::all_of(lock->ways, [&](Way way) {
                   return traffic.interlocking.trainsOn(way).empty();
               })) {
        order =
            Tr::tr(
                "The route is locked for you. You may pass %1 at stop. Use the override, and keep to 40 km/h until the next main signal.")
                .arg(signal->object.title());
        train.duty.permit = stop->index;
    } else if (signal) {
        order = Tr::tr("Wait at %1. The line is not free for you.").arg(signal->object.title());
    }
    board.announce(traffic.objectOf(train).id(), Tr::tr("Dispatcher: %1").arg(order));
}

void obeyInstructor(Traffic& traffic, const Command& command, Blackboard& board)
{
    traffic.interlocking.detect();
    const std::vector<Signal>& signalList = traffic.railway.signalList;
    if (const auto signal =
            std::ranges::find(signalList, command.target, [](const Signal& each) { return each.object.id(); });
        signal != signalList.end())
        obeyAtSignal(traffic, static_cast<int>(signal - signalList.begin()), command, board);
    const std::vector<Node>& nodes = traffic.network.nodes();
    const auto node = std::ranges::find(nodes, command.target, &Node::id);
    if (node == nodes.end() || !node->isSwitch)
        return;
    const auto index = static_cast<int>(node - nodes.begin());
    if (command.control == control::fault)
        traffic.interlocking.jam(index, command.value > 0.0);
    const bool liesWrong = command.control == control::diverging
                           && node->passages[traffic.interlocking.states()[index]].diverges != (command.value > 0.0);
    if (const Refusal refusal = liesWrong || command.control == control::throwSwitch
                                    ? traffic.interlocking.throwSwitch(index, node->isByHand)
                                    : Refusal::None;
        refusal != Refusal::None)
        board.announce(command.target, Tr::tr("%1 does not move. %2").arg(node->title, refusalText(refusal)));
}

QString routeTitle(const Railway& railway, const Route& route)
{
    const Mast& mast = railway.masts[route.last()];
    const int signal = mast.main != none ? mast.main : mast.shunting;
    const QString end = signal != none ? railway.signalList[signal].object.title()
                                       : railway.network.track(route.last()).object().title();
    const auto turn = std::ranges::find_if(route.steps, [&](const Route::Step& step) {
        return railway.network.nodeAfter(reversed(step.way)).passages[step.passage].diverges;
    });
    return turn == route.steps.end() || railway.network.track(turn->way).object().title() == end
               ? Tr::tr("To %1").arg(end)
               : Tr::tr("To %1, by %2").arg(end, railway.network.track(turn->way).object().title());
}

} // namespace ww::rail
