#pragma once

#include "editor/graph/Canvas.h"
#include "play/Drive.h"
#include "systems/editor/DiagramModel.h"

#include <QElapsedTimer>

namespace ww::systems {

/// The diagram during play, with each item's value and history.
class LiveDiagram final : public QWidget
{
    Q_OBJECT

public:
    LiveDiagram(Drive& drive, const Ecosystem& world);

    [[nodiscard]] const DiagramModel& model() const { return m_model; }
    [[nodiscard]] QSize sizeHint() const override { return {600, m_height}; }

private:
    DiagramModel m_model;
    std::unique_ptr<Canvas> m_canvas;
    QElapsedTimer m_sinceShown;
    int m_height = 190;
};

} // namespace ww::systems
