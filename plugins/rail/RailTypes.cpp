#include "rail/RailTypes.h"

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
