#pragma once

#include "road/layout/Town.h"

namespace ww::road {

/// The signs that Waywright knows by their codes: those of the German catalogue, which OpenDRIVE's readers all have.
enum class Meaning {
    Light,
    WalkLight,
    GiveWay,
    Stop,
    Priority,
    SpeedLimit,
    NoEntry,
    Zebra,
    Roundabout,
    Railway,
    Paint,
    Unknown
};

[[nodiscard]] QString codeOf(Meaning meaning);
/// As OpenDRIVE 1.7 allows it to be written; empty if it does not.
[[nodiscard]] QString countryCodeOf(const QString& text);
[[nodiscard]] Meaning meaningOf(const Object& sign);

/// Which ways into junctions a town's imported signs stand at. The town must have its links.
class Signage
{
public:
    using Entry = std::pair<int, End>; ///< A road, and its end at a junction.

    Signage(const Town& town, const Document& document);

    /// A sign that others stand for applies where those are.
    [[nodiscard]] std::vector<Entry> entriesOf(const QString& signId) const { return m_entries.value(signId); }
    /// Gives a surveyed junction and its apron their approaches and phases: by the signs, unless its object says
    /// otherwise.
    void rule(Apron& apron, Junction& junction, Problems& problems) const;

private:
    [[nodiscard]] std::vector<Entry> entriesAt(const Town::Post& post) const;
    void followSigns(Apron& apron, Junction& junction) const;
    void followGroups(Apron& apron, Junction& junction) const;

    const Town& m_town;
    QHash<QString, std::vector<Entry>> m_entries;
    std::map<Entry, Sign> m_signs;
    QSet<QString> m_lights; ///< For vehicles.
    QMultiHash<QString, Object> m_groups;
};

} // namespace ww::road
