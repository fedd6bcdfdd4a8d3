#include "cli/Call.h"
#include "cli/Interruption.h"
#include "cli/Json.h"
#include "core/Files.h"
#include "world/Exports.h"
#include "world/Scenarios.h"

namespace ww::cli {
namespace {

/// A flag that is on as usual can only be switched off.
QString flagFor(const Property& option)
{
    return (option.fallback == Value(true) ? "--no-" : "--") + QString(option.key).replace('_', '-');
}

/// Each once, however many formats have it.
QList<Parameter> formatParameters(const Registry& registry)
{
    QList<Parameter> parameters;
    QHash<QString, QStringList> formats;
    for (const Exporter* exporter : registry.exporters()) {
        for (const Property& option : exporter->options()) {
            if ((formats[flagFor(option)] << exporter->key()).size() > 1)
                continue;
            Parameter& parameter = parameters.emplace_back(Parameter{flagFor(option), option.help});
            if (option.kind == Kind::Flag)
                parameter.count = Parameter::Count::Flag;
            if (option.fallback == Value(true))
                parameter.help = Tr::tr("Leave this out: %1").arg(option.help);
            for (const Choice& choice : option.choices)
                parameter.choices << choice.key;
            if (option.isNumeric())
                parameter.check = [&option](const QString& text) {
                    const Result<Value> value = option.parse(text);
                    return value ? Status() : value.problem();
                };
        }
    }
    for (Parameter& parameter : parameters)
        parameter.help += QString(" (%1)").arg(formats[parameter.name].join(", "));
    return parameters;
}

Result<Object> optionsOf(const Call& call, const Exporter& exporter)
{
    Object options(exporter, {});
    QStringList own;
    for (const Property& option : exporter.options()) {
        if (!call.has(own.emplace_back(flagFor(option))))
            continue;
        const Result<Value> value =
            option.kind == Kind::Flag ? Value(option.fallback != Value(true)) : option.parse(call.value(own.last()));
        if (!value)
            return value.problem();
        options.setValue(option.index, *value);
    }
    for (const Property& option : exporter.options()) {
        if (call.has(flagFor(option)) && option.appliesTo && !option.appliesTo(options))
            printMessage(asWarning({Tr::tr("%1 has no effect with the other options as they are.").arg(flagFor(option)),
                                    option.help})
                             .toString());
    }
    if (const QString suffix = QFileInfo(call.value("--output")).suffix().toLower(), usual = exporter.form.suffix;
        !usual.isEmpty() && !suffix.startsWith(usual))
        printMessage(
            asWarning({Tr::tr("Other programs expect the name of such a file to end in .%1.").arg(usual)}).toString());
    for (const Parameter& other : formatParameters(call.registry)) {
        if (call.has(other.name) && !own.contains(other.name))
            printMessage(
                asWarning({Tr::tr("%1 has no effect on the format “%2”.").arg(other.name, exporter.key())}).toString());
    }
    return options;
}

ExitStatus answerWith(const Call& call, const ExportSummary& summary)
{
    QJsonObject counts;
    QStringList lines;
    for (const ExportSummary::Count& count : summary.counts) {
        counts.insert(count.key, count.value);
        lines << Tr::tr("%1: %2").arg(count.label).arg(count.value);
    }
    for (const Problem& omission : summary.omissions)
        printMessage(omission.toString());
    return call.answer(QJsonObject{{"path", call.value("--output")},
                                   {"files", QJsonArray::fromStringList(summary.files)},
                                   {"bytes", summary.bytes},
                                   {"counts", counts},
                                   {"warnings", toJsonArray(summary.omissions)}},
                       lines);
}

ExitStatus exportTo(const Call& call)
{
    const Result<WorldPtr> world = openWorld(call.registry, call.scenario());
    if (!world)
        return call.fail(world.problem());
    const Result<QByteArray> picture =
        call.has("--picture") ? readFile(call.value("--picture"), 8 << 20) : QByteArray();
    if (!picture)
        return call.fail(picture.problem());
    const Result<Object> options = optionsOf(call, *call.registry.findExporter(call.value("--format")));
    if (!options)
        return call.fail(options.problem());
    const QStringList only = call.values("--only").join(',').remove(' ').split(',', Qt::SkipEmptyParts);
    if (call.has("--only") && only.isEmpty())
        return call.fail({Tr::tr("--only names no object."), Tr::tr("Give ids with commas between, or leave it out.")});
    const Result<ExportSummary> summary = exportWorld(
        call.registry, **world, {*options, call.value("--output"), only, *picture}, Interruption<ExportProgress>());
    return summary ? answerWith(call, *summary) : call.fail(summary.problem());
}

} // namespace

Command exportCommand(const Registry& registry)
{
    using enum Parameter::Count;
    Parameter format{"--format", Tr::tr("What to write:"), Required};
    for (const Exporter* exporter : registry.exporters()) {
        format.choices << exporter->key();
        format.help += '\n' + Tr::tr("%1: %2").arg(exporter->key(), exporter->info().help);
    }
    return {"export", Tr::tr("Write a scenario in another form"),
            QList<Parameter>{scenarioOrPackageParameter(),
                             format,
                             {"-o,--output", Tr::tr("The file or the folder to write"), Required},
                             {"--only", Tr::tr("ID,ID,…: write only the meshes of these objects, and no terrain"), Any},
                             {"--picture", Tr::tr("A JPEG or PNG file for a package’s place in the player’s menu")}}
                + formatParameters(registry),
            exportTo};
}

} // namespace ww::cli
