#include "world/review/Changes.h"

#include "core/Files.h"
#include "document/text/Source.h"
#include "document/text/TextFormat.h"
#include "path/PathEdits.h"
#include "sim/exercise/Plan.h"
#include "sim/exercise/Wording.h"
#include "terrain/GroundTypes.h"
#include "terrain/NodeType.h"

#include <QLocale>

namespace ww {
namespace {

std::optional<Vec2> mapPlaceOf(const Document& document, const Object& object)
{
    if (const Objects points = object ? pointsOf(object) : Objects(); !points.isEmpty())
        return pointType().position(points[points.size() / 2]);
    if (const std::vector<Vec2> line =
            object.typeAs<StrokeType>() ? groundTypes().stroke.lineOf(object) : std::vector<Vec2>();
        !line.empty())
        return line[line.size() / 2];
    const std::optional<Area> area = Area::of(document, object, 0.0);
    return area ? std::optional((area->from + area->to) / 2.0) : std::nullopt;
}

/// What its text holds beside its known values.
QString asidesOf(const Object& object)
{
    if (!object.source())
        return {};
    const SourceSection source = object.source()->section();
    QString text = source.lead + source.comment + source.tail;
    for (const SourceEntry& entry : source.entries) {
        text +=
            entry.lead
            + (object.type().findProperty(entry.key) || entry.key == "format" ? entry.comment + entry.closingComments
                                                                              : entry.text);
        for (const SourceElement& element : entry.elements)
            text += element.lead + element.comment;
    }
    return text.simplified().remove(' ');
}

bool haveSameAsides(const Object& a, const Object& b)
{
    return (a.source() && b.source() && a.source()->isSpelledLike(*b.source())) || asidesOf(a) == asidesOf(b);
}

QMap<QString, QString> foreignTexts(const Document& document)
{
    QMap<QString, QString> texts;
    for (const auto& [name, file] : document.sources().asKeyValueRange()) {
        if (const QString top = file->top.body().simplified();
            !top.isEmpty() && name.compare(mainFileName, Qt::CaseInsensitive) != 0)
            texts[Tr::tr("The text at the top of %1").arg(name)] = top;
        for (const SourceSection& section : file->foreign)
            texts[Tr::tr("The object %1, of a type that is not known here,").arg(section.path.mid(0, 2).join('.'))] +=
                (section.lead + section.body()).simplified() + ' ';
    }
    return texts;
}

class Comparer
{
public:
    Comparer(const Document& before, const Document& after) : m_before(before), m_after(after) {}

    QList<Change> changes;

    void compare(const Object& old, const Object& now)
    {
        const Object& either = now ? now : old;
        m_change = {.id = either.id(), .before = mapPlaceOf(m_before, old), .after = mapPlaceOf(m_after, now)};
        m_change.subject = m_title = fullTitle(either);
        if (!old || !now) {
            m_change.kind = now ? Change::Kind::Added : Change::Kind::Removed;
            m_change.isEverywhere = either.typeAs<NodeType>() != nullptr;
            say((now ? Tr::tr("%1 was added%2") : Tr::tr("%1 was removed%2"))
                    .arg(m_title, whereabouts(now ? m_after : m_before, either)));
            return;
        }
        const QList<int> told = compareByClass(old, now);
        for (const Property& property : now.type().properties()) {
            const int index = property.index;
            if (told.contains(index)
                || (old.value(index) == now.value(index) && old.isUnreadable(index) == now.isUnreadable(index)))
                continue;
            m_change.key = property.key;
            m_change.isEverywhere =
                !property.isCosmetic && !m_change.place() && !exerciseOf(m_after, now) && !now.typeAs<VariableType>();
            if (property.kind == Kind::Records && !old.isUnreadable(index) && !now.isUnreadable(index))
                compareLists(old, now, property);
            else if (index == now.type().name.index)
                say(Tr::tr("%1 was renamed to “%2”").arg(fullTitle(old), now.title()));
            else
                say(Tr::tr("%1: %2").arg(m_title, valueChange(old, now, property)));
        }
    }

    void say(const QString& text) { changes.emplace_back(m_change).text = text; }

private:
    static QString whereabouts(const Document& document, const Object& object)
    {
        const auto* anchored = object.typeAs<AnchoredType>();
        if (const std::optional<double> distance = anchored ? distanceAlong(document, object) : std::nullopt)
            return Tr::tr(", at %1 of %2")
                .arg(kilometres(*distance), document.find(object.get(anchored->path)).title());
        if (object.typeAs<PathType>())
            return Tr::tr(", %1 long").arg(displayText(Curve(object).length(), Unit::Metre, 0));
        const QString sentence = sentenceOf(document, object);
        return sentence.isEmpty() ? sentence : ": " + sentence;
    }

    /// Says what is better said of several properties together, and returns those.
    QList<int> compareByClass(const Object& old, const Object& now)
    {
        if (const auto* type = now.typeAs<LocatedType>(); type && type->position(old) != type->position(now)) {
            say(Tr::tr("%1 moved %2").arg(m_title, shiftText(type->position(now) - type->position(old))));
            return {type->x.index, type->y.index};
        }
        if (const auto* type = now.typeAs<GraphItemType>();
            type
            && (old.get(type->canvasX) != now.get(type->canvasX) || old.get(type->canvasY) != now.get(type->canvasY))) {
            say(Tr::tr("%1 was moved in the Terrain panel").arg(m_title));
            return {type->canvasX.index, type->canvasY.index};
        }
        const auto* type = now.typeAs<AnchoredType>();
        const std::optional<double> from = type ? distanceAlong(m_before, old) : std::nullopt;
        const std::optional<double> to = type ? distanceAlong(m_after, now) : std::nullopt;
        if (!from || !to || (old.get(type->at) == now.get(type->at) && old.get(type->path) == now.get(type->path)))
            return {};
        m_change.key = type->property(type->at.index).key;
        const int decimals = std::abs(*from - *to) < 1.0 ? 5 : 3;
        if (old.get(type->path) != now.get(type->path))
            say(Tr::tr("%1 moved from %2 of %3 to %4 of %5")
                    .arg(m_title, kilometres(*from), m_before.find(old.get(type->path)).title(), kilometres(*to),
                         m_after.find(now.get(type->path)).title()));
        else if (kilometres(*from, decimals) != kilometres(*to, decimals))
            say(Tr::tr("%1 moved from %2 to %3").arg(m_title, kilometres(*from, decimals), kilometres(*to, decimals)));
        else
            say(Tr::tr("%1 is measured from another point, and stays at %2").arg(m_title, kilometres(*to)));
        return {type->at.index, type->path.index};
    }

    static QString valueWords(const Document& document, const Object& object, const Property& property)
    {
        if (object.isUnreadable(property.index))
            return Tr::tr("something unreadable");
        if (const auto* anchor = std::get_if<Anchor>(&object.value(property.index)))
            return Tr::tr("%1 from %2")
                .arg(displayText(anchor->offset, Unit::Metre),
                     anchor->point.isEmpty() ? Tr::tr("the start") : anchor->point);
        const QString label = valueLabel(document, object, property).simplified();
        // A question in an empty field asks for a value, and is none.
        if (label.isEmpty() || (label == property.unsetLabel && QStringView(u"?？؟").contains(label.back())))
            return Tr::tr("nothing");
        const bool isQuoted =
            property.kind != Kind::Flag && !std::holds_alternative<double>(object.value(property.index));
        return isQuoted ? Tr::tr("“%1”").arg(label.size() > 400 ? label.left(400) + u'…' : label) : label;
    }

    [[nodiscard]] QString valueChange(const Object& old, const Object& now, const Property& property) const
    {
        return Tr::tr("“%1” changed from %2 to %3")
            .arg(property.label, valueWords(m_before, old, property), valueWords(m_after, now, property));
    }

    static QString recordWords(const Document& document, const Object& record)
    {
        QStringList parts;
        for (const Property& property : record.type().properties()) {
            if (!property.isCosmetic && property.applies(document, record)
                && (parts.isEmpty() || record.value(property.index) != property.fallback))
                parts << (property.isNumeric() || property.kind == Kind::Flag ? property.label.toLower() + ' '
                                                                              : QString())
                             + valueWords(document, record, property);
        }
        return parts.join(", ");
    }

    void comparePoint(const Object& old, const Object& now, const QString& which)
    {
        const PointType& type = pointType();
        if (!old || !now) {
            say((now ? Tr::tr("%1: %2 was added") : Tr::tr("%1: %2 was removed")).arg(m_title, which));
            return;
        }
        if (type.position(old) != type.position(now))
            say(Tr::tr("%1: %2 moved %3").arg(m_title, which, shiftText(type.position(now) - type.position(old))));
        bool isReshaped = false;
        for (const Property& property : type.properties()) {
            if (old.value(property.index) == now.value(property.index) || property.index == type.x.index
                || property.index == type.y.index)
                continue;
            if (property.index < type.handles.index)
                say(Tr::tr("%1, %2: %3").arg(m_title, which, valueChange(old, now, property)));
            else if (!std::exchange(isReshaped, true))
                say(Tr::tr("%1: the curve through %2 was reshaped").arg(m_title, which));
        }
    }

    void compareRecord(const Object& old, const Object& now, const Property& list, qsizetype number)
    {
        if (!old || !now) {
            say((now ? Tr::tr("%1: “%2” has a new row: %3") : Tr::tr("%1: “%2” has lost a row: %3"))
                    .arg(m_title, list.label, now ? recordWords(m_after, now) : recordWords(m_before, old)));
            return;
        }
        for (const Property& property : list.element->properties()) {
            if (old.value(property.index) != now.value(property.index))
                say(Tr::tr("%1, “%2”, row %3 (%4): %5")
                        .arg(m_title, list.label, QString::number(number),
                             recordWords(m_after, now).section(", ", 0, 0), valueChange(old, now, property)));
        }
    }

    void compareLists(const Object& oldOwner, const Object& owner, const Property& list)
    {
        const auto& olds = std::get<Objects>(oldOwner.value(list.index));
        const auto& nows = std::get<Objects>(owner.value(list.index));
        QHash<QString, qsizetype> unmatched;
        for (qsizetype i = 0; i < olds.size(); ++i)
            unmatched.insert(olds[i].id(), i);
        const bool isLine = dynamic_cast<const PointType*>(list.element) && owner.typeAs<PathType>();
        const std::array curves{isLine ? Curve(oldOwner).knots() : std::vector<Knot>(),
                                isLine ? Curve(owner).knots() : std::vector<Knot>()};
        const Change whole = m_change;
        const auto tell = [&](const Object& old, const Object& now, qsizetype index) {
            if (!isLine) {
                compareRecord(old, now, list, index + 1);
                return;
            }
            m_change.before = old ? std::optional(pointType().position(old)) : std::nullopt;
            m_change.after = now ? std::optional(pointType().position(now)) : std::nullopt;
            const std::vector<Knot>& knots = curves.at(now ? 1 : 0);
            comparePoint(
                old, now,
                Tr::tr("the point at %1").arg(kilometres(index < std::ssize(knots) ? knots[index].distance : 0.0)));
            m_change = whole;
        };
        QList<qsizetype> order;
        for (qsizetype i = 0; i < nows.size(); ++i) {
            const qsizetype was =
                unmatched.contains(nows[i].id()) ? order.emplace_back(unmatched.take(nows[i].id())) : -1;
            if (olds.value(was) != nows[i])
                tell(olds.value(was), nows[i], i);
        }
        for (qsizetype i = 0; i < olds.size(); ++i) {
            if (unmatched.contains(olds[i].id()))
                tell(olds[i], {}, i);
        }
        if (!std::ranges::is_sorted(order))
            say(Tr::tr("%1: “%2” is in another order").arg(m_title, list.label));
    }

    const Document& m_before;
    const Document& m_after;
    Change m_change;
    QString m_title;
};

/// Adds what has come, gone or changed among things that have no properties.
template <typename T>
void compareWholes(const QMap<QString, T>& before, const QMap<QString, T>& after, const QString& title,
                   const auto& areSame, QList<Change>& changes)
{
    for (const auto& [name, thing] : after.asKeyValueRange()) {
        if (!before.contains(name))
            changes << Change{.kind = Change::Kind::Added, .text = Tr::tr("%1 was added").arg(title.arg(name))};
        else if (!areSame(before[name], thing))
            changes << Change{.text = Tr::tr("%1 has changed").arg(title.arg(name)),
                              .isEverywhere = std::is_same_v<T, Asset>};
    }
    for (const QString& name : before.keys()) {
        if (!after.contains(name))
            changes << Change{.kind = Change::Kind::Removed, .text = Tr::tr("%1 was removed").arg(title.arg(name))};
    }
}

QString titleList(const Objects& objects)
{
    constexpr qsizetype mostNamed = 6;
    QStringList titles;
    for (const Object& object : objects.mid(0, mostNamed))
        titles << fullTitle(object);
    const QString named = titles.join(", ");
    return objects.size() > mostNamed
               ? Tr::tr("%1, and %2 more").arg(named, QString::number(objects.size() - mostNamed))
               : named;
}

} // namespace

QString kilometres(double metres, int decimals)
{
    return Tr::tr("km %1").arg(QString::number(metres / 1000.0, 'f', decimals).replace('.', QLocale().decimalPoint()));
}

QString shiftText(const Vec2& shift)
{
    const QStringList directions{Tr::tr("north"), Tr::tr("north-east"), Tr::tr("east"), Tr::tr("south-east"),
                                 Tr::tr("south"), Tr::tr("south-west"), Tr::tr("west"), Tr::tr("north-west")};
    const double length = glm::length(shift);
    return displayText(length, Unit::Metre, length < 10.0 ? 3 : 0) + ' '
           + directions[(std::lround(std::atan2(shift.x, shift.y) / pi * 4.0) + 8) % 8];
}

QString fullTitle(const Object& object)
{
    if (object.id() == Document::scenarioId)
        return Tr::tr("The scenario");
    const QString& label = object.type().label();
    return object.title().startsWith(label, Qt::CaseInsensitive) ? object.title() : label + ' ' + object.title();
}

QList<Change> changesBetween(const Document& before, const Document& after)
{
    const ChangeSet set = after.changesSince(before);
    Objects touched;
    for (const QString& id : set.added + set.changed + set.removed)
        touched << (after.find(id) ? after.find(id) : before.find(id));
    std::ranges::stable_sort(touched, {}, fullTitle);
    Comparer comparer(before, after);
    for (const Object& object : std::as_const(touched)) {
        const Object old = before.find(object.id());
        const Object now = after.find(object.id());
        const bool isReplaced = old && now && &old.type() != &now.type();
        if (isReplaced)
            comparer.compare(old, {});
        comparer.compare(isReplaced ? Object() : old, now);
    }
    QList<Change> changes = comparer.changes;
    for (const Object& now : after.all()) {
        if (const Object old = before.find(now.id()); old && !haveSameAsides(old, now))
            changes << Change{.id = now.id(),
                              .subject = fullTitle(now),
                              .text = Tr::tr("%1: its comments or unknown keys changed").arg(fullTitle(now))};
    }
    compareWholes(foreignTexts(before), foreignTexts(after), "%1", std::equal_to(), changes);
    compareWholes(
        before.usedAssets(), after.usedAssets(), Tr::tr("The file %1"),
        [](const Asset& a, const Asset& b) { return haveSameBytes(a.path, b.path); }, changes);
    return changes;
}

QString consequencesOfRemoving(const Document& document, const QStringList& ids)
{
    Document rest = document;
    Objects followers = rest.remove(ids);
    followers.removeIf(
        [asked = QSet(ids.begin(), ids.end())](const Object& object) { return asked.contains(object.id()); });
    Objects users;
    for (const QString& id : rest.changesSince(document).changed)
        users << document.find(id);
    QStringList sentences;
    if (!followers.isEmpty())
        sentences << Tr::tr("Also deleted, because they cannot be without it: %1.").arg(titleList(followers));
    if (!users.isEmpty())
        sentences << Tr::tr("It was used by these, which now lack it: %1.").arg(titleList(users));
    return sentences.join(' ');
}

} // namespace ww
