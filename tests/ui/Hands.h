#pragma once

#include "support/Tests.h"

#include <QWidget>

class QDialog;

/// A user's mouse and keyboard. Events go to the window, as the system's do, so they find their own way to a widget.
/// What cannot be done throws, which fails the test.
namespace ww::test {

/// A pixel of a widget.
struct Spot {
    Spot(QWidget& inside, const QPointF& pixel) : widget(&inside), at(pixel.toPoint()) {}
    Spot(QWidget& middleOf) : Spot(middleOf, middleOf.rect().center()) {}

    [[nodiscard]] Spot operator+(const QPoint& shift) const { return {*widget, at + shift}; }

    QWidget* widget;
    QPoint at;
};

void hover(const Spot& spot);
void click(const Spot& spot, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
void doubleClick(const Spot& spot);
/// Presses, and moves in a few steps. The button is still down afterwards.
void grab(const Spot& from, const Spot& to, Qt::KeyboardModifiers modifiers = {},
          Qt::MouseButton button = Qt::LeftButton);
void letGo(const Spot& spot, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
void drag(const Spot& from, const Spot& to, Qt::KeyboardModifiers modifiers = {},
          Qt::MouseButton button = Qt::LeftButton);
void turnWheel(const Spot& spot, int notches);

/// These go to whatever has the keyboard.
void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1);
void typeIn(const QString& text);

/// Clicks an entry of the menu or the list that has popped up.
void choose(const QString& text);

using Reply = std::function<void(QDialog&)>;
/// Does `act`, and gives each dialog that it opens to the next reply.
void withDialogs(const std::function<void()>& act, const QList<Reply>& replies);
/// Types a path into a file dialog.
Reply pickFile(const QString& path);
/// Clicks the message box's button with this text, and keeps what the box said.
Reply answer(const QString& button, QString* said = nullptr);

/// The visible widget with this object name or accessible name.
QWidget& widgetCalled(QWidget& parent, const QString& name);
/// The share of pixels that clearly differ.
double difference(const QImage& a, const QImage& b);

} // namespace ww::test
