#include "editor/sheet/RecordList.h"

#include "editor/sheet/RecordButtons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QToolButton>

namespace ww {

RecordList::RecordList(Subject subject, const Property& list, Answer answer)
    : m_subject(std::move(subject))
    , m_list(list)
    , m_answer(std::move(answer))
    , m_add(makeAddButton(m_subject, list, m_answer))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_add, 0, Qt::AlignLeft);
}

void RecordList::refresh()
{
    m_add->setEnabled(m_subject.objects().size() == 1);
    follow();
    for (const Editor& editor : m_editors)
        editor.refresh();
}

void RecordList::turnPage(const std::function<void(QWidget& page)>& fill)
{
    const QString focused =
        isAncestorOf(QApplication::focusWidget()) ? QApplication::focusWidget()->objectName() : QString();
    // The editor whose change has led here is still at work, so the old page goes later.
    QWidget* old = std::exchange(m_page, new QWidget);
    m_editors.clear();
    fill(*m_page);
    static_cast<QBoxLayout*>(layout())->insertWidget(0, m_page);
    m_page->show();
    if (!focused.isEmpty()) {
        auto* same = m_page->findChild<QWidget*>(focused);
        (same ? same : m_add)->setFocus();
    }
    if (old) {
        old->hide();
        old->deleteLater();
    }
}

} // namespace ww
