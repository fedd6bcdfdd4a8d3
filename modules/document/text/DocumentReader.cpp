#include "document/CoreTypes.h"
#include "document/text/Encoding.h"
#include "document/text/Scanner.h"
#include "document/text/TextFormat.h"
#include "document/text/Toml.h"

#include <QRegularExpression>

namespace ww {
namespace {

QRegularExpressionMatch formatLineIn(const QString& text)
{
    static const QRegularExpression line(
        R"(^[ \t]*(?:["']?format["']?[ \t]*=[ \t]*(\d{1,18})(?:\.0+)?(?=[ \t]*(?:#|$))|\[[\w."' -]+\][ \t]*(?:#|$)))",
        QRegularExpression::MultilineOption);
    return line.match(text);
}

Status upgradeFiles(TextFiles& files, const QString& main, const Format<TextFiles>& format)
{
    Result<SourceFile> source = decodeSource(main, files[main]);
    const std::optional<StatedFormat> stated = source ? statedFormat(source->text) : std::nullopt;
    // Reading it says what is wrong.
    if (!stated || stated->version < 1 || stated->version == format.version())
        return {};
    if (Status upgraded = format.upgrade(files, stated->version, {main, stated->line, 1}); !upgraded)
        return upgraded;
    if (source = decodeSource(main, files[main]); !source)
        return source.problem();
    const QRegularExpressionMatch line = formatLineIn(source->text);
    files[main] = encodeSource(
        source->text.replace(line.capturedStart(1), line.capturedLength(1), QString::number(format.version())),
        source->encoding, source->usesCrLf);
    return {};
}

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

/// `keys` are those that the object's own text holds.
Object readObject(const ObjectType& type, const QString& id, const toml::table& table, SourceSection section,
                  const QString& ignoredKey = {})
{
    Object object(type, id);
    QList<int> unreadable;
    const auto report = [&](int index, Problem problem) {
        problem.place.file = section.file;
        problem.objectId = id;
        section.problems.append({index, problem});
    };
    for (const auto& [rawKey, node] : table) {
        const QString key = QString::fromStdString(std::string(rawKey.str()));
        const SourceEntry* entry = section.entry(key);
        if (!entry || key == ignoredKey)
            continue;
        const Property* property = type.findProperty(key);
        Problems warnings;
        if (!property) {
            warnings.emplace_back(unknownKey(type, key)).place = {{}, entry->line, entry->column};
        } else if (const Result<Value> value = readValue(*property, node, entry, warnings)) {
            object.setValue(property->index, *value);
        } else {
            unreadable << property->index;
            report(property->index, value.problem());
        }
        for (const Problem& warning : warnings)
            report(-1, warning);
    }
    object.setSource(std::make_shared<SourceSection>(std::move(section)), unreadable);
    return object;
}

class DocumentReader
{
public:
    DocumentReader(const Schema& schema, int version) : m_schema(schema), m_version(version) {}

    Status read(const QString& name, const QByteArray& bytes)
    {
        Result<SourceFile> file = decodeSource(name, bytes);
        if (!file)
            return file.problem();
        auto scanned = scanSections(name, file->text);
        if (!scanned)
            return scanned.problem();
        if (m_objects += scanned->size() - 1; m_objects > maxObjects)
            return Problem{Tr::tr("The scenario has more than the limit of %1 objects.").arg(maxObjects),
                           Tr::tr("Split it into several."),
                           {name}};
        const Result<toml::table> table = parseToml(name, file->text);
        if (!table)
            return table.problem();

        QList<SourceSection> sections = foldSubTables(m_schema, std::move(*scanned));
        file->top = sections.takeFirst();
        if (Status top = readTop(name, *table, *file); !top)
            return top;
        for (const SourceSection& section : sections) {
            if (Status done = readSection(section, *table, *file); !done)
                return done;
        }
        m_sources.insert(name, std::make_shared<SourceFile>(std::move(*file)));
        return {};
    }

    Document finish()
    {
        m_document.setSources(m_sources);
        return m_document;
    }

private:
    Status readTop(const QString& name, const toml::table& table, SourceFile& file)
    {
        if (name.compare(mainFileName, Qt::CaseInsensitive) != 0) {
            for (const SourceEntry& entry : file.top.entries)
                file.problems << asWarning(
                    {Tr::tr("“%1” belongs to no object; it is kept, but has no effect.").arg(entry.key),
                     Tr::tr("Move it under a header such as [signal.entry_k3f9]."),
                     {name, entry.line, entry.column}});
            return {};
        }
        if (Status known = checkVersion(name, table, m_version); !known)
            return known;
        m_document.put(readObject(scenarioType(), Document::scenarioId, table, file.top, "format"));
        return {};
    }

    Status readSection(const SourceSection& section, const toml::table& root, SourceFile& file)
    {
        const Place place{section.file, section.line, 1};
        const Result<const ObjectType*> type = m_schema.require(section.path.first());
        if (!type) {
            file.foreign << section;
            file.problems << asWarning({type.problem().cause + ' ' + Tr::tr("The object is kept as it is."),
                                        type.problem().mend, place, section.path.value(1)});
            return {};
        }
        if (section.path.size() == 1 && section.entries.isEmpty()) {
            file.foreign << section;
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
        if (const Object other = m_document.find(id))
            return Problem{Tr::tr("The id “%1” is already used, at %2.").arg(id, other.problem({}, {}).location()),
                           Tr::tr("Change one of them."), place, id};
        m_document.put(readObject(**type, id, *table, section));
        return {};
    }

    const Schema& m_schema;
    int m_version;
    qsizetype m_objects = 0;
    Document m_document;
    Document::Sources m_sources;
};

} // namespace

const Format<TextFiles>& scenarioFormat()
{
    static const Format<TextFiles> format{Tr::tr("scenario")};
    return format;
}

std::optional<StatedFormat> statedFormat(const QString& text)
{
    const QRegularExpressionMatch line = formatLineIn(text);
    if (!line.hasCaptured(1))
        return std::nullopt;
    return StatedFormat{line.captured(1).toLongLong(),
                        1 + static_cast<int>(QStringView(text).first(line.capturedStart(1)).count('\n'))};
}

Result<Document> readDocument(const Schema& schema, TextFiles files, const Format<TextFiles>& format)
{
    // The main file comes first, because a newer format would explain any mistake in the others.
    QStringList names = files.keys();
    const auto others = std::ranges::stable_partition(
        names, [](const QString& name) { return name.compare(mainFileName, Qt::CaseInsensitive) == 0; });
    if (others.begin() == names.begin())
        return Problem{Tr::tr("There is no %1 here, so this is not a scenario.").arg(mainFileName),
                       Tr::tr("Choose a scenario’s folder, or make a new scenario.")};

    const QString main = names.first();
    if (const Status upgraded = upgradeFiles(files, main, format); !upgraded)
        return upgraded.problem();
    names = files.keys();
    names.move(names.indexOf(main), 0);
    DocumentReader reader(schema, format.version());
    for (const QString& name : std::as_const(names)) {
        if (const Status done = reader.read(name, files[name]); !done)
            return done.problem();
    }
    return reader.finish();
}

} // namespace ww
