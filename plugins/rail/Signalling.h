#pragma once

#include "rail/Train.h"

namespace ww::rail {

/// What every signal shows. A distant signal's aspect is the one that it tells the driver to expect.
class Signalling
{
public:
    explicit Signalling(const Railway& railway) : m_railway(railway), m_states(railway.signalList.size()) {}

    void update(const std::vector<Train>& trains, double time);
    [[nodiscard]] Aspect aspect(std::size_t signal) const { return m_states[signal].shown; }

    void save(QDataStream& out) const;
    void restore(QDataStream& in);

private:
    struct State {
        bool hasChanged = false;
        Aspect shown = Aspect::Stop;
    };

    [[nodiscard]] bool isOccupiedBeyond(const Signal& signal, const std::vector<Train>& trains) const;

    const Railway& m_railway;
    std::vector<State> m_states;
};

} // namespace ww::rail
