#include "input/BindingTypes.h"

namespace ww {
namespace {

/// Calls `visit` with each field of a record and the member of a binding that it holds.
template <typename AnyBinding>
void forEachField(AnyBinding& binding, const auto& visit)
{
    const BindingType& type = bindingTypes().binding;
    visit(type.effect, binding.effect);
    visit(type.isVertical, binding.isVertical);
    visit(type.low, binding.response.low);
    visit(type.centre, binding.response.centre);
    visit(type.high, binding.response.high);
    visit(type.isUnfolded, binding.response.isUnfolded);
    visit(type.isInverted, binding.response.isInverted);
    visit(type.zone, binding.response.zone);
    visit(type.curve, binding.response.curve);
    visit(type.notches, binding.response.notches);
    visit(type.from, binding.response.from);
    visit(type.to, binding.response.to);
}

Result<Input> inputIn(const Document& layer, const QString& text)
{
    Result<Input> input = Input::parse(text);
    if (input && !input->device.isEmpty() && !layer.find(input->device).typeAs<DeviceType>())
        return Problem{Tr::tr("There is no device “%1”.").arg(input->device),
                       Tr::tr("Add a table [device.%1], or correct the name.").arg(input->device)};
    return input;
}

Result<Binding> bindingIn(const Document& layer, const Object& record)
{
    const BindingType& type = bindingTypes().binding;
    const Result<Input> input = inputIn(layer, record.get(type.input));
    if (!input)
        return input.problem();
    Binding binding{*input};
    forEachField(binding, [&](auto field, auto& member) { member = record.get(field); });
    if (input->isAxis() != (binding.effect >= Binding::Effect::Lever))
        return Problem{Tr::tr("“%1” cannot have this effect.").arg(record.get(type.input)),
                       Tr::tr("An axis is a “lever” or a “stick”, and nothing else is.")};
    if (!record.get(type.held).isEmpty()) {
        const Result<Input> held = inputIn(layer, record.get(type.held));
        if (!held)
            return held.problem();
        binding.held = *held;
    }
    return binding;
}

} // namespace

const BindingTypes& bindingTypes()
{
    static const BindingTypes all;
    return all;
}

bool rebinds(const Document& layer, const QString& action)
{
    return layer.find(action).typeAs<ControlType>() != nullptr;
}

ActionMaps withLayer(ActionMaps maps, const Document& layer)
{
    const ControlType& type = bindingTypes().control;
    for (ActionMap& map : maps) {
        for (Action& action : map.actions) {
            if (!rebinds(layer, action.name))
                continue;
            const Object control = layer.find(action.name);
            if (!control.get(type.adds))
                action.bindings.clear();
            for (const Object& record : control.get(type.bindings)) {
                if (const Result<Binding> binding = bindingIn(layer, record);
                    binding && !action.bindings.contains(*binding))
                    action.bindings << *binding;
            }
        }
    }
    return maps;
}

QList<DeviceRole> rolesIn(const Document& layer)
{
    QList<DeviceRole> roles;
    for (const Object& device : layer.ofType(bindingTypes().device))
        roles << DeviceRole{device.id(), device.title(), device.get(bindingTypes().device.model).trimmed().toLower()};
    return roles;
}

void putRole(Document& layer, const DeviceRole& role)
{
    const DeviceType& type = bindingTypes().device;
    Object device = layer.find(role.id).typeAs<DeviceType>() ? layer.find(role.id) : Object(type, role.id);
    layer.put(device.set(type.name, role.name).set(type.model, role.model));
}

void putBindings(Document& layer, const Action& action, const Bindings& bindings, const QList<DeviceRole>& roles)
{
    const ControlType& type = bindingTypes().control;
    Objects records;
    for (const Binding& binding : bindings) {
        Object& record = records.emplace_back(type.binding, QString("b_%1").arg(records.size() + 1));
        record.set(type.binding.input, binding.input.toString())
            .set(type.binding.held, binding.held ? binding.held->toString() : QString());
        forEachField(binding, [&](auto field, const auto& member) { record.set(field, member); });
        for (const DeviceRole& role : roles) {
            if ((role.id == binding.input.device || role.id == binding.held.value_or(Input()).device)
                && !layer.find(role.id))
                putRole(layer, role);
        }
    }
    Object control =
        rebinds(layer, action.name) ? layer.find(action.name) : Object(type, action.name).set(type.name, action.label);
    layer.put(control.set(type.adds, false).set(type.bindings, records));
}

Problems checkBindings(const Document& layer)
{
    const ControlType& type = bindingTypes().control;
    Problems problems;
    for (const Object& control : layer.ofType(type)) {
        for (const Object& record : control.get(type.bindings)) {
            if (const Result<Binding> binding = bindingIn(layer, record); !binding)
                problems << control.problem(binding.problem().cause, binding.problem().mend, type.bindings.index);
        }
    }
    return problems;
}

} // namespace ww
