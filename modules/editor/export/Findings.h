#pragma once

#include "world/runs/ScenarioTests.h"

#include <QListWidget>

namespace ww {

/// What has been found before an export, how far it has come, and what came of it.
class Findings final : public QListWidget
{
    Q_OBJECT

public:
    Findings();

    QListWidgetItem* say(const QString& iconName, const QString& text);
    /// A click on one that has an object gives chosen().
    void list(const Problems& problems);

    void showChecks(const World& world, bool isForStudents);
    void showTests(const Document& document, const QList<TestResult>& results);
    /// Marks the one before it as done.
    void beginStep(const QString& label);
    void endSteps(bool hasSucceeded);
    void showSummary(const QString& path, const ExportSummary& summary);
    void forget();

Q_SIGNALS:
    void chosen(const ww::Problem& problem);

private:
    Problems m_problems;
    QListWidgetItem* m_step = nullptr;
};

} // namespace ww
