#pragma once

#include "document/Document.h"

namespace ww {

/// One of the exercises' objects as a sentence: "When the student enters Cutting, then Entry A: go to stop."
[[nodiscard]] QString sentenceOf(const Document& document, const Object& object);

/// One action of a trigger or a variation: "Entry A: go to stop".
[[nodiscard]] QString stepText(const Document& document, const Object& step);

/// The ids of the objects that a trigger, an objective or a variation waits for, and of those that it acts on.
struct Links {
    QStringList sources;
    QStringList targets;
};
[[nodiscard]] Links linksOf(const Object& part);

} // namespace ww
