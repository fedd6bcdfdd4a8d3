#include "play/controls/ResponseForm.h"

#include "input/BindingTypes.h"
#include "play/shell/Dialogs.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace ww {
namespace {

QDoubleSpinBox* makeSpinBox(int decimals, double step)
{
    auto* box = new QDoubleSpinBox;
    box->setDecimals(decimals);
    box->setSingleStep(step);
    box->setKeyboardTracking(false);
    return box;
}

} // namespace

ResponseForm::ResponseForm() : m_form(new QFormLayout(this)), m_raw(new QProgressBar), m_result(new QProgressBar)
{
    m_form->setContentsMargins({});
    m_raw->setObjectName("raw");
    m_result->setObjectName("result");
    m_form->addRow(tr("It reads"), m_raw);
    m_form->addRow(tr("Result"), m_result);
    QPushButton* calibrate = makeButton(tr("Calibrate…"), [this] { Q_EMIT calibrationRequested(); });
    calibrate->setObjectName("calibrate");
    m_form->addRow(tr("Travel"), calibrate);

    const BindingType& type = bindingTypes().binding;
    addFlag(type.property(type.isInverted.index), &Response::isInverted, true);
    addFlag(type.property(type.isUnfolded.index), &Response::isUnfolded, false);
    addNumber(type.property(type.zone.index), 100.0, &Response::zone);
    addNumber(type.property(type.curve.index), 1.0, &Response::curve);
    addNotches();
    addEnd(type.property(type.from.index), &Response::from);
    addEnd(type.property(type.to.index), &Response::to);
    m_refreshes << [this, &type] {
        static_cast<QLabel*>(m_form->labelForField(findChild<QWidget*>("zone")))
            ->setText(isLever() ? tr("End zones") : type.property(type.zone.index).label);
    };
}

void ResponseForm::addRow(const Property& property, QWidget* field, const std::function<void()>& refresh)
{
    field->setObjectName(property.key);
    field->setToolTip(property.help);
    m_form->addRow(property.label, field);
    m_refreshes << [field, refresh] {
        const QSignalBlocker silence(field);
        refresh();
    };
}

void ResponseForm::addFlag(const Property& property, bool Response::* member, bool isForLevers)
{
    auto* box = new QCheckBox;
    connect(box, &QCheckBox::toggled, this, [this, member](bool isOn) {
        m_binding.response.*member = isOn;
        Q_EMIT edited(Response(m_binding.response));
    });
    addRow(property, box, [this, box, member, isForLevers] {
        box->setChecked(m_binding.response.*member);
        m_form->setRowVisible(box, isForLevers || !isLever());
    });
}

void ResponseForm::addNumber(const Property& property, double scale, const std::function<double&(Response&)>& member)
{
    QDoubleSpinBox* box = scale == 1.0 ? makeSpinBox(1, 0.1) : makeSpinBox(0, 1.0);
    box->setSuffix(scale == 1.0 ? QString() : ' ' + unitSymbol(Unit::Percent));
    box->setRange(property.range.low * scale, property.range.high * scale);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, member, scale](double value) {
        member(m_binding.response) = roundTo(value / scale, 0.01);
        Q_EMIT edited(Response(m_binding.response));
    });
    addRow(property, box, [this, box, member, scale] { box->setValue(member(m_binding.response) * scale); });
}

void ResponseForm::addNotches()
{
    const Property& property = bindingTypes().binding.property(bindingTypes().binding.notches.index);
    QDoubleSpinBox* box = makeSpinBox(0, 1.0);
    box->setRange(property.range.low, property.range.high);
    box->setSpecialValueText(tr("Those of the action"));
    connect(box, &QDoubleSpinBox::valueChanged, this, [this](double value) {
        m_binding.response.notches = static_cast<int>(value);
        Q_EMIT edited(Response(m_binding.response));
    });
    addRow(property, box, [this, box] { box->setValue(m_binding.response.notches); });
}

/// It is shown in the action's own units, such as the steps of a brake.
void ResponseForm::addEnd(const Property& property, double Response::* member)
{
    QDoubleSpinBox* box = makeSpinBox(1, 0.1);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, member](double value) {
        m_binding.response.*member = roundTo(m_action.shareOf(value), 0.001);
        Q_EMIT edited(Response(m_binding.response));
    });
    addRow(property, box, [this, box, member] {
        const bool isAxis = m_action.kind != Action::Kind::Lever;
        box->setDecimals(isAxis || m_action.notch < 1.0 ? 1 : 0);
        box->setSingleStep(isAxis ? 0.1 : m_action.notch);
        box->setRange(isAxis ? -1.0 : m_action.minimum, m_action.maximum);
        box->setValue(std::lerp(m_action.minimum, m_action.maximum, m_binding.response.*member));
        m_form->setRowVisible(box, isLever() && m_action.kind != Action::Kind::Button);
    });
}

void ResponseForm::showBinding(const Action& action, const Binding& binding)
{
    m_action = action;
    m_binding = binding;
    for (const auto& refresh : std::as_const(m_refreshes))
        refresh();
}

void ResponseForm::showReading(std::optional<double> raw)
{
    const auto show = [](QProgressBar& bar, double share, const QString& text) {
        bar.setValue(static_cast<int>(std::lround(100.0 * std::clamp(share, 0.0, 1.0))));
        bar.setFormat(text);
    };
    if (!raw) {
        show(*m_raw, 0.0, tr("Not known yet"));
        show(*m_result, 0.0, {});
        return;
    }
    show(*m_raw, (*raw + 1.0) / 2.0, displayText(*raw, Unit::None, 2));
    m_last = isLever() ? m_binding.response.ofLever(*raw) : m_binding.response.ofStick(*raw, m_last);
    if (isLever() && m_action.kind == Action::Kind::Lever) {
        const double value = roundTo(std::lerp(m_action.minimum, m_action.maximum, m_last), m_action.notch);
        show(*m_result, m_action.shareOf(value), displayText(value + 0.0, Unit::None, 2));
    } else {
        show(*m_result, isLever() ? m_last : (m_last + 1.0) / 2.0, displayText(m_last, Unit::None, 2));
    }
}

} // namespace ww
