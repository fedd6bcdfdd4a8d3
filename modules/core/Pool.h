#pragma once

#include <mutex>
#include <vector>

namespace ww {

/// Keeps the memory of lists that are done with, for the next that need as much. Any thread may use it.
template <typename T>
class Pool
{
public:
    /// Its elements may be left from an earlier use.
    [[nodiscard]] static std::vector<T> take(std::size_t count)
    {
        std::vector<T> list;
        {
            Pool& pool = instance();
            const std::scoped_lock lock(pool.m_mutex);
            if (const auto spare = std::ranges::find(pool.m_spare, count, std::ranges::size);
                spare != pool.m_spare.end()) {
                list = std::move(*spare);
                pool.m_spare.erase(spare);
            }
        }
        list.resize(count);
        return list;
    }

    /// What has waited longest makes room.
    static void give(std::vector<T> list)
    {
        constexpr std::size_t mostKept = 16;
        Pool& pool = instance();
        const std::scoped_lock lock(pool.m_mutex);
        if (pool.m_spare.size() == mostKept)
            pool.m_spare.erase(pool.m_spare.begin());
        pool.m_spare.push_back(std::move(list));
    }

private:
    static Pool& instance()
    {
        static Pool pool;
        return pool;
    }

    std::mutex m_mutex;
    std::vector<std::vector<T>> m_spare;
};

} // namespace ww
