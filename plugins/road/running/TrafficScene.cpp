#include "road/running/TrafficScene.h"

#include "road/models/CarModels.h"
#include "road/models/SignModels.h"
#include "road/running/Crossings.h"

namespace ww::road {
namespace {

constexpr unsigned redLamp = 0xff2a1a;
constexpr unsigned amberLamp = 0xffa514;
constexpr unsigned greenLamp = 0x1fe08a;
constexpr double carRange = 900.0;

Pose poseOn(const Surface& surface, const Stance& stance, double height, double slope = 0.0)
{
    return surface.poseAt({stance.xy, height})
        .turned(std::atan2(stance.direction.x, stance.direction.y), std::atan(slope));
}

Pose poseOf(const Chassis& chassis, double wheelbase, const Instant& instant)
{
    const Vec2 way = Vec2(chassis.speed, chassis.drift + 0.45 * wheelbase * chassis.yaw) * instant.sinceTick;
    const Stance stance = chassis.stance();
    return poseOn(instant.surface,
                  {stance.toMap(way), turnedClockwise(stance.direction, -chassis.yaw * instant.sinceTick)},
                  chassis.height + chassis.slope * way.x, chassis.slope);
}

Pose eyePose(const Traffic& traffic, int index, const Pose& body)
{
    // The nose dips when it brakes, which is much of how braking is felt on a screen.
    return body.moved(eyeOf(traffic.agents[index].body, traffic.town.traffic))
        .turned(0.0, 0.0025 * traffic.cars[index].chassis.acceleration);
}

struct CarLamps {
    bool hasHeadLamps = true;
    bool isBraking = false;
    bool isReversing = false;
    int indicator = 0;
    bool warns = false; ///< Both indicators flash.
};

void addCarLamps(Scene& scene, const Pose& pose, Body body, const CarLamps& lamps, double seconds)
{
    for (const int left : {-1, 1}) {
        const auto add = [&](bool isLit, const Vec3& place, unsigned colour, double radius) {
            if (isLit)
                scene.lamps.push_back({pose.toWorld(place * Vec3(-left, 1.0, 1.0)),
                                       std::copysign(1.0, place.y) * pose.forward(), rgb(colour), radius, 140.0});
        };
        const bool flashes = (lamps.warns || lamps.indicator == left) && isFlashLit(seconds);
        add(lamps.hasHeadLamps, headLampOf(body), 0xfff3d6, 0.05);
        add(lamps.isBraking, tailLampOf(body), redLamp, 0.065);
        add(lamps.hasHeadLamps && !lamps.isBraking, tailLampOf(body), 0x8a140c, 0.04);
        add(lamps.isReversing, tailLampOf(body) - Vec3(0.16, 0.0, 0.0), 0xffffff, 0.04);
        add(flashes, headLampOf(body) + Vec3(0.2, 0.0, 0.0), amberLamp, 0.055);
        add(flashes, tailLampOf(body) + Vec3(0.17, 0.0, 0.0), amberLamp, 0.055);
    }
}

void addSeatsCar(const Traffic& traffic, int index, const Instant& instant, Scene& scene)
{
    constexpr double steeringRatio = 12.0;
    const Car& car = traffic.cars[index];
    const Agent& agent = traffic.agents[index];
    const QString& id = car.spec->object.id();
    const Pose body = poseOf(car.chassis, agent.size().wheelbase, instant);
    const Pose eye = eyePose(traffic, index, body);
    Pose wheel = eye.moved(wheelFromEye).turned(0.0, -0.35);
    wheel.rotation *= glm::angleAxis(-steeringRatio * car.chassis.angle, Vec3(0.0, 1.0, 0.0));
    scene.instances.push_back(
        {id, carModel(agent.body, agent.paint), body, glm::distance(eye.position, body.position) + 0.05, carRange});
    scene.instances.push_back({id, car.spec->cockpit, eye, 0.0, 0.5});
    scene.instances.push_back({id, steeringWheelModel(), wheel, 0.0, 0.9});
    addCarLamps(scene, body, agent.body, {car.hasLightsOn, car.pedals.brake > 0.0, car.pedals.gear < 0, car.indicator},
                instant.seconds);
    if (car.hasLightsOn)
        scene.headlights.push_back(body.moved({0.0, Bodywork::nose + 0.3, 1.1}));
}

int indicatorOf(const Traffic& traffic, const Agent& agent)
{
    if (agent.shift != 0.0)
        return agent.shift < 0.0 ? 1 : -1;
    if (!traffic.ways[agent.way].isLane())
        return traffic.ways[agent.way].indication();
    return agent.next != none && traffic.toLine(agent) < 40.0 ? traffic.ways[agent.next].indication() : 0;
}

void addCrowdsCar(const Traffic& traffic, const Agent& agent, const Instant& instant, Scene& scene)
{
    // As moveAgent() will have it.
    const double finalSpeed = std::max(agent.speed + agent.acceleration * thoughtSeconds, 0.0);
    const double ahead = (agent.speed + finalSpeed) / 2.0 * instant.sinceThought;
    const double height = traffic.pointAt(agent, ahead).height;
    const double wheelbase = agent.size().wheelbase;
    Agent shown = agent;
    shown.shift -= std::clamp(agent.shift, -driftSpeed * instant.sinceThought, driftSpeed * instant.sinceThought);
    const Pose pose = poseOn(instant.surface, traffic.stanceOf(shown, ahead), height,
                             (height - traffic.pointAt(agent, ahead - wheelbase).height) / wheelbase);
    scene.instances.push_back(
        {traffic.users.crowds[agent.crowd].id, carModel(agent.body, agent.paint), pose, 0.0, carRange});
    addCarLamps(scene, pose, agent.body,
                {.isBraking = agent.acceleration < -0.6 || agent.isStanding(),
                 .indicator = indicatorOf(traffic, agent),
                 .warns = agent.pause > 0.0},
                instant.seconds + 0.1 * static_cast<int>(agent.paint));
}

void addSignalLamps(const Lights& lights, const Furniture::Light& light, double seconds, Scene& scene)
{
    const auto add = [&](bool isLit, const Vec3& place, unsigned colour) {
        if (isLit)
            scene.lamps.push_back({light.pose.toWorld(place), -light.pose.forward(), rgb(colour),
                                   light.isForWalkers ? 0.06 : 0.11, light.isForWalkers ? 50.0 : 350.0});
    };
    if (light.isForWalkers) {
        add(!lights.isBroken && !lights.letsWalk(light.phases), walkLamps[0], redLamp);
        add(lights.letsWalk(light.phases), walkLamps[1], greenLamp);
        return;
    }
    const Colours shown = lights.shownTo(light.phases);
    add(shown >= Colours::Red, trafficLamps[0], redLamp);
    add(shown == Colours::Amber || shown == Colours::RedAndAmber || (shown == Colours::Flashing && isFlashLit(seconds)),
        trafficLamps[1], amberLamp);
    add(shown == Colours::Green, trafficLamps[2], greenLamp);
}

void addBarrier(const Traffic& traffic, const Furniture::Barrier& barrier, const Instant& instant, Scene& scene)
{
    const GateState& state = traffic.gates[barrier.gate];
    const double raised = 1.0 - glm::smoothstep(0.0, 1.0, state.boom);
    const double towardsStreet = traffic.town.traffic == Hand::Right ? -pi / 2.0 : pi / 2.0;
    scene.instances.push_back({barrier.objectId, barrier.boom,
                               barrier.pose.moved(barrierPivot).turned(towardsStreet, 1.5 * raised), 0.0, 1200.0});
    if (state.stage != GateState::Stage::Open)
        scene.lamps.push_back({barrier.pose.toWorld(warningLamps.at(isFlashLit(instant.seconds) ? 0 : 1)),
                               -barrier.pose.forward(), rgb(redLamp), 0.11, 500.0});
}

} // namespace

void describeTraffic(const Traffic& traffic, const Instant& instant, Scene& scene)
{
    for (int index = 0; index < std::ssize(traffic.agents); ++index) {
        if (traffic.agents[index].hasSeat())
            addSeatsCar(traffic, index, instant, scene);
        else
            addCrowdsCar(traffic, traffic.agents[index], instant, scene);
    }
    forEachPerson(traffic, instant.sinceThought, [&](const Person& person) {
        constexpr double stride = 1.5;
        const int frame = static_cast<int>(person.strides / (stride * person.scale) * strideFrames) % strideFrames;
        scene.instances.push_back({person.objectId,
                                   personModel(person.clothes, frame),
                                   poseOn(instant.surface, {person.point.xy, person.direction}, person.point.height),
                                   0.0,
                                   300.0,
                                   {},
                                   person.scale});
    });
    const Furniture& furniture = traffic.users.network->furniture;
    for (const Furniture::Light& light : furniture.lights)
        addSignalLamps(traffic.lights[light.junction], light, instant.seconds, scene);
    for (const Furniture::Barrier& barrier : furniture.barriers)
        addBarrier(traffic, barrier, instant, scene);
}

Viewpoint viewpointOf(const Traffic& traffic, int index, const Instant& instant)
{
    const Bodywork& size = traffic.agents[index].size();
    const Pose body = poseOf(traffic.cars[index].chassis, size.wheelbase, instant);
    return {.eye = eyePose(traffic, index, body),
            .body = body.moved({0.0, -size.wheelbase / 2.0, 1.7}),
            .size = 9.0,
            .mirrors = {{0.0, 0.6, {0.5, 0.0}, 3.6}, {0.24, 0.55, {0.0, 1.0}, 1.6}, {-0.24, 0.55, {1.0, 1.0}, 1.6}},
            .isChased = true,
            .reflexes = traffic.cars[index].chassis.reflexes(*traffic.cars[index].spec)};
}

} // namespace ww::road
