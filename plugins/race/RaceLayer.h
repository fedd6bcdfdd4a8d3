#pragma once

#include "race/running/Contest.h"

namespace ww::race {

class RaceLayer final : public Layer
{
public:
    explicit RaceLayer(const LayerInput& input);

    /// Null if there is no such circuit, or it cannot be raced on.
    [[nodiscard]] CoursePtr course(const QString& id) const;
    /// Only one race is held in a run: the student's, or else the first if nothing else can be driven.
    void populate(Simulation& simulation, const QList<LayerPtr>& all) const override;

private:
    struct Built {
        CoursePtr course;
        std::vector<Instance> instances;
        Problems problems;
    };

    QHash<QString, Built> m_built;
    GroundPtr m_ground;
    std::vector<Spec> m_craft;
    std::vector<std::shared_ptr<const Fixture>> m_fixtures;
    bool m_isAlone = true;
};

} // namespace ww::race
