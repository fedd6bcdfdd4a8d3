#pragma once

#include "input/Actions.h"

#include <QHash>

namespace ww {

class Devices;

/// Finds out what a person means to bind, from what they press or move.
class Capture
{
public:
    struct Caught {
        Binding binding;
        int device = 0; ///< For a controller's input, which has no role yet.
    };

    /// `wanted` has the effect that the binding is to have. Axes count by how far they move from where they are now,
    /// so a lever that rests at an end is not taken.
    Capture(Binding wanted, const Devices& devices);

    /// Gives the binding once it is clear: when an axis has moved, a button is let go, or a second joins the first.
    std::optional<Caught> take(const Input& input, double value, int device = 0);

private:
    Binding m_wanted;
    QHash<int, QHash<Input, double>> m_baselines;
    std::optional<Caught> m_first;
};

} // namespace ww
