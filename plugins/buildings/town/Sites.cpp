#include "buildings/town/Sites.h"

#include "buildings/BuildingTypes.h"
#include "buildings/plane/Region.h"
#include "core/Hash.h"
#include "path/PathEdits.h"

#include <algorithm>

namespace ww::buildings {
namespace {

QString addressOf(const QString& street, const QString& number)
{
    return street.isEmpty() ? number : Tr::tr("%1 %2", "a street and a house number").arg(street, number).trimmed();
}

Result<Ring> footprintOf(const QString& text)
{
    constexpr double furthest = 1000.0;
    Ring corners;
    for (const QString& pair : text.split(',', Qt::SkipEmptyParts)) {
        const QStringList numbers = pair.simplified().split(' ');
        bool hasX = false;
        bool hasY = false;
        const Vec2 corner(numbers.value(0).toDouble(&hasX), numbers.value(1).toDouble(&hasY));
        if (numbers.size() != 2 || !hasX || !hasY || !(glm::length(corner) < furthest))
            return Problem{Tr::tr("“%1” is not a corner of a footprint.").arg(pair.trimmed().left(40)),
                           Tr::tr("Write two numbers for each corner, with commas between corners: -5 4, 5 4, 0 -4")};
        corners.push_back(corner);
    }
    corners = tidied(std::move(corners), 0.02);
    // Of one that crosses itself, the largest part is kept.
    if (!corners.empty() && !isConvex(corners)) {
        const std::vector<Ring> parts = Region(corners).outlines();
        corners = parts.empty() ? Ring() : std::ranges::max(parts, {}, [](const Ring& part) { return areaOf(part); });
    }
    if (areaOf(corners) < 1.0)
        return Problem{Tr::tr("The footprint encloses nothing."), Tr::tr("Give it three corners or more.")};
    return startingAlong(std::move(corners), {-1.0, 0.0});
}

} // namespace

std::vector<Claim> claimsOf(const Document& document, const RuleBook& book, Problems& problems)
{
    std::vector<Claim> claims;
    for (const Object& district : document.ofClass<Zoned>()) {
        const Zoned& type = *district.typeAs<Zoned>();
        const RuleSetPtr rules = book.find(district.get(type.style));
        const Vec2 usual = (rules ? rules : shippedRules("house"))->lotSize;
        Claim claim{
            .id = district.id(),
            .isOutline = district.typeAs<PathType>() != nullptr,
            .lotSize = {district.get(type.lotWidth).value_or(usual.x), district.get(type.lotDepth).value_or(usual.y)}};
        for (const Object& point : claim.isOutline ? pointsOf(district) : Objects{district})
            claim.place.push_back(point.typeAs<LocatedType>()->position(point));
        if (claim.isOutline && claim.place.size() < 3)
            problems << asWarning(district.problem(Tr::tr("“%1” encloses nothing.").arg(district.title()),
                                                   Tr::tr("Give it three corners or more.")));
        else
            claims.push_back(std::move(claim));
    }
    return claims;
}

std::vector<Site> singleSitesOf(const Document& document, const RuleBook& book, Problems& problems)
{
    const BuildingType& type = types().building;
    const bool isNight = isNightIn(document);
    std::vector<Site> sites;
    for (const Object& object : document.ofType(type)) {
        const Vec2 half = Vec2(object.get(type.width), object.get(type.depth)) / 2.0;
        Site site{.id = object.id(),
                  .address = addressOf(object.get(type.street), object.get(type.houseNumber)),
                  .outline = {half, {-half.x, half.y}, -half, {half.x, -half.y}},
                  .styleId = object.get(type.style),
                  .rules = book.find(object.get(type.style)),
                  .seed = hashOf(object.id(), object.get(type.seed)),
                  .givens = {{"lot.number", object.get(type.houseNumber)},
                             {"lot.name", object.get(type.name)},
                             {"street.name", object.get(type.street)},
                             {"time.isNight", isNight}}};
        if (const QString text = object.get(type.footprint); !text.isEmpty()) {
            const Result<Ring> corners = footprintOf(text);
            site.isFootprint = bool(corners);
            if (corners)
                site.outline = *corners;
            else
                problems << object.problem(corners.problem().cause, corners.problem().mend, type.footprint.index);
        }
        for (Vec2& corner : site.outline)
            corner = type.position(object) + turnedClockwise(corner, glm::radians(object.get(type.heading)));
        if (site.rules)
            site.settings = site.rules->settingsFrom({document.find(site.styleId), object});
        sites.push_back(std::move(site));
    }
    return sites;
}

Site siteOf(const Lot& lot, const Document& document, const RuleBook& book)
{
    const LotType& type = types().lot;
    const Object district = document.find(lot.districtId);
    const Zoned& zoned = *district.typeAs<Zoned>();
    const Object changed = document.find(lot.id);
    const Object own = changed.typeAs<LotType>() ? changed : Object(type, lot.id);

    const std::uint64_t seed = hashOf(lot.id, district.get(zoned.seed));
    const bool isOther =
        !district.get(zoned.mixedWith).isEmpty() && Random(seed).between(0.0, 100.0) < district.get(zoned.mixedShare);
    const QString number =
        own.get(type.houseNumber).isEmpty() ? QString::number(lot.number) : own.get(type.houseNumber);
    Site site{.id = lot.id,
              .districtId = lot.districtId,
              .address = addressOf(lot.streetName, number),
              .outline = lot.outline,
              .styleId = own.get(type.style).isEmpty() ? district.get(isOther ? zoned.mixedWith : zoned.style)
                                                       : own.get(type.style),
              .seed = hashOf(seed, own.get(type.seed)),
              .givens = {{"lot.number", number},
                         {"lot.adjoinsLeft", lot.adjoinsLeft},
                         {"lot.adjoinsRight", lot.adjoinsRight},
                         {"street.name", lot.streetName},
                         {"street.class", lot.streetClass},
                         {"street.speedLimit", std::round(fromSi(lot.speedLimit, Unit::KmPerHour))},
                         {"time.isNight", isNightIn(document)}}};
    site.rules = own.get(type.isVacant) ? nullptr : book.find(site.styleId);
    if (site.rules)
        site.settings = site.rules->settingsFrom({document.find(site.styleId), district, own});
    return site;
}

bool isNightIn(const Document& document)
{
    return std::abs(document.scenario().get(scenarioType().hour) - 12.0) > 7.8;
}

QString footprintText(RingView corners)
{
    QStringList pairs;
    for (const Vec2& corner : corners)
        pairs << exactText(roundTo(corner.x, 0.01) + 0.0) + ' ' + exactText(roundTo(corner.y, 0.01) + 0.0);
    return pairs.join(", ");
}

} // namespace ww::buildings
