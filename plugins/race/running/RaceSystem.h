#pragma once

#include "race/models/CraftModels.h"
#include "race/running/Contest.h"
#include "sim/Publisher.h"

namespace ww::race {

/// Runs a contest. The players at one screen share the seat whose target is the race. Each other craft has a seat
/// too, for a class.
class RaceSystem final : public System
{
public:
    RaceSystem(std::shared_ptr<const Fixture> fixture, Simulation& simulation);

    [[nodiscard]] const Contest& contest() const { return m_contest; }

    void apply(const Command& command) override;
    void step(Blackboard& board) override;
    void save(QDataStream& out) const override { m_contest.save(out); }
    void restore(QDataStream& in) override { m_contest.restore(in); }
    void describe(Scene& scene, const Blackboard& board, double ahead) const override;
    [[nodiscard]] QString account() const override;
    [[nodiscard]] QList<Sheet> results() const override;
    [[nodiscard]] QList<Seat> seats() const override;
    [[nodiscard]] Viewpoint viewpoint(const QString& target, double ahead) const override;
    [[nodiscard]] QVariantMap readings(const QString& target) const override;
    [[nodiscard]] std::unique_ptr<Driver> makeDriver(const QString& target, DriverStyle style) const override;

private:
    [[nodiscard]] std::optional<std::size_t> racerIn(const QString& target) const;
    [[nodiscard]] QVariantMap readingsOf(std::size_t player) const;

    std::shared_ptr<const Fixture> m_fixture;
    Contest m_contest;
    Publisher m_publish;
    std::vector<ModelPtr> m_models;
    std::vector<QVariantList> m_maps; ///< Each round's line, within a square of side 1.
    std::vector<Box> m_mapBounds;
};

} // namespace ww::race
