#include "editor/EditorPlugin.h"

namespace ww {

LibraryItem LibraryItem::of(const ObjectType& type, ModelPtr preview, Completion complete, const QKeySequence& shortcut)
{
    return {type.key(), type.label(), type.info().help,   type.info().icon,
            shortcut,   &type,        std::move(preview), std::move(complete)};
}

EditorPlugin::~EditorPlugin() = default;

} // namespace ww
