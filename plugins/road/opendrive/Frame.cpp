#include "road/opendrive/Frame.h"

#include "road/RoadTypes.h"
#include "terrain/NodeType.h"

#include <QRegularExpression>

namespace ww::road {
namespace {

using Locator = std::function<std::optional<Vec2>(const Vec2& inFile)>;

/// Files name grids of heights that nobody has, and some leave out the projection that all of their kind use.
QString crsIn(QString geoReference)
{
    static const QRegularExpression vertical(R"(\+(geoidgrids|vunits|type)=\S*)");
    if (!geoReference.startsWith('+'))
        return geoReference;
    return (geoReference.contains("+proj") || geoReference.contains("+init") ? "" : "+proj=tmerc ")
           + geoReference.remove(vertical).simplified() + " +type=crs";
}

/// How a file's coordinates lie on a map, as seen around one place. Nothing if that is not on it.
std::optional<std::pair<Frame, double>> frameAndScale(const Locator& toLonLat, const LonLat& origin, const Vec2& middle)
{
    constexpr double stride = 100.0;
    const Result<Projection> toMap = Projection::between(lonLatCrs, mapCrs(origin));
    const auto onMap = [&](const Vec2& inFile) {
        const std::optional<Vec2> place = toLonLat(inFile);
        return place && toMap ? toMap->forward(*place) : std::nullopt;
    };
    const std::optional<Vec2> from = onMap(middle);
    const std::optional<Vec2> to = onMap(middle + Vec2(stride, 0.0));
    if (!from || !to || !(glm::length(*from) < 500e3))
        return std::nullopt;
    const double turn = roundTo(angleBetween(*to - *from, {1.0, 0.0}), 1e-7);
    const Vec2 shift = middle - turnedClockwise(*from, -turn);
    return std::pair(Frame{{roundTo(shift.x, 0.001), roundTo(shift.y, 0.001)}, turn},
                     glm::distance(*from, *to) / stride);
}

/// Empty if the file has no place on Earth. The standard adds the header's offset, and SUMO takes it away.
Locator locatorOf(const Object& source, const Vec2& middle)
{
    const RoadSourceType& type = types().source;
    const Result<Projection> projection = Projection::between(crsIn(source.get(type.geoReference)), lonLatCrs);
    const Vec2 offset(source.get(type.offset[0]), source.get(type.offset[1]));
    for (const double sign : projection ? QList{1.0, -1.0} : QList<double>()) {
        const Locator locator = [=, turn = source.get(type.offset[3])](const Vec2& inFile) {
            return projection->forward(turnedClockwise(inFile, -turn) + sign * offset);
        };
        const std::optional<Vec2> place = locator(middle);
        // Invented towns are put where the equator meets the prime meridian.
        if (!place || glm::length(*place) < 0.5)
            continue;
        if (const auto there = frameAndScale(locator, {place->x, place->y}, middle);
            there && std::abs(there->second - 1.0) < 0.004)
            return locator;
    }
    return {};
}

Frame frameFor(Document& document, const Object& source, const Box& extent, Problems& warnings)
{
    const Vec2 middle(extent.centre());
    const Locator locator = locatorOf(source, middle);
    const std::optional<LonLat> origin = mapOrigin(document);
    if (const auto there = locator && origin ? frameAndScale(locator, *origin, middle) : std::nullopt)
        return there->first;
    if (locator && origin)
        warnings << asWarning(
            {Tr::tr(
                 "Its roads are more than 500 km from the scenario’s place on Earth, so they are put by their own coordinates."),
             Tr::tr("Import it into a new scenario to keep its place.")});
    if (const Frame earlier = Frame::of(firstRoadSource(document));
        firstRoadSource(document) && glm::length(earlier.toMap({middle}).xy) < 500e3)
        return earlier;
    const Frame own{glm::length(middle) < 100e3 ? Vec2(0.0) : glm::round(middle / 1000.0) * 1000.0};
    const std::optional<Vec2> place = locator && !origin ? locator(own.shift) : std::nullopt;
    if (!place)
        return own;
    setMapOrigin(document, {roundTo(place->x, 1e-9), roundTo(place->y, 1e-9)});
    if (const auto truly = frameAndScale(locator, {place->x, place->y}, middle);
        truly && std::abs(truly->first.turn) * (extent.radius() + glm::distance(middle, own.shift)) > 2.0)
        warnings << asWarning(
            {Tr::tr(
                 "The file’s y axis is %1 from north, and the map keeps to that. Real ground that is imported later will be turned against the roads.")
                 .arg(displayText(glm::degrees(std::abs(truly->first.turn)), Unit::Degree, 2)),
             Tr::tr("If you need real ground, import it first.")});
    return own;
}

} // namespace

Frame Frame::of(const Object& source)
{
    const RoadSourceType& type = types().source;
    return source ? Frame{{source.get(type.shiftX), source.get(type.shiftY)}, source.get(type.turn)} : Frame();
}

Stance Frame::toFile(const Stance& onMap) const
{
    return {turnedClockwise(onMap.xy, -turn) + shift, turnedClockwise(onMap.direction, -turn)};
}

Stance Frame::toMap(const Stance& inFile) const
{
    return {turnedClockwise(inFile.xy - shift, turn), turnedClockwise(inFile.direction, turn)};
}

Object firstRoadSource(const Document& document)
{
    const Objects sources = document.ofType(types().source);
    return sources.isEmpty()
               ? Object()
               : std::ranges::min(sources, {}, [](const Object& each) { return each.get(types().source.order); });
}

void placeRoadSource(Document& document, Object& source, const Box& extent, Problems& warnings)
{
    const RoadSourceType& type = types().source;
    const Frame frame = frameFor(document, source, extent, warnings);
    source.set(type.shiftX, frame.shift.x).set(type.shiftY, frame.shift.y).set(type.turn, frame.turn);
    for (const Object& earlier : document.ofType(type))
        source.set(type.order, std::max(source.get(type.order), earlier.get(type.order) + 1));
}

} // namespace ww::road
