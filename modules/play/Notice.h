#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;
class QPushButton;
class QToolButton;

namespace ww {

/// A message that floats at the top of its parent.
class Notice final : public QFrame
{
    Q_OBJECT

public:
    enum class Tone { Plain, Error };

    explicit Notice(QWidget* parent);

    /// It goes after there has been time to read it, or when it is closed.
    void say(const QString& title, const QString& text, Tone tone = Tone::Plain);
    /// It stays. With a `button`, that takes the place of the one that closes it, and sends accepted().
    void offer(const QString& title, const QString& text, const QString& button = {}, Tone tone = Tone::Plain);
    [[nodiscard]] QString text() const;

Q_SIGNALS:
    void accepted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QLabel* m_title;
    QLabel* m_text;
    QPushButton* m_button;
    QToolButton* m_close;
    QTimer m_expiry;
};

} // namespace ww
