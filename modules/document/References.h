#pragma once

#include "document/ObjectType.h"

namespace ww {

/// One value that names another object, in an object or in one of its records.
struct Reference {
    const Property* property;
    QString target;
    const Property* holder; ///< The object's own property: the same one, or the list that holds the record.
};

[[nodiscard]] std::vector<Reference> referencesOf(const Object& object);

/// The object with the assets that it names replaced by others, given by the old names.
[[nodiscard]] Object withAssetNames(Object object, const QHash<QString, QString>& names);

/// The object with each of its references replaced by what `retarget` gives. A record that loses its owner goes.
[[nodiscard]] Object withReferences(Object object,
                                    const std::function<QString(const Property&, const QString&)>& retarget);

} // namespace ww
