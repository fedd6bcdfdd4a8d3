#include "sim/exercise/Director.h"

#include "core/Hash.h"
#include "sim/Saving.h"

namespace ww {

Director::Director(Plan plan, Simulation& simulation)
    : m_plan(std::move(plan))
    , m_simulation(simulation)
    , m_board(simulation.board())
{
    for (const Plan::Cue& cue : m_plan.cues) {
        CueState& state = m_state.cues.emplace_back();
        state.isArmed = !cue.object.typeAs<TriggerType>() || cue.object.get(exerciseTypes().trigger.isArmed);
        state.xy = {m_board[cue.x], m_board[cue.y]};
        // A value that starts beyond its limit has not crossed it.
        state.wasSo = cue.when == Moment::Value && cue.holds(m_board);
    }
    m_state.markings.resize(m_plan.markings.size());
    m_board[m_plan.score] = 100.0;
    step(m_board);
}

void Director::apply(const Command& command)
{
    if (command.seat == Command::instructor && command.control == leadInControl) {
        m_state.isLeadIn = command.value > 0.0;
        if (!m_state.isLeadIn)
            m_board.note(Event::Kind::Landmark, m_plan.student, Tr::tr("Takes over"));
    } else if (command.seat == Command::instructor) {
        const auto cue =
            std::ranges::find(m_plan.cues, command.target, [](const Plan::Cue& each) { return each.object.id(); });
        if (cue != m_plan.cues.end() && command.control == TriggerType::armControl) {
            CueState& state = m_state.cues[cue - m_plan.cues.begin()];
            state.isArmed = command.value > 0.0;
            state.dueAt = state.isArmed ? state.dueAt : -1;
        } else if (cue != m_plan.cues.end() && command.control == TriggerType::fireControl) {
            m_state.cues[cue - m_plan.cues.begin()].dueAt = m_board.tick();
        }
    } else if (command.target == m_plan.student && command.control == answerControl) {
        answer(static_cast<int>(std::clamp(command.value, 0.0, 100.0)));
    } else if (command.target == m_plan.student && command.value > 0.0) {
        m_worked << command.control;
    }
}

void Director::step(Blackboard& board)
{
    board[m_plan.time] = toSeconds(board.tick());
    for (std::size_t i = 0; i < m_plan.markings.size(); ++i)
        measure(m_plan.markings[i], m_state.markings[i]);
    // One may wait for another, and that must not be lost in the last tick. None fires twice in a tick, so this ends.
    for (bool hasFired = true; hasFired;) {
        const QStringList faults = judge();
        board[m_plan.weather] = static_cast<int>(board.weather());
        hasFired = false;
        for (std::size_t i = 0; i < m_plan.cues.size(); ++i)
            hasFired = advanceCue(i, faults) || hasFired;
    }
    m_worked.clear();
    conclude();
}

bool Director::isWorked(const QStringList& controls) const
{
    return std::ranges::any_of(m_worked, [&](const QString& control) { return controls.contains(control); });
}

double Director::chance(std::size_t cue, int purpose) const
{
    const Plan::Cue& planned = m_plan.cues[cue];
    return Random(hashOf(m_simulation.seed(), planned.object.id(), m_board[planned.count], purpose)).between(0.0, 1.0);
}

bool Director::hasCome(std::size_t index, const QStringList& faults)
{
    const Plan::Cue& cue = m_plan.cues[index];
    CueState& state = m_state.cues[index];
    const auto begins = [&state](bool isSo) { return !std::exchange(state.wasSo, isSo) && isSo; };
    switch (*cue.when) {
    case Moment::Place:
    case Moment::Zone: {
        const Vec2 xy(m_board[cue.x], m_board[cue.y]);
        return begins(cue.area.isTouched(std::exchange(state.xy, xy), xy));
    }
    case Moment::Control:
        return isWorked(cue.controls);
    case Moment::Event:
        return std::exchange(state.seen, m_board[cue.otherCount]) != m_board[cue.otherCount];
    case Moment::Fault:
        return cue.fault.isEmpty() ? !faults.isEmpty() : faults.contains(cue.fault);
    case Moment::Finish:
        return begins(m_board.outcome() == Outcome::Ended);
    case Moment::Time:
    case Moment::Value:
    case Moment::Formula:
        break;
    }
    return begins(cue.holds(m_board));
}

bool Director::advanceCue(std::size_t index, const QStringList& faults)
{
    const Plan::Cue& cue = m_plan.cues[index];
    CueState& state = m_state.cues[index];
    if (!cue.when || m_board[cue.count] >= (cue.repeats ? TriggerType::mostFirings : 1)
        || state.firedAt == m_board.tick())
        return false;
    if (hasCome(index, faults) && state.isArmed && state.dueAt < 0
        && std::ranges::all_of(cue.conditions, [this](const Plan::Test& holds) { return holds(m_board); })) {
        const auto* trigger = cue.object.typeAs<TriggerType>();
        state.dueAt =
            m_board.tick()
            + (trigger ? toTicks(cue.object.get(trigger->delay) + chance(index, 0) * cue.object.get(trigger->spread))
                       : 0);
    }
    if (state.dueAt < 0 || state.dueAt > m_board.tick())
        return false;
    state.dueAt = -1;
    state.firedAt = m_board.tick();
    fire(index);
    return true;
}

void Director::fire(std::size_t index)
{
    const Plan::Cue& cue = m_plan.cues[index];
    const auto picked = static_cast<std::size_t>(chance(index, 1) * double(cue.steps.size()));
    m_board[cue.fired] = 1.0;
    m_board[cue.count] += 1.0;
    QStringList deeds;
    for (std::size_t i = 0; i < cue.steps.size(); ++i) {
        if ((!cue.picksOne || i == picked) && !cue.steps[i].wording.isEmpty())
            deeds << cue.steps[i].wording;
    }
    if (cue.object.typeAs<ObjectiveType>())
        m_board.note(Event::Kind::Objective, cue.object.id(), Tr::tr("Done: %1").arg(cue.object.title()));
    else
        m_board.note(Event::Kind::Trigger, cue.object.id(),
                     deeds.isEmpty() ? cue.object.title()
                                     : Tr::tr("%1 (%2)").arg(cue.object.title(), deeds.join("; ")));
    for (std::size_t i = 0; i < cue.steps.size(); ++i) {
        if (!cue.picksOne || i == picked)
            perform(index, i);
    }
}

void Director::perform(std::size_t cue, std::size_t index)
{
    const StepType& type = exerciseTypes().step;
    const Plan::Step& planned = m_plan.cues[cue].steps[index];
    const Object& owner = m_plan.cues[cue].object;
    const QString words = planned.record.get(type.words).trimmed();
    const QString reason = words.isEmpty() ? owner.title() : words;
    switch (planned.effect) {
    case Effect::Message:
        m_board.announce(owner.id(), words);
        break;
    case Effect::Order:
        // Its own triggers may be switched before it is one of the simulation's systems.
        apply(planned.order);
        m_simulation.perform(planned.order);
        break;
    case Effect::Question:
        m_state.questions.push_back({static_cast<int>(cue), static_cast<int>(index), m_board.tick()});
        m_board.note(Event::Kind::Note, owner.id(), Tr::tr("Question: %1").arg(words));
        break;
    case Effect::Weather:
        m_board.setWeather(planned.record.get(type.weather));
        break;
    case Effect::Variable:
        m_board[planned.variable] = planned.formula.evaluate(m_board.values());
        break;
    case Effect::Penalty:
        charge({.key = rule::own, .points = planned.record.get(type.points)}, reason);
        break;
    case Effect::Fail:
        charge({.key = rule::own, .points = 0.0, .isFatal = true}, reason);
        break;
    case Effect::Pass:
        if (!words.isEmpty())
            m_board.announce(owner.id(), words);
        m_state.isWaived = true;
        break;
    case Effect::Nothing:
        break;
    }
}

std::optional<Question> Director::question() const
{
    if (m_state.questions.empty() || m_board.outcome() != Outcome::Running)
        return std::nullopt;
    const Object& record = m_plan.cues[m_state.questions.front().cue].steps[m_state.questions.front().step].record;
    return Question{record.get(exerciseTypes().step.words), exerciseTypes().step.answersOf(record)};
}

void Director::answer(int number)
{
    const std::optional<Question> open = question();
    if (!open || number < 1 || number > open->answers.size())
        return;
    const Asked asked = m_state.questions.front();
    m_state.questions.erase(m_state.questions.begin());
    const Plan::Cue& cue = m_plan.cues[asked.cue];
    m_board[cue.answer] = number;
    if (std::lround(cue.steps[asked.step].record.get(exerciseTypes().step.right).value_or(number)) == number)
        m_board.note(
            Event::Kind::Note, m_plan.student,
            Tr::tr("Answered “%1” after %2.")
                .arg(open->answers[number - 1], displayText(toSeconds(m_board.tick() - asked.at), Unit::Second, 1)));
    else
        m_board.announce(m_plan.student,
                         Tr::tr("“%1” is the wrong answer to “%2”").arg(open->answers[number - 1], open->text),
                         rule::wrongAnswer);
}

void Director::assist(const QString& target, DriverStyle style, const Driver::SetControl& set) const
{
    constexpr Tick thinking = Tick(2) * ticksPerSecond;
    if (target == m_plan.student && style == DriverStyle::Careful)
        react(set);
    if (m_state.questions.empty() || target != m_plan.student || style == DriverStyle::Idle
        || m_board.tick() < m_state.questions.front().at + thinking)
        return;
    const StepType& type = exerciseTypes().step;
    const Object& record = m_plan.cues[m_state.questions.front().cue].steps[m_state.questions.front().step].record;
    const long right = std::lround(record.get(type.right).value_or(1.0));
    set(answerControl, double(style == DriverStyle::Careful ? right : right % type.answersOf(record).size() + 1));
}

/// It touches the control for one tick, if it has not worked it by then for its own reasons.
void Director::react(const Driver::SetControl& set) const
{
    for (std::size_t i = 0; i < m_plan.markings.size(); ++i) {
        const Plan::Marking& marking = m_plan.markings[i];
        const MarkingState& state = m_state.markings[i];
        const Tick due = state.since + std::max<Tick>(toTicks(std::min(marking.rule.limit / 2.0, 1.0)), 1);
        const std::optional<Plan::Slot> position = state.since >= 0 && m_board.tick() == due + 1
                                                       ? m_board.find(m_plan.student, marking.controls.first())
                                                       : std::nullopt;
        if (state.isOpen && m_board.tick() == due)
            set(marking.controls.first(), 1.0);
        else if (position && m_board[*position] == 1.0)
            set(marking.controls.first(), 0.0);
    }
}

void Director::measure(const Plan::Marking& marking, MarkingState& state)
{
    const Rule& measured = marking.rule;
    if (!marking.value)
        return;
    if (measured.key == rule::reaction) {
        timeReaction(marking, state);
        return;
    }
    // It has to fall well under the limit before it can be another fault.
    const double value = fromSi(m_board[*marking.value], measured.unit);
    const bool wasOver = state.last > 0.0;
    state.last = double(value > measured.limit * (wasOver ? 0.7 : 1.0));
    if (wasOver || state.last == 0.0)
        return;
    const int decimals = measured.limit < 10.0 ? 2 : 0;
    charge(measured,
           measured.key == rule::timeLimit
               ? Tr::tr("The time limit of %1 is up.").arg(clockText(measured.limit))
               : measured.fault.arg(displayText(value + 0.5 * std::pow(0.1, decimals), measured.unit, decimals),
                                    displayText(measured.limit, measured.unit)));
}

void Director::timeReaction(const Plan::Marking& marking, MarkingState& state)
{
    const auto index = int(&marking - &*m_plan.markings.begin());
    const bool isNew = std::exchange(state.last, m_board[*marking.value]) != m_board[*marking.value];
    if (isNew && !m_state.isLeadIn
        && !(state.isOpen && m_board.tick() - 1 - state.since <= toTicks(marking.rule.limit))) {
        state.since = m_board.tick() - 1;
        state.isOpen = true;
        m_state.timings.push_back({index, state.since});
    }
    if (!state.isOpen)
        return;
    const bool isHeld = isNew && std::ranges::any_of(marking.controls, [this](const QString& control) {
                            const std::optional<Plan::Slot> position = m_board.find(m_plan.student, control);
                            return position && m_board[*position] > 0.0;
                        });
    const Tick taken = m_board.tick() - 1 - state.since;
    state.isOpen = !isHeld && !isWorked(marking.controls);
    for (Timing& timing : m_state.timings) {
        if (!state.isOpen && timing.marking == index && timing.since == state.since)
            timing.taken = taken;
    }
    if (!state.isOpen)
        m_board.note(
            Event::Kind::Note, m_plan.student,
            Tr::tr("Reacted to “%1” in %2.").arg(marking.event, displayText(toSeconds(taken), Unit::Second, 2)));
    else if (taken == toTicks(marking.rule.limit))
        charge(
            marking.rule,
            Tr::tr("No reaction to “%1” within %2.").arg(marking.event, displayText(marking.rule.limit, Unit::Second)));
}

void Director::charge(const Rule& broken, const QString& text)
{
    if (m_state.isLeadIn && !broken.isFatal)
        return;
    m_board.announce(m_plan.student, text, broken.key);
    m_board.lastEvent().points = broken.points;
    if (broken.isFatal && m_state.failedBy < 0)
        m_state.failedBy = m_board.events().size() - 1;
}

QStringList Director::judge()
{
    QStringList broken;
    for (; m_state.judgedEvents < m_board.events().size(); ++m_state.judgedEvents) {
        Event& event = m_board.event(m_state.judgedEvents);
        if (m_state.isLeadIn && m_board.outcome() == Outcome::Running && event.points == 0.0)
            event.rule.clear();
        if (event.rule.isEmpty() || event.objectId != m_plan.student)
            continue;
        // What is measured has been charged already, by its own row of the rules.
        const auto marking = std::ranges::find_if(
            m_plan.markings, [&](const Plan::Marking& each) { return !each.value && each.rule.key == event.rule; });
        if (marking != m_plan.markings.end()) {
            event.points = marking->rule.points;
            if (marking->rule.isFatal && m_state.failedBy < 0)
                m_state.failedBy = m_state.judgedEvents;
        }
        m_board[m_plan.score] = std::max(m_board[m_plan.score] - event.points, 0.0);
        m_board[m_plan.faults] += 1.0;
        broken << event.rule;
    }
    return broken;
}

void Director::conclude()
{
    const ObjectiveType& type = exerciseTypes().objective;
    const auto isObjective = [&](const Plan::Cue& cue) { return &cue.object.type() == &type; };
    const auto isOpen = [&](const Plan::Cue& cue) { return isObjective(cue) && m_board[cue.fired] == 0.0; };
    if (m_state.failedBy >= 0)
        m_board.finish(Outcome::Failed);
    else if (m_state.isWaived
             || (std::ranges::any_of(m_plan.cues, isObjective) && std::ranges::none_of(m_plan.cues, isOpen)))
        m_board.finish(Outcome::Ended);
    if (m_board.outcome() == Outcome::Running)
        return;
    constexpr Tick fairTime = Tick(10) * ticksPerSecond;
    for (const auto& [cue, index, at] : m_state.questions) {
        const Object& record = m_plan.cues[cue].steps[index].record;
        const bool counts = record.get(exerciseTypes().step.right) && m_board.tick() - at >= fairTime;
        m_board.announce(m_plan.student, Tr::tr("Not answered: %1").arg(record.get(exerciseTypes().step.words)),
                         counts ? rule::wrongAnswer : QString());
    }
    const qint64 failedBy = m_state.failedBy;
    judge();
    // What has ended it stays the reason.
    m_state.failedBy = m_board.outcome() == Outcome::Failed ? failedBy : m_state.failedBy;
    if (m_state.isWaived)
        return;
    for (const Plan::Cue& cue : m_plan.cues) {
        if (!isOpen(cue))
            continue;
        m_board.note(Event::Kind::Note, cue.object.id(), Tr::tr("Not done: %1").arg(cue.object.title()));
        m_board.lastEvent().points = cue.object.get(type.points);
        m_board[m_plan.score] = std::max(m_board[m_plan.score] - cue.object.get(type.points), 0.0);
    }
}

Verdict Director::verdict() const
{
    Verdict verdict{.score = m_board[m_plan.score], .passMark = m_plan.exercise.get(exerciseTypes().exercise.passMark)};
    for (const Plan::Cue& cue : m_plan.cues) {
        if (const auto* type = cue.object.typeAs<ObjectiveType>())
            verdict.objectives << Verdict::Objective{cue.object.title(), m_board[cue.fired] > 0.0,
                                                     cue.object.get(type->isRequired)};
    }
    std::ranges::stable_sort(verdict.objectives, {}, &Verdict::Objective::title);
    for (const auto& [marking, since, taken] : m_state.timings)
        verdict.reactions << Verdict::Reaction{m_plan.markings.at(marking).event, toSeconds(since),
                                               taken < 0 ? std::nullopt : std::optional(toSeconds(taken))};
    if (m_board.outcome() == Outcome::Running)
        return verdict;
    const QList<Event>& events = m_board.events();
    const auto accident = std::find_if(events.rbegin(), events.rend(), [](const Event& event) {
        return !event.rule.isEmpty() && event.rule != rule::wrongAnswer;
    });
    const auto missed = std::ranges::find_if(std::as_const(verdict.objectives), [](const Verdict::Objective& each) {
        return each.isRequired && !each.isMet;
    });
    if (m_state.failedBy >= 0)
        verdict.reason = events[m_state.failedBy].text;
    else if (m_board.outcome() == Outcome::Failed)
        verdict.reason = accident == events.rend() ? Tr::tr("There was an accident.") : accident->text;
    else if (missed != verdict.objectives.cend() && !m_state.isWaived)
        verdict.reason = Tr::tr("Not done: %1").arg(missed->title);
    else if (verdict.score < verdict.passMark)
        verdict.reason = Tr::tr("The score is under the pass mark.");
    verdict.grade = verdict.reason.isEmpty() ? Grade::Passed : Grade::Failed;
    return verdict;
}

void Director::save(QDataStream& out) const
{
    Archive<false>{out}(m_state);
}

void Director::restore(QDataStream& in)
{
    Archive<true>{in}(m_state);
}

} // namespace ww
