#include "play/controls/Prompt.h"

#include "play/shell/Dialogs.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyle>

namespace ww {

Prompt::Prompt() : m_text(new QLabel), m_row(new QHBoxLayout(this))
{
    setObjectName("prompt");
    setMinimumHeight(58);
    m_text->setObjectName("promptText");
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_row->setContentsMargins(12, 6, 12, 6);
    m_row->addWidget(m_text, 1);
}

void Prompt::ask(const QString& text, const QList<Answer>& answers)
{
    m_text->setText(text);
    if (m_buttons.isEmpty())
        m_focusBefore = window()->focusWidget();
    else if (m_focusBefore && isAncestorOf(window()->focusWidget()))
        m_focusBefore->setFocus();
    for (QWidget* button : std::exchange(m_buttons, {})) {
        button->hide();
        button->deleteLater();
    }
    for (const Answer& answer : answers)
        m_row->addWidget(m_buttons.emplace_back(makeButton(answer.label, answer.run)));
    if (!m_buttons.isEmpty())
        m_buttons.first()->setFocus();
    setTone("asking");
}

void Prompt::tell(const QString& text)
{
    ask(text);
    setTone("");
}

void Prompt::setTone(const char* tone)
{
    setProperty("tone", tone);
    style()->unpolish(this);
    style()->polish(this);
}

} // namespace ww
