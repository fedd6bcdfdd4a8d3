#pragma once

#include "world/runs/Recording.h"

namespace ww {

/// It has no rows if none was called for.
[[nodiscard]] Sheet reactionSheet(const RunSummary& summary);
/// Why it ended so, the objectives and the faults, as HTML that Qt's rich text can show.
[[nodiscard]] QString resultHtml(const Recording& recording);

/// The whole report, as one page.
[[nodiscard]] QByteArray reportPage(const Recording& recording);

/// Every value, once a second.
[[nodiscard]] QByteArray traceCsv(const Recording& recording);

} // namespace ww
