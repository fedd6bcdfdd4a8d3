#include "race/running/RaceSystem.h"

#include "race/running/Results.h"

#include <QColor>
#include <QPointF>

namespace ww::race {
namespace {

constexpr auto controlParts =
    std::to_array<std::pair<const char*, double Controls::*>>({{control::throttle, &Controls::throttle},
                                                               {control::steer, &Controls::steer},
                                                               {control::pitch, &Controls::pitch},
                                                               {control::left, &Controls::left},
                                                               {control::right, &Controls::right},
                                                               {control::boost, &Controls::boost},
                                                               {control::rescue, &Controls::rescue}});

/// The first player's stand-in. The careless ones never ease off.
class Autopilot final : public Driver
{
public:
    Autopilot(const Contest& contest, DriverStyle style) : m_contest(contest), m_style(style) {}

    void drive(const Blackboard& /*board*/, const SetControl& set) const override
    {
        Controls wanted = m_style == DriverStyle::Idle ? Controls() : m_contest.advice(0);
        if (m_style > DriverStyle::Idle)
            wanted.throttle = wanted.boost = 1.0;
        // Coarse steps keep a recording small.
        wanted.steer = std::round(wanted.steer * 32.0) / 32.0;
        for (const auto& [name, part] : controlParts) {
            if (wanted.*part != m_contest.racers.front().controls.*part)
                set(name, wanted.*part);
        }
    }

private:
    const Contest& m_contest;
    DriverStyle m_style;
};

double shareOfTick(double ahead)
{
    return std::clamp(ahead / tickSeconds, 0.0, 1.0);
}

Pose poseOf(const Racer& racer, double ahead)
{
    const Pose now = racer.craft.pose();
    return {glm::mix(racer.last.position, now.position, shareOfTick(ahead)),
            glm::slerp(racer.last.rotation, now.rotation, shareOfTick(ahead))};
}

Pose chaseView(const Racer& racer, double ahead)
{
    const Pose behind{poseOf(racer, ahead).position, glm::slerp(racer.lastCamera, racer.camera, shareOfTick(ahead))};
    return behind.moved({0.0, -10.0, 4.0}).turned(0.0, -0.1);
}

QString mistakeOf(const Racer& racer)
{
    if (racer.missedFor > 0.0)
        return Tr::tr("Missed checkpoint");
    return racer.wrongFor >= Contest::warnsAfter ? Tr::tr("Wrong way") : QString();
}

qint64 countdownOf(const Contest& contest)
{
    return contest.clock < 0 ? (ticksPerSecond - 1 - contest.clock) / ticksPerSecond : 0;
}

QString bannerFor(const Contest& contest, const Racer& racer)
{
    constexpr double readingTime = 1.2;
    if (contest.seconds() < readingTime)
        return contest.clock < 0 ? QString::number(countdownOf(contest)) : Tr::tr("Go!");
    if (racer.finish > 0.0)
        return contest.standings().size() > 1 ? Tr::tr("Place %1").arg(racer.place) : raceTime(racer.finish);
    if (racer.lapStart > 0.0 && contest.seconds() - racer.lapStart < readingTime
        && racer.progress.laps(contest.course()) + 1 == contest.fixture.laps)
        return Tr::tr("Last lap");
    return mistakeOf(racer);
}

/// North is up.
QPointF onMap(const Box& bounds, const Vec2& xy)
{
    const Vec2 share =
        (xy - Vec2(bounds.centre())) / std::max(bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y);
    return {0.5 + share.x, 0.5 - share.y};
}

QString nameOf(const Colour& colour)
{
    return QColor::fromRgbF(colour.r, colour.g, colour.b).name();
}

} // namespace

RaceSystem::RaceSystem(std::shared_ptr<const Fixture> fixture, Simulation& simulation)
    : m_fixture(std::move(fixture))
    , m_contest(*m_fixture, simulation.seed())
    , m_publish(simulation.board())
{
    const QString id = m_fixture->race.id();
    const auto own = [this]() -> const Racer& { return m_contest.racers.front(); };
    const auto place = [this, own] { return m_contest.course().surface->toMap(own().craft.position).xy; };
    m_publish.add(id, "speed", [own] { return own().craft.speed(); });
    m_publish.add(id, "distance", [own] { return own().distance; });
    m_publish.add(id, "x", [place] { return place().x; });
    m_publish.add(id, "y", [place] { return place().y; });
    m_publish.add(id, "energy", [own] { return own().craft.energy; });
    m_publish.add(id, "place", [own] { return double(own().place); });
    m_publish.add(id, "laps", [this, own] { return double(own().progress.laps(m_contest.course())); });
    m_publish.add(id, "best_lap", [own] { return own().bestLap; });
    m_publish.add(id, "thrust", [own] { return own().controls.throttle; });
    m_publish.add(id, "boosted", [own] { return double(own().craft.isBoosted()); });
    m_publish.add(id, "impact", [own] { return own().lastImpact; });
    m_publish();
    for (const Fixture::Entry& entry : m_fixture->entries)
        m_models.push_back(entry.isGhost ? ghostModel(entry.hull) : craftModel(entry.hull, entry.colour));
    for (const CoursePtr& course : m_fixture->courses) {
        constexpr int corners = 150;
        const Box& bounds = m_mapBounds.emplace_back(Curve(course->circuit).bounds());
        QVariantList& line = m_maps.emplace_back();
        for (int corner = 0; corner <= corners; ++corner)
            line << onMap(
                bounds,
                course->surface
                    ->toMap(
                        course->ribAt(course->gates.front().along + course->length * corner / corners).pose.position)
                    .xy);
    }
}

std::optional<std::size_t> RaceSystem::racerIn(const QString& target) const
{
    if (!target.startsWith(m_fixture->race.id()))
        return std::nullopt;
    const QStringView rest = QStringView(target).mid(m_fixture->race.id().size());
    const std::size_t index = rest.isEmpty() ? 0 : std::size_t(rest.mid(1).toInt() - 1);
    return (rest.isEmpty() || rest.front() == '/') && index < m_contest.racers.size() ? std::optional(index)
                                                                                      : std::nullopt;
}

void RaceSystem::apply(const Command& command)
{
    const std::optional<std::size_t> seated = racerIn(command.target);
    if (!seated || command.control.isEmpty())
        return;
    if (command.control == Command::manual) {
        m_contest.racers[*seated].isManned = double(command.value > 0.0);
        m_contest.racers[*seated].controls = {};
        return;
    }
    const int partner = std::max(command.control.back().digitValue() - 1, 0);
    const QString name = partner > 0 ? command.control.chopped(1) : command.control;
    for (const auto& [own, part] : controlParts) {
        if (name != QLatin1String(own) || partner >= m_fixture->players)
            continue;
        Racer& racer = m_contest.racers[partner > 0 ? partner : *seated];
        // A tap that is over within a tick still counts.
        if (part != &Controls::rescue || command.value > 0.0)
            racer.controls.*part =
                std::clamp(command.value, part == &Controls::steer || part == &Controls::pitch ? -1.0 : 0.0, 1.0);
        racer.isManned = std::max(racer.isManned, double(command.value != 0.0));
    }
}

void RaceSystem::step(Blackboard& board)
{
    m_contest.step(board);
    m_publish();
}

void RaceSystem::describe(Scene& scene, const Blackboard& /*board*/, double ahead) const
{
    const QString id = m_fixture->race.id();
    for (std::size_t index = 0; index < m_contest.racers.size(); ++index) {
        const Racer& racer = m_contest.racers[index];
        const bool isGhost = m_fixture->entries[index].isGhost;
        const Pose pose = (isGhost ? m_contest.ghostAt(ahead) : std::nullopt).value_or(poseOf(racer, ahead));
        const std::size_t first = scene.instances.size();
        // What is right before the camera would fill the view.
        scene.instances.push_back({.objectId = id,
                                   .model = m_models[index],
                                   .pose = pose,
                                   .nearest = int(index) < m_fixture->players || racer.isManned > 0.0 ? 0.0 : 6.5});
        if (!isGhost && racer.craft.speed() > 1.0)
            scene.instances.push_back({.objectId = id,
                                       .model = flameModel(racer.craft.isBoosted()),
                                       .pose = pose,
                                       .nearest = 6.5,
                                       .furthest = 900.0});
        const Pose spun = pose.turned(0.9 * double(m_contest.clock % 7));
        if (racer.burnsFor > 0.0)
            scene.instances.push_back({.objectId = id,
                                       .model = sparksModel(),
                                       .pose = spun,
                                       .scale = 3.0 * std::sin(pi * racer.burnsFor / Contest::burnsForSeconds) + 0.1});
        else if (!isGhost && racer.lastImpact > 2.0)
            scene.instances.push_back({.objectId = id,
                                       .model = sparksModel(),
                                       .pose = spun,
                                       .furthest = 400.0,
                                       .scale = std::min(0.6 + racer.lastImpact / 60.0, 1.4)});
        for (Instance& part : std::span(scene.instances).subspan(first))
            part.seat = int(index) + 1;
    }
}

QString RaceSystem::account() const
{
    return accountOf(m_contest);
}

QList<Sheet> RaceSystem::results() const
{
    return resultsOf(m_contest);
}

QList<Seat> RaceSystem::seats() const
{
    QList<Seat> all{{m_fixture->race.id(), craftRole, m_fixture->race.title(), true}};
    for (std::size_t index = 1; index < m_fixture->entries.size(); ++index) {
        if (!m_fixture->entries[index].isGhost)
            all.append({m_fixture->seatOf(index), craftRole, m_fixture->entries[index].name});
    }
    return all;
}

Viewpoint RaceSystem::viewpoint(const QString& target, double ahead) const
{
    const std::size_t seated = racerIn(target).value_or(0);
    const Racer& own = m_contest.racers[seated];
    const Pose body{poseOf(own, ahead).position, glm::slerp(own.lastCamera, own.camera, shareOfTick(ahead))};
    // The view widens with speed, which is much of what makes speed felt.
    Viewpoint viewpoint{.eye = chaseView(own, ahead),
                        .body = body.moved({0.0, 0.0, 3.0}),
                        .size = 26.0,
                        .isChased = true,
                        .fieldOfView = glm::radians(55.0 + 22.0 * std::min(own.craft.speed() / 380.0, 1.2)),
                        .clings = true,
                        .reflexes = reflexesOf(own.craft, m_fixture->entries[seated].spec)};
    viewpoint.banners << bannerFor(m_contest, own);
    for (int player = 1; seated == 0 && player < m_fixture->players; ++player) {
        viewpoint.banners << bannerFor(m_contest, m_contest.racers[player]);
        viewpoint.partners.push_back(chaseView(m_contest.racers[player], ahead));
    }
    return viewpoint;
}

QVariantMap RaceSystem::readingsOf(std::size_t player) const
{
    const Racer& racer = m_contest.racers[player];
    const Craft& craft = racer.craft;
    const auto timeOr = [](double seconds) { return seconds > 0.0 ? raceTime(seconds) : "–"; };
    const qint64 lap = racer.progress.laps(m_contest.course()) + 1;
    return {{"name", m_fixture->entries[player].name},
            {"colour", nameOf(m_fixture->entries[player].colour)},
            {"speed", fromSi(craft.speed(), Unit::KmPerHour)},
            {"energy", craft.energy},
            {"boosted", craft.isBoosted()},
            {"place", racer.place},
            {"lap", m_fixture->laps > 0 ? std::min(lap, m_fixture->laps) : lap},
            {"time", raceTime(racer.finish > 0.0 ? racer.lastLap : m_contest.seconds() - racer.lapStart)},
            {"last", timeOr(racer.lastLap)},
            {"best", timeOr(racer.bestLap)},
            {"split", racer.split},
            {"waiting", player > 0 && racer.isManned == 0.0},
            {"warning", craft.energy < 0.2 && mistakeOf(racer).isEmpty() ? Tr::tr("Low energy") : mistakeOf(racer)}};
}

QVariantMap RaceSystem::readings(const QString& target) const
{
    const Course& course = m_contest.course();
    const std::size_t seated = racerIn(target).value_or(0);
    const QVariantMap own = readingsOf(seated);
    QVariantList players{own};
    for (int player = 1; seated == 0 && player < m_fixture->players; ++player)
        players << readingsOf(player);
    QVariantList field;
    const std::vector<std::size_t> order = m_contest.standings();
    for (const std::size_t index : order) {
        const Racer& racer = m_contest.racers[index];
        const Fixture::Entry& entry = m_fixture->entries[index];
        QString result = standingOf(m_contest, racer, m_contest.racers[order.front()]);
        if (m_fixture->mode == RaceMode::Cup && racer.finish == 0.0)
            result = Tr::tr("%n point(s)", nullptr, int(racer.points));
        field << QVariantMap{
            {"name", entry.name},
            {"colour", nameOf(entry.colour)},
            {"isPlayer", seated == 0 ? int(index) < m_fixture->players : index == seated},
            {"result", result},
            {"at", onMap(m_mapBounds[m_contest.round], course.surface->toMap(racer.craft.position).xy)}};
    }
    const std::optional<double> goal = m_fixture->race.get(types().race.time);
    return {{"players", players},
            {"speed", m_contest.racers[seated].craft.speed()},
            {"energy", own["energy"]},
            {"place", own["place"]},
            {"lap", own["lap"]},
            {"lap_time", own["time"]},
            {"goal", goal && m_fixture->laps > 0 ? raceTime(*goal) : QString()},
            {"field", field},
            {"map", m_maps[m_contest.round]},
            {"round", m_contest.round},
            {"of_laps", m_fixture->laps},
            {"countdown", countdownOf(m_contest)}};
}

std::unique_ptr<Driver> RaceSystem::makeDriver(const QString& target, DriverStyle style) const
{
    // The contest itself flies the others.
    return racerIn(target) == 0 ? std::make_unique<Autopilot>(m_contest, style) : nullptr;
}

} // namespace ww::race
