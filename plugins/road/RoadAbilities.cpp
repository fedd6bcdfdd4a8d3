#include "road/RoadAbilities.h"

#include "road/Controls.h"

namespace ww::road {

Abilities carAbilities()
{
    return {.quantities =
                {{.name = "speed", .label = Tr::tr("Speed"), .unit = Unit::KmPerHour, .isUnsigned = true},
                 {"speed_limit", Tr::tr("Speed limit"), Unit::KmPerHour},
                 {"distance", Tr::tr("Distance run"), Unit::Metre},
                 {"stops", Tr::tr("Stops made")},
                 {"deceleration", Tr::tr("Deceleration"), Unit::Acceleration},
                 {control::throttle, Tr::tr("Accelerator"), Unit::Percent},
                 // A train's brake has notches, and a name has one unit.
                 {"brake_pedal", Tr::tr("Brake pedal"), Unit::Percent},
                 {.name = "lane_offset",
                  .label = Tr::tr("Distance from the lane’s middle"),
                  .unit = Unit::Metre,
                  .isUnsigned = true},
                 {"headway", Tr::tr("Time behind the car ahead"), Unit::Second},
                 {"clutter", Tr::tr("Visual clutter in view")},
                 {control::lights, Tr::tr("Headlight"), Unit::None, {{"off", Tr::tr("off")}, {"on", Tr::tr("on")}}}},
            .deeds = {{"hold", Tr::tr("Stop and wait"), control::hold},
                      {"start", Tr::tr("Start"), control::hold, 0.0},
                      {"weaken-brakes", Tr::tr("Fail, with weak brakes"), control::fault},
                      {"mend", Tr::tr("Be mended"), control::fault, 0.0}},
            .handlings = {{control::brake, Tr::tr("A brake"), {control::brake}},
                          {control::throttle, Tr::tr("The accelerator"), {control::throttle}},
                          {control::horn, Tr::tr("The horn"), {control::horn}},
                          {control::lights, Tr::tr("The lights"), {control::lights}}},
            .rules = {{fault::collision, Tr::tr("A collision"), 100.0, true},
                      {fault::redLight, Tr::tr("Running a red light"), 40.0},
                      {fault::stopSign, Tr::tr("Not stopping at a stop sign"), 20.0},
                      {fault::speeding, Tr::tr("Speeding"), 15.0},
                      {fault::wrongWay, Tr::tr("Driving the wrong way"), 30.0},
                      {fault::laneKeeping, Tr::tr("Straying from the lane"), 5.0},
                      {fault::following, Tr::tr("Following too closely"), 10.0},
                      {fault::indicating, Tr::tr("Turning without indicating"), 3.0}}};
}

Abilities junctionAbilities()
{
    return {.quantities = {{"phase", Tr::tr("Number of the phase")}},
            .deeds = {{"red", Tr::tr("Turn red for the student"), control::favour, 0.0},
                      {"green", Tr::tr("Turn green for the student"), control::favour},
                      {"next", Tr::tr("Go to the next phase"), control::advance},
                      {"fail", Tr::tr("Fail, flashing amber"), control::fault},
                      {"mend", Tr::tr("Be mended"), control::fault, 0.0}},
            .fairDistance = 100.0};
}

Abilities pedestrianAbilities()
{
    return {.quantities = {{"crossing",
                            Tr::tr("State"),
                            Unit::None,
                            {{"waiting", Tr::tr("waiting")}, {"crossing", Tr::tr("crossing")}}}},
            .deeds = {{"cross", Tr::tr("Step out and cross"), control::cross}},
            .fairDistance = 45.0};
}

Abilities levelCrossingAbilities()
{
    return {.quantities =
                {{"closed", Tr::tr("State"), Unit::None, {{"open", Tr::tr("open")}, {"closed", Tr::tr("closed")}}}},
            .deeds = {{"close", Tr::tr("Close"), control::close},
                      {"open", Tr::tr("Open, when no train comes"), control::close, 0.0},
                      {"fail", Tr::tr("Fail, and stay open"), control::fault},
                      {"mend", Tr::tr("Be mended"), control::fault, 0.0}},
            .fairDistance = 150.0};
}

} // namespace ww::road
