#pragma once

#include "scene/Model.h"

#include <QWidget>

namespace Qt3DCore {
class QEntity;
}
namespace Qt3DRender {
class QEffect;
}

namespace ww {

class PreviewWindow;

/// One model in Qt 3D, to be turned by dragging. It draws only when something has changed.
class ModelPreview final : public QWidget
{
    Q_OBJECT

public:
    explicit ModelPreview(QWidget* parent = nullptr);

    void setModel(ModelPtr model);
    /// The same, but it stays turned as it is.
    void replaceModel(ModelPtr model);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    static constexpr double usualHeading = -2.2;

    void showModel();
    void aim();

    ModelPtr m_model;
    PreviewWindow* m_window = nullptr;
    Qt3DCore::QEntity* m_shown = nullptr;
    Qt3DRender::QEffect* m_effect = nullptr;
    double m_heading = usualHeading;
    QPointF m_lastMouse;
};

} // namespace ww
