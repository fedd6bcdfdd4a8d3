#include "rail/RailLayer.h"

#include "rail/RailChecks.h"
#include "rail/RailSystem.h"
#include "rail/SignalModel.h"
#include "rail/TrackModel.h"

namespace ww::rail {
namespace {

class RailLayer final : public Layer
{
public:
    explicit RailLayer(const LayerInput& input)
        : m_railway(std::make_shared<Railway>(Railway::read(input.document, input.paths, problems)))
    {
        problems << checkRailway(*m_railway, input.document, input.ground);
        const auto* previous = dynamic_cast<const RailLayer*>(input.previous);
        for (const Track& track : m_railway->tracks) {
            const bool isSame = previous && previous->m_trackScenes.contains(track.path);
            scene.append(m_trackScenes[track.path] =
                             isSame ? previous->m_trackScenes.at(track.path) : trackScene(track));
        }
        for (const Signal& signal : m_railway->signalList)
            scene.instances.push_back({.objectId = signal.id,
                                       .model = signalModel(signal.kind),
                                       .pose = mastPose(m_railway->frame(signal.site)),
                                       .attributes = {{"name", signal.title}}});
    }

    void populate(Simulation& simulation) const override
    {
        if (!m_railway->tracks.empty())
            simulation.add(std::make_unique<RailSystem>(m_railway, simulation.board()));
    }

private:
    RailwayPtr m_railway;
    std::map<PathPtr, Scene> m_trackScenes;
};

} // namespace

LayerPtr buildRailLayer(const LayerInput& input)
{
    return std::make_shared<RailLayer>(input);
}

} // namespace ww::rail
