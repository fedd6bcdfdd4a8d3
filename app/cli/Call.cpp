#include "cli/Call.h"

#include "cli/Json.h"
#include "core/Files.h"
#include "world/runs/Summary.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSaveFile>

#include <list>

namespace ww::cli {
namespace {

void printJson(const QJsonValue& json)
{
    const QJsonDocument document = json.isArray() ? QJsonDocument(json.toArray()) : QJsonDocument(json.toObject());
    printLine(document.toJson(QJsonDocument::Compact));
}

} // namespace

Status Call::write(const QList<std::pair<QString, std::function<QByteArray()>>>& outputs) const
{
    std::list<QSaveFile> files;
    for (const auto& [key, make] : outputs) {
        if (!has(key))
            continue;
        QSaveFile& file = files.emplace_back(value(key));
        if (!file.open(QIODevice::WriteOnly) || file.write(make()) < 0 || !file.flush())
            return cannotWrite(file.fileName(), file.errorString());
    }
    for (QSaveFile& file : files) {
        if (!file.commit())
            return cannotWrite(file.fileName(), file.errorString());
    }
    return {};
}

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
