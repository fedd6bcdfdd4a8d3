#include "support/Fixtures.h"

#include "core/Files.h"
#include "world/Builtins.h"
#include "world/Scenarios.h"

#include <QDirIterator>
#include <QProcess>

#include <gdal.h>
#include <ogr_srs_api.h>

namespace ww::test {

const Registry& registry()
{
    static const Registry standard = standardRegistry();
    return standard;
}

Document example(const QString& name)
{
    return *openExample(registry().schema(), name);
}

Document firstDrive()
{
    return example("first-drive");
}

Result<Document> parse(const QByteArray& text)
{
    return readDocument(registry().schema(), {{mainFileName, "format = 1\n" + text}});
}

Document straightLine(const QByteArray& more)
{
    return *parse(
        "[terrain_output.out]\nground = 'flat'\n[const.flat]\nheight = 0\n[track.line]\npoints = [{ id = 'a' }, { id = 'b', x = 2500 }, { id = 'c', x = 5000 }]\n"
        + more);
}

WorldPtr lesson(const QByteArray& more)
{
    auto world = std::make_shared<const World>(
        registry(),
        straightLine("[train.t]\ntrack = 'line'\nat = 200\nstudent = true\nprotection = false\n[exercise.x]\n" + more));
    if (hasErrors(world->problems()))
        throw std::runtime_error(messagesOf(world->problems()).toStdString());
    return world;
}

Document planet(PlanetKind kind, int seed)
{
    Document document = newScenario();
    usePlanet(document, Recipe::of(kind, seed));
    return document;
}

Object named(const Document& document, const QString& name)
{
    Objects all = document.all();
    all.removeIf([&](const Object& object) { return object.title() != name; });
    if (all.size() != 1)
        throw std::runtime_error("not exactly one object is called " + name.toStdString());
    return all.first();
}

QString messagesOf(const Problems& problems)
{
    QStringList lines;
    for (const Problem& problem : problems)
        lines << problem.toString();
    return lines.join('\n');
}

Result<ExportSummary> exportAs(const QString& format, const World& world, const QString& path,
                               const QStringList& options, const QStringList& only, const ExportProgress& progress)
{
    Object chosen(*registry().findExporter(format), {});
    for (const QString& option : options) {
        const Property& property = *chosen.type().findProperty(option.section('=', 0, 0));
        chosen.setValue(property.index, *property.parse(option.section('=', 1)));
    }
    return exportWorld(registry(), world, {chosen, path, only}, progress);
}

void writeBytes(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    if (!writeFile(path, bytes))
        throw std::runtime_error("cannot write " + path.toStdString());
}

QByteArray bytesOf(const QString& path)
{
    return *readFile(path, 1 << 30);
}

QMap<QString, QByteArray> contentsOf(const QString& folder)
{
    QMap<QString, QByteArray> contents;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        contents.insert(QDir(folder).relativeFilePath(path), bytesOf(path));
    }
    return contents;
}

void GeoTiff::write(const QString& path) const
{
    constexpr int side = 101;
    GDALAllRegister();
    GDALDatasetH file =
        GDALCreate(GDALGetDriverByName("GTiff"), qUtf8Printable(path), side, side, 1, GDT_Float32, nullptr);
    std::array transform{500'000.0 - 1010.0, 20.0, 0.0, 6'700'000.0 + 1010.0, 0.0, -20.0};
    GDALSetGeoTransform(file, transform.data());
    if (epsg != 0) {
        OGRSpatialReferenceH crs = OSRNewSpatialReference(nullptr);
        OSRImportFromEPSG(crs, epsg);
        GDALSetSpatialRef(file, crs);
        OSRRelease(crs);
    }
    std::vector<double> values;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column)
            values.push_back(height((column - 50) * 20.0, (50 - row) * 20.0));
    }
    GDALRasterBandH band = GDALGetRasterBand(file, 1);
    if (!unit.isEmpty())
        GDALSetRasterUnitType(band, qUtf8Printable(unit));
    if (noData)
        GDALSetRasterNoDataValue(band, *noData);
    const CPLErr written = GDALRasterIO(band, GF_Write, 0, 0, side, side, values.data(), side, side, GDT_Float64, 0, 0);
    GDALClose(file);
    if (written != CE_None)
        throw std::runtime_error("cannot write " + path.toStdString());
}

Exit runProgram(const QString& name, const QStringList& arguments, const QString& folder,
                const QMap<QString, QString>& environment)
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert("LANGUAGE", "en");
    for (const auto& [key, value] : environment.asKeyValueRange())
        variables.insert(key, value);
    QProcess process;
    process.setProcessEnvironment(variables);
    process.setWorkingDirectory(folder);
    process.start(QCoreApplication::applicationDirPath() + "/../bin/" + name, arguments);
    const bool hasExited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

QString faultyPluginPath()
{
    return QCoreApplication::applicationDirPath() + "/faulty";
}

} // namespace ww::test
