#include "editor/sheet/OptionList.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>
#include <QStylePainter>
#include <QTimer>
#include <QWheelEvent>

namespace ww {

void OptionList::makeSearchable()
{
    if (isEditable())
        return;
    setEditable(true);
    setInsertPolicy(NoInsert);
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->setFilterMode(Qt::MatchContains);
    completer()->popup()->setIconSize(iconSize());
    lineEdit()->setPlaceholderText(tr("Type to search"));
    connect(lineEdit(), &QLineEdit::returnPressed, this, [this] {
        const int match = findText(currentText(), Qt::MatchContains);
        if (match >= 0 && currentText() != itemText(currentIndex())) {
            setCurrentIndex(match);
            Q_EMIT activated(match);
        }
    });
}

void OptionList::focusInEvent(QFocusEvent* event)
{
    QComboBox::focusInEvent(event);
    if (isEditable() && event->reason() != Qt::PopupFocusReason)
        QTimer::singleShot(0, lineEdit(), &QLineEdit::selectAll);
}

void OptionList::focusOutEvent(QFocusEvent* event)
{
    QComboBox::focusOutEvent(event);
    if (isEditable() && event->reason() != Qt::PopupFocusReason)
        setEditText(itemText(currentIndex()));
}

void OptionList::paintEvent(QPaintEvent* event)
{
    if (currentIndex() < 0 || isEditable()) {
        QComboBox::paintEvent(event);
        return;
    }
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QRect room = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    // Objects have icons, and their names often differ only at the end.
    option.currentText =
        fontMetrics().elidedText(option.currentText, option.currentIcon.isNull() ? Qt::ElideRight : Qt::ElideMiddle,
                                 room.width() - (option.currentIcon.isNull() ? 2 : 22));
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void OptionList::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace ww
