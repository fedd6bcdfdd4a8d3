#include "world/runs/Recording.h"

namespace ww {

Tick Recording::handOver() const
{
    const auto found = std::ranges::find_if(
        commands, [](const Command& each) { return each.control == Director::leadInControl && each.value == 0.0; });
    return found == commands.end() ? 0 : found->tick;
}

QStringList Recording::remarks() const
{
    QStringList all;
    if (const Tick start = handOver(); start > 0)
        all << Tr::tr("The student took over at %1, and is not marked before that.").arg(clockText(toSeconds(start)));
    if (resumedAt >= 0)
        all << Tr::tr("Taken over from a replay at %1.").arg(clockText(toSeconds(resumedAt)));
    if (automaticTicks >= ticksPerSecond)
        all << Tr::tr("An automatic driver drove for %1.").arg(clockText(toSeconds(automaticTicks)));
    if (!isClosed)
        all << Tr::tr("The recording breaks off at %1.").arg(clockText(toSeconds(end)));
    return all;
}

} // namespace ww
