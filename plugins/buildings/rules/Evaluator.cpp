#include "buildings/rules/Evaluator.h"

#include "core/Hash.h"
#include "core/Tr.h"
#include "core/Units.h"

#include <QScopeGuard>

namespace ww::buildings {
namespace {

Datum truthDatum(bool isSo)
{
    return {isSo ? 1.0 : 0.0, Datum::Type::Truth};
}

/// What rules are told where there is nothing to tell, such as a building's street when it has none.
QVariant blankGiven(const QString& name)
{
    if (name == "street.speedLimit" || name == "street.pavement")
        return 0.0;
    return name == "time.isNight" || name.startsWith("lot.adjoins") ? QVariant(false) : QVariant(QString());
}

bool hasRightAngles(const Patch& patch, double toleranceInDegrees)
{
    const Ring ring = FacePlane(patch.view()).flattened(patch.view());
    return ring.size() == 4 && std::ranges::all_of(std::array{0U, 1U, 2U, 3U}, [&](std::size_t i) {
               return std::abs(glm::dot(edgeOf(ring, i), edgeOf(ring, (i + 1) % 4)))
                      <= std::sin(glm::radians(toleranceInDegrees));
           });
}

} // namespace

Evaluator::Frame::Frame(Evaluator& evaluator, const Definition& called, const std::vector<Expression>& arguments,
                        Shape& shape)
    : m_evaluator(evaluator)
    , m_caller(evaluator.m_current)
    , m_callerBase(evaluator.m_base)
{
    const std::size_t base = evaluator.m_stack.size();
    for (const Expression& argument : arguments)
        evaluator.m_stack.push_back(evaluator.value(argument, shape));
    evaluator.m_base = base;
    evaluator.m_current = &called;
    if (++evaluator.m_calls > maxCalls)
        throw Fault{
            called.at,
            Tr::tr("“%1” takes too long: a lot may call rules and functions %2 times.").arg(called.name).arg(maxCalls),
            Tr::tr("Make it call itself less often.")};
}

Evaluator::Frame::~Frame()
{
    m_evaluator.m_stack.resize(std::exchange(m_evaluator.m_base, m_callerBase));
    m_evaluator.m_current = m_caller;
}

Evaluator::Evaluator(const Program& program, const Brief& brief, const Workshop& workshop, const Shape& lot)
    : m_program(program)
    , m_brief(brief)
    , m_workshop(workshop)
    , m_lot(lot)
    , m_attributes(program.attributes.size())
    , m_current(&program.rules.front())
{}

void Evaluator::descend()
{
    if (++m_depth > maxDepth)
        throw Fault{m_current->at,
                    Tr::tr("“%1” never ends: rules may be nested %2 deep.").arg(m_current->name).arg(maxDepth),
                    Tr::tr("Give it a “case” in which it does not lead back to itself.")};
}

double Evaluator::draw(Shape& shape)
{
    shape.seed = hashOf(shape.seed);
    return static_cast<double>(shape.seed >> 11U) * 0x1p-53;
}

Datum Evaluator::attribute(std::size_t index)
{
    std::optional<Datum>& known = m_attributes[index];
    if (known)
        return *known;
    const Definition& definition = m_program.attributes[index];
    if (const auto set = m_brief.settings.find(definition.name); definition.isOpen && set != m_brief.settings.end())
        return *(known = datumOf(*set));
    // Each has its own stream, so that setting or adding one leaves the others as they were.
    Shape lot = m_lot;
    lot.seed = hashOf(m_brief.seed, definition.name);
    const Frame frame(*this, definition, {}, lot);
    return *(known = value(definition.value, lot));
}

Datum Evaluator::value(const Expression& expression, Shape& shape)
{
    using enum Calculation;
    const Calculation calculation = expression.calculation;
    if (calculation == Constant)
        return expression.constant;
    if (calculation == Parameter)
        return m_stack[m_base + expression.index];
    if (calculation == Attribute && m_attributes[expression.index])
        return *m_attributes[expression.index];

    descend();
    const auto guard = qScopeGuard([this] { ascend(); });
    const std::vector<Expression>& operands = expression.operands;
    switch (calculation) {
    case Attribute:
        return attribute(expression.index);
    case Call: {
        const Definition& function = m_program.functions[expression.index];
        const Frame frame(*this, function, operands, shape);
        return value(function.value, shape);
    }
    case Case:
    case Chance: {
        const auto testAt = [&](std::size_t i) -> const Expression& { return operands[2 * i]; };
        const std::size_t chosen = choose(calculation == Chance, operands.size() / 2, testAt, shape);
        return value(operands[std::min(2 * chosen + 1, operands.size() - 1)], shape);
    }
    case Pick:
        return value(operands[static_cast<std::size_t>(draw(shape) * static_cast<double>(operands.size()))], shape);
    case Probability: {
        const double chance = number(operands[0], shape);
        return truthDatum(draw(shape) < chance);
    }
    case And:
        return truthDatum(truth(operands[0], shape) && truth(operands[1], shape));
    case Or:
        return truthDatum(truth(operands[0], shape) || truth(operands[1], shape));
    case Not:
        return truthDatum(!truth(operands[0], shape));
    case Add:
        return add(expression, shape);
    default:
        break;
    }
    // The rest are grouped in their enumeration.
    if (calculation <= AtLeast)
        return compare(expression, shape);
    if (calculation <= Atan2)
        return {calculate(expression, shape)};
    return calculation <= Shade ? convert(expression, shape) : measure(expression, shape);
}

float Evaluator::workedOutLength(const Expression& expression, float whole, Shape& shape)
{
    const bool isMarked = expression.calculation == Calculation::Relative;
    const double metres = number(isMarked ? expression.operands.front() : expression, shape)
                          * (isMarked && expression.name.front() == '\'' ? whole : 1.0);
    if (std::abs(metres) > maxLength)
        throw Fault{expression.at,
                    Tr::tr("In “%1”, a length is %2.").arg(m_current->name, displayText(metres, Unit::Metre)),
                    Tr::tr("Keep it under %1.").arg(displayText(maxLength, Unit::Metre))};
    return static_cast<float>(metres);
}

bool Evaluator::truth(const Expression& expression, Shape& shape)
{
    const Datum datum = value(expression, shape);
    if (datum.type != Datum::Type::Truth)
        refuse(expression, datum, Datum::Type::Truth);
    return datum.number != 0.0;
}

const RuleText& Evaluator::text(const Expression& expression, Shape& shape)
{
    const Datum datum = value(expression, shape);
    if (datum.type != Datum::Type::Text)
        refuse(expression, datum, Datum::Type::Text);
    return textOf(datum);
}

Colour Evaluator::colour(const Expression& expression, Shape& shape)
{
    const RuleText& found = text(expression, shape);
    if (!found.colour)
        throw Fault{expression.at, Tr::tr("In “%1”, “%2” is not a colour.").arg(m_current->name, found.text.left(40)),
                    Tr::tr("Write # and six hexadecimal digits, as in \"#b5432e\".")};
    return *found.colour;
}

void Evaluator::refuse(const Expression& expression, const Datum& found, Datum::Type wanted) const
{
    if (found.type == wanted)
        throw Fault{expression.at, Tr::tr("In “%1”, a calculation has no result.").arg(m_current->name),
                    Tr::tr("Look for a division by zero, or the root of a negative number.")};
    const QStringList kinds{Tr::tr("a number"), Tr::tr("true or false"), Tr::tr("a text")};
    const QStringList mends{Tr::tr("Write a number without quotes, or convert a text with float()."),
                            Tr::tr("Compare it with something, as in: floors > 2"),
                            Tr::tr("Put it in quotes, or convert it with str().")};
    throw Fault{expression.at,
                Tr::tr("In “%1”, “%2” stands where %3 should.")
                    .arg(m_current->name, spelled(found).left(40), kinds[int(wanted)]),
                mends[int(wanted)]};
}

const RuleText& Evaluator::textOf(const Datum& datum) const
{
    const auto index = static_cast<std::size_t>(datum.number);
    return index < m_program.texts.size() ? m_program.texts[index] : m_texts[index - m_program.texts.size()];
}

QString Evaluator::spelled(const Datum& datum) const
{
    return datum.type == Datum::Type::Number ? QString::number(datum.number, 'g', 10) : variantOf(datum).toString();
}

QVariant Evaluator::variantOf(const Datum& datum) const
{
    if (datum.type == Datum::Type::Text)
        return textOf(datum).text;
    return datum.type == Datum::Type::Truth ? QVariant(datum.number != 0.0) : QVariant(datum.number);
}

Datum Evaluator::datumOf(const QVariant& variant)
{
    if (variant.typeId() == QMetaType::Double)
        return {variant.toDouble()};
    if (variant.typeId() == QMetaType::Bool)
        return truthDatum(variant.toBool());
    // A long text counts as many calls, which bounds the memory that they take.
    m_calls += 10 + static_cast<int>(m_texts.emplace_back(variant.toString().left(maxTextLength)).text.size()) / 10;
    return {static_cast<double>(m_program.texts.size() + m_texts.size() - 1), Datum::Type::Text};
}

Datum Evaluator::compare(const Expression& expression, Shape& shape)
{
    Datum left = value(expression.operands[0], shape);
    Datum right = value(expression.operands[1], shape);
    if (left.type != right.type)
        refuse(expression.operands[1], right, left.type);
    if (left.type == Datum::Type::Text)
        left.number = textOf(left).text.compare(textOf(std::exchange(right, {})).text);
    const double a = left.number;
    const double b = right.number;
    const std::array results{a == b, a != b, (a < b), a <= b, (a > b), a >= b};
    return truthDatum(results.at(std::size_t(expression.calculation) - std::size_t(Calculation::Equal)));
}

Datum Evaluator::add(const Expression& expression, Shape& shape)
{
    const Datum left = value(expression.operands[0], shape);
    const Datum right = value(expression.operands[1], shape);
    if (left.type == Datum::Type::Text || right.type == Datum::Type::Text)
        return datumOf(spelled(left) + spelled(right));
    return {left.number + right.number};
}

Datum Evaluator::convert(const Expression& expression, Shape& shape)
{
    const Expression& first = expression.operands.front();
    if (expression.calculation == Calculation::Len)
        return {static_cast<double>(text(first, shape).text.size())};
    if (expression.calculation == Calculation::Shade) {
        const Vec3 base = colour(first, shape);
        const glm::uvec3 bytes = glm::round(255.0 * glm::clamp(base * number(expression.operands[1], shape), 0.0, 1.0));
        return datumOf('#' + QString::number(bytes.r << 16U | bytes.g << 8U | bytes.b, 16).rightJustified(6, '0'));
    }
    const Datum datum = value(first, shape);
    if (expression.calculation == Calculation::Str)
        return datumOf(spelled(datum));
    return {datum.type == Datum::Type::Text ? textOf(datum).text.toDouble() : datum.number};
}

double Evaluator::calculate(const Expression& expression, Shape& shape)
{
    std::array<double, 3> values{};
    const std::size_t count = expression.operands.size();
    for (std::size_t i = 0; i < count; ++i)
        values.at(i) = number(expression.operands[i], shape);
    const auto [a, b, c] = values;
    using enum Calculation;
    // clang-format off
    switch (expression.calculation) {
    case Negate: return -a;
    case Subtract: return a - b;
    case Multiply: return a * b;
    case Divide: return a / b;
    case Remainder: return std::fmod(a, b);
    case Rand: return count == 2 ? a + (b - a) * draw(shape) : (count == 1 ? a : 1.0) * draw(shape);
    case Rint: return std::rint(a);
    case Floor: return std::floor(a);
    case Ceil: return std::ceil(a);
    case Abs: return std::abs(a);
    case Sqrt: return std::sqrt(a);
    case Pow: return std::pow(a, b);
    case Exp: return std::exp(a);
    case Ln: return std::log(a);
    case Log10: return std::log10(a);
    case Min: return std::min(a, b);
    case Max: return std::max(a, b);
    case Clamp: return std::min(std::max(a, b), c);
    case Sin: return std::sin(glm::radians(a));
    case Cos: return std::cos(glm::radians(a));
    case Tan: return std::tan(glm::radians(a));
    case Asin: return glm::degrees(std::asin(a));
    case Acos: return glm::degrees(std::acos(a));
    case Atan: return glm::degrees(std::atan(a));
    default: return glm::degrees(std::atan2(a, b));
    }
    // clang-format on
}

Datum Evaluator::measure(const Expression& expression, Shape& shape)
{
    using enum Calculation;
    // clang-format off
    switch (expression.calculation) {
    case SizeX: return {shape.scope.size.x};
    case SizeY: return {shape.scope.size.y};
    case SizeZ: return {shape.scope.size.z};
    case Elevation: return {shape.scope.origin.y - shape.floor};
    case SplitIndex: return {double(shape.inSplit.index)};
    case SplitTotal: return {double(shape.inSplit.total)};
    case CompIndex: return {double(shape.inComp.index)};
    case CompTotal: return {double(shape.inComp.total)};
    case Given: return datumOf(m_brief.givens.value(expression.name, blankGiven(expression.name)));
    default: break;
    }
    // clang-format on
    m_calls += static_cast<int>(shape.faces.count);
    double area = 0.0;
    bool isConcave = false;
    for (std::uint32_t i = 0; i < shape.faces.count; ++i) {
        area += glm::length(areaVectorOf(m_workshop.patchOf(shape, i).view()));
        isConcave = isConcave || !m_workshop.face(shape, i).isConvex;
    }
    if (expression.calculation != IsRectangular)
        return expression.calculation == Area ? Datum{area} : truthDatum(isConcave);
    const double tolerance = expression.operands.empty() ? 1.0 : number(expression.operands.front(), shape);
    return truthDatum(shape.faces.count == 1 && hasRightAngles(m_workshop.patchOf(shape, 0), tolerance));
}

} // namespace ww::buildings
