#include "buildings/osm/FootprintImport.h"

#include "buildings/BuildingTypes.h"
#include "buildings/styles/RuleBook.h"
#include "buildings/town/Sites.h"
#include "extension/MapImport.h"
#include "path/Curve.h"

#include <QColor>
#include <QSet>

#include <algorithm>

namespace ww::buildings {
namespace {

using Tags = MapExtract::Tags;

/// Nothing if the map does not say.
std::optional<double> floorsOf(const Tags& tags)
{
    const auto numberIn = [&](const char* key) { return tags.value(key).replace(',', '.').remove('m').toDouble(); };
    if (const double levels = numberIn("building:levels"); levels > 0.0)
        return std::round(levels);
    const double height = numberIn("height");
    return height > 0.0 ? std::optional(std::floor(height / 3.2)) : std::nullopt;
}

bool isAmong(const QString& word, const char* words)
{
    return QString(words).split(' ').contains(word);
}

QString styleOf(const Tags& tags, double area)
{
    const QString kind = tags.value("building");
    const double floors = floorsOf(tags).value_or(0.0);
    if (isAmong(kind, "train_station transportation") || tags.value("railway") == "station")
        return "station";
    if (area < 42.0 && kind != "kiosk")
        return "house";
    if (isAmong(kind, "warehouse industrial factory hangar barn farm_auxiliary service garage garages shed carport "
                      "greenhouse sports_hall"))
        return "warehouse";
    if (isAmong(kind, "retail supermarket kiosk") || tags.contains("shop")
        || isAmong(tags.value("amenity"), "cafe restaurant fast_food pharmacy pub bar fuel"))
        return floors > 8.0 ? "apartments" : "shop";
    if (isAmong(kind, "office commercial public civic government school university college hospital hotel"))
        return "office";
    if (isAmong(kind, "apartments dormitory") || floors > 2.0)
        return "apartments";
    if (area < 320.0 || isAmong(kind, "house detached semidetached_house terrace bungalow cabin farm"))
        return "house";
    return area < 1500.0 || kind == "residential" ? "apartments" : "warehouse";
}

/// Empty if too little of it is in the file.
Ring outlineOf(const MapExtract::Way& way, const PlacedMap& map)
{
    constexpr double widest = 900.0;
    if (way.nodes.size() < 4 || way.nodes.front() != way.nodes.back())
        return {};
    Ring ring;
    for (const qint64 node : std::span(way.nodes).subspan(1)) {
        if (map.places.contains(node))
            ring.push_back(map.places[node]);
    }
    if (5 * ring.size() < 4 * (way.nodes.size() - 1) || 2.0 * boundsOf(ring).radius() > widest)
        return {};
    return tidied(std::move(ring), 0.15);
}

class FootprintReader
{
public:
    explicit FootprintReader(Document& document) : m_document(document)
    {
        for (const Object& street : document.ofFamily("street"))
            m_streets.emplace_back(street);
        for (const Object& building : document.ofType(m_type))
            m_taken << std::pair(building.get(m_type.x), building.get(m_type.y));
    }

    void add(const Ring& outline, const Tags& tags)
    {
        const Vec2 centre(boundsOf(outline).centre());
        const Vec2 middle(roundTo(centre.x, 0.01), roundTo(centre.y, 0.01));
        // It has been imported before.
        if (m_taken.contains({middle.x, middle.y}))
            return;
        const Vec2 facing = facingOf(outline, middle);
        const double heading =
            std::fmod(std::round(10.0 * glm::degrees(std::atan2(facing.x, facing.y))) + 3600.0, 3600.0) / 10.0;
        Ring corners(outline.size());
        std::ranges::transform(outline, corners.begin(),
                               [&](const Vec2& xy) { return turnedClockwise(xy - middle, -glm::radians(heading)); });

        const QString style = styleOf(tags, areaOf(outline));
        Object building = m_document.create(m_type, tags.value("name", addressOf(tags)))
                              .set(m_type.heading, heading)
                              .set(m_type.style, style)
                              .set(m_type.footprint, footprintText(corners))
                              .set(m_type.street, tags.value("addr:street"))
                              .set(m_type.houseNumber, tags.value("addr:housenumber"));
        m_type.setPosition(building, middle);
        m_document.put(withLooks(building, tags, *shippedRules(style)));
    }

private:
    static QString addressOf(const Tags& tags)
    {
        return tags.contains("addr:street") && tags.contains("addr:housenumber")
                   ? tags.value("addr:street") + ' ' + tags.value("addr:housenumber")
                   : QString();
    }

    static Object withLooks(Object building, const Tags& tags, const RuleSet& rules)
    {
        for (const Property& attr : rules.attrs) {
            if (const std::optional<double> floors = attr.key == "floors" ? floorsOf(tags) : std::nullopt)
                building = withSetting(building, attr.key, attr.clamped(*floors));
            const QColor colour(attr.key == "facadeColour" ? tags.value("building:colour")
                                                           : tags.value(attr.key == "roofColour" ? "roof:colour" : ""));
            if (colour.isValid())
                building = withSetting(building, attr.key, colour.name());
        }
        return building;
    }

    /// Square to the wall that best faces the nearest street, or to the longest if there is no street near.
    [[nodiscard]] Vec2 facingOf(RingView outline, const Vec2& middle) const
    {
        double nearest = 150.0;
        Vec2 toStreet(0.0);
        for (const Curve& street : m_streets) {
            if (!street.bounds().grown(nearest).touches({Vec3(middle, 0.0), Vec3(middle, 0.0)}))
                continue;
            if (const Vec2 way = street.position(street.nearest(middle)) - middle; glm::length(way) < nearest) {
                nearest = glm::length(way);
                toStreet = directionOr(way, Vec2(0.0));
            }
        }
        Vec2 best(0.0, 1.0);
        double bestScore = -infinity;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec2 outward = -leftOf(edgeOf(outline, i));
            const double length = glm::distance(outline[i], outline[(i + 1) % outline.size()]);
            if (const double score = glm::dot(outward, toStreet) * std::min(length, 6.0) + 0.01 * length;
                score > bestScore) {
                best = outward;
                bestScore = score;
            }
        }
        return best;
    }

    const BuildingType& m_type = types().building;
    Document& m_document;
    std::vector<Curve> m_streets;
    QSet<std::pair<double, double>> m_taken;
};

Status readFootprints(const Import& import, const PlacedMap& map)
{
    constexpr double leastArea = 4.0;
    FootprintReader reader(import.document);
    int incomplete = 0;
    for (const MapExtract::Way& way : map.ways) {
        if (isAmong(way.tags.value("building"), "roof ruins construction")
            || way.tags.value("location") == "underground")
            continue;
        const Ring outline = outlineOf(way, map);
        incomplete += outline.empty() ? 1 : 0;
        if (areaOf(outline) >= leastArea)
            reader.add(outline, way.tags);
    }
    if (incomplete > 0)
        import.warnings << asWarning(
            {Tr::tr("Left out: %n building(s) without a whole outline in the file.", nullptr, incomplete),
             Tr::tr("Cut the map with complete ways, if you need them."),
             {map.path}});
    return {};
}

} // namespace

Importer footprintImporter()
{
    return mapImporter({.name = "buildings", .key = "building", .mostWays = 20'000}, readFootprints);
}

} // namespace ww::buildings
