#include "editor/EditorPlugin.h"

namespace ww {

EditorPlugin::~EditorPlugin() = default;

} // namespace ww
