#pragma once

#include "world/review/Git.h"

namespace ww::test {

/// Runs git so that it can commit on a machine where it has no settings.
inline Result<QByteArray> gitIn(const QString& folder, const QStringList& arguments)
{
    return runGit(folder, QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c",
                                      "commit.gpgsign=false"}
                              + arguments);
}

} // namespace ww::test
