#include "buildings/town/TownChecks.h"

#include "buildings/BuildingTypes.h"
#include "buildings/BuildingsLayer.h"

#include <QSet>

#include <map>
#include <tuple>

namespace ww::buildings {
namespace {

/// A rule that fails on many lots is one problem.
void checkFailures(const Document& document, const BuildingsLayer& layer, Problems& problems)
{
    std::map<std::tuple<QString, int, int>, std::pair<Problem, int>> found;
    const auto note = [&](Problem problem, const QString& rulesId, const QString& userId, std::optional<Vec2> spot) {
        problem.objectId = userId;
        problem.spot = spot;
        const std::tuple key(rulesId, problem.place.line, problem.place.column);
        ++found.try_emplace(key, placedInRules(problem, document.find(rulesId)), 0).first->second.second;
    };
    for (const BuildingPtr& building : layer.buildings()) {
        const Site& site = building->site;
        // Rules that do not compile have been reported already.
        if (building->failure && site.rules->program)
            note(*building->failure, site.styleId, site.districtId.isEmpty() ? site.id : site.districtId,
                 building->ground->origin().xy);
    }
    for (const auto& [key, dressing] : layer.dressings()) {
        if (dressing->failure)
            note(*dressing->failure, dressing->sourceId, dressing->streetId, std::nullopt);
    }
    for (auto& [place, each] : found) {
        each.first.cause += ' ' + Tr::tr("That leaves %n place(s) unbuilt.", nullptr, each.second);
        problems << each.first;
    }
}

void checkDistricts(const Document& document, const BuildingsLayer& layer, Problems& problems)
{
    QSet<QString> withLots;
    for (const BuildingPtr& building : layer.buildings())
        withLots << building->site.districtId;
    for (const Object& district : document.ofClass<Zoned>()) {
        const auto* path = district.typeAs<PathType>();
        if (withLots.contains(district.id()) || (path && district.get(path->points).size() < 3))
            continue;
        if (layer.zoning().streetless.contains(district.id()))
            problems << asWarning(district.problem(Tr::tr("“%1” reaches no street.").arg(district.title()),
                                                   Tr::tr("Move it into a block, or beside a street.")));
        else
            problems << asWarning(district.problem(
                Tr::tr("“%1” has no room for a lot.").arg(district.title()),
                Tr::tr("Make its lots smaller, or move it to dry land that no other district has taken.")));
    }
    for (const Object& lot : document.ofType(types().lot)) {
        if (!layer.building(lot.id()))
            problems << asWarning(
                lot.problem(Tr::tr("The lot “%1” is no longer there, so its changes have no effect.").arg(lot.title()),
                            Tr::tr("Delete it, or put its street and its district back as they were.")));
    }
}

RuleSetPtr rulesUsedBy(const Object& object, const BuildingsLayer& layer)
{
    if (const BuildingPtr building = layer.building(object.id()))
        return building->site.rules;
    const auto* styled = object.typeAs<Styled>();
    return layer.rules().find(styled ? object.get(styled->style) : object.id());
}

void checkSettings(const Object& object, const BuildingsLayer& layer, Problems& problems)
{
    const int index = object.type().findProperty("settings")->index;
    const RuleSetPtr rules = rulesUsedBy(object, layer);
    QStringList known;
    for (const Property& attr : rules ? rules->attrs : QList<Property>()) {
        known << attr.key;
        if (const std::optional<Result<Value>> set = settingOf(object, attr); set && !*set)
            problems << asWarning(object.problem(set->problem().cause, set->problem().mend, index));
    }
    // What another style would use is kept without a word, so that styles can be tried in turn.
    for (const Object& setting : settingsOf(object)) {
        if (known.contains(setting.id()) || layer.rules().knowsAttr(setting.id()))
            continue;
        const QString meant = likelyMeant(setting.id(), known);
        Problem problem = object.problem(
            Tr::tr("No rules have an attr “%1”.").arg(setting.id()),
            meant.isEmpty() ? Tr::tr("Remove the setting.") : Tr::tr("Did you mean “%1”?").arg(meant), index);
        problem.fix = Fix{Tr::tr("Clear All Its Settings"), object.id(), {"settings=[]"}};
        problems << asWarning(problem);
    }
}

} // namespace

Problems checkTown(const Document& document, const BuildingsLayer& layer)
{
    Problems problems;
    checkFailures(document, layer, problems);
    checkDistricts(document, layer, problems);
    const auto hasSettings = [](const Object& object) { return !settingsOf(object).isEmpty(); };
    for (const Object& object : document.ofClass<Styled>(hasSettings) + document.ofClass<RulesType>(hasSettings))
        checkSettings(object, layer, problems);
    return problems;
}

} // namespace ww::buildings
