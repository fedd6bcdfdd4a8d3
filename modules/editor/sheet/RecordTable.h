#pragma once

#include "editor/sheet/Editors.h"

#include <QWidget>

class QGridLayout;
class QToolButton;

namespace ww {

/// Edits a list of records: a row for each, and a column for each of their properties.

class RecordTable final : public QWidget
{
    Q_OBJECT

public:
    RecordTable(Subject subject, const Property& list, Answer answer);

    void refresh();

private:
    void rebuild();

    Subject m_subject;
    const Property& m_list;
    Answer m_answer;
    QWidget* m_page = nullptr;
    QToolButton* m_add;
    QStringList m_ids;
    std::vector<Editor> m_editors;
};

} // namespace ww
