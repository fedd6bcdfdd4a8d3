#include "scene/Lettering.h"

namespace ww {
namespace {

/// Points as pairs of digits: from 0 to 4 across, and from 0 to 8 up. A slash lifts the pen.
std::string_view strokeOf(char character)
{
    constexpr std::array<std::string_view, 10> digits{"10 30 41 47 38 18 07 01 10",
                                                      "16 38 30",
                                                      "07 18 38 47 45 01 00 40",
                                                      "07 18 38 47 45 34 24 34 43 41 30 10 01",
                                                      "30 38 02 42",
                                                      "48 08 05 35 44 41 30 10 01",
                                                      "38 28 05 01 10 30 41 44 35 15 04",
                                                      "08 48 10",
                                                      "14 05 07 18 38 47 45 34 14 03 01 10 30 41 43 34",
                                                      "10 20 43 47 38 18 07 04 13 33 44"};
    if (character >= '0' && character <= '9')
        return digits.at(character - '0');
    constexpr std::array<std::string_view, 26> letters{"00 28 40/13 33",
                                                       "00 08 38 47 45 34 04/34 43 41 30 00",
                                                       "47 38 18 07 01 10 30 41",
                                                       "00 08 28 46 42 20 00",
                                                       "48 08 00 40/04 34",
                                                       "48 08 00/04 34",
                                                       "47 38 18 07 01 10 30 41 44 24",
                                                       "00 08/40 48/04 44",
                                                       "20 28/10 30/18 38",
                                                       "48 41 30 10 01",
                                                       "00 08/48 03/14 40",
                                                       "08 00 40",
                                                       "00 08 23 48 40",
                                                       "00 08 40 48",
                                                       "10 30 41 47 38 18 07 01 10",
                                                       "00 08 38 47 45 34 04",
                                                       "10 30 41 47 38 18 07 01 10/22 40",
                                                       "00 08 38 47 45 34 04/24 40",
                                                       "47 38 18 07 05 14 34 43 41 30 10 01",
                                                       "08 48/28 20",
                                                       "08 01 10 30 41 48",
                                                       "08 20 48",
                                                       "08 10 25 30 48",
                                                       "00 48/08 40",
                                                       "08 24 48/24 20",
                                                       "08 48 00 40"};
    if (character >= 'A' && character <= 'Z')
        return letters.at(character - 'A');
    switch (character) {
    case '-':
        return "14 34";
    case '\xc6':
        return "00 28 48/28 20 40/14 44";
    case '\xd8':
        return "10 30 41 47 38 18 07 01 10/00 48";
    default:
        return {};
    }
}

} // namespace

void addLettering(ModelBuilder& builder, std::string_view text, const Vec3& middle, double height)
{
    constexpr double advance = 6.0;
    constexpr double halfStroke = 0.62;
    const double unit = height / 8.0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::string_view stroke = strokeOf(text[i]);
        const double left = (double(i) - double(text.size() - 1) / 2.0) * advance - 2.0;
        const auto pointAt = [&](std::size_t at) { return Vec2(left + (stroke[at] - '0'), stroke[at + 1] - '0' - 4); };
        const auto placed = [&](const Vec2& point) { return middle + Vec3(point.x, 0.0, point.y) * unit; };
        for (std::size_t at = 3; at < stroke.size(); at += 3) {
            if (stroke[at - 1] == '/')
                continue;
            const Vec2 way = glm::normalize(pointAt(at) - pointAt(at - 3)) * halfStroke;
            const Vec2 side(-way.y, way.x);
            const Vec2 from = pointAt(at - 3) - 0.6 * way;
            const Vec2 to = pointAt(at) + 0.6 * way;
            builder.face({placed(from - side), placed(to - side), placed(to + side), placed(from + side)});
        }
    }
}

} // namespace ww
