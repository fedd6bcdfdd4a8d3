#include "buildings/rules/Derivation.h"

#include "buildings/rules/Operations.h"
#include "buildings/rules/SplitLayout.h"
#include "buildings/shapes/Insets.h"
#include "buildings/shapes/Lettering.h"
#include "core/Hash.h"
#include "core/Tr.h"

namespace ww::buildings {
namespace {

Shape shapeOfLot(const Brief& brief, Workshop& workshop)
{
    Shape lot{.seed = brief.seed};
    workshop.reshape(lot, {&brief.outline, 1}, glm::mat3(1.0F));
    return lot;
}

/// Whether a selector takes what faces this way.
bool suitsDirection(Selector selector, const Point& normal)
{
    // The sines of 11.25° and 78.75°.
    constexpr float upright = 0.195F;
    constexpr float flat = 0.981F;
    const Point size = glm::abs(normal);
    const int axis = size.y >= std::max(size.x, size.z) - 1e-4F ? 1 : (size.z >= size.x ? 2 : 0);
    using enum Selector;
    constexpr std::array quadrants{Left, Right, Bottom, Top, Back, Front};
    switch (selector) {
    case All:
        return true;
    case Side:
        return size.y < flat;
    case Horizontal:
        return size.y >= flat;
    case Vertical:
        return size.y <= upright;
    case Aslant:
        return normal.y > upright && normal.y < flat;
    case Nutant:
        return normal.y < -upright && normal.y > -flat;
    default:
        return selector == quadrants.at(2 * axis + (normal[axis] > 0.0F ? 1 : 0));
    }
}

/// Walks the rules depth first. A shape lives on the stack, and a leaf goes straight to the sink.
class Derivation
{
public:
    Derivation(const Program& program, const Supplies& supplies, const Brief& brief, Sink& sink)
        : m_program(program)
        , m_sink(sink)
        , m_lot(shapeOfLot(brief, m_workshop))
        , m_evaluator(program, brief, m_workshop, m_lot)
        , m_finisher(m_workshop, *brief.underlay, sink)
        , m_operations(m_evaluator, m_workshop, m_finisher, supplies)
    {}

    QVariantMap start(const Definition& rule)
    {
        call(rule, {}, m_lot);
        QVariantMap reports;
        for (const auto& [key, datum] : m_reports)
            reports.insert(key, m_evaluator.variantOf(datum));
        return reports;
    }

private:
    /// A part of a shape that a comp or a setback may select.
    struct Candidate {
        Point normal; ///< In the axes of the scope.
        std::size_t index;
        std::size_t count;
        bool isBorder = false;
    };

    void spend(std::size_t shapes)
    {
        constexpr std::size_t mostCorners = std::size_t(20) * maxShapes;
        if (m_shapes += shapes; m_shapes > maxShapes || m_workshop.size() > mostCorners) {
            const Definition& rule = m_evaluator.current();
            throw Fault{rule.at, Tr::tr("“%1” makes too many shapes: a lot may have %2.").arg(rule.name).arg(maxShapes),
                        Tr::tr("Make its pieces larger, or let it repeat less often.")};
        }
    }

    /// Each has its own random stream, so that a change in one leaves the next as it was.
    Shape offspring(Shape& parent)
    {
        spend(1);
        Shape child = parent;
        child.seed = hashOf(parent.seed++ ^ 0x5eedU);
        return child;
    }

    void call(const Definition& rule, const std::vector<Expression>& arguments, Shape shape)
    {
        const Evaluator::Frame frame(m_evaluator, rule, arguments, shape);
        run(rule.steps, shape, Scope(shape.scope));
    }

    void run(const Steps& steps, Shape& shape, const Scope& inherited)
    {
        m_evaluator.descend();
        for (auto step = steps.begin(); step != steps.end() && step->operation != Operation::Nil; ++step)
            take(*step, shape, inherited);
        m_evaluator.ascend();
    }

    void take(const Step& step, Shape& shape, const Scope& inherited)
    {
        switch (step.operation) {
        case Operation::Call:
            return call(m_program.rules[step.index], step.arguments, offspring(shape));
        case Operation::Leaf:
            spend(shape.model ? shape.model->whole()->triangleCount() / 10 : shape.faces.count / 8);
            return m_finisher.finish(shape);
        case Operation::Group: {
            Shape copy = offspring(shape);
            return run(step.branches.front().steps, copy, inherited);
        }
        case Operation::Case:
        case Operation::Chance: {
            const auto testAt = [&](std::size_t i) -> const Expression& { return step.branches[i].measure; };
            const std::size_t chosen =
                m_evaluator.choose(step.operation == Operation::Chance, step.branches.size() - 1, testAt, shape);
            return run(step.branches[chosen].steps, shape, inherited);
        }
        case Operation::Split:
        case Operation::Setback:
            return divide(step, shape);
        case Operation::Comp:
            return comp(step, shape);
        case Operation::Label:
            return label(step, shape);
        case Operation::Report:
            return report(step, shape);
        default:
            m_operations.apply(step, shape, inherited);
            return spend(shape.faces.count / 8);
        }
    }

    void divide(const Step& step, Shape& shape)
    {
        constexpr float leastWall = 6.0F;
        const Scope& scope = shape.scope;
        const bool isWall = shape.isLevel && shape.faces.count == 1 && scope.size.x * scope.size.y > leastWall
                            && scope.size.z == 0.0F && m_workshop.face(shape, 0).isConvex
                            && m_sink.beginWall(m_workshop.patchOf(shape, 0).view(), scope.axes[2]);
        step.operation == Operation::Split ? split(step, shape) : setBack(step, shape);
        if (isWall)
            m_sink.endWall();
    }

    void split(const Step& step, Shape& shape)
    {
        const SplitLayout layout(step, shape, m_evaluator, maxShapes);
        const auto total = static_cast<int>(layout.pieces().size());
        spend(layout.turns() - total);
        for (int index = 0; const SplitLayout::Piece& piece : layout.pieces()) {
            Shape part = offspring(shape);
            part.inSplit = {index++, total};
            if (piece.branch->steps.front().operation == Operation::Nil)
                continue;
            spend(shape.faces.count / 8);
            const auto axis = static_cast<int>(step.index);
            m_workshop.slice(part, axis, piece.from, piece.to);
            if (part.faces.count > 0)
                run(piece.branch->steps, part, Scope(part.scope));
        }
    }

    /// The first branch that takes it; null if none does.
    const Branch* selecting(const Step& step, const Candidate& candidate, Shape& shape)
    {
        const auto found = std::ranges::find_if(step.branches, [&](const Branch& branch) {
            if (branch.selector == Selector::Index)
                return glm::mod(std::floor(m_evaluator.number(branch.measure, shape)), double(candidate.count))
                       == double(candidate.index);
            if (branch.selector == Selector::Inside || branch.selector == Selector::Border)
                return candidate.isBorder == (branch.selector == Selector::Border);
            return suitsDirection(branch.selector,
                                  branch.isByLot ? shape.scope.axes * candidate.normal : candidate.normal);
        });
        return found == step.branches.end() ? nullptr : &*found;
    }

    void runOn(const Branch& branch, std::span<const Patch> patches, const glm::mat3& axes, Shape& parent)
    {
        if (patches.empty() || branch.steps.front().operation == Operation::Nil)
            return;
        Shape part = offspring(parent);
        part.isSolid = false;
        m_workshop.reshape(part, patches, axes);
        run(branch.steps, part, Scope(part.scope));
    }

    void comp(const Step& step, Shape& shape)
    {
        QVarLengthArray<const Branch*, 16> takers;
        for (std::uint32_t i = 0; i < shape.faces.count; ++i)
            takers << selecting(
                step, {m_workshop.normalOf(shape, i), i, shape.faces.count, m_workshop.face(shape, i).isBorder}, shape);
        for (const Branch& branch : step.branches) {
            Rank rank{0, static_cast<int>(std::ranges::count(takers, &branch))};
            Patches merged;
            for (std::uint32_t i = 0; i < shape.faces.count; ++i) {
                if (takers[i] == &branch && branch.merges) {
                    merged.push_back(m_workshop.patchOf(shape, i));
                } else if (takers[i] == &branch) {
                    Shape part = offspring(shape);
                    m_workshop.takeFace(part, shape, i);
                    part.inComp = {rank.index++, rank.total};
                    run(branch.steps, part, Scope(part.scope));
                }
            }
            runOn(branch, merged, shape.scope.axes, shape);
        }
    }

    void setBack(const Step& step, Shape& shape)
    {
        const float distance = m_evaluator.length(step.arguments.front(), 0.0F, shape);
        const glm::mat3 axes = shape.scope.axes;
        std::vector<Patches> merged(step.branches.size());
        const auto give = [&](const Branch& branch, const Patches& patches, const glm::mat3& ownAxes) {
            for (const Patch& patch : patches) {
                if (branch.merges)
                    merged[&branch - step.branches.data()].push_back(patch);
                else
                    runOn(branch, {&patch, 1}, ownAxes, shape);
            }
        };
        const auto rest = std::ranges::find(step.branches, Selector::Remainder, &Branch::selector);
        for (const Patch& face : m_workshop.patchesOf(shape)) {
            Setback setback(face);
            std::vector<const Branch*> takers(setback.edgeCount());
            for (std::size_t edge = 0; edge < takers.size(); ++edge)
                takers[edge] = selecting(step, {setback.outward(edge) * axes, edge, takers.size()}, shape);
            for (const Branch& branch : step.branches) {
                for (std::size_t edge = 0; edge < takers.size(); ++edge) {
                    // A strip has x along its edge, y out of the face, and z out of the edge.
                    const Point x = setback.along(edge);
                    const Point z = setback.outward(edge);
                    if (takers[edge] == &branch)
                        give(branch, setback.take(edge, distance), {x, glm::cross(z, x), z});
                }
            }
            spend(takers.size());
            if (rest != step.branches.end())
                give(*rest, setback.remainder(), axes);
        }
        for (std::size_t i = 0; i < merged.size(); ++i)
            runOn(step.branches[i], merged[i], axes, shape);
    }

    void label(const Step& step, Shape& shape)
    {
        const QString text = m_evaluator.spelled(m_evaluator.value(step.arguments.front(), shape));
        spend(text.size());
        if (m_sink.wantsLettering())
            m_finisher.finishDetail(letteringOf(text, shape.scope), shape);
    }

    /// Numbers add up, a truth holds if it is ever reported, and of texts the last counts.
    void report(const Step& step, Shape& shape)
    {
        constexpr std::size_t mostKeys = 100;
        const QString& key = m_evaluator.text(step.arguments[0], shape).text;
        const Datum datum = m_evaluator.value(step.arguments[1], shape);
        if (!std::isfinite(datum.number))
            m_evaluator.refuse(step.arguments[1], datum, datum.type);
        const auto known = std::ranges::find(m_reports, key, &Report::first);
        if (known == m_reports.end() && m_reports.size() == mostKeys)
            throw Fault{step.at,
                        Tr::tr("“%1” reports too much: a lot may report %2 different things.")
                            .arg(m_evaluator.current().name)
                            .arg(mostKeys),
                        Tr::tr("Report numbers under the same name, so that they add up.")};
        if (known == m_reports.end())
            m_reports.emplace_back(key, datum);
        else if (datum.type == Datum::Type::Text || datum.type != known->second.type)
            known->second = datum;
        else
            known->second.number += datum.number;
    }

    using Report = std::pair<QString, Datum>;

    const Program& m_program;
    Sink& m_sink;
    Workshop m_workshop;
    Shape m_lot;
    Evaluator m_evaluator;
    Finisher m_finisher;
    Operations m_operations;
    std::vector<Report> m_reports;
    std::size_t m_shapes = 0;
};

} // namespace

Result<QVariantMap> derive(const Program& program, const Supplies& supplies, const Brief& brief, Sink& sink)
{
    try {
        return Derivation(program, supplies, brief, sink).start(program.startRule(brief.startRule));
    } catch (const Fault& fault) {
        return fault.problem();
    }
}

void derivePlain(const Brief& brief, Sink& sink, const Colour& colour)
{
    Workshop workshop;
    Shape lot = shapeOfLot(brief, workshop);
    lot.look.colour = colour;
    Finisher(workshop, *brief.underlay, sink).finish(lot);
}

QVariantMap attributesFor(const Program& program, const Brief& brief)
{
    Workshop workshop;
    const Shape lot = shapeOfLot(brief, workshop);
    Evaluator evaluator(program, brief, workshop, lot);
    QVariantMap values;
    for (std::size_t i = 0; i < program.attributes.size(); ++i) {
        try {
            if (program.attributes[i].isOpen)
                values.insert(program.attributes[i].name, evaluator.variantOf(evaluator.attribute(i)));
        } catch (const Fault& /*fault*/) {
            continue;
        }
    }
    return values;
}

} // namespace ww::buildings
