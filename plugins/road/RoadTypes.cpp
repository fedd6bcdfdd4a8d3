#include "road/RoadTypes.h"

#include "road/edits/Carrying.h"
#include "road/layout/Street.h"

namespace ww::road {

Bed StreetType::bedOf(const Object& path) const
{
    if (isSurveyed(path))
        return {Survey(path).halfWidth() + 0.6, bed.depth, bed.isBare};
    const CrossSection section(path, Hand::Right);
    Bed own = bed;
    own.halfWidth = section.halfWidth() + std::max(section.pavements[0], section.pavements[1]) + 0.6;
    own.endRadius = endsInCircle(path) ? std::max(bed.endRadius, own.halfWidth + 3.0) : 0.0;
    return own;
}

std::function<double(double)> StreetType::surveyedHeights(const Object& path) const
{
    return [survey = std::make_shared<const Survey>(path)](double distance) { return survey->heightAt(distance); };
}

void StreetType::carryLinks(Document& document, const Object& before) const
{
    if (isSurveyed(before))
        carrySurveyedEnds(document, before);
}

LinkFields StreetType::linkFields(const QString& key)
{
    Property street = RecordType::kept(key + "_meets", QString());
    street.target = "street";
    Property owner = street;
    owner.key = owner.label = key + "_connects";
    owner.isOwner = true;
    owner.appliesTo = [index = int(properties().size()) + 1](const Object& object) {
        return object.value(index) != Value(QString());
    };
    Property end = RecordType::kept(key + "_at", QString("start"));
    end.choices = endChoices();
    return {reference(street), reference(owner), choice<End>(end),
            text(RecordType::kept(key + "_junction", QString()))};
}

QList<Choice> thingKinds()
{
    return {{"none", Tr::tr("Other")},
            {"building", Tr::tr("Building")},
            {"obstacle", Tr::tr("Obstacle")},
            {"pole", Tr::tr("Pole")},
            {"streetLamp", Tr::tr("Street lamp")},
            {"gantry", Tr::tr("Gantry")},
            {"tree", Tr::tr("Tree")},
            {"vegetation", Tr::tr("Bush")},
            {"barrier", Tr::tr("Barrier")},
            {"railing", Tr::tr("Railing")},
            {"soundBarrier", Tr::tr("Noise barrier")},
            {"trafficIsland", Tr::tr("Traffic island")},
            {"crosswalk", Tr::tr("Pedestrian crossing")},
            {"parkingSpace", Tr::tr("Parking space")},
            {"roadMark", Tr::tr("Marking", "on a road")},
            {"patch", Tr::tr("Patch")},
            {"car", Tr::tr("Car")},
            {"van", Tr::tr("Van")},
            {"bus", Tr::tr("Bus")},
            {"trailer", Tr::tr("Trailer")},
            {"bike", Tr::tr("Bicycle")},
            {"motorbike", Tr::tr("Motorcycle")},
            {"tram", Tr::tr("Tram")},
            {"train", Tr::tr("Train")},
            {"pedestrian", Tr::tr("Pedestrian")},
            {"wind", Tr::tr("Wind")}};
}

QString JunctionType::iconOf(const Object& junction) const
{
    const Control chosen = junction.get(control);
    if (chosen == Control::Lights)
        return "lights";
    return chosen == Control::Roundabout ? "roundabout" : "junction";
}

double JunctionType::groundRadius(const Object& object) const
{
    return object.get(control) == Control::Roundabout && object.get(fileId).isEmpty()
               ? object.get(radius) + mostGrowth + 4.0
               : 0.0;
}

const Types& types()
{
    static const Types all;
    return all;
}

} // namespace ww::road
