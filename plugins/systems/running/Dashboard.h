#pragma once

#include "sim/Playground.h"
#include "systems/language/Program.h"

namespace ww::systems {

/// What players get to see of a model, and to work.
struct Dashboard {
    struct Chart {
        QString title;
        std::vector<std::size_t> cells;
    };

    Dashboard(const Document& document, const Program& program);

    QList<Playground::Handle> handles;
    std::vector<Chart> charts;
    std::vector<std::size_t> levels; ///< The cells of the sliders, and then of all that is in a chart.
};

/// With about four digits that count.
[[nodiscard]] QString briefly(double value);

/// Beside their prey, predators would lie flat on a chart's axis. So a line is drawn larger by a power of ten.
struct Magnifier {
    /// From the greatest size of the line, and of any in its chart.
    Magnifier(double peak, double highest);

    /// Says so, unless the factor is 1.
    [[nodiscard]] QString labelled(const QString& label) const;

    double factor = 1.0;
};

} // namespace ww::systems
