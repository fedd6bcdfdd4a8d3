#pragma once

#include "support/Fixtures.h"
#include "systems/SystemsLayer.h"

namespace ww::test {

/// Level ground, and then `more`. An object is called by its id, unless it has a name.
Document modelOf(const QByteArray& more);
/// A model's time in which each step takes one tick.
QByteArray clockOf(double dt = 1.0, const QByteArray& more = {});

/// The models of the Agents.jl comparison, from the rules that a teacher has.
Document flockingModel(int birds = 400, double side = 150.0, double sight = 15.0);
Document wolfSheepModel();
Document schellingModel();

/// One run of a model, through the simulation. It throws if the document has errors.
class ModelRun
{
public:
    explicit ModelRun(const Document& document, std::uint64_t seed = 0, const Registry& plugins = registry());
    explicit ModelRun(const QByteArray& text, std::uint64_t seed = 0) : ModelRun(modelOf(text), seed) {}

    WorldPtr world;
    std::unique_ptr<Simulation> simulation;

    ModelRun& steps(int count);
    [[nodiscard]] const systems::Ecosystem& state() const
    {
        return simulation->system<systems::ModelSystem>()->world();
    }
    /// By its heading in a table.
    [[nodiscard]] double operator[](const QString& name) const;
    [[nodiscard]] std::vector<double> history(const QString& name) const;
    [[nodiscard]] const systems::Herd& herd(const QString& id) const
    {
        return state().herds[*state().program.speciesOf(id)];
    }
    /// Each agent's.
    [[nodiscard]] std::vector<double> attribute(const QString& kindId, const QString& name) const;
    [[nodiscard]] QString halt() const { return simulation->board().halting().value_or(Event()).text; }

private:
    [[nodiscard]] std::size_t cellOf(const QString& name) const;
};

/// All that is wrong with a model.
QString mistakesIn(const QByteArray& text);

} // namespace ww::test
