#pragma once

#include "core/Result.h"

#include <QObject>

#include <functional>

namespace ww {

/// Where plugins of one part (`headless`, `play` or `editor`) are looked for: under the program's own plugin folder,
/// and under each folder in WAYWRIGHT_PLUGIN_PATH.
[[nodiscard]] QStringList pluginFolders(const QString& part);

/// Loads each plugin in `folders` that has the interface `iid`, after those that it requires, and starts it.
///
/// Metadata (`{"name": …, "requires": […]}`) is read before any code is loaded. `present` names the plugins that are
/// there already. A plugin that cannot be loaded or started gives a warning, and the rest go on.
[[nodiscard]] Problems loadPluginObjects(const QStringList& folders, const char* iid, QStringList present,
                                         const std::function<Status(const QString& name, QObject& plugin)>& start);

[[nodiscard]] Problem lacksInterface();

template <typename Interface>
[[nodiscard]] Problems loadPlugins(const QStringList& folders, const QStringList& present,
                                   const std::function<Status(const QString& name, Interface& plugin)>& start)
{
    return loadPluginObjects(folders, qobject_interface_iid<Interface*>(), present,
                             [&](const QString& name, QObject& object) {
                                 auto* plugin = qobject_cast<Interface*>(&object);
                                 return plugin ? start(name, *plugin) : Status(lacksInterface());
                             });
}

} // namespace ww
