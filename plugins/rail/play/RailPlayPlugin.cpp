#include "play/PlayPlugin.h"
#include "rail/TrainCockpit.h"
#include "rail/play/TrainVoice.h"
#include "rail/running/RailSystem.h"

namespace ww::rail {

class RailPlayPlugin final : public QObject, public PlayPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_PLAY_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::PlayPlugin)

public:
    [[nodiscard]] QList<Role> roles() const override
    {
        return {{trainRole, trainCockpit().maps, QUrl("qrc:/qml/Waywright/Rail/TrainDesk.qml"),
                 QUrl("qrc:/qml/Waywright/Rail/TrainDisplay.qml"), makeTrainVoice}};
    }
};

} // namespace ww::rail

#include "RailPlayPlugin.moc"
