#include "play/controls/Shortcuts.h"

#include "core/Tr.h"
#include "input/Controls.h"
#include "play/shell/Theme.h"

#include <QAction>

namespace ww {

void addShortcuts(Controls& controls, ActionMap map, const QList<QAction*>& actions)
{
    map.holdsShortcuts = true;
    for (QAction* action : actions) {
        Action& entry =
            map.actions.emplace_back(Action{map.key + '.' + action->objectName(), action->iconText().remove(u'…')});
        for (const QKeySequence& keys : action->shortcuts())
            entry.bindings << Binding{Input::shortcut(keys[0])};
        QObject::connect(
            &controls, &Controls::changed, action, [&controls, action, name = entry.name, label = entry.label] {
                QList<QKeySequence> shortcuts;
                for (const Binding& binding : findAction(controls.maps(), name)->bindings) {
                    if (binding.input.source == Input::Source::Shortcut)
                        shortcuts << QKeySequence(binding.input.code);
                }
                action->setShortcuts(shortcuts);
                const QString title = shortcuts.isEmpty() ? label : Tr::tr("%1 (%2)").arg(label, controls.hint(name));
                action->setToolTip(literalTip((title + '\n' + action->statusTip()).trimmed()));
            });
    }
    controls.addMaps({map});
}

} // namespace ww
