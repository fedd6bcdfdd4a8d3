#include "support/Tests.h"

#include "core/Program.h"

namespace ww::test {
namespace {

QMap<QString, std::function<std::unique_ptr<QObject>()>>& knownTests()
{
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool addTest(const QString& name, const std::function<std::unique_ptr<QObject>()>& make)
{
    knownTests().insert(name, make);
    return true;
}

void waitUntil(const std::function<bool()>& isSo, const char* what)
{
    if (!QTest::qWaitFor(isSo, qEnvironmentVariableIsSet("WAYWRIGHT_IMPATIENT") ? 20'000 : 180'000)) {
        qWarning("Never true: %s", what);
        throw std::runtime_error(what);
    }
}

int runTests(QStringList arguments)
{
    std::ignore = useLanguage("en");
    int failures = 0;
    for (const QString& name : arguments.size() > 1 ? QStringList{arguments.takeAt(1)} : knownTests().keys()) {
        if (!knownTests().contains(name)) {
            printMessage("There is no test called " + name + ". There are: " + knownTests().keys().join(", "));
            return ExitWrongCall;
        }
        failures += QTest::qExec(knownTests()[name]().get(), arguments);
    }
    return failures == 0 ? ExitDone : ExitProblem;
}

} // namespace ww::test
