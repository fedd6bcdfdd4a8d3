#include "terrain/Scatter.h"

#include "core/Hash.h"
#include "terrain/Site.h"
#include "terrain/Tiling.h"
#include "terrain/nodes/Operations.h"

namespace ww {
namespace {

/// Candidates lie anywhere in the cells of three grids, each twice as coarse as the last and seen from twice as far.
/// So a large area that is far away needs to visit only the coarse ones.
constexpr int scatterLayers = 3;
constexpr double candidatesPerCell = 1.0 + 1.0 / 4.0 + 1.0 / 16.0;

struct Candidate {
    Vec2 xy;
    double reach;
    double need; ///< How well the place has to suit it.
    Random random;
    Vec2 onChart = xy;
};

/// The sites of candidates, and what they refer to.
struct Survey {
    Survey(const Ground& ground, std::span<const Candidate> candidates)
    {
        std::vector<Vec2> places(candidates.size());
        std::ranges::transform(candidates, places.begin(), &Candidate::xy);
        samples = ground.survey(places, 0.0, makeup);
        sites.reserve(places.size());
        for (std::size_t i = 0; i < places.size(); ++i)
            sites.emplace_back(ground, places[i], samples[i], makeup[i]);
    }

    std::vector<Makeup> makeup;
    std::vector<GroundSample> samples;
    std::vector<Site> sites;
};

void measureSlopes(const Ground& ground, std::span<Site* const> sites)
{
    constexpr double step = 1.5;
    std::vector<Vec2> places;
    for (const Site* site : sites)
        places.insert(places.end(),
                      {ground.surface().beside(site->xy, {step, 0.0}), ground.surface().beside(site->xy, {0.0, step})});
    const std::vector<GroundSample> beside = ground.sample(places);
    for (std::size_t i = 0; i < sites.size(); ++i)
        sites[i]->levelness =
            step
            / glm::length(Vec3(Vec2(beside[2 * i].height, beside[2 * i + 1].height) - sites[i]->sample.height, step));
}

} // namespace

class Scatter::Rule
{
public:
    Rule(const Object& rule, const Shelf& shelf)
        : m_habitat(rule.get(m_type.habitat))
        , m_spacing(std::sqrt(1e4 * candidatesPerCell / rule.get(m_type.density)))
        , m_coverage(toSi(rule.get(m_type.coverage), Unit::Percent))
        , m_patchSize(rule.get(m_type.patchSize))
        , m_scale(toSi(rule.get(m_type.size), Unit::Percent))
        , m_variety(toSi(rule.get(m_type.variety), Unit::Percent))
        , m_height(rule, m_type.height)
        , m_slope(rule, m_type.slope)
        , m_moisture(rule, m_type.moisture)
        , m_temperature(rule, m_type.temperature)
        , m_seed(hashOf(rule.id(), rule.get(m_type.seed)))
    {
        Hash hash;
        hash << m_seed << static_cast<int>(m_habitat);
        for (const Property& property : m_type.properties()) {
            if (const auto* number = std::get_if<double>(&rule.value(property.index)))
                hash << property.index << *number;
        }
        for (const Object& entry : rule.get(m_type.models)) {
            const Shelf::Item* item = shelf.find(entry.get(m_type.entry.model));
            if (!item || entry.get(m_type.entry.share) == 0.0)
                continue;
            m_models.push_back(*item);
            m_shares.push_back((m_shares.empty() ? 0.0 : m_shares.back()) + entry.get(m_type.entry.share));
            m_size = std::max(m_size, item->forms.size() * m_scale);
            hash << item->signature << m_shares.back();
        }
        m_signature = hash.value();
    }

    [[nodiscard]] bool isEmpty() const { return m_models.empty(); }
    [[nodiscard]] std::uint64_t signature() const { return m_signature; }
    [[nodiscard]] bool isInsideOut() const
    {
        return std::ranges::any_of(std::array{m_height, m_slope, m_moisture, m_temperature},
                                   [](const Limits& limits) { return limits.low > limits.high; });
    }

    [[nodiscard]] std::vector<Stand> standsIn(const Ground& ground, const Box& area, int face, double sight,
                                              double nearest, std::span<const Box> clearings, const Plots& plots) const
    {
        // The spacing bounds how many are in sight, however dense and large they are.
        const double fullReach = sight * std::min(m_size, 1.6 * m_spacing);
        std::vector<Candidate> candidates = candidatesIn(area, face, fullReach, nearest);
        const Tiling tiling(ground.surface());
        std::erase_if(candidates, [&](Candidate& candidate) {
            candidate.xy = tiling.mapAt(face, candidate.onChart);
            const Vec3 place(candidate.xy, 0.0);
            candidate.need /= patchAt(ground.graph().surface().toWorld({candidate.xy}), m_patchSize, m_coverage,
                                      static_cast<int>(m_seed % 10'000));
            return !(candidate.need < 1.0) || plots.covers(candidate.xy, m_size / 4.0)
                   || std::ranges::any_of(clearings, [&](const Box& clearing) {
                          return clearing.grown(m_size / 4.0).touches({place, place});
                      });
        });

        // A slope costs two more samples, so it is measured only where all else suits.
        Survey survey(ground, candidates);
        std::vector<Site>& sites = survey.sites;
        std::vector<Site*> promising;
        for (std::size_t i = 0; i < sites.size(); ++i) {
            if (suits(sites[i], false) > candidates[i].need)
                promising.push_back(&sites[i]);
        }
        measureSlopes(ground, promising);

        std::vector<Stand> stands;
        stands.reserve(m_models.size());
        for (const Shelf::Item& model : m_models)
            stands.push_back({model.forms, model.forms.size() * m_scale, fullReach});
        for (const Site* site : promising) {
            if (Candidate& candidate = candidates[site - sites.data()]; suits(*site, true) > candidate.need)
                plant(candidate, site->levelness, stands);
        }
        std::erase_if(stands, [](const Stand& stand) { return stand.plants.empty(); });
        for (Stand& stand : stands)
            std::ranges::sort(stand.plants, std::greater(), &Plant::reach);
        return stands;
    }

private:
    struct Limits {
        Limits(const Object& rule, const ScatterType::Band& band)
            : low(rule.get(band.low).value_or(-infinity))
            , high(rule.get(band.high).value_or(infinity))
            , falloff(rule.get(band.falloff))
        {}

        [[nodiscard]] double at(double value) const { return withinRange(value, low, high, falloff); }

        double low;
        double high;
        double falloff;
    };

    [[nodiscard]] std::vector<Candidate> candidatesIn(const Box& area, int face, double fullReach, double nearest) const
    {
        std::vector<Candidate> candidates;
        for (int layer = 0; layer < scatterLayers; ++layer) {
            const double cell = std::ldexp(m_spacing, layer);
            const double furthest = std::ldexp(fullReach, layer);
            const glm::ivec2 first = glm::floor(area.low / cell);
            const glm::ivec2 last = glm::floor(area.high / cell);
            for (int y = first.y; y <= last.y && furthest > nearest; ++y) {
                const std::uint64_t row = hashOf(m_seed + face, layer, y);
                for (int x = first.x; x <= last.x; ++x) {
                    Random random(hashOf(row, x));
                    const double reach = furthest * random.between(0.5, 1.0);
                    if (reach <= nearest)
                        continue;
                    const double east = random.between(x, x + 1) * cell;
                    const double north = random.between(y, y + 1) * cell;
                    if (east >= area.low.x && east < area.high.x && north >= area.low.y && north < area.high.y)
                        candidates.push_back({{east, north}, reach, random.between(0.0, 1.0), random});
                }
            }
        }
        return candidates;
    }

    /// From 0 to 1. Before the slope is known, it is the most that it can be.
    [[nodiscard]] double suits(const Site& site, bool knowsSlope) const
    {
        // Only what is as low as grass comes back on a cutting.
        const bool isCleared =
            site.sample.clearance < std::min(0.5 + m_size / 2.0, 7.0) || (m_size > 1.0 && site.sample.dug > 1.5);
        if (isCleared || site.waterDepth > -0.2)
            return 0.0;
        const double climate = m_height.at(site.sample.height)
                               * m_moisture.at(fromSi(site.makeup.moisture, Unit::Percent))
                               * m_temperature.at(site.temperature())
                               * (knowsSlope ? m_slope.at(glm::degrees(std::acos(site.levelness))) : 1.0);
        if (climate == 0.0 || m_habitat == Habitat::Anywhere)
            return climate;
        if (m_habitat == Habitat::Woods)
            return climate * site.woods();
        return climate * site.soil() * (knowsSlope ? 1.0 - site.woods() : 1.0);
    }

    void plant(Candidate& candidate, double levelness, std::vector<Stand>& stands) const
    {
        Random& random = candidate.random;
        const std::size_t model =
            std::ranges::lower_bound(m_shares, random.between(0.0, m_shares.back())) - m_shares.begin();
        const double scale = m_scale * (1.0 + random.between(-m_variety, m_variety));
        stands[model].plants.push_back({candidate.xy, candidate.onChart, random.between(0.0, 2.0 * pi), scale,
                                        scale * m_models[model].footRadius * std::tan(std::acos(levelness)),
                                        random.between(-1.0, 1.0), candidate.reach});
    }

    const ScatterType& m_type = sceneryTypes().scatter;
    Habitat m_habitat;
    double m_spacing;
    double m_coverage;
    double m_patchSize;
    double m_scale;
    double m_variety;
    Limits m_height;
    Limits m_slope;
    Limits m_moisture;
    Limits m_temperature;
    std::uint64_t m_seed;
    std::uint64_t m_signature = 0;
    std::vector<Shelf::Item> m_models;
    std::vector<double> m_shares; ///< Each includes those before it.
    double m_size = 0.0;
};

Scatter::Scatter(const Document& document, const Shelf& shelf)
{
    const SceneryTypes& types = sceneryTypes();
    for (const Object& object : document.ofType(types.scatter)) {
        if (object.get(types.scatter.density) < 1e-3)
            continue;
        const auto rule = std::make_shared<const Rule>(object, shelf);
        if (rule->isEmpty())
            m_problems << asWarning(object.problem(Tr::tr("“%1” has no model to scatter.").arg(object.title()),
                                                   Tr::tr("Add one to its list of models."),
                                                   types.scatter.models.index));
        else if (rule->isInsideOut())
            m_problems << asWarning(object.problem(
                Tr::tr("A lower limit of “%1” is above its upper limit, so nothing is scattered.").arg(object.title()),
                Tr::tr("Swap the two.")));
        else
            m_rules.push_back(rule);
    }
    document.forEach([&](const ObjectType& type) { return &type == &types.prop; },
                     [&](const Object& prop) {
                         if (const Shelf::Item* item = shelf.find(prop.get(types.prop.model))) {
                             const Vec3 middle(types.prop.position(prop), 0.0);
                             m_clearings.push_back(Box{middle, middle}.grown(
                                 item->footRadius * toSi(prop.get(types.prop.size), Unit::Percent)));
                         }
                     });
    // The signature needs an order that edits do not disturb.
    std::ranges::sort(m_clearings, {}, [](const Box& box) { return std::tie(box.low.x, box.low.y, box.high.x); });
}

Scatter Scatter::keptOutOf(std::vector<std::vector<Vec2>> outlines) const
{
    Scatter kept = *this;
    kept.m_plots = Plots(std::move(outlines));
    return kept;
}

std::vector<Stand> Scatter::standsIn(const Ground& ground, const Box& area, double sight, double nearest,
                                     int face) const
{
    Box around = area.grown(50.0);
    if (const Tiling tiling(ground.surface()); tiling.sphere()) {
        const Vec3 middle(tiling.mapAt(face, area.centre()), 0.0);
        around = Box{middle, middle}.grown(2.0 * around.radius());
    }
    std::vector<Box> clearings;
    std::ranges::copy_if(m_clearings, std::back_inserter(clearings),
                         [&](const Box& clearing) { return clearing.touches(around); });
    std::vector<Stand> stands;
    for (const auto& rule : m_rules)
        std::ranges::move(rule->standsIn(ground, area, face, sight, nearest, clearings, m_plots),
                          std::back_inserter(stands));
    return stands;
}

std::uint64_t Scatter::signature(const Box& area) const
{
    Hash hash;
    hash << (m_rules.empty() ? 0U : m_plots.signature(area));
    for (const auto& rule : m_rules)
        hash << rule->signature();
    for (const Box around = area.grown(50.0); const Box& clearing : m_clearings) {
        if (clearing.touches(around))
            hash << clearing.low.x << clearing.low.y << clearing.high.x;
    }
    return hash.value();
}

} // namespace ww
