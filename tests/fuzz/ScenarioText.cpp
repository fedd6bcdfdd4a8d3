#include "document/Checks.h"
#include "document/text/TextFormat.h"
#include "rail/RailTypes.h"
#include "terrain/Nodes.h"

#include <cstdlib>

/// Whatever can be read must be written back unchanged, and its canonical form must be readable and stable.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace ww;
    static const Schema schema = [] {
        Schema made;
        for (const ObjectType* type :
             nodes().all()
                 + QList<const ObjectType*>{&rail::types().track, &rail::types().signal, &rail::types().train})
            std::ignore = made.add(*type);
        return made;
    }();

    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const TextFiles files = bytes.startsWith("format")
                                ? TextFiles{{mainFileName, bytes}}
                                : TextFiles{{mainFileName, "format = 1\n"}, {"other.toml", bytes}};
    const Result<Document> document = readDocument(schema, files);
    if (!document)
        return 0;
    std::ignore = checkDeclarations(*document);
    const TextFiles canonical = writeDocument(*document, Spelling::Canonical);
    const Result<Document> again = readDocument(schema, canonical);
    if (writeDocument(*document) != files || !again || !again->changesSince(*document).isEmpty())
        std::abort();
    return 0;
}
