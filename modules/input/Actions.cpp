#include "input/Actions.h"

#include <algorithm>

namespace ww {

QString Action::control(bool isVertical) const
{
    return name.section('.', -1) + (kind != Kind::Axis2D ? "" : (isVertical ? "_y" : "_x"));
}

bool ActionMap::overlaps(const ActionMap& other) const
{
    return key == other.key || ((time & other.time) != 0 && !(mode && other.mode));
}

const ActionMap* mapOf(const ActionMaps& maps, const QString& action)
{
    const auto found = std::ranges::find_if(
        maps, [&](const ActionMap& map) { return std::ranges::count(map.actions, action, &Action::name) > 0; });
    return found == maps.end() ? nullptr : &*found;
}

const Action* findAction(const ActionMaps& maps, const QString& name)
{
    const ActionMap* map = mapOf(maps, name);
    return map ? &*std::ranges::find(map->actions, name, &Action::name) : nullptr;
}

Bindings pressedBy(const QList<Qt::Key>& keys)
{
    Bindings bindings;
    for (const Qt::Key key : keys)
        bindings << Binding{Input::key(key)};
    return bindings;
}

Bindings movedBy(Qt::Key more, Qt::Key less, bool isVertical)
{
    return {{Input::key(more), Binding::Effect::Increase, isVertical},
            {Input::key(less), Binding::Effect::Decrease, isVertical}};
}

Bindings steeringKeys()
{
    return movedBy(Qt::Key_W, Qt::Key_S, true) + movedBy(Qt::Key_D, Qt::Key_A) + movedBy(Qt::Key_Up, Qt::Key_Down, true)
           + movedBy(Qt::Key_Right, Qt::Key_Left);
}

} // namespace ww
