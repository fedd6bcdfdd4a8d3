#include "rail/RailLayer.h"

#include "rail/layout/RailChecks.h"
#include "rail/layout/RouteSheet.h"
#include "rail/layout/RunningTime.h"
#include "rail/models/LinesideModels.h"
#include "rail/models/SignalModel.h"
#include "rail/models/TrackModel.h"
#include "rail/running/RailSystem.h"

namespace ww::rail {
namespace {

class RailLayer final : public Layer
{
public:
    RailLayer(const LayerInput& input, const RailLayer* previous)
        : m_railway(std::make_shared<Railway>(input.document, input.paths, input.shelf,
                                              previous ? previous->m_railway.get() : nullptr, problems))
        , m_ground(input.sharedGround)
    {
        const Network& network = m_railway->network;
        problems << checkRailway(*m_railway, input.document, input.ground);
        for (const TrackPtr& track : network.tracks())
            scene.append(m_trackScenes[track] = previous && previous->m_trackScenes.contains(track)
                                                    ? previous->m_trackScenes.at(track)
                                                    : wholeScene(track));
        addBufferStops(scene, network);
        for (const Platform& platform : m_railway->platforms)
            addPlatform(scene, platform, network.tracks()[platform.track]);
        std::map<const SignalKind*, ModelPtr> models;
        for (const Signal& signal : m_railway->signalList) {
            ModelPtr& model = models[signal.kind];
            model = model ? model : signalModel(*signal.kind);
            scene.instances.push_back(
                {signal.object.id(), model, signal.mast, 0.0, 4000.0, {{"name", signal.object.title()}}});
        }
        for (const Object& point : input.document.ofType(types().stopPoint)) {
            if (const std::optional<Site> site = m_railway->siteOf(point, problems))
                scene.instances.push_back({point.id(), stopBoardModel(),
                                           network.frame(network.positionOf(*site)).moved({2.7, 0.0, 0.0}), 0.0,
                                           900.0});
        }
    }

    void populate(Simulation& simulation, const QList<LayerPtr>& /*all*/) const override
    {
        if (!m_railway->network.tracks().empty())
            simulation.add(std::make_unique<RailSystem>(m_railway, m_ground, simulation.board(), simulation.casting()));
    }

    [[nodiscard]] std::optional<Result<double>> measure(const QString& name) const override
    {
        return name == runningTimeMeasure ? std::optional(shortestRunningTime(*m_railway)) : std::nullopt;
    }

    [[nodiscard]] QList<Sheet> sheetsFor(const QString& vehicleId) const override
    {
        const auto train =
            std::ranges::find(m_railway->trains, vehicleId, [](const TrainSpec& each) { return each.object.id(); });
        return train == m_railway->trains.end() ? QList<Sheet>() : sheetsOf(*m_railway, *train);
    }

private:
    static Scene wholeScene(const TrackPtr& track)
    {
        Scene whole = trackScene(track);
        addBoards(whole, *track);
        return whole;
    }

    RailwayPtr m_railway;
    GroundPtr m_ground;
    std::map<TrackPtr, Scene> m_trackScenes;
};

} // namespace

LayerPtr buildRailLayer(const LayerInput& input)
{
    return std::make_shared<RailLayer>(input, dynamic_cast<const RailLayer*>(input.previous));
}

} // namespace ww::rail
