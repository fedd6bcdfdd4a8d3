#include "extension/Registry.h"
#include "planet/ExplorerCockpit.h"
#include "planet/ExplorerSystem.h"

namespace ww::planet {
namespace {

class ExplorerLayer final : public Layer
{
public:
    explicit ExplorerLayer(const LayerInput& input)
        : m_explorers(input.document.ofType(explorerType()))
        , m_hour(input.document.scenario().get(scenarioType().hour))
    {
        if (input.ground.surface().sphere() && !m_explorers.isEmpty())
            m_cosmos = std::make_shared<const Cosmos>(input.document, input.sharedGround);
    }

    void populate(Simulation& simulation, const QList<LayerPtr>& /*all*/) const override
    {
        for (const Object& explorer : m_cosmos ? m_explorers : Objects()) {
            if (!simulation.casting().absent.contains(explorer.id()))
                simulation.add(std::make_unique<ExplorerSystem>(explorer, m_cosmos, m_hour, simulation));
        }
    }

private:
    Objects m_explorers;
    double m_hour;
    std::shared_ptr<const Cosmos> m_cosmos;
};

} // namespace

class PlanetPlugin final : public QObject, public Plugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::Plugin)

public:
    void extend(Registry& registry) override
    {
        registry.addType(explorerType());
        registry.addCockpit(explorerCockpit());
        registry.addLayer([](const LayerInput& input) { return std::make_shared<const ExplorerLayer>(input); });
    }
};

} // namespace ww::planet

#include "PlanetPlugin.moc"
