#pragma once

#include "simulators/openscenario/Actions.h"

namespace ww::simulators::openscenario {

/// The triggers that OpenSCENARIO can express, as events. It lists the others.
class Story
{
public:
    explicit Story(const Cast& cast);

    /// The <Story>, if there is any event, and the <StopTrigger>.
    void write(XmlWriter& xml) const;
    [[nodiscard]] std::size_t triggerCount() const { return m_triggers.size(); }

private:
    using Part = std::function<void(XmlWriter&)>;
    /// It is so when all of the conditions in any one group are.
    using Conditions = std::vector<std::vector<Part>>;
    struct Deed {
        QString actor; ///< May be empty.
        Part action;
    };
    /// An event has one set of actors, so each deed becomes an event of its own. The first has the trigger's id.
    struct Event {
        QString id;
        Conditions conditions;
        double delay = 0.0;
        bool repeats = false;
        std::vector<Deed> deeds;
    };

    [[nodiscard]] Conditions conditionsOf(const Object& trigger, int depth = 0) const;
    [[nodiscard]] Conditions momentOf(const Object& trigger, int depth) const;
    [[nodiscard]] Part comparisonOf(const Comparison& fields, const Object& holder) const;
    [[nodiscard]] Deed deedOf(const Object& step) const;
    [[nodiscard]] Deed orderOf(const Object& step) const;
    [[nodiscard]] Deed lightsOrderOf(const QString& junctionId, bool isGreen) const;
    [[nodiscard]] Conditions arrivalOf(const Cast::Driver& driver) const;
    static void writeConditions(XmlWriter& xml, QStringView name, const Event& event);
    static void writeEvent(XmlWriter& xml, const Event& event, std::size_t deed);

    const Cast& m_cast;
    std::vector<Event> m_triggers;
    std::vector<Event> m_arrivals; ///< Each stops a car at the end of its route.
    Conditions m_ends;
};

} // namespace ww::simulators::openscenario
