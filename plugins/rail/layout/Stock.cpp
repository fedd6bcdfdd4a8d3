#include "rail/layout/Stock.h"

#include "core/Polyline.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace ww::rail {
namespace {

ModelPtr ownModel(const Shelf& shelf, const QString& id)
{
    const Shelf::Item* item = shelf.find(id);
    return item ? item->forms.whole() : nullptr;
}

} // namespace

Vehicle::Vehicle(const Object& object, const Shelf& shelf)
{
    const VehicleType& type = stockTypes().vehicle;
    body = object.get(type.body);
    length = si(object, type.length);
    bogieInset = std::min(si(object, type.bogieInset), 0.4 * length);
    eye = {si(object, type.eyeSide), -si(object, type.eyeInset), si(object, type.eyeHeight)};
    emptyMass = si(object, type.mass);
    mass = emptyMass + si(object, type.load);
    rotating = object.get(type.rotating);
    topSpeed = si(object, type.topSpeed);
    braking = si(object, type.braking);
    model = ownModel(shelf, object.get(type.model));

    // The formulas are in hundreds of km/h. All but a wagon's reckon with a head wind of 15 km/h.
    constexpr double scale = 3.6 / 100.0;
    const double wind = body == Body::Wagon ? 0.0 : 0.15;
    const Vec3 air = si(object, type.airDrag) * Vec3(wind * wind, 2.0 * wind * scale, scale * scale);
    if (!hasCab()) {
        drag = gravity * mass
               * (air
                  + Vec3(si(object, type.baseDrag), body == Body::Coach ? si(object, type.rollingDrag) * scale : 0.0,
                         0.0));
        return;
    }
    drivenMass = std::min(toSi(object.get(type.drivenMass).value_or(infinity), Unit::Tonne), emptyMass);
    drag = gravity
           * (emptyMass * air
              + Vec3(si(object, type.baseDrag) * drivenMass + si(object, type.rollingDrag) * (emptyMass - drivenMass),
                     0.0, 0.0));
    plannedBraking = object.get(type.plannedBraking);
    dynamicBrake = si(object, type.dynamicBrake);
    m_effort = si(object, type.effort);
    m_power = si(object, type.power);
    for (const Object& point : object.get(type.curve))
        m_curve.emplace_back(si(point, type.point.speed), si(point, type.point.force));
    std::ranges::stable_sort(m_curve, {}, [](const Vec2& point) { return point.x; });
}

double Vehicle::effortAt(double speed) const
{
    if (!m_curve.empty())
        return heightAmong(m_curve, speed);
    return speed * m_effort > m_power ? m_power / speed : m_effort;
}

Consist::Consist(std::span<const Vehicle* const> vehicles)
{
    double emptyMass = 0.0;
    double rotatingMass = 0.0;
    std::optional<double> planned;
    for (const Vehicle* vehicle : vehicles) {
        length += vehicle->length;
        mass += vehicle->mass;
        emptyMass += vehicle->emptyMass;
        rotatingMass += vehicle->emptyMass * vehicle->rotating;
        drivenMass += vehicle->drivenMass;
        topSpeed = std::min(topSpeed, vehicle->topSpeed);
        braking += vehicle->braking * vehicle->mass;
        dynamicBrake += vehicle->dynamicBrake;
        hasDoors = hasDoors || vehicle->body == Body::Unit || vehicle->body == Body::Coach;
        m_drag += vehicle->drag;
        planned = planned ? planned : vehicle->plannedBraking;
        if (vehicle->body == Body::Wagon)
            plannedBraking = 0.225;
        if (vehicle->hasCab())
            m_engines.push_back(vehicle);
    }
    plannedBraking = planned.value_or(plannedBraking);
    if (!vehicles.empty()) {
        inertia = mass * rotatingMass / emptyMass;
        braking /= mass;
    }
}

double Consist::effortAt(double speed) const
{
    double effort = 0.0;
    for (const Vehicle* engine : m_engines)
        effort += engine->effortAt(speed);
    return effort;
}

double Consist::resistanceAt(double speed, double curvature) const
{
    // 650 per mille over the radius in metres, which is near Röckl's formula for standard gauge.
    return m_drag.x + (m_drag.y + m_drag.z * speed) * speed + gravity * mass * 0.65 * std::abs(curvature);
}

SignalKind::SignalKind(const Object& object, const Shelf& shelf, Problems& problems)
{
    constexpr qsizetype mostLamps = 24;
    static const QRegularExpression separators(R"([\s,;]+)");
    const SignalKindType& type = stockTypes().signalKind;
    role = object.get(type.role);
    model = ownModel(shelf, object.get(type.model));
    for (const Object& lamp : object.get(type.lamps).mid(0, mostLamps))
        lamps.push_back({lamp.get(type.lamp.colour),
                         {lamp.get(type.lamp.right), -object.get(type.lampsOut), lamp.get(type.lamp.height)}});
    for (const Object& record : object.get(type.aspects)) {
        Aspect& aspect = aspects.emplace_back(Aspect{
            .meaning = QCoreApplication::translate("Aspects", record.get(type.aspect.meaning).toUtf8().constData()),
            .clear = record.get(type.aspect.clear),
            .situation = record.get(type.aspect.situation),
            .speed = toSi(record.get(type.aspect.speed).value_or(infinity), Unit::KmPerHour)});
        for (const QString& word : record.get(type.aspect.lit).split(separators, Qt::SkipEmptyParts)) {
            const unsigned number = QString(word).remove('*').toUInt();
            if (number < 1 || number > lamps.size()) {
                problems << object.problem(
                    Tr::tr("“%1” has no lamp “%2”.").arg(object.title(), word),
                    Tr::tr("Write the numbers of its lamps, as in “1 3*”. Only its first %1 lamps can be lit.")
                        .arg(mostLamps),
                    type.aspects.index);
                continue;
            }
            aspect.lit |= 1U << (number - 1);
            aspect.flashing |= word.contains('*') ? 1U << (number - 1) : 0U;
        }
    }
    if (aspects.empty() || aspects.back().clear > 0) {
        problems << asWarning(
            object.problem(Tr::tr("“%1” has no aspect for stop, so it is dark then.").arg(object.title()),
                           Tr::tr("End its list with one that needs no signals clear."), type.aspects.index));
        aspects.emplace_back();
    }
}

int SignalKind::aspectFor(int clear, unsigned situations) const
{
    const auto holds = [&](const Aspect& aspect) {
        return clear >= aspect.clear && ((situations | bitOf(Situation::Any)) & bitOf(aspect.situation)) != 0;
    };
    return static_cast<int>(std::find_if(aspects.begin(), aspects.end() - 1, holds) - aspects.begin());
}

unsigned SignalKind::litWithLampOut(int aspect) const
{
    const auto lowest = std::ranges::min_element(
        lamps, {}, [](const Light& lamp) { return lamp.colour == LampColour::Green ? lamp.place.z : infinity; });
    const bool hasGreen = lowest != lamps.end() && lowest->colour == LampColour::Green;
    return aspects[aspect].lit & ~(hasGreen ? 1U << static_cast<unsigned>(lowest - lamps.begin()) : 0U);
}

} // namespace ww::rail
