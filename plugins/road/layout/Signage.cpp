#include "road/layout/Signage.h"

#include "road/layout/Priorities.h"

#include <QRegularExpression>

namespace ww::road {
namespace {

/// In the order of Meaning. The first of each is the one that is written.
const QList<QStringList>& signCodes()
{
    static const QList<QStringList> codes{{"1000001", "1000008", "1000009", "1000010", "1000011", "1000012", "1000020"},
                                          {"1000002", "1000007", "1000013"},
                                          {"205", "R1-2"},
                                          {"206", "R1-1"},
                                          {"306", "301"},
                                          {"274", "R2-1"},
                                          {"267", "R5-1"},
                                          {"350"},
                                          {"215"},
                                          {"201"},
                                          {"294", "293", "295", "297", "298", "341", "1000003", "1000004"}};
    return codes;
}

std::optional<Sign> signFor(Meaning meaning)
{
    switch (meaning) {
    case Meaning::Light:
        return Sign::Lights;
    case Meaning::Stop:
        return Sign::Stop;
    case Meaning::GiveWay:
        return Sign::GiveWay;
    case Meaning::Priority:
        return Sign::Priority;
    default:
        return std::nullopt;
    }
}

} // namespace

QString codeOf(Meaning meaning)
{
    return signCodes().at(qsizetype(meaning)).first();
}

QString countryCodeOf(const QString& text)
{
    static const QRegularExpression code("^[A-Za-z]{2,3}$");
    for (const QString name :
         {"OpenDRIVE", "Austria", "Brazil", "China", "France", "Germany", "Italy", "Switzerland"}) {
        if (name.compare(text.trimmed(), Qt::CaseInsensitive) == 0)
            return name;
    }
    return code.match(text.trimmed()).captured().toUpper();
}

Meaning meaningOf(const Object& sign)
{
    const QString code = sign.get(types().sign.code).remove('.');
    return Meaning(std::ranges::find_if(signCodes(), [&](const QStringList& codes) { return codes.contains(code); })
                   - signCodes().begin());
}

Signage::Signage(const Town& town, const Document& document) : m_town(town)
{
    const SignType& type = types().sign;
    for (const Town::Post& post : town.signs) {
        if (const QString original = post.object.get(type.original); !original.isEmpty())
            std::ranges::copy(entriesAt(post), std::back_inserter(m_entries[original]));
    }
    for (const Town::Post& post : town.signs) {
        std::vector<Entry>& entries = m_entries[post.object.id()];
        if (entries.empty())
            entries = entriesAt(post);
        const std::optional<Sign> sign = signFor(meaningOf(post.object));
        if (sign == Sign::Lights)
            m_lights << post.object.id();
        for (const Entry& entry : sign ? entries : std::vector<Entry>())
            m_signs[entry] = std::max(m_signs[entry], *sign);
    }
    for (const Object& group : document.ofType(types().lightGroup))
        m_groups.insert(group.get(types().lightGroup.junction), group);
}

std::vector<Signage::Entry> Signage::entriesAt(const Town::Post& post) const
{
    constexpr double furthest = 50.0;
    const Road& road = m_town.roads[post.road];
    const SignType& type = types().sign;
    const bool isForward =
        post.object.get(type.isForBoth) ? post.s > road.length() / 2.0 : type.sign(post.object) > 0.0;
    if (road.junction == none) {
        const End end = isForward ? End::Finish : End::Start;
        const bool isNear = (isForward ? road.length() - post.s : post.s) < furthest;
        return isNear && road.link(end).junction != none ? std::vector{Entry(post.road, end)} : std::vector<Entry>();
    }
    const Link& from = road.link(post.object.get(type.isForBoth) != isForward ? End::Start : End::Finish);
    return from.road == none ? std::vector<Entry>() : std::vector{Entry(from.road, from.end)};
}

void Signage::rule(Apron& apron, Junction& junction, Problems& problems) const
{
    const JunctionType& type = types().junction;
    const Object& object = apron.node.object;
    junction.amber = object.get(type.amber);
    junction.offset = object.get(type.offset);
    if (object.get(type.control) == Control::Roundabout)
        problems << asWarning(object.problem(
            Tr::tr("“%1” keeps the lanes that it was imported with, so it cannot be a roundabout.").arg(object.title()),
            Tr::tr("Choose another control."), type.control.index));
    if (object.get(type.control) == Control::ByClass) {
        followSigns(apron, junction);
    } else {
        Priorities chosen(apron.node, problems);
        apron.approaches = std::move(chosen.approaches);
        junction.phases = std::move(chosen.phases);
    }
    for (const Junction::Approach& approach : apron.approaches) {
        if (m_town.roads[approach.road].leadsTo(approach.end))
            junction.approaches.push_back(approach);
    }
}

void Signage::followSigns(Apron& apron, Junction& junction) const
{
    Node lit{Object(types().junction, {}).set(types().junction.control, Control::Lights), Node::Form::Surveyed};
    bool isAnyMinor = false;
    for (const Arm& arm : apron.node.arms) {
        const auto sign = m_signs.find({arm.edge, arm.end});
        const Junction::Approach& approach = apron.approaches.emplace_back(
            Junction::Approach{arm.edge, arm.end, sign == m_signs.end() ? Sign::None : sign->second});
        isAnyMinor |= approach.sign == Sign::GiveWay || approach.sign == Sign::Stop;
        if (approach.sign == Sign::Lights)
            lit.arms.push_back(arm);
    }
    for (Junction::Approach& approach : apron.approaches) {
        if (approach.sign == Sign::None && (isAnyMinor || apron.node.arms.size() < 3))
            approach.sign = Sign::Priority;
    }
    if (lit.arms.empty())
        return;
    followGroups(apron, junction);
    // Lights that are in no group take turns as those of a drawn junction do.
    const auto approachOf = [&](int road, End end) {
        return std::ranges::find_if(apron.approaches,
                                    [&](const auto& each) { return each.road == road && each.end == end; });
    };
    std::erase_if(lit.arms, [&](const Arm& arm) { return approachOf(arm.edge, arm.end)->phases != 0; });
    Problems ignored;
    if (const Priorities rest(lit, ignored); !lit.arms.empty() || junction.phases.size() < 2) {
        for (const Junction::Approach& each : rest.approaches)
            approachOf(each.road, each.end)->phases = each.phases << junction.phases.size();
        junction.phases.insert(junction.phases.end(), rest.phases.begin(), rest.phases.end());
        junction.phases.resize(std::min<std::size_t>(junction.phases.size(), 63));
    }
}

void Signage::followGroups(Apron& apron, Junction& junction) const
{
    const LightGroupType& type = types().lightGroup;
    Objects groups = m_groups.values(junction.id);
    std::ranges::sort(groups, {}, [&](const Object& group) {
        return std::tuple(group.get(type.sequence), group.get(type.fileId), group.id());
    });
    for (const Object& group : groups.mid(0, Priorities::mostPhases)) {
        std::vector<Entry> served;
        for (const Object& member : group.get(type.members)) {
            if (m_lights.contains(member.get(type.member.sign)))
                std::ranges::copy(entriesOf(member.get(type.member.sign)), std::back_inserter(served));
        }
        bool isUsed = false;
        for (Junction::Approach& approach : apron.approaches) {
            const bool isServed = std::ranges::count(served, Entry(approach.road, approach.end)) > 0;
            approach.phases |= std::uint64_t(isServed) << junction.phases.size();
            isUsed |= isServed;
        }
        if (isUsed)
            junction.phases.push_back(group.get(type.green));
    }
}

} // namespace ww::road
