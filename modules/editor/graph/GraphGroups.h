#pragma once

#include "editor/Workspace.h"

namespace ww {

/// Makes a group of the selected nodes, in a frame under the graph, and puts one use of it where they were. It is one
/// undo step. If they cannot be a group, the user is told why.
void groupSelection(Workspace& workspace);

} // namespace ww
