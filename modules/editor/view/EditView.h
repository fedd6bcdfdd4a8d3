#pragma once

#include "editor/Library.h"
#include "editor/tools/Tool.h"
#include "editor/view/CameraControl.h"
#include "editor/view/KeyPointer.h"

#include <QWidget>

namespace ww {

class Viewport;

/// Makes a viewport editable. It lies over it, draws the tool's marks, and hands its input to the camera and the tool.
/// While it is hidden, the viewport is left alone.
class EditView final : public QWidget
{
    Q_OBJECT

public:
    /// Library items are dragged here under this type, with their key as the data.
    static constexpr auto itemMimeType = "application/x-waywright-item";

    EditView(Workspace& workspace, Viewport& viewport, const Library& library);
    ~EditView() override;

    /// An empty key is the select tool. An item that has no place is added at once.
    void setTool(const QString& itemKey);
    [[nodiscard]] const QString& toolKey() const { return m_toolKey; }
    [[nodiscard]] QString hint() const;
    [[nodiscard]] Sight sight() const { return {m_workspace, m_navigator.camera()}; }

    /// The ground under the pointer, if it is over any.
    [[nodiscard]] std::optional<MapPoint> pointedAt() const;

    /// See CameraControl::flyBy().
    void flyBy(Controls& controls) { m_control.flyBy(controls); }
    void frameAll();
    /// Frames everything if nothing with a place is selected.
    void frameSelection();
    void frameSpot(const Vec2& xy);
    void setTopView(bool isTop);
    [[nodiscard]] bool isTopView() const { return m_navigator.isTopView(); }

Q_SIGNALS:
    void toolChanged();
    /// The hint or the camera may have changed.
    void stateChanged();
    void menuRequested(const QPoint& globalPosition);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void pick(const Picking& picking);
    bool takeMouse(const QMouseEvent& event);
    bool takeForKeyPointer(QEvent& event);
    bool takeKey(const QKeyEvent& event);
    bool takeDrag(QDropEvent& event);
    void finishGesture();
    void showMenu(const QPoint& position);
    void refresh();
    void showWorld();

    Workspace& m_workspace;
    Viewport& m_viewport;
    const Library& m_library;
    Navigator m_navigator;
    CameraControl m_control{m_navigator};
    KeyPointer m_keyPointer;
    QString m_toolKey;
    std::unique_ptr<Tool> m_tool = makeSelectTool();
    GesturePtr m_gesture;
    std::optional<Pointer> m_pointer;
    /// Until the user moves the camera, it keeps everything in view as the window finds its size.
    bool m_showsAll = true;
};

} // namespace ww
