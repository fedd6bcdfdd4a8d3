#pragma once

#include "formula/Formula.h"
#include "sim/Abilities.h"
#include "sim/Blackboard.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace ww {

class Drive;

/// The values that triggers can test, as they are during a drive, and a formula of the user's own.
class WatchPanel final : public QWidget
{
    Q_OBJECT

public:
    explicit WatchPanel(const Drive& drive);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Row {
        QTreeWidgetItem* item;
        Quantity quantity;
        Blackboard::Slot slot;
    };

    void list(const Object& object, bool isOpen);
    void compile();
    void refresh();

    const Drive& m_drive;
    QTreeWidget* m_tree;
    QLineEdit* m_text;
    QLabel* m_result;
    std::vector<Row> m_rows;
    std::optional<Formula> m_formula;
    QTimer m_soon;
};

} // namespace ww
