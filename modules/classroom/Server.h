#pragma once

#include "classroom/Link.h"
#include "classroom/server/Classroom.h"
#include "classroom/server/WebSite.h"

namespace ww::classroom {

struct Hosting {
    static constexpr quint16 usualPort = 8443;

    /// For the class's files. Empty for a new one among usualFolder()'s.
    QString folder;
    Lesson lesson;
    QHostAddress address = QHostAddress::Any;
    std::optional<quint16>
        port;            ///< 0 is any that is free. Without it: a saved class's own, the usual one, or else any.
    QString certificate; ///< These two are the school's own files.
    QString key;
    QUrl publicUrl;                            ///< That of a proxy in front of it, or this machine's name.
    QString certificateFolder = usualFolder(); ///< For the one that this machine makes.

    /// Where classes are kept.
    [[nodiscard]] static QString usualFolder();
    /// Whether a path is a saved class's folder, or its file.
    [[nodiscard]] static bool isClass(const QString& path);
};

/// A class, on its port. It runs on the thread that has started it.
class Server
{
public:
    /// With `isTimed` false, the class goes on only by Classroom::pulse().
    static Result<std::unique_ptr<Server>> start(const Registry& registry, const WorldPtr& world,
                                                 const Hosting& hosting, bool isTimed = true);
    /// Goes on with the class that is saved in the hosting's folder.
    static Result<std::unique_ptr<Server>> resume(const Registry& registry, Hosting hosting);

    Classroom& classroom() { return m_classroom; }
    [[nodiscard]] const QString& folder() const { return m_hosting.folder; }
    /// One for each of this machine's networks, with the likeliest first.
    [[nodiscard]] QList<Link> links() const;
    [[nodiscard]] Link instructorsLink() const;
    /// The one that this machine itself can use.
    [[nodiscard]] Link localLink() const;
    /// What is most likely in the way, if nobody has joined. Empty once somebody has.
    [[nodiscard]] QString advice() const;

    /// Use start() or resume().
    Server(const Registry& registry, const WorldPtr& world, Hosting hosting, const QSslConfiguration& tls);

private:
    static Result<std::unique_ptr<Server>> listening(const Registry& registry, const WorldPtr& world,
                                                     const Hosting& hosting);
    [[nodiscard]] Link linkAt(const QHostAddress& address) const;

    Hosting m_hosting;
    QByteArray m_pin;
    QList<QHostAddress> m_addresses;
    Classroom m_classroom;
    WebSite m_site;
    Gate m_gate;
};

} // namespace ww::classroom
