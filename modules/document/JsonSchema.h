#pragma once

#include "document/Schema.h"

#include <QJsonObject>

namespace ww {

/// A JSON Schema (draft 7) that fits every text file of a scenario, for the completion and checks of text editors.
[[nodiscard]] QJsonObject jsonSchemaOf(const Schema& schema);

} // namespace ww
