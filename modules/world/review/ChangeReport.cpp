#include "world/review/ChangeReport.h"

#include "document/CoreTypes.h"
#include "path/Path.h"
#include "world/debrief/Pages.h"

namespace ww {
namespace {

QString changeList(const QList<Change>& changes)
{
    QStringList texts;
    for (const Change& change : changes)
        texts << change.text;
    return htmlList(texts);
}

QString figure(const QByteArray& jpeg, const QString& caption)
{
    return "<figure><img alt=\"" + caption.toHtmlEscaped() + "\" src=\"data:image/jpeg;base64," + jpeg.toBase64()
           + "\">" + htmlTag("figcaption", caption) + "</figure>";
}

/// Names places as people do: by a line's kilometres, and by markers.
class Gazetteer
{
public:
    explicit Gazetteer(const Document& document) : m_markers(document.ofType(markerType()))
    {
        m_markers.removeIf([](const Object& marker) { return marker.get(markerType().name).isEmpty(); });
        for (const Object& line : document.ofFamily(PathType::family)) {
            if (const Curve curve(line); curve.length() > 0.0 && curve.length() <= Path::maxLength)
                m_lines << std::pair(line.title(), curve);
        }
    }

    [[nodiscard]] QString nameOf(const ChangedPlace& place) const
    {
        if (place.radius == 0.0)
            return Tr::tr("The whole world");
        const auto marker = std::ranges::min_element(m_markers, {}, [&](const Object& each) {
            return glm::distance(markerType().position(each), place.centre);
        });
        const Vec2 way = marker == m_markers.end() ? Vec2(infinity) : place.centre - markerType().position(*marker);
        const bool isNear = glm::length(way) < 400.0;
        if (const QString line = lineAt(place.centre); !line.isEmpty())
            return isNear ? Tr::tr("%1, near %2").arg(line, marker->title()) : line;
        if (isNear)
            return Tr::tr("Near %1").arg(marker->title());
        return glm::length(way) < 3000.0 ? Tr::tr("%1 of %2").arg(shiftText(way), marker->title())
                                         : place.changes.first().subject;
    }

private:
    /// Empty if no line passes it.
    [[nodiscard]] QString lineAt(const Vec2& xy) const
    {
        double least = 150.0;
        QString name;
        for (const auto& [title, curve] : m_lines) {
            const double along = curve.nearest(xy);
            if (const double gap = glm::distance(curve.position(along), xy); gap < least) {
                least = gap;
                name = Tr::tr("%1 at %2").arg(title, kilometres(along, 1));
            }
        }
        return name;
    }

    Objects m_markers;
    QList<std::pair<QString, Curve>> m_lines;
};

} // namespace

QList<ChangedPlace> changedPlaces(const Document& after, const QList<Change>& changes, QList<Change>& rest)
{
    constexpr qsizetype mostPlaces = 40;
    constexpr double near = 120.0;
    constexpr double widest = 400.0;
    QList<ChangedPlace> places;
    // Something that has moved far is shown where it was, and where it is.
    const auto add = [&](const Change& change, const Vec2& centre, double radius) {
        auto place = std::ranges::find_if(places, [&](const ChangedPlace& each) {
            return (each.radius == 0.0) == (radius == 0.0) && glm::distance(each.centre, centre) < near;
        });
        if (place == places.end() && places.size() == mostPlaces) {
            rest << change;
            return;
        }
        ChangedPlace& own = place == places.end() ? places.emplace_back(ChangedPlace{centre}) : *place;
        own.radius = std::max(own.radius, radius + glm::distance(own.centre, centre));
        own.changes << change;
    };
    for (const Change& change : changes) {
        const double least = change.key == "points" ? 250.0 : 14.0;
        const double moved = change.before && change.after ? glm::distance(*change.before, *change.after) : 0.0;
        if (change.isEverywhere) {
            add(change, Vec2(0.0), 0.0);
        } else if (!change.place() || change.key == "name" || change.key == "note") {
            rest << change;
        } else if (moved > widest) {
            add(change, *change.before, least);
            add(change, *change.after, least);
        } else {
            add(change, (change.before.value_or(*change.place()) + *change.place()) / 2.0, least + moved / 2.0);
        }
    }
    const Gazetteer gazetteer(after);
    for (ChangedPlace& place : places)
        place.name = gazetteer.nameOf(place);
    return places;
}

QByteArray changeReport(const QString& from, const QString& to, const QList<ChangedPlace>& places,
                        const QList<Change>& rest)
{
    QString body = htmlTag("h1", Tr::tr("Changes")) + htmlTag("p", Tr::tr("From %1 to %2").arg(from, to), "quiet");
    if (places.isEmpty() && rest.isEmpty())
        body += htmlTag("p", Tr::tr("Nothing has changed."));
    if (std::ranges::any_of(places, [](const ChangedPlace& place) { return place.after.isEmpty(); }))
        body += htmlTag("p", Tr::tr("The pictures are left out, because they could not be drawn here."), "quiet");
    else if (std::ranges::any_of(places, [](const ChangedPlace& place) { return place.radius > 0.0; }))
        body +=
            htmlTag("p", Tr::tr("A full ring marks each change. A dashed one shows where it is in the other picture."),
                    "quiet");
    for (const ChangedPlace& place : places) {
        body += "<section>" + htmlTag("h2", place.name) + changeList(place.changes);
        if (!place.before.isEmpty() && !place.after.isEmpty())
            body += "<div class=\"pair\">" + figure(place.before, Tr::tr("Before"))
                    + figure(place.after, Tr::tr("After")) + "</div>";
        body += "</section>\n";
    }
    if (!rest.isEmpty())
        body += (places.isEmpty() ? QString() : htmlTag("h2", Tr::tr("Other changes"))) + changeList(rest);
    return htmlPage(Tr::tr("Changes"), body);
}

} // namespace ww
