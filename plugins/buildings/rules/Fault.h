#pragma once

#include "core/Problem.h"

namespace ww::buildings {

/// In a rule text, counting from 1.
struct Position {
    int line = 1;
    int column = 1;
};

/// Thrown from deep in the parser or a derivation. Their public functions turn it into a Result.
struct Fault {
    Position at;
    QString cause;
    QString mend;

    [[nodiscard]] Problem problem() const { return {cause, mend, {{}, at.line, at.column}}; }
};

} // namespace ww::buildings
