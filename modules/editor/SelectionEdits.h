#pragma once

#include "editor/Workspace.h"

namespace ww {

// Each of these is one undo step.

/// Deletes the selected points, or else the selected objects and what stands on them.
void deleteSelection(Workspace& workspace);
/// Puts copies beside the selected objects, and selects those. Copies refer to each other as the originals do.
void duplicateSelection(Workspace& workspace);
/// The selected objects as the text of a scenario, for the clipboard.
Result<QString> selectionText(Workspace& workspace);
/// Puts copies of the objects in such a text in the document, as duplicateSelection() does. What stands on a line goes
/// on the selected one, as far along it.
void pasteText(Workspace& workspace, const QString& text);
/// Makes the selected objects face the other way.
void turnSelectionRound(Workspace& workspace);

/// Moves and turns the selected points, or else the selected paths and placed objects, in a document.
/// `turn` is clockwise about `pivot`, in radians.
void transformSelection(Document& document, const Selection& selection, const Vec2& shift, double turn = 0.0,
                        const Vec2& pivot = Vec2(0.0));
/// Puts an anchored object at a distance along its path, as far as it fits.
void slideTo(Document& document, Object anchored, double distance);

} // namespace ww
