#pragma once

#include "classroom/server/Peer.h"
#include "classroom/server/SharedWorld.h"

/// What a class's clients are told of a world.
namespace ww::classroom {

struct ClassClock {
    qint64 milliseconds = 0; ///< Real ones, which go on during a pause.
    int pace = 1;            ///< 0 while it is paused.
};

/// All that stays the same for as long as a peer has its place: the role, the controls and the instruments.
[[nodiscard]] QJsonObject placeOf(const Peer& peer);
/// Those that a seat's controls and instruments show.
[[nodiscard]] QJsonObject valuesOf(const SharedWorld& world, int seat);
[[nodiscard]] QJsonObject chartsOf(const SharedWorld& world);
[[nodiscard]] QJsonObject resultOf(const SharedWorld& world);

/// Sends everyone who sees the world what has changed since their last snapshot.
void sendSnapshots(SharedWorld& world, const QList<Peer*>& viewers, const ClassClock& clock, Sights& sights);
/// Sends one of them, between two snapshots, what their own command has changed.
void sendEcho(Peer& peer, const ClassClock& clock);

} // namespace ww::classroom
