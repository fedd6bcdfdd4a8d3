#include "systems/language/Builder.h"

#include "systems/language/Compiler.h"

namespace ww::systems {

QString keyOf(const QString& name)
{
    return QString(name).replace('_', ' ').simplified().toCaseFolded();
}

Site siteOf(const Object& object, int index)
{
    return {.object = object, .index = index, .title = Tr::tr("“%1”").arg(object.title())};
}

QList<Members> Variable::members() const
{
    QList<Members> all{{}};
    for (const Dimension* dimension : dimensions) {
        QList<Members> longer;
        for (const Members& start : std::as_const(all)) {
            for (qsizetype member = 0; member < dimension->members.size(); ++member)
                longer << start + Members{{dimension, member}};
        }
        all = longer;
    }
    return all;
}

Builder::Builder(const Document& source) : document(source)
{
    for (const Object& object : document.ofType(types().dimension)) {
        const Dimension dimension{object.title(), listIn(object.get(types().dimension.members))};
        if (dimension.members.isEmpty())
            blame(siteOf(object), {Tr::tr("It has no members."), Tr::tr("Type their names, with commas between.")});
        else if (!dimensions.emplace(keyOf(dimension.name), dimension).second)
            blame(siteOf(object), {Tr::tr("Another dimension has the same name."), Tr::tr("Rename one of them.")});
    }
    for (const Object& macro : document.ofType(types().macro)) {
        if (!macros.emplace(keyOf(macro.title()), macro).second)
            blame(siteOf(macro), {Tr::tr("Another macro has the same name."), Tr::tr("Rename one of them.")});
    }
    for (const Object& object : byTitle(document.ofClass<DiagramType>()))
        contents[object.get(object.typeAs<DiagramType>()->scope)] << object;
    for (const Object& module : byTitle(document.ofType(types().module)))
        contents[module.get(types().module.parent)] << module;
}

std::size_t Builder::addCell(Cell cell)
{
    const std::size_t index = program.cells.size();
    if (index == Program::mostCells)
        blame(cell.site, {Tr::tr("The model has more than the limit of %L1 values.").arg(Program::mostCells),
                          Tr::tr("Make its arrays smaller, or call fewer macros.")});
    const Cell& added = program.cells.emplace_back(std::move(cell));
    if (!added.name.isEmpty()) {
        program.cellsOf[added.site.object.id()].push_back(index);
        keepHistory(index);
    }
    return index;
}

void Builder::keepHistory(std::size_t cell)
{
    if (program.cells[cell].column)
        return;
    program.cells[cell].column = program.logged.size();
    program.logged.push_back(cell);
}

void Builder::blame(const Site& site, const Problem& problem)
{
    // The members of an array, and the calls of a macro, would all say the same.
    const auto isSame = [&](const Mistake& each) {
        return each.site.object.id() == site.object.id() && each.site.recordId == site.recordId
               && each.site.index == site.index;
    };
    if (std::ranges::none_of(program.mistakes, isSame))
        program.mistakes.push_back({site, problem});
}

Formula Builder::compile(const QString& text, const Context& context, std::vector<std::size_t>* reads)
{
    const Result<Term> term = text.trimmed().isEmpty()
                                  ? Problem{Tr::tr("A formula is empty."), Tr::tr("Type a number or a formula.")}
                                  : Term::parse(text);
    Compiler compiler(*this, context);
    Result<Formula> formula = term ? compiler.compile(*term) : term.problem();
    if (!formula) {
        blame(context.site, formula.problem());
        return {};
    }
    if (reads)
        reads->insert(reads->end(), compiler.reads().begin(), compiler.reads().end());
    return std::move(*formula);
}

void Builder::define(std::size_t cell, const QString& text, const Context& context)
{
    std::vector<std::size_t> reads;
    Formula formula = compile(text, context, &reads);
    Cell& own = program.cells[cell];
    own.formulas.push_back(std::move(formula));
    own.reads.insert(own.reads.end(), reads.begin(), reads.end());
}

} // namespace ww::systems
