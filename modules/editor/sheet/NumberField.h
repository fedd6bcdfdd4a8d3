#pragma once

#include "editor/sheet/Subject.h"
#include "editor/tools/Gesture.h"

#include <QLineEdit>

namespace ww {

/// A number with its unit. Click it to type, or drag it sideways to watch the world follow. With several objects,
/// typing sets them all, and a drag moves each from its own value.
class NumberField final : public QLineEdit
{
    Q_OBJECT

public:
    NumberField(Subject subject, Property property);

    /// Shows the subject's value, unless the user is typing.
    void refresh();

Q_SIGNALS:
    /// After each try to set a value: why it was refused, or nothing.
    void answered(const QString& refusal);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void commitText();
    void setTyping(bool isTyping);
    [[nodiscard]] QList<Value> adjusted(QList<Value> values, const std::function<double(double)>& adjust) const;

    Subject m_subject;
    Property m_property; ///< A copy, with the unit that it has for the subject.
    GesturePtr m_scrub;
    bool m_isTyping = false;
};

} // namespace ww
