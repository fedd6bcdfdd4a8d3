#include "cli/Call.h"
#include "world/Builtins.h"

int main(int argc, char** argv)
{
    using namespace ww::cli;

    const QCoreApplication application(argc, argv);
    ww::nameProgram("waywright");
    std::ignore = ww::useLanguage({});

    const ww::Registry registry = ww::standardRegistry();
    for (const ww::Problem& problem : registry.problems())
        ww::printMessage(problem.toString());
    return dispatch(inspectingCommands() + editingCommands(registry) + QList{exportCommand(registry)}
                        + producingCommands() + runningCommands() + assessingCommands() + reviewingCommands()
                        + servingCommands() + measuringCommands(registry),
                    registry, QCoreApplication::arguments());
}
