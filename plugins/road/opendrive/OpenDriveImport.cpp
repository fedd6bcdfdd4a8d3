#include "road/opendrive/OpenDriveImport.h"

#include "core/Files.h"
#include "extension/MapImport.h"
#include "road/RoadTypes.h"
#include "road/opendrive/Frame.h"
#include "road/opendrive/RoadReader.h"
#include "road/opendrive/RoadsideReader.h"
#include "terrain/Nodes.h"

#include <QRegularExpression>

namespace ww::road {
namespace {

constexpr std::size_t mostFileRoads = 50'000;
constexpr double mostFileLength = 5000e3;

/// By its first element. A comment before that may quote any other kind of file.
bool isOpenDrive(const QString& path, const ImportOptions& /*options*/)
{
    return XmlFile::hasRoot(path, "OpenDRIVE");
}

/// The hills that a new scenario starts with would bury roads that have heights of their own.
bool levelNewGround(Document& document, double height)
{
    const Objects graph = document.ofClass<NodeType>();
    const Objects outputs = document.ofType(nodes().output);
    const NoiseType& perlin = nodes().perlin;
    if (graph.size() != 1 || outputs.size() != 1 || &graph.first().type() != &perlin
        || graph.first().get(perlin.seed) != Object(perlin, {}).get(perlin.seed)
        || graph.first().get(perlin.height) != NoiseType::firstHeight || !document.ofClass<LocatedType>().isEmpty()
        || !document.ofFamily(PathType::family).isEmpty())
        return false;
    const QList<const ObjectType*> all = nodes().all();
    const ObjectType& level = **std::ranges::find(all, "const", &ObjectType::key);
    const Object ground =
        document.create(level).setValue(level.findProperty("height")->index, roundTo(height - 0.1, 0.1));
    document.remove({graph.first().id()});
    document.put(ground);
    document.put(document.find(outputs.first().id()).set(nodes().output.ground, ground.id()));
    return true;
}

/// An id that the scenario does not have yet: the file's own, or else the next number.
class IdsInFile
{
public:
    void reserve(const QString& id) { m_taken << id; }

    /// `all` are the file's, which a new number keeps clear of.
    void assign(const QStringList& all)
    {
        const QSet<QString> inFile(all.begin(), all.end());
        int next = 0;
        for (const QString& id : all) {
            QString own = id;
            while (own.isEmpty() || m_taken.contains(own) || (own != id && inFile.contains(own)))
                own = QString::number(++next);
            changed += int(own != id);
            m_taken << given.emplace_back(own);
        }
    }

    QStringList given;
    int changed = 0;

private:
    QSet<QString> m_taken;
};

class NetworkReader
{
public:
    NetworkReader(const Import& import, XmlFile& file, const Element& root)
        : m_import(import)
        , m_document(import.document)
        , m_file(file)
        , m_root(root)
        , m_elements(root.children("road"))
        , m_junctions(root.children("junction"))
    {}

    Status read(const QString& name)
    {
        Object source = readHeader(name);
        if (m_elements.empty())
            return Problem{Tr::tr("The file has no roads."), Tr::tr("Export it again with them.")};
        if (m_elements.size() > mostFileRoads)
            return Problem{Tr::tr("It has more than %L1 roads.").arg(mostFileRoads),
                           Tr::tr("Cut out the area that you need.")};
        if (Status made = makeStreets(source); !made)
            return made;
        for (std::size_t i = 0; i < m_streets.size(); ++i)
            readLinks(m_elements[i], m_streets[i]);
        RoadsideReader roadside(m_document);
        for (const auto step : {&RoadsideReader::read, &RoadsideReader::readReferences}) {
            for (std::size_t i = 0; i < m_streets.size(); ++i)
                (roadside.*step)(m_elements[i], m_streets[i]);
        }
        roadside.readControllers(m_root);
        for (std::size_t i = 0; i < m_junctions.size(); ++i) {
            if (readJunction(m_junctions[i], m_junctionIds.given.at(qsizetype(i))))
                roadside.assignControllers(m_junctions[i], m_junctionIds.given.at(qsizetype(i)));
        }
        for (const SurveyedStreet& street : m_streets)
            m_document.put(street.object);

        const QStringList unread = m_file.unread();
        m_document.put(source.set(types().source.leftOut, unread.join('\n')));
        if (!unread.isEmpty())
            warn(Tr::tr("%n road(s) were imported. These details, by their names in the file, were left out: %1.",
                        nullptr, int(m_streets.size()))
                     .arg(unread.join("; ")),
                 Tr::tr("The list stays on the sheet of “%1”.").arg(source.title()));
        return m_file.status();
    }

private:
    void warn(const QString& cause, const QString& mend) { m_import.warnings << asWarning({cause, mend}); }

    Object readHeader(const QString& name)
    {
        const RoadSourceType& type = types().source;
        const Element header = m_root.child("header");
        const double major = header.maybe("revMajor").value_or(1.0);
        if (const double minor = header.maybe("revMinor").value_or(4.0); major != 1.0 || minor < 4.0 || minor > 8.0)
            warn(Tr::tr("The file is OpenDRIVE %1.%2, and was read as if it were 1.4 to 1.8.").arg(major).arg(minor),
                 Tr::tr("Check its roads."));
        header.ignore({"name", "version", "date", "vendor", "north", "south", "east", "west"});
        Object source = m_document.create(type, name).set(type.geoReference, header.child("geoReference").content());
        for (std::size_t i = 0; const char* part : {"x", "y", "z", "hdg"})
            source.set(type.offset.at(i++), header.child("offset").number(part));
        return source;
    }

    Status makeStreets(Object& source)
    {
        std::vector<Road> roads;
        Box extent;
        double length = 0.0;
        for (const Element& element : m_elements) {
            const Road& road = roads.emplace_back(readRoad(element));
            if (!m_file.status())
                return m_file.status();
            length += road.length();
            for (const ReferenceLine::Segment& segment : road.line.segments())
                extent.include(Vec3(segment.start.xy, 0.0));
            extent.include(Vec3(road.line.at(road.length()).xy, 0.0));
        }
        if (length > mostFileLength || !(extent.radius() < 400e3))
            return Problem{Tr::tr("Its roads are more than %L1 km long in all, or more than 800 km apart.")
                               .arg(mostFileLength / 1000.0),
                           Tr::tr("Cut out the area that you need.")};
        prepareScenario(roads);
        placeRoadSource(m_document, source, extent, m_import.warnings);
        assignIds(roads);

        const Frame frame = Frame::of(source);
        warnOfOverlap(frame, extent);
        for (Road& road : roads) {
            if (m_import.progress.isCancelled())
                return Problem{Tr::tr("It was cancelled.")};
            m_import.progress.report(double(m_streets.size()) / double(roads.size()));
            m_indices.try_emplace(road.number, m_streets.size());
            road.number = m_roadIds.given.at(qsizetype(m_streets.size()));
            const ReferenceLine inFile = std::exchange(road.line, {});
            for (const ReferenceLine::Segment& segment : inFile.segments())
                road.line.add(frame.toMap(segment.start), segment.length, segment.shape);
            const SurveyedStreet& street = m_streets.emplace_back(m_document, std::move(road));
            m_document.put(street.object);
            if (const double gap = widestGapIn(inFile); gap > 0.05)
                warn(Tr::tr("The reference line of “%1” has a gap of %2.")
                         .arg(street.object.title(), displayText(gap, Unit::Metre, 2)),
                     Tr::tr("Moving one of its points closes it."));
        }
        return {};
    }

    void warnOfOverlap(const Frame& frame, const Box& extent)
    {
        const auto isWithin = [&](const Object& point) {
            const Vec3 inFile(frame.toFile({pointType().position(point)}).xy, 0.0);
            return extent.touches({inFile, inFile});
        };
        if (std::ranges::any_of(m_document.ofType(types().street),
                                [&](const Object& street) { return std::ranges::any_of(pointsOf(street), isWithin); }))
            warn(Tr::tr("Its roads lie in the same area as streets that were there already."),
                 Tr::tr("If they do not belong together, undo, and import it into a new scenario."));
    }

    void prepareScenario(const std::vector<Road>& roads)
    {
        std::vector<double> heights(roads.size());
        std::ranges::transform(roads, heights.begin(), [](const Road& road) { return road.elevation.at(0.0); });
        std::ranges::sort(heights);
        if (m_document.ofType(types().street).isEmpty()
            && 2 * std::ranges::count(roads, Hand::Left, &Road::traffic) > std::ssize(roads))
            m_document.put(m_document.scenario().set(scenarioType().drivingSide, Hand::Left));
        if (levelNewGround(m_document, heights[heights.size() / 4]))
            warn(Tr::tr("The new scenario’s hills were levelled, because the roads have heights of their own."),
                 Tr::tr("For real ground, import that first."));
    }

    void assignIds(const std::vector<Road>& roads)
    {
        for (const Object& street : m_document.ofType(types().street)) {
            m_roadIds.reserve(street.get(types().street.fileId));
            for (const Object& connection : street.get(types().street.connections))
                m_junctionIds.reserve(connection.get(surveyTypes().connection.junction));
        }
        QStringList ids;
        for (const Road& road : roads)
            ids << road.number;
        m_roadIds.assign(std::exchange(ids, {}));
        for (const Element& junction : m_junctions)
            ids << junction.text("id").trimmed();
        m_junctionIds.assign(ids);
        for (qsizetype i = ids.size() - 1; i >= 0; --i)
            m_junctionsByFileId[ids[i]] = m_junctionIds.given[i];
        if (const int changed = m_roadIds.changed + m_junctionIds.changed; changed > 0)
            warn(Tr::tr("%n road(s) and junction(s) got a new id, because theirs was taken.", nullptr, changed),
                 Tr::tr("Each street’s id is on its sheet."));
    }

    SurveyedStreet* streetCalled(const QString& fileId)
    {
        const auto known = m_indices.find(fileId.trimmed());
        return known == m_indices.end() ? nullptr : &m_streets[known->second];
    }

    /// The one that the file names, or else the one that is nearer to a place.
    static End contactOf(const Element& element, const Road& road, const Vec2& near)
    {
        const QString named = element.keyAmong("contactPoint", endChoices());
        const bool isStart = named.isEmpty() ? glm::distance(road.line.at(0.0).xy, near)
                                                   < glm::distance(road.line.at(road.length()).xy, near)
                                             : named == "start";
        return isStart ? End::Start : End::Finish;
    }

    void readLinks(const Element& element, SurveyedStreet& street)
    {
        const StreetType& type = types().street;
        const QString junction = m_junctionsByFileId.value(element.text("junction").trimmed());
        street.object.set(type.junctionId, junction);
        for (const End end : {End::Start, End::Finish}) {
            const LinkFields& fields = type.links.at(std::size_t(end));
            const Element link = element.child("link").child(end == End::Start ? "predecessor" : "successor");
            const bool isJunction = link.oneOf("elementType", {"road", "junction"}) == "junction";
            const QString id = link.text("elementId").trimmed();
            if (!link.peek("elementS").isEmpty())
                link.leaveOut(Tr::tr("it meets the middle of a road"));
            else if (isJunction && m_junctionsByFileId.contains(id))
                street.object.set(fields.junction, m_junctionsByFileId[id]);
            else if (const SurveyedStreet* other = isJunction ? nullptr : streetCalled(id); other && link)
                street.object.set(junction.isEmpty() ? fields.street : fields.owner, other->object.id())
                    .set(fields.end, contactOf(link, other->road, street.road.line.at(street.road.sAt(end)).xy));
            else if (link)
                link.leaveOut(Tr::tr("what it names is missing"));
            if (isJunction)
                link.ignore({"contactPoint"});
        }
    }

    /// Gives the street that it leads into, or null.
    const SurveyedStreet* readConnection(const Element& element, const QString& junction)
    {
        const StreetType& streetType = types().street;
        const ConnectionType& type = surveyTypes().connection;
        const bool isDirect = element.peek("connectingRoad").isEmpty();
        const SurveyedStreet* from = streetCalled(element.text("incomingRoad"));
        SurveyedStreet* to = streetCalled(element.text(isDirect ? "linkedRoad" : "connectingRoad"));
        if (!from || !to) {
            element.leaveOut(Tr::tr("what it names is missing"));
            return nullptr;
        }
        std::ignore = element.oneOf("type", {"default"});
        QStringList lanes;
        for (const Element& each : element.children("laneLink"))
            lanes << QString("%1:%2").arg(laneIdOf(each, "from")).arg(laneIdOf(each, "to"));
        const double s = from->object.get(streetType.links[1].junction) == junction ? from->road.length() : 0.0;
        Objects records = to->object.get(streetType.connections);
        records << nextIn(records, type)
                       .set(type.junction, junction)
                       .set(type.connectionId, element.text("id"))
                       .set(type.incoming, from->object.id())
                       .set(type.end, contactOf(element, to->road, from->road.line.at(s).xy))
                       .set(type.lanes, lanes.join(' '));
        to->object.set(streetType.connections, records).set(streetType.junctionId, isDirect ? QString() : junction);
        return to;
    }

    bool readJunction(const Element& element, const QString& id)
    {
        const JunctionType& type = types().junction;
        std::ignore = element.oneOf("type", {"default", "direct"});
        const SurveyedStreet* host = nullptr;
        for (const Element& each : element.children("connection")) {
            // The longest way through it usually passes its middle.
            if (const SurveyedStreet* to = readConnection(each, id);
                to && (!host || to->road.length() > host->road.length()))
                host = to;
        }
        if (!host) {
            element.leaveOut(Tr::tr("it connects no roads"));
            return false;
        }
        const StreetType& street = types().street;
        const double atEnd = host->object.get(street.links[0].junction) == id ? 0.0 : 1.0;
        const QString name = element.text("name");
        m_document.put(
            m_document.create(type, name.trimmed().isEmpty() ? Tr::tr("Junction %1").arg(id) : name)
                .set(type.path, host->object.id())
                .set(type.fileId, id)
                .set(type.at, host->anchorAt(host->road.length()
                                             * (host->object.get(street.junctionId).isEmpty() ? atEnd : 0.5))));
        return true;
    }

    const Import& m_import;
    Document& m_document;
    XmlFile& m_file;
    Element m_root;
    std::vector<Element> m_elements;
    std::vector<Element> m_junctions;
    std::vector<SurveyedStreet> m_streets; ///< As m_elements.
    std::map<QString, std::size_t> m_indices;
    IdsInFile m_roadIds;
    IdsInFile m_junctionIds;
    QHash<QString, QString> m_junctionsByFileId;
};

Status importOpenDrive(const Import& import, const QString& path)
{
    XmlFile file;
    if (Status loaded = file.load(path); !loaded)
        return loaded;
    const qsizetype earlier = import.warnings.size();
    Status done = NetworkReader(import, file, file.root("OpenDRIVE")).read(QFileInfo(path).fileName());
    for (qsizetype i = earlier; i < import.warnings.size(); ++i)
        import.warnings[i].place.file = path;
    return done;
}

} // namespace

Importer openDriveImporter()
{
    return {.label = Tr::tr("OpenDRIVE roads"),
            .patterns = {"*.xodr"},
            .run =
                [](const Import& import) {
                    return forEachFile(import, [&](const QString& path) { return importOpenDrive(import, path); });
                },
            .claims = isOpenDrive};
}

} // namespace ww::road
