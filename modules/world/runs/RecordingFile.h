#pragma once

#include "core/Format.h"
#include "world/runs/Recording.h"

#include <QCborValue>
#include <QFile>
#include <QThreadPool>

#include <mutex>

namespace ww {

/// Its steps change one piece at a time, given with its letter.
[[nodiscard]] const Format<std::pair<char, QCborValue>>& recordingFormat();

/// Writes a recording as it grows, on a thread of its own. Each write() is a checked piece at the file's end that is
/// put on the disk at once, so a crash loses only what came after the last.
class RecordingWriter
{
public:
    using PackageWriter = std::function<Status(const QString& path)>;

    RecordingWriter(const QString& path, const Recording& recording, const PackageWriter& writePackage);

    /// Appends what is new in the same recording.
    void write(const Recording& recording);
    /// Empties the recording of the commands and the samples that write() has taken.
    void dropWritten(Recording& recording);
    void wait() { m_thread.waitForDone(); }
    /// The first failure so far, after which nothing more is written.
    Status status() const;
    /// The same, once all has been written.
    Status finish();

private:
    void queue(const std::function<Status()>& work);

    QFile m_file;
    qsizetype m_commands = 0;
    qsizetype m_events = 0;
    qsizetype m_samples = 0;
    mutable std::mutex m_mutex;
    Status m_status;
    QThreadPool m_thread;
};

/// Whether a file starts as a recording does.
[[nodiscard]] bool isRecording(const QString& path);

/// Reads as much as is whole. With a `packagePath`, the package that it holds is written there.
Result<Recording> readRecording(const QString& path, const QString& packagePath = {});

/// Gives a recording's file these comments, in place of those that it has.
Status writeComments(const QString& path, const QList<Comment>& comments);

} // namespace ww
