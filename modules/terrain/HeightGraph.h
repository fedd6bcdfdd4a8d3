#pragma once

#include "terrain/Nodes.h"

#include <QStringList>

namespace ww {

/// The node graph, compiled into steps that work on batches of places. Immutable.
class HeightGraph
{
public:
    static constexpr int maxNodes = 1000;
    /// How many nodes one place may take, counting those that are run again for other places.
    static constexpr double maxCost = 5000.0;

    /// Any may be null.
    using Earlier = std::span<const HeightGraph* const>;

    /// Never fails: a broken node gives level ground and a problem. What the `earlier` graphs have compiled is reused.
    /// With a `previewId`, that node gives the heights instead of the one that feeds the output.
    HeightGraph(const Document& document, SurfacePtr surface, Earlier earlier = {}, const QString& previewId = {});

    /// The heights alone. See Places for `spacing`.
    void sample(std::span<const Vec2> places, std::span<double> heights, double spacing = 0.0) const;
    /// Every channel of the output.
    using Channels = std::array<std::vector<double>, channelCount>;
    [[nodiscard]] Channels sampleChannels(std::span<const Vec2> places, double spacing) const;

    /// Equal for two graphs that give the same heights for the same reasons.
    [[nodiscard]] std::uint64_t signature() const { return m_steps[m_results.front()].signature; }
    /// Likewise, for every channel.
    [[nodiscard]] std::uint64_t fullSignature() const;
    /// The part of the map that files cover; empty if there are none.
    [[nodiscard]] Box extent() const;
    /// The credit lines of the files that are in use.
    [[nodiscard]] const QStringList& credits() const { return m_credits; }
    [[nodiscard]] const Problems& problems() const { return m_problems; }

private:
    class Compiler;
    class Evaluation;
    /// Step 0 gives zeros.
    using StepIndex = std::size_t;

    struct Step {
        OperationPtr operation;
        std::uint64_t key = 0;       ///< Of all that its operation was compiled from.
        std::uint64_t signature = 0; ///< Of its values.
        std::vector<StepIndex> inputs;
        double cost = 0.0;
    };

    void sampleSteps(std::span<const Vec2> places, double spacing, std::span<const StepIndex> steps,
                     std::span<const std::span<double>> results) const;

    SurfacePtr m_surface;
    std::vector<Step> m_steps{1};
    std::array<StepIndex, channelCount> m_results{};
    QStringList m_credits;
    Problems m_problems;
};

} // namespace ww
