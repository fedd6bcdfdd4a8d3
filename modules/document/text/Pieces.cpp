#include "document/text/Pieces.h"

#include "document/CoreTypes.h"
#include "document/text/Scanner.h"
#include "document/text/TextFormat.h"
#include "document/text/Toml.h"

namespace ww {
namespace {

Status checkVersion(const QString& file, const toml::table& table, int wanted)
{
    const toml::node* node = table.get("format");
    if (node && node->value<double>() == wanted)
        return {};
    return Problem{Tr::tr("The file does not say which format it has."),
                   Tr::tr("Make its first line: format = %1").arg(wanted),
                   node ? placeOf(file, node->source()) : Place{file, 1, 1}};
}

QString commentsIn(const SourceSection& section)
{
    QString text = section.comment + '\n';
    for (const SourceEntry& entry : section.entries)
        text += entry.lead + entry.comment + '\n';
    QString comments;
    for (const QString& line : (text + section.tail).split('\n')) {
        if (!line.trimmed().isEmpty())
            comments += line.trimmed() + '\n';
    }
    return comments;
}

/// Makes each `[type.id.key]` an entry of its object, so that an object's text is all in one piece.
QList<SourceSection> foldSubTables(const Schema& schema, QList<SourceSection> sections)
{
    if (std::ranges::none_of(sections, [](const SourceSection& section) { return section.path.size() > 2; }))
        return sections;
    QList<SourceSection> folded;
    QHash<QStringList, qsizetype> positions;
    for (const SourceSection& section : std::as_const(sections)) {
        const QStringList owner = section.path.mid(0, 2);
        if (section.path.size() <= 2 || !schema.find(owner.first()) || !positions.contains(owner)) {
            positions.insert(section.path, folded.size());
            folded << section;
            continue;
        }
        folded[positions[owner]].entries << SourceEntry{.key = section.path[2],
                                                        .lead = section.gap + section.lead,
                                                        .text = section.header + section.body(),
                                                        .closingComments = commentsIn(section),
                                                        .isTable = true,
                                                        .line = section.line};
    }
    return folded;
}

qsizetype utf8Size(QStringView text)
{
    qsizetype size = text.size();
    for (const QChar c : text)
        size += int(c.unicode() >= 0x80) + int(c.unicode() >= 0x800 && !c.isSurrogate());
    return size;
}

/// Gives each section its place among the file's bytes.
void locateSections(QList<SourceSection>& sections, QStringView rest, qsizetype start)
{
    for (SourceSection& section : sections) {
        qsizetype length = section.gap.size() + section.lead.size() + section.header.size() + section.tail.size();
        for (const SourceEntry& entry : std::as_const(section.entries))
            length += entry.lead.size() + entry.text.size();
        const qsizetype size = utf8Size(rest.first(length));
        section.span = {static_cast<int>(start), static_cast<int>(section.gap.size()), static_cast<int>(size)};
        section.isFirst = section.isFirst && start == 0;
        start += size;
        rest = rest.sliced(length);
    }
}

/// Where the comments that touch a header start, with the blank lines above them.
qsizetype startOfSection(QByteArrayView text, qsizetype header)
{
    qsizetype start = header;
    for (const char wanted : {'#', '\n'}) {
        while (start > 0) {
            const qsizetype line = text.first(start - 1).lastIndexOf('\n') + 1;
            if (*std::find_if(text.begin() + line, text.end(), [](char c) { return c != ' ' && c != '\t'; }) != wanted)
                break;
            start = line;
        }
    }
    return start;
}

class PieceReader
{
public:
    PieceReader(const Schema& schema, std::shared_ptr<const SourceText> text, const TextPiece& piece)
        : m_schema(schema)
        , m_text(std::move(text))
        , m_piece(piece)
    {}

    Result<PieceContent> read(int version, qsizetype room)
    {
        const QString text = m_text->slice(m_piece.start, m_piece.size);
        auto scanned = scanSections(m_text->file, text, m_piece.line);
        if (!scanned)
            return scanned.problem();
        if (m_content.tables = scanned->size() - 1; m_content.tables > room)
            return Problem{Tr::tr("The scenario has more than the limit of %1 objects.").arg(maxObjects),
                           Tr::tr("Split it into several."),
                           {m_text->file}};
        const Result<toml::table> table = parseToml(m_text->file, text);
        if (!table)
            return table.problem();

        locateSections(*scanned, text, m_piece.start);
        QList<SourceSection> sections = foldSubTables(m_schema, std::move(*scanned));
        m_content.top = sections.takeFirst();
        if (const Status top = m_piece.start == 0 ? readTop(*table, version) : Status(); !top)
            return top.problem();
        for (SourceSection& section : sections) {
            if (const Status done = readSection(section, *table); !done)
                return done.problem();
        }
        return std::move(m_content);
    }

private:
    Status readTop(const toml::table& table, int version)
    {
        const QString& name = m_text->file;
        if (name.compare(mainFileName, Qt::CaseInsensitive) != 0) {
            for (const SourceEntry& entry : std::as_const(m_content.top.entries))
                m_content.problems << asWarning(
                    {Tr::tr("“%1” belongs to no object; it is kept, but has no effect.").arg(entry.key),
                     Tr::tr("Move it under a header such as [signal.entry_k3f9]."),
                     {name, entry.line, entry.column}});
            return {};
        }
        if (Status known = checkVersion(name, table, version); !known)
            return known;
        readObject(scenarioType(), Document::scenarioId, table, m_content.top);
        return {};
    }

    Status readSection(SourceSection& section, const toml::table& root)
    {
        const Place place{section.file, section.line, 1};
        const Result<const ObjectType*> type = m_schema.require(section.path.first());
        if (!type) {
            m_content.foreign << section;
            m_content.problems << asWarning({type.problem().cause + ' ' + Tr::tr("The object is kept as it is."),
                                             type.problem().mend, place, section.path.value(1)});
            return {};
        }
        if (section.path.size() == 1 && section.entries.isEmpty()) {
            m_content.foreign << section;
            return {};
        }
        if (*type == &scenarioType())
            return Problem{Tr::tr("The scenario’s own settings take no header."),
                           Tr::tr("Put them at the top of %1, under the format.").arg(mainFileName), place};

        const QString id = section.path.value(1);
        const toml::table* table = root[section.path.first().toStdString()][id.toStdString()].as_table();
        if (section.path.size() != 2 || !table || id.isEmpty())
            return Problem{
                Tr::tr("This header does not name one object."),
                Tr::tr("Write it as [%1.ID], with an id of letters, digits and underscores.").arg((*type)->key()),
                place};
        readObject(**type, id, *table, std::move(section));
        return {};
    }

    /// Reads those keys of the table that the section holds.
    void readObject(const ObjectType& type, const QString& id, const toml::table& table, SourceSection section)
    {
        Object object(type, id);
        QList<int> unreadable;
        const auto report = [&](int index, Problem problem, int linesAbove) {
            problem.place = {section.file, problem.place.line + linesAbove, problem.place.column};
            problem.objectId = id;
            section.problems.append({index, problem});
        };
        const bool isTop = section.header.isEmpty();
        for (const auto& [rawKey, node] : table) {
            const QString key = QString::fromUtf8(rawKey.data(), static_cast<qsizetype>(rawKey.length()));
            const SourceEntry* entry = section.entry(key);
            if (!entry || (isTop && key == u"format"))
                continue;
            const Property* property = type.findProperty(key);
            Problems warnings;
            if (!property) {
                Problem unknown = unknownKey(type, key);
                unknown.place = {{}, entry->line, entry->column};
                report(-1, unknown, 0);
            } else if (Result<Value> value = readValue(*property, node, entry, warnings)) {
                object.setValue(property->index, std::move(*value));
            } else {
                unreadable << property->index;
                report(property->index, value.problem(), m_piece.line - 1);
            }
            for (const Problem& warning : std::as_const(warnings))
                report(-1, warning, m_piece.line - 1);
        }
        ObjectSource source{m_text, nullptr, section.span, section.line, section.isFirst};
        if (isTop || !section.problems.isEmpty() || std::ranges::any_of(section.entries, &SourceEntry::isTable))
            source.kept = std::make_shared<SourceSection>(std::move(section));
        object.setSource(std::move(source), unreadable);
        m_content.objects << std::move(object);
    }

    const Schema& m_schema;
    std::shared_ptr<const SourceText> m_text;
    TextPiece m_piece;
    PieceContent m_content;
};

} // namespace

std::vector<TextPiece> cutIntoPieces(const QByteArray& text, qsizetype usualSize)
{
    const QByteArrayView all(text);
    std::vector<TextPiece> pieces{{0, static_cast<int>(text.size())}};
    for (qsizetype from = usualSize; from < text.size();) {
        const qsizetype header = text.indexOf("\n[", from) + 1;
        if (header == 0)
            break;
        from = text.indexOf('\n', header);
        // A sub-table must stay with its object.
        const QByteArrayView line = all.sliced(header, from - header);
        if (std::count(line.begin(), std::ranges::find(line, ']'), '.') != 1)
            continue;
        const auto cut = static_cast<int>(startOfSection(all, header));
        TextPiece& last = pieces.back();
        if (cut <= last.start)
            continue;
        last.size = cut - last.start;
        pieces.push_back({cut, static_cast<int>(text.size()) - cut,
                          last.line + static_cast<int>(std::ranges::count(all.sliced(last.start, last.size), '\n'))});
        from += usualSize;
    }
    return pieces;
}

Result<PieceContent> readPiece(const Schema& schema, const std::shared_ptr<const SourceText>& text,
                               const TextPiece& piece, int version, qsizetype room)
{
    return PieceReader(schema, text, piece).read(version, room);
}

bool fitTogether(const Schema& schema, const SourceFile& file)
{
    // What is no object cannot clash with one unless it has its type's key.
    const auto mayClash = [&](const QString& key) { return schema.find(key) || key.contains('\\'); };
    if (std::ranges::any_of(file.top.entries, mayClash, &SourceEntry::key))
        return false;
    QString rest = file.top.body();
    for (const SourceSection& section : file.foreign) {
        if (mayClash(section.path.first()))
            return false;
        rest += section.header + section.body();
    }
    return bool(parseToml({}, rest));
}

} // namespace ww
