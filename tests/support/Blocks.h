#pragma once

#include "support/Fixtures.h"

namespace ww::test {

/// Level ground with square blocks of 120 m, north-east of the map's middle, and then `more`. The streets `e0`, `e1`…
/// run east and `n0`, `n1`… north. Each has the points `p0`, `p1`… at its junctions, and goes on 60 m beyond the last.
inline Document blocks(int across, int up, const QByteArray& more = {})
{
    QString text;
    for (const auto& [letter, streets, points] : {std::tuple('e', up, across), {'n', across, up}}) {
        for (int street = 0; street <= streets; ++street) {
            text += QString("[street.%1%2]\nname = '%3 %2'\npoints = [")
                        .arg(letter)
                        .arg(street)
                        .arg(letter == 'e' ? "Row" : "Way");
            for (int point = -1; point <= points + 1; ++point)
                text += QString("{id = 'p%1', %2 = %3, %4 = %5},")
                            .arg(point < 0 ? "_" : QString::number(point), letter == 'e' ? "x" : "y")
                            .arg(std::clamp(120 * point, -60, 120 * points + 60))
                            .arg(letter == 'e' ? 'y' : 'x')
                            .arg(120 * street);
            text += "]\n";
        }
    }
    return *parse(text.toUtf8() + more);
}

} // namespace ww::test
