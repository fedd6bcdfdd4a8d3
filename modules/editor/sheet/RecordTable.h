#pragma once

#include "editor/sheet/Editors.h"

#include <QWidget>

class QGridLayout;
class QToolButton;

namespace ww {

/// Edits a list of records: a row for each, and a column for each of their properties.
/// An editor's object name is the list's key, the row's number and its property's key: `models.0.share`.
class RecordTable final : public QWidget
{
    Q_OBJECT

public:
    RecordTable(Subject subject, const Property& list, Answer answer);

    void refresh();

private:
    [[nodiscard]] Objects records() const;
    void rebuild();
    void addRecord();
    void change(const Objects& records);

    Subject m_subject;
    const Property& m_list;
    Answer m_answer;
    QWidget* m_page = nullptr;
    QToolButton* m_add;
    QStringList m_ids;
    std::vector<Editor> m_editors;
};

} // namespace ww
