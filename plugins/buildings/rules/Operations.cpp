#include "buildings/rules/Operations.h"

#include "buildings/rules/Vocabulary.h"
#include "buildings/shapes/Insets.h"
#include "buildings/shapes/Roofs.h"
#include "core/Tr.h"
#include "core/Units.h"

namespace ww::buildings {
namespace {

void centreIn(Scope& scope, const Scope& outer, const Step& step)
{
    const Point way = (outer.at(Point(0.5F)) - scope.at(Point(0.5F))) * outer.axes;
    scope.origin += outer.axes * (way * Point(step.has(Word::X), step.has(Word::Y), step.has(Word::Z)));
}

Finish finishOf(const Step& step)
{
    for (const auto& [word, finish] : {std::pair(Word::Gloss, Finish::Gloss),
                                       {Word::Glow, Finish::Glow},
                                       {Word::Foliage, Finish::Foliage},
                                       {Word::Gravel, Finish::Gravel}}) {
        if (step.has(word))
            return finish;
    }
    return Finish::Matte;
}

/// A size that is 0 follows from the others, or else is the natural one.
Point fittedSize(const Point& wanted, const Point& natural)
{
    const Point isGiven(glm::greaterThan(glm::min(wanted, natural), Point(0.0F)));
    const float count = isGiven.x + isGiven.y + isGiven.z;
    const float scale = count > 0.0F ? glm::dot(wanted / glm::max(natural, 1e-6F), isGiven) / count : 1.0F;
    return glm::mix(natural * scale, wanted, isGiven);
}

Point naturalSizeOf(const Box& bounds)
{
    return glm::abs(inModelAxes(bounds.high - bounds.low));
}

} // namespace

void Operations::apply(const Step& step, Shape& shape, const Scope& inherited)
{
    switch (step.operation) {
    case Operation::Extrude:
        return extrude(step, shape);
    case Operation::Offset:
        return offset(step, shape);
    case Operation::InnerRectangle:
        return keepInnerRectangle(shape);
    case Operation::Move:
        shape.scope.origin += shape.scope.axes * lengths(step, shape);
        return;
    case Operation::Size:
        return resize(step, shape);
    case Operation::Rotate:
        return rotate(step, shape);
    case Operation::Center:
        return centreIn(shape.scope, inherited, step);
    case Operation::AlignToAxes:
        return alignToAxes(step, shape);
    case Operation::Level:
        return m_finisher.level(shape);
    case Operation::Insert:
        return insert(step, shape);
    case Operation::Place:
        return place(step, shape);
    case Operation::Cube:
        return makeSolid(shape, 0);
    case Operation::Cylinder:
        return makeSolid(shape, static_cast<int>(std::clamp(optionalNumber(step, 0, 16.0, shape), 3.0, 64.0)));
    case Operation::Quad:
        shape.faces = shape.scope.size.z == 0.0F ? Workshop::panel : Workshop::slab;
        shape.model = nullptr;
        return;
    case Operation::Reverse:
        return reverse(shape);
    case Operation::Color:
        return paint(step, shape);
    case Operation::Finish:
        shape.look.finish = finishOf(step);
        return;
    case Operation::Texture: {
        const QString& name = m_evaluator.text(step.arguments.front(), shape).text;
        shape.look.picture = name.isEmpty() ? nullptr : &supplied(m_supplies.pictures, name, step);
        return;
    }
    case Operation::SetupProjection:
        return setUpProjection(step, shape);
    case Operation::ProjectUv:
        if (m_evaluator.number(step.arguments.front(), shape) == 0.0)
            shape.look.projector = shape.setUpProjector;
        return;
    default:
        return roof(step, shape);
    }
}

Point Operations::lengths(const Step& step, Shape& shape)
{
    Point all;
    for (int axis = 0; axis < 3; ++axis)
        all[axis] = m_evaluator.length(step.arguments[axis], shape.scope.size[axis], shape);
    return all;
}

double Operations::optionalNumber(const Step& step, std::size_t index, double fallback, Shape& shape)
{
    return index < step.arguments.size() ? m_evaluator.length(step.arguments[index], 0.0F, shape) : fallback;
}

template <typename T>
const T& Operations::supplied(const std::map<QString, T>& all, const QString& name, const Step& step) const
{
    if (const auto found = all.find(name); found != all.end())
        return found->second;
    QStringList known;
    for (const auto& each : all)
        known << each.first;
    throw Fault{step.at,
                (std::is_same_v<T, Forms> ? Tr::tr("“%1” names the model “%2”, which is not in the scenario.")
                                          : Tr::tr("“%1” names the picture “%2”, which is not in the scenario."))
                    .arg(m_evaluator.current().name, name),
                suggestion(name, known, Tr::tr("Add it, or use one of: %1.").arg(known.mid(0, 30).join(", ")))};
}

void Operations::extrude(const Step& step, Shape& shape)
{
    const float distance = m_evaluator.length(step.arguments.front(), 0.0F, shape);
    m_finisher.found(shape, distance);
    m_workshop.extrude(shape, distance);
}

void Operations::offset(const Step& step, Shape& shape)
{
    const float distance = m_evaluator.length(step.arguments.front(), 0.0F, shape);
    Patches all;
    for (const Patch& face : m_workshop.patchesOf(shape))
        std::ranges::move(offsetOf(face, distance), std::back_inserter(all));
    std::erase_if(all, [&](const Patch& patch) { return step.has(patch.isBorder ? Word::Inside : Word::Border); });
    m_workshop.reshape(shape, all, shape.scope.axes);
}

void Operations::keepInnerRectangle(Shape& shape)
{
    if (Workshop::fillsScope(shape.faces))
        return;
    Patches all;
    for (const Patch& face : m_workshop.patchesOf(shape))
        std::ranges::move(innerRectangleOf(face, shape.scope.axes[0]), std::back_inserter(all));
    m_workshop.reshape(shape, all, shape.scope.axes);
}

void Operations::roof(const Step& step, Shape& shape)
{
    Roof wanted{static_cast<Roof::Kind>(int(step.operation) - int(Operation::RoofGable)),
                optionalNumber(step, 0, 0.0, shape), step.has(Word::ByHeight)};
    if (wanted.steepness < 0.0 || (!wanted.isByHeight && wanted.steepness > 89.0))
        throw Fault{step.at,
                    Tr::tr("In “%1”, a roof cannot rise by %2.")
                        .arg(m_evaluator.current().name,
                             displayText(wanted.steepness, wanted.isByHeight ? Unit::Metre : Unit::Degree)),
                    Tr::tr("Use an angle from 0° to 89°, or a height that is not negative.")};
    const std::size_t edgeArgument = wanted.kind == Roof::Kind::Shed ? 1 : 4;
    if (step.arguments.size() > edgeArgument)
        wanted.edge = static_cast<std::size_t>(std::abs(optionalNumber(step, edgeArgument, 0.0, shape)));
    if (wanted.kind != Roof::Kind::Shed)
        wanted.overEaves = std::max(optionalNumber(step, 1, 0.0, shape), 0.0);
    if (wanted.kind == Roof::Kind::Gable)
        wanted.overGables = std::max(optionalNumber(step, 2, wanted.overEaves, shape), 0.0);
    if (shape.faces.count == 0)
        return;

    m_finisher.found(shape, 1.0F);
    const glm::mat3 axes = axesAround(shape.scope.axes * m_workshop.normalOf(shape, 0), shape.scope.axes);
    Patches all;
    for (const Patch& face : m_workshop.patchesOf(shape))
        std::ranges::move(roofOver(face, wanted), std::back_inserter(all));
    m_workshop.reshape(shape, all, axes);
    shape.isRoof = wanted.overEaves + wanted.overGables > 0.0;
    shape.isSolid = !shape.isRoof;
}

void Operations::resize(const Step& step, Shape& shape)
{
    shape.scope.size = glm::max(lengths(step, shape), 0.0F);
}

void Operations::rotate(const Step& step, Shape& shape)
{
    Scope& scope = shape.scope;
    const Point pivot(step.has(Word::AboutCentre) ? 0.5F : 0.0F);
    const Point fixed = scope.at(pivot);
    scope.axes *= glm::mat3_cast(glm::quat(glm::radians(lengths(step, shape))));
    scope.origin += fixed - scope.at(pivot);
}

void Operations::alignToAxes(const Step& step, Shape& shape)
{
    m_workshop.reshape(shape, m_workshop.patchesOf(shape),
                       step.has(Word::Y) ? axesAround({0, 1, 0}, shape.scope.axes) : glm::mat3(1.0F));
}

void Operations::reverse(Shape& shape)
{
    Patches all = m_workshop.patchesOf(shape);
    for (Patch& patch : all) {
        std::ranges::reverse(patch.corners);
        // The first edge stays the first.
        std::ranges::rotate(patch.corners, patch.corners.end() - 2);
    }
    m_workshop.reshape(shape, all, shape.scope.axes);
}

void Operations::insert(const Step& step, Shape& shape)
{
    const QString& name = m_evaluator.text(step.arguments.front(), shape).text;
    if (name.startsWith("builtin:cube")) {
        makeSolid(shape, 0);
        return;
    }
    shape.model = &supplied(m_supplies.models, name, step);
    shape.faces = Workshop::box;
    shape.look.colour = Colour(1.0F);
    shape.scope.size = fittedSize(shape.scope.size, naturalSizeOf(visibleBoundsOf(*shape.model)));
}

void Operations::place(const Step& step, Shape& shape)
{
    shape.model = &supplied(m_supplies.models, m_evaluator.text(step.arguments.front(), shape).text, step);
    const Box bounds = visibleBoundsOf(*shape.model);
    const double scale = std::max(optionalNumber(step, 1, bounds.high.z, shape), 0.0) / std::max(bounds.high.z, 0.01);

    Scope& scope = shape.scope;
    Point foot = scope.at(Point(0.5F));
    for (int axis = 0; axis < 3; ++axis)
        foot.y -= std::abs(scope.axes[axis].y) * scope.size[axis] / 2.0F;
    const glm::mat3 axes = axesAround({0, 1, 0}, scope.axes);
    scope = {foot + axes * Point(Vec3(-bounds.high.x, bounds.low.z, bounds.low.y) * scale), axes,
             naturalSizeOf(bounds) * static_cast<float>(scale)};
    shape.faces = Workshop::box;
    shape.look.colour = Colour(1.0F);
}

/// A box if `sides` is 0, and else a cylinder.
void Operations::makeSolid(Shape& shape, int sides)
{
    const Point size = fittedSize(shape.scope.size, Point(1.0F));
    shape.scope.size = {size.x, 0.0F, size.z};
    shape.faces = Workshop::slab;
    shape.model = nullptr;
    if (sides > 0) {
        Patch round;
        for (int i = 0; i < sides; ++i) {
            const Vec2 way = turnedClockwise({0.0, 0.5}, 2.0 * pi * (i - 0.5) / sides);
            round.corners << shape.scope.at({0.5 + way.x, 0.0, 0.5 + way.y});
        }
        m_workshop.reshape(shape, {&round, 1}, shape.scope.axes);
    }
    m_finisher.found(shape, size.y);
    m_workshop.extrude(shape, size.y);
}

void Operations::paint(const Step& step, Shape& shape)
{
    shape.look.colour = step.arguments.size() == 1 ? m_evaluator.colour(step.arguments.front(), shape)
                                                   : glm::clamp(lengths(step, shape), 0.0F, 1.0F);
}

void Operations::setUpProjection(const Step& step, Shape& shape)
{
    // Only the set of the colour picture has any effect.
    if (m_evaluator.number(step.arguments.front(), shape) != 0.0)
        return;
    const Scope frame = step.has(Word::World) ? Scope{.size = shape.scope.size} : shape.scope;
    const std::array axes{step.has(Word::X) ? 0 : 1, step.has(Word::Z) ? 2 : 1};
    Projector& projector = m_projectors.emplace_back();
    for (std::size_t i = 0; i < 2; ++i) {
        const Expression& measure = step.arguments[1 + i];
        const float whole = frame.size[axes.at(i)];
        float width = m_evaluator.length(measure, whole, shape);
        if (measure.calculation == Calculation::Relative && measure.name == "~" && width > 0.0F)
            width = whole / std::max(std::round(whole / width), 1.0F);
        const Point way = frame.axes[axes.at(i)];
        const auto shift = static_cast<float>(optionalNumber(step, 3 + i, 0.0, shape));
        projector.at(i) =
            glm::vec4(way, -glm::dot(way, frame.origin) - shift) / (std::abs(width) < 1e-3F ? 1.0F : width);
    }
    shape.setUpProjector = &projector;
}

} // namespace ww::buildings
