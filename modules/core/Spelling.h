#pragma once

#include <QStringList>

namespace ww {

/// Of `candidates`, the one that `word` is most likely a misspelling of; empty if none is close.
[[nodiscard]] QString likelyMeant(const QString& word, const QStringList& candidates);

} // namespace ww
