#include "extension/Registry.h"
#include "scene/ModelBuilder.h"
#include "terrain/NodeType.h"

/// The example in docs/plugins.md: a terrain node, and a type of object.
namespace dunes {

using namespace ww;

class Waves final : public Operation
{
public:
    explicit Waves(double height) : m_height(height) {}

    void run(const Places& places, Inputs& /*inputs*/, std::span<double> values) const override
    {
        std::ranges::transform(places.world, values.begin(),
                               [this](const Vec3& place) { return m_height * std::abs(std::cos(place.x / 40.0)); });
    }

private:
    double m_height;
};

struct DunesType final : NodeType {
    DunesType() : NodeType(NodeGroup::Source, "dunes", Tr::tr("Dunes"), Tr::tr("Ridges of sand, from north to south."))
    {}

    Field<double> height = metres("height", Tr::tr("Height"), Tr::tr("Of each crest."), {0, 200}, 12.0);

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        return {std::make_shared<const Waves>(source[height])};
    }
};

struct CairnType final : PlacedType {
    CairnType()
        : PlacedType({"cairn",
                      Tr::tr("Cairn"),
                      Tr::tr("A heap of stones that marks the way."),
                      Tr::tr("Cairns"),
                      "cairns.toml",
                      {},
                      "marker"})
    {}
};

class DunesPlugin final : public QObject, public Plugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::Plugin)

public:
    void extend(Registry& registry) override
    {
        registry.addType(m_dunes);
        registry.addType(m_cairn);
        registry.addLayer([this](const LayerInput& input) {
            static const ModelPtr heap =
                ModelBuilder().paint(rgb(0x8a8680)).cylinder({0, 0, 0}, {0, 0, 2}, 1.0, 0.2).build();
            auto layer = std::make_shared<Layer>();
            for (const Object& cairn : input.document.ofType(m_cairn)) {
                const Vec2 xy = m_cairn.position(cairn);
                layer->scene.instances.push_back(
                    {cairn.id(), heap, input.ground.surface().poseAt({xy, input.ground.topAt(xy)})});
            }
            return layer;
        });
    }

private:
    DunesType m_dunes;
    CairnType m_cairn;
};

} // namespace dunes

#include "DunesPlugin.moc"
