#pragma once

#include <QDataStream>
#include <QIODevice>

#include <optional>
#include <tuple>
#include <vector>

namespace ww {

/// Writes or reads state through one list of members, so that the two cannot differ. A struct takes part by having
/// `static auto members(auto& self)`, which returns a std::tie.
template <bool isReading>
struct Archive {
    QDataStream& stream;

    template <typename T>
    void operator()(T& value) const
    {
        if constexpr (requires { T::members(value); }) {
            std::apply([this](auto&... member) { ((*this)(member), ...); }, T::members(value));
        } else if constexpr (requires { value.size(); }) {
            auto count = static_cast<quint32>(value.size());
            (*this)(count);
            if constexpr (isReading)
                value.resize(stream.status() == QDataStream::Ok
                                 ? std::min<qint64>(count, stream.device()->bytesAvailable())
                                 : 0);
            for (auto& element : value)
                (*this)(element);
        } else if constexpr (isReading) {
            stream >> value;
        } else {
            stream << value;
        }
    }
};

} // namespace ww
