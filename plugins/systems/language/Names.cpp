#include "core/Hash.h"
#include "systems/language/Compiler.h"

namespace ww::systems {
namespace {

qsizetype memberCalled(const Dimension& dimension, const QString& name)
{
    const auto found = std::ranges::find(dimension.members, keyOf(name), keyOf);
    return found == dimension.members.end() ? -1 : found - dimension.members.begin();
}

/// The members of `dimension` that one subscript means. None, if it means nothing.
QList<qsizetype> membersMeant(const Builder& builder, const Dimension& dimension, const QString& subscript,
                              const Members& own, qsizetype position)
{
    const auto named = builder.dimensions.find(keyOf(subscript.section(':', -1)));
    const Dimension* range = named == builder.dimensions.end() ? nullptr : &named->second;
    const auto isOwn = [&](const auto& each) { return each.first == range; };
    // An array may have the same dimension twice.
    const auto mine =
        position < own.size() && isOwn(own[position]) ? own.begin() + position : std::ranges::find_if(own, isOwn);
    QStringList names{subscript};
    if (subscript == "*")
        names = dimension.members;
    else if (mine != own.end() && !subscript.startsWith('*'))
        names = {range->members[mine->second]};
    else if (range)
        names = range->members;
    QList<qsizetype> found;
    for (const QString& name : std::as_const(names)) {
        const qsizetype member = memberCalled(dimension, name);
        found << (member >= 0 ? member : name.toInt() - 1);
        if (found.last() < 0 || found.last() >= dimension.members.size())
            return {};
    }
    return found;
}

const QHash<QString, Question::Kind>& groundNames()
{
    using enum Question::Kind;
    static const QHash<QString, Question::Kind> names{{"ground", Ground}, {"slope", Slope}, {"water", Water}};
    return names;
}

} // namespace

Result<std::vector<std::size_t>> cellsMeant(const Builder& builder, const Variable& variable,
                                            const QStringList& subscripts, const Members& own)
{
    if (!subscripts.isEmpty() && subscripts.size() != variable.dimensions.size())
        return Problem{
            Tr::tr("“%1” has %n dimension(s).", nullptr, int(variable.dimensions.size())).arg(variable.object.title()),
            Tr::tr("Give it as many subscripts.")};
    std::vector<std::size_t> offsets{0};
    for (qsizetype position = 0; position < variable.dimensions.size(); ++position) {
        const Dimension& dimension = *variable.dimensions[position];
        const QString subscript = subscripts.value(position, dimension.name);
        const QList<qsizetype> members = membersMeant(builder, dimension, subscript, own, position);
        if (members.isEmpty())
            return Problem{Tr::tr("“%1” is not in the dimension “%2”.").arg(subscript, dimension.name),
                           Tr::tr("Use one of: %1.").arg(dimension.members.mid(0, 12).join(", "))};
        std::vector<std::size_t> longer;
        for (const std::size_t offset : offsets) {
            for (const qsizetype member : members)
                longer.push_back(offset * dimension.members.size() + member);
        }
        offsets = std::move(longer);
    }
    for (std::size_t& offset : offsets)
        offset += variable.first;
    return offsets;
}

const Variable* findVariable(const Scope& scope, const QStringList& path)
{
    const auto within = [](const Scope* place, const QStringList& parts) -> const Variable* {
        for (const QString& part : parts.first(parts.size() - 1)) {
            const auto module = place->modules.find(keyOf(part));
            if (module == place->modules.end())
                return nullptr;
            place = module->second;
        }
        const auto found = place->variables.find(keyOf(parts.last()));
        return found == place->variables.end() ? nullptr : &found->second;
    };
    // A module can be named from any scope under the one that has it.
    for (const Scope* place = &scope; place; place = path.size() > 1 ? place->parent : nullptr) {
        if (const Variable* found = within(place, path))
            return found;
        if (!place->parent && path.size() > 1 && keyOf(path.first()) == topName)
            return within(place, path.mid(1));
    }
    return nullptr;
}

void Compiler::readCell(std::size_t cell)
{
    m_reads.push_back(cell);
    read(cell);
}

void Compiler::pose(Question question, std::size_t arguments)
{
    ask(m_builder.program.questions.size(), arguments);
    m_builder.program.questions.push_back(std::move(question));
}

void Compiler::defineAsAnswer(Builder& builder, std::size_t cell, const Question& question, std::size_t argument)
{
    class Asking final : public FormulaCompiler
    {
    public:
        Asking(std::size_t question, std::size_t argument) : m_question(question), m_argument(argument) {}

    private:
        void name(const Term& /*term*/) override
        {
            read(m_argument);
            ask(m_question, 1);
        }

        std::size_t m_question;
        std::size_t m_argument;
    };
    Cell& own = builder.program.cells[cell];
    own.formulas.push_back(*Asking(builder.program.questions.size(), argument).compile({.kind = Term::Kind::Name}));
    own.reads.push_back(argument);
    builder.program.questions.push_back(question);
}

/// Each use of chance has a stream of its own, which edits elsewhere do not disturb.
std::uint64_t Compiler::saltOf(const Term& term) const
{
    const Site& site = m_context.site;
    Hash hash;
    hash << m_context.scope->salt << site.object.id() << site.recordId << site.index << term.at;
    for (const auto& [dimension, member] : m_context.members)
        hash << member;
    return hash.value();
}

bool Compiler::needsPlace(const Term& term)
{
    if (!hasPlace())
        fail(term, {Tr::tr("“%1” needs a place here, which only agents and fields have.").arg(term.name()),
                    Tr::tr("Use it in a rule or a field.")});
    return !hasFailed();
}

void Compiler::name(const Term& term)
{
    if (!nameOfAgent(term) && !nameOfCompanion(term) && !nameOfVariable(term) && !nameOfWorld(term)
        && !nameOfOtherPlugin(term))
        refuseName(term);
}

bool Compiler::nameOfAgent(const Term& term)
{
    if (!m_context.species || term.path.size() != 1)
        return false;
    const Species& species = m_builder.program.species[*m_context.species];
    const QString key = keyOf(term.name());
    const auto option = std::ranges::find(species.options, key, [](const auto& each) { return keyOf(each.name); });
    const std::optional<std::size_t> own = columnOf(species, key);
    // The author's own names come before those that every agent has.
    if (own && *own < column::count && findVariable(*m_context.scope, term.path))
        return false;
    if (option != species.options.end()) {
        pose({.subject = column::Choice});
        constant(double(option - species.options.begin() + 1));
        apply(Opcode::Equal);
    } else if (own) {
        pose({.subject = *own});
    } else if (key == "heading" || key == "age") {
        pose({.kind = key == "age" ? Question::Kind::Age : Question::Kind::Heading});
    } else {
        return false;
    }
    return true;
}

bool Compiler::nameOfCompanion(const Term& term)
{
    const QString owner = term.path.size() == 2 ? keyOf(term.path.first()) : QString();
    if (owner != "other" && owner != "my")
        return false;
    const bool isAsker = owner == "my" && m_context.isInner;
    std::optional<std::size_t> species = isAsker ? m_context.asker : m_context.species;
    species = owner == "other" ? m_context.other : species;
    const std::optional<std::size_t> own =
        species ? columnOf(m_builder.program.species[*species], term.name()) : std::nullopt;
    m_usesAsker = m_usesAsker || isAsker;
    if (!species)
        fail(term, {Tr::tr("“%1” is no agent here.").arg(term.path.first()),
                    Tr::tr("“other” is the agent that a rule is near or collides with, and “my” the rule’s own.")});
    else if (!own)
        fail(
            term,
            {Tr::tr("“%1” has no attribute “%2”.").arg(m_builder.program.species[*species].object.title(), term.name()),
             Tr::tr("Add it on the kind’s sheet, or correct the name.")});
    else if (owner == "other")
        pose({.kind = Question::Kind::OthersColumn, .subject = *own});
    else
        pose({.kind = isAsker ? Question::Kind::AskersColumn : Question::Kind::Column, .subject = *own});
    return true;
}

bool Compiler::nameOfVariable(const Term& term)
{
    if (const auto given = m_context.scope->given.find(keyOf(term.path.join('.')));
        given != m_context.scope->given.end()) {
        readCell(*given);
        return true;
    }
    const Variable* variable = findVariable(*m_context.scope, term.path);
    if (!variable)
        return false;
    const Result<std::vector<std::size_t>> cells = cellsMeant(m_builder, *variable, term.subscripts, m_context.members);
    if (!cells)
        fail(term, cells.problem());
    else if (cells->size() > 1)
        fail(term, {Tr::tr("“%1” is an array, so it has many values here.").arg(term.name()),
                    Tr::tr("Name a member in brackets after it, or use sum, mean, min or max.")});
    else
        readCell(cells->front());
    return true;
}

bool Compiler::nameOfWorld(const Term& term)
{
    const Program& program = m_builder.program;
    const QString key = keyOf(term.path.join('.'));
    const QHash<QString, double> constants{{"pi", pi},
                                           {"inf", infinity},
                                           {"dt", program.clock.dt},
                                           {"starttime", program.clock.start},
                                           {"stoptime", program.clock.stop.value_or(infinity)}};
    const auto member =
        std::ranges::find(m_context.members, key, [](const auto& each) { return keyOf(each.first->name); });
    if (m_builder.kinds.contains(key)) {
        readCell(program.species[m_builder.kinds[key]].countCell);
    } else if (m_builder.fields.contains(key) && hasPlace()) {
        pose({.kind = Question::Kind::FieldHere, .subject = m_builder.fields[key]});
    } else if (m_builder.fields.contains(key)) {
        readCell(program.fields[m_builder.fields[key]].sumCell);
    } else if (key == "time") {
        read(Program::timeCell);
    } else if (constants.contains(key)) {
        constant(constants[key]);
    } else if (member != m_context.members.end()) {
        constant(double(member->second + 1));
    } else if (m_context.isForField && (key == "x" || key == "y")) {
        pose({.kind = key == "x" ? Question::Kind::CellX : Question::Kind::CellY});
    } else if (hasPlace() && groundNames().contains(key)) {
        addPlace(term);
        pose({.kind = groundNames()[key]}, 2);
    } else {
        return false;
    }
    return true;
}

bool Compiler::nameOfOtherPlugin(const Term& term)
{
    const QString owner = term.path.first();
    const Objects named = m_builder.document.ofClass<Performer>(
        [&](const Object& each) { return each.id() == owner || keyOf(each.title()) == keyOf(owner); });
    if (named.size() != 1 || term.path.size() > 2 || named.first().typeAs<DiagramType>())
        return false;
    QStringList values;
    for (const Quantity& quantity : named.first().typeAs<Performer>()->abilities.quantities)
        values << quantity.name;
    if (isVehicle(named.first()))
        values << "x" << "y" << "distance";
    values.removeDuplicates();
    const QString value = term.path.value(1, "value").toLower();
    if (!values.contains(value)) {
        fail(term, {Tr::tr("“%1” has no value called “%2”.").arg(owner, value),
                    Tr::tr("Use one of: %1.").arg(values.join(", "))});
        return true;
    }
    const std::size_t cell = m_builder.addCell({.site = m_context.site});
    m_builder.program.imports.push_back({named.first().id(), value, cell});
    readCell(cell);
    return true;
}

void Compiler::refuseName(const Term& term)
{
    QStringList known{"time", "dt"};
    for (const auto& [key, variable] : m_context.scope->variables)
        known << variable.object.title();
    for (const Species& species : m_builder.program.species)
        known << (species.isHand ? QStringList() : QStringList{species.object.title()});
    for (const GridField& field : m_builder.program.fields)
        known << field.object.title();
    if (m_context.species) {
        const Species& species = m_builder.program.species[*m_context.species];
        for (const auto* list : {&species.attributes, &species.options})
            std::ranges::transform(*list, std::back_inserter(known), &Species::Attribute::name);
        known << "speed" << "size" << "heading" << "age" << "ground" << "slope" << "water";
    }
    QString meant = likelyMeant(term.name(), known);
    meant = meant.isEmpty() ? meant : spelled(meant);
    if (findVariable(m_builder.top(), term.path))
        meant = QString(topName) + '.' + spelled(term.name());
    fail(term, {Tr::tr("Nothing is called “%1”.").arg(term.path.join('.')),
                meant.isEmpty() ? Tr::tr("Add it, or use one of: %1.").arg(known.mid(0, 16).join(", "))
                                : Tr::tr("Did you mean “%1”?").arg(meant)});
}

} // namespace ww::systems
