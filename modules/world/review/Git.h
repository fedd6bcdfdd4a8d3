#pragma once

#include "document/Document.h"
#include "document/Schema.h"

namespace ww {

/// Runs git in a folder, and gives its standard output. A failure has git's own words.
Result<QByteArray> runGit(const QString& folder, const QStringList& arguments);

/// The scenario that was in a folder at a revision. The folder need not be there any more.
Result<Document> scenarioAt(const Schema& schema, const QString& folder, const QString& revision);

struct Commit {
    QString id;
    QString subject;
    QString date;

    bool operator==(const Commit&) const = default;
};
/// The latest that touched a folder, newest first; none if it is not in a repository.
[[nodiscard]] QList<Commit> commitsOf(const QString& folder, int most);

/// All but the one that is checked out, with the latest first. Their ids are their names.
[[nodiscard]] QList<Commit> otherBranchesOf(const QString& folder, int most);
/// What is checked out, and what git is merging into it. Either is empty if it is not known.
[[nodiscard]] std::pair<QString, QString> mergingBranches(const QString& folder);
/// The folder in which something changes at each commit, fetch or switch; empty outside a repository.
[[nodiscard]] QString gitFolderOf(const QString& folder);

/// Makes the repository that a folder is in merge and compare with `program`. Returns the path of its `.gitattributes`.
/// Doing it again changes nothing.
Result<QString> setUpGit(const QString& folder, const QString& program);

} // namespace ww
