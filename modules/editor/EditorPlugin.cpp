#include "editor/EditorPlugin.h"

#include "extension/PluginLoader.h"
#include "world/Markers.h"

namespace ww {

QList<LibraryItem> loadLibrary(const QStringList& loaded, Problems& problems)
{
    QList<LibraryItem> items;
    problems << loadPlugins<EditorPlugin>(pluginFolders("editor"), loaded,
                                          [&](const QString& /*name*/, EditorPlugin& plugin) {
                                              items << plugin.libraryItems();
                                              return Status();
                                          });
    const TypeInfo& marker = markerType().info();
    items << LibraryItem{marker.key, marker.label, marker.help, marker.icon, Qt::Key_M, &markerType(), markerModel()};
    return items;
}

} // namespace ww
