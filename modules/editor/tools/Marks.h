#pragma once

#include "core/Geometry.h"

#include <QColor>
#include <QPolygonF>
#include <QString>

class QPainter;

namespace ww {

/// What a tool draws over the world, in logical pixels. It is only data, so a tool needs no window.
struct Marks {
    static constexpr QRgb plain = 0xffffff;
    static constexpr QRgb selected = 0xffa62b;
    static constexpr QRgb hovered = 0x8fc9ff;

    struct Line {
        QPolygonF points;
        QRgb colour = plain;
        double width = 2.0;
        Qt::PenStyle style = Qt::SolidLine;
        bool hasArrow = false;
        bool isFilled = false;
    };

    struct Dot {
        Vec2 at;
        QRgb colour = plain;
        double radius = 5.5;
        bool isSquare = false;
        QString letter; ///< Stands in it.
    };

    /// A badge on a stalk, which keeps a small object in sight from far away.
    struct Pin {
        static constexpr double radius = 12.0;

        QString id;
        Vec2 foot;
        Vec2 head;
        Vec2 facing; ///< Of unit length, or zero for what faces no way.
        QString icon;
        QString label; ///< Shown unless the pin is plain.
        QRgb colour = plain;
        bool isCrowdedOut = false; ///< There is no room for its badge, so it is a dot at its foot.
    };

    std::vector<Line> lines;
    std::vector<Dot> dots;
    std::vector<Pin> pins;
    /// A few words beside the pointer.
    QString tip;

    void paint(QPainter& painter, const Vec2& pointer) const;
};

} // namespace ww
