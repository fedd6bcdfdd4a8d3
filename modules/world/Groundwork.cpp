#include "world/Groundwork.h"

#include "path/Grading.h"
#include "path/Joints.h"
#include "path/LineIndex.h"
#include "path/Structures.h"
#include "terrain/GroundPictures.h"
#include "terrain/Scatter.h"

#include <set>

namespace ww {
namespace {

/// A line over water keeps this far above it.
constexpr double freeboard = 4.0;

Corridor corridorOf(const Path& path, const Bed& bed, const Relief& relief, Range part, bool fills = true)
{
    constexpr double spacing = 8.0;
    Corridor made{.halfWidth = bed.halfWidth, .fills = fills, .isBare = bed.isBare};
    std::vector<Vec2> places;
    for (int i = 0; part.low + (i - 1) * spacing < part.high; ++i) {
        const MapPoint point = path.mapPoint(std::min(part.low + i * spacing, part.high));
        made.centre.push_back({point.xy, point.height - bed.depth - (fills ? 0.0 : 0.5)});
        places.push_back(point.xy);
    }
    made.natural.resize(places.size());
    relief.sample(places, made.natural);
    return made;
}

Corridor clearingOf(const Path& path, const Bed& bed, const Relief& relief, double distance, double radius)
{
    return corridorOf(path, {radius, bed.depth, bed.isBare}, relief,
                      {std::max(distance - 1.0, 0.0), std::min(distance + 1.0, path.length())});
}

void addCorridors(const Path& path, const Bed& bed, const Relief& relief, std::vector<Corridor>& open,
                  std::vector<Corridor>& bores)
{
    double done = 0.0;
    for (const Stretch& stretch : path.stretches()) {
        open.push_back(corridorOf(path, bed, relief, {done, stretch.from}));
        const bool isBridge = stretch.kind == Stretch::Kind::Bridge;
        (isBridge ? open : bores)
            .push_back(corridorOf(path, {bed.halfWidth, bed.depth}, relief, {stretch.from, stretch.to}, !isBridge));
        done = stretch.to;
    }
    open.push_back(corridorOf(path, bed, relief, {done, path.length()}));
    for (const double end : {0.0, path.length()}) {
        if (bed.endRadius > bed.halfWidth && !path.stretchAt(end))
            open.push_back(clearingOf(path, bed, relief, end, bed.endRadius));
    }
}

Bed bedOf(const Object& line)
{
    return line.typeAs<PathType>()->bedOf(line);
}

bool isSurveyed(const Object& line)
{
    return line.typeAs<PathType>()->isSurveyed(line);
}

/// Such lines are graded together, and after all others.
bool isInMesh(const Object& line)
{
    const PathType& type = *line.typeAs<PathType>();
    const double length = type.isOutline() || type.branchesSmoothly() || isSurveyed(line) ? 0.0 : Curve(line).length();
    return length >= 1.0 && length <= Path::maxLength;
}

/// Where lines meet at an angle, the corners between them are rounded.
void addCorners(const Objects& lines, const QHash<QString, PathPtr>& paths, const Relief& relief,
                std::vector<Corridor>& open)
{
    constexpr double widening = 3.5;
    Objects mesh = lines;
    const bool hasMesh = std::ranges::any_of(lines, isInMesh);
    mesh.removeIf([&](const Object& line) {
        return !isInMesh(line) && !(hasMesh && isSurveyed(line) && paths.contains(line.id()));
    });
    for (const Meeting& meeting : findMeetings(std::vector<Curve>(mesh.begin(), mesh.end()), true)) {
        if (std::ranges::all_of(meeting.parts,
                                [&](const Meeting::Part& part) { return isSurveyed(mesh.at(qsizetype(part.line))); }))
            continue;
        double widest = 0.0;
        for (const Meeting::Part& part : meeting.parts)
            widest = std::max(widest, bedOf(mesh.at(qsizetype(part.line))).halfWidth);
        for (const auto& [index, distance] : meeting.parts) {
            const Object& line = mesh.at(qsizetype(index));
            const Path& path = *paths[line.id()];
            const Range part{std::max(distance - widest - 6.0, 0.0), std::min(distance + widest + 6.0, path.length())};
            if (!path.stretchAt(part.low) && !path.stretchAt(distance) && !path.stretchAt(part.high))
                open.push_back(corridorOf(
                    path, {(bedOf(line).halfWidth + widest) / 2.0 + widening, bedOf(line).depth, false}, relief, part));
        }
    }
}

bool haveSameHeights(const Path& path, const HeightProfile& profile)
{
    constexpr double spacing = 5.0;
    for (int i = 0; (i - 1) * spacing <= path.length(); ++i) {
        if (path.profile().height(i * spacing) != profile.height(i * spacing))
            return false;
    }
    return true;
}

bool looksAlike(const Ground& a, const Ground& b)
{
    return a.cover() == b.cover() && a.credits() == b.credits() && a.scatter().signature() == b.scatter().signature()
           && a.pictures().signature() == b.pictures().signature()
           && a.pictures().textures() == b.pictures().textures();
}

void checkGradient(const Object& object, const Path& path, Problems& problems)
{
    const PathType& type = *object.typeAs<PathType>();
    const double steepest = fromSi(path.profile().steepest(), Unit::PerMille);
    // Bending the line through a fixed height may add a little, which nobody needs to hear of.
    if (steepest <= object.get(type.maxGradient) + 3.0 || isSurveyed(object))
        return;
    Problem problem = object.problem(Tr::tr("“%1” climbs at %2, which is more than its steepest gradient.")
                                         .arg(object.title(), displayText(steepest, Unit::PerMille, 0)),
                                     Tr::tr("Change its heights in the Profile panel, or allow a steeper gradient."),
                                     type.maxGradient.index);
    const auto isSteepest = [&](double distance) {
        return fromSi(std::abs(path.gradient(distance)), Unit::PerMille) > steepest - 1.0;
    };
    double where = 0.0;
    while (where < path.length() && !isSteepest(where))
        where += 5.0;
    problem.spot = path.curve().position(where);
    if (!object.get(type.grades).isEmpty())
        problem.fix = Fix{Tr::tr("Follow the Ground"), object.id(), {"gradients=[]"}};
    else if (steepest < type.property(type.maxGradient.index).range.high)
        problem.fix = Fix{Tr::tr("Allow It"), object.id(), {"max_gradient_permille=" + exactText(std::ceil(steepest))}};
    problems << asWarning(problem);
}

void checkEarthworks(const Object& object, const Path& path, const Relief& relief, Problems& problems)
{
    constexpr double deepest = 40.0;
    constexpr double spacing = 20.0;
    std::vector<Vec2> places;
    for (int i = 0; i * spacing <= path.length(); ++i)
        places.push_back(path.mapPoint(i * spacing).xy);
    std::vector<double> heights(places.size());
    relief.sample(places, heights);
    for (int i = 0; i < std::ssize(heights); ++i)
        heights[i] = path.stretchAt(i * spacing) ? 0.0 : heights[i] - path.profile().height(i * spacing);
    const auto warn = [&](auto worst, const QString& cause, const QString& mend) {
        const QString where = displayText(static_cast<double>(worst - heights.begin()) * spacing, Unit::Metre, 0);
        problems << asWarning(
            object.problem(cause.arg(object.title(), displayText(std::abs(*worst), Unit::Metre, 0), where), mend));
        problems.last().spot = places[worst - heights.begin()];
    };
    const auto [fill, cut] = std::ranges::minmax_element(heights);
    if (*cut > deepest)
        warn(cut, Tr::tr("“%1” lies in a cutting %2 deep, %3 from its start."),
             Tr::tr("Place a tunnel there, or move the line."));
    if (*fill < -deepest)
        warn(fill, Tr::tr("“%1” lies on an embankment %2 high, %3 from its start."),
             Tr::tr("Place a bridge there, or move the line."));
}

/// A line takes its height from those before it. First come those whose gradients are set, and then the longest, but
/// always one that is beside an earlier one if there is any: so a yard grows outwards, and is level across.
std::vector<std::pair<Object, Curve>> inBuildingOrder(const Objects& objects)
{
    std::vector<std::pair<Object, Curve>> lines;
    for (const Object& line : objects) {
        if (!line.typeAs<PathType>()->isOutline() && !isInMesh(line))
            lines.emplace_back(line, Curve(line));
    }
    const auto hasGrades = [](const Object& line) {
        return isSurveyed(line) || !line.get(line.typeAs<PathType>()->grades).isEmpty();
    };
    std::ranges::stable_sort(lines, std::greater(),
                             [&](const auto& each) { return std::pair(hasGrades(each.first), each.second.length()); });
    if (lines.size() < 3)
        return lines;

    LineIndex index;
    std::vector<std::vector<LineIndex::Piece>> pieces;
    std::set<std::size_t> left;
    std::set<std::size_t> ready;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        index.add(pieces.emplace_back(lines[i].second.length() <= Path::maxLength
                                          ? LineIndex::piecesOf(lines[i].second, i)
                                          : std::vector<LineIndex::Piece>()));
        left.insert(i);
        if (hasGrades(lines[i].first))
            ready.insert(i);
    }
    std::vector<std::pair<Object, Curve>> ordered;
    while (!left.empty()) {
        const std::size_t next = *(ready.empty() ? left : ready).begin();
        left.erase(next);
        ready.erase(next);
        ordered.push_back(std::move(lines[next]));
        for (const LineIndex::Piece& own : pieces[next]) {
            for (const LineIndex::Piece& other : index.near(own.from)) {
                if (other.line != next && glm::distance(own.from, other.from) < LineIndex::reach / 2.0
                    && left.contains(other.line))
                    ready.insert(other.line);
            }
        }
    }
    return ordered;
}

} // namespace

void Groundwork::buildPaths(const Document& document, const SurfacePtr& surface, const GroundSampler& land,
                            const Groundwork* sameLand, Problems& problems)
{
    std::vector<PathPtr> built;
    for (const auto& [line, curve] : inBuildingOrder(document.ofFamily(PathType::family))) {
        Source& source = m_sources[line.id()] = {line, stretchesOf(document, line, problems)};
        const Box around = curve.bounds().grown(LineIndex::reach);
        std::ranges::copy_if(built, std::back_inserter(source.neighbours),
                             [&, takesHeights = !isSurveyed(line)](const PathPtr& other) {
                                 return takesHeights && other->curve().bounds().touches(around);
                             });
        const PathPtr before =
            sameLand && sameLand->m_sources.value(line.id()) == source ? sameLand->paths.value(line.id()) : nullptr;
        if (const Result<PathPtr> path =
                before ? before : Path::build(line, surface, land, source.stretches, source.neighbours))
            built.push_back(paths[line.id()] = *path);
        else
            problems << path.problem();
    }

    std::vector<LineToGrade> mesh;
    for (const Object& line : document.ofClass<PathType>(isInMesh)) {
        const Source& source = m_sources[line.id()] = {line, stretchesOf(document, line, problems)};
        mesh.push_back({line, source.stretches});
    }
    if (sameLand && m_sources == sameLand->m_sources && m_clearings == sameLand->m_clearings) {
        paths = sameLand->paths;
        return;
    }
    std::vector<Landing> landings(m_clearings.size());
    std::ranges::transform(m_clearings, landings.begin(), [&](const Clearing& each) {
        return Landing{Curve(document.find(each.pathId)).position(each.distance), each.radius};
    });
    const std::vector<HeightProfile> profiles =
        mesh.empty() ? std::vector<HeightProfile>() : gradeTogether(mesh, land, built, landings);
    for (std::size_t i = 0; i < mesh.size(); ++i) {
        const QString& id = mesh[i].line.id();
        const bool isSame = sameLand && sameLand->m_sources.value(id) == m_sources[id]
                            && haveSameHeights(*sameLand->paths[id], profiles[i]);
        paths[id] = isSame ? sameLand->paths[id]
                           : std::make_shared<const Path>(Curve(mesh[i].line), profiles[i], surface, mesh[i].stretches);
    }
}

void Groundwork::findClearings(const Document& document)
{
    const auto radiusOf = [](const Object& object) { return object.typeAs<AnchoredType>()->groundRadius(object); };
    for (const Object& object :
         document.ofClass<AnchoredType>([&](const Object& each) { return radiusOf(each) > 0.0; })) {
        const QString pathId = object.get(object.typeAs<AnchoredType>()->path);
        if (const std::optional<double> distance = distanceAlong(document, object);
            distance && isInMesh(document.find(pathId)))
            m_clearings.push_back(
                {pathId, std::clamp(*distance, 0.0, Curve(document.find(pathId)).length()), radiusOf(object)});
    }
}

Groundwork::Groundwork(const Document& document, const SurfacePtr& surface, const Groundwork* previous,
                       Problems& problems)
    : shelf(document, previous ? &previous->shelf : nullptr)
{
    const Ground* old = previous ? previous->ground.get() : nullptr;
    const auto relief = std::make_shared<const Relief>(document, surface, old ? &old->relief() : nullptr);
    const auto waters = std::make_shared<const Waters>(document, *relief, old ? &old->waters() : nullptr);
    const auto scatter = std::make_shared<const Scatter>(document, shelf);
    const auto pictures = std::make_shared<const GroundPictures>(document, old ? &old->pictures() : nullptr);
    problems << relief->graph().problems() << waters->problems() << shelf.problems() << scatter->problems()
             << pictures->problems();
    const bool isSameLand =
        old && relief->signature() == old->relief().signature() && waters->signature() == old->waters().signature();
    const GroundSampler dryLand = [&](std::span<const Vec2> places, std::span<double> heights) {
        relief->sample(places, heights);
        for (std::size_t i = 0; i < places.size(); ++i)
            heights[i] = std::max(heights[i], waters->levelAt(places[i]) + freeboard);
    };

    const Objects lines = document.ofFamily(PathType::family);
    findClearings(document);
    buildPaths(document, surface, dryLand, isSameLand ? previous : nullptr, problems);
    for (const Object& line : lines) {
        if (const PathPtr path = paths.value(line.id())) {
            checkGradient(line, *path, problems);
            checkEarthworks(line, *path, *relief, problems);
        }
    }

    Ground::Parts parts{surface, relief, waters, Cover::of(document), scatter, pictures};
    if (isSameLand && paths == previous->paths && m_clearings == previous->m_clearings
        && looksAlike(Ground(parts), *old)) {
        ground = previous->ground;
        structures = previous->structures;
        return;
    }
    std::vector<Corridor> open;
    std::vector<Corridor> bores;
    for (const Object& line : lines) {
        if (const PathPtr path = paths.value(line.id()))
            addCorridors(*path, bedOf(line), *relief, open, bores);
    }
    for (const auto& [pathId, distance, radius] : m_clearings)
        open.push_back(clearingOf(*paths[pathId], bedOf(document.find(pathId)), *relief, distance, radius));
    addCorners(lines, paths, *relief, open);
    parts.corridors = Corridors(open);
    parts.bores = Corridors(bores);
    ground = std::make_shared<Ground>(std::move(parts));
    for (const Object& line : lines) {
        const PathPtr path = paths.value(line.id());
        for (const Stretch& stretch : path ? path->stretches() : std::vector<Stretch>())
            structures.append(
                structureScene(*path, stretch, bedOf(line), [this](const Vec2& xy) { return ground->heightAt(xy); }));
    }
}

} // namespace ww
