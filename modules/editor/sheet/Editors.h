#pragma once

#include "editor/sheet/Subject.h"

class QWidget;

namespace ww {

/// The widget that edits one property of a subject.
struct Editor {
    QWidget* widget = nullptr;
    /// Makes it show the subject's present value.
    std::function<void()> refresh;
};

/// Is told, after each try to set a value, why it was refused; or nothing, if it was not.
using Answer = std::function<void(const QString& refusal)>;

/// Chooses by the property's kind. No type has a sheet of its own.
[[nodiscard]] Editor makeEditor(const Subject& subject, const Property& property, const Answer& answer);

/// For a reference to something that has a place: a button for picking it in the view. Else null.
[[nodiscard]] QWidget* makePickButton(const Subject& subject, const Property& property, const Answer& answer);

} // namespace ww
