#pragma once

#include "core/Worker.h"
#include "extension/Layer.h"
#include "world/runs/Recording.h"

namespace ww {

/// The recordings in a folder and those under it, by student, exercise and attempt.
struct ClassTable {
    struct Attempt {
        QString path;
        int number = 1;      ///< Among that student's at that exercise.
        Recording recording; ///< Without the student's commands, the events and the trace.
    };

    QList<Attempt> attempts;
    Problems unreadable;

    /// A run that is there twice counts once. Names that differ only in case or spacing are one student's.
    static Result<ClassTable> of(const QString& folder, const Progress& progress = {});

    /// A row for each attempt. The last columns are its reaction times, if any attempt has those.
    [[nodiscard]] Sheet sheet() const;
    [[nodiscard]] QByteArray page() const;
};

} // namespace ww
