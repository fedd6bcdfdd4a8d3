#include "editor/graph/GraphPanel.h"

#include "play/shell/QuickView.h"
#include "play/shell/Theme.h"
#include "terrain/Nodes.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QToolButton>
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
    m_canvas->setMinimumSize(200, 90);
    m_canvas->setContextMenuPolicy(Qt::PreventContextMenu);
    m_canvas->installEventFilter(this);
    m_model.setDark(palette().window().color().lightness() < 128);
    showQml(*m_canvas, "Waywright/Editor/NodeCanvas.qml", "graph", m_model);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    addButtons();
    layout->addWidget(m_canvas.get(), 1);

    connect(&workspace, &Workspace::opened, this, &GraphPanel::fit);
    // A node that is added out of sight, as by an import, is brought into it.
    connect(&m_model, &GraphModel::modelReset, this, [this] {
        const auto isHidden = [this](const NodeShape& shape) {
            return !QRectF(m_canvas->rect()).contains(m_model.toPixel(shape.box.center()));
        };
        if (m_fitsAll && std::ranges::any_of(m_model.shapes(), isHidden))
            fit();
    });
}

GraphPanel::~GraphPanel()
{
    m_canvas->removeEventFilter(this);
}

void GraphPanel::addButtons()
{
    auto* column = new QVBoxLayout;
    column->setContentsMargins(4, 4, 4, 4);
    const auto button = [column](const QString& name, const QString& text, const QString& tip) {
        auto* made = new QToolButton;
        made->setObjectName(name);
        made->setIcon(icon(name));
        made->setText(text);
        made->setToolTip(tip);
        made->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        made->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        column->addWidget(made);
        return made;
    };
    QToolButton* add = button("add", tr("Add"), tr("Add a node. A right click on the canvas does too."));
    connect(add, &QToolButton::clicked, this, [this, add] {
        m_fitsAll = true;
        showAddMenu(add->mapToGlobal(add->rect().topRight()),
                    m_model.toCanvas({m_canvas->width() / 2.0 - NodeShape::width / 2.0, 16.0}));
    });
    connect(button("frame", tr("Fit"), tr("Show all nodes. The wheel zooms, and a middle or right drag pans.")),
            &QToolButton::clicked, this, &GraphPanel::fit);
    column->addStretch();
    static_cast<QBoxLayout*>(layout())->addLayout(column);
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
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            endGesture();
        return false;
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
            showAddMenu(m_canvas->mapToGlobal(pixel.toPoint()), m_model.toCanvas(pixel));
        };
}

void GraphPanel::hover(const QMouseEvent& event)
{
    const Pointer pointer{toVector(event.position()), event.modifiers()};
    if (m_gesture) {
        m_gesture->move(pointer);
        return;
    }
    using enum GraphTool::Part;
    const QMap<GraphTool::Part, Qt::CursorShape> cursors{
        {Output, Qt::CrossCursor}, {Input, Qt::CrossCursor}, {Number, Qt::SizeHorCursor}};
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

void GraphPanel::showAddMenu(const QPoint& globalPosition, const QPointF& point)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    for (const ObjectType* any : m_workspace.registry().schema().types()) {
        const auto* type = dynamic_cast<const GraphItemType*>(any);
        if (!type || (type == &nodes().output && !m_workspace.document().ofType(*type).isEmpty()))
            continue;
        QAction* action = menu->addAction(type->label(), this, [this, type, point] {
            m_tool.addNode(*type, point);
            m_canvas->setFocus();
        });
        action->setToolTip(type->info().help);
        action->setStatusTip(type->info().help);
    }
    menu->popup(globalPosition);
}

} // namespace ww
