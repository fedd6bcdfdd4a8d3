#include "rail/RailAbilities.h"

#include "rail/running/Train.h"

namespace ww::rail {

Abilities signalAbilities()
{
    return {.quantities =
                {{"aspect",
                  Tr::tr("Aspect"),
                  Unit::None,
                  {{"stop", Tr::tr("stop")}, {"slow", Tr::tr("proceed slowly")}, {"proceed", Tr::tr("proceed")}}}},
            .deeds = {{"stop", Tr::tr("Go to stop"), control::aspect, double(Clearance::Stop)},
                      {"slow", Tr::tr("Allow proceed slowly"), control::aspect, double(Clearance::Slow)},
                      {"proceed", Tr::tr("Allow proceed"), control::aspect, double(Clearance::Proceed)},
                      {"stick", Tr::tr("Fail, stuck at stop"), control::fault, double(SignalFault::StuckAtStop)},
                      {"lamp-out", Tr::tr("Fail, with a green lamp out"), control::fault, double(SignalFault::LampOut)},
                      {"mend", Tr::tr("Be mended"), control::fault, double(SignalFault::None)}},
            // Its distant signal has to be still ahead.
            .fairDistance = 1200.0};
}

Abilities switchAbilities()
{
    return {.quantities = {{"diverging",
                            Tr::tr("Position"),
                            Unit::None,
                            {{"straight", Tr::tr("straight")}, {"diverging", Tr::tr("diverging")}}}},
            .deeds = {{"diverge", Tr::tr("Lie diverging"), control::diverging},
                      {"straighten", Tr::tr("Lie straight"), control::diverging, 0.0},
                      {"jam", Tr::tr("Fail, jammed"), control::fault},
                      {"mend", Tr::tr("Be mended"), control::fault, 0.0}},
            // Before a route locks it.
            .fairDistance = 2000.0};
}

Abilities trainAbilities()
{
    const auto handling = [](const char* key, const QString& label) { return Handling{key, label, {key}}; };
    return {.quantities =
                {{.name = "speed", .label = Tr::tr("Speed"), .unit = Unit::KmPerHour, .isUnsigned = true},
                 {"speed_limit", Tr::tr("Speed limit"), Unit::KmPerHour},
                 {"distance", Tr::tr("Distance run"), Unit::Metre},
                 {"stops", Tr::tr("Stops made")},
                 {"vehicles", Tr::tr("Vehicles coupled")},
                 {control::power, Tr::tr("Power lever"), Unit::Percent},
                 {control::brake, Tr::tr("Brake notch")},
                 {"deceleration", Tr::tr("Deceleration"), Unit::Acceleration},
                 {"lateness", Tr::tr("Lateness at this stop"), Unit::Second},
                 {control::doors,
                  Tr::tr("Door state"),
                  Unit::None,
                  {{"closed", Tr::tr("closed")}, {"open", Tr::tr("open")}}},
                 {control::lights, Tr::tr("Headlight"), Unit::None, {{"off", Tr::tr("off")}, {"on", Tr::tr("on")}}},
                 {"mode",
                  Tr::tr("Driver"),
                  Unit::None,
                  {{"in-cab", Tr::tr("in the cab")}, {"on-foot", Tr::tr("on foot")}}}},
            .deeds = {{"hold", Tr::tr("Stop and wait"), control::hold},
                      {"start", Tr::tr("Start"), control::hold, 0.0},
                      {"lose-power", Tr::tr("Fail, with no traction"), control::fault},
                      {"mend", Tr::tr("Be mended"), control::fault, 0.0}},
            .handlings = {{control::brake, Tr::tr("A brake"), {control::brake, control::dynamic}},
                          handling(control::power, Tr::tr("The power lever")),
                          handling(control::horn, Tr::tr("The horn")),
                          handling(control::doors, Tr::tr("The doors")),
                          handling(control::lights, Tr::tr("The lights")),
                          handling(control::vigilance, Tr::tr("The vigilance button")),
                          handling(control::call, Tr::tr("The call to the dispatcher")),
                          handling(control::overrideStop, Tr::tr("The override"))},
            .rules = {{"signal-passed-at-stop", Tr::tr("Passing a signal at stop"), 100.0, true},
                      {"speeding", Tr::tr("Speeding"), 15.0},
                      {"intervention", Tr::tr("Emergency intervention"), 20.0},
                      {"vigilance", Tr::tr("Vigilance braking"), 20.0},
                      {"missed-stop", Tr::tr("A missed stop"), 30.0},
                      {"stop-accuracy", Tr::tr("Stopping accuracy"), 5.0, false, 15.0, "stop_error", Unit::Metre,
                       Tr::tr("Stopped %1 from the mark, where %2 is allowed.")},
                      {"punctuality", Tr::tr("Punctuality"), 10.0, false, 60.0, "lateness", Unit::Second,
                       Tr::tr("Arrived %1 late, where %2 is allowed.")},
                      {"harsh-braking", Tr::tr("Harsh braking"), 5.0, false, 1.1, "deceleration", Unit::Acceleration,
                       Tr::tr("Braked harshly: the deceleration reached %1, where %2 is allowed.")}}};
}

} // namespace ww::rail
