#pragma once

#include "world/runs/Replay.h"

namespace ww {

struct TestResult {
    Object test;
    QString exercise;     ///< Its title.
    QStringList failures; ///< None if it passed.
    Tick moment = 0;      ///< Of the first failure.
    RunSummary summary;
    QSet<QString> reached; ///< The triggers that fired, and the objectives that were met.
    double seconds = 0.0;  ///< How long it took to run.

    [[nodiscard]] bool hasPassed() const { return failures.isEmpty(); }
};

/// By exercise, and then by name.
[[nodiscard]] Objects testsIn(const Document& document);

[[nodiscard]] TestResult runTest(const WorldPtr& world, const Object& test, const Progress& progress = {});
/// If it is cancelled, the list is short.
[[nodiscard]] QList<TestResult> runTests(const WorldPtr& world, const Progress& progress = {});
/// Runs a test again, to be watched.
Result<std::unique_ptr<Replay>> replayOfTest(const Registry& registry, const WorldPtr& world, const Object& test,
                                             const Progress& progress = {});

/// The triggers and objectives that none of these tests reached.
[[nodiscard]] Objects unreached(const Document& document, const QList<TestResult>& results);

/// Adds a test that repeats a run, and expects what came of it. Returns its id.
Result<QString> keepAsTest(Document& document, const Recording& recording);

/// What is wrong with a document's exercises and tests. It adds their values to the simulation, which is then spent.
[[nodiscard]] Problems checkExercises(const Document& document, Simulation& simulation);

} // namespace ww
