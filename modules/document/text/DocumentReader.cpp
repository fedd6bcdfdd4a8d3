#include "document/CoreTypes.h"
#include "document/text/Encoding.h"
#include "document/text/Scanner.h"
#include "document/text/TextFormat.h"
#include "document/text/Toml.h"

namespace ww {
namespace {

Status checkVersion(const QString& file, const toml::table& table)
{
    const toml::node* node = table.get("format");
    const std::optional<double> version = node ? node->value<double>() : std::nullopt;
    const Place place = node ? placeOf(file, node->source()) : Place{file, 1, 1};
    if (version && *version > formatVersion)
        return Problem{Tr::tr("This scenario has format %1, and this Waywright reads up to format %2.")
                           .arg(exactText(*version))
                           .arg(formatVersion),
                       Tr::tr("Open it with a newer Waywright."), place};
    if (version != formatVersion)
        return Problem{Tr::tr("The file does not say which format it has."),
                       Tr::tr("Make its first line: format = %1").arg(formatVersion), place};
    return {};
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
QList<SourceSection> foldSubTables(const Schema& schema, const QList<SourceSection>& sections)
{
    QList<SourceSection> folded;
    QHash<QStringList, qsizetype> positions;
    for (const SourceSection& section : sections) {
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
    explicit DocumentReader(const Schema& schema) : m_schema(schema) {}

    Status read(const QString& name, const QByteArray& bytes)
    {
        Result<SourceFile> file = decodeSource(name, bytes);
        if (!file)
            return file.problem();
        const auto scanned = scanSections(name, file->text);
        if (!scanned)
            return scanned.problem();
        const Result<toml::table> table = parseToml(name, file->text);
        if (!table)
            return table.problem();

        QList<SourceSection> sections = foldSubTables(m_schema, *scanned);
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
        if (Status known = checkVersion(name, table); !known)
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
    Document m_document;
    Document::Sources m_sources;
};

} // namespace

Result<Document> readDocument(const Schema& schema, const TextFiles& files)
{
    // The main file comes first, because a newer format would explain any mistake in the others.
    QStringList names = files.keys();
    const auto others = std::ranges::stable_partition(
        names, [](const QString& name) { return name.compare(mainFileName, Qt::CaseInsensitive) == 0; });
    if (others.begin() == names.begin())
        return Problem{Tr::tr("There is no %1 here, so this is not a scenario.").arg(mainFileName),
                       Tr::tr("Choose a scenario’s folder, or make a new scenario.")};

    DocumentReader reader(schema);
    for (const QString& name : names) {
        if (const Status done = reader.read(name, files[name]); !done)
            return done.problem();
    }
    return reader.finish();
}

} // namespace ww
