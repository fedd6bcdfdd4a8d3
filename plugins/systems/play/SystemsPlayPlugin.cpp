#include "play/PlayPlugin.h"
#include "systems/play/Observatory.h"

namespace ww::systems {

class SystemsPlayPlugin final : public QObject, public PlayPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_PLAY_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::PlayPlugin)

public:
    [[nodiscard]] QList<Role> roles() const override
    {
        return {{.name = modelRole,
                 .maps = {{"model",
                           tr("Model"),
                           {{"model.next", tr("Follow the next agent"), Action::Kind::Button, pressedBy({Qt::Key_F})},
                            {"model.letGo", tr("See the whole again"), Action::Kind::Button, pressedBy({Qt::Key_G})}},
                           ActionMap::Driving,
                           0}},
                 .instruments = QUrl("qrc:/qml/Waywright/Systems/ModelDesk.qml"),
                 .display = QUrl("qrc:/qml/Waywright/Systems/ModelDisplay.qml"),
                 .makeConsole = [](Drive& drive) { return std::make_unique<Observatory>(drive); }}};
    }
};

} // namespace ww::systems

#include "SystemsPlayPlugin.moc"
