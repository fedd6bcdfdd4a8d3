#pragma once

#include "buildings/rules/Evaluator.h"
#include "buildings/shapes/Finisher.h"

namespace ww::buildings {

/// The operations that change one shape, and hand nothing on. They throw a Fault.
class Operations
{
public:
    Operations(Evaluator& evaluator, Workshop& workshop, Finisher& finisher, const Supplies& supplies)
        : m_evaluator(evaluator)
        , m_workshop(workshop)
        , m_finisher(finisher)
        , m_supplies(supplies)
    {}

    /// `inherited` is the scope that the present rule was handed.
    void apply(const Step& step, Shape& shape, const Scope& inherited);

private:
    Point lengths(const Step& step, Shape& shape);
    double optionalNumber(const Step& step, std::size_t index, double fallback, Shape& shape);
    template <typename T>
    const T& supplied(const std::map<QString, T>& all, const QString& name, const Step& step) const;

    void extrude(const Step& step, Shape& shape);
    void offset(const Step& step, Shape& shape);
    void keepInnerRectangle(Shape& shape);
    void roof(const Step& step, Shape& shape);
    void resize(const Step& step, Shape& shape);
    void rotate(const Step& step, Shape& shape);
    void alignToAxes(const Step& step, Shape& shape);
    void reverse(Shape& shape);
    void insert(const Step& step, Shape& shape);
    void place(const Step& step, Shape& shape);
    void makeSolid(Shape& shape, int sides);
    void paint(const Step& step, Shape& shape);
    void setUpProjection(const Step& step, Shape& shape);

    Evaluator& m_evaluator;
    Workshop& m_workshop;
    Finisher& m_finisher;
    const Supplies& m_supplies;
    std::deque<Projector> m_projectors;
};

} // namespace ww::buildings
