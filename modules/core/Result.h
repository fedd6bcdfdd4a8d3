#pragma once

#include "core/Problem.h"

#include <variant>

namespace ww {

/// A value, or the problem that prevented it. Reading the side that is not there throws.
template <typename T>
class [[nodiscard]] Result
{
public:
    Result() = default;
    Result(T value) : m_state(std::in_place_index<0>, std::move(value)) {}
    Result(Problem problem) : m_state(std::in_place_index<1>, std::move(problem)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T& operator*() { return std::get<0>(m_state); }
    const T& operator*() const { return std::get<0>(m_state); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    [[nodiscard]] const Problem& problem() const { return std::get<1>(m_state); }

private:
    std::variant<T, Problem> m_state;
};

/// The result of work that has no value to give. `return {};` is success.
using Status = Result<std::monostate>;

} // namespace ww
