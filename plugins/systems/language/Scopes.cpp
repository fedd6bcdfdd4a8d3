#include "core/Hash.h"
#include "systems/language/Compiler.h"

namespace ww::systems {
namespace {

QString memberNames(const Members& members)
{
    QStringList names;
    for (const auto& [dimension, member] : members)
        names << dimension->members[member];
    return names.join(',');
}

QList<const Dimension*> dimensionsOf(Builder& builder, const Object& object)
{
    const auto* type = object.typeAs<EquationType>();
    QList<const Dimension*> found;
    double size = 1.0;
    for (const QString& name : type ? listIn(object.get(type->dimensions)) : QStringList()) {
        const auto known = builder.dimensions.find(keyOf(name));
        size *= known == builder.dimensions.end() ? 0.0 : double(known->second.members.size());
        if (size == 0.0 || size > double(Program::mostCells) || builder.isFull()) {
            builder.blame(
                siteOf(object, type->dimensions.index),
                size == 0.0
                    ? Problem{Tr::tr("There is no dimension called “%1”.").arg(name),
                              Tr::tr("Add it from the diagram, or correct the name.")}
                    : Problem{Tr::tr("The model has more than the limit of %L1 values.").arg(Program::mostCells),
                              Tr::tr("Make its arrays smaller, or call fewer macros.")});
            return {};
        }
        found << &known->second;
    }
    return found;
}

Cell blankCell(Builder& builder, const Object& object)
{
    const auto* equation = object.typeAs<EquationType>();
    Cell cell{.role = Cell::Role::Auxiliary, .site = siteOf(object, equation ? equation->formula.index : -1)};
    if (const auto* stock = object.typeAs<StockType>()) {
        cell.role = Cell::Role::Level;
        cell.stockType = stock;
        cell.bounds = {object.get(stock->isUnbounded) ? -infinity : object.get(stock->least),
                       object.get(stock->most).value_or(infinity)};
    } else if (const auto* flow = object.typeAs<FlowType>()) {
        cell.role = Cell::Role::Rate;
        cell.bounds.low = object.get(flow->isTwoWay) ? -infinity : 0.0;
    } else if (const auto* slider = object.typeAs<SliderType>()) {
        cell.role = Cell::Role::Input;
        cell.start = object.get(slider->start);
        cell.bounds = {object.get(slider->least), object.get(slider->most)};
    } else if (const auto* source = object.typeAs<SourceType>()) {
        cell.site.index = source->chance.index;
    }
    if (cell.bounds.low > cell.bounds.high)
        builder.blame(siteOf(object), {Tr::tr("Its minimum is more than its maximum."), Tr::tr("Change one of them.")});
    return cell;
}

void declareVariable(Builder& builder, Scope& scope, const Object& object)
{
    const auto [entry, isNew] = scope.variables.emplace(
        keyOf(object.title()), Variable{object, builder.program.cells.size(), dimensionsOf(builder, object)});
    if (!isNew) {
        builder.blame(siteOf(object, object.type().name.index),
                      {Tr::tr("Another part of the model has the same name."), Tr::tr("Rename one of them.")});
        return;
    }
    Variable& variable = entry->second;
    if (const auto* type = object.typeAs<LookupType>()) {
        variable.lookup = builder.program.lookups.size();
        builder.program.lookups.push_back({type->curveOf(object), object.get(type->shape)});
    }
    if (!scope.isHidden) {
        builder.variables.insert(object.id(), &variable);
        builder.homes.insert(object.id(), &scope);
    }
    const bool isShown = !scope.isHidden && !(variable.lookup && object.get(types().lookup.formula).isEmpty());
    Cell cell = blankCell(builder, object);
    for (const Members& members : variable.members()) {
        if (isShown)
            cell.name = scope.prefix + object.title() + (members.isEmpty() ? "" : '[' + memberNames(members) + ']');
        builder.addCell(cell);
    }
}

/// One end of a flow: the stock's cell, if it is a stock.
std::optional<std::size_t> endOf(Builder& builder, const Context& context, const Object& end, int index)
{
    if (!end)
        return std::nullopt;
    const auto own = context.scope->variables.find(keyOf(end.title()));
    const Variable* variable = own != context.scope->variables.end() && own->second.object.id() == end.id()
                                   ? &own->second
                                   : builder.variables.value(end.id());
    const Result<std::vector<std::size_t>> cells =
        variable ? cellsMeant(builder, *variable, {}, context.members)
                 : Problem{Tr::tr("“%1” is inside a macro.").arg(end.title()), Tr::tr("Choose another stock.")};
    if (cells && cells->size() == 1)
        return cells->front();
    builder.blame(siteOf(context.site.object, index),
                  cells ? Problem{Tr::tr("“%1” is an array, and this flow is not.").arg(end.title()),
                                  Tr::tr("Make it an array over the same dimensions.")}
                        : cells.problem());
    return std::nullopt;
}

void layPipe(Builder& builder, std::size_t rate, const Context& context)
{
    const FlowType& type = types().flow;
    const Object& flow = context.site.object;
    Pipe pipe{.rate = rate, .takes = flow.get(type.takes), .gives = flow.get(type.gives)};
    for (const auto& [field, end] : {std::pair(type.from, &pipe.from), {type.to, &pipe.to}}) {
        *end = endOf(builder, context, builder.document.find(flow.get(field)), field.index);
        if (*end && builder.program.cells[**end].role != Cell::Role::Level) {
            builder.program.cells[rate].reads.push_back(**end);
            builder.program.cells[rate].gates.push_back(**end);
            end->reset();
        }
    }
    builder.program.pipes.push_back(pipe);
}

void defineMember(Builder& builder, const Variable& variable, std::size_t cell, const QString& text,
                  const Context& context)
{
    if (!variable.lookup) {
        builder.define(cell, text, context);
    } else {
        const std::size_t input = builder.addCell({.role = Cell::Role::Auxiliary, .site = context.site});
        builder.define(input, text.isEmpty() ? "0" : text, context);
        Compiler::defineAsAnswer(builder, cell, {.kind = Question::Kind::Lookup, .subject = *variable.lookup}, input);
    }
    if (variable.object.typeAs<FlowType>())
        layPipe(builder, cell, context);
}

void defineEquation(Builder& builder, const Scope& scope, const Variable& variable)
{
    const Object& object = variable.object;
    const EquationType& type = *object.typeAs<EquationType>();
    const MemberFormulaType& memberType = EquationType::memberType();
    const auto siteIn = [&](const Object& record, int index) {
        return Site{object, index, record.id(), type.members.index, siteOf(object).title};
    };
    const auto keyOfList = [](const QString& text) { return keyOf(listIn(text).join(',')); };
    QMap<QString, Object> exceptions;
    for (const Object& record : variable.dimensions.isEmpty() ? Objects() : object.get(type.members))
        exceptions.insert(keyOfList(record.get(memberType.member)), record);
    std::size_t cell = variable.first;
    for (const Members& members : variable.members()) {
        const Object own = exceptions.take(keyOfList(memberNames(members)));
        defineMember(
            builder, variable, cell++, own ? own.get(memberType.formula) : object.get(type.formula),
            {&scope, own ? siteIn(own, memberType.formula.index) : siteOf(object, type.formula.index), members});
    }
    for (const Object& stray : std::as_const(exceptions))
        builder.blame(siteIn(stray, memberType.member.index),
                      {Tr::tr("It has no member “%1”.").arg(stray.get(memberType.member)),
                       Tr::tr("Name one, such as “%1”.").arg(memberNames(variable.members().first()))});
}

void defineSource(Builder& builder, const Scope& scope, const Variable& variable)
{
    const SourceType& type = types().source;
    const Site site = siteOf(variable.object, type.chance.index);
    const std::size_t chance = builder.addCell({.role = Cell::Role::Auxiliary, .site = site});
    builder.define(chance, variable.object.get(type.chance), {&scope, site});
    if (const Result<Term> plain = Term::parse(variable.object.get(type.chance)); plain && plain->number > 1.0)
        builder.blame(site, overCertain(plain->number));
    const std::size_t interval = builder.addCell({.site = site, .start = variable.object.get(type.interval)});
    Compiler::defineAsAnswer(
        builder, variable.first,
        {.kind = Question::Kind::Draw, .subject = interval, .salt = hashOf(scope.salt, variable.object.id())}, chance);
}

} // namespace

Scope& declareScope(Builder& builder, const Object& object, Scope* parent)
{
    Scope& scope = builder.scopes.emplace_back(Scope{object, parent});
    if (parent) {
        scope.prefix = parent->prefix + object.title() + '.';
        scope.isHidden = object.typeAs<MacroType>() != nullptr;
    }
    for (const Object& each : builder.contents.value(object ? object.id() : QString())) {
        if (!each.typeAs<ModuleType>())
            declareVariable(builder, scope, each);
        else if (!scope.modules.emplace(keyOf(each.title()), &declareScope(builder, each, &scope)).second)
            builder.blame(siteOf(each), {Tr::tr("Another module has the same name."), Tr::tr("Rename one of them.")});
    }
    return scope;
}

void defineScope(Builder& builder, const Scope& scope)
{
    for (const auto& [key, variable] : scope.variables) {
        if (variable.object.typeAs<EquationType>())
            defineEquation(builder, scope, variable);
        else if (variable.object.typeAs<SourceType>())
            defineSource(builder, scope, variable);
    }
    for (const auto& [key, module] : scope.modules)
        defineScope(builder, *module);
}

std::size_t expandMacro(Builder& builder, const Object& macro, const std::vector<std::size_t>& arguments,
                        std::uint64_t salt)
{
    const MacroType& type = types().macro;
    Scope& scope = declareScope(builder, macro, &builder.top());
    scope.salt = salt;
    const QStringList parameters = listIn(macro.get(type.parameters));
    for (qsizetype index = 0; index < parameters.size(); ++index)
        scope.given.insert(keyOf(parameters[index]), arguments[index]);
    const Site site = siteOf(macro, type.formula.index);
    const std::size_t result = builder.addCell({.role = Cell::Role::Auxiliary, .site = site});
    builder.calling << macro.id();
    defineScope(builder, scope);
    builder.define(result, macro.get(type.formula), {&scope, site});
    builder.calling.removeLast();
    return result;
}

void checkMacros(Builder& builder)
{
    for (const auto& [key, macro] : builder.macros) {
        const QString id = macro.id();
        if (std::ranges::any_of(builder.scopes,
                                [&](const Scope& each) { return each.object && each.object.id() == id; }))
            continue;
        // What it adds is never run.
        const Program before = builder.program;
        expandMacro(builder, macro, std::vector(listIn(macro.get(types().macro.parameters)).size(), Program::timeCell),
                    0);
        builder.program.mistakes = std::exchange(builder.program, before).mistakes;
    }
}

} // namespace ww::systems
