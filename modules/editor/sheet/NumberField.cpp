#include "editor/sheet/NumberField.h"

#include "editor/Scrub.h"

#include <QKeyEvent>

namespace ww {
namespace {

double* numberIn(Value& value)
{
    auto* anchor = std::get_if<Anchor>(&value);
    return anchor ? &anchor->offset : std::get_if<double>(&value);
}

} // namespace

NumberField::NumberField(Subject subject, Property property)
    : m_subject(std::move(subject))
    , m_property(std::move(property))
{
    setTyping(false);
}

void NumberField::refresh()
{
    if (isModified())
        return;
    if (const Object first = m_subject.objects().first();
        m_property.unitIn && first.type().findProperty(m_property.key))
        m_property.unit = m_property.unitIn(m_subject.workspace().document(), first).value_or(Unit::None);
    std::optional<Value> value = m_subject.commonValue(m_property);
    const double* number = value ? numberIn(*value) : nullptr;
    setPlaceholderText(value ? m_property.unsetLabel : tr("Several values"));
    if (const QString shown = number ? ww::displayText(*number, m_property.unit, 6) : QString(); shown != text())
        setText(shown);
}

bool NumberField::event(QEvent* event)
{
    // Undo belongs to the document, unless there is typing to take back.
    if (event->type() == QEvent::ShortcutOverride && !isModified()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (m_scrub || key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            event->setAccepted(m_scrub != nullptr);
            return true;
        }
    }
    return QLineEdit::event(event);
}

void NumberField::mousePressEvent(QMouseEvent* event)
{
    if (m_isTyping || event->button() != Qt::LeftButton) {
        QLineEdit::mousePressEvent(event);
        return;
    }
    const Pointer pressed{toVector(event->globalPosition())};
    m_scrub = std::make_unique<Gesture>(pressed);
    m_scrub->onClick = [this] {
        setTyping(true);
        selectAll();
    };
    m_scrub->edits(m_subject.workspace().history(), Subject::editTitle(m_property),
                   [this, pressed, start = m_subject.values(m_property)](Document& document, const Pointer& now) {
                       m_subject.setEach(document, m_property, adjusted(start, [&](double value) {
                                             return scrubbed(m_property, value, now.position.x - pressed.position.x,
                                                             now.modifiers);
                                         }));
                   });
}

void NumberField::mouseMoveEvent(QMouseEvent* event)
{
    if (m_scrub)
        m_scrub->move({toVector(event->globalPosition()), event->modifiers()});
    else if (m_isTyping)
        QLineEdit::mouseMoveEvent(event);
}

void NumberField::mouseReleaseEvent(QMouseEvent* event)
{
    if (const GesturePtr scrub = std::move(m_scrub))
        scrub->finish();
    else
        QLineEdit::mouseReleaseEvent(event);
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        m_scrub.reset();
        setModified(false);
        setTyping(false);
        refresh();
        Q_EMIT answered({});
    } else if (m_scrub) {
        return;
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        commitText();
        setTyping(isModified());
        selectAll();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        commitText();
        const QList<Value> values = adjusted(m_subject.values(m_property), [&](double value) {
            return stepped(m_property, value, key == Qt::Key_Up ? 1.0 : -1.0);
        });
        m_subject.workspace().history().edit(Subject::editTitle(m_property), [&](Document& document) {
            m_subject.setEach(document, m_property, values);
        });
    } else {
        QLineEdit::keyPressEvent(event);
        setTyping(m_isTyping || isModified());
    }
}

void NumberField::focusInEvent(QFocusEvent* event)
{
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        setTyping(true);
}

void NumberField::focusOutEvent(QFocusEvent* event)
{
    if (event->reason() != Qt::PopupFocusReason) {
        m_scrub.reset();
        commitText();
        setModified(false);
        setTyping(false);
        refresh();
    }
    QLineEdit::focusOutEvent(event);
}

void NumberField::commitText()
{
    if (!isModified())
        return;
    const Result<Value> value = m_property.parse(text());
    setModified(false);
    const Status done = value ? m_subject.set(m_property, *value) : Status(value.problem());
    // What was refused stays, to be corrected.
    setModified(!done);
    refresh();
    Q_EMIT answered(done ? QString() : done.problem().message());
}

void NumberField::setTyping(bool isTyping)
{
    m_isTyping = isTyping;
    setCursor(isTyping ? Qt::IBeamCursor : Qt::SizeHorCursor);
}

QList<Value> NumberField::adjusted(QList<Value> values, const std::function<double(double)>& adjust) const
{
    for (Value& value : values) {
        if (double* number = numberIn(value))
            *number = adjust(*number);
    }
    return values;
}

} // namespace ww
