#pragma once

#include "document/merge/Conflicts.h"

#include <QSet>

// What a three-way merge is made of.
namespace ww {

template <typename T>
struct Three {
    T base;
    T ours;
    T theirs;

    const T& operator[](Side side) const { return side == Side::Ours ? ours : theirs; }

    /// The changed one, unless both sides have changed it differently.
    [[nodiscard]] std::optional<T> agreed() const
    {
        if (ours == base)
            return theirs;
        return theirs == base || theirs == ours ? std::optional(ours) : std::nullopt;
    }

    template <typename Function>
    [[nodiscard]] auto map(const Function& function) const
    {
        return Three<std::remove_cvref_t<std::invoke_result_t<Function, const T&>>>{
            std::invoke(function, base), std::invoke(function, ours), std::invoke(function, theirs)};
    }
};

/// Things with keys, in an order.
template <typename T>
struct Keyed {
    QStringList keys;
    QHash<QString, T> items;

    void add(const QString& key, const T& item)
    {
        keys << key;
        items.insert(key, item);
    }
};

/// The keys of both, in the order of the first. What only the second has comes at the end of the gap that it is in
/// there.
[[nodiscard]] inline QStringList joinedOrder(const QStringList& first, const QStringList& second)
{
    const QSet<QString> known(first.begin(), first.end());
    QHash<QString, QStringList> before;
    QStringList waiting;
    for (const QString& key : second) {
        if (!known.contains(key))
            waiting << key;
        else if (!waiting.isEmpty())
            before.insert(key, std::exchange(waiting, {}));
    }
    QStringList joined;
    for (const QString& key : first)
        joined << before.value(key) << key;
    return joined + waiting;
}

} // namespace ww
