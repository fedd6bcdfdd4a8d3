#pragma once

#include "editor/Workspace.h"

#include <QKeySequence>

class QWidget;

namespace ww {

/// Something that is done to the selected line, as one undo step.
struct LineCommand {
    /// Adds what goes with a line that has been made or changed.
    using Complete = std::function<void(Document& document, const QString& lineId)>;

    QString name;
    QString text;
    QString tip;
    QKeySequence shortcut;
    bool (*applies)(Workspace& workspace);
    void (*run)(Workspace& workspace, QWidget& parent, const Complete& complete);
};

/// Split, join, parallel line, and exact extension.
[[nodiscard]] QList<LineCommand> lineCommands();

} // namespace ww
