#include "systems/language/Vocabulary.h"

#include "formula/Term.h"
#include "systems/diagram/Layout.h"

namespace ww::systems {

QList<Choice> vocabulary(const Document& document, const QString& id)
{
    constexpr qsizetype mostNames = 24;
    const Object owner = document.find(id);
    const KindType& kindType = types().kind;
    const auto* item = owner.typeAs<DiagramType>();
    const Objects kinds = byTitle(document.ofType(kindType));
    const Objects values = byTitle(itemsIn(document, item ? owner.get(item->scope) : QString()));
    QList<Choice> words;
    const auto offer = [&](const QString& text, const QString& meaning) {
        words << Choice{text, meaning + '\t' + text};
    };
    for (const Object& record :
         owner.typeAs<KindType>() ? owner.get(kindType.attributes) + owner.get(kindType.options) : Objects()) {
        if (const QString name = record.get(kindType.attribute.called); !name.isEmpty())
            words << Choice{spelled(name), name};
    }
    for (const Object& each : (values + kinds + document.ofType(types().field)).mid(0, mostNames))
        words << Choice{spelled(each.title()), each.title()};

    words << Choice{{}, Tr::tr("Chance and time")};
    offer("chance(10 %)", Tr::tr("True by chance, at each step"));
    offer("random(0, 10)", Tr::tr("A random number"));
    offer("time", Tr::tr("The model’s time"));
    offer("every(5)", Tr::tr("True at intervals"));
    offer("step(1, 10)", Tr::tr("0, and then 1 from time 10"));
    offer("if time > 5 then 1 else 0", Tr::tr("One thing or another"));
    if (!values.isEmpty()) {
        const QString value = spelled(values.first().title());
        words << Choice{{}, Tr::tr("The past")};
        offer(QString("history(%1, 5)").arg(value), Tr::tr("Some time ago"));
        offer(QString("history_mean(%1, 10, 0)").arg(value), Tr::tr("The mean between two times ago"));
        offer(QString("history_max(%1, time)").arg(value), Tr::tr("The most so far"));
    }
    if (kinds.isEmpty())
        return words;
    const QString kind = spelled(kinds.first().title());
    words << Choice{{}, Tr::tr("Agents and places")};
    offer(QString("mean(%1, age)").arg(kind), Tr::tr("The mean of all"));
    offer(QString("sum(%1, age > 5)").arg(kind), Tr::tr("How many it is true of"));
    if (item)
        return words;
    offer(QString("count(%1, 10)").arg(kind), Tr::tr("How many are within 10 m"));
    offer(QString("distance(%1)").arg(kind), Tr::tr("How far the nearest is"));
    offer(QString("nearest(%1, age)").arg(kind), Tr::tr("A value of the nearest"));
    offer("ground", Tr::tr("The ground’s height"));
    offer("slope", Tr::tr("Its slope, in degrees"));
    offer("water", Tr::tr("The depth of water"));
    return words;
}

} // namespace ww::systems
