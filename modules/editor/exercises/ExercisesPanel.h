#pragma once

#include "editor/exercises/PartList.h"

#include <QTimer>

class QComboBox;

namespace ww {

/// Chooses the present exercise, and lists its objectives, triggers and variations as sentences. They are edited on the
/// property sheet.
class ExercisesPanel final : public PartList
{
    Q_OBJECT

public:
    explicit ExercisesPanel(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void addTrigger();
    void addReaction();
    void print();

    QComboBox* m_exercises;
    QTimer m_soon;
};

} // namespace ww
