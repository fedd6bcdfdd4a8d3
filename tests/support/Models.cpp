#include "support/Models.h"

#include "systems/language/Builder.h"

namespace ww::test {

Document modelOf(const QByteArray& more)
{
    Document document = *parse("[terrain_output.out]\nground = 'flat'\n[const.flat]\nheight = 10\n" + more);
    for (Object object : document.all()) {
        if (object.get(object.type().name).isEmpty() && object.id() != Document::scenarioId)
            document.put(object.set(object.type().name, object.id()));
    }
    return document;
}

QByteArray clockOf(double dt, const QByteArray& more)
{
    return "[model_clock.clock]\ndt = " + exactText(dt).toUtf8()
           + "\nseconds_per_unit = " + exactText(tickSeconds / dt).toUtf8() + '\n' + more + '\n';
}

Document flockingModel(int birds, double side, double sight)
{
    return modelOf(clockOf()
                   + QString(R"(
[habitat.sky]
width = %2
depth = %2
wraps = true
[agent_kind.Bird]
moves = 'fly'
model = 'bird'
speed = 1
count = '%1'
limit = %1
rules = [{id = 'a', do = 'flock', range = '%3', cohesion = 0.03, separation = 0.015, alignment = 0.05, spacing = 1}]
)")
                         .arg(birds)
                         .arg(side)
                         .arg(sight)
                         .toUtf8());
}

Document wolfSheepModel()
{
    return modelOf(clockOf() + R"toml(
[habitat.field]
cell = 1
wraps = true
[grid_field.Grass]
start = 'if chance(50 %) then 10 else floor(random(0, 10))'
change = '1'
maximum = 10
[agent_kind.Sheep]
model = 'sheep'
count = '1000'
attributes = [{id = 'a', called = 'energy', start = 'floor(random(1, 11))'}]
rules = [
  {id = 'a', do = 'hop'},
  {id = 'b', do = 'set', attribute = 'energy', to = 'energy - 1'},
  {id = 'c', if = 'Grass >= 10', do = 'take', store = 'Grass', amount = '10'},
  {id = 'd', when = 'and', do = 'set', attribute = 'energy', to = 'energy + 5'},
  {id = 'e', if = 'energy < 0', do = 'remove'},
  {id = 'f', if = 'chance(0.4)', do = 'set', attribute = 'energy', to = 'energy / 2'},
  {id = 'g', when = 'and', do = 'spawn'},
]
[agent_kind.Wolf]
model = 'wolf'
count = '500'
attributes = [{id = 'a', called = 'energy', start = 'floor(random(1, 27))'}]
rules = [
  {id = 'a', do = 'hop'},
  {id = 'b', do = 'set', attribute = 'energy', to = 'energy - 1'},
  {id = 'c', when = 'near', with = 'Sheep', within = '0.5', do = 'remove-other'},
  {id = 'd', when = 'and', do = 'set', attribute = 'energy', to = 'energy + 13'},
  {id = 'e', if = 'energy < 0', do = 'remove'},
  {id = 'f', if = 'chance(0.2)', do = 'set', attribute = 'energy', to = 'energy / 2'},
  {id = 'g', when = 'and', do = 'spawn'},
]
)toml");
}

Document schellingModel()
{
    // Within 2.9 are just the 24 cells that are at most two away.
    const QString group = R"(
[agent_kind.%1]
model = 'ball'
colour = '%2'
size = 1
count = '4000'
rules = [{id = 'a', when = 'spawn', do = 'relocate'}, {id = 'b', if = 'count(%1, 2.9) < 8', do = 'relocate'}]
)";
    return modelOf(clockOf() + "[habitat.town]\ncell = 1\n"
                   + (group.arg("Red", "#cc3333") + group.arg("Blue", "#3355cc")).toUtf8());
}

ModelRun::ModelRun(const Document& document, std::uint64_t seed, const Registry& plugins)
    : world(std::make_shared<const World>(plugins, document))
{
    if (hasErrors(world->problems()))
        throw std::runtime_error(messagesOf(world->problems()).toStdString());
    simulation = world->simulate(seed);
}

ModelRun& ModelRun::steps(int count)
{
    for (const qint64 last = state().steps + count; state().steps < last && !simulation->isOver();)
        simulation->step();
    return *this;
}

std::size_t ModelRun::cellOf(const QString& name) const
{
    const auto [cells, headings] = systems::tableOf(state().program);
    return cells.at(headings.indexOf(name));
}

double ModelRun::operator[](const QString& name) const
{
    return state().values[cellOf(name)];
}

std::vector<double> ModelRun::history(const QString& name) const
{
    std::vector<double> values(state().log.steps());
    for (std::size_t step = 0; step < values.size(); ++step)
        values[step] = state().logged(qint64(step), cellOf(name));
    return values;
}

std::vector<double> ModelRun::attribute(const QString& kindId, const QString& name) const
{
    return herd(kindId)[systems::columnOf(herd(kindId).species, name).value()];
}

QString mistakesIn(const QByteArray& text)
{
    return messagesOf(World(registry(), modelOf(text)).problems());
}

} // namespace ww::test
