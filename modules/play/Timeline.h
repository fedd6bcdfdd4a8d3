#pragma once

#include "play/Drive.h"

namespace ww {

/// A replay's position, its marked events and its buttons, for Timeline.qml. The buttons are the drive's `replay.`
/// actions.
class Timeline : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The stage makes it.")
    Q_PROPERTY(ww::Drive* drive READ drive CONSTANT)
    Q_PROPERTY(QString length READ length CONSTANT)
    Q_PROPERTY(bool exam READ isOfExam CONSTANT)
    Q_PROPERTY(bool commenting MEMBER allowsComments CONSTANT)
    /// From 0 to 1.
    Q_PROPERTY(double position READ position NOTIFY moved)
    /// What was last marked, or else whose run it is.
    Q_PROPERTY(QString caption READ caption NOTIFY moved)
    Q_PROPERTY(QString camera READ camera NOTIFY moved)
    /// Each has a `position`, a `kind` (fault, comment or event) and a `text`.
    Q_PROPERTY(QVariantList marks READ marks NOTIFY marksChanged)

public:
    /// The drive must be of a replay.
    explicit Timeline(Drive& drive);

    bool allowsComments = false;

    [[nodiscard]] static ActionMap actions();

    Q_INVOKABLE void scrub(double share);
    /// Call it when the recording's comments have changed.
    void readMarks();

    [[nodiscard]] Drive* drive() const { return &m_drive; }
    [[nodiscard]] QString length() const { return clockText(toSeconds(m_recording.end)); }
    [[nodiscard]] bool isOfExam() const { return m_recording.isExam; }
    [[nodiscard]] double position() const { return shareOf(m_drive.run().tick()); }
    [[nodiscard]] QString caption() const;
    [[nodiscard]] QString camera() const { return m_drive.cameraLabel(); }
    [[nodiscard]] QVariantList marks() const;

Q_SIGNALS:
    void moved();
    void marksChanged();

private:
    struct Mark {
        Tick tick;
        QString kind;
        QString text;
        double points = 0.0;
    };

    void act(const Action& action, double value);
    [[nodiscard]] double shareOf(Tick tick) const { return double(tick) / double(std::max<Tick>(m_recording.end, 1)); }

    Drive& m_drive;
    const Recording& m_recording;
    QList<Mark> m_marks;
};

} // namespace ww
