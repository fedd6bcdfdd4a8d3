#pragma once

#include <QXmlStreamWriter>

#include <optional>
#include <vector>

namespace ww {

/// Writes an indented XML file in UTF-8. Any text stays text; characters that XML cannot hold become spaces.
class XmlWriter
{
public:
    /// One that has no value is left out.
    struct Attribute {
        Attribute(const char* attribute, std::optional<QString> text) : name(attribute), value(std::move(text)) {}
        Attribute(const char* attribute, const QString& text) : name(attribute), value(text) {}
        Attribute(const char* attribute, const char* text) : name(attribute), value(text) {}
        Attribute(const char* attribute, int number) : name(attribute), value(QString::number(number)) {}
        Attribute(const char* attribute, bool flag) : name(attribute), value(flag ? "true" : "false") {}
        Attribute(const char* attribute, std::optional<double> number);
        Attribute(const char* attribute, double number) : Attribute(attribute, std::optional(number)) {}

        const char* name;
        std::optional<QString> value;
    };
    using Attributes = std::vector<Attribute>;

    /// Ends its elements when it goes.
    class [[nodiscard]] Scope
    {
    public:
        Scope(QXmlStreamWriter& stream, qsizetype depth) : m_stream(stream), m_depth(depth) {}
        Q_DISABLE_COPY_MOVE(Scope)
        ~Scope();

    private:
        QXmlStreamWriter& m_stream;
        qsizetype m_depth;
    };

    explicit XmlWriter(QIODevice& file, const QString& documentType = {});
    Q_DISABLE_COPY_MOVE(XmlWriter)
    ~XmlWriter() { m_stream.writeEndDocument(); }

    /// A `path` such as "a/b/c" begins each element inside the one before, and the last gets the attributes.
    Scope open(QStringView path, const Attributes& attributes = {});
    void add(QStringView path, const Attributes& attributes = {}) { const Scope element = open(path, attributes); }
    void addText(QStringView path, const QString& text, const Attributes& attributes = {});
    void addNumber(QStringView path, double number);
    /// Elements of one name, with no space between them.
    void addRow(QStringView name, const std::vector<double>& numbers);
    /// For readers that look for a CDATA section.
    void addLiteral(QStringView path, const QString& text);

private:
    QXmlStreamWriter m_stream;
};

/// Nothing for an empty text.
[[nodiscard]] inline std::optional<QString> unlessEmpty(const QString& text)
{
    return text.isEmpty() ? std::nullopt : std::optional(text);
}

} // namespace ww
