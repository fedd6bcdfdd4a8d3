// Qt and oneTBB are not built with the thread sanitizer, so it cannot see how they order work between threads. In a
// build that has it, these stand in for the few functions through which Waywright hands work over, and tell it.

#include "core/Parallel.h"

#include <QThreadPool>

#include <dlfcn.h>
#include <sched.h>

#include <thread>

extern "C" {
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
void __tsan_acquire(void* token);
void __tsan_release(void* token);
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
}

namespace {

template <typename Function>
Function* original(const char* symbol)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

/// What its maker has done comes before the call, and the call before whatever acquires the receiver.
class Handover final : public QtPrivate::QSlotObjectBase
{
public:
    explicit Handover(QSlotObjectBase* slot) : QSlotObjectBase(&work), m_slot(slot) { __tsan_release(this); }

private:
    static void work(int what, QSlotObjectBase* base, QObject* receiver, void** arguments, bool* /*result*/)
    {
        __tsan_acquire(base);
        const auto* self = static_cast<Handover*>(base);
        if (what == Call) {
            self->m_slot->call(receiver, arguments);
            __tsan_release(receiver);
        } else if (what == Destroy) {
            self->m_slot->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase* m_slot;
};

class Task final : public QRunnable
{
public:
    Task(QThreadPool& pool, std::function<void()> work) : m_pool(pool), m_work(std::move(work))
    {
        __tsan_release(this);
    }

    void run() override
    {
        __tsan_acquire(this);
        // A pool of one thread runs its tasks in turn, also after that thread has been replaced.
        if (m_pool.maxThreadCount() == 1)
            __tsan_acquire(&m_pool);
        std::exchange(m_work, {})();
        __tsan_release(&m_pool);
    }

private:
    QThreadPool& m_pool;
    std::function<void()> m_work;
};

} // namespace

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* ret)
{
    const bool isDone = original<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, new Handover(slot), type, ret);
    if (type == Qt::BlockingQueuedConnection)
        __tsan_acquire(object);
    return isDone;
}

void QThreadPool::start(std::function<void()> functionToRun, int priority)
{
    start(new Task(*this, std::move(functionToRun)), priority);
}

bool QThreadPool::waitForDone(int msecs)
{
    const bool isDone = original<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, msecs);
    __tsan_acquire(this);
    return isDone;
}

/// QProcess's child shares its parent's memory, which the sanitizer takes for a copy. This makes it one.
extern "C" int cloneApart(int (*start)(void*), void* stack, int flags, void* argument,
                          int* descriptor) __asm__("clone");
int cloneApart(int (*start)(void*), void* stack, int flags, void* argument, int* descriptor)
{
    return original<decltype(cloneApart)>("clone")(start, stack, flags & ~CLONE_VM, argument, descriptor);
}

/// Every other index goes to a second thread, so that any two neighbours that share something are caught.
void ww::inParallel(std::size_t count, std::size_t grain, const std::function<void(std::size_t)>& work)
{
    const std::size_t threads = count > grain ? 2 : 1;
    const auto workFrom = [&](std::size_t first) {
        for (std::size_t index = first; index < count; index += threads)
            work(index);
    };
    const std::jthread other = threads > 1 ? std::jthread(workFrom, 1) : std::jthread();
    workFrom(0);
}
