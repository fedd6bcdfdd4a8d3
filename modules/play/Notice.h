#pragma once

#include <QFrame>
#include <QTimer>

class QBoxLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace ww {

/// A message that floats at the top or the bottom of its parent.
class Notice final : public QFrame
{
    Q_OBJECT

public:
    enum class Tone { Plain, Error };

    using Choose = std::function<void(int button)>;

    explicit Notice(QWidget* parent, Qt::Alignment edge = Qt::AlignTop);

    /// It goes after there has been time to read it, or when it is closed.
    void say(const QString& title, const QString& text, Tone tone = Tone::Plain);
    /// It stays. With `buttons`, those take the place of the one that closes it. A click calls `then` a moment later.
    void offer(const QString& title, const QString& text, const QStringList& buttons = {}, Tone tone = Tone::Plain,
               const Choose& then = {});
    /// Does what a click on a button does.
    void choose(int button);
    /// Makes a button stand out.
    void mark(int button);
    /// Keeps it out of this share of its parent's height at the top.
    void setHeadroom(double share) { m_headroom = share; }
    [[nodiscard]] QString text() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QLabel* m_title;
    QLabel* m_text;
    QBoxLayout* m_row;
    QList<QPushButton*> m_buttons;
    Choose m_then;
    Qt::Alignment m_edge;
    QToolButton* m_close;
    QTimer m_expiry;
    double m_headroom = 0.0;
};

} // namespace ww
