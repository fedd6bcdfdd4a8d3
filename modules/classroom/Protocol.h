#pragma once

#include "core/Result.h"

#include <QJsonArray>
#include <QJsonObject>

/// What a classroom's server and its clients say to each other. docs/protocol.md has every message.
namespace ww::classroom {

inline constexpr int protocolVersion = 1;

namespace limits {
inline constexpr int messageBytes = 16 << 10;
inline constexpr int messagesPerSecond = 150;
inline constexpr int students = 120;
inline constexpr int nameLength = 40;
inline constexpr int outlines = 32;
inline constexpr int corners = 16;
inline constexpr int wrongCodesPerMinute = 10;
/// A client says this often that it is still there.
inline constexpr int framesBetweenReceipts = 5;
} // namespace limits

/// One message from a client. Which of its parts count depends on its type.
struct Request {
    enum class Type {
        Hello,
        Probe,
        Seen,
        Control,
        Use,
        Grab,
        Move,
        Drop,
        Steer,
        Answer,
        Room,
        Charts,
        Again,
        Resync,
        Package,
        Ready,
        Order,
        Gaze
    };

    /// A part of a real room, in world space.
    struct Outline {
        bool isSurface = false;
        std::vector<Vec3> corners;
    };

    Type type = Type::Seen;
    quint32 seq = 0; ///< Comes back as a snapshot's `ack`.
    QString name;    ///< Of a student, a control, a handle or an order.
    double value = 0.0;
    Vec3 at{0.0}; ///< In world space.
    quint32 serial = 0;
    QString who;
    QString target;
    QString code;
    QString key;
    bool isReplica = false;
    QList<Outline> outlines;

    /// Any bytes are safe. Numbers come out finite, and texts short.
    static Result<Request> decode(const QByteArray& bytes);
    [[nodiscard]] QByteArray encoded() const;
};

/// One binary message from the server: some JSON, and then a body.
struct Packet {
    QJsonObject head;
    QByteArray body;

    static std::optional<Packet> decode(const QByteArray& bytes);
    [[nodiscard]] QByteArray encoded() const;
};

/// As zlib's format, which browsers know. Inflating gives nothing for bytes that are not that.
[[nodiscard]] QByteArray deflated(const QByteArray& bytes);
[[nodiscard]] QByteArray inflated(const QByteArray& bytes);

/// Lengths are rounded to a millimetre. A pose is its position, and then its quaternion's x, y, z and w.
[[nodiscard]] QJsonArray jsonOf(const Vec3& point);
[[nodiscard]] QJsonArray jsonOf(const Pose& pose);

/// Without what cannot be seen, and of at most limits::nameLength characters.
[[nodiscard]] QString tidyName(const QString& typed);

} // namespace ww::classroom
