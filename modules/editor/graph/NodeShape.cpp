#include "editor/graph/NodeShape.h"

namespace ww {

NodeShape::NodeShape(Object node) : object(std::move(node))
{
    constexpr std::size_t mostRows = 7;
    constexpr int mostNumbers = 3;
    const GraphItemType& type = *object.typeAs<GraphItemType>();
    rows = type.inputs();
    int numbers = 0;
    for (const Property& property : type.properties()) {
        if (property.isNumeric() && !property.isHidden && !property.isOptional() && numbers++ < mostNumbers
            && rows.size() < mostRows)
            rows.push_back(&property);
    }
    box = {object.get(type.canvasX), object.get(type.canvasY), width,
           titleHeight + rowHeight * static_cast<double>(rows.size()) + 6.0};
    if (const auto* frame = object.typeAs<FrameType>())
        box.setSize(QSizeF(object.get(frame->width), object.get(frame->height)).expandedTo({width, 2.0 * titleHeight}));
}

QPointF NodeShape::port(const Property& row) const
{
    const auto index = static_cast<double>(std::ranges::find(rows, &row) - rows.begin());
    return {box.left(), box.top() + titleHeight + rowHeight * (index + 0.5)};
}

const Property* NodeShape::rowAt(const QPointF& point) const
{
    const double index = std::floor((point.y() - box.top() - titleHeight) / rowHeight);
    return index >= 0.0 && index < static_cast<double>(rows.size()) ? rows[static_cast<std::size_t>(index)] : nullptr;
}

QString NodeShape::source(const Property& row) const
{
    return row.kind == Kind::Reference ? std::get<QString>(object.value(row.index)) : QString();
}

std::vector<NodeShape> nodeShapes(const Document& document)
{
    const Objects items = document.ofClass<GraphItemType>();
    return {items.begin(), items.end()};
}

} // namespace ww
