#pragma once

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

namespace ww::test {

/// Tries a property on generated values, with a fixed seed. Returns the smallest counterexample, or nothing.
template <typename Property>
std::string counterexample(const Property& property, int tries = 100)
{
    rc::detail::TestParams parameters;
    parameters.seed = 1;
    parameters.maxSuccess = tries;
    rc::detail::TestListenerAdapter silence;
    const rc::detail::TestResult result =
        rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters, silence);
    std::ostringstream text;
    if (!result.is<rc::detail::SuccessResult>())
        rc::detail::printResultMessage(result, text);
    return text.str();
}

} // namespace ww::test

#define VERIFY_PROPERTY(...)                                                                                           \
    do {                                                                                                               \
        const std::string found_ = ww::test::counterexample(__VA_ARGS__);                                              \
        QVERIFY2(found_.empty(), found_.c_str());                                                                      \
    } while (false)
