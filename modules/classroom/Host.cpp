#include "classroom/Host.h"

namespace ww::classroom {

Host::Host()
{
    m_agent.moveToThread(&m_thread);
    m_thread.start();
}

Host::~Host()
{
    QMetaObject::invokeMethod(&m_agent, [this] {
        m_server.reset();
        m_thread.quit();
    });
    m_thread.wait();
}

Status Host::start(const std::function<Result<std::unique_ptr<Server>>()>& make)
{
    Status started;
    const auto begin = [&] {
        Result<std::unique_ptr<Server>> made = make();
        if (!made) {
            started = made.problem();
            return;
        }
        m_server = std::move(*made);
        auto* timer = new QTimer(&m_server->classroom());
        timer->callOnTimeout([this] { report(); });
        timer->start(std::chrono::seconds(1));
        connect(&m_server->classroom(), &Classroom::changed, timer, [this] { report(); });
        report();
    };
    QMetaObject::invokeMethod(&m_agent, begin, Qt::BlockingQueuedConnection);
    return started;
}

void Host::setPaused(bool isPaused)
{
    QMetaObject::invokeMethod(&m_agent, [this, isPaused] {
        std::ignore =
            m_server->classroom().order({.type = Request::Type::Order, .name = "pause", .value = double(isPaused)});
    });
}

void Host::report()
{
    State state{.links = m_server->links(),
                .instructors = m_server->instructorsLink(),
                .local = m_server->localLink(),
                .folder = m_server->folder(),
                .advice = m_server->advice(),
                .isPaused = m_server->classroom().lesson().isPaused};
    for (const Member& member : m_server->classroom().members())
        (member.peer ? state.present : state.away) << member.name;
    if (std::exchange(m_reported, state) != state)
        QMetaObject::invokeMethod(this, [this, state] { Q_EMIT changed(state); });
}

} // namespace ww::classroom
