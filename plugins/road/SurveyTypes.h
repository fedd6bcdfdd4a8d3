#pragma once

#include "document/CoreTypes.h"

/// The records of a surveyed street: one that came from OpenDRIVE, and keeps that file's reference line and lanes.
/// Their distances are the file's s, and their words are its own.
namespace ww::road {

enum class End { Start, Finish };

[[nodiscard]] QList<Choice> endChoices();
[[nodiscard]] QList<Choice> laneKinds();
[[nodiscard]] QList<Choice> markKinds();
[[nodiscard]] QList<Choice> markColours();
[[nodiscard]] QList<Choice> roadKinds();

/// Declares what only a file fills in, and the sheet does not show.
struct RecordType : ObjectType {
    using ObjectType::ObjectType;

protected:
    Field<double> figure(const QString& key) { return number(kept(key, 0.0)); }
    Field<std::optional<double>> optionalFigure(const QString& key) { return optionalNumber(kept(key, {})); }
    Field<int> laneId(const QString& key) { return integer(kept(key, 0.0, {-99, 99})); }
    Field<QString> word(const QString& key) { return text(kept(key, QString())); }
    Field<double> start(const QString& help)
    {
        return number({.key = "s",
                       .label = Tr::tr("From"),
                       .help = help,
                       .unit = Unit::Metre,
                       .range = {0, 1e6},
                       .fallback = 0.0,
                       .step = 1.0});
    }
    Field<int> laneNumber()
    {
        return integer(
            {.key = "lane",
             .label = Tr::tr("Lane"),
             .help = Tr::tr(
                 "Those on the left are 1, 2, 3 outwards, and those on the right -1, -2, -3. The centre line is 0."),
             .range = {-99, 99},
             .fallback = 0.0});
    }

public:
    static Property kept(const QString& key, const Value& fallback, Range range = {-1e15, 1e15})
    {
        return {.key = key,
                .label = key,
                .help = Tr::tr("As in OpenDRIVE."),
                .range = range,
                .fallback = fallback,
                .isHidden = true};
    }
};

[[nodiscard]] inline Property keptList(const QString& key, const ObjectType& element)
{
    Property list = RecordType::kept(key, Objects());
    list.element = &element;
    return list;
}

struct CubicType final : RecordType {
    CubicType() : RecordType({"cubic", Tr::tr("Cubic"), Tr::tr("A value that changes along a street.")}) {}

    Field<double> s = figure("s");
    Field<int> lane = laneId("lane");
    std::array<Field<double>, 4> terms{figure("a"), figure("b"), figure("c"), figure("d")};
};

struct PieceType final : RecordType {
    enum class Shape { Line, Arc, Spiral, Polynomial, Parametric };

    PieceType() : RecordType({"piece", Tr::tr("Piece"), Tr::tr("A part of a reference line.")}) {}

    Field<Shape> shape = choice<Shape>({.key = "shape",
                                        .label = Tr::tr("Shape"),
                                        .help = Tr::tr("As in OpenDRIVE."),
                                        .choices = {{"line", Tr::tr("Straight")},
                                                    {"arc", Tr::tr("Arc")},
                                                    {"spiral", Tr::tr("Spiral")},
                                                    {"poly3", Tr::tr("Cubic")},
                                                    {"paramPoly3", Tr::tr("Parametric cubic")}},
                                        .isSpelledOut = true});
    Field<double> x = figure("x");
    Field<double> y = figure("y");
    Field<double> heading = figure("hdg");
    Field<double> length = figure("length");
    Field<double> curvature = figure("curvature");
    Field<double> endCurvature = figure("end_curvature");
    /// A parameter runs from 0 to 1.
    std::array<Field<double>, 4> ahead{figure("au"), figure("bu"), figure("cu"), figure("du")};
    std::array<Field<double>, 4> left{figure("av"), figure("bv"), figure("cv"), figure("dv")};
};

struct LaneType final : RecordType {
    LaneType() : RecordType({"lane", Tr::tr("Lane"), Tr::tr("One lane, up to where the lanes next change.")}) {}

    Field<double> s = start(Tr::tr("Where its section begins. The lanes that begin at one place lie side by side."));
    Field<int> lane = laneNumber();
    Field<QString> kind = choice<QString>(
        {.key = "use", .label = Tr::tr("Use", "noun"), .help = Tr::tr("What it is for."), .choices = laneKinds()});
    Field<std::optional<double>> width = optionalNumber({.key = "width",
                                                         .label = Tr::tr("Width"),
                                                         .help = Tr::tr("Its width all along its section."),
                                                         .unit = Unit::Metre,
                                                         .range = {0, 1000},
                                                         .step = 0.05,
                                                         .unsetLabel = Tr::tr("Varies")});
    Field<std::optional<double>> speedLimit = optionalFigure("speed_limit_kmh");
    Field<double> height = figure("height");
    Field<bool> isLevel = flag(kept("level", false));
    std::array<Field<int>, 2> links{laneId("predecessor"), laneId("successor")};

    [[nodiscard]] Object nextRecord(Object copy) const override;
};

struct MarkType final : RecordType {
    MarkType() : RecordType({"mark", Tr::tr("Line"), Tr::tr("What is painted at the outer edge of a lane.")}) {}

    Field<double> s = start(Tr::tr("It goes on to the lane’s next line, or to the end of its section."));
    Field<int> lane = laneNumber();
    Field<QString> kind = choice<QString>(
        {.key = "kind", .label = Tr::tr("Kind"), .help = Tr::tr("How it is painted."), .choices = markKinds()});
    Field<QString> colour = choice<QString>({.key = "colour",
                                             .label = Tr::tr("Colour"),
                                             .help = Tr::tr("The colour of its paint."),
                                             .choices = markColours()});
    Field<std::optional<double>> width = optionalFigure("width");
    Field<std::optional<double>> height = optionalFigure("height");
    Field<bool> isBold = flag(kept("bold", false));
    Field<QString> laneChange = word("lane_change");
};

struct ReachType final : RecordType {
    ReachType()
        : RecordType({"reach", Tr::tr("Reach", "stretch"),
                      Tr::tr("A part of a street that has a kind and a limit of its own.")})
    {}

    Field<double> s = start(Tr::tr("It goes on to the next."));
    Field<QString> kind = choice<QString>(
        {.key = "kind", .label = Tr::tr("Kind"), .help = Tr::tr("What kind of road it is."), .choices = roadKinds()});
    Field<std::optional<double>> speedLimit = optionalNumber({.key = "speed_limit_kmh",
                                                              .label = Tr::tr("Speed limit"),
                                                              .help = Tr::tr("The limit from there on."),
                                                              .unit = Unit::KmPerHour,
                                                              .range = {1, 1000},
                                                              .step = 5.0,
                                                              .unsetLabel = Tr::tr("The street’s")});
};

/// It belongs to the street that it leads into.
struct ConnectionType final : RecordType {
    ConnectionType() : RecordType({"connection", Tr::tr("Connection"), Tr::tr("A way into a street from another.")}) {}

    Field<QString> junction = word("junction");
    Field<QString> connectionId = word("connection_id");
    Field<QString> incoming = reference({.key = "from",
                                         .label = Tr::tr("From"),
                                         .help = Tr::tr("The street that traffic comes from."),
                                         .target = "street",
                                         .isOwner = true});
    Field<End> end = choice<End>(
        {.key = "to", .label = Tr::tr("To"), .help = Tr::tr("The end that it leads to."), .choices = endChoices()});
    Field<QString> lanes = word("lanes"); ///< Pairs such as "-1:-1 -2:-2".
};

struct SurveyTypes {
    CubicType cubic;
    PieceType piece;
    LaneType lane;
    MarkType mark;
    ReachType reach;
    ConnectionType connection;
};

[[nodiscard]] const SurveyTypes& surveyTypes();

} // namespace ww::road
