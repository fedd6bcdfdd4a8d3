#pragma once

#include "editor/tools/Sight.h"
#include "path/PathEdits.h"

namespace ww {

/// The points of the selected path, and the Bézier handles of its selected points. Empty if no one path is selected.
class PathHandles
{
public:
    struct Handle {
        Knot knot;
        std::optional<HandleSide> side; ///< Nothing for the point itself.
        MapPoint place;
        Vec2 pixel;
        std::optional<PointHandle> number; ///< If it drags one of the point's numbers.
    };

    explicit PathHandles(const Sight& sight);

    [[nodiscard]] const Handle* at(const Vec2& pixel) const;
    [[nodiscard]] QStringList pointsIn(const QRectF& band) const;
    void mark(Marks& marks, const Handle* hovered) const;

    /// Selects a point and drags it with the other selected ones, or drags a Bézier handle.
    [[nodiscard]] GesturePtr press(const Handle& handle, const Pointer& pointer) const;

private:
    [[nodiscard]] GesturePtr dragHandle(const Handle& handle, HandleSide side, const Pointer& pointer) const;

    [[nodiscard]] GesturePtr dragNumber(const Handle& handle, const Pointer& pointer) const;
    void addNumbers(const Handle& point, qsizetype index);

    const Sight& m_sight;
    Object m_path;
    std::vector<Handle> m_handles;
};

/// One more point for a path. On a spatial one it is well over the ground.
[[nodiscard]] Object newPoint(const Sight& sight, const Object& path, const Vec2& xy);
/// Puts a new point in a path's list at `index`, selects it, and lets it be dragged.
[[nodiscard]] GesturePtr addPoint(const Sight& sight, const Object& path, qsizetype index, const Object& point,
                                  const Pointer& pointer,
                                  const std::function<void(Document&, const QString&)>& complete = {});
/// The same, on the line between two points.
[[nodiscard]] GesturePtr insertPoint(const Sight& sight, const PathHit& hit, const Pointer& pointer);

} // namespace ww
