#include "document/text/Source.h"

#include <algorithm>

namespace ww {

const SourceEntry* SourceSection::entry(const QString& key) const
{
    const auto found = std::ranges::find(entries, key, &SourceEntry::key);
    return found == entries.end() ? nullptr : &*found;
}

QString SourceSection::body() const
{
    QString text;
    for (const SourceEntry& entry : entries)
        text += entry.lead + entry.text;
    return text + tail;
}

} // namespace ww
