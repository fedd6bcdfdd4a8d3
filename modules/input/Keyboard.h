#pragma once

#include "input/Input.h"

#include <QHash>

class QKeyEvent;

namespace ww {

/// Keys are bound by their position and shown by their label, so that W A S D stay together on any layout.
class Keyboard
{
public:
    /// Asks the system what is printed on each key.
    Keyboard();

    /// The key of an event, by its position.
    [[nodiscard]] static Input keyOf(const QKeyEvent& event);
    /// The same key as this layout names it.
    [[nodiscard]] Input asLabelled(const Input& input) const;

private:
    QHash<int, int> m_labels;
};

} // namespace ww
