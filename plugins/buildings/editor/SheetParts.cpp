#include "buildings/editor/SheetParts.h"

#include "buildings/BuildingTypes.h"
#include "buildings/BuildingsLayer.h"
#include "buildings/rules/Derivation.h"
#include "buildings/styles/Sample.h"
#include "buildings/styles/Shipped.h"

#include <algorithm>

namespace ww::buildings {
namespace {

/// Some rules, and a lot that they are used on.
using Use = std::pair<RuleSetPtr, Brief>;

Value valueOfKind(const Property& property, const QVariant& value)
{
    if (property.kind == Kind::Flag)
        return value.toBool();
    return property.isNumeric() ? Value(roundTo(value.toDouble(), 0.001)) : Value(value.toString());
}

QList<Particulars::Setting> settingsOver(const std::vector<Use>& uses)
{
    QList<Particulars::Setting> settings;
    for (const auto& [rules, brief] : uses) {
        if (!rules || !rules->program)
            continue;
        const QVariantMap values = attributesFor(*rules->program, brief);
        for (const Property& attr : rules->attrs) {
            const auto known =
                std::ranges::find_if(settings, [&](const auto& each) { return each.property->key == attr.key; });
            if (known != settings.end())
                known->varies =
                    known->varies || known->inherited != valueOfKind(*known->property, values.value(attr.key));
            else if (!attr.isHidden)
                settings.append({{rules, &attr}, valueOfKind(attr, values.value(attr.key))});
        }
    }
    return settings;
}

/// For what has no lots yet, or has rules that are to suit any.
std::vector<Use> samplesOf(const RuleSetPtr& rules, bool isForStreets, const Objects& setters)
{
    constexpr int count = 12;
    std::vector<Use> uses;
    for (int seed = 0; rules && seed < count; ++seed)
        uses.emplace_back(rules, isForStreets ? sampleVerge(seed) : rules->sample(seed)).second.settings =
            rules->settingsFrom(setters);
    return uses;
}

void addFacts(QList<Particulars::Fact>& facts, const Tallies& tallies)
{
    for (const auto& [key, tally] : tallies)
        facts.append({key, labelOfName(key), summaryOf(tally)});
}

} // namespace

Particulars townParticulars(const World& world, const Object& object)
{
    constexpr std::size_t mostTried = 60;
    const auto* layer = world.layer<BuildingsLayer>();
    Particulars found;
    if (!layer)
        return found;
    if (object.typeAs<RulesType>()) {
        found.settings =
            settingsOver(samplesOf(layer->rules().find(object.id()), &object.type() == &types().dressing, {object}));
        addFacts(found.facts, layer->buildingTallies(object.id()));
    }
    const auto* styled = object.typeAs<Styled>();
    if (!styled) {
        if (object.typeAs<RulesType>() || object.typeAs<PathType>())
            addFacts(found.facts, layer->streetTallies(object.id()));
        return found;
    }

    std::vector<Use> uses;
    for (const BuildingPtr& building : layer->buildings()) {
        const Site& site = building->site;
        if (site.id != object.id() && site.districtId != object.id())
            continue;
        found.outlines.push_back(site.outline);
        if (site.rules && uses.size() < mostTried)
            uses.emplace_back(site.rules, building->brief);
    }
    // A district's own style comes first, so that its fields keep their places.
    const RuleSetPtr own = layer->rules().find(object.get(styled->style));
    std::ranges::stable_partition(uses, [&](const Use& use) { return use.first == own; });
    if (object.typeAs<Zoned>()) {
        found.facts.append({"lots", Tr::tr("Lots"), QString::number(found.outlines.size())});
        if (uses.empty())
            uses = samplesOf(own, false, {world.document().find(object.get(styled->style)), object});
    }
    found.settings = settingsOver(uses);
    addFacts(found.facts, layer->buildingTallies(object.id()));
    return found;
}

QString summaryOf(const Tally& tally)
{
    constexpr std::size_t mostListed = 6;
    if (tally.isNumeric())
        return displayText(tally.sum, Unit::None, 1);
    if (tally.texts.size() > mostListed)
        return Tr::tr("%n different", nullptr, static_cast<int>(tally.texts.size()));
    QStringList parts;
    for (const auto& [text, count] : tally.texts)
        parts << (tally.count == 1 ? wordFor(text) : Tr::tr("%1 (%2)").arg(wordFor(text), QString::number(count)));
    return parts.join(", ");
}

QString wordFor(const QString& reported)
{
    if (reported == "true" || reported == "false")
        return reported == "true" ? Tr::tr("yes") : Tr::tr("no");
    for (const Choice& style : shippedStyles()) {
        if (style.key == reported)
            return style.label;
    }
    return reported.isEmpty() ? Tr::tr("None") : reported;
}

} // namespace ww::buildings
