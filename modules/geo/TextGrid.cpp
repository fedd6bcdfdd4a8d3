#include "geo/TextGrid.h"

#include "core/Files.h"
#include "core/Tr.h"

#include <QRegularExpression>
#include <QTextStream>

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

Problem notANumber(const QString& word, const QString& path, int line)
{
    return {Tr::tr("“%1” is not a number.").arg(word.left(40)),
            Tr::tr("Correct it, or write NaN where there is no height."),
            {path, line}};
}

/// Without quotes, and with decimal points. A comma parts fields only where nothing else does.
QStringList fieldsOf(QString line)
{
    static const QRegularExpression commas(R"(\s*,\s*(?=(?:[^"]*"[^"]*")*[^"]*$))");
    static const QRegularExpression others(R"([\s;|]+)");
    line = line.replace(u'−', '-').trimmed();
    const bool hasCommas =
        !line.contains(';') && !line.contains('\t') && (line.contains(", ") || line.split(others).size() < 3);
    QStringList fields = line.split(hasCommas ? commas : others);
    for (QString& field : fields)
        field = field.remove('"').replace(',', '.').trimmed();
    while (!fields.isEmpty() && fields.last().isEmpty())
        fields.removeLast();
    return fields;
}

bool isNumber(const QString& field)
{
    bool isOne = false;
    field.toDouble(&isOne);
    return isOne;
}

bool isPoint(const QStringList& fields)
{
    return fields.size() >= 3 && std::ranges::all_of(fields.first(3), isNumber);
}

} // namespace

bool isPointList(const QString& path)
{
    const Result<QByteArray> start = readFileStart(path, 4096);
    const QStringList lines = start ? QTextStream(*start).readAll().split('\n') : QStringList();
    return std::ranges::count_if(
               lines, [](const QString& line) { return fieldsOf(line).size() == 3 && isPoint(fieldsOf(line)); })
           >= 3;
}

Status tidyPointList(const QString& path, const QString& target)
{
    QFile source(path);
    QFile tidy(target);
    if (!source.open(QIODevice::ReadOnly) || !tidy.open(QIODevice::WriteOnly))
        return cannotWrite(target, tidy.errorString());
    QTextStream text(&source);
    QStringList heading;
    for (int number = 1; !text.atEnd(); ++number) {
        const QStringList fields = fieldsOf(text.readLine(4096));
        if (isPoint(fields)) {
            // GDAL takes the order of the columns from their names.
            if (tidy.pos() == 0 && heading.size() == fields.size())
                tidy.write(heading.join(' ').toUtf8() + '\n');
            tidy.write(fields.join(' ').toLatin1() + '\n');
        } else if (tidy.pos() == 0 && std::ranges::count_if(fields, isNumber) < 2) {
            static const QRegularExpression eastward("^(x$|lon|east)", QRegularExpression::CaseInsensitiveOption);
            if (!fields.filter(eastward).isEmpty())
                heading = QStringList(fields).replaceInStrings(" ", "_");
        } else if (!fields.isEmpty() && !fields.first().startsWith('#')) {
            return notANumber(fields.value(std::ranges::find_if_not(fields, isNumber) - fields.begin()), path, number);
        }
    }
    return tidy.flush() ? Status() : cannotWrite(target, tidy.errorString());
}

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
            return notANumber(QString::fromUtf8(word.data(), std::ssize(word)), path, number);
    }
    return {};
}

} // namespace ww
