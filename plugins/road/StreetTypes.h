#pragma once

#include "path/PathTypes.h"
#include "road/RoadAbilities.h"
#include "road/SurveyTypes.h"

namespace ww::road {

inline constexpr auto roadFile = "roads.toml";

/// The more important come first.
enum class StreetClass { Motorway, Main, Rural, Collector, Residential, Service };
enum class Markings { ByClass, Dashed, Solid, EdgesOnly, None };

/// What one end of a surveyed street meets.
struct LinkFields {
    Field<QString> street;
    Field<QString> owner; ///< Instead, for a street within a junction: it goes with those that it connects.
    Field<End> end;
    Field<QString> junction;
};

struct StreetType final : PathType {
    StreetType()
        : PathType({.key = "street",
                    .label = Tr::tr("Street"),
                    .help = Tr::tr("A street or a road. It makes a junction wherever it crosses or ends on another."),
                    .group = Tr::tr("Streets"),
                    .file = roadFile,
                    .family = family,
                    .icon = "street"},
                   {.halfWidth = 6.0, .depth = 0.16, .isBare = false, .endRadius = 10.5}, 80.0)
    {}

    [[nodiscard]] Bed bedOf(const Object& path) const override;
    [[nodiscard]] bool branchesSmoothly() const override { return false; }
    [[nodiscard]] bool isSurveyed(const Object& path) const override { return !path.get(pieces).isEmpty(); }
    [[nodiscard]] std::function<double(double)> surveyedHeights(const Object& path) const override;
    void carryLinks(Document& document, const Object& before) const override;

    Field<StreetClass> kind = choice<StreetClass>(
        {.key = "class",
         .label = Tr::tr("Class"),
         .help = Tr::tr("It decides who has priority at a junction, and the usual speed limit and markings."),
         .fallback = QString("residential"),
         .choices = {{"motorway", Tr::tr("Motorway")},
                     {"main", Tr::tr("Main street")},
                     {"rural", Tr::tr("Country road")},
                     {"collector", Tr::tr("Through street")},
                     {"residential", Tr::tr("Residential street")},
                     {"service", Tr::tr("Service road")}}});
    Field<bool> isOneWay = flag({.key = "one_way",
                                 .label = Tr::tr("One-way"),
                                 .help = Tr::tr("Traffic goes only the way that it was drawn."),
                                 .appliesTo = ifSurveyed(false)});
    Field<int> lanes = integer({.key = "lanes",
                                .label = Tr::tr("Lanes forward"),
                                .help = Tr::tr("How many lanes go the way that it was drawn."),
                                .range = {1, 5},
                                .fallback = 1.0,
                                .appliesTo = ifSurveyed(false)});
    Field<std::optional<double>> lanesBack = optionalNumber(
        {.key = "lanes_back",
         .label = Tr::tr("Lanes back"),
         .help = Tr::tr("How many lanes go the other way."),
         .range = {1, 5},
         .step = 1.0,
         .unsetLabel = Tr::tr("As many"),
         .appliesTo = [this](const Object& street) { return !street.get(isOneWay) && !isSurveyed(street); }});
    Field<double> laneWidth = number({.key = "lane_width",
                                      .label = Tr::tr("Lane width"),
                                      .help = Tr::tr("The width of each lane."),
                                      .unit = Unit::Metre,
                                      .range = {2.4, 6},
                                      .fallback = 3.25,
                                      .step = 0.05,
                                      .appliesTo = ifSurveyed(false)});
    Field<std::optional<double>> outerLaneWidth =
        optionalNumber({.key = "outer_lane_width",
                        .label = Tr::tr("Outer lane width"),
                        .help = Tr::tr("The width of the lane at the kerb, each way."),
                        .unit = Unit::Metre,
                        .range = {2.4, 6},
                        .step = 0.05,
                        .unsetLabel = Tr::tr("As the others"),
                        .appliesTo = ifSurveyed(false)});
    Field<double> leftPavement = pavement("left_pavement", Tr::tr("Left pavement"));
    Field<double> rightPavement = pavement("right_pavement", Tr::tr("Right pavement"));
    Field<std::optional<double>> speedLimit = optionalNumber({.key = "speed_limit_kmh",
                                                              .label = Tr::tr("Speed limit"),
                                                              .help = Tr::tr("A sign stands wherever it changes."),
                                                              .unit = Unit::KmPerHour,
                                                              .range = {5, 200},
                                                              .step = 5.0,
                                                              .unsetLabel = Tr::tr("Usual for the class")});
    Field<Markings> markings = choice<Markings>({.key = "markings",
                                                 .label = Tr::tr("Markings"),
                                                 .help = Tr::tr("A solid centre line must not be crossed."),
                                                 .choices = {{"usual", Tr::tr("Usual for the class")},
                                                             {"dashed", Tr::tr("Dashed centre line")},
                                                             {"solid", Tr::tr("Solid centre line")},
                                                             {"edges", Tr::tr("Only edge lines")},
                                                             {"none", Tr::tr("None")}},
                                                 .appliesTo = ifSurveyed(false)});
    Field<QString> dressing = reference({.key = "dressing",
                                         .label = Tr::tr("Lamps and trees"),
                                         .help = Tr::tr("The street rules that dress its pavements and verges."),
                                         .target = "dressing",
                                         .unsetLabel = Tr::tr("Those for its class")});
    Field<QString> grownBy =
        reference({.key = "grown_by",
                   .label = Tr::tr("Grown by"),
                   .help = Tr::tr("Growing that plan again replaces it. Clear this to keep it."),
                   .target = "street_plan",
                   .unsetLabel = Tr::tr("Drawn"),
                   .appliesTo = [this](const Object& street) { return !street.get(grownBy).isEmpty(); }});

    // Only a surveyed street has these.
    Field<QString> fileId = text({.key = "opendrive_id",
                                  .label = Tr::tr("OpenDRIVE id"),
                                  .help = Tr::tr("What it is called in the file that it came from, and in exports."),
                                  .appliesTo = ifSurveyed(true)});
    Field<Hand> keepsTo = choice<Hand>({.key = "drives_on",
                                        .label = Tr::tr("Cars drive on"),
                                        .help = Tr::tr("The side of the street that traffic keeps to."),
                                        .choices = {{"right", Tr::tr("The right")}, {"left", Tr::tr("The left")}},
                                        .isHidden = true});
    Field<QString> junctionId = text(RecordType::kept("in_junction", QString()));
    std::array<LinkFields, 2> links{linkFields("start"), linkFields("end")};
    Field<Objects> connections = records(keptList("connections", surveyTypes().connection));
    Field<Objects> laneList =
        table("lane_list", Tr::tr("Lanes"), Tr::tr("Its lanes, section by section."), surveyTypes().lane);
    Field<Objects> marks =
        table("lines", Tr::tr("Markings"), Tr::tr("The lines between its lanes."), surveyTypes().mark);
    Field<Objects> reaches = table("reaches", Tr::tr("Other limits"),
                                   Tr::tr("Where its kind or its speed limit changes."), surveyTypes().reach);
    Field<Objects> widths = records(keptList("widths", surveyTypes().cubic));
    Field<Objects> laneOffset = records(keptList("lane_offset", surveyTypes().cubic));
    Field<Objects> elevation = records(keptList("elevation", surveyTypes().cubic));
    Field<Objects> banking = records(keptList("banking", surveyTypes().cubic));
    Field<Objects> pieces = records(keptList("reference_line", surveyTypes().piece));
    Field<double> middle = number(RecordType::kept("middle", 0.0, {-100, 100}));
    Field<QString> fingerprint = text(RecordType::kept("fitted", QString()));

private:
    Field<double> pavement(const QString& key, const QString& label)
    {
        return number({.key = key,
                       .label = label,
                       .help = Tr::tr("Its width, on that side as the street was drawn. With 0 there is no kerb."),
                       .unit = Unit::Metre,
                       .range = {0, 12},
                       .fallback = 2.2,
                       .appliesTo = ifSurveyed(false)});
    }

    std::function<bool(const Object&)> ifSurveyed(bool wanted)
    {
        return [this, wanted](const Object& street) { return isSurveyed(street) == wanted; };
    }

    Field<Objects> table(const QString& key, const QString& label, const QString& help, const ObjectType& element)
    {
        return records({.key = key,
                        .label = label,
                        .help = help,
                        .isTable = true,
                        .element = &element,
                        .appliesTo = ifSurveyed(true),
                        .startsSection = true});
    }

    LinkFields linkFields(const QString& key);
};

/// Anything that stands on a street.
struct OnStreetType : AnchoredType {
    OnStreetType(const QString& key, const QString& label, const QString& help, const QString& group, bool isDirected)
        : AnchoredType({key, label, help, group, roadFile, {}, key}, "street", Tr::tr("Street"), isDirected)
    {}
};

struct PhaseType final : ObjectType {
    PhaseType()
        : ObjectType({.key = "phase", .label = Tr::tr("Phase"), .help = Tr::tr("A time when some streets have green.")})
    {}

    Field<QString> street = reference({.key = "street",
                                       .label = Tr::tr("Green for"),
                                       .help = Tr::tr("A street that meets the others here."),
                                       .target = "street",
                                       .unsetLabel = Tr::tr("Pedestrians only")});
    Field<QString> other = reference({.key = "and",
                                      .label = Tr::tr("And for"),
                                      .help = Tr::tr("Another street that has green at the same time."),
                                      .target = "street",
                                      .unsetLabel = Tr::tr("No other")});
    Field<double> green = number({.key = "green",
                                  .label = Tr::tr("Lasts"),
                                  .help = Tr::tr("How long the green lasts."),
                                  .unit = Unit::Second,
                                  .range = {4, 300},
                                  .fallback = 20.0,
                                  .step = 1.0});
};

enum class Control { ByClass, GiveWay, Stop, AllStop, Unsigned, Lights, Roundabout };

struct JunctionType final : OnStreetType, Performer {
    /// By how many metres a roundabout grows to have room for its streets.
    static constexpr int mostGrowth = 10;

    explicit JunctionType(const PhaseType& phaseType)
        : OnStreetType(
              "junction", Tr::tr("Junction"),
              Tr::tr(
                  "Says who goes first where streets meet. It comes by itself when you draw onto or across a street."),
              Tr::tr("Junctions"), false)
        , Performer(junctionAbilities())
        , phase(phaseType)
    {}

    [[nodiscard]] QString iconOf(const Object& junction) const override;
    [[nodiscard]] double groundRadius(const Object& object) const override;
    [[nodiscard]] bool holdsItsPoint() const override { return true; }

    const PhaseType& phase;
    Field<Control> control = choice<Control>(
        {.key = "control",
         .label = Tr::tr("Control"),
         .help = Tr::tr(
             "By class, the lesser street gives way, and equal ones have no signs. With no signs, drivers give way to those who come from the kerb’s side. An imported junction follows its own signs instead of the classes."),
         .choices = {{"by-class", Tr::tr("By class, or as imported")},
                     {"give-way", Tr::tr("Give-way signs")},
                     {"stop", Tr::tr("Stop signs")},
                     {"all-stop", Tr::tr("Stop signs for all")},
                     {"unsigned", Tr::tr("No signs")},
                     {"lights", Tr::tr("Traffic lights")},
                     {"roundabout", Tr::tr("Roundabout")}}});
    Field<QString> priority = reference({.key = "priority",
                                         .label = Tr::tr("Priority for"),
                                         .help = Tr::tr("The street whose traffic has no sign."),
                                         .target = "street",
                                         .unsetLabel = Tr::tr("The most important street"),
                                         .appliesTo = with({Control::GiveWay, Control::Stop})});
    Field<bool> hasCrossings = flag({.key = "crossings",
                                     .label = Tr::tr("Pedestrian crossings"),
                                     .help = Tr::tr("Each street that has two pavements gets one."),
                                     .fallback = true,
                                     .appliesTo = ifDrawn()});
    Field<double> kerbRadius = number({.key = "kerb_radius",
                                       .label = Tr::tr("Kerb radius"),
                                       .help = Tr::tr("How widely its corners are rounded."),
                                       .unit = Unit::Metre,
                                       .range = {4, 20},
                                       .fallback = 6.0,
                                       .step = 0.5,
                                       .appliesTo = ifDrawn()});
    Field<double> radius = number({.key = "radius",
                                   .label = Tr::tr("Outer radius"),
                                   .help = Tr::tr("To the outer kerb. It grows if its streets need more room."),
                                   .unit = Unit::Metre,
                                   .range = {12, 60},
                                   .fallback = 16.0,
                                   .step = 0.5,
                                   .appliesTo = with({Control::Roundabout})});
    Field<double> amber = number({.key = "amber",
                                  .label = Tr::tr("Amber"),
                                  .help = Tr::tr("How long amber shows after each green."),
                                  .unit = Unit::Second,
                                  .range = {2, 10},
                                  .fallback = 3.0,
                                  .step = 0.5,
                                  .appliesTo = with({Control::Lights})});
    Field<double> offset = number({.key = "offset",
                                   .label = Tr::tr("Starts late by"),
                                   .help = Tr::tr("Its first green lasts this much longer. Use it for a green wave."),
                                   .unit = Unit::Second,
                                   .range = {0, 600},
                                   .fallback = 0.0,
                                   .step = 1.0,
                                   .appliesTo = with({Control::Lights})});
    Field<Objects> phases =
        records({.key = "phases",
                 .label = Tr::tr("Phases"),
                 .help = Tr::tr("They follow in this order. With none, opposite streets share 20 s of green."),
                 .isTable = true,
                 .element = &phase,
                 .appliesTo = with({Control::Lights}),
                 .isNumbered = true});
    Field<QString> fileId = text(RecordType::kept("opendrive_id", QString()));

private:
    std::function<bool(const Object&)> ifDrawn()
    {
        return [this](const Object& junction) { return junction.get(fileId).isEmpty(); };
    }

    std::function<bool(const Object&)> with(const QList<Control>& controls)
    {
        return [this, controls](const Object& junction) { return controls.contains(junction.get(control)); };
    }
};

struct LevelCrossingType final : OnStreetType, Performer {
    LevelCrossingType()
        : OnStreetType("level_crossing", Tr::tr("Level crossing"),
                       Tr::tr("Names the place where a street crosses a track. The barriers are there without it too."),
                       Tr::tr("Junctions"), false)
        , Performer(levelCrossingAbilities())
    {}

    Field<double> warning =
        number({.key = "warning",
                .label = Tr::tr("Warning time"),
                .help = Tr::tr("Its lights start to flash at least this long before a train is there."),
                .unit = Unit::Second,
                .range = {20, 180},
                .fallback = 30.0,
                .step = 1.0});
};

enum class Pattern { Grid, Radial, Organic };

/// Its line is an outline, which is closed from its last point to its first.
struct StreetPlanType final : PathType {
    StreetPlanType()
        : PathType({.key = "street_plan",
                    .label = Tr::tr("Street plan"),
                    .help = Tr::tr(
                        "An outline that streets grow in. Click its corners, and then Grow Streets on its sheet."),
                    .group = Tr::tr("Streets"),
                    .file = roadFile,
                    .family = family,
                    .icon = "street_plan"},
                   {})
    {}

    [[nodiscard]] bool branchesSmoothly() const override { return false; }

    Field<Pattern> pattern = choice<Pattern>(
        {.key = "pattern",
         .label = Tr::tr("Pattern"),
         .help = Tr::tr("A grid follows the outline’s first side. Rings and spokes are round its middle."),
         .choices = {
             {"grid", Tr::tr("Grid")}, {"radial", Tr::tr("Rings and spokes")}, {"organic", Tr::tr("Organic")}}});
    Field<double> blockSize = number({.key = "block_size",
                                      .label = Tr::tr("Block size"),
                                      .help = Tr::tr("About how far apart the junctions are."),
                                      .unit = Unit::Metre,
                                      .range = {60, 1000},
                                      .fallback = 110.0,
                                      .step = 5.0});
    Field<int> mainEvery = integer({.key = "main_every",
                                    .label = Tr::tr("Main street every"),
                                    .help = Tr::tr("Of so many streets side by side, one is a main street."),
                                    .range = {1, 50},
                                    .fallback = 4.0});
    Field<int> seed = integer({.key = "seed",
                               .label = Tr::tr("Seed"),
                               .help = Tr::tr("Another number gives other bends and names."),
                               .range = {0, 999'999},
                               .fallback = 1.0});
};

} // namespace ww::road
