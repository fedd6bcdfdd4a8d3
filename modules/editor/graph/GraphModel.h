#pragma once

#include "editor/Workspace.h"
#include "editor/graph/NodeShape.h"
#include "editor/graph/Thumbnails.h"

#include <QAbstractListModel>
#include <QLineF>
#include <QtQml/qqmlregistration.h>

namespace ww {

/// All that the canvas draws: a row for each node, the wires, and the part of the canvas that is in view.
class GraphModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The graph panel makes it.")
    /// SVG path data.
    Q_PROPERTY(QString wires READ wires NOTIFY wiresChanged)
    Q_PROPERTY(QString looseWire READ looseWire NOTIFY gestureChanged)
    Q_PROPERTY(QRectF band MEMBER m_band NOTIFY gestureChanged)
    Q_PROPERTY(QPointF origin MEMBER m_origin NOTIFY viewChanged)
    Q_PROPERTY(double zoom MEMBER m_zoom NOTIFY viewChanged)
    Q_PROPERTY(double titleHeight READ titleHeight CONSTANT)
    Q_PROPERTY(double rowHeight READ rowHeight CONSTANT)
    Q_PROPERTY(bool dark MEMBER m_isDark NOTIFY themeChanged)

public:
    explicit GraphModel(Workspace& workspace);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    [[nodiscard]] const std::vector<NodeShape>& shapes() const { return m_shapes; }
    [[nodiscard]] const NodeShape* shapeOf(const QString& id) const;
    /// The topmost node at a place on the canvas, or within a port's reach of it; or else a frame.
    [[nodiscard]] const NodeShape* shapeAt(const QPointF& point) const;

    [[nodiscard]] QPointF toCanvas(const QPointF& pixel) const { return (pixel - m_origin) / m_zoom; }
    [[nodiscard]] QPointF toPixel(const QPointF& point) const { return point * m_zoom + m_origin; }
    void pan(const QPointF& pixels);
    /// The place under the pixel stays there.
    void zoomAt(const QPointF& pixel, double factor);
    /// Brings every node into a rectangle of pixels.
    void fit(const QRectF& room);

    /// What a gesture shows while it lasts. Null values show nothing.
    void showGesture(const QLineF& wire, const QRectF& band);
    void setDark(bool isDark);

    [[nodiscard]] QString wires() const;
    [[nodiscard]] QString looseWire() const;
    [[nodiscard]] static double titleHeight() { return NodeShape::titleHeight; }
    [[nodiscard]] static double rowHeight() { return NodeShape::rowHeight; }

Q_SIGNALS:
    void wiresChanged();
    void gestureChanged();
    void viewChanged();
    void themeChanged();

private:
    enum Role {
        BoxRole = Qt::UserRole,
        TitleRole,
        RowsRole,
        HasOutputRole,
        SelectedRole,
        UsedRole,
        FrameRole,
        NoteRole,
        PictureRole,
        PreviewedRole
    };

    void refresh();
    void findUsed();

    Workspace& m_workspace;
    Thumbnails m_thumbnails{m_workspace};
    std::vector<NodeShape> m_shapes;
    QSet<QString> m_used; ///< The nodes that reach the output.
    QLineF m_looseWire;
    QRectF m_band;
    QPointF m_origin;
    double m_zoom = 1.0;
    bool m_isDark = true;
};

} // namespace ww
