#include "world/debrief/Pages.h"

#include <QFile>
#include <QLocale>

namespace ww {

QByteArray csvOf(const Sheet& sheet)
{
    QByteArray csv = csvMark + csvLine(sheet.headings);
    for (const QStringList& row : sheet.rows)
        csv += csvLine(row);
    return csv;
}

void ValueTable::add(Tick tick, std::span<const double> values)
{
    m_csv += csvLine(std::array{toSeconds(tick)}, values);
}

QString htmlTag(const QString& tag, const QString& text, const QString& className)
{
    return QString("<%1%2>%3</%1>\n")
        .arg(tag, className.isEmpty() ? QString() : " class=\"" + className + '"',
             text.toHtmlEscaped().replace('\n', "<br>"));
}

QString htmlList(const QStringList& items)
{
    QString html;
    for (const QString& item : items)
        html += htmlTag("li", item);
    return items.isEmpty() ? html : "<ul>" + html + "</ul>\n";
}

QString htmlOf(const Sheet& sheet)
{
    QString html = (sheet.title.isEmpty() ? QString() : htmlTag("h2", sheet.title))
                   + R"(<table width="100%" cellspacing="0" cellpadding="4"><thead><tr>)";
    for (const QString& heading : sheet.headings)
        html += "<th align=\"left\">" + heading.toHtmlEscaped() + "</th>";
    html += "</tr></thead>\n";
    for (const QStringList& row : sheet.rows) {
        html += "<tr>";
        for (const QString& cell : row)
            html += htmlTag("td", cell);
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

QByteArray htmlPage(const QString& title, const QString& body)
{
    QFile style(":/pages/page.css");
    style.open(QIODevice::ReadOnly);
    return QString(
               "<!DOCTYPE html>\n<html lang=\"%1\">\n<head>\n<meta charset=\"utf-8\">\n"
               "<meta name=\"viewport\" content=\"width=device-width\">\n<title>%2</title>\n<style>\n%3</style>\n</head>\n<body>\n%4</body>\n</html>\n")
        .arg(QLocale().language() == QLocale::C ? "en" : QLocale().bcp47Name(), title.toHtmlEscaped(), style.readAll(),
             body)
        .toUtf8();
}

} // namespace ww
