#pragma once

#include "core/Result.h"

#include <QSurfaceFormat>

namespace ww {

/// Call it before the application object is made. Without a display the program then says so and exits with status 1,
/// where Qt would abort.
void prepareGraphics();
/// Call it after the application object is made. Says why nothing can be drawn, if nothing can.
Status checkGraphics();

/// The OpenGL that the renderer needs.
[[nodiscard]] QSurfaceFormat rendererFormat();
/// Whether OpenGL runs on the processor.
[[nodiscard]] bool isSoftwareRenderer();

} // namespace ww
