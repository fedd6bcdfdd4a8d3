#include "classroom/Attendance.h"
#include "play/Notice.h"
#include "play/player/PlayerWindow.h"
#include "world/debrief/Pages.h"

#include <QClipboard>
#include <QInputDialog>

namespace ww {

using namespace classroom;

void PlayerWindow::askForLink()
{
    const QString copied = QGuiApplication::clipboard()->text();
    bool isGiven = false;
    const QString link =
        QInputDialog::getText(this, tr("Join a Class"), tr("Paste the link that the instructor has given you."),
                              QLineEdit::Normal, Link::parse(copied) ? copied.trimmed() : QString(), &isGiven);
    if (isGiven)
        report(join(link));
}

Status PlayerWindow::join(const QString& text)
{
    const Result<Link> link = Link::parse(text);
    if (!link)
        return link.problem();
    if (link->isInstructors)
        return Problem{tr("This is the link of the instructor’s console."),
                       tr("Open it in a web browser, or join with the students’ link.")};
    m_worker.cancel();
    askName(tr("Join a class"), [this] { showHome(); }, [this, link = *link] { attend(link); });
    return {};
}

void PlayerWindow::attend(const Link& link)
{
    const Step leave = [this] { showHome(); };
    m_menu.setProperty("progress", 0.0);
    turnTo({.name = "joining",
            .title = tr("Join a class"),
            .subtitle = tr("Fetching the scenario…"),
            .items = {{tr("Cancel"), leave}},
            .back = leave,
            .isWide = true,
            .isBusy = true});
    m_attendance = std::make_unique<Attendance>(m_registry, link, m_sitting.student);
    Attendance* attendance = m_attendance.get();
    connect(attendance, &Attendance::progressed, this,
            [this](double fraction) { m_menu.setProperty("progress", fraction); });
    connect(attendance, &Attendance::placed, this, [this, attendance] {
        const QJsonObject& place = attendance->place();
        m_stage->share(attendance->takeRun());
        m_sitting.world = m_stage->drive()->run().world();
        setWindowTitle(tr("%1 – Waywright Player").arg(place["title"].toString()));
        const QString seat = place["seat"]["title"].toString();
        m_stage->notice().say(place["title"].toString(), seat.isEmpty()
                                                             ? tr("Your role: %1.").arg(place["role"].toString())
                                                             : tr("You have “%1”.").arg(seat));
    });
    connect(attendance, &Attendance::noticed, this, [this](const QString& text, bool stays) {
        if (text.isEmpty())
            m_stage->notice().hide();
        else
            stays ? m_stage->notice().offer({}, text) : m_stage->notice().say({}, text);
    });
    // Later, because the attendance has to go.
    connect(
        attendance, &Attendance::ended, this,
        [this, link, leave](const Problem& problem) {
            m_stage->stop();
            m_attendance.reset();
            turnTo({.name = "problem",
                    .title = tr("You are not in the class"),
                    .html = htmlTag("p", problem.cause) + htmlTag("p", problem.mend),
                    .items = {{tr("Try again"), [this, link] { report(join(link.toString())); }},
                              {tr("Main menu"), leave}},
                    .back = leave,
                    .isWide = true});
        },
        Qt::QueuedConnection);
}

void PlayerWindow::showClassMenu()
{
    const Step again = [this] { showClassMenu(); };
    const Step goOn = [this] { resume(); };
    using enum Page::Item::Shape;
    turnTo({.name = "class",
            .title = tr("The class goes on"),
            .subtitle = tr("Only the instructor can pause it."),
            .items = {{tr("Go on"), goOn, Row},
                      {tr("Briefing and timetable"), [this, again] { showBriefing(again); }, Row},
                      {tr("Controls"), [this] { m_stage->showControls(); }, Row},
                      {tr("Settings"), [this, again] { showSettings(again); }, Row},
                      {tr("Leave the class"), [this] { showHome(); }, Row}},
            .back = goOn});
}

QList<Page::Item> PlayerWindow::choicesAfterClassRun()
{
    QList<Page::Item> items;
    if (m_attendance && m_attendance->place()["alone"].toBool() && !m_stage->drive()->isExam())
        items << Page::Item{tr("Start again"), [this] { m_attendance->client().send({Request::Type::Again}); }};
    return items << Page::Item{tr("Leave the class"), [this] { showHome(); }};
}

} // namespace ww
