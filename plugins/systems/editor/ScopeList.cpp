#include "systems/editor/ScopeList.h"

#include "play/shell/Theme.h"
#include "systems/types/Types.h"

namespace ww::systems {

ScopeList::ScopeList()
{
    setObjectName("modelScope");
    setAccessibleName(tr("Part of the model"));
    setSizeAdjustPolicy(AdjustToContents);
}

void ScopeList::follow(const Document& document)
{
    const QString chosen = scopeId();
    clear();
    addItem(tr("The main model"), QString());
    for (const Object& scope : byTitle(document.ofClass<ScopeType>()))
        addItem(icon(scope.type().iconOf(scope)), scope.title(), scope.id());
    setCurrentIndex(std::max(findData(chosen), 0));
    setVisible(count() > 1);
}

} // namespace ww::systems
