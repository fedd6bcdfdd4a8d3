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
    /// Loads a temporary folder, which lasts as long as a document refers to its assets. A problem names `shownPath`.
    static Result<Document> loadCopy(const Schema& schema, const QString& path,
                                     const std::shared_ptr<const void>& holder, const QString& shownPath);
    /// The parts of load(). The document of other texts than those on disk gets the folder's assets all the same.
    Result<TextFiles> readTextFiles() const;
    Result<Document> documentOf(const Schema& schema, const TextFiles& files) const;
    [[nodiscard]] QMap<QString, QString> assetPaths() const;
    [[nodiscard]] QMap<QString, Asset> assets() const;
    /// Whether these are its text files now.
    [[nodiscard]] bool holds(const TextFiles& files) const;
    /// What it takes to be on disk: what was last loaded or saved, or what it has been told since.
    [[nodiscard]] const TextFiles& known() const { return m_known; }
    void setKnown(TextFiles files) { m_known = std::move(files); }

    /// What saving would leave on disk. A file that has lost its last object stays, and is empty.
    [[nodiscard]] TextFiles textsOf(const Document& document, Spelling spelling = Spelling::AsRead) const;
    /// The text files that saving would write.
    [[nodiscard]] QStringList filesToWrite(const Document& document, Spelling spelling) const;
    /// The text files that another program has changed since load() or save().
    [[nodiscard]] QStringList changedByOthers() const;
    /// Writes the files that differ from those on disk, and the assets that are not there yet: all or nothing.
    /// It fails rather than replace what another program has changed, until setKnown() has been told of that.
    Status save(const Document& document, Spelling spelling = Spelling::AsRead, const FolderUpdate::Gate& gate = {});

private:
    QString m_path;
    TextFiles m_known;
};

} // namespace ww
