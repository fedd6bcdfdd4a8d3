#pragma once

#include "buildings/styles/Sample.h"
#include "core/Worker.h"
#include "editor/panels/PluginPanel.h"

#include <QTimer>

class QLabel;
class QPushButton;

namespace ww {
class ModelPreview;
class Workspace;
} // namespace ww

namespace ww::buildings {

class RuleEdit;

/// The rules of what is selected, and what they build. The preview follows each key; the scenario gets the text at a
/// pause in the typing, as one undo step.
class RulesPanel final : public PluginPanel
{
    Q_OBJECT

public:
    explicit RulesPanel(Workspace& workspace);
    ~RulesPanel() override;

private:
    /// Whose rules are shown.
    struct Topic {
        QString rulesId; ///< An object's id, or a shipped key. Empty if the selection has no rules.
        bool isForStreets = false;
        QString userId; ///< The selected object that uses them, if it is not their own.
    };

    [[nodiscard]] Topic topicOfSelection() const;
    void layOut();
    void follow();
    void showText();
    void handOver();
    void makeOwn();
    void tryOut();
    void showSample(const Sample& sample);

    Workspace& m_workspace;
    Topic m_topic;
    QString m_stored; ///< The text as the scenario last had it.
    QString m_tried;
    std::uint64_t m_seed = 0;
    QLabel* m_title;
    QPushButton* m_own;
    QPushButton* m_another;
    RuleEdit* m_edit;
    QLabel* m_verdict;
    ModelPreview* m_preview;
    QTimer m_pause;
    Worker m_worker;
};

} // namespace ww::buildings
