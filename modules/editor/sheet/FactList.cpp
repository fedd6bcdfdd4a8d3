#include "editor/sheet/FactList.h"

#include <QFormLayout>
#include <QLabel>

namespace ww {

FactList::FactList() : m_rows(new QFormLayout(this))
{
    m_rows->setContentsMargins(0, 4, 0, 4);
    m_rows->setVerticalSpacing(3);
    hide();
    auto* heading = new QLabel(tr("Reports"));
    heading->setProperty("tone", "section");
    m_rows->addRow(heading);
}

void FactList::setFacts(const QList<Particulars::Fact>& facts)
{
    const auto plain = [](const QString& text) {
        auto* label = new QLabel(text);
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        return label;
    };
    if (!std::ranges::equal(facts, m_keys, {}, &Particulars::Fact::key)) {
        while (m_rows->rowCount() > 1)
            m_rows->removeRow(1);
        m_keys.clear();
        for (const Particulars::Fact& fact : facts) {
            QLabel* label = plain(fact.label);
            label->setProperty("tone", "quiet");
            label->setFixedWidth(96);
            QLabel* value = plain({});
            value->setObjectName("fact." + fact.key);
            value->setTextInteractionFlags(Qt::TextSelectableByMouse);
            m_rows->addRow(label, value);
            m_keys << fact.key;
        }
    }
    for (int row = 1; const Particulars::Fact& fact : facts)
        static_cast<QLabel*>(m_rows->itemAt(row++, QFormLayout::FieldRole)->widget())->setText(fact.text);
    setVisible(!facts.isEmpty());
}

} // namespace ww
