#include "road/running/RoadSystem.h"

#include "road/running/CarDriver.h"
#include "road/running/Claims.h"
#include "road/running/Crossings.h"
#include "road/running/Examiner.h"
#include "road/running/Flow.h"
#include "road/running/Orders.h"
#include "road/running/Readings.h"
#include "road/running/Shadow.h"
#include "road/running/TrafficScene.h"
#include "sim/Saving.h"

namespace ww::road {

RoadSystem::RoadSystem(RoadUsersPtr users, Roadside roadside, Simulation& simulation)
    : m_users(std::move(users))
    , m_roadside(std::move(roadside))
    , m_simulation(simulation)
{
    for (const CarSpec& spec : m_users->cars) {
        if (simulation.casting().absent.contains(spec.object.id()))
            continue;
        const auto index = static_cast<int>(m_traffic.cars.size());
        m_carIndices.insert(spec.object.id(), index);
        addSeatCar(m_traffic, spec);
        m_traffic.agents.back().luck = hashOf(simulation.seed(), QStringView(spec.object.id()));
        followCar(m_traffic, index, *m_roadside.ground);
    }
    addCrowdCars(m_traffic, simulation.seed());
    addWalkers(m_traffic, simulation.seed());
    m_traffic.survey();
    m_publishOften = declareMotion(m_traffic, simulation.board());
    m_publishSeldom = declareSituation(m_traffic, simulation.board());
    m_publishOften();
    m_publishSeldom();
}

void RoadSystem::apply(const Command& command)
{
    if (const int index = m_carIndices.value(command.target, none); index != none)
        workCar(m_traffic.cars[index], command);
    else if (command.seat == Command::instructor)
        obeyInstructor(m_traffic, command, student());
}

void RoadSystem::step(Blackboard& board)
{
    constexpr double grass = 0.6;
    const double friction = gripIn(board.weather());
    for (int index = 0; index < std::ssize(m_traffic.cars); ++index) {
        Car& car = m_traffic.cars[index];
        car.chassis.step(car.pedals, *car.spec,
                         car.spec->grip * friction * (isOffStreet(m_traffic, index) ? grass : 1.0));
    }
    if (board.tick() % ticksPerThought == 0)
        think(board);
    m_publishOften();
}

void RoadSystem::think(Blackboard& board)
{
    const auto seats = static_cast<int>(m_traffic.cars.size());
    const int examined = student();
    for (Agent& agent : std::span(m_traffic.agents).subspan(seats))
        moveAgent(m_traffic, agent);
    std::optional<Hit> studentsHit;
    for (int index = 0; index < seats; ++index) {
        const std::optional<Hit> hit = collide(m_traffic, index, m_roadside);
        studentsHit = index == examined ? hit : studentsHit;
        followCar(m_traffic, index, *m_roadside.ground);
    }
    m_traffic.survey();

    for (std::size_t i = 0; i < m_traffic.lights.size(); ++i)
        m_traffic.lights[i].step(m_traffic.town.junctions[i], thoughtSeconds);
    if (board.tick() % (ticksPerSecond / 2) == 0)
        watchForTrains(m_traffic,
                       [this](const QString& trackId, Range part) { return m_simulation.secondsUntil(trackId, part); });
    stepCrossings(m_traffic);
    countWaiting(m_traffic);
    for (int index = 0; index < std::ssize(m_traffic.agents); ++index) {
        if (index >= seats)
            guideAgent(m_traffic, index);
        else if (m_traffic.agents[index].way != none)
            reviewClaim(m_traffic, index);
    }
    // What drivers see until the next thought has to follow from the saved state alone.
    if (seats > 0)
        m_traffic.survey();

    if (examined != none) {
        examine(m_traffic, examined, studentsHit, board);
        m_traffic.cars[examined].clutter = clutterSeenFrom(m_roadside, viewpoint(m_simulation.student(), 0.0).eye);
    }
    m_publishSeldom();
}

void RoadSystem::save(QDataStream& out) const
{
    Archive<false>{out}(m_traffic);
}

void RoadSystem::restore(QDataStream& in)
{
    Archive<true>{in}(m_traffic);
    m_traffic.survey();
}

void RoadSystem::describe(Scene& scene, const Blackboard& board, double ahead) const
{
    describeTraffic(m_traffic, {m_roadside.ground->surface(), board.tick(), ahead}, scene);
}

QList<Seat> RoadSystem::seats() const
{
    QList<Seat> all;
    for (const Car& car : m_traffic.cars) {
        const Object& object = car.spec->object;
        all << Seat{object.id(), carRole, object.title(), object.id() == m_simulation.casting().student};
    }
    return all;
}

Viewpoint RoadSystem::viewpoint(const QString& target, double ahead) const
{
    return viewpointOf(m_traffic, m_carIndices.value(target),
                       {m_roadside.ground->surface(), m_simulation.board().tick(), ahead});
}

QVariantMap RoadSystem::readings(const QString& target) const
{
    return readingsOf(m_traffic, m_carIndices.value(target), toSeconds(m_simulation.board().tick()));
}

std::unique_ptr<Driver> RoadSystem::makeDriver(const QString& target, DriverStyle style) const
{
    return std::make_unique<CarDriver>(m_traffic, m_carIndices.value(target), style);
}

} // namespace ww::road
