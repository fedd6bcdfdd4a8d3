#include "buildings/BuildingTypes.h"

#include "buildings/styles/Shipped.h"

namespace ww::buildings {
namespace {

TypeInfo townInfo(const QString& key, const QString& label, const QString& help, const QString& group,
                  const QString& family = {})
{
    return {key, label, help, group, "buildings.toml", family, key};
}

Property styleProperty(const QString& key, const QString& label, const QString& help, const QString& fallback,
                       const QString& unsetLabel)
{
    return {.key = key,
            .label = label,
            .help = help,
            .fallback = fallback,
            .choices = shippedStyles(),
            .target = "style",
            .unsetLabel = unsetLabel};
}

Property ownStyleProperty()
{
    return styleProperty("style", Tr::tr("Style"), Tr::tr("What kind of building the rules make."), "house",
                         Tr::tr("Nothing built"));
}

Property variationProperty()
{
    return {.key = "seed",
            .label = Tr::tr("Variation"),
            .help = Tr::tr("Another number gives another look to all that has not been set."),
            .range = {0, 999'999},
            .fallback = 0.0,
            .step = 1.0};
}

Property lotSizeProperty(const QString& key, const QString& label, const QString& help)
{
    return {.key = key,
            .label = label,
            .help = help,
            .unit = Unit::Metre,
            .range = {6, 200},
            .step = 1.0,
            .unsetLabel = Tr::tr("As suits the style")};
}

Property attrsProperty()
{
    return settingsList(Tr::tr("What the rules’ attrs are to be. Each record’s id is the name of one."));
}

} // namespace

template <typename Base>
void ZonedType<Base>::declareZoning()
{
    style = this->reference(ownStyleProperty());
    mixedWith = this->reference(styleProperty("mixed_with", Tr::tr("Mixed with"),
                                              Tr::tr("A second style, for some of the lots."), {}, Tr::tr("Nothing")));
    mixedShare = this->number({.key = "mixed_percent",
                               .label = Tr::tr("Its share"),
                               .help = Tr::tr("How many of the lots have the second style."),
                               .unit = Unit::Percent,
                               .range = {0, 100},
                               .fallback = 30.0,
                               .step = 5.0,
                               .appliesTo = [this](const Object& own) { return !own.get(mixedWith).isEmpty(); }});
    lotWidth = this->optionalNumber(
        lotSizeProperty("lot_width", Tr::tr("Lot width"), Tr::tr("About how much of the street each lot takes.")));
    lotDepth = this->optionalNumber(
        lotSizeProperty("lot_depth", Tr::tr("Lot depth"), Tr::tr("How far back a lot reaches, where there is room.")));
    seed = this->integer(variationProperty());
    this->records(attrsProperty());
}

DistrictType::DistrictType()
    : ZonedType(townInfo("district", Tr::tr("District"),
                         Tr::tr("Divides a block into lots, and builds on them. Click between the streets."),
                         Tr::tr("Districts")))
{
    declareZoning();
}

DistrictOutlineType::DistrictOutlineType()
    : ZonedType(townInfo("district_outline", Tr::tr("District by outline"),
                         Tr::tr("Builds along all the streets within an outline. Click its corners."),
                         Tr::tr("Districts"), family),
                Bed())
{
    declareZoning();
}

LotType::LotType()
    : ObjectType(townInfo("lot", Tr::tr("Lot"), Tr::tr("One lot of a district. What you set here holds for it alone."),
                          Tr::tr("Changed lots")))
{
    district = reference({.key = "district",
                          .label = Tr::tr("District"),
                          .help = Tr::tr("The district that it is a part of."),
                          .target = anyType,
                          .isOwner = true,
                          .isHidden = true});
    style = reference(
        styleProperty("style", Tr::tr("Style"), Tr::tr("What is built here."), {}, Tr::tr("As its district")));
    isVacant = flag({.key = "vacant", .label = Tr::tr("Vacant"), .help = Tr::tr("Nothing is built here.")});
    houseNumber = text({.key = "house_number",
                        .label = Tr::tr("House number"),
                        .help = Tr::tr("The number by its door."),
                        .unsetLabel = Tr::tr("By its place in the street")});
    seed = integer(variationProperty());
    records(attrsProperty());
}

BuildingType::BuildingType()
    : PlacedType(townInfo("building", Tr::tr("Building"),
                          Tr::tr("A single building on a lot of its own, which you can move and turn."),
                          Tr::tr("Buildings")))
{
    const auto side = [this](const QString& key, const QString& label, const QString& help, double fallback) {
        return number({.key = key,
                       .label = label,
                       .help = help,
                       .unit = Unit::Metre,
                       .range = {3, 400},
                       .fallback = fallback,
                       .step = 0.5,
                       .appliesTo = [this](const Object& own) { return own.get(footprint).isEmpty(); }});
    };
    style = reference(ownStyleProperty());
    width = side("width", Tr::tr("Lot width"), Tr::tr("Along its front."), 24.0);
    depth = side("depth", Tr::tr("Lot depth"), Tr::tr("From its front to its back."), 26.0);
    footprint =
        text({.key = "footprint",
              .label = Tr::tr("Footprint"),
              .help = Tr::tr("The corners of its walls, in metres to its right and ahead: -5 4, 5 4, 5 -4, -5 -4"),
              .unsetLabel = Tr::tr("As the style makes it")});
    street = text({.key = "street", .label = Tr::tr("Street"), .help = Tr::tr("The street of its address.")});
    houseNumber =
        text({.key = "house_number", .label = Tr::tr("House number"), .help = Tr::tr("The number by its door.")});
    seed = integer(variationProperty());
    records(attrsProperty());
}

PictureType::PictureType()
    : ObjectType(townInfo("cladding", Tr::tr("Wall picture"),
                          Tr::tr("A picture for rules to put on walls and roofs, by its name: texture(\"Old brick\")."),
                          Tr::tr("Rules")))
{
    const auto side = [this](const QString& key, const QString& label) {
        return number({.key = key,
                       .label = label,
                       .help = Tr::tr("How much it covers before it repeats, unless the rules set up a projection."),
                       .unit = Unit::Metre,
                       .range = {0.05, 200},
                       .fallback = 2.0});
    };
    file = asset({.key = "file",
                  .label = Tr::tr("File"),
                  .help = Tr::tr("A PNG, JPEG or BMP file."),
                  .filter = "*.png *.jpg *.jpeg *.bmp"});
    width = side("width", Tr::tr("Width"));
    height = side("height", Tr::tr("Height"));
}

RulesType::RulesType(TypeInfo info, const QList<Choice>& shipped) : ObjectType(std::move(info))
{
    basedOn = choice<QString>(
        {.key = "based_on",
         .label = Tr::tr("Based on"),
         .help = Tr::tr("The standard rules that it uses until you type in the Rules panel, or choose a file."),
         .choices = shipped,
         .appliesTo = [this](const Object& own) { return own.get(rules).isEmpty() && own.get(ruleFile).isEmpty(); }});
    ruleFile = asset({.key = "file",
                      .label = Tr::tr("Rule file"),
                      .help = Tr::tr("A file of rules, if you would rather keep them in one."),
                      .filter = "*.cga *.txt",
                      .appliesTo = [this](const Object& own) { return own.get(rules).isEmpty(); }});
    records(attrsProperty());
    rules = text({.key = "rules",
                  .label = Tr::tr("Rules"),
                  .help = Tr::tr("Its own rules, as the Rules panel shows them."),
                  .isLong = true,
                  .isHidden = true});
}

ColouringType::ColouringType() : ObjectType({.key = "colouring"})
{
    report = text({.key = "report"});
}

Types::Types()
    : style(townInfo("style", Tr::tr("Building style"),
                     Tr::tr("Your own kind of building: standard rules with your settings, or rules that you write."),
                     Tr::tr("Rules")),
            shippedStyles())
    , dressing(townInfo("dressing", Tr::tr("Street dressing"),
                        Tr::tr("Your own lamps, trees and signs. Choose it under “Lamps and trees” on a street."),
                        Tr::tr("Rules")),
               shippedDressings())
{}

const Types& types()
{
    static const Types all;
    return all;
}

} // namespace ww::buildings
