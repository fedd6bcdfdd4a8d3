#include "world/Edits.h"

#include "document/References.h"
#include "extension/Adoption.h"

#include "document/Checks.h"
#include "document/Schema.h"
#include "path/PathEdits.h"
#include "terrain/NodeType.h"

namespace ww {
namespace {

Status checkAnchor(const Document& document, const Object& object, const Anchor& anchor)
{
    const auto* type = object.typeAs<AnchoredType>();
    const Object path = type ? document.find(object.get(type->path)) : Object();
    if (!path.typeAs<PathType>())
        return {};
    const Curve curve(path);
    const std::optional<double> distance = curve.resolve(anchor);
    if (!distance)
        return Problem{Tr::tr("“%1” has no point “%2”.").arg(path.title(), anchor.point),
                       Tr::tr("Give the distance from its start instead.")};
    if (*distance < 0.0 || *distance > curve.length() + 0.5)
        return Problem{Tr::tr("That is off the end of “%1”.").arg(path.title()),
                       Tr::tr("Use a value from 0 m to %1.").arg(displayText(curve.length(), Unit::Metre, 0))};
    return {};
}

/// Moves an anchored object to the nearest place on another path.
void moveToPath(const Document& document, Object& object, const Object& newPath)
{
    const AnchoredType& type = *object.typeAs<AnchoredType>();
    const Curve curve(newPath);
    if (const std::optional<double> was = distanceAlong(document, object))
        object.set(type.at,
                   curve.anchorAt(curve.nearest(Curve(document.find(object.get(type.path))).position(*was)), 0.1));
    else if (!curve.resolve(object.get(type.at)))
        object.set(type.at, {});
}

} // namespace

Status checkEdit(const Document& document, const Object& object, const Property& property, const Value& value)
{
    if (Status allowed = property.check(value); !allowed)
        return allowed;
    if (property.options)
        return property.checkOption(document, object, std::get<QString>(value));
    if (property.kind == Kind::Anchor)
        return checkAnchor(document, object, std::get<Anchor>(value));
    if (Status present = checkTarget(document, property, value); !present || property.kind != Kind::Reference)
        return present;
    return checkConnection(document, std::get<QString>(value), object.id());
}

Object withValidOptions(const Document& document, Object object, const Property* changed)
{
    if (changed && changed->options)
        object = object.type().afterChoice(document, object, *changed);
    for (const Property& property : object.type().properties()) {
        if (!property.options || (changed && property.index <= changed->index) || !property.applies(document, object)
            || property.checkOption(document, object, std::get<QString>(object.value(property.index))))
            continue;
        object.setValue(property.index, property.options(document, object).value(0).key);
        object = object.type().afterChoice(document, object, property);
    }
    return object;
}

void applyEdit(Document& document, const QString& id, const Property& property, const Value& value)
{
    const Object before = document.find(id);
    Object object = before;
    if (const auto* path = object.typeAs<PathType>(); path && property.index == path->points.index) {
        setPoints(document, id, std::get<Objects>(value));
        return;
    }
    const auto* anchored = object.typeAs<AnchoredType>();
    const bool changesPath =
        anchored && property.index == anchored->path.index && value != object.value(property.index);
    if (changesPath)
        moveToPath(document, object, document.find(std::get<QString>(value)));
    object = withValidOptions(document, object.setValue(property.index, value), &property);
    document.put(changesPath || property.kind == Kind::Anchor ? pinnedToPoint(document, object) : object);
    object.type().afterEdit(document, before);
}

Status assign(Document& document, const QString& id, const QStringList& assignments)
{
    if (!document.find(id))
        return noSuchObject(document, id);
    const ObjectType& type = document.find(id).type();

    // In the order of declaration, so that a position is checked against the track that is given with it.
    QMap<int, QString> texts;
    for (const QString& assignment : assignments) {
        const qsizetype equals = assignment.indexOf('=');
        if (equals < 1)
            return Problem{Tr::tr("“%1” has no key and value.").arg(assignment), Tr::tr("Write KEY=VALUE.")};
        const QString key = assignment.left(equals).trimmed();
        const Property* property = type.findProperty(key);
        if (!property)
            return Problem{Tr::tr("The type “%1” has no key “%2”.").arg(type.key(), key), type.suggestKey(key)};
        texts.insert(property->index, assignment.mid(equals + 1));
    }
    for (const auto& [index, text] : texts.asKeyValueRange()) {
        const Result<Value> value = type.property(index).parse(text);
        if (!value)
            return value.problem();
        if (Status allowed = checkEdit(document, document.find(id), type.property(index), *value); !allowed)
            return allowed;
        applyEdit(document, id, type.property(index), *value);
    }
    return {};
}

Status relinkAsset(Document& document, const QString& missing, const QString& path)
{
    const Result<QString> name = adoptFile(document, path);
    if (!name)
        return name.problem();
    for (const Object& object : document.all())
        document.put(withAssetNames(object, {{missing, *name}}));
    return {};
}

Status applyFix(Document& document, const Schema& schema, const Fix& fix)
{
    if (fix.adds.isEmpty())
        return assign(document, fix.objectId, fix.assignments);
    const Result<const ObjectType*> type = schema.require(fix.adds);
    const Result<QString> added = type ? addObject(document, **type, fix.assignments) : type.problem();
    return added ? Status() : added.problem();
}

Result<QString> addObject(Document& document, const ObjectType& type, const QStringList& assignments)
{
    if (&type == &scenarioType())
        return Problem{Tr::tr("A scenario has its settings already."),
                       Tr::tr("Change them with “set”, by the id “%1”.").arg(Document::scenarioId)};
    const auto given = [&](const QString& key) {
        const auto found = std::find_if(assignments.rbegin(), assignments.rend(),
                                        [&](const QString& text) { return text.section('=', 0, 0).trimmed() == key; });
        return found == assignments.rend() ? QString() : found->section('=', 1);
    };
    Object object = document.create(type, given("name"));
    for (const Property& property : type.properties()) {
        if (!property.isOwner || !property.choices.isEmpty() || !given(property.key).isEmpty())
            continue;
        const Objects owners = document.ofFamily(property.target);
        if (owners.size() != 1)
            return Problem{Tr::tr("An object of the type “%1” needs the key “%2”.").arg(type.key(), property.key),
                           Tr::tr("Add %1=ID, with an id from “list --type %2”.").arg(property.key, property.target)};
        object.setValue(property.index, owners.first().id());
    }
    document.put(object);
    if (const Status assigned = assign(document, object.id(), assignments); !assigned)
        return assigned.problem();
    return object.id();
}

} // namespace ww
