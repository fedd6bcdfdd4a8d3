#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace ww::test {

/// An X server and a settings folder of this process's own, so that tests need no display and touch nothing of the
/// user's. Make it before the application object. With WAYWRIGHT_WATCH set, the present display is used instead.
class PrivateDesktop
{
public:
    PrivateDesktop();
    ~PrivateDesktop();
    Q_DISABLE_COPY_MOVE(PrivateDesktop)

private:
    QTemporaryDir m_home;
    QProcess m_server;
};

} // namespace ww::test
