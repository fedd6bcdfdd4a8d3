#include "terrain/HeightGraph.h"

#include "core/Hash.h"
#include "terrain/planets/PlanetTypes.h"

#include <atomic>

namespace ww {
namespace {

/// Ten nodes that each stretch a hundredfold must not overflow a mesh.
constexpr double heightLimit = 50'000.0;

std::uint64_t keyOf(const Object& node, const Document& document)
{
    Hash hash;
    hash << node.type().key();
    if (node.typeAs<PlanetaryType>())
        hash << planetOf(document).get(planetTypes().planet.seed);
    for (const Property& property : node.type().properties()) {
        if (property.isCosmetic || property.kind == Kind::Reference)
            continue;
        const Value& value = node.value(property.index);
        if (const auto* number = std::get_if<double>(&value))
            hash << property.index << *number;
        else if (const auto* flag = std::get_if<bool>(&value))
            hash << *flag;
        else if (const auto* text = std::get_if<QString>(&value))
            hash << *text;
        if (property.kind == Kind::Asset) {
            const LonLat origin = mapOrigin(document).value_or(LonLat{infinity, infinity});
            hash << document.assets().value(std::get<QString>(value)).cacheKey() << origin.longitude << origin.latitude;
        }
    }
    return hash.value();
}

} // namespace

/// The steps' values at one batch of places. A step runs when it is first asked for.
class HeightGraph::Evaluation
{
public:
    /// What one step sees of an evaluation.
    class StepInputs final : public Inputs
    {
    public:
        StepInputs(Evaluation& evaluation, const Step& step) : m_evaluation(evaluation), m_step(step) {}

        std::span<const double> operator[](std::size_t input) override
        {
            return m_evaluation.valuesOf(m_step.inputs[input]);
        }
        [[nodiscard]] const Surface& surface() const override { return *m_evaluation.m_graph.m_surface; }

        void sampleAt(std::size_t input, std::span<const Vec3> world, std::span<double> values) override
        {
            std::vector<Vec2> map(world.size());
            std::ranges::transform(world, map.begin(), [this](const Vec3& point) { return surface().toMap(point).xy; });
            Evaluation elsewhere(m_evaluation.m_graph, {map, world, m_evaluation.m_places.spacing});
            std::ranges::copy(elsewhere.valuesOf(m_step.inputs[input]), values.begin());
        }

    private:
        Evaluation& m_evaluation;
        const Step& m_step;
    };

    Evaluation(const HeightGraph& graph, const Places& places)
        : m_graph(graph)
        , m_places(places)
        , m_values(graph.m_steps.size())
    {}

    std::span<const double> valuesOf(StepIndex index)
    {
        std::vector<double>& values = m_values[index];
        if (values.empty()) {
            values.resize(m_places.size());
            if (const Step& step = m_graph.m_steps[index]; step.operation) {
                StepInputs inputs(*this, step);
                step.operation->run(m_places, inputs, values);
            }
        }
        return values;
    }

private:
    const HeightGraph& m_graph;
    Places m_places;
    std::vector<std::vector<double>> m_values;
};

class HeightGraph::Compiler
{
public:
    Compiler(HeightGraph& graph, const Document& document, Earlier earlier)
        : m_graph(graph)
        , m_document(document)
        , m_earlier(earlier)
    {}

    /// The step that gives what an input of `user` is connected to.
    StepIndex connect(const Object& user, int input)
    {
        const Object node = m_document.find(std::get<QString>(user.value(input)));
        if (node && m_scope.open.contains(node.id()))
            return fail(user.problem(Tr::tr("The terrain graph has a loop: “%1” feeds itself.").arg(node.title()),
                                     Tr::tr("Disconnect one of the loop’s wires."), input));
        return compile(node);
    }

    StepIndex compile(const Object& node)
    {
        if (!node.typeAs<NodeType>())
            return 0;
        if (const auto known = m_scope.compiled.find(node.id()); known != m_scope.compiled.end())
            return *known;
        if (++m_count > maxNodes)
            return m_count > maxNodes + 1
                       ? 0
                       : fail(node.problem(Tr::tr("More than %1 nodes are connected to the output.").arg(maxNodes),
                                           Tr::tr("Make the graph simpler.")));

        m_scope.open << node.id();
        StepIndex step = 0;
        if (node.typeAs<GroupUseType>())
            step = compileUse(node);
        else if (node.typeAs<GroupInputType>())
            step = compileGroupInput(node);
        else
            step = compileOperation(node);
        m_scope.open.remove(node.id());
        return *m_scope.compiled.insert(node.id(), step);
    }

private:
    /// The graph itself, or one use of a group.
    struct Scope {
        QStringList groups; ///< From the outermost to its own.
        std::vector<StepIndex> given;
        QSet<QString> open;
        QHash<QString, StepIndex> compiled;
    };

    StepIndex compileOperation(const Object& node)
    {
        const NodeType& type = *node.typeAs<NodeType>();
        Step step{.key = hashOf(keyOf(node, m_document), m_graph.m_surface->signature())};
        step.signature = step.key;
        for (const Property* own : type.inputs()) {
            step.inputs.push_back(connect(node, own->index));
            step.signature = hashOf(step.signature, m_graph.m_steps[step.inputs.back()].signature);
        }
        step.key = type.bakes() ? step.signature : step.key;
        return add(node, type, std::move(step));
    }

    StepIndex compileUse(const Object& use)
    {
        const GroupUseType& type = nodes().groupUse;
        const Object group = m_document.find(use.get(type.definition));
        if (!group.typeAs<GroupType>())
            return 0;
        if (m_scope.groups.contains(group.id()))
            return fail(use.problem(Tr::tr("The group “%1” uses itself.").arg(group.title()),
                                    Tr::tr("Take this use out of the group.")));
        Scope inner{m_scope.groups + QStringList{group.id()}};
        for (const Field<QString> input : type.given)
            inner.given.push_back(connect(use, input.index));
        std::swap(m_scope, inner);
        const StepIndex result = connect(group, nodes().group.result.index);
        std::swap(m_scope, inner);
        return result;
    }

    StepIndex compileGroupInput(const Object& input)
    {
        const std::size_t position = input.get(nodes().groupInput.position) - 1;
        const QString group = input.get(nodes().groupInput.definition);
        if (!m_scope.groups.isEmpty() && m_scope.groups.last() == group)
            return m_scope.given[position];
        // Outside any use, as in a thumbnail or a preview.
        for (const Object& use : m_document.ofType(nodes().groupUse)) {
            if (use.get(nodes().groupUse.definition) == group && m_scope.groups.isEmpty())
                return connect(use, nodes().groupUse.given.at(position).index);
        }
        return 0;
    }
    StepIndex add(const Object& node, const NodeType& type, Step step)
    {
        for (const HeightGraph* graph : m_earlier) {
            const std::span<const Step> steps = graph ? std::span(graph->m_steps) : std::span<const Step>();
            if (const auto old = std::ranges::find(steps, step.key, &Step::key); old != steps.end())
                step.operation = old->operation;
        }
        if (!step.operation) {
            Evaluation nowhere(m_graph, {});
            Evaluation::StepInputs inputs(nowhere, step);
            const Result<OperationPtr> compiled = type.compile({node, m_document, inputs});
            if (!compiled)
                return fail(node.problem(Tr::tr("“%1”: %2").arg(node.title(), compiled.problem().cause),
                                         compiled.problem().mend));
            step.operation = *compiled;
        }
        step.cost = 1.0 + (step.operation->detours > 0 ? step.operation->detours * costOf(step.inputs.front()) : 0.0);
        m_graph.m_steps.push_back(std::move(step));
        if (costOf(m_graph.m_steps.size() - 1) > maxCost)
            return fail(
                node.problem(Tr::tr("“%1” would take too long: the nodes before it read each other at too many places.")
                                 .arg(node.title()),
                             Tr::tr("Use fewer slope masks and moves after one another.")));

        if (const Property* credit = type.findProperty(NodeType::creditKey)) {
            if (const QString line = std::get<QString>(node.value(credit->index)).simplified();
                !line.isEmpty() && !m_graph.m_credits.contains(line))
                m_graph.m_credits << line;
        }
        return m_graph.m_steps.size() - 1;
    }

    /// Of a step and all that feeds it, each counted once. Steps come after their inputs.
    [[nodiscard]] double costOf(StepIndex last) const
    {
        std::vector<bool> isNeeded(last + 1);
        isNeeded[last] = true;
        double cost = 0.0;
        for (StepIndex index = last; index > 0; --index) {
            if (!isNeeded[index])
                continue;
            cost += m_graph.m_steps[index].cost;
            for (const StepIndex input : m_graph.m_steps[index].inputs)
                isNeeded[input] = true;
        }
        return cost;
    }

    StepIndex fail(const Problem& problem)
    {
        m_graph.m_problems << problem;
        return 0;
    }

    HeightGraph& m_graph;
    const Document& m_document;
    Earlier m_earlier;
    Scope m_scope;
    int m_count = 0;
};

HeightGraph::HeightGraph(const Document& document, const SurfacePtr& surface, Earlier earlier, const QString& previewId)
    : m_surface(surface->fixed())
{
    Compiler compiler(*this, document, earlier);
    if (!previewId.isEmpty()) {
        m_results.front() = compiler.compile(document.find(previewId));
        return;
    }
    const OutputType& type = nodes().output;
    const Objects outputs = document.ofType(type);
    if (outputs.isEmpty()) {
        if (const Objects idle = document.ofFamily(NodeType::nodeFamily); !idle.isEmpty())
            m_problems << asWarning(
                idle.first().problem(Tr::tr("The terrain graph has no output, so the ground is level."),
                                     Tr::tr("Add an Output node, and connect it.")));
        return;
    }
    for (const Object& extra : outputs.mid(1))
        m_problems << extra.problem(Tr::tr("The terrain graph has more than one output."),
                                    Tr::tr("Delete all but one."));
    if (outputs.first().get(type.ground).isEmpty())
        m_problems << asWarning(
            outputs.first().problem(Tr::tr("Nothing is connected to the terrain’s output, so the ground is level."),
                                    Tr::tr("Drag a wire to it from another node.")));
    std::ranges::transform(type.inputs(), m_results.begin(),
                           [&](const Property* input) { return compiler.connect(outputs.first(), input->index); });
}

HeightGraph::HeightGraph(const SurfacePtr& surface, std::span<const OperationPtr> channels)
    : m_surface(surface->fixed())
{
    static std::atomic_uint64_t made = 0;
    for (std::size_t channel = 0; channel < channels.size(); ++channel) {
        m_results.at(channel) = m_steps.size();
        m_steps.push_back({.operation = channels[channel], .signature = hashOf(++made)});
    }
}

void HeightGraph::sample(std::span<const Vec2> places, std::span<double> heights, double spacing) const
{
    std::vector<Vec3> world;
    for (std::size_t first = 0; first < places.size(); first += batchSize) {
        const std::span<const Vec2> batch = places.subspan(first, std::min(batchSize, places.size() - first));
        world.resize(batch.size());
        std::ranges::transform(batch, world.begin(), [this](const Vec2& xy) { return m_surface->toWorld({xy}); });
        copyLimited(Evaluation(*this, {batch, world, spacing}).valuesOf(m_results.front()), &heights[first]);
    }
}

HeightGraph::Channels HeightGraph::sampleChannels(const Places& places) const
{
    Channels channels;
    const std::size_t most = places.columns > 0 ? places.size() : batchSize;
    for (std::size_t first = 0; first < places.size(); first += most) {
        const std::size_t count = std::min(most, places.size() - first);
        Evaluation evaluation(*this, {places.map.subspan(first, count), places.world.subspan(first, count),
                                      places.spacing, places.columns});
        for (std::size_t channel = 0; channel < channelCount; ++channel) {
            if (m_results[channel] == 0)
                continue;
            channels[channel].resize(places.size());
            copyLimited(evaluation.valuesOf(m_results[channel]), &channels[channel][first]);
        }
    }
    return channels;
}

void HeightGraph::copyLimited(std::span<const double> values, double* results) const
{
    // No hollow reaches the middle of a small planet.
    const double lowest = -std::min(heightLimit, m_surface->sphere() ? m_surface->sphere()->radius() / 2.0 : infinity);
    std::ranges::transform(values, results, [lowest](double value) {
        return std::isnan(value) ? 0.0 : std::min(std::max(value, lowest), heightLimit);
    });
}

bool HeightGraph::isGlobal() const
{
    return std::ranges::any_of(std::span(m_steps).subspan(1),
                               [](const Step& step) { return step.operation->isGlobal; });
}

std::uint64_t HeightGraph::fullSignature() const
{
    Hash hash;
    hash << m_surface->signature();
    for (const StepIndex result : m_results)
        hash << m_steps[result].signature;
    return hash.value();
}

Box HeightGraph::extent() const
{
    Box box;
    for (const Step& step : std::span(m_steps).subspan(1))
        box.include(step.operation->extent);
    return box;
}

} // namespace ww
