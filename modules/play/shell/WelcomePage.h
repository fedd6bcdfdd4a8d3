#pragma once

#include "world/Scenarios.h"

#include <QScrollArea>

class QListWidget;

namespace ww {

/// The scenarios or packages that this program opened last, newest first. Those that are gone are left out.
[[nodiscard]] QStringList recentPaths();
void addRecentPath(const QString& path);

/// What a program shows while nothing is open: ways to start, the examples, and what was open recently.
class WelcomePage final : public QScrollArea
{
    Q_OBJECT

public:
    /// Each of `starts` becomes a button.
    WelcomePage(const QString& tagline, const QList<QAction*>& starts, const QList<Example>& examples,
                QWidget* parent = nullptr);

Q_SIGNALS:
    void exampleChosen(const QString& name);
    void pathChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QWidget* makeCard(const Example& example);

    QListWidget* m_recent;
};

} // namespace ww
