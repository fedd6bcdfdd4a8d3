#pragma once

#include "editor/Workspace.h"
#include "editor/tools/Gesture.h"
#include "editor/tools/Marks.h"
#include "path/Curve.h"
#include "scene/Camera.h"

namespace ww {

/// A place on a path that is near the pointer on screen.
struct PathHit {
    QString pathId;
    double distance = 0.0;    ///< Along the path.
    double pixels = infinity; ///< From the pointer.
};

/// The workspace as one camera sees it: what tools ask about the screen. Copies are cheap, and a gesture keeps one so
/// that the ground does not move under it.
///
/// Places on the map come from the document, so they never lag. Heights come from the world, which may.
class Sight
{
public:
    /// How near the pointer has to be to a line or a handle.
    static constexpr double reach = 9.0;

    Sight(Workspace& workspace, const Camera& camera)
        : m_workspace(&workspace)
        , m_camera(camera)
        , m_world(workspace.world())
    {}

    [[nodiscard]] Workspace& workspace() const { return *m_workspace; }
    [[nodiscard]] const Document& document() const { return m_workspace->document(); }
    [[nodiscard]] Selection& selection() const { return m_workspace->selection(); }
    [[nodiscard]] const Camera& camera() const { return m_camera; }
    [[nodiscard]] const World& world() const { return *m_world; }

    /// Nothing if it is behind the camera, or behind the planet.
    [[nodiscard]] std::optional<Vec2> project(const MapPoint& point) const;
    [[nodiscard]] MapPoint onGround(const Vec2& xy) const { return {xy, m_world->ground()->topAt(xy)}; }
    [[nodiscard]] MapPoint onPath(const QString& pathId, const Curve& curve, double distance) const;
    /// The place on the map that is under a pixel, rounded as gestures are.
    [[nodiscard]] std::optional<Vec2> groundAt(const Vec2& pixel) const;
    /// The same on the level surface at a height. Nothing near or above the horizon.
    [[nodiscard]] std::optional<Vec2> levelAt(const Vec2& pixel, double height) const;

    /// A path's line on screen, in the pieces that are in front of the camera.
    [[nodiscard]] QList<QPolygonF> trace(const Object& path) const;
    [[nodiscard]] PathHit nearestOn(const Object& path, const Vec2& pixel) const;
    /// Of the paths whose type is `typeKey`, or of all if it is empty.
    [[nodiscard]] PathHit nearestPath(const Vec2& pixel, const QString& typeKey = {}) const;

    /// The pin of an anchored or placed object, if it is on screen.
    [[nodiscard]] std::optional<Marks::Pin> pinOf(const Object& object) const;
    [[nodiscard]] std::vector<Marks::Pin> pins() const;
    /// The id of what a click would select; empty if there is nothing.
    [[nodiscard]] QString objectAt(const Vec2& pixel) const;
    [[nodiscard]] QStringList objectsIn(const QRectF& band) const;

    /// Adds every path's line and every pin, coloured by the selection and by what the pointer is over.
    void markObjects(Marks& marks, const QString& hoveredId = {}) const;

private:
    struct Sample {
        double distance;
        std::optional<Vec2> pixel;
    };

    [[nodiscard]] Objects paths() const;
    /// By id. Of very many, only the selected and those nearest to the middle of the view.
    [[nodiscard]] Objects pinnedObjects() const;
    /// Before they are moved clear of each other.
    [[nodiscard]] std::vector<Marks::Pin> pinsInView() const;
    [[nodiscard]] std::vector<Sample> samples(const Object& path) const;
    [[nodiscard]] std::optional<Marks::Pin> pinOf(const Object& object, std::map<QString, Curve>& curves) const;
    [[nodiscard]] QString modelAt(const Vec2& pixel) const;

    Workspace* m_workspace;
    Camera m_camera;
    WorldPtr m_world;
};

/// Follows the pointer over the ground from where something was taken hold of, without a jump.
class Grip
{
public:
    Grip(const Sight& sight, const MapPoint& held, const Vec2& pressed);

    /// How far it has moved on the map. Over the sky it stays where it last was.
    Vec2 shift(const Vec2& pixel);

private:
    [[nodiscard]] std::optional<Vec2> placeAt(const Vec2& pixel) const;

    Sight m_sight;
    MapPoint m_held;
    Vec2 m_offset{0.0};
    bool m_followsGround = false;
    Vec2 m_shift{0.0};
};

} // namespace ww
