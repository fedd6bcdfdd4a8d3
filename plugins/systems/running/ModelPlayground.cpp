#include "systems/running/Grips.h"
#include "systems/running/ModelSystem.h"

namespace ww::systems {

bool ModelSystem::handle(const QString& control, double value)
{
    constexpr double furthest = 1e8;
    value = std::clamp(value, -furthest, furthest);
    if (const qsizetype part = QStringList{hand::aimX, hand::aimY, hand::aimAgent}.indexOf(control); part >= 0)
        m_aim[int(part)] = value;
    else if (control == hand::carry)
        carry(m_world, m_aim.z, m_aim, value);
    else if (control == hand::steer)
        helm(m_world, m_aim.z, m_aim);
    else if (control == hand::release)
        release(m_world, m_aim.z);
    else if (control == hand::clearRoom)
        m_world.room = {};
    else if (control == hand::corner)
        m_world.room.addCorner(m_aim);
    else if (control == hand::surface || control == hand::obstacle)
        m_world.room.close(control == hand::surface ? std::optional(value) : std::nullopt);
    else
        return false;
    return true;
}

QList<Playground::Level> ModelSystem::levels() const
{
    const Program& program = m_model->program;
    QList<Level> all{{"time", Tr::tr("Time"), program.clock.unit, m_world.timeAt(m_world.steps)}};
    for (const std::size_t index : m_model->dashboard.levels) {
        const Object& object = program.cells[index].site.object;
        const auto* item = object.typeAs<DiagramType>();
        all.append(
            {object.id(), program.cells[index].name, item ? object.get(item->unit) : QString(), m_world.values[index]});
    }
    return all;
}

QList<Chart> ModelSystem::charts() const
{
    constexpr qint64 mostPoints = 240;
    const Clock& clock = m_model->program.clock;
    const qint64 last = m_world.log.steps() - 1;
    const qint64 stride = last / mostPoints + 1;
    QList<Chart> all;
    for (const Dashboard::Chart& source : m_model->dashboard.charts) {
        Chart& chart = all.emplace_back(Chart{
            source.title, clock.unit, {clock.start, clock.stop.value_or(m_world.timeAt(std::max<qint64>(last, 100)))}});
        QList<double> peaks;
        for (const std::size_t cell : source.cells) {
            auto& [label, points] = chart.lines.emplace_back(Chart::Line{m_model->program.cells[cell].name});
            for (qint64 step = 0; step < last + stride; step += stride)
                points.emplace_back(m_world.timeAt(std::min(step, last)), m_world.logged(std::min(step, last), cell));
            peaks << 0.0;
            for (const Vec2& point : points)
                peaks.last() = std::max(peaks.last(), std::abs(point.y));
        }
        for (qsizetype line = 0; line < peaks.size(); ++line) {
            const Magnifier magnifier(peaks[line], std::ranges::max(peaks));
            chart.lines[line].label = magnifier.labelled(chart.lines[line].label);
            for (Vec2& point : chart.lines[line].points)
                point.y *= magnifier.factor;
        }
    }
    return all;
}

std::vector<std::uint32_t> ModelSystem::agentsOf(const QString& kind) const
{
    std::vector<std::uint32_t> serials;
    const std::optional<std::size_t> species = m_model->program.speciesOf(kind);
    for (std::uint32_t row = 0; species && row < m_world.herds[*species].size(); ++row) {
        if (m_world.herds[*species].gait(row) != Gait::Bodiless)
            serials.push_back(std::uint32_t(m_world.herds[*species][column::Serial][row]));
    }
    return serials;
}

std::optional<Playground::Agent> ModelSystem::agent(std::uint32_t serial) const
{
    const std::optional<HerdRow> found = findAgent(m_world, serial);
    if (!found)
        return std::nullopt;
    const Herd& herd = m_world.herds[found->species];
    return Agent{herd.species.object.id(), m_portrait.poseOf(herd, found->row, shareOfStep(0.0)),
                 herd[column::Size][found->row], steeringSpeed(m_world, *found)};
}

} // namespace ww::systems
