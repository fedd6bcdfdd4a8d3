#include "buildings/town/Zoning.h"

#include "buildings/plane/Region.h"
#include "buildings/town/Division.h"
#include "buildings/town/Frontages.h"
#include "core/Hash.h"
#include "terrain/Plots.h"

#include <QHash>

#include <algorithm>

namespace ww::buildings {
namespace {

void hashRing(Hash& hash, RingView ring)
{
    for (const Vec2& corner : ring)
        hash << corner.x << corner.y;
    hash << ring.size();
}

std::uint64_t zoningSignatureOf(std::uint64_t pavings, const Land& streets, const std::vector<Claim>& claims,
                                const std::vector<Ring>& taken)
{
    Hash hash;
    hash << pavings;
    for (const Verge& verge : streets.verges)
        hash << verge.key << verge.streetName << verge.streetClass << verge.speedLimit << verge.pavementWidth;
    for (const Claim& claim : claims)
        hashRing(hash << claim.id << claim.lotSize.x << claim.lotSize.y, claim.place);
    for (const Ring& ring : taken)
        hashRing(hash, ring);
    return hash.value();
}

std::vector<Ring> blocksBetween(const std::vector<Paving>& pavings)
{
    std::vector<RingView> outlines;
    outlines.reserve(pavings.size());
    for (const Paving& paving : pavings)
        outlines.emplace_back(paving.outline);
    std::vector<Ring> blocks = Region::unionOf(outlines).holes();
    std::erase_if(blocks, [](const Ring& block) { return areaOf(block) < 20.0; });
    // Streets within a block make smaller ones, which then come first.
    std::ranges::stable_sort(blocks, {}, [](const Ring& block) { return areaOf(block); });
    return blocks;
}

class Surveyor
{
public:
    Surveyor(Zoning& zoning, const Land& streets, const std::vector<Ring>& taken) : m_zoning(zoning)
    {
        for (const Paving& paving : streets.pavings)
            m_obstacles.add(paving.outline, true);
        m_frontages = frontagesOf(streets.verges, m_obstacles);
        for (const Frontage& frontage : m_frontages) {
            Box& box = m_bounds.emplace_back();
            for (const MapPoint& point : frontage.line.points())
                box.include(Vec3(point.xy, 0.0));
        }
        for (const Ring& ring : taken)
            m_obstacles.add(ring);
    }

    void grant(const Claim& claim)
    {
        const Ring within = claim.isOutline ? claim.place : blockAround(claim.place.front());
        std::vector<const Frontage*> own = within.empty() ? nearestTo(claim.place.front()) : touching(within);
        if (own.empty())
            m_zoning.streetless << claim.id;

        // Keys are given in the streets' order, which does not change as a street is moved.
        QHash<const Frontage*, QString> keys;
        QHash<std::uint64_t, int> counts;
        for (const Frontage* frontage : own) {
            const std::uint64_t side = hashOf(frontage->verge.streetId, frontage->isAgainstStreet,
                                              claim.isOutline ? frontage->cornerStreetId : QString());
            keys.insert(frontage, QString::number(hashOf(side, counts[side]++), 36).right(5));
        }
        std::ranges::stable_sort(own, {}, [](const Frontage* frontage) {
            return std::pair(frontage->rank(), -std::round(frontage->line.length() / 30.0));
        });
        for (const Frontage* frontage : own)
            addLots(claim, *frontage, keys[frontage],
                    lotsAlong(frontage->line, Vec2(boundsOf(claim.place).centre()), claim.lotSize, m_obstacles, within,
                              claim.isOutline));
    }

private:
    [[nodiscard]] Ring blockAround(const Vec2& xy) const
    {
        const auto found =
            std::ranges::find_if(m_zoning.blocks, [&](const Ring& block) { return encloses(block, xy); });
        return found == m_zoning.blocks.end() ? Ring() : *found;
    }

    [[nodiscard]] std::vector<const Frontage*> touching(RingView within) const
    {
        const Box area = boundsOf(within).grown(2.0);
        std::vector<const Frontage*> found;
        for (std::size_t i = 0; i < m_frontages.size(); ++i) {
            if (m_bounds[i].touches(area)
                && std::ranges::any_of(m_frontages[i].line.shiftedLeft(1.0),
                                       [&](const MapPoint& point) { return encloses(within, point.xy); }))
                found.push_back(&m_frontages[i]);
        }
        return found;
    }

    [[nodiscard]] std::vector<const Frontage*> nearestTo(const Vec2& xy) const
    {
        double nearest = 80.0;
        std::vector<const Frontage*> found;
        for (const Frontage& frontage : m_frontages) {
            for (const MapPoint& point : frontage.line.points()) {
                if (const double gap = glm::distance(point.xy, xy); gap < nearest) {
                    nearest = gap;
                    found = {&frontage};
                }
            }
        }
        return found;
    }

    /// Numbers start a new hundred at each junction, so that an edit in one block renumbers no other.
    void addLots(const Claim& claim, const Frontage& frontage, const QString& key, std::vector<Ring> outlines)
    {
        if (frontage.isAgainstStreet)
            std::ranges::reverse(outlines);
        int& count = m_counts[&frontage];
        const auto hasCornerNear = [&](std::size_t corner, const Vec2& xy) {
            return std::ranges::any_of(outlines,
                                       [&](const Ring& other) { return glm::distance(other[corner], xy) < 1.5; });
        };
        for (int place = 1; const Ring& outline : outlines) {
            m_zoning.lots.push_back({QString("%1_%2_%3").arg(claim.id, key).arg(place++), claim.id, outline,
                                     100 * frontage.ordinal + 2 * count++ + (frontage.isAgainstStreet ? 2 : 1),
                                     frontage.verge.streetName, frontage.verge.streetClass, frontage.verge.speedLimit,
                                     hasCornerNear(1, outline[0]), hasCornerNear(0, outline[1])});
            m_obstacles.add(outline);
        }
    }

    Zoning& m_zoning;
    Obstacles m_obstacles;
    std::vector<Frontage> m_frontages;
    std::vector<Box> m_bounds;
    QHash<const Frontage*, int> m_counts;
};

} // namespace

std::shared_ptr<const Zoning> Zoning::of(const Land& streets, const std::vector<Claim>& claims,
                                         const std::vector<Ring>& taken, const std::shared_ptr<const Zoning>& previous)
{
    auto zoning = std::make_shared<Zoning>();
    if (claims.empty())
        return zoning;
    const bool needsBlocks = !std::ranges::all_of(claims, &Claim::isOutline);
    Hash paved;
    paved << needsBlocks;
    for (const Paving& paving : streets.pavings)
        hashRing(paved, paving.outline);
    zoning->pavingSignature = paved.value();
    zoning->signature = zoningSignatureOf(paved.value(), streets, claims, taken);
    if (previous && previous->signature == zoning->signature)
        return previous;
    if (previous && previous->pavingSignature == zoning->pavingSignature)
        zoning->blocks = previous->blocks;
    else if (needsBlocks)
        zoning->blocks = blocksBetween(streets.pavings);

    Surveyor surveyor(*zoning, streets, taken);
    for (const bool isOutline : {false, true}) {
        for (const Claim& claim : claims) {
            if (claim.isOutline == isOutline)
                surveyor.grant(claim);
        }
    }
    return zoning;
}

} // namespace ww::buildings
