#pragma once

#include <QFocusFrame>
#include <QPointer>

namespace ww {

/// Frames whatever has the keyboard, in all of a program's windows, from the first Tab until the next click.
class FocusRing final : public QObject
{
public:
    explicit FocusRing(QApplication& application);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void frame(QWidget* widget);

    QPointer<QFocusFrame> m_frame; ///< It goes with the window that it is in.
    bool m_isShown = false;
};

} // namespace ww
