#pragma once

#include "extension/Exporter.h"
#include "scene/Welded.h"

namespace ww::formats {

/// How models are made ready for a format.
struct Recipe {
    Welded::Colouring colouring = Welded::Colouring::Either;
    double tolerance = 0.0;
};

/// A model that is to be written once, however often it is placed.
class Shape
{
public:
    Shape(QString ownName, ModelPtr ownModel, const Recipe& ownRecipe)
        : name(std::move(ownName))
        , model(std::move(ownModel))
        , recipe(ownRecipe)
    {}

    /// It is kept only if it `isRepeated`, so that a large scene is never all in memory. Any thread may ask.
    [[nodiscard]] std::shared_ptr<const Welded> welded();

    QString name; ///< Portable, and unique in any case.
    ModelPtr model;
    Recipe recipe;
    bool isRepeated = false;
    /// These are known once it has been welded.
    Welded::Counts before;
    Welded::Counts after;

private:
    std::mutex m_mutex;
    std::shared_ptr<const Welded> m_kept;
};

using ShapePtr = std::shared_ptr<Shape>;

struct Placement {
    ShapePtr shape;
    Pose pose;
    double scale = 1.0;
    QVariantMap attributes; ///< Those that the others of its item do not share.
};

/// One object of the scenario, or the terrain, or the plants on it.
struct Item {
    QString id;
    QVariantMap attributes;
    std::vector<Placement> placements;
};

using Items = std::vector<Item>;

struct Gathering {
    Recipe recipe;
    Vec3 offset{0.0};
    std::optional<double> terrainMargin; ///< Without one there is no terrain.
    bool hasPlants = false;
    bool hasMovers = false;
};

/// What an export's world shows close up, by id. A selection gets no terrain. Fails if that is nothing.
Result<Items> gatherItems(const Export& out, const Gathering& gathering);

/// Each once, in the order of first use.
[[nodiscard]] std::vector<ShapePtr> shapesOf(std::span<const Item> items);

/// Welds some shapes at a time on all cores, and hands them over in order. It ends early if it is cancelled.
void forEachWelded(std::span<const ShapePtr> shapes, const Progress& progress,
                   const std::function<void(std::size_t index, const Welded&)>& take);

} // namespace ww::formats
