#pragma once

#include "rail/editor/Straightened.h"
#include "rail/running/RailSystem.h"

#include <QWidget>

namespace ww {
class Drive;
}

namespace ww::rail {

/// The live state of the railway, as a dispatcher sees it. A click on a signal or a switch offers what can be done
/// there.
class Schematic final : public QWidget
{
    Q_OBJECT

public:
    Schematic(Drive& drive, const Traffic& traffic);

    /// Where a signal or a switch is drawn, by its id.
    [[nodiscard]] Q_INVOKABLE QPointF placeOf(const QString& id) const;

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Spot {
        QString id;
        QString title;
        QPointF pixel;
        int signal = none;
        int node = none;
    };

    [[nodiscard]] QPointF pixelOf(const Position& position) const;
    [[nodiscard]] QPolygonF lineOf(Way way, double from, double to) const;
    [[nodiscard]] std::vector<Spot> spots() const;
    [[nodiscard]] std::optional<Spot> spotAt(const QPointF& pixel) const;
    void followStudent();
    void paintTrack(QPainter& painter) const;
    void paintTrains(QPainter& painter) const;
    void paintSignal(QPainter& painter, const Spot& spot) const;

    Drive& m_drive;
    const Traffic& m_traffic;
    Straightened m_layout;
    QPoint m_followed;
};

} // namespace ww::rail
