#pragma once

#include "core/Surface.h"
#include "document/Document.h"
#include "geo/Projection.h"

#include <span>

namespace ww {

/// A batch of places, on the map and in the space of Surface::fixed() at height 0. Noise uses the latter, so it works
/// on a sphere.
struct Places {
    std::span<const Vec2> map;
    std::span<const Vec3> world;
    /// About how far apart they are. A large file answers from its overview if that is fine enough; 0 asks for all.
    double spacing = 0.0;
    /// If they are whole rows of a tile, how many each has.
    std::size_t columns = 0;

    [[nodiscard]] std::size_t size() const { return world.size(); }
};

/// What feeds a node. Inputs are numbered in the order in which the type declares them, and one that is not connected
/// is all zeros.
class Inputs
{
public:
    virtual ~Inputs() = default;
    /// At the node's own places. It is worked out once, however many nodes ask.
    [[nodiscard]] virtual std::span<const double> operator[](std::size_t input) = 0;
    /// At other places, in world space.
    virtual void sampleAt(std::size_t input, std::span<const Vec3> world, std::span<double> values) = 0;
    [[nodiscard]] virtual const Surface& surface() const = 0;
};

/// One node, ready to run. Immutable, and called from many threads at once.
class Operation
{
public:
    virtual ~Operation() = default;
    virtual void run(const Places& places, Inputs& inputs, std::span<double> values) const = 0;

    /// How many times it samples its first input elsewhere for each place; 0 if it does not.
    int detours = 0;
    /// The part of the map that it describes, if it has an edge.
    Box extent;
    /// It is best seen over a whole planet.
    bool isGlobal = false;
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

    Field<double> metres(const QString& key, const QString& label, const QString& help, Range range, double fallback,
                         double step = 1.0)
    {
        return number({.key = key,
                       .label = label,
                       .help = help,
                       .unit = Unit::Metre,
                       .range = range,
                       .fallback = fallback,
                       .step = step});
    }

    Field<double> canvas(const QString& key, const QString& label, double fallback = 0.0)
    {
        return number({.key = key,
                       .label = label,
                       .help = Tr::tr("Where it is drawn."),
                       .range = {-1e6, 1e6},
                       .fallback = fallback,
                       .isCosmetic = true,
                       .isHidden = true});
    }
};

/// What a node does, which decides its heading in the list and its colour.
enum class NodeGroup { Source, Shape, Combine, Move, Mask, Erode, Reuse };

/// What a node is compiled from.
struct NodeSource {
    const Object& node;
    const Document& document;
    /// Only surface() may be used, and sampleAt() by a type that bakes().
    Inputs& inputs;

    template <typename T>
    T operator[](Field<T> field) const
    {
        return node.get(field);
    }
};

/// A node that gives a number at each place. A plugin adds one by deriving from this.
struct NodeType : GraphItemType {
    static constexpr auto seedKey = "seed";
    static constexpr auto creditKey = "credit";
    static constexpr Range heightRange{-10'000, 10'000};

    NodeType(NodeGroup nodeGroup, const QString& key, const QString& label, const QString& help)
        : GraphItemType(key, label, help, nodeFamily)
        , group(nodeGroup)
    {}

    NodeGroup group;

    /// Runs on a worker, and again only when the node's own values, its files or the world's surface change.
    virtual Result<OperationPtr> compile(const NodeSource& source) const = 0;
    /// Whether compile() reads the inputs, so that it has to run again when they change too.
    [[nodiscard]] virtual bool bakes() const { return false; }

protected:
    Field<QString> groundInput() { return input("ground", Tr::tr("Ground"), Tr::tr("The heights to work on.")); }
    Field<int> seedField()
    {
        return integer({.key = seedKey,
                        .label = Tr::tr("Seed"),
                        .help = Tr::tr("Each number gives another landscape of the same kind."),
                        .range = {0, 999'999}});
    }
};

[[nodiscard]] QString groupLabel(NodeGroup group);

/// Where the middle of the map is on Earth, if the scenario says.
[[nodiscard]] std::optional<LonLat> mapOrigin(const Document& document);
void setMapOrigin(Document& document, const LonLat& origin);

/// Says why `sourceId` may not feed `nodeId`, if it may not.
Status checkConnection(const Document& document, const QString& sourceId, const QString& nodeId);

} // namespace ww
