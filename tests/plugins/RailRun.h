#pragma once

#include "plugins/SeatRun.h"
#include "rail/running/RailSystem.h"

namespace ww::test {

/// A run of straightLine() with a train `t`, whose front is 200 m along. The train's levers are the test's, and it
/// has no train protection unless `more` asks for it.
class RailRun : public SeatRun
{
public:
    explicit RailRun(const QByteArray& more = {})
        : RailRun(straightLine("[train.t]\ntrack = 'line'\nat = 200\nstudent = true\n"
                               + QByteArray(more.contains("protection") ? "" : "protection = false\n") + more))
    {}
    explicit RailRun(const Document& document) : SeatRun(document) {}

    void set(double reverser, double power, double brake) const
    {
        for (const auto& [control, position] : {std::pair("reverser", reverser), {"power", power}, {"brake", brake}})
            simulation->setControl(*simulation->studentSeat(), control, position);
    }

    /// The reasons that the desk gives for a low limit, in turn, while the careful driver goes to `position`.
    [[nodiscard]] QStringList reasonsUpTo(double position) const
    {
        QStringList reasons;
        drive(DriverStyle::Careful);
        until([&] {
            const QString reason = simulation->readings(*simulation->studentSeat())["held_back"].toString();
            if (reasons.isEmpty() || reasons.last() != reason)
                reasons << reason;
            wait(1.0);
            return value("position") > position;
        });
        return reasons;
    }

    [[nodiscard]] const rail::Traffic& traffic() const { return simulation->system<rail::RailSystem>()->traffic(); }
};

inline QByteArray signalAt(const QByteArray& id, int metres, const QByteArray& more = {})
{
    return "[signal." + id + "]\ntrack = 'line'\nat = " + QByteArray::number(metres) + '\n' + more + '\n';
}

} // namespace ww::test
