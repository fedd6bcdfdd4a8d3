#pragma once

#include "editor/Workspace.h"
#include "editor/graph/CanvasModel.h"
#include "editor/graph/NodeShape.h"
#include "editor/graph/Thumbnails.h"

namespace ww {

/// What the canvas draws of the terrain's graph: a row for each node, and the wires.
class GraphModel : public ww::CanvasModel // Qt's QML type registrar finds a base only by its full name.
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The graph panel makes it.")
    /// SVG path data.
    Q_PROPERTY(QString wires READ wires NOTIFY wiresChanged)
    Q_PROPERTY(QString looseWire READ looseWire NOTIFY gestureChanged)
    Q_PROPERTY(double titleHeight READ titleHeight CONSTANT)
    Q_PROPERTY(double rowHeight READ rowHeight CONSTANT)

public:
    explicit GraphModel(Workspace& workspace);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    [[nodiscard]] const std::vector<NodeShape>& shapes() const { return m_shapes; }
    [[nodiscard]] const NodeShape* shapeOf(const QString& id) const;
    /// The topmost node at a place on the canvas, or within a port's reach of it; or else a frame.
    [[nodiscard]] const NodeShape* shapeAt(const QPointF& point) const;

    [[nodiscard]] QRectF extent() const override;
    [[nodiscard]] QString wires() const;
    [[nodiscard]] QString looseWire() const;
    [[nodiscard]] static double titleHeight() { return NodeShape::titleHeight; }
    [[nodiscard]] static double rowHeight() { return NodeShape::rowHeight; }

Q_SIGNALS:
    void wiresChanged();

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
};

} // namespace ww
