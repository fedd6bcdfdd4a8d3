#include "rail/RailTypes.h"

#include "path/Curve.h"
#include "path/PathEdits.h"

namespace ww::rail {

std::optional<SignalRole> SignalType::standardRole(const Object& signal) const
{
    const Object standard = standardStock().find(signal.get(kind));
    return standard.typeAs<SignalKindType>() ? std::optional(standard.get(stockTypes().signalKind.role)) : std::nullopt;
}

QString SignalType::iconOf(const Object& signal) const
{
    return QStringList{"signal", "distant", "dwarf"}.at(
        static_cast<int>(standardRole(signal).value_or(SignalRole::Main)));
}

double TrainType::extentBehind(const Document& document, const Object& train) const
{
    double length = 0.0;
    for (const Object& some : train.get(vehicles)) {
        if (const Object vehicle = findStock(document, stockTypes().vehicle, some.get(entry.vehicle)))
            length += some.get(entry.count) * vehicle.get(stockTypes().vehicle.length);
    }
    return length;
}

bool isDestination(const Object& object)
{
    if (const auto* train = object.typeAs<TrainType>())
        return !object.get(train->isStudents) && object.get(train->stops).isEmpty();
    return !object.typeAs<SwitchType>() && object.type().iconOf(object) != "distant";
}

Object CallType::suggested(const Document& document, const Object& train, Object call) const
{
    const TrainType& type = types().train;
    const auto positionOf = [&](const Object& object) {
        const std::optional<double> distance =
            object.typeAs<AnchoredType>() ? distanceAlong(document, object) : std::nullopt;
        return distance ? Curve(document.find(object.get(object.typeAs<AnchoredType>()->path))).position(*distance)
                        : Vec2(0.0);
    };
    Objects left = document.ofType(types().platform) + document.ofType(types().stopPoint);
    Object last = train;
    for (const Object& earlier : train.get(type.stops)) {
        left.removeIf([&](const Object& each) { return each.id() == earlier.get(place); });
        last = document.find(earlier.get(place));
    }
    const auto nearest = std::ranges::min_element(left, {}, [&](const Object& each) {
        constexpr double room = 150.0;
        const double ahead =
            (distanceAlong(document, each).value_or(0.0) - distanceAlong(document, train).value_or(0.0))
            * type.sign(train);
        return std::pair(each.get(each.typeAs<AnchoredType>()->path) == train.get(type.path) && ahead < room,
                         glm::distance(positionOf(each), positionOf(last)));
    });
    return nearest == left.end() ? call : call.set(place, nearest->id());
}

const Types& types()
{
    static const Types all;
    return all;
}

double si(const Object& object, Field<double> field)
{
    return toSi(object.get(field), object.type().property(field.index).unit);
}

} // namespace ww::rail
