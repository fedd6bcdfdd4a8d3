#pragma once

#include "support/Fixtures.h"
#include "world/Imports.h"

#include <pugixml.hpp>

namespace ww::test {

/// Any XML file. It throws if that is not well formed.
class XmlTree
{
public:
    explicit XmlTree(const QString& path);

    [[nodiscard]] std::vector<pugi::xml_node> all(const QString& xpath) const;
    /// The value of an XPath expression.
    [[nodiscard]] QString text(const QString& xpath) const;
    [[nodiscard]] double number(const QString& xpath) const { return text(xpath).toDouble(); }
    [[nodiscard]] int count(const QString& xpath) const { return int(all(xpath).size()); }

private:
    pugi::xml_document m_document;
};

/// An OpenDRIVE file, read by the standard's own formulas and with none of the product's code.
class RoadFile : public XmlTree
{
public:
    using XmlTree::XmlTree;

    /// x, y and the heading.
    [[nodiscard]] static Vec3 poseOn(pugi::xml_node road, double s);
    /// `share` is 0 at a lane's inner edge, and 1 at its outer.
    [[nodiscard]] static Vec3 pointIn(pugi::xml_node road, double s, int lane, double share = 0.5);
    [[nodiscard]] static std::vector<pugi::xml_node> lanesAt(pugi::xml_node road, double s);
    [[nodiscard]] pugi::xml_node road(const QString& id) const { return all("//road[@id='" + id + "']").at(0); }

    /// What ASAM's checker would object to, and the faults that other exporters are known for; a line each.
    [[nodiscard]] QString flaws() const;
    /// How far the middle of any of its lanes is from that of the same lane in another file.
    [[nodiscard]] double furthestFrom(const RoadFile& other) const;
};

/// The path of the sample, which has one junction with lights, and every kind of geometry.
[[nodiscard]] QString sampleRoadsPath();
/// The sample, with some of its text replaced, imported into a document.
Result<Imported> importRoads(const QString& folder, const Document& into,
                             const QList<std::pair<QByteArray, QByteArray>>& changes = {});

} // namespace ww::test
