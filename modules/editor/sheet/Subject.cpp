#include "editor/sheet/Subject.h"

#include "extension/Settings.h"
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

bool isSetting(const Property& property)
{
    return property.index < 0;
}

/// Nothing if it has not set it, or not to a value that is allowed.
std::optional<Value> ownSetting(const Object& object, const Property& setting)
{
    const std::optional<Result<Value>> set = settingOf(object, setting);
    return set && *set ? std::optional(**set) : std::nullopt;
}

} // namespace

Subject Subject::ofObject(const Object& stand) const
{
    Subject one(m_workspace);
    one.m_only = stand;
    return one;
}

Subject Subject::ofRecord(const Property& list, const QString& recordId) const
{
    Subject record(m_workspace);
    record.m_list = &list;
    record.m_recordId = recordId;
    return record;
}

Objects Subject::objectsIn(const Document& document) const
{
    if (m_only)
        return {document.find(m_only.id()) ? document.find(m_only.id()) : m_only};
    if (m_list) {
        const Objects records = recordsOf(Subject(m_workspace).objectsIn(document).first(), *m_list);
        return {records.value(indexOfId(records, m_recordId), Object(*m_list->element, m_recordId))};
    }
    const Selection& selection = m_workspace.selection();
    Objects selected = selection.points().isEmpty() ? Objects() : selection.pointsIn(document);
    for (const QString& id : selection.points().isEmpty() ? selection.ids() : QStringList()) {
        const Object own = document.find(id);
        if (const Object object = own ? own : m_workspace.world()->derived(id))
            selected << object;
    }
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

QList<std::shared_ptr<const Property>> Subject::settings() const
{
    const Objects all = objects();
    QList<std::shared_ptr<const Property>> shared;
    for (const Particulars::Setting& setting : m_workspace.particularsOf(all.first().id()).settings) {
        if (std::ranges::all_of(all, [&](const Object& object) { return settingIn(object, *setting.property); }))
            shared << setting.property;
    }
    return shared;
}

const Particulars::Setting* Subject::settingIn(const Object& object, const Property& wanted) const
{
    const Particulars::Setting* own = m_workspace.particularsOf(object.id()).setting(wanted.key);
    return own && own->property->kind == wanted.kind ? own : nullptr;
}

QList<Value> Subject::values(const Property& property) const
{
    QList<Value> all;
    for (const Object& object : objects()) {
        if (isSetting(property)) {
            const Particulars::Setting* setting = settingIn(object, property);
            all << ownSetting(object, property).value_or(setting ? setting->inherited : Value());
            continue;
        }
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
    const auto varies = [&](const Object& object) {
        const Particulars::Setting* setting = settingIn(object, property);
        return !setting || (setting->varies && !ownSetting(object, property));
    };
    if (isSetting(property) && std::ranges::any_of(objects(), varies))
        return std::nullopt;
    const QList<Value> all = values(property);
    return all.count(all.first()) == all.size() ? std::optional(all.first()) : std::nullopt;
}

bool Subject::canReset(const Property& property) const
{
    if (isSetting(property))
        return std::ranges::any_of(objects(), [&](const Object& object) { return bool(settingOf(object, property)); });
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
        if (Status done = change(next, object, property, value); !done)
            return done;
    }
    m_workspace.history().edit(editTitle(property), [&](Document& document) { document = next; });
    return {};
}

void Subject::setToNewMarker(const Property& property, const Vec2& xy) const
{
    m_workspace.history().edit(editTitle(property), [&](Document& document) {
        Object marker = document.create(markerType(), document.unusedName(markerType().label()));
        markerType().setPosition(marker, xy);
        document.put(marker);
        setEach(document, property, QList<Value>(objectsIn(document).size(), marker.id()));
    });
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
        std::ignore = change(document, all[i], property, value);
    }
}

QString Subject::editTitle(const Property& property)
{
    return Tr::tr("Change “%1”").arg(property.label);
}

/// A derived object is in the document only for as long as it differs from what would be derived.
Status Subject::checkFormula(const Property& property, const QString& text) const
{
    const Objects owners = Subject(m_workspace).objects();
    if (owners.size() != 1)
        return {};
    Document trial = m_workspace.document();
    if (commonValue(property) != Value(text))
        setEach(trial, property, {text});
    return property.checkFormula(trial, owners.first().id(), m_recordId, property.index);
}

Status Subject::change(Document& document, const Object& object, const Property& property, const Value& value) const
{
    const Object derived = m_list ? Object() : m_workspace.world()->derived(object.id());
    if (derived)
        document.put(object);
    Status done;
    if (!isSetting(property))
        done = setOne(document, object, property.key, value);
    else if (done = checkSetting(property, value); done)
        document.put(withSetting(object, property.key, value));
    if (derived && document.find(object.id()) == derived)
        document.remove({object.id()});
    return done;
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
