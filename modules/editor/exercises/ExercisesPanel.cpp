#include "editor/exercises/ExercisesPanel.h"

#include "core/Ids.h"
#include "play/shell/Dialogs.h"
#include "play/shell/Theme.h"
#include "sim/exercise/ExerciseTypes.h"
#include "sim/exercise/Wording.h"
#include "world/Edits.h"
#include "world/debrief/Briefing.h"

#include <QComboBox>
#include <QToolBar>

namespace ww {

ExercisesPanel::ExercisesPanel(Workspace& workspace)
    : PartList(workspace, tr("Parts of the exercise"))
    , m_exercises(new QComboBox)
{
    m_bar->addWidget(m_exercises);
    m_exercises->setPlaceholderText(tr("No exercise"));
    m_exercises->setAccessibleName(tr("Present exercise"));
    m_exercises->setToolTip(tr("The exercise that is listed here, and that Play starts"));
    m_exercises->setFixedWidth(140);
    const ExerciseTypes& types = exerciseTypes();
    for (const ObjectType* type : std::initializer_list<const ObjectType*>{
             &types.exercise, &types.objective, &types.trigger, &types.variation, &types.variable})
        addButton("add." + type->key(), type->label(), "add", type->info().help,
                  [this, type] { type == &exerciseTypes().trigger ? addTrigger() : addPart(*type); });
    addButton("add.reaction", tr("Reaction"), "add",
              tr("Measures the time from a trigger until the student brakes, or works another control."),
              [this] { addReaction(); });
    m_bar->addSeparator();
    addButton("print", tr("Print…"), "print",
              tr("The briefing, with the objectives, the timetable and the route sheet."), [this] { print(); });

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
    m_exercises->setEnabled(bool(present));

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

/// If what is selected takes orders, it gets one as the student comes near.
void ExercisesPanel::addTrigger()
{
    const Document document = m_workspace.document();
    const Object target = document.find(m_workspace.selection().ids().value(0));
    const TriggerType& type = exerciseTypes().trigger;
    addPart(type, [&](Object& trigger) {
        if (!CueType::isPlace(target) || isVehicle(target) || !target.typeAs<Performer>()
            || abilitiesOf(document, target.id()).deeds.isEmpty())
            return;
        const Object step =
            Object(type.step, makeId("a")).set(type.step.effect, Effect::Order).set(type.step.object, target.id());
        trigger.set(type.when, Moment::Place)
            .set(type.place, target.id())
            .set(type.within, abilitiesOf(document, target.id()).fairDistance)
            .set(type.steps, Objects{withValidOptions(document, step)});
    });
}

void ExercisesPanel::addReaction()
{
    const Document& document = m_workspace.document();
    const ExerciseTypes& types = exerciseTypes();
    const Objects triggers = partsOf(document, m_workspace.exerciseId(), types.trigger);
    const Object selected = document.find(m_workspace.selection().ids().value(0));
    if (!triggers.contains(selected) && triggers.size() != 1) {
        Q_EMIT m_workspace.noticed(triggers.isEmpty()
                                       ? tr("Add a trigger first. The time is measured from when that fires.")
                                       : tr("Select the trigger that the student has to react to."));
        return;
    }
    Object exercise = document.find(m_workspace.exerciseId());
    const RuleType& type = types.entry;
    const Object entry = Object(type, makeId("r"))
                             .set(type.kind, rule::reaction)
                             .set(type.after, (triggers.contains(selected) ? selected : triggers.first()).id());
    exercise.set(types.exercise.rules,
                 Objects{withValidOptions(document, type.afterChoice(document, entry, type.property(type.kind.index)))}
                     + exercise.get(types.exercise.rules));
    m_workspace.history().edit(tr("Measure a Reaction"), [&](Document& next) { next.put(exercise); });
    m_workspace.selection().set({exercise.id()});
    Q_EMIT m_workspace.noticed(tr(
        "The reaction is now the first of the exercise’s rules. Its time will be in each report and in Class Results."));
}

void ExercisesPanel::print()
{
    const Briefing briefing = Briefing::of(*m_workspace.world(), m_workspace.exerciseId());
    printPage(this, briefing.title, briefing.page());
}

} // namespace ww
