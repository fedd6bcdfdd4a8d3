#include "road/editor/Facts.h"

#include "road/RoadLayer.h"
#include "road/layout/Signage.h"

namespace ww::road {
namespace {

QString wordsFor(Meaning meaning)
{
    return QStringList{Tr::tr("A traffic light"),   Tr::tr("A light for pedestrians"),
                       Tr::tr("Give way"),          Tr::tr("Stop"),
                       Tr::tr("Priority"),          Tr::tr("A speed limit"),
                       Tr::tr("No entry"),          Tr::tr("A pedestrian crossing"),
                       Tr::tr("A roundabout"),      Tr::tr("A level crossing"),
                       Tr::tr("Paint on the road"), Tr::tr("Not known here. It keeps its code in exports.")}
        .at(qsizetype(meaning));
}

QString wordsFor(Sign sign)
{
    return QStringList{Tr::tr("Has priority"), Tr::tr("No sign"), Tr::tr("Gives way"), Tr::tr("Stops"),
                       Tr::tr("Has lights")}
        .at(qsizetype(sign));
}

} // namespace

Particulars routeParticulars(const World& world, const Object& car)
{
    constexpr double spacing = 4.0;
    const auto* layer = world.layer<RoadLayer>();
    Particulars found;
    for (const CarSpec& spec : layer ? std::span(layer->users().cars) : std::span<const CarSpec>()) {
        if (spec.object.id() != car.id() || spec.route.empty())
            continue;
        const Ways& ways = layer->network().ways;
        const Itinerary itinerary(layer->network().town, ways, spec.start, spec.route);
        for (const auto& [way, part] : itinerary.legs) {
            const int pieces = int((part.high - part.low) / spacing) + 1;
            for (int piece = 1; piece <= pieces; ++piece)
                found.route.push_back(ways[way].pointAt(glm::mix(part.low, part.high, double(piece) / pieces)).xy);
        }
        found.facts = {{"routeLength", Tr::tr("Length of the route"), displayText(itinerary.length, Unit::Metre, 0)}};
    }
    return found;
}

Particulars importedParticulars(const World& world, const Object& object)
{
    if (object.typeAs<SignType>())
        return {.facts = {{"meaning", Tr::tr("Means"), wordsFor(meaningOf(object))}}};
    const auto* layer = world.layer<RoadLayer>();
    if (!layer || !object.typeAs<JunctionType>() || object.get(types().junction.fileId).isEmpty())
        return {};
    Particulars found{.facts = {{"opendrive_id", Tr::tr("OpenDRIVE id"), object.get(types().junction.fileId)}}};
    for (const Apron& apron : layer->network().town.aprons) {
        if (!apron.node.object || apron.node.object.id() != object.id())
            continue;
        for (std::size_t arm = 0; arm < std::min(apron.node.arms.size(), apron.approaches.size()); ++arm)
            found.facts << Particulars::Fact{QString("arm_%1").arg(arm), apron.node.arms[arm].street->object.title(),
                                             wordsFor(apron.approaches[arm].sign)};
    }
    return found;
}

} // namespace ww::road
