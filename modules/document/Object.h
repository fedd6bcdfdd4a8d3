#pragma once

#include "core/Problem.h"

#include <QSharedDataPointer>

#include <memory>
#include <optional>
#include <variant>

namespace ww {

class Object;
class ObjectType;
struct Property;
struct ObjectSource;

/// A place on a path: one of its points, and metres along the path from there.
struct Anchor {
    QString point; ///< Empty for the path's start.
    double offset = 0.0;

    bool operator==(const Anchor&) const = default;
};

using Objects = QList<Object>;
/// Any property's value. `monostate` is an optional number that is not set.
using Value = std::variant<std::monostate, bool, double, QString, Anchor, Objects>;

/// Typed access to one property of one type. ObjectType makes them.
template <typename T>
struct Field {
    int index = -1;
};

/// An id, a type and a value for each of the type's properties. Copies are cheap and share until one is changed.
///
/// Values always lie within their declared ranges: set() clamps, and input from users is checked before it.
class Object
{
public:
    /// The null object, which stands for "not found".
    Object();
    Object(const ObjectType& type, QString id);
    Object(const Object& other);
    Object(Object&& other) noexcept;
    Object& operator=(const Object& other);
    Object& operator=(Object&& other) noexcept;
    ~Object();

    explicit operator bool() const { return d.constData() != nullptr; }
    bool operator==(const Object& other) const;

    [[nodiscard]] const QString& id() const;
    [[nodiscard]] const ObjectType& type() const;
    /// The type, if the object is not null and its type derives from `T`.
    template <typename T>
    [[nodiscard]] const T* typeAs() const
    {
        return *this ? dynamic_cast<const T*>(&type()) : nullptr;
    }
    /// What users call it: its name, or else its type's label.
    [[nodiscard]] QString title() const;
    /// The same under another id, with its comments and unknown keys, but with no place in a file yet.
    [[nodiscard]] Object copiedAs(const QString& id) const;

    [[nodiscard]] const Value& value(int index) const;
    Object& setValue(int index, Value value);

    template <typename T>
    [[nodiscard]] T get(Field<T> field) const;
    template <typename T>
    Object& set(Field<T> field, std::type_identity_t<T> value);

    /// A problem with this object, placed at a property's line if it has one and else at the object's.
    [[nodiscard]] Problem problem(QString cause, QString mend, int index = -1) const;

    /// The text that it was read from, or null if it is new.
    [[nodiscard]] const ObjectSource* source() const;
    /// Makes the present values count as read from `source`, except for the properties whose text was `unreadable`.
    void setSource(ObjectSource source, const QList<int>& unreadable = {});
    /// Whether a property has been set since it was read, so that its text is out of date.
    [[nodiscard]] bool isEdited(int index) const;
    [[nodiscard]] bool isEdited() const;
    /// Whether a property's text could not be read and has not been replaced. It has its default meanwhile.
    [[nodiscard]] bool isUnreadable(int index) const;

private:
    [[nodiscard]] int choiceIndex(int index) const;
    [[nodiscard]] QString choiceKey(int index, int choice) const;

    struct Data;
    QSharedDataPointer<Data> d;
};

template <typename T>
T Object::get(Field<T> field) const
{
    if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(choiceIndex(field.index));
    } else if constexpr (std::is_same_v<T, int>) {
        return static_cast<int>(std::get<double>(value(field.index)));
    } else if constexpr (std::is_same_v<T, std::optional<double>>) {
        const double* number = std::get_if<double>(&value(field.index));
        return number ? T(*number) : std::nullopt;
    } else {
        return std::get<T>(value(field.index));
    }
}

template <typename T>
Object& Object::set(Field<T> field, std::type_identity_t<T> value)
{
    if constexpr (std::is_enum_v<T>)
        return setValue(field.index, choiceKey(field.index, static_cast<int>(value)));
    else if constexpr (std::is_same_v<T, int>)
        return setValue(field.index, static_cast<double>(value));
    else if constexpr (std::is_same_v<T, std::optional<double>>)
        return setValue(field.index, value ? Value(*value) : Value());
    else
        return setValue(field.index, std::move(value));
}

[[nodiscard]] QStringList idsOf(const Objects& objects);
/// The position of the object with this id, or -1.
[[nodiscard]] qsizetype indexOfId(const Objects& objects, const QString& id);

} // namespace ww
