#include "benchmarks/Figures.h"
#include "support/Blocks.h"

namespace ww::test {
namespace {

/// From the document, whose world is built as a part of it. It throws if the district is smaller than the target's.
double exportDistrict()
{
    const Document district =
        blocks(4, 3,
               "[district_outline.all]\nstyle = 'house'\npoints = [{id = 'a', x = 0, y = 0}, "
               "{id = 'b', x = 480, y = 0}, {id = 'c', x = 480, y = 360}, {id = 'd', x = 0, y = 360}]\n");
    return medianOf(5, [&](int /*run*/) {
        const QTemporaryDir folder;
        QHash<QString, qint64> counts;
        const double time = millisecondsOf([&] {
            const World world(registry(), district);
            for (const QString format : {"ogre", "opendrive"}) {
                const Result<ExportSummary> summary = exportAs(format, world, folder.filePath(format));
                for (const ExportSummary::Count& count : summary->counts)
                    counts[count.key] = count.value;
            }
        });
        if (counts["vertices"] < 600'000 || counts["triangles"] < 400'000)
            throw std::logic_error(QString("Only %1 vertices and %2 triangles")
                                       .arg(counts["vertices"])
                                       .arg(counts["triangles"])
                                       .toStdString());
        return time / 1000.0;
    });
}

} // namespace

QList<Figure> exportFigures()
{
    return {{"export_district_s", "s", exportDistrict}, {"export_district_mb", "MB", [] {
                                                             exportDistrict();
                                                             return peakMegabytes();
                                                         }}};
}

} // namespace ww::test
