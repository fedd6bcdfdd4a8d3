#pragma once

#include "core/Worker.h"
#include "extension/Exporter.h"
#include "systems/running/ModelSystem.h"

namespace ww::systems {

/// The runs of a sweep, each with all of its history.
struct SweepResult {
    static constexpr std::size_t mostRuns = 2000;
    static constexpr double mostValues = 30e6;

    struct Run {
        std::vector<double> parameters;
        std::uint64_t seed = 0;
        std::vector<double> values; ///< A row for each step, with a value for each heading.
        QString halt;               ///< Why it ended early, if it did.
    };

    Clock clock;
    QStringList parameters;
    QStringList headings;
    qsizetype watched = 0; ///< Among the headings.
    std::vector<Run> runs;

    /// A line for each step of each run.
    [[nodiscard]] QByteArray csv() const;
};

/// On all cores, and with the rest of the world running too. If it is cancelled, some runs are empty.
Result<SweepResult> runSweep(const Document& document, const QList<LayerPtr>& layers, const Object& sweep,
                             const Progress& progress = {});

[[nodiscard]] const Exporter& sweepExporter();

} // namespace ww::systems
