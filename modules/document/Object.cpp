#include "document/Object.h"

#include "document/ObjectType.h"
#include "document/text/Source.h"

#include <bitset>

namespace ww {

struct Object::Data : QSharedData {
    const ObjectType* type = nullptr;
    QString id;
    std::vector<Value> values;
    ObjectSource source;
    std::bitset<ObjectType::maxProperties> edited;
    std::bitset<ObjectType::maxProperties> unreadable;
};

Object::Object() = default;
Object::Object(const Object& other) = default;
Object::Object(Object&& other) noexcept = default;
Object& Object::operator=(const Object& other) = default;
Object& Object::operator=(Object&& other) noexcept = default;
Object::~Object() = default;

Object::Object(const ObjectType& type, QString id) : d(new Data)
{
    d->type = &type;
    d->id = std::move(id);
    d->values.reserve(type.properties().size());
    for (const Property& property : type.properties())
        d->values.push_back(property.fallback);
}

bool Object::operator==(const Object& other) const
{
    if (d == other.d)
        return true;
    return *this && other && d->type == other.d->type && d->id == other.d->id && d->values == other.d->values
           && d->unreadable == other.d->unreadable;
}

const QString& Object::id() const
{
    return d->id;
}

const ObjectType& Object::type() const
{
    return *d->type;
}

QString Object::title() const
{
    const auto& name = std::get<QString>(value(type().name.index));
    const QString tidy = name.simplified();
    if (tidy.isEmpty())
        return type().label();
    // Those who keep it then share the name's characters.
    return tidy == name ? name : tidy;
}

Object Object::copiedAs(const QString& id) const
{
    Object copy(*this);
    copy.d->id = id;
    if (source())
        copy.d->source = source()->copiedFor(id);
    return copy;
}

const Value& Object::value(int index) const
{
    return d->values.at(index);
}

Object& Object::setValue(int index, Value value)
{
    value = type().property(index).clamped(std::move(value));
    if (value != this->value(index) || isUnreadable(index)) {
        d->values[index] = std::move(value);
        d->edited.set(index);
        d->unreadable.reset(index);
    }
    return *this;
}

Problem Object::problem(QString cause, QString mend, int index) const
{
    Place place{type().file()};
    if (d->source.text) {
        const SourceSection section = index < 0 ? SourceSection() : d->source.section();
        const SourceEntry* entry = index < 0 ? nullptr : section.entry(type().property(index).key);
        place = {d->source.text->file, entry ? entry->line : d->source.line, entry ? entry->column : 1};
    }
    return {std::move(cause), std::move(mend), place, id()};
}

const ObjectSource* Object::source() const
{
    return d->source.text || d->source.kept ? &d->source : nullptr;
}

void Object::setSource(ObjectSource source, const QList<int>& unreadable)
{
    d->source = std::move(source);
    d->edited.reset();
    d->unreadable.reset();
    for (const int index : unreadable)
        d->unreadable.set(index);
}

bool Object::isEdited(int index) const
{
    return d->edited.test(index);
}

bool Object::isEdited() const
{
    return d->edited.any();
}

bool Object::isUnreadable(int index) const
{
    return d->unreadable.test(index);
}

int Object::choiceIndex(int index) const
{
    return type().property(index).choiceIndex(std::get<QString>(value(index)));
}

QString Object::choiceKey(int index, int choice) const
{
    return type().property(index).choices.at(choice).key;
}

QStringList idsOf(const Objects& objects)
{
    QStringList ids;
    for (const Object& object : objects)
        ids << object.id();
    return ids;
}

qsizetype indexOfId(const Objects& objects, const QString& id)
{
    const auto found = std::ranges::find(objects, id, &Object::id);
    return found == objects.end() ? -1 : found - objects.begin();
}

} // namespace ww
