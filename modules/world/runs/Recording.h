#pragma once

#include "world/runs/Summary.h"
#include "world/runs/Trace.h"

#include <QDateTime>

namespace ww {

inline constexpr auto recordingSuffix = "wayrec";

/// What decides a run, beside its world and its commands.
struct RunSetup {
    QString exercise; ///< Its id; empty for a free drive.
    std::uint64_t seed = 0;
    QString student; ///< Their name.
};

struct Comment {
    Tick tick = 0;
    QString text;

    bool operator==(const Comment&) const = default;
};

/// All that is known of one run. docs/files.md has its file's format.
struct Recording {
    RunSetup setup;
    QString version; ///< Of the program that made it.
    QDateTime startedAt;
    QString scenarioTitle;
    QString exerciseTitle;
    QString vehicle; ///< The id of the student's.
    bool isExam = false;

    Tick end = 0;
    Tick resumedAt = -1;     ///< Where it was taken over from another recording, if it was.
    Tick automaticTicks = 0; ///< How long an automatic driver stood in for a person.
    bool isClosed = false;   ///< False if its program stopped without warning.
    QList<Command> commands; ///< The student's and the instructor's.
    QList<Event> events;
    QMap<Tick, QString> hashes; ///< Of the state, every few seconds and at the end.
    Trace trace;
    RunSummary summary;
    QList<Comment> comments;

    /// Where the student got the vehicle from the driver who brought it to the start; 0 if there was none.
    [[nodiscard]] Tick handOver() const;
    /// What a reader of the result should know about how it came about.
    [[nodiscard]] QStringList remarks() const;
};

} // namespace ww
