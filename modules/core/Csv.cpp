#include "core/Csv.h"

#include "core/Units.h"

namespace ww {

QByteArray csvLine(const QStringList& cells)
{
    QStringList safe;
    for (QString cell : cells) {
        if (const QString shown = cell.trimmed();
            !shown.isEmpty()
            && (QStringView(u"=+-@").contains(shown.front()) || QStringView(u"\t\r").contains(cell.front())))
            cell.prepend('\'');
        const bool needsQuotes =
            std::ranges::any_of(cell, [](QChar c) { return QStringView(u",;\t\"\r\n").contains(c); });
        safe << (needsQuotes ? '"' + cell.replace('"', "\"\"") + '"' : cell);
    }
    return (safe.join(',') + '\n').toUtf8();
}

QByteArray csvLine(std::span<const double> first, std::span<const double> rest)
{
    QByteArray line;
    for (const std::span<const double> part : {first, rest}) {
        for (const double value : part)
            line += exactText(value).toLatin1() + ',';
    }
    line.chop(1);
    return line + '\n';
}

} // namespace ww
