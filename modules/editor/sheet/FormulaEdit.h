#pragma once

#include "document/Property.h"

#include <QLineEdit>

class QLabel;

namespace ww {

/// A line for a formula. It underlines a mistake as it is typed, and says beneath itself how to mend it.
class FormulaEdit final : public QLineEdit
{
    Q_OBJECT

public:
    /// A failure's column is the character that is at fault, or 0 for the whole text.
    using Check = std::function<Status(const QString& text)>;

    /// See Property::formulaWords.
    using Words = std::function<QList<Choice>()>;

    FormulaEdit(Check check, Words words);

    /// The text is checked when it changes. Call this when something else has, on which it may depend.
    void recheck();
    /// The part that is underlined.
    [[nodiscard]] QString mistake() const { return text().mid(m_from, m_to - m_from); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showAdvice();
    void showWords();

    Check m_check;
    Words m_words;
    QAction* m_offer;
    QString m_message;
    qsizetype m_from = 0;
    qsizetype m_to = 0;
    QLabel* m_advice = nullptr;
};

} // namespace ww
