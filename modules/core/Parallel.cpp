#include "core/Parallel.h"

#include <tbb/parallel_for.h>

namespace ww {

void inParallel(std::size_t count, std::size_t grain, const std::function<void(std::size_t)>& work)
{
    const auto workOn = [&](const tbb::blocked_range<std::size_t>& range) {
        for (std::size_t i = range.begin(); i != range.end(); ++i)
            work(i);
    };
    if (const tbb::blocked_range<std::size_t> all(0, count, grain); all.is_divisible())
        tbb::parallel_for(all, workOn);
    else
        workOn(all);
}

} // namespace ww
