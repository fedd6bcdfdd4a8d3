#pragma once

#include "core/Result.h"

#include <functional>

namespace ww {

/// The problem of a file that a later Waywright has written. `kind` is "scenario", say.
[[nodiscard]] Problem tooNew(const QString& kind, qint64 version, int newestKnown, const Place& place);

/// The versions of one kind of stored file. To change the format, add the step that turns the last version's content
/// into the new one's, and keep a sample of the new one in tests/samples.
template <typename Content>
struct Format {
    QString kind;
    QList<std::function<Status(Content&)>> steps; ///< The first leads from version 1 to 2.

    [[nodiscard]] int version() const { return 1 + static_cast<int>(steps.size()); }

    /// Brings content of version 1 or later up to the present one, in memory. A newer one is refused.
    Status upgrade(Content& content, qint64 from, const Place& place) const
    {
        if (from > version())
            return tooNew(kind, from, version(), place);
        for (const auto& step : steps.mid(std::max<qint64>(from, 1) - 1)) {
            if (Status done = step(content); !done)
                return done;
        }
        return {};
    }
};

} // namespace ww
