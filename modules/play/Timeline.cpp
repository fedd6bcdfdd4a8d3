#include "play/Timeline.h"

namespace ww {

Timeline::Timeline(Drive& drive) : m_drive(drive), m_recording(drive.run().recording())
{
    connect(&drive, &Drive::advanced, this, &Timeline::moved);
    connect(&drive, &Drive::modeChanged, this, &Timeline::moved);
    connect(&drive.router(), &InputRouter::acted, this, &Timeline::act);
    readMarks();
}

ActionMap Timeline::actions()
{
    const auto button = [](const QString& name, const QString& label, Qt::Key key) {
        return Action{"replay." + name, label, Action::Kind::Button, pressedBy({key})};
    };
    return {.key = "replay",
            .label = tr("Replay"),
            .actions = {button("play", tr("Play or pause"), Qt::Key_Space),
                        button("back", tr("Back 10 seconds"), Qt::Key_Left),
                        button("forward", tr("On 10 seconds"), Qt::Key_Right),
                        button("previous", tr("Previous event"), Qt::Key_Up),
                        button("next", tr("Next event"), Qt::Key_Down), button("faster", tr("Speed"), Qt::Key_F),
                        button("takeOver", tr("Take over from here"), Qt::Key_T),
                        button("comment", tr("Comment"), Qt::Key_K), button("report", tr("Report"), Qt::Key_R),
                        button("trace", tr("Trace as CSV"), Qt::Key_E)},
            .mode = Drive::replayMode};
}

void Timeline::readMarks()
{
    m_marks.clear();
    for (const Event& event : m_recording.events) {
        if (event.kind != Event::Kind::Landmark)
            m_marks << Mark{event.tick, event.rule.isEmpty() ? "event" : "fault", event.text, event.points};
    }
    for (const Comment& comment : m_recording.comments)
        m_marks << Mark{comment.tick, "comment", tr("Comment: %1").arg(comment.text)};
    // At one tick, what matters most comes last and is seen.
    std::ranges::stable_sort(m_marks, {}, [](const Mark& mark) {
        return std::tuple(mark.tick, mark.kind == "comment", mark.kind == "fault", mark.points);
    });
    Q_EMIT marksChanged();
    Q_EMIT moved();
}

QVariantList Timeline::marks() const
{
    QVariantList all;
    for (const auto& [tick, kind, text, points] : m_marks)
        all << QVariantMap{{"position", shareOf(tick)},
                           {"kind", kind},
                           {"text", clockText(toSeconds(tick)) + "  " + text.simplified()}};
    return all;
}

QString Timeline::caption() const
{
    constexpr Tick lasts = Tick(15) * ticksPerSecond;
    const Tick now = m_drive.run().tick();
    if (const auto next = std::ranges::upper_bound(m_marks, now, {}, &Mark::tick);
        next != m_marks.begin() && now > 0 && now - (next - 1)->tick < lasts)
        return clockText(toSeconds((next - 1)->tick)) + "  " + (next - 1)->text.simplified();
    QStringList parts{m_recording.setup.student, m_recording.exerciseTitle, m_recording.summary.headline()};
    parts.removeAll(QString());
    return (parts + m_recording.remarks()).join("  ·  ");
}

void Timeline::scrub(double share)
{
    m_drive.seek(std::llround(share * double(m_recording.end)));
}

void Timeline::act(const Action& action, double value)
{
    constexpr Tick skip = Tick(10) * ticksPerSecond;
    const Tick now = m_drive.run().tick();
    const QString name = value > 0.0 ? action.name : QString();
    if (name == "replay.play" || name == "menu.accept") {
        if (m_drive.run().isOver())
            m_drive.seek(0);
        m_drive.setPaused(!m_drive.isPaused());
    } else if (name == "replay.back" || name == "replay.forward") {
        m_drive.seek(now + (name == "replay.back" ? -skip : skip));
    } else if (name == "replay.next") {
        const auto next = std::ranges::upper_bound(std::as_const(m_marks), now, {}, &Mark::tick);
        m_drive.seek(next == m_marks.cend() ? m_recording.end : next->tick);
    } else if (name == "replay.previous") {
        // While it plays, the one that has just gone by would be found again and again.
        const auto after = std::ranges::lower_bound(std::as_const(m_marks),
                                                    now - (m_drive.isPaused() ? 0 : ticksPerSecond), {}, &Mark::tick);
        m_drive.seek(after == m_marks.cbegin() ? 0 : (after - 1)->tick);
    } else if (name == "replay.faster") {
        m_drive.cyclePace();
    }
}

} // namespace ww
