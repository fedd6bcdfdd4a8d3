#pragma once

#include "play/controls/BindingStore.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace ww {

/// Chooses what the rebinding dialog changes: one of the profiles, or the scenario. It also copies profiles in and out.
class ProfileBar final : public QWidget
{
    Q_OBJECT

public:
    explicit ProfileBar(BindingStore& store);

    void refresh();

Q_SIGNALS:
    void chosen();

private:
    void choose(int index);
    void change(const std::function<Status(Profiles&)>& what);
    void copy();
    void importFile();
    void exportFile();
    void remove();

    BindingStore& m_store;
    QComboBox* m_list;
    QList<QWidget*> m_buttons;
};

} // namespace ww
