#pragma once

#include <QHash>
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
/// Hands freed memory back to the system, where the allocator would keep it for the thread that freed it.
void releaseFreeMemory();
/// The PC scan code (set 1) for a key event's native one; 0 where that is not known.
[[nodiscard]] int pcScanCode(quint32 nativeScanCode);
/// What the keyboard's layout has on the keys with these PC scan codes, as far as the system says.
[[nodiscard]] QHash<int, QChar> keyLabels(const QList<int>& scanCodes);
/// What stays the same for as long as an input device is plugged into the same socket; empty if nothing does.
[[nodiscard]] QString portOf(const QString& devicePath);
/// The folder of plugins, found from the running program so that the tree can be moved.
[[nodiscard]] QString privateFolder();
/// Puts a script in a folder that starts a program under it, wherever the folder is moved to. False if it cannot.
[[nodiscard]] bool writeStarter(const QString& folder, const QString& relativeProgram);

/// The path of a helper program, found likewise.
[[nodiscard]] QString helperProgram(const QString& name);

} // namespace ww::platform
