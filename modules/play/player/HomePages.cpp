#include "classroom/Attendance.h"
#include "play/player/Catalogue.h"
#include "play/player/PlayerWindow.h"
#include "play/shell/Dialogs.h"
#include "play/shell/QualityMenu.h"
#include "play/shell/WelcomePage.h"
#include "render/Viewport.h"

#include <QFileDialog>
#include <QSettings>

namespace ww {

void PlayerWindow::showHome(bool isToHost)
{
    m_stage->stop();
    m_attendance.reset();
    m_isToHost = isToHost;
    m_stage->controls().setScenario({});
    setWindowTitle(tr("Waywright Player"));
    Page home{.name = "home", .title = "Waywright", .subtitle = tr("Choose a scenario."), .isWide = true};
    if (isToHost)
        home = {.name = "home",
                .title = tr("Host a class"),
                .subtitle = tr("Choose the scenario."),
                .back = [this] { showHome(); },
                .isWide = true};
    turnTo(home);
    m_worker.submit([this, home, recent = recentPaths()](const Job& job) {
        job.deliver([this, page = home, offers = catalogue(m_registry.schema(), recent)]() mutable {
            for (const Offer& offer : offers) {
                const Step run = [this, offer] {
                    report(offer.example.isEmpty()
                               ? open(offer.path)
                               : openWorldFrom(offer.title, [&](const Progress& /*progress*/) {
                                     const Result<Document> example = openExample(m_registry.schema(), offer.example);
                                     return example ? buildToRun(m_registry, *example, offer.example)
                                                    : example.problem();
                                 }));
                };
                page.items << Page::Item{offer.title, run, Page::Item::Shape::Card, offer.description, offer.picture};
            }
            if (m_isToHost) {
                page.items << Page::Item{tr("Open…"), [this] { chooseAndOpen(); }} << Page::Item{tr("Back"), page.back};
                return turnTo(page);
            }
            const auto install = [this](const QString& path) {
                Status installed;
                load(QFileInfo(path).completeBaseName(),
                     [&](const Progress& /*progress*/) { installed = installPackage(path); });
                if (installed)
                    showHome();
                return installed;
            };
            page.items << QList<Page::Item>{
                {tr("Open…"), [this] { chooseAndOpen(); }},
                {tr("Install a package…"),
                 [this, install] { chooseFile(tr("Install a Package"), tr("Packages (*.waypack)"), install); }},
                {tr("Join a class…"), [this] { askForLink(); }},
                {tr("Host a class…"), [this] { showHome(true); }},
                {tr("Recordings"), [this] { showRecordings(); }},
                {tr("Controls"), [this] { m_stage->showControls(); }},
                {tr("Settings"), [this] { showSettings([this] { showHome(); }); }},
                {tr("Quit"), [this] { close(); }}};
            turnTo(page);
        });
    });
}

void PlayerWindow::showRecordings()
{
    constexpr int mostListed = 40;
    const Step back = [this] { showHome(); };
    Page page{.name = "recordings",
              .title = tr("Recordings"),
              .subtitle = QDir::toNativeSeparators(m_stage->runs().path),
              .back = back,
              .isWide = true};
    for (const QString& path : m_stage->runs().recordings().mid(0, mostListed))
        page.items << Page::Item{QFileInfo(path).completeBaseName(), [this, path] { report(open(path)); },
                                 Page::Item::Shape::Row};
    if (page.items.isEmpty())
        page.html = tr("Every drive is recorded. There is none here yet.").toHtmlEscaped();
    page.items << Page::Item{tr("Back"), back} << Page::Item{tr("Open another…"), [this] { chooseAndOpen(); }};
    turnTo(page);
}

void PlayerWindow::showSettings(const Step& back, int marked)
{
    Page page{.name = "settings", .title = tr("Settings"), .back = back, .isWide = !m_stage->drive(), .first = marked};
    const auto add = [&](const QString& label, const QString& value, const Step& change) {
        page.items << Page::Item{label,
                                 [this, back, change, number = int(page.items.size())] {
                                     change();
                                     showSettings(back, number);
                                 },
                                 Page::Item::Shape::Row, value};
    };
    const auto onOrOff = [](bool isOn) { return isOn ? tr("On") : tr("Off"); };
    add(tr("Picture quality"), qualityLabel(savedQuality()), [this] {
        const auto next = std::ranges::find(allQualities, savedQuality()) - allQualities.begin() + 1;
        chooseQuality(m_stage->viewport(), allQualities.at(next % allQualities.size()));
    });
    add(tr("Full screen"), onOrOff(isFullScreen()), [this] {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
        QSettings().setValue("fullScreen", isFullScreen());
    });
    add(tr("Sound"), onOrOff(!QSettings().value("muted").toBool()), [this] {
        if (Drive* drive = m_stage->drive())
            drive->trigger("sound.mute");
        else
            QSettings().setValue("muted", !QSettings().value("muted").toBool());
    });
    add(tr("Folder for recordings"), QDir::toNativeSeparators(m_stage->runs().path), [this] {
        if (const QString path =
                QFileDialog::getExistingDirectory(this, tr("Folder for Recordings"), m_stage->runs().path);
            !path.isEmpty())
            QSettings().setValue("recordings", m_stage->runs().path = path);
    });
    page.items << Page::Item{tr("Back"), back};
    turnTo(page);
}

void PlayerWindow::chooseFile(const QString& title, const QString& filter,
                              const std::function<Status(const QString&)>& use)
{
    if (Drive* drive = m_stage->drive())
        drive->setPaused(true);
    if (const QString path = rememberFolderOf(
            QFileDialog::getOpenFileName(this, title, lastFolder(), filter + ";;" + tr("All files (*)")));
        !path.isEmpty())
        report(use(path));
}

void PlayerWindow::chooseAndOpen()
{
    chooseFile(tr("Open"), tr("Packages, recordings and scenarios (*.waypack *.wayrec scenario.toml)"),
               [this](const QString& path) { return open(path); });
}

} // namespace ww
