#include "editor/window/BrushBar.h"

#include "terrain/GroundTypes.h"

#include <QDoubleSpinBox>
#include <QLabel>

namespace ww {

BrushBar::BrushBar(Workspace& workspace, QWidget* parent) : QToolBar(tr("Brush"), parent), m_workspace(workspace)
{
    const StrokeType& type = groundTypes().stroke;
    setObjectName("brushBar");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    addChoices(type.property(type.brush.index));
    addSeparator();
    for (const Field<double> field : {type.radius, type.rise, type.strength})
        addNumber(type.property(field.index));
    addChoices(type.property(type.material.index));

    // An action of a hidden bar has no shortcut, so the keys work only with the brush.
    for (const auto& [key, factor] : {std::pair(Qt::Key_BracketLeft, 0.8), std::pair(Qt::Key_BracketRight, 1.25)}) {
        QAction* action =
            m_sizeActions.emplace_back(new QAction(factor < 1.0 ? tr("Smaller brush") : tr("Larger brush"), this));
        action->setObjectName(factor < 1.0 ? "smaller" : "larger");
        action->setShortcut(key);
        connect(action, &QAction::triggered, this, [this, &type, factor = factor] {
            set(type.property(type.radius.index), std::ceil(m_workspace.brush().get(type.radius) * factor - 0.5));
        });
        m_updates << [this, action] { action->setEnabled(isVisible()); };
        parent->addAction(action);
    }
    connect(this, &QToolBar::visibilityChanged, this,
            [this, &type] { set(type.property(type.brush.index), m_workspace.brush().value(type.brush.index)); });
    set(type.property(type.brush.index), workspace.brush().value(type.brush.index));
}

void BrushBar::addChoices(const Property& property)
{
    for (const Choice& choice : property.choices) {
        QAction* action = addAction(choice.label, this, [this, &property, key = choice.key] { set(property, key); });
        action->setObjectName("brush." + choice.key);
        action->setCheckable(true);
        m_updates << [this, action, &property, key = choice.key] {
            action->setChecked(m_workspace.brush().value(property.index) == Value(key));
            action->setVisible(!property.appliesTo || property.appliesTo(m_workspace.brush()));
        };
    }
}

void BrushBar::addNumber(const Property& property)
{
    auto* box = new QDoubleSpinBox;
    box->setObjectName("brush." + property.key);
    box->setAccessibleName(property.label);
    box->setToolTip(property.help);
    box->setRange(property.range.low, property.range.high);
    box->setDecimals(property.unit == Unit::Metre && property.range.low == 0.0 ? 1 : 0);
    box->setSingleStep(5.0 * property.step);
    box->setSuffix(' ' + unitSymbol(property.unit));
    box->setKeyboardTracking(false);
    auto* label = new QLabel(property.label);
    label->setMargin(4);
    const QList<QAction*> parts{addWidget(label), addWidget(box)};
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, &property](double value) { set(property, value); });
    m_updates << [this, box, parts, &property] {
        const QSignalBlocker blocker(box);
        box->setValue(std::get<double>(m_workspace.brush().value(property.index)));
        for (QAction* part : parts)
            part->setVisible(!property.appliesTo || property.appliesTo(m_workspace.brush()));
    };
}

void BrushBar::set(const Property& property, const Value& value)
{
    m_workspace.setBrush(Object(m_workspace.brush()).setValue(property.index, value));
    for (const auto& update : std::as_const(m_updates))
        update();
}

} // namespace ww
