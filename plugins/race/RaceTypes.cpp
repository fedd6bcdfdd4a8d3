#include "race/RaceTypes.h"

#include "race/course/Spine.h"

namespace ww::race {

RaceType::RaceType()
    : ObjectType({"race",
                  Tr::tr("Race"),
                  Tr::tr("A race, a time trial, practice or a cup. An exercise chooses one as its vehicle."),
                  Tr::tr("Racing"),
                  raceFile,
                  {},
                  "race"})
    , Performer(
          {.quantities = {{.name = "speed", .label = Tr::tr("Speed"), .unit = Unit::KmPerHour, .isUnsigned = true},
                          {"distance", Tr::tr("Distance run"), Unit::Metre},
                          {"energy", Tr::tr("Energy"), Unit::Percent},
                          {"place", Tr::tr("Place", "in a race")},
                          {"laps", Tr::tr("Laps done")},
                          {"best_lap", Tr::tr("Best lap"), Unit::Second}},
           .handlings = {{control::boost, Tr::tr("The boost"), {control::boost}}},
           .rules = {{fault::wall, Tr::tr("Hitting a wall hard"), 0.0},
                     {fault::lost, Tr::tr("Losing the craft"), 0.0},
                     {fault::missed, Tr::tr("Missing a checkpoint"), 0.0}}})
{}

QList<PointHandle> CircuitType::handlesOf(const Object& path, qsizetype pointIndex, const Surface& surface) const
{
    const Spine spine(path, surface);
    if (spine.ribs.empty())
        return {};
    const CircuitPointType& own = types().point;
    const Rib& rib = spine.ribAt(Curve(path).knots().at(pointIndex).distance);
    const Vec3& foot = rib.pose.position;
    const Vec3 up = surface.upAt(foot);
    const Vec3 right = rib.pose.right();
    const double half = rib.width / 2.0;
    return {{Tr::tr("Height"), own.height.index, foot, foot + up * half, up},
            {Tr::tr("Width"), own.width.index, foot, foot + right * half, right / 2.0},
            {Tr::tr("Roll"), own.roll.index, foot, foot - right * half, rib.pose.up() * glm::radians(half)}};
}

const Types& types()
{
    static const Types all;
    return all;
}

Objects shippedCraft()
{
    const CraftType& type = types().craft;
    return {Object(type, "kestrel").set(type.name, Tr::tr("Kestrel")),
            Object(type, "midge")
                .set(type.name, Tr::tr("Midge"))
                .set(type.hull, Hull::Twin)
                .set(type.colour, "#39c46e")
                .set(type.topSpeed, 1030.0)
                .set(type.acceleration, 95.0)
                .set(type.deceleration, 60.0)
                .set(type.weight, 0.8)
                .set(type.handling, 120.0)
                .set(type.grip, 90.0)
                .set(type.hover, 1.5)
                .set(type.boost, 30.0),
            Object(type, "ram")
                .set(type.name, Tr::tr("Ram"))
                .set(type.hull, Hull::Wedge)
                .set(type.colour, "#e0483a")
                .set(type.topSpeed, 1120.0)
                .set(type.acceleration, 52.0)
                .set(type.deceleration, 35.0)
                .set(type.weight, 2.2)
                .set(type.handling, 90.0)
                .set(type.grip, 110.0)
                .set(type.hover, 0.9)
                .set(type.boost, 20.0)};
}

Objects craftIn(const Document& document)
{
    Objects own = document.ofType(types().craft);
    std::ranges::stable_sort(own, {}, &Object::title);
    return own.isEmpty() ? shippedCraft() : own;
}

} // namespace ww::race
