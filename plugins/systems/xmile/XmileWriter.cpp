#include "core/XmlWriter.h"
#include "systems/diagram/Layout.h"
#include "systems/language/Builder.h"
#include "systems/xmile/Xmile.h"

#include <QCoreApplication>

namespace ww::systems {
namespace {

QString xmileName(const Object& object)
{
    return spelled(object.title(), Dialect::Xmile);
}

/// A function that XMILE lacks, in XMILE's own words. `a`, `b` and `c` are its arguments.
std::optional<Term> inStandardWords(const Term& call)
{
    static const QHash<QString, const char*> patterns{
        {"floor", "int(a)"},
        {"ceil", "-int(-a)"},
        {"round", "if a < 0 then -int(0.5 - a) else int(a + 0.5)"},
        {"mod", "a mod b"},
        {"if", "if a then b else c"},
        {"clamp", "min(max(a, b), c)"},
        {"chance", "if random(0, 1) < a then 1 else 0"},
        {"every", "if (time - starttime + dt / 2) mod a < dt then 1 else 0"}};
    const QString key = call.name().toLower();
    if ((key == "min" || key == "max") && call.parts.size() > 2) {
        Term rest = call;
        rest.parts.erase(rest.parts.begin());
        return Term{.kind = Term::Kind::Call,
                    .path = {key.toUpper()},
                    .parts = {call.parts.front(), inStandardWords(rest).value_or(rest)}};
    }
    if (!patterns.contains(key))
        return std::nullopt;
    Term term = *Term::parse(patterns[key]);
    term.visit([&](Term& part) {
        if (part.kind == Term::Kind::Name && part.name().size() == 1)
            part = call.parts.at(part.name().front().unicode() - 'a');
        else if (!part.path.isEmpty())
            part.path.last() = part.name().toUpper();
    });
    return term;
}

class XmileWriter
{
public:
    XmileWriter(const Export& out, XmlWriter& xml) : m_out(out), m_document(out.document), m_xml(xml)
    {
        for (const Object& object :
             m_document.ofClass<DiagramType>() + m_document.ofClass<ScopeType>() + m_document.ofType(types().dimension))
            m_names << keyOf(object.title());
        for (const Object& macro : m_document.ofType(types().macro)) {
            for (const QString& parameter : listIn(macro.get(types().macro.parameters)))
                m_names << keyOf(parameter);
        }
    }

    void write()
    {
        const auto root =
            m_xml.open(u"xmile", {{"version", "1.0"}, {"xmlns", "http://docs.oasis-open.org/xmile/ns/XMILE/v1.0"}});
        writeHeader();
        writeClock();
        writeDimensions();
        writeModel({});
        for (const Object& module : m_document.ofType(types().module))
            writeModel(module);
        for (const Object& macro : m_document.ofType(types().macro)) {
            const auto element = m_xml.open(u"macro", {{"name", xmileName(macro)}});
            for (const QString& parameter : listIn(macro.get(types().macro.parameters)))
                m_xml.addText(u"parm", spelled(parameter, Dialect::Xmile));
            m_xml.addText(u"eqn", translated(macro, macro.get(types().macro.formula)));
            writeVariables(macro.id());
        }
        for (const ObjectType* type :
             std::initializer_list<const ObjectType*>{&types().kind, &types().field, &types().place, &types().button,
                                                      &types().tool, &types().chart, &types().sweep}) {
            for (const Object& object : m_document.ofType(*type))
                m_out.omit(object, Tr::tr("“%1” is left out, because an XMILE model has no such thing."));
        }
    }

private:
    void writeHeader()
    {
        const auto header = m_xml.open(u"header");
        m_xml.addText(u"vendor", "Waywright");
        m_xml.addText(u"product", "Waywright", {{"version", QCoreApplication::applicationVersion()}});
        m_xml.addText(u"name", m_document.scenario().title());
        const auto options = m_xml.open(u"options", {{"namespace", "std"}});
        qsizetype mostDimensions = 0;
        for (const Object& each : m_document.ofClass<EquationType>())
            mostDimensions = std::max(mostDimensions, listIn(each.get(each.typeAs<EquationType>()->dimensions)).size());
        if (mostDimensions > 0)
            m_xml.add(u"uses_arrays", {{"maximum_dimensions", int(mostDimensions)}});
        if (!m_document.ofType(types().module).isEmpty())
            m_xml.add(u"uses_submodels");
        if (!m_document.ofType(types().macro).isEmpty())
            m_xml.add(u"uses_macros", {{"recursive_macros", false}, {"option_filters", false}});
    }

    void writeClock()
    {
        const ClockType& type = types().clock;
        const Object clock = m_document.ofType(type).value(0, Object(type, {}));
        const auto specs =
            m_xml.open(u"sim_specs", {{"method", clock.get(type.method) == Method::Euler ? "Euler" : "RK4"},
                                      {"time_units", unlessEmpty(clock.get(type.unit))}});
        m_xml.addNumber(u"start", clock.get(type.start));
        m_xml.addNumber(u"stop", clock.get(type.stop).value_or(clock.get(type.start) + 100.0));
        m_xml.addText(u"dt", exactText(clock.get(type.step)));
        if (!clock.get(type.stop))
            m_out.summary.omissions << asWarning(
                {Tr::tr("The model never stops, and an XMILE model has to. It is given 100 units of time.")});
    }

    void writeDimensions()
    {
        const auto list = m_xml.open(u"dimensions");
        for (const Object& dimension : m_document.ofType(types().dimension)) {
            const QStringList members = listIn(dimension.get(types().dimension.members));
            int counted = 0;
            const bool isNumbered = std::ranges::all_of(
                members, [&](const QString& member) { return member == QString::number(++counted); });
            const auto element =
                m_xml.open(u"dim", {{"name", dimension.title()},
                                    {"size", isNumbered ? std::optional(QString::number(counted)) : std::nullopt}});
            for (const QString& member : isNumbered ? QStringList() : members)
                m_xml.add(u"elem", {{"name", member}});
        }
    }

    QString translated(const Object& owner, const QString& text)
    {
        static const QStringList standard =
            QString(
                "abs arccos arcsin arctan cos exp inf int ln log10 max min pi sin sqrt tan normal random delay delay1 delay3 delayn forcst smth1 smth3 smthn trend pulse ramp step dt starttime stoptime time init previous safediv sum mean size lookup")
                .split(' ');
        Result<Term> term = Term::parse(text);
        if (!term)
            return text;
        QStringList foreign;
        term->visit([&](Term& part) {
            if (part.path.size() > 1 && keyOf(part.path.first()) == topName)
                part.path.first().clear();
            if (part.path.isEmpty() || m_names.contains(keyOf(part.name())))
                return;
            if (const std::optional<Term> same = part.kind == Term::Kind::Call ? inStandardWords(part) : std::nullopt)
                part = *same;
            else if (standard.contains(part.name().toLower()) && part.path.size() == 1)
                part.path.last() = part.name().toUpper();
            else
                foreign << part.path.join('.');
        });
        foreign.removeDuplicates();
        if (!foreign.isEmpty())
            m_out.omit(owner, Tr::tr("The formula of “%1” is written as it is, but other programs cannot work it out."),
                       Tr::tr("They do not have: %1.").arg(foreign.join(", ")));
        return term->text(Dialect::Xmile);
    }

    /// What a variable of a module stands for, if it is only another module's variable.
    [[nodiscard]] static std::optional<QString> connectionOf(const Object& item)
    {
        Result<Term> term = item.typeAs<AuxiliaryType>() ? Term::parse(item.get(types().auxiliary.formula)) : Problem();
        if (!term || term->kind != Term::Kind::Name || term->path.size() < 2 || !term->subscripts.isEmpty()
            || !item.get(types().auxiliary.members).isEmpty())
            return std::nullopt;
        if (keyOf(term->path.first()) == topName)
            term->path.first().clear();
        return term->text(Dialect::Xmile);
    }

    void writeModel(const Object& module)
    {
        const QString id = module ? module.id() : QString();
        const auto model = m_xml.open(u"model", {{"name", module ? std::optional(module.title()) : std::nullopt}});
        writeVariables(id);
        writeView(boxesIn(m_document, id));
    }

    void writeVariables(const QString& scopeId)
    {
        const auto variables = m_xml.open(u"variables");
        const Objects items = byTitle(itemsIn(m_document, scopeId));
        for (const Object& item : items) {
            if (item.typeAs<StockType>())
                writeStock(item, items);
            else if (item.typeAs<FlowType>())
                writeFlow(item);
            else
                writeAuxiliary(item);
        }
        for (const Object& module : m_document.ofClass<ModuleType>(
                 [&](const Object& each) { return each.get(types().module.parent) == scopeId; })) {
            const auto element = m_xml.open(u"module", {{"name", module.title()}});
            for (const Object& item : itemsIn(m_document, module.id())) {
                if (const std::optional<QString> from = connectionOf(item))
                    m_xml.add(u"connect", {{"to", xmileName(module) + '.' + xmileName(item)}, {"from", *from}});
            }
        }
    }

    void writeRemarks(const Object& item)
    {
        for (const auto& [tag, field] :
             {std::pair(u"doc", item.type().note), {u"units", item.typeAs<DiagramType>()->unit}}) {
            if (!item.get(field).isEmpty())
                m_xml.addText(tag, item.get(field));
        }
    }

    /// `factor` is what each formula is multiplied by, if anything.
    void writeEquations(const Object& item, const QString& factor = {})
    {
        const EquationType& type = *item.typeAs<EquationType>();
        const auto writeOne = [&](const QString& text) {
            m_xml.addText(u"eqn", translated(item, factor.isEmpty() ? text : '(' + text + ") * " + factor));
        };
        Variable variable;
        if (const QStringList names = listIn(item.get(type.dimensions)); !names.isEmpty()) {
            const auto list = m_xml.open(u"dimensions");
            for (const QString& name : names) {
                m_xml.add(u"dim", {{"name", name}});
                variable.dimensions << &m_builder.dimensions.at(keyOf(name));
            }
        }
        if (variable.dimensions.isEmpty() || item.get(type.members).isEmpty())
            return writeOne(item.get(type.formula));
        QHash<QString, QString> exceptions;
        for (const Object& record : item.get(type.members))
            exceptions.insert(keyOf(listIn(record.get(EquationType::memberType().member)).join(", ")),
                              record.get(EquationType::memberType().formula));
        for (const Members& members : variable.members()) {
            QStringList names;
            for (const auto& [dimension, member] : members)
                names << dimension->members[member];
            const auto element = m_xml.open(u"element", {{"subscript", names.join(", ")}});
            writeOne(exceptions.value(keyOf(names.join(", ")), item.get(type.formula)));
        }
    }

    /// An end that moves more or less than the rate is a flow of its own.
    [[nodiscard]] static QString endName(const Object& flow, Field<double> ratio)
    {
        if (flow.get(ratio) == 1.0)
            return flow.title();
        return (ratio.index == types().flow.takes.index ? Tr::tr("%1 taken") : Tr::tr("%1 given")).arg(flow.title());
    }

    void writeStock(const Object& stock, const Objects& items)
    {
        const StockType& type = *stock.typeAs<StockType>();
        const FlowType& flowType = types().flow;
        const auto element = m_xml.open(u"stock", {{"name", stock.title()}});
        writeRemarks(stock);
        writeEquations(stock);
        for (const auto& [tag, end, ratio] :
             {std::tuple(u"inflow", flowType.to, flowType.gives), {u"outflow", flowType.from, flowType.takes}}) {
            for (const Object& flow : m_document.ofType(flowType)) {
                if (flow.get(end) == stock.id() && indexOfId(items, flow.id()) < 0)
                    m_out.omit(flow, Tr::tr("“%1” is not joined to its stock, which is in another module."));
                else if (flow.get(end) == stock.id())
                    m_xml.addText(tag, spelled(endName(flow, ratio), Dialect::Xmile));
            }
        }
        const bool hasLeast = !stock.get(type.isUnbounded);
        if (hasLeast && stock.get(type.least) == 0.0)
            m_xml.add(u"non_negative");
        if (stock.get(type.most) || (hasLeast && stock.get(type.least) != 0.0))
            m_out.omit(
                stock,
                Tr::tr("The limits of “%1” are left out, because an XMILE stock can only be kept from going under 0."));
        if (&type != &types().stock)
            m_out.omit(stock, Tr::tr("“%1” is written as a plain stock."));
    }

    void writeFlow(const Object& flow)
    {
        const FlowType& type = types().flow;
        QStringList gates;
        for (const Field<QString> end : {type.from, type.to}) {
            if (const Object source = m_document.find(flow.get(end)); source.typeAs<SourceType>())
                gates << spelled(source.title());
        }
        {
            const auto element = m_xml.open(u"flow", {{"name", flow.title()}});
            writeRemarks(flow);
            writeEquations(flow, gates.join(" * "));
            if (!flow.get(type.isTwoWay))
                m_xml.add(u"non_negative");
        }
        for (const Field<double> ratio : {type.takes, type.gives}) {
            if (flow.get(ratio) == 1.0)
                continue;
            const auto element = m_xml.open(u"flow", {{"name", endName(flow, ratio)}});
            writeEquations(Object(flow).set(type.members, {}).set(type.formula, spelled(flow.title())),
                           exactText(flow.get(ratio)));
            m_out.omit(
                flow,
                Tr::tr("“%1” is written as separate flows, which do not hold each other back when a stock runs out."));
        }
    }

    void writeAuxiliary(const Object& item)
    {
        const LookupType& lookup = types().lookup;
        if (item.typeAs<LookupType>() && item.get(lookup.formula).isEmpty())
            return writeCurve(item, item.title());
        const bool isInput = connectionOf(item) && m_document.find(item.get(lookup.scope)).typeAs<ModuleType>();
        const auto element =
            m_xml.open(u"aux", {{"name", item.title()}, {"access", unlessEmpty(isInput ? "input" : "")}});
        writeRemarks(item);
        if (const auto* slider = item.typeAs<SliderType>()) {
            m_xml.addText(u"eqn", exactText(item.get(slider->start)));
            m_xml.add(u"range", {{"min", item.get(slider->least)}, {"max", item.get(slider->most)}});
        } else if (const auto* source = item.typeAs<SourceType>()) {
            const Result<Term> chance = Term::parse(item.get(source->chance));
            const bool isOpen = chance && chance->number >= 1.0;
            m_xml.addText(u"eqn", isOpen ? "1" : translated(item, "chance(" + item.get(source->chance) + ')'));
            if (!isOpen)
                m_out.omit(item, Tr::tr("“%1” is opened by chance at each step, and not once in its interval."));
        } else {
            writeEquations(item);
        }
        if (item.typeAs<LookupType>())
            writeCurve(item, {});
    }

    void writeCurve(const Object& item, const QString& name)
    {
        const LookupType& type = types().lookup;
        const auto element = m_xml.open(
            u"gf", {{"name", unlessEmpty(name)},
                    {"type", std::array{"continuous", "extrapolate", "discrete"}[std::size_t(item.get(type.shape))]}});
        std::array<QStringList, 2> lists;
        for (const Vec2& point : type.curveOf(item)) {
            lists[0] << exactText(point.x);
            lists[1] << exactText(point.y);
        }
        m_xml.addText(u"xpts", lists[0].join(','));
        m_xml.addText(u"ypts", lists[1].join(','));
    }

    void writeView(const Objects& items)
    {
        const auto placeOf = [](const Object& item) { return item.typeAs<BoxedType>()->position(item) / xmileScale; };
        // Other programs show nothing that is left of or above their page.
        Vec2 shift(0.0);
        for (const Object& item : items)
            shift = glm::max(shift, -placeOf(item) + (glm::any(glm::lessThan(placeOf(item), Vec2(0.0))) ? 80.0 : 0.0));
        const auto view = m_xml.open(u"views/view");
        for (const Object& item : items) {
            const Vec2 at = placeOf(item) + shift;
            const auto* flow = item.typeAs<FlowType>();
            const auto element = m_xml.open(
                flow ? u"flow"
                     : (item.typeAs<StockType>() ? u"stock" : (item.typeAs<ModuleType>() ? u"module" : u"aux")),
                {{"name", item.title()}, {"x", at.x}, {"y", at.y}});
            if (!flow)
                continue;
            const auto points = m_xml.open(u"pts");
            for (const auto& [end, side] : {std::pair(flow->from, -1.0), {flow->to, 1.0}}) {
                const Object stock = m_document.find(item.get(end));
                const Vec2 point = stock.typeAs<StockType>() ? placeOf(stock) + shift : at + Vec2(55.0 * side, 0.0);
                m_xml.add(u"pt", {{"x", point.x}, {"y", point.y}});
            }
        }
        int uid = 0;
        for (const auto& [used, user] : linksAmong(items)) {
            const Vec2 way = placeOf(m_document.find(user)) - placeOf(m_document.find(used));
            const auto element =
                m_xml.open(u"connector",
                           {{"uid", ++uid},
                            {"angle", std::round(std::fmod(glm::degrees(std::atan2(-way.y, way.x)) + 360.0, 360.0))}});
            m_xml.addText(u"from", xmileName(m_document.find(used)));
            m_xml.addText(u"to", xmileName(m_document.find(user)));
        }
    }

    const Export& m_out;
    const Document& m_document;
    XmlWriter& m_xml;
    const Builder m_builder{m_document};
    QSet<QString> m_names;
};

struct XmileExporter final : Exporter {
    XmileExporter()
        : Exporter(
              {"xmile",
               "XMILE",
               Tr::tr("The stocks, flows and variables, with their diagram. For Stella, Vensim, Simlin and the like."),
               Tr::tr("Models"),
               {},
               {},
               "stock"},
              {.suffix = "xmile"})
    {}

    Status write(const Export& out) const override
    {
        const qsizetype count = out.document.ofClass<DiagramType>().size();
        if (count == 0)
            return Problem{Tr::tr("The scenario has no stocks, flows or variables."),
                           Tr::tr("Add some in the Model panel.")};
        out.count("variables", Tr::tr("Stocks, flows and variables"), count);
        return out.step(Tr::tr("Writing the model"), [&] {
            return out.files.write(out.name(), [&](QIODevice& file) {
                XmlWriter xml(file);
                XmileWriter(out, xml).write();
            });
        });
    }
};

} // namespace

const Exporter& xmileExporter()
{
    static const XmileExporter exporter;
    return exporter;
}

} // namespace ww::systems
