#include "core/Problem.h"

#include <algorithm>

namespace ww {

QString Problem::message() const
{
    return mend.isEmpty() ? cause : cause + ' ' + mend;
}

QString Problem::location() const
{
    if (place.line == 0)
        return place.file;
    return QString("%1:%2:%3").arg(place.file, QString::number(place.line), QString::number(std::max(place.column, 1)));
}

QString Problem::toString() const
{
    const QString text = (isError() ? "error: " : "warning: ") + message();
    return place.file.isEmpty() ? text : location() + ": " + text;
}

bool hasErrors(const Problems& problems)
{
    return std::ranges::any_of(problems, &Problem::isError);
}

Problem asWarning(Problem problem)
{
    problem.severity = Severity::Warning;
    return problem;
}

} // namespace ww
