#include "extension/XmlFile.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "document/text/Encoding.h"

#include <QRegularExpression>

namespace ww {
namespace {

QString localNameOf(pugi::xml_node node)
{
    return QString::fromUtf8(node.name()).section(':', -1);
}

bool isCalled(pugi::xml_node node, std::string_view name)
{
    const std::string_view own = node.name();
    return node.type() == pugi::node_element && own.substr(own.rfind(':') + 1) == name;
}

} // namespace

XmlElement::XmlElement(XmlFile& file, pugi::xml_node node) : m_file(&file), m_node(node)
{
    file.m_visited.insert(node.internal_object());
}

XmlElement XmlElement::child(const char* name) const
{
    return {*m_file, m_node.find_child([&](pugi::xml_node each) { return isCalled(each, name); })};
}

std::vector<XmlElement> XmlElement::children(const char* name) const
{
    std::vector<XmlElement> found;
    for (const pugi::xml_node each : m_node.children()) {
        if (isCalled(each, name))
            found.emplace_back(*m_file, each);
    }
    return found;
}

QString XmlElement::content() const
{
    return QString::fromUtf8(m_node.text().get()).trimmed();
}

QString XmlElement::peek(const char* name) const
{
    return QString::fromUtf8(m_node.attribute(name).value());
}

QString XmlElement::text(const char* name) const
{
    QString value = peek(name);
    ignore({name});
    return value;
}

std::optional<double> XmlElement::maybe(const char* name) const
{
    bool isNumber = false;
    // Some programs write their user's decimal sign.
    const double value = QByteArray(m_node.attribute(name).value()).replace(',', '.').toDouble(&isNumber);
    if (!isNumber || !(std::abs(value) <= 1e15))
        return std::nullopt;
    ignore({name});
    return value + 0.0;
}

QString XmlElement::oneOf(const char* name, const QStringList& words) const
{
    const QString given = peek(name).simplified();
    const auto known =
        std::ranges::find_if(words, [&](const QString& word) { return word.compare(given, Qt::CaseInsensitive) == 0; });
    if (known == words.end())
        return {};
    ignore({name});
    return *known;
}

QString XmlElement::keyAmong(const char* name, const QList<Choice>& choices) const
{
    QStringList keys(choices.size());
    std::ranges::transform(choices, keys.begin(), &Choice::key);
    return oneOf(name, keys);
}

bool XmlElement::isSet(const char* name) const
{
    static const QStringList words{"true", "yes", "1", "false", "no", "0"};
    return words.mid(0, 3).contains(oneOf(name, words));
}

double XmlElement::number(const char* name) const
{
    return peek(name).isEmpty() ? 0.0 : required(name);
}

double XmlElement::required(const char* name) const
{
    const std::optional<double> value = maybe(name);
    if (!value)
        fail(peek(name).isEmpty() ? Tr::tr("<%1> has no “%2”.").arg(localNameOf(m_node), name)
                                  : Tr::tr("“%2” of <%1> is “%3”, which is not a number that can be used.")
                                        .arg(localNameOf(m_node), name, peek(name).left(40)),
             Tr::tr("Correct it, or export the file again."));
    return value.value_or(0.0);
}

void XmlElement::ignore(std::initializer_list<const char*> names) const
{
    for (const char* name : names)
        pugi::xml_node(m_node).remove_attribute(name);
}

void XmlElement::ignoreAttributes() const
{
    pugi::xml_node(m_node).remove_attributes();
}

void XmlElement::ignoreAll() const
{
    m_file->m_reasons[m_node.internal_object()] = QString();
}

void XmlElement::leaveOut(const QString& reason) const
{
    m_file->m_reasons[m_node.internal_object()] = reason;
}

void XmlElement::fail(const QString& cause, const QString& mend) const
{
    if (m_file->m_status)
        m_file->m_status = Problem{cause, mend, m_file->placeAt(m_node.offset_debug())};
}

bool XmlFile::hasRoot(const QString& path, const QString& name)
{
    const QRegularExpression root(QString(R"(^(?:[^<]++|<!--.*?-->|<[?!](?!--)[^>]*+>)*+<(\w+:)?%1[\s>/])").arg(name),
                                  QRegularExpression::DotMatchesEverythingOption);
    const Result<QByteArray> start = readFileStart(path, 1 << 16);
    return start && root.match(QString::fromLatin1(QByteArray(*start).replace('\0', ""))).hasMatch();
}

Status XmlFile::load(const QString& path)
{
    m_path = path;
    const Result<QByteArray> bytes = readFile(path, maxBytes);
    const Result<DecodedFile> decoded = bytes ? decodeSource(path, *bytes) : bytes.problem();
    if (!decoded)
        return decoded.problem();
    m_text = decoded->text.toUtf8();
    if (const pugi::xml_parse_result parsed =
            m_document.load_buffer(m_text.constData(), m_text.size(), pugi::parse_default, pugi::encoding_utf8);
        !parsed)
        return Problem{Tr::tr("The XML cannot be read here (%1).").arg(parsed.description()),
                       Tr::tr("The file may be cut short or damaged: export it again."), placeAt(parsed.offset)};
    return {};
}

Place XmlFile::placeAt(std::ptrdiff_t offset) const
{
    const QByteArrayView before = QByteArrayView(m_text).first(std::clamp<qsizetype>(offset, 0, m_text.size()));
    return {m_path, static_cast<int>(before.count('\n')) + 1,
            static_cast<int>(before.size() - before.lastIndexOf('\n'))};
}

void XmlFile::countUnread(pugi::xml_node node, std::map<QString, int>& counts) const
{
    const auto title = [&] { return QString("%1/%2").arg(localNameOf(node.parent()), localNameOf(node)); };
    if (const auto reason = m_reasons.find(node.internal_object()); reason != m_reasons.end()) {
        if (!reason->second.isEmpty())
            ++counts[Tr::tr("%1 (%2)").arg(title(), reason->second)];
        return;
    }
    if (!m_visited.contains(node.internal_object())) {
        if (node.type() == pugi::node_element && (node.first_child() || node.first_attribute()))
            ++counts[title()];
        return;
    }
    for (const pugi::xml_attribute attribute : node.attributes()) {
        if (*attribute.value() != '\0' && node.parent() != m_document)
            ++counts[Tr::tr("“%1” of %2").arg(attribute.name(), localNameOf(node))];
    }
    for (const pugi::xml_node child : node.children())
        countUnread(child, counts);
}

QStringList XmlFile::unread() const
{
    std::map<QString, int> counts;
    countUnread(m_document, counts);
    QStringList lines;
    for (const auto& [what, count] : counts)
        lines << Tr::tr("%L1 × %2").arg(count).arg(what);
    return lines;
}

} // namespace ww
