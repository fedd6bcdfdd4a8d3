#pragma once

#include "extension/MapImport.h"
#include "road/RoadTypes.h"

namespace ww::road {

/// A map's ways, cut wherever they meet and joined again into whole streets.
class StreetMap
{
public:
    /// A part of one way, from one meeting to the next.
    struct Leg {
        Object street; ///< Its properties, in its own direction.
        std::vector<qint64> nodes;
        const MapExtract::Tags* tags = nullptr;

        [[nodiscard]] bool isOneWay() const { return street.get(types().street.isOneWay); }
        void reverse();
    };
    /// Legs with the same properties, each of which starts where the last ends.
    using Chain = std::vector<Leg>;

    StreetMap(const PlacedMap& map, Hand traffic);

    [[nodiscard]] Vec2 placeOf(qint64 node) const { return m_places.value(node); }
    [[nodiscard]] qsizetype armsAt(qint64 node) const { return m_ends.count(node); }

    std::vector<Chain> chains;
    /// The outer radius of each ring that has been replaced by one node in its middle.
    QMap<qint64, double> roundabouts;
    int cutWays = 0;     ///< How many lack some of their nodes.
    int ringsToLeft = 0; ///< How many more roundabouts go clockwise than anticlockwise.

private:
    struct Ring;

    void cutIntoLegs(const PlacedMap& map, Hand traffic);
    void indexEnds();
    [[nodiscard]] Ring ringFrom(std::size_t first) const;
    [[nodiscard]] std::vector<Leg> armsOf(const Ring& ring, qint64 middle, std::vector<std::size_t>& replaced) const;
    void replaceRing(const Ring& ring);
    [[nodiscard]] Vec2 wayOut(const Leg& leg, qint64 node) const;
    [[nodiscard]] std::optional<std::size_t> straightestOn(std::size_t leg, qint64 node) const;
    void joinIntoChains();

    QHash<qint64, Vec2> m_places;
    std::vector<Leg> m_legs; ///< One with no nodes has been taken away.
    QMultiMap<qint64, std::size_t> m_ends;
};

} // namespace ww::road
