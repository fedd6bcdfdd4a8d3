#pragma once

#include "race/running/Laps.h"
#include "race/running/Motion.h"
#include "race/running/Pilot.h"

namespace ww::race {

/// What a race object comes to. Immutable.
struct Fixture {
    struct Entry {
        QString name;
        Spec spec;
        Skill skill = Skill::Expert;
        double lane = 0.0;
        Hull hull = Hull::Dart;
        Colour colour{1.0F};
        bool isGhost = false;
    };

    /// `courses` are those of its rounds.
    Fixture(Object ofRace, const Document& document, std::vector<CoursePtr> ofCourses, GroundPtr ofGround);

    /// The target of the seat of an entry other than the first.
    [[nodiscard]] QString seatOf(std::size_t entry) const { return Seat::targetOf(race.id(), int(entry) + 1); }

    Object race;
    RaceMode mode;
    std::vector<CoursePtr> courses;
    GroundPtr ground;
    int players;
    qint64 laps;
    std::vector<Entry> entries; ///< The players come first.
};

/// One entry's part in a round. Like a Craft, it is saved as it lies in memory. Times are seconds from the start.
struct Racer {
    Craft craft;
    Controls controls;
    Headway progress;
    Pose last;       ///< Before this tick, for drawing it in between.
    Rotation camera; ///< Follows the craft's attitude with a lag.
    Rotation lastCamera;
    qint64 mostPassed = 0;
    qint64 place = 0;
    qint64 points = 0;
    double distance = 0.0;
    double waits = 0.0;    ///< How much longer it is held, after it has been put back.
    double wrongFor = 0.0; ///< How long it has been going the wrong way, or has been past a gate that it missed.
    double missedFor = 0.0;
    double lapStart = 0.0;
    double lastLap = 0.0;
    double bestLap = 0.0;
    double split = 0.0; ///< At its last gate, against its best lap.
    double finish = 0.0;
    double total = 0.0;    ///< Of the rounds before.
    double isManned = 0.0; ///< Until a player's controls are touched, the computer flies for them.
    double lastImpact = 0.0;
    double burnsFor = 0.0; ///< How much longer it is seen to blow up.
};

/// The rules of a fixture, and all that changes in it.
class Contest
{
public:
    static constexpr Tick countdown = Tick(3) * ticksPerSecond;
    static constexpr double warnsAfter = 0.8;
    static constexpr double burnsForSeconds = 1.2;

    Contest(const Fixture& ofFixture, std::uint64_t seed);

    const Fixture& fixture;
    std::vector<Racer> racers;
    qint64 round = 0;
    Tick clock = -countdown; ///< From the start of this round.
    Tick overFor = 0;        ///< How long all the players have been finished.

    void step(Blackboard& board);

    [[nodiscard]] const Course& course() const { return *fixture.courses[round]; }
    [[nodiscard]] double seconds() const { return toSeconds(std::max<Tick>(clock, 0)); }
    /// What the computer would do in a racer's place.
    [[nodiscard]] Controls advice(std::size_t index) const;
    /// The racers' indices, best first: in this round, or on points. A ghost is not among them.
    [[nodiscard]] std::vector<std::size_t> standings(bool onPoints = false) const;
    /// Where the first player was at this moment of their best lap, if they have one in a time trial.
    [[nodiscard]] std::optional<Pose> ghostAt(double ahead) const;

    /// Those of a player, in this round.
    [[nodiscard]] const std::vector<double>& lapTimes(int player) const { return m_lapTimes.at(player); }

    void save(QDataStream& out) const;
    void restore(QDataStream& in);

private:
    void lineUp();
    void fly(std::size_t index, Blackboard& board);
    void watchOver(std::size_t index, const Incidents& incidents, Blackboard& board);
    void passGate(std::size_t index, double time, Blackboard& board);
    void endLap(std::size_t index, qint64 laps, double time, Blackboard& board);
    void putBack(std::size_t index, double along, double wait);
    [[nodiscard]] double safePlace(double along, bool goesOn) const;
    void endRound(Blackboard& board);
    void tell(Blackboard& board, std::size_t index, const QString& text, const QString& rule = {}) const;

    std::uint64_t m_seed;
    /// For each player: the times at the gates of this lap, and of their best.
    std::array<std::vector<double>, mostPlayers> m_splits;
    std::array<std::vector<double>, mostPlayers> m_bestSplits;
    std::array<std::vector<double>, mostPlayers> m_lapTimes;
    std::vector<Pose> m_trail; ///< The first player's, for the ghost.
    std::vector<Pose> m_bestTrail;
};

/// As in "1:02.35".
[[nodiscard]] QString raceTime(double seconds);

} // namespace ww::race
