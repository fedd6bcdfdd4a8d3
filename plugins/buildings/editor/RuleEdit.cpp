#include "buildings/editor/RuleEdit.h"

#include "buildings/editor/RuleHighlighter.h"

#include <QFontDatabase>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace ww::buildings {

RuleEdit::RuleEdit() : m_margin(new QWidget(this)), m_highlighter(new RuleHighlighter(document(), *this))
{
    setAccessibleName(tr("Text of the rules"));
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setStyleHint(QFont::Monospace);
    setFont(fixed);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    setLineWrapMode(NoWrap);
    setFrameShape(QFrame::NoFrame);
    m_margin->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &RuleEdit::fitMargin);
    connect(this, &QPlainTextEdit::updateRequest, m_margin, qOverload<>(&QWidget::update));
}

void RuleEdit::replaceText(const QString& text)
{
    const int position = textCursor().position();
    const int scrolled = verticalScrollBar()->value();
    setPlainText(text);
    QTextCursor cursor = textCursor();
    cursor.setPosition(std::min(position, document()->characterCount() - 1));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(scrolled);
}

QTextCursor RuleEdit::cursorAtMistake() const
{
    const QTextBlock line = document()->findBlockByNumber(std::clamp(m_mistake.line, 1, blockCount()) - 1);
    QTextCursor cursor(line);
    cursor.setPosition(line.position() + std::clamp(m_mistake.column, 1, line.length()) - 1);
    return cursor;
}

void RuleEdit::markMistake(const Place& place)
{
    m_mistake = place;
    QList<QTextEdit::ExtraSelection> marks;
    if (place.line > 0) {
        QTextEdit::ExtraSelection line{cursorAtMistake(), {}};
        line.format.setBackground(QColor(230, 60, 50, 56));
        line.format.setProperty(QTextFormat::FullWidthSelection, true);
        QTextEdit::ExtraSelection word{cursorAtMistake(), {}};
        word.cursor.movePosition(word.cursor.atBlockEnd() ? QTextCursor::StartOfWord : QTextCursor::EndOfWord,
                                 QTextCursor::KeepAnchor);
        word.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        word.format.setUnderlineColor(palette().brightText().color());
        marks = {line, word};
    }
    setExtraSelections(marks);
    m_margin->update();
}

void RuleEdit::goToMistake()
{
    setTextCursor(cursorAtMistake());
    centerCursor();
    setFocus();
}

bool RuleEdit::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && !document()->isModified()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            event->ignore();
            return true;
        }
    }
    const bool isHandled = QPlainTextEdit::event(event);
    if (event->type() == QEvent::FocusOut)
        Q_EMIT left();
    else if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        fitMargin();
    else if (event->type() == QEvent::PaletteChange)
        m_highlighter->rehighlight();
    return isHandled;
}

bool RuleEdit::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_margin && event->type() == QEvent::Paint)
        paintMargin();
    return QPlainTextEdit::eventFilter(watched, event);
}

void RuleEdit::keyPressEvent(QKeyEvent* event)
{
    // Tab by itself indents.
    if (event->modifiers().testFlag(Qt::ControlModifier)
        && (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab)) {
        setTabChangesFocus(true);
        focusNextPrevChild(event->key() == Qt::Key_Tab);
        setTabChangesFocus(false);
        return;
    }
    if (isReadOnly() || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)) {
        QPlainTextEdit::keyPressEvent(event);
        return;
    }
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    const qsizetype indent = std::ranges::find_if_not(before, [](QChar c) { return c.isSpace(); }) - before.begin();
    insertPlainText('\n' + before.left(indent));
    ensureCursorVisible();
}

void RuleEdit::fitMargin()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 99))) + 14;
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_margin->setGeometry(0, 0, width, height());
}

void RuleEdit::paintMargin()
{
    QPainter painter(m_margin);
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        const double top = blockBoundingGeometry(line).translated(contentOffset()).top();
        if (top > height())
            break;
        const int number = line.blockNumber() + 1;
        painter.setPen((number == m_mistake.line ? palette().brightText() : palette().placeholderText()).color());
        painter.drawText(QRectF(0.0, top, m_margin->width() - 7, fontMetrics().height()), Qt::AlignRight,
                         QString::number(number));
    }
}

} // namespace ww::buildings
