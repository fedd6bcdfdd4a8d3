#pragma once

#include "core/Worker.h"
#include "document/text/TextFormat.h"

#include <QDateTime>
#include <QLockFile>

namespace ww {

/// Unsaved work.
struct Draft {
    QString origin; ///< Its scenario's folder; empty if it has never been saved.
    QString title;
    TextFiles base; ///< What that folder held.
    TextFiles edits;
    QMap<QString, Asset> assets; ///< Those that are not in that folder.
    QDateTime time;
};

/// Keeps one window's unsaved work in a folder of its own, which is removed unless the program crashes.
class Drafts
{
public:
    Drafts();
    ~Drafts();
    Q_DISABLE_COPY_MOVE(Drafts)

    /// Where all windows' folders are.
    [[nodiscard]] static QString root();
    /// The folders that no running program has, newest first.
    [[nodiscard]] static QStringList abandoned();
    static Result<Draft> read(const QString& folder);

    /// Writes on a worker, all or nothing. `failed` is told if that cannot be done.
    void keep(const Document& document, const QString& origin, const TextFiles& base,
              const std::function<void(const Problem&)>& failed);
    void clear();
    /// Removes an abandoned folder once this one has its work.
    void supersede(const QString& folder) { m_superseded = folder; }
    [[nodiscard]] bool isBusy() const { return m_worker->isBusy(); }

private:
    QString m_folder;
    QString m_superseded;
    QLockFile m_lock;
    std::unique_ptr<Worker> m_worker = std::make_unique<Worker>();
};

} // namespace ww
