#pragma once

#include <QComboBox>

namespace ww {

/// It ignores the wheel, which is for scrolling the sheet, and ends a text that does not fit with an ellipsis.
class OptionList final : public QComboBox
{
    Q_OBJECT

public:
    /// From now on, typing a part of an option's name narrows the list.
    void makeSearchable();

protected:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace ww
