#pragma once

#include <QMap>
#include <QToolBar>

class QToolButton;

namespace ww {

/// A tool bar that gives up captions as it narrows, so that no button is pushed off its end.
class FittingBar : public QToolBar
{
public:
    /// How long a button keeps its caption. Among equals the last gives way first.
    enum class Caption { None, IfRoom, Wanted, Needed };

    using QToolBar::QToolBar;

    void add(QAction* action, Caption caption = Caption::None);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QMultiMap<Caption, QToolButton*> m_captioned;
};

} // namespace ww
