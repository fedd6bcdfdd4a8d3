#include "road/models/Furniture.h"

#include "road/models/SignModels.h"
#include "scene/StockModels.h"

namespace ww::road {
namespace {

class Furnisher
{
public:
    Furnisher(Furniture& furniture, const Town& town, const Surface& surface)
        : m_furniture(furniture)
        , m_surface(surface)
        , m_kerbSide(town.traffic == Hand::Right ? -1.0 : 1.0)
    {}

    void furnish(const Apron& apron)
    {
        const Node& node = apron.node;
        for (std::size_t i = 0; i < node.arms.size(); ++i) {
            const Arm& arm = node.arms[i];
            m_id = node.object.id().isEmpty() ? arm.street->object.id() : node.object.id();
            const bool isOneWay = arm.street->object.get(types().street.isOneWay);
            if (!isOneWay || arm.end == End::Finish)
                furnishApproach(apron, arm, apron.approaches[i]);
            if (isOneWay && arm.end == End::Finish && node.form == Node::Form::Plain && node.arms.size() > 2)
                place(noEntryModel(), besideArm(arm, arm.mouth, false));
            else if ((!isOneWay || arm.end == End::Start) && arm.room > 2.0 * arm.stop + 20.0
                     && arm.street->kind != StreetClass::Service
                     && std::ranges::any_of(node.arms, [&](const Arm& other) {
                            return other.street->speedLimit != arm.street->speedLimit
                                   && other.street->kind != StreetClass::Service
                                   && (other.street->kind <= arm.street->kind || node.arms.size() == 2);
                        }))
                place(speedSignModel(static_cast<int>(std::lround(fromSi(arm.street->speedLimit, Unit::KmPerHour)))),
                      besideArm(arm, arm.stop + 8.0, false));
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
        const bool isOneWay = gate.street->object.get(types().street.isOneWay);
        for (const double sign : {1.0, -1.0}) {
            const auto beside = [&](double before, double margin) {
                return standing(
                    gate.pointAt({-sign * (gate.halfLength + before), sign * m_kerbSide * (gate.halfWidth() + margin)}),
                    gate.stance().direction * sign);
            };
            if (gate.kind == Gate::Kind::Railway && (sign > 0.0 || !isOneWay)) {
                place(levelCrossingModel(), beside(0.5, 0.7));
                m_furniture.barriers.push_back(
                    {beside(0.5, 0.7), index, m_id, barrierModel((isOneWay ? 2.0 : 1.0) * gate.halfWidth() + 0.5)});
            } else if (gate.approach.sign == Sign::Lights) {
                const Pose pose = beside(-2.0 * gate.halfLength, 0.45).turned(-m_kerbSide * pi / 2.0);
                place(walkLightModel(), pose);
                m_furniture.lights.push_back({pose, gate.junction, gate.approach.phases, true});
            } else if (gate.kind == Gate::Kind::Zebra && gate.object) {
                place(zebraSignModel(), beside(0.3, 0.55));
            }
        }
    }

private:
    void furnishApproach(const Apron& apron, const Arm& arm, const Junction::Approach& approach)
    {
        const Pose near = besideArm(arm, (arm.stop + arm.mouth) / 2.0 + 1.0, true);
        if (apron.node.form == Node::Form::Roundabout)
            place(roundaboutSignModel(), near);
        else if (approach.sign == Sign::GiveWay || approach.sign == Sign::Stop)
            place(signModel(approach.sign), near);
        if (approach.sign != Sign::Lights)
            return;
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
        for (const Pose& pose : {near, standing(far, inwards.direction)}) {
            place(trafficLightModel(), pose);
            m_furniture.lights.push_back({pose, apron.junction, approach.phases});
        }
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

    void place(const ModelPtr& model, const Pose& pose)
    {
        m_furniture.instances.push_back({m_id, model, pose, 0.0, 500.0});
    }

    Furniture& m_furniture;
    const Surface& m_surface;
    double m_kerbSide; ///< The sign of the way to the kerb, to the left.
    QString m_id;
};

} // namespace

Furniture::Furniture(const Town& town, const Surface& surface)
{
    Furnisher furnisher(*this, town, surface);
    for (const Apron& apron : town.aprons)
        furnisher.furnish(apron);
    for (int i = 0; i < std::ssize(town.gates); ++i)
        furnisher.furnish(town.gates[i], i);
}

} // namespace ww::road
