#include "editor/Selection.h"

#include "path/PathEdits.h"

namespace ww {
namespace {

QStringList toggled(QStringList ids, const QString& id)
{
    if (!ids.removeOne(id))
        ids << id;
    return ids;
}

} // namespace

void Selection::set(const QStringList& ids, const QStringList& points)
{
    if (ids == m_ids && points == m_points)
        return;
    m_ids = ids;
    m_points = ids.size() == 1 ? points : QStringList();
    Q_EMIT changed();
}

void Selection::toggle(const QString& id)
{
    set(toggled(m_ids, id));
}

void Selection::togglePoint(const QString& pointId)
{
    set(m_ids, toggled(m_points, pointId));
}

void Selection::prune(const Document& document, const std::function<bool(const QString& id)>& isDerived)
{
    QStringList kept = m_ids;
    kept.removeIf([&](const QString& id) { return !document.find(id) && !isDerived(id); });
    set(kept, idsOf(pointsIn(document)));
}

Objects Selection::objectsIn(const Document& document) const
{
    Objects objects;
    for (const QString& id : m_ids) {
        if (const Object object = document.find(id))
            objects << object;
    }
    return objects;
}

Object Selection::pathIn(const Document& document) const
{
    const Object only = m_ids.size() == 1 ? document.find(m_ids.first()) : Object();
    return only.typeAs<PathType>() ? only : Object();
}

Objects Selection::pointsIn(const Document& document) const
{
    const Objects all = pointsOf(pathIn(document));
    Objects points;
    for (const QString& id : m_points) {
        if (const qsizetype index = indexOfId(all, id); index >= 0)
            points << all[index];
    }
    return points;
}

} // namespace ww
