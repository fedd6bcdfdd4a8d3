#pragma once

#include "world/runs/ScenarioTests.h"

namespace ww {

/// The tests of one scenario.
struct TestSuite {
    QString name;
    QList<TestResult> results;
    Objects unreached;
    std::optional<Problem> error; ///< Why they could not be run.
};

/// In the XML that CI systems read.
[[nodiscard]] QByteArray junitXml(const QList<TestSuite>& suites);

} // namespace ww
