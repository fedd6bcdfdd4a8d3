#pragma once

#include "document/Property.h"

#include <pugixml.hpp>

#include <map>
#include <unordered_set>

namespace ww {

class XmlFile;

/// A part of an XmlFile, or the null one, which has no children or attributes. An attribute can be read once.
class XmlElement
{
public:
    XmlElement(XmlFile& file, pugi::xml_node node);

    explicit operator bool() const { return !m_node.empty(); }
    [[nodiscard]] XmlElement child(const char* name) const;
    [[nodiscard]] std::vector<XmlElement> children(const char* name) const;
    [[nodiscard]] QString content() const;

    [[nodiscard]] QString text(const char* name) const;
    /// Without counting as read.
    [[nodiscard]] QString peek(const char* name) const;
    /// These leave what they cannot use unread.
    [[nodiscard]] std::optional<double> maybe(const char* name) const;
    /// In any case. Empty if it is none of them.
    [[nodiscard]] QString oneOf(const char* name, const QStringList& words) const;
    [[nodiscard]] QString keyAmong(const char* name, const QList<Choice>& choices) const;
    [[nodiscard]] bool isSet(const char* name) const;
    /// These fail the file if it is no number. The first is 0 if it is missing.
    [[nodiscard]] double number(const char* name) const;
    [[nodiscard]] double required(const char* name) const;

    /// For what says nothing that is not kept in another way.
    void ignore(std::initializer_list<const char*> names) const;
    void ignoreAttributes() const;
    void ignoreAll() const;
    /// Lists all of it as unread after all, with the reason.
    void leaveOut(const QString& reason) const;
    void fail(const QString& cause, const QString& mend) const;

private:
    XmlFile* m_file;
    pugi::xml_node m_node;
};

/// An XML file that knows which of its parts nobody has read.
class XmlFile
{
public:
    static constexpr qint64 maxBytes = qint64(200) << 20;

    /// Looks only at how the file starts.
    [[nodiscard]] static bool hasRoot(const QString& path, const QString& name);
    Status load(const QString& path);
    [[nodiscard]] XmlElement root(const char* name) { return XmlElement(*this, m_document).child(name); }
    /// The first failure of any of its elements.
    [[nodiscard]] const Status& status() const { return m_status; }
    /// A line for each kind of part, with how many there are.
    [[nodiscard]] QStringList unread() const;

private:
    friend class XmlElement;

    [[nodiscard]] Place placeAt(std::ptrdiff_t offset) const;
    void countUnread(pugi::xml_node node, std::map<QString, int>& counts) const;

    QString m_path;
    QByteArray m_text;
    pugi::xml_document m_document;
    std::unordered_set<const pugi::xml_node_struct*> m_visited;
    std::map<const pugi::xml_node_struct*, QString> m_reasons;
    Status m_status;
};

} // namespace ww
