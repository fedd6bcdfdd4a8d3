#include "editor/sheet/PropertySheet.h"

#include "editor/EditorPlugin.h"
#include "editor/sheet/FactList.h"
#include "play/shell/Theme.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QToolButton>

namespace ww {
namespace {

QLabel* plainLabel(const QString& text, const char* tone)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("tone", tone);
    return label;
}

QString helpOf(const Property& property)
{
    if (!property.isNumeric())
        return property.help;
    if (property.index < 0)
        return (property.help + '\n' + Tr::tr("From %1. Until you set it, the rules choose.").arg(property.rangeText()))
            .trimmed();
    const auto* fallback = std::get_if<double>(&property.fallback);
    const QString facts = fallback ? Tr::tr("From %1. The default is %2. Drag the value, or click it to type.")
                                         .arg(property.rangeText(), displayText(*fallback, property.unit))
                                   : Tr::tr("From %1, or empty.").arg(property.rangeText());
    return property.help + '\n' + facts;
}

} // namespace

PropertySheet::PropertySheet(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_subject(workspace)
    , m_icon(new QLabel)
    , m_title(plainLabel({}, ""))
    , m_picture(new QLabel)
    , m_help(plainLabel({}, "quiet"))
    , m_scroll(new QScrollArea)
{
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    m_title->setFont(bold);
    m_help->setObjectName("help");
    m_help->setAlignment(Qt::AlignBottom);
    m_help->setContentsMargins(10, 4, 10, 10);
    m_help->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_help->setMaximumHeight(fontMetrics().lineSpacing() * 6 + 14);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(260);

    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(10, 10, 10, 2);
    heading->setSpacing(8);
    heading->addWidget(m_icon);
    heading->addWidget(m_title, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(heading);
    m_picture->setObjectName("picture");
    m_picture->setContentsMargins(10, 0, 0, 0);
    m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_picture->hide();
    layout->addWidget(m_picture);
    layout->addWidget(m_scroll, 4);
    layout->addWidget(m_help, 1);

    connect(&workspace.history(), &History::changed, this, &PropertySheet::refresh);
    connect(&workspace.history(), &History::wasReset, this, &PropertySheet::refresh);
    connect(&workspace, &Workspace::worldChanged, this, [this, &workspace] {
        if (m_followsWorld || !workspace.particularsOf(workspace.selection().ids().value(0)).isEmpty())
            refresh();
    });
    connect(&workspace.selection(), &Selection::changed, this, [this] {
        for (const Row& row : m_rows)
            row.refusal->hide();
        refresh();
        m_help->setText(m_subject.objects().first().type().info().help);
    });
    connect(qApp, &QApplication::focusChanged, m_help, [this](const QWidget* /*old*/, const QWidget* now) {
        while (isAncestorOf(now) && now->accessibleDescription().isEmpty())
            now = now->parentWidget();
        if (isAncestorOf(now))
            m_help->setText(now->accessibleDescription());
    });
    refresh();
}

PropertySheet::~PropertySheet()
{
    // An editor may still end an edit as it goes, and needs the subject for that.
    m_subject.workspace().disconnect(this);
    m_subject.workspace().history().disconnect(this);
    m_subject.workspace().selection().disconnect(this);
    delete m_scroll;
}

void PropertySheet::setPicture(const QImage& picture)
{
    m_picture->setPixmap(QPixmap::fromImage(picture));
    m_picture->setVisible(!picture.isNull());
}

void PropertySheet::addButton(const SheetAction& action)
{
    Workspace& workspace = m_subject.workspace();
    auto* button = new QPushButton(action.label);
    button->setObjectName(action.key);
    button->setAccessibleDescription(action.help);
    button->installEventFilter(this);
    button->hide();
    auto* rows = static_cast<QBoxLayout*>(layout());
    rows->insertWidget(rows->indexOf(m_scroll) + 1, button, 0, Qt::AlignHCenter);
    connect(&workspace.selection(), &Selection::changed, button, [&workspace, button, type = action.type] {
        const Objects selected = workspace.selection().objectsIn(workspace.document());
        button->setVisible(selected.size() == 1 && &selected.first().type() == type);
    });
    connect(button, &QPushButton::clicked, this, [&workspace, action] {
        Document next = workspace.document();
        const Result<QString> done = action.run(next, workspace.selection().ids().value(0));
        if (done)
            workspace.history().edit(action.label, [&](Document& document) { document = next; });
        Q_EMIT workspace.noticed(done ? *done : done.problem().message());
    });
}

/// A field that loses the keyboard as its page goes may edit the document, which leads back here.
void PropertySheet::refresh()
{
    m_isStale = true;
    if (m_isRefreshing)
        return;
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    while (std::exchange(m_isStale, false))
        showSubject();
}

void PropertySheet::showSubject()
{
    QList<const Property*> properties = m_subject.properties();
    const QList<std::shared_ptr<const Property>> settings = m_subject.settings();
    // They come before the note.
    for (const std::shared_ptr<const Property>& setting : settings)
        properties.insert(std::max<qsizetype>(properties.size() - 1, 0), setting.get());
    if (!m_facts || !std::ranges::equal(properties, m_rows, {}, {}, &Row::property)) {
        rebuild(properties);
        // The page's editors refer to them for as long as it lives.
        connect(m_scroll->widget(), &QObject::destroyed, m_scroll->widget(), [settings] {});
    }
    if (m_isStale)
        return;
    const Objects objects = m_subject.objects();
    const Particulars& particulars = m_subject.workspace().particularsOf(objects.first().id());
    m_followsWorld = !particulars.isEmpty();
    m_facts->setFacts(objects.size() == 1 ? particulars.facts : QList<Particulars::Fact>());
    showHeading();
    for (const Row& row : m_rows) {
        row.editor.refresh();
        row.reset->setVisible(!row.pick && m_subject.canReset(*row.property));
    }
}

void PropertySheet::rebuild(const QList<const Property*>& properties)
{
    // The editor whose change has led here is still at work, so the old page goes later.
    const QWidget* focused = QApplication::focusWidget();
    const QString focusedKey = isAncestorOf(focused) ? focused->objectName() : QString();
    m_rows.clear();
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(10, 4, 4, 4);
    grid->setHorizontalSpacing(4);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(0, 96);
    grid->setColumnMinimumWidth(2, 22);
    m_facts = new FactList;
    for (const Property* property : properties) {
        const bool isFirstSetting = property->index < 0 && (m_rows.empty() || m_rows.back().property->index >= 0);
        const Row& row = m_rows.emplace_back(makeRow(*property));
        if (property->key == "note")
            grid->addWidget(m_facts, grid->rowCount(), 0, 1, 3);
        if (property->startsSection || isFirstSetting) {
            auto* rule = new QFrame;
            rule->setFrameStyle(QFrame::HLine | QFrame::Sunken);
            grid->addWidget(rule, grid->rowCount(), 0, 1, 3);
        }
        const int line = grid->rowCount();
        const bool isWide = property->isLong || property->isTable;
        grid->addWidget(row.label, line, 0, 1, isWide ? 2 : 1);
        if (isWide)
            grid->addWidget(row.editor.widget, line + 1, 0, 1, property->isTable ? 3 : 2);
        else
            grid->addWidget(row.editor.widget, line, 1);
        // The list itself can unset a reference, so picking takes the place of the reset.
        row.reset->setParent(page);
        grid->addWidget(row.pick ? row.pick : row.reset, property->isLong ? line + 1 : line, 2, Qt::AlignTop);
        grid->addWidget(row.refusal, grid->rowCount(), 0, 1, 3);
    }
    if (!m_facts->parent())
        grid->addWidget(m_facts, grid->rowCount(), 0, 1, 3);
    grid->setRowStretch(grid->rowCount(), 1);

    if (!focusedKey.isEmpty())
        setFocus();
    if (QWidget* old = m_scroll->takeWidget()) {
        old->setParent(m_scroll);
        old->deleteLater();
        for (QObject* child : old->children())
            child->setObjectName({});
    }
    m_scroll->setWidget(page);
    if (auto* same = focusedKey.isEmpty() ? nullptr : page->findChild<QWidget*>(focusedKey))
        same->setFocus();
    m_help->setText(m_subject.objects().first().type().info().help);
}

PropertySheet::Row PropertySheet::makeRow(const Property& property)
{
    const QString name = property.index < 0 ? "setting." + property.key : property.key;
    QLabel* refusal = plainLabel({}, "error");
    refusal->setObjectName(name + ".refusal");
    refusal->hide();
    const Answer answer = [refusal](const QString& text) {
        refusal->setText(text);
        refusal->setVisible(!text.isEmpty());
    };
    const Row row{&property,
                  plainLabel(property.label, property.startsSection ? "section" : ""),
                  makeEditor(m_subject, property, answer),
                  new QToolButton,
                  refusal,
                  makePickButton(m_subject, property, answer)};
    if (row.pick) {
        row.pick->setObjectName(property.key + ".pick");
        row.pick->setFixedSize(22, 22);
    }
    row.label->setBuddy(row.editor.widget);
    row.editor.widget->setObjectName(name);
    row.editor.widget->setAccessibleName(property.label);
    for (QWidget* widget : {static_cast<QWidget*>(row.label), row.editor.widget}) {
        widget->setAccessibleDescription(helpOf(property));
        widget->installEventFilter(this);
    }
    row.reset->setObjectName(name + ".reset");
    row.reset->setIcon(icon("reset"));
    row.reset->setIconSize({13, 13});
    row.reset->setFixedSize(22, 22);
    row.reset->setToolTip(tr("Reset to the default"));
    row.reset->setAccessibleName(tr("Reset %1").arg(property.label));
    connect(row.reset, &QToolButton::clicked, this, [this, &property, answer] {
        const Status done = m_subject.set(property, property.fallback);
        answer(done ? QString() : done.problem().message());
    });
    return row;
}

void PropertySheet::showHeading()
{
    const Objects objects = m_subject.objects();
    const ObjectType& type = objects.first().type();
    const bool isOneType = std::ranges::all_of(objects, [&](const Object& object) { return &object.type() == &type; });
    m_icon->setPixmap(
        icon(isOneType ? type.iconOf(objects.first()) : "select").pixmap(QSize(18, 18), devicePixelRatioF()));
    if (objects.size() == 1)
        m_title->setText(type.label());
    else
        m_title->setText(isOneType ? tr("%1 (%2 selected)").arg(type.label()).arg(objects.size())
                                   : tr("%n object(s)", nullptr, static_cast<int>(objects.size())));
}

void PropertySheet::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange)
        showHeading();
}

bool PropertySheet::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Enter)
        m_help->setText(static_cast<QWidget*>(watched)->accessibleDescription());
    return false;
}

} // namespace ww
