#pragma once

#include <QWidget>

namespace ww {

class Stage;

/// Asks for a folder of recordings, and shows them as one table. `watch` puts one of them on the stage, and the table
/// comes back when that is over.
void showClassResults(QWidget& parent, Stage& stage, const std::function<void(const QString& path)>& watch);

} // namespace ww
