#include "editor/files/ScenarioChooser.h"

#include "document/text/TextFormat.h"

#include <QFileDialog>

namespace ww {
namespace {

/// Going into a scenario's folder chooses it. Where the system's own dialog does not tell of that, its main file does.
class ScenarioDialog final : public QFileDialog
{
public:
    ScenarioDialog(QWidget& parent, const QString& startFolder)
        : QFileDialog(&parent, Tr::tr("Open a Scenario or a Package"), startFolder,
                      Tr::tr("Scenarios and packages (scenario.toml *.waypack);;All files (*)"))
    {
        setFileMode(ExistingFile);
        connect(this, &QFileDialog::directoryEntered, this, &ScenarioDialog::takeIfScenario);
    }

    void accept() override
    {
        if (!takeIfScenario(selectedFiles().value(0)))
            QFileDialog::accept();
    }

    QString folder;

private:
    bool takeIfScenario(const QString& path)
    {
        if (path.isEmpty() || !QFileInfo::exists(path + '/' + mainFileName))
            return false;
        folder = path;
        done(Accepted);
        return true;
    }
};

} // namespace

QString chooseScenario(QWidget& parent, const QString& startFolder)
{
    ScenarioDialog dialog(parent, startFolder);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    return dialog.folder.isEmpty() ? dialog.selectedFiles().value(0) : dialog.folder;
}

} // namespace ww
