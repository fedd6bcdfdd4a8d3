#pragma once

#include "play/Drive.h"

class QQuickWidget;

namespace ww {

/// A seat's display, enlarged over the viewport or in a window of its own, as the drive's actions ask.
class DisplayPane final : public QObject
{
    Q_OBJECT

public:
    /// Keys that are pressed in its window go to `viewport`.
    DisplayPane(Drive& drive, QWidget& viewport);
    ~DisplayPane() override;

    /// Whether its window has the keyboard.
    [[nodiscard]] bool isActive() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void toggle(bool asWindow);
    void place();

    Drive& m_drive;
    QWidget& m_viewport;
    std::unique_ptr<QQuickWidget> m_view;
};

} // namespace ww
