#pragma once

#include <QStringView>

#include <bit>
#include <concepts>
#include <cstdint>

namespace ww {

/// A 64-bit hash that is the same in every process and on every machine. It keys caches and seeds random values.
class Hash
{
public:
    template <std::integral T>
    Hash& operator<<(T value)
    {
        // SplitMix64's finaliser: every input bit reaches every output bit.
        std::uint64_t x = (m_value ^ static_cast<std::uint64_t>(value)) + 0x9e3779b97f4a7c15U;
        x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9U;
        x = (x ^ (x >> 27U)) * 0x94d049bb133111ebU;
        m_value = x ^ (x >> 31U);
        return *this;
    }

    Hash& operator<<(double value) { return *this << std::bit_cast<std::uint64_t>(value); }

    Hash& operator<<(QStringView text)
    {
        for (const QChar c : text)
            *this << c.unicode();
        return *this << text.size();
    }

    [[nodiscard]] std::uint64_t value() const { return m_value; }

private:
    std::uint64_t m_value = 0;
};

template <typename... Parts>
[[nodiscard]] std::uint64_t hashOf(const Parts&... parts)
{
    Hash hash;
    (hash << ... << parts);
    return hash.value();
}

/// A repeatable stream of random numbers. Seed one per object, so that adding an object disturbs no other.
class Random
{
public:
    explicit Random(std::uint64_t seed) : m_seed(seed) {}

    /// Uniform in [low, high).
    double between(double low, double high)
    {
        return low + (high - low) * static_cast<double>(hashOf(m_seed, m_drawn++) >> 11U) * 0x1p-53;
    }

private:
    std::uint64_t m_seed;
    std::uint64_t m_drawn = 0;
};

} // namespace ww
