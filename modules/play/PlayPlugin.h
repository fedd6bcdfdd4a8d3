#pragma once

#include "core/Problem.h"
#include "input/Actions.h"

#include <QUrl>
#include <QtPlugin>

namespace ww {

/// How a person takes one kind of seat.
struct Role {
    QString name; ///< As in Seat::role.
    ActionMap actions;
    QUrl instruments; ///< A QML item with a `required property Drive drive`.
};

/// The part of a plugin that a running scenario's window needs.
class PlayPlugin
{
public:
    virtual ~PlayPlugin() = default;
    [[nodiscard]] virtual QList<Role> roles() const = 0;
};

/// The roles of the installed plugins whose headless parts are among `loaded`.
[[nodiscard]] QList<Role> loadRoles(const QStringList& loaded, Problems& problems);

} // namespace ww

#define WAYWRIGHT_PLAY_PLUGIN_IID "org.waywright.PlayPlugin/1"
Q_DECLARE_INTERFACE(ww::PlayPlugin, WAYWRIGHT_PLAY_PLUGIN_IID)
