#pragma once

#include "extension/Exporter.h"
#include "road/lanes/Numbering.h"
#include "road/layout/Network.h"
#include "road/opendrive/RoadWriter.h"

namespace ww::road {

/// A network's signals, and the controllers of its lights. Those of a drawn junction have one for each set of phases.
class SignalWriter
{
public:
    SignalWriter(const Document& document, const Network& network, const Coordinates& coordinates);

    void writeSignalsOf(XmlWriter& xml, int road) const;
    void writeControllers(XmlWriter& xml) const;
    void writeControllersOf(XmlWriter& xml, int junction) const;

    /// The id of one of the furniture's posts, or of an imported sign; empty if it is not written.
    [[nodiscard]] const QString& idOf(std::size_t post) const { return m_postIds[post]; }
    [[nodiscard]] QString idOf(const QString& signId) const { return m_signIds.value(signId); }
    [[nodiscard]] std::size_t count() const { return m_postIds.size() + m_signIds.size(); }

private:
    struct Controller {
        QString id;
        QString name;
        int junction = none;
        int sequence = 0;
        double green = 0.0;
        QString role;
        QList<std::pair<QString, QString>> members; ///< Ids and roles.
    };

    void addImportedControllers(const Document& document);
    void addOwnControllers();
    void writePost(XmlWriter& xml, std::size_t index) const;
    void writeSign(XmlWriter& xml, const Town::Post& post) const;

    const Town& m_town;
    const Furniture& m_furniture;
    Coordinates m_coordinates;
    Numbering m_controllerIds;
    std::vector<QString> m_postIds;
    QHash<QString, QString> m_signIds;
    std::multimap<int, std::size_t> m_posts; ///< These three are by road.
    std::multimap<int, const Town::Post*> m_signs;
    std::multimap<int, const Town::Post*> m_references;
    std::vector<Controller> m_controllers;
};

/// A world's buildings, each on its nearest road, with a network's crossings, imported objects, tunnels and bridges.
class ObjectWriter
{
public:
    ObjectWriter(const Export& out, const Layer& roadLayer, const Town& town);

    void writeObjectsOf(XmlWriter& xml, int road) const;
    [[nodiscard]] std::size_t buildingCount() const { return m_buildingCount; }

private:
    void addBuildings(const Export& out, std::span<const Solid> solids);
    void addCrossings();
    void addStretches(Stretch::Kind kind);

    const Town& m_town;
    Numbering m_ids;
    std::multimap<int, std::function<void(XmlWriter&)>> m_writers; ///< By road, in the order that the schema wants.
    std::size_t m_buildingCount = 0;
};

/// What signals and objects have in common, after their attributes.
void writeValidity(XmlWriter& xml, const Object& roadside);
void writeUserData(XmlWriter& xml, const Object& roadside);
[[nodiscard]] const char* orientationOf(const Object& roadside);

} // namespace ww::road
