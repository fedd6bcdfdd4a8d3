#pragma once

#include "classroom/Commands.h"
#include "classroom/Things.h"
#include "classroom/server/Member.h"
#include "world/runs/Run.h"

namespace ww::classroom {

class Sights;

/// One of a class's worlds: its run, who has which place in it, and what each of them may do.
class SharedWorld
{
public:
    /// The run is being recorded.
    SharedWorld(const Registry& registry, std::unique_ptr<Run> run, QList<ClassRole> roles);
    Q_DISABLE_COPY_MOVE(SharedWorld)
    ~SharedWorld();

    [[nodiscard]] Run& run() const { return *m_run; }
    [[nodiscard]] Simulation& simulation() const { return m_run->simulation(); }
    /// Null if it has none.
    [[nodiscard]] const Playground* playground() const { return m_playground; }
    [[nodiscard]] const QList<Member*>& members() const { return m_members; }
    [[nodiscard]] const ClassRole& roleOf(const Member& member) const;
    /// That of the seat, with the scenario's own bindings and those for a gamepad.
    [[nodiscard]] const Cockpit& cockpitOf(int seat) const { return m_cockpits.at(simulation().seats().at(seat).role); }

    /// Whether they watch because no other role has room.
    [[nodiscard]] bool isLeftOver(const Member& member) const;
    /// They keep their role and their seat if those are still to be had, and else get the first that has room.
    void admit(Member& member);
    void dismiss(Member& member);
    /// Puts them at their controls while they are connected. Otherwise the automatic driver has those.
    void attend(Member& member);
    /// Gives another agent to whoever has lost theirs. Returns who that is.
    QList<Member*> replaceLostHelms();

    /// Checks a request against its sender's role, and gives it to the simulation. False if they may not.
    bool obey(Member& member, const Request& request);
    void furnish(const QList<Request::Outline>& outlines);
    void step();

    /// The last one that the exercise has asked. It is numbered from 1.
    [[nodiscard]] const std::optional<Question>& question() const { return m_question; }
    [[nodiscard]] int questionNumber() const { return m_questionNumber; }
    /// All that have taken effect, and have happened, since these were last called.
    QList<Command> takeCommands() { return std::exchange(m_commands, {}); }
    QList<Event> takeEvents();

    ThingWriter things;
    /// A student's own world, or one with a vehicle, stands still until somebody has read the briefing or touches a
    /// control.
    bool isWaiting = false;

private:
    [[nodiscard]] QList<int> freeSeats(const ClassRole& role) const;
    [[nodiscard]] quint32 freeAgent(const ClassRole& role) const;
    [[nodiscard]] bool hasRoomIn(const ClassRole& role) const;
    [[nodiscard]] bool isHeld(quint32 serial) const;
    void setManual(Member& member, bool isManual);
    void submit(const QList<Command>& commands) const;
    void submitAimed(const Vec3& at, quint32 serial, const QString& control, std::optional<double> value = {}) const;

    bool control(const Member& member, const Request& request) const;
    bool use(Member& member, const Request& request) const;
    bool grab(Member& member, const Request& request);
    bool answer(Member& member, int number);

    std::unique_ptr<Run> m_run;
    QList<ClassRole> m_roles;
    const Playground* m_playground;
    const Director* m_director;
    std::map<QString, Cockpit> m_cockpits;
    QList<Member*> m_members;
    QList<Command> m_commands;
    qsizetype m_toldEvents;
    std::optional<Question> m_question;
    std::optional<Question> m_openQuestion;
    int m_questionNumber = 0;
};

} // namespace ww::classroom
