#include "road/osm/StreetImport.h"

#include "path/Stretches.h"
#include "road/edits/Shapes.h"
#include "road/osm/StreetMap.h"
#include "road/osm/WayTags.h"

namespace ww::road {
namespace {

/// A node of the map, on the street that has been made of it.
struct Visit {
    qint64 node = 0;
    double distance = 0.0;
};

/// What the map says of one junction.
struct MappedJunction {
    struct Part {
        Object street;
        double distance = 0.0;
        bool isRing = false;
    };

    std::vector<Part> parts;
    Control control = Control::ByClass;
    QSet<QString> signedStreets;
    bool hasCrossings = false;
};

const StretchType* structureOf(const MapExtract::Tags& tags)
{
    if (const QString tunnel = tags.value("tunnel", "no"); tunnel != "no" && tunnel != "building_passage")
        return &tunnelType();
    return tags.value("bridge", "no") == "no" ? nullptr : &bridgeType();
}

bool hasLights(const MapExtract::Tags& tags)
{
    return tags.value("highway") == "traffic_signals" || tags.value("crossing") == "traffic_signals"
           || tags.value("crossing:signals") == "yes";
}

bool isZebra(const MapExtract::Tags& tags)
{
    const QString kind = tags.value("crossing", tags.value("highway") == "crossing" ? "marked" : "no");
    return kind != "no" && kind != "unmarked" && kind != "informal" && tags.value("crossing:markings") != "no";
}

class StreetReader
{
public:
    StreetReader(Document& document, const PlacedMap& map, const StreetMap& streets)
        : m_document(document)
        , m_map(map)
        , m_streets(streets)
    {}

    void run()
    {
        for (const StreetMap::Chain& chain : m_streets.chains)
            addStreet(chain);
        for (const auto& [node, junction] : m_junctions)
            addJunction(node, junction);
    }

private:
    [[nodiscard]] bool isJunction(qint64 node) const
    {
        return m_streets.armsAt(node) > 2 || m_streets.roundabouts.contains(node);
    }

    /// Only its junctions are kept exactly. Between them the mapper's wavering is smoothed away.
    [[nodiscard]] std::vector<Corner> cornersOf(const StreetMap::Chain& chain) const
    {
        constexpr double leastSide = 4.0;
        std::vector<Corner> corners{{m_streets.placeOf(chain.front().nodes.front()), true}};
        std::vector<Vec2> run{corners.front().xy};
        for (const StreetMap::Leg& leg : chain) {
            std::transform(leg.nodes.begin() + 1, leg.nodes.end(), std::back_inserter(run),
                           [this](qint64 node) { return m_streets.placeOf(node); });
            if (&leg != &chain.back() && !isJunction(leg.nodes.back()))
                continue;
            for (const Vec2& xy : simplifiedLine(run, 0.4)) {
                if (std::min(glm::distance(xy, corners.back().xy), glm::distance(xy, run.back())) > leastSide)
                    corners.push_back({xy});
            }
            if (glm::distance(run.back(), corners.back().xy) > 0.02)
                corners.push_back({run.back(), true});
            run = {run.back()};
        }
        return corners;
    }

    void addStreet(const StreetMap::Chain& chain)
    {
        const Object& like = chain.front().street;
        const Object street = lineWithKnots(like.copiedAs(m_document.create(like.type(), like.title()).id()),
                                            filletedKnots(cornersOf(chain)));
        const Curve curve(street);
        if (curve.length() < 1.0)
            return;
        m_document.put(street);

        std::vector<Visit> visits{{chain.front().nodes.front(), 0.0}};
        double structureStart = 0.0;
        for (auto leg = chain.begin(); leg != chain.end(); ++leg) {
            for (const qint64 node : std::span(leg->nodes).subspan(1)) {
                const Vec2 xy = m_streets.placeOf(node);
                const double step = glm::distance(xy, m_streets.placeOf(visits.back().node));
                visits.push_back(
                    {node, curve.nearest(xy, {visits.back().distance, visits.back().distance + 1.2 * step + 10.0})});
            }
            if (const StretchType* type = structureOf(*leg->tags);
                leg + 1 == chain.end() || type != structureOf(*(leg + 1)->tags))
                addStructure(type, street,
                             {std::exchange(structureStart, visits.back().distance), visits.back().distance});
        }
        for (const Visit& visit : visits) {
            if (isJunction(visit.node))
                m_junctions[visit.node].parts.push_back({street, visit.distance, isRoundabout(*chain.front().tags)});
            readNode(street, visit, visits);
        }
    }

    /// Two streets may meet twice, and one may have many crossings, so a name that comes again gets a number.
    [[nodiscard]] Object standing(const AnchoredType& type, QString name, const Object& street, double distance)
    {
        if (const int number = ++m_namesakes[name]; number > 1 && !name.isEmpty())
            name = QString("%1 (%2)").arg(name, QString::number(number));
        return m_document.create(type, name)
            .set(type.path, street.id())
            .set(type.at, Curve(street).anchorAt(distance, 0.1));
    }

    void addStructure(const StretchType* type, const Object& street, Range part)
    {
        if (const double length = part.high - part.low - 0.2; type && length >= 10.0)
            m_document.put(
                standing(*type, {}, street, (part.low + part.high) / 2.0).set(type->length, roundTo(length, 0.1)));
    }

    /// Lights, signs and crossings are mapped where they stand, which is some way before their junction.
    void readNode(const Object& street, const Visit& visit, std::span<const Visit> visits)
    {
        const MapExtract::Tags tags = m_map.nodes.value(visit.node).tags;
        const QString highway = tags.value("highway");
        const bool isSign = highway == "stop" || highway == "give_way";
        if (!(isSign || hasLights(tags) || isZebra(tags) || highway == "mini_roundabout")
            || m_done.contains(visit.node))
            return;
        const auto gapTo = [&](const Visit& other) {
            const bool isBehind = isSign && street.get(types().street.isOneWay) && other.distance < visit.distance;
            return isJunction(other.node) && !isBehind ? std::abs(other.distance - visit.distance) : infinity;
        };
        const Visit& nearest = *std::ranges::min_element(visits, {}, gapTo);
        if (gapTo(nearest) > (highway == "crossing" ? 22.0 : 40.0) + m_streets.roundabouts.value(nearest.node)) {
            addBetweenJunctions(street, visit, tags);
            return;
        }
        m_done << visit.node;
        MappedJunction& junction = m_junctions[nearest.node];
        junction.hasCrossings |= isZebra(tags);
        junction.control = std::max(junction.control, controlBy(tags, nearest.node == visit.node));
        if (isSign && nearest.node != visit.node)
            junction.signedStreets << street.id();
    }

    static Control controlBy(const MapExtract::Tags& tags, bool isAtJunction)
    {
        const QString highway = tags.value("highway");
        if (highway == "stop")
            return tags.value("stop", isAtJunction ? "all" : "minor") == "all" ? Control::AllStop : Control::Stop;
        if (highway == "mini_roundabout" && isAtJunction)
            return Control::Roundabout;
        if (hasLights(tags))
            return Control::Lights;
        return highway == "give_way" ? Control::GiveWay : Control::ByClass;
    }

    void addBetweenJunctions(const Object& street, const Visit& visit, const MapExtract::Tags& tags)
    {
        const JunctionType& type = types().junction;
        const Vec2 xy = m_streets.placeOf(visit.node);
        // One set of lights is often mapped as a crossing with a stop line on each side.
        if (hasLights(tags)
            && std::ranges::none_of(m_lights, [&](const Vec2& other) { return glm::distance(other, xy) < 25.0; })) {
            m_lights.push_back(xy);
            m_document.put(standing(type, Tr::tr("Lights in %1").arg(street.title()), street, visit.distance)
                               .set(type.control, Control::Lights));
        } else if (isZebra(tags) && !hasLights(tags)) {
            m_done << visit.node;
            m_document.put(
                standing(types().crossing, Tr::tr("Crossing in %1").arg(street.title()), street, visit.distance));
        }
    }

    void addJunction(qint64 node, const MappedJunction& mapped)
    {
        const JunctionType& type = types().junction;
        if (mapped.parts.size() < 2 && !m_streets.roundabouts.contains(node))
            return;
        QStringList names;
        for (const MappedJunction::Part& part : mapped.parts)
            names << part.street.title();
        names.removeDuplicates();
        Object junction =
            standing(type, names.mid(0, 2).join(" / "), mapped.parts.front().street, mapped.parts.front().distance);
        junction.set(type.control, mapped.control)
            .set(type.hasCrossings, mapped.hasCrossings)
            .set(type.kerbRadius, 5.0);

        const auto rank = [&](const MappedJunction::Part& part) {
            return std::tuple(!part.isRing, mapped.signedStreets.contains(part.street.id()),
                              part.street.get(types().street.kind));
        };
        const MappedJunction::Part& first = *std::ranges::min_element(mapped.parts, {}, rank);
        if (m_streets.roundabouts.contains(node) || mapped.control == Control::Roundabout)
            junction.set(type.control, Control::Roundabout).set(type.radius, m_streets.roundabouts.value(node));
        else if (first.isRing && mapped.control != Control::Lights)
            junction.set(type.control, Control::GiveWay).set(type.priority, first.street.id());
        else if (mapped.control == Control::Stop && mapped.signedStreets.contains(first.street.id()))
            junction.set(type.control, Control::AllStop);
        else if (mapped.control <= Control::Stop && !mapped.signedStreets.isEmpty())
            junction.set(type.priority, first.street.id());
        m_document.put(junction);
    }

    Document& m_document;
    const PlacedMap& m_map;
    const StreetMap& m_streets;
    std::map<qint64, MappedJunction> m_junctions;
    QSet<qint64> m_done;
    QHash<QString, int> m_namesakes;
    std::vector<Vec2> m_lights; ///< Those between junctions.
};

Status importStreets(const Import& import, const PlacedMap& map)
{
    const Field<Hand> side = scenarioType().drivingSide;
    StreetMap streets(map, import.document.scenario().get(side));
    if (streets.ringsToLeft > 0 && import.document.ofType(types().street).isEmpty()) {
        import.document.put(import.document.scenario().set(side, Hand::Left));
        streets = StreetMap(map, Hand::Left);
    }
    StreetReader(import.document, map, streets).run();
    if (streets.cutWays > 0)
        import.warnings << asWarning(
            {Tr::tr("The map lacks some nodes of %n street(s). Those end where their nodes do.", nullptr,
                    streets.cutWays),
             Tr::tr("That is usual at the edge of an extract. To get them whole, export it with complete ways."),
             {map.path}});
    return {};
}

} // namespace

Importer streetImporter()
{
    return mapImporter({"streets", "highway", streetHighways(), 10'000}, importStreets);
}

} // namespace ww::road
