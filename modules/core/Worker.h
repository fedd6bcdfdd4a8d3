#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>

namespace ww {

/// A long piece of work's view of whoever waits for it. This base waits patiently and wants no news.
class Progress
{
public:
    virtual ~Progress() = default;
    [[nodiscard]] virtual bool isCancelled() const { return false; }
    virtual void report(double /*fraction*/) const {}
};

class Worker;

/// What a Worker hands to the function that it runs.
class Job final : public Progress
{
public:
    explicit Job(Worker& worker) : m_worker(worker) {}

    [[nodiscard]] bool isCancelled() const override { return *m_cancelled; }
    void report(double fraction) const override;
    /// Whether newer work is waiting, so that refining this result is pointless.
    [[nodiscard]] bool isSuperseded() const { return m_superseded || isCancelled(); }
    /// Runs `receiver` on the worker's own thread, unless the job has been cancelled by then.
    void deliver(std::function<void()> receiver) const;

private:
    friend class Worker;
    Worker& m_worker;
    std::shared_ptr<std::atomic_bool> m_cancelled = std::make_shared<std::atomic_bool>(false);
    std::atomic_bool m_superseded = false;
};

/// Runs one job at a time off the calling thread. Of the jobs that wait, only the newest is kept.
///
/// A running job is left to finish, so a stream of edits keeps giving results instead of starving. Declare a Worker
/// after the members that its jobs use: its destructor cancels and waits.
class Worker final : public QObject
{
    Q_OBJECT

public:
    using Work = std::function<void(const Job&)>;

    Worker();
    ~Worker() override;

    void submit(Work work);
    /// Drops the waiting job, and every result that has not been delivered yet.
    void cancel();
    [[nodiscard]] bool isBusy() const { return m_running != nullptr; }

Q_SIGNALS:
    void busyChanged(bool busy);
    void progressed(double fraction);

private:
    void start(Work work);
    void finish();

    std::shared_ptr<Job> m_running;
    Work m_waiting;
    QThreadPool m_thread;
};

} // namespace ww
