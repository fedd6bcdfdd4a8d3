#include "planet/editor/PlanetPanel.h"

#include "planet/ExplorerType.h"
#include "planet/editor/Globe.h"
#include "planet/editor/PlanetSheet.h"
#include "play/shell/Theme.h"
#include "world/Views.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace ww::planet {
namespace {

/// As in "-33.9" or "33,9° S". `letters` are those of the positive side, and then of the negative.
Result<double> degreesIn(QString text, const QString& letters, const Property& property)
{
    text = text.trimmed().toUpper();
    const qsizetype side = text.isEmpty() ? -1 : std::max(letters.indexOf(text.back()), letters.indexOf(text.front()));
    const Result<Value> value = property.parse(side < 0 ? text : text.remove(letters[side]));
    if (!value)
        return Problem{value.problem().cause.contains(property.label) ? value.problem().cause
                                                                      : property.label + ": " + value.problem().cause,
                       value.problem().mend};
    return side == 1 ? -std::abs(std::get<double>(*value)) : std::get<double>(*value);
}

bool isMiddleFlooded(const World& world)
{
    return world.cosmos() && world.ground()->topAt(Vec2(0.0)) > world.ground()->heightAt(Vec2(0.0));
}

QString menuEntry(QString text)
{
    return text.replace('&', "&&");
}

} // namespace

PlanetPanel::PlanetPanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_globe(new Globe(workspace))
    , m_sheet(new PlanetSheet(workspace))
    , m_longitude(new QLineEdit)
    , m_latitude(new QLineEdit)
    , m_navigation(makeNavigation())
{
    setObjectName("planet");
    job = {"terrain"};
    setWindowTitle(tr("Planet"));
    auto* content = new QWidget;
    auto* columns = new QHBoxLayout(content);
    columns->setContentsMargins(8, 4, 8, 4);
    columns->setSpacing(12);
    for (QWidget* column : QList<QWidget*>{m_sheet, m_globe, m_navigation})
        columns->addWidget(column);
    columns->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroller);

    connect(this, &PluginPanel::sightChanged, this, &PlanetPanel::refresh);
    connect(&workspace, &Workspace::worldChanged, this, &PlanetPanel::refresh);
    connect(&workspace.history(), &History::changed, this, &PlanetPanel::refresh);
    connect(&workspace, &Workspace::opened, this, [this] {
        if (m_workspace.world()->cosmos())
            QMetaObject::invokeMethod(this, &PluginPanel::wanted, Qt::QueuedConnection);
    });
    connect(&workspace, &Workspace::worldChanged, this, [this, wasDry = false]() mutable {
        const bool isDry = !isMiddleFlooded(*m_workspace.world());
        if (std::exchange(wasDry, isDry) && !isDry && isInSight())
            warnOfFlood();
    });
    connect(&workspace, &Workspace::eyeMoved, this, &PlanetPanel::showPlace);
    connect(m_globe, &Globe::chosen, this, &PlanetPanel::goTo);
}

QWidget* PlanetPanel::makeNavigation()
{
    auto* widget = new QWidget;
    auto* grid = new QGridLayout(widget);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (int column = 0; const auto& [field, name, label] : {std::tuple(m_longitude, "goLongitude", tr("Longitude")),
                                                             {m_latitude, "goLatitude", tr("Latitude")}}) {
        field->setObjectName(name);
        field->setPlaceholderText(label);
        field->setAccessibleName(label);
        field->setToolTip(tr("%1 of the camera. Type another to go there.").arg(label));
        field->setFixedWidth(96);
        connect(field, &QLineEdit::returnPressed, this, &PlanetPanel::goToTyped);
        grid->addWidget(field, 0, column++);
    }
    const auto add = [&](const char* name, const QString& text, const QString& tip, int row, int column, int columns) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(tip);
        grid->addWidget(button, row, column, 1, columns);
        return button;
    };
    const auto addMenu = [this](QPushButton* button, void (PlanetPanel::*fill)(QMenu&)) {
        auto* menu = new QMenu(button);
        button->setMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] {
            menu->clear();
            (this->*fill)(*menu);
        });
    };
    connect(add("goThere", tr("Go There"), tr("Take the camera to this longitude and latitude"), 1, 0, 2),
            &QPushButton::clicked, this, &PlanetPanel::goToTyped);
    addMenu(add("views", tr("Views"), tr("Go to a saved view, or save this one"), 2, 0, 2), &PlanetPanel::listViews);
    connect(add("buildHere", tr("Build Here"),
                tr("Move the middle of the map, with all that is built, to the middle of the view"), 3, 0, 2),
            &QPushButton::clicked, this, &PlanetPanel::buildHere);
    QPushButton* exploring =
        add("explore", tr("Explore"), tr("Fly, land and walk, here or on another planet"), 4, 0, 2);
    exploring->setIcon(icon("play"));
    addMenu(exploring, &PlanetPanel::listBodies);
    grid->setRowStretch(5, 1);
    return widget;
}

void PlanetPanel::refresh()
{
    if (!isInSight())
        return;
    for (QWidget* part : QList<QWidget*>{m_globe, m_navigation})
        part->setVisible(m_workspace.world()->cosmos() != nullptr);
    m_sheet->refresh();
    m_globe->follow();
    showPlace();
}

void PlanetPanel::warnOfFlood()
{
    Q_EMIT m_workspace.noticed(tr("The middle of the map is under water. Go to some land, and press Build Here."));
}

void PlanetPanel::showPlace()
{
    const Sphere* sphere = m_workspace.world()->surface().sphere();
    // What is being typed stays.
    if (!sphere || !isInSight() || m_longitude->isModified() || m_latitude->isModified())
        return;
    const LonLat place = sphere->lonLatAt(m_workspace.eye().position);
    for (const auto& [field, degrees, letters] :
         {std::tuple(m_longitude, place.longitude, tr("EW")), {m_latitude, place.latitude, tr("NS")}})
        field->setText(displayText(std::abs(degrees), Unit::Degree, 3) + ' ' + letters.mid(degrees < 0.0 ? 1 : 0, 1));
}

Object PlanetPanel::atEye(Object perch) const
{
    m_workspace.world()->cosmos()->setPlace(perch, {}, m_workspace.eye());
    return perch;
}

void PlanetPanel::goTo(const LonLat& place)
{
    m_longitude->setModified(false);
    m_latitude->setModified(false);
    const ViewType& type = planetTypes().view;
    const Object view = atEye(Object(type, {})).set(type.longitude, place.longitude).set(type.latitude, place.latitude);
    Q_EMIT m_workspace.eyeRequested(m_workspace.world()->cosmos()->placeOf(view).second);
    if (std::abs(hourAt(place) - 12.0) > 6.5)
        Q_EMIT m_workspace.noticed(tr("It is %1 there. Views ▸ Bring Daylight Here changes the scenario’s hour.")
                                       .arg(clockText(60.0 * hourAt(place))));
}

double PlanetPanel::hourAt(const LonLat& place) const
{
    const double middle = m_workspace.world()->surface().sphere()->lonLatAt(Vec3(0.0)).longitude;
    return glm::mod(m_workspace.document().scenario().get(scenarioType().hour) + (place.longitude - middle) / 15.0,
                    24.0);
}

void PlanetPanel::bringDaylight()
{
    constexpr double morning = 10.0;
    const double later =
        morning - hourAt(m_workspace.world()->surface().sphere()->lonLatAt(m_workspace.eye().position));
    m_workspace.history().edit(tr("Bring Daylight Here"), [&](Document& document) {
        Object scenario = document.scenario();
        document.put(
            scenario.set(scenarioType().hour, roundTo(glm::mod(scenario.get(scenarioType().hour) + later, 24.0), 0.1)));
    });
    Q_EMIT m_workspace.noticed(tr("It is morning here now, and %1 at the middle of the map.")
                                   .arg(clockText(60.0 * m_workspace.document().scenario().get(scenarioType().hour))));
}

void PlanetPanel::goToTyped()
{
    const ViewType& type = planetTypes().view;
    //: The letters for east and west.
    const Result<double> east = degreesIn(m_longitude->text(), tr("EW"), type.property(type.longitude.index));
    //: The letters for north and south.
    const Result<double> north = degreesIn(m_latitude->text(), tr("NS"), type.property(type.latitude.index));
    if (east && north)
        goTo({*east, *north});
    else
        Q_EMIT m_workspace.noticed((east ? north : east).problem().message());
}

void PlanetPanel::listViews(QMenu& menu)
{
    menu.addAction(tr("Whole Planet"), this, [this] {
        Q_EMIT m_workspace.eyeRequested(wholePlanet(*m_workspace.world()).pose(m_workspace.world()->surface()));
    });
    menu.addAction(tr("Down to the Ground"), this, [this] {
        const World& world = *m_workspace.world();
        const Vec2 xy = world.surface().toMap(m_workspace.eye().position).xy;
        const Pose standing = world.surface().poseAt({xy, world.ground()->topAt(xy) + 2.0});
        Q_EMIT m_workspace.eyeRequested(standing.turned(standing.anglesOf(m_workspace.eye()).x));
    });
    menu.addAction(tr("Middle of the Map"), this, [this] {
        const World& world = *m_workspace.world();
        const double distance = std::min(Orbit().distance, world.surface().sphere()->radius() / 2.0);
        Q_EMIT m_workspace.eyeRequested(Orbit{world.ground()->pointAt(Vec2(0.0)), distance}.pose(world.surface()));
        if (isMiddleFlooded(world))
            warnOfFlood();
    });
    menu.addSeparator();
    for (const Object& view : m_workspace.document().ofType(planetTypes().view)) {
        menu.addAction(menuEntry(view.title()), this, [this, view] {
            const auto [body, eye] = m_workspace.world()->cosmos()->placeOf(view);
            Object explorer(explorerType(), {});
            m_workspace.world()->cosmos()->setPlace(explorer, body, eye);
            // Nothing can be edited on another planet.
            body.isHome() ? Q_EMIT m_workspace.eyeRequested(eye) : exploreAs(explorer);
        });
    }
    menu.addSeparator();
    menu.addAction(tr("Bring Daylight Here"), this, &PlanetPanel::bringDaylight);
    menu.addAction(tr("Save This View"), this, &PlanetPanel::saveView);
}

void PlanetPanel::listBodies(QMenu& menu)
{
    const auto system = m_workspace.world()->cosmos()->system(0);
    menu.addAction(tr("From Here"), this, [this] { explore({}); });
    menu.addSeparator();
    menu.addAction(tr("This planet is %1").arg(system->bodies.front().name))->setEnabled(false);
    for (int index = 1; index < std::ssize(system->bodies); ++index) {
        const Body& body = system->bodies[index];
        const QString kind =
            body.parent == 0 ? tr("this planet’s moon") : planetKinds().at(int(body.recipe.kind)).label;
        menu.addAction(tr("Fly to %1 (%2; body no. %3)").arg(body.name, kind).arg(index), this,
                       [this, index] { explore(index); });
    }
}

void PlanetPanel::saveView()
{
    const Document& now = m_workspace.document();
    const Object view = atEye(now.create(planetTypes().view, now.unusedName(tr("View"))));
    m_workspace.history().edit(tr("Save a View"), [&](Document& document) { document.put(view); });
    m_workspace.selection().set({view.id()});
    Q_EMIT typingRequested("name");
}

void PlanetPanel::buildHere()
{
    const World& world = *m_workspace.world();
    const Pose& eye = m_workspace.eye();
    const LonLat place =
        world.surface().sphere()->lonLatAt(world.ground()->hit({eye.position, eye.forward()}).value_or(eye.position));
    m_workspace.history().edit(tr("Build Here"), [&](Document& document) { setMapOrigin(document, place); });
    Q_EMIT m_workspace.noticed(
        tr("The middle of the map is now at %1. All that is built has moved with it.").arg(displayText(place, 3)));
}

void PlanetPanel::explore(std::optional<double> destination)
{
    exploreAs(atEye(Object(explorerType(), {})).set(explorerType().destination, destination));
}

void PlanetPanel::exploreAs(Object explorer)
{
    Document document = m_workspace.document();
    for (Object other : markedVehicles(document)) {
        if (const Property* mark = other.type().findProperty("student")) {
            other.setValue(mark->index, false);
            document.put(other);
        }
    }
    document.put(explorer.set(explorerType().isStudents, true).copiedAs(document.create(explorerType()).id()));
    Q_EMIT m_workspace.playRequested(document);
}

} // namespace ww::planet
