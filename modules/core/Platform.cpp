#include "core/Platform.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileDevice>
#include <QThread>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

#ifdef Q_OS_LINUX
#include <xcb/xcb.h>
#endif

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace ww::platform {

void releaseFreeMemory()
{
#ifdef __GLIBC__
    ::malloc_trim(0);
#endif
}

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

int pcScanCode([[maybe_unused]] quint32 nativeScanCode)
{
#if defined(Q_OS_WIN)
    return static_cast<int>(nativeScanCode);
#elif defined(Q_OS_LINUX)
    // X11 and Wayland add 8 to the kernel's codes, which for the main block are the PC's.
    return std::max(static_cast<int>(nativeScanCode) - 8, 0);
#else
    return 0;
#endif
}

QHash<int, QChar> keyLabels([[maybe_unused]] const QList<int>& scanCodes)
{
    QHash<int, QChar> labels;
#if defined(Q_OS_WIN)
    for (const int code : scanCodes) {
        if (const UINT letter = MapVirtualKeyW(MapVirtualKeyW(code, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) & 0xffffU)
            labels.insert(code, QChar(letter));
    }
#elif defined(Q_OS_LINUX)
    constexpr int count = 64;
    const std::unique_ptr<xcb_connection_t, void (*)(xcb_connection_t*)> server(xcb_connect(nullptr, nullptr),
                                                                                xcb_disconnect);
    const std::unique_ptr<xcb_get_keyboard_mapping_reply_t, void (*)(void*)> mapping(
        xcb_get_keyboard_mapping_reply(server.get(), xcb_get_keyboard_mapping(server.get(), 8, count), nullptr),
        std::free);
    for (const int code : mapping ? scanCodes : QList<int>()) {
        // The symbols of Latin-1 are their own code points. Layouts in other scripts also print the Latin letters.
        const xcb_keysym_t symbol =
            code < count
                ? xcb_get_keyboard_mapping_keysyms(mapping.get())[qsizetype(code) * mapping->keysyms_per_keycode]
                : 0;
        if (symbol > ' ' && symbol <= 0xff)
            labels.insert(code, QChar(symbol));
    }
#endif
    return labels;
}

QString portOf(const QString& devicePath)
{
#ifdef Q_OS_LINUX
    QFile socket("/sys/class/input/" + QFileInfo(devicePath).fileName() + "/device/phys");
    return !devicePath.isEmpty() && socket.open(QIODevice::ReadOnly) ? QString(socket.readAll()).trimmed() : QString();
#else
    return devicePath;
#endif
}

QString privateFolder()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/waywright");
}

bool writeStarter(const QString& folder, const QString& relativeProgram)
{
#ifdef Q_OS_WIN
    QFile file(folder + "/start.cmd");
    const QString script = "@start \"\" \"%~dp0" + QDir::toNativeSeparators(relativeProgram) + ".exe\" %*\r\n";
#else
    QFile file(folder + "/start.sh");
    const QString script = "#!/bin/sh\nexec \"$(dirname \"$0\")/" + relativeProgram + "\" \"$@\"\n";
#endif
    return file.open(QIODevice::WriteOnly) && file.write(script.toUtf8()) > 0 && file.flush()
           && file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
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
