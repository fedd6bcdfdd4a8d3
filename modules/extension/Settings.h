#pragma once

#include "document/ObjectType.h"

namespace ww {

/// A value that an object gives to something that its type does not declare, such as an `attr` of building rules. The
/// record's id is the name.
struct SettingType final : ObjectType {
    SettingType()
        : ObjectType({.key = "setting", .label = Tr::tr("Setting"), .help = Tr::tr("A value that has been chosen.")})
    {}

    Field<QString> value = text({.key = "value",
                                 .label = Tr::tr("Value"),
                                 .help = Tr::tr("A number, a text, a colour, or true or false; always in quotes."),
                                 .isSpelledOut = true});
};

[[nodiscard]] const SettingType& settingType();

/// The declaration of a type's list of settings. The sheet shows each as a field of its own.
[[nodiscard]] Property settingsList(const QString& help);

/// None if its type has no such list.
[[nodiscard]] Objects settingsOf(const Object& object);
/// What an object has set under the key of `setting`, read as that says. Nothing if it has not set it.
[[nodiscard]] std::optional<Result<Value>> settingOf(const Object& object, const Property& setting);
/// Says why a value is not allowed for a setting, if it is not. No value always is.
Status checkSetting(const Property& setting, const Value& value);
/// No value, or an empty text, takes the setting away.
[[nodiscard]] Object withSetting(Object object, const QString& key, const Value& value);

[[nodiscard]] bool hasSettings(const ObjectType& type);

} // namespace ww
