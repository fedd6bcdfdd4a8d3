#include "play/PlayPlugin.h"

#include "extension/PluginLoader.h"

namespace ww {

QList<Role> loadRoles(const QStringList& loaded, Problems& problems)
{
    QList<Role> roles;
    problems << loadPlugins<PlayPlugin>(pluginFolders("play"), loaded,
                                        [&](const QString& /*name*/, PlayPlugin& plugin) {
                                            roles << plugin.roles();
                                            return Status();
                                        });
    return roles;
}

} // namespace ww
