#include "buildings/editor/TotalsPanel.h"

#include "buildings/BuildingTypes.h"
#include "buildings/BuildingsLayer.h"
#include "buildings/editor/SheetParts.h"
#include "editor/Workspace.h"
#include "play/shell/Theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QTreeWidget>

namespace ww::buildings {
namespace {

QString legendOf(const Tally& tally)
{
    constexpr qsizetype mostEntries = 8;
    QStringList entries;
    const auto add = [&](const QVariant& value, const QString& text) {
        const Colour colour = tally.colourOf(value);
        entries << QString("<span style='color:%1'>■</span>&nbsp;%2")
                       .arg(QColor::fromRgbF(colour.r, colour.g, colour.b).name(),
                            text.toHtmlEscaped().replace(' ', "&nbsp;"));
    };
    const int steps = static_cast<int>(std::clamp(std::ceil(tally.most - tally.least), 0.0, 4.0));
    for (int step = 0; tally.numbers > 0 && step <= steps; ++step) {
        const double value = glm::mix(tally.least, tally.most, double(step) / std::max(steps, 1));
        add(value, displayText(value, Unit::None, 1));
    }
    for (const auto& [text, count] : tally.texts)
        add(text, wordFor(text));
    return entries.mid(0, mostEntries).join(" &nbsp; ") + (entries.size() > mostEntries ? " …" : "");
}

} // namespace

TotalsPanel::TotalsPanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_table(new QTreeWidget)
    , m_colouring(new QComboBox)
    , m_legend(new QLabel)
{
    setObjectName("totals");
    job = {"town", Tr::tr("Town")};
    setWindowTitle(tr("Totals"));
    m_table->setAccessibleName(tr("Totals of the town"));
    m_table->setHeaderLabels({tr("Report"), tr("Reported by"), tr("Least"), tr("Mean"), tr("Most"), tr("In all")});
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setItemsExpandable(false);
    m_table->setRootIsDecorated(false);
    m_table->setIndentation(12);
    m_colouring->setObjectName("colouring");
    m_colouring->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_colouring->setMinimumContentsLength(14);
    m_legend->setObjectName("legend");
    m_legend->setTextFormat(Qt::RichText);
    m_legend->setWordWrap(true);
    m_legend->setAlignment(Qt::AlignTop);
    m_legend->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* caption = new QLabel(tr("Colour the town by"));
    caption->setBuddy(m_colouring);
    auto* side = new QVBoxLayout;
    side->addWidget(caption);
    side->addWidget(m_colouring);
    side->addWidget(m_legend, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 4, 8, 4);
    layout->addWidget(m_table, 1);
    layout->addLayout(side);

    connect(this, &PluginPanel::sightChanged, this, &TotalsPanel::refresh);
    connect(&workspace, &Workspace::worldChanged, this, &TotalsPanel::refresh);
    connect(m_colouring, &QComboBox::activated, this, [this] {
        const ColouringType& type = types().colouring;
        const QString key = m_colouring->currentData().toString();
        m_workspace.setLens(key.isEmpty() ? Object() : Object(type, ColouringType::id).set(type.report, key));
    });
}

void TotalsPanel::refresh()
{
    const auto* layer = m_workspace.world()->layer<BuildingsLayer>();
    if (!layer || !isInSight())
        return;
    const Tallies ofBuildings = layer->buildingTallies();
    const int scrolled = m_table->verticalScrollBar()->value();
    m_table->clear();
    addGroup(tr("Buildings"), ofBuildings);
    addGroup(tr("Sides of streets"), layer->streetTallies());
    if (m_table->topLevelItemCount() == 0)
        (new QTreeWidgetItem(m_table,
                             {tr("Nothing has been built yet. Draw streets, and put a district between them.")}))
            ->setFirstColumnSpanned(true);
    m_table->expandAll();
    m_table->verticalScrollBar()->setValue(scrolled);
    offerColourings(ofBuildings);
}

void TotalsPanel::addGroup(const QString& title, const Tallies& tallies)
{
    if (tallies.empty())
        return;
    auto* group = new QTreeWidgetItem(m_table, {title});
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    group->setFont(0, bold);
    for (const auto& [key, tally] : tallies) {
        QStringList cells{labelOfName(key), QString::number(tally.count)};
        for (const double value : {tally.least, tally.sum / tally.count, tally.most})
            cells << (tally.isNumeric() ? displayText(value, Unit::None, 1) : QString());
        auto* row = new QTreeWidgetItem(group, cells << summaryOf(tally));
        row->setToolTip(static_cast<int>(cells.size()) - 1, literalTip(cells.last()));
        for (int column = 1; column < cells.size() - 1; ++column)
            row->setTextAlignment(column, Qt::AlignCenter);
    }
}

void TotalsPanel::offerColourings(const Tallies& tallies)
{
    const Object& lens = m_workspace.lens();
    const QString chosen = lens.typeAs<ColouringType>() ? lens.get(types().colouring.report) : QString();
    m_colouring->clear();
    m_colouring->addItem(tr("Its own colours"), QString());
    for (const auto& [key, tally] : tallies)
        m_colouring->addItem(labelOfName(key), key);
    if (m_colouring->findData(chosen) < 0)
        m_colouring->addItem(labelOfName(chosen), chosen);
    m_colouring->setCurrentIndex(m_colouring->findData(chosen));
    m_legend->setText(!chosen.isEmpty() && tallies.contains(chosen) ? legendOf(tallies.at(chosen)) : QString());
}

} // namespace ww::buildings
