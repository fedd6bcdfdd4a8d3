#include "buildings/rules/Vocabulary.h"

#include "document/ObjectType.h"

#include <array>

namespace ww::buildings {

std::span<const Term<Operation>> operationTerms()
{
    using enum Operation;
    static constexpr auto terms = std::to_array<Term<Operation>>({
        {"split", Split, 0, 0, "split(x) { 2: A | ~1: B }", "x y z adjust noAdjust"},
        {"comp", Comp, 0, 0, "comp(f) { top: A | side: B }", "f"},
        {"setback", Setback, 1, 1, "setback(4) { street.front: A | remainder: B }"},
        {"extrude", Extrude, 1, 1, "extrude(6)"},
        {"offset", Offset, 1, 1, "offset(-2, inside)", "all inside border"},
        {"innerRectangle", InnerRectangle, 0, 0, "innerRectangle()"},
        {"roofGable", RoofGable, 1, 5, "roofGable(35, 0.4)", "byAngle byHeight"},
        {"roofHip", RoofHip, 1, 3, "roofHip(30, 0.4)", "byAngle byHeight"},
        {"roofShed", RoofShed, 1, 2, "roofShed(10, 0)", "byAngle byHeight"},
        {"roofPyramid", RoofPyramid, 1, 1, "roofPyramid(40)", "byAngle byHeight"},
        {"t", Move, 3, 3, "t(0, '0.5, 0.1)"},
        {"s", Size, 3, 3, "s('1, 3, '1)"},
        {"r", Rotate, 3, 3, "r(0, 90, 0)", "scopeOrigin scopeCenter"},
        {"center", Center, 0, 0, "center(xz)", "x y z xy xz yz xyz"},
        {"alignScopeToAxes", AlignToAxes, 0, 0, "alignScopeToAxes(y)", "y"},
        {"level", Level, 0, 0, "level()"},
        {"i", Insert, 1, 1, "i(\"bench\")"},
        {"place", Place, 1, 2, "place(\"birch\", 8)"},
        {"primitiveCube", Cube, 0, 0, "primitiveCube()"},
        {"primitiveQuad", Quad, 0, 0, "primitiveQuad()"},
        {"primitiveCylinder", Cylinder, 0, 1, "primitiveCylinder(12)"},
        {"label", Label, 1, 1, "label(\"Bakery\")"},
        {"reverseNormals", Reverse, 0, 0, "reverseNormals()"},
        {"color", Color, 1, 4, "color(\"#b5432e\")"},
        {"finish", Finish, 0, 0, "finish(gloss)", "matte gloss glow foliage gravel"},
        {"texture", Texture, 1, 1, "texture(\"brick\")"},
        {"setupProjection", SetupProjection, 3, 5, "setupProjection(0, scope.xy, 2, 2)",
         "scope.xy scope.xz scope.yz world.xy world.xz world.yz"},
        {"projectUV", ProjectUv, 1, 1, "projectUV(0)"},
        {"report", Report, 2, 2, "report(\"floors\", 3)"},
    });
    return terms;
}

std::span<const Term<Calculation>> functionTerms()
{
    using enum Calculation;
    static constexpr auto terms = std::to_array<Term<Calculation>>({
        {"rand", Rand, 0, 2, "rand(2, 6)"},
        {"p", Probability, 1, 1, "p(0.3)"},
        {"pick", Pick, 1, 100, "pick(\"a\", \"b\")"},
        {"rint", Rint, 1, 1, "rint(2.6)"},
        {"floor", Floor, 1, 1, "floor(2.6)"},
        {"ceil", Ceil, 1, 1, "ceil(2.6)"},
        {"abs", Abs, 1, 1, "abs(-2)"},
        {"sqrt", Sqrt, 1, 1, "sqrt(2)"},
        {"pow", Pow, 2, 2, "pow(2, 3)"},
        {"exp", Exp, 1, 1, "exp(1)"},
        {"ln", Ln, 1, 1, "ln(2)"},
        {"log10", Log10, 1, 1, "log10(100)"},
        {"min", Min, 2, 2, "min(2, 3)"},
        {"max", Max, 2, 2, "max(2, 3)"},
        {"clamp", Clamp, 3, 3, "clamp(scope.sx, 2, 8)"},
        {"sin", Sin, 1, 1, "sin(30)"},
        {"cos", Cos, 1, 1, "cos(30)"},
        {"tan", Tan, 1, 1, "tan(30)"},
        {"asin", Asin, 1, 1, "asin(0.5)"},
        {"acos", Acos, 1, 1, "acos(0.5)"},
        {"atan", Atan, 1, 1, "atan(0.5)"},
        {"atan2", Atan2, 2, 2, "atan2(1, 2)"},
        {"str", Str, 1, 1, "str(12)"},
        {"float", Float, 1, 1, "float(\"12\")"},
        {"len", Len, 1, 1, "len(\"word\")"},
        {"shade", Shade, 2, 2, "shade(\"#b5432e\", 0.8)"},
        {"scope.sx", SizeX},
        {"scope.sy", SizeY},
        {"scope.sz", SizeZ},
        {"scope.elevation", Elevation},
        {"split.index", SplitIndex},
        {"split.total", SplitTotal},
        {"comp.index", CompIndex},
        {"comp.total", CompTotal},
        {"geometry.area", Area},
        {"geometry.isRectangular", IsRectangular, 0, 1, "geometry.isRectangular(5)"},
        {"geometry.isConcave", IsConcave},
        {"lot.number", Given},
        {"lot.name", Given},
        {"lot.adjoinsLeft", Given},
        {"lot.adjoinsRight", Given},
        {"street.name", Given},
        {"street.class", Given},
        {"street.speedLimit", Given},
        {"street.pavement", Given},
        {"time.isNight", Given},
    });
    return terms;
}

std::span<const SelectorTerm> selectorTerms()
{
    using enum Selector;
    static constexpr auto terms = std::to_array<SelectorTerm>({
        {"top", Top},
        {"bottom", Bottom},
        {"side", Side},
        {"front", Front},
        {"back", Back},
        {"left", Left},
        {"right", Right},
        {"all", All},
        {"vertical", Vertical},
        {"horizontal", Horizontal},
        {"aslant", Aslant},
        {"nutant", Nutant},
        {"inside", Inside},
        {"border", Border},
        {"remainder", Remainder},
        {"street.front", Front, true},
        {"street.back", Back, true},
        {"street.left", Left, true},
        {"street.right", Right, true},
        {"street.side", Side, true},
        {"object.front", Front, true},
        {"object.back", Back, true},
        {"object.left", Left, true},
        {"object.right", Right, true},
        {"object.top", Top, true},
        {"object.bottom", Bottom, true},
        {"world.up", Top, true},
        {"world.down", Bottom, true},
    });
    return terms;
}

const QStringList& ruleKeywords()
{
    static const QStringList keywords{"attr", "const", "case", "else", "NIL", "true", "false", "version", "import"};
    return keywords;
}

decltype(Step::words) meaningOfWord(const QString& word)
{
    // In the order of Word.
    static const QStringList names{"x",     "y",      "z",      "f",           "byAngle",  "byHeight",
                                   "all",   "inside", "border", "scopeCenter", "noAdjust", "world",
                                   "matte", "gloss",  "glow",   "foliage",     "gravel"};
    decltype(Step::words) meaning;
    const QString last = word.section('.', -1);
    const bool isAxes = std::ranges::all_of(last, [](QChar c) { return c >= 'x' && c <= 'z'; });
    for (qsizetype i = 0; i < names.size(); ++i)
        meaning[i] = names[i] == word.section('.', 0, 0) || (isAxes && last.contains(names[i]));
    return meaning;
}

QString suggestion(const QString& name, const QStringList& known, const QString& otherwise)
{
    QStringList lowered;
    for (const QString& each : known)
        lowered << each.toLower();
    const qsizetype index = lowered.indexOf(likelyMeant(name, lowered));
    return index < 0 ? otherwise : Tr::tr("Did you mean “%1”?").arg(known[index]);
}

} // namespace ww::buildings
