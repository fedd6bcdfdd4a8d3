#pragma once

#include "rail/running/Traffic.h"

namespace ww::rail {

/// What lies ahead of a train's leading end, by the switches as they lie.
struct Outlook {
    enum class Kind {
        Limit,
        TemporaryLimit,
        Curve,    ///< It is too tight for its limit. A driver who knows the line slows down.
        Signal,   ///< At stop, or with an aspect that sets a speed.
        End,      ///< Of the track.
        Unlocked, ///< Track that is not set for this train.
        Train,
        Call ///< Where its timetable stops it.
    };
    struct Target {
        Kind kind;
        double gap;
        double speed;
        int index = none; ///< Of the signal, or the other train.
    };

    Outlook(const Traffic& traffic, int train, double range);

    std::vector<Target> targets;
    std::vector<std::pair<double, Way>> ways; ///< Each with the gap to its start.
    int nextMain = none;
    double toMain = -1.0;

    /// The nearest signal that is at stop, or null.
    [[nodiscard]] const Target* stopSignal() const;
    /// Of the rails, so far ahead. Beyond what it sees they are level.
    [[nodiscard]] double heightAt(double gap, const Network& network) const;
    /// How much of a train's braking the fall to a target takes up, as an acceleration; 0 if the line rises.
    [[nodiscard]] double downhillTo(const Target& target, const Network& network) const;

private:
    void addZones(const Traffic& traffic, Way way, double start, double& lastLimit);
    void addTrains(const Traffic& traffic, int train, Way way, double start);
    void addSignal(const Traffic& traffic, Way way, double gap);
};

/// Whether it is a signal at stop that the train's protection has been told to let it pass.
[[nodiscard]] bool isOverridden(const Outlook::Target& target, const Train& train, double time);
/// The least time in which a train can be on a part of a track: 0 if it is, and infinity if it is not coming.
[[nodiscard]] double secondsToReach(const Traffic& traffic, int train, const QString& trackId, Range part);
/// Far enough for any braking that the train may need.
[[nodiscard]] double brakingRange(const Train& train);

} // namespace ww::rail
