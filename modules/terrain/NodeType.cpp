#include "terrain/NodeType.h"

#include "document/CoreTypes.h"
#include "terrain/Groups.h"

#include <QSet>

namespace ww {

std::vector<const Property*> GraphItemType::inputs() const
{
    std::vector<const Property*> found;
    for (const Property& property : properties()) {
        if (property.kind == Kind::Reference && property.target == nodeFamily)
            found.push_back(&property);
    }
    return found;
}

QString groupLabel(NodeGroup group)
{
    return QStringList{Tr::tr("Landforms"), Tr::tr("Shape"),   Tr::tr("Combine"), Tr::tr("Move"),
                       Tr::tr("Masks"),     Tr::tr("Erosion"), Tr::tr("Groups")}
        .at(static_cast<int>(group));
}

std::optional<LonLat> mapOrigin(const Document& document)
{
    const std::optional<double> longitude = document.scenario().get(scenarioType().longitude);
    const std::optional<double> latitude = document.scenario().get(scenarioType().latitude);
    if (!longitude || !latitude)
        return std::nullopt;
    return LonLat{*longitude, *latitude};
}

void setMapOrigin(Document& document, const LonLat& origin)
{
    document.put(document.scenario()
                     .set(scenarioType().longitude, roundTo(origin.longitude, 1e-6))
                     .set(scenarioType().latitude, roundTo(origin.latitude, 1e-6)));
}

Status checkConnection(const Document& document, const QString& sourceId, const QString& nodeId)
{
    QSet<QString> seen;
    for (QStringList upstream{sourceId}; !upstream.isEmpty();) {
        const Object node = document.find(upstream.takeLast());
        const auto* type = node.typeAs<GraphItemType>();
        if (!type || seen.contains(node.id()))
            continue;
        if (node.id() == nodeId)
            return Problem{Tr::tr("That would make a loop: “%1” would feed itself.").arg(node.title()),
                           Tr::tr("Connect a node from further back instead.")};
        seen << node.id();
        for (const Property* input : type->inputs())
            upstream << std::get<QString>(node.value(input->index));
        if (const auto* use = node.typeAs<GroupUseType>())
            upstream << node.get(use->definition);
    }
    return {};
}

} // namespace ww
