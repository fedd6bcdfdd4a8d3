#include "buildings/rules/Program.h"

#include "buildings/rules/Linker.h"
#include "buildings/rules/Parser.h"
#include "core/Tr.h"

#include <algorithm>

namespace ww::buildings {

RuleText::RuleText(QString content) : text(std::move(content))
{
    bool isHex = false;
    if (const unsigned hex = text.startsWith('#') && text.size() == 7 ? text.mid(1).toUInt(&isHex, 16) : 0U; isHex)
        colour = rgb(hex);
}

const Annotation* Definition::annotation(const char* wanted) const
{
    const auto found = std::ranges::find(annotations, QLatin1String(wanted), &Annotation::name);
    return found == annotations.end() ? nullptr : &*found;
}

Result<Program> Program::compile(const QString& text)
{
    try {
        if (text.size() > maxLength)
            throw Fault{{},
                        Tr::tr("The rules are longer than %1 characters.").arg(maxLength),
                        Tr::tr("Divide them among several styles.")};
        Program program = parseRules(text);
        link(program);
        if (std::ranges::none_of(program.rules, &QStringList::isEmpty, &Definition::parameters))
            throw Fault{{}, Tr::tr("There is no rule to start with."), Tr::tr("Add one, such as: Lot --> extrude(6)")};
        return program;
    } catch (const Fault& fault) {
        return fault.problem();
    }
}

const Definition& Program::startRule(const QString& wanted) const
{
    return *std::ranges::max_element(rules, {}, [&](const Definition& rule) {
        return std::tuple(rule.parameters.isEmpty(), rule.name == wanted, rule.annotation("StartRule") != nullptr,
                          rule.name == "Lot");
    });
}

} // namespace ww::buildings
