#pragma once

#include <QString>

class QFileDevice;

/// Everything that differs between operating systems.
namespace ww::platform {

/// Returns once what was written to the open file is on the disk; false if it could not be put there.
[[nodiscard]] bool syncFile(QFileDevice& file);
/// Makes the folder's renames survive a power cut, where the system can.
void syncFolder(const QString& folder);
/// Lets the interface thread go first whenever it and the calling thread both want a core.
void lowerThreadPriority();
/// The folder of plugins, found from the running program so that the tree can be moved.
[[nodiscard]] QString privateFolder();
/// The path of a helper program, found likewise.
[[nodiscard]] QString helperProgram(const QString& name);

} // namespace ww::platform
