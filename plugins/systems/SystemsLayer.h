#pragma once

#include "systems/running/ModelSystem.h"

namespace ww::systems {

class SystemsLayer final : public Layer
{
public:
    explicit SystemsLayer(const LayerInput& input);

    [[nodiscard]] const Rig& model() const { return *m_model; }
    [[nodiscard]] bool isRunnable() const { return !model().program.isEmpty() && model().program.mistakes.empty(); }

    void populate(Simulation& simulation, const QList<LayerPtr>& /*all*/) const override
    {
        populate(simulation, QHash<std::size_t, double>());
    }
    /// See Ecosystem::pinned.
    void populate(Simulation& simulation, const QHash<std::size_t, double>& pinned) const;
    [[nodiscard]] std::optional<Orbit> overview() const override { return m_overview; }

private:
    void check(const Document& document);
    void clearGround(const Document& document);

    std::shared_ptr<const Rig> m_model;
    std::optional<Orbit> m_overview;
};

} // namespace ww::systems
