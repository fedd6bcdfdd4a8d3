#pragma once

#include <QString>

namespace ww {

/// A new id such as `entry_a_k3f9`: the words in lower-case ASCII, and a random suffix that keeps branches apart.
[[nodiscard]] QString makeId(const QString& words);

} // namespace ww
