#include "editor/sheet/RecordCards.h"

#include "editor/sheet/RecordButtons.h"

#include <QFrame>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

namespace ww {

bool RecordCards::suits(const Property& list)
{
    return std::ranges::any_of(list.element->properties(),
                               [](const Property& each) { return each.options || each.isCaptioned; });
}

void RecordCards::follow()
{
    Shape shape;
    for (const Object& record : m_subject.records(m_list)) {
        QList<const Property*> shown = m_subject.ofRecord(m_list, record.id()).properties();
        shown.removeIf([](const Property* property) { return property->isCosmetic; });
        shape.emplace_back(record.id(), shown);
    }
    if (shape.size() == m_shape.size() + 1 && isVisible()) {
        // Later, when the new card has its size.
        QTimer::singleShot(0, m_add, [add = m_add] {
            for (QWidget* above = add; above; above = above->parentWidget()) {
                if (auto* area = qobject_cast<QScrollArea*>(above))
                    area->ensureWidgetVisible(add);
            }
        });
    }
    if (std::exchange(m_shape, shape) == shape)
        return;
    turnPage([this](QWidget& page) {
        auto* cards = new QVBoxLayout(&page);
        cards->setContentsMargins({});
        cards->setSpacing(4);
        for (int row = 0; row < m_shape.size(); ++row)
            cards->addWidget(makeCard(row));
    });
}

QWidget* RecordCards::makeCard(int row)
{
    const auto& [id, properties] = m_shape[row];
    const Subject record = m_subject.ofRecord(m_list, id);
    auto* card = new QFrame;
    card->setObjectName("record");
    auto* lines = new QVBoxLayout(card);
    lines->setContentsMargins(5, 5, 3, 5);
    lines->setSpacing(3);
    // Lists and texts read as a sentence, a line each. Numbers and ticks share the last line.
    auto* figures = new QHBoxLayout;
    for (const Property* property : properties) {
        QWidget* widget = m_editors.emplace_back(makeEditor(record, *property, m_answer)).widget;
        nameRecordEditor(*widget, m_list, row, *property);
        if ((property->isNumeric() || property->kind == Kind::Flag) && !property->isCaptioned) {
            auto* label = new QLabel(property->label);
            label->setProperty("tone", "quiet");
            figures->addWidget(label);
            figures->addWidget(widget, int(property->isNumeric()) + int(property->isOptional()));
            if (!property->isNumeric())
                widget->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
            continue;
        }
        auto* line = new QHBoxLayout;
        if (m_list.isNumbered && lines->count() == 0)
            line->addWidget(new QLabel(QString::number(row + 1)));
        if (property->isCaptioned) {
            auto* caption = new QLabel(property->label);
            caption->setProperty("tone", "quiet");
            caption->setMinimumWidth(fontMetrics().averageCharWidth() * 8);
            line->addWidget(caption);
        }
        line->addWidget(widget, 1);
        if (QWidget* pick = makePickButton(record, *property, m_answer)) {
            pick->setObjectName(widget->objectName() + ".pick");
            line->addWidget(pick);
        }
        if (lines->count() == 0 && row > 0)
            line->addWidget(makeRaiseButton(m_subject, m_list, row, m_answer));
        if (lines->count() == 0)
            line->addWidget(makeRemoveButton(m_subject, m_list, row, m_answer));
        lines->addLayout(line);
    }
    lines->addLayout(figures);
    return card;
}

} // namespace ww
