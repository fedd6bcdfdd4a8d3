#pragma once

#include "core/Result.h"

#include <QTemporaryDir>

#include <functional>

namespace ww {

/// Files that are written to a hidden folder, and then put in their places together or not at all. Their names are
/// relative to one folder, which is made if it is missing. Several threads may write different files at once.
class StagedFiles
{
public:
    explicit StagedFiles(const QString& folder);

    /// Fails if nothing can be written there.
    Status check() const;
    /// Where to write a file, for those who open it themselves.
    [[nodiscard]] QString pathFor(const QString& name) const;
    Status write(const QString& name, const QByteArray& bytes) const;
    Status write(const QString& name, const std::function<void(QIODevice&)>& fill) const;

    /// Of all that has been written, sorted.
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] qint64 bytes() const;
    /// The names that the folder has already.
    [[nodiscard]] QStringList clashes() const;
    /// Replaces files of the same names, and leaves all others. After a failure the folder is as it was.
    Status commit() const;

private:
    QDir m_folder;
    QTemporaryDir m_draft;
    QDir m_new;
};

} // namespace ww
