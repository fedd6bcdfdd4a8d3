#include "systems/types/Types.h"

#include "systems/language/Renaming.h"

namespace ww::systems {

const MemberFormulaType& EquationType::memberType()
{
    static const MemberFormulaType type;
    return type;
}

std::vector<Vec2> LookupType::curveOf(const Object& lookup) const
{
    std::vector<Vec2> curve;
    for (const Object& each : lookup.get(points))
        curve.emplace_back(each.get(point.x), each.get(point.y));
    std::ranges::stable_sort(curve, {}, [](const Vec2& each) { return each.x; });
    return curve;
}

Objects LookupType::recordsOf(const std::vector<Vec2>& curve) const
{
    Objects all;
    for (const Vec2& each : curve)
        all << Object(point, QString("p_%1").arg(all.size() + 1)).set(point.x, each.x).set(point.y, each.y);
    return all;
}

void KindType::afterEdit(Document& document, const Object& before) const
{
    followRenaming(document, before);
    followAttributes(document, before);
}

bool isChartable(const Object& object)
{
    return object.typeAs<DiagramType>() || object.typeAs<KindType>() || object.typeAs<FieldType>();
}

QList<const ObjectType*> Types::all() const
{
    return {&clock, &dimension, &module, &macro, &stock, &source, &flow,   &auxiliary, &lookup, &slider,
            &place, &habitat,   &field,  &kind,  &trail, &agent,  &button, &tool,      &chart,  &sweep};
}

const Types& types()
{
    static const Types all;
    return all;
}

QStringList listIn(const QString& text)
{
    QStringList parts = QString(text).replace(';', ',').split(',');
    std::ranges::transform(parts, parts.begin(), [](const QString& part) { return part.simplified(); });
    parts.removeAll(QString());
    return parts;
}

Objects byTitle(Objects objects)
{
    std::ranges::stable_sort(objects, {}, [](const Object& each) { return each.title().toCaseFolded(); });
    return objects;
}

} // namespace ww::systems
