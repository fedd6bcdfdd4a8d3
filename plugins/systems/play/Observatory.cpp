#include "systems/play/Observatory.h"

#include "scene/ModelBuilder.h"

#include <QTransform>

namespace ww::systems {

Observatory::Observatory(Drive& drive)
    : m_drive(drive)
    , m_system(*drive.simulation().system<ModelSystem>())
    , m_sliders(byTitle(document().ofType(types().slider)))
{
    const Program& program = world().program;
    m_sliders.removeIf([&](const Object& slider) { return !program.cellsOf.contains(slider.id()); });
    connect(&drive, &Drive::advanced, this, &Observatory::catchUp);
    connect(&drive, &Drive::modeChanged, this, &Observatory::changed);
    connect(&drive.router(), &InputRouter::acted, this, [this](const Action& action, double value) {
        if (value > 0.0 && action.name == "model.next")
            followNext();
        else if (value > 0.0 && action.name == "model.letGo")
            letGo();
    });
    m_sinceShown.start();
}

void Observatory::catchUp()
{
    constexpr int millisecondsBetweenCharts = 100;
    if (m_drive.run().tick() != m_pendingTick)
        m_pending.clear();
    if (const std::optional<std::uint32_t> row = followedRow()) {
        const auto fired = qint64(world().herds[m_followed->species][column::Fired][*row]);
        for (std::size_t rule = 0; rule < m_followed->firedAt.size(); ++rule)
            m_followed->firedAt[rule] = (fired >> rule & 1) != 0 ? world().steps : m_followed->firedAt[rule];
    }
    if (m_sinceShown.elapsed() < millisecondsBetweenCharts && !m_drive.isPaused() && !m_drive.run().isOver())
        return;
    m_sinceShown.start();
    Q_EMIT changed();
}

std::optional<std::uint32_t> Observatory::followedRow() const
{
    return m_followed ? world().herds[m_followed->species].rowOf(m_followed->serial) : std::nullopt;
}

void Observatory::follow(std::size_t species, std::uint32_t row)
{
    const Herd& herd = world().herds[species];
    m_followed = {species, herd[column::Serial][row], std::vector<qint64>(herd.species.rows.size(), -1)};
    catchUp();
    Q_EMIT changed();
    Q_EMIT m_drive.cameraMoved();
}

void Observatory::followNext()
{
    const std::size_t count = world().herds.size();
    for (std::size_t turn = 1; turn <= count; ++turn) {
        const std::size_t species = ((m_followed ? m_followed->species : count - 1) + turn) % count;
        if (const std::uint32_t size = world().herds[species].size(); size > 0)
            return follow(species, (followedRow().value_or(0) + 1) % size);
    }
}

void Observatory::letGo()
{
    m_followed.reset();
    m_tool.clear();
    Q_EMIT changed();
    Q_EMIT m_drive.cameraMoved();
}

void Observatory::click(const Camera& camera, const Vec2& pixel)
{
    const World& place = *m_drive.run().world();
    if (!m_tool.isEmpty()) {
        const std::optional<Vec3> hit = place.ground()->hit(camera.rayThrough(pixel));
        if (!hit)
            return;
        // A pool is no part of the ground, so the ray is met again at its surface.
        const double top = world().topAt(place.surface().toMap(*hit).xy);
        const Vec2 xy = place.surface().hit(camera.rayThrough(pixel), top).value_or(place.surface().toMap(*hit)).xy;
        m_drive.command(hand::aimX, roundTo(xy.x, 0.01));
        m_drive.command(hand::aimY, roundTo(xy.y, 0.01));
        m_drive.command(hand::aimAgent, m_followed ? m_followed->serial : 0.0);
        m_drive.command(m_tool, 1.0);
        return;
    }
    constexpr double slack = 12.0;
    const Portrait portrait(m_system.model().scenery, world());
    std::optional<std::pair<std::size_t, std::uint32_t>> best;
    double least = infinity;
    for (std::size_t species = 0; species < world().herds.size(); ++species) {
        const Herd& herd = world().herds[species];
        for (std::uint32_t row = 0; row < std::min(herd.size(), Portrait::mostDrawn); ++row) {
            const double size = herd[column::Size][row];
            const Vec3 middle =
                portrait.poseOf(herd, row, m_system.shareOfStep(m_drive.ahead())).toWorld({0.0, 0.0, size / 5.0});
            const std::optional<Vec2> seen = herd.gait(row) == Gait::Bodiless ? std::nullopt : camera.project(middle);
            const double radius = size / 2.0 / camera.pixelSize(middle);
            // A small one on a large one is the one that is meant.
            if (const double miss = seen ? glm::distance(*seen, pixel) : infinity;
                miss < radius + slack && miss + radius < least) {
                least = miss + radius;
                best = {species, row};
            }
        }
    }
    if (best)
        follow(best->first, best->second);
    else
        letGo();
}

std::optional<Viewpoint> Observatory::viewpoint(double ahead) const
{
    const std::optional<std::uint32_t> row = followedRow();
    if (!row || world().herds[m_followed->species].gait(*row) == Gait::Bodiless)
        return std::nullopt;
    const Herd& herd = world().herds[m_followed->species];
    const Scenery& scenery = m_system.model().scenery;
    const Pose own = Portrait(scenery, world()).poseOf(herd, *row, m_system.shareOfStep(ahead));
    Viewpoint viewpoint = scenery.viewpoint;
    const double share = m_system.shareOfStep(ahead);
    viewpoint.body.position = own.position - own.up() * 4.0 * share * (1.0 - share) * herd[column::Leap][*row];
    viewpoint.size = std::min(viewpoint.size, 10.0 + 14.0 * std::max(herd[column::Size][*row], 0.0));
    return viewpoint;
}

void Observatory::mark(Scene& scene, double ahead) const
{
    static const ModelPtr pointer =
        ModelBuilder().paint(rgb(0xffb52e), Finish::Glow).cylinder({0, 0, 0}, {0, 0, 0.5}, 0.0, 0.2).build();
    const std::optional<std::uint32_t> row = viewpoint(ahead) ? followedRow() : std::nullopt;
    if (!row)
        return;
    const Herd& herd = world().herds[m_followed->species];
    const double size = std::clamp(herd[column::Size][*row], 0.1, 1e4);
    const Pose pose = Portrait(m_system.model().scenery, world()).poseOf(herd, *row, m_system.shareOfStep(ahead));
    scene.instances.push_back({.model = pointer, .pose = pose.moved({0.0, 0.0, 1.1 * size}), .scale = size});
}

void Observatory::slide(const QString& id, double value)
{
    if (m_drive.isReplaying())
        return;
    const Object slider = document().find(id);
    const SliderType& type = types().slider;
    value = std::clamp(roundTo(value, slider.get(type.step)), slider.get(type.least), slider.get(type.most));
    if (settings()[id].toMap()["value"] == value)
        return;
    m_pendingTick = m_drive.run().tick();
    m_pending[id] = value;
    m_drive.command(id, value);
    Q_EMIT changed();
}

void Observatory::press(const QString& id)
{
    if (&document().find(id).type() == &types().button)
        m_drive.command(id, 1.0);
    else
        m_tool = m_tool == id || m_drive.isReplaying() ? QString() : id;
    Q_EMIT changed();
}

QVariantList Observatory::sliders() const
{
    const SliderType& type = types().slider;
    QVariantList list;
    for (const Object& slider : m_sliders)
        list << QVariantMap{{"id", slider.id()},
                            {"label", slider.title()},
                            {"least", slider.get(type.least)},
                            {"most", slider.get(type.most)},
                            {"step", slider.get(type.step)}};
    return list;
}

QVariantList Observatory::buttons() const
{
    QVariantList list;
    for (const Object& hand : byTitle(document().ofType(types().button)) + byTitle(document().ofType(types().tool)))
        list << QVariantMap{{"id", hand.id()}, {"label", hand.title()}, {"isTool", &hand.type() == &types().tool}};
    return list;
}

bool Observatory::hasBodies() const
{
    return !document().ofType(types().kind).isEmpty();
}

QVariantMap Observatory::settings() const
{
    QVariantMap all;
    for (const Object& slider : m_sliders) {
        const double value = m_pending.value(slider.id(), world().values[world().program.cellsOf[slider.id()].front()]);
        all[slider.id()] =
            QVariantMap{{"value", value}, {"text", (briefly(value) + ' ' + slider.get(types().slider.unit)).trimmed()}};
    }
    return all;
}

Plot Observatory::chart(int index) const
{
    const Ecosystem& run = world();
    const Clock& clock = run.program.clock;
    // With no end, the axis grows by doubling, so that it mostly stands still.
    const double sofar = std::exp2(std::ceil(std::log2(std::max(double(run.steps), 100.0) / 100.0))) * 100.0 * clock.dt;
    Plot plot{m_system.model().dashboard.charts.at(index).title,
              clock.unit,
              {clock.start, clock.stop.value_or(clock.start + sofar)}};
    QList<double> peaks;
    for (const std::size_t cell : m_system.model().dashboard.charts.at(index).cells) {
        plot.lines << Plot::Line{tr("%1: %2").arg(run.program.cells[cell].name, briefly(run.values[cell])),
                                 Plot::colourAt(plot.lines.size()), Plot::thinned(run.log.steps(), [&](qint64 step) {
                                     return QPointF(run.timeAt(step), run.logged(step, cell));
                                 })};
        const QRectF bounds = plot.lines.last().points.boundingRect();
        peaks << std::max(std::abs(bounds.top()), std::abs(bounds.bottom()));
    }
    for (qsizetype line = 0; line < peaks.size(); ++line) {
        const Magnifier magnifier(peaks[line], std::ranges::max(peaks));
        plot.lines[line].points = QTransform::fromScale(1.0, magnifier.factor).map(plot.lines[line].points);
        plot.lines[line].label = magnifier.labelled(plot.lines[line].label);
    }
    return plot;
}

QString Observatory::time() const
{
    const Clock& clock = world().program.clock;
    return tr("Time %1 %2")
        .arg(QLocale().toString(world().timeAt(world().steps), 'f', clock.dt < 1.0 ? 1 : 0), clock.unit)
        .trimmed();
}

QString Observatory::followedTitle() const
{
    if (!m_followed)
        return {};
    const QString title = tr("%1 no. %2")
                              .arg(world().program.species[m_followed->species].object.title())
                              .arg(qint64(m_followed->serial));
    return followedRow() ? title : tr("%1 is gone").arg(title);
}

QString Observatory::attributes() const
{
    const std::optional<std::uint32_t> row = followedRow();
    if (!row)
        return {};
    const Herd& herd = world().herds[m_followed->species];
    QStringList parts;
    for (const Species::Attribute& attribute : herd.species.attributes)
        parts << attribute.name + ' ' + briefly(herd[attribute.column][*row]);
    if (const auto choice = std::size_t(herd[column::Choice][*row]); choice > 0)
        parts << tr("chose %1").arg(herd.species.options[choice - 1].name);
    parts << tr("age %1").arg(briefly(roundTo(world().timeAt(world().steps) - herd[column::Born][*row], 0.1)));
    return parts.join("  ·  ");
}

QVariantList Observatory::rules() const
{
    QVariantList list;
    for (std::size_t rule = 0; m_followed && rule < m_followed->firedAt.size(); ++rule) {
        const Object& record = world().program.species[m_followed->species].rows[rule].record;
        list << QVariantMap{{"text", record.typeAs<AgentRuleType>()->wordsFor(document(), record)},
                            {"isFiring", m_followed->firedAt[rule] == world().steps},
                            {"hasFired", m_followed->firedAt[rule] >= 0}};
    }
    return list;
}

} // namespace ww::systems
