#pragma once

#include <QSyntaxHighlighter>

namespace ww::buildings {

/// Colours rules by the tokens that the parser would see, for a light or a dark ground as `owner` has.
class RuleHighlighter final : public QSyntaxHighlighter
{
public:
    RuleHighlighter(QTextDocument* text, const QWidget& owner) : QSyntaxHighlighter(text), m_owner(owner) {}

protected:
    void highlightBlock(const QString& line) override;

private:
    const QWidget& m_owner;
};

} // namespace ww::buildings
