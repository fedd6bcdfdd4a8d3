#include "play/shell/PasteGuard.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMimeData>
#include <QPlainTextEdit>

namespace ww {
namespace {

bool isTextArea(const QObject* object)
{
    return qobject_cast<const QPlainTextEdit*>(object) || qobject_cast<const QTextEdit*>(object);
}

/// The clipboard that an event would paste from.
std::optional<QClipboard::Mode> pastedBy(const QEvent& event, const QObject& watched)
{
    if (event.type() == QEvent::MouseButtonRelease && isTextArea(watched.parent())
        && static_cast<const QMouseEvent&>(event).button() == Qt::MiddleButton)
        return QClipboard::Selection;
    if (event.type() != QEvent::KeyPress || !isTextArea(&watched)
        || !static_cast<const QKeyEvent&>(event).matches(QKeySequence::Paste))
        return std::nullopt;
    constexpr QKeyCombination ofSelection = Qt::CTRL | Qt::SHIFT | Qt::Key_Insert;
    return static_cast<const QKeyEvent&>(event).keyCombination() == ofSelection ? QClipboard::Selection
                                                                                : QClipboard::Clipboard;
}

} // namespace

PasteGuard::PasteGuard(QApplication& application) : QObject(&application)
{
    application.installEventFilter(this);
}

bool PasteGuard::eventFilter(QObject* watched, QEvent* event)
{
    const std::optional<QClipboard::Mode> mode = pastedBy(*event, *watched);
    const QMimeData* pasted = mode ? QApplication::clipboard()->mimeData(*mode) : nullptr;
    return pasted && pasted->formats().isEmpty();
}

} // namespace ww
