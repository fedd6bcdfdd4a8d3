#include "systems/language/Program.h"

#include "systems/language/Builder.h"

namespace ww::systems {
namespace {

void readClock(Builder& builder)
{
    const ClockType& type = types().clock;
    const Objects clocks = builder.document.ofType(type);
    const Object own = clocks.value(0, Object(type, {}));
    const Clock& clock = builder.program.clock = {own.get(type.start),  own.get(type.stop), own.get(type.step),
                                                  own.get(type.method), own.get(type.pace), own.get(type.unit)};
    // Some programs call the unit "Time" until it is given a name.
    if (keyOf(clock.unit) == "time")
        builder.program.clock.unit.clear();
    if (clocks.size() > 1)
        builder.blame(siteOf(clocks[1]), {Tr::tr("A model can have only one time."), Tr::tr("Delete one of them.")});
    if (clock.stop && *clock.stop < clock.start)
        builder.blame(siteOf(own, type.stop.index), {Tr::tr("It stops before it starts."), Tr::tr("Make Stop later.")});
    if (clock.dt * clock.secondsPerUnit * Program::mostStepsPerSecond < 1.0)
        builder.blame(
            siteOf(own, type.pace.index),
            {Tr::tr("It would take more than %L1 steps a second.").arg(Program::mostStepsPerSecond, 0, 'f', 0),
             Tr::tr("Make the step longer, or let a unit take longer.")});
}

void checkLength(Builder& builder)
{
    const Program& program = builder.program;
    const double steps = program.clock.stop ? double(program.clock.stepsUntil(*program.clock.stop)) + 1.0 : 0.0;
    if (steps * double(program.logged.size()) > double(Program::mostLogged))
        builder.blame(siteOf(builder.document.ofType(types().clock).first(), types().clock.step.index),
                      {Tr::tr("Its history would have more than the limit of %L1 values.").arg(Program::mostLogged),
                       Tr::tr("Make the step longer, or stop earlier.")});
}

} // namespace

Problem Mistake::placed() const
{
    return site.object.problem(Tr::tr("%1: %2").arg(site.title, problem.cause), problem.mend,
                               site.list >= 0 ? site.list : site.index);
}

double Lookup::at(double x) const
{
    if (points.empty() || std::isnan(x))
        return points.empty() ? 0.0 : x;
    const auto after = std::ranges::upper_bound(points, x, {}, [](const Vec2& point) { return point.x; });
    const bool isBeyond = after == points.begin() || after == points.end();
    if (shape == CurveShape::Stepped || points.size() == 1 || (isBeyond && shape == CurveShape::Level))
        return std::max(after, points.begin() + 1)[-1].y;
    const auto end = std::clamp(after, points.begin() + 1, points.end() - 1);
    const Vec2 run = *end - end[-1];
    return run.x == 0.0 ? end->y : end[-1].y + run.y * (x - end[-1].x) / run.x;
}

std::optional<std::size_t> Program::speciesOf(const QString& id) const
{
    const auto found = std::ranges::find(species, id, [](const Species& each) { return each.object.id(); });
    return found == species.end() ? std::nullopt : std::optional<std::size_t>(found - species.begin());
}

Program compileProgram(const Document& document)
{
    Builder builder(document);
    readClock(builder);
    builder.addCell({});
    Scope& top = declareScope(builder, {}, nullptr);
    declareAgents(builder);
    defineScope(builder, top);
    checkMacros(builder);
    defineAgents(builder);
    orderCells(builder);
    checkLength(builder);
    return std::move(builder.program);
}

} // namespace ww::systems
