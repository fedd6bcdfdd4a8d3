#include "classroom/Client.h"
#include "classroom/Server.h"
#include "cli/Call.h"
#include "cli/Interruption.h"
#include "world/Scenarios.h"

namespace ww::cli {
namespace {

using namespace classroom;

Status checkCount(const QString& text, uint most)
{
    bool isNumber = false;
    return text.toUInt(&isNumber) <= most && isNumber ? Status()
                                                      : Problem{Tr::tr("Use a whole number from 0 to %1.").arg(most)};
}

QHostAddress addressIn(const QString& text)
{
    return text == "localhost" ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(text);
}

Result<std::unique_ptr<Server>> serverFor(const Call& call)
{
    Hosting hosting{
        .folder = call.value("--folder"), .certificate = call.value("--certificate"), .key = call.value("--key")};
    if (call.has("--listen"))
        hosting.address = addressIn(call.value("--listen"));
    if (call.has("--port"))
        hosting.port = call.value("--port").toUShort();
    if (call.has("--public-url"))
        hosting.publicUrl = *Link::parsePage(call.value("--public-url"));
    if (Hosting::isClass(call.scenario())) {
        hosting.folder = call.scenario();
        return Server::resume(call.registry, hosting);
    }
    const Result<WorldPtr> world = openWorld(call.registry, call.scenario());
    const Result<QString> exercise = world ? chosenExercise(call, (*world)->document()) : world.problem();
    if (!exercise)
        return exercise.problem();
    hosting.lesson = {
        .exercise = *exercise, .groupSize = call.value("--group-size").toInt(), .isPaused = call.has("--paused")};
    return Server::start(call.registry, *world, hosting);
}

/// Two rows of squares to a line, light on a terminal's dark.
QStringList qrLines(const QString& text)
{
    constexpr int margin = 2;
    const QStringList rows = qrRows(text);
    const auto isLight = [&rows](int x, int y) { return int(x < 0 || rows.value(y).mid(x, 1) != "1"); };
    QStringList lines;
    for (int y = -margin; y < rows.size() + margin; y += 2) {
        QString& line = lines.emplace_back();
        for (int x = -margin; x < rows.size() + margin; ++x)
            line += QStringView(u" ▀▄█")[isLight(x, y) + 2 * isLight(x, y + 1)];
    }
    return lines;
}

QStringList invitationOf(const Server& server)
{
    const Link link = server.links().first();
    QStringList lines = qrLines(link.toString());
    lines << Tr::tr("Students open %1 and give the code %2, or use this link:").arg(link.page.toString(), link.code)
          << "  " + link.toString();
    for (const Link& other : server.links().mid(1))
        lines << Tr::tr("On this machine’s other network: %1").arg(other.toString());
    return lines << Tr::tr("To try a device before the lesson, open %1#test on it.").arg(link.page.toString())
                 << Tr::tr("The instructor’s console, whose link is a secret:")
                 << "  " + server.instructorsLink().toString()
                 << Tr::tr("Ctrl+C ends the class. To go on with it later, serve its folder:")
                 << "  " + QDir::toNativeSeparators(server.folder());
}

ExitStatus serve(const Call& call)
{
    using namespace std::chrono_literals;
    const Interruption<> interruption;
    const Result<std::unique_ptr<Server>> started = serverFor(call);
    if (!started)
        return call.fail(started.problem());
    Server& server = **started;
    const Link link = server.links().first();
    std::ignore = call.answer(QJsonObject{{"url", link.toString()},
                                          {"instructor_url", server.instructorsLink().toString()},
                                          {"code", link.code},
                                          {"folder", server.folder()}},
                              invitationOf(server));
    if (server.classroom().lesson().isPaused)
        printMessage(Tr::tr("The class is paused until you start it from the console."));

    QTimer watch;
    watch.callOnTimeout([&] {
        if (interruption.isCancelled())
            QCoreApplication::quit();
    });
    watch.start(100ms);
    QTimer advisor;
    advisor.callOnTimeout([&server, last = QString()]() mutable {
        if (const QString advice = server.advice(); std::exchange(last, advice) != advice && !advice.isEmpty())
            printMessage(advice);
    });
    advisor.start(1min);
    QCoreApplication::exec();
    const Status saved = server.classroom().save();
    if (!saved)
        printMessage(saved.problem().toString());
    return saved ? ExitDone : ExitProblem;
}

ExitStatus reach(const Call& call)
{
    const Result<Link> link = Link::parse(call.value("LINK"));
    if (!link)
        return call.fail(link.problem());
    Client client(*link, {}, Client::Purpose::Probe);
    ExitStatus status = ExitProblem;
    QObject::connect(&client, &Client::ended, [&](const QString& reason, const Problem& problem) {
        status = reason == "probe" ? call.answer(QJsonObject{{"reached", true}}, {problem.cause}) : call.fail(problem);
        QCoreApplication::quit();
    });
    QCoreApplication::exec();
    return status;
}

} // namespace

QList<Command> servingCommands()
{
    using enum Parameter::Count;
    return {{"serve",
             Tr::tr("Host a class, which joins from browsers, headsets and the player"),
             {{"SCENARIO", Tr::tr("A scenario’s folder, a package, or the folder of a class to go on with"), Required},
              {.name = "--listen",
               .help = Tr::tr("The address to listen on; all of this machine’s by default"),
               .check =
                   [](const QString& text) {
                       return addressIn(text).isNull() ? Problem{Tr::tr("Give an address such as 192.168.1.20.")}
                                                       : Status();
                   }},
              {.name = "--port",
               .help = Tr::tr("%1 by default; 0 picks a free one").arg(Hosting::usualPort),
               .check = [](const QString& text) { return checkCount(text, std::numeric_limits<quint16>::max()); }},
              exerciseParameter(),
              {.name = "--group-size",
               .help = Tr::tr("How many students share a world: 1 gives each their own, and 0, the default, all one"),
               .check = [](const QString& text) { return checkCount(text, limits::students); }},
              {"--paused", Tr::tr("Wait for the instructor to start it"), Flag},
              {"--folder", Tr::tr("A new folder for the class’s list and recordings")},
              {"--certificate", Tr::tr("The school’s own certificate, as a PEM file")},
              {"--key", Tr::tr("Its private key, if that is in another file")},
              {.name = "--public-url",
               .help = Tr::tr("The address that students use: a reverse proxy’s, or the one in the certificate"),
               .check =
                   [](const QString& text) {
                       const Result<QUrl> page = Link::parsePage(text);
                       return page ? Status() : page.problem();
                   }}},
             serve},
            {"reach",
             Tr::tr("Test whether this machine can reach a class"),
             {{"LINK", Tr::tr("The students’ link"), Required}},
             reach}};
}

} // namespace ww::cli
