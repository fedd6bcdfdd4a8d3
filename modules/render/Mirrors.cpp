#include "render/Mirrors.h"

#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>

namespace ww {

MirrorLayout::MirrorLayout(const std::vector<Mirror>& mirrors, const QSize& view)
    : border(std::max(view.height() / 130, 2))
{
    // Things look half as large in a mirror as they do ahead.
    const double focalLength = 0.6 * std::min(view.height(), view.width() * 2 / 5);
    const auto sizeOf = [&](const Mirror& mirror) {
        const double width = 2.0 * focalLength * std::tan(mirror.span / 2.0);
        return QSizeF(width, width / mirror.aspect).toSize();
    };
    const auto offsetOf = [&](const Mirror& mirror) {
        return static_cast<int>(focalLength * std::tan(mirror.heading));
    };
    for (const Mirror& mirror : mirrors)
        picture = picture.expandedTo(sizeOf(mirror) + QSize(2 * std::abs(offsetOf(mirror)) + 2, 2));
    fieldOfView = 2.0 * std::atan(picture.height() / 2.0 / focalLength);

    const int margin = 3 * border;
    for (const Mirror& mirror : mirrors) {
        Cut& cut = cuts.emplace_back(Cut{{{}, sizeOf(mirror)}, {{}, sizeOf(mirror)}});
        cut.from.moveCenter({picture.width() / 2 + offsetOf(mirror), picture.height() / 2});
        const QSize room = view - cut.to.size() - QSize(2 * margin, 2 * margin);
        cut.to.moveTo(margin + static_cast<int>(mirror.place.x * room.width()),
                      margin + static_cast<int>((1.0 - mirror.place.y) * room.height()));
    }
}

void MirrorLayout::show(unsigned behind, unsigned target) const
{
    QOpenGLExtraFunctions& gl = *QOpenGLContext::currentContext()->extraFunctions();
    gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, behind);
    gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
    gl.glEnable(GL_SCISSOR_TEST);
    gl.glClearColor(0.06F, 0.065F, 0.07F, 1.0F);
    for (const auto& [from, to] : cuts) {
        // Two overlapping rectangles make a frame with blunt corners.
        for (const QMargins& margins :
             {QMargins(border, border / 2, border, border / 2), QMargins(border / 2, border, border / 2, border)}) {
            const QRect frame = to + margins;
            gl.glScissor(frame.x(), frame.y(), frame.width(), frame.height());
            gl.glClear(GL_COLOR_BUFFER_BIT);
        }
        gl.glBlitFramebuffer(from.x(), from.y(), from.x() + from.width(), from.y() + from.height(), to.x() + to.width(),
                             to.y(), to.x(), to.y() + to.height(), GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    gl.glDisable(GL_SCISSOR_TEST);
    gl.glBindFramebuffer(GL_FRAMEBUFFER, target);
}

} // namespace ww
