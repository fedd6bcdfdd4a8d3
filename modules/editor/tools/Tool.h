#pragma once

#include "editor/EditorPlugin.h"
#include "editor/tools/Sight.h"

namespace ww {

/// What the left mouse button does in the viewport.
class Tool
{
public:
    virtual ~Tool() = default;

    /// One line for the status bar.
    [[nodiscard]] virtual QString hint(const Sight& sight) const = 0;
    /// `hover` is the pointer, if it is over the viewport and no gesture is on.
    virtual void mark(const Sight& sight, const std::optional<Pointer>& hover, Marks& marks) const = 0;
    /// Null if there is nothing to do there.
    virtual GesturePtr press(const Sight& sight, const Pointer& pointer) = 0;
    /// The second press of a double click.
    virtual GesturePtr pressAgain(const Sight& /*sight*/, const Pointer& /*pointer*/) { return {}; }

    /// Whether it has done its job, so that the select tool is to take over.
    [[nodiscard]] bool isDone() const { return m_isDone; }

protected:
    void setDone() { m_isDone = true; }

private:
    bool m_isDone = false;
};

[[nodiscard]] std::unique_ptr<Tool> makeSelectTool();
[[nodiscard]] std::unique_ptr<Tool> makeBrushTool();
[[nodiscard]] std::unique_ptr<Tool> makeZoneTool();
[[nodiscard]] std::unique_ptr<Tool> makePickTool(const Picking& picking);
[[nodiscard]] std::unique_ptr<Tool> makePathTool(const LibraryItem& item);
[[nodiscard]] std::unique_ptr<Tool> makeStrewTool(const LibraryItem& item);
[[nodiscard]] std::unique_ptr<Tool> makePlaceTool(const LibraryItem& item);

} // namespace ww
