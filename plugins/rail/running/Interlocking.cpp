#include "rail/running/Interlocking.h"

namespace ww::rail {

QString refusalText(Refusal refusal)
{
    return QStringList{{},
                       Tr::tr("Another route holds it."),
                       Tr::tr("A train is in the way."),
                       Tr::tr("A switch has failed."),
                       Tr::tr("A switch is worked by hand."),
                       Tr::tr("A train is coming the other way.")}
        .at(static_cast<int>(refusal));
}

Interlocking::Interlocking(const Railway& railway, const Trains& trains)
    : m_network(railway.network)
    , m_trains(trains)
    , m_states(railway.startingStates)
    , m_jammed(m_states.size())
    , m_edgeTrains(m_network.edges().size())
    , m_nodeTrains(m_states.size())
{}

void Interlocking::detect()
{
    findTrains();
    for (auto lock = m_locks.begin(); lock != m_locks.end();)
        lock = release(*lock) ? m_locks.erase(lock) : lock + 1;
    indexLocks();
}

void Interlocking::reindex()
{
    findTrains();
    indexLocks();
}

void Interlocking::findTrains()
{
    for (std::vector<std::vector<int>>* lists : {&m_edgeTrains, &m_nodeTrains})
        std::ranges::for_each(*lists, &std::vector<int>::clear);
    for (int train = 0; train < std::ssize(m_trains); ++train) {
        const Footprint& footprint = m_trains[train].footprint;
        for (std::size_t i = 0; i < footprint.ways.size(); ++i) {
            m_edgeTrains[edgeOf(footprint.ways[i])].push_back(train);
            const Range span = footprint.spanOn(i, m_network);
            for (const Edge::Foul& foul : m_network.edge(footprint.ways[i]).fouls) {
                if (span.low < foul.distances.high && foul.distances.low < span.high)
                    m_nodeTrains[foul.node].push_back(train);
            }
        }
    }
}

bool Interlocking::release(Lock& lock) const
{
    const auto isCovered = [&](Way way) { return std::ranges::count(trainsOn(way), lock.train) > 0; };
    // A hand switch that is not locked may have been thrown.
    for (Way way = lock.from; !lock.isEntered && way != lock.ways.back();) {
        const Way next = m_network.next(way, m_states);
        if (std::ranges::count(lock.ways, next) == 0)
            return true;
        way = next;
    }
    // A short edge may be passed altogether between two looks.
    const auto reached = std::ranges::find_if(lock.ways, isCovered);
    if (reached == lock.ways.end())
        return lock.isEntered;
    lock.isEntered = true;
    lock.ways.erase(lock.ways.begin(), reached);
    return false;
}

void Interlocking::indexLocks()
{
    m_edgeLocks.assign(m_network.edges().size(), none);
    m_nodeLocks.assign(m_network.nodes().size(), none);
    m_starts.assign(m_network.wayCount(), none);
    for (int i = 0; i < std::ssize(m_locks); ++i) {
        const Lock& lock = m_locks[i];
        if (!lock.isEntered)
            m_starts[lock.from] = i;
        for (const Way way : lock.ways) {
            m_edgeLocks[edgeOf(way)] = i;
            // Once the train is on a way, it is its presence that holds the junction before that.
            const int node = m_network.endOf(reversed(way));
            if (!(lock.isEntered && way == lock.ways.front())
                && (lock.kind == RouteKind::Train || !m_network.nodes()[node].isByHand))
                m_nodeLocks[node] = i;
        }
    }
}

Refusal Interlocking::check(const Route& route, int train) const
{
    const bool mayJoin = route.kind != RouteKind::Train && (train == none || m_trains[train].isShunting());
    const auto isOther = [train](int other) { return other != train; };
    for (const Route::Step& step : route.steps) {
        const int index = m_network.endOf(reversed(step.way));
        const Node& node = m_network.nodes()[index];
        if (lockOn(step.way) || (node.isJunction() && m_nodeLocks[index] != none))
            return Refusal::Locked;
        if (std::ranges::any_of(trainsOn(step.way),
                                [&](int other) { return !mayJoin || other == train || !m_trains[other].isStanding(); })
            || std::ranges::any_of(m_nodeTrains[index], isOther))
            return Refusal::Occupied;
        if (node.isSwitch && m_states[index] != step.passage && (node.isByHand || isJammed(index)))
            return node.isByHand ? Refusal::ByHand : Refusal::Jammed;
    }
    return !mayJoin && isOpposed(route, train) ? Refusal::Opposed : Refusal::None;
}

/// Two trains that meet on a single line would wait for each other for ever.
bool Interlocking::isOpposed(const Route& route, int train) const
{
    Way way = route.last();
    for (int steps = 0; steps < m_network.wayCount() && !m_network.nodeAfter(way).isJunction(); ++steps) {
        if (way = m_network.next(way, m_states); way == none)
            return false;
        if (const Lock* lock = lockOn(way); lock && std::ranges::count(lock->ways, reversed(way)) > 0)
            return true;
        if (std::ranges::any_of(trainsOn(way), [&](int other) {
                return other != train && m_trains[other].isDriven()
                       && m_trains[other].footprint.covers(m_trains[other].duty.isBacking ? way : reversed(way));
            }))
            return true;
    }
    return false;
}

void Interlocking::set(const Route& route, int train)
{
    Lock& lock = m_locks.emplace_back(
        Lock{.kind = route.kind, .from = route.from, .train = train, .diverges = route.divergences > 0});
    double distance = 0.0;
    for (const Route::Step& step : route.steps) {
        const int node = m_network.endOf(reversed(step.way));
        if (m_network.nodes()[node].isSwitch)
            m_states[node] = step.passage;
        if (m_network.nodes()[node].isJunction())
            lock.lastSwitchAt = distance + 1.0;
        lock.ways.push_back(step.way);
        distance += m_network.length(step.way);
    }
    indexLocks();
}

void Interlocking::assign(const Lock& lock, int train)
{
    m_locks[&lock - m_locks.data()].train = train;
}

void Interlocking::cancel(Way from)
{
    std::erase_if(m_locks, [from](const Lock& lock) { return lock.from == from && !lock.isEntered; });
    indexLocks();
}

void Interlocking::releaseAll(int train)
{
    if (std::erase_if(m_locks, [train](const Lock& lock) { return lock.train == train; }) > 0)
        indexLocks();
}

Refusal Interlocking::throwSwitch(int node, bool isByHand, int passage)
{
    const Node& junction = m_network.nodes()[node];
    const auto standsOnIt = [&](int train) {
        const std::vector<Way>& ways = m_trains[train].footprint.ways;
        return std::any_of(ways.begin(), ways.end() - 1, [&](Way way) { return m_network.endOf(way) == node; });
    };
    if (isJammed(node) || !junction.isSwitch)
        return Refusal::Jammed;
    if (m_nodeLocks[node] != none)
        return Refusal::Locked;
    // Whoever stands at a switch can see that a vehicle near it is clear of the blades.
    if (isByHand ? std::ranges::any_of(m_nodeTrains[node], standsOnIt) : !m_nodeTrains[node].empty())
        return Refusal::Occupied;
    m_states[node] = passage != none ? passage : (m_states[node] + 1) % static_cast<int>(junction.passages.size());
    detect();
    return Refusal::None;
}

} // namespace ww::rail
