#pragma once

#include "core/Geometry.h"

#include <QStringList>

namespace ww {

enum class Severity { Error, Warning };

/// Where a problem is. Any part may be missing; lines and columns count from 1.
struct Place {
    QString file;
    int line = 0;
    int column = 0;
};

/// An edit that would mend a problem.
struct Fix {
    QString label;
    QString objectId;
    QStringList assignments; ///< `key=value`, as `waywright set` takes them.
    QString adds;            ///< If set, the assignments make a new object of this type, and there is no `objectId`.
};

/// Something that a user can put right: what is wrong, how to mend it, and where.
struct Problem {
    QString cause;
    QString mend;
    Place place;
    QString objectId;
    Severity severity = Severity::Error;
    /// The import option that would mend it, if there is one. The studio asks for it, and the command line names it.
    QString option;
    std::optional<Vec2> spot; ///< Where on the map it is, if that says more than its object does.
    std::optional<Fix> fix;
    QString missingAsset;  ///< The name of the asset whose file has to be found, if that is the problem.
    bool isTooNew = false; ///< The file is a later version's, and must be left as it is.

    [[nodiscard]] bool isError() const { return severity == Severity::Error; }
    /// The cause and the mend, as one text.
    [[nodiscard]] QString message() const;
    /// `file:line:column`, as far as they are known.
    [[nodiscard]] QString location() const;
    /// `file:line:column: error: message`, the form that editors and CI systems recognise.
    [[nodiscard]] QString toString() const;
};

using Problems = QList<Problem>;

[[nodiscard]] bool hasErrors(const Problems& problems);
/// Returns the problem, marked as a warning.
[[nodiscard]] Problem asWarning(Problem problem);

} // namespace ww
