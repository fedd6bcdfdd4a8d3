#pragma once

#include "input/Actions.h"

#include <QWidget>

class QFormLayout;
class QProgressBar;

namespace ww {

struct Property;

/// How one axis responds, with live bars for what it reads and what comes of that.
class ResponseForm final : public QWidget
{
    Q_OBJECT

public:
    ResponseForm();

    void showBinding(const Action& action, const Binding& binding);
    /// Nothing if it is not known.
    void showReading(std::optional<double> raw);

Q_SIGNALS:
    void edited(const ww::Response& response);
    void calibrationRequested();

private:
    void addFlag(const Property& property, bool Response::* member, bool isForLevers);
    void addNumber(const Property& property, double scale, const std::function<double&(Response&)>& member);
    void addNotches();
    void addEnd(const Property& property, double Response::* member);
    void addRow(const Property& property, QWidget* field, const std::function<void()>& refresh);
    [[nodiscard]] bool isLever() const { return m_binding.effect == Binding::Effect::Lever; }

    QFormLayout* m_form;
    QProgressBar* m_raw;
    QProgressBar* m_result;
    Action m_action;
    Binding m_binding;
    double m_last = 0.0;
    QList<std::function<void()>> m_refreshes;
};

} // namespace ww
