#pragma once

#include "core/Program.h"
#include "extension/Registry.h"

#include <QJsonValue>

namespace ww::cli {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

/// An argument or an option of a command.
struct Parameter {
    enum class Count { Flag, Optional, Required, Any, OneOrMore };

    QString name; ///< `SCENARIO`, `--seed` or `-o,--output`.
    QString help;
    Count count = Count::Optional;
    QStringList choices;
    /// Says what is wrong with a value, which makes the call a wrong one.
    std::function<Status(const QString&)> check;

    /// The name that Call knows it by: the last of its spellings.
    [[nodiscard]] QString key() const { return name.section(',', -1); }
};

/// One use of a command: what it was given, and how it answers.
class Call
{
public:
    Call(const Registry& callRegistry, QHash<QString, QStringList> values)
        : registry(callRegistry)
        , m_values(std::move(values))
    {}

    const Registry& registry;

    [[nodiscard]] bool has(const QString& key) const { return m_values.contains(key); }
    [[nodiscard]] QStringList values(const QString& key) const { return m_values.value(key); }
    [[nodiscard]] QString value(const QString& key, const QString& fallback = {}) const
    {
        return values(key).value(0, fallback);
    }
    [[nodiscard]] QString scenario() const { return value("SCENARIO"); }

    /// Writes the files of those of these options that were given. If one cannot be begun, none is written.
    Status write(const QList<std::pair<QString, std::function<QByteArray()>>>& outputs) const;

    /// Prints `json` if `--json` was given, and else the lines.
    [[nodiscard]] ExitStatus answer(const QJsonValue& json, const QStringList& lines,
                                    ExitStatus status = ExitDone) const;
    /// Prints the problem to standard error, and with `--json` also to standard output as `{"error": …}`.
    [[nodiscard]] ExitStatus fail(const Problem& problem) const;

private:
    QHash<QString, QStringList> m_values;
};

struct Command {
    QString name;
    QString help;
    QList<Parameter> parameters;
    std::function<ExitStatus(const Call&)> run;
};

[[nodiscard]] Parameter scenarioParameter();
[[nodiscard]] Parameter scenarioOrPackageParameter();
[[nodiscard]] Parameter secondsParameter(const QString& name, const QString& help);
/// The value of a secondsParameter() that was given.
[[nodiscard]] double secondsOf(const Call& call, const QString& name);

[[nodiscard]] Parameter exerciseParameter();
/// Its id; empty for a free drive.
Result<QString> chosenExercise(const Call& call, const Document& document);

[[nodiscard]] QList<Command> servingCommands();
[[nodiscard]] QList<Command> inspectingCommands();
[[nodiscard]] QList<Command> editingCommands(const Registry& registry);
[[nodiscard]] Command exportCommand(const Registry& registry);
[[nodiscard]] QList<Command> producingCommands();
[[nodiscard]] QList<Command> runningCommands();
[[nodiscard]] QList<Command> assessingCommands();
[[nodiscard]] QList<Command> reviewingCommands();
[[nodiscard]] QList<Command> measuringCommands(const Registry& registry);

/// Parses the command line, and runs the command that it names.
[[nodiscard]] int dispatch(const QList<Command>& commands, const Registry& registry, const QStringList& arguments);

} // namespace ww::cli
