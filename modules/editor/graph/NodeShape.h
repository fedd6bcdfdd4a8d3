#pragma once

#include "terrain/Nodes.h"

#include <QRectF>

namespace ww {

/// Where the parts of one node are on the canvas. Drawing and hit testing both follow this.
///
/// Under its title a node has a row for each input, and then for each of its first few numbers.
struct NodeShape {
    static constexpr double width = 180.0;
    static constexpr double titleHeight = 42.0;
    /// Items are moved in steps of this, which keeps them in line and their files tidy.
    static constexpr double grid = 10.0;
    static constexpr double rowHeight = 20.0;
    static constexpr double portReach = 11.0;

    /// `node` must be of a GraphItemType.
    explicit NodeShape(Object node);

    Object object;
    QRectF box;
    std::vector<const Property*> rows;

    [[nodiscard]] bool isFrame() const { return object.typeAs<FrameType>() != nullptr; }
    [[nodiscard]] bool hasOutput() const { return object.type().isA(GraphItemType::nodeFamily); }
    [[nodiscard]] QPointF output() const { return {box.right(), box.top() + titleHeight / 2.0}; }
    /// The left end of a row, which is where an input's port is.
    [[nodiscard]] QPointF port(const Property& row) const;
    /// The row at the height of `point`, or null.
    [[nodiscard]] const Property* rowAt(const QPointF& point) const;
    /// The id of the node that feeds a row; empty if none does, or if the row is no input.
    [[nodiscard]] QString source(const Property& row) const;
};

/// In the order in which they are drawn.
[[nodiscard]] std::vector<NodeShape> nodeShapes(const Document& document);

} // namespace ww
