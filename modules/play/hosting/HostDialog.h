#pragma once

#include "classroom/Host.h"

#include <QDialog>

class QStackedWidget;

namespace ww {

/// Sets up a class, and then shows how to join it. The class lasts for as long as this does.
class HostDialog final : public QDialog
{
    Q_OBJECT

public:
    /// Without a world, only a saved class can be hosted. It deletes itself when it is closed.
    HostDialog(const Registry& registry, WorldPtr world, const QString& exerciseId, QWidget* parent);

    /// Shows the one that a window has already, or else a new one.
    static void present(const Registry& registry, const WorldPtr& world, const QString& exerciseId, QWidget& window);
    /// Ends a window's class, if it has one. False if the instructor would rather not.
    [[nodiscard]] static bool mayEnd(QWidget& window);

    /// Asks first, if students are in.
    void reject() override;

private:
    void host(const classroom::Hosting& hosting);

    const Registry& m_registry;
    WorldPtr m_world;
    QStackedWidget* m_pages;
    std::unique_ptr<classroom::Host> m_host;
    qsizetype m_present = 0;
};

} // namespace ww
