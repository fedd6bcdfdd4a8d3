#include "road/growth/Growth.h"

#include "core/Hash.h"
#include "path/Joints.h"
#include "road/edits/Joining.h"
#include "road/growth/Sprouts.h"

namespace ww::road {
namespace {

/// Hands out names that no street has yet.
class StreetNames
{
public:
    StreetNames(const Document& document, int seed)
        //: What grown streets are named after, with a semicolon between each two. Any number of local names will do.
        : m_stems(
              Tr::tr(
                  "Oak;Mill;Church;Station;Park;School;Birch;Market;Bridge;Meadow;Orchard;Willow;Harbour;Chapel;Elm;Garden;Spring;Castle;Maple;Forge;Heather;Brook;Linden;Quarry;Rowan;Abbey;Hazel;Tanner;Beacon;Cedar;Weaver;Juniper;Granary;Alder;Foundry;Clover;Cooper;Aspen;Fountain;Holly")
                  .split(';'))
    {
        std::ranges::sort(m_stems, {}, [seed](const QString& stem) { return hashOf(seed, QStringView(stem)); });
        for (const Object& street : document.ofType(types().street))
            m_taken << street.title();
    }

    QString next(bool isMain)
    {
        const QStringList forms = isMain ? QStringList{Tr::tr("%1 Road"), Tr::tr("%1 Avenue")}
                                         : QStringList{Tr::tr("%1 Street"), Tr::tr("%1 Lane"), Tr::tr("%1 Way")};
        const QString& stem = m_stems.at(m_count++ % m_stems.size());
        for (qsizetype i = 0;; ++i) {
            QString name = forms.at((m_count + i) % forms.size()).arg(stem);
            if (i >= forms.size())
                name += QString(" %1").arg(i / forms.size() + 1);
            if (!m_taken.contains(name))
                return *m_taken.insert(name);
        }
    }

private:
    QStringList m_stems;
    QSet<QString> m_taken;
    qsizetype m_count = 0;
};

QString grownId(const Document& document, const QString& planId, QChar kind, int& number)
{
    QString id;
    while (id.isEmpty() || document.find(id))
        id = QString("%1_%2%3").arg(planId, kind).arg(++number);
    return id;
}

QStringList streetsGrownBy(const Document& document, const QString& planId)
{
    return idsOf(document.ofClass<StreetType>(
        [&](const Object& street) { return street.get(types().street.grownBy) == planId; }));
}

/// The junctions on other streets that have nothing to join once these are gone.
QStringList junctionsOnlyFor(const Document& document, const QStringList& streetIds)
{
    const Objects streets = document.ofType(types().street);
    return idsOf(document.ofClass<JunctionType>([&](const Object& junction) {
        const std::optional<Vec2> xy = placeOnStreet(document, junction);
        if (!xy || streetIds.contains(junction.get(types().junction.path)))
            return false;
        int going = 0;
        int staying = 0;
        for (const Object& street : streets) {
            if (std::ranges::any_of(Curve(street).knots(),
                                    [&](const Knot& knot) { return glm::distance(knot.position, *xy) < 1.0; }))
                ++(streetIds.contains(street.id()) ? going : staying);
        }
        return going > 0 && staying < 2;
    }));
}

/// Takes away a plan's streets with their junctions and structures. Road users are left without a street.
std::vector<std::pair<Object, Stance>> clearGrowth(Document& document, const QString& planId)
{
    const QStringList old = streetsGrownBy(document, planId);
    std::vector<std::pair<Object, Stance>> strays;
    for (Object object : document.ofClass<OnStreetType>()) {
        const OnStreetType& type = *object.typeAs<OnStreetType>();
        const std::optional<double> distance = distanceAlong(document, object);
        if (!type.hasDirection || !distance || !old.contains(object.get(type.path)))
            continue;
        const Curve curve(document.find(object.get(type.path)));
        strays.emplace_back(object, Stance{curve.position(*distance), curve.direction(*distance) * type.sign(object)});
        document.put(object.set(type.path, {}));
    }
    document.remove(old + junctionsOnlyFor(document, old));
    return strays;
}

void rehome(Document& document, const QString& id, const Stance& was)
{
    Object object = document.find(id);
    const AnchoredType& type = *object.typeAs<AnchoredType>();
    double least = infinity;
    for (const Object& street : document.ofType(types().street)) {
        const Curve curve(street);
        const double distance = curve.nearest(was.xy);
        if (const double gap = glm::distance(curve.position(distance), was.xy); gap < least) {
            least = gap;
            object.set(type.path, street.id())
                .set(type.at, curve.anchorAt(distance, 0.1))
                .set(type.direction, glm::dot(curve.direction(distance), was.direction) < 0.0 ? Direction::Backward
                                                                                              : Direction::Forward);
        }
    }
    document.put(object);
}

/// Spokes meet in a roundabout, and main streets cross at lights.
void addGrownJunctions(Document& document, const QString& planId, const QStringList& streetIds,
                       std::span<const Sprout> sprouts)
{
    const JunctionType& type = types().junction;
    const Objects junctions = joinStreets(document, streetIds);
    document.remove(idsOf(junctions));
    int number = 0;
    for (const Object& junction : junctions) {
        const Vec2 xy = placeOnStreet(document, junction).value_or(Vec2(infinity));
        int mainArms = 0;
        QStringList names;
        for (std::size_t i = 0; i < sprouts.size(); ++i) {
            for (const Knot& knot : sprouts[i].knots) {
                if (glm::distance(knot.position, xy) > 1.0)
                    continue;
                mainArms += int(sprouts[i].isMain) * (int(knot.in != Vec2(0.0)) + int(knot.out != Vec2(0.0)));
                names << document.find(streetIds.at(qsizetype(i))).title();
            }
        }
        names.removeDuplicates();
        constexpr std::array controls{Control::GiveWay, Control::Lights, Control::Roundabout};
        Object own = junction.copiedAs(grownId(document, planId, 'j', number));
        own.set(type.control, mainArms < 3 ? Control::ByClass : controls.at(std::min(mainArms - 3, 2)));
        own.set(type.hasCrossings, mainArms > 0);
        document.put(names.size() < 2 ? own : own.set(type.name, names.first(2).join(" / ")));
    }
}

} // namespace

Result<QStringList> growStreets(Document& document, const QString& planId)
{
    constexpr int mostBlocks = 2500;
    const StreetPlanType& type = types().plan;
    const StreetType& street = types().street;
    const Object plan = document.find(planId);
    Document next = document;
    const auto strays = clearGrowth(next, planId);
    const OtherLines others(next);
    const Result<Boundary> boundary = Boundary::of(plan, others);
    if (!boundary)
        return boundary.problem();
    const Curve outline(plan);
    if (2.0 * std::pow(outline.bounds().radius() / plan.get(type.blockSize), 2.0) > mostBlocks)
        return plan.problem(Tr::tr("“%1” spans more than %L2 blocks.").arg(plan.title()).arg(mostBlocks),
                            Tr::tr("Make the outline smaller, or the blocks larger."), type.blockSize.index);

    const std::vector<Sprout> sprouts =
        sproutsOf(plan, Lattice(plan, boundary->corners(), outline.direction(0.0)), *boundary, others);
    if (sprouts.empty())
        return plan.problem(Tr::tr("There is no room for another street in “%1”.").arg(plan.title()),
                            Tr::tr("Make the outline larger, or the blocks smaller."), type.blockSize.index);
    StreetNames names(next, plan.get(type.seed));
    QStringList ids;
    int number = 0;
    for (const Sprout& sprout : sprouts) {
        Object made(street, ids.emplace_back(grownId(next, planId, 's', number)));
        made.set(street.name, names.next(sprout.isMain)).set(street.grownBy, planId);
        if (sprout.isMain)
            made.set(street.kind, StreetClass::Main)
                .set(street.laneWidth, 3.5)
                .set(street.leftPavement, 3.0)
                .set(street.rightPavement, 3.0);
        next.put(lineWithKnots(made, sprout.knots));
    }
    addGrownJunctions(next, planId, ids, sprouts);
    for (const auto& [object, was] : strays)
        rehome(next, object.id(), was);
    document = next;
    return ids;
}

} // namespace ww::road
