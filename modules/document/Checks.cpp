#include "document/Checks.h"

#include "document/References.h"

#include "document/text/Source.h"

namespace ww {
namespace {

void addReadingProblems(const Object& object, Problems& problems)
{
    if (!object.source() || !object.source()->kept)
        return;
    for (const auto& [index, problem] : object.source()->kept->problems) {
        if (index < 0 || object.isUnreadable(index))
            problems.emplace_back(problem).place = object.source()->text ? problem.place : Place{object.type().file()};
    }
}

Status checkReference(const Document& document, const Property& property, const QString& id)
{
    if ((id.isEmpty() && !property.isOwner) || property.choiceIndex(id) >= 0)
        return {};
    if (id.isEmpty())
        return Problem{Tr::tr("“%1” is not set.").arg(property.label), Tr::tr("Choose one.")};
    const Object target = document.find(id);
    if (!target && document.hasForeign(id))
        return {};
    if (!target)
        return Problem{Tr::tr("“%1” names “%2”, which is not in the scenario.").arg(property.label, id),
                       Tr::tr("Choose another.")};
    if (!target.type().isA(property.target))
        return Problem{Tr::tr("“%1” cannot be “%2”, whose type is “%3”.")
                           .arg(property.label, target.title(), target.type().label()),
                       Tr::tr("Choose another.")};
    return {};
}

} // namespace

Status checkTarget(const Document& document, const Property& property, const Value& value)
{
    if (property.kind == Kind::Reference)
        return checkReference(document, property, std::get<QString>(value));
    if (property.kind == Kind::Records) {
        for (const Object& record : std::get<Objects>(value)) {
            for (const Reference& each : referencesOf(record)) {
                if (Status sound = checkReference(document, *each.property, each.target); !sound)
                    return sound;
            }
        }
    }
    if (property.kind == Kind::Asset) {
        const auto& name = std::get<QString>(value);
        if (!name.isEmpty() && !document.assets().contains(name))
            return Problem{
                .cause = Tr::tr("The file “%1” is missing.").arg(name),
                .mend = Tr::tr("Put it back in the scenario’s folder, or find it from the studio’s Problems panel."),
                .missingAsset = name};
    }
    return {};
}

Problem noSuchObject(const Document& document, const QString& id)
{
    QStringList ids;
    QString meant;
    for (const Object& object : document.all()) {
        ids << object.id();
        if (object.title().compare(id, Qt::CaseInsensitive) == 0)
            meant = object.id();
    }
    if (meant.isEmpty())
        meant = likelyMeant(id, ids);
    return {Tr::tr("No object has the id “%1”.").arg(id),
            meant.isEmpty() ? Tr::tr("“waywright list” shows the ids.") : Tr::tr("Did you mean “%1”?").arg(meant)};
}

Problems checkDeclarations(const Document& document)
{
    const auto problemsOf = [&](const Object& object) {
        Problems problems;
        addReadingProblems(object, problems);
        for (const Property& property : object.type().properties()) {
            if (property.kind != Kind::Reference && property.kind != Kind::Records && property.kind != Kind::Asset)
                continue;
            if (property.isOwner && property.appliesTo && !property.appliesTo(object))
                continue;
            const Value& value = object.value(property.index);
            if (const Status sound = checkTarget(document, property, value); !sound)
                problems.emplace_back(object.problem(sound.problem().cause, sound.problem().mend, property.index))
                    .missingAsset = sound.problem().missingAsset;
        }
        return problems;
    };
    Problems problems;
    for (const auto& file : document.sources())
        problems << file->problems;
    // Only the few that have any are put in order.
    for (const Object& object : document.all([&](const Object& each) { return !problemsOf(each).isEmpty(); }))
        problems << problemsOf(object);
    return problems;
}

} // namespace ww
