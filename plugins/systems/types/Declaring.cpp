#include "systems/types/Declaring.h"

#include "systems/language/Program.h"
#include "systems/language/Renaming.h"
#include "systems/language/Vocabulary.h"

namespace ww::systems {

Property asFormula(Property property)
{
    property.checkFormula = [](const Document& document, const QString& id, const QString& recordId, int index) {
        for (const Mistake& mistake : compileProgram(document).mistakes) {
            if (mistake.site.object.id() == id && mistake.site.recordId == recordId && mistake.site.index == index)
                return Status(mistake.problem);
        }
        return Status();
    };
    property.formulaWords = vocabulary;
    return captioned(std::move(property));
}

Property captioned(Property property)
{
    property.isCaptioned = true;
    return property;
}

void NamedType::afterEdit(Document& document, const Object& before) const
{
    followRenaming(document, before);
}

} // namespace ww::systems
