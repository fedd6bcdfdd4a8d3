#include "editor/sheet/RecordTable.h"

#include "editor/sheet/RecordButtons.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace ww {

void RecordTable::follow()
{
    if (const QStringList ids = idsOf(m_subject.records(m_list)); std::exchange(m_ids, ids) != ids)
        turnPage([this](QWidget& page) { fill(page); });
}

void RecordTable::fill(QWidget& page)
{
    auto* grid = new QGridLayout(&page);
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
            nameRecordEditor(*widget, m_list, row, property);
            auto* cell = new QHBoxLayout;
            cell->addWidget(widget, 1);
            // Only a column by itself has room for it.
            if (QWidget* pick =
                    count == 1 ? makePickButton(m_subject.ofRecord(m_list, m_ids[row]), property, m_answer) : nullptr) {
                pick->setObjectName(widget->objectName() + ".pick");
                cell->addWidget(pick);
            }
            grid->addLayout(cell, line, first + i % columns);
            grid->setColumnStretch(first + i % columns, linesEach == 1 && !property.isNumeric() ? 2 : 1);
        }
        if (linesEach > 1)
            grid->setRowMinimumHeight((row + 1) * linesEach - 1, 14);
        grid->addWidget(makeRemoveButton(m_subject, m_list, row, m_answer), row * linesEach + 1, first + columns);
    }
}

} // namespace ww
