#pragma once

#include "extension/Land.h"
#include "path/Path.h"
#include "scene/Camera.h"
#include "scene/Shelf.h"
#include "sim/Simulation.h"
#include "terrain/Ground.h"

namespace ww {

class Layer;
using LayerPtr = std::shared_ptr<const Layer>;

/// What one plugin derives from a document, such as the railway's lines and signals. It is built on a worker and is
/// immutable afterwards.
class Layer
{
public:
    virtual ~Layer() = default;

    /// Adds the systems that make it run. They may keep the layer's data, and any of `all` the world's layers.
    virtual void populate(Simulation& /*simulation*/, const QList<LayerPtr>& /*all*/) const {}

    /// The value of one of its plugin's Measures. Nothing if the name is another plugin's.
    [[nodiscard]] virtual std::optional<Result<double>> measure(const QString& /*name*/) const { return std::nullopt; }

    /// For the briefing of whoever drives a vehicle; none if it is another plugin's.
    [[nodiscard]] virtual QList<Sheet> sheetsFor(const QString& /*vehicleId*/) const { return {}; }

    /// An object that it has made up, such as a lot, or the null object. It can be selected like any other, and joins
    /// the document when it is first changed.
    [[nodiscard]] virtual Object derived(const QString& /*id*/) const { return {}; }

    /// How the world is best seen, if all that matters in it is this layer's.
    [[nodiscard]] virtual std::optional<Orbit> overview() const { return std::nullopt; }

    Scene scene; ///< What stands still. Systems describe the rest.
    Problems problems;
    Land land;
};

struct LayerInput {
    const Document& document;
    const Ground& ground;
    /// Every path that could be built, by id. One that an edit has not touched is the same pointer as before.
    const QHash<QString, PathPtr>& paths;
    /// What the same builder made last time, to take unchanged parts from; may be null.
    const Layer* previous;
    const Shelf& shelf;
    GroundPtr sharedGround; ///< The same ground, for a system that needs it as it runs.
    /// The layers that have been built so far, which include those of the plugins that this one requires.
    const QList<LayerPtr>& earlier;
};

/// Must be a pure function of its input. What it cannot use, it leaves out and reports.
using LayerBuilder = std::function<LayerPtr(const LayerInput&)>;

} // namespace ww
