#pragma once

#include "editor/graph/GraphModel.h"
#include "editor/tools/Gesture.h"

namespace ww {

/// What the left mouse button does on the node canvas. Pointers are in the view's pixels.
class GraphTool
{
public:
    enum class Part { Canvas, Body, Output, Input, Number, Grip };

    struct Hit {
        Part part = Part::Canvas;
        const NodeShape* shape = nullptr;
        const Property* row = nullptr;
    };

    GraphTool(Workspace& workspace, GraphModel& model) : m_workspace(workspace), m_model(model) {}

    [[nodiscard]] Hit hitAt(const Vec2& pixel) const;
    [[nodiscard]] GesturePtr press(const Pointer& pointer);
    /// Selects the nearest node in a direction from the selected one, or the first if none is.
    void selectTowards(const QPointF& direction);

private:
    /// The two ends that a dragged wire would join; either may still be missing.
    struct Link {
        QString sourceId;
        QString nodeId;
        const Property* input = nullptr;
    };

    [[nodiscard]] GesturePtr dragWire(const Hit& hit, const Pointer& pointer);
    [[nodiscard]] Link completed(Link link, const Vec2& pixel) const;
    [[nodiscard]] GesturePtr dragNodes(const QString& id, const Pointer& pointer);
    [[nodiscard]] GesturePtr dragNumber(const Hit& hit, const Pointer& pointer);
    [[nodiscard]] GesturePtr dragGrip(const NodeShape& frame, const Pointer& pointer);
    [[nodiscard]] GesturePtr dragBand(const Pointer& pointer);

    Workspace& m_workspace;
    GraphModel& m_model;
};

} // namespace ww
