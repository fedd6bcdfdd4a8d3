#pragma once

#include "sim/Simulation.h"
#include "sim/exercise/Plan.h"

namespace ww {

enum class Grade { Unfinished, Passed, Failed };

/// How an exercise stands.
struct Verdict {
    struct Objective {
        QString title;
        bool isMet = false;
        bool isRequired = false;
    };

    struct Reaction {
        QString event;
        double calledAt = 0.0;       ///< In seconds since the start.
        std::optional<double> taken; ///< Nothing if the student has not reacted.
    };

    Grade grade = Grade::Unfinished;
    double score = 100.0;
    double passMark = 0.0;
    QString reason; ///< Why it was failed.
    QList<Objective> objectives;
    QList<Reaction> reactions; ///< In the order in which they were called for.
};

/// A question that waits for the student.
struct Question {
    QString text;
    QStringList answers;

    bool operator==(const Question&) const = default;
};

/// Runs an exercise: fires its triggers, follows its objectives and marks the student. It steps after all other
/// systems.
class Director final : public System
{
public:
    /// The student's control that answers a question, from 1.
    static constexpr auto answerControl = "answer";

    /// An instructor's control: 1 while an automatic driver brings the vehicle to the start, and nothing is marked.
    static constexpr auto leadInControl = "lead_in";

    /// Draws the variations, and fires what is due at the start.
    Director(Plan plan, Simulation& simulation);

    void apply(const Command& command) override;
    void step(Blackboard& board) override;
    void save(QDataStream& out) const override;
    void restore(QDataStream& in) override;
    void describe(Scene& /*scene*/, const Blackboard& /*board*/, double /*ahead*/) const override {}
    void assist(const QString& target, DriverStyle style, const Driver::SetControl& set) const override;

    [[nodiscard]] const Plan& plan() const { return m_plan; }
    [[nodiscard]] Verdict verdict() const;
    [[nodiscard]] std::optional<Question> question() const;

private:
    struct CueState {
        bool isArmed = true;
        bool wasSo = false;
        double seen = 0.0; ///< How often the event that it waits for had happened.
        Vec2 xy{0.0};
        Tick dueAt = -1;
        Tick firedAt = -1;

        static auto members(auto& self)
        {
            return std::tie(self.isArmed, self.wasSo, self.seen, self.xy.x, self.xy.y, self.dueAt, self.firedAt);
        }
    };
    struct MarkingState {
        double last = 0.0;
        Tick since = -1; ///< When a reaction was last called for.
        bool isOpen = false;

        static auto members(auto& self) { return std::tie(self.last, self.since, self.isOpen); }
    };
    struct Asked {
        int cue = 0;
        int step = 0;
        Tick at = 0;

        static auto members(auto& self) { return std::tie(self.cue, self.step, self.at); }
    };
    struct Timing {
        int marking = 0;
        Tick since = 0;
        Tick taken = -1;

        static auto members(auto& self) { return std::tie(self.marking, self.since, self.taken); }
    };
    struct State {
        std::vector<CueState> cues;
        std::vector<MarkingState> markings;
        std::vector<Asked> questions;
        std::vector<Timing> timings;
        qint64 judgedEvents = 0;
        qint64 failedBy = -1;  ///< The index of the event that failed it.
        bool isWaived = false; ///< A trigger has ended it well, so open objectives do not count.
        bool isLeadIn = false;

        static auto members(auto& self)
        {
            return std::tie(self.cues, self.markings, self.questions, self.timings, self.judgedEvents, self.failedBy,
                            self.isWaived, self.isLeadIn);
        }
    };

    [[nodiscard]] bool hasCome(std::size_t index, const QStringList& faults);
    bool advanceCue(std::size_t index, const QStringList& faults);
    void fire(std::size_t index);
    void perform(std::size_t cue, std::size_t index);
    void answer(int number);
    void measure(const Plan::Marking& marking, MarkingState& state);
    void timeReaction(const Plan::Marking& marking, MarkingState& state);
    void charge(const Rule& broken, const QString& text);
    /// Returns the rules that the student has broken since the last call.
    QStringList judge();
    void conclude();
    void react(const Driver::SetControl& set) const;
    [[nodiscard]] bool isWorked(const QStringList& controls) const;
    [[nodiscard]] double chance(std::size_t cue, int purpose) const;

    Plan m_plan;
    Simulation& m_simulation;
    Blackboard& m_board;
    State m_state;
    QStringList m_worked; ///< The student's controls in this tick.
};

} // namespace ww
