#include "systems/language/Renaming.h"

#include "systems/language/Builder.h"

namespace ww::systems {
namespace {

/// Whether one part of a name's path is the one that has been renamed.
using IsMeant = std::function<bool(const Term& term, qsizetype part)>;

/// All else in the text stays as it was typed.
QString renamed(QString text, const QString& from, const QString& to, const IsMeant& isMeant)
{
    Result<Term> whole = Term::parse(text);
    if (!whole)
        return text;
    std::map<qsizetype, qsizetype, std::greater<>> spans;
    whole->visit([&](const Term& term) {
        for (qsizetype part = 0; part < term.path.size(); ++part) {
            if (keyOf(term.path[part]) == keyOf(from) && isMeant(term, part))
                spans.insert(term.spans[part]);
        }
    });
    for (const auto& [start, end] : spans)
        text.replace(start, end - start, spelled(to));
    return text;
}

Object withFormulas(Object object, const std::function<QString(const QString&)>& change)
{
    for (const Property& property : object.type().properties()) {
        Value value = object.value(property.index);
        if (property.checkFormula) {
            value = change(std::get<QString>(value));
        } else if (auto* records = std::get_if<Objects>(&value)) {
            for (Object& record : *records)
                record = withFormulas(record, change);
        }
        if (value != object.value(property.index))
            object.setValue(property.index, value);
    }
    return object;
}

QString scopeIdOf(const Object& object)
{
    if (const auto* type = object.typeAs<DiagramType>())
        return object.get(type->scope);
    return object.typeAs<MacroType>() ? object.id() : QString();
}

} // namespace

void followRenaming(Document& document, const Object& before)
{
    const QString from = before.title();
    const QString to = document.find(before.id()).title().simplified();
    const auto isRival = [&](const Object& each) {
        return each.id() != before.id() && scopeIdOf(each) == scopeIdOf(before)
               && (keyOf(each.title()) == keyOf(from) || keyOf(each.title()) == keyOf(to));
    };
    if (from == to || !document.ofClass<NamedType>(isRival).isEmpty())
        return;
    const Object home = document.find(scopeIdOf(before));
    for (const Object& object : document.ofClass<NamedType>() + document.ofClass<HandType>()) {
        const IsMeant isMeant = [&](const Term& term, qsizetype part) {
            if (before.typeAs<ScopeType>())
                return before.typeAs<MacroType>() ? term.kind == Term::Kind::Call : part + 1 < term.path.size();
            if (part > 0)
                return keyOf(term.path[part - 1]) == (home ? keyOf(home.title()) : topName);
            const bool isCallable = before.typeAs<LookupType>() || before.typeAs<FieldType>();
            return (term.kind == Term::Kind::Name || isCallable)
                   && (!before.typeAs<DiagramType>()
                       || (term.path.size() == 1 && scopeIdOf(object) == scopeIdOf(before)));
        };
        const Object changed =
            withFormulas(object, [&](const QString& text) { return renamed(text, from, to, isMeant); });
        if (changed != object)
            document.put(changed);
    }
}

void followAttributes(Document& document, const Object& before)
{
    const KindType& type = types().kind;
    Object kind = document.find(before.id());
    const Objects old = before.get(type.attributes) + before.get(type.options);
    for (const Object& record : kind.get(type.attributes) + kind.get(type.options)) {
        const Field<QString> called = type.attribute.called;
        const auto was = std::ranges::find_if(
            old, [&](const Object& each) { return each.id() == record.id() && &each.type() == &record.type(); });
        const QString from = was == old.end() ? QString() : was->get(called);
        const QString to = record.get(called).simplified();
        if (from.isEmpty() || to.isEmpty()
            || std::ranges::any_of(old, [&](const Object& each) { return each.get(called) == to; }))
            continue;
        kind = withFormulas(kind, [&](const QString& text) {
            return renamed(text, from, to, [](const Term& term, qsizetype part) {
                return term.kind == Term::Kind::Name && part + 1 == term.path.size()
                       && (part == 0 || keyOf(term.path[0]) == "my");
            });
        });
        Objects rules = kind.get(type.rules);
        for (Object& rule : rules) {
            for (const Field<QString> field : {type.rule.attribute, type.rule.purse}) {
                if (rule.get(field) == from)
                    rule.set(field, to);
            }
        }
        document.put(kind.set(type.rules, rules));
    }
}

} // namespace ww::systems
