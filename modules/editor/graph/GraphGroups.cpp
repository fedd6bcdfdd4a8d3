#include "editor/graph/GraphGroups.h"

#include "editor/graph/GraphEdits.h"
#include "editor/graph/NodeShape.h"

namespace ww {
namespace {

/// The wires that cross the border of some nodes.
struct Border {
    Border(const Document& document, const QStringList& ids)
    {
        QStringList usedInside;
        for (const NodeShape& shape : nodeShapes(document)) {
            const bool isInside = ids.contains(shape.object.id());
            for (const Property* row : shape.rows) {
                const QString source = shape.source(*row);
                if (ids.contains(source))
                    (isInside ? usedInside : results) << source;
                else if (isInside && !source.isEmpty())
                    sources << source;
            }
        }
        if (results.isEmpty())
            std::ranges::copy_if(ids, std::back_inserter(results),
                                 [&](const QString& id) { return !usedInside.contains(id); });
        sources.removeDuplicates();
        results.removeDuplicates();
    }

    QStringList sources; ///< Outside, and feed them.
    QStringList results; ///< Inside, and feed others.
};

void rewire(Document& document, const QStringList& ids, const QString& from, const QString& to)
{
    for (const QString& id : ids) {
        Object node = document.find(id);
        for (const Property* input : node.typeAs<GraphItemType>()->inputs()) {
            if (node.value(input->index) == Value(from))
                document.put(node.setValue(input->index, to));
        }
    }
}

QString makeGroup(Document& document, const QStringList& ids, const Border& border)
{
    const Nodes& types = nodes();
    const Object result = document.find(border.results.first());
    QStringList inside = ids;
    QStringList others;
    for (const NodeShape& shape : nodeShapes(document)) {
        if (!ids.contains(shape.object.id()))
            others << shape.object.id();
    }
    const Object group =
        document.create(types.group, document.unusedName(Tr::tr("Group"))).set(types.group.result, result.id());
    Object use = placedAt(document.create(types.groupUse, document.unusedName(Tr::tr("%1, use").arg(group.title())))
                              .set(types.groupUse.definition, group.id()),
                          NodeShape(result).box.topLeft());
    document.put(group);
    for (int i = 0; i < border.sources.size(); ++i) {
        const Object input = document.create(types.groupInput, Tr::tr("Input %1").arg(i + 1))
                                 .set(types.groupInput.definition, group.id())
                                 .set(types.groupInput.position, i + 1);
        document.put(input);
        rewire(document, ids, border.sources[i], input.id());
        use.set(types.groupUse.given.at(i), border.sources[i]);
        inside << input.id();
    }
    document.put(use);
    rewire(document, others, result.id(), use.id());
    layOutGroup(document, group.id());
    document.put(framing(document.create(types.frame, Tr::tr("Inside the group")), document, inside << group.id()));
    return use.id();
}

} // namespace

void groupSelection(Workspace& workspace)
{
    Objects chosen = workspace.selection().objectsIn(workspace.document());
    chosen.removeIf([](const Object& object) { return !object.typeAs<NodeType>() || object.typeAs<GroupInputType>(); });
    const Border border(workspace.document(), idsOf(chosen));
    const auto feedsBack = [&](const QString& source) {
        return !checkConnection(workspace.document(), source, border.results.first());
    };
    if (chosen.isEmpty()) {
        Q_EMIT workspace.noticed(Tr::tr("Select the nodes that are to be a group first."));
    } else if (border.results.size() != 1 || std::ranges::any_of(border.sources, feedsBack)) {
        Q_EMIT workspace.noticed(Tr::tr(
            "A group gives one result, and these nodes give several. Select nodes that all lead to one of them."));
    } else if (border.sources.size() > GroupUseType::inputCount) {
        Q_EMIT workspace.noticed(
            Tr::tr(
                "A group has at most %1 inputs, and these nodes have %2. Select some of the nodes that feed them too.")
                .arg(GroupUseType::inputCount)
                .arg(border.sources.size()));
    } else {
        QString use;
        workspace.history().edit(Tr::tr("Group"),
                                 [&](Document& document) { use = makeGroup(document, idsOf(chosen), border); });
        workspace.selection().set({use});
    }
}

} // namespace ww
