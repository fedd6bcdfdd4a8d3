#include "editor/files/ScenarioFiles.h"

#include "core/Files.h"
#include "core/Platform.h"
#include "document/CoreTypes.h"
#include "editor/files/ImportQuestion.h"
#include "editor/files/Mending.h"
#include "editor/files/ScenarioChooser.h"
#include "geo/OpenStreetMap.h"
#include "play/shell/Dialogs.h"
#include "play/shell/WelcomePage.h"
#include "terrain/Nodes.h"
#include "world/Imports.h"
#include "world/Scenarios.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopedValueRollback>

namespace ww {
namespace {

/// Whoever has just named its first folder need not name it a second time.
void nameAfter(const ScenarioFolder& folder, History& history)
{
    if (const Object scenario = history.document().scenario(); scenario.get(scenarioType().name).isEmpty())
        history.edit(ScenarioFiles::tr("Name the Scenario"), [&](Document& document) {
            document.put(Object(scenario).set(scenarioType().name, QFileInfo(folder.path()).fileName()));
        });
}

} // namespace

Status ScenarioFiles::begin(const std::function<Result<Document>(const Progress&)>& read,
                            const std::optional<ScenarioFolder>& folder, bool isUnsaved)
{
    const QScopedValueRollback busy(m_isBusy, true);
    const auto world = resultWithProgress(&m_window, tr("Opening…"), [&](const Progress& progress) -> Result<WorldPtr> {
        const Result<Document> document = read(progress);
        if (!document)
            return document.problem();
        return WorldPtr(std::make_shared<World>(m_workspace.registry(), *document));
    });
    if (!world)
        return {};
    if (!*world)
        return world->problem();
    platform::releaseFreeMemory();
    m_folder = folder;
    m_isOpen = true;
    m_declined.reset();
    m_isGone = false;
    m_assets = (**world)->document().assets();
    m_assets.removeIf([](const auto& asset) { return asset.value().holder != nullptr; });
    m_mended.reset();
    m_workspace.open(**world);
    if (isUnsaved)
        m_workspace.history().markUnsaved();
    Q_EMIT stateChanged();
    return {};
}

Status ScenarioFiles::load(const QString& path, bool mends)
{
    // Loading tells the folder what is on the disk, so begin() must see it afterwards.
    std::optional<ScenarioFolder> folder(QFileInfo(path).absoluteFilePath());
    if (!QFileInfo(folder->path()).isDir())
        folder.reset();
    Status begun = begin(
        [&](const Progress& progress) {
            return folder ? folder->load(m_workspace.registry().schema())
                          : openScenario(m_workspace.registry(), path, progress);
        },
        folder);
    if (const Result<TextFiles> broken =
            !begun && folder && mends && isMendable(begun.problem()) ? folder->readTextFiles() : Problem()) {
        const Schema& schema = m_workspace.registry().schema();
        const auto isOutdated = [&] { return !folder->holds(*broken); };
        const std::optional<TextFiles> mended =
            mendTexts(m_window, schema, *broken, folder->path(), {.isOutdated = isOutdated});
        if (!mended)
            return isOutdated() ? load(path) : Status();
        folder->setKnown(*broken);
        begun = begin([&](const Progress& /*progress*/) { return folder->documentOf(schema, *mended); }, folder, true);
        if (begun && this->path() == folder->path())
            m_mended = mended;
    }
    if (begun)
        addRecentPath(folder ? folder->path() : path);
    return begun;
}

void ScenarioFiles::startNew()
{
    if (mayDiscard())
        std::ignore = begin([](const Progress& /*progress*/) { return newScenario(); });
}

void ScenarioFiles::startFromExample(const QString& name)
{
    if (const Status begun = mayDiscard() ? begin([&](const Progress& /*progress*/) {
            return openExample(m_workspace.registry().schema(), name);
        })
                                          : Status();
        !begun)
        showProblem(&m_window, tr("It could not be opened"), begun.problem());
}

void ScenarioFiles::open(const QString& path)
{
    if (const Status loaded = mayDiscard() ? load(path) : Status(); !loaded)
        showProblem(&m_window, tr("It could not be opened"), loaded.problem());
}

void ScenarioFiles::chooseAndOpen()
{
    const QString path = chooseScenario(m_window, lastFolder());
    if (!path.isEmpty())
        open(rememberFolderOf(ScenarioFolder(path).path()));
}

void ScenarioFiles::close()
{
    if (!mayDiscard())
        return;
    m_folder.reset();
    m_isOpen = false;
    m_workspace.open(std::make_shared<World>(m_workspace.registry(), Document()));
    Q_EMIT stateChanged();
}

bool ScenarioFiles::save()
{
    endTyping();
    return m_folder ? takeUpChanges(true) && mayOverwriteOthers() && saveTo(*m_folder) : saveAs();
}

bool ScenarioFiles::saveAs()
{
    endTyping();
    QFileDialog dialog(&m_window, tr("Save the Scenario as a New Folder"), lastFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setNameFilter(tr("Scenario folders (*)"));
    dialog.setLabelText(QFileDialog::FileName, tr("Folder &name:"));
    QString name = suggestedName();
    for (int number = 2; QFileInfo::exists(lastFolder() + '/' + name); ++number)
        name = QString("%1 %2").arg(suggestedName()).arg(number);
    dialog.selectFile(name);
    while (dialog.exec() == QDialog::Accepted) {
        const ScenarioFolder folder(rememberFolderOf(dialog.selectedFiles().first()));
        if (folder.isVacant()) {
            if (!m_folder)
                nameAfter(folder, m_workspace.history());
            return saveTo(folder);
        }
        showProblem(&m_window, tr("It was not saved"),
                    {tr("Something is already here."),
                     tr("A scenario needs a folder of its own. Type a new name."),
                     {folder.path()}});
    }
    return false;
}

bool ScenarioFiles::saveTo(ScenarioFolder folder)
{
    const QScopedValueRollback busy(m_isBusy, true);
    Status saved;
    runWithProgress(&m_window, tr("Saving…"), [&, document = m_workspace.document()](const Progress& /*progress*/) {
        saved = folder.save(document);
    });
    if (!saved) {
        showProblem(&m_window, tr("It was not saved"), saved.problem());
        return false;
    }
    m_folder = folder;
    m_declined.reset();
    m_isGone = false;
    m_assets = folder.assets();
    m_workspace.history().markSaved();
    m_mended.reset();
    addRecentPath(folder.path());
    Q_EMIT stateChanged();
    Q_EMIT reported(tr("Saved in %1.").arg(QDir::toNativeSeparators(folder.path())));
    return true;
}

bool ScenarioFiles::mayOverwriteOthers()
{
    const Result<TextFiles> onDisk = m_folder->readTextFiles();
    const QStringList changed = onDisk && !onDisk->isEmpty() ? m_folder->changedByOthers() : QStringList();
    if (changed.isEmpty())
        return true;
    QMessageBox box(
        QMessageBox::Warning, tr("Changed on Disk"),
        tr("Another program has changed %1 so that it cannot be read and merged. Saving here replaces those changes; Save As keeps both.")
            .arg(changed.join(", ")),
        QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* replace = box.addButton(tr("Replace Them"), QMessageBox::DestructiveRole);
    box.exec();
    if (box.clickedButton() == replace)
        m_folder->setKnown(*onDisk);
    return box.clickedButton() == replace;
}

bool ScenarioFiles::mayDiscard()
{
    endTyping();
    if (!m_workspace.history().isModified())
        return true;
    QMessageBox box(QMessageBox::Question, tr("Unsaved Changes"),
                    tr("Do you want to save your changes to “%1”?").arg(suggestedName()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void ScenarioFiles::chooseAndImport()
{
    QStringList filters;
    QStringList patterns;
    for (const Importer& importer : m_workspace.registry().importers()) {
        filters << QString("%1 (%2)").arg(importer.label, importer.patterns.join(' '));
        patterns << importer.patterns;
    }
    patterns.removeDuplicates();
    filters.removeDuplicates();
    filters.prepend(tr("All that can be imported (%1)").arg(patterns.join(' ')));
    const QStringList paths = QFileDialog::getOpenFileNames(&m_window, tr("Import"), lastFolder(),
                                                            (filters << tr("All files (*)")).join(";;"), nullptr,
                                                            QFileDialog::HideNameFilterDetails);
    if (!paths.isEmpty())
        import(paths);
}

void ScenarioFiles::import(const QStringList& paths)
{
    endTyping();
    const QScopedValueRollback busy(m_isBusy, true);
    const Document before = m_isOpen ? m_workspace.document() : newScenario();
    const Vec2 focus = m_isOpen ? importFocus() : Vec2(0.0);
    ImportOptions options;
    const auto attempt = [&] {
        return resultWithProgress(&m_window, tr("Importing…"), [&](const Progress& progress) {
            return importFiles(m_workspace.registry(), before, paths, options, progress, focus);
        });
    };
    std::optional<Result<Imported>> result = attempt();
    while (result && !*result && !result->problem().option.isEmpty())
        result = askForOption(m_window, m_workspace.registry(), result->problem(), options) ? attempt() : std::nullopt;
    if (!result)
        return;
    if (!*result) {
        showProblem(&m_window, tr("Nothing was imported"), result->problem());
        return;
    }
    if (!m_isOpen)
        std::ignore = begin([&](const Progress& /*progress*/) { return Document(before); });
    const Imported& done = **result;
    m_workspace.history().edit(tr("Import"), [&](Document& document) { document = done.document; });
    // Ground that came only to carry the rest is not what the user is looking for.
    QStringList added = done.document.changesSince(before).added;
    const auto isNode = [&](const QString& id) { return done.document.find(id).typeAs<NodeType>() != nullptr; };
    if (!std::ranges::all_of(added, isNode))
        added.removeIf(isNode);
    m_workspace.selection().set(added);
    Q_EMIT imported();
    QStringList warnings;
    for (const Problem& warning : done.warnings)
        warnings << warning.message();
    if (std::ranges::any_of(paths, isMapFile) && done.document.ofClass<FileNodeType>().isEmpty())
        warnings << tr(
            "A map has no heights, so it lies on invented ground. Import an elevation file for the real one, or choose Landscape ▸ Plains in the Terrain panel.");
    if (!warnings.isEmpty())
        Q_EMIT m_workspace.noticed(tr("%n object(s) imported.", nullptr, int(added.size())) + '\n'
                                   + warnings.join('\n'));
}

/// A field keeps what is typed in it to itself until it loses the focus.
void ScenarioFiles::endTyping()
{
    if (QWidget* focused = m_window.focusWidget(); focused && focused->hasFocus()) {
        focused->clearFocus();
        focused->setFocus();
    }
    m_workspace.history().commitOpen();
}

QString ScenarioFiles::suggestedName() const
{
    return m_folder ? QFileInfo(m_folder->path()).fileName()
                    : fileNameFor(m_workspace.document().scenario().get(scenarioType().name));
}

} // namespace ww
