#include "sim/Blackboard.h"

#include <QDataStream>

namespace ww {

Blackboard::Slot Blackboard::declare(const QString& objectId, const QString& name)
{
    if (const std::optional<Slot> known = find(objectId, name))
        return *known;
    m_names << objectId + '.' + name;
    m_values.push_back(0.0);
    return *m_slots.insert(m_names.last(), Slot{m_values.size() - 1});
}

std::optional<Blackboard::Slot> Blackboard::find(const QString& objectId, const QString& name) const
{
    const auto found = m_slots.find(objectId + '.' + name);
    return found == m_slots.end() ? std::nullopt : std::optional(*found);
}

void Blackboard::announce(const QString& objectId, const QString& text, const QString& rule)
{
    m_events << Event{m_tick, objectId, text, rule};
}

void Blackboard::finish(Outcome outcome)
{
    if (m_outcome == Outcome::Running)
        m_outcome = outcome;
}

void Blackboard::save(QDataStream& out, bool withTexts) const
{
    out << m_tick << m_outcome << qint64(m_events.size());
    for (const Event& event : m_events)
        out << event.tick << event.objectId << event.rule << (withTexts ? event.text : QString());
    for (const double value : m_values)
        out << value;
}

void Blackboard::restore(QDataStream& in)
{
    qint64 eventCount = 0;
    in >> m_tick >> m_outcome >> eventCount;
    m_events.clear();
    while (m_events.size() < eventCount && in.status() == QDataStream::Ok) {
        Event& event = m_events.emplace_back();
        in >> event.tick >> event.objectId >> event.rule >> event.text;
    }
    for (double& value : m_values)
        in >> value;
}

} // namespace ww
