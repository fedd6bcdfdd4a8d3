#pragma once

#include "editor/sheet/Editors.h"

#include <QWidget>

class QToolButton;

namespace ww {

/// Edits a list of records: a page of editors, over a button that adds one.
class RecordList : public QWidget
{
    Q_OBJECT

public:
    RecordList(Subject subject, const Property& list, Answer answer);

    void refresh();

protected:
    /// Calls turnPage() if the records need other editors than they have.
    virtual void follow() = 0;
    /// Replaces the page with one that `fill` lays out. The keyboard stays with the editor of the same name.
    void turnPage(const std::function<void(QWidget& page)>& fill);

    Subject m_subject;
    const Property& m_list;
    Answer m_answer;
    QToolButton* m_add;
    std::vector<Editor> m_editors;

private:
    QWidget* m_page = nullptr;
};

} // namespace ww
