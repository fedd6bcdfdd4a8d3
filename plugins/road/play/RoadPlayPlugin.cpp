#include "play/PlayPlugin.h"
#include "road/CarCockpit.h"
#include "road/play/CarVoice.h"
#include "road/running/RoadSystem.h"

namespace ww::road {

class RoadPlayPlugin final : public QObject, public PlayPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_PLAY_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::PlayPlugin)

public:
    [[nodiscard]] QList<Role> roles() const override
    {
        return {{carRole, carCockpit().maps, QUrl("qrc:/qml/Waywright/Road/CarDesk.qml"),
                 QUrl("qrc:/qml/Waywright/Road/CarDisplay.qml"), makeCarVoice}};
    }
};

} // namespace ww::road

#include "RoadPlayPlugin.moc"
