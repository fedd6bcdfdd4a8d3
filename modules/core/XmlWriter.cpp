#include "core/XmlWriter.h"

#include <charconv>

namespace ww {
namespace {

QString withinXml(QString text)
{
    const auto isForbidden = [](QChar c) { return (c < u' ' && c != u'\t' && c != u'\n') || c.unicode() >= 0xfffe; };
    if (std::ranges::any_of(std::as_const(text), isForbidden))
        std::ranges::replace_if(text, isForbidden, u' ');
    return text;
}

/// Fifteen digits are a nanometre on a map, and leave out the noise of arithmetic.
QString numberInXml(double number)
{
    std::array<char, 32> digits{};
    const char* end =
        std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0, std::chars_format::general, 15).ptr;
    return QString::fromLatin1(digits.data(), end - digits.data());
}

} // namespace

XmlWriter::Attribute::Attribute(const char* attribute, std::optional<double> number)
    : name(attribute)
    , value(number ? std::optional(numberInXml(*number)) : std::nullopt)
{}

XmlWriter::Scope::~Scope()
{
    for (qsizetype i = 0; i < m_depth; ++i)
        m_stream.writeEndElement();
}

XmlWriter::XmlWriter(QIODevice& file, const QString& documentType) : m_stream(&file)
{
    m_stream.setAutoFormatting(true);
    m_stream.setAutoFormattingIndent(2);
    m_stream.writeStartDocument();
    if (!documentType.isEmpty())
        m_stream.writeDTD(documentType);
}

XmlWriter::Scope XmlWriter::open(QStringView path, const Attributes& attributes)
{
    for (const QStringView name : path.tokenize(u'/'))
        m_stream.writeStartElement(name.toString());
    for (const Attribute& attribute : attributes) {
        if (attribute.value)
            m_stream.writeAttribute(attribute.name, withinXml(*attribute.value));
    }
    return {m_stream, path.count(u'/') + 1};
}

void XmlWriter::addText(QStringView path, const QString& text, const Attributes& attributes)
{
    const Scope element = open(path, attributes);
    m_stream.writeCharacters(withinXml(text));
}

void XmlWriter::addNumber(QStringView path, double number)
{
    addText(path, numberInXml(number));
}

void XmlWriter::addRow(QStringView name, const std::vector<double>& numbers)
{
    m_stream.setAutoFormatting(false);
    for (const double number : numbers)
        addNumber(name, number);
    m_stream.setAutoFormatting(true);
}

void XmlWriter::addLiteral(QStringView path, const QString& text)
{
    const Scope element = open(path);
    m_stream.writeCDATA(withinXml(text));
}

} // namespace ww
