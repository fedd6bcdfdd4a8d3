#include "road/layout/Mouths.h"

namespace ww::road {
namespace {

constexpr double furthestMouth = 50.0;

void sortArms(Node& node)
{
    std::ranges::stable_sort(node.arms, {}, [&](const Arm& arm) { return node.bearingOf(arm); });
}

/// Returns false if the arms' flares overlap, or one is too short.
bool fitRound(Node& node, double radius)
{
    node.radius = radius;
    for (Arm& arm : node.arms) {
        const double reach = (radius + node.kerbRadius()) * std::cos(node.flareOf(arm));
        for (arm.mouth = 1.0; glm::distance(arm.stanceAt(arm.mouth).xy, node.centre.xy) < reach; arm.mouth += 0.25) {
            if (arm.mouth > arm.room)
                return false;
        }
    }
    sortArms(node);
    for (std::size_t i = 0; node.arms.size() > 1 && i < node.arms.size(); ++i) {
        const Arm& arm = node.arms[i];
        const Arm& next = node.arms[(i + 1) % node.arms.size()];
        if (glm::mod(node.bearingOf(next) - node.bearingOf(arm), 2.0 * pi)
            < node.flareOf(arm) + node.flareOf(next) + 3.0 / radius)
            return false;
    }
    return true;
}

bool fitRoundabout(Node& node)
{
    const double wanted = node.object.get(types().junction.radius);
    for (int extra = 0; extra <= JunctionType::mostGrowth; ++extra) {
        if (fitRound(node, wanted + extra))
            return true;
    }
    return false;
}

/// A bend, or a change of width.
void shapeJoint(Arm& one, Arm& other)
{
    const double turn = std::abs(angleBetween(-one.stanceAt(1.0).direction, other.stanceAt(1.0).direction));
    const double outside = std::max(one.halfWidth(), other.halfWidth()) + 5.0;
    const double shift = std::abs(one.halfWidth() - other.halfWidth());
    const double speed = std::min(one.street->speedLimit, other.street->speedLimit);
    one.mouth = other.mouth = std::clamp(
        std::max((outside + speed) * std::tan(std::min(turn, 0.6) / 2.0), outside * std::tan(turn / 2.0)) + 4.0 * shift,
        1.0, furthestMouth);
}

/// Whether a kerb of the radius fits between an arm, cut across at a stance, and the line of another.
bool isClear(const Arm& arm, const Stance& stance, const Arm& other, std::span<const Stance> line, double radius)
{
    // Where two part at a sharp angle, neither's pavement or verge may lie on the other.
    const double nose =
        0.8 + std::max(std::ranges::max(arm.street->cross.pavements), std::ranges::max(other.street->cross.pavements));
    for (const double side : {-arm.halfWidth(), -arm.halfWidth() / 2.0, 0.0, arm.halfWidth() / 2.0, arm.halfWidth()}) {
        const Vec2 edge = stance.toMap({0.0, side});
        for (std::size_t i = 1; i < line.size(); ++i) {
            const Vec2 nearest =
                glm::mix(line[i - 1].xy, line[i].xy, closestOnSegment(edge, line[i - 1].xy, line[i].xy));
            const double cosine = std::max(glm::dot(stance.direction, line[i].direction), 0.0);
            if (glm::distance(edge, nearest) < other.halfWidth() + std::max(radius * (1.0 - cosine), nose * cosine))
                return false;
        }
    }
    return true;
}

void shapeCrossroads(Node& node)
{
    constexpr double stride = 6.0;
    std::vector<std::vector<Stance>> lines;
    for (const Arm& arm : node.arms) {
        std::vector<Stance>& line = lines.emplace_back();
        for (int i = 0; (i - 1) * stride < std::min(arm.room, furthestMouth + stride); ++i)
            line.push_back(arm.stanceAt(std::min(i * stride, arm.room)));
    }
    for (Arm& arm : node.arms) {
        const auto fits = [&] {
            const Stance stance = arm.stanceAt(arm.mouth);
            for (std::size_t i = 0; i < lines.size(); ++i) {
                if (const Arm& other = node.arms[i];
                    other.edge != arm.edge && !isClear(arm, stance, other, lines[i], node.kerbRadius()))
                    return false;
            }
            return true;
        };
        arm.mouth = 3.0;
        while (arm.mouth < std::min(furthestMouth, arm.room) && !fits())
            arm.mouth += 0.5;
    }
}

} // namespace

void shapeMouths(Node& node)
{
    const JunctionType& type = types().junction;
    if (node.arms.empty())
        return;
    if (node.arms.size() == 1) {
        Arm& arm = node.arms.front();
        const bool isRound = endsInCircle(arm.street->object) && fitRound(node, std::max(7.5, arm.halfWidth() + 3.0));
        node.form = isRound ? Node::Form::Circle : Node::Form::OpenEnd;
        arm.stop = arm.mouth = isRound ? arm.mouth : 0.0;
        return;
    }
    node.form = node.object.get(type.control) == Control::Roundabout && fitRoundabout(node) ? Node::Form::Roundabout
                                                                                            : Node::Form::Plain;
    if (node.form == Node::Form::Plain) {
        if (node.arms.size() == 2 && glm::distance(node.arms[0].stanceAt(0.0).xy, node.arms[1].stanceAt(0.0).xy) < 2.0)
            shapeJoint(node.arms[0], node.arms[1]);
        else
            shapeCrossroads(node);
        Vec2 sum(0.0);
        for (const Arm& arm : node.arms)
            sum += arm.stanceAt(0.0).xy;
        node.centre.xy = sum / double(node.arms.size());
        sortArms(node);
    }
    for (Arm& arm : node.arms) {
        // Lights on one street guard one crossing.
        const bool isWanted =
            node.arms.size() > 2 || (node.object.get(type.control) == Control::Lights && &arm == node.arms.data());
        const bool hasPavements = std::min(arm.pavement(Hand::Left), arm.pavement(Hand::Right)) > 0.0;
        arm.stop =
            arm.mouth + (isWanted && hasPavements && node.object.get(type.hasCrossings) ? crossingWidth + 1.5 : 0.0);
    }
}

} // namespace ww::road
