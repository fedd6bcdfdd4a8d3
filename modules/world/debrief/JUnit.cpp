#include "world/debrief/JUnit.h"

#include <QXmlStreamWriter>

namespace ww {
namespace {

/// XML has no way to write most control characters.
QString xmlSafe(QString text)
{
    return text.removeIf([](QChar c) { return (c.unicode() < 32 && c != '\n' && c != '\t') || c.unicode() >= 0xfffe; });
}

void writeCase(QXmlStreamWriter& xml, const QString& className, const QString& name, double seconds,
               const QString& verdict, const QStringList& lines)
{
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", xmlSafe(className));
    xml.writeAttribute("name", xmlSafe(name));
    xml.writeAttribute("time", exactText(seconds));
    if (!lines.isEmpty()) {
        xml.writeStartElement(verdict);
        xml.writeAttribute("message", xmlSafe(lines.first()));
        xml.writeCharacters(xmlSafe(lines.join('\n')));
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

} // namespace

QByteArray junitXml(const QList<TestSuite>& suites)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    for (const TestSuite& suite : suites) {
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", xmlSafe(suite.name));
        xml.writeAttribute("tests", QString::number(suite.error ? 1 : suite.results.size()));
        xml.writeAttribute("failures",
                           QString::number(std::ranges::count(suite.results, false, &TestResult::hasPassed)));
        xml.writeAttribute("errors", suite.error ? "1" : "0");
        if (suite.error)
            writeCase(xml, suite.name, "check", 0.0, "error", {suite.error->toString()});
        for (const TestResult& result : suite.results)
            writeCase(xml, suite.name + '.' + result.exercise, result.test.title(), result.seconds, "failure",
                      result.failures);
        QStringList lines;
        for (const Object& cue : suite.unreached)
            lines << Tr::tr("No test reaches “%1”.").arg(cue.title());
        if (!lines.isEmpty())
            xml.writeTextElement("system-out", xmlSafe(lines.join('\n')));
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace ww
