#include "buildings/BuildingTypes.h"
#include "buildings/editor/RulesPanel.h"
#include "buildings/editor/SheetParts.h"
#include "buildings/editor/TotalsPanel.h"
#include "buildings/styles/RuleBook.h"
#include "buildings/styles/Sample.h"
#include "editor/EditorPlugin.h"

namespace ww::buildings {

class BuildingsEditorPlugin final : public QObject, public EditorPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_EDITOR_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::EditorPlugin)

public:
    [[nodiscard]] QString theme() const override { return tr("Buildings"); }

    [[nodiscard]] QList<LibraryItem> libraryItems() const override
    {
        const auto built = [](const QString& style) {
            const RuleSetPtr rules = shippedRules(style);
            return Sample(*rules, rules->sample(1)).model;
        };
        const Types& town = types();
        return {LibraryItem::of(town.district, built("house"), {}, Qt::Key_H),
                LibraryItem::of(town.outline, built("apartments")),
                LibraryItem::of(town.building, built("station")),
                LibraryItem::of(town.style, built("shop")),
                LibraryItem::of(town.dressing, Sample(*shippedRules("main"), sampleVerge(1)).model),
                LibraryItem::of(town.picture, built("warehouse"))};
    }

    [[nodiscard]] Particulars particularsOf(const World& world, const Object& object) const override
    {
        return townParticulars(world, object);
    }

    [[nodiscard]] QList<PluginPanel*> makePanels(Workspace& workspace) const override
    {
        return {new RulesPanel(workspace), new TotalsPanel(workspace)};
    }
};

} // namespace ww::buildings

#include "BuildingsEditorPlugin.moc"
