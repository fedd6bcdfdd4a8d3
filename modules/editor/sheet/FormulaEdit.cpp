#include "editor/sheet/FormulaEdit.h"

#include "play/shell/Theme.h"

#include <QFocusEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>

namespace ww {

FormulaEdit::FormulaEdit(Check check, Words words)
    : m_check(std::move(check))
    , m_words(std::move(words))
    , m_offer(addAction(icon("formula"), TrailingPosition))
{
    m_offer->setText(tr("Put in a name or a function (Ctrl+Space)"));
    m_offer->setShortcut(Qt::CTRL | Qt::Key_Space);
    m_offer->setShortcutContext(Qt::WidgetShortcut);
    m_offer->setVisible(false);
    connect(m_offer, &QAction::triggered, this, &FormulaEdit::showWords);
    connect(this, &QLineEdit::textEdited, this, &FormulaEdit::recheck);
}

void FormulaEdit::showWords()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QMenu* group = menu;
    for (const Choice& word : m_words()) {
        const QString label = QString(word.label).replace('&', "&&");
        if (word.key.isEmpty())
            group = menu->addMenu(label);
        else
            group->addAction(label, this, [this, text = word.key] { insert(text); });
    }
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

void FormulaEdit::recheck()
{
    static const QRegularExpression word(R"(\[[^\]]*\]?|[\p{L}\d_.]+|.)");
    const Status sound = m_check(text());
    m_message = sound ? QString() : sound.problem().message();
    m_from = 0;
    m_to = sound ? 0 : text().size();
    if (!sound && sound.problem().place.column > 0 && !text().isEmpty()) {
        m_from = std::min<qsizetype>(sound.problem().place.column, text().size()) - 1;
        m_to = word.match(text(), m_from).capturedEnd();
    }
    setAccessibleDescription(m_message);
    showAdvice();
    update();
}

void FormulaEdit::showAdvice()
{
    const bool isWanted = hasFocus() && isVisible() && !m_message.isEmpty();
    if (isWanted && !m_advice) {
        m_advice = new QLabel(window());
        m_advice->setObjectName("formulaAdvice");
        m_advice->setTextFormat(Qt::PlainText);
        m_advice->setWordWrap(true);
        m_advice->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_advice->setStyleSheet(
            "background: palette(base); border: 1px solid #e5534b; border-radius: 4px; padding: 5px");
        connect(this, &QObject::destroyed, m_advice, &QObject::deleteLater);
    }
    if (!m_advice)
        return;
    const int wide = std::max(width(), 300);
    const QPoint corner = mapTo(window(), rect().bottomRight());
    m_advice->setText(m_message);
    m_advice->setVisible(isWanted);
    const int high = m_advice->heightForWidth(wide);
    const bool fitsBelow = corner.y() + high + 3 < window()->height();
    m_advice->setGeometry(std::max(corner.x() - wide, 0), corner.y() + (fitsBelow ? 3 : -height() - high - 2), wide,
                          high);
    m_advice->raise();
}

void FormulaEdit::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (m_message.isEmpty())
        return;
    // The cursor is the only thing that tells how far the text has scrolled.
    const auto xOf = [this](qsizetype character) {
        return cursorRect().center().x() + fontMetrics().horizontalAdvance(text().left(character))
               - fontMetrics().horizontalAdvance(text().left(cursorPosition()));
    };
    // What is out of sight is marked at that edge.
    const int from = std::clamp(xOf(m_from), 2, std::max(width() - 12, 2));
    const int to = std::min(std::max(xOf(m_to), from + 10), width() - 2);
    const double y = (height() + fontMetrics().height()) / 2.0;
    QPainterPath wave({double(from), y});
    for (int x = from + 2; x <= to; x += 2)
        wave.lineTo(x, y + ((x - from) % 4 == 0 ? 0.0 : -2.0));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(wave, QPen(QColor(0xe5534b), 1.4));
}

void FormulaEdit::focusInEvent(QFocusEvent* event)
{
    QLineEdit::focusInEvent(event);
    m_offer->setVisible(true);
    showAdvice();
}

void FormulaEdit::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    m_offer->setVisible(event->reason() == Qt::PopupFocusReason);
    showAdvice();
}

void FormulaEdit::hideEvent(QHideEvent* /*event*/)
{
    if (m_advice)
        m_advice->hide();
}

} // namespace ww
