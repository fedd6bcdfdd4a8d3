#pragma once

#include "core/Problem.h"

#include <QStringList>

#include <memory>

namespace ww {

// A TOML parser gives values but forgets comments and spelling. These structures keep the text, cut into the pieces
// that an edit replaces. Line ends are LF here; SourceFile remembers what they were.

/// One element of a list.
struct SourceElement {
    QString lead; ///< Comment lines above it.
    QString text;
    QString comment; ///< What follows it on its line, from the space before `#`.
};

/// One `key = value`, or one sub-table such as `[signal.a.at]` with all that is under it.
struct SourceEntry {
    QString key;     ///< The first part of a dotted key.
    QString lead;    ///< Blank and comment lines above it.
    QString text;    ///< Whole lines, with the comment and the last line end.
    QString comment; ///< What follows the value on its last line, from the space before `#`.
    QList<SourceElement> elements;
    QString closingComments; ///< Comment lines after a list's last element, or all those within a sub-table.
    bool isTable = false;
    int line = 0;
    int column = 1;
};

/// A section's place in its file's SourceText, in bytes.
struct SourceSpan {
    int start = 0;
    int gap = 0; ///< How much of it is the blank lines above.
    int size = 0;
};

/// A table header and its entries; or what stands above a file's first header; or one record of a list.
struct SourceSection {
    QStringList path; ///< `[signal.a]` is {"signal", "a"}.
    QString gap;      ///< Blank lines above it.
    QString lead;     ///< Comment lines directly above it.
    QString header;   ///< The whole line. For a record, its whole text.
    QString comment;  ///< What follows the header on its line.
    QList<SourceEntry> entries;
    QString tail;             ///< Comments below its last entry that belong to no later section.
    QStringList unknownPairs; ///< For a record: each `key = value` that its type does not declare.
    QString file;
    SourceSpan span;
    int line = 1;
    bool isFirst = false;                    ///< Nothing stood above it in its file.
    QList<std::pair<int, Problem>> problems; ///< From reading it, each with its property's index or -1.

    [[nodiscard]] const SourceEntry* entry(const QString& key) const;
    /// Its entries and tail, exactly as they were read.
    [[nodiscard]] QString body() const;
};

/// All of one file's text.
struct SourceText {
    QString file;
    QByteArray utf8;

    [[nodiscard]] QString slice(int start, int size) const;
};

/// What an object was read from. Cut into entries, a text is many times its size, so most objects keep only their place
/// in it, and are scanned again when somebody asks.
struct ObjectSource {
    std::shared_ptr<const SourceText> text; ///< Null for what has no place of its own in a file: a record, or a copy.
    std::shared_ptr<const SourceSection> kept; ///< Set if scanning would not give all of it, as when it has problems.
    SourceSpan span;
    int line = 0;
    bool isFirst = false;

    [[nodiscard]] SourceSection section() const;
    /// A quick test, which may say no although they are.
    [[nodiscard]] bool isSpelledLike(const ObjectSource& other) const;
    /// The same comments and keys for an object with another id, which is in no file yet.
    [[nodiscard]] ObjectSource copiedFor(const QString& id) const;
};

enum class Encoding { Utf8, Utf8WithMark, Utf16Little, Utf16Big };

struct SourceFile {
    QByteArray bytes;
    std::shared_ptr<const SourceText> text;
    Encoding encoding = Encoding::Utf8;
    bool usesCrLf = false;
    SourceSection top;            ///< What stands above the first header.
    QList<SourceSection> foreign; ///< Tables that are no known object.
    Problems problems;
};

} // namespace ww
