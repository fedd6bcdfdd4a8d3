#include "systems/running/Acts.h"

#include "systems/running/Answers.h"
#include "systems/running/Life.h"

#include <numeric>

namespace ww::systems {
namespace {

using Amounts = std::vector<double>;

/// From a table, because a sine for each birth would be a good part of a step.
Vec2 anyHeading(double share)
{
    static const auto headings = [] {
        std::array<Vec2, 360> all{};
        for (std::size_t degree = 0; degree < all.size(); ++degree)
            all[degree] = turnedClockwise({0.0, 1.0}, glm::radians(double(degree)));
        return all;
    }();
    return headings[std::size_t(share * headings.size())];
}

void breed(Troop& troop, const Row& row, const Amounts& amounts)
{
    Herd& young = troop.world.herds[row.target];
    const bool inherits = &young == &troop.herd;
    const std::uint32_t first = young.size();
    const std::uint64_t stream = troop.stream(row.salt);
    troop.keepIf([&](std::size_t member) {
        for (int made = 0; made < std::round(amounts[member]) && !troop.world.halt; ++made) {
            if (const std::optional<std::uint32_t> born =
                    spawn(troop.world, young, troop.place(member), row.site,
                          inherits ? std::optional(troop.rows[member]) : std::nullopt))
                young.setHeading(*born, anyHeading(drawn(stream, troop.world.lastSerial)));
        }
        return amounts[member] >= 0.5;
    });
    if (!inherits)
        giveAttributes(troop.world, young, first);
}

/// What each member can take or give, by its own means and from where it is.
Amounts offersOf(const Troop& troop, const Row& row, Amounts amounts)
{
    for (std::size_t member = 0; member < troop.size(); ++member) {
        const bool isThere = row.goal.spots.empty() || troop.herd.gait(troop.rows[member]) == Gait::Bodiless
                             || bearingTo(troop.world, row.goal, troop.place(member), 0.0, {}).distance <= 0.0;
        const double means = row.purse && row.act == Act::Give ? troop.number(member, *row.purse) : 1e300;
        amounts[member] = isThere ? std::max(std::min(amounts[member], means), 0.0) : 0.0;
    }
    return amounts;
}

/// A stock that is short, or nearly full, is shared fairly. A cell of a field goes to whoever comes first.
void exchange(Troop& troop, const Row& row, const Amounts& wanted)
{
    Ecosystem& world = troop.world;
    const double sign = row.act == Act::Take ? -1.0 : 1.0;
    Amounts amounts = offersOf(troop, row, wanted);
    if (row.isOnField) {
        const double most = world.program.fields[row.target].object.get(types().field.most);
        for (std::size_t member = 0; member < troop.size(); ++member) {
            double& cell = world.fields[row.target][world.arena.cellAt(troop.place(member))];
            amounts[member] = std::min(amounts[member], sign < 0.0 ? cell : most - cell);
            cell += sign * amounts[member];
        }
    } else {
        const Range& bounds = world.program.cells[row.target].bounds;
        const double level = world.values[row.target];
        const double room = sign < 0.0 ? level - bounds.low : bounds.high - level;
        const double total = std::accumulate(amounts.begin(), amounts.end(), 0.0);
        for (double& amount : amounts)
            amount *= total > room ? room / total : 1.0;
        world.set(row.target, level + sign * std::min(total, room));
    }
    troop.keepIf([&](std::size_t member) {
        if (row.purse)
            troop.number(member, *row.purse) -= sign * amounts[member];
        return amounts[member] > 0.0;
    });
}

void assign(const Troop& troop, const Row& row, const Amounts& amounts)
{
    Ecosystem& world = troop.world;
    if (!row.isOnField)
        return world.set(row.target, amounts.back());
    const double most = world.program.fields[row.target].object.get(types().field.most);
    for (std::size_t member = 0; member < troop.size(); ++member)
        world.fields[row.target][world.arena.cellAt(troop.place(member))] = std::clamp(amounts[member], 0.0, most);
}

/// It is heard in the next step. The numbers of all who send the same words add up.
void send(const Troop& troop, const Row& row, const Amounts& amounts)
{
    Herd& hearers = troop.world.herds[row.target];
    std::vector<double>& inbox = hearers[row.variant + 1];
    const auto deliver = [](double& heard, double amount) { heard = (heard == silence ? 0.0 : heard) + amount; };
    if (row.range.isEmpty()) {
        const double total = std::accumulate(amounts.begin(), amounts.end(), 0.0);
        for (double& heard : inbox)
            deliver(heard, total);
        return;
    }
    const Amounts ranges = rangesOf(troop, row);
    const Neighbours& neighbours = hearers.neighbours(ranges.front());
    for (std::size_t member = 0; member < troop.size(); ++member) {
        neighbours.forRuns(
            troop.place(member), ranges[member], [&](std::uint32_t begin, std::uint32_t end, const Vec2& from) {
                for (std::uint32_t slot = begin; slot < end; ++slot) {
                    const bool isSelf = &hearers == &troop.herd && neighbours.rows[slot] == troop.rows[member];
                    if (!isSelf && glm::distance(neighbours.places[slot], from) <= ranges[member])
                        deliver(inbox[neighbours.rows[slot]], amounts[member]);
                }
            });
    }
}

void choose(const Troop& troop, const Row& row)
{
    const std::vector<Species::Attribute>& options = troop.herd.species.options;
    std::vector<Amounts> scores(options.size());
    std::ranges::transform(options, scores.begin(),
                           [&](const auto& option) { return troop.evaluate(option.formula, option.site); });
    const std::uint64_t stream = troop.stream(row.salt);
    Amounts weights(options.size());
    for (std::size_t member = 0; member < troop.size(); ++member) {
        for (std::size_t option = 0; option < options.size(); ++option)
            weights[option] = scores[option][member] + troop.number(member, options[option].column);
        // Among equally good ones, and if none has a score above 0, it is chance that decides.
        const double best = std::ranges::max(weights);
        for (double& weight : weights)
            weight = row.act == Act::Best || best <= 0.0 || best == infinity ? double(weight == best)
                                                                             : std::max(weight, 0.0);
        std::partial_sum(weights.begin(), weights.end(), weights.begin());
        const double mark = weights.back() * drawn(stream, troop.number(member, column::Serial));
        troop.number(member, column::Choice) =
            double(std::lower_bound(weights.begin(), weights.end() - 1, mark) - weights.begin() + 1);
    }
}

bool reward(const Troop& troop, std::size_t member, double amount)
{
    const auto choice = std::size_t(troop.number(member, column::Choice));
    if (choice > 0)
        troop.number(member, troop.herd.species.options[choice - 1].column) += amount;
    return choice > 0;
}

bool bring(const Troop& troop, std::size_t member)
{
    Herd& herd = *troop.otherHerd;
    const std::uint32_t other = troop.others[member];
    if (!troop.world.allows(herd.gait(other), troop.place(member)))
        return false;
    herd.setPlace(other, troop.place(member));
    herd[column::LastX][other] = troop.place(member).x;
    herd[column::LastY][other] = troop.place(member).y;
    return true;
}

void say(const Troop& troop, const Row& row)
{
    troop.world.said.emplace_back(row.site.object.id(), row.record.get(row.record.typeAs<AgentRuleType>()->words));
}

} // namespace

std::vector<double> rangesOf(const Troop& troop, const Row& row)
{
    std::vector<double> ranges = troop.evaluate(row.range, row.site);
    for (double& range : ranges)
        range = row.range.isEmpty() ? infinity : std::max(range, 0.0);
    return ranges;
}

void act(Troop& troop, const Row& row)
{
    Amounts amounts = row.amount.isEmpty() ? Amounts() : troop.evaluate(row.amount, row.site);
    for (double& amount : row.isRate ? std::span(amounts) : std::span<double>())
        amount *= troop.world.program.clock.dt;
    const auto setAll = [&](std::size_t column, auto valueOf) {
        for (std::size_t member = 0; member < troop.size(); ++member)
            troop.number(member, column) = valueOf(member);
    };
    using enum Act;
    switch (troop.world.halt ? Nothing : row.act) {
    case Nothing:
        return;
    case Add:
        return setAll(row.target,
                      [&](std::size_t member) { return troop.number(member, row.target) + amounts[member]; });
    case Set:
        return setAll(row.target, [&](std::size_t member) { return amounts[member]; });
    case Look:
        return setAll(column::Look, [&](std::size_t /*member*/) { return double(row.target); });
    case Spawn:
        return breed(troop, row, amounts);
    case Remove:
        return troop.keepIf([&](std::size_t member) { return troop.herd.remove(troop.rows[member]); });
    case RemoveOther:
        return troop.keepIf([&](std::size_t member) {
            return troop.number(member, column::Fate) != fate::removed && troop.otherHerd->remove(troop.others[member]);
        });
    case Bring:
        return troop.keepIf([&](std::size_t member) { return bring(troop, member); });
    case Take:
    case Give:
        return exchange(troop, row, amounts);
    case Assign:
        return assign(troop, row, amounts);
    case Replace:
        for (const std::size_t cell : row.cells)
            troop.world.variants[cell] = double(row.variant);
        return;
    case Send:
        return send(troop, row, amounts);
    case Say:
        return say(troop, row);
    case Draw:
    case Best:
        return choose(troop, row);
    case Reward:
        return troop.keepIf([&](std::size_t member) { return reward(troop, member, amounts[member]); });
    case Behave:
        return row.behaviour.typeAs<BehaviourType>()->act(row.behaviour, troop);
    default:
        return steer(troop, row, amounts);
    }
}

} // namespace ww::systems
