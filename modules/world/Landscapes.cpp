#include "world/Landscapes.h"

#include "core/Files.h"
#include "document/text/TextFormat.h"
#include "terrain/NodeType.h"
#include "world/Copies.h"

namespace ww {
namespace {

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
            {"mountains", Tr::tr("Mountains")}, {"islands", Tr::tr("Islands")}, {"desert", Tr::tr("Desert")}};
}

Status useLandscape(Document& document, const Schema& schema, const QString& key)
{
    const Result<QByteArray> text = readFile(":/landscapes/" + key + ".toml", maxTextFileBytes);
    const Result<Document> ready = text ? readDocument(schema, {{mainFileName, *text}}) : text.problem();
    if (!ready)
        return ready.problem();
    document.remove(idsOf(graphOf(document)));
    putCopies(document, graphOf(*ready));
    return {};
}

} // namespace ww
