#pragma once

#include <QFrame>
#include <QPointer>

class QBoxLayout;
class QLabel;

namespace ww {

/// A line in a dialog that says what to do now, with the answers as buttons. It keeps its height, so nothing jumps.
class Prompt final : public QFrame
{
    Q_OBJECT

public:
    struct Answer {
        QString label;
        std::function<void()> run;
    };

    Prompt();

    void ask(const QString& text, const QList<Answer>& answers = {});
    /// The same, quietly, for when nothing is wanted.
    void tell(const QString& text);

private:
    void setTone(const char* tone);

    QLabel* m_text;
    QBoxLayout* m_row;
    QList<QWidget*> m_buttons;
    QPointer<QWidget> m_focusBefore;
};

} // namespace ww
