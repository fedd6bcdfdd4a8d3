#include "sim/exercise/Wording.h"

#include "document/References.h"
#include "sim/Command.h"
#include "sim/exercise/ExerciseTypes.h"

namespace ww {
namespace {

class Words
{
public:
    explicit Words(const Document& document) : m_document(document) {}

    /// A value as its field shows it.
    template <typename T>
    [[nodiscard]] QString shown(const Object& holder, Field<T> field) const
    {
        return valueLabel(m_document, holder, holder.type().property(field.index));
    }

    [[nodiscard]] QString comparison(const Object& holder, const Comparison& fields) const
    {
        const QString subject =
            holder.get(fields.object).isEmpty()
                ? shown(holder, fields.value).toLower()
                : Tr::tr("%1 of %2").arg(shown(holder, fields.value).toLower(), shown(holder, fields.object));
        const bool hasLimit = holder.type().property(fields.amount.index).applies(m_document, holder);
        return (subject + ' ' + shown(holder, fields.test) + ' '
                + (hasLimit ? shown(holder, fields.amount) : QString()))
            .trimmed();
    }

    [[nodiscard]] QString moment(const Object& cue, const CueType& type) const
    {
        const QString mover = cue.get(type.mover).isEmpty() ? Tr::tr("the student") : shown(cue, type.mover);
        switch (cue.get(type.when)) {
        case Moment::Time:
            return Tr::tr("At %1").arg(clockText(cue.get(type.time)));
        case Moment::Place:
            return Tr::tr("When %1 is within %2 of %3").arg(mover, shown(cue, type.within), shown(cue, type.place));
        case Moment::Zone:
            return Tr::tr("When %1 enters %2").arg(mover, shown(cue, type.zone));
        case Moment::Value:
            return Tr::tr("When %1").arg(comparison(cue, type.compared));
        case Moment::Control:
            return Tr::tr("When the student works: %1").arg(shown(cue, type.handling).toLower());
        case Moment::Event:
            return Tr::tr("After “%1”").arg(shown(cue, type.after));
        case Moment::Fault:
            return Tr::tr("On a fault (%1)").arg(shown(cue, type.fault).toLower());
        case Moment::Finish:
            return Tr::tr("When the journey is over");
        case Moment::Formula:
            break;
        }
        return Tr::tr("When %1").arg(cue.get(type.formula));
    }

    [[nodiscard]] QString step(const Object& record) const
    {
        const StepType& type = exerciseTypes().step;
        switch (record.get(type.effect)) {
        case Effect::Message:
            return Tr::tr("say “%1”").arg(record.get(type.words));
        case Effect::Order:
            return Tr::tr("%1: %2").arg(shown(record, type.object), shown(record, type.deed).toLower());
        case Effect::Question:
            return Tr::tr("ask “%1”").arg(record.get(type.words));
        case Effect::Weather:
            return Tr::tr("make it %1").arg(shown(record, type.weather).toLower());
        case Effect::Variable:
            return Tr::tr("set %1 to %2").arg(shown(record, type.variable), record.get(type.formula));
        case Effect::Penalty:
            return Tr::tr("take %1 points").arg(shown(record, type.points));
        default:
            return shown(record, type.effect).toLower();
        }
    }

    [[nodiscard]] QString steps(const Objects& records, bool picksOne) const
    {
        QStringList all;
        for (const Object& record : records)
            all << step(record);
        if (all.isEmpty())
            return Tr::tr("nothing yet");
        return all.join(picksOne ? Tr::tr(", or ") : Tr::tr(", and "));
    }

    [[nodiscard]] QString cue(const Object& object, const CueType& type) const
    {
        QStringList conditions;
        for (const Object& condition : object.get(type.conditions))
            conditions << comparison(condition, type.condition.compared);
        conditions << object.get(type.guard).trimmed();
        conditions.removeAll(QString());
        QString waited = conditions.isEmpty()
                             ? moment(object, type)
                             : Tr::tr("%1, if %2").arg(moment(object, type), conditions.join(Tr::tr(" and ")));
        const auto* trigger = object.typeAs<TriggerType>();
        if (!trigger)
            return waited;
        const QString acts = steps(object.get(trigger->steps), object.get(trigger->picksOne));
        return object.get(trigger->delay) > 0.0
                   ? Tr::tr("%1, then after %2 %3").arg(waited, shown(object, trigger->delay), acts)
                   : Tr::tr("%1, then %2").arg(waited, acts);
    }

private:
    const Document& m_document;
};

} // namespace

QString sentenceOf(const Document& document, const Object& object)
{
    const Words words(document);
    if (const auto* type = object.typeAs<CueType>())
        return words.cue(object, *type).simplified();
    if (const auto* type = object.typeAs<VariationType>())
        return Tr::tr("By chance, %1").arg(words.steps(object.get(type->steps), true)).simplified();
    if (const auto* type = object.typeAs<TestType>())
        return Tr::tr("Driver: %1. Must: %2")
            .arg(words.shown(object, type->driver).toLower(), words.shown(object, type->outcome).toLower());
    if (const auto* type = object.typeAs<ExerciseType>()) {
        QString sentence = Tr::tr("%1, with %n rule(s) and a pass mark of %2", nullptr,
                                  static_cast<int>(object.get(type->rules).size()))
                               .arg(words.shown(object, type->mode), words.shown(object, type->passMark));
        for (const Object& entry : object.get(type->rules)) {
            if (entry.get(type->entry.kind) == rule::reaction)
                sentence =
                    Tr::tr("%1; it times the reaction to %2").arg(sentence, words.shown(entry, type->entry.after));
        }
        return sentence;
    }
    if (const auto* type = object.typeAs<VariableType>())
        return Tr::tr("Starts at %1").arg(words.shown(object, type->start));
    return {};
}

QString stepText(const Document& document, const Object& step)
{
    return Words(document).step(step);
}

Links linksOf(const Object& part)
{
    const StepType& step = exerciseTypes().step;
    Links links;
    for (const Property& property : part.type().properties()) {
        if (property.kind == Kind::Reference && !property.isOwner && (!property.appliesTo || property.appliesTo(part)))
            links.sources << std::get<QString>(part.value(property.index));
        for (const Object& record :
             property.element == &step ? std::get<Objects>(part.value(property.index)) : Objects()) {
            if (record.get(step.effect) == Effect::Order)
                links.targets << record.get(step.object);
        }
    }
    links.sources.removeAll(QString());
    links.targets.removeAll(QString());
    return links;
}

} // namespace ww
