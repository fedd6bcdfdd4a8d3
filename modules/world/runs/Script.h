#pragma once

#include "core/Result.h"
#include "sim/Command.h"

#include <QList>

namespace ww {

/// A person's commands as a table that reads in a diff: `time,object,control,value`. The student's have no object.
[[nodiscard]] QByteArray scriptText(const QList<Command>& commands);

/// Reads that, also as a spreadsheet or a text editor has saved it. `name` is for the problem.
Result<QList<Command>> readScript(const QString& path, const QString& name);

} // namespace ww
