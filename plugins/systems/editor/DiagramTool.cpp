#include "systems/editor/DiagramTool.h"

#include "systems/diagram/Layout.h"

namespace ww::systems {
namespace {

void moveItems(Document& document, const QStringList& ids, const Vec2& shift)
{
    for (const QString& id : ids) {
        Object item = document.find(id);
        if (const auto* type = item.typeAs<BoxedType>()) {
            const Vec2 to = type->position(item) + shift;
            document.put(item.set(type->canvasX, roundTo(to.x, 10.0)).set(type->canvasY, roundTo(to.y, 10.0)));
        }
    }
}

Vec2 placeOf(const Object& item)
{
    return item.typeAs<BoxedType>()->position(item);
}

/// A formula that has a name in it, as a factor if it already says something.
QString withFactor(const QString& formula, const QString& name)
{
    const Result<Term> term = Term::parse(formula);
    if (!term || (term->kind == Term::Kind::Number && term->number == 0.0))
        return formula.trimmed().isEmpty() || term ? spelled(name) : formula + " * " + spelled(name);
    return Term::of(Opcode::Multiply, {*term, {.kind = Term::Kind::Name, .path = {name}}}).text();
}

} // namespace

bool DiagramTool::isOnPort(const Vec2& pixel) const
{
    const QPointF point = m_model.toCanvas(toPoint(pixel));
    const DiagramModel::Item* item = m_model.itemAt(point);
    return item && !item->object.typeAs<ModuleType>() && QLineF(item->port(), point).length() < DiagramModel::portReach;
}

GesturePtr DiagramTool::press(const Pointer& pointer)
{
    const QPointF start = m_model.toCanvas(toPoint(pointer.position));
    const DiagramModel::Item* item = m_model.itemAt(start);
    if (isOnPort(pointer.position))
        return dragWire(*item, pointer);
    Selection& selection = m_workspace.selection();
    auto gesture = std::make_unique<Gesture>(pointer);
    if (!item) {
        const QStringList kept = pointer.extends() ? selection.ids() : QStringList();
        selection.set(kept);
        gesture->onDrag = [this, start, kept](const Pointer& now) {
            const QRectF band = QRectF(start, m_model.toCanvas(toPoint(now.position))).normalized();
            QStringList ids = kept;
            for (const DiagramModel::Item& each : m_model.items())
                ids << (band.intersects(each.box) && !kept.contains(each.object.id()) ? QStringList{each.object.id()}
                                                                                      : QStringList());
            m_workspace.selection().set(ids);
            m_model.showGesture({}, band);
        };
        return gesture;
    }
    const QString id = item->object.id();
    if (pointer.extends())
        selection.toggle(id);
    else if (!selection.ids().contains(id))
        selection.set({id});
    else
        gesture->onClick = [&selection, id] { selection.set({id}); };
    gesture->edits(m_workspace.history(), Tr::tr("Move on the Diagram"),
                   [this, start, ids = selection.ids()](Document& document, const Pointer& now) {
                       moveItems(document, ids, toVector(m_model.toCanvas(toPoint(now.position)) - start));
                   });
    return gesture;
}

GesturePtr DiagramTool::dragWire(const DiagramModel::Item& from, const Pointer& pointer)
{
    auto gesture = std::make_unique<Gesture>(pointer);
    gesture->onDrag = [this, port = from.port()](const Pointer& now) {
        m_model.showGesture({port, m_model.toCanvas(toPoint(now.position))}, {});
    };
    gesture->onDrop = [this, object = from.object](const Pointer& now) {
        join(object, m_model.toCanvas(toPoint(now.position)));
    };
    gesture->onClick = [this, id = from.object.id()] { m_workspace.selection().set({id}); };
    return gesture;
}

void DiagramTool::join(const Object& from, const QPointF& dropped)
{
    const FlowType& flow = types().flow;
    const DiagramModel::Item* target = m_model.itemAt(dropped);
    Object to = target ? target->object : Object();
    if (to && (to.id() == from.id() || to.typeAs<ModuleType>()))
        return;
    if (from.type().isA(storeFamily) && (!to || to.type().isA(storeFamily))) {
        const Object added = made(flow, to ? (placeOf(from) + placeOf(to)) / 2.0 : toVector(dropped));
        put(Tr::tr("Add “%1”"), Object(added).set(flow.from, from.id()).set(flow.to, to ? to.id() : QString()));
    } else if (from.typeAs<FlowType>() && to && to.type().isA(storeFamily)) {
        put(Tr::tr("Join “%1”"), Object(from)
                                     .set(flow.to, to.id())
                                     .set(flow.from, from.get(flow.from) == to.id() ? QString() : from.get(flow.from)));
    } else if (!to) {
        put(Tr::tr("Add “%1”"),
            made(types().auxiliary, toVector(dropped)).set(types().auxiliary.formula, spelled(from.title())));
    } else if (to.typeAs<SliderType>()) {
        Q_EMIT m_workspace.noticed(Tr::tr("A slider is set by the player, so nothing can be linked into it."));
    } else {
        const Field<QString> formula =
            to.typeAs<SourceType>() ? types().source.chance : to.typeAs<EquationType>()->formula;
        if (!linksAmong({from, to}).contains({from.id(), to.id()}))
            to.set(formula, withFactor(to.get(formula), from.title()));
        put(Tr::tr("Link to “%1”"), to);
    }
}

Object DiagramTool::made(const ObjectType& type, const Vec2& near) const
{
    const Document& document = m_workspace.document();
    Object object = document.create(
        type, &type == &types().clock
                  ? QString()
                  : document.unusedName(&type == &types().auxiliary ? Tr::tr("Variable") : type.label()));
    if (const auto* box = object.typeAs<BoxedType>(); box && box != &types().macro) {
        std::vector<Vec2> taken;
        for (const DiagramModel::Item& each : m_model.items()) {
            taken.push_back(toVector(each.box.center()));
            // Between two stocks there has to be room for a flow.
            for (const Vec2& shift : type.isA(storeFamily) && each.object.type().isA(storeFamily)
                                         ? std::vector<Vec2>{{170, 0},
                                                             {-170, 0},
                                                             {0, 80},
                                                             {0, -80},
                                                             {170, 80},
                                                             {-170, 80},
                                                             {170, -80},
                                                             {-170, -80}}
                                         : std::vector<Vec2>())
                taken.push_back(toVector(each.box.center()) + shift);
        }
        const Vec2 at = freePlace(taken, near);
        const Field<QString> scope =
            box == &types().module ? types().module.parent : object.typeAs<DiagramType>()->scope;
        object.set(box->canvasX, at.x).set(box->canvasY, at.y).set(scope, m_model.scopeId());
    }
    if (const auto* lookup = object.typeAs<LookupType>())
        object.set(lookup->points, lookup->recordsOf({{0.0, 0.0}, {10.0, 1.0}}));
    return object;
}

void DiagramTool::put(const QString& title, const Object& object)
{
    m_workspace.history().edit(title.arg(object.title()), [&](Document& document) { document.put(object); });
    m_workspace.selection().set({object.id()});
}

void DiagramTool::add(const ObjectType& type, const QPointF& point)
{
    const FlowType& flow = types().flow;
    Objects ends = m_workspace.selection().objectsIn(m_workspace.document());
    ends.removeIf([this](const Object& each) { return !each.type().isA(storeFamily) || !m_model.itemOf(each.id()); });
    Object object;
    if (&type == &flow && !ends.isEmpty()) {
        const Vec2 near =
            ends.size() > 1 ? (placeOf(ends[0]) + placeOf(ends[1])) / 2.0 : placeOf(ends[0]) - Vec2(180.0, 0.0);
        object = made(type, near)
                     .set(flow.from, ends.size() > 1 ? ends[0].id() : QString())
                     .set(flow.to, ends.value(1, ends[0]).id());
    } else {
        object = made(type, toVector(point));
    }
    put(Tr::tr("Add “%1”"), object);
}

void DiagramTool::nudge(const Vec2& shift)
{
    m_workspace.history().edit(Tr::tr("Move on the Diagram"),
                               [&](Document& document) { moveItems(document, m_workspace.selection().ids(), shift); });
}

} // namespace ww::systems
