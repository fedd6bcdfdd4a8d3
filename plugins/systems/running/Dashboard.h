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

} // namespace ww::systems
