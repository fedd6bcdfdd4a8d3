#include "sim/exercise/RoleType.h"

namespace ww {
namespace {

Choice choiceOf(Right right)
{
    // In the order of Right.
    return QList<Choice>{
        {"drive", Tr::tr("Drive")}, {"use", Tr::tr("Use")}, {"steer", Tr::tr("Steer one")}, {"carry", Tr::tr("Carry")}}
        .at(static_cast<int>(right));
}

} // namespace

PermitType::PermitType()
    : ObjectType({.key = "permit", .label = Tr::tr("Permission"), .help = Tr::tr("One thing that a role may work.")})
{}

QList<Right> PermitType::rightsTo(const Object& granter)
{
    QList<Right> rights{Right::Drive, Right::Use, Right::Carry, Right::Steer};
    const auto* performer = granter.typeAs<Performer>();
    rights.removeIf([&](Right each) { return !performer || !performer->grants(granter, each); });
    return rights;
}

QList<Choice> PermitType::choicesFor(const Object& granter)
{
    QList<Choice> choices;
    std::ranges::transform(rightsTo(granter), std::back_inserter(choices), choiceOf);
    return choices;
}

std::optional<Right> PermitType::rightOf(const Document& document, const Object& permit) const
{
    const QList<Right> rights = rightsTo(document.find(permit.get(object)));
    const auto named = std::ranges::find(rights, permit.get(right), [](Right each) { return choiceOf(each).key; });
    if (rights.isEmpty())
        return std::nullopt;
    return named == rights.end() ? rights.first() : *named;
}

RoleType::RoleType()
    : ObjectType({.key = "role",
                  .label = Tr::tr("Class role"),
                  .help = Tr::tr("What some of the students may do when a class shares the scenario."),
                  .group = Tr::tr("Class roles"),
                  .file = "classroom.toml",
                  .icon = "classroom"})
{}

const RoleType& roleType()
{
    static const RoleType type;
    return type;
}

} // namespace ww
