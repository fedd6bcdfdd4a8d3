#include "document/text/ValueReader.h"

#include "core/Hash.h"
#include "core/Ids.h"
#include "document/merge/Conflicts.h"
#include "document/text/Scanner.h"
#include "document/text/Toml.h"
#include "document/text/ValueWriter.h"

#include <QSet>

#include <sstream>

namespace ww {
namespace {

QString toText(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

} // namespace
QString inlineText(const toml::node& node, bool areWholesDecimal)
{
    QStringList parts;
    if (const toml::table* table = node.as_table()) {
        for (const auto& [key, value] : *table)
            parts << keyText(toText(key.str())) + " = " + inlineText(value, areWholesDecimal);
        return "{ " + parts.join(", ") + " }";
    }
    if (const toml::array* array = node.as_array()) {
        for (const toml::node& value : *array)
            parts << inlineText(value, areWholesDecimal);
        return '[' + parts.join(", ") + ']';
    }
    if (const auto* text = node.as_string())
        return quoted(toText(text->get()));
    if (const auto* whole = node.as_integer();
        whole && std::abs(static_cast<double>(whole->get())) < 1e15 && areWholesDecimal)
        return decimalText(static_cast<double>(whole->get()));
    if (const auto* number = node.as_floating_point(); number && std::isfinite(number->get()))
        return decimalText(number->get());
    std::ostringstream stream;
    stream << toml::toml_formatter(node);
    return toText(stream.str());
}

namespace {

Problem wrongKind(const Property& property, const toml::node& node, const QString& example)
{
    return {Tr::tr("“%1” cannot be %2.").arg(property.key, inlineText(node).left(60)),
            Tr::tr("Write it like this: %1 = %2").arg(property.key, example), placeOf({}, node.source())};
}

std::optional<double> numberIn(const toml::node* node)
{
    if (!node || !node->is_number())
        return std::nullopt;
    return node->is_integer() ? static_cast<double>(node->as_integer()->get()) : node->as_floating_point()->get();
}

Result<Value> readAnchor(const Property& property, const toml::node& node)
{
    if (const std::optional<double> distance = numberIn(&node))
        return Value(Anchor{{}, *distance});
    if (const toml::table* table = node.as_table()) {
        const auto* point = table->get_as<std::string>("point");
        const std::optional<double> offset = numberIn(table->get("offset"));
        if (table->size() == std::size_t(point != nullptr) + std::size_t(offset.has_value()))
            return Value(Anchor{point ? toText(point->get()) : QString(), offset.value_or(0.0)});
    }
    return wrongKind(property, node, R"({ point = "p_4hd8", offset = 140.0 })");
}

Result<Object> readRecord(const ObjectType& type, const toml::table& table, const QString& spareId,
                          const SourceElement* element, Problems& warnings)
{
    const auto* id = table.get_as<std::string>("id");
    Object record(type, id ? toText(id->get()) : spareId);
    auto source = std::make_shared<SourceSection>();
    if (element) {
        source->lead = element->lead;
        source->header = id ? element->text : QString();
        source->comment = element->comment;
    }
    for (const auto& [rawKey, node] : table) {
        const QString key = toText(rawKey.str());
        if (const Property* property = type.findProperty(key)) {
            const Result<Value> value = readValue(*property, node, nullptr, warnings);
            if (!value)
                return value.problem();
            record.setValue(property->index, *value);
        } else if (key != "id") {
            source->unknownPairs << keyText(key) + " = " + inlineText(node);
            warnings.emplace_back(unknownKey(type, key)).place = placeOf({}, rawKey.source());
        } else if (!id) {
            return wrongKind({.key = key}, node, R"("p_4hd8")");
        }
    }
    record.setSource({.kept = source});
    return record;
}

Result<Value> readRecords(const Property& property, const toml::node& node, const SourceEntry* entry,
                          Problems& warnings)
{
    const toml::array* array = node.as_array();
    if (!array || !(array->empty() || array->is_array_of_tables()))
        return wrongKind(property, node, "[{ x = 0.0, y = 0.0 }, { x = 500.0, y = 0.0 }]");

    const bool hasText = entry && entry->elements.size() == std::ssize(*array);
    Objects records;
    QSet<QString> ids;
    for (const toml::node& element : *array) {
        // A record typed into a file without an id must get the same one each time that it is read.
        const QString stem = property.element->key().left(1);
        const QString spareId =
            entry ? stem + '_' + QString::number(hashOf(records.size(), inlineText(element)), 36).right(6)
                  : makeId(stem) + QString::number(records.size());
        const Result<Object> record = readRecord(*property.element, *element.as_table(), spareId,
                                                 hasText ? &entry->elements[records.size()] : nullptr, warnings);
        if (!record)
            return record.problem();
        if (ids.contains(record->id()))
            return Problem{Tr::tr("The id “%1” is used twice in “%2”.").arg(record->id(), property.key),
                           Tr::tr("Change one of them."), placeOf({}, element.source())};
        ids << record->id();
        records << *record;
    }
    return Value(records);
}

Result<Value> readUnchecked(const Property& property, const toml::node& node, const SourceEntry* entry,
                            Problems& warnings)
{
    switch (property.kind) {
    case Kind::Flag:
        if (const auto* flag = node.as_boolean())
            return Value(flag->get());
        return wrongKind(property, node, "true");
    case Kind::Number:
    case Kind::Integer:
        if (const std::optional<double> number = numberIn(&node))
            return Value(*number);
        return wrongKind(property, node, valueText(property, property.clamped(12.5)));
    case Kind::Anchor:
        return readAnchor(property, node);
    case Kind::Records:
        return readRecords(property, node, entry, warnings);
    case Kind::Text:
    case Kind::Choice:
    case Kind::Reference:
    case Kind::Asset:
        break;
    }
    if (const auto* text = node.as_string())
        return Value(property.kind == Kind::Asset ? toText(text->get()).replace('\\', '/') : toText(text->get()));
    return wrongKind(property, node, quoted(property.choices.isEmpty() ? "…" : property.choices.first().key));
}

/// The parser says what it expected. This says what people have usually done.
QString likelyMend(const QString& line)
{

    if (line.contains(u'“') || line.contains(u'”'))
        return Tr::tr("Use straight quotes (\") around text.");
    if (const QString value = line.section('=', 1).trimmed(); value.contains(',') && value[0].isDigit())
        return Tr::tr("Write numbers with a decimal point, and nothing between the thousands.");
    return Tr::tr("Correct this line in a text editor.");
}

} // namespace

Place placeOf(const QString& file, const toml::source_region& region)
{
    return {file, static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

Problem unknownKey(const ObjectType& type, const QString& key)
{
    return asWarning({Tr::tr("The type “%1” has no key “%2”; it is kept, but has no effect.").arg(type.key(), key),
                      type.suggestKey(key)});
}

Result<toml::table> parseToml(const QString& file, const QString& text)
{
    try {
        return toml::parse(text.toStdString());
    } catch (const toml::parse_error& error) {
        const Place place = placeOf(file, error.source());
        const QString line = text.section('\n', place.line - 1, place.line - 1);
        if (line.startsWith("<<<<<<<") || line.startsWith("=======") || line.startsWith(">>>>>>>"))
            return unresolvedConflict(place);
        // The parser blames the end of the line, as a control character.
        if (error.description().find("unescaped control") != std::string_view::npos && place.column > line.size())
            return Problem{Tr::tr("A text has no closing quote: %1").arg(line.trimmed().left(80)),
                           Tr::tr("End it with \" on the same line."), place};
        return Problem{Tr::tr("This is not valid TOML (%1).").arg(toText(error.description())), likelyMend(line),
                       place};
    }
}

Result<Value> readValue(const Property& property, const toml::node& node, const SourceEntry* entry, Problems& warnings)
{
    Result<Value> value = readUnchecked(property, node, entry, warnings);
    if (!value)
        return value;
    if (const Status allowed = property.check(*value); !allowed)
        return Problem{allowed.problem().cause, allowed.problem().mend, placeOf({}, node.source())};
    return value;
}

Result<Value> readValueText(const Property& property, const QString& text)
{
    const QString line = "value = " + text + '\n';
    if (const auto sections = scanSections({}, line); !sections)
        return sections.problem();
    const Result<toml::table> table = parseToml({}, line);
    if (!table)
        return Problem{table.problem().cause, Tr::tr("Write the value as it would stand in a scenario file.")};
    Problems unknown;
    Result<Value> value = readValue(property, *table->get("value"), nullptr, unknown);
    if (!unknown.isEmpty())
        return Problem{Tr::tr("A key in the list is not known."), unknown.first().mend};
    return value;
}

} // namespace ww
