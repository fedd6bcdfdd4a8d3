#include "road/models/Samples.h"

#include "path/LineEdits.h"
#include "road/models/CarModels.h"
#include "road/models/Furniture.h"
#include "road/models/StreetModels.h"

namespace ww::road {
namespace {

/// Straight streets on level ground, as a world would have them.
ModelPtr townSample(std::initializer_list<std::array<Vec2, 2>> lines, Control control)
{
    const Types& road = types();
    const GroundSampler level = [](std::span<const Vec2> /*places*/, std::span<double> heights) {
        std::ranges::fill(heights, 0.0);
    };
    Document document;
    QHash<QString, PathPtr> paths;
    for (const std::array<Vec2, 2>& ends : lines) {
        // One-way streets end without a turning circle.
        const Object street = lineThrough(Object(road.street, QString::number(paths.size())), ends)
                                  .set(road.street.isOneWay, true)
                                  .set(road.street.lanes, 2);
        document.put(street);
        paths.insert(street.id(), *Path::build(street, flatSurface(), level, {}));
    }
    document.put(Object(road.junction, "middle")
                     .set(road.junction.path, "0")
                     .set(road.junction.at, {{}, paths["0"]->length() / 2.0})
                     .set(road.junction.control, control));
    Problems ignored;
    const Town town(document, paths, ignored);
    ModelBuilder builder;
    for (const std::vector<Instance>& instances :
         {StreetModels(town, flatSurface(), nullptr).instances, Furniture(town, document, *flatSurface()).instances}) {
        for (const Instance& instance : instances)
            builder.at(instance.pose).add(*instance.model, instance.scale);
    }
    return builder.build();
}

} // namespace

ModelPtr junctionSample(Control control)
{
    const double half = control == Control::Roundabout ? 34.0 : 24.0;
    return townSample({{{{-half, 0.0}, {half, 0.0}}}, {{{0.0, -half}, {0.0, half}}}}, control);
}

ModelPtr planSample()
{
    return townSample(
        {{{{-45, -22}, {45, -22}}}, {{{-45, 22}, {45, 22}}}, {{{-22, -45}, {-22, 45}}}, {{{22, -45}, {22, 45}}}},
        Control::ByClass);
}

ModelPtr trafficSample()
{
    ModelBuilder builder;
    builder.add(*streetSample(Object(types().street, {})));
    builder.at({{1.6, 3.0, 0.0}}).add(*carModel(Body::Saloon, Paint::Blue));
    builder.at(Pose{{-1.6, -3.0, 0.0}}.turned(pi)).add(*carModel(Body::Van, Paint::White));
    return builder.at({{4.4, -2.0, kerbHeight}}).add(*personModel(1, 2)).build();
}

} // namespace ww::road
