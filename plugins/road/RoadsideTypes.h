#pragma once

#include "road/StreetTypes.h"

/// What an OpenDRIVE file has besides its roads.
namespace ww::road {

[[nodiscard]] QList<Choice> thingKinds();

struct DatumType final : RecordType {
    DatumType() : RecordType({"datum", Tr::tr("Value"), Tr::tr("Something that a file says of an object.")}) {}

    Field<QString> code = text({.key = "code", .label = Tr::tr("Name"), .help = Tr::tr("What the value is called.")});
    Field<QString> value = text({.key = "value", .label = Tr::tr("Value"), .help = Tr::tr("Any text.")});
};

struct CornerType final : RecordType {
    CornerType() : RecordType({"corner", Tr::tr("Corner"), Tr::tr("A corner of an outline, from its object.")}) {}

    Field<int> outline = integer(kept("outline", 0.0));
    Field<double> u = figure("u");
    Field<double> v = figure("v");
    Field<double> z = figure("z");
    Field<double> height = figure("height");
    Field<bool> isOpen = flag(kept("open", false));
};

/// Each pair is a value at its start and at its end.
struct RepeatType final : RecordType {
    using Pair = std::array<Field<std::optional<double>>, 2>;

    RepeatType() : RecordType({"repeat", Tr::tr("Repeat"), Tr::tr("Copies of an object along its street.")}) {}

    Field<double> ahead = figure("ahead"); ///< Of its object.
    Field<double> span = figure("span");
    Field<double> spacing = figure("spacing"); ///< With 0 it is one long thing.
    Pair left = pair("t");
    Pair lift = pair("z");
    Pair height = pair("height");
    Pair width = pair("width");
    Pair length = pair("length");
    Pair radius = pair("radius");

private:
    Pair pair(const QString& key) { return {optionalFigure(key), optionalFigure("end_" + key)}; }
};

/// A sign or a thing beside a street. Its direction is that of the traffic that it is for.
struct RoadsideType : OnStreetType {
    RoadsideType(const QString& key, const QString& label, const QString& help, const DatumType& datumType)
        : OnStreetType(key, label, help, Tr::tr("Beside the streets"), true)
        , datum(datumType)
    {}

    const DatumType& datum;
    Field<bool> isForBoth = flag({.key = "both_ways",
                                  .label = Tr::tr("For both directions"),
                                  .help = Tr::tr("It has no direction of its own.")});
    Field<QString> fileId = text({.key = "opendrive_id",
                                  .label = Tr::tr("OpenDRIVE id"),
                                  .help = Tr::tr("What it is called in the file that it came from, and in exports.")});
    Field<double> left = metres("to_the_left", Tr::tr("To the left"),
                                Tr::tr("From its street’s reference line. Negative is to the right."));
    Field<double> lift = metres("lift", Tr::tr("Over the street"), Tr::tr("The height of its lower edge."));
    Field<double> turn = number({.key = "turn_deg",
                                 .label = Tr::tr("Turn"),
                                 .help = Tr::tr("Anticlockwise from its street’s direction."),
                                 .unit = Unit::Degree,
                                 .range = {-360, 360},
                                 .fallback = 0.0,
                                 .step = 5.0});
    Field<std::optional<double>> height = size("height", Tr::tr("Height"));
    Field<std::optional<double>> width = size("width", Tr::tr("Width"));
    Field<double> pitch = number(RecordType::kept("pitch", 0.0));
    Field<double> roll = number(RecordType::kept("roll", 0.0));
    Field<bool> isDynamic = flag(RecordType::kept("dynamic", false));
    Field<QString> lanes = text(RecordType::kept("lanes", QString())); ///< Ranges such as "-2:-1".
    Field<Objects> data = records({.key = "values",
                                   .label = Tr::tr("Values"),
                                   .help = Tr::tr("What the file says of it. They go into exports."),
                                   .isTable = true,
                                   .element = &datum,
                                   .appliesTo = [this](const Object& object) { return !object.get(data).isEmpty(); }});

protected:
    Field<double> metres(const QString& key, const QString& label, const QString& help)
    {
        return number(
            {.key = key, .label = label, .help = help, .unit = Unit::Metre, .range = mapRange, .fallback = 0.0});
    }
    Field<std::optional<double>> size(const QString& key, const QString& label)
    {
        return optionalNumber({.key = key,
                               .label = label,
                               .help = Tr::tr("Its size."),
                               .unit = Unit::Metre,
                               .range = {0, 1e5},
                               .unsetLabel = Tr::tr("Not known")});
    }
};

struct SignType final : RoadsideType {
    explicit SignType(const DatumType& datumType)
        : RoadsideType(
              "road_sign", Tr::tr("Sign"),
              Tr::tr(
                  "An imported sign or traffic light. Lights, and give-way and stop signs, rule the junction that they stand at."),
              datumType)
    {}

    [[nodiscard]] QString iconOf(const Object& sign) const override { return sign.get(isDynamic) ? "lights" : "limit"; }

    Field<QString> original =
        reference({.key = "repeats",
                   .label = Tr::tr("Stands for"),
                   .help = Tr::tr("It is not seen, and only makes that sign apply here too."),
                   .target = "road_sign",
                   .isOwner = true,
                   .appliesTo = [this](const Object& sign) { return !sign.get(original).isEmpty(); }});
    Field<QString> code = text(
        {.key = "code",
         .label = Tr::tr("Code"),
         .help = Tr::tr(
             "Its number in its country’s catalogue. 205 is give way, 206 stop, 274 a speed limit, and 1000001 a traffic light."),
         .startsSection = true});
    Field<QString> subcode =
        text({.key = "subcode", .label = Tr::tr("Variant"), .help = Tr::tr("The second part of its code.")});
    Field<QString> country =
        text({.key = "country", .label = Tr::tr("Country"), .help = Tr::tr("Whose catalogue that is, such as DE.")});
    Field<std::optional<double>> value =
        optionalNumber({.key = "value",
                        .label = Tr::tr("Number on it"),
                        .help = Tr::tr("Such as a speed limit. The street has its own limit."),
                        .step = 5.0,
                        .unsetLabel = Tr::tr("None")});
    Field<QString> unit = text(RecordType::kept("unit", QString()));
    Field<QString> words = text(RecordType::kept("text", QString()));
    Field<QString> revision = text(RecordType::kept("revision", QString()));
};

struct ThingType final : RoadsideType {
    ThingType(const DatumType& datumType, const CornerType& cornerType, const RepeatType& repeatType)
        : RoadsideType("road_object", Tr::tr("Roadside object"),
                       Tr::tr("An imported building, pole, barrier or the like. It is shown as its plain shape."),
                       datumType)
        , corner(cornerType)
        , repeat(repeatType)
    {}

    [[nodiscard]] QString iconOf(const Object& thing) const override
    {
        return thing.get(kind) == "building" ? "building" : "model";
    }

    const CornerType& corner;
    const RepeatType& repeat;
    Field<std::optional<double>> length = size("length", Tr::tr("Length"));
    Field<std::optional<double>> radius = size("radius", Tr::tr("Radius"));
    Field<QString> kind = choice<QString>(
        {.key = "kind", .label = Tr::tr("Kind"), .help = Tr::tr("What it is."), .choices = thingKinds()});
    Field<QString> subkind = text(RecordType::kept("subkind", QString()));
    Field<std::optional<double>> validLength = optionalNumber(RecordType::kept("valid_length", {}));
    Field<Objects> corners = records(keptList("outline", corner));
    Field<Objects> repeats = records(keptList("repeats", repeat));
};

struct MemberType final : RecordType {
    MemberType() : RecordType({"member", Tr::tr("Light"), Tr::tr("A light in a group.")}) {}

    Field<QString> sign = reference({.key = "light",
                                     .label = Tr::tr("Light"),
                                     .help = Tr::tr("A traffic light."),
                                     .target = "road_sign",
                                     .isOwner = true});
    Field<QString> role = word("role");
};

struct LightGroupType final : RecordType {
    explicit LightGroupType(const MemberType& memberType)
        : RecordType({"light_group",
                      Tr::tr("Group of lights"),
                      Tr::tr("Imported traffic lights that have green together. A junction’s groups take turns."),
                      Tr::tr("Junctions"),
                      roadFile,
                      {},
                      "lights"})
        , member(memberType)
    {}

    const MemberType& member;
    Field<QString> fileId = word("opendrive_id");
    Field<QString> junction = word("junction");
    Field<QString> role = word("role");
    Field<int> sequence = integer({.key = "turn",
                                   .label = Tr::tr("Turn"),
                                   .help = Tr::tr("Groups with a lower number have green first."),
                                   .range = {0, 1e9},
                                   .fallback = 0.0});
    Field<double> green = number({.key = "green",
                                  .label = Tr::tr("Lasts"),
                                  .help = Tr::tr("How long the green lasts."),
                                  .unit = Unit::Second,
                                  .range = {4, 300},
                                  .fallback = 20.0,
                                  .step = 1.0});
    Field<Objects> members = records({.key = "lights",
                                      .label = Tr::tr("Lights", "traffic lights"),
                                      .help = Tr::tr("Those in the group."),
                                      .isTable = true,
                                      .element = &member});
};

/// A place in the file is the place on the map, turned anticlockwise and then shifted.
struct RoadSourceType final : RecordType {
    RoadSourceType()
        : RecordType({"road_source",
                      Tr::tr("OpenDRIVE file"),
                      Tr::tr("Where imported streets came from. An export has the coordinates of the first such file."),
                      Tr::tr("Streets"),
                      roadFile,
                      {},
                      "import"})
    {}

    Field<QString> leftOut = text({.key = "left_out",
                                   .label = Tr::tr("Left out"),
                                   .help = Tr::tr("What the file had that the scenario does not."),
                                   .isLong = true,
                                   .isCosmetic = true,
                                   .unsetLabel = Tr::tr("Nothing")});
    Field<int> order = integer(kept("number", 1.0));
    Field<QString> geoReference = word("geo_reference");
    std::array<Field<double>, 4> offset{figure("offset_x"), figure("offset_y"), figure("offset_z"),
                                        figure("offset_hdg")};
    Field<double> shiftX = figure("shift_x");
    Field<double> shiftY = figure("shift_y");
    Field<double> turn = figure("turn_rad");
};

} // namespace ww::road
