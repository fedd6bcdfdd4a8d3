#pragma once

#include "document/Schema.h"
#include "document/text/Source.h"

// A large file is read in pieces: on all cores, and without ever holding the parser's tree of all of it.

namespace ww {

/// Whole lines of a file's text, in bytes.
struct TextPiece {
    int start = 0;
    int size = 0;
    int line = 1;
};

/// Cuts above tables' headers, by the look of the lines alone. A cut that falls inside a text or a list of several
/// lines leaves the piece before it unfinished, so that reading it fails.
[[nodiscard]] std::vector<TextPiece> cutIntoPieces(const QByteArray& text, qsizetype usualSize = 8 << 10);

struct PieceContent {
    SourceSection top;
    Objects objects; ///< With the scenario's own settings, if it has those.
    QList<SourceSection> foreign;
    Problems problems;
    qsizetype tables = 0;
};

/// `version` is the format that the main file must state, and `room` is how many more tables the scenario may have.
Result<PieceContent> readPiece(const Schema& schema, const std::shared_ptr<const SourceText>& text,
                               const TextPiece& piece, int version, qsizetype room);

/// Whether pieces that are each TOML surely are so together. Two objects with one id are not looked for.
[[nodiscard]] bool fitTogether(const Schema& schema, const SourceFile& file);

} // namespace ww
