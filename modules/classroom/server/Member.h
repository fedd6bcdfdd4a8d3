#pragma once

#include "classroom/Protocol.h"
#include "sim/Abilities.h"

#include <QElapsedTimer>

namespace ww::classroom {

class Peer;

/// What some of the students may do: a document's role, or one of the two that every class has.
struct ClassRole {
    static constexpr auto watcherId = "watch";

    QString id;
    QString title;
    double places = infinity;
    QList<std::pair<Right, QString>> permits; ///< With the ids of objects.

    [[nodiscard]] bool may(Right right, const QString& object) const
    {
        return permits.contains(std::pair(right, object));
    }
    [[nodiscard]] bool may(Right right) const
    {
        return std::ranges::any_of(permits, [right](const auto& permit) { return permit.first == right; });
    }
};

/// In the order in which they are handed out, with watching last. A document without roles gets one that may do all.
[[nodiscard]] QList<ClassRole> rolesIn(const Document& document);

/// A student, who stays in the class when their connection drops.
struct Member {
    QString name;
    QString key;   ///< Lets them back in.
    int group = 1; ///< The number of their world.
    QString role;
    std::optional<int> seat;
    quint32 helm = 0; ///< The serial number of the agent that they steer.
    QJsonArray answers;
    QJsonArray results;

    // These are not saved.
    Peer* peer = nullptr; ///< Null while they are away.
    quint32 carried = 0;
    bool isAtControls = false;
    QJsonArray gaze;                  ///< How they have turned their camera, for an instructor who looks on.
    QString lastDeed;                 ///< In a model, in words.
    int answered = 0;                 ///< The number of the last question.
    QMap<QString, Request> postponed; ///< The last that each control was set to during a pause.
    QElapsedTimer sinceRoom;

    [[nodiscard]] QJsonObject saved() const;
    static Member restored(const QJsonObject& json);
};

} // namespace ww::classroom
