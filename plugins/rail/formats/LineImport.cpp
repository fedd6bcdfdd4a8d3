#include "core/Files.h"
#include "path/LineEdits.h"
#include "rail/RailTypes.h"
#include "rail/formats/RailImports.h"
#include "rail/layout/Building.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTextStream>
#include <QXmlStreamReader>

namespace ww::rail {
namespace {

constexpr qint64 maxLineFileBytes = qint64(64) << 20;

struct Line {
    QString name;
    std::vector<LonLat> places;
};

QString textOf(const QByteArray& bytes)
{
    return QTextStream(bytes).readAll();
}

bool isLineFile(const QString& path)
{
    const Result<QByteArray> start = readFileStart(path, 65'536);
    const QString text = start ? textOf(*start).trimmed() : QString();
    return text.startsWith('{') ? text.contains("\"coordinates\"") || text.contains("\"FeatureCollection\"")
                                : text.contains("<gpx");
}

void addGeoJson(const QJsonObject& json, QString name, std::vector<Line>& lines)
{
    name = json["properties"]["name"].toString(name);
    const QJsonArray coordinates = json["coordinates"].toArray();
    for (const QJsonValue part : json["type"] == "LineString"
                                     ? QJsonArray{QJsonValue(coordinates)}
                                     : (json["type"] == "MultiLineString" ? coordinates : QJsonArray())) {
        Line& line = lines.emplace_back(Line{name});
        for (const QJsonValue point : part.toArray())
            line.places.push_back({point[0].toDouble(infinity), point[1].toDouble(infinity)});
    }
    if (json["geometry"].isObject())
        addGeoJson(json["geometry"].toObject(), name, lines);
    for (const char* key : {"features", "geometries"}) {
        const QJsonArray parts = json[key].toArray();
        for (const QJsonValue inner : parts)
            addGeoJson(inner.toObject(), name, lines);
    }
}

Result<std::vector<Line>> readLines(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path, maxLineFileBytes);
    if (!bytes)
        return bytes.problem();
    const QString mend = Tr::tr("It may be cut short or damaged: export it again.");
    std::vector<Line> lines;
    if (const QByteArray text = textOf(*bytes).toUtf8(); text.trimmed().startsWith('{')) {
        QJsonParseError error{};
        addGeoJson(QJsonDocument::fromJson(text, &error).object(), {}, lines);
        if (error.error != QJsonParseError::NoError)
            return Problem{Tr::tr("This is not valid JSON (%1).").arg(error.errorString()),
                           mend,
                           {path, static_cast<int>(text.left(error.offset).count('\n')) + 1}};
        return lines;
    }
    QXmlStreamReader xml(*bytes);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const auto degrees = [&](const char* name) {
            bool isNumber = false;
            const double value = xml.attributes().value(name).toDouble(&isNumber);
            return isNumber ? value : infinity;
        };
        if (xml.name() == u"trk" || xml.name() == u"rte")
            lines.emplace_back();
        else if (!lines.empty() && xml.name() == u"name" && lines.back().places.empty())
            lines.back().name = xml.readElementText();
        else if (!lines.empty() && (xml.name() == u"trkpt" || xml.name() == u"rtept"))
            lines.back().places.push_back({degrees("lon"), degrees("lat")});
    }
    if (xml.hasError())
        return Problem{Tr::tr("This is not valid XML (%1).").arg(xml.errorString()),
                       mend,
                       {path, static_cast<int>(xml.lineNumber())}};
    return lines;
}

/// A recorded line wavers by some metres, and stands still at stations.
std::vector<Vec2> calmed(std::span<const Vec2> places)
{
    constexpr double leastGap = 25.0;
    const std::vector<Vec2> simple = simplifiedLine(places, 1.5);
    std::vector<Vec2> points{simple.front()};
    for (const Vec2& point : simple) {
        if (glm::distance(point, points.back()) >= leastGap && glm::distance(point, simple.back()) >= leastGap)
            points.push_back(point);
    }
    points.push_back(simple.back());
    return points;
}

Status importLines(Document& document, const QString& path)
{
    Result<std::vector<Line>> lines = readLines(path);
    if (!lines)
        return lines.problem();
    std::erase_if(*lines, [](const Line& line) { return line.places.size() < 2; });
    if (lines->empty())
        return Problem{Tr::tr("It has no lines, only points or areas."),
                       Tr::tr("Export the railway as a line, a track or a route.")};
    for (const Line& line : *lines) {
        const Result<std::vector<Vec2>> places = placeOnMap(document, line.places);
        if (!places)
            return places.problem();
        const Object track = document.create(
            types().track, line.name.isEmpty() ? document.unusedName(QFileInfo(path).completeBaseName()) : line.name);
        document.put(lineThrough(track, calmed(*places)));
    }
    addMissingSwitches(document);
    return {};
}

} // namespace

Importer lineImporter()
{
    return {Tr::tr("Lines, as track"),
            {"*.geojson", "*.json", "*.gpx"},
            {},
            {},
            [](const Import& import) {
                return forEachFile(import, [&](const QString& path) { return importLines(import.document, path); });
            },
            [](const QString& path, const ImportOptions& /*options*/) { return isLineFile(path); }};
}

} // namespace ww::rail
