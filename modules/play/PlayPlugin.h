#pragma once

#include "core/Problem.h"
#include "input/Actions.h"

#include <QUrl>
#include <QVariantMap>

#include <QtPlugin>
#include <span>

namespace ww {

class Console;
class Drive;

/// Makes a seat's sound from its values.
class Voice
{
public:
    static constexpr int sampleRate = 22'050;

    virtual ~Voice() = default;

    /// Fills in the next samples, from -1 to 1.
    virtual void render(const QVariantMap& values, std::span<float> samples) = 0;
};

/// How a person takes one kind of seat.
struct Role {
    QString name;     ///< As in Seat::role.
    ActionMaps maps;  ///< Each with its ActionMap::mode.
    QUrl instruments; ///< A QML item with a `required property Drive drive`.
    QUrl display;     ///< Likewise: the part of them that can be enlarged, or moved to its own window. May be empty.
    std::function<std::unique_ptr<Voice>()> makeVoice; ///< May be empty.
    /// May be empty. A role that has one is not driven but watched, so its desk leaves out what only vehicles have.
    std::function<std::unique_ptr<Console>(Drive&)> makeConsole;
    /// Looking around turns the seat itself: its controls `look_x` and `look_y` get the radians so far. It has no view
    /// from outside.
    bool isSteeredByLook = false;
    QString vehicleType = name; ///< The key of the objects that have such a seat.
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
