#pragma once

#include "formula/Term.h"

#include <array>

namespace ww {

struct Infix {
    static constexpr int comparing = 3;
    static constexpr int adding = 4;
    static constexpr int raising = 6;

    const char* spelling;
    int binding;
    Opcode operation;
};

/// A spelling comes before any that it starts with. The first of each operation is the one that is written.
inline constexpr auto infixes = std::to_array<Infix>({
    {"or", 1, Opcode::Or},
    {"||", 1, Opcode::Or},
    {"and", 2, Opcode::And},
    {"&&", 2, Opcode::And},
    {"<=", Infix::comparing, Opcode::AtMost},
    {"≤", Infix::comparing, Opcode::AtMost},
    {">=", Infix::comparing, Opcode::AtLeast},
    {"≥", Infix::comparing, Opcode::AtLeast},
    {"<>", Infix::comparing, Opcode::Unequal},
    {"!=", Infix::comparing, Opcode::Unequal},
    {"≠", Infix::comparing, Opcode::Unequal},
    {"=", Infix::comparing, Opcode::Equal},
    {"<", Infix::comparing, Opcode::Less},
    {">", Infix::comparing, Opcode::More},
    {"+", Infix::adding, Opcode::Add},
    {"-", Infix::adding, Opcode::Subtract},
    {"−", Infix::adding, Opcode::Subtract},
    {"*", 5, Opcode::Multiply},
    {"×", 5, Opcode::Multiply},
    {"·", 5, Opcode::Multiply},
    {"/", 5, Opcode::Divide},
    {"÷", 5, Opcode::Divide},
    {"mod", 5, Opcode::Remainder},
    {"^", Infix::raising, Opcode::Power},
});

} // namespace ww
