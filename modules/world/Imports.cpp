#include "world/Imports.h"

#include "core/Files.h"
#include "geo/OpenStreetMap.h"

#include <QFileInfo>

namespace ww {
namespace {

Problem unknownFormat(const Registry& registry, const QString& path)
{
    if (const QFileInfo file(path); file.isFile() && file.size() == 0)
        return {Tr::tr("The file is empty."), Tr::tr("Export or download it again."), {path}};
    QStringList known;
    for (const Importer& importer : registry.importers())
        known << QString("%1 (%2)").arg(importer.label, importer.patterns.join(' '));
    known.removeDuplicates();
    return {Tr::tr("This is not a kind of file that can be imported."),
            Tr::tr("These are: %1.").arg(known.join(", ")),
            {path}};
}

/// No one importer can tell, because each takes only its own theme.
Problem nothingOnMap(const QString& path, const Problems& warnings)
{
    if (!warnings.isEmpty())
        return {warnings.first().cause, warnings.first().mend, warnings.first().place};
    return {Tr::tr("The map has nothing that can be imported."),
            Tr::tr("Export an area that has a railway, streets or buildings, with the nodes of its ways."),
            {path}};
}

} // namespace

Result<Imported> importFiles(const Registry& registry, const Document& document, const QStringList& paths,
                             const QMap<QString, QString>& options, const Progress& progress, const Vec2& focus)
{
    const QList<Importer>& importers = registry.importers();
    QList<QStringList> recognised(importers.size());
    for (const QString& path : paths) {
        if (const Result<QByteArray> readable = readFileStart(path, 1); !readable)
            return readable.problem();
        const qsizetype claimant =
            std::ranges::find_if(
                importers, [&](const Importer& importer) { return importer.claims && importer.claims(path, options); })
            - importers.begin();
        bool isKnown = false;
        for (qsizetype i = 0; i < importers.size(); ++i) {
            if (i == claimant
                || (claimant == importers.size() && importers[i].recognises && importers[i].recognises(path))) {
                recognised[i] << path;
                isKnown = true;
            }
        }
        if (!isKnown)
            return unknownFormat(registry, path);
    }

    Imported imported{document};
    for (qsizetype i = 0; i < importers.size(); ++i) {
        if (recognised[i].isEmpty())
            continue;
        if (const Status done =
                importers[i].run({recognised[i], options, imported.document, imported.warnings, progress, focus});
            !done) {
            Problem problem = done.problem();
            if (problem.place.file.isEmpty())
                problem.place.file = recognised[i].first();
            return problem;
        }
    }
    if (!paths.isEmpty() && std::ranges::all_of(paths, isMapFile) && imported.document.changesSince(document).isEmpty())
        return nothingOnMap(paths.first(), imported.warnings);
    return imported;
}

} // namespace ww
