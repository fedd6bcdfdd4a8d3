#pragma once

#include "play/Drive.h"
#include "systems/play/Plot.h"
#include "systems/running/ModelSystem.h"

#include <QElapsedTimer>

namespace ww::systems {

/// A player's side of a running model: its sliders, buttons, tools and charts, and the agent that they follow.
class Observatory : public Console
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The drive makes it.")
    /// Each has an `id` and a `label`. A slider also has `least`, `most` and `step`, and a button `isTool`.
    Q_PROPERTY(QVariantList sliders READ sliders CONSTANT)
    Q_PROPERTY(QVariantList buttons READ buttons CONSTANT)
    Q_PROPERTY(int chartCount READ chartCount CONSTANT)
    Q_PROPERTY(bool hasBodies READ hasBodies CONSTANT)
    /// By the sliders' ids: `value`, and `text` for it.
    Q_PROPERTY(QVariantMap settings READ settings NOTIFY changed)
    Q_PROPERTY(QString tool MEMBER m_tool NOTIFY changed)
    Q_PROPERTY(QString time READ time NOTIFY changed)
    /// Empty unless an agent is followed. Each of its rules has `text`, `isFiring` and `hasFired`.
    Q_PROPERTY(QString followed READ followedTitle NOTIFY changed)
    Q_PROPERTY(QString attributes READ attributes NOTIFY changed)
    Q_PROPERTY(QVariantList rules READ rules NOTIFY changed)

public:
    /// The drive's simulation must have a ModelSystem.
    explicit Observatory(Drive& drive);

    void click(const Camera& camera, const Vec2& pixel) override;
    [[nodiscard]] std::optional<Viewpoint> viewpoint(double ahead) const override;
    void mark(Scene& scene, double ahead) const override;

    Q_INVOKABLE void slide(const QString& id, double value);
    /// A button acts at once. A tool is taken in hand, or put away.
    Q_INVOKABLE void press(const QString& id);
    Q_INVOKABLE void letGo();
    /// Follows the next agent, for those who have no mouse, or to see one that has no body.
    Q_INVOKABLE void followNext();

    [[nodiscard]] QVariantList sliders() const;
    [[nodiscard]] QVariantList buttons() const;
    [[nodiscard]] int chartCount() const { return static_cast<int>(m_system.model().dashboard.charts.size()); }
    [[nodiscard]] Plot chart(int index) const;
    [[nodiscard]] bool hasBodies() const;
    [[nodiscard]] QVariantMap settings() const;
    [[nodiscard]] QString time() const;
    [[nodiscard]] QString followedTitle() const;
    [[nodiscard]] QString attributes() const;
    [[nodiscard]] QVariantList rules() const;

Q_SIGNALS:
    void changed();

private:
    struct Followed {
        std::size_t species = 0;
        double serial = 0.0;
        std::vector<qint64> firedAt; ///< The step at which each rule was last seen to work, or -1.
    };

    [[nodiscard]] const Ecosystem& world() const { return m_system.world(); }
    [[nodiscard]] const Document& document() const { return m_drive.run().world()->document(); }
    [[nodiscard]] std::optional<std::uint32_t> followedRow() const;
    void follow(std::size_t species, std::uint32_t row);
    void catchUp();

    Drive& m_drive;
    const ModelSystem& m_system;
    Objects m_sliders;
    QHash<QString, double> m_pending; ///< Where sliders have been put since the last tick.
    Tick m_pendingTick = 0;
    QString m_tool;
    std::optional<Followed> m_followed;
    QElapsedTimer m_sinceShown;
};

} // namespace ww::systems
