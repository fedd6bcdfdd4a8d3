#include "editor/graph/NodeSearch.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>

namespace ww {

NodeSearch::NodeSearch(Objects prototypes, QWidget* parent)
    : QFrame(parent, Qt::Popup)
    , m_prototypes(std::move(prototypes))
    , m_search(new QLineEdit)
    , m_list(new QListWidget)
    , m_help(new QLabel)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("popup");
    m_search->setPlaceholderText(tr("Search for a node"));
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

    connect(m_search, &QLineEdit::textChanged, this, &NodeSearch::fill);
    connect(m_search, &QLineEdit::returnPressed, this, &NodeSearch::choose);
    connect(m_list, &QListWidget::itemClicked, this, &NodeSearch::choose);
    connect(m_list, &QListWidget::itemEntered, m_list, qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    connect(m_list, &QListWidget::currentRowChanged, this,
            [this] { m_help->setText(current() ? current().type().info().help : QString()); });
    fill();
}

void NodeSearch::popUp(const QPoint& globalPosition)
{
    const QRect room = parentWidget()->screen()->availableGeometry();
    move(std::min(globalPosition.x(), room.right() - width()),
         std::max(std::min(globalPosition.y(), room.bottom() - height()), room.top()));
    show();
    m_search->setFocus();
}

void NodeSearch::fill()
{
    const QString wanted = m_search->text().simplified();
    const QRegularExpression wordStart("\\b" + QRegularExpression::escape(wanted),
                                       QRegularExpression::CaseInsensitiveOption
                                           | QRegularExpression::UseUnicodePropertiesOption);
    m_list->clear();
    QString heading;
    QListWidgetItem* best = nullptr;
    for (qsizetype i = 0; i < m_prototypes.size(); ++i) {
        const ObjectType& type = m_prototypes[i].type();
        const QString title = m_prototypes[i].title();
        const auto* node = dynamic_cast<const NodeType*>(&type);
        const QString group = node ? groupLabel(node->group) : tr("Other");
        if (!QStringList{title, type.key(), type.info().help, group}.join(' ').contains(wordStart))
            continue;
        if (std::exchange(heading, group) != group)
            (new QListWidgetItem(group, m_list))->setFlags(Qt::NoItemFlags);
        auto* item = new QListWidgetItem("    " + title, m_list);
        item->setData(Qt::UserRole, i);
        if (!best || title.compare(wanted, Qt::CaseInsensitive) == 0 || type.key() == wanted.toLower())
            best = item;
    }
    m_list->setCurrentItem(best);
    if (!best)
        m_help->setText(tr("No node matches. Whole landscapes, such as an island, are under Landscape."));
}

Object NodeSearch::current() const
{
    const QVariant index = m_list->currentItem() ? m_list->currentItem()->data(Qt::UserRole) : QVariant();
    return index.isValid() ? m_prototypes[index.toInt()] : Object();
}

void NodeSearch::choose()
{
    if (const Object prototype = current()) {
        close();
        Q_EMIT chosen(prototype);
    }
}

bool NodeSearch::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    return (key == Qt::Key_Up || key == Qt::Key_Down) && QCoreApplication::sendEvent(m_list, event);
}

} // namespace ww
