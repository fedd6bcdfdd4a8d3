#pragma once

#include "sim/Abilities.h"

namespace ww {

struct PermitType final : ObjectType {
    PermitType();

    Field<QString> object =
        reference({.key = "object",
                   .label = Tr::tr("What"),
                   .help = Tr::tr("A vehicle, a race, a kind of agent, a slider, a button or a tool."),
                   .target = anyType,
                   .isOwner = true,
                   .offers = [](const Object& each) { return !rightsTo(each).isEmpty(); }});
    Field<QString> right = text({.key = "to",
                                 .label = Tr::tr("How"),
                                 .help = Tr::tr("Agents can be carried about, or each student steers one."),
                                 .unsetLabel = Tr::tr("As usual"),
                                 .options = [this](const Document& document, const Object& permit) {
                                     return choicesFor(document.find(permit.get(object)));
                                 }});

    /// The usual one comes first.
    [[nodiscard]] static QList<Right> rightsTo(const Object& granter);
    /// Nothing if its object grants none.
    [[nodiscard]] std::optional<Right> rightOf(const Document& document, const Object& permit) const;

private:
    [[nodiscard]] static QList<Choice> choicesFor(const Object& granter);
};

/// What some of the students of a class may do.
struct RoleType final : ObjectType {
    RoleType();

    PermitType permit;
    Field<int> order =
        integer({.key = "number",
                 .label = Tr::tr("Number"),
                 .help = Tr::tr("A student who joins gets the role with the lowest number that has room."),
                 .range = {1, 999},
                 .fallback = 1.0});
    Field<std::optional<double>> places = optionalNumber({.key = "places",
                                                          .label = Tr::tr("Students"),
                                                          .help = Tr::tr("How many can have it in one world."),
                                                          .range = {0, 999},
                                                          .step = 1.0,
                                                          .unsetLabel = Tr::tr("Any number")});
    Field<Objects> permits =
        records({.key = "may",
                 .label = Tr::tr("May work"),
                 .help = Tr::tr("Each student gets one of the vehicles. With nothing here, they watch."),
                 .isTable = true,
                 .element = &permit,
                 .startsSection = true});
};

[[nodiscard]] const RoleType& roleType();

} // namespace ww
