#include "editor/exercises/ExercisesPanel.h"

#include "play/shell/Dialogs.h"
#include "play/shell/Theme.h"
#include "sim/exercise/ExerciseTypes.h"
#include "sim/exercise/Wording.h"
#include "world/debrief/Briefing.h"

#include <QComboBox>
#include <QToolBar>

namespace ww {

ExercisesPanel::ExercisesPanel(Workspace& workspace)
    : PartList(workspace, tr("Parts of the exercise"))
    , m_exercises(new QComboBox)
    , m_chooser(m_bar->addWidget(m_exercises))
{
    m_exercises->setAccessibleName(tr("Present exercise"));
    m_exercises->setToolTip(tr("The exercise that is listed here, and that Play starts"));
    m_exercises->setFixedWidth(170);
    const ExerciseTypes& types = exerciseTypes();
    for (const ObjectType* type : std::initializer_list<const ObjectType*>{
             &types.exercise, &types.objective, &types.trigger, &types.variation, &types.variable})
        addButton("add." + type->key(), type->label(), "add", type->info().help, [this, type] { addPart(*type); });
    m_bar->addSeparator();
    addButton("print", tr("Print Briefing…"), "print", tr("With the objectives, the timetable and the route sheet."),
              [this] { print(); });

    // Never in the middle of a click on a row, which may be what has changed the exercise.
    m_soon.setSingleShot(true);
    m_soon.callOnTimeout(this, &ExercisesPanel::refresh);
    for (const auto changed : {&Workspace::worldChanged, &Workspace::exerciseChanged})
        connect(&workspace, changed, &m_soon, [this] { m_soon.start(0); });
    connect(m_exercises, &QComboBox::activated, this,
            [this] { m_workspace.selection().set({m_exercises->currentData().toString()}); });
}

void ExercisesPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void ExercisesPanel::refresh()
{
    if (!isVisible())
        return;
    const Document& document = m_workspace.document();
    const ExerciseTypes& types = exerciseTypes();
    const Object present = document.find(m_workspace.exerciseId());
    m_exercises->clear();
    for (const Object& exercise : exercisesIn(document))
        m_exercises->addItem(exercise.title(), exercise.id());
    m_exercises->setCurrentIndex(m_exercises->findData(m_workspace.exerciseId()));
    m_chooser->setVisible(bool(present));

    relist([&] {
        if (!present) {
            addRemark(tr("There is no exercise yet. Add one to give students a briefing, objectives and a score."));
            return;
        }
        Objects objects{present};
        for (const PartType* type :
             std::initializer_list<const PartType*>{&types.objective, &types.trigger, &types.variation})
            objects << partsOf(document, present.id(), *type);
        const Problems& problems = m_workspace.world()->problems();
        for (const Object& object : objects + document.ofType(types.variable)) {
            QTreeWidgetItem* row = addRow(object, sentenceOf(document, object));
            if (const auto problem = std::ranges::find(problems, object.id(), &Problem::objectId);
                problem != problems.end()) {
                row->setIcon(1, icon(problem->isError() ? "error" : "warning"));
                row->setText(1, problem->message().section(": ", 1).isEmpty() ? problem->message()
                                                                              : problem->message().section(": ", 1));
            }
        }
    });
}

void ExercisesPanel::print()
{
    const Briefing briefing = Briefing::of(*m_workspace.world(), m_workspace.exerciseId());
    printPage(this, briefing.title, briefing.page());
}

} // namespace ww
