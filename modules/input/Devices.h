#pragma once

#include "input/Input.h"

#include <QHash>
#include <QMap>
#include <QObject>
#include <QTimer>

#include <memory>

namespace ww {

/// A joystick, wheel, quadrant or pad that is plugged in.
struct Device {
    int id = 0; ///< Only until it is unplugged.
    QString name;
    QString model;  ///< Its USB ids, as in "06a3:0c2d". The name of one model varies.
    QString serial; ///< These two may be empty.
    QString port;
    bool isPad = false; ///< Pads all have the same buttons, so any of them will do, and they need no role.
};

struct DeviceEvent {
    enum class Kind { Added, Changed, Removed };

    Kind kind = Kind::Changed;
    Device device;      ///< Unless it is added, only its id.
    Input input;        ///< Without a role.
    double value = 0.0; ///< From -1 to 1 for an axis, and else 0 or 1.
};

/// The system's controllers.
class DeviceSource
{
public:
    virtual ~DeviceSource() = default;
    /// What has happened since the last call. The first adds all that is plugged in.
    virtual QList<DeviceEvent> poll() = 0;
};

/// What bindings name in place of a device, such as "Left quadrant". Each desk finds out which device that is.
struct DeviceRole {
    QString id;
    QString name;
    QString model; ///< Empty for any.
    bool operator==(const DeviceRole&) const = default;
};

/// Follows the controllers, and gives them their roles: by serial number, then by model and USB port, then as the only
/// one of a model that is left. It never guesses between twins: then a person has to move one.
class Devices final : public QObject
{
    Q_OBJECT

public:
    /// Which device has which role is kept in `memoryFile`.
    Devices(std::unique_ptr<DeviceSource> source, QString memoryFile);

    /// It polls by itself until all listeners have been destroyed.
    void addListener(QObject& listener);
    void poll();

    void setRoles(const QList<DeviceRole>& roles);
    [[nodiscard]] const QList<DeviceRole>& roles() const { return m_roles; }
    [[nodiscard]] QList<Device> all() const;
    /// Empty if it has none.
    [[nodiscard]] QString roleOf(int device) const { return m_plugged.value(device).role; }
    [[nodiscard]] bool isPresent(const Input& input) const;
    /// Nothing until a device has said where an axis is.
    [[nodiscard]] std::optional<double> reading(const Input& input) const;
    /// The same for each input of one device, without a role.
    [[nodiscard]] QHash<Input, double> readingsOf(int device) const { return m_plugged.value(device).readings; }

    /// The role that goes to the next device that is moved, of those that could have it. Whoever listens must ask for
    /// it.
    [[nodiscard]] std::optional<DeviceRole> question() const;
    /// The question for the user; empty if there is none. A button goes on to the next role that it could be.
    [[nodiscard]] QString questionText() const;
    /// While it is not asking, moving a device is no answer. Movement counts from when it starts again.
    void setAsking(bool isAsking);
    /// What a layer needs so that a device and its twins can each have a role: new roles, and new names for the old.
    [[nodiscard]] QList<DeviceRole> rolesToAdd(int device) const;
    /// Takes the roles away, so that they are asked for again.
    void forgetRoles();

Q_SIGNALS:
    /// `input` has the role of its device, if that has one.
    void changed(const ww::Input& input, double value, int device);
    /// It is sent while the device still has its role and readings.
    void lost(const ww::Device& device);
    /// A device has come or gone, or got a role.
    void rearranged();

private:
    struct Plugged {
        Device device;
        QString role;
        QHash<Input, double> readings;
        QHash<Input, double> baseline; ///< The readings when the question was last new.
    };

    [[nodiscard]] QString modelOf(const DeviceRole& role) const;
    [[nodiscard]] QList<int> candidatesFor(const DeviceRole& role) const;
    [[nodiscard]] QList<DeviceRole> openRoles() const;
    /// Whether fewer devices could have it than there are roles that want them.
    [[nodiscard]] bool mayBeAbsent(const DeviceRole& role) const;
    void take(const DeviceEvent& event);
    void assign(int device, const QString& role);
    void match();

    std::unique_ptr<DeviceSource> m_source;
    QString m_memoryFile;
    QList<DeviceRole> m_roles;
    QMap<int, Plugged> m_plugged;
    QHash<QString, Device> m_memory; ///< By role.
    QTimer m_timer;
    int m_listeners = 0;
    bool m_isAsking = true;
    qsizetype m_skipped = 0;
};

} // namespace ww
