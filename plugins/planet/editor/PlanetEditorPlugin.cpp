#include "editor/EditorPlugin.h"
#include "planet/ExplorerType.h"
#include "planet/editor/PlanetPanel.h"

namespace ww::planet {

class PlanetEditorPlugin final : public QObject, public EditorPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_EDITOR_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::EditorPlugin)

public:
    [[nodiscard]] QList<LibraryItem> libraryItems() const override
    {
        const ExplorerType& type = explorerType();
        const auto putOverMap = [&type](Document& document, const QString& id) {
            const LonLat middle = mapOrigin(document).value_or(LonLat());
            document.put(document.find(id)
                             .set(type.longitude, middle.longitude)
                             .set(type.latitude, middle.latitude)
                             .set(type.tilt, -20.0)
                             .set(type.isStudents, markedVehicles(document).isEmpty()));
        };
        return {LibraryItem::of(type, {}, putOverMap)};
    }

    [[nodiscard]] QList<PluginPanel*> makePanels(Workspace& workspace) const override
    {
        return {new PlanetPanel(workspace)};
    }
};

} // namespace ww::planet

#include "PlanetEditorPlugin.moc"
