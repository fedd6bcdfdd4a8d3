#include "race/running/RaceSystem.h"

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

void RaceSystem::apply(const Command& command)
{
    if (command.target != m_fixture->race.id() || command.control.isEmpty())
        return;
    const int player = std::max(command.control.back().digitValue() - 1, 0);
    const QString name = player > 0 ? command.control.chopped(1) : command.control;
    for (const auto& [own, part] : controlParts) {
        if (name != QLatin1String(own) || player >= m_fixture->players)
            continue;
        Racer& racer = m_contest.racers[player];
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
        // What is right before the camera would fill the view.
        scene.instances.push_back({.objectId = id,
                                   .model = m_models[index],
                                   .pose = pose,
                                   .nearest = int(index) < m_fixture->players ? 0.0 : 6.5});
        if (!isGhost && racer.craft.speed() > 1.0)
            scene.instances.push_back({.objectId = id,
                                       .model = flameModel(racer.craft.isBoosted()),
                                       .pose = pose,
                                       .nearest = 6.5,
                                       .furthest = 900.0});
    }
}

QString RaceSystem::account() const
{
    QStringList lines;
    const std::vector<std::size_t> order =
        m_contest.standings(m_contest.overFor > 0 && m_fixture->mode == RaceMode::Cup);
    for (std::size_t place = 0; place < order.size(); ++place) {
        const Racer& racer = m_contest.racers[order[place]];
        const bool isPlayer = int(order[place]) < m_fixture->players;
        if (!isPlayer && place > 0)
            continue;
        const QString& name = m_fixture->entries[order[place]].name;
        QString line =
            order.size() > 1 ? Tr::tr("%1: place %2 of %3").arg(name).arg(place + 1).arg(order.size()) : name;
        line += ", "
                + (racer.finish > 0.0 ? raceTime(racer.total + racer.finish)
                                      : Tr::tr("%n lap(s)", nullptr, int(racer.progress.laps(m_contest.course()))));
        lines << line + (isPlayer && racer.bestLap > 0.0 ? Tr::tr(", best lap %1.").arg(raceTime(racer.bestLap)) : ".");
    }
    return lines.join(' ');
}

QList<Seat> RaceSystem::seats() const
{
    return {{m_fixture->race.id(), craftRole, m_fixture->race.title(), true}};
}

Viewpoint RaceSystem::viewpoint(const QString& /*target*/, double ahead) const
{
    const Racer& own = m_contest.racers.front();
    const Pose body = poseOf(own, ahead);
    const Pose level = m_contest.course().surface->poseAt(m_contest.course().surface->toMap(body.position));
    const Vec3 way = unitOr(own.craft.forward - level.up() * glm::dot(own.craft.forward, level.up()), level.forward());
    // The view widens with speed, which is much of what makes speed felt.
    Viewpoint viewpoint{.eye = chaseView(own, ahead),
                        .body = Pose::facing(body.position, way, level.up()),
                        .size = 45.0,
                        .isChased = true,
                        .fieldOfView = glm::radians(55.0 + 22.0 * std::min(own.craft.speed() / 380.0, 1.2))};
    for (int player = 1; player < m_fixture->players; ++player)
        viewpoint.partners.push_back(chaseView(m_contest.racers[player], ahead));
    return viewpoint;
}

QVariantMap RaceSystem::readingsOf(std::size_t player) const
{
    const Racer& racer = m_contest.racers[player];
    const Craft& craft = racer.craft;
    QString warning;
    if (racer.missedFor > 0.0)
        warning = Tr::tr("Missed checkpoint");
    else if (racer.wrongFor >= Contest::warnsAfter)
        warning = Tr::tr("Wrong way");
    else if (craft.energy < 0.2)
        warning = Tr::tr("Low energy");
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
            {"warning", warning}};
}

QVariantMap RaceSystem::readings(const QString& /*target*/) const
{
    const Course& course = m_contest.course();
    QVariantList players;
    for (int player = 0; player < m_fixture->players; ++player)
        players << readingsOf(player);
    QVariantList field;
    for (const std::size_t index : m_contest.standings()) {
        const Racer& racer = m_contest.racers[index];
        const Fixture::Entry& entry = m_fixture->entries[index];
        QString result = racer.finish > 0.0 ? raceTime(racer.finish) : QString();
        if (m_fixture->mode == RaceMode::Cup && result.isEmpty())
            result = Tr::tr("%n point(s)", nullptr, int(racer.points));
        field << QVariantMap{
            {"name", entry.name},
            {"colour", nameOf(entry.colour)},
            {"isPlayer", int(index) < m_fixture->players},
            {"result", result},
            {"at", onMap(m_mapBounds[m_contest.round], course.surface->toMap(racer.craft.position).xy)}};
    }
    const std::optional<double> goal = m_fixture->race.get(types().race.time);
    return {{"players", players},
            {"goal", goal && m_fixture->laps > 0 ? raceTime(*goal) : QString()},
            {"field", field},
            {"map", m_maps[m_contest.round]},
            {"round", m_contest.round},
            {"of_laps", m_fixture->laps},
            {"countdown", m_contest.clock <= 0
                              ? 1 - m_contest.clock / ticksPerSecond - int(m_contest.clock % ticksPerSecond == 0)
                              : 0}};
}

std::unique_ptr<Driver> RaceSystem::makeDriver(const QString& /*target*/, DriverStyle style) const
{
    return std::make_unique<Autopilot>(m_contest, style);
}

} // namespace ww::race
