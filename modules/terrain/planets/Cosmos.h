#pragma once

#include "terrain/Ground.h"
#include "terrain/planets/StarSystem.h"

#include <QImage>

namespace ww {

/// A spherical world among its stars. Systems and grounds are made when they are asked for, and only the last few are
/// kept. Any thread may use it.
///
/// Each body has a world space of its own, with the origin on its ground, and an eye is always in that of the nearest.
/// That is why nothing jitters, however far from the sun it is.
class Cosmos
{
public:
    /// `home` has to be on a sphere. What `previous` has made is kept, if it is still right.
    Cosmos(const Document& document, GroundPtr home, const Cosmos* previous = nullptr);

    [[nodiscard]] std::shared_ptr<const StarSystem> system(int index) const;
    /// The last one of its system, if there is no such body.
    [[nodiscard]] BodyId existing(const BodyId& id) const;
    [[nodiscard]] Body body(const BodyId& id) const { return system(id.system)->bodies.at(id.index); }
    /// This makes no ground.
    [[nodiscard]] Sphere sphereOf(const BodyId& id) const;
    [[nodiscard]] GroundPtr groundOf(const BodyId& id) const;
    /// How many grounds it has had to make.
    [[nodiscard]] int groundsMade() const;
    /// See portraitOf(). It is small, and is for a body that is seen from afar.
    [[nodiscard]] std::shared_ptr<const QImage> portrait(const BodyId& id) const;

    /// A body's centre and own axes in its system. The hour is that in the middle of the scenario's map.
    [[nodiscard]] Pose spinOf(const BodyId& id, double hour) const;
    /// Likewise, its world space.
    [[nodiscard]] Pose frameOf(const BodyId& id, double hour) const;

    /// An object of a PerchType: on which body it is, and where in that body's world space.
    [[nodiscard]] std::pair<BodyId, Pose> placeOf(const Object& perch) const;
    /// The other way round.
    void setPlace(Object& perch, const BodyId& id, const Pose& pose) const;

private:
    struct Made;

    GroundPtr m_home;
    Recipe m_recipe;
    std::shared_ptr<Made> m_made;
};

/// The whole of a spherical ground by longitude and latitude, twice as wide as it is high, with north at the top.
[[nodiscard]] QImage portraitOf(const Ground& ground, const Aspect& aspect, int width);

} // namespace ww
