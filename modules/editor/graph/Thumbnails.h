#pragma once

#include "editor/Workspace.h"

#include <QUrl>

namespace ww {

/// A small shaded map of what each node gives, kept up to date off the interface thread.
class Thumbnails final : public QObject
{
    Q_OBJECT

public:
    explicit Thumbnails(Workspace& workspace);

    /// A data URL; empty until the node's picture is ready.
    [[nodiscard]] QUrl of(const QString& nodeId) const { return m_pictures.value(nodeId); }

Q_SIGNALS:
    void changed();

private:
    struct Drawn {
        std::shared_ptr<const HeightGraph> graph;
        QUrl picture;
    };

    void update();

    Workspace& m_workspace;
    QHash<QString, QUrl> m_pictures;
    QHash<QString, Drawn> m_drawn; ///< Only jobs touch this.
    Worker m_worker;
};

} // namespace ww
