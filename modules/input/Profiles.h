#pragma once

#include "core/Result.h"
#include "document/text/TextFormat.h"

#include <QDir>

namespace ww {

/// A profile is one text file, which its steps find under the name of a scenario's main file.
[[nodiscard]] const Format<TextFiles>& profileFormat();

/// The named sets of a user's bindings: those that come with the program, and a file each for the user's own. A file
/// with the name of a shipped profile takes its place.
class Profiles
{
public:
    struct Entry {
        QString key; ///< The file's name, without `.toml`.
        QString title;
    };

    /// Opens the profile that was last chosen.
    explicit Profiles(const QString& folder = usualFolder());

    /// The same for the studio and the player.
    [[nodiscard]] static QString usualFolder();
    /// What is true of this desk alone: the chosen profile, and which device is which.
    [[nodiscard]] QString deskFile() const { return m_folder.filePath("desk.ini"); }

    [[nodiscard]] QList<Entry> list() const;
    [[nodiscard]] const QString& key() const { return m_key; }
    [[nodiscard]] const Document& current() const { return m_current; }
    /// What a reset goes back to: the shipped profile of this name, or no bindings.
    [[nodiscard]] Document shipped() const;
    /// The one of this name, which has to exist.
    [[nodiscard]] static Document shipped(const QString& key);
    [[nodiscard]] bool isShipped() const;
    /// Why the chosen profile's file is not in use. A damaged file is set aside, and never overwritten.
    [[nodiscard]] const std::optional<Problem>& problem() const { return m_problem; }

    void choose(const QString& key);
    /// It applies even if it cannot be written.
    Status save(const Document& changed);
    /// These two choose the new profile. Neither replaces another. A shipped one that is copied is as shipped again.
    Status copyAs(const QString& title);
    Status import(const QString& path);
    Status exportTo(const QString& path) const;
    /// Removes the user's file.
    Status remove();

private:
    [[nodiscard]] QString pathOf(const QString& key) const { return m_folder.filePath(key + ".toml"); }
    void load();
    Status add(const QString& title, const Document& profile);

    QDir m_folder;
    QString m_key;
    Document m_current;
    std::optional<Problem> m_problem;
    bool m_isLocked = false; ///< Its damaged file could not be moved.
};

} // namespace ww
