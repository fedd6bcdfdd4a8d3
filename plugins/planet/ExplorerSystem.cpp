#include "planet/ExplorerSystem.h"

#include "core/PlainLists.h"

#include <QColor>
#include <QPointF>

namespace ww::planet {
namespace {

constexpr int lastSystem = 999'999;

/// It lands, if it has nothing else to do.
class Lander final : public Driver
{
public:
    Lander(const Flight& flight, DriverStyle style) : m_flight(flight), m_style(style) {}

    void drive(const Blackboard& /*board*/, const SetControl& set) const override
    {
        if (m_style != DriverStyle::Idle && m_flight.errand == Errand::None && m_flight.isWalking == 0)
            set("land", 1.0);
    }

private:
    const Flight& m_flight;
    DriverStyle m_style;
};

QString lengthText(double metres)
{
    if (metres >= 1e9)
        return Tr::tr("%1 million km").arg(displayText(metres / 1e9, Unit::None, 1));
    return metres >= 1e4 ? displayText(metres / 1e3, Unit::Kilometre, 0)
                         : displayText(metres, Unit::Metre, metres < 10.0 ? 1 : 0);
}

bool isOverWater(const Ground& ground, const Vec3& place)
{
    const Vec2 xy = ground.surface().toMap(place).xy;
    return ground.topAt(xy) > ground.heightAt(xy) + 0.5;
}

QString kindOf(const Body& body, const BodyId& id)
{
    return id.isHome() ? Tr::tr("Home") : planetKinds().at(int(body.recipe.kind)).label;
}

} // namespace

ExplorerSystem::ExplorerSystem(Object explorer, std::shared_ptr<const Cosmos> cosmos, double hour,
                               Simulation& simulation)
    : m_explorer(std::move(explorer))
    , m_cosmos(std::move(cosmos))
    , m_isStudents(simulation.casting().student == m_explorer.id())
    , m_publish(simulation.board())
{
    Flight& flight = m_flight;
    std::tie(flight.body, flight.pose) = m_cosmos->placeOf(m_explorer);
    flight.last = flight.pose;
    flight.hour = hour;
    flight.altitude = m_explorer.get(explorerType().altitude);
    flight.isWalking = flight.altitude <= 2.0 ? 1 : 0;
    const std::optional<double> destination = m_explorer.get(explorerType().destination);
    flight.target = m_cosmos->existing({flight.body.system, int(destination.value_or(flight.body.index + 1))}).index;
    if (destination)
        press("travel");

    const QString id = m_explorer.id();
    const auto sphere = [this] { return m_cosmos->sphereOf(m_flight.body); };
    m_publish.add(id, "speed", [&flight] { return flight.speed; });
    m_publish.add(id, "distance", [&flight] { return flight.distance; });
    m_publish.add(id, "altitude", [&flight] { return flight.altitude; });
    m_publish.add(id, "x", [sphere, &flight] { return sphere().toMap(flight.pose.position).xy.x; });
    m_publish.add(id, "y", [sphere, &flight] { return sphere().toMap(flight.pose.position).xy.y; });
    m_publish.add(id, "longitude", [sphere, &flight] { return sphere().lonLatAt(flight.pose.position).longitude; });
    m_publish.add(id, "latitude", [sphere, &flight] { return sphere().lonLatAt(flight.pose.position).latitude; });
    m_publish.add(id, "system", [&flight] { return double(flight.body.system); });
    m_publish.add(id, "body", [&flight] { return double(flight.body.index); });
    m_publish.add(id, "walking", [&flight] { return double(flight.isWalking); });
    m_publish();
}

void ExplorerSystem::apply(const Command& command)
{
    if (command.target != m_explorer.id())
        return;
    Flight::Controls& controls = m_flight.controls;
    const QHash<QString, double*> axes{{"move_x", &controls.move.x}, {"move_y", &controls.move.y},
                                       {"rise", &controls.move.z},   {"turn_x", &controls.turn.x},
                                       {"turn_y", &controls.turn.y}, {"time", &controls.time}};
    if (double* axis = axes.value(command.control)) {
        *axis = std::clamp(command.value, -1.0, 1.0);
    } else if (command.control == "look_x" || command.control == "look_y") {
        const Vec2 before = m_looked;
        m_looked[command.control == "look_x" ? 0 : 1] = std::clamp(command.value, -1e6, 1e6);
        m_flight.turn(*m_cosmos, m_looked - before);
    } else if (command.control == "choose") {
        m_flight.target = m_cosmos->existing({m_flight.body.system, int(std::clamp(command.value, 0.0, 99.0))}).index;
    } else if (command.value > 0.5) {
        press(command.control);
    }
}

void ExplorerSystem::press(const QString& button)
{
    Flight& flight = m_flight;
    const auto toggle = [&flight](Errand errand) {
        flight.errand = flight.errand == errand ? Errand::None : errand;
        flight.isWalking = 0;
    };
    if (button == "land")
        toggle(flight.isWalking != 0 ? Errand::None : Errand::Landing);
    else if (button == "travel")
        toggle(Errand::Travelling);
    else if (button == "target")
        flight.target = (flight.target + 1) % std::ssize(m_cosmos->system(flight.body.system)->bodies);
    else if (button == "nextSystem" && flight.body.system < lastSystem)
        flight.jumpTo(*m_cosmos, flight.body.system + 1);
    else if (button == "previousSystem" && flight.body.system > 0)
        flight.jumpTo(*m_cosmos, flight.body.system - 1);
}

void ExplorerSystem::step(Blackboard& board)
{
    const bool wasWalking = m_flight.isWalking != 0;
    const bool wasLanding = m_flight.errand == Errand::Landing;
    m_flight.step(*m_cosmos);
    if (wasLanding && m_flight.errand == Errand::None && m_flight.isWalking == 0
        && glm::length(m_flight.controls.move) < 0.2)
        board.announce(m_explorer.id(),
                       Tr::tr("%1 is all gas, with no ground to land on.").arg(m_cosmos->body(m_flight.body).name));
    if (!wasWalking && m_flight.isWalking != 0)
        board.note(Event::Kind::Note, m_explorer.id(), Tr::tr("Landed on %1.").arg(m_cosmos->body(m_flight.body).name));
    m_publish();
}

void ExplorerSystem::save(QDataStream& out) const
{
    writePlain(out, std::vector{m_flight});
    out << m_looked.x << m_looked.y;
}

void ExplorerSystem::restore(QDataStream& in)
{
    std::vector<Flight> saved;
    readPlain(in, saved);
    in >> m_looked.x >> m_looked.y;
    if (saved.empty())
        return;
    m_flight = saved.front();
    m_flight.body = m_cosmos->existing(m_flight.body);
    m_flight.target = m_cosmos->existing({m_flight.body.system, int(m_flight.target)}).index;
}

void ExplorerSystem::describe(Scene& scene, const Blackboard& /*board*/, double /*ahead*/) const
{
    if (m_isStudents)
        scene.hour = m_flight.hour;
}

QString ExplorerSystem::account() const
{
    const QString name = m_cosmos->body(m_flight.body).name;
    return (m_flight.isWalking != 0 ? Tr::tr("On foot on %1, after %2.") : Tr::tr("In flight over %1, after %2."))
        .arg(name, lengthText(m_flight.distance));
}

QList<Seat> ExplorerSystem::seats() const
{
    return {{m_explorer.id(), explorerRole, m_explorer.title(), m_isStudents}};
}

Viewpoint ExplorerSystem::viewpoint(const QString& /*target*/, double ahead) const
{
    const double share = std::clamp(ahead / tickSeconds, 0.0, 1.0);
    const Pose eye{glm::mix(m_flight.last.position, m_flight.pose.position, share),
                   glm::slerp(m_flight.last.rotation, m_flight.pose.rotation, share)};
    return {.eye = eye,
            .body = eye,
            .size = 0.0,
            .fieldOfView = glm::radians(50.0),
            .planet = m_flight.body,
            .reflexes = m_flight.reflexes()};
}

/// Within a circle of radius 1, on which orbits are evenly spaced. Moons stand in a row outside their planet.
QVariantList ExplorerSystem::orbits() const
{
    const auto system = m_cosmos->system(m_flight.body.system);
    QVariantList dots;
    std::vector<Vec2> places;
    for (const Body& body : system->bodies) {
        const double ring = 0.36 + 0.19 * std::log(body.orbit / StarSystem::earthOrbit) / std::log(1.55) / 1.9;
        const Vec2 way = glm::normalize(Vec2(body.pose.position));
        places.push_back(body.parent < 0 ? way * ring : places.back() + turnedClockwise(way, pi / 2.0) * 0.085);
        const Colour colour =
            glm::sqrt(body.recipe.kind == PlanetKind::Earth ? Colour(0.1F, 0.35F, 0.8F) : body.aspect.soil);
        dots << QVariantMap{{"at", QPointF(places.back().x, -places.back().y)},
                            {"ring", body.parent < 0 ? ring : 0.0},
                            {"size", body.parent >= 0 ? 4 : (body.aspect.isGas ? 11 : 7)},
                            {"colour", QColor::fromRgbF(colour.r, colour.g, colour.b).name()}};
    }
    return dots;
}

QVariantMap ExplorerSystem::readings(const QString& /*target*/) const
{
    const Flight& flight = m_flight;
    const Sphere sphere = m_cosmos->sphereOf(flight.body);
    const BodyId targetId{flight.body.system, int(flight.target)};
    const Body here = m_cosmos->body(flight.body);
    const Body target = m_cosmos->body(targetId);
    const Vec3 inSystem = m_cosmos->frameOf(flight.body, flight.hour).toWorld(flight.pose.position);
    const LonLat place = sphere.lonLatAt(flight.pose.position);
    const LonLat noon = Sphere::lonLatOf(m_cosmos->spinOf(flight.body, flight.hour).toLocal(Vec3(0.0)));
    const int minutes = qRound(60.0 * glm::mod(12.0 + (place.longitude - noon.longitude) / 15.0, 24.0)) % (24 * 60);
    const bool isAway = flight.altitude > 40.0 * sphere.radius();
    return {{"away", isAway},
            {"name", isAway ? Tr::tr("In open space") : here.name},
            {"kind", kindOf(here, flight.body)},
            {"place", displayText(place, 3)},
            {"height_text", lengthText(flight.altitude)},
            {"speed_text", flight.speed < 1000.0
                               ? displayText(fromSi(flight.speed, Unit::KmPerHour), Unit::KmPerHour, 0)
                               : Tr::tr("%1/s").arg(lengthText(flight.speed))},
            {"local_time", QString("%1:%2").arg(minutes / 60).arg(minutes % 60, 2, 10, QChar('0'))},
            {"target", flight.target},
            {"target_name", target.name},
            {"target_kind", kindOf(target, targetId)},
            {"target_distance",
             !isAway && targetId == flight.body
                 ? Tr::tr("You are here")
                 : lengthText(std::max(glm::distance(inSystem, target.pose.position) - target.radius, 0.0))},
            {"afloat", flight.isWalking != 0 && isOverWater(*m_cosmos->groundOf(flight.body), flight.pose.position)},
            {"landing", flight.errand == Errand::Landing},
            {"travelling", flight.errand == Errand::Travelling},
            {"orbits", orbits()},
            {"look_x", m_looked.x},
            {"look_y", m_looked.y}};
}

std::unique_ptr<Driver> ExplorerSystem::makeDriver(const QString& /*target*/, DriverStyle style) const
{
    // One that nobody has taken stays where it is.
    return std::make_unique<Lander>(m_flight, m_isStudents ? style : DriverStyle::Idle);
}

} // namespace ww::planet
