#include "editor/Scrub.h"

namespace ww {
namespace {

double stepOf(const Property& property)
{
    return property.kind == Kind::Number ? property.step : 1.0;
}

} // namespace

double scrubbed(const Property& property, double start, double pixels, Qt::KeyboardModifiers modifiers)
{
    // A short range is spread over a comfortable drag. A seed has a long range, but each step is a leap.
    const double steps = (property.range.high - property.range.low) / stepOf(property);
    const double pixelsPerStep = property.kind == Kind::Integer ? 12.0 : std::clamp(300.0 / steps, 1.0, 12.0);
    return stepped(property, start,
                   std::trunc(pixels / pixelsPerStep) * (modifiers.testFlag(Qt::ShiftModifier) ? 10.0 : 1.0));
}

double stepped(const Property& property, double start, double steps)
{
    if (steps == 0.0)
        return start;
    return std::clamp(roundTo(start + steps * stepOf(property), stepOf(property)), property.range.low,
                      property.range.high);
}

} // namespace ww
