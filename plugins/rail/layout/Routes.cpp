#include "rail/layout/Routes.h"

#include <map>
#include <queue>

namespace ww::rail {
namespace {

constexpr double divergenceCost = 30.0;

template <typename Entry>
using LeastFirst = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

bool endsRoute(const Network& network, const Mast& mast, Way way, RouteKind kind)
{
    const Node& node = network.nodeAfter(way);
    if (mast.main != none
        || std::ranges::all_of(node.passages, [way](const Passage& passage) { return passage.after(way) == none; }))
        return true;
    return kind != RouteKind::Train
           && (mast.shunting != none || node.isByHand || (kind == RouteKind::Open && node.isJunction()));
}

} // namespace

std::vector<Route> findRoutes(const Network& network, std::span<const Mast> masts, Way from, RouteKind kind)
{
    constexpr int mostAlternatives = 4;
    std::map<Way, int> arrivals;
    std::vector<Route> begun;
    LeastFirst<std::pair<double, std::size_t>> waiting;
    const auto goOn = [&](const Route& route, Way way) {
        // One that comes back over its own switch, as round a turning loop, cannot be set.
        if (std::ranges::count(route.steps, network.endOf(way),
                               [&](const Route::Step& step) { return network.endOf(reversed(step.way)); })
            > 0)
            return;
        const std::vector<Passage>& passages = network.nodeAfter(way).passages;
        for (int i = 0; i < std::ssize(passages); ++i) {
            const Way next = passages[i].after(way);
            if (next == none || edgeOf(next) == edgeOf(from))
                continue;
            Route& longer = begun.emplace_back(route);
            longer.steps.push_back({next, i});
            longer.length += network.length(next);
            longer.divergences += passages[i].diverges ? 1 : 0;
            waiting.emplace(longer.length + divergenceCost * longer.divergences, begun.size() - 1);
        }
    };
    std::vector<Route> routes;
    for (goOn({kind, from}, from); !waiting.empty();) {
        Route route = std::move(begun[waiting.top().second]);
        waiting.pop();
        if (++arrivals[route.last()] > mostAlternatives)
            continue;
        if (endsRoute(network, masts[route.last()], route.last(), kind))
            routes.push_back(std::move(route));
        else
            goOn(route, route.last());
    }
    std::ranges::stable_sort(routes, {}, &Route::divergences);
    return routes;
}

Destination::Destination(const Network& network, std::vector<Position> positions)
    : m_positions(std::move(positions))
    , m_costs(network.wayCount(), infinity)
    , m_passages(network.wayCount(), none)
{
    // Each entry is the cost from the start of its way.
    LeastFirst<std::pair<double, Way>> waiting;
    for (const Position& position : m_positions)
        waiting.emplace(position.offset, position.way);
    while (!waiting.empty()) {
        const auto [cost, way] = waiting.top();
        waiting.pop();
        const std::vector<Passage>& passages = network.nodeAfter(reversed(way)).passages;
        for (int i = 0; i < std::ssize(passages); ++i) {
            const Way back = passages[i].after(reversed(way));
            const double total = cost + (passages[i].diverges ? divergenceCost : 0.0);
            if (back == none || total >= m_costs[reversed(back)])
                continue;
            m_costs[reversed(back)] = total;
            m_passages[reversed(back)] = i;
            waiting.emplace(total + network.length(back), reversed(back));
        }
    }
}

std::optional<double> Destination::offsetOn(Way way) const
{
    const auto found = std::ranges::find(m_positions, way, &Position::way);
    return found == m_positions.end() ? std::nullopt : std::optional(found->offset);
}

double Destination::costFrom(const Position& position, const Network& network) const
{
    if (const std::optional<double> offset = offsetOn(position.way); offset && *offset >= position.offset)
        return *offset - position.offset;
    return network.length(position.way) - position.offset + m_costs[position.way];
}

double Destination::costVia(const Route& route, const Network& network) const
{
    double cost = divergenceCost * route.divergences;
    for (const Route::Step& step : route.steps) {
        if (const std::optional<double> offset = offsetOn(step.way))
            return cost + *offset;
        cost += network.length(step.way);
    }
    return cost + m_costs[route.last()];
}

} // namespace ww::rail
