#include "editor/panels/SearchPopup.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>

namespace ww {

SearchPopup::SearchPopup(QList<Entry> entries, const QString& prompt, QString noMatch, QWidget* parent)
    : QFrame(parent, Qt::Popup)
    , m_entries(std::move(entries))
    , m_noMatch(std::move(noMatch))
    , m_search(new QLineEdit)
    , m_list(new QListWidget)
    , m_help(new QLabel)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("popup");
    m_search->setPlaceholderText(prompt);
    m_search->setAccessibleName(prompt);
    m_search->installEventFilter(this);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setMouseTracking(true);
    m_help->setWordWrap(true);
    m_help->setAlignment(Qt::AlignTop);
    m_help->setProperty("tone", "quiet");
    m_help->setFixedHeight(fontMetrics().lineSpacing() * 3);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_search);
    layout->addWidget(m_list);
    layout->addWidget(m_help);
    resize(300, 420);

    connect(m_search, &QLineEdit::textChanged, this, &SearchPopup::fill);
    connect(m_search, &QLineEdit::returnPressed, this, &SearchPopup::choose);
    connect(m_list, &QListWidget::itemClicked, this, &SearchPopup::choose);
    connect(m_list, &QListWidget::itemEntered, m_list, qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    connect(m_list, &QListWidget::currentRowChanged, this,
            [this] { m_help->setText(current() ? current()->help : QString()); });
    fill();
}

void SearchPopup::popUp(const QPoint& globalPosition)
{
    const QRect room = parentWidget()->screen()->availableGeometry();
    move(std::min(globalPosition.x(), room.right() - width()),
         std::max(std::min(globalPosition.y(), room.bottom() - height()), room.top()));
    show();
    m_search->setFocus();
}

void SearchPopup::fill()
{
    const QString wanted = m_search->text().simplified();
    const QRegularExpression wordStart("\\b" + QRegularExpression::escape(wanted),
                                       QRegularExpression::CaseInsensitiveOption
                                           | QRegularExpression::UseUnicodePropertiesOption);
    m_list->clear();
    QString heading;
    QListWidgetItem* best = nullptr;
    int bestRank = -1;
    for (qsizetype i = 0; i < m_entries.size(); ++i) {
        const Entry& entry = m_entries[i];
        if (!QStringList{entry.title, entry.otherName, entry.help, entry.group}.join(' ').contains(wordStart))
            continue;
        if (std::exchange(heading, entry.group) != entry.group)
            (new QListWidgetItem(entry.group, m_list))->setFlags(Qt::NoItemFlags);
        auto* item = new QListWidgetItem("    " + entry.title, m_list);
        item->setData(Qt::UserRole, i);
        const bool isExact =
            !wanted.isEmpty() && QStringList{entry.title, entry.otherName}.contains(wanted, Qt::CaseInsensitive);
        if (const int rank = isExact ? 2 : int(entry.title.contains(wordStart)); rank > bestRank)
            std::tie(best, bestRank) = std::pair(item, rank);
    }
    m_list->setCurrentItem(best);
    if (!best)
        m_help->setText(m_noMatch);
}

const SearchPopup::Entry* SearchPopup::current() const
{
    const QVariant index = m_list->currentItem() ? m_list->currentItem()->data(Qt::UserRole) : QVariant();
    return index.isValid() ? &m_entries[index.toInt()] : nullptr;
}

void SearchPopup::choose()
{
    if (const Entry* entry = current()) {
        close();
        entry->run();
    }
}

bool SearchPopup::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    return (key == Qt::Key_Up || key == Qt::Key_Down) && QCoreApplication::sendEvent(m_list, event);
}

} // namespace ww
