#include "editor/graph/GraphPanel.h"

#include "editor/graph/GraphEdits.h"
#include "editor/graph/GraphGroups.h"
#include "editor/panels/SearchPopup.h"
#include "terrain/Nodes.h"
#include "world/Landscapes.h"

#include <QBoxLayout>
#include <QMenu>
#include <QMouseEvent>
#include <QToolBar>

namespace ww {

GraphPanel::GraphPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_model(workspace)
    , m_canvas(std::make_unique<Canvas>("Waywright/Editor/NodeCanvas.qml", m_model, owner(), this))
{
    m_canvas->setAccessibleName(tr("Terrain graph"));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeButtons());
    layout->addWidget(m_canvas.get(), 1);

    connect(&workspace, &Workspace::opened, m_canvas.get(), &Canvas::fit);
    connect(&workspace.selection(), &Selection::changed, this, &GraphPanel::followPreview);
    connect(&workspace, &Workspace::previewChanged, this,
            [this] { m_preview->setChecked(!m_workspace.previewId().isEmpty()); });
}

Canvas::Owner GraphPanel::owner()
{
    using Part = GraphTool::Part;
    const auto press = [this](const Pointer& pointer) {
        const GraphTool::Hit hit = m_tool.hitAt(pointer.position);
        GesturePtr gesture = m_tool.press(pointer);
        if (hit.part == Part::Number)
            gesture->onClick = [this, key = hit.row->key] { Q_EMIT typingRequested(key); };
        return gesture;
    };
    const auto cursorAt = [this](const Vec2& pixel) {
        const QMap<Part, Qt::CursorShape> cursors{{Part::Output, Qt::CrossCursor},
                                                  {Part::Input, Qt::CrossCursor},
                                                  {Part::Number, Qt::SizeHorCursor},
                                                  {Part::Grip, Qt::SizeFDiagCursor}};
        return cursors.value(m_tool.hitAt(pixel).part, Qt::ArrowCursor);
    };
    const auto tipAt = [this](const Vec2& pixel) -> QString {
        const GraphTool::Hit hit = m_tool.hitAt(pixel);
        if (hit.part == Part::Output)
            return tr("Drag from here to another node to connect them.");
        if (!hit.shape)
            return {};
        return hit.row ? hit.row->help : hit.shape->object.type().label() + ": " + hit.shape->object.type().info().help;
    };
    return {
        press,
        [this](const QPointF& pixel) { showSearch(m_canvas->mapToGlobal(pixel.toPoint()), m_model.toCanvas(pixel)); },
        cursorAt, tipAt, [this](const QKeyEvent& event) { return takeKey(event); }};
}

QWidget* GraphPanel::makeButtons()
{
    QToolBar* bar = Canvas::makeBar("graphBar");
    const auto add = [&](const QString& name, const QString& text, Qt::Key key, const QString& tip,
                         const std::function<void()>& run) {
        return Canvas::addCommand(*this, *bar, name, text, key, tip, run);
    };
    add("add", tr("Add Node"), Qt::Key_A, tr("Search for a node to add"), [this] {
        m_canvas->keepFitting();
        showSearch(m_canvas->mapToGlobal(QPoint(0, 0)),
                   m_model.toCanvas({m_canvas->width() / 2.0 - NodeShape::width / 2.0, 16.0}));
    });
    auto* ready = new QMenu(this);
    for (const Landscape& landscape : landscapes()) {
        ready->addAction(landscape.label, this, [this, key = landscape.key] {
            startFromLandscape(m_workspace, key);
            m_canvas->fit();
        });
    }
    add("terrain", tr("Landscape"), Qt::Key_L, tr("Replace the graph with a ready one, such as an island or mountains"),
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
            m_canvas->fit();
        });
    add("tidy", tr("Tidy"), Qt::Key_Y, tr("Lay the nodes out in order"), [this] {
        m_workspace.history().edit(tr("Tidy"), tidyGraph);
        m_canvas->fit();
    });
    add("frame", tr("Fit"), Qt::Key_Z, tr("Show all nodes. The wheel zooms, and a middle or right drag pans"),
        [this] { m_canvas->fit(); });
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
    if (event.key() == Qt::Key_Return && selected) {
        Q_EMIT typingRequested(selected.type().property(selected.type().name.index).key);
    } else if (!arrows.contains(event.key())) {
        return false;
    } else if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        m_workspace.history().edit(tr("Move Nodes"), [&](Document& document) {
            moveGraphItems(document, m_workspace.selection().ids(), arrows[event.key()] * 2.0 * NodeShape::grid);
        });
    } else {
        m_tool.selectTowards(arrows[event.key()]);
        if (const NodeShape* shape = m_model.shapeOf(m_workspace.selection().ids().value(0)))
            m_canvas->reveal(shape->box.center());
    }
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
    QList<SearchPopup::Entry> entries;
    for (const Object& prototype : std::as_const(prototypes)) {
        const auto* node = prototype.typeAs<NodeType>();
        entries.append({node ? groupLabel(node->group) : tr("Other"), prototype.title(), prototype.type().info().help,
                        prototype.type().key(), [this, point, prototype] {
                            addGraphItem(m_workspace, prototype, point);
                            m_canvas->setFocus();
                        }});
    }
    auto* search =
        new SearchPopup(entries, tr("Search for a node"),
                        tr("No node matches. Whole landscapes, such as an island, are under Landscape."), this);
    search->popUp(globalPosition);
}

} // namespace ww
