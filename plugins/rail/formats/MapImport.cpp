#include "path/LineEdits.h"
#include "path/Stretches.h"
#include "rail/RailTypes.h"
#include "rail/formats/RailImports.h"
#include "rail/layout/Building.h"

#include <QRegularExpression>

namespace ww::rail {
namespace {

/// A run of a way's nodes that are all in the file.
struct Piece {
    const MapExtract::Way* way;
    std::vector<qint64> nodes;
    bool isCutOff = false;
    bool isReversed = false;
    bool isTaken = false;

    void reverse()
    {
        std::ranges::reverse(nodes);
        isReversed = !isReversed;
    }
};

std::optional<double> limitOf(const MapExtract::Tags& tags)
{
    const Result<double> speed = parseQuantity(tags.value("maxspeed").section(';', 0, 0), Unit::KmPerHour);
    return speed && *speed > 0.0 ? std::optional(*speed) : std::nullopt;
}

bool isTagged(const MapExtract::Tags& tags, const QString& key)
{
    return tags.value(key, "no") != "no";
}

class MapReader
{
public:
    MapReader(const Import& import, const PlacedMap& extract)
        : m_import(import)
        , m_document(import.document)
        , m_extract(extract)
        , m_places(extract.places)
    {}

    Status run()
    {
        findPieces();
        for (Piece& piece : m_pieces) {
            if (!piece.isTaken)
                addTrack(chainFrom(piece));
        }
        addMissingSwitches(m_document);
        for (const QString& system : std::as_const(m_unknownSystems))
            m_import.warnings << asWarning(
                {Tr::tr("The signal system “%1” is not known, so its signals are Norwegian ones.").arg(system),
                 Tr::tr("Choose other kinds for them, or make your own."),
                 {m_extract.path}});
        return {};
    }

private:
    void findPieces()
    {
        for (const MapExtract::Way& way : m_extract.ways) {
            const bool isWhole =
                std::ranges::all_of(way.nodes, [this](qint64 node) { return m_places.contains(node); });
            m_pieces.push_back({&way, {}, !isWhole});
            for (const qint64 node : way.nodes) {
                if (!m_places.contains(node))
                    m_pieces.push_back({&way, {}, true});
                else if (std::vector<qint64>& nodes = m_pieces.back().nodes;
                         nodes.empty() || m_places[nodes.back()] != m_places[node])
                    nodes.push_back(node);
            }
        }
        std::erase_if(m_pieces, [](const Piece& piece) { return piece.nodes.size() < 2; });
        for (Piece& piece : m_pieces) {
            for (const qint64 node : piece.nodes)
                m_users.insert(node, &piece);
        }
    }

    /// The direction in which a piece leaves one of its nodes, towards its start or its end.
    [[nodiscard]] std::vector<Vec2> waysOut(const Piece& piece, qint64 node) const
    {
        std::vector<Vec2> ways;
        for (std::size_t i = 1; i < piece.nodes.size(); ++i) {
            if (piece.nodes[i - 1] == node || piece.nodes[i] == node)
                ways.push_back(directionOr(
                    m_places[piece.nodes[i - 1]] + m_places[piece.nodes[i]] - 2.0 * m_places[node], {1, 0}));
        }
        return ways;
    }

    /// The piece that goes on most straightly from the end of another, if that one does so from it too.
    Piece* continuation(const Piece& piece, qint64 node) const
    {
        const auto straightest = [&](const Piece& from) {
            std::pair<double, Piece*> best{-0.8, nullptr};
            for (Piece* other : m_users.values(node)) {
                for (const Vec2& way : other == &from ? std::vector<Vec2>() : waysOut(*other, node))
                    best = std::min(best, {glm::dot(way, waysOut(from, node).front()), other},
                                    [](const auto& a, const auto& b) { return a.first < b.first; });
            }
            return best.second;
        };
        Piece* next = straightest(piece);
        return next && !next->isTaken && (next->nodes.front() == node || next->nodes.back() == node)
                       && straightest(*next) == &piece
                   ? next
                   : nullptr;
    }

    std::vector<Piece*> chainFrom(Piece& first)
    {
        std::vector<Piece*> chain{&first};
        first.isTaken = true;
        for (int end = 0; end < 2; ++end) {
            std::ranges::reverse(chain);
            std::ranges::for_each(chain, &Piece::reverse);
            while (Piece* next = continuation(*chain.back(), chain.back()->nodes.back())) {
                if (next->nodes.front() != chain.back()->nodes.back())
                    next->reverse();
                chain.emplace_back(next)->isTaken = true;
            }
        }
        return chain;
    }

    void addTrack(const std::vector<Piece*>& chain)
    {
        const TrackType& type = types().track;
        const MapExtract::Tags& tags = chain.front()->way->tags;
        std::vector<Vec2> places{m_places[chain.front()->nodes.front()]};
        for (const Piece* piece : chain)
            std::transform(piece->nodes.begin() + 1, piece->nodes.end(), std::back_inserter(places),
                           [this](qint64 node) { return m_places[node]; });
        const QString number = tags.value("railway:track_ref");
        Object track = lineThrough(m_document.create(type, number.isEmpty()
                                                               ? tags.value("name", m_document.unusedName(type.label()))
                                                               : Tr::tr("Track %1").arg(number)),
                                   places);
        const auto isLoose = [this](const Piece& piece, qint64 end) {
            return piece.isCutOff && m_users.count(end) == 1
                   && m_extract.nodes[end].tags.value("railway") != "buffer_stop";
        };
        track.set(type.speedLimit, limitOf(tags).value_or(tags.contains("service") ? 40.0 : track.get(type.speedLimit)))
            .set(type.isWired, tags.value("electrified") == "contact_line")
            .set(type.isCutOff, isLoose(*chain.front(), chain.front()->nodes.front())
                                    || isLoose(*chain.back(), chain.back()->nodes.back()));
        m_document.put(track);

        const Curve curve(track);
        std::size_t first = 0;
        for (const Piece* piece : chain) {
            addAlong(track, piece->way->tags,
                     {curve.knots()[first].distance, curve.knots()[first + piece->nodes.size() - 1].distance});
            for (std::size_t i = 0; i < piece->nodes.size(); ++i)
                addAt(track, curve.knots()[first + i], piece->nodes[i], piece->isReversed);
            first += piece->nodes.size() - 1;
        }
    }

    Object anchored(const AnchoredType& type, const QString& name, const Object& track, const Anchor& anchor)
    {
        return m_document.create(type, name).set(type.path, track.id()).set(type.at, anchor);
    }

    void addAlong(const Object& track, const MapExtract::Tags& tags, Range part)
    {
        const Anchor middle = Curve(track).anchorAt((part.low + part.high) / 2.0, 0.01);
        const double length = roundTo(part.high - part.low, 0.01);
        if (const std::optional<double> limit = limitOf(tags); limit && *limit != track.get(types().track.speedLimit))
            m_document.put(anchored(types().limit, displayText(*limit, Unit::KmPerHour, 0), track, middle)
                               .set(types().limit.length, length)
                               .set(types().limit.speed, *limit));
        if (const StretchType& type = isTagged(tags, "tunnel") ? tunnelType() : bridgeType();
            (isTagged(tags, "tunnel") || isTagged(tags, "bridge")) && length >= 10.0)
            m_document.put(anchored(type, {}, track, middle).set(type.length, roundTo(length - 0.05, 0.01)));
    }

    void addAt(const Object& track, const Knot& knot, qint64 node, bool isReversed)
    {
        const MapExtract::Tags& tags = m_extract.nodes.find(node)->tags;
        const QString kind = tags.value("railway");
        if (kind.isEmpty() || m_done.contains(node))
            return;
        m_done << node;
        const SwitchType& junction = types().junction;
        if (int legs = 0; kind == "switch" || kind == "railway_crossing") {
            for (const Piece* user : m_users.values(node))
                legs += static_cast<int>(waysOut(*user, node).size());
            const JunctionKind slip =
                tags.value("railway:switch") == "single_slip" ? JunctionKind::SingleSlip : JunctionKind::AllWays;
            if (legs > 2)
                m_document.put(anchored(junction, tags.value("ref"), track, {knot.id})
                                   .set(junction.kind, kind == "switch" ? slip : JunctionKind::Diamond)
                                   .set(junction.isByHand, tags.value("railway:switch:electric") == "no"));
        }
        if (kind != "signal")
            return;
        const QStringList names = tags.value("ref").split(';');
        qsizetype count = 0;
        for (const auto& [key, role] : {std::pair("main", "main"),
                                        {"combined", "main"},
                                        {"distant", "distant"},
                                        {"main_repeated", "distant"},
                                        {"shunting", "dwarf"},
                                        {"minor", "dwarf"}}) {
            if (const QString value = tags.value(QString("railway:signal:") + key); !value.isEmpty() && value != "no") {
                const bool isBackward = (tags.value("railway:signal:direction") == "backward") != isReversed;
                m_document.put(
                    anchored(types().signal, names.value(count++, names.first()).trimmed(), track, {knot.id})
                        .set(types().signal.kind, kindFor(value, role))
                        .set(types().signal.direction, isBackward ? Direction::Backward : Direction::Forward));
            }
        }
    }

    QString kindFor(const QString& value, const QString& role)
    {
        static const QRegularExpression separator("[-:]");
        const QString country = value.section(separator, 0, 0).toLower();
        QString own = country == "gb" && role == "main" ? "gb.four" : country + '.' + role;
        if (standardStock().find(own))
            return own;
        if (!m_unknownSystems.contains(country.toUpper()))
            m_unknownSystems << country.toUpper();
        return "no." + role;
    }

    const Import& m_import;
    Document& m_document;
    const PlacedMap& m_extract;
    const QHash<qint64, Vec2>& m_places;
    std::vector<Piece> m_pieces;
    QMultiHash<qint64, Piece*> m_users;
    QSet<qint64> m_done;
    QStringList m_unknownSystems;
};

} // namespace

Importer mapImporter()
{
    return ww::mapImporter({"railway", "railway", {"rail", "narrow_gauge", "light_rail", "preserved"}, 5000},
                           [](const Import& import, const PlacedMap& map) { return MapReader(import, map).run(); });
}

} // namespace ww::rail
