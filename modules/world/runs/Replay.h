#pragma once

#include "world/runs/Run.h"

namespace ww {

/// A recorded run that can be shown at any of its ticks.
///
/// It is simulated once when it is opened, which gives the keyframes to seek from. If that does not repeat the recorded
/// states, the trace is shown instead.
class Replay final : public Run
{
public:
    /// `path` is the recording's file, if it has one.
    Replay(WorldPtr world, Recording recording, QString path = {}, const Progress& progress = {});
    static Result<std::unique_ptr<Replay>> open(const Registry& registry, const QString& path,
                                                const Progress& progress = {});

    /// The whole run as a table: a model's own log, or else the trace.
    [[nodiscard]] QByteArray csv();
    [[nodiscard]] bool isFaithful() const { return !m_differsAt; }
    /// Says so, if it is not faithful.
    [[nodiscard]] std::optional<Problem> difference() const;
    /// The hash of the state that this version's simulation ended in.
    [[nodiscard]] const QString& finalHash() const { return m_finalHash; }
    /// Why nobody can take over at the present tick; empty if they can.
    [[nodiscard]] QString whyNoTakeOver() const;

    void seek(Tick target);
    /// Puts a comment at a tick, in the file too. An empty text takes it away.
    Status comment(Tick at, const QString& text);

    void step() override;
    [[nodiscard]] Tick tick() const override { return m_tick; }
    [[nodiscard]] bool isOver() const override { return m_tick >= m_recording.end; }
    [[nodiscard]] Scene scene(double ahead) const override;
    [[nodiscard]] Viewpoint viewpoint(double ahead) const override;

private:
    std::map<Tick, QByteArray> m_keyframes;
    std::optional<Tick> m_differsAt;
    QString m_finalHash;
    Tick m_tick = 0;
    std::unique_ptr<TraceView> m_traceView;
};

} // namespace ww
