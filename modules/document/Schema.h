#pragma once

#include "document/ObjectType.h"

namespace ww {

/// The object types that a program knows: the core ones, and whatever modules and plugins add.
class Schema
{
public:
    Schema();

    /// Fails if the key is taken.
    Status add(const ObjectType& type);
    [[nodiscard]] const ObjectType* find(const QString& key) const;
    /// In the order in which they were added.
    [[nodiscard]] const QList<const ObjectType*>& types() const { return m_types; }
    /// As find(), with a suggestion for a key that is not known.
    Result<const ObjectType*> require(const QString& key) const;

private:
    QList<const ObjectType*> m_types;
};

} // namespace ww
