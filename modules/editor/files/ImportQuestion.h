#pragma once

#include "extension/Registry.h"

class QWidget;

namespace ww {

/// Shows why an import failed, and asks for the option that would mend it. Returns false if the user gives up.
bool askForOption(QWidget& parent, const Registry& registry, const Problem& problem, QMap<QString, QString>& options);

} // namespace ww
