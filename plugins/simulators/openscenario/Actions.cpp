#include "simulators/openscenario/Actions.h"

#include "road/running/Chassis.h"
#include "scene/Sky.h"

#include <QTime>

namespace ww::simulators::openscenario {

QString literal(const QString& text)
{
    return text.startsWith('$') ? ' ' + text : text;
}

void writePlace(XmlWriter& xml, const MapPoint& point, std::optional<double> heading)
{
    xml.add(u"Position/WorldPosition", {{"x", roundTo(point.xy.x, 0.001)},
                                        {"y", roundTo(point.xy.y, 0.001)},
                                        {"z", roundTo(point.height, 0.001)},
                                        {"h", heading}});
}

void writeSpeedAction(XmlWriter& xml, double speed, std::optional<double> rate)
{
    const auto action = xml.open(u"PrivateAction/LongitudinalAction/SpeedAction");
    xml.add(u"SpeedActionDynamics", {{"dynamicsShape", rate ? "linear" : "step"},
                                     {"dynamicsDimension", rate ? "rate" : "time"},
                                     {"value", rate.value_or(0.0)}});
    xml.add(u"SpeedActionTarget/AbsoluteTargetSpeed", {{"value", roundTo(speed, 0.001)}});
}

void writeEnvironmentAction(XmlWriter& xml, const Document& document, Weather weather)
{
    const double hour = document.scenario().get(scenarioType().hour);
    const bool isClear = weather == Weather::Clear;
    const auto environment =
        xml.open(u"GlobalAction/EnvironmentAction/Environment", {{"name", weatherChoices().at(int(weather)).key}});
    xml.add(u"TimeOfDay",
            {{"animation", false},
             {"dateTime", "2000-06-21T" + QTime(0, 0).addSecs(qRound(hour * 3600.0)).toString(Qt::ISODate)}});
    const auto writeWeather = [&] {
        const char* falling = weather == Weather::Snow ? "snow" : "rain";
        const bool isDry = weather != Weather::Rain && weather != Weather::Snow;
        const double brightness =
            std::max(std::sin(glm::radians(sunElevationAt(hour))), 0.0) * (isClear ? 120'000.0 : 15'000.0);
        const auto element = xml.open(u"Weather", {{"fractionalCloudCover", isClear ? "twoOktas" : "eightOktas"}});
        xml.add(u"Sun", {{"azimuth", roundTo(glm::radians(sunHeadingAt(hour)), 0.001)},
                         {"elevation", roundTo(glm::radians(sunElevationAt(hour)), 0.001)},
                         {"intensity", std::round(brightness)}});
        xml.add(u"Fog", {{"visualRange", hazeDepthIn(weather)}});
        xml.add(u"Precipitation",
                {{"precipitationType", isDry ? "dry" : falling}, {"precipitationIntensity", isDry ? 0.0 : 5.0}});
    };
    writeWeather();
    xml.add(u"RoadCondition", {{"frictionScaleFactor", road::gripIn(weather)}});
}

double cruisingSpeedOf(const Cast& cast, const Cast::Driver& driver)
{
    double lowest = infinity;
    for (const Journey::Leg& leg : driver.journey.legs)
        lowest = std::min(lowest, cast.network.ways[leg.lane].limit);
    return lowest;
}

QString phaseName(const road::Lights& lights)
{
    constexpr std::array stages{"green", "amber", "clearing"};
    return QString("%1_%2").arg(stages.at(std::size_t(lights.stage))).arg(lights.phase + 1);
}

} // namespace ww::simulators::openscenario
