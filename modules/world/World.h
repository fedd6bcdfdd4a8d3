#pragma once

#include "extension/Registry.h"
#include "terrain/planets/Cosmos.h"
#include "world/Groundwork.h"

namespace ww {

class World;
using WorldPtr = std::shared_ptr<const World>;

/// All that is derived from one state of a document. Immutable, so it is built on a worker and read anywhere.
class World
{
public:
    /// Never fails: what cannot be built is left out, and is among the problems(). What an edit has not touched is
    /// taken from `previous`.
    World(const Registry& registry, const Document& document, const World* previous = nullptr);

    [[nodiscard]] const Document& document() const { return m_document; }
    [[nodiscard]] const GroundPtr& ground() const { return m_ground; }
    [[nodiscard]] const Surface& surface() const { return *m_surface; }
    /// Null if the world is flat.
    [[nodiscard]] const Cosmos* cosmos() const { return m_cosmos.get(); }
    [[nodiscard]] const Shelf& shelf() const { return m_groundwork.shelf; }
    /// Null if there is no such path, or it could not be built.
    [[nodiscard]] PathPtr path(const QString& id) const { return m_groundwork.paths.value(id); }
    [[nodiscard]] const QList<LayerPtr>& layers() const { return m_layers; }
    /// The layer of a plugin's own class; null if that plugin is not loaded.
    template <typename T>
    [[nodiscard]] const T* layer() const
    {
        for (const LayerPtr& each : m_layers) {
            if (const auto* own = dynamic_cast<const T*>(each.get()))
                return own;
        }
        return nullptr;
    }
    /// See Layer::derived().
    [[nodiscard]] Object derived(const QString& id) const;
    /// What stands still: the structures, and each layer's own scene. They last as long as the world.
    [[nodiscard]] QList<const Scene*> scenes() const;
    /// A copy of all those in one, which is made when it is first asked for.
    [[nodiscard]] const Scene& scene() const;
    /// What moves, as it stands before a run starts.
    [[nodiscard]] const Scene& startingScene() const { return m_startingScene; }
    /// Errors first, then by file and line.
    [[nodiscard]] const Problems& problems() const { return m_problems; }

    /// The space that these objects take up, or all objects if none are named. Empty if they have no place.
    [[nodiscard]] Box bounds(const QStringList& ids = {}) const;
    /// The value of one of the registry's measures.
    Result<double> measure(const QString& name) const;

    /// The timetable and the like of a vehicle.
    [[nodiscard]] QList<Sheet> sheetsFor(const QString& vehicleId) const;

    /// A new run, at tick 0. Without an exercise it is a free drive.
    [[nodiscard]] std::unique_ptr<Simulation> simulate(std::uint64_t seed = 0, const QString& exerciseId = {}) const;

private:
    /// `previous` has the same surface.
    World(const Registry& registry, const Document& document, SurfacePtr surface, const World* previous);
    void clearPlots(const World* previous);

    Document m_document;
    Problems m_problems;
    SurfacePtr m_surface;
    Groundwork m_groundwork;
    GroundPtr m_ground = m_groundwork.ground;
    std::shared_ptr<const Cosmos> m_cosmos;
    QList<LayerPtr> m_layers;
    struct OnDemand;
    std::shared_ptr<OnDemand> m_onDemand;
    Scene m_startingScene;
};

} // namespace ww
