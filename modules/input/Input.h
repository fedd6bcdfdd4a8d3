#pragma once

#include "core/Result.h"

#include <QKeyCombination>

namespace ww {

/// Something that a person can press or move.
struct Input {
    enum class Source {
        Key,       ///< By its position: the Qt::Key that it has on a US keyboard.
        Shortcut,  ///< By its letter, with modifiers: a combined QKeyCombination.
        Mouse,     ///< A Qt::MouseButton.
        Wheel,     ///< 0 is a notch up, and 1 a notch down.
        PadButton, ///< Of any gamepad, in SDL's order.
        PadAxis,
        Button, ///< The last three belong to `device`, and count from 0.
        Axis,
        Hat ///< Four for each hat: up, right, down and left.
    };

    Source source = Source::Key;
    int code = 0;
    QString device; ///< The id of a DeviceRole.

    static Input key(Qt::Key key) { return {Source::Key, key}; }
    static Input shortcut(QKeyCombination keys) { return {Source::Shortcut, keys.toCombined()}; }
    static Input button(Qt::MouseButton button) { return {Source::Mouse, static_cast<int>(button)}; }
    static Input wheel(bool isUp) { return {Source::Wheel, isUp ? 0 : 1}; }
    /// Reads what toString() gives, in any case.
    static Result<Input> parse(const QString& text);

    [[nodiscard]] bool isAxis() const { return source == Source::Axis || source == Source::PadAxis; }
    [[nodiscard]] bool isPads() const { return source == Source::PadButton || source == Source::PadAxis; }
    [[nodiscard]] bool isControllers() const { return source >= Source::PadButton; }
    /// For files: "key W", "pad a", "left axis 2".
    [[nodiscard]] QString toString() const;
    /// For people, without its device: "Axis 2". A key is named by its position.
    [[nodiscard]] QString label() const;

    bool operator==(const Input&) const = default;
};

[[nodiscard]] inline std::size_t qHash(const Input& input, std::size_t seed = 0)
{
    return qHashMulti(seed, static_cast<int>(input.source), input.code, input.device);
}

} // namespace ww
