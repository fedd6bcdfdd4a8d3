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
    m_events << Event{m_tick, objectId, text, rule, Event::Kind::Message, odometer()};
}

void Blackboard::note(Event::Kind kind, const QString& objectId, const QString& text)
{
    m_events << Event{m_tick, objectId, text, {}, kind, odometer()};
}

void Blackboard::finish(Outcome outcome)
{
    if (m_outcome == Outcome::Running)
        m_outcome = outcome;
}

void Blackboard::halt(const QString& objectId, const QString& text)
{
    note(Event::Kind::Halt, objectId, text);
    finish(Outcome::Failed);
}

std::optional<Event> Blackboard::halting() const
{
    if (m_outcome != Outcome::Failed)
        return std::nullopt;
    const auto found = std::ranges::find(m_events, Event::Kind::Halt, &Event::kind);
    return found == m_events.end() ? std::nullopt : std::optional(*found);
}

void Blackboard::save(QDataStream& out, bool withTexts) const
{
    out << m_tick << m_outcome << m_weather << qint64(m_events.size());
    for (const Event& event : m_events)
        out << event.tick << event.objectId << event.rule << event.kind << event.distance << event.points
            << (withTexts ? event.text : QString());
    for (const double value : m_values)
        out << value;
}

void Blackboard::restore(QDataStream& in)
{
    qint64 eventCount = 0;
    in >> m_tick >> m_outcome >> m_weather >> eventCount;
    m_events.clear();
    while (m_events.size() < eventCount && in.status() == QDataStream::Ok) {
        Event& event = m_events.emplace_back();
        in >> event.tick >> event.objectId >> event.rule >> event.kind >> event.distance >> event.points >> event.text;
    }
    for (double& value : m_values)
        in >> value;
}

} // namespace ww
