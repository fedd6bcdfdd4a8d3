#pragma once

#include <algorithm>
#include <atomic>
#include <deque>
#include <memory>
#include <mutex>

namespace ww {

/// The last few values that were made. Any thread may use it.
template <typename Key, typename Value>
class Recent
{
public:
    explicit Recent(std::size_t most) : m_most(most) {}

    /// `make` is called only if nothing is kept.
    template <typename Make>
    std::shared_ptr<const Value> get(const Key& key, Make make)
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto kept = std::ranges::find(m_kept, key, &Entry::first); kept != m_kept.end())
            return kept->second;
        if (m_kept.size() == m_most)
            m_kept.pop_front();
        ++m_made;
        return m_kept.emplace_back(key, make()).second;
    }

    /// How many there have been.
    [[nodiscard]] int made() const { return m_made; }

private:
    using Entry = std::pair<Key, std::shared_ptr<const Value>>;

    std::size_t m_most;
    std::mutex m_mutex;
    std::deque<Entry> m_kept;
    std::atomic_int m_made = 0;
};

} // namespace ww
