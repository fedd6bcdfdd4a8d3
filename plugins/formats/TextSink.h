#pragma once

#include <QIODevice>

#include <glm/glm.hpp>

#include <charconv>

namespace ww::formats {

/// Writes millions of numbers to a file quickly, the same in any locale.
class TextSink
{
public:
    explicit TextSink(QIODevice& file) : m_file(file) {}
    Q_DISABLE_COPY_MOVE(TextSink)
    ~TextSink() { m_file.write(m_text.data(), std::ssize(m_text)); }

    TextSink& operator<<(QByteArrayView text)
    {
        m_text.append(text.data(), text.size());
        if (m_text.size() > 1U << 16U) {
            m_file.write(m_text.data(), std::ssize(m_text));
            m_text.clear();
        }
        return *this;
    }

    /// A float is exact. A double has ten digits, which is a tenth of a millimetre at the edge of the map.
    template <typename Number>
        requires std::is_arithmetic_v<Number>
    TextSink& operator<<(Number number)
    {
        std::array<char, 32> digits{};
        char* first = digits.data();
        if constexpr (std::is_same_v<Number, double>)
            m_text.append(first,
                          std::to_chars(first, first + digits.size(), number, std::chars_format::general, 10).ptr);
        else
            m_text.append(first, std::to_chars(first, first + digits.size(), number).ptr);
        return *this;
    }

    /// With spaces between.
    template <typename Number>
    TextSink& operator<<(const glm::vec<3, Number>& vector)
    {
        return *this << vector.x << " " << vector.y << " " << vector.z;
    }

private:
    QIODevice& m_file;
    std::string m_text;
};

} // namespace ww::formats
