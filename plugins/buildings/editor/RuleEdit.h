#pragma once

#include "core/Problem.h"

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace ww::buildings {

/// A text of rules, with line numbers, highlighting, and a mark where it is wrong. While there is no typing to take
/// back, undo belongs to the document.
class RuleEdit final : public QPlainTextEdit
{
    Q_OBJECT

public:
    RuleEdit();

    /// Keeps the cursor and the scrolling as near as it can.
    void replaceText(const QString& text);
    /// A place at line 0 takes the mark away.
    void markMistake(const Place& place);
    void goToMistake();

Q_SIGNALS:
    void left();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QTextCursor cursorAtMistake() const;
    void fitMargin();
    void paintMargin();

    QWidget* m_margin;
    QSyntaxHighlighter* m_highlighter;
    Place m_mistake;
};

} // namespace ww::buildings
