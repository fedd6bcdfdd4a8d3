#include "sim/exercise/ExerciseTypes.h"

#include <QCollator>

namespace ww {
namespace {

Objects sortedByName(Objects objects)
{
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::ranges::stable_sort(objects, collator, &Object::title);
    return objects;
}

} // namespace

Object RuleType::afterChoice(const Document& document, Object entry, const Property& chosen) const
{
    if (const std::optional<Rule> usual =
            chosen.index == kind.index ? withKey(rulesIn(document), entry.get(kind)) : std::nullopt)
        entry.set(points, usual->points)
            .set(isFatal, usual->isFatal)
            .set(limit, usual->limit > 0.0 ? std::optional(usual->limit) : std::nullopt);
    return entry;
}

const ExerciseTypes& exerciseTypes()
{
    static const ExerciseTypes all;
    return all;
}

Objects exercisesIn(const Document& document)
{
    const ExerciseType& type = exerciseTypes().exercise;
    Objects all = sortedByName(document.ofType(type));
    std::ranges::stable_sort(all, {}, [&](const Object& exercise) { return exercise.get(type.order); });
    return all;
}

Objects partsOf(const Document& document, const QString& exerciseId, const PartType& type)
{
    return sortedByName(document.ofClass<PartType>(
        [&](const Object& part) { return &part.type() == &type && part.get(type.exercise) == exerciseId; }));
}

Object exerciseOf(const Document& document, const Object& object)
{
    const auto* part = object.typeAs<PartType>();
    const Object exercise = part ? document.find(object.get(part->exercise)) : object;
    return exercise.typeAs<ExerciseType>() ? exercise : Object();
}

Result<Object> findExercise(const Document& document, const QString& idOrName)
{
    const Objects all = exercisesIn(document);
    for (const Object& exercise : all) {
        if (exercise.id() == idOrName || exercise.title().compare(idOrName.trimmed(), Qt::CaseInsensitive) == 0)
            return exercise;
    }
    return Problem{Tr::tr("There is no exercise “%1”.").arg(idOrName),
                   all.isEmpty() ? Tr::tr("Add one in the studio’s Exercises panel.")
                                 : Tr::tr("Use one of: %1.").arg(idsOf(all).join(", "))};
}

void furnishExercise(Document& document, const QString& id)
{
    const ExerciseTypes& types = exerciseTypes();
    Objects entries;
    for (const Rule& usual : rulesIn(document)) {
        if (usual.key != rule::reaction)
            entries << types.entry.afterChoice(
                document, Object(types.entry, QString("r_%1").arg(entries.size() + 1)).set(types.entry.kind, usual.key),
                types.entry.property(types.entry.kind.index));
    }
    const Objects all = exercisesIn(document);
    document.put(document.find(id)
                     .set(types.exercise.rules, entries)
                     .set(types.exercise.order, all.size() > 1 ? all.last().get(types.exercise.order) + 1 : 1));
    document.put(document.create(types.objective, Tr::tr("Complete the journey")).set(types.objective.exercise, id));
}

} // namespace ww
