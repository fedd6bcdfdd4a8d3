#include "cli/Call.h"

#include <CLI/CLI.hpp>

namespace ww::cli {
namespace {

using Count = Parameter::Count;

CLI::Option* declare(CLI::App& app, const Parameter& parameter)
{
    const std::string name = parameter.name.toStdString();
    const std::string help = parameter.help.toStdString();
    if (parameter.count == Count::Flag)
        return app.add_flag(name, help);

    CLI::Option* option = app.add_option(name, help);
    option->required(parameter.count == Count::Required || parameter.count == Count::OneOrMore);
    if (parameter.count == Count::Any || parameter.count == Count::OneOrMore) {
        option->take_all();
        if (option->get_positional())
            option->expected(1, -1)->allow_extra_args();
    }
    if (!parameter.choices.isEmpty()) {
        std::vector<std::string> choices;
        std::ranges::transform(parameter.choices, std::back_inserter(choices), &QString::toStdString);
        option->check(CLI::IsMember(choices));
    }
    if (parameter.check) {
        option->check([check = parameter.check](const std::string& text) {
            const Status status = check(QString::fromStdString(text));
            return status ? std::string() : status.problem().message().toStdString();
        });
    }
    return option;
}

QHash<QString, QStringList> givenValues(const QHash<QString, CLI::Option*>& options)
{
    QHash<QString, QStringList> values;
    for (const auto& [key, option] : options.asKeyValueRange()) {
        for (const std::string& value : option->results())
            values[key] << QString::fromStdString(value);
    }
    return values;
}

} // namespace

int dispatch(const QList<Command>& commands, const Registry& registry, const QStringList& arguments)
{
    CLI::App app(Tr::tr("Makes, checks, runs and exports Waywright scenarios.").toStdString(), "waywright");
    app.set_version_flag("--version", "waywright " + QCoreApplication::applicationVersion().toStdString());
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false);

    const Parameter json{"--json", Tr::tr("Print one JSON value on standard output"), Count::Flag};
    const CLI::Option* leadingJson = declare(app, json);
    QHash<QString, QHash<QString, CLI::Option*>> options;
    for (const Command& command : commands) {
        CLI::App* sub = app.add_subcommand(command.name.toStdString(), command.help.toStdString());
        for (const Parameter& parameter : command.parameters + QList{json})
            options[command.name].insert(parameter.key(), declare(*sub, parameter));
    }

    try {
        std::vector<std::string> reversed;
        std::transform(arguments.rbegin(), arguments.rend() - 1, std::back_inserter(reversed),
                       std::mem_fn(&QString::toStdString));
        app.parse(reversed);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitDone : ExitWrongCall;
    }

    for (const Command& command : commands) {
        if (!app.got_subcommand(command.name.toStdString()))
            continue;
        QHash<QString, QStringList> values = givenValues(options[command.name]);
        if (leadingJson->count() > 0)
            values.insert(json.key(), {});
        return command.run(Call(registry, values));
    }
    printMessage(QString::fromStdString(app.help()));
    return ExitWrongCall;
}

} // namespace ww::cli
