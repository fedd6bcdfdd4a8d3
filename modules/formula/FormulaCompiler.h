#pragma once

#include "formula/Formula.h"

namespace ww {

/// Turns a Term into a Formula. It knows the operators and the common functions. A subclass knows the names, and may
/// know more functions. After the first failure, all else that is added is ignored.
class FormulaCompiler
{
public:
    virtual ~FormulaCompiler() = default;

    Result<Formula> compile(const Term& term);

protected:
    /// Each of these two has to leave one value, or to fail.
    virtual void name(const Term& term) = 0;
    /// False if it is none of the subclass's own.
    virtual bool call(const Term& /*term*/) { return false; }
    /// Those, for suggestions.
    [[nodiscard]] virtual QStringList functions() const { return {}; }

    void add(const Term& term);
    void constant(double value) { push({Opcode::Constant, 0, value}); }
    void read(std::size_t index) { push({Opcode::Read, 0, 0.0, index}); }
    /// The Oracle's answer takes the place of the last `arguments` values.
    void ask(std::size_t question, std::size_t arguments) { push({Opcode::Ask, arguments, 0.0, question}); }
    void apply(Opcode operation);

    void fail(const Term& term, const Problem& problem);
    /// Takes on the failure of another compiler, which has worked on a part of the same text.
    void fail(const Problem& placed);
    [[nodiscard]] bool hasFailed() const { return m_problem.has_value(); }
    /// Fails unless a call has from `least` to `most` arguments.
    bool takes(const Term& call, std::size_t least, std::size_t most);

private:
    void push(const Formula::Instruction& instruction);
    void commonCall(const Term& term);

    Formula m_formula;
    std::size_t m_height = 0;
    std::optional<Problem> m_problem;
};

} // namespace ww
