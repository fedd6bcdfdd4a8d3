#pragma once

#include "core/Geometry.h"
#include "document/Property.h"

#include <QList>
#include <QString>

#include <vector>

namespace ww {

/// Values over time, for people.
struct Chart {
    struct Line {
        QString label;
        std::vector<Vec2> points; ///< Some hundreds at most.
    };

    QString title;
    QString timeUnit;
    Range time{0.0, 1.0};
    QList<Line> lines;

    /// As 0xRRGGBB. They can be told apart on a light ground and on a dark one.
    [[nodiscard]] static unsigned colourOf(qsizetype line)
    {
        constexpr std::array colours{0x3d9be9U, 0xe8922dU, 0x3db56fU, 0xe5605aU,
                                     0xa582e0U, 0x2fb5b5U, 0xdb72b4U, 0xa6a63cU};
        return colours.at(std::size_t(line) % colours.size());
    }
};

} // namespace ww
