#include "render/Graphics.h"

#include "core/Program.h"
#include "core/Tr.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace ww {
namespace {

constexpr std::pair neededVersion(3, 3);

struct GraphicsDriver {
    std::pair<int, int> version;
    QString name;
};

const GraphicsDriver& graphicsDriver()
{
    static const GraphicsDriver driver = []() -> GraphicsDriver {
        QOpenGLContext context;
        context.setFormat(rendererFormat());
        QOffscreenSurface surface;
        if (!context.create() || context.isOpenGLES())
            return {};
        surface.setFormat(context.format());
        surface.create();
        if (!context.makeCurrent(&surface))
            return {};
        const auto* name = reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
        return {context.format().version(), name};
    }();
    return driver;
}

Problem noOpenGl()
{
    return {Tr::tr("OpenGL 3.3 is not available, so nothing can be drawn."),
            Tr::tr("Install or update the graphics driver. Mesa’s software driver is enough.")};
}

void exitInsteadOfAborting(QtMsgType type, const QMessageLogContext& context, const QString& text)
{
    if (type != QtFatalMsg) {
        printMessage(qFormatLogMessage(type, context, text));
        return;
    }
    const Problem noDisplay{Tr::tr("There is no display, so OpenGL is not available."),
                            Tr::tr("Run the program on a desktop, or under xvfb-run.")};
    printMessage((text.contains("platform plugin") ? noDisplay : noOpenGl()).toString());
    std::_Exit(ExitProblem);
}

} // namespace

void prepareGraphics()
{
    // Qt 3D makes its context from the default format.
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    format.setDepthBufferSize(24);
    format.setStencilBufferSize(8);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    qInstallMessageHandler(exitInsteadOfAborting);
}

Status checkGraphics()
{
    const bool isEnough = graphicsDriver().version >= neededVersion;
    qInstallMessageHandler(nullptr);
    return isEnough ? Status() : noOpenGl();
}

QSurfaceFormat rendererFormat()
{
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setProfile(QSurfaceFormat::CompatibilityProfile);
    // Without this Qt asks for a forward-compatible context, which Mesa answers with a core profile.
    format.setOption(QSurfaceFormat::DeprecatedFunctions);
    format.setVersion(neededVersion.first, neededVersion.second);
    format.setDepthBufferSize(24);
    return format;
}

bool isSoftwareRenderer()
{
    const QStringList names{"llvmpipe", "softpipe", "SwiftShader", "Basic Render"};
    return std::ranges::any_of(names, [](const QString& name) { return graphicsDriver().name.contains(name); });
}

} // namespace ww
