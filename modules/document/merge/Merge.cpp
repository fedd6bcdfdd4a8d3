#include "document/merge/Merge.h"

#include "document/merge/Conflicts.h"
#include "document/merge/Versions.h"
#include "document/text/Encoding.h"
#include "document/text/Scanner.h"
#include "document/text/Toml.h"

namespace ww {
namespace {

/// Both sides' comments are kept, because a comment cannot be wrong in the way that a value can.
QString mergedComments(const Three<QString>& texts)
{
    if (const std::optional<QString> agreed = texts.agreed())
        return *agreed;
    if (!texts.ours.endsWith('\n') && !texts.theirs.endsWith('\n'))
        return texts.ours + texts.theirs;
    const QStringList old = texts.base.split('\n');
    const QStringList ours = texts.ours.split('\n');
    const QStringList theirs = texts.theirs.split('\n');
    QString merged;
    for (const QString& line : ours.first(ours.size() - 1)) {
        if (theirs.contains(line) || !old.contains(line))
            merged += line + '\n';
    }
    for (const QString& line : theirs) {
        if (!ours.contains(line) && !old.contains(line))
            merged += line + '\n';
    }
    return merged;
}

/// What a `key = value` says, however it is spelt.
QString meaningOf(const QString& lines)
{
    const Result<toml::table> table = parseToml({}, lines);
    return table ? inlineText(*table, true) : lines;
}

/// The side to take, if at most one has changed the meaning.
std::optional<Side> sideThatMatters(const Three<QString>& texts)
{
    if (texts.ours == texts.theirs || texts.theirs == texts.base)
        return Side::Ours;
    if (texts.ours == texts.base)
        return Side::Theirs;
    const Three<QString> meanings = texts.map(meaningOf);
    const std::optional<QString> agreed = meanings.agreed();
    return agreed ? std::optional(*agreed == meanings.ours ? Side::Ours : Side::Theirs) : std::nullopt;
}

/// Puts keys that both sides have added at one place in the schema's order, if each side has that order.
void sortAsDeclared(QStringList& keys, const ObjectType* type, const QStringList& ours, const QStringList& theirs)
{
    const auto rank = [type](const QString& key) {
        const Property* property = type->findProperty(key);
        return property ? property->index : (key == "id" || key == "format" ? -1 : int(ObjectType::maxProperties));
    };
    if (type && std::ranges::is_sorted(ours, {}, rank) && std::ranges::is_sorted(theirs, {}, rank))
        std::ranges::stable_sort(keys, {}, rank);
}

/// The entries by key. Those of one dotted key are joined.
Keyed<SourceEntry> byKey(const QList<SourceEntry>& entries)
{
    Keyed<SourceEntry> keyed;
    for (const SourceEntry& entry : entries) {
        if (keyed.items.contains(entry.key))
            keyed.items[entry.key] = {entry.key, keyed.items[entry.key].lead + entry.lead,
                                      keyed.items[entry.key].text + entry.text};
        else
            keyed.add(entry.key, entry);
    }
    return keyed;
}

/// An inline table; nothing if both sides have changed one of its keys.
std::optional<QString> mergedRecord(const Three<QString>& texts, const ObjectType* type)
{
    if (const std::optional<Side> side =
            sideThatMatters(texts.map([](const QString& text) { return text.isEmpty() ? text : "v = " + text; })))
        return texts[*side];
    if (texts.ours.isEmpty() || texts.theirs.isEmpty() || texts.base.isEmpty())
        return std::nullopt;
    const Three<Keyed<SourceEntry>> pairs = texts.map([](const QString& text) { return byKey(scanPairs(text)); });
    QStringList keys = joinedOrder(pairs.ours.keys, pairs.theirs.keys);
    sortAsDeclared(keys, type, pairs.ours.keys, pairs.theirs.keys);
    QStringList merged;
    for (const QString& key : std::as_const(keys)) {
        const Three<QString> versions =
            pairs.map([&](const Keyed<SourceEntry>& each) { return each.items.value(key).text; });
        const std::optional<Side> side = sideThatMatters(versions);
        if (!side)
            return std::nullopt;
        merged << versions[*side];
    }
    merged.removeAll(QString());
    return "{ " + merged.join(", ") + " }";
}

/// Nothing unless it is a list of tables that each have an id of their own.
std::optional<Keyed<SourceElement>> byId(const SourceEntry& entry)
{
    Keyed<SourceElement> keyed;
    for (const SourceElement& element : entry.elements) {
        const QString id = byKey(scanPairs(element.text)).items.value("id").text;
        if (id.isEmpty() || keyed.items.contains(meaningOf(id)))
            return std::nullopt;
        keyed.add(meaningOf(id), element);
    }
    return entry.elements.isEmpty() && !entry.text.isEmpty() && !meaningOf(entry.text).endsWith("= [] }")
               ? std::nullopt
               : std::optional(keyed);
}

class ListMerge
{
public:
    ListMerge(Three<Keyed<SourceElement>> lists, const Property* property)
        : m_lists(std::move(lists))
        , m_property(property)
    {}

    /// The elements' lines; nothing if both sides have put them in another order.
    [[nodiscard]] std::optional<QString> lines() const
    {
        const std::optional<QStringList> shared = m_lists
                                                      .map([this](const Keyed<SourceElement>& list) {
                                                          QStringList ids = list.keys;
                                                          ids.removeIf([this](const QString& id) {
                                                              return !m_lists.base.items.contains(id)
                                                                     || !m_lists.ours.items.contains(id)
                                                                     || !m_lists.theirs.items.contains(id);
                                                          });
                                                          return ids;
                                                      })
                                                      .agreed();
        if (!shared)
            return std::nullopt;
        const bool oursLeads = std::ranges::is_sorted(
            *shared, {}, [places = placesOf(m_lists.ours.keys)](const QString& id) { return places[id]; });
        QString text;
        Three<QString> added;
        // The points of a line that both sides have put into one gap have no order that is surely right.
        const auto endGap = [&] {
            const bool isAmbiguous =
                m_property && !m_property->isTable && !added.ours.isEmpty() && !added.theirs.isEmpty();
            text += isAmbiguous ? conflictText(added.ours, added.theirs, added.base) : added.ours + added.theirs;
            added = {};
        };
        for (const QString& id : oursLeads ? joinedOrder(m_lists.ours.keys, m_lists.theirs.keys)
                                           : joinedOrder(m_lists.theirs.keys, m_lists.ours.keys)) {
            const bool isOurs = m_lists.ours.items.contains(id);
            if (!m_lists.base.items.contains(id) && isOurs != m_lists.theirs.items.contains(id)) {
                (isOurs ? added.ours : added.theirs) += elementLines(id);
            } else {
                endGap();
                text += elementLines(id);
            }
        }
        endGap();
        return text;
    }

private:
    static QHash<QString, qsizetype> placesOf(const QStringList& ids)
    {
        QHash<QString, qsizetype> places;
        for (const QString& id : ids)
            places.insert(id, places.size());
        return places;
    }

    [[nodiscard]] QString elementLines(const QString& id) const
    {
        const Three<SourceElement> element =
            m_lists.map([&](const Keyed<SourceElement>& list) { return list.items.value(id); });
        const QString lead = mergedComments(element.map(&SourceElement::lead));
        const QString comment = mergedComments(element.map(&SourceElement::comment));
        const auto line = [&](const QString& text) {
            return text.isEmpty() ? text : "  " + text + ',' + comment + '\n';
        };
        const std::optional<QString> merged =
            mergedRecord(element.map(&SourceElement::text), m_property ? m_property->element : nullptr);
        return lead
               + (merged ? line(*merged)
                         : conflictText(line(element.ours.text), line(element.theirs.text), line(element.base.text)));
    }

    Three<Keyed<SourceElement>> m_lists;
    const Property* m_property;
};

QString mergedEntry(const Three<SourceEntry>& entry, const Property* property)
{
    const QString lead = mergedComments(entry.map(&SourceEntry::lead));
    const QString comment = mergedComments(entry.map(&SourceEntry::comment));
    const Three<QString> texts = entry.map([](const SourceEntry& each) {
        return each.text.isEmpty() ? QString() : each.text.chopped(each.comment.size() + 1);
    });
    const auto line = [&](const QString& text) {
        return text.isEmpty() ? (comment.isEmpty() ? text : comment.trimmed() + '\n') : text + comment + '\n';
    };
    if (const std::optional<QString> agreed = texts.agreed())
        return lead + line(*agreed);

    // A list that is left out may stand for a default with elements, which no side shows.
    const bool hasDefault = property && property->element && !std::get<Objects>(property->fallback).isEmpty();
    const Three<std::optional<Keyed<SourceElement>>> lists = entry.map(byId);
    if (lists.base && lists.ours && lists.theirs
        && !(hasDefault && (texts.base.isEmpty() || texts.ours.isEmpty() || texts.theirs.isEmpty()))) {
        if (const std::optional<QString> lines =
                ListMerge(lists.map([](const auto& list) { return *list; }), property).lines()) {
            const QString inside = *lines + mergedComments(entry.map(&SourceEntry::closingComments));
            const QString& named = texts.ours.isEmpty() ? texts.theirs : texts.ours;
            return lead
                   + line(inside.isEmpty() && property && !hasDefault
                              ? inside
                              : named.left(named.indexOf('=')) + "= [\n" + inside + ']');
        }
    }
    const std::optional<Side> side = sideThatMatters(texts);
    return lead + (side ? line(texts[*side]) : conflictText(line(texts.ours), line(texts.theirs), line(texts.base)));
}

QString wholeText(const SourceSection& section)
{
    return section.lead + section.header + section.body();
}

QString mergedSection(const Three<SourceSection>& section, const ObjectType* type)
{
    const Three<QString> whole = section.map(wholeText);
    if (const std::optional<QString> agreed = whole.agreed())
        return *agreed;
    if (section.ours.header.isEmpty() != section.theirs.header.isEmpty()) {
        const std::optional<Side> side = sideThatMatters(whole);
        return side ? whole[*side] : conflictText(whole.ours, whole.theirs, whole.base);
    }
    const Three<Keyed<SourceEntry>> entries =
        section.map([](const SourceSection& each) { return byKey(each.entries); });
    QStringList keys = joinedOrder(entries.ours.keys, entries.theirs.keys);
    sortAsDeclared(keys, type, entries.ours.keys, entries.theirs.keys);
    QString text = mergedComments(section.map(&SourceSection::lead));
    if (!section.ours.header.isEmpty())
        text += section.ours.header.chopped(section.ours.comment.size() + 1)
                + mergedComments(section.map(&SourceSection::comment)) + '\n';
    for (const QString& key : std::as_const(keys))
        text += mergedEntry(entries.map([&](const Keyed<SourceEntry>& each) { return each.items.value(key); }),
                            type ? type->findProperty(key) : nullptr);
    return text + mergedComments(section.map(&SourceSection::tail));
}

/// Nothing if it is not TOML.
std::optional<Keyed<SourceSection>> byPath(const QString& text)
{
    const Result<QList<SourceSection>> sections = scanSections({}, text);
    if (!sections || !parseToml({}, text))
        return std::nullopt;
    Keyed<SourceSection> keyed;
    QHash<QString, int> repeats;
    for (const SourceSection& section : *sections) {
        // The separator sorts before any letter, so keys sort as paths do.
        const QString path = section.path.join(QChar(1)) + QChar(0);
        keyed.add(path + QString::number(repeats[path]++), section);
    }
    return keyed;
}

QString mergedSections(const Schema& schema, const Three<Keyed<SourceSection>>& files)
{
    QStringList keys = joinedOrder(files.ours.keys, files.theirs.keys);
    const auto object = [](const QString& key) { return key.section(QChar(0), 0, 0).section(QChar(1), 0, 1); };
    if (std::ranges::is_sorted(files.ours.keys, {}, object) && std::ranges::is_sorted(files.theirs.keys, {}, object))
        std::ranges::stable_sort(keys, {}, object);
    QString text;
    for (const QString& key : std::as_const(keys)) {
        const Three<SourceSection> section =
            files.map([&](const Keyed<SourceSection>& file) { return file.items.value(key); });
        const SourceSection& present = section.ours.header.isEmpty() ? section.theirs : section.ours;
        const QString merged = mergedSection(
            section, present.path.size() % 2 == 0 ? schema.find(present.path.value(0, "scenario")) : nullptr);
        if (!merged.isEmpty())
            text +=
                (present.isFirst == text.isEmpty() || present.header.isEmpty() ? present.gap
                                                                               : QString(text.isEmpty() ? "" : "\n"))
                + merged;
    }
    return text;
}

} // namespace

Result<QByteArray> mergeFile(const Schema& schema, const QString& name, const QByteArray& base, const QByteArray& ours,
                             const QByteArray& theirs)
{
    const Three<QByteArray> bytes{base, ours, theirs};
    if (const std::optional<QByteArray> agreed = bytes.agreed())
        return *agreed;
    const Three<Result<DecodedFile>> sources =
        bytes.map([&](const QByteArray& each) { return decodeSource(name, each); });
    for (const Result<DecodedFile>* source : {&sources.base, &sources.ours, &sources.theirs}) {
        if (!*source)
            return source->problem();
        const bool isMain = QFileInfo(name).fileName().compare(mainFileName, Qt::CaseInsensitive) == 0;
        if (const std::optional<StatedFormat> stated = isMain ? statedFormat((*source)->text) : std::nullopt;
            stated && stated->version > scenarioFormat().version())
            return tooNew(scenarioFormat().kind, stated->version, scenarioFormat().version(), {name, stated->line, 1});
    }
    const Three<QString> texts = sources.map([](const Result<DecodedFile>& source) { return source->text; });
    std::optional<QString> text = texts.agreed();
    if (const auto files = text ? Three<std::optional<Keyed<SourceSection>>>() : texts.map(byPath);
        files.base && files.ours && files.theirs)
        text = mergedSections(schema, files.map([](const auto& file) { return *file; }));
    // Two edits that are each right may clash as TOML, as a key and a table of one name do.
    const Result<Conflicts> marked = Conflicts::in({{name, text.value_or(QString()).toUtf8()}});
    if (!text || (text != texts.agreed() && marked && marked->all().isEmpty() && !parseToml({}, *text)))
        text = conflictText(texts.ours, texts.theirs, texts.base);
    const DecodedFile& like = ours.isEmpty() ? *sources.theirs : *sources.ours;
    return text->isEmpty() ? QByteArray() : encodeSource(*text, like.encoding, like.usesCrLf);
}

Result<TextFiles> mergeFiles(const Schema& schema, const TextFiles& base, const TextFiles& ours,
                             const TextFiles& theirs)
{
    TextFiles merged;
    for (const QString& name : joinedOrder(ours.keys(), theirs.keys())) {
        const Result<QByteArray> bytes = mergeFile(schema, name, base[name], ours[name], theirs[name]);
        if (!bytes)
            return bytes.problem();
        if (!bytes->isEmpty() || !base.contains(name) || (ours.contains(name) && theirs.contains(name)))
            merged.insert(name, *bytes);
    }
    return merged;
}

} // namespace ww
