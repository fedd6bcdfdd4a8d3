#pragma once

#include "document/text/TextFormat.h"

namespace ww {

/// Merges three versions of one text file, by table, key, list element and the keys within an element. It works on the
/// text, so comments and what the schema does not know are merged too; the schema only gives the order of keys.
///
/// What both sides have changed differently is kept twice, between conflict markers. So is the whole file if a version
/// is not TOML. It fails only if a version is not text at all, or has a newer format.
Result<QByteArray> mergeFile(const Schema& schema, const QString& name, const QByteArray& base, const QByteArray& ours,
                             const QByteArray& theirs);

/// The same for each file of a scenario. One that is left empty goes only if a side has removed it.
Result<TextFiles> mergeFiles(const Schema& schema, const TextFiles& base, const TextFiles& ours,
                             const TextFiles& theirs);

} // namespace ww
