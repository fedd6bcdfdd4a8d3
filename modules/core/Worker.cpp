#include "core/Worker.h"

#include "core/Platform.h"

#include <utility>

namespace ww {

void Job::report(double fraction) const
{
    deliver([worker = &m_worker, fraction] { Q_EMIT worker->progressed(fraction); });
}

void Job::deliver(std::function<void()> receiver) const
{
    QMetaObject::invokeMethod(
        &m_worker,
        [cancelled = m_cancelled, receiver = std::move(receiver)] {
            if (!*cancelled)
                receiver();
        },
        Qt::QueuedConnection);
}

Worker::Worker()
{
    m_thread.setMaxThreadCount(1);
}

Worker::~Worker()
{
    cancel();
    m_thread.waitForDone();
}

void Worker::submit(Work work)
{
    if (m_running) {
        m_running->m_superseded = true;
        m_waiting = std::move(work);
        return;
    }
    start(std::move(work));
    Q_EMIT busyChanged(true);
}

void Worker::cancel()
{
    m_waiting = nullptr;
    if (m_running)
        *m_running->m_cancelled = true;
}

void Worker::start(Work work)
{
    m_running = std::make_shared<Job>(*this);
    m_thread.start([this, job = m_running, work = std::move(work)] {
        platform::lowerThreadPriority();
        work(*job);
        QMetaObject::invokeMethod(this, &Worker::finish, Qt::QueuedConnection);
    });
}

void Worker::finish()
{
    if (m_waiting) {
        start(std::exchange(m_waiting, nullptr));
        return;
    }
    m_running.reset();
    Q_EMIT busyChanged(false);
}

} // namespace ww
