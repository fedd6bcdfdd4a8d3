#pragma once

#include <QTimer>
#include <QWindow>

#include <memory>

namespace Qt3DCore {
class QAspectEngine;
class QEntity;
} // namespace Qt3DCore
namespace Qt3DRender {
class QCamera;
}

namespace ww {

/// A window for a Qt 3D scene, whose engine stands still until it is woken. That of `Qt3DWindow` runs all the time.
class PreviewWindow final : public QWindow
{
public:
    explicit PreviewWindow(const QColor& background);
    ~PreviewWindow() override;

    [[nodiscard]] Qt3DCore::QEntity& root() const { return *m_root; }
    [[nodiscard]] Qt3DRender::QCamera& camera() const { return *m_camera; }

    /// Call this after each change to the scene or the camera.
    void wake();

protected:
    void exposeEvent(QExposeEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void runFrame();

    std::unique_ptr<Qt3DCore::QAspectEngine> m_engine;
    Qt3DCore::QEntity* m_root;
    Qt3DRender::QCamera* m_camera;
    QTimer m_timer;
    int m_framesLeft = 0;
};

} // namespace ww
