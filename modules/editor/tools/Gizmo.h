#pragma once

#include "editor/tools/Sight.h"

namespace ww {

/// Arrows that move the selection east or north, a square that moves it freely, and a ring that turns it.
/// It has no parts if nothing movable is selected.
class Gizmo
{
public:
    enum class Part { None, Centre, East, North, Ring };

    explicit Gizmo(const Sight& sight);

    [[nodiscard]] Part at(const Vec2& pixel) const;
    /// A pixel on a part.
    [[nodiscard]] Vec2 pixelOf(Part part) const;
    void mark(Marks& marks, Part hovered) const;
    [[nodiscard]] GesturePtr press(Part part, const Pointer& pointer) const;

private:
    [[nodiscard]] GesturePtr turn(const Pointer& pointer) const;

    const Sight& m_sight;
    MapPoint m_pivot;
    std::map<Part, QPolygonF> m_shapes;
};

} // namespace ww
