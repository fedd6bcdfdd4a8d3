#pragma once

#include "editor/sheet/Editors.h"

class QToolButton;

/// What the editors of a list of records share.
namespace ww {

/// The new record starts as a copy of the last.
[[nodiscard]] QToolButton* makeAddButton(const Subject& subject, const Property& list, const Answer& answer);
[[nodiscard]] QToolButton* makeRemoveButton(const Subject& subject, const Property& list, int row,
                                            const Answer& answer);
[[nodiscard]] QToolButton* makeRaiseButton(const Subject& subject, const Property& list, int row, const Answer& answer);

/// Its object name is the list's key, the row's number and the property's key: `models.0.share`.
void nameRecordEditor(QWidget& editor, const Property& list, int row, const Property& property);

} // namespace ww
