#pragma once

#include "core/Geometry.h"
#include "document/History.h"

#include <QRectF>

namespace ww {

/// The mouse, as plain values.
struct Pointer {
    Vec2 position{0.0}; ///< In logical pixels.
    Qt::KeyboardModifiers modifiers;
    bool isSecond = false; ///< On a canvas: it is the second press of a double click.

    /// Whether a click adds to the selection, or takes from it.
    [[nodiscard]] bool extends() const { return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier); }
};

/// What happens from a press of the mouse to its release. Destroying it before finish() cancels it.
class Gesture
{
public:
    /// The pointer has to go this far before a press becomes a drag.
    static constexpr double dragDistance = 4.0;

    using Change = std::function<void(Document&, const Pointer&)>;

    explicit Gesture(const Pointer& pressed) : m_pressed(pressed), m_pointer(pressed) {}

    /// Makes it one undo step. As it is dragged, `change` is applied to the document as it was at the press.
    Gesture& edits(History& history, const QString& title, Change change);
    /// The same, but the change is made at once, so a click makes it too.
    Gesture& editsAtOnce(History& history, const QString& title, Change change);

    std::function<void(const Pointer&)> onDrag;
    /// One of these two follows the release, after the edit has been committed.
    std::function<void()> onClick;
    std::function<void(const Pointer&)> onDrop;
    /// Whether the rectangle from the press to the pointer is to be drawn.
    bool showsBand = false;

    void move(const Pointer& pointer);
    void finish();

    [[nodiscard]] bool isDrag() const { return m_isDrag; }
    [[nodiscard]] QRectF band() const;

private:
    void applyChange();

    Pointer m_pressed;
    Pointer m_pointer;
    bool m_isDrag = false;
    Change m_change;
    std::unique_ptr<Transaction> m_transaction;
};

using GesturePtr = std::unique_ptr<Gesture>;

[[nodiscard]] inline QPointF toPoint(const Vec2& v)
{
    return {v.x, v.y};
}

[[nodiscard]] inline Vec2 toVector(const QPointF& point)
{
    return {point.x(), point.y()};
}

} // namespace ww
