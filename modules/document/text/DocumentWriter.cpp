#include "document/text/Encoding.h"
#include "document/text/TextFormat.h"

namespace ww {
namespace {

/// One key's lines, and its place in the canonical order.
struct KeyLines {
    int rank = 0;
    QString text;
};

int rankOf(const Object& object, const SourceEntry& entry)
{
    // Sub-tables must stay last: any key after one would belong to it.
    constexpr int unknown = ObjectType::maxProperties;
    if (entry.isTable)
        return unknown + 1;
    if (object.id() == Document::scenarioId && entry.key == "format")
        return -1;
    const Property* property = object.type().findProperty(entry.key);
    return property ? property->index : unknown;
}

/// A property's line written afresh, with the comments of the entries that it replaces.
QString freshLines(const Object& object, const Property& property, const QList<SourceEntry>& old, Spelling spelling)
{
    QString lead;
    QString comment;
    QString closing;
    for (const SourceEntry& entry : old) {
        const bool dropsBlanks = entry.isTable || spelling == Spelling::Canonical;
        for (const QString& line : entry.lead.chopped(entry.lead.isEmpty() ? 0 : 1).split('\n')) {
            if (!entry.lead.isEmpty() && !(dropsBlanks && line.trimmed().isEmpty()))
                lead += line + '\n';
        }
        comment += entry.comment;
        closing += entry.closingComments;
    }
    const Value& value = object.value(property.index);
    if (value == property.fallback)
        return lead + closing + (comment.isEmpty() ? QString() : comment.trimmed() + '\n');
    if (property.kind != Kind::Records)
        lead += closing;
    return lead + property.key + " = " + valueText(property, value, spelling, closing) + comment + '\n';
}

QString bodyText(const Object& object, const SourceSection& source, Spelling spelling)
{
    const auto isFresh = [&](const Property& property) {
        return !object.isUnreadable(property.index)
               && (spelling == Spelling::Canonical || object.isEdited(property.index) || !source.entry(property.key));
    };
    const auto fresh = [&](const Property& property) {
        QList<SourceEntry> old = source.entries;
        old.removeIf([&](const SourceEntry& entry) { return entry.key != property.key; });
        return KeyLines{property.index, freshLines(object, property, old, spelling)};
    };

    QList<KeyLines> keys;
    for (const SourceEntry& entry : source.entries) {
        const Property* property = object.type().findProperty(entry.key);
        if (!property || !isFresh(*property))
            keys << KeyLines{rankOf(object, entry), entry.lead + entry.text};
        else if (&entry == source.entry(entry.key) && !entry.isTable)
            keys << fresh(*property);
    }
    for (const Property& property : object.type().properties()) {
        const SourceEntry* entry = source.entry(property.key);
        if (isFresh(property) && (!entry || entry->isTable))
            keys.insert(std::ranges::find_if(std::as_const(keys),
                                             [&](const KeyLines& key) { return key.rank > property.index; }),
                        fresh(property));
    }
    if (spelling == Spelling::Canonical)
        std::ranges::stable_sort(keys, {}, &KeyLines::rank);

    QString text;
    for (const KeyLines& key : keys)
        text += key.text;
    return text + source.tail;
}

/// An object or a foreign table, ready to be put in its place in the file.
struct Block {
    std::pair<QString, QString> path; ///< The type and the id.
    QString text;
    int line = 0; ///< Where it was read; 0 if it is new.
    QString gap;
    bool isFirst = false;
};

Block objectBlock(const Object& object, Spelling spelling)
{
    Block block{{object.type().key(), object.id()}};
    const ObjectSource* source = object.source();
    if (source && source->text) {
        const SourceSpan& span = source->span;
        block = {block.path, {}, source->line, source->text->slice(span.start, span.gap), source->isFirst};
        if (spelling == Spelling::AsRead && !source->kept && !object.isEdited()) {
            block.text = source->text->slice(span.start + span.gap, span.size - span.gap);
            return block;
        }
    }
    const SourceSection section = source ? source->section() : SourceSection();
    block.text = section.lead
                 + (spelling == Spelling::AsRead && block.line > 0
                        ? section.header
                        : '[' + object.type().key() + '.' + keyText(object.id()) + ']' + section.comment + '\n')
                 + bodyText(object, section, spelling);
    return block;
}

/// Blocks that were read keep their order, and new ones go where they would be in a sorted file.
std::vector<Block> inFileOrder(std::vector<Block> blocks, Spelling spelling)
{
    const auto added = std::ranges::stable_partition(blocks, [](const Block& block) { return block.line > 0; });
    std::ranges::sort(blocks.begin(), added.begin(), {}, &Block::line);
    std::ranges::sort(added, {}, &Block::path);

    std::vector<Block> ordered;
    ordered.reserve(blocks.size());
    auto next = added.begin();
    for (auto old = blocks.begin(); old != added.begin(); ++old) {
        for (; next != added.end() && next->path < old->path; ++next)
            ordered.push_back(*next);
        ordered.push_back(*old);
    }
    ordered.insert(ordered.end(), next, added.end());
    // Sorting by no more than type and id keeps a foreign object's sub-tables behind it.
    if (spelling == Spelling::Canonical)
        std::ranges::stable_sort(ordered, {}, &Block::path);
    return ordered;
}

QString topText(const Object& scenario, Spelling spelling, int version)
{
    if (scenario.source())
        return bodyText(scenario, scenario.source()->section(), spelling);
    return QString("format = %1\n").arg(version) + bodyText(scenario, {}, spelling);
}

QString fileText(QString text, std::vector<Block> blocks, Spelling spelling)
{
    for (const Block& block : inFileOrder(std::move(blocks), spelling)) {
        if (block.line > 0 && spelling == Spelling::AsRead && block.isFirst == text.isEmpty())
            text += block.gap;
        else if (!text.isEmpty() && !text.endsWith("\n\n"))
            text += '\n';
        text += block.text;
    }
    while (spelling == Spelling::Canonical && text.endsWith("\n\n"))
        text.chop(1);
    return text;
}

} // namespace

TextFiles writeDocument(const Document& document, Spelling spelling, const Format<TextFiles>& format)
{
    // Windows does not tell rail.toml from Rail.TOML, so a file keeps the spelling that it was found with.
    const auto fileOf = [&](const Object& object) {
        if (object.source() && object.source()->text)
            return object.source()->text->file;
        for (const QString& name : document.sources().keys()) {
            if (name.compare(object.type().file(), Qt::CaseInsensitive) == 0)
                return name;
        }
        return object.type().file();
    };

    std::map<QString, std::vector<Block>> blocks;
    const QString mainFile = fileOf(document.scenario());
    blocks[mainFile];
    for (const auto& [name, file] : document.sources().asKeyValueRange()) {
        std::vector<Block>& foreign = blocks[name];
        for (const SourceSection& section : file->foreign)
            foreign.push_back({{section.path.first(), section.path.value(1)},
                               section.lead + section.header + section.body(),
                               section.line,
                               section.gap,
                               section.isFirst});
    }
    document.forEach([](const ObjectType& /*type*/) { return true; },
                     [&](const Object& object) {
                         if (object.id() != Document::scenarioId)
                             blocks[fileOf(object)].push_back(objectBlock(object, spelling));
                     });

    TextFiles files;
    const SourceFile none;
    for (auto& [name, fileBlocks] : blocks) {
        const bool wasRead = document.sources().contains(name);
        const SourceFile& old = wasRead ? *document.sources()[name] : none;
        const QString text =
            fileText(name == mainFile ? topText(document.scenario(), spelling, format.version()) : old.top.body(),
                     std::move(fileBlocks), spelling);
        if (wasRead && spelling == Spelling::AsRead && text.toUtf8() == old.text->utf8)
            files.insert(name, old.bytes);
        else
            files.insert(
                name, encodeSource(text, spelling == Spelling::AsRead ? old.encoding : Encoding::Utf8, old.usesCrLf));
    }
    return files;
}

} // namespace ww
