#include "support/PrivateDesktop.h"

#include <QSettings>

namespace ww::test {

PrivateDesktop::PrivateDesktop()
{
    for (const char* variable : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(m_home.path()));
    qputenv("SDL_AUDIODRIVER", "dummy");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_home.path());
    if (qEnvironmentVariableIsSet("WAYWRIGHT_WATCH"))
        return;

    // It picks a free display and prints its number. It ends with its last client, even if that crashes.
    m_server.start("Xvfb",
                   {"-displayfd", "1", "-screen", "0", "2800x1800x24", "-dpi", "96", "-nolisten", "tcp", "-terminate"});
    while (!m_server.canReadLine()) {
        if (!m_server.waitForReadyRead(60'000))
            qFatal("Xvfb did not start: %s",
                   qPrintable(m_server.errorString() + ' ' + m_server.readAllStandardError()));
    }
    qputenv("DISPLAY", ':' + m_server.readLine().trimmed());
    qputenv("QT_QPA_PLATFORM", "xcb");
    qputenv("QT_QPA_PLATFORMTHEME", "generic");
    qunsetenv("WAYLAND_DISPLAY");
}

PrivateDesktop::~PrivateDesktop()
{
    m_server.terminate();
    m_server.waitForFinished();
}

} // namespace ww::test
