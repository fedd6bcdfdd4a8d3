#pragma once

#include "input/Controls.h"

#include <QTemporaryDir>

namespace ww::test {

/// A desk whose controllers are made up, so that they can have serial numbers and sockets, and stay silent.
class InputDesk
{
public:
    InputDesk() { restart(); }

    /// Nothing is plugged in afterwards.
    void restart()
    {
        auto source = std::make_unique<Source>();
        m_source = source.get();
        controls = std::make_unique<Controls>(std::move(source), home.path());
        controls->addMaps({{"train",
                            {},
                            {{"train.power", "Power", Action::Kind::Lever, movedBy(Qt::Key_W, Qt::Key_S)},
                             {"train.horn", "Horn", Action::Kind::Button, pressedBy({Qt::Key_H})}}}});
    }

    [[nodiscard]] Devices& devices() const { return controls->devices(); }

    void send(const QList<DeviceEvent>& events) const
    {
        m_source->waiting = events;
        devices().poll();
    }

    static DeviceEvent quadrant(int id, const QString& port = {}, const QString& serial = {})
    {
        return {DeviceEvent::Kind::Added, {id, "Quadrant", "06a3:0c2d", serial, port}};
    }

    static DeviceEvent lever(int id, double value, int axis = 0)
    {
        return {DeviceEvent::Kind::Changed, {id}, {Input::Source::Axis, axis}, value};
    }
    static DeviceEvent removal(int id) { return {DeviceEvent::Kind::Removed, {id}}; }

    void choose(const QString& profile) const
    {
        std::ignore = controls->changeProfiles([&](Profiles& profiles) {
            profiles.choose(profile);
            return Status();
        });
    }

    QTemporaryDir home;
    std::unique_ptr<Controls> controls;

private:
    struct Source final : DeviceSource {
        QList<DeviceEvent> poll() override { return std::exchange(waiting, {}); }
        QList<DeviceEvent> waiting;
    };

    Source* m_source = nullptr;
};

} // namespace ww::test
