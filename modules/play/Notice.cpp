#include "play/Notice.h"

#include "play/shell/Dialogs.h"
#include "play/shell/Theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

namespace ww {

Notice::Notice(QWidget* parent, Qt::Alignment edge)
    : QFrame(parent)
    , m_title(new QLabel)
    , m_text(new QLabel)
    , m_row(new QBoxLayout(edge == Qt::AlignTop ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom))
    , m_edge(edge)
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

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 10, 8, 12);
    auto* words = new QVBoxLayout;
    words->addWidget(m_title);
    words->addWidget(m_text);
    grid->addLayout(words, 0, 0);
    grid->addLayout(m_row, 1, 0, edge == Qt::AlignTop ? Qt::AlignLeft : Qt::Alignment());
    grid->addWidget(m_close, 0, 1, Qt::AlignTop);
    grid->setColumnStretch(0, 1);

    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
    connect(m_close, &QToolButton::clicked, this, &QWidget::hide);

    parent->installEventFilter(this);
    hide();
}

void Notice::say(const QString& title, const QString& text, Tone tone)
{
    constexpr int msPerCharacter = 70;
    offer(title, text, {}, tone);
    m_expiry.start(4000 + msPerCharacter * static_cast<int>(std::min<qsizetype>(text.size(), 1000)));
}

void Notice::offer(const QString& title, const QString& text, const QStringList& buttons, Tone tone, const Choose& then)
{
    m_then = then;
    m_expiry.stop();
    m_title->setText(title);
    m_title->setVisible(!title.isEmpty());
    m_text->setText(text);
    m_text->setVisible(!text.isEmpty());
    qDeleteAll(std::exchange(m_buttons, {}));
    for (const QString& label : buttons) {
        QPushButton* button =
            makeButton(QString(label).replace('&', "&&"), [this, index = int(m_buttons.size())] { choose(index); });
        button->setFocusPolicy(Qt::NoFocus);
        m_row->addWidget(m_buttons.emplace_back(button));
        button->show();
    }
    m_close->setVisible(buttons.isEmpty());
    setProperty("tone", tone == Tone::Error ? "error" : "");
    style()->unpolish(this);
    style()->polish(this);
    place();
    show();
    raise();
}

void Notice::choose(int button)
{
    // Later, because it may replace the button, or the drive whose action has led here.
    if (m_then && button < m_buttons.size())
        QMetaObject::invokeMethod(this, [then = m_then, button] { then(button); }, Qt::QueuedConnection);
}

void Notice::mark(int button)
{
    for (int i = 0; i < m_buttons.size(); ++i) {
        m_buttons[i]->setProperty("marked", i == button);
        style()->polish(m_buttons[i]);
    }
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
    const int width = std::min(room - 2 * margin, m_edge == Qt::AlignTop ? 520 : 380);
    layout()->invalidate();
    const int height = std::max(layout()->heightForWidth(width), 44);
    // At the bottom it keeps to the right, clear of the way ahead.
    if (m_edge == Qt::AlignTop)
        setGeometry((room - width) / 2, margin + static_cast<int>(m_headroom * parentWidget()->height()), width,
                    height);
    else
        setGeometry(room - width - margin, parentWidget()->height() - height - margin, width, height);
}

} // namespace ww
