#include "extension/MapImport.h"
#include "extension/XmlFile.h"
#include "systems/diagram/Layout.h"
#include "systems/language/Builder.h"
#include "systems/xmile/Xmile.h"

#include <QRegularExpression>

namespace ww::systems {
namespace {

QString nameIn(QString text)
{
    text = text.replace("\\n", " ").simplified();
    return text.size() > 1 && text.startsWith('"') && text.endsWith('"')
               ? text.mid(1, text.size() - 2).replace("\\\"", "\"")
               : text;
}

/// An empty `<non_negative/>` says yes.
bool isNonNegative(const XmlElement& holder, bool usual)
{
    const XmlElement mark = holder.child("non_negative");
    return mark ? mark.content().compare("false", Qt::CaseInsensitive) != 0 : usual;
}

double numberIn(const XmlElement& holder, const QString& text)
{
    bool isNumber = false;
    const double number = QString(text).replace(',', '.').toDouble(&isNumber);
    if (isNumber && std::isfinite(number))
        return number;
    holder.fail(Tr::tr("“%1” is not a number.").arg(text.left(40)), Tr::tr("Correct it, or export the file again."));
    return 1.0;
}

std::vector<double> numbersIn(const XmlElement& list)
{
    const QString separator = list.text("sep");
    std::vector<double> numbers;
    for (const QString& part : list.content().split(separator.isEmpty() ? "," : separator, Qt::SkipEmptyParts))
        numbers.push_back(numberIn(list, part.trimmed()));
    return numbers;
}

class XmileReader
{
public:
    XmileReader(const Import& import, QString path)
        : m_import(import)
        , m_document(import.document)
        , m_path(std::move(path))
    {}

    Status read()
    {
        if (Status loaded = m_file.load(m_path); !loaded)
            return loaded;
        const XmlElement root = m_file.root("xmile");
        m_models = root.children("model");
        if (m_models.empty())
            return Problem{Tr::tr("The file has no <model>."), Tr::tr("Export the whole model again."), {m_path}};
        const auto unnamed =
            std::ranges::find_if(m_models, [](const XmlElement& model) { return model.peek("name").isEmpty(); });
        const XmlElement main = unnamed == m_models.end() ? m_models.front() : *unnamed;
        const std::size_t oldMistakes = compileProgram(m_document).mistakes.size();
        readClock(main.child("sim_specs") ? main.child("sim_specs") : root.child("sim_specs"));
        for (const char* name : {"header", "style", "model_units", "prefs", "equation_prefs", "time_formats",
                                 "default_format", "multiplayer_settings"})
            root.child(name).ignoreAll();
        m_usual = behaviourIn(root, {});
        readDimensions(root.child("dimensions"));
        for (const XmlElement& macro : root.children("macro"))
            m_macros << nameIn(macro.peek("name"));
        for (const XmlElement& macro : root.children("macro"))
            readMacro(macro);
        readModel(main, homeForModel(), {});
        report(oldMistakes);
        return m_file.status();
    }

private:
    struct Behaviour {
        bool ofStocks = false;
        bool ofFlows = false;
    };
    /// What is being read into one module.
    struct Sheet {
        QString scopeId;
        Behaviour nonNegative;
        QHash<QString, QString> given; ///< The formulas of the variables that are set from outside, by keyOf().
        QHash<QString, QString> ids;
    };

    void warn(const QString& cause, const QString& mend = {})
    {
        m_import.warnings << asWarning({cause, mend, {m_path}});
    }

    void report(std::size_t oldMistakes)
    {
        if (const QStringList unread = m_file.unread(); !unread.isEmpty())
            warn(Tr::tr("The model was imported. These parts, by their names in the file, were left out: %1.")
                     .arg(unread.join("; ")));
        const std::vector<Mistake> mistakes = compileProgram(m_document).mistakes;
        for (const Mistake& mistake : mistakes.size() > oldMistakes ? mistakes : std::vector<Mistake>())
            warn(mistake.placed().cause, mistake.problem.mend);
    }

    /// A second model goes in a module, where its names cannot clash.
    QString homeForModel()
    {
        if (itemsIn(m_document, {}).isEmpty())
            return {};
        const Object module =
            m_document.create(types().module, m_document.unusedName(QFileInfo(m_path).completeBaseName()));
        m_document.put(module);
        m_top = module.title();
        warn(Tr::tr("The scenario has a model already, so this one is in the module “%1”.").arg(m_top));
        return module.id();
    }

    static Behaviour behaviourIn(const XmlElement& holder, const Behaviour& usual)
    {
        const XmlElement own = holder.child("behavior");
        return {isNonNegative(own.child("stock"), isNonNegative(own, usual.ofStocks)),
                isNonNegative(own.child("flow"), isNonNegative(own, usual.ofFlows))};
    }

    void readClock(const XmlElement& specs)
    {
        const ClockType& type = types().clock;
        const auto figure = [&](const char* name, double usual) {
            const XmlElement element = specs.child(name);
            return element ? numberIn(element, element.content()) : usual;
        };
        const double start = figure("start", 0.0);
        const double stop = figure("stop", start + 100.0);
        const double dt = specs.child("dt").isSet("reciprocal") ? 1.0 / figure("dt", 1.0) : figure("dt", 1.0);
        if (!(dt >= 1e-9 && dt <= 1e9 && std::abs(start) <= 1e9 && std::abs(stop) <= 1e9))
            specs.fail(Tr::tr("The model’s times are out of range."),
                       Tr::tr("Keep <dt> above 0, and all three under a thousand million."));
        const QString method = specs.text("method").toLower();
        if (!QStringList{"", "euler", "rk4"}.contains(method))
            warn(Tr::tr("The method “%1” is not supported, so Runge–Kutta 4 is used.").arg(method));
        const QString unit = specs.text("time_units");
        specs.ignoreAttributes();
        if (!m_document.ofType(type).isEmpty())
            return warn(Tr::tr("The scenario keeps its own model time. The file’s goes from %1 to %2 in steps of %3.")
                            .arg(start)
                            .arg(stop)
                            .arg(dt));
        constexpr double secondsToPlay = 20.0;
        const double pace =
            std::max(secondsToPlay / std::max(stop - start, dt), 2.0 / (dt * Program::mostStepsPerSecond));
        m_document.put(m_document.create(type)
                           .set(type.unit, unit)
                           .set(type.start, start)
                           .set(type.stop, stop)
                           .set(type.step, dt)
                           .set(type.method, method.isEmpty() || method == "euler" ? Method::Euler : Method::RungeKutta)
                           .set(type.pace, QString::number(pace, 'g', 2).toDouble()));
    }

    /// False, with a warning, if the scenario has one of that name.
    bool isNew(const ObjectType& type, const QString& name)
    {
        const bool isKnown = std::ranges::any_of(
            m_document.ofType(type), [&](const Object& each) { return keyOf(each.title()) == keyOf(name); });
        if (isKnown)
            warn(Tr::tr("The scenario’s own “%1” is used in place of the file’s.").arg(name));
        return !isKnown;
    }

    void readDimensions(const XmlElement& list)
    {
        for (const XmlElement& dimension : list.children("dim")) {
            QStringList members;
            for (const XmlElement& member : dimension.children("elem"))
                members << nameIn(member.text("name"));
            const double size = std::min(dimension.number("size"), double(Program::mostCells) + 1.0);
            for (int member = members.isEmpty() ? 1 : int(size) + 1; member <= size; ++member)
                members << QString::number(member);
            if (const QString name = nameIn(dimension.text("name")); isNew(types().dimension, name))
                m_document.put(
                    m_document.create(types().dimension, name).set(types().dimension.members, members.join(", ")));
        }
    }

    /// What cannot be read is kept as it is, for the author to mend.
    [[nodiscard]] QString translated(QString text) const
    {
        for (const QString& macro : m_macros)
            text.replace(macro, QString(macro).replace(' ', '_'), Qt::CaseInsensitive);
        Result<Term> term = Term::parse(text, Dialect::Xmile);
        if (!term)
            return text.simplified();
        term->visit([this](Term& part) {
            if (part.path.size() > 1 && part.path.first().isEmpty())
                part.path.first() = m_top.isEmpty() ? topName : m_top;
        });
        return term->text();
    }

    void readMacro(const XmlElement& element)
    {
        const MacroType& type = types().macro;
        const QString name = nameIn(element.text("name"));
        if (!isNew(type, name))
            return element.ignoreAll();
        QStringList parameters;
        QHash<QString, QString> given;
        for (const XmlElement& parameter : element.children("parm")) {
            parameters << nameIn(parameter.content());
            given.insert(keyOf(parameters.last()), spelled(parameters.last()));
        }
        const Object macro = m_document.create(type, name)
                                 .set(type.parameters, parameters.join(", "))
                                 .set(type.formula, translated(element.child("eqn").content()))
                                 .set(type.note, element.child("doc").content());
        m_document.put(macro);
        readModel(element, macro.id(), given);
    }

    void readModel(const XmlElement& model, const QString& scopeId, const QHash<QString, QString>& given)
    {
        model.ignore({"name"});
        for (const char* name : {"style", "extra_collection_variables"})
            model.child(name).ignoreAll();
        Sheet sheet{scopeId, behaviourIn(model, m_usual), given};
        const XmlElement variables = model.child("variables");
        variables.child("dependencies").ignoreAll();
        for (const auto& [tag, type] :
             std::initializer_list<std::pair<const char*, const EquationType*>>{{"stock", &types().stock},
                                                                                {"flow", &types().flow},
                                                                                {"aux", &types().auxiliary},
                                                                                {"gf", &types().lookup}}) {
            for (const XmlElement& element : variables.children(tag))
                readVariable(sheet, element, *type);
        }
        for (const XmlElement& stock : variables.children("stock")) {
            join(sheet, stock, "inflow", types().flow.to);
            join(sheet, stock, "outflow", types().flow.from);
            stock.ignore({"name"});
        }
        for (const XmlElement& module : variables.children("module"))
            readModule(sheet, module);
        tidy(m_document, scopeId, readViews(sheet, model.child("views")));
    }

    void readModule(Sheet& sheet, const XmlElement& element)
    {
        const QString name = nameIn(element.text("name"));
        const auto model = std::ranges::find(m_models, keyOf(name),
                                             [&](const XmlElement& each) { return keyOf(nameIn(each.peek("name"))); });
        if (model == m_models.end())
            return element.leaveOut(Tr::tr("the model “%1” is not in the file, or is used twice").arg(name));
        QHash<QString, QString> given;
        for (const XmlElement& connection : element.children("connect")) {
            const QString from = connection.text("from");
            const Object home = m_document.find(sheet.scopeId);
            given.insert(keyOf(nameIn(connection.text("to").section('.', -1))),
                         translated(from.contains('.')
                                        ? from
                                        : (home ? spelled(home.title(), Dialect::Xmile) : QString()) + '.' + from));
        }
        const Object module = m_document.create(types().module, name).set(types().module.parent, sheet.scopeId);
        m_document.put(module);
        if (!sheet.ids.contains(keyOf(name)))
            sheet.ids.insert(keyOf(name), module.id());
        readModel(*model, module.id(), given);
    }

    void readCurve(Object& lookup, const XmlElement& element)
    {
        const LookupType& type = types().lookup;
        const std::vector<double> ys = numbersIn(element.child("ypts"));
        std::vector<double> xs = numbersIn(element.child("xpts"));
        const Range scale{element.child("xscale").number("min"), element.child("xscale").number("max")};
        for (std::size_t point = xs.empty() ? 0 : ys.size(); point < ys.size(); ++point)
            xs.push_back(scale.low
                         + (scale.high - scale.low) * double(point) / double(std::max<std::size_t>(ys.size() - 1, 1)));
        if (xs.size() != ys.size())
            return element.fail(Tr::tr("A <gf> has more of one kind of point than of the other."),
                                Tr::tr("Give it as many <xpts> as <ypts>."));
        element.child("yscale").ignoreAll();
        std::vector<Vec2> points(xs.size());
        std::ranges::transform(xs, ys, points.begin(), [](double x, double y) { return Vec2(x, y); });
        const QString shape = element.oneOf("type", {"continuous", "extrapolate", "discrete"});
        lookup.set(type.points, type.recordsOf(points))
            .set(type.shape, shape == "extrapolate" ? CurveShape::Extended : CurveShape::Level);
        if (element.isSet("discrete") || shape == "discrete")
            lookup.set(type.shape, CurveShape::Stepped);
    }

    /// A curve that is not a variable of its own becomes one, which `formula` then calls.
    QString throughCurve(const Sheet& sheet, const XmlElement& curve, const QString& name, const QString& formula)
    {
        if (!curve)
            return formula;
        Object lookup =
            m_document.create(types().lookup, Tr::tr("%1 curve").arg(name)).set(types().lookup.scope, sheet.scopeId);
        readCurve(lookup, curve);
        m_document.put(lookup);
        return spelled(lookup.title()) + '(' + formula + ')';
    }

    void readArray(const Sheet& sheet, Object& object, const XmlElement& element, QStringList equations)
    {
        static const QRegularExpression figures(R"(^[-+\d.eE\s]+([,;][-+\d.eE\s]*)+$)");
        const EquationType& type = *object.typeAs<EquationType>();
        QStringList names;
        QStringList members{""};
        for (const XmlElement& dimension : element.child("dimensions").children("dim")) {
            names << nameIn(dimension.text("name"));
            const Objects known = m_document.ofClass<DimensionType>(
                [&](const Object& each) { return keyOf(each.title()) == keyOf(names.last()); });
            QStringList longer;
            for (const QString& start : known.isEmpty() ? QStringList() : members) {
                for (const QString& member : longer.size() > qsizetype(Program::mostCells)
                                                 ? QStringList()
                                                 : listIn(known.first().get(types().dimension.members)))
                    longer << (start.isEmpty() ? member : start + ", " + member);
            }
            members = longer;
        }
        Objects records;
        const auto add = [&](const QString& member, const QString& formula) {
            const MemberFormulaType& own = EquationType::memberType();
            records << Object(own, QString("m_%1").arg(records.size() + 1))
                           .set(own.member, member)
                           .set(own.formula, formula);
        };
        if (equations.size() == 1 && figures.match(equations.first()).hasMatch())
            equations = listIn(equations.first());
        if (equations.size() > 1 && equations.size() != members.size())
            element.fail(Tr::tr("“%1” has %2 values for %3 members.")
                             .arg(object.title())
                             .arg(equations.size())
                             .arg(members.size()),
                         Tr::tr("Give it one for each."));
        for (qsizetype index = 0; equations.size() > 1 && index < equations.size(); ++index)
            add(members.value(index), translated(equations[index]));
        if (equations.size() > 1)
            object.set(type.formula, "0");
        for (const XmlElement& member : element.children("element")) {
            const QString subscript = member.text("subscript");
            add(subscript, throughCurve(sheet, member.child("gf"), object.title() + ' ' + subscript,
                                        member.child("eqn") ? translated(member.child("eqn").content())
                                                            : object.get(type.formula)));
        }
        object.set(type.dimensions, names.join(", ")).set(type.members, records);
    }

    void readVariable(Sheet& sheet, const XmlElement& element, const EquationType& declared)
    {
        const QString name = nameIn(element.peek("name"));
        const bool isGiven = sheet.given.contains(keyOf(name));
        const bool isCurve = &declared == &types().lookup;
        const bool isLookup = isCurve || (&declared == &types().auxiliary && element.child("gf") && !isGiven);
        const bool isFlow = &declared == &types().flow;
        const EquationType& type =
            isLookup ? types().lookup
                     : (isGiven && !isFlow ? static_cast<const EquationType&>(types().auxiliary) : declared);
        QStringList equations;
        for (const XmlElement& equation : element.children("eqn"))
            equations << equation.content();
        QString formula = isGiven ? sheet.given[keyOf(name)] : translated(equations.value(0, isLookup ? "" : "0"));
        Object object = m_document.create(type, name);
        if (isLookup)
            readCurve(object, isCurve ? element : element.child("gf"));
        else
            formula = throughCurve(sheet, element.child("gf"), name, formula);
        object.set(type.formula, formula)
            .set(type.scope, sheet.scopeId)
            .set(type.unit, element.child("units").content())
            .set(type.note, element.child("doc").content());
        const bool staysPositive =
            isNonNegative(element, isFlow ? sheet.nonNegative.ofFlows : sheet.nonNegative.ofStocks);
        if (isFlow)
            object.set(types().flow.isTwoWay, !staysPositive);
        else if (&type == &types().stock)
            object.set(types().stock.isUnbounded, !staysPositive);
        readArray(sheet, object, element, isGiven ? QStringList() : equations);
        element.ignore({"access", "autoexport"});
        // A stock's name is needed once more, for its flows.
        if (&declared != &types().stock)
            element.ignore({"name"});
        for (const char* look : {"format", "scale", "range"})
            element.child(look).ignoreAll();
        m_document.put(object);
        sheet.ids.insert(keyOf(name), object.id());
    }

    /// A flow has one end of each kind, so a second use of it, or of what is no flow, gets a flow that copies it.
    void join(const Sheet& sheet, const XmlElement& element, const char* tag, Field<QString> end)
    {
        const FlowType& type = types().flow;
        const Object stock = m_document.find(sheet.ids.value(keyOf(nameIn(element.peek("name")))));
        for (const XmlElement& each : element.children(tag)) {
            if (!stock.typeAs<StockType>())
                continue;
            Object flow = m_document.find(sheet.ids.value(keyOf(nameIn(each.content()))));
            const QString dimensions = stock.get(types().stock.dimensions);
            if (!flow.typeAs<FlowType>() || !flow.get(end).isEmpty()
                || (flow.get(type.dimensions).isEmpty() && !dimensions.isEmpty()))
                flow = m_document.create(type, m_document.unusedName(Tr::tr("Flow of %1").arg(stock.title())))
                           .set(type.formula, flow ? spelled(flow.title()) : translated(each.content()))
                           .set(type.scope, sheet.scopeId)
                           .set(type.dimensions, dimensions)
                           .set(type.isTwoWay, true);
            m_document.put(flow.set(end, stock.id()));
        }
    }

    /// Returns the ids of those that have got a place. Each view goes under the one before.
    QSet<QString> readViews(const Sheet& sheet, const XmlElement& views)
    {
        QSet<QString> placed;
        views.child("style").ignoreAll();
        double lowest = 0.0;
        for (const XmlElement& view : views.children("view")) {
            const double top = lowest;
            view.ignoreAttributes();
            for (const char* tag :
                 {"stock", "flow", "aux", "connector", "module", "alias", "style", "simulation_delay"}) {
                for (const XmlElement& item : view.children(tag)) {
                    item.ignoreAll();
                    Object object = m_document.find(sheet.ids.value(keyOf(nameIn(item.peek("name")))));
                    const std::optional<double> x = item.maybe("x");
                    const std::optional<double> y = item.maybe("y");
                    if (!object || !x || !y || placed.contains(object.id()))
                        continue;
                    // With a size, the place is that of its top left corner.
                    const Vec2 at = Vec2(*x + item.number("width") / 2.0, *y + item.number("height") / 2.0) * xmileScale
                                    + Vec2(0.0, top);
                    const BoxedType& type = *object.typeAs<BoxedType>();
                    m_document.put(object.set(type.canvasX, at.x).set(type.canvasY, at.y));
                    placed << object.id();
                    lowest = std::max(lowest, at.y);
                }
            }
        }
        return placed;
    }

    const Import& m_import;
    Document& m_document;
    QString m_path;
    XmlFile m_file;
    std::vector<XmlElement> m_models;
    QStringList m_macros;
    Behaviour m_usual;
    QString m_top; ///< The module that the file's main model has become, if it has.
};

} // namespace

Importer xmileImporter()
{
    return {.label = Tr::tr("XMILE models"),
            .patterns = {"*.xmile", "*.stmx", "*.itmx"},
            .run =
                [](const Import& import) {
                    return forEachFile(import, [&](const QString& path) { return XmileReader(import, path).read(); });
                },
            .claims = [](const QString& path,
                         const ImportOptions& /*options*/) { return XmlFile::hasRoot(path, "xmile"); }};
}

} // namespace ww::systems
