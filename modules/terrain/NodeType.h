#pragma once

#include "core/Surface.h"
#include "document/Document.h"
#include "geo/Projection.h"

#include <span>

namespace ww {

/// A batch of places, on the map and in world space at height 0. Noise uses the latter, so it works on a sphere.
struct Places {
    std::span<const Vec2> map;
    std::span<const Vec3> world;
};

/// One node, ready to run. Immutable, and called from many threads at once.
class Operation
{
public:
    using Inputs = std::span<const std::span<const double>>;

    virtual ~Operation() = default;
    /// `inputs` are in the order in which the type declares them. One that is not connected is all zeros.
    virtual void run(const Places& places, Inputs inputs, std::span<double> heights) const = 0;
    /// The part of the map that it describes, if it has an edge.
    [[nodiscard]] virtual Box extent() const { return {}; }
};

using OperationPtr = std::shared_ptr<const Operation>;

/// Anything on the terrain graph's canvas. Its references are its inputs.
struct GraphItemType : ObjectType {
    static constexpr auto nodeFamily = "terrain_node";

    GraphItemType(const QString& key, const QString& label, const QString& help, const QString& family)
        : ObjectType({key, label, help, Tr::tr("Terrain"), "terrain.toml", family, "terrain"})
    {}

    Field<double> canvasX = canvas("canvas_x", Tr::tr("Across the graph"));
    Field<double> canvasY = canvas("canvas_y", Tr::tr("Down the graph"));

    [[nodiscard]] std::vector<const Property*> inputs() const;

protected:
    Field<QString> input(const QString& key, const QString& label, const QString& help)
    {
        return reference(
            {.key = key, .label = label, .help = help, .target = nodeFamily, .unsetLabel = Tr::tr("Not connected")});
    }

private:
    Field<double> canvas(const QString& key, const QString& label)
    {
        return number({.key = key,
                       .label = label,
                       .help = Tr::tr("Where the node is drawn."),
                       .range = {-1e6, 1e6},
                       .fallback = 0.0,
                       .isCosmetic = true,
                       .isHidden = true});
    }
};

/// A node that gives heights. A plugin adds one by deriving from this.
struct NodeType : GraphItemType {
    NodeType(const QString& key, const QString& label, const QString& help)
        : GraphItemType(key, label, help, nodeFamily)
    {}

    /// Runs on a worker, and again only when the node's own values, its files or the map's origin change.
    virtual Result<OperationPtr> compile(const Object& node, const Document& document) const = 0;
};

/// Where the middle of the map is on Earth, if the scenario says.
[[nodiscard]] std::optional<LonLat> mapOrigin(const Document& document);

/// Says why `sourceId` may not feed `nodeId`, if it may not.
Status checkConnection(const Document& document, const QString& sourceId, const QString& nodeId);

} // namespace ww
