#pragma once

#include "editor/sheet/Editors.h"

#include <QWidget>

class QToolButton;

namespace ww {

/// Edits a list of records whose properties depend on each other, such as a trigger's actions: a card for each, with
/// only what applies to it. Its widgets are named as a RecordTable's are.
class RecordCards final : public QWidget
{
    Q_OBJECT

public:
    RecordCards(Subject subject, const Property& list, Answer answer);

    /// Whether a list needs cards, and not a table.
    [[nodiscard]] static bool suits(const Property& list);
    void refresh();

private:
    using Shape = QList<std::pair<QString, QList<const Property*>>>;

    [[nodiscard]] QWidget* makeCard(int row);

    Subject m_subject;
    const Property& m_list;
    Answer m_answer;
    QWidget* m_page = nullptr;
    QToolButton* m_add;
    Shape m_shape;
    std::vector<Editor> m_editors;
};

} // namespace ww
