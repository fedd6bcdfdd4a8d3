#include "race/RaceLayer.h"

#include "race/course/Checks.h"
#include "race/models/RoadModels.h"
#include "race/running/RaceSystem.h"

namespace ww::race {

RaceLayer::RaceLayer(const LayerInput& input) : m_ground(input.sharedGround)
{
    const Document& document = input.document;
    const Objects circuits = document.ofType(types().circuit);
    if (circuits.isEmpty())
        return;
    for (const Object& craft : craftIn(document))
        m_craft.push_back(Spec::of(craft));
    const auto* previous = static_cast<const RaceLayer*>(input.previous);
    const bool isSameWorld = previous && previous->m_ground == m_ground && previous->m_craft == m_craft;
    for (const Object& circuit : circuits) {
        Built built = isSameWorld ? previous->m_built.value(circuit.id()) : Built();
        if (!built.course || built.course->isDraped || built.course->circuit != circuit
            || built.course->features != featuresOf(document, circuit)) {
            built.course = std::make_shared<const Course>(circuit, input);
            built.instances = describeCourse(built.course, input.ground);
            built.problems = checkCourse(*built.course, input.ground, m_craft);
        }
        scene.instances.insert(scene.instances.end(), built.instances.begin(), built.instances.end());
        problems << built.problems;
        m_built.insert(circuit.id(), built);
    }
    const RaceType& type = types().race;
    for (const Object& race : document.ofType(type)) {
        std::vector<CoursePtr> courses{course(race.get(type.circuit))};
        for (const Object& round : race.get(type.mode) == RaceMode::Cup ? race.get(type.rounds) : Objects())
            courses.push_back(course(round.get(type.round.circuit)));
        if (std::ranges::count(courses, nullptr) == 0)
            m_fixtures.push_back(std::make_shared<const Fixture>(race, document, courses, m_ground));
    }
    m_isAlone =
        document.ofClass<Performer>([](const Object& each) { return isVehicle(each) && !each.typeAs<RaceType>(); })
            .isEmpty();
}

CoursePtr RaceLayer::course(const QString& id) const
{
    const Built built = m_built.value(id);
    return hasErrors(built.problems) ? nullptr : built.course;
}

void RaceLayer::populate(Simulation& simulation, const QList<LayerPtr>& /*all*/) const
{
    const Casting& casting = simulation.casting();
    const auto held = std::ranges::find_if(m_fixtures, [&](const auto& fixture) {
        return casting.student.isEmpty() ? m_isAlone && !casting.absent.contains(fixture->race.id())
                                         : fixture->race.id() == casting.student;
    });
    if (held != m_fixtures.end())
        simulation.add(std::make_unique<RaceSystem>(*held, simulation));
    // Every exercise is checked against one run, so the other races have their values too.
    for (auto other = m_fixtures.begin(); other != m_fixtures.end(); ++other) {
        for (const Quantity& quantity :
             other == held ? QList<Quantity>()
                           : types().race.abilities.quantities + QList<Quantity>{{"x"}, {"y"}, {"standing_by"}})
            simulation.board().declare((*other)->race.id(), quantity.name);
    }
}

} // namespace ww::race
