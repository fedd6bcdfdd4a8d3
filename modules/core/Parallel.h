#pragma once

#include <cstddef>
#include <functional>

namespace ww {

/// Calls `work` once for each index below `count`, on all cores and in no order, and returns when all are done. Up to
/// `grain` of them are not worth another thread.
void inParallel(std::size_t count, std::size_t grain, const std::function<void(std::size_t)>& work);

} // namespace ww
