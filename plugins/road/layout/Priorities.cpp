#include "road/layout/Priorities.h"

namespace ww::road {
namespace {

double oppositeness(const Arm& one, const Arm& other)
{
    return -glm::dot(one.stanceAt(one.mouth).direction, other.stanceAt(other.mouth).direction);
}

bool hasTrafficIn(const Arm& arm)
{
    return arm.end == End::Finish || !arm.street->object.get(types().street.isOneWay);
}

bool meetsAt(const Node& node, const QString& streetId)
{
    return std::ranges::any_of(node.arms, [&](const Arm& arm) { return arm.street->object.id() == streetId; });
}

} // namespace

Priorities::Priorities(const Node& node, Problems& problems)
{
    const Control control = node.object.get(types().junction.control);
    Sign all = node.arms.size() > 2 ? Sign::None : Sign::Priority;
    if (node.form == Node::Form::Roundabout)
        all = Sign::GiveWay;
    else if ((node.form == Node::Form::Plain || node.form == Node::Form::Surveyed)
             && (control == Control::AllStop || control == Control::Lights))
        all = control == Control::Lights ? Sign::Lights : Sign::Stop;
    for (const Arm& arm : node.arms)
        approaches.push_back({arm.edge, arm.end, all});

    const bool areEqual = std::ranges::all_of(
        node.arms, [&](const Arm& arm) { return arm.street->kind == node.arms.front().street->kind; });
    if (all == Sign::Lights)
        readPhases(node, problems);
    else if (all == Sign::None
             && (control == Control::GiveWay || control == Control::Stop || (control == Control::ByClass && !areEqual)))
        placeSigns(node, control == Control::Stop ? Sign::Stop : Sign::GiveWay, problems);
}

/// The two arms that have priority are those of the chosen street, or else the most important, or else the straightest.
void Priorities::placeSigns(const Node& node, Sign minor, Problems& problems)
{
    const JunctionType& type = types().junction;
    const QString chosen =
        node.object.get(type.control) == Control::ByClass ? QString() : node.object.get(type.priority);
    if (!chosen.isEmpty() && !meetsAt(node, chosen))
        problems << asWarning(
            node.object.problem(Tr::tr("The street with priority does not come to “%1”.").arg(node.object.title()),
                                Tr::tr("Choose one of those that meet there."), type.priority.index));
    const auto weightOf = [&](const Arm& arm) {
        return (arm.street->object.id() == chosen ? 100.0 : 0.0) - 5.0 * static_cast<int>(arm.street->kind);
    };
    std::tuple best(-infinity, std::size_t(0), std::size_t(0));
    for (std::size_t i = 0; i < node.arms.size(); ++i) {
        approaches[i].sign = minor;
        for (std::size_t j = 0; j < i; ++j) {
            const double weight =
                weightOf(node.arms[i]) + weightOf(node.arms[j]) + oppositeness(node.arms[i], node.arms[j]);
            if (weight > std::get<0>(best) + 0.01)
                best = {weight, i, j};
        }
    }
    approaches[std::get<1>(best)].sign = approaches[std::get<2>(best)].sign = Sign::Priority;
}

void Priorities::readPhases(const Node& node, Problems& problems)
{
    const JunctionType& type = types().junction;
    const auto warn = [&](const QString& cause, const QString& mend) {
        problems << asWarning(node.object.problem(cause.arg(node.object.title()), mend, type.phases.index));
    };
    const Objects given = node.object.get(type.phases);
    if (given.size() > mostPhases)
        warn(Tr::tr("“%1” has too many phases."), Tr::tr("Only the first %1 are used.").arg(mostPhases));
    for (const Object& phase : given.mid(0, mostPhases)) {
        for (const QString& id : {phase.get(type.phase.street), phase.get(type.phase.other)}) {
            if (!id.isEmpty() && !meetsAt(node, id))
                warn(Tr::tr("A phase of “%1” names a street that does not come there."),
                     Tr::tr("Choose one of those that meet there."));
            for (std::size_t i = 0; i < node.arms.size(); ++i)
                approaches[i].phases |= std::uint64_t(node.arms[i].street->object.id() == id) << phases.size();
        }
        phases.push_back(phase.get(type.phase.green));
    }
    const std::size_t count = phases.size();
    addPhasesForTheRest(node);
    if (count > 0 && phases.size() > count)
        warn(Tr::tr("A street at “%1” has green in none of its phases, so it gets one of its own."),
             Tr::tr("Add a phase for it."));
}

void Priorities::addPhasesForTheRest(const Node& node)
{
    constexpr double usualGreen = 20.0;
    std::vector<std::size_t> waiting;
    for (std::size_t i = 0; i < node.arms.size(); ++i) {
        if (approaches[i].phases == 0 && hasTrafficIn(node.arms[i]))
            waiting.push_back(i);
    }
    std::ranges::stable_sort(waiting, {},
                             [&](std::size_t i) { return std::pair(node.arms[i].street->kind, node.arms[i].edge); });
    for (const std::size_t i : waiting) {
        if (approaches[i].phases != 0 || phases.size() >= 63)
            continue;
        const std::uint64_t bit = approaches[i].phases = std::uint64_t(1) << phases.size();
        const auto opposite = std::ranges::find_if(waiting, [&](std::size_t j) {
            return approaches[j].phases == 0 && oppositeness(node.arms[i], node.arms[j]) > 0.75;
        });
        if (opposite != waiting.end())
            approaches[*opposite].phases = bit;
        phases.push_back(usualGreen);
    }
    // Where all have green together, the lights are there for pedestrians.
    if (phases.size() < 2)
        phases.push_back(usualGreen / 2.0);
}

} // namespace ww::road
