#pragma once

#include "document/text/TextFormat.h"
#include "terrain/planets/Recipe.h"
#include "world/Exports.h"

#include <QJsonDocument>
#include <QProcessEnvironment>

namespace ww::test {

/// With the installed plugins.
const Registry& registry();
Document example(const QString& name);
Document firstDrive();
/// Reads `text` as the rest of a `scenario.toml`, after its first line.
Result<Document> parse(const QByteArray& text);
/// Level ground with a straight track `line` that runs east for 5 km from its point `a`, and then `more`.
Document straightLine(const QByteArray& more = {});
/// straightLine() with the student's unprotected train `t` 200 m along, and an exercise `x` that `more` goes on with.
/// It throws if that has errors.
WorldPtr lesson(const QByteArray& more = {});
/// A new scenario, made that planet.
Document planet(PlanetKind kind, int seed = 0);
/// The only object with this name.
Object named(const Document& document, const QString& name);
QString messagesOf(const Problems& problems);

/// `options` are `key=value`.
Result<ExportSummary> exportAs(const QString& format, const World& world, const QString& path,
                               const QStringList& options = {}, const QStringList& only = {},
                               const ExportProgress& progress = {});

void writeBytes(const QString& path, const QByteArray& bytes);
QByteArray bytesOf(const QString& path);
/// Every file under a folder, hidden ones too.
QMap<QString, QByteArray> contentsOf(const QString& folder);

/// 101 by 101 cells of 20 m in UTM zone 32, whose middle cell is at 9° east and northing 6 700 000.
struct GeoTiff {
    /// In the file's own unit, by metres east and north of the middle cell.
    std::function<double(double, double)> height = [](double east, double north) {
        return 500.0 + east / 10.0 + north / 50.0;
    };
    int epsg = 32632;
    QString unit;
    std::optional<double> noData;

    void write(const QString& path) const;
};

/// How one of the built programs ended.
struct Exit {
    int status = -1; ///< -1 if it crashed.
    QString out;
    QString err;

    [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

Exit runProgram(const QString& name, const QStringList& arguments, const QString& folder,
                const QMap<QString, QString>& environment = {});
/// A value for WAYWRIGHT_PLUGIN_PATH that adds plugins which fail.
QString faultyPluginPath();

} // namespace ww::test
