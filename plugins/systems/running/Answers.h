#pragma once

#include "systems/running/Ecosystem.h"

namespace ww::systems {

/// Some agents of one herd.
struct Party {
    const Herd* herd = nullptr;
    std::span<const std::uint32_t> rows;
};

/// The way from a place to a goal.
struct Bearing {
    Vec2 way{0.0};              ///< To its middle.
    double distance = infinity; ///< To its edge: negative inside, and infinite if there is none within reach.
    std::optional<std::uint32_t> row;
};

/// `self` is the row to leave out, if the goal's herd is the asker's own. The herd's neighbours must have been built.
[[nodiscard]] Bearing bearingTo(const Ecosystem& world, const Goal& goal, const Vec2& from, double reach,
                                std::optional<std::uint32_t> self);

/// Answers the questions of a formula: for the model, for every cell of the fields, or for some agents.
class Answers final : public Oracle
{
public:
    struct Cells {
    };

    explicit Answers(const Ecosystem& world, Party askers = {}, Party others = {})
        : m_world(world)
        , m_askers(askers)
        , m_others(others)
    {}
    Answers(const Ecosystem& world, Cells /*all*/) : m_world(world), m_isForCells(true) {}

    void answer(std::size_t number, const Arguments& arguments, std::span<double> answers) const override;

private:
    [[nodiscard]] Vec2 placeOf(std::size_t asker) const;
    [[nodiscard]] std::optional<std::uint32_t> selfIn(const Herd& herd, std::size_t asker) const;
    void answerOfSelf(const Question& question, std::span<double> answers) const;
    void answerOfPlaces(const Question& question, const Arguments& arguments, std::span<double> answers) const;
    void answerOfGoal(const Question& question, std::span<double> answers) const;
    void draw(const Question& question, const Arguments& arguments, std::span<double> answers) const;
    [[nodiscard]] double past(const Question& question, double first, double second) const;
    /// The inner formula of a question, for some of the agents that it is about.
    [[nodiscard]] std::vector<double> inner(const Question& question, std::span<const std::uint32_t> rows,
                                            std::size_t asker) const;
    void gatherAll(const Question& question, std::span<double> answers) const;
    void gatherNear(const Question& question, std::span<const double> reaches, std::span<double> answers) const;
    void gatherPaired(const Question& question, const Arguments& arguments, std::span<double> answers) const;
    void answerOfNearest(const Question& question, std::span<double> answers) const;

    const Ecosystem& m_world;
    Party m_askers;
    Party m_others;
    Party m_outer; ///< Inside a question about others: the one who asks it.
    bool m_isForCells = false;
};

} // namespace ww::systems
