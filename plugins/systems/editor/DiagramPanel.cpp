#include "systems/editor/DiagramPanel.h"

#include "play/shell/Theme.h"
#include "systems/diagram/Layout.h"
#include "systems/editor/CurvePad.h"
#include "systems/editor/ScopeList.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QToolBar>

namespace ww::systems {

DiagramPanel::DiagramPanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_scopes(new ScopeList)
    , m_column(new QVBoxLayout)
{
    setObjectName("model");
    job = {"model", Tr::tr("Stocks and agents")};
    setWindowTitle(tr("Model"));
    m_column->addWidget(m_scopes, 0, Qt::AlignLeft);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeButtons());
    layout->addLayout(m_column, 1);
    layout->addWidget(new CurvePad(workspace));

    connect(this, &PluginPanel::sightChanged, this, &DiagramPanel::refresh);
    connect(&workspace.history(), &History::changed, this, &DiagramPanel::refresh);
    connect(&workspace, &Workspace::worldChanged, this, &DiagramPanel::showMistakes);
    connect(&workspace.selection(), &Selection::changed, this, &DiagramPanel::followSelection);
    const auto startAfresh = [this] {
        refresh();
        if (m_canvas)
            m_canvas->fit();
    };
    connect(m_scopes, &QComboBox::activated, this, startAfresh);
    connect(&workspace, &Workspace::opened, this, startAfresh);
    // Later, when the window has put its panels in their places.
    connect(
        &workspace, &Workspace::opened, this,
        [this] {
            if (!m_workspace.document().ofClass<DiagramType>().isEmpty())
                Q_EMIT wanted();
        },
        Qt::QueuedConnection);
}

void DiagramPanel::refresh()
{
    if (!isInSight())
        return;
    m_scopes->follow(m_workspace.document());
    m_model.show(m_workspace.document(), m_scopes->scopeId());
    showMistakes();
    if (m_canvas)
        return;
    m_canvas = std::make_unique<Canvas>("Waywright/Diagram/Diagram.qml", m_model, owner(), this);
    m_canvas->setAccessibleName(tr("Model diagram"));
    m_column->addWidget(m_canvas.get(), 1);
}

void DiagramPanel::showMistakes()
{
    QHash<QString, QString> messages;
    for (const Problem& problem : isInSight() ? m_workspace.world()->problems() : Problems()) {
        if (m_model.itemOf(problem.objectId))
            messages.insert(problem.objectId, problem.message());
    }
    m_model.setMistakes(messages);
}

void DiagramPanel::followSelection()
{
    m_model.setSelected(m_workspace.selection().ids());
    const Object first = m_workspace.document().find(m_workspace.selection().ids().value(0));
    const auto* item = first.typeAs<DiagramType>();
    if (!item && (!first.typeAs<ScopeType>() || (m_canvas && m_canvas->hasFocus())))
        return;
    Q_EMIT wanted();
    const QString shown = m_scopes->scopeId();
    m_scopes->follow(m_workspace.document());
    m_scopes->setCurrentIndex(std::max(m_scopes->findData(item ? first.get(item->scope) : first.id()), 0));
    refresh();
    if (m_canvas && m_scopes->scopeId() != shown)
        m_canvas->fit();
    else if (m_canvas && item && !m_canvas->hasFocus())
        m_canvas->reveal(toPoint(item->position(first)));
}

QPointF DiagramPanel::middle() const
{
    return QRectF(m_canvas->rect()).center();
}

void DiagramPanel::add(const ObjectType& type, const QPointF& pixel)
{
    const Objects clocks = &type == &types().clock ? m_workspace.document().ofType(type) : Objects();
    if (clocks.isEmpty())
        m_tool.add(type, m_model.toCanvas(pixel));
    else
        m_workspace.selection().set({clocks.first().id()});
    if (const DiagramModel::Item* added = m_model.itemOf(m_workspace.selection().ids().value(0)))
        m_canvas->reveal(added->box.center());
    if (&type != &types().clock)
        Q_EMIT typingRequested(type.property(type.name.index).key);
}

QWidget* DiagramPanel::makeButtons()
{
    QToolBar* bar = Canvas::makeBar("diagramBar");
    const auto command = [&](const QString& name, const QString& text, Qt::Key key, const QString& tip,
                             const std::function<void()>& run) {
        QAction* action = Canvas::addCommand(*this, *bar, name, text, key, tip, run);
        action->setObjectName("diagram_" + name);
        return action;
    };
    const auto adding = [&](const ObjectType& type, const QString& text, Qt::Key key) {
        command(type.info().icon, text, key, type.info().help, [this, &type] { add(type, middle()); });
    };
    adding(types().stock, tr("Stock"), Qt::Key_S);
    adding(types().flow, tr("Flow"), Qt::Key_L);
    adding(types().auxiliary, tr("Variable"), Qt::Key_U);
    command("add", tr("More"), Qt::Key_A, tr("Add a curve, a source, a slider, a button, a chart or a module"),
            [this] { showMenu(middle(), false); });
    adding(types().clock, tr("Time"), Qt::Key_I);
    m_arranging << command("tidy", tr("Tidy"), Qt::Key_Y, tr("Lay the diagram out in order"), [this] {
        m_workspace.history().edit(tr("Tidy"), [this](Document& document) { tidy(document, m_model.scopeId()); });
        m_canvas->fit();
    });
    m_arranging << command("frame", tr("Fit"), Qt::Key_Z,
                           tr("Show all of it. The wheel zooms, and a middle or right drag pans"),
                           [this] { m_canvas->fit(); });
    return bar;
}

void DiagramPanel::showMenu(const QPointF& pixel, bool isWhole)
{
    const Types& own = types();
    QList<const ObjectType*> offered{&own.lookup, &own.source, nullptr,     &own.slider, &own.button,    &own.tool,
                                     &own.chart,  nullptr,     &own.module, &own.macro,  &own.dimension, nullptr};
    if (isWhole)
        offered = QList<const ObjectType*>{&own.stock, &own.flow, &own.auxiliary} + offered;
    for (const ObjectType* type : m_workspace.registry().schema().types()) {
        if (type != &own.stock && (dynamic_cast<const StockType*>(type) || dynamic_cast<const BehaviourType*>(type)))
            offered << type;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const ObjectType* type : std::as_const(offered)) {
        if (type)
            menu->addAction(icon(type->info().icon), type->label(), this, [this, type, pixel] { add(*type, pixel); })
                ->setStatusTip(type->info().help);
        else
            menu->addSeparator();
    }
    // A low panel has no room for these on its bar.
    menu->addActions(m_arranging);
    menu->popup(m_canvas->mapToGlobal(isWhole ? pixel.toPoint() : QPoint()));
}

GesturePtr DiagramPanel::press(const Pointer& pointer)
{
    m_canvas->holdStill();
    const DiagramModel::Item* item = m_model.itemAt(m_model.toCanvas(toPoint(pointer.position)));
    if (!pointer.isSecond || !item || !item->object.typeAs<ModuleType>())
        return m_tool.press(pointer);
    m_scopes->setCurrentIndex(m_scopes->findData(item->object.id()));
    refresh();
    m_canvas->fit();
    return {};
}

Canvas::Owner DiagramPanel::owner()
{
    const auto tipAt = [this](const Vec2& pixel) -> QString {
        const DiagramModel::Item* item = m_model.itemAt(m_model.toCanvas(toPoint(pixel)));
        if (!item)
            return {};
        if (m_tool.isOnPort(pixel))
            return item->object.type().isA(storeFamily)
                       ? tr("Drag to a stock or an empty place for a flow, or to a flow or a variable for a link.")
                       : tr("Drag to what is to use it.");
        const QString mistake = m_model.mistakeOf(item->object.id());
        return mistake.isEmpty() ? item->object.title() + ": " + item->object.type().info().help : mistake;
    };
    return {[this](const Pointer& pointer) { return press(pointer); },
            [this](const QPointF& pixel) { showMenu(pixel, true); },
            [this](const Vec2& pixel) { return m_tool.isOnPort(pixel) ? Qt::CrossCursor : Qt::ArrowCursor; }, tipAt,
            [this](const QKeyEvent& event) { return takeKey(event); }};
}

bool DiagramPanel::takeKey(const QKeyEvent& event)
{
    const QHash<int, Vec2> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const DiagramModel::Item* selected = m_model.itemOf(m_workspace.selection().ids().value(0));
    if (const auto* type = selected ? selected->object.typeAs<EquationType>() : nullptr;
        type && event.key() == Qt::Key_Return) {
        Q_EMIT typingRequested(type->property(type->formula.index).key);
        return true;
    }
    if (!arrows.contains(event.key()) || m_model.isEmpty())
        return false;
    const Vec2 way = arrows[event.key()];
    if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        m_tool.nudge(way * 20.0);
        return true;
    }
    const DiagramModel::Item& next =
        *std::ranges::min_element(m_model.items(), {}, [&](const DiagramModel::Item& item) {
            const Vec2 there = selected ? toVector(item.box.center() - selected->box.center()) : way;
            return glm::dot(there, way) > 0.0 ? 2.0 * glm::length(there) - glm::dot(there, way)
                                              : (&item == selected ? 1e12 : infinity);
        });
    m_canvas->reveal(next.box.center());
    m_workspace.selection().set({next.object.id()});
    return true;
}

} // namespace ww::systems
