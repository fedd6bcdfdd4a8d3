#include "buildings/styles/RuleBook.h"

#include "buildings/BuildingTypes.h"
#include "buildings/models/Cladding.h"
#include "buildings/rules/Lexer.h"
#include "buildings/styles/Shipped.h"
#include "core/Files.h"
#include "core/Hash.h"
#include "scene/Texture.h"

#include <algorithm>

namespace ww::buildings {
namespace {

constexpr qint64 largestRuleFile = 4 * Program::maxLength;

const std::map<QString, RuleSetPtr>& allShippedRules()
{
    static const std::map<QString, RuleSetPtr> all = [] {
        std::map<QString, RuleSetPtr> made;
        for (const Choice& choice : shippedStyles() + shippedDressings()) {
            const Result<QByteArray> bytes = readFile(QString(":/rules/%1.cga").arg(choice.key), largestRuleFile);
            made[choice.key] = std::make_shared<RuleSet>(bytes ? decodeRules(*bytes) : QString());
        }
        return made;
    }();
    return all;
}

Result<TexturePtr> textureIn(const Asset& asset)
{
    const Result<QByteArray> bytes = readFile(asset.path, Texture::maxBytes);
    return bytes ? Texture::decode(*bytes) : bytes.problem();
}

} // namespace

RuleBook::RuleBook(const Document& document, const Shelf& shelf, const RuleBook* previous)
{
    gatherSupplies(document, shelf, previous);
    for (const Object& object : document.ofClass<RulesType>()) {
        const RulesType& type = *object.typeAs<RulesType>();
        const QString file = object.get(type.ruleFile);
        const std::uint64_t source = hashOf(object.get(type.basedOn), object.get(type.rules), file,
                                            document.assets().value(file).cacheKey(), m_suppliesSignature);
        Entry entry = previous ? previous->m_own.value(object.id()) : Entry();
        if (entry.source != source) {
            const Result<QString> text = ruleTextOf(document, object);
            entry = {std::make_shared<RuleSet>(text ? *text : QString(), m_supplies, m_suppliesSignature), source,
                     text ? std::nullopt : std::optional(text.problem())};
        }
        // A file that is missing has been reported with the object.
        if (entry.unreadable && document.assets().contains(file))
            m_problems << object.problem(entry.unreadable->cause, entry.unreadable->mend, type.ruleFile.index);
        else if (!entry.unreadable && !entry.rules->program)
            m_problems << placedInRules(entry.rules->program.problem(), object);
        m_own.insert(object.id(), entry);
    }
}

void RuleBook::gatherSupplies(const Document& document, const Shelf& shelf, const RuleBook* previous)
{
    Hash hash;
    for (const Object& model : document.ofType(modelType())) {
        if (const Shelf::Item* item = shelf.find(model.id())) {
            m_supplies.models[model.title()] = m_supplies.models[model.id()] = item->forms;
            hash << model.title() << item->signature;
        }
    }
    const PictureType& type = types().picture;
    for (const Object& picture : document.ofType(type)) {
        const QString file = picture.get(type.file);
        if (!document.assets().contains(file))
            continue;
        const Asset asset = document.assets().value(file);
        const QString key = asset.cacheKey();
        const Result<TexturePtr> texture =
            previous && previous->m_pictures.contains(key) ? previous->m_pictures.value(key) : textureIn(asset);
        m_pictures.insert(key, texture);
        if (!texture) {
            m_problems << picture.problem(texture.problem().cause, texture.problem().mend, type.file.index);
            continue;
        }
        m_supplies.pictures[picture.title()] = m_supplies.pictures[file.section('/', -1)] =
            pictureOf(*texture, Vec2(picture.get(type.width), picture.get(type.height)));
        hash << picture.title() << key << picture.get(type.width) << picture.get(type.height);
    }
    m_suppliesSignature = hash.value();
}

RuleSetPtr RuleBook::find(const QString& name) const
{
    const auto own = m_own.find(name);
    return own == m_own.end() ? shippedRules(name) : own->rules;
}

bool RuleBook::knowsAttr(const QString& name) const
{
    const auto has = [&](const RuleSetPtr& rules) {
        return rules && (!rules->program || std::ranges::count(rules->attrs, name, &Property::key) > 0);
    };
    return std::ranges::any_of(m_own, has, &Entry::rules)
           || std::ranges::any_of(allShippedRules(), [&](const auto& each) { return has(each.second); });
}

RuleSetPtr shippedRules(const QString& key)
{
    const auto found = allShippedRules().find(key);
    return found == allShippedRules().end() ? nullptr : found->second;
}

Result<QString> ruleTextOf(const Document& document, const Object& rules)
{
    const RulesType& type = *rules.typeAs<RulesType>();
    if (!rules.get(type.rules).isEmpty())
        return rules.get(type.rules);
    if (rules.get(type.ruleFile).isEmpty())
        return shippedRules(rules.get(type.basedOn))->text;
    const Result<QByteArray> bytes = readFile(document.assets().value(rules.get(type.ruleFile)).path, largestRuleFile);
    if (!bytes)
        return bytes.problem();
    return decodeRules(*bytes);
}

Problem placedInRules(Problem problem, const Object& rules)
{
    const auto* type = rules.typeAs<RulesType>();
    const bool isTyped = type && !rules.get(type->rules).isEmpty();
    if (type)
        problem.objectId = rules.id();
    if (type && !isTyped && !rules.get(type->ruleFile).isEmpty()) {
        problem.place.file = rules.get(type->ruleFile);
        return problem;
    }
    const Place inRules = std::exchange(problem.place, {});
    problem.cause = Tr::tr("Line %1 of the rules: %2").arg(inRules.line).arg(problem.cause);
    if (isTyped)
        problem.place = rules.problem({}, {}, type->rules.index).place;
    // The text starts on the line after its key.
    if (problem.place.line > 0 && !rules.isEdited(type->rules.index) && rules.get(type->rules).contains('\n'))
        problem.place = {problem.place.file, problem.place.line + inRules.line, inRules.column};
    return problem;
}

} // namespace ww::buildings
