#pragma once

#include <QString>

class QWidget;

namespace ww {

/// Asks for a scenario's folder, its main file, or a package. Empty if the user gives up.
[[nodiscard]] QString chooseScenario(QWidget& parent, const QString& startFolder);

} // namespace ww
