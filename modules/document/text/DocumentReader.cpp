#include "core/Parallel.h"
#include "document/CoreTypes.h"
#include "document/merge/Conflicts.h"
#include "document/text/Encoding.h"
#include "document/text/Pieces.h"
#include "document/text/Scanner.h"
#include "document/text/TextFormat.h"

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
    Result<DecodedFile> source = decodeSource(main, files[main]);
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

class DocumentReader
{
public:
    DocumentReader(const Schema& schema, int version) : m_schema(schema), m_version(version) {}

    Status read(const QString& name, const QByteArray& bytes)
    {
        const Result<SourceFile> file = keptText(name, bytes);
        if (!file)
            return file.problem();
        const QByteArray& text = file->text->utf8;
        // Only a reading of the whole says rightly what is wrong, or refuses what is past a limit before it is parsed.
        const qsizetype mostTables = text.count('[');
        const bool mayBeCut = m_tables + mostTables < maxObjects && mostTables + text.count(',') < maxPartsInFile;
        if (const std::vector<TextPiece> pieces = mayBeCut ? cutIntoPieces(text) : std::vector<TextPiece>();
            pieces.size() > 1 && readPieces(*file, pieces))
            return {};
        Status done = readPieces(*file, {{0, static_cast<int>(text.size())}});
        if (const Problems conflicts = done ? Problems() : unresolvedConflicts({{name, bytes}}); !conflicts.isEmpty())
            return conflicts.first();
        return done;
    }

    Document finish()
    {
        m_document.setSources(m_sources);
        return m_document;
    }

private:
    static Result<SourceFile> keptText(const QString& name, const QByteArray& bytes)
    {
        const Result<DecodedFile> decoded = decodeSource(name, bytes);
        if (!decoded)
            return decoded.problem();
        const QByteArray utf8 = decoded->text.toUtf8();
        return SourceFile{bytes, std::make_shared<SourceText>(SourceText{name, utf8 == bytes ? bytes : utf8}),
                          decoded->encoding, decoded->usesCrLf};
    }

    /// Changes nothing if it fails.
    Status readPieces(SourceFile file, const std::vector<TextPiece>& pieces)
    {
        std::vector<Result<PieceContent>> contents(pieces.size());
        inParallel(pieces.size(), 1, [&](std::size_t i) {
            contents[i] = readPiece(m_schema, file.text, pieces[i], m_version, maxObjects - m_tables);
        });

        Document document = m_document;
        qsizetype tables = m_tables;
        for (const Result<PieceContent>& content : contents) {
            if (!content)
                return content.problem();
            for (const Object& object : content->objects) {
                if (const Object other = document.find(object.id()); other && &object.type() != &scenarioType())
                    return object.problem(Tr::tr("The id “%1” is already used, at %2.")
                                              .arg(object.id(), other.problem({}, {}).location()),
                                          Tr::tr("Change one of them."));
                document.put(object);
            }
            file.foreign << content->foreign;
            file.problems << content->problems;
            tables += content->tables;
        }
        file.top = contents.front()->top;
        if (pieces.size() > 1 && !fitTogether(m_schema, file))
            return Problem();
        m_document = document;
        m_tables = tables;
        m_sources.insert(file.text->file, std::make_shared<SourceFile>(file));
        return {};
    }

    const Schema& m_schema;
    int m_version;
    qsizetype m_tables = 0;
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
