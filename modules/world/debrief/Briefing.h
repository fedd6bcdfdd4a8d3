#pragma once

#include "world/World.h"

namespace ww {

/// What a student reads before a run.
struct Briefing {
    QString title;
    QString scenario; ///< Its title; empty in a free drive, whose own title that is.
    QString text;
    QStringList objectives;
    QStringList terms; ///< The time limit, the pass mark, and whether it is an exam.
    QList<Sheet> sheets;

    /// An empty id gives that of a free drive.
    static Briefing of(const World& world, const QString& exerciseId);

    /// All but the titles.
    [[nodiscard]] QString html() const;
    /// To be printed.
    [[nodiscard]] QByteArray page() const;
};

} // namespace ww
