#pragma once

#include "core/Spelling.h"
#include "core/Tr.h"
#include "document/Property.h"

#include <vector>

namespace ww {

struct TypeInfo {
    QString key; ///< The first half of `[type.id]`.
    QString label;
    QString help;
    QString group;                  ///< Its heading in the outline.
    QString file = "scenario.toml"; ///< Where new objects are saved.
    QString family;                 ///< Lets a reference accept several types.
    QString icon;
};

/// What objects of one kind hold. A type derives from this and declares each property as a Field member:
///
///     Field<double> height = number({.key = "height", .label = tr("Height"), .unit = Unit::Metre, .fallback = 4.0});
///
/// The order of declaration is the order in files and on the sheet. Types are immutable and outlive their objects.
class ObjectType
{
    TypeInfo m_info;
    std::vector<Property> m_properties;

public:
    static constexpr std::size_t maxProperties = 64;
    /// The family that every type is in.
    static constexpr auto anyType = "*";

    explicit ObjectType(TypeInfo info) : m_info(std::move(info)) {}
    virtual ~ObjectType();
    Q_DISABLE_COPY_MOVE(ObjectType)

    [[nodiscard]] const TypeInfo& info() const { return m_info; }
    [[nodiscard]] const QString& key() const { return m_info.key; }
    [[nodiscard]] const QString& label() const { return m_info.label; }
    [[nodiscard]] const QString& file() const { return m_info.file; }
    /// The icon of one of its objects, which may tell more than the type's own.
    [[nodiscard]] virtual QString iconOf(const Object& /*object*/) const { return m_info.icon; }
    /// For a record in a list: the one that is added after it, given a copy of it.
    [[nodiscard]] virtual Object nextRecord(Object copy) const { return copy; }
    /// For a record that is being added to a list of `owner`: the same, with what it probably should name.
    [[nodiscard]] virtual Object suggested(const Document& /*document*/, const Object& /*owner*/, Object record) const
    {
        return record;
    }
    /// What else changes in an object once a user has chosen one of a property's `options`.
    [[nodiscard]] virtual Object afterChoice(const Document& /*document*/, Object object,
                                             const Property& /*chosen*/) const
    {
        return object;
    }
    /// Keeps the rest of a document in step with an edit of one of its objects, as when formulas follow a new name.
    virtual void afterEdit(Document& /*document*/, const Object& /*before*/) const {}
    [[nodiscard]] bool isA(const QString& keyOrFamily) const;

    [[nodiscard]] const std::vector<Property>& properties() const { return m_properties; }
    [[nodiscard]] const Property& property(int index) const { return m_properties.at(index); }
    [[nodiscard]] const Property* findProperty(const QString& propertyKey) const;
    /// The mend for a key that this type does not have: the key that was probably meant, or all of them.
    [[nodiscard]] QString suggestKey(const QString& unknownKey) const;

    Field<QString> name = text({.key = "name",
                                .label = Tr::tr("Name"),
                                .help = Tr::tr("What it is called in lists and messages."),
                                .isCosmetic = true});
    Field<QString> note = text({.key = "note",
                                .label = Tr::tr("Note"),
                                .help = Tr::tr("A remark for other authors. Students do not see it."),
                                .isLong = true,
                                .isCosmetic = true});

protected:
    Field<bool> flag(Property property) { return {declare(std::move(property), Kind::Flag)}; }
    Field<double> number(Property property) { return {declare(std::move(property), Kind::Number)}; }
    Field<std::optional<double>> optionalNumber(Property property)
    {
        return {declare(std::move(property), Kind::Number)};
    }
    Field<int> integer(Property property) { return {declare(std::move(property), Kind::Integer)}; }
    Field<QString> text(Property property) { return {declare(std::move(property), Kind::Text)}; }
    Field<QString> reference(Property property) { return {declare(std::move(property), Kind::Reference)}; }
    Field<QString> asset(Property property) { return {declare(std::move(property), Kind::Asset)}; }
    Field<Anchor> anchor(Property property) { return {declare(std::move(property), Kind::Anchor)}; }
    Field<Objects> records(Property property) { return {declare(std::move(property), Kind::Records)}; }
    /// The default is the first choice, unless the property names another.
    template <typename Enum>
    Field<Enum> choice(Property property)
    {
        return {declare(std::move(property), Kind::Choice)};
    }

private:
    int declare(Property property, Kind kind);
};

} // namespace ww
