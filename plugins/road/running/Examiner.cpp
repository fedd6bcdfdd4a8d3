#include "road/running/Examiner.h"

#include "road/RoadAbilities.h"
#include "road/running/Following.h"

namespace ww::road {
namespace {

/// Counts for how long something has been so. True once in each such time, when it reaches `limit`.
bool hasLasted(double& seconds, bool isSo, double limit)
{
    const double before = std::exchange(seconds, isSo ? seconds + thoughtSeconds : 0.0);
    return before < limit && seconds >= limit;
}

class Examiner
{
public:
    Examiner(Traffic& traffic, int index, Blackboard& board) : m_traffic(traffic), m_index(index), m_board(board) {}

    void judgeHit(std::optional<Hit> hit)
    {
        constexpr double sameAccident = 5.0;
        const double since =
            std::exchange(m_conduct.sinceCollision, hit ? 0.0 : m_conduct.sinceCollision + thoughtSeconds);
        if (!hit || (since < sameAccident && hit != Hit::Train))
            return;
        const std::array texts{Tr::tr("%1 hit another car."), Tr::tr("%1 hit a pedestrian."),
                               Tr::tr("%1 was hit by a train."), Tr::tr("%1 left the street and crashed.")};
        charge(fault::collision, texts.at(static_cast<std::size_t>(*hit)).arg(title()));
        if (hit == Hit::Train || hit == Hit::Person)
            m_board.finish(Outcome::Failed);
    }

    void judgeSpeed()
    {
        const double tolerated = m_car.limit + toSi(m_car.spec->object.get(types().car.tolerance), Unit::KmPerHour);
        if (hasLasted(m_conduct.speeding, m_speed > (m_conduct.speeding >= 1.0 ? m_car.limit : tolerated), 1.0))
            charge(fault::speeding, Tr::tr("%1 is too fast: %2, where the limit is %3.")
                                        .arg(title(), displayText(fromSi(m_speed, Unit::KmPerHour), Unit::KmPerHour, 0),
                                             displayText(fromSi(m_car.limit, Unit::KmPerHour), Unit::KmPerHour, 0)));
        const double least = m_car.spec->object.get(types().car.leastHeadway);
        if (hasLasted(m_conduct.following, m_speed > 5.0 && headwayOf(m_traffic, m_index) < least, 3.0))
            charge(fault::following,
                   Tr::tr("%1 is less than %2 behind the car ahead.").arg(title(), displayText(least, Unit::Second)));
    }

    void judgePlace()
    {
        const Way* way = m_agent.way == none ? nullptr : &m_traffic.ways[m_agent.way];
        const bool isMoving = m_car.chassis.speed > 1.0;
        const double over = way ? std::abs(m_car.offset) + (Bodywork::width - way->width) / 2.0 : infinity;
        const bool isAgainst =
            over < Bodywork::width && m_car.isAgainstTraffic() && (way->isLane() || way->ringExit > 0);
        // Standing in the wrong lane does not begin a new fault.
        if ((isMoving || !isAgainst) && hasLasted(m_conduct.wrongWay, isAgainst, way && way->mayBeMet ? 10.0 : 1.5))
            charge(fault::wrongWay, Tr::tr("%1 is driving against the traffic.").arg(title()));
        const bool isOff = over > Bodywork::width && (!way || way->isLane());
        const bool isAstride = way && way->isLane() && over > 0.25 && m_car.indicator == 0;
        if ((isMoving || !(isOff || isAstride)) && hasLasted(m_conduct.straying, isOff || isAstride, 2.0))
            charge(fault::laneKeeping,
                   (isOff ? Tr::tr("%1 has left the carriageway.") : Tr::tr("%1 is not keeping to its lane."))
                       .arg(title()));
    }

    /// It has crossed a line when its front wheels have.
    void judgeLine()
    {
        const Way& way = m_traffic.ways[m_agent.way];
        if (way.isLane()) {
            m_conduct.approach = m_car.isAgainstTraffic() ? none : m_agent.way;
            m_conduct.hasStopped = way.length - m_agent.s < 8.0 && (m_conduct.hasStopped || m_speed < 0.3);
            return;
        }
        const int lane = std::exchange(m_conduct.approach, none);
        if (lane == none || m_car.chassis.speed <= 0.0 || m_traffic.ways[lane].junction == none)
            return;
        const QString& street = m_traffic.town.roads[m_traffic.ways[lane].road].name;
        if (m_traffic.lightAt(lane) >= Colours::Red)
            charge(fault::redLight, Tr::tr("%1 ran the red light in %2.").arg(title(), street));
        else if (m_traffic.ways[lane].approach.sign == Sign::Stop && !m_conduct.hasStopped)
            charge(fault::stopSign, Tr::tr("%1 did not stop at the stop sign in %2.").arg(title(), street));
    }

    void judgeLevelCrossing()
    {
        constexpr double timeToStop = 4.0;
        int gate = none;
        for (const Way::Hold& hold : m_traffic.ways[m_agent.way].holds) {
            if (m_agent.s > hold.part.low && m_agent.s < hold.part.high
                && m_traffic.town.gates[hold.gate].kind == Gate::Kind::Railway)
                gate = hold.gate;
        }
        if (std::exchange(m_conduct.gate, gate) == gate || gate == none)
            return;
        if (const GateState& state = m_traffic.gates[gate];
            state.stage == GateState::Stage::Shut
            || (state.stage == GateState::Stage::Asked && state.seconds > timeToStop))
            charge(fault::redLight,
                   Tr::tr("%1 drove onto the level crossing while its lights were flashing.").arg(title()));
    }

    /// Only some way into a junction is it plain which way a car goes.
    void judgeIndicating()
    {
        auto& [left, right] = m_conduct.sinceIndicating;
        left = m_car.indicator > 0 ? 0.0 : left + thoughtSeconds;
        right = m_car.indicator < 0 ? 0.0 : right + thoughtSeconds;
        const Way& way = m_traffic.ways[m_agent.way];
        if (way.isLane())
            m_conduct.turn = none;
        if (way.indication() == 0 || m_agent.s < 0.7 * way.length || m_car.isAgainstTraffic()
            || std::exchange(m_conduct.turn, m_agent.way) != none)
            return;
        if ((way.indication() > 0 ? left : right) > 5.0)
            charge(fault::indicating,
                   Tr::tr("%1 turned into %2 without indicating.").arg(title(), m_traffic.town.roads[way.road].name));
    }

    void noteProgress()
    {
        const std::vector<Road>& roads = m_traffic.town.roads;
        if (const Way& way = m_traffic.ways[m_agent.way]; way.isLane()) {
            const int last = std::exchange(m_conduct.road, way.road);
            if (last != none && roads[last].name != roads[way.road].name)
                m_board.note(Event::Kind::Landmark, roads[way.road].streetId, roads[way.road].name);
        }
        if (m_car.hasArrived()) {
            m_board.announce(m_car.spec->object.id(),
                             Tr::tr("You have arrived at %1.").arg(m_car.spec->route.back().title));
            m_board.finish(Outcome::Ended);
        }
    }

private:
    [[nodiscard]] QString title() const { return m_car.spec->object.title(); }
    void charge(const char* rule, const QString& text) { m_board.announce(m_car.spec->object.id(), text, rule); }

    Traffic& m_traffic;
    int m_index;
    Blackboard& m_board;
    const Car& m_car = m_traffic.cars[m_index];
    const Agent& m_agent = m_traffic.agents[m_index];
    Conduct& m_conduct = m_traffic.cars[m_index].conduct;
    double m_speed = std::abs(m_car.chassis.speed);
};

} // namespace

void examine(Traffic& traffic, int index, std::optional<Hit> hit, Blackboard& board)
{
    Examiner examiner(traffic, index, board);
    examiner.judgeHit(hit);
    examiner.judgeSpeed();
    examiner.judgePlace();
    if (traffic.agents[index].way == none)
        return;
    examiner.judgeLine();
    examiner.judgeLevelCrossing();
    examiner.judgeIndicating();
    examiner.noteProgress();
}

double headwayOf(const Traffic& traffic, int index)
{
    const Agent& agent = traffic.agents[index];
    const Lead lead = agent.way == none || agent.speed < 1.0 ? Lead() : leadOf(traffic, index);
    return lead.speed < 3.0 ? infinity : std::max(lead.gap, 0.0) / agent.speed;
}

} // namespace ww::road
