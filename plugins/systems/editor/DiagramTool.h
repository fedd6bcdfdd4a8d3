#pragma once

#include "editor/Workspace.h"
#include "editor/tools/Gesture.h"
#include "systems/editor/DiagramModel.h"

namespace ww::systems {

/// What the left mouse button does on the diagram. Pointers are in the view's pixels.
class DiagramTool
{
public:
    DiagramTool(Workspace& workspace, DiagramModel& model) : m_workspace(workspace), m_model(model) {}

    [[nodiscard]] GesturePtr press(const Pointer& pointer);
    [[nodiscard]] bool isOnPort(const Vec2& pixel) const;

    /// Adds and selects an object, as one undo step. One that goes on the diagram is put at a free place near `point`.
    /// A flow is joined to the selected stocks.
    void add(const ObjectType& type, const QPointF& point);
    void nudge(const Vec2& shift);

private:
    [[nodiscard]] GesturePtr dragWire(const DiagramModel::Item& from, const Pointer& pointer);
    void join(const Object& from, const QPointF& dropped);
    [[nodiscard]] Object made(const ObjectType& type, const Vec2& near) const;
    void put(const QString& title, const Object& object);

    Workspace& m_workspace;
    DiagramModel& m_model;
};

} // namespace ww::systems
