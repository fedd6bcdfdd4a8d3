#pragma once

#include "core/Worker.h"

#include <csignal>

namespace ww::cli {

/// Makes Ctrl+C cancel what is being done, so that it can tidy up.
template <typename Base = Progress>
class Interruption final : public Base
{
public:
    Interruption()
    {
        for (const int number : {SIGINT, SIGTERM})
            std::ignore = std::signal(number, [](int /*number*/) { interrupted() = true; });
    }

    [[nodiscard]] bool isCancelled() const override { return interrupted(); }

private:
    static std::atomic_bool& interrupted()
    {
        static std::atomic_bool flag = false;
        return flag;
    }
};

} // namespace ww::cli
