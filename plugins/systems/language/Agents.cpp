#include "core/Hash.h"
#include "path/PathEdits.h"
#include "systems/language/Builder.h"

namespace ww::systems {
namespace {

Objects rulesOf(const Object& object)
{
    const auto* hand = object.typeAs<HandType>();
    return object.get(hand ? hand->rules : types().kind.rules);
}

void declareAttributes(Builder& builder, Species& species, Field<Objects> list, std::vector<Species::Attribute>& into)
{
    for (const Object& record : species.object.get(list)) {
        const AttributeType& type = *record.typeAs<AttributeType>();
        const QString name = record.get(type.called).simplified();
        const Site site{species.object, type.formula.index, record.id(), list.index,
                        Tr::tr("“%1” of “%2”").arg(name, species.object.title())};
        const auto isSame = [&](const Species::Attribute& each) { return keyOf(each.name) == keyOf(name); };
        if (columnOf(species, name) || std::ranges::any_of(species.options, isSame))
            builder.blame(site, {Tr::tr("The agent already has something of that name."), Tr::tr("Choose another.")});
        if (!name.isEmpty())
            into.push_back({name, species.columns++, {}, site});
    }
}

void declareName(Builder& builder, QHash<QString, std::size_t>& names, const Object& object, std::size_t index)
{
    const QString key = keyOf(object.title());
    if (builder.kinds.contains(key) || builder.fields.contains(key) || builder.top().variables.contains(key))
        builder.blame(siteOf(object, object.type().name.index),
                      {Tr::tr("Another part of the model has the same name."), Tr::tr("Rename one of them.")});
    names.insert(key, index);
}

void declareKind(Builder& builder, const Object& object)
{
    const KindType& type = types().kind;
    declareName(builder, builder.kinds, object, builder.program.species.size());
    Species species{.object = object,
                    .countCell = builder.addCell({.site = siteOf(object), .name = object.title()}),
                    .looks = {{object.get(type.model), object.get(type.colour)}},
                    .zone = Area::of(builder.document, builder.document.find(object.get(type.zone)), 0.0),
                    .salt = hashOf(object.id())};
    declareAttributes(builder, species, type.attributes, species.attributes);
    declareAttributes(builder, species, type.options, species.options);
    for (const Object& rule : object.get(type.rules)) {
        if (const QString words = keyOf(rule.get(type.rule.heard));
            rule.get(type.rule.when) == When::Message && !species.inboxes.contains(words))
            species.inboxes.insert(words, std::exchange(species.columns, species.columns + 2));
    }
    builder.program.species.push_back(std::move(species));
}

void checkCount(Builder& builder, const Species& species)
{
    const KindType& type = types().kind;
    const Result<Term> count = species.isHand ? Problem() : Term::parse(species.object.get(type.count));
    if (count && count->number + double(species.placed.size()) > species.object.get(type.limit))
        builder.blame(siteOf(species.object, type.count.index),
                      {Tr::tr("It starts with more than its limit."), Tr::tr("Raise “At most”, or start with fewer.")});
}

/// Turns one species' rules into rows.
class RowReader
{
public:
    RowReader(Builder& builder, std::size_t species)
        : m_builder(builder)
        , m_context(Context{.scope = &builder.top(), .species = species})
    {}

    void readAll()
    {
        const Object owner = own().object;
        const auto* hand = owner.typeAs<HandType>();
        const int list = hand ? hand->rules.index : types().kind.rules.index;
        for (const Object& record : rulesOf(owner)) {
            m_type = record.typeAs<AgentRuleType>();
            m_row = {.site = {owner, -1, record.id(), list,
                              Tr::tr("Rule %1 of “%2”").arg(own().rows.size() + 1).arg(owner.title())},
                     .record = record,
                     .when = record.get(m_type->when),
                     .act = record.get(m_type->act),
                     .salt = hashOf(owner.id(), record.id())};
            readOccasion();
            m_row.test = formula(m_type->test, true);
            readNumbers();
            readTarget();
            own().rows.push_back(std::move(m_row));
        }
        if (own().rows.size() > AgentRuleType::mostRules)
            m_builder.blame(siteOf(owner, list),
                            {Tr::tr("It has more than the limit of %1 rules.").arg(AgentRuleType::mostRules),
                             Tr::tr("Split it into two kinds.")});
    }

private:
    Species& own() { return m_builder.program.species[*m_context.species]; }
    [[nodiscard]] bool applies(Field<QString> field) const
    {
        return m_type->property(field.index).applies(m_builder.document, m_row.record);
    }
    [[nodiscard]] Object chosen(Field<QString> field) const { return m_builder.document.find(m_row.record.get(field)); }

    void lacks(int index, const QString& cause, const QString& mend)
    {
        Site site = m_row.site;
        site.index = index;
        m_builder.blame(site, {cause, mend});
    }

    void lacksChoice(Field<QString> field)
    {
        lacks(field.index, Tr::tr("“%1” has nothing that suits it.").arg(m_type->property(field.index).label),
              Tr::tr("Choose something from its list."));
    }

    Formula formula(Field<QString> field, bool mayBeEmpty)
    {
        m_context.site = m_row.site;
        m_context.site.index = field.index;
        const QString text = m_row.record.get(field).trimmed();
        return !applies(field) || (mayBeEmpty && text.isEmpty())
                   ? Formula()
                   : m_builder.compile(m_row.record.get(field), m_context);
    }

    void readOccasion()
    {
        if ((m_row.when == When::And || m_row.when == When::Otherwise) && own().rows.empty())
            lacks(m_type->when.index, Tr::tr("It goes on from the rule above, and there is none."),
                  Tr::tr("Choose another occasion."));
        if (m_row.when == When::And)
            return;
        m_context.other.reset();
        m_with.reset();
        m_row.within = formula(m_type->within, false);
        m_row.inbox = own().inboxes.value(keyOf(m_row.record.get(m_type->heard)));
        if (!applies(m_type->with))
            return;
        m_with = goalOf(m_builder, chosen(m_type->with));
        if (!m_with || m_with->kind == Goal::Kind::Field)
            return lacksChoice(m_type->with);
        m_row.with = *m_with;
        if (m_with->kind == Goal::Kind::Agents)
            m_context.other = m_with->index;
    }

    void readNumbers()
    {
        for (const Field<QString> field :
             {m_type->speed, m_type->degrees, m_type->metres, m_type->amount, m_type->value}) {
            if (applies(field) && m_row.act != Act::Replace)
                m_row.amount = formula(field, field.index == m_type->speed.index);
        }
        m_row.isRate = m_row.record.get(m_type->isRate)
                       && m_type->property(m_type->isRate.index).applies(m_builder.document, m_row.record);
        m_row.range = formula(m_type->range, true);
        if (applies(m_type->purse) && !m_row.record.get(m_type->purse).isEmpty())
            m_row.purse = attribute(m_type->purse);
    }

    std::optional<std::size_t> attribute(Field<QString> field)
    {
        const std::optional<std::size_t> found = columnOf(own(), m_row.record.get(field));
        if (!found || (found < column::count && found != column::Size && found != column::Speed))
            lacks(field.index, Tr::tr("“%1” has no attribute “%2”.").arg(own().object.title(), m_row.record.get(field)),
                  Tr::tr("Add it, or choose another."));
        return found;
    }

    void readTarget()
    {
        using enum Act;
        const Act act = m_row.act;
        if (applies(m_type->kind))
            readKind();
        if (applies(m_type->goal))
            readGoal();
        if (applies(m_type->store))
            readStore();
        if (act == Set || act == Add) {
            m_row.target = attribute(m_type->attribute).value_or(0);
        } else if (act == Look) {
            m_row.target = own().looks.size();
            const auto orOwn = [](const QString& text, const QString& usual) { return text.isEmpty() ? usual : text; };
            own().looks.push_back({orOwn(m_row.record.get(m_type->model), own().looks.front().model),
                                   orOwn(m_row.record.get(m_type->colour), own().looks.front().colour)});
        } else if (act == Replace) {
            readReplacement();
        } else if (act == Follow) {
            readPath();
        } else if (m_row.behaviour = chosen(m_type->behaviour);
                   act == Behave && !m_row.behaviour.typeAs<BehaviourType>()) {
            lacksChoice(m_type->behaviour);
        } else if ((act == RemoveOther || act == Bring) && !m_context.other) {
            lacks(m_type->act.index, Tr::tr("There is no other agent here."),
                  Tr::tr("Use it when near, or on a collision with, a kind."));
        } else if ((act == Draw || act == Best || act == Reward) && own().options.empty()) {
            lacks(m_type->act.index, Tr::tr("It has nothing to choose between."),
                  Tr::tr("Add some choices, under its rules."));
        }
    }

    void readPath()
    {
        Object path = chosen(m_type->path);
        const auto* type = path.typeAs<PathType>();
        if (!type || pointsOf(path).size() < 2)
            return lacksChoice(m_type->path);
        m_row.isLoop = type->isOutline();
        if (m_row.isLoop)
            path.set(type->points, pointsOf(path) + pointsOf(path).first(1));
        m_row.path = std::make_shared<const Curve>(path);
    }

    void readKind()
    {
        m_row.target = m_builder.program.speciesOf(m_row.record.get(m_type->kind)).value_or(*m_context.species);
        const Species& target = m_builder.program.species[m_row.target];
        const QString words = m_row.record.get(m_type->words);
        m_row.variant = target.inboxes.value(keyOf(words));
        if (target.isHand)
            lacksChoice(m_type->kind);
        else if (m_row.act == Act::Send && m_row.variant == 0)
            lacks(m_type->words.index,
                  Tr::tr("“%1” has no rule for the message “%2”.").arg(target.object.title(), words),
                  Tr::tr("Give it a rule “On a message” with the same words."));
    }

    void readGoal()
    {
        std::optional<Goal> goal = goalOf(m_builder, chosen(m_type->goal));
        if (m_row.record.get(m_type->goal).isEmpty())
            goal = m_context.other && m_row.act != Act::Keep ? Goal() : m_with;
        if (goal && (m_row.act != Act::Keep || goal->kind != Goal::Kind::Field))
            m_row.goal = *goal;
        else
            lacksChoice(m_type->goal);
    }

    void readStore()
    {
        const Object store = chosen(m_type->store);
        const Variable* variable = store ? m_builder.variables.value(store.id()) : nullptr;
        const bool isSettable = store.typeAs<StockType>() || (store.typeAs<SliderType>() && m_row.act == Act::Assign);
        m_row.isOnField = store.typeAs<FieldType>() != nullptr;
        if (m_row.isOnField)
            m_row.target = m_builder.fields.value(keyOf(store.title()));
        else if (isSettable && variable && variable->dimensions.isEmpty())
            m_row.target = variable->first;
        else
            lacksChoice(m_type->store);
        // A button is nowhere, so it need not go anywhere.
        if (store.typeAs<StockType>() && m_row.act != Act::Assign && &own().object.type() != &types().button)
            m_row.goal = goalOf(m_builder, store).value_or(Goal());
    }

    void readReplacement()
    {
        const QString id = m_row.record.get(m_type->flow);
        const Variable* flow = m_builder.variables.value(id);
        if (!flow)
            return lacksChoice(m_type->flow);
        m_row.cells = m_builder.program.cellsOf[id];
        const QString text = m_row.record.get(m_type->value);
        if (text.trimmed().isEmpty())
            return;
        m_row.variant = m_builder.program.cells[flow->first].formulas.size();
        Site site = m_row.site;
        site.index = m_type->value.index;
        std::size_t cell = flow->first;
        for (const Members& members : flow->members())
            m_builder.define(cell++, text, {m_builder.homes[id], site, members});
    }

    Builder& m_builder;
    Context m_context;
    const AgentRuleType* m_type = nullptr;
    Row m_row;
    std::optional<Goal> m_with;
};

} // namespace

std::optional<std::size_t> columnOf(const Species& species, const QString& name)
{
    static const QHash<QString, std::size_t> common{
        {"x", column::X},       {"y", column::Y},           {"size", column::Size},      {"speed", column::Speed},
        {"id", column::Serial}, {"height", column::Height}, {"message", column::Message}};
    const QString key = keyOf(name);
    const auto own = std::ranges::find(species.attributes, key, [](const auto& each) { return keyOf(each.name); });
    if (own != species.attributes.end())
        return own->column;
    return common.contains(key) ? std::optional(common[key]) : std::nullopt;
}

std::optional<Goal> goalOf(const Builder& builder, const Object& object)
{
    if (object.typeAs<KindType>())
        return Goal{Goal::Kind::Agents, *builder.program.speciesOf(object.id())};
    if (object.typeAs<FieldType>())
        return Goal{Goal::Kind::Field, builder.fields.value(keyOf(object.title()))};
    const StockPlaceType& type = types().place;
    Goal goal{Goal::Kind::Spots};
    for (const Object& place : object ? builder.document.ofType(type) : Objects()) {
        if (place.id() == object.id() || place.get(type.stock) == object.id())
            goal.spots.push_back(*Area::of(builder.document, place, place.get(type.radius)));
    }
    if (const std::optional<Area> area = Area::of(builder.document, object, 0.0); area && goal.spots.empty())
        goal.spots.push_back(*area);
    return goal.spots.empty() ? std::nullopt : std::optional(goal);
}

void declareAgents(Builder& builder)
{
    Program& program = builder.program;
    for (const Object& object : builder.document.ofType(types().kind))
        declareKind(builder, object);
    for (const Object& agent : builder.document.ofType(types().agent)) {
        if (const std::optional<std::size_t> species = program.speciesOf(agent.get(types().agent.kind)))
            program.species[*species].placed << agent;
    }
    for (const Object& object : builder.document.ofClass<HandType>())
        program.species.push_back({.object = object,
                                   .isHand = true,
                                   .countCell = builder.addCell({.site = siteOf(object)}),
                                   .looks = {{}},
                                   .salt = hashOf(object.id())});
    for (const Object& object : builder.document.ofType(types().field)) {
        declareName(builder, builder.fields, object, program.fields.size());
        program.fields.push_back({object, builder.addCell({.site = siteOf(object), .name = object.title()})});
    }
}

void defineAgents(Builder& builder)
{
    Program& program = builder.program;
    for (std::size_t index = 0; index < program.species.size(); ++index) {
        Species& species = program.species[index];
        if (const auto* type = species.object.typeAs<KindType>())
            species.count = builder.compile(species.object.get(type->count),
                                            {&builder.top(), siteOf(species.object, type->count.index)});
        checkCount(builder, species);
        for (auto* list : {&species.attributes, &species.options}) {
            for (Species::Attribute& each : *list) {
                const Objects records = species.object.get(Field<Objects>{each.site.list});
                const QString text =
                    records[indexOfId(records, each.site.recordId)].get(Field<QString>{each.site.index});
                each.formula = builder.compile(text, {.scope = &builder.top(), .site = each.site, .species = index});
            }
        }
        RowReader(builder, index).readAll();
    }
    for (GridField& field : program.fields) {
        const auto compiled = [&](Field<QString> text) {
            return builder.compile(
                field.object.get(text),
                {.scope = &builder.top(), .site = siteOf(field.object, text.index), .isForField = true});
        };
        field.start = compiled(types().field.start);
        field.change =
            field.object.get(types().field.change).trimmed().isEmpty() ? Formula() : compiled(types().field.change);
    }
}

} // namespace ww::systems
