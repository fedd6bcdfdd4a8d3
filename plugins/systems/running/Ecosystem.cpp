#include "systems/running/Ecosystem.h"

#include "core/PlainLists.h"
#include "systems/running/Fields.h"
#include "systems/running/Grips.h"
#include "systems/running/Levels.h"
#include "systems/running/Life.h"

#include <QDataStream>

#include <numeric>

namespace ww::systems {

Ecosystem::Ecosystem(const Program& ofProgram, const Arena& ofArena, std::uint64_t ofSeed)
    : program(ofProgram)
    , arena(ofArena)
    , seed(ofSeed)
    , values(program.cells.size())
    , variants(program.cells.size())
    , fields(program.fields.size(), std::vector<double>(program.fields.empty() ? 0 : arena.cellCount()))
{
    herds.reserve(program.species.size());
    for (const Species& species : program.species)
        herds.emplace_back(species, arena);
    std::ranges::transform(program.cells, values.begin(),
                           [](const Cell& cell) { return std::clamp(cell.start, cell.bounds.low, cell.bounds.high); });
    values[Program::timeCell] = program.clock.start;
}

void Ecosystem::start()
{
    for (const auto& [cell, value] : pinned.asKeyValueRange())
        values[cell] = value;
    startLevels(*this);
    if (!herds.empty() || !fields.empty()) {
        // The agents may have depended on the model, and now the model may depend on them.
        halt.reset();
        startFields(*this);
        placeAgents(*this);
        const std::optional<Halt> earlier = halt;
        refresh();
        halt = earlier;
        startLevels(*this);
        startAgents(*this);
    }
    refresh();
    takeNote();
}

void Ecosystem::step()
{
    if (m_isStale)
        refresh();
    if (halt || hasStopped())
        return;
    integrate(*this);
    values[Program::timeCell] = timeAt(++steps);
    if (!herds.empty() || !fields.empty()) {
        workOut(*this);
        stepAgents(*this);
        keepGrips(*this);
        stepFields(*this);
    }
    refresh();
    takeNote();
}

void Ecosystem::refresh()
{
    for (const Herd& herd : herds) {
        if (!herd.species.isHand)
            values[herd.species.countCell] = herd.size();
    }
    for (std::size_t field = 0; field < fields.size(); ++field)
        values[program.fields[field].sumCell] = std::accumulate(fields[field].begin(), fields[field].end(), 0.0);
    workOut(*this);
    m_isStale = false;
}

void Ecosystem::takeNote()
{
    if (log.size() + program.logged.size() > Program::mostLogged && !halt)
        halt = {
            {},
            Tr::tr("The model’s history has reached the limit of %L1 values. Give it a stop time, or a longer step.")
                .arg(Program::mostLogged)};
    log.add(values, program.logged);
}

void Ecosystem::set(std::size_t cell, double value)
{
    const Range& bounds = program.cells[cell].bounds;
    value = std::clamp(value, bounds.low, bounds.high);
    m_isStale = std::exchange(values[cell], value) != value || m_isStale;
}

void Ecosystem::use(std::size_t species, const Vec2& place, double chosen)
{
    if (halt || hasStopped())
        return;
    values[program.species[species].countCell] += 1.0;
    useHand(*this, herds[species], arena.inside(place), chosen);
    refresh();
}

void Ecosystem::fail(const Site& site, const QString& cause)
{
    if (!halt)
        halt = {site.object.id(), Tr::tr("At time %1: %2").arg(displayText(timeAt(steps), Unit::None), cause)};
}

void Ecosystem::failForNoNumber(const Site& site)
{
    fail(
        site,
        Tr::tr(
            "%1 gives no number, as 0 / 0 or the root of a negative number does. Guard its formula with “if”, or use safediv.")
            .arg(site.title));
}

double Ecosystem::topAt(const Vec2& xy) const
{
    double top = std::max(arena.heightAt(xy), arena.waterLevelAt(xy));
    for (const Arena::Pool& pool : arena.pools) {
        if (glm::distance(xy, pool.centre) < pool.reach(values[pool.cell]))
            top = std::max(top, pool.surface(values[pool.cell]));
    }
    return top;
}

bool Ecosystem::suits(Gait gait, const Vec2& xy) const
{
    constexpr double wading = 0.05;
    return !arena.isSolid(xy)
           && (gait == Gait::Both || (topAt(xy) - arena.heightAt(xy) > wading) == (gait == Gait::Swim));
}

void Ecosystem::save(QDataStream& out) const
{
    out << steps << lastSerial << m_isStale;
    for (const std::vector<double>* numbers : {&values, &variants})
        writePlain(out, *numbers);
    for (const std::vector<double>& field : fields)
        writePlain(out, field);
    for (const Herd& herd : herds)
        herd.save(out);
    writePlain(out, grips);
    room.save(out);
}

void Ecosystem::restore(QDataStream& in)
{
    in >> steps >> lastSerial >> m_isStale;
    for (std::vector<double>* numbers : {&values, &variants})
        readPlain(in, *numbers);
    for (std::vector<double>& field : fields)
        readPlain(in, field);
    for (Herd& herd : herds)
        herd.restore(in);
    readPlain(in, grips);
    room.restore(in);
    halt.reset();
    said.clear();
}

} // namespace ww::systems
