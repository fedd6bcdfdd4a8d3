#include "play/shell/Launch.h"

#include "core/Program.h"
#include "play/shell/Dialogs.h"
#include "play/shell/Theme.h"
#include "render/Graphics.h"
#include "render/Picture.h"
#include "world/Builtins.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QQuickWindow>
#include <QScreen>
#include <QTimer>

namespace ww {
namespace {

int report(const Problem& problem, ExitStatus status = ExitProblem)
{
    printMessage(problem.toString());
    return status;
}

/// Qt 3D's view is a window of its own, which only a picture of the screen includes.
Status writeScreenshot(ProgramWindow& window, const QString& path)
{
    const QPixmap onScreen = window.screen()->grabWindow(window.winId());
    return writePicture(path, (onScreen.isNull() ? window.grab() : onScreen).toImage());
}

int screenshotWhenSettled(ProgramWindow& window, const QString& path)
{
    // The last frames still have to reach the screen, and Qt 3D gives no sign of when they have.
    constexpr int calmChecks = 8;
    int calm = 0;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &window, [&] {
        calm = window.isSettled() ? calm + 1 : 0;
        if (calm < calmChecks)
            return;
        poll.stop();
        const Status written = writeScreenshot(window, path);
        QCoreApplication::exit(written ? ExitDone : report(written.problem()));
    });
    poll.start(100);
    return QApplication::exec();
}

/// The language has to be known before the options' help texts are.
QString languageIn(const QStringList& arguments)
{
    QCommandLineParser early;
    early.addOptions({{"language", {}, "CODE"}, {"screenshot", {}, "FILE"}, {"join", {}, "URL"}});
    early.parse(arguments);
    return early.value("language");
}

} // namespace

void prepareWindows()
{
    prepareGraphics();
    QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL);
}

int launch(int& argc, char** argv, const ProgramInfo& program)
{
    prepareWindows();
    const QApplication application(argc, argv);
    nameProgram(program.name);
    if (const Status translated = useLanguage(languageIn(QApplication::arguments())); !translated)
        report(translated.problem());

    QCommandLineParser parser;
    parser.setApplicationDescription(program.description());
    const QCommandLineOption help = parser.addHelpOption();
    const QCommandLineOption version = parser.addVersionOption();
    const QCommandLineOption screenshot(
        "screenshot", Tr::tr("Write a picture of the window once it has settled, and exit."), "FILE.png");
    parser.addOptions({screenshot, {"language", Tr::tr("The language of the interface, such as en."), "CODE"}});
    if (program.joinsClasses)
        parser.addOption({"join", Tr::tr("Join the class that has this link."), "URL"});
    parser.addPositionalArgument("SCENARIO", Tr::tr("A scenario’s folder, a package, or a recording."), "[SCENARIO]");
    if (!parser.parse(QApplication::arguments()) || parser.positionalArguments().size() > 1)
        return report({parser.errorText().isEmpty() ? Tr::tr("Only one scenario can be opened.") : parser.errorText(),
                       Tr::tr("See --help.")},
                      ExitWrongCall);
    if (parser.isSet(help))
        parser.showHelp();
    if (parser.isSet(version))
        parser.showVersion();

    const bool isAttended = !parser.isSet(screenshot);
    applyTheme(savedTheme());
    QApplication::setWindowIcon(icon("waywright"));
    if (const Status usable = checkGraphics(); !usable) {
        report(usable.problem());
        if (isAttended)
            showFatalProblem(usable.problem());
        return ExitProblem;
    }

    const Registry registry = standardRegistry();
    const std::unique_ptr<ProgramWindow> window = program.makeWindow(registry);
    window->isAttended = isAttended;
    window->show();
    Status opened;
    if (program.joinsClasses && parser.isSet("join"))
        opened = window->join(parser.value("join"));
    else if (!parser.positionalArguments().isEmpty())
        opened = window->open(parser.positionalArguments().first());
    if (!opened) {
        report(opened.problem());
        if (!isAttended)
            return ExitProblem;
        showProblem(window.get(), Tr::tr("It could not be opened"), opened.problem());
    }
    if (isAttended)
        QTimer::singleShot(0, window.get(), &ProgramWindow::greet);
    return isAttended ? QApplication::exec() : screenshotWhenSettled(*window, parser.value(screenshot));
}

} // namespace ww
