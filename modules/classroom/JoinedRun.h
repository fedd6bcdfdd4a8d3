#pragma once

#include "classroom/Client.h"
#include "classroom/Commands.h"
#include "world/runs/Run.h"

#include <QPointer>

namespace ww::classroom {

/// A class's world, at a desk that simulates it too.
///
/// One simulation repeats the server's commands, and so is what the server had. The one that is shown runs ahead of
/// that by the network's delay, with the student's own commands at once. When the two differ, it is made again from
/// the first, and the jump is eased out.
class JoinedRun final : public Run, public QObject
{
public:
    /// `place` is the message that gave it to the client.
    JoinedRun(WorldPtr world, Client& client, const QJsonObject& place);

    /// Takes the snapshots that follow that place. It is not to be shown before the first.
    void take(const Packet& snapshot);
    [[nodiscard]] const Simulation& confirmed() const { return *m_confirmed; }
    /// How often it has had to ask for the whole state, because its own had come to differ.
    [[nodiscard]] int resyncs() const { return m_resyncs; }

    [[nodiscard]] std::optional<int> seat() const override { return m_seat ? m_seat : Run::seat(); }
    void work(const QString& control, double value) override;
    [[nodiscard]] std::optional<double> awaited(const QString& control) const override;
    [[nodiscard]] bool isShared() const override { return true; }
    void step() override;
    [[nodiscard]] bool isOver() const override { return m_isOver; }
    [[nodiscard]] Scene scene(double ahead) const override;
    [[nodiscard]] Viewpoint viewpoint(double ahead) const override;

private:
    struct Unconfirmed {
        quint32 seq = 0;
        QList<Command> commands;
    };

    void ask(const Request& request, const QList<Command>& commands);
    void predictAgain(Tick shownTick);

    QPointer<Client> m_client;
    std::optional<int> m_seat;
    QStringList m_handles;
    std::unique_ptr<Simulation> m_confirmed;
    QList<Unconfirmed> m_unconfirmed;
    Vec3 m_aim{0.0}; ///< The place, and the serial number of an agent.
    Tick m_serverTick = 0;
    int m_pace = 0;
    int m_resyncs = 0;
    bool m_isOver = false;
    /// From where each instance is, and the eye, to where it is still shown.
    std::vector<Vec3> m_offsets;
    Vec3 m_eyeOffset{0.0};
};

} // namespace ww::classroom
