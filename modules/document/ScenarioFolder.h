#pragma once

#include "document/FolderUpdate.h"
#include "document/text/TextFormat.h"

namespace ww {

/// A scenario's place on disk, and what was last read from it or written to it.
class ScenarioFolder
{
public:
    /// `path` may also name the folder's `scenario.toml`.
    explicit ScenarioFolder(const QString& path);

    [[nodiscard]] const QString& path() const { return m_path; }
    /// Whether a new scenario can be put here without mixing with other files.
    [[nodiscard]] bool isVacant() const;

    /// Changes nothing on disk. A problem names its file with the folder.
    Result<Document> load(const Schema& schema);
    /// The text files that saving would write or remove.
    [[nodiscard]] QStringList filesToWrite(const Document& document, Spelling spelling) const;
    /// The text files that another program has changed since load() or save().
    [[nodiscard]] QStringList changedByOthers() const;
    /// Writes the files that differ from those on disk, and the assets that are not there yet: all or nothing.
    Status save(const Document& document, Spelling spelling = Spelling::AsRead, const FolderUpdate::Gate& gate = {});

private:
    Result<TextFiles> readTextFiles() const;

    QString m_path;
    TextFiles m_known;
};

} // namespace ww
