#include "support/RoadFile.h"

namespace ww::test {
namespace {

using Node = pugi::xml_node;

double valueOf(Node node, const std::string& name)
{
    return node.attribute(name.c_str()).as_double();
}

Node inForce(Node parent, const char* name, const char* start, double s)
{
    Node found = parent.child(name);
    for (const Node each : parent.children(name))
        found = valueOf(each, start) <= s + 1e-9 ? each : found;
    return found;
}

/// The value and the slope.
Vec2 cubicAt(Node node, double p, const std::string& suffix = {})
{
    const auto term = [&](const char* letter) { return valueOf(node, letter + suffix); };
    return {term("a") + p * (term("b") + p * (term("c") + p * term("d"))),
            term("b") + p * (2.0 * term("c") + 3.0 * p * term("d"))};
}

double profileAt(Node parent, const char* name, double s, const char* start = "s")
{
    const Node record = inForce(parent, name, start, s);
    return cubicAt(record, s - valueOf(record, start)).x;
}

Vec3 poseWithin(Node geometry, double s)
{
    constexpr int steps = 200;
    const Node shape = geometry.first_child();
    const std::string kind = shape.name();
    const double length = valueOf(geometry, "length");
    Vec3 local(0.0);
    if (kind == "paramPoly3") {
        const double p = shape.attribute("pRange").value() == std::string("arcLength") ? s : s / length;
        local = {cubicAt(shape, p, "U").x, cubicAt(shape, p, "V").x,
                 std::atan2(cubicAt(shape, p, "V").y, cubicAt(shape, p, "U").y)};
    } else {
        const double first = valueOf(shape, kind == "arc" ? "curvature" : "curvStart");
        const double rate = kind == "spiral" ? (valueOf(shape, "curvEnd") - first) / length : 0.0;
        const auto turnAt = [&](double along, double u) {
            return kind == "poly3" ? std::atan(cubicAt(shape, u).y) : along * (first + rate * along / 2.0);
        };
        for (int i = 0; i < steps; ++i) {
            const double turn = turnAt((i + 0.5) * s / steps, local.x + 0.5 * s / steps);
            local += Vec3(std::cos(turn), std::sin(turn), 0.0) * (s / steps);
        }
        local.z = turnAt(s, local.x);
    }
    const double heading = valueOf(geometry, "hdg");
    return {Vec2(valueOf(geometry, "x"), valueOf(geometry, "y")) + turnedClockwise(Vec2(local), -heading),
            heading + local.z};
}

Node laneAt(Node road, double s, int id)
{
    const std::vector<Node> lanes = RoadFile::lanesAt(road, s);
    const auto found = std::ranges::find(lanes, id, [](Node lane) { return lane.attribute("id").as_int(); });
    return found == lanes.end() ? Node() : *found;
}

double outerEdge(Node road, double s, int id)
{
    if (id == 0)
        return profileAt(road.child("lanes"), "laneOffset", s);
    const Node lane = laneAt(road, s, id);
    const double into = s - valueOf(lane.parent().parent(), "s");
    const int side = id > 0 ? 1 : -1;
    return lane.child("width") ? outerEdge(road, s, id - side) + side * profileAt(lane, "width", into, "sOffset")
                               : profileAt(lane, "border", into, "sOffset");
}

class Checker
{
public:
    explicit Checker(const RoadFile& file) : m_file(file)
    {
        for (const Node road : file.all("//road"))
            require(m_roads.try_emplace(road.attribute("id").value(), road).second, road, "its id is taken");
        for (const auto& [id, road] : m_roads) {
            checkPlan(road);
            checkLinks(road, "predecessor", 0.0);
            checkLinks(road, "successor", valueOf(road, "length"));
        }
        for (const Node connection : file.all("//junction/connection"))
            checkConnection(connection);
        require(file.count("//@*[.='nan' or .='-nan' or .='inf']") == 0, {}, "a value is no number");
        require(!file.text("//header/geoReference").isEmpty(), {}, "there is no geoReference");
        require(
            file.count("//control[not(@signalId = //signal/@id)] | //junction/controller[not(@id = /*/controller/@id)]")
                == 0,
            {}, "a controller names nothing");
    }

    QStringList flaws;

private:
    bool require(bool isSo, Node road, const QString& what)
    {
        if (!isSo)
            flaws << QString("road %1: %2").arg(road.attribute("id").value(), what);
        return isSo;
    }

    void checkPlan(Node road)
    {
        double s = 0.0;
        for (const Node piece : road.child("planView").children("geometry")) {
            const double length = valueOf(piece, "length");
            require(length > 0.0 && std::abs(valueOf(piece, "s") - s) < 1e-6, road,
                    "its pieces do not follow each other");
            s += length;
            if (const Node next = piece.next_sibling("geometry"))
                require(glm::distance(Vec2(poseWithin(piece, length)), Vec2(poseWithin(next, 0.0))) < 0.005, road,
                        "its line has a gap");
            double walked = 0.0;
            for (int i = 0; piece.child("paramPoly3") && i < 50; ++i)
                walked += glm::distance(Vec2(poseWithin(piece, length * i / 50)),
                                        Vec2(poseWithin(piece, length * (i + 1) / 50)));
            require(!piece.child("paramPoly3") || std::abs(walked - length) < 0.005 + 0.001 * length, road,
                    "a cubic is not as long as it says");
        }
        require(std::abs(s - valueOf(road, "length")) < 1e-6, road, "its pieces do not add up");
        for (const pugi::xpath_node& each : road.select_nodes("*/elevation | */laneOffset | */laneSection | type")) {
            const Node next = each.node().next_sibling(each.node().name());
            require(!next || valueOf(next, "s") > valueOf(each.node(), "s"), road, "s does not ascend");
        }
    }

    static bool goesForward(Node road, int lane)
    {
        return (lane < 0) == (road.attribute("rule").value() != std::string("LHT"));
    }

    void checkMeeting(Node road, double s, int lane, Node other, double there, int otherLane)
    {
        if (!require(bool(laneAt(other, there, otherLane)), road, "a lane links to none"))
            return;
        const double gap = glm::distance(RoadFile::pointIn(road, s, lane), RoadFile::pointIn(other, there, otherLane));
        require(gap < 0.01, road, QString("lane %1 misses by %2 m").arg(lane).arg(gap));
        require((goesForward(road, lane) == (s > 0.0)) != (goesForward(other, otherLane) == (there > 0.0)), road,
                "linked lanes go against each other");
        require(std::abs(outerEdge(road, s, lane) - outerEdge(road, s, lane - (lane > 0 ? 1 : -1))) > 0.0, road,
                "a linked lane has no width");
    }

    void checkLinks(Node road, const char* end, double s)
    {
        const Node link = road.child("link").child(end);
        const bool isConnecting = road.attribute("junction").as_int() != -1;
        if (link.attribute("elementType").value() != std::string("road")) {
            require(!isConnecting, road, "it touches another junction, or nothing");
            require(!link
                        || m_file.count(QString("/*/junction[@id='%1']").arg(link.attribute("elementId").value())) == 1,
                    road, "its junction is missing");
            return;
        }
        const Node other = m_roads[link.attribute("elementId").value()];
        require(!isConnecting || other.attribute("junction").as_int() == -1, road,
                "no road lies between two junctions");
        for (const Node lane : RoadFile::lanesAt(road, s)) {
            if (lane.attribute("type").value() == std::string("driving"))
                checkMeeting(road, s, lane.attribute("id").as_int(), other,
                             link.attribute("contactPoint").value() == std::string("end") ? valueOf(other, "length")
                                                                                          : 0.0,
                             lane.child("link").child(end).attribute("id").as_int());
        }
    }

    void checkConnection(Node connection)
    {
        const Node incoming = m_roads[connection.attribute("incomingRoad").value()];
        const Node connecting = m_roads[connection.attribute("connectingRoad").value()];
        const std::string junction = connection.parent().attribute("id").value();
        const bool isAtStart = connection.attribute("contactPoint").value() == std::string("start");
        const Node back = connecting.child("link").child(isAtStart ? "predecessor" : "successor");
        const bool isFromEnd = back.attribute("contactPoint").value() == std::string("end");
        require(incoming.attribute("junction").as_int() == -1, incoming, "it is both incoming and connecting");
        require(connecting.attribute("junction").value() == junction, connecting, "it is not in its junction");
        require(m_roads[back.attribute("elementId").value()] == incoming, connecting,
                "its contact point disagrees with its link");
        require(incoming.child("link").child(isFromEnd ? "successor" : "predecessor").attribute("elementId").value()
                    == junction,
                incoming, "it does not link back");
        for (const Node link : connection.children("laneLink")) {
            require(goesForward(incoming, link.attribute("from").as_int()) == isFromEnd, incoming,
                    "a lane that leaves is linked inwards");
            checkMeeting(incoming, isFromEnd ? valueOf(incoming, "length") : 0.0, link.attribute("from").as_int(),
                         connecting, isAtStart ? 0.0 : valueOf(connecting, "length"), link.attribute("to").as_int());
        }
    }

    const RoadFile& m_file;
    std::map<std::string, Node> m_roads;
};

} // namespace

XmlTree::XmlTree(const QString& path)
{
    if (const QByteArray bytes = bytesOf(path); !m_document.load_buffer(bytes.constData(), bytes.size()))
        throw std::runtime_error("Not XML: " + path.toStdString());
}

std::vector<Node> XmlTree::all(const QString& xpath) const
{
    std::vector<Node> nodes;
    for (const pugi::xpath_node& each : m_document.select_nodes(qUtf8Printable(xpath)))
        nodes.push_back(each.node());
    return nodes;
}

QString XmlTree::text(const QString& xpath) const
{
    return QString::fromStdString(pugi::xpath_query(qUtf8Printable(xpath)).evaluate_string(m_document));
}

Vec3 RoadFile::poseOn(Node road, double s)
{
    const Node geometry = inForce(road.child("planView"), "geometry", "s", s);
    return poseWithin(geometry, s - valueOf(geometry, "s"));
}

Vec3 RoadFile::pointIn(Node road, double s, int lane, double share)
{
    const Vec3 pose = poseOn(road, s);
    const double t = glm::mix(outerEdge(road, s, lane - (lane > 0 ? 1 : -1)), outerEdge(road, s, lane), share);
    const double roll = profileAt(road.child("lateralProfile"), "superelevation", s);
    return {Vec2(pose) + turnedClockwise({0.0, t * std::cos(roll)}, -pose.z),
            profileAt(road.child("elevationProfile"), "elevation", s) + t * std::sin(roll)};
}

std::vector<Node> RoadFile::lanesAt(Node road, double s)
{
    std::vector<Node> lanes;
    for (const char* side : {"left", "right"})
        std::ranges::copy(inForce(road.child("lanes"), "laneSection", "s", s).child(side).children("lane"),
                          std::back_inserter(lanes));
    return lanes;
}

QString RoadFile::flaws() const
{
    return Checker(*this).flaws.mid(0, 10).join('\n');
}

double RoadFile::furthestFrom(const RoadFile& other) const
{
    double furthest = 0.0;
    for (const Node own : all("//road")) {
        const Node same = other.road(own.attribute("id").value());
        for (int i = 0; i < 12; ++i) {
            const double s = valueOf(own, "length") * (i + 0.3) / 12.0;
            for (const Node lane : lanesAt(own, s))
                furthest = std::max(furthest, glm::distance(pointIn(own, s, lane.attribute("id").as_int()),
                                                            pointIn(same, s, lane.attribute("id").as_int())));
        }
    }
    return furthest;
}

QString sampleRoadsPath()
{
    return WAYWRIGHT_SOURCE_DIR "/tests/fuzz/seeds/opendrive/junction.xodr";
}

Result<Imported> importRoads(const QString& folder, const Document& into,
                             const QList<std::pair<QByteArray, QByteArray>>& changes)
{
    QByteArray text = bytesOf(sampleRoadsPath());
    for (const auto& [from, to] : changes) {
        if (!text.contains(from))
            throw std::runtime_error("The sample has no " + from.toStdString());
        text.replace(from, to);
    }
    writeBytes(folder + "/in.xodr", text);
    return importFiles(registry(), into, {folder + "/in.xodr"});
}

} // namespace ww::test
