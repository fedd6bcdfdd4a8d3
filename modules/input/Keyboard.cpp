#include "input/Keyboard.h"

#include "core/Platform.h"

#include <QKeyEvent>

namespace ww {
namespace {

/// The keys of a US keyboard whose labels differ on others, by their PC scan codes.
const QHash<int, int>& usKeys()
{
    static const QHash<int, int> keys = [] {
        QHash<int, int> all;
        for (const auto& [first, row] :
             {std::pair(2, "1234567890-="), {16, "QWERTYUIOP[]"}, {30, "ASDFGHJKL;'`"}, {43, "\\ZXCVBNM,./"}}) {
            for (int i = 0; row[i] != 0; ++i)
                all.insert(first + i, row[i]);
        }
        return all;
    }();
    return keys;
}

} // namespace

Keyboard::Keyboard()
{
    const QHash<int, QChar> labels = platform::keyLabels(usKeys().keys());
    for (const auto& [scanCode, label] : labels.asKeyValueRange())
        m_labels.insert(usKeys()[scanCode], label.toUpper().unicode());
}

Input Keyboard::keyOf(const QKeyEvent& event)
{
    return {Input::Source::Key, usKeys().value(platform::pcScanCode(event.nativeScanCode()), event.key())};
}

Input Keyboard::asLabelled(const Input& input) const
{
    return input.source == Input::Source::Key ? Input{input.source, m_labels.value(input.code, input.code)} : input;
}

} // namespace ww
