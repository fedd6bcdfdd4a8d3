#include "support/StreetFlaws.h"

#include "road/layout/Asphalt.h"

namespace ww::test {
namespace {

MapPoint laneMiddle(const road::Road& road, int lane, double s)
{
    const Range edges = road.edgesOf(0, lane, s);
    return road.pointAt(s, (edges.low + edges.high) / 2.0);
}

class FlawFinder
{
public:
    explicit FlawFinder(const World& world) : m_world(world), m_town(networkOf(world).town)
    {
        for (std::size_t i = 0; i < m_town.edges.size(); ++i)
            checkGround(m_town.edges[i], m_town.roads[i]);
        for (const road::Road& road : m_town.roads) {
            if (road.junction != road::none)
                checkLinks(road);
        }
        for (const road::Apron& apron : m_town.aprons) {
            if (!apron.kerbs.empty())
                checkApron(apron);
        }
    }

    QStringList flaws;

private:
    bool require(bool isSo, const QString& what, const Vec2& xy, double amount)
    {
        if (!isSo)
            flaws << QString("%1 by %2 m at %3, %4").arg(what).arg(amount).arg(xy.x).arg(xy.y);
        return isSo;
    }

    bool isOverGround(const MapPoint& point)
    {
        const double depth = m_world.ground()->heightAt(point.xy) - point.height;
        return require(depth < 0.0, "buried", point.xy, depth);
    }

    void checkGround(const road::Edge& edge, const road::Road& road)
    {
        for (int i = 0; 7.0 * i < road.length() && !edge.street->path->isInTunnel(edge.part.low + 7.0 * i + 7.0)
                        && !edge.street->path->isInTunnel(edge.part.low + 7.0 * i);
             ++i) {
            const Range edges = road.edges(0, 7.0 * i, false);
            if (!isOverGround(road.pointAt(7.0 * i, edges.low)) || !isOverGround(road.pointAt(7.0 * i, edges.high)))
                return;
        }
    }

    void checkLinks(const road::Road& way)
    {
        const road::Lane& lane = way.sections.front().lanes.front();
        for (const int end : {0, 1}) {
            const road::Road& other = m_town.roads[way.links.at(end).road];
            const MapPoint own = laneMiddle(way, lane.id, end * way.length());
            const MapPoint theirs =
                laneMiddle(other, lane.links.at(end), way.links.at(end).end == road::End::Start ? 0.0 : other.length());
            const double gap = glm::distance(Vec3(own.xy, own.height), Vec3(theirs.xy, theirs.height));
            require(gap < 0.01, "lanes miss each other", own.xy, gap);
        }
    }

    void checkApron(const road::Apron& apron)
    {
        const road::Asphalt surface(apron);
        std::ignore = std::ranges::all_of(surface.triangles(), [this](const road::Asphalt::Triangle& each) {
            return isOverGround(each[1])
                   && isOverGround({(each[0].xy + each[1].xy) / 2.0, (each[0].height + each[1].height) / 2.0});
        });

        for (const road::Junction::Connection& connection : m_town.junctions[apron.junction].connections) {
            const road::Road& way = m_town.roads[connection.connecting];
            for (int s = 1; s < way.length(); ++s) {
                const MapPoint point = way.pointAt(s, 0.0);
                const double gap =
                    std::max(surface.gapTo(way.pointAt(s, 0.6).xy), surface.gapTo(way.pointAt(s, -0.6).xy));
                const double lift = std::abs(surface.pointAt(point.xy).height - point.height);
                if (!(require(gap < 0.05, "off the asphalt", point.xy, gap)
                      && require(lift < 0.1, "off the surface", point.xy, lift)))
                    return;
            }
        }
    }

    const World& m_world;
    const road::Town& m_town;
};

} // namespace

const road::Network& networkOf(const World& world)
{
    return world.layer<road::RoadLayer>()->network();
}

QString flawsOf(const World& world)
{
    return FlawFinder(world).flaws.join('\n');
}

double connectedShare(const World& world)
{
    const road::Ways& ways = networkOf(world).ways;
    std::map<int, double> lengths;
    double all = 0.0;
    double largest = 0.0;
    for (int lane = 0; lane < ways.laneCount(); ++lane) {
        all += ways[lane].length;
        if (ways[lane].circuit != road::none)
            largest = std::max(largest, lengths[ways[lane].circuit] += ways[lane].length);
    }
    return largest / all;
}

} // namespace ww::test
