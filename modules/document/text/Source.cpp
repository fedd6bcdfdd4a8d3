#include "document/text/Source.h"

#include "document/text/Scanner.h"
#include "document/text/ValueWriter.h"

#include <QStringDecoder>

#include <algorithm>

namespace ww {
namespace {

/// A sub-table's text, with another object's id in its header.
QString subTableFor(const QString& id, const QString& text)
{
    SourceSection table = scanSections({}, text)->last();
    table.path[1] = id;
    std::ranges::transform(table.path, table.path.begin(), keyText);
    const int brackets = table.header.trimmed().startsWith("[[") ? 2 : 1;
    return QString(brackets, '[') + table.path.join('.') + QString(brackets, ']') + table.comment + '\n' + table.body();
}

} // namespace

const SourceEntry* SourceSection::entry(const QString& key) const
{
    const auto found = std::ranges::find(entries, key, &SourceEntry::key);
    return found == entries.end() ? nullptr : &*found;
}

QString SourceSection::body() const
{
    QString text;
    for (const SourceEntry& entry : entries)
        text += entry.lead + entry.text;
    return text + tail;
}

QString SourceText::slice(int start, int size) const
{
    return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)
        .decode(QByteArrayView(utf8).sliced(start, size));
}

SourceSection ObjectSource::section() const
{
    if (kept)
        return *kept;
    SourceSection scanned = scanSections(text->file, text->slice(span.start, span.size))->last();
    for (SourceEntry& entry : scanned.entries)
        entry.line += line - scanned.line;
    scanned.span = span;
    scanned.line = line;
    scanned.isFirst = isFirst;
    return scanned;
}

bool ObjectSource::isSpelledLike(const ObjectSource& other) const
{
    if (kept || other.kept)
        return kept == other.kept;
    return QByteArrayView(text->utf8).sliced(span.start, span.size)
           == QByteArrayView(other.text->utf8).sliced(other.span.start, other.span.size);
}

ObjectSource ObjectSource::copiedFor(const QString& id) const
{
    SourceSection copy = section();
    copy.header.clear();
    copy.tail = copy.tail.trimmed().isEmpty() ? QString() : copy.tail.trimmed() + '\n';
    for (SourceEntry& entry : copy.entries) {
        if (entry.isTable)
            entry.text = subTableFor(id, entry.text);
    }
    for (auto& [index, problem] : copy.problems) {
        problem.place = {};
        problem.objectId = id;
    }
    return {.kept = std::make_shared<SourceSection>(std::move(copy))};
}

} // namespace ww
