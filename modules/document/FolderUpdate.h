#pragma once

#include "core/Result.h"

#include <QMap>

#include <functional>

namespace ww {

/// Changes several files in a folder, all or none.
///
/// The new files are first written to `.waywright-saving/`. Renaming that to `.waywright-saved/` is the moment at
/// which the change happens; its files are then moved into place. If that is interrupted, filesIn() still gives the
/// new files, and the next update completes the move.
class FolderUpdate
{
public:
    explicit FolderUpdate(QString folder) : m_folder(std::move(folder)) {}

    /// Names are relative to the folder.
    void write(const QString& name, const QByteArray& bytes) { m_writes.insert(name, bytes); }
    void copy(const QString& name, const QString& sourcePath) { m_copies.insert(name, sourcePath); }
    void remove(const QString& name) { m_removals << name; }

    /// Writes and removes what it takes to get from the `old` files to the `wanted` ones.
    void replaceTexts(const QMap<QString, QByteArray>& old, const QMap<QString, QByteArray>& wanted,
                      const QString& prefix = {});

    /// Asked before each step that touches the disk; the step fails if it says false. It lets tests fail them all.
    using Gate = std::function<bool()>;
    /// Makes the folder if it is missing. On failure the problem says whether the old files or the new ones stand.
    Status apply(const Gate& gate = {}) const;

    /// The path of each file at the top of a folder or under `subfolder`, by relative name. Hidden files, and links
    /// that lead out of the folder, are left out.
    [[nodiscard]] static QMap<QString, QString> filesIn(const QString& folder, const QString& subfolder);

private:
    Status stage(const QString& staging, const Gate& gate) const;

    QString m_folder;
    QMap<QString, QByteArray> m_writes;
    QMap<QString, QString> m_copies;
    QStringList m_removals;
};

} // namespace ww
