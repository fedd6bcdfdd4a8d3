#pragma once

#include "path/PathTypes.h"

namespace ww::race {

inline constexpr auto raceFile = "race.toml";

enum class Section { Flat, Banked, HalfPipe, Tube, Cylinder };
enum class Edges { Walls, Open, LeftWall, RightWall };

struct CircuitPointType final : PointType {
    CircuitPointType() : PointType("circuit_point", true) {}

    Field<double> width = number({.key = "width",
                                  .label = Tr::tr("Width"),
                                  .help = Tr::tr("Measured along the surface, so a tube needs about 70 m."),
                                  .unit = Unit::Metre,
                                  .range = {10, 300},
                                  .fallback = 44.0,
                                  .step = 1.0});
    Field<double> roll =
        number({.key = "roll_deg",
                .label = Tr::tr("Roll"),
                .help = Tr::tr("How far it leans to the right. Between two points it rolls the shorter way."),
                .unit = Unit::Degree,
                .range = {-360, 360},
                .fallback = 0.0,
                .step = 1.0});
    Field<Section> section = choice<Section>({.key = "section",
                                              .label = Tr::tr("Shape"),
                                              .help = Tr::tr("Its cross-section, which blends into the next point’s."),
                                              .choices = {{"flat", Tr::tr("Flat")},
                                                          {"banked", Tr::tr("Banked into the bend")},
                                                          {"half-pipe", Tr::tr("Half-pipe")},
                                                          {"tube", Tr::tr("Inside a tube")},
                                                          {"cylinder", Tr::tr("Outside a cylinder")}}});
    Field<Edges> edges =
        choice<Edges>({.key = "edges",
                       .label = Tr::tr("Edges"),
                       .help = Tr::tr("From here to the next point. A craft can fall off an open edge."),
                       .choices = {{"walls", Tr::tr("Walls")},
                                   {"open", Tr::tr("Open")},
                                   {"left-wall", Tr::tr("A wall on the left")},
                                   {"right-wall", Tr::tr("A wall on the right")}}});
};

struct CircuitType final : PathType {
    explicit CircuitType(const CircuitPointType& pointType)
        : PathType(pointType,
                   {"circuit", Tr::tr("Race circuit"),
                    Tr::tr("A closed track through the air, for hovercraft. Click its points all the way round."),
                    Tr::tr("Racing"), raceFile, family, "circuit"})
    {}

    [[nodiscard]] QList<PointHandle> handlesOf(const Object& path, qsizetype pointIndex,
                                               const Surface& surface) const override;

    Field<QString> colour = text({.key = "colour",
                                  .label = Tr::tr("Colour"),
                                  .help = Tr::tr("Of the lights along its edges."),
                                  .fallback = "#27c4f5",
                                  .isColour = true});
    Field<QString> road =
        reference({.key = "road",
                   .label = Tr::tr("Road"),
                   .help = Tr::tr("A placed model to race on. Draw the line along it, within 15 m of its surface."),
                   .target = "prop",
                   .unsetLabel = Tr::tr("Built along the line")});
};

/// Anything on a circuit.
struct FeatureType : AnchoredType {
    FeatureType(const char* key, const QString& label, const QString& help, const char* icon)
        : AnchoredType({key, label, help, Tr::tr("On circuits"), raceFile, {}, icon}, "circuit", Tr::tr("Circuit"),
                       false)
    {}

protected:
    Field<double> lengthOf(double usual, const QString& help)
    {
        return number({.key = "length",
                       .label = Tr::tr("Length"),
                       .help = help,
                       .unit = Unit::Metre,
                       .range = {10, 2000},
                       .fallback = usual,
                       .step = 5.0});
    }
};

/// A patch of the road's surface.
struct PatchType final : FeatureType {
    PatchType(const char* key, const QString& label, const QString& help, const char* icon, double usualLength)
        : FeatureType(key, label, help, icon)
        , length(lengthOf(usualLength, Tr::tr("How far it goes on from its badge.")))
    {}

    Field<double> length;
    Field<double> across =
        number({.key = "across_percent",
                .label = Tr::tr("Across"),
                .help = Tr::tr("Where its middle is: −100 % at the left edge, and 100 % at the right."),
                .unit = Unit::Percent,
                .range = {-100, 100},
                .fallback = 0.0,
                .step = 5.0});
    Field<double> width = number({.key = "width",
                                  .label = Tr::tr("Width"),
                                  .help = Tr::tr("How much of the road it covers."),
                                  .unit = Unit::Metre,
                                  .range = {2, 300},
                                  .fallback = 12.0,
                                  .step = 1.0});
};

struct JumpType final : FeatureType {
    JumpType() : FeatureType("jump", Tr::tr("Jump"), Tr::tr("A ramp, and then a gap in the road."), "jump") {}

    Field<double> length = lengthOf(100.0, Tr::tr("Of the gap, which starts at its badge."));
    Field<double> ramp = number({.key = "ramp_deg",
                                 .label = Tr::tr("Ramp"),
                                 .help = Tr::tr("How steeply the road rises before the gap."),
                                 .unit = Unit::Degree,
                                 .range = {0, 20},
                                 .fallback = 5.0,
                                 .step = 0.5});
};

struct CrestType final : FeatureType {
    CrestType()
        : FeatureType("crest", Tr::tr("Lift-off"),
                      Tr::tr("A stretch where a fast craft leaves the road at a crest. Elsewhere it clings."), "crest")
    {}

    Field<double> length = lengthOf(200.0, Tr::tr("How far it goes on from its badge."));
};

struct GateType final : FeatureType {
    using FeatureType::FeatureType;
};

} // namespace ww::race
