#pragma once

#include "terrain/NodeType.h"

namespace ww {

// A group is a piece of graph that is written once and used any number of times. HeightGraph compiles it afresh for
// each use, with that use's inputs.

/// The end of a group. Everything that leads to it belongs to the group.
struct GroupType final : GraphItemType {
    GroupType()
        : GraphItemType("terrain_group", Tr::tr("Group"),
                        Tr::tr("The end of a group. What is connected to it is what each use of the group gives."), {})
    {}

    Field<QString> result = input("result", Tr::tr("Result"), Tr::tr("What the group gives."));
};

/// What names a group. Neither kind is compiled by itself.
struct GroupPartType : NodeType {
    GroupPartType(const QString& key, const QString& label, const QString& help, bool isHidden)
        : NodeType(NodeGroup::Reuse, key, label, help)
        , definition(reference({.key = "group",
                                .label = Tr::tr("Group"),
                                .help = Tr::tr("The group that it belongs to."),
                                .target = "terrain_group",
                                .isOwner = true,
                                .isHidden = isHidden}))
    {}

    Result<OperationPtr> compile(const NodeSource& /*source*/) const final { return OperationPtr(); }

    Field<QString> definition;
};

struct GroupUseType final : GroupPartType {
    static constexpr int inputCount = 3;

    GroupUseType()
        : GroupPartType("group_use", Tr::tr("Use of a group"),
                        Tr::tr("Gives what its group does. Changing the group changes every use."), false)
    {}

    std::array<Field<QString>, inputCount> given{numbered(1), numbered(2), numbered(3)};

private:
    Field<QString> numbered(int number)
    {
        return input(QString("input_%1").arg(number), Tr::tr("Input %1").arg(number),
                     Tr::tr("What the group’s input of this number gives, for this use."));
    }
};

struct GroupInputType final : GroupPartType {
    GroupInputType()
        : GroupPartType(
              "group_input", Tr::tr("Group input"),
              Tr::tr("Gives whatever is connected to a use of its group. Its picture is that of the first use."), true)
    {}

    Field<int> position = integer({.key = "number",
                                   .label = Tr::tr("Input number"),
                                   .help = Tr::tr("Which of a use’s inputs it gives."),
                                   .range = {1, GroupUseType::inputCount},
                                   .fallback = 1.0});
};

} // namespace ww
