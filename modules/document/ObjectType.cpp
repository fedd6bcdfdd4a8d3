#include "document/ObjectType.h"

#include <numeric>
#include <utility>

namespace ww {
namespace {

Value naturalDefault(const Property& property)
{
    switch (property.kind) {
    case Kind::Flag:
        return false;
    case Kind::Number:
        return {};
    case Kind::Integer:
        return 0.0;
    case Kind::Choice:
        return property.choices.first().key;
    case Kind::Anchor:
        return Anchor();
    case Kind::Records:
        return Objects();
    case Kind::Text:
    case Kind::Reference:
    case Kind::Asset:
        break;
    }
    return QString();
}

qsizetype editDistance(const QString& a, const QString& b)
{
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 0; j < b.size(); ++j) {
            const qsizetype best = std::min({row[j] + 1, row[j + 1] + 1, diagonal + (letter == b[j] ? 0 : 1)});
            diagonal = std::exchange(row[j + 1], best);
        }
    }
    return row.back();
}

} // namespace

ObjectType::~ObjectType() = default;

bool ObjectType::isA(const QString& keyOrFamily) const
{
    return keyOrFamily == m_info.key || keyOrFamily == m_info.family || keyOrFamily == anyType;
}

const Property* ObjectType::findProperty(const QString& propertyKey) const
{
    const auto found = std::ranges::find(m_properties, propertyKey, &Property::key);
    return found == m_properties.end() ? nullptr : &*found;
}

QString ObjectType::suggestKey(const QString& unknownKey) const
{
    QStringList keys;
    for (const Property& property : m_properties)
        keys << property.key;
    const QString meant = likelyMeant(unknownKey, keys);
    return meant.isEmpty() ? Tr::tr("Its keys are: %1.").arg(keys.join(", ")) : Tr::tr("Did you mean “%1”?").arg(meant);
}

int ObjectType::declare(Property property, Kind kind)
{
    Q_ASSERT(m_properties.size() < maxProperties && !findProperty(property.key));
    property.kind = kind;
    property.index = static_cast<int>(m_properties.size());
    if (property.isOptional())
        property.fallback = naturalDefault(property);
    if (kind == Kind::Integer)
        property.step = 1.0;
    return m_properties.emplace_back(std::move(property)).index;
}

QString likelyMeant(const QString& word, const QStringList& candidates)
{
    const QString typed = word.left(64).toLower();
    QString best;
    qsizetype bestDistance = std::min<qsizetype>(3, typed.size() / 2 + 1);
    for (const QString& candidate : candidates) {
        // Leaving the unit off a key is the commonest slip.
        const qsizetype distance = candidate.startsWith(typed + '_') ? 1 : editDistance(typed, candidate);
        if (distance < bestDistance) {
            best = candidate;
            bestDistance = distance;
        }
    }
    return best;
}

} // namespace ww
