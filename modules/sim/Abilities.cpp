#include "sim/Abilities.h"

#include <QSet>

namespace ww {

Performer::~Performer() = default;

bool isVehicle(const Object& object)
{
    const auto* performer = object.typeAs<Performer>();
    return performer && performer->isVehicle(object);
}

Objects markedVehicles(const Document& document)
{
    return document.ofClass<Performer>(
        [](const Object& object) { return object.typeAs<Performer>()->isMarked(object); });
}

Abilities abilitiesOf(const Document& document, const QString& id)
{
    if (!id.isEmpty()) {
        const auto* performer = document.find(id).typeAs<Performer>();
        return performer ? performer->abilities : Abilities();
    }
    Abilities all;
    const auto merge = [](auto& into, const auto& more, auto key) {
        for (const auto& each : more) {
            if (!withKey(into, std::invoke(key, each), key))
                into << each;
        }
    };
    QSet<const ObjectType*> seen;
    for (const Object& vehicle : document.ofClass<Performer>(isVehicle)) {
        if (seen.contains(&vehicle.type()))
            continue;
        seen << &vehicle.type();
        const Abilities& own = vehicle.typeAs<Performer>()->abilities;
        merge(all.quantities, own.quantities, &Quantity::name);
        merge(all.deeds, own.deeds, &Deed::key);
        merge(all.handlings, own.handlings, &Handling::key);
        merge(all.rules, own.rules, &Rule::key);
    }
    return all;
}

} // namespace ww
