#pragma once

#include "buildings/shapes/Sink.h"
#include "buildings/shapes/Workshop.h"

namespace ww::buildings {

/// Puts shapes on the real ground, and hands them to a sink. A building is level, on a foundation. What is flat, thin
/// or a model follows the ground, unless it is part of a building.
class Finisher
{
public:
    Finisher(const Workshop& workshop, const Underlay& underlay, Sink& sink)
        : m_workshop(workshop)
        , m_underlay(underlay)
        , m_sink(sink)
    {}

    /// Lifts a shape to the height of a floor that would suit it, if it is not level yet.
    void level(Shape& shape) const;
    /// To be called for a flat shape that is about to become so tall. It is levelled if that makes it a building.
    void found(Shape& shape, float height);

    void finish(const Shape& shape);
    void finishDetail(const Patches& patches, const Shape& shape);

private:
    void finishBox(const Shape& shape);
    void finishModel(const Shape& shape) const;
    void addFace(const Patch& patch, const Point& normal, float area, const Shape& shape);
    void drape(const Patch& patch, const Point& normal, float area, const Look& look);

    const Workshop& m_workshop;
    const Underlay& m_underlay;
    Sink& m_sink;
};

/// The part of a model that a scope stands for: its bounds, without what is meant to be under the ground.
[[nodiscard]] Box visibleBoundsOf(const Forms& model);

} // namespace ww::buildings
