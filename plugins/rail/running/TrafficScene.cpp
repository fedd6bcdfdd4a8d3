#include "rail/running/TrafficScene.h"

#include "rail/models/LinesideModels.h"
#include "rail/models/SignalModel.h"
#include "rail/models/VehicleModels.h"
#include "rail/running/Yard.h"

namespace ww::rail {
namespace {

/// A train as it stands a moment after the last tick.
class Stance
{
public:
    Stance(const Traffic& traffic, const Train& train, double ahead)
        : m_network(traffic.network)
        , m_footprint(train.footprint)
        , m_shift(train.speed * ahead)
    {}

    [[nodiscard]] Pose frame(double behindFront) const
    {
        return m_network.frame(m_footprint.at(behindFront - m_shift, m_network));
    }

    /// A body rests on its two bogies, so it cuts across a curve.
    [[nodiscard]] Pose body(double start, double length, double inset) const
    {
        const Pose head = frame(start + inset);
        const Pose tail = frame(start + length - inset);
        return Pose::facing((head.position + tail.position) / 2.0, head.position - tail.position,
                            head.up() + tail.up());
    }

private:
    const Network& m_network;
    const Footprint& m_footprint;
    double m_shift;
};

/// On the rails, under the front end of a vehicle's first section.
Pose frontOf(const Stance& stance, double start, const Vehicle& vehicle)
{
    const double length = vehicle.length / sectionsOf(vehicle);
    return stance.body(start, length, sectionInset(vehicle)).moved({0.0, length / 2.0, 0.0});
}

void addEndLamps(Scene& scene, const Pose& end, unsigned colour)
{
    for (const double side : {-0.62, 0.62})
        scene.lamps.push_back({end.toWorld({side, 0.03, 1.22}), end.forward(), rgb(colour), 0.09});
}

struct CabLever {
    const char* control;
    Pose pose;
};

/// In the order of cabLeverModel(). A lever leans further ahead for more.
std::array<CabLever, 4> cabLevers(const Levers& levers, const Pose& eye)
{
    const auto lever = [&](const char* control, double right, double share) {
        return CabLever{control, eye.moved({right, 1.33, -0.55}).turned(0.0, 0.45 - 1.3 * share)};
    };
    return {lever(control::reverser, -0.62, (levers.reverser + 1) / 2.0), lever(control::power, -0.4, levers.power),
            lever(control::dynamic, 0.4, levers.dynamic),
            lever(control::brake, 0.62, double(levers.brake) / AirBrake::emergency)};
}

void addTrain(const Traffic& traffic, const Train& train, double ahead, Scene& scene)
{
    const Stance stance(traffic, train, ahead);
    double start = 0.0;
    Pose last;
    for (const Car& car : train.cars) {
        const Vehicle& vehicle = *car.vehicle;
        const QString& id = traffic.railway.trains[car.owner].object.id();
        const int sections = sectionsOf(vehicle);
        const double length = vehicle.length / sections;
        for (int section = 0; section < sections; ++section, start += length) {
            last = stance.body(start, length, sectionInset(vehicle));
            const bool isTurned = sections > 1 ? section == sections - 1 : car.isTurned;
            scene.instances.push_back({id, sectionModel(vehicle, section, train.levers.doorsOpen),
                                       isTurned ? last.turned(pi) : last, 0.0, 6000.0});
            last = last.moved({0.0, -length / 2.0, 0.0});
        }
        for (const double bogie : vehicle.model ? std::vector<double>() : bogiesOf(vehicle))
            scene.instances.push_back({id, bogieModel(), stance.frame(start - bogie), 0.0, 500.0});
    }
    if (!train.isDriven())
        return;
    const Vehicle& driven = *train.cars[train.cab].vehicle;
    const Pose front = frontOf(stance, train.startOf(train.cab), driven);
    scene.instances.push_back({traffic.objectOf(train).id(), cabModel(), front.moved(driven.eye), 0.0, 0.5});
    std::size_t number = 0;
    for (const CabLever& lever : cabLevers(train.levers, front.moved(driven.eye)))
        scene.instances.push_back({traffic.objectOf(train).id(), cabLeverModel(number++), lever.pose, 0.0, 1.8});
    if (train.levers.lightsOn) {
        addEndLamps(scene, front, 0xfff3d6);
        addEndLamps(scene, last.turned(pi), 0xff2a1a);
        scene.headlights.push_back(front.moved({0.0, 0.2, 2.0}));
    }
}

} // namespace

void describeTraffic(const Traffic& traffic, double ahead, Scene& scene)
{
    for (const Train& train : traffic.trains)
        addTrain(traffic, train, ahead, scene);
    for (int i = 0; i < std::ssize(traffic.railway.signalList); ++i) {
        const Signal& signal = traffic.railway.signalList[i];
        addLamps(scene, *signal.kind, signal.mast, traffic.signalling.shown(i), traffic.time);
    }
    for (int i = 0; i < std::ssize(traffic.network.nodes()); ++i) {
        if (const Node& node = traffic.network.nodes()[i]; node.isSwitch)
            scene.instances.push_back(
                {node.id, switchStandModel(node.isByHand, node.passages[traffic.interlocking.states()[i]].diverges),
                 switchStandPose(traffic.network, node), 0.0, 600.0});
    }
}

Viewpoint viewpointOf(const Traffic& traffic, int index, const Ground& ground, double ahead)
{
    constexpr double eyeHeight = 2.1;
    const Train& train = traffic.trains[index];
    if (!train.isDriven())
        return {};
    const Vehicle& driven = *train.cars[train.cab].vehicle;
    const Pose front = frontOf(Stance(traffic, train, ahead), train.startOf(train.cab), driven);
    if (!train.walker.isOut) {
        Viewpoint inCab{front.moved(driven.eye), front.moved({0.0, -std::min(driven.length / 2.0, 14.5), 2.5}), 42.0};
        for (const CabLever& lever : cabLevers(train.levers, inCab.eye))
            inCab.levers.emplace_back(lever.control, lever.pose.toWorld({0.0, 0.0, cabLeverLength}));
        return inCab;
    }
    const Walker walker = walked(train.walker, ahead);
    // On a bridge or in a tunnel the ground is not what is walked on.
    const double rails = ground.surface().toMap(front.position).height;
    const double floor = ground.topAt(walker.xy);
    const Pose eye = ground.surface()
                         .poseAt({walker.xy, (ground.corridors().apply(walker.xy, floor, 0.0).bedClearance > 30.0
                                                      && std::abs(floor - rails) > 6.0
                                                  ? rails
                                                  : floor)
                                                 + eyeHeight})
                         .turned(walker.heading);
    return {eye.turned(0.0, -0.1), eye, 14.0};
}

} // namespace ww::rail
