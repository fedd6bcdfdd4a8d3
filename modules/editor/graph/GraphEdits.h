#pragma once

#include "editor/Workspace.h"

#include <QPointF>

namespace ww {

/// At the nearest place of the canvas's grid.
[[nodiscard]] Object placedAt(Object item, const QPointF& point);
/// The frame, drawn around these items.
[[nodiscard]] Object framing(const Object& frame, const Document& document, const QStringList& ids);

/// Lays the nodes out in columns that lead to the output, and each group under that. Each frame is then drawn around
/// the nodes that it held.
void tidyGraph(Document& document);
/// Lays out one group, under all else.
void layOutGroup(Document& document, const QString& groupId);
/// Moves items on the canvas, and with a frame the nodes on it. They end on the canvas's grid.
void moveGraphItems(Document& document, const QStringList& ids, const QPointF& shift);

// Each of these is one undo step.

/// Gives new seeds to the selected nodes that have one, or to all if none of them has.
void reseed(Workspace& workspace);
void startFromLandscape(Workspace& workspace, const QString& key);
/// Adds and selects an item at a place on the canvas, or at the nearest free place under it. A frame goes around the
/// selected nodes, and a node takes the one selected node as its first input.
void addGraphItem(Workspace& workspace, const Object& prototype, const QPointF& point);

} // namespace ww
