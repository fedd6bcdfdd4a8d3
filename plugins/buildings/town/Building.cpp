#include "buildings/town/Building.h"

#include "buildings/models/Sketcher.h"
#include "buildings/rules/Derivation.h"

#include <algorithm>

namespace ww::buildings {
namespace {

Brief briefFor(const Site& site, const std::shared_ptr<const LotGround>& ground)
{
    Brief brief{.underlay = ground,
                .seed = site.seed,
                .startRule = site.isFootprint ? "Footprint" : QString(),
                .settings = site.settings,
                .givens = site.givens};
    for (const Vec2& corner : site.outline)
        brief.outline.corners << ground->pointOf(corner);
    return brief;
}

/// The lot itself, lifted clear of the ground, which is drawn more coarsely than it is sampled.
Forms plainFormsOf(Brief brief)
{
    for (Point& corner : brief.outline.corners)
        corner.y += 0.15F;
    MeshSet meshes;
    derivePlain(brief, meshes);
    const auto model = std::make_shared<const Model>(meshes.take());
    return {{model, model, model}};
}

} // namespace

Building::Building(Site ofSite, std::shared_ptr<const LotGround> onGround, const Surface& surface)
    : site(std::move(ofSite))
    , ground(std::move(onGround))
    , brief(briefFor(site, ground))
    , base(ground->origin().height)
    , pose(surface.poseAt(ground->origin()).turned(ground->heading()))
{
    Box bounds;
    for (const Point& corner : brief.outline.corners)
        bounds.include(Vec3(inModelAxes(ground->laid(corner))));
    if (!site.rules) {
        // It has nothing to draw, but can still be clicked.
        forms.models.fill(std::make_shared<const Model>(bounds, [] { return Model::Meshes(); }));
        return;
    }
    Sketcher sketcher;
    const Result<Program>& program = site.rules->program;
    const Result<QVariantMap> reported =
        program ? derive(*program, site.rules->supplies, brief, sketcher) : program.problem();
    if (!reported) {
        failure = reported.problem();
        forms = plainFormsOf(brief);
        return;
    }
    reports = *reported;
    std::ranges::stable_sort(sketcher.footprints, std::greater(),
                             [](const Patch& patch) { return areaVectorOf(patch.view()).y; });
    for (const Patch& patch : sketcher.footprints) {
        Ring& ring = footprints.emplace_back(patch.corners.size());
        std::ranges::transform(patch.corners, ring.begin(), [this](const Point& at) { return ground->placeOf(at); });
    }
    if (!footprints.empty()) {
        const float floor = sketcher.footprints.front().corners.front().y;
        base += floor;
        height = sketcher.top - floor;
    }
    bounds.include(sketcher.bounds());
    const auto whole = std::make_shared<const Model>(bounds, [rules = site.rules, own = brief] {
        MeshSet meshes;
        std::ignore = derive(*rules->program, rules->supplies, own, meshes);
        return meshes.take();
    });
    forms = {{whole, std::make_shared<const Model>(sketcher.middling.take()),
              std::make_shared<const Model>(sketcher.distant.take())}};
}

void Building::show(Scene& scene) const
{
    const double radius = forms.whole()->bounds().radius();
    const std::array<double, Forms::count + 1> reaches{0.0, 70.0 + 1.5 * radius, 330.0 + 6.0 * radius, infinity};
    for (std::size_t form = 0; form < Forms::count; ++form) {
        if (const ModelPtr& model = forms.models.at(form); !model->bounds().isEmpty())
            scene.instances.push_back({site.id, model, pose, reaches.at(form), reaches.at(form + 1), reports});
    }
}

void Building::show(Scene& scene, const Colour& colour) const
{
    const auto painted = [colour, model = forms.models[1]] {
        Model::Meshes meshes = model->meshes();
        for (Mesh& mesh : meshes) {
            // Windows and roofs stay a little darker, so that it still reads as a building.
            for (Colour& own : mesh.colours)
                own = mesh.finish == Finish::Foliage ? own : colour * (0.82F + 0.18F * own.g);
        }
        return meshes;
    };
    scene.instances.push_back(
        {site.id, std::make_shared<const Model>(forms.whole()->bounds(), painted), pose, 0.0, infinity, reports});
}

double Building::clutter() const
{
    return clutterOf(reports);
}

double clutterOf(const QVariantMap& reports)
{
    return reports.value("windows").toDouble() + reports.value("signs").toDouble()
           + reports.value("clutter").toDouble();
}

} // namespace ww::buildings
