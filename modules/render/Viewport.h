#pragma once

#include "render/Quality.h"
#include "render/Renderer.h"
#include "world/World.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QTimer>

class QLabel;

namespace ww {

/// Shows a world from a camera. It draws only when something has changed, and takes no input of its own: the editor
/// and a running scenario filter its events.
class Viewport final : public QOpenGLWidget
{
    Q_OBJECT

public:
    explicit Viewport(QWidget* parent = nullptr);
    ~Viewport() override;

    /// What moves is shown as it stands at the start, and fog is thinned from high up, until setMoving().
    void setWorld(WorldPtr world);
    void setMoving(Scene scene, RearView rear = {});
    void setHighlighted(const QSet<QString>& ids);
    /// In the world space of `body`.
    void setPose(const Pose& pose, const BodyId& body = {});
    /// Until the next setWorld(). With `partners`, the view is split among this pose and theirs.
    void setLens(std::optional<double> fieldOfView, std::vector<Pose> partners);
    /// They show only while nothing moves: see setWorld().
    void setContours(bool hasContours);
    void setQuality(Quality quality);

    [[nodiscard]] const WorldPtr& world() const { return m_world; }
    [[nodiscard]] Camera camera() const;
    [[nodiscard]] Quality quality() const { return m_quality; }
    /// Whether the finished picture is on screen.
    [[nodiscard]] bool isSettled() const { return !m_world || (m_isFinished && m_tiles.isSettled()); }
    /// Whether the ground has been on screen in full detail, which is all that a moving picture can promise.
    [[nodiscard]] bool hasDrawnGround() const { return m_hasDrawnGround; }

    [[nodiscard]] int framesDrawn() const { return m_framesDrawn; }

Q_SIGNALS:
    void cameraChanged();

protected:
    void initializeGL() override;
    void resizeGL(int width, int height) override;
    void paintGL() override;

private:
    [[nodiscard]] QualityPreset preset() const;
    void refine();
    void streamTiles();
    void invalidate();
    void releaseRenderer();

    WorldPtr m_world;
    Scene m_moving;
    RearView m_rear;
    QSet<QString> m_highlighted;
    Pose m_pose;
    BodyId m_body;
    QElapsedTimer m_clock;
    std::optional<double> m_fieldOfView;
    std::vector<Pose> m_partners;
    Quality m_quality = Quality::Automatic;
    TileStreamer m_tiles;
    TileStreamer m_stillTiles{TileStreamer::Swap::Whole};
    std::unique_ptr<Renderer> m_renderer;
    QLabel* m_credits;
    QTimer m_rest;
    std::pair<GLuint, QSize> m_target;
    bool m_showsStart = true;
    bool m_hasContours = false;
    bool m_isDrawn = false;
    bool m_isStill = false;
    bool m_isFinished = false;
    bool m_hasDrawnGround = false;

    int m_framesDrawn = 0;
};

} // namespace ww
