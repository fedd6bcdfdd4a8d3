#pragma once

#include "core/Surface.h"
#include "document/CoreTypes.h"
#include "document/Document.h"

namespace ww {

enum class Handles { Automatic, Aligned, Free };

/// A point of a path: a record in its list, with an id that never changes.
struct PointType : LocatedType {
    PointType() : PointType("point", false) {}

    bool isSpatial = false;
    Field<std::optional<double>> height =
        optionalNumber({.key = "height",
                        .label = Tr::tr("Height"),
                        .help = isSpatial ? Tr::tr("The line’s height here, over the sea.")
                                          : Tr::tr("The line’s height here. Leave it empty to follow the ground."),
                        .unit = Unit::Metre,
                        .range = {-12'000, 12'000},
                        .unsetLabel = isSpatial ? Tr::tr("As the point before") : Tr::tr("Follows the ground")});
    Field<Handles> handles = choice<Handles>(
        {.key = "handles",
         .label = Tr::tr("Handles"),
         .help = Tr::tr(
             "Automatic handles make a smooth curve by themselves. Aligned ones are yours to drag, and stay opposite each other. Free ones can make a corner."),
         .choices = {{"automatic", Tr::tr("Automatic")}, {"aligned", Tr::tr("Aligned")}, {"free", Tr::tr("Free")}},
         .isHidden = isSpatial});
    Field<double> inX = handle("in_x", Tr::tr("Handle in, east"));
    Field<double> inY = handle("in_y", Tr::tr("Handle in, north"));
    Field<double> outX = handle("out_x", Tr::tr("Handle out, east"));
    Field<double> outY = handle("out_y", Tr::tr("Handle out, north"));

protected:
    /// The points of a spatial path have a type of their own, which may add properties.
    PointType(const QString& key, bool ofSpatialPath)
        : LocatedType({.key = key,
                       .label = Tr::tr("Point"),
                       .help = Tr::tr("A point that the line passes through."),
                       .icon = "point"})
        , isSpatial(ofSpatialPath)
    {}

private:
    Field<double> handle(const QString& key, const QString& label)
    {
        return number(
            {.key = key,
             .label = label,
             .help = Tr::tr("Where the handle is, measured from its point. A handle of no length is automatic."),
             .unit = Unit::Metre,
             .range = {-1e5, 1e5},
             .fallback = 0.0,
             .appliesTo = [this](const Object& point) { return point.get(handles) != Handles::Automatic; }});
    }
};

[[nodiscard]] const PointType& pointType();

/// A place where a path's gradient changes.
struct GradeType final : ObjectType {
    GradeType()
        : ObjectType({.key = "grade",
                      .label = Tr::tr("Change of gradient"),
                      .help = Tr::tr("The line climbs evenly from one of these to the next.")})
    {}

    Field<Anchor> at = anchor({.key = "at",
                               .label = Tr::tr("Position"),
                               .help = Tr::tr("Where on the line it is."),
                               .unit = Unit::Metre,
                               .range = mapRange});
    Field<double> height = number({.key = "height",
                                   .label = Tr::tr("Height"),
                                   .help = Tr::tr("Where the gradients on its two sides meet."),
                                   .unit = Unit::Metre,
                                   .range = {-12'000, 12'000},
                                   .fallback = 0.0});
};

[[nodiscard]] const GradeType& gradeType();

/// The ground that a path needs under it, in metres.
struct Bed {
    double halfWidth = 0.0;
    double depth = 0.0;     ///< Below the path's own height.
    bool isBare = true;     ///< It is gravel, and shows. Otherwise the path covers it, and plants grow up to its edge.
    double endRadius = 0.0; ///< How much room each of its ends needs, if that is more.
};

/// A number of a point that can be dragged in the view.
struct PointHandle {
    QString label;
    int property = -1;
    Vec3 foot{0.0}; ///< In the world, as the next two are.
    Vec3 knob{0.0};
    Vec3 perUnit{0.0}; ///< How far the knob moves for one more of the number.
};

/// Anything that is drawn as a line. The path tool works on every such type, and the ground makes way for it.
struct PathType : ObjectType {
    /// What the TypeInfo of each must have as its family.
    static constexpr auto family = "line";

    /// `gradient` is the steepest that a new one has, in per mille.
    PathType(TypeInfo info, Bed pathBed, double gradient = 25.0)
        : ObjectType(std::move(info))
        , bed(pathBed)
        , usualGradient(gradient)
    {}

    /// A spatial path is a closed curve through the air, measured along itself, so it can be upright or upside down.
    /// It leaves the ground alone, and meets no other line.
    PathType(const PointType& spatialPoints, TypeInfo info)
        : ObjectType(std::move(info))
        , usualGradient(0.0)
        , point(spatialPoints)
    {}

    [[nodiscard]] bool isSpatial() const { return point.isSpatial; }
    [[nodiscard]] virtual QList<PointHandle> handlesOf(const Object& /*path*/, qsizetype /*pointIndex*/,
                                                       const Surface& /*surface*/) const
    {
        return {};
    }

    /// A line whose bed has no width is only an outline on the map: it has no height, and leaves the ground alone.
    [[nodiscard]] virtual Bed bedOf(const Object& /*path*/) const { return bed; }
    [[nodiscard]] bool isOutline() const { return bed.halfWidth == 0.0; }
    /// Whether a line that is drawn onto another leaves it along its tangent, as a track has to.
    [[nodiscard]] virtual bool branchesSmoothly() const { return true; }

    /// Whether a line came with its exact shape and heights, from a file. It is neither split nor joined to another.
    [[nodiscard]] virtual bool isSurveyed(const Object& /*path*/) const { return false; }
    /// The heights that such a line came with, by distance along it.
    [[nodiscard]] virtual std::function<double(double)> surveyedHeights(const Object& /*path*/) const { return {}; }
    /// Moves what else is joined to a line whose points have been changed from those of `before`.
    virtual void carryLinks(Document& /*document*/, const Object& /*before*/) const {}

    Bed bed; ///< What one usually needs.
    double usualGradient;
    const PointType& point = pointType();
    Field<double> maxGradient = number(
        {.key = "max_gradient_permille",
         .label = Tr::tr("Steepest gradient"),
         .help = Tr::tr(
             "The line follows the ground no more steeply than this. Cuttings and embankments make up the difference."),
         .unit = Unit::PerMille,
         .range = {0, 200},
         .fallback = usualGradient,
         .step = 0.5,
         .isHidden = isOutline()});
    Field<Objects> points = records(
        {.key = "points",
         .label = Tr::tr("Points"),
         .help = Tr::tr("The points that the line passes through, in order. Select one in the view to edit it."),
         .element = &point});
    Field<Objects> grades = records(
        {.key = "gradients",
         .label = Tr::tr("Gradients"),
         .help = Tr::tr(
             "Set in the Profile panel. If there are any, they decide the line’s height, and not the ground or its points."),
         .isHidden = true,
         .element = &gradeType()});
};

enum class Direction { Forward, Backward };

/// Anything that stands on a path. It snaps to the path, slides along it, and is removed with it.
struct AnchoredType : ObjectType {
    /// `pathKey` is the type or family of path that it stands on, and also the key that names the one.
    AnchoredType(TypeInfo info, const QString& pathKey, const QString& pathLabel, bool isDirected = true)
        : ObjectType(std::move(info))
        , path(reference({.key = pathKey,
                          .label = pathLabel,
                          .help = Tr::tr("The line that it stands on."),
                          .target = pathKey,
                          .isOwner = true}))
        , hasDirection(isDirected)
    {}

    Field<QString> path;
    bool hasDirection;
    Field<Anchor> at = anchor(
        {.key = "at",
         .label = Tr::tr("Position"),
         .help = Tr::tr(
             "How far from the start of its line it stands. It stays where it is when the line is changed elsewhere."),
         .unit = Unit::Metre,
         .range = mapRange});
    Field<Direction> direction = choice<Direction>(
        {.key = "direction",
         .label = Tr::tr("Direction"),
         .help = Tr::tr("The direction of travel that it belongs to. Forward is the way the line was drawn."),
         .choices = {{"forward", Tr::tr("Forward")}, {"backward", Tr::tr("Backward")}},
         .isHidden = !hasDirection});

    /// How much of the path it takes up behind its anchor, as a train does behind its front.
    [[nodiscard]] virtual double extentBehind(const Document& /*document*/, const Object& /*object*/) const
    {
        return 0.0;
    }
    /// How far around it the ground has to be as level as its path's bed.
    [[nodiscard]] virtual double groundRadius(const Object& /*object*/) const { return 0.0; }
    /// Whether dragging it moves the point that it stands on, and so the lines that meet there.
    [[nodiscard]] virtual bool holdsItsPoint() const { return false; }
    /// The distances along a path of this length at which all of it is on the path; the range may be empty.
    [[nodiscard]] Range room(const Document& document, const Object& object, double length) const
    {
        const double behind = extentBehind(document, object);
        return sign(object) > 0.0 ? Range{behind, length} : Range{0.0, length - behind};
    }
    /// +1 for forward and -1 for backward.
    [[nodiscard]] double sign(const Object& object) const
    {
        return object.get(direction) == Direction::Forward ? 1.0 : -1.0;
    }
};

} // namespace ww
