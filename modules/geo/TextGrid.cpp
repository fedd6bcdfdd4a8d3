#include "geo/TextGrid.h"

#include "core/Tr.h"

#include <QFile>

#include <charconv>

namespace ww {
namespace {

/// The first word of a line that is no number; empty if there is none.
std::string_view firstNonNumber(std::string_view line)
{
    // A decimal comma cuts a number in two, and both halves are numbers.
    constexpr std::string_view separators = " \t\r\n,;\x1a";
    for (std::size_t start = line.find_first_not_of(separators); start != std::string_view::npos;
         start = line.find_first_not_of(separators, start)) {
        const std::string_view word = line.substr(start, line.find_first_of(separators, start) - start);
        double number = 0.0;
        const char* end = word.data() + word.size();
        if (std::from_chars(word.data() + (word.front() == '+' ? 1 : 0), end, number).ptr != end)
            return word;
        start += word.size();
    }
    return {};
}

} // namespace

Status checkTextGrid(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Problem{file.errorString()};
    bool isInHeading = true;
    for (int number = 1; !file.atEnd(); ++number) {
        const QByteArray line = file.readLine().trimmed();
        const std::string_view word = firstNonNumber({line.constData(), static_cast<std::size_t>(line.size())});
        isInHeading = isInHeading && (line.isEmpty() || (!word.empty() && word.data() == line.constData()));
        if (!isInHeading && !word.empty())
            return Problem{Tr::tr("“%1” is not a number.")
                               .arg(QString::fromUtf8(word.data(), std::min<qsizetype>(std::ssize(word), 40))),
                           Tr::tr("Correct it, or write NaN where there is no height."),
                           {path, number}};
    }
    return {};
}

} // namespace ww
