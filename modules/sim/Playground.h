#pragma once

#include "sim/Chart.h"
#include "sim/System.h"

namespace ww {

/// The controls of a Playground, whose target is the scenario. A handle's id is a control too, which a tool follows
/// its aim with.
namespace hand {
inline constexpr auto aimX = "aim_x"; ///< These two are a place on the map, or the way to steer.
inline constexpr auto aimY = "aim_y";
inline constexpr auto aimAgent = "aim_agent"; ///< The serial number of an agent.
inline constexpr auto carry = "carry";        ///< Holds that agent at the aim, and at this height.
inline constexpr auto steer = "steer";        ///< Sends it the aimed way, which is no longer than 1.
inline constexpr auto release = "release";
// A real room, which is told an outline at a time.
inline constexpr auto clearRoom = "clear_room";
inline constexpr auto corner = "corner";
inline constexpr auto surface = "surface"; ///< Closes the corners so far, at this height.
inline constexpr auto obstacle = "obstacle";
} // namespace hand

/// A system that many people can work at once, with no seat each.
class Playground
{
public:
    /// A document's object that can be worked.
    struct Handle {
        enum class Kind { Slider, Button, Tool, Agents };

        Kind kind = Kind::Button;
        QString id;
        QString label;
        Range range{0.0, 1.0}; ///< These three are a slider's.
        double step = 1.0;
        QString unit;
    };
    /// A number that is shown, with the id of its object.
    struct Level {
        QString id;
        QString label;
        QString unit;
        double value = 0.0;
    };
    struct Agent {
        QString kind; ///< The id of its handle.
        Pose pose;
        double size = 1.0;
        double speed = 0.0; ///< When it is steered, in metres for each second of the run.
    };

    virtual ~Playground();

    [[nodiscard]] virtual QList<Handle> handles() const = 0;
    /// The same ones in the same order, throughout a run.
    [[nodiscard]] virtual QList<Level> levels() const = 0;
    [[nodiscard]] virtual QList<Chart> charts() const = 0;
    /// The serial numbers of those of a kind that have a body.
    [[nodiscard]] virtual std::vector<std::uint32_t> agentsOf(const QString& kind) const = 0;
    /// Nothing once it is gone.
    [[nodiscard]] virtual std::optional<Agent> agent(std::uint32_t serial) const = 0;
    /// From where all of it is seen.
    [[nodiscard]] virtual Viewpoint overview() const = 0;
};

} // namespace ww
