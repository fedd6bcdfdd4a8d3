#pragma once

#include <QStringList>

#include <span>

namespace ww {

/// At the start of a file, it tells a spreadsheet that the text is UTF-8.
inline constexpr auto csvMark = "\xEF\xBB\xBF";

/// One line. A cell that a spreadsheet would take for a formula gets an apostrophe in front.
[[nodiscard]] QByteArray csvLine(const QStringList& cells);
/// One line of exact numbers.
[[nodiscard]] QByteArray csvLine(std::span<const double> first, std::span<const double> rest);

} // namespace ww
