#include "world/runs/Recording.h"

namespace ww {

QStringList Recording::remarks() const
{
    QStringList all;
    if (resumedAt >= 0)
        all << Tr::tr("Taken over from a replay at %1.").arg(clockText(toSeconds(resumedAt)));
    if (automaticTicks >= ticksPerSecond)
        all << Tr::tr("An automatic driver drove for %1.").arg(clockText(toSeconds(automaticTicks)));
    if (!isClosed)
        all << Tr::tr("The recording breaks off at %1.").arg(clockText(toSeconds(end)));
    return all;
}

} // namespace ww
