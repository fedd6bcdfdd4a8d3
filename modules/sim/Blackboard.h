#pragma once

#include "document/CoreTypes.h"
#include "sim/Command.h"

#include <QHash>
#include <QStringList>

#include <span>
#include <vector>

class QDataStream;

namespace ww {

/// Something that happened.
struct Event {
    /// The student is told of a message, and in practice of an objective. The rest are for the debrief.
    enum class Kind { Message, Objective, Trigger, Note, Landmark, Halt };
    Tick tick = 0;
    QString objectId;
    QString text; ///< For the student, translated.
    QString rule; ///< The rule that was broken, if it was a fault.
    Kind kind = Kind::Message;
    double distance = 0.0; ///< How far the student had travelled. For a landmark: how far along their way it is.
    double points = 0.0;   ///< What it cost.
};

enum class Outcome { Running, Ended, Failed };

/// What systems tell each other and everyone else: named values in SI (`train_k3f9.speed`), events, and the outcome.
class Blackboard
{
public:
    /// Look a value up by name once, and keep its slot.
    struct Slot {
        std::size_t index = 0;
    };

    Slot declare(const QString& objectId, const QString& name);
    [[nodiscard]] std::optional<Slot> find(const QString& objectId, const QString& name) const;
    double& operator[](Slot slot) { return m_values[slot.index]; }
    double operator[](Slot slot) const { return m_values[slot.index]; }
    [[nodiscard]] std::span<const double> values() const { return m_values; }
    /// In the order of their slots.
    [[nodiscard]] const QStringList& names() const { return m_names; }

    [[nodiscard]] Tick tick() const { return m_tick; }
    void advance() { ++m_tick; }

    void announce(const QString& objectId, const QString& text, const QString& rule = {});
    void note(Event::Kind kind, const QString& objectId, const QString& text);
    [[nodiscard]] const QList<Event>& events() const { return m_events; }
    Event& event(qsizetype index) { return m_events[index]; }
    Event& lastEvent() { return m_events.last(); }
    /// Where events get their distance from.
    void setOdometer(std::optional<Slot> slot) { m_odometer = slot; }
    [[nodiscard]] double odometer() const { return m_odometer ? (*this)[*m_odometer] : 0.0; }

    [[nodiscard]] Weather weather() const { return m_weather; }
    void setWeather(Weather weather) { m_weather = weather; }

    /// Ends the run. The first call stands.
    void finish(Outcome outcome);
    /// Stops the run because the scenario itself has gone wrong, as when a formula gives no number.
    void halt(const QString& objectId, const QString& text);
    /// What halted it, if anything has.
    [[nodiscard]] std::optional<Event> halting() const;
    [[nodiscard]] Outcome outcome() const { return m_outcome; }

    /// Leaves out the events' texts unless asked, because they depend on the language.
    void save(QDataStream& out, bool withTexts) const;
    void restore(QDataStream& in);

private:
    Tick m_tick = 0;
    QStringList m_names;
    QHash<QString, Slot> m_slots;
    std::vector<double> m_values;
    QList<Event> m_events;
    Outcome m_outcome = Outcome::Running;
    Weather m_weather = Weather::Clear;
    std::optional<Slot> m_odometer;
};

} // namespace ww
