#pragma once

#include "scene/Scene.h"

#include <map>
#include <unordered_map>

namespace ww::classroom {

/// An instance or a lamp of a moving scene, in the whole numbers that are sent.
struct Thing {
    enum Part : std::size_t { ModelId, X, Y, Z, TurnX, TurnY, TurnZ, TurnW, Scale, Tint, Nearest, Furthest, PartCount };
    using Numbers = std::array<qint64, PartCount>;

    QString object; ///< Empty for a lamp, whose model is 0 and whose scale is its radius.
    quint32 serial = 0;
    Numbers numbers{};

    /// Agents are many, and nobody sits in one, so theirs are coarser.
    [[nodiscard]] double stepsPerMetre() const { return serial != 0 ? 100.0 : 2000.0; }
    [[nodiscard]] double stepsPerUnitTurn() const { return serial != 0 ? 63.0 : 16'000.0; }
    [[nodiscard]] Vec3 position() const { return Vec3(numbers[X], numbers[Y], numbers[Z]) / stepsPerMetre(); }

    bool operator==(const Thing&) const = default;
};

/// By numbers that stay the same for as long as each is there.
using Things = std::map<quint32, Thing>;

/// Follows a scene from frame to frame, and says what has changed.
class ThingWriter
{
public:
    using ModelIds = std::function<quint32(const ModelPtr&)>;

    /// Gives what leads from the last frame to this one; empty if nothing has changed.
    QByteArray advance(const Scene& scene, const ModelIds& idOf);
    /// What leads from nothing to the present frame.
    [[nodiscard]] QByteArray whole() const;
    [[nodiscard]] const Things& things() const { return m_things; }

private:
    Things m_things;
    std::unordered_map<std::uint64_t, quint32> m_numbers;
    quint32 m_lastNumber = 0;
};

/// Applies what a ThingWriter gave. Any bytes are safe, and give false if they are not that.
[[nodiscard]] bool readThings(const QByteArray& changes, Things& things);
/// The same, once it is inflated.
[[nodiscard]] bool readPlainThings(QByteArrayView plain, Things& things);

} // namespace ww::classroom
