#include "extension/Settings.h"

#include <QRegularExpression>

#include <algorithm>

namespace ww {
namespace {

constexpr auto settingsKey = "settings";

QString settingText(const Value& value)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const auto* number = std::get_if<double>(&value))
        return exactText(*number);
    const auto* text = std::get_if<QString>(&value);
    return text ? *text : QString();
}

} // namespace

const SettingType& settingType()
{
    static const SettingType type;
    return type;
}

Property settingsList(const QString& help)
{
    return {.key = settingsKey, .label = Tr::tr("Settings"), .help = help, .isHidden = true, .element = &settingType()};
}

Objects settingsOf(const Object& object)
{
    const Property* list = object ? object.type().findProperty(settingsKey) : nullptr;
    return list && list->element == &settingType() ? std::get<Objects>(object.value(list->index)) : Objects();
}

std::optional<Result<Value>> settingOf(const Object& object, const Property& setting)
{
    const Objects all = settingsOf(object);
    const qsizetype index = indexOfId(all, setting.key);
    if (index < 0)
        return std::nullopt;
    const QString text = all[index].get(settingType().value);
    // A file's numbers have a decimal point in every locale.
    bool isNumber = false;
    if (const double number = text.toDouble(&isNumber); isNumber && setting.isNumeric()) {
        const Status allowed = setting.check(number);
        return allowed ? Result<Value>(number) : allowed.problem();
    }
    const Result<Value> value = setting.parse(text);
    const Status allowed = value ? checkSetting(setting, *value) : Status();
    return allowed ? value : allowed.problem();
}

Status checkSetting(const Property& setting, const Value& value)
{
    static const QRegularExpression colour("^#[0-9a-fA-F]{6}$");
    const QString text = settingText(value);
    if (text.isEmpty())
        return {};
    if (setting.isColour && !colour.match(text).hasMatch())
        return Problem{
            Tr::tr("“%1” cannot be “%2”.").arg(setting.label, text),
            Tr::tr("Write # and six hexadecimal digits, as in #b5432e, or an English name, such as yellow.")};
    return setting.check(value);
}

bool hasSettings(const ObjectType& type)
{
    return type.findProperty(settingsKey) != nullptr;
}

Object withSetting(Object object, const QString& key, const Value& value)
{
    const Property* list = object.type().findProperty(settingsKey);
    if (!list)
        return object;
    Objects all = settingsOf(object);
    qsizetype index = indexOfId(all, key);
    if (index < 0) {
        index = std::ranges::find_if(all, [&](const Object& other) { return other.id() > key; }) - all.begin();
        all.insert(index, Object(settingType(), key));
    }
    if (const QString text = settingText(value); text.isEmpty())
        all.removeAt(index);
    else
        all[index].set(settingType().value, text);
    return object.setValue(list->index, all);
}

} // namespace ww
