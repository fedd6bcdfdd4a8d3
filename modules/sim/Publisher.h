#pragma once

#include "sim/Blackboard.h"

#include <functional>

namespace ww {

/// Values of a system that it declares once, and puts on the blackboard each time that this is called.
class Publisher
{
public:
    explicit Publisher(Blackboard& board) : m_board(&board) {}

    void add(const QString& id, const QString& name, std::function<double()> read)
    {
        m_values.emplace_back(m_board->declare(id, name), std::move(read));
    }

    void operator()() const
    {
        for (const auto& [slot, read] : m_values)
            (*m_board)[slot] = read();
    }

private:
    Blackboard* m_board;
    std::vector<std::pair<Blackboard::Slot, std::function<double()>>> m_values;
};

} // namespace ww
