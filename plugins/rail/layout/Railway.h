#pragma once

#include "rail/layout/Footprint.h"
#include "rail/layout/Routes.h"
#include "rail/layout/Stock.h"

#include <map>

namespace ww::rail {

/// A distant signal stands at least this far before its main signal.
inline constexpr double warningDistance = 800.0;

struct Signal {
    Object object;
    const SignalKind* kind = nullptr;
    Site site;
    Way way = none; ///< It stands at the end of this.
    Pose mast;
    std::vector<Route> routes;
    Trigger trigger = Trigger::Never;
    int watched = none; ///< The index of the train, signal or node that its condition is about.

    [[nodiscard]] SignalRole role() const { return kind->role; }
};

struct Platform {
    Object object;
    int track = 0;
    Range distances;
};

/// Somewhere that a timetable sends a train.
struct Station {
    QString id;
    QString title;
    Destination destination;
    double shortBy = 25.0; ///< A train that stands this far before it has arrived.
    double length = 0.0;
    bool isPlatform = false;
    int wagons = none; ///< The train that is to be coupled to, if it is one.
};

struct Call {
    const Station* station = nullptr;
    double departure = 0.0;
    int leave = 0;
    double arrival = 0.0; ///< 0 if it has no time.
};

inline constexpr double cautiousSpeed = 40.0 / 3.6;
/// A protected train that starts nearer than this to a main signal keeps to that speed until there.
inline constexpr double cautiousStartWithin = 1000.0;

struct TrainSpec {
    Object object;
    Footprint start;
    std::vector<const Vehicle*> vehicles;
    std::vector<Call> calls;
    BrakeMode brakeMode = BrakeMode::Passenger;
    bool isShunting = false;
    bool isProtected = true;
    double departure = 0.0;

    [[nodiscard]] bool hasCab() const { return std::ranges::any_of(vehicles, &Vehicle::hasCab); }
};

/// A document's railway, in SI and with every reference resolved. Immutable.
class Railway
{
public:
    /// What has no place on a track is left out. Tracks that have not changed are taken from `previous`.
    Railway(const Document& document, const QHash<QString, PathPtr>& paths, const Shelf& shelf, const Railway* previous,
            Problems& problems);
    Q_DISABLE_COPY_MOVE(Railway)
    ~Railway() = default;

    Network network;
    SwitchStates startingStates;
    std::vector<Signal> signalList;
    std::vector<Mast> masts; ///< By way.
    std::vector<Platform> platforms;
    std::vector<TrainSpec> trains;
    int student = none; ///< Unless an exercise has another.

    /// Nothing if the object is not on a track that could be built.
    [[nodiscard]] std::optional<Site> siteOf(const Object& anchored, Problems& problems) const;
    /// The first main signal after the end of a way, by the switches as they lie, and how far it is from there.
    [[nodiscard]] std::pair<int, double> mainAfter(Way way, const SwitchStates& states) const;
    /// Vehicles are saved by these.
    [[nodiscard]] int indexOf(const Vehicle& vehicle) const;
    [[nodiscard]] const Vehicle& vehicle(int index) const { return std::next(m_vehicles.begin(), index)->second; }

private:
    std::vector<TrackPtr> readTracks(const Document& document, std::vector<Meeting>& meetings, const Railway* previous,
                                     Problems& problems);
    void readSignals(const Document& document, const Shelf& shelf, Problems& problems);
    void linkSignals(Problems& problems);
    void readTrains(const Document& document, const Shelf& shelf, Problems& problems);
    void readTimetable(TrainSpec& train, const Document& document);
    [[nodiscard]] std::optional<Station> stationAt(const Object& place) const;
    void resolveConditions();

    QHash<QString, int> m_trackIndices;
    std::vector<PathPtr> m_paths;
    std::map<QString, SignalKind> m_kinds;
    std::map<QString, Vehicle> m_vehicles;
    std::map<QString, Station> m_stations;
};

using RailwayPtr = std::shared_ptr<const Railway>;

} // namespace ww::rail
