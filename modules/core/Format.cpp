#include "core/Format.h"

#include "core/Tr.h"

namespace ww {

Problem tooNew(const QString& kind, qint64 version, int newestKnown, const Place& place)
{
    return {.cause = Tr::tr("This %1 has format %2, and this Waywright reads up to format %3.")
                         .arg(kind)
                         .arg(version)
                         .arg(newestKnown),
            .mend = Tr::tr("Open it with a newer Waywright."),
            .place = place,
            .isTooNew = true};
}

} // namespace ww
