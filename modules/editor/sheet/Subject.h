#pragma once

#include "editor/Workspace.h"

namespace ww {

/// What the property sheet edits: the selected points, or else the selected objects, or else the scenario.
/// Properties are named by key, because objects of several types may share one.
///
/// A position on a path is shown and set as the distance from the path's start.
class Subject
{
public:
    explicit Subject(Workspace& workspace) : m_workspace(workspace) {}

    /// One object, whatever is selected. If the document lacks it, `stand` is shown, and is added at the first change.
    [[nodiscard]] Subject ofObject(const Object& stand) const;
    /// One record in a list of the first of the objects.
    [[nodiscard]] Subject ofRecord(const Property& list, const QString& recordId) const;

    [[nodiscard]] Workspace& workspace() const { return m_workspace; }
    [[nodiscard]] Objects objects() const { return objectsIn(m_workspace.document()); }
    /// The properties that all of the objects have, and that apply to them as they are now.
    [[nodiscard]] QList<const Property*> properties() const;

    /// The settings that plugins give all of the objects. Each can be used as a property, and has no index.
    [[nodiscard]] QList<std::shared_ptr<const Property>> settings() const;

    /// Each object's value.
    [[nodiscard]] QList<Value> values(const Property& property) const;
    /// A list's records, if there is just one object.
    [[nodiscard]] Objects records(const Property& list) const;
    /// Nothing if the objects differ.
    [[nodiscard]] std::optional<Value> commonValue(const Property& property) const;
    [[nodiscard]] bool canReset(const Property& property) const;

    /// Gives all of the objects the value as one undo step, or says why not and changes nothing.
    Status set(const Property& property, const Value& value) const;
    /// Puts a marker on the map, and gives all of the objects that, as one undo step.
    void setToNewMarker(const Property& property, const Vec2& xy) const;
    /// Gives each object its own value, in another document. Those that are not allowed are left out.
    void setEach(Document& document, const Property& property, const QList<Value>& values) const;
    /// What would be wrong with a formula, if the one object were given it.
    Status checkFormula(const Property& property, const QString& text) const;
    [[nodiscard]] static QString editTitle(const Property& property);

private:
    [[nodiscard]] Objects objectsIn(const Document& document) const;
    /// Null if the object has no such setting.
    [[nodiscard]] const Particulars::Setting* settingIn(const Object& object, const Property& wanted) const;
    Status change(Document& document, const Object& object, const Property& property, const Value& value) const;
    Status setOne(Document& document, Object object, const QString& key, const Value& value) const;

    Workspace& m_workspace;
    const Property* m_list = nullptr;
    QString m_recordId;
    Object m_only;
};

} // namespace ww
