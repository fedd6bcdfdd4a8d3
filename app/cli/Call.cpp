#include "cli/Call.h"

#include "cli/Json.h"
#include "world/Runs.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ww::cli {
namespace {

void printJson(const QJsonValue& json)
{
    const QJsonDocument document = json.isArray() ? QJsonDocument(json.toArray()) : QJsonDocument(json.toObject());
    printLine(document.toJson(QJsonDocument::Compact));
}

} // namespace

ExitStatus Call::answer(const QJsonValue& json, const QStringList& lines, ExitStatus status) const
{
    if (has("--json"))
        printJson(json);
    else if (!lines.isEmpty())
        printLine(lines.join('\n'));
    return status;
}

ExitStatus Call::fail(const Problem& problem) const
{
    printMessage(problem.toString());
    return answer(QJsonObject{{"error", toJson(problem)}}, {}, ExitProblem);
}

Parameter scenarioParameter()
{
    return {"SCENARIO", Tr::tr("A scenario’s folder"), Parameter::Count::Required};
}

Parameter scenarioOrPackageParameter()
{
    return {"SCENARIO", Tr::tr("A scenario’s folder, or a package"), Parameter::Count::Required};
}

Parameter secondsParameter(const QString& name, const QString& help)
{
    return {.name = name, .help = help, .check = [](const QString& text) -> Status {
                const Result<double> seconds = parseQuantity(text, Unit::Second);
                if (!seconds)
                    return seconds.problem();
                if (*seconds < 0.0 || *seconds > longestRun)
                    return Problem{Tr::tr("Use a time from 0 to %1 seconds.").arg(exactText(longestRun))};
                return {};
            }};
}

double secondsOf(const Call& call, const QString& name)
{
    return *parseQuantity(call.value(name), Unit::Second);
}

} // namespace ww::cli
