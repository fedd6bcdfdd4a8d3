#include "buildings/styles/Shipped.h"

#include "core/Tr.h"

#include <QHash>

namespace ww::buildings {

QList<Choice> shippedStyles()
{
    return {{"house", Tr::tr("Wooden house")},  {"apartments", Tr::tr("Apartment block")},
            {"shop", Tr::tr("Shop")},           {"office", Tr::tr("Office")},
            {"warehouse", Tr::tr("Warehouse")}, {"station", Tr::tr("Station")}};
}

QList<Choice> shippedDressings()
{
    return {{"collector", Tr::tr("Through street")},
            {"main", Tr::tr("Main street")},
            {"residential", Tr::tr("Residential street")},
            {"service", Tr::tr("Service road")},
            {"rural", Tr::tr("Country road")},
            {"motorway", Tr::tr("Motorway")}};
}

Wording shippedWord(const QString& name)
{
    static const QHash<QString, Wording> words{
        {"floors", {Tr::tr("Floors"), Tr::tr("How many storeys it has, under the roof.")}},
        {"facadeColour", {Tr::tr("Facade colour"), Tr::tr("The colour of its walls.")}},
        {"trimColour", {Tr::tr("Trim colour"), Tr::tr("The colour of its frames, boards and cornices.")}},
        {"roofColour", {Tr::tr("Roof colour"), Tr::tr("The colour of its tiles or sheets.")}},
        {"shopColour", {Tr::tr("Shopfront colour"), Tr::tr("The colour of its fascia and its awning.")}},
        {"glassColour", {Tr::tr("Glass colour"), Tr::tr("The tint of its windows.")}},
        {"roofPitch", {Tr::tr("Roof pitch"), Tr::tr("How steep its roof is.")}},
        {"setback", {Tr::tr("Set back"), Tr::tr("How far behind the pavement it stands, where the lot has room.")}},
        {"boundary", {Tr::tr("Boundary"), Tr::tr("What parts its garden from the street.")}},
        {"garage", {Tr::tr("Garage"), Tr::tr("It has one, where the lot has room.")}},
        {"material", {Tr::tr("Material"), Tr::tr("What its walls are made of.")}},
        {"facade", {Tr::tr("Facade"), Tr::tr("How its windows are laid out.")}},
        {"balconies", {Tr::tr("Balconies"), Tr::tr("It has some towards the street.")}},
        {"awning", {Tr::tr("Awning"), Tr::tr("It has one over its shop windows.")}},
        {"canopy", {Tr::tr("Canopy"), Tr::tr("It has one at the back, towards the track.")}},
        {"sign", {Tr::tr("Sign"), Tr::tr("What its sign says.")}},
        {"lamps", {Tr::tr("Lamps")}},
        {"lampSpacing", {Tr::tr("Lamp spacing"), Tr::tr("About how far apart they are on each side.")}},
        {"trees", {Tr::tr("Trees")}},
        {"treeSpacing", {Tr::tr("Tree spacing"), Tr::tr("About how far apart they are on each side.")}},
        {"signs", {Tr::tr("Signs")}},
        {"markerPosts", {Tr::tr("Marker posts")}},
        {"guardRail", {Tr::tr("Guard rail")}},
        {"posts", {Tr::tr("Marker posts")}},
        {"length", {Tr::tr("Kerb in m")}},
        {"clutter", {Tr::tr("Other clutter")}},
        {"windows", {Tr::tr("Windows")}},
        {"use", {Tr::tr("Use", "noun")}},
        {"floor_area", {Tr::tr("Floor area in m²")}},
        {"facade_colour", {Tr::tr("Facade colour")}},
        {"house_number", {Tr::tr("House number")}},
        {"fence", {Tr::tr("Fence")}},
        {"hedge", {Tr::tr("Hedge")}},
        {"none", {Tr::tr("None")}},
        {"plaster", {Tr::tr("Plaster")}},
        {"brick", {Tr::tr("Brick")}},
        {"boards", {Tr::tr("Boards")}},
        {"bands", {Tr::tr("Bands")}},
        {"fins", {Tr::tr("Fins")}},
        {"glass", {Tr::tr("Glass")}},
    };
    return words.value(name);
}

} // namespace ww::buildings
