#pragma once

#include "document/Document.h"

#include <QObject>

namespace ww {

/// What is selected, in every view at once: objects, or some points of one selected path.
class Selection final : public QObject
{
    Q_OBJECT

public:
    [[nodiscard]] const QStringList& ids() const { return m_ids; }
    /// Empty unless ids() is one path.
    [[nodiscard]] const QStringList& points() const { return m_points; }

    void set(const QStringList& ids, const QStringList& points = {});
    /// These add what is not selected, and take away what is.
    void toggle(const QString& id);
    void togglePoint(const QString& pointId);
    /// Forgets what the document no longer has, unless it `isDerived`.
    void prune(const Document& document, const std::function<bool(const QString& id)>& isDerived);

    [[nodiscard]] Objects objectsIn(const Document& document) const;
    /// The selected object, if it is the only one and is a path; else the null object.
    [[nodiscard]] Object pathIn(const Document& document) const;
    [[nodiscard]] Objects pointsIn(const Document& document) const;

Q_SIGNALS:
    void changed();

private:
    QStringList m_ids;
    QStringList m_points;
};

} // namespace ww
