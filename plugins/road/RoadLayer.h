#pragma once

#include "extension/Layer.h"
#include "road/layout/Network.h"
#include "road/models/StreetModels.h"

namespace ww::road {

/// A world's streets and those who use them.
class RoadLayer final : public Layer
{
public:
    RoadLayer(const LayerInput& input, const RoadLayer* previous);

    [[nodiscard]] const Network& network() const { return *m_users->network; }
    [[nodiscard]] const RoadUsers& users() const { return *m_users; }

    void populate(Simulation& simulation, const QList<LayerPtr>& all) const override;
    [[nodiscard]] QList<Sheet> sheetsFor(const QString& vehicleId) const override;

private:
    /// All that the network is made from.
    struct Sources {
        Objects objects;
        QHash<QString, PathPtr> paths;
        Hand traffic = Hand::Right;

        bool operator==(const Sources&) const = default;
    };

    Sources m_sources;
    GroundPtr m_ground;
    RoadUsersPtr m_users;
    std::shared_ptr<const StreetModels> m_models;
};

[[nodiscard]] LayerPtr buildRoadLayer(const LayerInput& input);

} // namespace ww::road
