#pragma once

#include "core/Tr.h"
#include "core/Units.h"
#include "input/Actions.h"

namespace ww {

/// A plain instrument, for a desk that has no QML.
struct Dial {
    enum class Kind { Gauge, Number, Text, Warning };

    Kind kind = Kind::Number;
    QString value; ///< One that the seat's target publishes, or one of its readings. A negative number is hidden.
    QString label; ///< A warning is this text, while its value is not 0.
    QString unit;
    double factor = 1.0; ///< From the value to that unit.
    double most = 0.0;   ///< The end of a gauge, in that unit.
    QString mark;        ///< Another value, which a gauge marks.
    bool isAid = false;  ///< An exam hides it.
};

/// What a kind of seat has, as far as that can be said without a display. A classroom lets a student set these
/// controls, and no others.
struct Cockpit {
    /// A tone whose pitch rises with a value.
    struct Hum {
        QString value;
        double hertz = 60.0;
        double hertzEach = 0.0;
    };

    QString role; ///< As in Seat::role.
    ActionMaps maps;
    QList<Dial> dials;
    Hum hum;
    QStringList otherControls; ///< Those that have no action.
};

/// A gauge of the value `speed`, in km/h.
[[nodiscard]] inline Dial speedometer(double most, const QString& mark = {})
{
    return {Dial::Kind::Gauge, "speed", Tr::tr("Speed"), unitSymbol(Unit::KmPerHour), 3.6, most, mark};
}

} // namespace ww
