#include "world/runs/ScenarioTests.h"

#include "core/Files.h"
#include "extension/Adoption.h"
#include "world/runs/Script.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

namespace ww {
namespace {

Result<QList<Command>> scriptOf(const Document& document, const Object& test)
{
    const TestType& type = exerciseTypes().test;
    const QString name = test.get(type.script);
    if (!document.assets().contains(name))
        return test.problem(Tr::tr("“%1” has no recorded run.").arg(test.title()),
                            Tr::tr("Drive the exercise and click “Keep as Test”, or choose another driver."),
                            type.driver.index);
    return readScript(document.assets()[name].path, name);
}

RunSetup setupOf(const Object& test)
{
    const TestType& type = exerciseTypes().test;
    return {test.get(type.exercise), static_cast<std::uint64_t>(test.get(type.seed)), test.title()};
}

Status driveTest(Run& run, const Object& test, const Progress& progress)
{
    const TestType& type = exerciseTypes().test;
    if (test.get(type.driver) == Tester::Recorded) {
        const Result<QList<Command>> script = scriptOf(run.world()->document(), test);
        if (!script)
            return script.problem();
        run.follow(*script);
    } else if (Status started = run.approach({}, progress); !started) {
        return started;
    } else if (const std::optional<int> seat = run.simulation().studentSeat()) {
        run.simulation().setDriver(*seat, static_cast<DriverStyle>(test.get(type.driver)));
    }
    run.advanceTo(toTicks(test.get(type.duration).value_or(longestRun)), progress);
    return {};
}

/// Compares a run that is over with what its test expects.
class Examiner
{
public:
    Examiner(const Run& run, TestResult& result) : m_run(run), m_document(run.world()->document()), m_result(result) {}

    void examine()
    {
        const TestType& type = exerciseTypes().test;
        for (const Object& claim : m_result.test.get(type.claims))
            examine(claim);
        const Expected expected = m_result.test.get(type.outcome);
        const RunSummary& summary = m_result.summary;
        if (expected == Expected::Anything
            || summary.grade() == (expected == Expected::Passed ? Grade::Passed : Grade::Failed))
            return;
        const QString what = summary.headline() + ". " + summary.verdict.value_or(Verdict()).reason;
        const bool isForFaults = expected == Expected::Passed && !summary.faults.isEmpty();
        fail(
            (expected == Expected::Passed ? Tr::tr("The driver was to pass. %1") : Tr::tr("The driver was to fail. %1"))
                .arg(what.trimmed()),
            isForFaults ? summary.faults.last().tick : m_run.tick());
    }

private:
    void fail(const QString& text, Tick moment)
    {
        m_result.moment = m_result.hasPassed() ? moment : std::min(m_result.moment, moment);
        m_result.failures << text;
    }

    /// `isWanted` says whether one of `events` should be there.
    void expect(const Object& claim, bool isWanted, const QList<Event>& events, const QString& what)
    {
        const std::optional<double> deadline = claim.get(exerciseTypes().claim.deadline);
        const QString when = events.isEmpty() ? QString() : clockText(toSeconds(events.first().tick));
        if (!isWanted && !events.isEmpty())
            fail(Tr::tr("This was not to happen, at %1: %2").arg(when, events.first().text), events.first().tick);
        else if (isWanted && events.isEmpty())
            fail(Tr::tr("This was to happen, and never did: %1.").arg(what),
                 std::min(toTicks(deadline.value_or(longestRun)), m_run.tick()));
        else if (isWanted && deadline && events.first().tick > toTicks(*deadline))
            fail(Tr::tr("This was to happen by %1, and did at %2: %3.").arg(clockText(*deadline), when, what),
                 toTicks(*deadline));
    }

    void examine(const Object& claim)
    {
        const ClaimType& type = exerciseTypes().claim;
        const Blackboard& board = m_run.simulation().board();
        const Claim kind = claim.get(type.claim);
        const double score = m_result.summary.verdict.value_or(Verdict()).score;
        if (kind == Claim::NoFault || kind == Claim::Fault) {
            QList<Event> faults = m_result.summary.faults;
            faults.removeIf([wanted = claim.get(type.fault)](const Event& each) {
                return !wanted.isEmpty() && each.rule != wanted;
            });
            expect(claim, kind == Claim::Fault, faults, valueLabel(m_document, claim, type.property(type.fault.index)));
        } else if (kind == Claim::Happens || kind == Claim::NeverHappens) {
            QList<Event> events = board.events();
            events.removeIf(
                [&](const Event& each) { return each.objectId != claim.get(type.event) || !isReaching(each); });
            expect(claim, kind == Claim::Happens, events,
                   valueLabel(m_document, claim, type.property(type.event.index)));
        } else if (kind == Claim::Formula) {
            const Result<Formula> formula = compileFor(claim.get(type.formula), m_document, board,
                                                       m_run.simulation().student(), m_run.exercise().id());
            if (!formula || formula->evaluate(board.values()) == 0.0)
                fail(formula ? Tr::tr("This was to be true at the end: %1").arg(claim.get(type.formula))
                             : formula.problem().message(),
                     m_run.tick());
        } else if (kind == Claim::ScoreAtLeast ? score < claim.get(type.score) : score > claim.get(type.score)) {
            fail((kind == Claim::ScoreAtLeast ? Tr::tr("The score was to be at least %1, and is %2.")
                                              : Tr::tr("The score was to be at most %1, and is %2."))
                     .arg(displayText(claim.get(type.score), Unit::None), displayText(score, Unit::None)),
                 m_result.summary.faults.value(0, {m_run.tick()}).tick);
        }
    }

public:
    static bool isReaching(const Event& event)
    {
        return event.kind == Event::Kind::Trigger || event.kind == Event::Kind::Objective;
    }

private:
    const Run& m_run;
    const Document& m_document;
    TestResult& m_result;
};

/// An expectation that names nothing could never fail.
Status checkClaim(const Document& document, const Object& test, const Object& claim, const Simulation& simulation)
{
    const ClaimType& type = exerciseTypes().claim;
    const QString exerciseId = test.get(exerciseTypes().test.exercise);
    if (type.property(type.fault.index).applies(document, claim))
        return type.property(type.fault.index).checkOption(document, claim, claim.get(type.fault));
    if (const Object owner = exerciseOf(document, document.find(claim.get(type.event)));
        type.property(type.event.index).applies(document, claim) && (!owner || owner.id() != exerciseId))
        return Problem{Tr::tr("No event of this exercise is chosen."),
                       Tr::tr("Choose one of its triggers or objectives.")};
    if (claim.get(type.claim) != Claim::Formula)
        return {};
    const Result<Formula> formula =
        compileFor(claim.get(type.formula), document, simulation.board(), simulation.student(), exerciseId);
    return formula ? Status() : formula.problem();
}

Problems checkTest(const Document& document, const Object& test, const Simulation& simulation)
{
    const TestType& type = exerciseTypes().test;
    Problems problems;
    for (const Object& claim : test.get(type.claims)) {
        if (const Status sound = checkClaim(document, test, claim, simulation); !sound)
            problems << asWarning(test.problem(Tr::tr("“%1”: %2").arg(test.title(), sound.problem().cause),
                                               sound.problem().mend, type.claims.index));
    }
    if (test.get(type.outcome) == Expected::Anything && test.get(type.claims).isEmpty())
        problems << asWarning(test.problem(Tr::tr("“%1” expects nothing, so it cannot fail.").arg(test.title()),
                                           Tr::tr("Say what must happen."), type.outcome.index));
    if (test.get(type.driver) == Tester::Recorded && test.get(type.script).isEmpty())
        problems << asWarning(scriptOf(document, test).problem());
    return problems;
}

Problems checkCasting(const Object& exercise, const Simulation& simulation, const QString& student)
{
    const ExerciseType& type = exerciseTypes().exercise;
    const bool isAbsent = std::ranges::any_of(
        exercise.get(type.absent), [&](const Object& each) { return each.get(type.absence.vehicle) == student; });
    if (isAbsent)
        return {exercise.problem(Tr::tr("“%1” leaves out the student’s own vehicle.").arg(exercise.title()),
                                 Tr::tr("Take it off that list, or give the student another."), type.absent.index)};
    // One that has a seat only when it is the student's, as a race has, stands by with just its values.
    if (!exercise.get(type.vehicle).isEmpty() && std::ranges::count(simulation.seats(), student, &Seat::target) == 0
        && !simulation.board().find(student, "standing_by"))
        return {exercise.problem(Tr::tr("The vehicle of “%1” cannot be driven.").arg(exercise.title()),
                                 Tr::tr("Choose another."), type.vehicle.index)};
    return {};
}

} // namespace

Objects testsIn(const Document& document)
{
    Objects all;
    for (const Object& exercise : exercisesIn(document))
        all << partsOf(document, exercise.id(), exerciseTypes().test);
    return all;
}

TestResult runTest(const WorldPtr& world, const Object& test, const Progress& progress)
{
    QElapsedTimer clock;
    clock.start();
    Run run(world, setupOf(test));
    TestResult result{test, run.recording().exerciseTitle};
    for (const Problem& problem : checkTest(world->document(), test, run.simulation()))
        result.failures << problem.message();
    if (const Status driven = result.hasPassed() ? driveTest(run, test, progress) : Status(); !driven)
        result.failures << (driven.problem().objectId.isEmpty() ? driven.problem().toString()
                                                                : driven.problem().message());
    if (const std::optional<Event> halt = run.simulation().board().halting()) {
        result.failures << halt->text;
        result.moment = halt->tick;
    }
    result.summary = RunSummary::of(run.simulation());
    if (result.hasPassed())
        Examiner(run, result).examine();
    for (const Event& event : run.simulation().board().events()) {
        if (Examiner::isReaching(event))
            result.reached << event.objectId;
    }
    result.seconds = static_cast<double>(clock.elapsed()) / 1000.0;
    return result;
}

QList<TestResult> runTests(const WorldPtr& world, const Progress& progress)
{
    /// Passes on a cancel, and keeps one test's own progress to itself.
    struct Quiet final : Progress {
        explicit Quiet(const Progress& whole) : outer(whole) {}
        [[nodiscard]] bool isCancelled() const override { return outer.isCancelled(); }
        const Progress& outer;
    };
    const Objects tests = testsIn(world->document());
    QList<TestResult> results;
    for (const Object& test : tests) {
        TestResult result = runTest(world, test, Quiet(progress));
        if (progress.isCancelled())
            break;
        results << result;
        progress.report(double(results.size()) / double(tests.size()));
    }
    return results;
}

Result<std::unique_ptr<Replay>> replayOfTest(const Registry& registry, const WorldPtr& world, const Object& test,
                                             const Progress& progress)
{
    Run run(world, setupOf(test));
    run.record(registry);
    if (const Status driven = driveTest(run, test, progress); !driven)
        return driven.problem();
    std::ignore = run.close();
    auto replay = std::make_unique<Replay>(world, run.recording(), QString(), progress);
    if (progress.isCancelled())
        return Problem{Tr::tr("It was cancelled.")};
    return replay;
}

Objects unreached(const Document& document, const QList<TestResult>& results)
{
    Objects cues = document.ofFamily(CueType::family);
    cues.removeIf([&](const Object& cue) {
        return std::ranges::any_of(results,
                                   [&](const TestResult& result) { return result.reached.contains(cue.id()); });
    });
    return cues;
}

Result<QString> keepAsTest(Document& document, const Recording& recording)
{
    const TestType& type = exerciseTypes().test;
    const RunSummary& summary = recording.summary;
    if (!summary.verdict || !document.find(recording.setup.exercise).typeAs<ExerciseType>())
        return Problem{Tr::tr("The run is not of one of this scenario’s exercises."),
                       Tr::tr("Open the scenario that it belongs to.")};
    if (recording.setup.seed > TestType::mostSeeds)
        return Problem{Tr::tr("A test’s seed can be at most %1.").arg(TestType::mostSeeds),
                       Tr::tr("Run it again with a smaller one.")};

    Object test = document.create(type, document.unusedName(Tr::tr("Recorded run")));
    const QTemporaryDir folder;
    const QString path = folder.filePath(test.id() + ".csv");
    const Status written = writeFile(path, scriptText(recording.commands));
    const Result<QString> asset = written ? adoptFile(document, path) : written.problem();
    if (!asset)
        return asset.problem();

    Objects claims;
    const auto claim = [&](Claim kind) -> Object& {
        return claims.emplace_back(Object(type.claim, QString("e_%1").arg(claims.size() + 1)))
            .set(type.claim.claim, kind);
    };
    for (const Rule& known : rulesIn(document)) {
        if (std::ranges::count(summary.faults, known.key, &Event::rule) > 0)
            claim(Claim::Fault).set(type.claim.fault, known.key);
    }
    if (summary.faults.isEmpty())
        claim(Claim::NoFault);
    claim(Claim::ScoreAtLeast).set(type.claim.score, summary.verdict->score);
    for (const Event& event : recording.events) {
        if (Examiner::isReaching(event) && document.find(event.objectId).typeAs<CueType>()
            && std::ranges::none_of(claims,
                                    [&](const Object& each) { return each.get(type.claim.event) == event.objectId; }))
            claim(Claim::Happens).set(type.claim.event, event.objectId);
    }
    constexpr std::array outcomes{Expected::Anything, Expected::Passed, Expected::Failed};
    document.put(
        test.set(type.exercise, recording.setup.exercise)
            .set(type.driver, Tester::Recorded)
            .set(type.script, *asset)
            .set(type.seed, static_cast<int>(recording.setup.seed))
            .set(type.duration, summary.grade() == Grade::Unfinished ? std::optional(summary.time) : std::nullopt)
            .set(type.outcome, outcomes.at(static_cast<std::size_t>(summary.grade())))
            .set(type.claims, claims));
    return test.id();
}

Problems checkExercises(const Document& document, Simulation& simulation)
{
    Problems problems;
    for (const Object& exercise : exercisesIn(document)) {
        const QString own = exercise.get(exerciseTypes().exercise.vehicle);
        const QString student = own.isEmpty() ? simulation.student() : own;
        problems << checkCasting(exercise, simulation, student)
                 << Plan(document, exercise, student, simulation.board()).problems;
        for (const Object& test : partsOf(document, exercise.id(), exerciseTypes().test))
            problems << checkTest(document, test, simulation);
    }
    return problems;
}

} // namespace ww
