#include "world/Landscapes.h"

#include "core/Files.h"
#include "document/text/TextFormat.h"
#include "terrain/Nodes.h"
#include "terrain/SceneryTypes.h"
#include "world/Copies.h"

namespace ww {
namespace {

Result<Document> readReady(const Schema& schema, const QString& key)
{
    const Result<QByteArray> text = readFile(":/landscapes/" + key + ".toml", maxTextFileBytes);
    return text ? readDocument(schema, {{mainFileName, *text}}) : text.problem();
}

Objects graphOf(const Document& document)
{
    Objects items = document.all();
    items.removeIf([](const Object& object) { return !object.typeAs<GraphItemType>(); });
    return items;
}

} // namespace

QList<Landscape> landscapes()
{
    return {{"plains", Tr::tr("Plains")},       {"hills", Tr::tr("Hills")},     {"fjords", Tr::tr("Fjords")},
            {"mountains", Tr::tr("Mountains")}, {"islands", Tr::tr("Islands")}, {"island", Tr::tr("One island")},
            {"desert", Tr::tr("Desert")}};
}

Status useLandscape(Document& document, const Schema& schema, const QString& key)
{
    const Result<Document> ready = readReady(schema, key);
    if (!ready)
        return ready.problem();
    Objects old = graphOf(document);
    old.removeIf([](const Object& node) { return node.typeAs<FileNodeType>() != nullptr; });
    document.remove(idsOf(old));
    putCopies(document, graphOf(*ready));
    return {};
}

void addUsualScatter(Document& document)
{
    const ScatterType& type = sceneryTypes().scatter;
    Schema schema;
    std::ignore = schema.add(type);
    // A rule's id seeds its places, so they keep theirs, and every new scenario looks the same.
    for (const Object& rule : readReady(schema, "scatter")->ofType(type))
        document.put(copyOf(rule, rule.id()));
}

} // namespace ww
