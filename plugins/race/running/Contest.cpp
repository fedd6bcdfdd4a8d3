#include "race/running/Contest.h"

#include "core/Hash.h"
#include "core/PlainLists.h"
#include "race/running/Handling.h"

#include <QColor>

#include <numeric>

namespace ww::race {
namespace {

constexpr int ticksPerPose = 4;

Fixture::Entry entryOf(const Object& craft, const QString& name, int number)
{
    const QColor own(craft.get(types().craft.colour));
    const QColor colour = number == 0 && own.isValid() ? own
                                                       : QColor::fromHsv((68 + number * 137) % 360,
                                                                         150 + number % 3 * 45, 235 - number % 4 * 25);
    return {.name = name,
            .spec = Spec::of(craft),
            .hull = craft.get(types().craft.hull),
            .colour = {colour.redF(), colour.greenF(), colour.blueF()}};
}

/// The camera lags, which shows a turn. It is never far behind, so the road of a loop does not come between.
void followWithCamera(Racer& racer)
{
    constexpr double mostLag = 0.22;
    const Rotation& attitude = racer.craft.attitude;
    const double lag = 2.0 * std::acos(std::min(std::abs(glm::dot(racer.camera, attitude)), 1.0));
    racer.camera = glm::normalize(
        glm::slerp(racer.camera, attitude, std::max(closing(11.0), 1.0 - mostLag / std::max(lag, mostLag))));
}

} // namespace

QString raceTime(double seconds)
{
    const qint64 hundredths = std::llround(100.0 * seconds);
    return QString("%1:%2.%3")
        .arg(hundredths / 6000)
        .arg(hundredths / 100 % 60, 2, 10, QChar('0'))
        .arg(hundredths % 100, 2, 10, QChar('0'));
}

Fixture::Fixture(Object ofRace, const Document& document, std::vector<CoursePtr> ofCourses, GroundPtr ofGround)
    : race(std::move(ofRace))
    , mode(race.get(types().race.mode))
    , courses(std::move(ofCourses))
    , ground(std::move(ofGround))
    , players(race.get(types().race.players))
    , laps(mode == RaceMode::Practice ? 0 : race.get(types().race.laps))
{
    const RaceType& type = types().race;
    const Objects kinds = craftIn(document);
    const Object own = kinds.value(indexOfId(kinds, race.get(type.craft)), kinds.first());
    for (int player = 0; player < players; ++player)
        entries.push_back(entryOf(own, players == 1 ? Tr::tr("You") : Tr::tr("Player %1").arg(player + 1), player));
    for (int number = players; type.hasField(race) && number < race.get(type.field); ++number) {
        const Object& kind = kinds[number % kinds.size()];
        Entry& entry = entries.emplace_back(entryOf(kind, Tr::tr("%1 #%2").arg(kind.title()).arg(number + 1), number));
        entry.skill =
            race.get(type.skill) == Skill::Mixed ? Skill(std::array{0, 1, 2, 1, 0}[number % 5]) : race.get(type.skill);
        entry.lane = 2.0 * std::fmod(number * 0.618034, 1.0) - 1.0;
    }
    if (mode == RaceMode::TimeTrial)
        entries.emplace_back(entryOf(own, Tr::tr("Ghost"), 0)).isGhost = true;
}

Contest::Contest(const Fixture& ofFixture, std::uint64_t seed)
    : fixture(ofFixture)
    , racers(fixture.entries.size())
    , m_seed(seed)
{
    lineUp();
}

void Contest::lineUp()
{
    std::vector<std::size_t> order(racers.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) {
        return std::pair(int(index) < fixture.players,
                         int(index) < fixture.players ? index : hashOf(m_seed, round, index));
    });
    for (std::size_t position = 0; position < order.size(); ++position) {
        Racer& racer = racers[order[position]];
        const Craft craft = placedAt(course(), course().gridSpot(int(position)), fixture.entries[order[position]].spec);
        racer = {.craft = craft,
                 .controls = racer.controls,
                 .progress = Headway::onGrid(course(), craft.spot.along),
                 .last = craft.pose(),
                 .camera = craft.attitude,
                 .lastCamera = craft.attitude,
                 .points = racer.points,
                 .distance = racer.distance,
                 .total = racer.total + racer.finish,
                 .isManned = racer.isManned};
    }
    qint64 place = 0;
    for (const std::size_t index : standings())
        racers[index].place = ++place;
    m_splits = m_bestSplits = m_lapTimes = {};
    clock = -countdown;
    overFor = 0;
}

Controls Contest::advice(std::size_t index) const
{
    const Fixture::Entry& entry = fixture.entries[index];
    const Craft& craft = racers[index].craft;
    Situation situation{course(), entry.spec, craft, entry.skill, entry.lane};
    double nearest = 12.0 + 0.12 * craft.speed();
    for (std::size_t each = 0; each < racers.size() && !entry.isGhost; ++each) {
        const Craft& other = racers[each].craft;
        const Vec3 apart = other.position - craft.position;
        const double gap = glm::dot(apart, craft.forward);
        if (gap > 0.0 && gap < nearest && glm::dot(apart, apart) - gap * gap < 25.0 && !fixture.entries[each].isGhost
            && glm::dot(other.velocity - craft.velocity, craft.forward) < 3.0) {
            nearest = gap;
            situation.inTheWay = &other;
        }
    }
    return pilot(situation);
}

void Contest::step(Blackboard& board)
{
    if (clock == 0)
        board.note(Event::Kind::Note, fixture.race.id(), Tr::tr("Go!"));
    if (++clock <= 0)
        return;
    for (std::size_t index = 0; index < racers.size(); ++index)
        fly(index, board);
    const auto isSolid = [&](std::size_t index) {
        return !fixture.entries[index].isGhost && racers[index].waits == 0.0;
    };
    for (std::size_t one = 0; one < racers.size(); ++one) {
        for (std::size_t other = isSolid(one) ? 0 : one; other < one; ++other) {
            if (std::abs(racers[one].craft.spot.along - racers[other].craft.spot.along) < 20.0 && isSolid(other))
                collide(racers[one].craft, fixture.entries[one].spec, racers[other].craft, fixture.entries[other].spec);
        }
    }
    qint64 place = 0;
    for (const std::size_t index : standings())
        racers[index].place = ++place;
    if (fixture.mode == RaceMode::TimeTrial && clock % ticksPerPose == 0 && m_trail.size() < 20'000)
        m_trail.push_back(racers.front().craft.pose());
    constexpr Tick timeToSeeResults = Tick(3) * ticksPerSecond;
    if (std::all_of(racers.begin(), racers.begin() + fixture.players,
                    [](const Racer& racer) { return racer.finish > 0.0; })
        && std::ranges::all_of(racers, [](const Racer& racer) { return racer.finish > 0.0 || racer.isManned == 0.0; })
        && ++overFor == timeToSeeResults)
        endRound(board);
}

void Contest::fly(std::size_t index, Blackboard& board)
{
    Racer& racer = racers[index];
    racer.last = racer.craft.pose();
    racer.lastCamera = racer.camera;
    racer.lastImpact *= 0.85;
    racer.burnsFor = std::max(racer.burnsFor - tickSeconds, 0.0);
    if (racer.waits > 0.0) {
        racer.waits = std::max(racer.waits - tickSeconds, 0.0);
        return;
    }
    const bool isFlown = (index == 0 || racer.isManned > 0.0) && racer.finish == 0.0;
    const Craft before = racer.craft;
    const Incidents incidents = move(racer.craft, fixture.entries[index].spec, isFlown ? racer.controls : advice(index),
                                     course(), *fixture.ground);
    racer.distance += racer.craft.speed() * tickSeconds;
    followWithCamera(racer);
    if (const std::optional<double> share = racer.progress.follow(course(), before, racer.craft))
        passGate(index, seconds() - (1.0 - *share) * tickSeconds, board);
    watchOver(index, incidents, board);
    // A rescue over a gap, or from beyond a gate, takes it through gates too.
    passGate(index, seconds(), board);
}

void Contest::watchOver(std::size_t index, const Incidents& incidents, Blackboard& board)
{
    constexpr double hardImpact = 45.0;
    Racer& racer = racers[index];
    const Craft& craft = racer.craft;
    if (incidents.impact > hardImpact && racer.lastImpact < 1.0)
        tell(board, index, Tr::tr("A hard hit on the wall."), fault::wall);
    racer.lastImpact = std::max(racer.lastImpact, incidents.impact);

    const bool isWrong =
        !craft.isFlying() && glm::dot(craft.velocity, course().ribAt(craft.spot.along).pose.forward()) < -3.0;
    const double wasWrong = std::exchange(racer.wrongFor, isWrong ? racer.wrongFor + tickSeconds : 0.0);
    if (wasWrong < warnsAfter && racer.wrongFor >= warnsAfter)
        tell(board, index, Tr::tr("Wrong way! Turn round."));
    const bool hasMissed = racer.progress.hasMissed(course(), craft);
    if (std::exchange(racer.missedFor, hasMissed ? racer.missedFor + tickSeconds : 0.0) == 0.0 && hasMissed)
        tell(board, index, Tr::tr("A checkpoint was missed. The craft is taken back to it."), fault::missed);

    if (incidents.isLost && craft.energy == 0.0)
        racer.burnsFor = burnsForSeconds;
    if (incidents.isLost)
        tell(board, index,
             craft.energy == 0.0 ? Tr::tr("Out of energy. The craft is put back on the track.")
                                 : Tr::tr("Lost. The craft is put back on the track."),
             fault::lost);
    const bool isRescued = std::exchange(racer.controls.rescue, 0.0) > 0.5;
    if (!incidents.isLost && !isRescued && racer.missedFor < 2.0)
        return;
    const double from = craft.isFlying() ? craft.leftAt : craft.spot.along;
    const double beyond = racer.progress.covered + course().between(craft.spot.along, from)
                          - Headway::coveredAt(course(), racer.progress.passed);
    putBack(index, beyond > 0.0 ? safePlace(from - beyond - 10.0, false) : safePlace(from, incidents.isLost),
            craft.energy == 0.0 ? 3.0 : 1.5);
}

/// From a standstill a gap cannot be cleared, so one that is just ahead is either passed, or given a run-up.
double Contest::safePlace(double along, bool goesOn) const
{
    const Course& road = course();
    const double stride = goesOn ? road.spacing : -road.spacing;
    const auto isBeforeGap = [&](double place) {
        const double runUp = goesOn ? 60.0 : std::min(450.0, road.length / 4.0);
        for (int step = -1; step * road.spacing < runUp; ++step) {
            if (road.sliceAt(place + step * road.spacing).isGap)
                return true;
        }
        return false;
    };
    for (int step = 0; step * road.spacing < road.length / 2.5; ++step) {
        if (!isBeforeGap(along + step * stride))
            return along + step * stride;
    }
    return road.gridSpot(0).along;
}

void Contest::putBack(std::size_t index, double along, double wait)
{
    Racer& racer = racers[index];
    racer.progress.skip(course(), course().between(racer.craft.spot.along, along));
    const double energy = std::max(racer.craft.energy, 0.35);
    racer.craft = placedAt(course(), {along}, fixture.entries[index].spec);
    racer.craft.energy = energy;
    racer.last = racer.craft.pose();
    racer.camera = racer.lastCamera = racer.craft.attitude;
    racer.waits = wait;
    racer.wrongFor = racer.missedFor = 0.0;
}

void Contest::passGate(std::size_t index, double time, Blackboard& board)
{
    Racer& racer = racers[index];
    const bool isPlayer = int(index) < fixture.players;
    for (; racer.mostPassed < racer.progress.passed && racer.finish == 0.0; ++racer.mostPassed) {
        if (racer.mostPassed == 0)
            continue;
        const double lapTime = time - racer.lapStart;
        if (isPlayer) {
            const std::size_t gate = m_splits[index].size();
            m_splits[index].push_back(lapTime);
            racer.split = gate < m_bestSplits[index].size() ? lapTime - m_bestSplits[index][gate] : 0.0;
        }
        if (const auto [laps, gate] = std::lldiv(racer.mostPassed, std::ssize(course().gates)); gate == 0)
            endLap(index, laps, time, board);
    }
}

void Contest::endLap(std::size_t index, qint64 laps, double time, Blackboard& board)
{
    Racer& racer = racers[index];
    const double lapTime = time - racer.lapStart;
    const bool isBest = racer.bestLap == 0.0 || lapTime < racer.bestLap;
    if (int(index) < fixture.players) {
        if (isBest)
            m_bestSplits[index] = m_splits[index];
        m_splits[index].clear();
        m_lapTimes[index].push_back(lapTime);
    }
    if (index == 0 && isBest)
        m_bestTrail = m_trail;
    if (index == 0)
        m_trail.clear();
    racer.bestLap = isBest ? lapTime : racer.bestLap;
    racer.lastLap = lapTime;
    racer.lapStart = time;
    tell(board, index, Tr::tr("Lap %1: %2").arg(laps).arg(raceTime(lapTime)));
    racer.finish = laps == fixture.laps ? time : 0.0;
}

std::vector<std::size_t> Contest::standings(bool onPoints) const
{
    std::vector<std::tuple<qint64, double, double, std::size_t>> ranks;
    for (std::size_t index = 0; index < racers.size(); ++index) {
        const Racer& racer = racers[index];
        if (!fixture.entries[index].isGhost)
            ranks.emplace_back(onPoints ? -racer.points : 0, racer.finish > 0.0 ? racer.finish : infinity,
                               -racer.progress.earned(course()), index);
    }
    std::ranges::sort(ranks);
    std::vector<std::size_t> order(ranks.size());
    std::ranges::transform(ranks, order.begin(), [](const auto& rank) { return std::get<3>(rank); });
    return order;
}

void Contest::endRound(Blackboard& board)
{
    const RaceType& type = types().race;
    const QString id = fixture.race.id();
    const std::vector<std::size_t> order = standings();
    for (const std::size_t index : order) {
        Racer& racer = racers[index];
        racer.points += std::ssize(order) + 1 - racer.place;
        // The results show only the last race of a cup.
        if (fixture.mode == RaceMode::Cup)
            board.note(Event::Kind::Note, id,
                       Tr::tr("%1. %2: %3")
                           .arg(racer.place)
                           .arg(fixture.entries[index].name,
                                racer.finish > 0.0 ? raceTime(racer.finish) : Tr::tr("Still racing")));
    }
    const Racer& own = racers.front();
    tell(board, 0,
         order.size() > 1
             ? Tr::tr("Finished in place %1 of %2, in %3.").arg(own.place).arg(order.size()).arg(raceTime(own.finish))
             : Tr::tr("Finished in %1.").arg(raceTime(own.finish)));
    if (round + 1 < std::ssize(fixture.courses)) {
        ++round;
        board.announce(fixture.race.id(), Tr::tr("Next: %1").arg(course().circuit.title()));
        return lineUp();
    }
    const std::vector<std::size_t> overall = standings(true);
    const qint64 place = std::ranges::find(overall, 0U) - overall.begin() + 1;
    if (fixture.mode == RaceMode::Cup)
        tell(board, 0, Tr::tr("Place %1 in the cup, with %n point(s).", nullptr, int(own.points)).arg(place));
    QString shortfall;
    if (const std::optional<double> wanted = fixture.race.get(type.place);
        wanted && type.hasField(fixture.race) && double(place) > *wanted)
        shortfall = Tr::tr("Place %1 was needed, and it was place %2.").arg(*wanted).arg(place);
    if (const std::optional<double> wanted = fixture.race.get(type.time); wanted && own.total + own.finish > *wanted)
        shortfall =
            Tr::tr("A time of %1 was needed, and it was %2.").arg(raceTime(*wanted), raceTime(own.total + own.finish));
    if (!shortfall.isEmpty())
        board.announce(id, shortfall, fault::result);
    board.finish(shortfall.isEmpty() ? Outcome::Ended : Outcome::Failed);
}

void Contest::tell(Blackboard& board, std::size_t index, const QString& text, const QString& rule) const
{
    if (index > 0 && racers[index].isManned == 0.0)
        return;
    board.announce(int(index) < fixture.players ? fixture.race.id() : fixture.seatOf(index),
                   fixture.players > 1 ? Tr::tr("%1: %2").arg(fixture.entries[index].name, text) : text,
                   index == 0 && racers.front().finish == 0.0 ? rule : QString());
}

std::optional<Pose> Contest::ghostAt(double ahead) const
{
    if (m_bestTrail.size() < 2)
        return std::nullopt;
    const double at =
        std::clamp((seconds() + ahead - tickSeconds - racers.front().lapStart) * ticksPerSecond / ticksPerPose - 0.5,
                   0.0, double(m_bestTrail.size() - 1));
    const std::size_t first = std::min(std::size_t(at), m_bestTrail.size() - 2);
    return Pose{glm::mix(m_bestTrail[first].position, m_bestTrail[first + 1].position, at - double(first)),
                glm::slerp(m_bestTrail[first].rotation, m_bestTrail[first + 1].rotation, at - double(first))};
}

void Contest::save(QDataStream& out) const
{
    out << round << clock << overFor;
    writePlain(out, racers);
    for (int player = 0; player < mostPlayers; ++player) {
        writePlain(out, m_splits[player]);
        writePlain(out, m_bestSplits[player]);
        writePlain(out, m_lapTimes[player]);
    }
    writePlain(out, m_trail);
    writePlain(out, m_bestTrail);
}

void Contest::restore(QDataStream& in)
{
    in >> round >> clock >> overFor;
    readPlain(in, racers);
    for (int player = 0; player < mostPlayers; ++player) {
        readPlain(in, m_splits[player]);
        readPlain(in, m_bestSplits[player]);
        readPlain(in, m_lapTimes[player]);
    }
    readPlain(in, m_trail);
    readPlain(in, m_bestTrail);
}

} // namespace ww::race
