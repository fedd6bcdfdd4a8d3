#include "terrain/HeightGraph.h"

#include "core/Hash.h"
#include "terrain/Nodes.h"

namespace ww {
namespace {

/// Ten nodes that each stretch a hundredfold must not overflow a mesh.
constexpr double heightLimit = 50'000.0;

std::uint64_t keyOf(const Object& node, const Document& document)
{
    Hash hash;
    hash << node.type().key();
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
            hash << document.assets().value(std::get<QString>(value)).path << origin.longitude << origin.latitude;
        }
    }
    return hash.value();
}

} // namespace

class HeightGraph::Compiler
{
public:
    Compiler(HeightGraph& graph, const Document& document, const HeightGraph* previous)
        : m_graph(graph)
        , m_document(document)
        , m_previous(previous)
    {}

    /// The register that will hold what `input` of `user` is connected to.
    Register connect(const Object& user, const Property& input)
    {
        const Object node = m_document.find(std::get<QString>(user.value(input.index)));
        const auto* type = node.typeAs<NodeType>();
        if (!type)
            return 0;
        if (m_open.contains(node.id()))
            return fail(user.problem(Tr::tr("The terrain graph has a loop: “%1” feeds itself.").arg(node.title()),
                                     Tr::tr("Disconnect one of the loop’s wires."), input.index));
        if (const auto known = m_registers.find(node.id()); known != m_registers.end())
            return *known;
        if (m_registers.size() + m_open.size() >= maxNodes)
            return fail(node.problem(Tr::tr("More than %1 nodes are connected to the output.").arg(maxNodes),
                                     Tr::tr("Make the graph simpler.")));

        m_open << node.id();
        Step step{.key = keyOf(node, m_document)};
        for (const Property* own : type->inputs())
            step.inputs.push_back(connect(node, *own));
        m_open.remove(node.id());
        return *m_registers.insert(node.id(), add(node, *type, std::move(step)));
    }

private:
    Register add(const Object& node, const NodeType& type, Step step)
    {
        if (m_previous) {
            if (const auto old = std::ranges::find(m_previous->m_steps, step.key, &Step::key);
                old != m_previous->m_steps.end())
                step.operation = old->operation;
        }
        if (!step.operation) {
            const Result<OperationPtr> compiled = type.compile(node, m_document);
            if (!compiled)
                return fail(node.problem(Tr::tr("“%1”: %2").arg(node.title(), compiled.problem().cause),
                                         compiled.problem().mend));
            step.operation = *compiled;
        }
        for (const std::size_t input : step.inputs)
            m_graph.m_signature = hashOf(m_graph.m_signature, input);
        m_graph.m_signature = hashOf(m_graph.m_signature, step.key);
        m_graph.m_steps.push_back(std::move(step));
        return m_graph.m_steps.size();
    }

    Register fail(const Problem& problem)
    {
        m_graph.m_problems << problem;
        return 0;
    }

    HeightGraph& m_graph;
    const Document& m_document;
    const HeightGraph* m_previous;
    QSet<QString> m_open;
    QHash<QString, Register> m_registers;
};

HeightGraph::HeightGraph(const Document& document, SurfacePtr surface, const HeightGraph* previous)
    : m_surface(std::move(surface))
{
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
    m_result = Compiler(*this, document, previous).connect(outputs.first(), type.property(type.ground.index));
}

void HeightGraph::sample(std::span<const Vec2> places, std::span<double> heights) const
{
    const std::size_t batch = std::min<std::size_t>(places.size(), 256);
    std::vector<double> registers(batch * (m_steps.size() + 1));
    std::vector<Vec3> world(batch);
    std::vector<std::span<const double>> inputs;
    for (std::size_t first = 0; first < places.size(); first += batch) {
        const std::size_t count = std::min(batch, places.size() - first);
        const auto values = [&](std::size_t index) { return std::span(registers).subspan(index * batch, count); };
        for (std::size_t i = 0; i < count; ++i)
            world[i] = m_surface->toWorld({places[first + i]});
        for (std::size_t n = 0; n < m_steps.size(); ++n) {
            inputs.clear();
            for (const std::size_t input : m_steps[n].inputs)
                inputs.emplace_back(values(input));
            m_steps[n].operation->run({places.subspan(first, count), std::span(world).first(count)}, inputs,
                                      values(n + 1));
        }
        std::ranges::transform(values(m_result), &heights[first], [](double height) {
            return std::isnan(height) ? 0.0 : std::clamp(height, -heightLimit, heightLimit);
        });
    }
}

Box HeightGraph::extent() const
{
    Box box;
    for (const Step& step : m_steps)
        box.include(step.operation->extent());
    return box;
}

} // namespace ww
