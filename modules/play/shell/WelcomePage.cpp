#include "play/shell/WelcomePage.h"

#include "play/shell/Theme.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QTextBoundaryFinder>

namespace ww {
namespace {

constexpr QSize cardPicture(208, 117);
constexpr int cardsInARow = 4;

QLabel* textLabel(const QString& text, double scale, QFont::Weight weight)
{
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    label->setFont(font);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("tone", weight == QFont::Normal ? "quiet" : "");
    return label;
}

QString firstSentenceOf(const QString& text)
{
    return text.left(QTextBoundaryFinder(QTextBoundaryFinder::Sentence, text).toNextBoundary()).trimmed();
}

/// A button that is as large as the layout in it.
class Card final : public QPushButton
{
public:
    [[nodiscard]] QSize sizeHint() const override
    {
        return {cardPicture.width() + 24, layout()->heightForWidth(cardPicture.width() + 24)};
    }
};

} // namespace

QStringList recentPaths()
{
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecentPath(const QString& path)
{
    constexpr int kept = 8;
    QStringList paths = QSettings().value("recent").toStringList();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, kept));
}

WelcomePage::WelcomePage(const QString& tagline, const QList<QAction*>& starts, const QList<Example>& examples,
                         QWidget* parent)
    : QScrollArea(parent)
    , m_recent(new QListWidget)
{
    auto* left = new QVBoxLayout;
    left->addWidget(textLabel(tr("Start"), 1.3, QFont::DemiBold));
    for (QAction* action : starts) {
        const QString text = action->iconText().remove(u'…');
        auto* button = new QPushButton(action->icon(), "  " + text);
        button->setObjectName("card");
        button->setAutoDefault(true);
        button->setAccessibleName(text);
        button->setIconSize({20, 20});
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        left->addWidget(button);
    }
    left->addSpacing(16);
    left->addWidget(textLabel(tr("Recent"), 1.3, QFont::DemiBold));
    m_recent->setObjectName("recent");
    m_recent->setFixedWidth(260);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(m_recent, chosen, this, [this](const QListWidgetItem* item) {
            if (isVisible() && item->flags().testFlag(Qt::ItemIsEnabled))
                Q_EMIT pathChosen(item->data(Qt::UserRole).toString());
        });
    }
    left->addWidget(m_recent);

    auto* right = new QVBoxLayout;
    right->addWidget(textLabel(tr("Examples"), 1.3, QFont::DemiBold));
    auto* cards = new QGridLayout;
    for (int i = 0; i < examples.size(); ++i)
        cards->addWidget(makeCard(examples[i]), i / cardsInARow, i % cardsInARow);
    right->addLayout(cards);
    for (QLayout* layout : std::initializer_list<QLayout*>{left, right, cards})
        layout->setSpacing(10);
    right->addStretch();

    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setHorizontalSpacing(32);
    grid->addWidget(textLabel("Waywright", 2.8, QFont::DemiBold), 1, 1, 1, 2);
    grid->addWidget(textLabel(tagline, 1.2, QFont::Normal), 2, 1, 1, 2);
    grid->setRowMinimumHeight(3, 12);
    grid->addLayout(left, 4, 1);
    grid->addLayout(right, 4, 2);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(5, 3);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(3, 1);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
}

QWidget* WelcomePage::makeCard(const Example& example)
{
    auto* card = new Card;
    card->setObjectName("card");
    card->setAutoDefault(true);
    card->setAccessibleName(example.title);
    card->setAccessibleDescription(example.description);
    card->setToolTip(literalTip(example.description));
    card->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Minimum);
    card->setCursor(Qt::PointingHandCursor);
    auto* picture = new QLabel;
    const QSize pixels = cardPicture * devicePixelRatioF();
    picture->setPixmap(
        QPixmap::fromImage(QImage(example.picture).scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)));
    picture->setScaledContents(true);
    picture->setFixedSize(cardPicture);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(12, 12, 12, 12);
    for (QLabel* label : {picture, textLabel(example.title, 1.1, QFont::DemiBold),
                          textLabel(firstSentenceOf(example.description), 0.9, QFont::Normal)}) {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        layout->addWidget(label);
    }
    layout->addStretch();
    connect(card, &QPushButton::clicked, this, [this, name = example.name] { Q_EMIT exampleChosen(name); });
    return card;
}

void WelcomePage::showEvent(QShowEvent* event)
{
    m_recent->clear();
    for (const QString& path : recentPaths()) {
        const QFileInfo file(path);
        auto* item =
            new QListWidgetItem(icon(file.isDir() ? "scenario" : "export"),
                                tr("%1  (%2)").arg(file.fileName(), QDir::toNativeSeparators(file.path())), m_recent);
        item->setData(Qt::UserRole, path);
        item->setToolTip(literalTip(QDir::toNativeSeparators(path)));
    }
    if (m_recent->count() == 0)
        (new QListWidgetItem(tr("What you open will be listed here."), m_recent))->setFlags(Qt::NoItemFlags);
    QScrollArea::showEvent(event);
}

} // namespace ww
