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

    /// As many places as stay in the processor's cache.
    static constexpr std::size_t batchSize = 272;

    /// Any may be null.
    using Earlier = std::span<const HeightGraph* const>;

    /// Never fails: a broken node gives level ground and a problem. What the `earlier` graphs have compiled is reused.
    /// With a `previewId`, that node gives the heights instead of the one that feeds the output.
    HeightGraph(const Document& document, const SurfacePtr& surface, Earlier earlier = {},
                const QString& previewId = {});
    /// With no nodes, but an operation without inputs for each of the first channels. It has a signature of its own.
    HeightGraph(const SurfacePtr& surface, std::span<const OperationPtr> channels);

    /// See Surface::fixed().
    [[nodiscard]] const Surface& surface() const { return *m_surface; }

    /// The heights alone. See Places for `spacing`.
    void sample(std::span<const Vec2> places, std::span<double> heights, double spacing = 0.0) const;
    /// Every channel of the output. One that nothing feeds is empty.
    using Channels = std::array<std::vector<double>, channelCount>;
    [[nodiscard]] Channels sampleChannels(const Places& places) const;

    /// Equal for two graphs that give the same heights for the same reasons.
    [[nodiscard]] std::uint64_t signature() const { return m_steps[m_results.front()].signature; }
    /// Likewise, for every channel.
    [[nodiscard]] std::uint64_t fullSignature() const;
    /// The part of the map that files cover; empty if there are none.
    [[nodiscard]] Box extent() const;
    /// See Operation::isGlobal.
    [[nodiscard]] bool isGlobal() const;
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

    void copyLimited(std::span<const double> values, double* results) const;

    SurfacePtr m_surface;
    std::vector<Step> m_steps{1};
    std::array<StepIndex, channelCount> m_results{};
    QStringList m_credits;
    Problems m_problems;
};

} // namespace ww
