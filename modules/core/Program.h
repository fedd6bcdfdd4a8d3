#pragma once

#include "core/Result.h"

namespace ww {

/// The exit statuses of every program.
enum ExitStatus { ExitDone = 0, ExitProblem = 1, ExitWrongCall = 2 };

/// Sets the names that settings and `--version` use.
void nameProgram(const QString& name);

/// Installs the translations for a language code, or for the system's language if it is empty. Call it before
/// anything is labelled. A code without a translation is a warning, and gives English.
Status useLanguage(const QString& code);

/// Write a line in UTF-8 to standard output and standard error.
void printLine(const QString& text);
void printMessage(const QString& text);

} // namespace ww
