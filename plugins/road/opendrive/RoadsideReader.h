#pragma once

#include "road/opendrive/Element.h"
#include "road/opendrive/SurveyedStreet.h"

namespace ww::road {

/// Puts a file's signals, objects, bridges, tunnels and controllers into a document.
class RoadsideReader
{
public:
    explicit RoadsideReader(Document& document) : m_document(document) {}

    void read(const Element& road, const SurveyedStreet& street);
    /// These two are for after all roads have been read, in this order.
    void readReferences(const Element& road, const SurveyedStreet& street);
    void readControllers(const Element& root);
    /// Gives the junction with that id the controllers that it names.
    void assignControllers(const Element& junction, const QString& id);

private:
    void readSign(const Element& element, const SurveyedStreet& street);
    void readThing(const Element& element, const SurveyedStreet& street);

    Document& m_document;
    QHash<QString, QString> m_signs; ///< These two give an object's id by the file's.
    QHash<QString, QString> m_groups;
};

} // namespace ww::road
