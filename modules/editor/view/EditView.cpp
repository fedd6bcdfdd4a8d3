#include "editor/view/EditView.h"

#include "extension/Settings.h"
#include "path/PathEdits.h"

#include "render/Viewport.h"
#include "sim/exercise/Plan.h"
#include "sim/exercise/Wording.h"
#include "world/Views.h"

#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>

namespace ww {

namespace {

/// It is no library item's.
constexpr auto pickToolKey = "(pick)";

/// Round a place on a path, which is on the ground unless the path goes through the air.
Box boxOnPath(const Ground& ground, const Object& path, double distance, double margin)
{
    const Curve curve(path);
    const Vec2 xy = curve.position(distance);
    const Vec3 point = path.typeAs<PathType>()->isSpatial() ? ground.surface().toWorld({xy, curve.height(distance)})
                                                            : ground.pointAt(xy);
    return Box{point, point}.grown(margin);
}

} // namespace

EditView::EditView(Workspace& workspace, Viewport& viewport, const Library& library)
    : QWidget(&viewport)
    , m_workspace(workspace)
    , m_viewport(viewport)
    , m_library(library)
    , m_keyPointer(viewport)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    lower();
    viewport.setAcceptDrops(true);
    viewport.installEventFilter(this);
    m_navigator.setGround(workspace.world()->ground());

    connect(&workspace, &Workspace::worldChanged, this, &EditView::showWorld);
    connect(&workspace, &Workspace::opened, this, [this] {
        setTool({});
        m_navigator.aim({});
        frameAll();
        m_showsAll = true;
    });
    connect(&workspace.history(), &History::changed, this, [this] {
        m_showsAll = false;
        refresh();
    });
    connect(&workspace.selection(), &Selection::changed, this,
            [this] { m_toolKey == pickToolKey ? setTool({}) : refresh(); });
    connect(&workspace, &Workspace::pickRequested, this, &EditView::pick);
    connect(&workspace, &Workspace::eyeRequested, this, [this](const Pose& eye) {
        m_showsAll = false;
        m_navigator.setPose(eye);
        refresh();
    });
    connect(&library, &Library::changed, this, [this] {
        if (!m_toolKey.isEmpty() && !m_library.find(m_toolKey))
            setTool({});
    });
    connect(&workspace, &Workspace::brushChanged, this, &EditView::refresh);
    connect(&workspace, &Workspace::changesListed, this, &EditView::refresh);
    connect(&m_control, &CameraControl::moved, this, [this] {
        m_showsAll = false;
        refresh();
    });
    connect(&m_control, &CameraControl::contextClicked, this, &EditView::showMenu);
}

EditView::~EditView()
{
    m_workspace.history().disconnect(this);
    m_workspace.selection().disconnect(this);
}

void EditView::setTool(const QString& itemKey)
{
    m_gesture.reset();
    const LibraryItem* item = m_library.find(itemKey);
    if (item && !hasPlace(*item)) {
        const std::optional<Vec2> middle = sight().groundAt(m_navigator.camera().size / 2.0);
        if (const std::optional<Vec2> spot =
                addAtOnce(m_workspace, *std::exchange(item, nullptr), middle.value_or(Vec2(0.0))))
            frameSpot(*spot);
    }
    if (!item)
        m_tool = makeSelectTool();
    else if (item->type == &groundTypes().stroke)
        m_tool = makeBrushTool();
    else if (item->type == &exerciseTypes().zone)
        m_tool = makeZoneTool();
    else
        m_tool = dynamic_cast<const PathType*>(item->type) ? makePathTool(*item) : makePlaceTool(*item);
    m_toolKey = item ? itemKey : QString();
    // A line that has just been finished must not be taken up again by the next use of its tool.
    m_workspace.selection().set(m_workspace.selection().ids());
    m_viewport.setCursor(m_toolKey.isEmpty() ? Qt::ArrowCursor : Qt::CrossCursor);
    Q_EMIT toolChanged();
    refresh();
}

void EditView::pick(const Picking& picking)
{
    setTool({});
    m_tool = makePickTool(picking);
    m_toolKey = pickToolKey;
    m_viewport.setCursor(Qt::PointingHandCursor);
    m_viewport.setFocus();
    refresh();
}

std::optional<MapPoint> EditView::pointedAt() const
{
    const Ground& ground = *m_workspace.world()->ground();
    const std::optional<Vec3> hit =
        m_pointer ? ground.hit(m_navigator.camera().rayThrough(m_pointer->position)) : std::nullopt;
    const Vec2 xy = ground.surface().toMap(hit.value_or(Vec3(0.0))).xy;
    return hit ? std::optional(MapPoint{xy, ground.heightAt(xy)}) : std::nullopt;
}

QString EditView::hint() const
{
    if (!m_toolKey.isEmpty() && m_workspace.world()->cosmos() && pointedAt()
        && !sight().groundAt(m_pointer.value_or(Pointer()).position))
        return tr("That is more than 1000 km from the middle of the map. “Build Here” in the Planet panel moves that.");
    if (m_keyPointer.position())
        return tr("The arrows move the pointer, and Space clicks.") + ' ' + m_tool->hint(sight());
    const bool isByKeys = m_viewport.hasFocus() && !m_pointer;
    return m_tool->hint(sight()) + (isByKeys ? ' ' + tr("Without a mouse, press Space.") : QString());
}

void EditView::frameAll()
{
    m_navigator.aim(
        overview(*m_workspace.world(), m_navigator.camera(), isTopView() ? Orbit::straightDown : Orbit().pitch));
    refresh();
}

void EditView::frameSelection()
{
    constexpr double aroundPoint = 60.0;
    const Selection& selection = m_workspace.selection();
    Box box;
    const auto include = [&](const Vec2& xy, double margin) {
        const Vec3 point = m_workspace.world()->ground()->pointAt(xy);
        box.include(Box{point, point}.grown(margin));
    };
    if (const Object first = m_workspace.document().find(selection.ids().value(0));
        m_workspace.world()->cosmos() && first.typeAs<PerchType>()) {
        if (const auto [body, eye] = m_workspace.world()->cosmos()->placeOf(first); body.isHome())
            Q_EMIT m_workspace.eyeRequested(eye);
        return;
    }
    const Object line = selection.pathIn(m_workspace.document());
    for (const Object& point : selection.pointsIn(m_workspace.document()))
        box.include(boxOnPath(*m_workspace.world()->ground(), line, Curve(line).resolve({point.id()}).value_or(0.0),
                              aroundPoint));
    if (box.isEmpty() && !selection.ids().isEmpty())
        box = m_workspace.world()->bounds(selection.ids());
    for (const Object& object : selection.objectsIn(m_workspace.document())) {
        const auto* anchored = object.typeAs<AnchoredType>();
        if (const std::optional<double> distance =
                anchored && box.isEmpty() ? distanceAlong(m_workspace.document(), object) : std::nullopt)
            box.include(boxOnPath(*m_workspace.world()->ground(),
                                  m_workspace.document().find(object.get(anchored->path)), *distance, aroundPoint));
        for (const std::vector<Vec2>& outline : m_workspace.particularsOf(object.id()).outlines)
            std::ranges::for_each(outline, [&](const Vec2& xy) { include(xy, 0.0); });
        if (const auto* zone = object.typeAs<ZoneType>())
            include(zone->position(object), object.get(zone->radius) + object.get(zone->length) / 2.0);
        const Links links = object.typeAs<PartType>() ? linksOf(object) : Links();
        for (const QString& id : links.sources + links.targets) {
            if (const std::optional<Area> area =
                    Area::of(m_workspace.document(), m_workspace.document().find(id), aroundPoint))
                include(area->from, area->radius);
        }
        if (const auto* lake = object.typeAs<LakeType>())
            include(lake->position(object), object.get(lake->reach) / 3.0);
        if (const auto* stroke = object.typeAs<StrokeType>())
            std::ranges::for_each(stroke->lineOf(object),
                                  [&](const Vec2& xy) { include(xy, object.get(stroke->radius)); });
    }
    if (box.isEmpty()) {
        frameAll();
        return;
    }
    m_showsAll = false;
    m_navigator.frame(box);
    refresh();
}

void EditView::frameSpot(const Vec2& xy)
{
    const Vec3 point = m_workspace.world()->ground()->pointAt(xy);
    m_showsAll = false;
    m_navigator.frame(Box{point, point}.grown(50.0));
    refresh();
}

void EditView::setTopView(bool isTop)
{
    m_navigator.setTopView(isTop);
    if (m_showsAll)
        frameAll();
    refresh();
}

void EditView::showWorld()
{
    m_navigator.setGround(m_workspace.world()->ground());
    if (!isHidden())
        m_viewport.setWorld(m_workspace.world());
    refresh();
}

void EditView::refresh()
{
    if (isHidden())
        return;
    const QStringList& ids = m_workspace.selection().ids();
    // A tint would falsify the colours that are chosen for a building. It has its outline or its badge.
    const Object only = ids.size() == 1 ? m_workspace.find(ids.first()) : Object();
    const bool showsOwnColours = only && hasSettings(only.type()) && !only.typeAs<PathType>();
    m_viewport.setHighlighted(showsOwnColours ? QSet<QString>() : QSet(ids.begin(), ids.end()));
    m_viewport.setContours(isTopView());
    m_viewport.setPose(m_navigator.camera().pose);
    m_workspace.setEye(m_navigator.camera().pose);
    update();
    Q_EMIT stateChanged();
}

void EditView::showEvent(QShowEvent* /*event*/)
{
    showWorld();
}

void EditView::hideEvent(QHideEvent* /*event*/)
{
    m_gesture.reset();
    m_control.release();
    m_keyPointer.hide();
}

bool EditView::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        resize(m_viewport.size());
        m_navigator.setSize(Vec2(width(), height()));
        if (m_showsAll)
            frameAll();
    }
    if (isHidden() || takeForKeyPointer(*event) || (!m_gesture && m_control.take(*event)))
        return !isHidden();
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        return takeMouse(*static_cast<QMouseEvent*>(event));
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return takeKey(*static_cast<QKeyEvent*>(event));
    case QEvent::ShortcutOverride:
        // No shortcut may pull the document from under a drag.
        event->setAccepted(m_gesture != nullptr);
        return m_gesture != nullptr;
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop:
        return takeDrag(*static_cast<QDropEvent*>(event));
    case QEvent::FocusIn:
        Q_EMIT stateChanged();
        return false;
    case QEvent::FocusOut:
        m_gesture.reset();
        m_control.release();
        return false;
    case QEvent::Leave:
    case QEvent::DragLeave:
        m_pointer.reset();
        update();
        return false;
    default:
        return false;
    }
}

bool EditView::takeMouse(const QMouseEvent& event)
{
    const Pointer pointer{toVector(event.position()), event.modifiers()};
    m_pointer = pointer;
    if (event.type() == QEvent::MouseMove) {
        if (m_gesture)
            m_gesture->move(pointer);
    } else if (event.button() != Qt::LeftButton) {
        return true;
    } else if (event.type() == QEvent::MouseButtonRelease) {
        finishGesture();
    } else {
        m_control.release();
        m_gesture.reset();
        m_gesture = event.type() == QEvent::MouseButtonPress ? m_tool->press(sight(), pointer)
                                                             : m_tool->pressAgain(sight(), pointer);
    }
    refresh();
    return true;
}

bool EditView::takeForKeyPointer(QEvent& event)
{
    switch (event.type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return m_keyPointer.take(static_cast<QKeyEvent&>(event));
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
        if (event.spontaneous())
            m_keyPointer.hide();
        return false;
    case QEvent::ContextMenu:
        if (static_cast<QContextMenuEvent&>(event).reason() != QContextMenuEvent::Keyboard || m_gesture)
            return false;
        if (const std::optional<QPointF> at = m_keyPointer.position())
            showMenu(at->toPoint());
        else
            Q_EMIT menuRequested(mapToGlobal(rect().center()));
        return true;
    default:
        return false;
    }
}

bool EditView::takeKey(const QKeyEvent& event)
{
    if (m_pointer && event.key() == Qt::Key_Shift)
        m_pointer->modifiers.setFlag(Qt::ShiftModifier, event.type() == QEvent::KeyPress);
    update();
    const bool isEscape = event.key() == Qt::Key_Escape || (m_gesture && event.matches(QKeySequence::Undo));
    if (event.type() != QEvent::KeyPress
        || !(isEscape || event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter))
        return false;
    if (m_gesture && isEscape)
        m_gesture.reset();
    else if (!m_gesture && !m_toolKey.isEmpty())
        setTool({});
    else if (isEscape && m_workspace.selection().ids().isEmpty())
        m_keyPointer.hide();
    else if (isEscape)
        m_workspace.selection().set(m_workspace.selection().points().isEmpty() ? QStringList()
                                                                               : m_workspace.selection().ids());
    refresh();
    return true;
}

bool EditView::takeDrag(QDropEvent& event)
{
    if (!event.mimeData()->hasFormat(itemMimeType))
        return false;
    const LibraryItem* item = m_library.find(QString::fromUtf8(event.mimeData()->data(itemMimeType)));
    if (!item)
        return false;
    event.acceptProposedAction();
    if (hasPlace(*item) ? item->key != m_toolKey : event.type() == QEvent::Drop)
        setTool(item->key);
    if (!hasPlace(*item))
        return true;
    const Pointer pointer{toVector(event.position()), event.modifiers()};
    m_pointer = pointer;
    if (event.type() == QEvent::Drop) {
        m_viewport.setFocus();
        m_gesture = m_tool->press(sight(), pointer);
        finishGesture();
    }
    refresh();
    return true;
}

void EditView::finishGesture()
{
    if (const GesturePtr gesture = std::move(m_gesture))
        gesture->finish();
    if (m_tool->isDone())
        setTool({});
}

void EditView::showMenu(const QPoint& position)
{
    if (!m_toolKey.isEmpty()) {
        setTool({});
        return;
    }
    if (const QString id = sight().objectAt(toVector(position));
        !id.isEmpty() && !m_workspace.selection().ids().contains(id))
        m_workspace.selection().set({id});
    Q_EMIT menuRequested(mapToGlobal(position));
}

void EditView::paintEvent(QPaintEvent* /*event*/)
{
    Marks marks;
    m_tool->mark(sight(), m_gesture || m_control.isDragging() ? std::nullopt : m_pointer, marks);
    QPainter painter(this);
    marks.paint(painter, m_pointer.value_or(Pointer()).position);
    m_keyPointer.paint(painter);
    if (m_gesture && m_gesture->showsBand && m_gesture->isDrag()) {
        painter.setPen(QColor(Marks::hovered));
        painter.setBrush(QColor(143, 201, 255, 50));
        painter.drawRect(m_gesture->band());
    }
}

} // namespace ww
