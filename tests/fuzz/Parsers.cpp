// Every parser that the project has written, for libFuzzer. WAYWRIGHT_FUZZ names the one to try; without it, the
// program lists their names. A parser that is added to the product is added here.

#include "buildings/models/Sketcher.h"
#include "buildings/rules/Derivation.h"
#include "buildings/rules/Lexer.h"
#include "buildings/styles/Sample.h"
#include "classroom/Link.h"
#include "classroom/Protocol.h"
#include "classroom/Things.h"
#include "core/Files.h"
#include "document/Checks.h"
#include "document/merge/Conflicts.h"
#include "document/merge/Merge.h"
#include "document/text/Pieces.h"
#include "formula/Formula.h"
#include "geo/TextGrid.h"
#include "input/BindingTypes.h"
#include "package/Package.h"
#include "rail/RailTypes.h"
#include "rail/StockTypes.h"
#include "rail/formats/RailImports.h"
#include "road/RoadLayer.h"
#include "road/opendrive/OpenDriveExport.h"
#include "road/opendrive/OpenDriveImport.h"
#include "systems/SystemsLayer.h"
#include "systems/xmile/Xmile.h"
#include "world/Builtins.h"
#include "world/Clipboard.h"
#include "world/Copies.h"
#include "world/Exports.h"
#include "world/Imports.h"
#include "world/debrief/Report.h"
#include "world/review/Changes.h"
#include "world/runs/RecordingFile.h"
#include "world/runs/Script.h"

#include <QCryptographicHash>
#include <QTemporaryDir>
#include <QtEndian>

#include <iostream>

namespace ww {
namespace {

void require(bool isSo)
{
    if (!isSo)
        std::abort();
}

const Registry& fuzzRegistry()
{
    static const Registry registry = [] {
        Registry made = builtinRegistry();
        const rail::Types& types = rail::types();
        for (const ObjectType* type : QList<const ObjectType*>{
                 &types.track, &types.junction, &types.limit, &types.platform, &types.stopPoint, &types.signal,
                 &types.train, &rail::stockTypes().vehicle, &rail::stockTypes().signalKind})
            made.addType(*type);
        return made;
    }();
    return registry;
}

QString fileWith(const QByteArray& bytes, const QString& name = "input")
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    return file.fileName();
}

TextFiles asScenario(const QByteArray& bytes)
{
    return bytes.startsWith("format") ? TextFiles{{mainFileName, bytes}}
                                      : TextFiles{{mainFileName, "format = 1\n"}, {"other.toml", bytes}};
}

/// If all pieces of a file can be read, each object has the same values and text as when the file is read whole.
void comparePieces(const Document& whole, const std::shared_ptr<const SourceText>& text)
{
    Objects objects;
    for (const TextPiece& piece : cutIntoPieces(text->utf8, 1)) {
        const Result<PieceContent> content =
            readPiece(fuzzRegistry().schema(), text, piece, scenarioFormat().version(), maxObjects);
        if (!content)
            return;
        objects << content->objects;
    }
    for (const Object& object : std::as_const(objects)) {
        const Object same = whole.find(object.id());
        require(object == same && object.source()->line == same.source()->line
                && object.source()->section().body() == same.source()->section().body());
    }
}

/// Whatever can be read must be written back unchanged, and its canonical form must say the same.
void scenarioText(const QByteArray& bytes)
{
    const TextFiles files = asScenario(bytes);
    const Result<Document> document = readDocument(fuzzRegistry().schema(), files);
    if (!document)
        return;
    std::ignore = checkDeclarations(*document) + checkBindings(*document);
    std::ignore = changesBetween(Document(), *document);
    for (const auto& file : document->sources())
        comparePieces(*document, file->text);
    const Result<Document> again = readDocument(fuzzRegistry().schema(), writeDocument(*document, Spelling::Canonical));
    require(writeDocument(*document) == files && again && again->changesSince(*document).isEmpty());
}

/// The two sides each lack some of the lines, and have others changed.
void merging(const QByteArray& bytes)
{
    QByteArrayList sides{QByteArray(), QByteArray()};
    for (QByteArray line : bytes.split('\n')) {
        const std::size_t dice = qHash(line, 0);
        sides[0] += dice % 7 == 0 ? QByteArray() : (dice % 5 == 0 ? QByteArray(line).replace('0', '1') : line) + '\n';
        sides[1] += dice % 11 == 0 ? QByteArray() : (dice % 3 == 0 ? line.replace('5', '2') : line) + '\n';
    }
    const Result<QByteArray> merged = mergeFile(fuzzRegistry().schema(), "a.toml", bytes, sides[0], sides[1]);
    for (const QByteArray& text : {bytes, merged ? *merged : QByteArray()}) {
        if (const Result<Conflicts> conflicts = Conflicts::in({{"a.toml", text}}))
            std::ignore = conflicts->resolved({Side::Theirs});
    }
}

void typedText(const QByteArray& bytes)
{
    const QString text = QString::fromUtf8(bytes);
    if (const Result<Formula> formula =
            Formula::compile(text, [](const Formula::Name& /*name*/) { return std::size_t(0); }))
        require(std::isfinite(formula->evaluate(std::array{2.0})));
    for (const Unit unit : {Unit::Metre, Unit::Second})
        std::ignore = parseQuantity(text, unit);
    if (const Result<Input> input = Input::parse(text))
        require(bool(Input::parse(input->toString())));
    for (const Property& property : rail::types().train.properties())
        std::ignore = property.parse(text);
}

void clipboard(const QByteArray& bytes)
{
    Document document;
    if (const Result<Objects> objects = takeFromClipboard(document, fuzzRegistry().schema(), QString::fromUtf8(bytes)))
        putCopies(document, *objects);
}

/// The checksums are mended first, or no change would get past them.
void recording(QByteArray bytes)
{
    constexpr qint64 head = 17;
    for (qint64 at = 8, size = 0; at + head <= bytes.size(); at += head + size) {
        if (size = qFromLittleEndian<qint64>(bytes.constData() + at + 1); size < 0 || size > bytes.size() - at - head)
            break;
        bytes.replace(
            at + 9, 8,
            QCryptographicHash::hash(bytes.mid(at + head, bytes[at] == 'P' ? 0 : size), QCryptographicHash::Sha256)
                .left(8));
    }
    if (const Result<Recording> read = readRecording(fileWith(bytes))) {
        std::ignore = reportPage(*read) + traceCsv(*read);
        std::ignore = TraceView(read->trace, {}).at(1.5);
    }
}

void tables(const QByteArray& bytes)
{
    const QString path = fileWith(bytes);
    std::ignore = readScript(path, "input");
    std::ignore = checkTextGrid(path);
    if (isPointList(path))
        std::ignore = tidyPointList(path, path + ".tidy");
}

void railFiles(const QByteArray& bytes)
{
    const QString path = fileWith(bytes);
    for (const Importer& importer : {rail::toolkitImporter(), rail::lineImporter(), rail::mapImporter()}) {
        Document document;
        Problems warnings;
        if (importer.recognises ? importer.recognises(path) : importer.claims(path, {}))
            std::ignore = importer.run({{path}, {}, document, warnings, {}});
    }
}

/// What is imported is also built and written again, unless that would take long.
void openDrive(const QByteArray& bytes)
{
    static const Registry registry = [] {
        Registry made = builtinRegistry();
        made.addLayer(road::buildRoadLayer);
        return made;
    }();
    const QString path = fileWith(bytes);
    Document document;
    Problems warnings;
    if (!road::openDriveImporter().run({{path}, {}, document, warnings, {}})
        || std::ranges::any_of(document.ofType(road::types().street),
                               [](const Object& street) { return Curve(street).length() > 2000.0; }))
        return;
    std::ignore =
        exportWorld(registry, World(registry, document), {Object(road::openDriveExporter(), {}), path + ".out"});
}

/// What is imported is also run for some steps, and written again.
void xmile(const QByteArray& bytes)
{
    static const Registry registry = [] {
        Registry made = builtinRegistry();
        made.addLayer([](const LayerInput& input) { return std::make_shared<const systems::SystemsLayer>(input); });
        return made;
    }();
    const QString path = fileWith(bytes);
    Document document;
    Problems warnings;
    if (!systems::xmileImporter().run({{path}, {}, document, warnings, {}}))
        return;
    const World world(registry, document);
    const std::unique_ptr<Simulation> simulation = world.simulate();
    for (int tick = 0; tick < 150; ++tick)
        simulation->step();
    std::ignore = exportWorld(registry, world, {Object(systems::xmileExporter(), {}), path + ".out"});
}

/// Rules that compile are also run, on a rectangle and on a lot with a corner cut out. A failure has to have a line.
void buildingRules(const QByteArray& bytes)
{
    const buildings::RuleSet rules(buildings::decodeRules(bytes));
    const std::optional<Problem> failure = buildings::Sample(rules, rules.sample(1)).failure;
    require(!failure || failure->place.line > 0);
    buildings::Brief ell;
    ell.outline.corners = {{0, 0, 9}, {12, 0, 9}, {12, 0, 4}, {5, 0, 4}, {5, 0, 0}, {0, 0, 0}};
    if (buildings::Sketcher sketcher; rules.program)
        std::ignore = derive(*rules.program, rules.supplies, ell, sketcher);
}

/// All that comes over a class's network, either way. A request that is understood can be sent on as the same.
void classMessages(const QByteArray& bytes)
{
    using namespace classroom;
    if (const Result<Request> request = Request::decode(bytes);
        request && request->encoded().size() <= limits::messageBytes) {
        const Result<Request> again = Request::decode(request->encoded());
        require(again && again->type == request->type && again->value == request->value
                && std::isfinite(glm::length(request->at)));
        require(tidyName(request->name).toUcs4().size() <= limits::nameLength);
    }
    Things things;
    std::ignore = readPlainThings(bytes, things);
    std::ignore = Packet::decode(bytes);
    std::ignore = Link::parse(QString::fromUtf8(bytes));
}

const std::map<std::string, std::function<void(const QByteArray&)>>& parsers()
{
    static const std::map<std::string, std::function<void(const QByteArray&)>> all{
        {"scenario", scenarioText},
        {"merge", merging},
        {"typed", typedText},
        {"clipboard", clipboard},
        {"recording", recording},
        {"tables", tables},
        {"rail", railFiles},
        {"opendrive", openDrive},
        {"xmile", xmile},
        {"rules", buildingRules},
        {"classroom", classMessages},
        {"package", [](const QByteArray& bytes) {
             std::ignore = readPackage(fileWith(bytes), fuzzRegistry().schema(), {"rail"});
         }}};
    return all;
}

} // namespace
} // namespace ww

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/)
{
    if (ww::parsers().contains(qgetenv("WAYWRIGHT_FUZZ").toStdString()))
        return 0;
    for (const auto& [name, parse] : ww::parsers())
        std::cout << name << '\n' << std::flush;
    std::_Exit(0);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const auto& parse = ww::parsers().at(qgetenv("WAYWRIGHT_FUZZ").toStdString());
    parse(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
