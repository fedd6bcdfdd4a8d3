#include "editor/EditorPlugin.h"
#include "rail/SignalModel.h"
#include "rail/TrackModel.h"
#include "rail/TrainModel.h"

namespace ww::rail {
namespace {

void makeDistant(Document& document, const QString& id)
{
    document.put(document.find(id).set(types().signal.kind, SignalKind::Distant));
}

/// Gives a main signal its distant signal, if there is room for one and no other signal is in the way.
void addDistant(Document& document, const QString& id)
{
    constexpr double distance = warningDistance + 20.0;
    const SignalType& type = types().signal;
    const Object main = document.find(id);
    const Curve curve(document.find(main.get(type.path)));
    const double here = curve.resolve(main.get(type.at)).value_or(0.0);
    const double there = here - type.sign(main) * distance;
    const auto isBetween = [&](const Object& other) {
        if (other.id() == id || other.get(type.path) != main.get(type.path) || type.sign(other) != type.sign(main))
            return false;
        const double before = (here - curve.resolve(other.get(type.at)).value_or(here)) * type.sign(main);
        return before > 0.0 && before <= distance;
    };
    if (there < 0.0 || there > curve.length() || std::ranges::any_of(document.ofType(type), isBetween))
        return;
    Object distant = document.create(type, Tr::tr("%1, distant").arg(main.title()));
    distant.set(type.kind, SignalKind::Distant)
        .set(type.path, main.get(type.path))
        .set(type.direction, main.get(type.direction));
    document.put(distant.set(type.at, curve.anchorAt(there, 0.1)));
}

} // namespace

class RailEditorPlugin final : public QObject, public EditorPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_EDITOR_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::EditorPlugin)

public:
    [[nodiscard]] QList<LibraryItem> libraryItems() const override
    {
        const Types& rail = types();
        return {
            {"track", rail.track.label(), tr("A railway line. Click its points on the ground."), "track", Qt::Key_T,
             &rail.track, trackSample()},
            {"signal", rail.signal.label(), tr("A main signal. Its distant signal comes too, where there is room."),
             "signal", Qt::Key_G, &rail.signal, signalModel(SignalKind::Main), addDistant},
            {"distant",
             tr("Distant signal"),
             tr("Warns of what the next main signal shows."),
             "distant",
             {},
             &rail.signal,
             signalModel(SignalKind::Distant),
             makeDistant},
            {"train", rail.train.label(), tr("A five-car electric train. Click where its front is to stand."), "train",
             Qt::Key_N, &rail.train, endCarModel()},
        };
    }
};

} // namespace ww::rail

#include "RailEditorPlugin.moc"
