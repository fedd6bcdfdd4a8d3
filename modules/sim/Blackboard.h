#pragma once

#include "sim/Command.h"

#include <QHash>
#include <QStringList>

#include <vector>

class QDataStream;

namespace ww {

/// Something that happened.
struct Event {
    Tick tick = 0;
    QString objectId;
    QString text; ///< For the student, translated.
    QString rule; ///< The rule that was broken, if it was a fault.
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
    /// In the order of their slots.
    [[nodiscard]] const QStringList& names() const { return m_names; }

    [[nodiscard]] Tick tick() const { return m_tick; }
    void advance() { ++m_tick; }

    void announce(const QString& objectId, const QString& text, const QString& rule = {});
    [[nodiscard]] const QList<Event>& events() const { return m_events; }

    /// Ends the run. The first call stands.
    void finish(Outcome outcome);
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
};

} // namespace ww
