#include "road/models/Furniture.h"

#include "road/models/SignModels.h"
#include "road/models/Things.h"
#include "scene/StockModels.h"

namespace ww::road {
namespace {

constexpr double signSight = 500.0;

ModelPtr modelFor(Meaning meaning, int kmPerHour)
{
    switch (meaning) {
    case Meaning::Light:
        return trafficLightModel();
    case Meaning::WalkLight:
        return walkLightModel();
    case Meaning::GiveWay:
        return signModel(Sign::GiveWay);
    case Meaning::Stop:
        return signModel(Sign::Stop);
    case Meaning::Priority:
        return prioritySignModel();
    case Meaning::SpeedLimit:
        return kmPerHour > 0 ? speedSignModel(kmPerHour) : blankSignModel();
    case Meaning::NoEntry:
        return noEntryModel();
    case Meaning::Zebra:
        return zebraSignModel();
    case Meaning::Roundabout:
        return roundaboutSignModel();
    case Meaning::Railway:
        return levelCrossingModel();
    default:
        return blankSignModel();
    }
}

class Furnisher
{
public:
    Furnisher(Furniture& furniture, const Town& town, const Surface& surface)
        : m_furniture(furniture)
        , m_town(town)
        , m_surface(surface)
        , m_kerbSide(town.traffic == Hand::Right ? -1.0 : 1.0)
    {}

    void furnish(const Apron& apron)
    {
        const Node& node = apron.node;
        for (std::size_t i = 0; i < node.arms.size(); ++i) {
            const Arm& arm = node.arms[i];
            m_id = node.object.id().isEmpty() ? arm.street->object.id() : node.object.id();
            m_road = arm.edge;
            const bool isOneWay = arm.street->object.get(types().street.isOneWay);
            const bool isSurveyed = node.form == Node::Form::Surveyed;
            if (m_town.roads[arm.edge].leadsTo(arm.end)
                && !(isSurveyed && node.object.get(types().junction.control) == Control::ByClass))
                furnishApproach(apron, arm, apron.approaches[i]);
            if (isSurveyed)
                continue;
            if (isOneWay && arm.end == End::Finish && node.form == Node::Form::Plain && node.arms.size() > 2)
                place(Meaning::NoEntry, besideArm(arm, arm.mouth, false));
            else if ((!isOneWay || arm.end == End::Start) && arm.room > 2.0 * arm.stop + 20.0
                     && arm.street->kind != StreetClass::Service
                     && std::ranges::any_of(node.arms, [&](const Arm& other) {
                            return other.street->speedLimit != arm.street->speedLimit
                                   && other.street->kind != StreetClass::Service
                                   && (other.street->kind <= arm.street->kind || node.arms.size() == 2);
                        }))
                place(Meaning::SpeedLimit, besideArm(arm, arm.stop + 8.0, false),
                      qRound(fromSi(arm.street->speedLimit, Unit::KmPerHour)));
        }
        if (node.form == Node::Form::Roundabout) {
            const Pose middle = m_surface.poseAt({node.centre.xy, node.centre.height + 0.6});
            m_furniture.instances.push_back({m_id, stockModel("birch").whole(), middle, 0.0, 1500.0, {}, 0.6});
            for (int i = 0; i < 7; ++i)
                m_furniture.instances.push_back({m_id,
                                                 stockModel("bush").whole(),
                                                 middle.turned(0.9 * i).moved({0.0, 0.25 * node.radius, -0.1}),
                                                 0.0,
                                                 500.0,
                                                 {},
                                                 0.55});
        }
    }

    void furnish(const Gate& gate, int index)
    {
        m_id = gate.object ? gate.object.id() : gate.street->object.id();
        m_road = gate.approach.road == none ? m_town.roadAt(*gate.street, gate.distance).first : gate.approach.road;
        const bool isOneWay = gate.street->object.get(types().street.isOneWay);
        for (const double sign : {1.0, -1.0}) {
            const auto beside = [&](double before, double margin) {
                return standing(
                    gate.pointAt({-sign * (gate.halfLength + before), sign * m_kerbSide * (gate.halfWidth() + margin)}),
                    gate.stance().direction * sign);
            };
            if (gate.kind == Gate::Kind::Railway && (sign > 0.0 || !isOneWay)) {
                place(Meaning::Railway, beside(0.5, 0.7));
                m_furniture.barriers.push_back(
                    {beside(0.5, 0.7), index, m_id, barrierModel((isOneWay ? 2.0 : 1.0) * gate.halfWidth() + 0.5)});
            } else if (gate.approach.sign == Sign::Lights) {
                placeLight({beside(-2.0 * gate.halfLength, 0.45).turned(-m_kerbSide * pi / 2.0), gate.junction,
                            gate.approach.phases, true});
            } else if (gate.kind == Gate::Kind::Zebra && gate.object) {
                place(Meaning::Zebra, beside(0.3, 0.55));
            }
        }
    }

    /// Every model has a post, so one that hangs over the carriageway is shown at its edge.
    void furnish(const Town::Post& post, const Signage& signage)
    {
        const SignType& type = types().sign;
        const Object& sign = post.object;
        const Meaning meaning = meaningOf(sign);
        const std::vector<Signage::Entry> entries = signage.entriesOf(sign.id());
        bool isOverruled = false;
        const Junction::Approach* approach = entries.empty() ? nullptr : approachAt(entries.front(), isOverruled);
        if (isOverruled && meaning <= Meaning::Priority)
            m_furniture.overruled << sign.id();
        if (meaning == Meaning::Paint || !sign.get(type.original).isEmpty()
            || m_furniture.overruled.contains(sign.id()))
            return;

        const Road& road = m_town.roads[post.road];
        const Range edges = road.edges(road.sectionOf(post.s), post.s, false);
        double t = sign.get(type.left);
        if (t > edges.low && t < edges.high)
            t = road.isForward(-1) == (type.sign(sign) > 0.0) ? edges.low - 0.5 : edges.high + 0.5;
        Vec2 ahead =
            turnedClockwise(road.line.at(post.s).direction * type.sign(sign), -glm::radians(sign.get(type.turn)));
        if (approach && meaning == Meaning::Light) {
            const Road& ruled = m_town.roads[approach->road];
            ahead = ruled.line.at(ruled.sAt(approach->end)).direction * (approach->end == End::Start ? -1.0 : 1.0);
        }
        const Pose pose = standing(road.pointAt(post.s, t), ahead);
        const double number = sign.get(type.value).value_or(0.0) > 0.0 ? sign.get(type.value).value_or(0.0)
                                                                       : sign.get(type.subcode).toDouble();
        m_furniture.instances.push_back({sign.id(), modelFor(meaning, qRound(std::clamp(number, 0.0, 999.0))), pose,
                                         0.0, signSight, attributesOf(sign)});
        if (approach && approach->sign == Sign::Lights && meaning <= Meaning::WalkLight)
            m_furniture.lights.push_back({pose, m_town.roads[approach->road].link(approach->end).junction,
                                          approach->phases, meaning == Meaning::WalkLight, sign.id()});
    }

private:
    void furnishApproach(const Apron& apron, const Arm& arm, const Junction::Approach& approach)
    {
        const Pose near = besideArm(arm, (arm.stop + arm.mouth) / 2.0 + 1.0, true);
        if (apron.node.form == Node::Form::Roundabout)
            place(Meaning::Roundabout, near);
        else if (approach.sign == Sign::GiveWay || approach.sign == Sign::Stop)
            place(approach.sign == Sign::Stop ? Meaning::Stop : Meaning::GiveWay, near);
        if (approach.sign != Sign::Lights)
            return;
        placeLight({near, apron.junction, approach.phases});
        // A driver who stands at the line cannot see the first one, so another is on the far kerb.
        const Stance inwards = arm.stanceAt(arm.stop).reversed();
        const Vec2 wanted = inwards.toMap({2.0 * arm.stop - 5.0, m_kerbSide * (arm.halfWidth() + 0.6)});
        MapPoint far{wanted + 1e3, 0.0};
        for (const Kerb& kerb : apron.kerbs) {
            for (const Kerb::Point& point : kerb.points) {
                if (glm::distance(point.behind(0.6).xy, wanted) < glm::distance(far.xy, wanted))
                    far = point.behind(0.6);
            }
        }
        if (!apron.kerbs.empty())
            placeLight({standing(far, inwards.direction), apron.junction, approach.phases});
    }

    [[nodiscard]] Pose standing(const MapPoint& point, const Vec2& direction) const
    {
        return m_surface.poseAt(point).turned(std::atan2(direction.x, direction.y));
    }

    /// On the kerb side of the traffic that goes in, or out.
    [[nodiscard]] Pose besideArm(const Arm& arm, double distance, bool isInwards) const
    {
        const Stance stance = isInwards ? arm.stanceAt(distance).reversed() : arm.stanceAt(distance);
        return standing({stance.toMap({0.0, m_kerbSide * (arm.halfWidth() + 0.6)}), arm.heightAt(distance)},
                        stance.direction);
    }

    void place(Meaning meaning, const Pose& pose, int kmPerHour = 0)
    {
        m_furniture.instances.push_back({m_id, modelFor(meaning, kmPerHour), pose, 0.0, signSight});
        const MapPoint point = m_surface.toMap(pose.position);
        const Vec2 ahead = directionOr(m_surface.toMap(pose.position + pose.forward()).xy - point.xy, {1, 0});
        m_furniture.posts.push_back({meaning, m_id, m_road, {point.xy, ahead}, point.height, kmPerHour});
    }

    void placeLight(const Furniture::Light& light)
    {
        place(light.isForWalkers ? Meaning::WalkLight : Meaning::Light, light.pose);
        m_furniture.posts.back().junction = light.junction;
        m_furniture.posts.back().phases = light.phases;
        m_furniture.lights.emplace_back(light).post = m_furniture.posts.size() - 1;
    }

    /// Null where there is none. It `isOverruled` if the author has chosen another control than the file's signs.
    [[nodiscard]] const Junction::Approach* approachAt(const Signage::Entry& entry, bool& isOverruled) const
    {
        const int junction = m_town.roads[entry.first].link(entry.second).junction;
        const auto apron = std::ranges::find(m_town.aprons, junction, &Apron::junction);
        if (junction == none || apron == m_town.aprons.end())
            return nullptr;
        isOverruled = apron->node.object.get(types().junction.control) != Control::ByClass;
        const auto own = std::ranges::find(apron->approaches, entry,
                                           [](const auto& each) { return Signage::Entry(each.road, each.end); });
        return own == apron->approaches.end() ? nullptr : &*own;
    }

    Furniture& m_furniture;
    const Town& m_town;
    const Surface& m_surface;
    double m_kerbSide; ///< The sign of the way to the kerb, to the left.
    QString m_id;
    int m_road = none;
};

} // namespace

Furniture::Furniture(const Town& town, const Document& document, const Surface& surface)
{
    Furnisher furnisher(*this, town, surface);
    for (const Apron& apron : town.aprons)
        furnisher.furnish(apron);
    for (int i = 0; i < std::ssize(town.gates); ++i)
        furnisher.furnish(town.gates[i], i);
    const Signage signage(town, document);
    for (const Town::Post& sign : town.signs)
        furnisher.furnish(sign, signage);
    addThings(town, surface, instances, solids);
}

} // namespace ww::road
