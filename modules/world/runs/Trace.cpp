#include "world/runs/Trace.h"

#include <cmath>

namespace ww {
namespace {

constexpr double fineness = 1000.0;
constexpr double turnFineness = 20'000.0;
constexpr double tracedRange = 1500.0;

struct RowWriter {
    Series::Row row;

    void number(double value, double scale = fineness)
    {
        row.push_back(std::isfinite(value) ? std::llround(std::clamp(value * scale, -1e18, 1e18)) : 0);
    }
    void vector(const Vec3& value)
    {
        for (int axis = 0; axis < 3; ++axis)
            number(value[axis]);
    }
    void pose(const Pose& value)
    {
        vector(value.position);
        for (int part = 0; part < 4; ++part)
            number(value.rotation[part], turnFineness);
    }
};

/// Past the end of its row it gives zeros.
struct RowReader {
    std::span<const qint64> row;

    qint64 whole()
    {
        const qint64 value = row.empty() ? 0 : row.front();
        row = row.subspan(row.empty() ? 0 : 1);
        return value;
    }
    qint64 count() { return std::clamp<qint64>(whole(), 0, std::ssize(row)); }
    double number(double scale = fineness) { return static_cast<double>(whole()) / scale; }
    Vec3 vector() { return Vec3{number(), number(), number()}; }
    Pose pose()
    {
        Pose value{vector()};
        for (int part = 0; part < 4; ++part)
            value.rotation[part] = number(turnFineness);
        value.rotation = glm::normalize(value.rotation);
        return value;
    }
};

std::vector<std::vector<Instance>> partsByObject(const QStringList& objects, const Scene& cast)
{
    std::vector<std::vector<Instance>> parts(objects.size());
    for (const Instance& instance : cast.instances) {
        if (const qsizetype object = objects.indexOf(instance.objectId); object >= 0)
            parts[object].push_back(instance);
    }
    return parts;
}

Pose between(const Pose& a, const Pose& b, double share)
{
    return {glm::mix(a.position, b.position, share), glm::slerp(a.rotation, b.rotation, share)};
}

} // namespace

void Trace::add(const Simulation& simulation, const Scene& cast)
{
    if (ticks.isEmpty()) {
        names = simulation.board().names();
        for (const Instance& instance : cast.instances)
            objects << instance.objectId;
        objects.removeDuplicates();
    }
    ticks << simulation.board().tick();
    RowWriter numbers;
    for (const double value : simulation.board().values())
        numbers.number(value);
    values.append(std::move(numbers.row));

    const std::optional<int> seat = simulation.studentSeat();
    const Viewpoint viewpoint = seat ? simulation.viewpoint(*seat) : Viewpoint();
    const auto isFar = [&](const Vec3& position) {
        return glm::distance(position, viewpoint.eye.position) > tracedRange;
    };
    Scene scene = simulation.describe();
    RowWriter sight{{static_cast<int>(simulation.board().weather())}};
    sight.pose(viewpoint.eye);
    sight.pose(viewpoint.body);
    sight.number(viewpoint.size);

    const std::vector<std::vector<Instance>> parts = partsByObject(objects, cast);
    const std::size_t countAt = sight.row.size();
    sight.row.push_back(0);
    QHash<QString, qint64> seen;
    for (const Instance& instance : scene.instances) {
        const qint64 ordinal = seen[instance.objectId]++;
        const qsizetype object = isFar(instance.pose.position) ? -1 : objects.indexOf(instance.objectId);
        if (object < 0)
            continue;
        // A model that the cast lacks, such as one with open doors, is shown by the one that stood in its place.
        const auto same = std::ranges::find(parts[object], instance.model, &Instance::model);
        sight.row.insert(sight.row.end(),
                         {object, same == parts[object].end() ? ordinal : same - parts[object].begin()});
        sight.pose(instance.pose);
        ++sight.row[countAt];
    }
    std::erase_if(scene.headlights, [&](const Pose& light) { return isFar(light.position); });
    sight.row.push_back(std::ssize(scene.headlights));
    for (const Pose& light : scene.headlights)
        sight.pose(light);
    std::erase_if(scene.lamps, [&](const Lamp& lamp) { return isFar(lamp.position); });
    sight.row.push_back(std::ssize(scene.lamps));
    for (const Lamp& lamp : scene.lamps) {
        for (const Vec3& each : {lamp.position, lamp.direction, Vec3(lamp.colour)})
            sight.vector(each);
        sight.number(lamp.radius);
    }
    sights.append(std::move(sight.row));
}

void Trace::forEachSample(const std::function<void(Tick, std::span<const double>)>& visit) const
{
    Series::Reader reader(values);
    std::vector<double> sample(names.size());
    for (qsizetype index = 0; index < ticks.size(); ++index) {
        RowReader row{reader.at(index)};
        std::ranges::generate(sample, [&row] { return row.number(); });
        visit(ticks[index], sample);
    }
}

TraceView::TraceView(const Trace& trace, const Scene& cast)
    : m_trace(trace)
    , m_parts(partsByObject(trace.objects, cast))
{}

const TraceView::Sight& TraceView::sample(qsizetype index)
{
    if (const auto known = m_samples.find(index); known != m_samples.end())
        return known->second;
    RowReader row{m_reader.at(index)};
    Sight& sight = m_samples[index];
    sight.scene.weather = static_cast<Weather>(std::clamp<qint64>(row.whole(), 0, static_cast<int>(Weather::Snow)));
    sight.viewpoint = {row.pose(), row.pose(), row.number()};
    for (qint64 left = row.count(); left > 0; --left) {
        const auto object = static_cast<std::size_t>(row.whole());
        const auto part = static_cast<std::size_t>(row.whole());
        if (const Pose pose = row.pose(); object < m_parts.size() && part < m_parts[object].size())
            sight.scene.instances.emplace_back(m_parts[object][part]).pose = pose;
    }
    for (qint64 left = row.count(); left > 0; --left)
        sight.scene.headlights.push_back(row.pose());
    for (qint64 left = row.count(); left > 0; --left)
        sight.scene.lamps.push_back({row.vector(), row.vector(), Colour(row.vector()), row.number()});
    return sight;
}

TraceView::Sight TraceView::at(double seconds)
{
    const QList<Tick>& ticks = m_trace.ticks;
    if (ticks.isEmpty())
        return {};
    const qsizetype first =
        std::max<qsizetype>(std::ranges::upper_bound(ticks, Tick(seconds * ticksPerSecond)) - ticks.begin() - 1, 0);
    const qsizetype second = std::min(first + 1, ticks.size() - 1);
    std::erase_if(m_samples, [&](const auto& each) { return each.first != first && each.first != second; });
    Sight now = sample(first);
    const Sight& next = sample(second);
    const double share = std::clamp(
        (seconds - toSeconds(ticks[first])) / std::max(toSeconds(ticks[second] - ticks[first]), tickSeconds), 0.0, 1.0);

    now.scene.seconds = seconds;
    now.viewpoint.eye = between(now.viewpoint.eye, next.viewpoint.eye, share);
    now.viewpoint.body = between(now.viewpoint.body, next.viewpoint.body, share);
    // An object's parts are matched in order, unless some have come into range or left it.
    const auto partsOf = [](auto& instances, const QString& id) {
        const auto begin = std::ranges::find(instances, id, &Instance::objectId);
        return std::span(
            begin, std::find_if(begin, instances.end(), [&](const Instance& each) { return each.objectId != id; }));
    };
    for (const QString& id : m_trace.objects) {
        const auto own = partsOf(now.scene.instances, id);
        const auto later = partsOf(next.scene.instances, id);
        for (std::size_t i = 0; own.size() == later.size() && i < own.size(); ++i)
            own[i].pose = between(own[i].pose, later[i].pose, share);
    }
    for (std::size_t i = 0;
         now.scene.headlights.size() == next.scene.headlights.size() && i < next.scene.headlights.size(); ++i)
        now.scene.headlights[i] = between(now.scene.headlights[i], next.scene.headlights[i], share);
    for (std::size_t i = 0; i < std::min(now.scene.lamps.size(), next.scene.lamps.size()); ++i) {
        if (Lamp& lamp = now.scene.lamps[i]; lamp.colour == next.scene.lamps[i].colour
                                             && glm::distance(lamp.position, next.scene.lamps[i].position) < 100.0)
            lamp.position = glm::mix(lamp.position, next.scene.lamps[i].position, share);
    }
    return now;
}

} // namespace ww
