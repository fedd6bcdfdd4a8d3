#pragma once

#include "core/Sheet.h"
#include "core/Surface.h"
#include "scene/Scene.h"
#include "sim/Blackboard.h"

namespace ww {

/// How an automatic driver behaves.
enum class DriverStyle { Careful, Idle, Speeding, IgnoresSignals };

/// Works a seat's controls in place of a person, and has no other way to act. It keeps no state of its own: all that
/// it needs is in the simulation, so it can take over at any tick.
class Driver
{
public:
    using SetControl = std::function<void(const QString& control, double value)>;

    virtual ~Driver() = default;
    virtual void drive(const Blackboard& board, const SetControl& set) const = 0;
};

/// A rear-view mirror, which the driver's view shows at its edge.
struct Mirror {
    double heading = 0.0; ///< Of the middle of what it shows: radians clockwise from straight behind.
    double span = 0.5;    ///< How much it shows from side to side, in radians.
    Vec2 place{0.5, 0.0}; ///< In the view: from 0 at the left or the top, to 1.
    double aspect = 3.0;  ///< Its width over its height.
};

/// What one unit of a control adds to a vehicle's motion at present. It is only close enough for a client that cannot
/// simulate the vehicle to guess the next half second. The axes are those of Viewpoint::body.
struct Reflex {
    QString control;
    Vec3 spin{0.0}; ///< In radians a second, anticlockwise.
    Vec3 velocity{0.0};
    double lag = 0.0; ///< The seconds in which it comes to 63 % of those.

    /// Of a control that accelerates it straight ahead.
    [[nodiscard]] static Reflex pushing(const QString& control, double acceleration)
    {
        constexpr double slowly = 4.0;
        return {.control = control, .velocity = {0.0, acceleration * slowly, 0.0}, .lag = slowly};
    }
};

/// Where cameras can be for a seat.
struct Viewpoint {
    Pose eye;           ///< The driver's.
    Pose body;          ///< What an outside camera circles.
    double size = 10.0; ///< About how much of it is worth seeing, in metres. With 0, there is only the eye.
    std::vector<std::pair<QString, Vec3>>
        levers; ///< The controls that can be taken hold of, and where their knobs are.
    std::vector<Mirror> mirrors;
    /// What is steered is watched from behind. What is guided, as a train is, is watched from ahead.
    bool isChased = false;
    /// There is nowhere to sit, so it is only ever seen from outside, and from well above.
    bool isOverlooked = false;
    /// From top to bottom, in radians, if the driver's view has one of its own.
    std::optional<double> fieldOfView;
    std::vector<Pose> partners; ///< The eyes of up to three more people, who share the screen.
    /// It holds to walls and ceilings, so a camera outside turns over with it.
    bool clings = false;
    /// What the driver, and then each partner, has to know at a glance. Any may be empty.
    QStringList banners;
    /// Whose world space the poses are in.
    BodyId planet;
    std::vector<Reflex> reflexes;
};

/// Something that can be driven. Its system publishes `<target>.distance`, the metres that it has travelled, and `x`
/// and `y`, where its leading end is on the map. Reports draw its `speed` and `speed_limit`, if it has those.
struct Seat {
    QString target;
    QString role; ///< Chooses the action map and the instruments, such as "train".
    QString title;
    bool isStudents = false;

    /// An object with several seats has `ID/2` and so on as their targets. Those need not publish anything.
    [[nodiscard]] static QString targetOf(const QString& objectId, int number)
    {
        return number > 1 ? objectId + '/' + QString::number(number) : objectId;
    }
    [[nodiscard]] QString objectId() const { return target.section('/', 0, 0); }
};

/// One part of the simulation, such as the railway. What it does may depend only on the document, the seed and the
/// commands: never on the wall clock, the frame rate or the order of a hash table.
class System
{
public:
    virtual ~System() = default;

    /// It steps on every tick that is a multiple of this.
    [[nodiscard]] virtual int period() const { return 1; }
    /// It ignores a command that is not for it, and clamps a value that is out of range.
    virtual void apply(const Command& command) = 0;
    virtual void step(Blackboard& board) = 0;

    /// All that changes as it runs.
    virtual void save(QDataStream& out) const = 0;
    virtual void restore(QDataStream& in) = 0;
    /// What it has noted of the past, which grows as it runs. A save has that too, but a state's hash does not.
    virtual void saveHistory(QDataStream& /*out*/) const {}
    virtual void restoreHistory(QDataStream& /*in*/) {}
    /// From now on it keeps only as much of that as a chart needs, unless what it does depends on the rest.
    virtual void thinHistory() {}

    /// Adds what moves or changes. `ahead` is the seconds since the last tick, so that motion is smooth on screen.
    virtual void describe(Scene& scene, const Blackboard& board, double ahead) const = 0;

    /// Lets it act for the automatic driver of any seat, in what that driver knows nothing of.
    virtual void assist(const QString& /*target*/, DriverStyle /*style*/, const Driver::SetControl& /*set*/) const {}

    /// The seconds until one of its vehicles can be on a part of a path: 0 while one is, and infinity if none is
    /// coming.
    [[nodiscard]] virtual double secondsUntil(const QString& /*pathId*/, Range /*part*/) const { return infinity; }

    /// What a run of its seat has come to so far, if a distance and a time do not say that.
    [[nodiscard]] virtual QString account() const { return {}; }
    /// The same in full, as tables.
    [[nodiscard]] virtual QList<Sheet> results() const { return {}; }
    /// If it keeps a log in a time of its own: that, as CSV.
    [[nodiscard]] virtual std::optional<QByteArray> logAsCsv() const { return std::nullopt; }

    [[nodiscard]] virtual QList<Seat> seats() const { return {}; }
    /// These are asked only about the system's own seats.
    [[nodiscard]] virtual Viewpoint viewpoint(const QString& /*target*/, double /*ahead*/) const { return {}; }
    /// What instruments show that is no single number, such as the line ahead.
    [[nodiscard]] virtual QVariantMap readings(const QString& /*target*/) const { return {}; }
    [[nodiscard]] virtual std::unique_ptr<Driver> makeDriver(const QString& /*target*/, DriverStyle /*style*/) const
    {
        return {};
    }
};

} // namespace ww
