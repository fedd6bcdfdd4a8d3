#pragma once

#include "input/Capture.h"
#include "play/controls/BindingStore.h"

class QKeyEvent;

namespace ww {

class Prompt;

/// Leads a person through making one binding: pressing or moving it, telling twin devices apart, and settling a
/// conflict. Also through calibrating one.
class Rebinder final : public QObject
{
    Q_OBJECT

public:
    Rebinder(BindingStore& store, Prompt& prompt);

    /// `wanted` has the effect. With `replaced`, it takes the place of that one of the action's bindings.
    void capture(const QString& action, const Binding& wanted, const QString& instruction,
                 std::optional<qsizetype> replaced = {});
    void calibrate(const QString& action, qsizetype index);
    /// Ends whatever it is doing, and shows what the devices or the profile need, if anything.
    void rest();
    /// Whether it takes what controllers do for itself.
    [[nodiscard]] bool isListening() const { return m_step == Step::Capturing || m_step == Step::Identifying; }

Q_SIGNALS:
    void bound(qsizetype index);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Step { Resting, Capturing, AboutToIdentify, Identifying, Deciding, Calibrating };

    void enter(Step step);
    void takeKey(const QKeyEvent& event);
    void take(const Input& input, double value, int device = 0);
    void findRole();
    void followDevices();
    void settleConflicts();
    /// `swaps` takes the input from the other actions, and gives them this one's old input.
    void finish(bool swaps);
    [[nodiscard]] std::optional<qsizetype> counterpart() const;
    [[nodiscard]] ActionMap map() const;

    BindingStore& m_store;
    Prompt& m_prompt;
    Step m_step = Step::Resting;
    QString m_action;
    std::optional<qsizetype> m_replaced;
    std::optional<Capture> m_capture;
    Capture::Caught m_caught;
};

} // namespace ww
