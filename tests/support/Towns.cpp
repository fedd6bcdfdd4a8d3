#include "support/Towns.h"

#include "road/running/Collisions.h"
#include "road/running/Crossings.h"

namespace ww::test {

QByteArray streetText(const QByteArray& id, const QList<Vec2>& places, const QByteArray& more)
{
    QByteArray text = "[street." + id + "]\nname = '" + id + "'\n" + more + "\npoints = [";
    for (qsizetype i = 0; i < places.size(); ++i)
        text += QString("{ id = 'p%1', x = %2, y = %3 },").arg(i).arg(places[i].x).arg(places[i].y).toUtf8();
    return text + "]\n";
}

Document onFlatGround(const QByteArray& more)
{
    return *parse(more + "\n[terrain_output.out]\nground = 'flat'\n[const.flat]\nheight = 0\n");
}

Document mixedTown(int streets, int cars, int pedestrians, const QByteArray& more)
{
    const auto corner = [](int column, int row) {
        return Vec2(120.0 * column + std::round(14.0 * std::sin(1.1 * row + column)),
                    120.0 * row + std::round(12.0 * std::sin(0.9 * column + 2 * row)));
    };
    const std::array controls{"lights", "by-class", "stop", "roundabout", "give-way", "unsigned", "all-stop"};
    QByteArray text =
        more + QString("\n[traffic.crowd]\ncars = %1\npedestrians = %2\n").arg(cars).arg(pedestrians).toUtf8();
    for (int i = 0; i < streets; ++i) {
        QList<Vec2> across;
        QList<Vec2> up;
        for (int j = 0; j < streets; ++j) {
            across << corner(j, i);
            up << corner(i, j);
            const bool isCorner = (i == 0 || i == streets - 1) && (j == 0 || j == streets - 1);
            if (!isCorner)
                text +=
                    QString("[junction.j%1_%2]\nstreet = 'h%1'\nat = { point = 'p%2', offset = 0 }\ncontrol = '%3'\n")
                        .arg(i)
                        .arg(j)
                        .arg(controls.at((3 * i + j) % controls.size()))
                        .toUtf8();
        }
        const QByteArray kind = i % 3 == 1 ? "class = 'main'\nlanes = 2" : "";
        text += streetText("h" + QByteArray::number(i), across, kind);
        text += streetText("v" + QByteArray::number(i), up, i % 6 == 2 && i + 1 < streets ? "one_way = true" : kind);
    }
    return onFlatGround(text);
}

void TrafficWatch::look(const road::Traffic& traffic)
{
    m_stood.resize(traffic.agents.size());
    double speeds = 0.0;
    for (std::size_t i = 0; i < traffic.agents.size(); ++i) {
        const road::Agent& agent = traffic.agents[i];
        speeds += agent.speed;
        m_stood[i] = agent.isStanding() ? m_stood[i] + road::thoughtSeconds : 0.0;
        longestStand = std::max(longestStand, m_stood[i]);
        const int last = m_before.empty() ? road::none : m_before[i].way;
        if (last == road::none || agent.way == road::none || last == agent.way || !traffic.ways[last].isLane())
            continue;
        if (traffic.ways[agent.way].isLane())
            ++laneChanges;
        else if (traffic.lightAt(last) >= road::Colours::Red)
            ++redsRun;
    }
    m_before = traffic.agents;
    ++m_looks;
    meanSpeed += (speeds / double(traffic.agents.size()) - meanSpeed) / m_looks;
    findCollisions(traffic);
}

void TrafficWatch::findCollisions(const road::Traffic& traffic)
{
    constexpr double reach = 6.0;
    std::vector<std::pair<road::Silhouette, int>> cars;
    cars.reserve(traffic.agents.size());
    for (int i = 0; i < std::ssize(traffic.agents); ++i)
        cars.emplace_back(road::silhouetteOf(traffic, i), i);
    const auto eastOf = [](const auto& car) { return car.first.middle.xy.x; };
    std::ranges::sort(cars, {}, eastOf);
    const auto report = [&](const auto& car, const QString& other) {
        const Vec2 xy = car.first.middle.xy;
        if (collisions.size() < 20)
            collisions << QString("%1 s at %2, %3: car %4 and %5")
                              .arg(m_looks * road::thoughtSeconds)
                              .arg(xy.x)
                              .arg(xy.y)
                              .arg(car.second)
                              .arg(other);
    };
    for (auto car = cars.begin(); car != cars.end(); ++car) {
        for (auto other = car + 1; other != cars.end() && eastOf(*other) < eastOf(*car) + reach; ++other) {
            if (std::abs(other->first.middle.xy.y - car->first.middle.xy.y) < reach && car->first.touches(other->first))
                report(*car, QString("car %1").arg(other->second));
        }
    }
    road::forEachPerson(traffic, 0.0, [&](const road::Person& person) {
        const Vec2 xy = person.point.xy;
        for (auto car = std::ranges::lower_bound(cars, xy.x - reach, {}, eastOf);
             person.isInStreet && car != cars.end() && eastOf(*car) < xy.x + reach; ++car) {
            if (car->first.touches(xy, 0.25))
                report(*car, "a person");
        }
    });
}

} // namespace ww::test
