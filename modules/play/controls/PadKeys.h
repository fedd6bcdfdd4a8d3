#pragma once

#include "input/Controls.h"

namespace ww {

/// Lets a pad work menus and dialogs, by pressing keys for it: the arrows, Return (A), Escape (B and Start), Backspace
/// (X) and Tab (the shoulder buttons). It rests while a dialog is waiting for an input to bind.
class PadKeys final : public QObject
{
    Q_OBJECT

public:
    /// Outside dialogs it works only while `isWanted`, but for a Start button that is bound to nothing. Whoever works
    /// the menus with a pad gets the pad's profile, if theirs is still the plain keyboard's.
    PadKeys(Controls& controls, std::function<bool()> isWanted);

private:
    void take(const Input& input, double value);

    [[nodiscard]] bool isBound(const Input& input) const;

    Controls& m_controls;
    std::function<bool()> m_isWanted;
    QHash<QString, int> m_leaning; ///< Which way each axis of the stick is pushed.
};

} // namespace ww
