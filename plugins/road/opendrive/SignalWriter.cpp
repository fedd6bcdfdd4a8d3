#include "road/opendrive/RoadsideWriter.h"

#include <bit>

namespace ww::road {
namespace {

template <typename Map>
auto valuesAt(const Map& map, int key)
{
    const auto [first, last] = map.equal_range(key);
    return std::ranges::subrange(first, last);
}

} // namespace

void writeValidity(XmlWriter& xml, const Object& roadside)
{
    for (const auto& [from, to] : lanePairsOf(roadside.get(roadside.typeAs<RoadsideType>()->lanes)))
        xml.add(u"validity", {{"fromLane", from}, {"toLane", to}});
}

void writeUserData(XmlWriter& xml, const Object& roadside)
{
    const RoadsideType& type = *roadside.typeAs<RoadsideType>();
    for (const Object& datum : roadside.get(type.data))
        xml.add(u"userData", {{"code", datum.get(type.datum.code)}, {"value", datum.get(type.datum.value)}});
}

const char* orientationOf(const Object& roadside)
{
    const RoadsideType& type = *roadside.typeAs<RoadsideType>();
    if (roadside.get(type.isForBoth))
        return "none";
    return type.sign(roadside) > 0.0 ? "+" : "-";
}

SignalWriter::SignalWriter(const Document& document, const Network& network, const Coordinates& coordinates)
    : m_town(network.town)
    , m_furniture(network.furniture)
    , m_coordinates(coordinates)
{
    const SignType& type = types().sign;
    Numbering ids;
    for (const Town::Post& post : m_town.signs) {
        if (!post.object.get(type.original).isEmpty()) {
            m_references.emplace(post.road, &post);
        } else if (!m_furniture.overruled.contains(post.object.id())) {
            m_signs.emplace(post.road, &post);
            m_signIds.insert(post.object.id(),
                             ids.claim(post.object.get(type.fileId)) ? post.object.get(type.fileId) : QString());
        }
    }
    for (const auto& [road, post] : m_signs) {
        if (QString& id = m_signIds[post->object.id()]; id.isEmpty())
            id = ids.numberFor(post->object.id());
    }
    for (const Furniture::Post& post : m_furniture.posts) {
        m_posts.emplace(post.road, m_postIds.size());
        m_postIds.push_back(
            ids.numberFor((post.road == none ? post.objectId : m_town.roads[post.road].id) + codeOf(post.meaning)));
    }
    addImportedControllers(document);
    addOwnControllers();
}

void SignalWriter::addImportedControllers(const Document& document)
{
    const LightGroupType& type = types().lightGroup;
    for (const Object& group : document.ofType(type)) {
        const auto junction = std::ranges::find(m_town.junctions, group.get(type.junction), &Junction::id);
        Controller controller{m_controllerIds.idFor(group.get(type.fileId), group.id()),
                              group.title(),
                              junction == m_town.junctions.end() ? none : int(junction - m_town.junctions.begin()),
                              group.get(type.sequence),
                              group.get(type.green),
                              group.get(type.role)};
        for (const Object& member : group.get(type.members)) {
            if (const QString id = idOf(member.get(type.member.sign)); !id.isEmpty())
                controller.members.emplace_back(id, member.get(type.member.role));
        }
        if (!controller.members.isEmpty())
            m_controllers.push_back(std::move(controller));
    }
}

void SignalWriter::addOwnControllers()
{
    std::map<std::pair<int, std::uint64_t>, QList<std::pair<QString, QString>>> groups;
    for (std::size_t i = 0; i < m_postIds.size(); ++i) {
        const Furniture::Post& post = m_furniture.posts[i];
        if (post.junction == none || post.road == none)
            continue;
        // Pedestrians go when the cars of their street do not.
        const std::uint64_t all = (std::uint64_t(1) << m_town.junctions[post.junction].phases.size()) - 1;
        const std::uint64_t phases = post.meaning == Meaning::WalkLight ? all & ~post.phases : post.phases;
        if (phases != 0)
            groups[{post.junction, phases}].emplace_back(m_postIds[i], QString());
    }
    for (const auto& [key, members] : groups) {
        const Junction& junction = m_town.junctions[key.first];
        const int first = std::countr_zero(key.second);
        m_controllers.push_back({m_controllerIds.numberFor(junction.id + QString::number(key.second)),
                                 Tr::tr("%1, phase %2").arg(junction.title).arg(first + 1),
                                 key.first,
                                 first,
                                 junction.phases[first],
                                 {},
                                 members});
    }
}

void SignalWriter::writePost(XmlWriter& xml, std::size_t index) const
{
    const Furniture::Post& post = m_furniture.posts[index];
    const Road& road = m_town.roads[post.road];
    const bool isNearStart = glm::distance(road.line.at(0.0).xy, post.stance.xy)
                             < glm::distance(road.line.at(road.length()).xy, post.stance.xy);
    const double s = road.line.nearest(post.stance.xy, isNearStart ? 0.0 : road.length());
    const Stance there = road.line.at(s);
    const bool isForward = glm::dot(there.direction, post.stance.direction) > 0.0;
    const bool isLight = post.meaning <= Meaning::WalkLight;
    const bool isForCars = post.meaning != Meaning::WalkLight;
    const bool isLimit = post.meaning == Meaning::SpeedLimit;
    // A light for pedestrians points at its own junction. SUMO would put lights at both ends of the road if it did not.
    const bool isWithS = isForCars ? isForward : !isNearStart;
    const double lift = 2.1;
    const auto element = xml.open(
        u"signal", {{"s", s},
                    {"t", there.toLocal(post.stance.xy).y},
                    {"id", m_postIds[index]},
                    {"name", post.objectId},
                    {"dynamic", isLight ? "yes" : "no"},
                    {"orientation", isWithS ? "+" : "-"},
                    {"zOffset", post.height + lift - road.elevation.at(s)},
                    {"country", isLight ? "OpenDRIVE" : "DE"},
                    {"countryRevision", isLight ? "2013" : "2017"},
                    {"type", codeOf(post.meaning)},
                    {"subtype", isLimit ? post.kmPerHour : -1},
                    {"value", isLimit ? std::optional<double>(post.kmPerHour) : std::nullopt},
                    {"unit", unlessEmpty(isLimit ? "km/h" : "")},
                    {"height", isLight ? 1.0 : 0.8},
                    {"width", isLight ? 0.35 : 0.8},
                    {"hOffset", angleBetween(isWithS ? there.direction : -there.direction, post.stance.direction)}});
    std::vector<int> lanes;
    for (const Lane& lane : road.sections[road.sectionOf(s)].lanes) {
        if (isForCars ? lane.use == Lane::Use::Driving && road.isForward(lane.id) == isForward
                      : lane.use == Lane::Use::Pavement)
            lanes.push_back(lane.id);
    }
    for (const int lane : lanes)
        xml.add(u"validity", {{"fromLane", lane}, {"toLane", lane}});
    // It holds from the end of its road, but stands within the junction.
    if (const Stance place = m_coordinates.of(post.stance); std::abs(there.toLocal(post.stance.xy).x) > 0.01)
        xml.add(u"positionInertial", {{"x", place.xy.x},
                                      {"y", place.xy.y},
                                      {"z", post.height + lift + m_coordinates.offset.z},
                                      {"hdg", headingOf(place)}});
}

void SignalWriter::writeSign(XmlWriter& xml, const Town::Post& post) const
{
    const SignType& type = types().sign;
    const Object& sign = post.object;
    const auto codeIn = [&](Field<QString> field) { return unlessEmpty(sign.get(field)).value_or("-1"); };
    const auto element = xml.open(u"signal", {{"s", post.s},
                                              {"t", sign.get(type.left)},
                                              {"id", idOf(sign.id())},
                                              {"name", sign.title()},
                                              {"dynamic", sign.get(type.isDynamic) ? "yes" : "no"},
                                              {"orientation", orientationOf(sign)},
                                              {"zOffset", sign.get(type.lift)},
                                              {"country", unlessEmpty(countryCodeOf(sign.get(type.country)))},
                                              {"countryRevision", unlessEmpty(sign.get(type.revision))},
                                              {"type", codeIn(type.code)},
                                              {"subtype", codeIn(type.subcode)},
                                              {"value", sign.get(type.value)},
                                              {"unit", unlessEmpty(sign.get(type.unit))},
                                              {"height", sign.get(type.height)},
                                              {"width", sign.get(type.width)},
                                              {"text", unlessEmpty(sign.get(type.words))},
                                              {"hOffset", glm::radians(sign.get(type.turn))},
                                              {"pitch", sign.get(type.pitch)},
                                              {"roll", sign.get(type.roll)}});
    writeValidity(xml, sign);
    writeUserData(xml, sign);
}

void SignalWriter::writeSignalsOf(XmlWriter& xml, int road) const
{
    const SignType& type = types().sign;
    const auto element = xml.open(u"signals");
    for (const auto& [key, index] : valuesAt(m_posts, road))
        writePost(xml, index);
    for (const auto& [key, post] : valuesAt(m_signs, road))
        writeSign(xml, *post);
    for (const auto& [key, post] : valuesAt(m_references, road)) {
        const QString id = idOf(post->object.get(type.original));
        if (id.isEmpty())
            continue;
        const auto reference = xml.open(u"signalReference", {{"s", post->s},
                                                             {"t", post->object.get(type.left)},
                                                             {"id", id},
                                                             {"orientation", orientationOf(post->object)}});
        writeValidity(xml, post->object);
        writeUserData(xml, post->object);
    }
}

void SignalWriter::writeControllers(XmlWriter& xml) const
{
    for (const Controller& controller : m_controllers) {
        const auto element = xml.open(
            u"controller", {{"id", controller.id}, {"name", controller.name}, {"sequence", controller.sequence}});
        for (const auto& [id, role] : controller.members)
            xml.add(u"control", {{"signalId", id}, {"type", unlessEmpty(role)}});
        xml.add(u"userData", {{"code", "green"}, {"value", controller.green}});
    }
}

void SignalWriter::writeControllersOf(XmlWriter& xml, int junction) const
{
    for (const Controller& controller : m_controllers) {
        if (controller.junction == junction)
            xml.add(u"controller",
                    {{"id", controller.id}, {"type", unlessEmpty(controller.role)}, {"sequence", controller.sequence}});
    }
}

} // namespace ww::road
