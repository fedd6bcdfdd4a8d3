#include "cli/Reference.h"

#include "cli/Call.h"
#include "document/text/ValueWriter.h"

namespace ww::cli {
namespace {

QString summary(const Property& property)
{
    QStringList facts{kindName(property.kind)};
    if (property.isNumeric())
        facts << property.rangeText();
    for (const Choice& choice : property.choices)
        facts << choice.key;
    if (property.kind == Kind::Reference)
        facts << property.target;
    if (property.kind == Kind::Choice || (property.isNumeric() && !property.isOptional()))
        facts << Tr::tr("default %1").arg(valueText(property, property.fallback));
    return facts.join(", ");
}

void describeProperties(const ObjectType& type, const QString& indent, QStringList& lines)
{
    for (const Property& property : type.properties()) {
        lines << QString("%1%2 (%3)").arg(indent, property.key, summary(property)) << indent + "    " + property.help;
        if (property.element)
            describeProperties(*property.element, indent + "    ", lines);
    }
}

void tabulate(const ObjectType& type, const QString& prefix, QStringList& lines)
{
    for (const Property& property : type.properties()) {
        if (property.index == type.name.index || property.index == type.note.index)
            continue;
        QStringList cells{'`' + prefix + property.key + '`', property.label, summary(property), property.help};
        lines << "| "
                     + cells.replaceInStrings("|", "\\|")
                           .replaceInStrings("<", "&lt;")
                           .replaceInStrings("*", "\\*")
                           .join(" | ")
                           .simplified()
                     + " |";
        if (property.element)
            tabulate(*property.element, prefix + property.key + '.', lines);
    }
}

} // namespace

QStringList schemaLines(const Schema& schema)
{
    QStringList lines;
    for (const ObjectType* type : schema.types()) {
        lines << QString("%1: %2. %3").arg(type->key(), type->label(), type->info().help);
        describeProperties(*type, "  ", lines);
        lines << QString();
    }
    return lines;
}

QStringList referencePage(const Schema& schema)
{
    QStringList lines{
        "# " + Tr::tr("Reference"),
        {},
        Tr::tr(
            "Every type of object, as `waywright schema --markdown` lists it. Each also has a `name` and a `note`.")};
    QList<const ObjectType*> types = schema.types();
    std::ranges::sort(types, {}, &ObjectType::key);
    for (const ObjectType* type : std::as_const(types)) {
        lines << QString() << QString("## %1: `%2`").arg(type->label(), type->key()) << QString() << type->info().help;
        QStringList rows;
        tabulate(*type, {}, rows);
        if (!rows.isEmpty())
            lines << QString() << Tr::tr("| Key | Label | Takes | Means |") << "|---|---|---|---|" << rows;
    }
    return lines;
}

} // namespace ww::cli
