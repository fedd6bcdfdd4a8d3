#include "editor/graph/GraphPanel.h"

#include "editor/graph/GraphEdits.h"
#include "editor/graph/GraphGroups.h"
#include "editor/graph/NodeSearch.h"
#include "play/shell/QuickView.h"
#include "play/shell/Theme.h"
#include "terrain/Nodes.h"
#include "world/Landscapes.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QToolBar>
#include <QToolTip>

namespace ww {

GraphPanel::GraphPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_model(workspace)
    , m_canvas(std::make_unique<QQuickWidget>(this))
{
    QSurfaceFormat smooth = m_canvas->format();
    smooth.setSamples(4);
    m_canvas->setFormat(smooth);
    m_canvas->setAccessibleName(tr("Terrain graph"));
    m_canvas->setMinimumSize(200, 60);
    m_canvas->setContextMenuPolicy(Qt::PreventContextMenu);
    m_canvas->installEventFilter(this);
    m_model.setDark(palette().window().color().lightness() < 128);
    showQml(*m_canvas, "Waywright/Editor/NodeCanvas.qml", "graph", m_model);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeButtons());
    layout->addWidget(m_canvas.get(), 1);

    connect(&workspace, &Workspace::opened, this, &GraphPanel::fit);
    connect(&workspace.selection(), &Selection::changed, this, &GraphPanel::followPreview);
    connect(&workspace, &Workspace::previewChanged, this,
            [this] { m_preview->setChecked(!m_workspace.previewId().isEmpty()); });
    // A node that is added out of sight, as by an import, is brought into it.
    connect(&m_model, &GraphModel::modelReset, this, [this] {
        const auto isHidden = [this](const NodeShape& shape) {
            return !QRectF(m_canvas->rect())
                        .contains(
                            QRectF(m_model.toPixel(shape.box.topLeft()), m_model.toPixel(shape.box.bottomRight())));
        };
        if (m_fitsAll && std::ranges::any_of(m_model.shapes(), isHidden))
            fit();
    });
}

GraphPanel::~GraphPanel()
{
    m_canvas->removeEventFilter(this);
}

QWidget* GraphPanel::makeButtons()
{
    auto* bar = new QToolBar;
    bar->setObjectName("graphBar");
    bar->setOrientation(Qt::Vertical);
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto add = [&](const QString& name, const QString& text, Qt::Key key, const QString& tip,
                         const std::function<void()>& run) {
        QAction* action = bar->addAction(icon(name), text, this, run);
        action->setShortcut(key);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setObjectName("node_" + name);
        action->setStatusTip(tip);
        addAction(action);
        bar->widgetForAction(action)->setObjectName(name);
        bar->layout()->setAlignment(bar->widgetForAction(action), Qt::AlignLeft);
        return action;
    };
    add("add", tr("Add Node"), Qt::Key_A, tr("Search for a node to add"), [this] {
        m_fitsAll = true;
        showSearch(m_canvas->mapToGlobal(QPoint(0, 0)),
                   m_model.toCanvas({m_canvas->width() / 2.0 - NodeShape::width / 2.0, 16.0}));
    });
    auto* ready = new QMenu(this);
    for (const Landscape& landscape : landscapes()) {
        ready->addAction(landscape.label, this, [this, key = landscape.key] {
            startFromLandscape(m_workspace, key);
            fit();
        });
    }
    add("terrain", tr("Landscape"), Qt::Key_L, tr("Replace the graph with a ready one"),
        [this, ready] { ready->popup(m_canvas->mapToGlobal(QPoint(0, 0))); });
    add("seed", tr("New Seed"), Qt::Key_S, tr("Another landscape of the same kind, for the selected nodes or for all"),
        [this] { reseed(m_workspace); });
    m_preview = add("preview", tr("Preview"), Qt::Key_P, tr("Show the selected node alone in the view"), [this] {
        followPreview();
        if (m_preview->isChecked() && m_workspace.previewId().isEmpty()) {
            m_preview->setChecked(false);
            Q_EMIT m_workspace.noticed(tr("Select a node first."));
        }
    });
    m_preview->setCheckable(true);
    add("group", tr("Group"), Qt::Key_U, tr("Make the selected nodes a group, which Add Node can then use again"),
        [this] {
            groupSelection(m_workspace);
            fit();
        });
    add("tidy", tr("Tidy"), Qt::Key_Y, tr("Lay the nodes out in order"), [this] {
        m_workspace.history().edit(tr("Tidy"), tidyGraph);
        fit();
    });
    add("frame", tr("Fit"), Qt::Key_Z, tr("Show all nodes. The wheel zooms, and a middle or right drag pans"),
        [this] { fit(); });
    return bar;
}

void GraphPanel::followPreview()
{
    const Object selected = m_workspace.document().find(m_workspace.selection().ids().value(0));
    if (!m_preview->isChecked())
        m_workspace.setPreview({});
    else if (selected.typeAs<NodeType>())
        m_workspace.setPreview(selected.id());
}

bool GraphPanel::takeKey(const QKeyEvent& event)
{
    const QHash<int, QPointF> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const Object selected = m_workspace.document().find(m_workspace.selection().ids().value(0));
    if (event.key() == Qt::Key_Escape) {
        endGesture();
    } else if (m_gesture) {
        return true;
    } else if (event.key() == Qt::Key_Plus || event.key() == Qt::Key_Minus) {
        m_model.zoomAt(QRectF(m_canvas->rect()).center(), event.key() == Qt::Key_Plus ? 1.25 : 0.8);
    } else if (event.key() == Qt::Key_Return && selected) {
        Q_EMIT typingRequested(selected.type().property(selected.type().name.index).key);
    } else if (!arrows.contains(event.key())) {
        return false;
    } else if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        m_workspace.history().edit(tr("Move Nodes"), [&](Document& document) {
            moveGraphItems(document, m_workspace.selection().ids(), arrows[event.key()] * 2.0 * NodeShape::grid);
        });
    } else {
        m_tool.selectTowards(arrows[event.key()]);
        if (const NodeShape* shape = m_model.shapeOf(m_workspace.selection().ids().value(0));
            shape && !QRectF(m_canvas->rect()).contains(m_model.toPixel(shape->box.center())))
            m_model.pan(QRectF(m_canvas->rect()).center() - m_model.toPixel(shape->box.center()));
    }
    return true;
}

void GraphPanel::fit()
{
    m_model.fit(QRectF(m_canvas->rect()).adjusted(16, 8, -16, -8));
    m_fitsAll = true;
}

bool GraphPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        hover(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::Wheel: {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        m_fitsAll = false;
        m_model.zoomAt(wheel->position(), std::pow(1.15, wheel->angleDelta().y() / 120.0));
        return true;
    }
    case QEvent::ShortcutOverride:
        event->setAccepted(m_gesture != nullptr);
        return true;
    case QEvent::KeyPress:
        return takeKey(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusOut:
        endGesture();
        return false;
    case QEvent::ToolTip:
        return showTip(*static_cast<QHelpEvent*>(event));
    case QEvent::Resize:
        if (m_fitsAll)
            fit();
        return false;
    default:
        return false;
    }
}

void GraphPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        m_model.setDark(QGuiApplication::palette().window().color().lightness() < 128);
}

void GraphPanel::press(const QMouseEvent& event)
{
    endGesture();
    const Pointer pointer{toVector(event.position()), event.modifiers()};
    if (event.button() == Qt::LeftButton && !event.modifiers().testFlag(Qt::AltModifier)) {
        const GraphTool::Hit hit = m_tool.hitAt(pointer.position);
        m_gesture = m_tool.press(pointer);
        if (hit.part == GraphTool::Part::Number)
            m_gesture->onClick = [this, key = hit.row->key] { Q_EMIT typingRequested(key); };
        return;
    }
    m_gesture = std::make_unique<Gesture>(pointer);
    m_gesture->onDrag = [this, last = pointer.position](const Pointer& now) mutable {
        m_fitsAll = false;
        m_model.pan(toPoint(now.position - std::exchange(last, now.position)));
    };
    if (event.button() == Qt::RightButton)
        m_gesture->onClick = [this, pixel = event.position()] {
            showSearch(m_canvas->mapToGlobal(pixel.toPoint()), m_model.toCanvas(pixel));
        };
}

void GraphPanel::hover(const QMouseEvent& event)
{
    const Pointer pointer{toVector(event.position()), event.modifiers()};
    if (m_gesture) {
        m_gesture->move(pointer);
        return;
    }
    using Part = GraphTool::Part;
    const QMap<GraphTool::Part, Qt::CursorShape> cursors{{Part::Output, Qt::CrossCursor},
                                                         {Part::Input, Qt::CrossCursor},
                                                         {Part::Number, Qt::SizeHorCursor},
                                                         {Part::Grip, Qt::SizeFDiagCursor}};
    m_canvas->setCursor(cursors.value(m_tool.hitAt(pointer.position).part, Qt::ArrowCursor));
}

void GraphPanel::release(const QMouseEvent& /*event*/)
{
    if (const GesturePtr gesture = std::move(m_gesture))
        gesture->finish();
    endGesture();
}

void GraphPanel::endGesture()
{
    m_gesture.reset();
    m_model.showGesture({}, {});
}

bool GraphPanel::showTip(const QHelpEvent& event)
{
    const GraphTool::Hit hit = m_tool.hitAt(toVector(event.pos()));
    QString tip;
    if (hit.part == GraphTool::Part::Output)
        tip = tr("Drag from here to another node to connect them.");
    else if (hit.shape)
        tip = hit.row ? hit.row->help : hit.shape->object.type().label() + ": " + hit.shape->object.type().info().help;
    QToolTip::showText(event.globalPos(), tip.isEmpty() ? tip : literalTip(tip), m_canvas.get());
    return true;
}

void GraphPanel::showSearch(const QPoint& globalPosition, const QPointF& point)
{
    const Document& document = m_workspace.document();
    Objects prototypes;
    for (const ObjectType* type : m_workspace.registry().schema().types()) {
        const Object blank(*type, {});
        for (const Object& group : blank.typeAs<GroupUseType>() ? document.ofType(nodes().group) : Objects())
            prototypes << Object(blank).set(type->name, group.title()).set(nodes().groupUse.definition, group.id());
        if (blank.typeAs<GraphItemType>() && !blank.typeAs<GroupPartType>() && !blank.typeAs<GroupType>()
            && (type != &nodes().output || document.ofType(*type).isEmpty()))
            prototypes << blank;
    }
    auto* search = new NodeSearch(prototypes, this);
    connect(search, &NodeSearch::chosen, this, [this, point](const Object& prototype) {
        addGraphItem(m_workspace, prototype, point);
        m_canvas->setFocus();
    });
    search->popUp(globalPosition);
}

} // namespace ww
