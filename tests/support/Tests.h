#pragma once

#include "core/Result.h"

#include <QTest>

/// Makes a test class known to its program.
#define WAYWRIGHT_TEST(Class)                                                                                          \
    const bool is##Class##Known = ww::test::addTest(#Class, [] { return std::make_unique<Class>(); });

/// Fails with the problem's own words.
#define VERIFY_OK(...)                                                                                                 \
    do {                                                                                                               \
        const auto& result_ = (__VA_ARGS__);                                                                           \
        QVERIFY2(bool(result_), qPrintable(result_ ? QString() : result_.problem().toString()));                       \
    } while (false)
#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             qPrintable(QString("%1 is not %2").arg(actual).arg(expected)))

namespace ww::test {

bool addTest(const QString& name, const std::function<std::unique_ptr<QObject>()>& make);
/// `program [CLASS [Qt Test's arguments]]`. Without a class, all run.
int runTests(QStringList arguments);

/// Waits for a condition, however slow the machine is. It throws if that never comes.
void waitUntil(const std::function<bool()>& isSo, const char* what);
#define WAIT_UNTIL(...) ww::test::waitUntil([&] { return bool(__VA_ARGS__); }, #__VA_ARGS__)

/// The problem's text, or "no problem".
template <typename T>
QString refusal(const Result<T>& result)
{
    return result ? "no problem" : result.problem().toString();
}

} // namespace ww::test
