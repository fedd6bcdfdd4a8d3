#include "rail/StockTypes.h"

#include "core/Files.h"
#include "document/text/TextFormat.h"

#include <QDir>

namespace ww::rail {

const StockTypes& stockTypes()
{
    static const StockTypes all;
    return all;
}

const Document& standardStock()
{
    static const Document stock = [] {
        Schema schema;
        std::ignore = schema.add(stockTypes().vehicle);
        std::ignore = schema.add(stockTypes().signalKind);
        TextFiles files{{mainFileName, "format = 1\n"}};
        for (const QFileInfo& file : QDir(":/railway").entryInfoList(QDir::Files))
            files.insert(file.fileName(), *readFile(file.filePath(), maxTextFileBytes));
        return *readDocument(schema, files);
    }();
    return stock;
}

QList<Choice> standardChoices(const ObjectType& type)
{
    QList<Choice> choices;
    for (const Object& object : standardStock().ofType(type))
        choices << Choice{object.id(), object.title()};
    return choices;
}

Object findStock(const Document& document, const ObjectType& type, const QString& id)
{
    for (const Document* source : {&document, &standardStock()}) {
        if (Object found = source->find(id); found && &found.type() == &type)
            return found;
    }
    return {};
}

} // namespace ww::rail
