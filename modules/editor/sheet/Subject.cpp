#include "editor/sheet/Subject.h"

#include "path/PathEdits.h"
#include "world/Edits.h"

namespace ww {
namespace {

/// None if the object has no such list.
Objects recordsOf(const Object& object, const Property& list)
{
    return object.type().findProperty(list.key) == &list ? std::get<Objects>(object.value(list.index)) : Objects();
}

/// An object's own property that means the same as another type's, or null.
const Property* counterpart(const Document& document, const Object& object, const Property& wanted)
{
    const Property* own = object.type().findProperty(wanted.key);
    const bool isSame = own && own->kind == wanted.kind && own->unit == wanted.unit && own->label == wanted.label
                        && own->target == wanted.target;
    return isSame && !own->isHidden && own->applies(document, object) ? own : nullptr;
}

} // namespace

Subject Subject::ofRecord(const Property& list, const QString& recordId) const
{
    Subject record(m_workspace);
    record.m_list = &list;
    record.m_recordId = recordId;
    return record;
}

Objects Subject::objectsIn(const Document& document) const
{
    if (m_list) {
        const Objects records = recordsOf(Subject(m_workspace).objectsIn(document).first(), *m_list);
        return {records.value(indexOfId(records, m_recordId), Object(*m_list->element, m_recordId))};
    }
    const Selection& selection = m_workspace.selection();
    const Objects selected =
        selection.points().isEmpty() ? selection.objectsIn(document) : selection.pointsIn(document);
    return selected.isEmpty() ? Objects{document.scenario()} : selected;
}

QList<const Property*> Subject::properties() const
{
    const Objects all = objects();
    const ObjectType& type = all.first().type();
    QList<const Property*> shared;
    for (const Property& property : type.properties()) {
        if (std::ranges::all_of(
                all, [&](const Object& object) { return counterpart(m_workspace.document(), object, property); }))
            shared << &property;
    }
    // The note is the least of them, and the tallest.
    if (const Property* note = &type.property(type.note.index); shared.removeOne(note))
        shared << note;
    return shared;
}

QList<Value> Subject::values(const Property& property) const
{
    QList<Value> all;
    for (const Object& object : objects()) {
        const Property* own = object.type().findProperty(property.key);
        if (own && own->kind == Kind::Anchor && object.typeAs<AnchoredType>())
            all << Anchor{{}, roundTo(distanceAlong(m_workspace.document(), object).value_or(0.0), 0.01)};
        else
            all << (own ? object.value(own->index) : property.fallback);
    }
    return all;
}

Objects Subject::records(const Property& list) const
{
    const Objects all = objects();
    return all.size() == 1 ? recordsOf(all.first(), list) : Objects();
}

std::optional<Value> Subject::commonValue(const Property& property) const
{
    const QList<Value> all = values(property);
    return all.count(all.first()) == all.size() ? std::optional(all.first()) : std::nullopt;
}

bool Subject::canReset(const Property& property) const
{
    if (property.isOwner || property.options || property.kind == Kind::Anchor || property.kind == Kind::Records
        || property.kind == Kind::Asset)
        return false;
    return std::ranges::any_of(objects(), [&](const Object& object) {
        const Property* own = object.type().findProperty(property.key);
        // Nobody means to take a name away, or to send a point to the middle of the map.
        const auto* located = object.typeAs<LocatedType>();
        if (own
            && (own->index == object.type().name.index
                || (located && (own->index == located->x.index || own->index == located->y.index))))
            return false;
        return own && (object.value(own->index) != property.fallback || object.isUnreadable(own->index));
    });
}

Status Subject::set(const Property& property, const Value& value) const
{
    Document next = m_workspace.document();
    for (const Object& object : objects()) {
        if (Status done = setOne(next, object, property.key, value); !done)
            return done;
    }
    m_workspace.history().edit(editTitle(property), [&](Document& document) { document = next; });
    return {};
}

void Subject::setEach(Document& document, const Property& property, const QList<Value>& values) const
{
    const Objects all = objectsIn(document);
    for (qsizetype i = 0; i < std::min(all.size(), values.size()); ++i) {
        Value value = values[i];
        const auto* anchored = all[i].typeAs<AnchoredType>();
        if (auto* anchor = std::get_if<Anchor>(&value); anchor && anchored) {
            const Object path = document.find(all[i].get(anchored->path));
            anchor->offset = std::clamp(anchor->offset, 0.0, path.typeAs<PathType>() ? Curve(path).length() : 0.0);
        }
        std::ignore = setOne(document, all[i], property.key, value);
    }
}

QString Subject::editTitle(const Property& property)
{
    return Tr::tr("Change “%1”").arg(property.label);
}

Status Subject::setOne(Document& document, Object object, const QString& key, const Value& value) const
{
    const Property* property = object.type().findProperty(key);
    if (!property)
        return {};
    if (Status allowed = checkEdit(document, object, *property, value); !allowed)
        return allowed;
    if (m_list) {
        const Subject whole(m_workspace);
        const Object owner = whole.objectsIn(document).first();
        Objects records = recordsOf(owner, *m_list);
        const qsizetype index = indexOfId(records, m_recordId);
        if (index < 0)
            return {};
        records[index] = withValidOptions(document, records[index].setValue(property->index, value), property);
        return whole.setOne(document, owner, m_list->key, records);
    }
    if (!object.typeAs<PointType>()) {
        applyEdit(document, object.id(), *property, value);
        return {};
    }
    const Object path = m_workspace.selection().pathIn(document);
    Objects points = pointsOf(path);
    const qsizetype index = indexOfId(points, object.id());
    const bool setsHandles = property->index == pointType().handles.index;
    object.setValue(property->index, value);
    points[index] = setsHandles ? withHandlesOfKind(object, Curve(path).knots()[index]) : object;
    setPoints(document, path.id(), points);
    return {};
}

} // namespace ww
