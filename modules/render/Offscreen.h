#pragma once

#include "render/Renderer.h"

namespace ww {

/// Draws frames without a window. It makes its own context current.
class Offscreen
{
public:
    explicit Offscreen(const QSize& size);
    ~Offscreen();
    Q_DISABLE_COPY_MOVE(Offscreen)

    /// The others may be called only if it is.
    [[nodiscard]] bool isValid() const;
    /// Returns when the frame is finished.
    FrameCost draw(const Frame& frame);
    [[nodiscard]] QImage picture() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace ww
