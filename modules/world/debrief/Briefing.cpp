#include "world/debrief/Briefing.h"

#include "sim/exercise/Director.h"
#include "world/debrief/Pages.h"

namespace ww {

Briefing Briefing::of(const World& world, const QString& exerciseId)
{
    const Object scenario = world.document().scenario();
    const std::unique_ptr<Simulation> simulation = world.simulate(0, exerciseId);
    Briefing briefing{.title = scenario.title(),
                      .text = scenario.get(scenarioType().description),
                      .sheets = world.sheetsFor(simulation->student())};
    const auto* director = simulation->system<Director>();
    if (!director)
        return briefing;

    const ExerciseType& type = exerciseTypes().exercise;
    const Object& exercise = director->plan().exercise;
    briefing.scenario = std::exchange(briefing.title, exercise.title());
    if (!exercise.get(type.briefing).isEmpty())
        briefing.text = exercise.get(type.briefing);
    for (const Verdict::Objective& objective : director->verdict().objectives)
        briefing.objectives << (objective.isRequired ? objective.title : Tr::tr("%1 (optional)").arg(objective.title));
    if (exercise.get(type.mode) == Mode::Exam)
        briefing.terms << Tr::tr("This is an exam: there are no aids, and no pause or restart.");
    if (const Object start = world.document().find(exercise.get(type.start)))
        briefing.terms << Tr::tr("You take over under way, just before %1.").arg(start.title());
    Sheet marking{Tr::tr("Marking"), {Tr::tr("Fault"), Tr::tr("Allowed"), Tr::tr("Costs")}};
    for (const Plan::Marking& each : director->plan().markings) {
        const Rule& own = each.rule;
        if (own.key == rule::timeLimit)
            briefing.terms << Tr::tr("The time limit is %1.").arg(clockText(own.limit));
        else
            marking.rows << QStringList{own.label, own.limit > 0.0 ? displayText(own.limit, own.unit) : QString(),
                                        own.isFatal ? Tr::tr("You fail")
                                                    : Tr::tr("%1 points").arg(displayText(own.points, Unit::None))};
    }
    briefing.terms << Tr::tr("The pass mark is %1 of 100.").arg(displayText(exercise.get(type.passMark), Unit::None));
    if (std::ranges::any_of(director->verdict().objectives, &Verdict::Objective::isRequired))
        briefing.terms << Tr::tr("An objective that is not met fails it, whatever the score.");
    if (!marking.rows.isEmpty())
        briefing.sheets << marking;
    return briefing;
}

QString Briefing::html() const
{
    QString body = htmlTag("p", text);
    if (!objectives.isEmpty())
        body += htmlTag("h2", Tr::tr("Objectives")) + htmlList(objectives);
    if (!terms.isEmpty())
        body += htmlTag("p", terms.join(' '));
    for (const Sheet& sheet : sheets)
        body += htmlOf(sheet);
    return body;
}

QByteArray Briefing::page() const
{
    return htmlPage(title, htmlTag("h1", title) + htmlTag("p", scenario, "quiet") + html());
}

} // namespace ww
