#pragma once

#include "document/Schema.h"

namespace ww::cli {

/// Every type with its properties: as lines for a terminal, and as the manual's page.
[[nodiscard]] QStringList schemaLines(const Schema& schema);
[[nodiscard]] QStringList referencePage(const Schema& schema);

} // namespace ww::cli
