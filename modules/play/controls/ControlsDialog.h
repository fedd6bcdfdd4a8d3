#pragma once

#include "play/controls/Rebinder.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace ww {

class ActionPane;
class ProfileBar;

/// The rebinding dialog of the studio and the player.
class ControlsDialog final : public QDialog
{
    Q_OBJECT

public:
    /// With a `history`, it can also change the scenario's own bindings.
    ControlsDialog(Controls& controls, History* history, QWidget* parent);
    ~ControlsDialog() override;

    /// Goes to the first action of the map with this key, if there is one.
    void showMap(const QString& key);
    [[nodiscard]] bool isListening() const { return m_rebinder.isListening(); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeFooter();
    void listActions();
    void refresh();
    void filter();
    void showDevices();

    BindingStore m_store;
    Prompt* m_prompt;
    Rebinder m_rebinder;
    ProfileBar* m_profiles;
    QLineEdit* m_search;
    QTreeWidget* m_actions;
    ActionPane* m_pane;
    QLabel* m_devices;
    QPushButton* m_identify = nullptr;
};

} // namespace ww
