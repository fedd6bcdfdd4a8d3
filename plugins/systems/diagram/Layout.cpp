#include "systems/diagram/Layout.h"

#include "systems/language/Builder.h"

namespace ww::systems {
namespace {

constexpr double halfStride = 180.0;

class Tidier
{
public:
    Tidier(Document& document, Objects items, const QSet<QString>& kept)
        : m_document(document)
        , m_items(std::move(items))
    {
        for (const Object& item : std::as_const(m_items)) {
            if (kept.contains(item.id()))
                note(item.id(), item.typeAs<BoxedType>()->position(item));
            if (item.typeAs<FlowType>())
                m_flows << item;
        }
    }

    void run()
    {
        const FlowType& type = types().flow;
        for (const bool takesFed : {false, true}) {
            for (const Object& item : std::as_const(m_items)) {
                const auto feeds = [&](const Object& flow) {
                    return flow.get(type.to) == item.id() && !flow.get(type.from).isEmpty();
                };
                if (item.type().isA(storeFamily) && !m_places.contains(item.id())
                    && (takesFed || std::ranges::none_of(m_flows, feeds)))
                    placeChain(item.id(), {0.0, m_places.isEmpty() ? 0.0 : m_lowest + 220.0});
            }
        }
        for (const Object& flow : std::as_const(m_flows)) {
            const bool hasFrom = m_places.contains(flow.get(type.from));
            const bool hasTo = m_places.contains(flow.get(type.to));
            const Vec2 from = m_places.value(flow.get(type.from));
            const Vec2 to = m_places.value(flow.get(type.to));
            if (hasFrom || hasTo)
                place(flow.id(),
                      hasFrom && hasTo ? (from + to) / 2.0 : from + to + Vec2(hasTo ? -halfStride : halfStride, 0.0));
        }
        placeRest();
    }

private:
    void note(const QString& id, const Vec2& at)
    {
        m_places.insert(id, at);
        m_taken.push_back(at);
        m_lowest = std::max(m_lowest, at.y);
    }

    bool place(const QString& id, const Vec2& wanted)
    {
        if (m_places.contains(id) || indexOfId(m_items, id) < 0)
            return false;
        note(id, freePlace(m_taken, wanted));
        Object item = m_document.find(id);
        const BoxedType& type = *item.typeAs<BoxedType>();
        m_document.put(item.set(type.canvasX, m_places[id].x).set(type.canvasY, m_places[id].y));
        return true;
    }

    void placeChain(const QString& first, const Vec2& at)
    {
        for (QList<std::pair<QString, Vec2>> waiting{{first, at}}; !waiting.isEmpty();) {
            const auto [id, wanted] = waiting.takeFirst();
            Vec2 next = wanted + Vec2(2.0 * halfStride, 0.0);
            for (const Object& flow : place(id, wanted) ? m_flows : Objects()) {
                if (flow.get(types().flow.from) == id && !flow.get(types().flow.to).isEmpty())
                    waiting.emplace_back(flow.get(types().flow.to), std::exchange(next, next + Vec2(0.0, 160.0)));
            }
        }
    }

    void placeRest()
    {
        const QList<std::pair<QString, QString>> links = linksAmong(m_items) + linksOfModules(m_document, m_items);
        for (const Object& loose : Objects{Object()} + m_items) {
            bool hasPlaced = !loose || place(loose.id(), {0.0, m_places.isEmpty() ? 0.0 : m_lowest + 80.0});
            while (std::exchange(hasPlaced, false)) {
                for (const auto& [used, user] : links) {
                    hasPlaced = (m_places.contains(user) && place(used, m_places[user] - Vec2(0.0, 80.0))) || hasPlaced;
                    hasPlaced = (m_places.contains(used) && place(user, m_places[used] + Vec2(0.0, 80.0))) || hasPlaced;
                }
            }
        }
    }

    Document& m_document;
    Objects m_items;
    Objects m_flows;
    QHash<QString, Vec2> m_places;
    std::vector<Vec2> m_taken;
    double m_lowest = 0.0;
};

} // namespace

Objects itemsIn(const Document& document, const QString& scopeId)
{
    return document.ofClass<DiagramType>(
        [&](const Object& each) { return each.get(each.typeAs<DiagramType>()->scope) == scopeId; });
}

Objects boxesIn(const Document& document, const QString& scopeId)
{
    Objects all = itemsIn(document, scopeId) + document.ofClass<ModuleType>([&](const Object& each) {
        return each.get(types().module.parent) == scopeId;
    });
    std::ranges::sort(all, {}, &Object::id);
    return all;
}

QList<std::pair<QString, QString>> linksOfModules(const Document& document, const Objects& boxes)
{
    QHash<QString, QString> ids;
    for (const Object& box : boxes)
        ids.insert((box.typeAs<ModuleType>() ? "" : QString(topName) + '.') + keyOf(box.title()), box.id());
    QList<std::pair<QString, QString>> links;
    for (const Object& box : boxes) {
        for (const Object& item : box.typeAs<ModuleType>() ? itemsIn(document, box.id()) : Objects{box}) {
            const auto* type = item.typeAs<EquationType>();
            Result<Term> term = type ? Term::parse(item.get(type->formula)) : Term();
            (term ? *term : Term()).visit([&](const Term& part) {
                const std::pair link(ids.value(keyOf(part.path.join('.')), ids.value(keyOf(part.path.value(0)))),
                                     box.id());
                if (part.path.size() > 1 && !link.first.isEmpty() && link.first != box.id() && !links.contains(link))
                    links << link;
            });
        }
    }
    return links;
}

QList<std::pair<QString, QString>> linksAmong(const Objects& items)
{
    QHash<QString, QString> ids;
    for (const Object& item : items)
        ids.insert(keyOf(item.title()), item.id());
    QList<std::pair<QString, QString>> links;
    for (const Object& item : items) {
        QStringList texts{item.typeAs<SourceType>() ? item.get(types().source.chance) : QString()};
        if (const auto* type = item.typeAs<EquationType>()) {
            texts << item.get(type->formula);
            for (const Object& member : item.get(type->members))
                texts << member.get(EquationType::memberType().formula);
        }
        QStringList used;
        for (const QString& text : std::as_const(texts)) {
            if (Result<Term> term = Term::parse(text))
                term->visit([&](const Term& part) { used << ids.value(keyOf(part.path.join('.'))); });
        }
        used.removeDuplicates();
        for (const QString& id : std::as_const(used)) {
            if (!id.isEmpty() && id != item.id())
                links.emplace_back(id, item.id());
        }
    }
    return links;
}

Vec2 freePlace(const std::vector<Vec2>& taken, const Vec2& wanted)
{
    const Vec2 room(140.0, 70.0);
    const auto isFree = [&](const Vec2& at) {
        return std::ranges::none_of(
            taken, [&](const Vec2& other) { return glm::all(glm::lessThan(glm::abs(other - at), room)); });
    };
    for (int ring = 0;; ++ring) {
        for (int down = -ring; down <= ring; ++down) {
            for (const int side : {1, -1}) {
                if (const Vec2 at =
                        glm::round((wanted + Vec2(150 * side * (ring - std::abs(down)), 80 * down)) / 10.0) * 10.0;
                    isFree(at))
                    return at;
            }
        }
    }
}

void tidy(Document& document, const QString& scopeId, const QSet<QString>& kept)
{
    Tidier(document, byTitle(boxesIn(document, scopeId)), kept).run();
}

} // namespace ww::systems
