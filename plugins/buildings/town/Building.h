#pragma once

#include "buildings/styles/RuleSet.h"
#include "buildings/town/LotGround.h"
#include "scene/Scene.h"

namespace ww::buildings {

/// A lot or a footprint, and all that has been said about what is to stand on it.
struct Site {
    QString id;
    QString districtId; ///< Empty for a building that stands by itself.
    QString address;
    Ring outline; ///< Its first edge is its front.
    bool isFootprint = false;
    QString styleId;
    RuleSetPtr rules; ///< Null if nothing is to be built.
    std::uint64_t seed = 0;
    QVariantMap settings;
    QVariantMap givens;

    bool operator==(const Site&) const = default;
};

/// What rules have made of a site. Immutable, and shared by every world in which the site and its ground are the same.
struct Building {
    /// If the rules fail, it is the plain lot, and has a `failure`.
    Building(Site ofSite, std::shared_ptr<const LotGround> onGround, const Surface& surface);

    /// An instance for each level of detail, with the reports as its attributes.
    void show(Scene& scene) const;
    /// The same in one colour.
    void show(Scene& scene, const Colour& colour) const;
    /// How much there is to look at: its windows, its signs, and what it reports as `clutter`.
    [[nodiscard]] double clutter() const;

    Site site;
    std::shared_ptr<const LotGround> ground;
    Brief brief;
    /// Anticlockwise on the map, the largest first: the house, and then its garage. None if nothing stands.
    std::vector<Ring> footprints;
    double base = 0.0;   ///< The height of its ground floor on the map.
    double height = 0.0; ///< From there to its top.
    QVariantMap reports;
    std::optional<Problem> failure;
    Pose pose;
    Forms forms; ///< The whole one is made when it is first drawn.
};

using BuildingPtr = std::shared_ptr<const Building>;

[[nodiscard]] double clutterOf(const QVariantMap& reports);

} // namespace ww::buildings
