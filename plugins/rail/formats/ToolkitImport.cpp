#include "core/Files.h"
#include "path/LineEdits.h"
#include "path/Path.h"
#include "rail/RailTypes.h"
#include "rail/formats/RailImports.h"
#include "rail/layout/Building.h"
#include "terrain/Relief.h"

#include <QTextStream>

#include <yaml-cpp/yaml.h>

namespace ww::rail {
namespace {

/// Level track behind a path's start and past its end, for the longest train.
constexpr double leadIn = 1500.0;
constexpr double runOut = 400.0;

/// What is wrong at a place in the file. Reading gives up by throwing it.
struct Misread {
    Problem problem;
};

[[noreturn]] void fail(const YAML::Node& node, const QString& cause, const QString& mend)
{
    throw Misread{{cause, mend, {{}, node.Mark().line + 1, node.Mark().column + 1}}};
}

auto required(const YAML::Node& map, const char* key, YAML::NodeType::value kind)
{
    if (!map.IsMap() || !map[key] || map[key].Type() != kind
        || (kind == YAML::NodeType::Sequence && map[key].size() == 0))
        fail(map, Tr::tr("“%1” is missing here, or empty.").arg(key),
             Tr::tr("Add it, as railtoolkit’s schema 2022.05 says."));
    return map[key];
}

QString textIn(const YAML::Node& map, const char* key)
{
    return map[key] && map[key].IsScalar() ? QString::fromStdString(map[key].Scalar()) : QString();
}

double numberIn(const YAML::Node& node)
{
    const Result<double> number =
        parseQuantity(node.IsScalar() ? QString::fromStdString(node.Scalar()) : QString(), Unit::None);
    if (!number)
        fail(node, number.problem().cause, number.problem().mend);
    return *number;
}

void setChecked(Object& object, int index, double value, const YAML::Node& where)
{
    if (const Status allowed = object.type().property(index).check(value); !allowed)
        fail(where, allowed.problem().cause, allowed.problem().mend);
    object.setValue(index, value);
}

std::vector<double> rowIn(const YAML::Node& row, std::size_t size)
{
    if (!row.IsSequence() || row.size() != size)
        fail(row, Tr::tr("This row does not have %n number(s).", nullptr, static_cast<int>(size)),
             Tr::tr("Write decimals with a point, and commas between the numbers."));
    std::vector<double> numbers;
    for (const YAML::Node& cell : row)
        numbers.push_back(numberIn(cell));
    return numbers;
}

Object placedOn(const Document& document, const AnchoredType& type, const QString& name, const Object& track,
                double distance)
{
    return document.create(type, name).set(type.path, track.id()).set(type.at, Curve(track).anchorAt(distance, 0.001));
}

void addPath(Document& document, const YAML::Node& path)
{
    const YAML::Node sections = required(path, "characteristic_sections", YAML::NodeType::Sequence);
    std::vector<std::vector<double>> rows;
    for (const YAML::Node& row : sections) {
        if (rows.emplace_back(rowIn(row, 3)); rows.size() > 1 && rows.back()[0] <= rows[rows.size() - 2][0])
            fail(row, Tr::tr("This section does not start after the one before it."), Tr::tr("Put the rows in order."));
    }
    const double length = rows.back()[0] - rows.front()[0];
    if (rows.size() < 2 || length + leadIn + runOut > Path::maxLength)
        fail(sections,
             Tr::tr("A path needs two rows or more, and may be %1 km long.")
                 .arg((Path::maxLength - leadIn - runOut) / 1000.0),
             Tr::tr("Its last row marks its end."));

    const TrackType& type = types().track;
    const Vec2 start(-length / 2.0, -200.0 * static_cast<double>(document.ofType(type).size()));
    Object track = lineThrough(
        document.create(type, textIn(path, "name")),
        std::array{start - Vec2(leadIn, 0.0), start, start + Vec2(length, 0.0), start + Vec2(length + runOut, 0.0)});
    setChecked(track, type.speedLimit.index, rows.front()[1], sections[0]);
    std::vector<Vec2> grades{{leadIn, 0.0}};
    for (std::size_t i = 1; i < rows.size(); ++i) {
        const double span = rows[i][0] - rows[i - 1][0];
        if (rows[i - 1][1] != rows.front()[1]) {
            Object limit = placedOn(document, types().limit, displayText(rows[i - 1][1], Unit::KmPerHour), track,
                                    grades.back().x + span / 2.0)
                               .set(types().limit.length, span);
            setChecked(limit, types().limit.speed.index, rows[i - 1][1], sections[i - 1]);
            document.put(limit);
        }
        setChecked(track, type.maxGradient.index, std::max(track.get(type.maxGradient), std::abs(rows[i - 1][2])),
                   sections[i - 1]);
        grades.push_back(grades.back() + span * Vec2(1.0, toSi(rows[i - 1][2], Unit::PerMille)));
    }
    // It lies as near to the ground as its own gradients allow.
    std::vector<Vec2> places;
    std::ranges::transform(grades, std::back_inserter(places),
                           [&](const Vec2& grade) { return start + Vec2(grade.x - leadIn, 0.0); });
    std::vector<double> ground(places.size());
    Relief(document, flatSurface()).sample(places, ground);
    double lift = 0.0;
    for (std::size_t i = 0; i < grades.size(); ++i)
        lift += (ground[i] - grades[i].y) / double(grades.size());
    for (Vec2& grade : grades)
        grade.y += std::round(lift);
    document.put(withGrades(track, grades));
    document.put(placedOn(document, types().stopPoint, Tr::tr("Start"), track, leadIn));
    document.put(placedOn(document, types().stopPoint, Tr::tr("End"), track, leadIn + length));
}

Object vehicleFrom(const Document& document, const YAML::Node& node)
{
    const VehicleType& type = stockTypes().vehicle;
    const QMap<QString, Body> bodies{{"traction unit", Body::Locomotive},
                                     {"multiple unit", Body::Unit},
                                     {"passenger", Body::Coach},
                                     {"freight", Body::Wagon}};
    const QString kind =
        QString::fromStdString(required(node, "vehicle_type", YAML::NodeType::Scalar).Scalar()).simplified().toLower();
    if (!bodies.contains(kind))
        fail(node["vehicle_type"], Tr::tr("“%1” is no kind of vehicle.").arg(kind),
             Tr::tr("Use one of: %1.").arg(bodies.keys().join(", ")));
    Object vehicle = document.create(type, textIn(node, "name"))
                         .set(type.body, bodies[kind])
                         .set(type.dynamicBrake, 0.0)
                         .set(type.topSpeed, 400.0)
                         .set(type.rotating, 1.0);
    for (const char* key : {"length", "mass"})
        required(node, key, YAML::NodeType::Scalar);
    for (const auto& [key, index] : {std::pair("length", type.length.index),
                                     {"mass", type.mass.index},
                                     {"load_limit", type.load.index},
                                     {"mass_traction", type.drivenMass.index},
                                     {"speed_limit", type.topSpeed.index},
                                     {"rotation_mass", type.rotating.index},
                                     {"base_resistance", type.baseDrag.index},
                                     {"rolling_resistance", type.rollingDrag.index},
                                     {"air_resistance", type.airDrag.index},
                                     {"a_braking", type.plannedBraking.index}}) {
        if (node[key])
            setChecked(vehicle, index,
                       index == type.plannedBraking.index ? std::abs(numberIn(node[key])) : numberIn(node[key]),
                       node[key]);
    }
    vehicle.set(type.braking, std::max(bodies[kind] == Body::Wagon ? 0.7 : 1.0,
                                       2.0 * vehicle.get(type.plannedBraking).value_or(0.0)));
    std::vector<Vec2> curve;
    for (const YAML::Node& row :
         bodies[kind] <= Body::Unit ? required(node, "tractive_effort", YAML::NodeType::Sequence) : YAML::Node())
        curve.emplace_back(rowIn(row, 2)[0], rowIn(row, 2)[1] / 1000.0);
    Objects points;
    // Such tables have a row for each km/h, most of which lie on a line.
    for (const Vec2& point : simplifiedLine(curve, 0.02))
        points << Object(type.point, QString("e_%1").arg(points.size() + 1))
                      .set(type.point.speed, point.x)
                      .set(type.point.force, point.y);
    return vehicle.set(type.curve, points);
}

/// At the start of the first track that has two stopping points and no train, and bound for the other.
bool placeTrain(Document& document, Object train)
{
    const TrainType& type = types().train;
    for (const Object& track : document.ofType(types().track)) {
        const auto isElsewhere = [&](const Object& object) {
            return object.get(object.typeAs<AnchoredType>()->path) != track.id();
        };
        Objects stops = document.ofType(types().stopPoint);
        stops.removeIf(isElsewhere);
        if (stops.size() != 2 || !std::ranges::all_of(document.ofType(type), isElsewhere))
            continue;
        std::ranges::sort(stops, {}, [&](const Object& stop) { return distanceAlong(document, stop); });
        train.set(type.path, track.id())
            .set(type.at, stops.first().get(types().stopPoint.at))
            .set(type.isStudents, document.ofType(type).isEmpty());
        document.put(train.set(type.stops, {Object(type.call, "s_1").set(type.call.place, stops.last().id())}));
        return true;
    }
    return false;
}

void addStock(const Import& import, const YAML::Node& root, const QString& path)
{
    Document& document = import.document;
    QHash<QString, QString> ids;
    for (const YAML::Node& node : required(root, "vehicles", YAML::NodeType::Sequence)) {
        const Object vehicle = vehicleFrom(document, node);
        document.put(vehicle);
        ids.insert(textIn(node, "id"), vehicle.id());
    }
    const TrainType& type = types().train;
    for (const YAML::Node& node : root["trains"]) {
        Objects entries;
        for (const YAML::Node& member : required(node, "formation", YAML::NodeType::Sequence)) {
            const QString id = ids.value(QString::fromStdString(member.Scalar()));
            if (id.isEmpty())
                fail(member, Tr::tr("No vehicle has the id “%1”.").arg(QString::fromStdString(member.Scalar())),
                     Tr::tr("Use one of: %1.").arg(ids.keys().join(", ")));
            if (!entries.isEmpty() && entries.last().get(type.entry.vehicle) == id)
                entries.last().set(type.entry.count, entries.last().get(type.entry.count) + 1);
            else
                entries << Object(type.entry, QString("v_%1").arg(entries.size() + 1)).set(type.entry.vehicle, id);
        }
        if (!placeTrain(document, document.create(type, textIn(node, "name")).set(type.vehicles, entries)))
            import.warnings << asWarning(
                {Tr::tr("There is no free path for “%1”, so only its vehicles were imported.")
                     .arg(textIn(node, "name")),
                 Tr::tr("Import a running path first, or choose the vehicles in a train of your own."),
                 {path}});
    }
}

bool isToolkitFile(const QString& path)
{
    const Result<QByteArray> start = readFileStart(path, 65'536);
    const QByteArray text = start ? QByteArray(*start).replace('\0', "") : QByteArray();
    return text.contains("railtoolkit.org/schema") || text.contains("characteristic_sections:")
           || text.contains("vehicle_type:");
}

Status importPart(const Import& import, const QString& path, bool wantsPaths)
{
    const Result<QByteArray> bytes = readFile(path, qint64(4) << 20);
    if (!bytes)
        return bytes.problem();
    try {
        // A lone carriage return ends a line in YAML, but not for yaml-cpp.
        const YAML::Node root =
            YAML::Load(QTextStream(*bytes).readAll().replace("\r\n", "\n").replace('\r', '\n').toStdString());
        if (wantsPaths && (!root.IsMap() || !root["vehicles"] || root["paths"])) {
            for (const YAML::Node& each : required(root, "paths", YAML::NodeType::Sequence))
                addPath(import.document, each);
        } else if (!wantsPaths && root["vehicles"]) {
            addStock(import, root, path);
        }
    } catch (const YAML::Exception& error) {
        return Problem{Tr::tr("This is not valid YAML (%1).").arg(QString::fromStdString(error.msg)),
                       Tr::tr("Correct this line in a text editor."),
                       {path, error.mark.line + 1, error.mark.column + 1}};
    } catch (const Misread& misread) {
        return misread.problem;
    }
    return {};
}

Status importToolkit(const Import& import)
{
    // Paths come first, whatever the order of the files, so that trains have somewhere to stand.
    const Status paths = forEachFile(import, [&](const QString& path) { return importPart(import, path, true); });
    return paths ? forEachFile(import, [&](const QString& path) { return importPart(import, path, false); }) : paths;
}

} // namespace

Importer toolkitImporter()
{
    return {Tr::tr("railtoolkit paths and trains"),
            {"*.yaml", "*.yml"},
            {},
            {},
            importToolkit,
            [](const QString& path, const ImportOptions& /*options*/) { return isToolkitFile(path); }};
}

} // namespace ww::rail
