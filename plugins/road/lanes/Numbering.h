#pragma once

#include "core/Hash.h"

#include <QSet>

namespace ww::road {

/// Gives out the ids of one kind of OpenDRIVE element. They are numbers, because some readers take nothing else, and
/// come from a hash, so that an edit changes no id elsewhere.
class Numbering
{
public:
    /// Whether it was free.
    bool claim(const QString& id)
    {
        const bool isFree = !id.isEmpty() && !m_taken.contains(id);
        m_taken << id;
        return isFree;
    }

    [[nodiscard]] QString numberFor(const QString& key)
    {
        std::uint64_t number = 1'000'000 + hashOf(key) % 9'000'000;
        while (!claim(QString::number(number)))
            ++number;
        return QString::number(number);
    }

    /// The id that is `wanted`, if that is free.
    [[nodiscard]] QString idFor(const QString& wanted, const QString& key)
    {
        return claim(wanted) ? wanted : numberFor(key);
    }

private:
    QSet<QString> m_taken;
};

} // namespace ww::road
