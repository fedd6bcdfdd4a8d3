#pragma once

#include "classroom/Server.h"

#include <QThread>

namespace ww::classroom {

/// A Server on a thread of its own, so that a busy window holds up nobody's class.
class Host final : public QObject
{
    Q_OBJECT

public:
    struct State {
        QList<Link> links;
        Link instructors;
        Link local;
        QString folder;
        QStringList present;
        QStringList away;
        QString advice;
        bool isPaused = false;

        bool operator==(const State&) const = default;
    };

    Host();
    /// Saves the class, and ends it.
    ~Host() override;

    /// Waits until it listens. Any thread may call it, once.
    Status start(const std::function<Result<std::unique_ptr<Server>>()>& make);
    void setPaused(bool isPaused);

Q_SIGNALS:
    void changed(const ww::classroom::Host::State& state);

private:
    void report();

    QThread m_thread;
    // These belong to that thread.
    QObject m_agent;
    std::unique_ptr<Server> m_server;
    State m_reported;
};

} // namespace ww::classroom
