#include "road/opendrive/RoadsideReader.h"

#include "path/Stretches.h"
#include "road/layout/Signage.h"

namespace ww::road {
namespace {

/// What signals, their references and objects have in common.
Object readPost(const Document& document, const RoadsideType& type, const QString& name, const Element& element,
                const SurveyedStreet& street, double s)
{
    Object post = document.create(type, name);
    const QString orientation = element.oneOf("orientation", {"+", "-", "none"});
    post.set(type.path, street.object.id()).set(type.at, street.anchorAt(s));
    post.set(type.direction, orientation == "-" ? Direction::Backward : Direction::Forward);
    post.set(type.isForBoth, orientation != "+" && orientation != "-").set(type.isDynamic, element.isSet("dynamic"));
    post.set(type.left, element.number("t")).set(type.lift, element.number("zOffset"));
    post.set(type.height, element.maybe("height")).set(type.width, element.maybe("width"));
    post.set(type.pitch, element.maybe("pitch").value_or(0.0)).set(type.roll, element.maybe("roll").value_or(0.0));
    const double turn = element.maybe(&type == &types().thing ? "hdg" : "hOffset").value_or(0.0);
    post.set(type.turn, roundTo(glm::degrees(std::remainder(turn, 2.0 * pi)), 1e-7));
    QStringList lanes;
    for (const Element& each : element.children("validity"))
        lanes << QString("%1:%2").arg(laneIdOf(each, "fromLane")).arg(laneIdOf(each, "toLane"));
    Objects data;
    for (const Element& each : element.children("userData")) {
        if (const QString code = each.text("code"); !code.isEmpty())
            data << nextIn(data, type.datum).set(type.datum.code, code).set(type.datum.value, each.text("value"));
    }
    return post.set(type.lanes, lanes.join(' ')).set(type.data, data);
}

QString nameOr(const Element& element, const QString& otherwise)
{
    const QString name = element.text("name");
    return name.trimmed().isEmpty() ? otherwise : name;
}

/// Those that the file measures along the road are measured from the object.
Objects readCorners(const Element& element, const Road& road, const Object& thing, double s)
{
    const ThingType& type = types().thing;
    const CornerType& corner = type.corner;
    const MapPoint origin = road.pointAt(s, thing.get(type.left));
    const Stance stance{origin.xy, turnedClockwise(road.line.at(s).direction, -glm::radians(thing.get(type.turn)))};
    std::vector<Element> outlines = element.children("outline");
    std::ranges::copy(element.child("outlines").children("outline"), std::back_inserter(outlines));
    Objects corners;
    for (int number = 0; const Element& outline : outlines) {
        const bool isOpen = !outline.peek("closed").isEmpty() && !outline.isSet("closed");
        const auto add = [&](const Element& each, const Vec2& local, double z) {
            each.ignore({"id"});
            corners << nextIn(corners, corner)
                           .set(corner.outline, number)
                           .set(corner.u, local.x)
                           .set(corner.v, local.y)
                           .set(corner.z, z)
                           .set(corner.height, std::max(each.number("height"), 0.0))
                           .set(corner.isOpen, isOpen);
        };
        for (const Element& each : outline.children("cornerLocal"))
            add(each, {each.required("u"), each.required("v")}, each.number("z"));
        for (const Element& each : outline.children("cornerRoad")) {
            const MapPoint point = road.pointAt(each.required("s"), each.required("t"));
            add(each, glm::round(stance.toLocal(point.xy) * 1e4) / 1e4,
                roundTo(point.height + each.number("dz") - origin.height - thing.get(type.lift), 1e-4));
        }
        outline.ignore({"id"});
        std::ignore = outline.oneOf("outer", {"true"});
        ++number;
    }
    return corners;
}

Objects readRepeats(const Element& element, double s)
{
    const RepeatType& type = types().thing.repeat;
    Objects repeats;
    for (const Element& each : element.children("repeat")) {
        Object& repeat = repeats.emplace_back(nextIn(repeats, type));
        repeat.set(type.ahead, each.maybe("s").value_or(s) - s)
            .set(type.span, each.number("length"))
            .set(type.spacing, each.number("distance"));
        for (const auto& [name, pair] : {std::pair("t", type.left),
                                         {"zOffset", type.lift},
                                         {"height", type.height},
                                         {"width", type.width},
                                         {"length", type.length},
                                         {"radius", type.radius}})
            repeat.set(pair[0], each.maybe((QByteArray(name) + "Start").constData()))
                .set(pair[1], each.maybe((QByteArray(name) + "End").constData()));
    }
    return repeats;
}

} // namespace

void RoadsideReader::read(const Element& road, const SurveyedStreet& street)
{
    for (const Element& each : road.child("signals").children("signal"))
        readSign(each, street);
    const Element objects = road.child("objects");
    for (const Element& each : objects.children("object"))
        readThing(each, street);
    for (const StretchType* type : {&bridgeType(), &tunnelType()}) {
        for (const Element& each : objects.children(qPrintable(type->key()))) {
            const double length = each.number("length");
            if (length < type->property(type->length.index).range.low)
                each.leaveOut(Tr::tr("it is too short"));
            else
                m_document.put(m_document.create(*type, nameOr(each, type->label()))
                                   .set(type->path, street.object.id())
                                   .set(type->at, street.anchorAt(each.number("s") + length / 2.0))
                                   .set(type->length, length));
        }
    }
}

void RoadsideReader::readSign(const Element& element, const SurveyedStreet& street)
{
    const SignType& type = types().sign;
    const QString id = element.text("id");
    const QString name =
        nameOr(element, element.peek("dynamic") == "yes" ? Tr::tr("Light %1").arg(id) : Tr::tr("Sign %1").arg(id));
    Object sign = readPost(m_document, type, name, element, street, element.number("s"));
    sign.set(type.fileId, id).set(type.code, element.text("type")).set(type.subcode, element.text("subtype"));
    sign.set(type.country, element.text("country")).set(type.revision, element.text("countryRevision"));
    sign.set(type.value, element.maybe("value")).set(type.words, element.text("text"));
    sign.set(type.unit, element.oneOf("unit", {"m", "km", "ft", "mile", "m/s", "mph", "km/h", "kg", "t", "%"}));
    m_document.put(sign);
    m_signs.insert(id, m_signs.value(id, sign.id()));
}

void RoadsideReader::readThing(const Element& element, const SurveyedStreet& street)
{
    const ThingType& type = types().thing;
    const QString id = element.text("id");
    const double s = std::clamp(element.number("s"), 0.0, street.road.length());
    Object thing = readPost(m_document, type, nameOr(element, Tr::tr("Object %1").arg(id)), element, street, s);
    if (const QString kind = element.keyAmong("type", thingKinds()); !kind.isEmpty())
        thing.set(type.kind, kind);
    // A type that 1.7 does not know is kept as the subtype.
    const QString subkind = element.text("subtype");
    thing.set(type.fileId, id).set(type.subkind, subkind.isEmpty() ? element.text("type") : subkind);
    thing.set(type.length, element.maybe("length"))
        .set(type.radius, element.maybe("radius"))
        .set(type.validLength, element.maybe("validLength"));
    m_document.put(thing.set(type.corners, readCorners(element, street.road, thing, s))
                       .set(type.repeats, readRepeats(element, s)));
}

void RoadsideReader::readReferences(const Element& road, const SurveyedStreet& street)
{
    const SignType& type = types().sign;
    for (const Element& each : road.child("signals").children("signalReference")) {
        const Object original = m_document.find(m_signs.value(each.text("id")));
        if (!original)
            each.leaveOut(Tr::tr("its signal is missing"));
        else
            m_document.put(readPost(m_document, type, Tr::tr("%1, on %2").arg(original.title(), street.object.title()),
                                    each, street, each.number("s"))
                               .set(type.original, original.id()));
    }
}

void RoadsideReader::readControllers(const Element& root)
{
    const LightGroupType& type = types().lightGroup;
    for (const Element& element : root.children("controller")) {
        const QString id = element.text("id");
        Objects members;
        for (const Element& each : element.children("control")) {
            if (const QString sign = m_signs.value(each.text("signalId")); sign.isEmpty())
                each.leaveOut(Tr::tr("its signal is missing"));
            else
                members << nextIn(members, type.member)
                               .set(type.member.sign, sign)
                               .set(type.member.role, each.text("type"));
        }
        Object group = m_document.create(type, nameOr(element, Tr::tr("Lights %1").arg(id)));
        group.set(type.fileId, id)
            .set(type.members, members)
            .setValue(type.sequence.index, std::round(element.maybe("sequence").value_or(0.0)));
        if (const Element datum = element.child("userData"); !datum.oneOf("code", {"green"}).isEmpty())
            group.set(type.green, datum.maybe("value").value_or(group.get(type.green)));
        m_document.put(group);
        m_groups.insert(id, m_groups.value(id, group.id()));
    }
}

void RoadsideReader::assignControllers(const Element& junction, const QString& id)
{
    const LightGroupType& type = types().lightGroup;
    for (const Element& each : junction.children("controller")) {
        Object group = m_document.find(m_groups.value(each.text("id")));
        if (!group || !group.get(type.junction).isEmpty()) {
            each.leaveOut(group ? Tr::tr("another junction has it") : Tr::tr("its controller is missing"));
            continue;
        }
        if (const std::optional<double> sequence = each.maybe("sequence"))
            group.setValue(type.sequence.index, std::round(*sequence));
        m_document.put(group.set(type.junction, id).set(type.role, each.text("type")));
    }
}

} // namespace ww::road
