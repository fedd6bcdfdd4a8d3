#include "planet/ExplorerCockpit.h"
#include "planet/ExplorerType.h"
#include "play/PlayPlugin.h"

namespace ww::planet {

class PlanetPlayPlugin final : public QObject, public PlayPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_PLAY_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::PlayPlugin)

public:
    [[nodiscard]] QList<Role> roles() const override
    {
        return {{.name = explorerRole,
                 .maps = explorerCockpit().maps,
                 .instruments = QUrl("qrc:/qml/Waywright/Planet/ExplorerDesk.qml"),
                 .display = QUrl("qrc:/qml/Waywright/Planet/ExplorerDisplay.qml"),
                 .isSteeredByLook = true}};
    }
};

} // namespace ww::planet

#include "PlanetPlayPlugin.moc"
