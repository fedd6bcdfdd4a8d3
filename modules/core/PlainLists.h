#pragma once

#include <QDataStream>
#include <QIODevice>

#include <span>
#include <vector>

namespace ww {

/// Streams a list as its bytes, which is far quicker than an element at a time.
template <typename T>
void writePlain(QDataStream& out, const std::vector<T>& list)
{
    static_assert(std::is_trivially_copyable_v<T>);
    out << quint64(list.size());
    out.device()->write(reinterpret_cast<const char*>(list.data()), qint64(std::span(list).size_bytes()));
}

template <typename T>
void readPlain(QDataStream& in, std::vector<T>& list)
{
    quint64 count = 0;
    in >> count;
    list.resize(std::min<quint64>(count, in.device()->bytesAvailable() / sizeof(T)));
    in.device()->read(reinterpret_cast<char*>(list.data()), qint64(std::span(list).size_bytes()));
}

} // namespace ww
