#include "planet/editor/PlanetSheet.h"

#include "path/PathTypes.h"
#include "play/shell/Theme.h"
#include "world/Views.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QRandomGenerator>

namespace ww::planet {
namespace {

struct Row {
    Object object;
    int property;
};

/// A graph of the author's own may lack a node, and then the sheet lacks its numbers.
QList<Row> rowsOf(const Document& document)
{
    const PlanetTypes& types = planetTypes();
    const OutputType& output = nodes().output;
    const auto first = [&](const ObjectType& type) { return document.ofType(type).value(0); };
    QList<Row> rows{
        {first(types.planet) ? first(types.planet) : Object(types.planet, "planet"), types.planet.seed.index},
        {document.scenario(), scenarioType().radius.index},
        {first(types.continents), types.continents.size.index},
        {first(types.continents), types.continents.mountains.index},
        {first(output), output.seaLevel.index},
        {first(types.warmth), types.warmth.warmth.index},
        {first(output), output.wetness.index},
        {first(types.planet), types.planet.clouds.index}};
    rows.removeIf([](const Row& row) { return !row.object; });
    if (planetOf(document).get(types.planet.isGas))
        rows = rows.mid(0, 2);
    return surfaceOf(document)->sphere() ? rows : QList<Row>();
}

} // namespace

PlanetSheet::PlanetSheet(Workspace& workspace) : m_workspace(workspace), m_grid(new QGridLayout)
{
    auto* kinds = new QPushButton(icon("planet"), tr("Make a Planet"));
    kinds->setObjectName("planetKind");
    kinds->setToolTip(tr("Make the world a planet of this kind, in place of its terrain graph"));
    kinds->setMenu(new QMenu(kinds));
    for (int kind = 0; const Choice& choice : planetKinds()) {
        kinds->menu()->addAction(choice.label, this, [this, label = choice.label, kind = PlanetKind(kind++)] {
            use(tr("Make a Planet: %1").arg(label),
                Recipe::of(kind, planetOf(m_workspace.document()).get(planetTypes().planet.seed)));
        });
    }
    kinds->menu()->addSeparator();
    kinds->menu()->addAction(tr("The Real Earth"), this, [this] {
        Q_EMIT m_workspace.noticed(tr(
            "For the real Earth, choose File ▸ Import, and give it an elevation file in degrees that covers the whole globe."));
    });
    auto* surprise = new QPushButton(icon("seed"), tr("Surprise Me"));
    surprise->setObjectName("surprise");
    connect(surprise, &QPushButton::clicked, this,
            [this] { use(tr("Surprise Me"), Recipe::surprise(QRandomGenerator::global()->bounded(1'000'000))); });
    auto* sky = new QPushButton(tr("Sky"));
    sky->setObjectName("sky");
    sky->setToolTip(tr("Show the air, the rings and the moons in the Properties panel"));
    connect(sky, &QPushButton::clicked, this, &PlanetSheet::selectSky);

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {kinds, surprise, sky})
        buttons->addWidget(button);
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(buttons);
    layout->addLayout(m_grid);
    layout->addStretch();
    m_grid->setSpacing(4);
    m_shown << QString();
}

void PlanetSheet::use(const QString& title, const Recipe& recipe)
{
    m_workspace.history().edit(title, [&](Document& document) { usePlanet(document, recipe); });
    if (const Document& now = m_workspace.document();
        !now.ofClass<PathType>().isEmpty() || !now.ofClass<LocatedType>().isEmpty())
        Q_EMIT m_workspace.noticed(
            tr("What is built has moved to %1. Saved views stay where they were. Views ▸ Middle of the Map goes there.")
                .arg(displayText(mapOrigin(now).value_or(LonLat()), 0)));
    connect(
        &m_workspace, &Workspace::settled, this,
        [this] {
            if (const World& world = *m_workspace.world(); world.cosmos())
                Q_EMIT m_workspace.eyeRequested(wholePlanet(world).pose(world.surface()));
        },
        Qt::SingleShotConnection);
}

void PlanetSheet::selectSky()
{
    const PlanetType& type = planetTypes().planet;
    if (m_workspace.document().ofType(type).isEmpty())
        m_workspace.history().edit(tr("Add a Sky"), [&](Document& document) { document.put(document.create(type)); });
    m_workspace.selection().set({planetOf(m_workspace.document()).id()});
}

void PlanetSheet::refresh()
{
    const QList<Row> rows = rowsOf(m_workspace.document());
    findChild<QWidget*>("sky")->setVisible(!rows.isEmpty());
    QStringList ids;
    for (const Row& row : rows)
        ids << row.object.id();
    if (std::exchange(m_shown, ids) != ids) {
        m_editors.clear();
        for (QWidget* widget : std::exchange(m_widgets, {})) {
            widget->hide();
            widget->setObjectName({});
            widget->deleteLater();
        }
        for (const Row& row : rows) {
            const Property& property = row.object.type().property(row.property);
            const auto [column, line] = std::div(int(m_editors.size()), 4);
            const Editor& editor = m_editors.emplace_back(
                makeEditor(Subject(m_workspace).ofObject(row.object), property, [this](const QString& refusal) {
                    if (!refusal.isEmpty())
                        Q_EMIT m_workspace.noticed(refusal);
                }));
            editor.widget->setObjectName("planet." + property.key);
            editor.widget->setAccessibleName(property.label);
            editor.widget->setToolTip(property.help);
            editor.widget->setFixedWidth(86);
            m_grid->addWidget(m_widgets.emplace_back(new QLabel(property.label)), line, 2 * column);
            m_grid->addWidget(m_widgets.emplace_back(editor.widget), line, 2 * column + 1);
        }
        if (rows.isEmpty())
            m_grid->addWidget(m_widgets.emplace_back(new QLabel(tr(
                                  "The world is flat. Choose a kind of planet to make it one. What is built stays."))),
                              0, 0, 1, 4);
    }
    for (const Editor& editor : std::as_const(m_editors))
        editor.refresh();
}

} // namespace ww::planet
