#include "core/Platform.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileDevice>
#include <QThread>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace ww::platform {

bool syncFile(QFileDevice& file)
{
#ifdef Q_OS_WIN
    return file.flush() && _commit(file.handle()) == 0;
#else
    return file.flush() && ::fsync(file.handle()) == 0;
#endif
}

void syncFolder([[maybe_unused]] const QString& folder)
{
#ifndef Q_OS_WIN
    if (const int handle = ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY); handle >= 0) {
        ::fsync(handle);
        ::close(handle);
    }
#endif
}

void lowerThreadPriority()
{
#ifdef Q_OS_LINUX
    // Qt's priorities have no effect here, but niceness belongs to a thread, and to those that it starts.
    ::setpriority(PRIO_PROCESS, ::gettid(), std::max(::getpriority(PRIO_PROCESS, ::getpid()), 6));
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

QString privateFolder()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/waywright");
}

QString helperProgram(const QString& name)
{
    const QString path = QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../libexec/" + name);
#ifdef Q_OS_WIN
    return path + ".exe";
#else
    return path;
#endif
}

} // namespace ww::platform
