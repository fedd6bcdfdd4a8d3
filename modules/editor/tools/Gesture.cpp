#include "editor/tools/Gesture.h"

namespace ww {

Gesture& Gesture::edits(History& history, const QString& title, Change change)
{
    m_change = std::move(change);
    m_transaction = std::make_unique<Transaction>(history, title);
    return *this;
}

Gesture& Gesture::editsAtOnce(History& history, const QString& title, Change change)
{
    edits(history, title, std::move(change)).applyChange();
    return *this;
}

void Gesture::move(const Pointer& pointer)
{
    m_isDrag = m_isDrag || glm::distance(pointer.position, m_pressed.position) >= dragDistance;
    if (!m_isDrag)
        return;
    m_pointer = pointer;
    if (onDrag)
        onDrag(pointer);
    applyChange();
}

void Gesture::finish()
{
    if (m_transaction)
        m_transaction->commit();
    if (m_isDrag && onDrop)
        onDrop(m_pointer);
    else if (!m_isDrag && onClick)
        onClick();
}

QRectF Gesture::band() const
{
    return QRectF(toPoint(m_pressed.position), toPoint(m_pointer.position)).normalized();
}

void Gesture::applyChange()
{
    if (m_transaction)
        m_transaction->update([this](Document& document) { m_change(document, m_pointer); });
}

} // namespace ww
