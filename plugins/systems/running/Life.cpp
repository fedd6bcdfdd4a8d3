#include "systems/running/Life.h"

#include "core/Hash.h"
#include "systems/running/Acts.h"
#include "systems/running/Answers.h"

#include <QLocale>

#include <numeric>

namespace ww::systems {
namespace {

using Rows = std::vector<std::uint32_t>;

Rows rowsFrom(const Herd& herd, std::uint32_t first)
{
    Rows rows(herd.size() - first);
    std::iota(rows.begin(), rows.end(), first);
    return rows;
}

Rows rowsWith(const Herd& herd, double wanted)
{
    Rows rows(herd.size());
    std::size_t count = 0;
    std::uint32_t row = 0;
    for (const double own : herd[column::Fate]) {
        rows[count] = row++;
        count += std::size_t(own == wanted);
    }
    rows.resize(count);
    return rows;
}

/// Keeps those who are near what a row names, or touch it, each with its other.
void meet(Troop& troop, const Row& row, double chosen)
{
    const bool touches = row.when == When::Collision;
    std::vector<double> reaches = troop.evaluate(row.within, row.site);
    for (std::size_t member = 0; touches && member < troop.size(); ++member)
        reaches[member] = troop.number(member, column::Size) / 2.0;
    if (row.with.kind == Goal::Kind::Spots) {
        troop.keepIf([&](std::size_t member) {
            return bearingTo(troop.world, row.with, troop.place(member), reaches[member], {}).distance < infinity;
        });
        return;
    }
    Herd& others = troop.world.herds[row.with.index];
    const std::vector<double>& sizes = others[column::Size];
    const double widest = touches && others.size() > 0 ? std::ranges::max(sizes) / 2.0 : 0.0;
    const Neighbours& neighbours = others.neighbours(reaches.front() + widest);
    const std::uint32_t none = others.size();
    troop.otherHerd = &others;
    troop.others.resize(troop.size());
    inBatches(troop.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t member = begin; member < end; ++member) {
            const auto counts = [&](std::uint32_t other, double square) {
                return (&others != &troop.herd || other != troop.rows[member])
                       && (!touches || std::sqrt(square) <= reaches[member] + sizes[other] / 2.0);
            };
            troop.others[member] =
                neighbours.nearest(troop.place(member), reaches[member] + widest, counts).value_or(none);
        }
    });
    if (const std::optional<std::uint32_t> followed = chosen > 0.0 ? others.rowOf(chosen) : std::nullopt)
        troop.others.front() = *followed;
    troop.keepIf([&](std::size_t member) { return troop.others[member] != none; });
}

void narrow(Troop& troop, const Row& row, double chosen)
{
    if (row.when == When::Near || row.when == When::Collision) {
        meet(troop, row, chosen);
    } else if (row.when == When::Message) {
        troop.keepIf([&](std::size_t member) {
            const double heard = troop.number(member, row.inbox);
            if (heard != silence)
                troop.number(member, column::Message) = heard;
            return heard != silence;
        });
    }
    if (!row.test.isEmpty())
        troop.keepIf(
            [truths = troop.evaluate(row.test, row.site)](std::size_t member) { return truths[member] != 0.0; });
}

/// A rule and those that go on from it. Returns the index of the row after them.
std::size_t runChain(Ecosystem& world, Herd& herd, std::size_t head, Rows waiting, double chosen)
{
    const std::vector<Row>& rows = herd.species.rows;
    const auto goesOn = [](const Row& row) { return row.when == When::And || row.when == When::Otherwise; };
    const std::size_t end = std::find_if_not(rows.begin() + qsizetype(head) + 1, rows.end(), goesOn) - rows.begin();
    Troop troop{world, herd};
    for (std::size_t index = head; index < end; ++index) {
        const Row& row = rows[index];
        const bool sharesOut =
            row.when != When::And
            && std::ranges::count(std::span(rows).first(end).subspan(index + 1), When::Otherwise, &Row::when) > 0;
        if (row.when != When::And) {
            troop.rows = sharesOut ? waiting : std::exchange(waiting, {});
            troop.otherHerd = nullptr;
        }
        if (troop.size() > 0 && !world.halt)
            narrow(troop, row, chosen);
        if (troop.size() > 0 && !world.halt)
            act(troop, row);
        std::vector<double>& fired = herd[column::Fired];
        for (const std::uint32_t each : troop.rows)
            fired[each] = double(qint64(fired[each]) | qint64(1) << index);
        if (sharesOut) {
            Rows rest;
            std::ranges::set_difference(waiting, troop.rows, std::back_inserter(rest));
            waiting = std::move(rest);
        }
    }
    return end;
}

void runOn(Ecosystem& world, Herd& herd, When occasion, const Rows& rows)
{
    for (std::size_t index = 0; index < herd.species.rows.size();)
        index = herd.species.rows[index].when == occasion ? runChain(world, herd, index, rows, 0.0) : index + 1;
}

/// Runs the rules of the newborn and the removed, who may bring forth more of either, and takes the removed out.
void settle(Ecosystem& world, const Site& by)
{
    constexpr int mostRounds = 1000;
    const auto hasNews = [](const Herd& herd) { return !herd.species.isHand && (herd.hasNewborn || herd.hasRemoved); };
    for (int round = 0; !world.halt; ++round) {
        const auto herd = std::ranges::find_if(world.herds, hasNews);
        if (herd == world.herds.end())
            return;
        if (round == mostRounds)
            world.fail(by, Tr::tr("%1 sets off spawning and removing that never ends. Give one of those rules an “if”.")
                               .arg(by.title));
        const bool isBirth = std::exchange(herd->hasNewborn, false);
        herd->hasRemoved = herd->hasRemoved && isBirth;
        const Rows rows = rowsWith(*herd, isBirth ? fate::newborn : fate::removed);
        for (const std::uint32_t row : isBirth ? rows : Rows())
            (*herd)[column::Fate][row] = fate::alive;
        runOn(world, *herd, isBirth ? When::Spawn : When::Removal, rows);
        if (!isBirth)
            herd->bury(rows);
    }
}

/// `isDue` says which rules are tried.
void runRules(Ecosystem& world, Herd& herd, const std::function<bool(When)>& isDue, double chosen = 0.0)
{
    const std::vector<Row>& rows = herd.species.rows;
    for (std::size_t index = 0; index < rows.size();) {
        const Row& head = rows[index];
        index = isDue(head.when) ? runChain(world, herd, index, rowsFrom(herd, 0), chosen) : index + 1;
        settle(world, head.site);
    }
}

bool isOfEveryStep(When when)
{
    return when == When::Step || when == When::Near || when == When::Collision || when == When::Message;
}

/// Somewhere that suits its gait, if that can be found.
Vec2 strewnPlace(const Ecosystem& world, const Species& species, Gait gait, Random& random)
{
    constexpr int mostTries = 200;
    const Arena& arena = world.arena;
    const std::optional<Area>& zone = species.zone;
    const Vec2 low = zone ? glm::min(zone->from, zone->to) - zone->radius : arena.low;
    const Vec2 high = zone ? glm::max(zone->from, zone->to) + zone->radius : arena.low + arena.size;
    Vec2 place = arena.centre();
    for (int tries = 0; tries < mostTries && gait != Gait::Bodiless; ++tries) {
        const Vec2 xy{random.between(low.x, high.x), random.between(low.y, high.y)};
        place = !zone || zone->isTouched(xy, xy) ? arena.inside(xy) : place;
        if (place == xy && world.allows(gait, xy))
            break;
    }
    return place;
}

void placeKind(Ecosystem& world, Herd& herd)
{
    const Species& species = herd.species;
    const Site site{.object = species.object, .title = Tr::tr("The start of “%1”").arg(species.object.title())};
    const AgentType& type = types().agent;
    for (qsizetype index = 0; index < species.placed.size(); ++index) {
        const Object& agent = species.placed[index];
        if (const std::optional<std::uint32_t> row =
                spawn(world, herd, world.arena.inside(type.position(agent)), site)) {
            herd.setHeading(*row, turnedClockwise({0.0, 1.0}, glm::radians(agent.get(type.heading))));
            herd[column::Origin][*row] = double(index);
        }
    }
    double count = 0.0;
    const Answers answers(world);
    species.count.evaluate(world.values, &answers, {&count, 1});
    if (std::isnan(count))
        world.failForNoNumber(site);
    Random random(hashOf(world.seed, species.salt));
    const Gait gait = species.object.get(types().kind.gait);
    for (qint64 made = 0; double(made) < std::round(count) && !world.halt; ++made) {
        if (const std::optional<std::uint32_t> row =
                spawn(world, herd, strewnPlace(world, species, gait, random), site))
            herd.setHeading(*row, turnedClockwise({0.0, 1.0}, random.between(0.0, 2.0 * pi)));
    }
}

} // namespace

std::optional<std::uint32_t> spawn(Ecosystem& world, Herd& herd, const Vec2& place, const Site& by,
                                   std::optional<std::uint32_t> parent)
{
    const Object& kind = herd.species.object;
    if (const int limit = herd.species.isHand ? 1 : kind.get(types().kind.limit); int(herd.size()) >= limit) {
        world.fail(
            by,
            Tr::tr(
                "%1 makes more of “%2” than its limit of %3. Hold their numbers down, or raise “At most” on its sheet.")
                .arg(by.title, kind.title(), QLocale().toString(limit)));
        return std::nullopt;
    }
    const std::uint32_t row = herd.add(parent);
    herd.setPlace(row, place);
    herd[column::North][row] = parent ? herd[column::North][row] : 1.0;
    herd[column::LastX][row] = place.x;
    herd[column::LastY][row] = place.y;
    herd[column::Born][row] = world.timeAt(world.steps);
    herd[column::Serial][row] = ++world.lastSerial;
    return row;
}

void giveAttributes(Ecosystem& world, Herd& herd, std::uint32_t first)
{
    const Troop troop{world, herd, rowsFrom(herd, first)};
    for (const Species::Attribute& attribute : herd.species.attributes)
        std::ranges::copy(troop.evaluate(attribute.formula, attribute.site), herd[attribute.column].begin() + first);
}

void placeAgents(Ecosystem& world)
{
    for (Herd& herd : world.herds) {
        if (!herd.species.isHand)
            placeKind(world, herd);
    }
    for (Herd& herd : world.herds)
        giveAttributes(world, herd, 0);
}

void startAgents(Ecosystem& world)
{
    for (Herd& herd : world.herds) {
        settle(world,
               {.object = herd.species.object, .title = Tr::tr("The start of “%1”").arg(herd.species.object.title())});
        runRules(world, herd, [](When when) { return when == When::Start; });
    }
    for (Herd& herd : world.herds) {
        herd[column::LastX] = herd[column::X];
        herd[column::LastY] = herd[column::Y];
    }
}

void stepAgents(Ecosystem& world)
{
    for (Herd& herd : world.herds) {
        herd[column::LastX] = herd[column::X];
        herd[column::LastY] = herd[column::Y];
        std::ranges::fill(herd[column::Leap], 0.0);
        std::ranges::fill(herd[column::Fired], 0.0);
        for (const std::size_t inbox : herd.species.inboxes) {
            herd[inbox].swap(herd[inbox + 1]);
            std::ranges::fill(herd[inbox + 1], silence);
        }
    }
    for (Herd& herd : world.herds) {
        if (!herd.species.isHand)
            runRules(world, herd, isOfEveryStep);
    }
}

void useHand(Ecosystem& world, Herd& hand, const Vec2& place, double chosen)
{
    const std::uint32_t row = *spawn(world, hand, place, {});
    hand[column::Gait][row] = double(Gait::Fly);
    runRules(world, hand, isOfEveryStep, chosen);
    hand.bury({&row, 1});
}

} // namespace ww::systems
