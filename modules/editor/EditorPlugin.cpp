#include "editor/EditorPlugin.h"

#include "extension/PluginLoader.h"
#include "path/Structures.h"
#include "terrain/GroundTypes.h"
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
    const auto add = [&items](const ObjectType& type, const QKeySequence& shortcut, const ModelPtr& preview) {
        items << LibraryItem{type.key(), type.label(), type.info().help, type.info().icon, shortcut, &type, preview};
    };
    add(bridgeType(), {}, structureSample(Stretch::Kind::Bridge));
    add(tunnelType(), {}, structureSample(Stretch::Kind::Tunnel));
    add(groundTypes().lake, {},
        ModelBuilder()
            .paint(rgb(0x5f7f38))
            .cylinder({0, 0, -1}, {0, 0, 0}, 9, 8, 24)
            .paint(rgb(0x2f6f9a))
            .cylinder({0, 0, 0}, {0, 0, 0.1}, 6.5, 6.5, 24)
            .build());
    add(markerType(), Qt::Key_M, markerModel());
    add(groundTypes().stroke, Qt::Key_B,
        ModelBuilder()
            .paint(rgb(0x5f7f38))
            .cylinder({0, 0, 0}, {0, 0, 3}, 9, 3, 24)
            .cylinder({0, 0, 3}, {0, 0, 3.7}, 3, 0, 24)
            .build());
    items.last().label = Tr::tr("Sculpt");
    items.last().help = Tr::tr("Raise, lower, smooth, flatten or paint the ground by hand.");
    return items;
}

} // namespace ww
