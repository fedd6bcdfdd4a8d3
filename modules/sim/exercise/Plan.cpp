#include "sim/exercise/Plan.h"

#include "path/PathEdits.h"
#include "sim/exercise/Wording.h"

namespace ww {
namespace {

using Slot = Plan::Slot;
using Test = Plan::Test;

Object objectCalled(const Document& document, const QString& name)
{
    if (Object object = document.find(name))
        return object;
    const Objects named = document.ofClass<Performer>(
        [&](const Object& each) { return each.title().compare(name.simplified(), Qt::CaseInsensitive) == 0; });
    return named.size() == 1 ? named.first() : Object();
}

QStringList valueNamesOf(const Blackboard& board, const QString& id)
{
    QStringList names;
    for (const QString& name : board.names()) {
        if (name.startsWith(id + '.'))
            names << name.mid(id.size() + 1);
    }
    return names;
}

/// Turns the objects of one exercise into a Plan.
class Planner
{
public:
    Planner(Plan& plan, const Document& document, const Blackboard& board)
        : m_plan(plan)
        , m_document(document)
        , m_board(board)
    {}

    void readCue(Plan::Cue& cue)
    {
        const ExerciseTypes& types = exerciseTypes();
        const Object& object = cue.object;
        if (object.typeAs<VariationType>()) {
            cue.when = Moment::Time;
            cue.holds = [](const Blackboard& /*board*/) { return true; };
            cue.picksOne = true;
            readSteps(cue, types.variation.steps);
            return;
        }
        const CueType& type = *object.typeAs<CueType>();
        blame(object, type.when.index);
        cue.when = readMoment(cue, type) ? std::optional(object.get(type.when)) : std::nullopt;
        blame(object, type.conditions.index);
        for (const Object& condition : object.get(type.conditions))
            cue.conditions.push_back(testOf(condition, types.condition.compared));
        blame(object, type.guard.index);
        if (!object.get(type.guard).trimmed().isEmpty())
            cue.conditions.push_back(testOf(object.get(type.guard)));
        if (!std::ranges::all_of(cue.conditions, [](const Test& test) { return test != nullptr; }))
            cue.when.reset();
        if (object.typeAs<TriggerType>()) {
            cue.picksOne = object.get(types.trigger.picksOne);
            cue.repeats = object.get(types.trigger.repeats);
            readSteps(cue, types.trigger.steps);
        }
    }

    void readRules()
    {
        const RuleType& type = exerciseTypes().entry;
        blame(m_plan.exercise, exerciseTypes().exercise.rules.index);
        const QList<Rule> known = rulesIn(m_document);
        for (const Object& entry : m_plan.exercise.get(exerciseTypes().exercise.rules)) {
            // A vehicle's rules rest while there is none.
            if ((m_plan.student.isEmpty() && !withKey(known, entry.get(type.kind))) || !hasChosen(entry, type.kind))
                continue;
            Plan::Marking marking{*withKey(known, entry.get(type.kind))};
            Rule& own = marking.rule;
            own.points = entry.get(type.points);
            own.isFatal = entry.get(type.isFatal);
            own.limit = entry.get(type.limit).value_or(own.limit);
            marking.value = own.key == rule::timeLimit ? m_plan.time : m_board.find(m_plan.student, own.value);
            if (own.key == rule::reaction) {
                marking.value = countOf(entry.get(type.after));
                if (!marking.value || !readControls(entry, type.handling, marking.controls))
                    continue;
                marking.event = m_document.find(entry.get(type.after)).title();
            }
            m_plan.markings.push_back(marking);
        }
    }

private:
    void blame(const Object& object, int property)
    {
        m_blamed = object;
        m_property = property;
    }

    /// Always false, for the caller to return.
    bool lacks(const QString& cause, const QString& mend, Severity severity = Severity::Warning)
    {
        m_plan.problems
            .emplace_back(m_blamed.problem(Tr::tr("“%1”: %2").arg(m_blamed.title(), cause), mend, m_property))
            .severity = severity;
        return false;
    }

    bool hasChosen(const Object& holder, Field<QString> field)
    {
        const Status chosen = holder.type().property(field.index).checkOption(m_document, holder, holder.get(field));
        return chosen || lacks(chosen.problem().cause, chosen.problem().mend);
    }

    [[nodiscard]] QString orStudent(const QString& id) const { return id.isEmpty() ? m_plan.student : id; }

    bool readControls(const Object& holder, Field<QString> field, QStringList& controls)
    {
        controls = withKey(abilitiesOf(m_document, {}).handlings, holder.get(field)).value_or(Handling()).controls;
        return hasChosen(holder, field);
    }

    std::optional<Slot> countOf(const QString& cueId)
    {
        const Object owner = exerciseOf(m_document, m_document.find(cueId));
        if (owner && owner.id() == m_plan.exercise.id())
            return m_board.find(cueId, "count");
        lacks(Tr::tr("No event of this exercise is chosen."), Tr::tr("Choose one of its triggers or objectives."));
        return std::nullopt;
    }

    std::optional<Formula> formulaOf(const QString& text)
    {
        if (text.trimmed().isEmpty()) {
            lacks(Tr::tr("A formula is empty."), Tr::tr("Type one."));
            return std::nullopt;
        }
        const Result<Formula> formula = compileFor(text, m_document, m_board, m_plan.student, m_plan.exercise.id());
        if (!formula)
            lacks(formula.problem().cause, formula.problem().mend, Severity::Error);
        return formula ? std::optional(*formula) : std::nullopt;
    }

    Test testOf(const QString& text)
    {
        const std::optional<Formula> formula = formulaOf(text);
        if (!formula)
            return {};
        return [compiled = *formula](const Blackboard& board) { return compiled.evaluate(board.values()) != 0.0; };
    }

    Test testOf(const Object& holder, const Comparison& fields)
    {
        if (!hasChosen(holder, fields.value) || !hasChosen(holder, fields.test))
            return {};
        const Quantity quantity = *fields.quantityOf(m_document, holder);
        const QString id = orStudent(holder.get(fields.object));
        const Object owner = exerciseOf(m_document, m_document.find(id));
        const auto slot = m_board.find(id, quantity.name);
        if (!slot || (owner && owner.id() != m_plan.exercise.id())) {
            lacks(Tr::tr("What it looks at has no “%1” in this exercise.").arg(quantity.label),
                  Tr::tr("Choose another object."));
            return {};
        }
        QString test = holder.get(fields.test);
        const bool isNegated = test.startsWith(Comparison::negation);
        test = isNegated ? test.section('-', 1) : test;
        const double limit =
            quantity.states.isEmpty()
                ? toSi(holder.get(fields.amount), quantity.unit)
                : double(std::ranges::find(quantity.states, test, &Choice::key) - quantity.states.begin());
        const int side = int(test == Comparison::above) - int(test == Comparison::below);
        return [=, isUnsigned = quantity.isUnsigned](const Blackboard& board) {
            const double value = isUnsigned ? std::abs(board[*slot]) : board[*slot];
            return (int(value > limit + 1e-9) - int(value < limit - 1e-9) == side) != isNegated;
        };
    }

    bool readArea(Plan::Cue& cue, const CueType& type, Field<QString> place)
    {
        const std::optional<Area> area =
            Area::of(m_document, m_document.find(cue.object.get(place)), cue.object.get(type.within));
        const std::optional<Slot> x = m_board.find(orStudent(cue.object.get(type.mover)), "x");
        const std::optional<Slot> y = m_board.find(orStudent(cue.object.get(type.mover)), "y");
        if (!area)
            return lacks(Tr::tr("“%1” is not set.").arg(type.property(place.index).label),
                         Tr::tr("Choose one, or pick it in the view."));
        if (!x || !y)
            return lacks(Tr::tr("What is to get there cannot move."), Tr::tr("Choose a vehicle that is driven."));
        std::tie(cue.area, cue.x, cue.y) = std::tie(*area, *x, *y);
        return true;
    }

    bool readMoment(Plan::Cue& cue, const CueType& type)
    {
        const Object& object = cue.object;
        switch (object.get(type.when)) {
        case Moment::Time:
            cue.holds = [at = toTicks(object.get(type.time))](const Blackboard& board) { return board.tick() >= at; };
            break;
        case Moment::Place:
            return readArea(cue, type, type.place);
        case Moment::Zone:
            return readArea(cue, type, type.zone);
        case Moment::Value:
            cue.holds = testOf(object, type.compared);
            break;
        case Moment::Control:
            return readControls(object, type.handling, cue.controls);
        case Moment::Event: {
            const std::optional<Slot> count = countOf(object.get(type.after));
            cue.otherCount = count.value_or(Plan::Slot());
            return count.has_value();
        }
        case Moment::Fault:
            cue.fault = object.get(type.fault);
            return hasChosen(object, type.fault);
        case Moment::Finish:
            return true;
        case Moment::Formula:
            cue.holds = testOf(object.get(type.formula));
            break;
        }
        return cue.holds != nullptr;
    }

    void readSteps(Plan::Cue& cue, Field<Objects> list)
    {
        blame(cue.object, list.index);
        for (const Object& record : cue.object.get(list)) {
            Plan::Step& step = cue.steps.emplace_back(Plan::Step{record, record.get(exerciseTypes().step.effect)});
            if (cue.picksOne || step.effect == Effect::Order || step.effect == Effect::Weather)
                step.wording = stepText(m_document, record);
            step.effect = readStep(step) ? step.effect : Effect::Nothing;
        }
    }

    bool readStep(Plan::Step& step)
    {
        const StepType& type = exerciseTypes().step;
        const Object& record = step.record;
        if (step.effect == Effect::Order) {
            const Deed deed =
                withKey(abilitiesOf(m_document, record.get(type.object)).deeds, record.get(type.deed)).value_or(Deed());
            step.order = {0, Command::instructor, orStudent(record.get(type.object)), deed.control, deed.value};
            return hasChosen(record, type.deed);
        }
        if (step.effect == Effect::Variable) {
            const std::optional<Slot> variable = m_board.find(record.get(type.variable), "value");
            if (!variable)
                return lacks(Tr::tr("No variable is chosen."), Tr::tr("Add one, and choose it."));
            const std::optional<Formula> formula = formulaOf(record.get(type.formula));
            step.variable = *variable;
            step.formula = formula.value_or(Formula());
            return formula.has_value();
        }
        if (const auto count = double(type.answersOf(record).size());
            step.effect == Effect::Question
            && (count < record.get(type.right).value_or(1.0) || count > StepType::mostAnswers))
            return lacks(Tr::tr("A question has %n answer(s).", nullptr, int(count)),
                         Tr::tr("Give it up to %1, one on each line, with the right one among them.")
                             .arg(StepType::mostAnswers));
        const bool needsWords = step.effect == Effect::Message || step.effect == Effect::Question;
        return !needsWords || !record.get(type.words).trimmed().isEmpty()
               || lacks(Tr::tr("A message or a question has no text."), Tr::tr("Type what the student is to read."));
    }

    Plan& m_plan;
    const Document& m_document;
    const Blackboard& m_board;
    Object m_blamed;
    int m_property = -1;
};

} // namespace

std::optional<Area> Area::of(const Document& document, const Object& object, double radius)
{
    if (const auto* zone = object.typeAs<ZoneType>()) {
        const Vec2 half =
            turnedClockwise({0.0, object.get(zone->length) / 2.0}, glm::radians(object.get(zone->heading)));
        return Area{zone->position(object) - half, zone->position(object) + half, object.get(zone->radius)};
    }
    if (const auto* located = object.typeAs<LocatedType>())
        return Area{located->position(object), located->position(object), radius};
    const auto* anchored = object.typeAs<AnchoredType>();
    const std::optional<double> distance = anchored ? distanceAlong(document, object) : std::nullopt;
    if (!distance)
        return std::nullopt;
    const Vec2 xy = Curve(document.find(object.get(anchored->path))).position(*distance);
    return Area{xy, xy, radius};
}

bool Area::isTouched(const Vec2& a, const Vec2& b) const
{
    const auto isNear = [this](const Vec2& point, const Vec2& start, const Vec2& end) {
        return glm::distance(point, glm::mix(start, end, closestOnSegment(point, start, end))) <= radius;
    };
    const auto side = [](const Vec2& point, const Vec2& start, const Vec2& end) {
        return (end.x - start.x) * (point.y - start.y) - (end.y - start.y) * (point.x - start.x);
    };
    return isNear(b, from, to) || isNear(a, from, to) || isNear(from, a, b) || isNear(to, a, b)
           || (side(a, from, to) * side(b, from, to) < 0.0 && side(from, a, b) * side(to, a, b) < 0.0);
}

Result<Formula> compileFor(const QString& text, const Document& document, const Blackboard& board,
                           const QString& student, const QString& exerciseId)
{
    return Formula::compile(text, [&](const Formula::Name& name) -> Result<std::size_t> {
        const bool isBare = name.owner.isEmpty();
        const Object owner = objectCalled(document, isBare ? name.value : name.owner);
        if (!isBare && !owner)
            return Problem{Tr::tr("No object, or more than one, is called “%1”.").arg(name.owner),
                           Tr::tr("Check the name, or use its id.")};
        QStringList known;
        for (const QString& id : isBare ? QStringList{student, exerciseId} : QStringList{owner.id()}) {
            const auto own = isBare && owner ? board.find(owner.id(), "value") : std::nullopt;
            if (const auto slot = own ? own : board.find(id, name.value.toLower()))
                return slot->index;
            known << valueNamesOf(board, id);
        }
        const QString meant = likelyMeant(name.value, known);
        return Problem{Tr::tr("There is no value or variable called “%1”.").arg(name.value),
                       meant.isEmpty() ? Tr::tr("Use a variable, or one of: %1.").arg(known.join(", "))
                                       : Tr::tr("Did you mean “%1”?").arg(meant)};
    });
}

Plan::Plan(const Document& document, Object exerciseObject, QString studentId, Blackboard& board)
    : exercise(std::move(exerciseObject))
    , student(std::move(studentId))
    , time(board.declare(exercise.id(), "time"))
    , score(board.declare(exercise.id(), "score"))
    , faults(board.declare(exercise.id(), "faults"))
    , weather(board.declare(exercise.id(), "weather"))
{
    const ExerciseTypes& types = exerciseTypes();
    for (const Object& variable : document.ofType(types.variable))
        board[board.declare(variable.id(), "value")] = variable.get(types.variable.start);
    for (const PartType* type :
         std::initializer_list<const PartType*>{&types.variation, &types.trigger, &types.objective}) {
        // By id, so that neither a new name nor the machine's collation changes a run.
        Objects parts = partsOf(document, exercise.id(), *type);
        std::ranges::sort(parts, {}, &Object::id);
        for (const Object& part : std::as_const(parts))
            cues.push_back({.object = part,
                            .fired = board.declare(part.id(), "fired"),
                            .count = board.declare(part.id(), "count"),
                            .answer = board.declare(part.id(), "answer")});
    }
    Planner planner(*this, document, board);
    for (Cue& cue : cues)
        planner.readCue(cue);
    planner.readRules();
}

} // namespace ww
