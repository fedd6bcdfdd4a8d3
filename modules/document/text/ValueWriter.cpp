#include "document/text/ValueWriter.h"

#include "document/ObjectType.h"
#include "document/text/Source.h"

#include <algorithm>

namespace ww {
namespace {

const SourceSection* sectionOf(const Object& record)
{
    return record.source() ? record.source()->kept.get() : nullptr;
}

QString recordText(const Object& record, Spelling spelling)
{
    const SourceSection* source = sectionOf(record);
    if (source && spelling == Spelling::AsRead && !record.isEdited() && !source->header.isEmpty())
        return source->header;
    QStringList pairs{"id = " + quoted(record.id())};
    for (const Property& property : record.type().properties()) {
        if (const Value& value = record.value(property.index); value != property.fallback || property.isSpelledOut)
            pairs << property.key + " = " + valueText(property, value);
    }
    if (source)
        pairs << source->unknownPairs;
    return "{ " + pairs.join(", ") + " }";
}

QString listText(const Objects& records, Spelling spelling, const QString& closingComments)
{
    QString text = "[\n";
    for (const Object& record : records) {
        const SourceSection* source = sectionOf(record);
        text += (source ? source->lead : QString()) + "  " + recordText(record, spelling) + ','
                + (source ? source->comment : QString()) + '\n';
    }
    return text + closingComments + ']';
}

/// A text that has an editor of its own, such as a program, keeps its lines, so that it reads in a diff.
bool suitsLiteralLines(const QString& text)
{
    const auto needsEscape = [](QChar c) { return c.category() == QChar::Other_Control && c != '\n' && c != '\t'; };
    return text.contains('\n') && !text.contains("'''") && !text.endsWith('\'')
           && std::none_of(text.begin(), text.end(), needsEscape);
}

} // namespace

QString valueText(const Property& property, const Value& value, Spelling spelling, const QString& closingComments)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const auto* number = std::get_if<double>(&value))
        return property.kind == Kind::Integer ? exactText(*number) : decimalText(*number);
    if (const auto* anchor = std::get_if<Anchor>(&value)) {
        if (anchor->point.isEmpty())
            return decimalText(anchor->offset);
        return "{ point = " + quoted(anchor->point) + ", offset = " + decimalText(anchor->offset) + " }";
    }
    if (const auto* records = std::get_if<Objects>(&value))
        return listText(*records, spelling, closingComments);
    const auto& text = std::get<QString>(value);
    return property.isLong && property.isHidden && suitsLiteralLines(text) ? "'''\n" + text + "'''" : quoted(text);
}

QString quoted(const QString& text)
{
    QString result = "\"";
    for (const QChar c : text) {
        if (c == '"' || c == '\\')
            result += QString('\\') + c;
        else if (c == '\n')
            result += "\\n";
        else if (c == '\t')
            result += "\\t";
        else if (c.category() == QChar::Other_Control)
            result += QString("\\u%1").arg(int(c.unicode()), 4, 16, QChar('0'));
        else
            result += c;
    }
    return result + '"';
}

QString keyText(const QString& key)
{
    const auto isBare = [](QChar c) { return c.unicode() < 128 && (c.isLetterOrNumber() || c == '_' || c == '-'); };
    return !key.isEmpty() && std::ranges::all_of(key, isBare) ? key : quoted(key);
}

QString decimalText(double number)
{
    const QString text = exactText(number);
    return text.contains('.') || text.contains('e') ? text : text + ".0";
}

} // namespace ww
