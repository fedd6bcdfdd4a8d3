#pragma once

#include "document/text/TextFormat.h"

namespace ww {

enum class Side { Ours, Theirs, Base };

/// Both sides of a conflict and what they started from, between git's marker lines. Each is whole lines, and may be
/// empty.
[[nodiscard]] QString conflictText(const QString& ours, const QString& theirs, const QString& base);

[[nodiscard]] Problem unresolvedConflict(const Place& place);
/// An error for each conflict that is marked.
[[nodiscard]] Problems unresolvedConflicts(const TextFiles& files);

/// The conflicts that are marked in a scenario's files, by `waywright merge` or by git itself.
class Conflicts
{
public:
    struct Conflict {
        QString file;
        int line = 0;
        QString ours;
        QString theirs;
        std::optional<QString> base; ///< Git's own merge leaves it out, unless it is told otherwise.

        [[nodiscard]] QString lines(Side side) const;
    };

    /// Fails if markers are incomplete. A file that is not text has none.
    static Result<Conflicts> in(const TextFiles& files);

    [[nodiscard]] const QList<Conflict>& all() const { return m_all; }
    /// The files with one side of each conflict, in the order of all().
    [[nodiscard]] TextFiles resolved(const QList<Side>& sides) const;

private:
    Status read(const QString& name, const QString& text);

    TextFiles m_files;
    QList<Conflict> m_all;
    QMap<QString, QStringList> m_agreed; ///< For each file with conflicts: the text before each, and after the last.
};

} // namespace ww
