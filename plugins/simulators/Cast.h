#pragma once

#include "extension/Exporter.h"
#include "road/RoadLayer.h"
#include "road/running/Lights.h"
#include "sim/exercise/ExerciseTypes.h"
#include "simulators/Journey.h"

namespace ww::simulators {

/// What the formats for whole scenarios have in common.
struct ScenarioExporter : Exporter {
    ScenarioExporter(const QString& key, const QString& label, const QString& help, const QString& suffix)
        : Exporter({key, label, help, Tr::tr("Other simulators"), {}, {}, "car"}, {.suffix = suffix})
    {}

    Field<QString> exercise =
        text({.key = "exercise",
              .label = Tr::tr("Exercise"),
              .help = Tr::tr("The id of the exercise whose triggers are written. By default it is the first."),
              .unsetLabel = Tr::tr("The first exercise"),
              .options = [](const Document& document, const Object& /*options*/) {
                  QList<Choice> choices;
                  for (const Object& each : exercisesIn(document))
                      choices << Choice{each.id(), each.title()};
                  return choices;
              }});
    Field<int> mostCars =
        integer({.key = "most_cars",
                 .label = Tr::tr("Most cars in traffic"),
                 .help = Tr::tr("No more of those that only drive about are written. Each gets a fixed round."),
                 .range = {0, 2000},
                 .fallback = 50.0});
};

/// Who takes part in an exercise, or in a free drive. It lists what no such format can take.
struct Cast {
    struct Driver {
        QString id;
        Object object; ///< Its car, or the traffic that it is a part of.
        road::Body body = road::Body::Hatchback;
        road::Paint paint = road::Paint::Red;
        double mass = 1350.0;
        bool waits = false;
        Journey journey;
    };
    /// One who steps out when a trigger says so.
    struct Walker {
        Object object;
        MapPoint from;
        MapPoint to;
        double pace = 0.0;
        double height = 0.0;
    };

    /// The world must have streets.
    explicit Cast(const Export& ofExport);

    /// Null if there is no such car. An empty id is the student's.
    [[nodiscard]] const Driver* driver(const QString& id) const;
    [[nodiscard]] const Walker* walker(const QString& id) const;
    /// The lane by which the student first comes to a junction; null if their route does not.
    [[nodiscard]] const road::Way* studentsLaneInto(const QString& junctionId) const;
    /// Of anything that stands somewhere.
    [[nodiscard]] std::optional<MapPoint> placeOf(const QString& id) const;
    /// The circles that make up the place or the zone that a trigger waits for: each a middle and a radius.
    [[nodiscard]] std::vector<std::pair<MapPoint, double>> circlesOf(const Object& trigger) const;
    /// Its delay, with the mean of what is random in it.
    [[nodiscard]] static double delayOf(const Object& trigger);

    /// These say that a trigger, or one of its actions, is left out.
    void omitTrigger(const Object& trigger) const;
    void omitStep(const Object& trigger, const Object& step) const;

    const Export& out;
    const road::Network& network;
    Object exercise; ///< May be null.
    std::vector<Driver> drivers;
    const road::CarSpec* student = nullptr; ///< If there is one, it is the first of the drivers.
    std::vector<Walker> walkers;
    Objects triggers; ///< Those that are on at the start, and leave nothing but their delay to chance.

private:
    void addCars(const road::RoadUsers& users);
    void addCrowds(const road::RoadUsers& users);
    void addWalkers();
    void addTriggers();
};

/// One turn of a junction's lights, as states that each last for their `left`.
[[nodiscard]] std::vector<road::Lights> programOf(const road::Junction& junction);

} // namespace ww::simulators
