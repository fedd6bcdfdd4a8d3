#pragma once

#include "play/controls/Rebinder.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QListWidget;
class QPushButton;

namespace ww {

class ResponseForm;

/// One action's bindings, with the buttons that add and change them.
class ActionPane final : public QWidget
{
    Q_OBJECT

public:
    /// The Tab key comes here from `before`.
    ActionPane(BindingStore& store, Rebinder& rebinder, QWidget& before);

    void showAction(const QString& name);
    void refresh();

private:
    void makeAddButtons();
    void capture(const Binding& wanted, std::optional<qsizetype> replaced);
    void change(const std::function<void(Bindings&, qsizetype row)>& edit);
    void showBinding();
    void showReading();

    BindingStore& m_store;
    Rebinder& m_rebinder;
    Action m_action;
    QWidget* m_before;
    QLabel* m_title;
    QListWidget* m_list;
    QGridLayout* m_adding;
    QPushButton* m_change = nullptr;
    QPushButton* m_remove = nullptr;
    QPushButton* m_reset = nullptr;
    ResponseForm* m_form;
};

} // namespace ww
