#include "buildings/styles/StyleImport.h"

#include "buildings/BuildingTypes.h"
#include "buildings/rules/Lexer.h"
#include "core/Files.h"
#include "extension/Adoption.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ww::buildings {
namespace {

bool isRuleFile(const QString& path)
{
    static const QRegularExpression rule(R"(^\h*\w+\h*(\([^()\n]*\))?\s*-->)",
                                         QRegularExpression::MultilineOption
                                             | QRegularExpression::UseUnicodePropertiesOption);
    const Result<QByteArray> start = readFileStart(path, 64 << 10);
    const QString text = start ? decodeRules(*start).replace('\r', '\n').trimmed() : QString();
    // A comment in XML ends with the same arrow.
    return !text.startsWith('<') && text.contains(rule);
}

Status importStyles(const Import& import)
{
    const RulesType& type = types().style;
    for (const QString& path : import.paths) {
        const Result<QString> asset = adoptFile(import.document, path);
        if (!asset)
            return asset.problem();
        import.document.put(
            import.document.create(type, QFileInfo(path).completeBaseName()).set(type.ruleFile, *asset));
    }
    return {};
}

} // namespace

Importer styleImporter()
{
    return {Tr::tr("Building rules"), {"*.cga"}, {}, isRuleFile, importStyles};
}

} // namespace ww::buildings
