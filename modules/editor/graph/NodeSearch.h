#pragma once

#include "document/Schema.h"
#include "terrain/NodeType.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QListWidget;

namespace ww {

/// A pop-up list of what can be added to the graph. Typing narrows it, by plain and by technical names.
/// It deletes itself when it closes.
class NodeSearch final : public QFrame
{
    Q_OBJECT

public:
    /// Each prototype is listed by its title.
    NodeSearch(Objects prototypes, QWidget* parent);

    /// Opens near a point of the screen, and stays on that.
    void popUp(const QPoint& globalPosition);

Q_SIGNALS:
    void chosen(const ww::Object& prototype);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();
    [[nodiscard]] Object current() const;
    void choose();

    Objects m_prototypes;
    QLineEdit* m_search;
    QListWidget* m_list;
    QLabel* m_help;
};

} // namespace ww
