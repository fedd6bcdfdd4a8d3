#include "editor/files/ImportQuestion.h"

#include "play/shell/Theme.h"

#include <QFileInfo>
#include <QInputDialog>

namespace ww {

bool askForOption(QWidget& parent, const Registry& registry, const Problem& problem, QMap<QString, QString>& options)
{
    const QList<ImportOption> known = registry.importOptions();
    const QList<Choice> choices =
        known.value(std::ranges::find(known, problem.option, &ImportOption::key) - known.begin()).choices;
    QStringList labels;
    for (const Choice& choice : choices)
        labels << choice.label;

    QInputDialog dialog(&parent);
    dialog.setWindowTitle(Tr::tr("Import"));
    dialog.setLabelText(
        literalTip(QFileInfo(problem.place.file).fileName() + "\n\n" + problem.cause + '\n' + problem.mend));
    dialog.setComboBoxItems(labels);
    dialog.setTextValue(options.value(problem.option));
    if (dialog.exec() != QDialog::Accepted)
        return false;
    options.insert(problem.option,
                   choices.isEmpty() ? dialog.textValue() : choices.value(labels.indexOf(dialog.textValue())).key);
    return true;
}

} // namespace ww
