#pragma once

#include "document/Document.h"
#include "path/Path.h"
#include "rail/RailTypes.h"

namespace ww::rail {

/// The speed that Aspect::Slow allows, from the signal to the next main signal.
inline constexpr double slowSpeed = 40.0 / 3.6;
/// A distant signal stands at least this far before its main signal.
inline constexpr double warningDistance = 800.0;

struct Track {
    QString id;
    PathPtr path;
    double speedLimit = 0.0;
};

/// A place on a track, and a direction of travel there.
struct Site {
    std::size_t track = 0;
    double distance = 0.0;
    double sign = 1.0; ///< +1 along the track, and -1 against it.

    /// How far ahead another distance on the same track is; negative if it is behind.
    [[nodiscard]] double gapTo(double other) const { return (other - distance) * sign; }
    [[nodiscard]] bool goesSameWay(const Site& other) const { return track == other.track && sign == other.sign; }
};

struct Signal {
    QString id;
    QString title;
    Site site;
    SignalKind kind = SignalKind::Main;
    Aspect aspect = Aspect::Stop;
    Trigger trigger = Trigger::Never;
    double triggerDistance = 0.0;
    double triggerTime = 0.0;
    Aspect laterAspect = Aspect::Stop;
    std::optional<std::size_t> nextMain;
};

struct TrainSpec {
    QString id;
    QString title;
    Site start;
    bool isStudents = false;
    int cars = 0;
    double mass = 0.0;
    double power = 0.0;
    double effort = 0.0;
    double topSpeed = 0.0;
    double braking = 0.0;

    [[nodiscard]] double length() const { return cars * TrainType::carLength; }
};

/// A document's railway, in SI and with every reference resolved. Immutable once read.
struct Railway {
    std::vector<Track> tracks;
    std::vector<Signal> signalList; ///< By track, then by direction, then in the order in which a train meets them.
    std::vector<TrainSpec> trains;

    /// What has no place on a track is left out.
    static Railway read(const Document& document, const QHash<QString, PathPtr>& paths, Problems& problems);

    /// The pose that faces the site's way, `behind` metres before it.
    [[nodiscard]] Pose frame(const Site& site, double behind = 0.0) const;
    /// How far it is to the buffer stop ahead.
    [[nodiscard]] double gapToEnd(const Site& site) const;
    /// The first main signal that a train at the site has not passed.
    [[nodiscard]] std::optional<std::size_t> mainAhead(const Site& site) const;
};

using RailwayPtr = std::shared_ptr<const Railway>;

} // namespace ww::rail
