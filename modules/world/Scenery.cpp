#include "world/Scenery.h"

#include "core/Parallel.h"
#include "terrain/SceneryTypes.h"
#include "world/Markers.h"

namespace ww {
namespace {

void addForms(Scene& scene, const Object& object, const Forms& forms, const Pose& pose, double scale)
{
    // In sizes of the model.
    constexpr std::array<double, Forms::count> furthest{30.0, 100.0, 1000.0};
    double nearest = 0.0;
    for (std::size_t form = 0; form < Forms::count; ++form) {
        if (form + 1 < Forms::count && forms.models.at(form + 1) == forms.models.at(form))
            continue;
        const double end = furthest.at(form) * forms.size() * scale;
        scene.instances.push_back(
            {object.id(), forms.models.at(form), pose, std::exchange(nearest, end), end, {}, scale});
    }
}

/// The lowest ground under a foot, so that no part of it floats.
double footing(const Ground& ground, const Vec2& xy, double radius)
{
    const std::array places{xy, xy + Vec2(radius, 0.0), xy - Vec2(radius, 0.0), xy + Vec2(0.0, radius),
                            xy - Vec2(0.0, radius)};
    return std::ranges::min(ground.sample(places), {}, &GroundSample::height).height;
}

struct PlacedProp {
    const Forms* forms = nullptr; ///< Null if there is no such model.
    Pose pose;
    double scale = 1.0;
};

PlacedProp placeProp(const Object& prop, const LayerInput& input)
{
    const PropType& type = sceneryTypes().prop;
    const Shelf::Item* item = input.shelf.find(prop.get(type.model));
    if (!item)
        return {};
    const Vec2 xy = type.position(prop);
    const double scale = toSi(prop.get(type.size), Unit::Percent);
    const double height =
        std::max(footing(input.ground, xy, item->footRadius * scale), input.ground.waters().levelAt(xy));
    return {
        &item->forms,
        input.ground.surface().poseAt({xy, height + prop.get(type.lift)}).turned(glm::radians(prop.get(type.heading))),
        scale};
}

void addProps(Scene& scene, const LayerInput& input)
{
    const Objects props = input.document.ofType(sceneryTypes().prop);
    std::vector<PlacedProp> placed(props.size());
    inParallel(placed.size(), 500,
               [&](std::size_t i) { placed[i] = placeProp(props[static_cast<qsizetype>(i)], input); });
    scene.instances.reserve(placed.size() * Forms::count);
    for (qsizetype i = 0; i < props.size(); ++i) {
        if (placed[i].forms)
            addForms(scene, props[i], *placed[i].forms, placed[i].pose, placed[i].scale);
    }
}

void addRow(Layer& layer, const Object& row, const LayerInput& input)
{
    const RowType& type = rowType();
    const PathPtr path = input.paths.value(row.get(type.path));
    const Shelf::Item* item = input.shelf.find(row.get(type.model));
    const std::optional<double> start = path ? locate(row, *path, layer.problems) : std::nullopt;
    if (!start || !item)
        return;
    const double sign = type.sign(row);
    const double length =
        std::min(row.get(type.length).value_or(infinity), sign > 0.0 ? path->length() - *start : *start);
    const int count = static_cast<int>(length / row.get(type.spacing) + 1e-6) + 1;
    if (count > RowType::maxCopies)
        layer.problems << asWarning(row.problem(
            Tr::tr("“%1” ends early: a row has at most %2 models.").arg(row.title()).arg(RowType::maxCopies),
            Tr::tr("Make it shorter, or widen its spacing."), type.spacing.index));

    const double scale = toSi(row.get(type.size), Unit::Percent);
    for (int i = 0; i < std::min(count, RowType::maxCopies); ++i) {
        const double distance = *start + sign * i * row.get(type.spacing);
        const Vec2 ahead = sign * path->curve().direction(distance);
        const Vec2 xy = path->curve().position(distance) + turnedClockwise(ahead, pi / 2.0) * row.get(type.side);
        const double height = footing(input.ground, xy, item->footRadius * scale);
        if (!path->stretchAt(distance) && height >= input.ground.waters().levelAt(xy))
            addForms(layer.scene, row, item->forms,
                     input.ground.surface()
                         .poseAt({xy, height})
                         .turned(std::atan2(ahead.x, ahead.y) + glm::radians(row.get(type.turn))),
                     scale);
    }
}

} // namespace

const RowType& rowType()
{
    static const RowType type;
    return type;
}

LayerPtr buildScenery(const LayerInput& input)
{
    auto layer = std::make_shared<Layer>();
    addProps(layer->scene, input);
    for (const Object& row : input.document.ofType(rowType()))
        addRow(*layer, row, input);
    return layer;
}

} // namespace ww
