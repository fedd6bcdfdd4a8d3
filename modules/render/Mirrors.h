#pragma once

#include "sim/System.h"

#include <QRect>

namespace ww {

/// Where each mirror is in one picture of what is behind, and where it goes in the view. In device pixels, from the
/// bottom left as OpenGL counts them.
struct MirrorLayout {
    MirrorLayout(const std::vector<Mirror>& mirrors, const QSize& view);

    /// Copies each mirror from one framebuffer to the other, reversed and in a frame.
    void show(unsigned behind, unsigned target) const;

    struct Cut {
        QRect from;
        QRect to;
    };

    QSize picture;
    double fieldOfView = 0.0; ///< Of that picture, from top to bottom.
    int border = 0;
    std::vector<Cut> cuts;
};

} // namespace ww
