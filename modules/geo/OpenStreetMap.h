#pragma once

#include "core/Worker.h"
#include "geo/Projection.h"

#include <QHash>

namespace ww {

/// The part of an OpenStreetMap file that an importer has asked for.
struct MapExtract {
    using Tags = QHash<QString, QString>;
    struct Node {
        LonLat place;
        Tags tags;
    };
    struct Way {
        qint64 id = 0;
        std::vector<qint64> nodes; ///< An extract often lacks some of them.
        Tags tags;
    };

    std::vector<Way> ways;
    QHash<qint64, Node> nodes; ///< Those of the ways.
};

/// Whether the file's content is OpenStreetMap's XML, plain or compressed with gzip or bzip2, or its PBF.
[[nodiscard]] bool isMapFile(const QString& path);

/// The ways whose tag `key` has one of `values`, or any but "no" if there are none. If there are more than `mostWays`,
/// it stops at the first too many, and gives no nodes. Problems name no file.
Result<MapExtract> readMap(const QString& path, const char* key, const QStringList& values, std::size_t mostWays,
                           const Progress& progress = {});

} // namespace ww
