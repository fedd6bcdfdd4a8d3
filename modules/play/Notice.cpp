#include "play/Notice.h"

#include "play/shell/Theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

namespace ww {

Notice::Notice(QWidget* parent)
    : QFrame(parent)
    , m_title(new QLabel)
    , m_text(new QLabel)
    , m_button(new QPushButton)
    , m_close(new QToolButton)
{
    setObjectName("notice");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    bold.setPointSizeF(bold.pointSizeF() * 1.2);
    m_title->setFont(bold);
    for (QLabel* label : {m_title, m_text}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    m_close->setIcon(icon("close", Qt::white));
    m_close->setToolTip(tr("Close"));
    m_close->setFocusPolicy(Qt::NoFocus);
    m_button->setObjectName("offer");
    m_button->setFocusPolicy(Qt::NoFocus);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 10, 8, 12);
    grid->addWidget(m_title, 0, 0);
    grid->addWidget(m_text, 1, 0);
    grid->addWidget(m_button, 2, 0, Qt::AlignLeft);
    grid->addWidget(m_close, 0, 1, 2, 1, Qt::AlignTop);
    grid->setColumnStretch(0, 1);

    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
    connect(m_close, &QToolButton::clicked, this, &QWidget::hide);
    connect(m_button, &QPushButton::clicked, this, &Notice::accepted);
    parent->installEventFilter(this);
    hide();
}

void Notice::say(const QString& title, const QString& text, Tone tone)
{
    constexpr int msPerCharacter = 70;
    offer(title, text, {}, tone);
    m_expiry.start(4000 + msPerCharacter * static_cast<int>(std::min<qsizetype>(text.size(), 1000)));
}

void Notice::offer(const QString& title, const QString& text, const QString& button, Tone tone)
{
    m_expiry.stop();
    m_title->setText(title);
    m_title->setVisible(!title.isEmpty());
    m_text->setText(text);
    m_text->setVisible(!text.isEmpty());
    m_button->setText(button);
    m_button->setVisible(!button.isEmpty());
    m_close->setVisible(button.isEmpty());
    setProperty("tone", tone == Tone::Error ? "error" : "");
    style()->unpolish(this);
    style()->polish(this);
    place();
    show();
    raise();
}

QString Notice::text() const
{
    return m_text->text();
}

bool Notice::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void Notice::place()
{
    constexpr int margin = 14;
    const int room = parentWidget()->width();
    const int width = std::min(room - 2 * margin, 520);
    layout()->invalidate();
    setGeometry((room - width) / 2, margin, width, std::max(layout()->heightForWidth(width), 44));
}

} // namespace ww
