#include "editor/sheet/RecordTable.h"

#include "core/Ids.h"
#include "play/shell/Theme.h"
#include "world/Copies.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace ww {

RecordTable::RecordTable(Subject subject, const Property& list, Answer answer)
    : m_subject(std::move(subject))
    , m_list(list)
    , m_answer(std::move(answer))
    , m_add(new QToolButton)
{
    m_add->setObjectName(list.key + ".add");
    m_add->setIcon(icon("add"));
    m_add->setText(tr("Add"));
    m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(m_add, &QToolButton::clicked, this, &RecordTable::addRecord);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_add, 0, Qt::AlignLeft);
}

Objects RecordTable::records() const
{
    return m_subject.objects().size() == 1 ? std::get<Objects>(m_subject.values(m_list).first()) : Objects();
}

void RecordTable::refresh()
{
    m_add->setEnabled(m_subject.objects().size() == 1);
    if (const QStringList ids = idsOf(records()); std::exchange(m_ids, ids) != ids)
        rebuild();
    for (const Editor& editor : m_editors)
        editor.refresh();
}

void RecordTable::rebuild()
{
    // The button that has led here is still at work, so the old page goes later.
    if (m_page) {
        m_page->hide();
        m_page->deleteLater();
    }
    m_editors.clear();
    m_page = new QWidget;
    auto* grid = new QGridLayout(m_page);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    std::vector<const Property*> shown;
    for (const Property& property : m_list.element->properties()) {
        if (!property.isCosmetic && !property.isHidden)
            shown.push_back(&property);
    }
    // A record with more properties than fit side by side takes several lines, each under its own headings.
    const int count = static_cast<int>(shown.size());
    const int columns = count <= 3 ? count : 2;
    const int linesEach = count <= 3 ? 1 : 2 * ((count + 1) / 2) + 1;
    const int first = m_list.isNumbered ? 1 : 0;
    for (int row = 0; row < m_ids.size(); ++row) {
        if (m_list.isNumbered)
            grid->addWidget(new QLabel(QString::number(row + 1)), row * linesEach + 1, 0);
        for (int i = 0; i < count; ++i) {
            const Property& property = *shown[i];
            const int line = row * linesEach + 2 * (i / columns) + 1;
            if (row == 0 || linesEach > 1) {
                auto* heading = new QLabel(property.label);
                heading->setProperty("tone", "quiet");
                heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
                grid->addWidget(heading, line - 1, first + i % columns);
            }
            QWidget* widget =
                m_editors.emplace_back(makeEditor(m_subject.ofRecord(m_list, m_ids[row]), property, m_answer)).widget;
            widget->setObjectName(QString("%1.%2.%3").arg(m_list.key).arg(row).arg(property.key));
            widget->setAccessibleName(property.label);
            widget->setToolTip(literalTip(property.help));
            widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            grid->addWidget(widget, line, first + i % columns);
            grid->setColumnStretch(first + i % columns, linesEach == 1 && !property.isNumeric() ? 2 : 1);
        }
        if (linesEach > 1)
            grid->setRowMinimumHeight((row + 1) * linesEach - 1, 14);
        auto* remove = new QToolButton;
        remove->setObjectName(QString("%1.%2.remove").arg(m_list.key).arg(row));
        remove->setIcon(icon("close"));
        remove->setIconSize({12, 12});
        remove->setToolTip(tr("Remove this row"));
        remove->setAccessibleName(remove->toolTip());
        connect(remove, &QToolButton::clicked, this, [this, row] {
            Objects rest = records();
            rest.removeAt(row);
            change(rest);
        });
        grid->addWidget(remove, row * linesEach + 1, first + columns);
    }
    static_cast<QBoxLayout*>(layout())->insertWidget(0, m_page);
}

void RecordTable::addRecord()
{
    const Objects all = records();
    QString id;
    while (id.isEmpty() || indexOfId(all, id) >= 0)
        id = makeId(m_list.element->key().left(1));
    Object record = all.isEmpty() ? Object(*m_list.element, id) : m_list.element->nextRecord(copyOf(all.last(), id));
    for (const Property& property : m_list.element->properties()) {
        if (!property.isOwner || record.value(property.index) != Value(QString()))
            continue;
        Objects targets = m_subject.workspace().document().ofFamily(property.target);
        targets.removeIf([&](const Object& target) { return property.offers && !property.offers(target); });
        if (!targets.isEmpty())
            record.setValue(property.index, targets.first().id());
    }
    change(all + Objects{record});
}

void RecordTable::change(const Objects& records)
{
    const Status done = m_subject.set(m_list, records);
    m_answer(done ? QString() : done.problem().message());
}

} // namespace ww
