#pragma once

#include "core/Tr.h"
#include "document/Document.h"
#include "document/ObjectType.h"
#include "input/Actions.h"
#include "input/Devices.h"

/// A scenario's own bindings and a user's profile are both documents with these objects, which are a layer over the
/// bindings that come with the program.
namespace ww {

struct BindingType final : ObjectType {
    BindingType()
        : ObjectType(
              {.key = "binding", .label = Tr::tr("Binding"), .help = Tr::tr("What one key, button or axis does.")})
    {}

    Field<QString> input = text({.key = "input", .label = Tr::tr("Input"), .help = Tr::tr("The key, button or axis.")});
    Field<QString> held =
        text({.key = "with", .label = Tr::tr("With"), .help = Tr::tr("A key or button that has to be held first.")});
    Field<Binding::Effect> effect = choice<Binding::Effect>({.key = "effect",
                                                             .label = Tr::tr("Effect"),
                                                             .help = Tr::tr("What it does to the action."),
                                                             .choices = {{"press", Tr::tr("Press")},
                                                                         {"more", Tr::tr("More")},
                                                                         {"less", Tr::tr("Less")},
                                                                         {"full", Tr::tr("Full")},
                                                                         {"lever", Tr::tr("Lever")},
                                                                         {"stick", Tr::tr("Stick")}}});
    Field<bool> isVertical = flag({.key = "vertical",
                                   .label = Tr::tr("Vertical"),
                                   .help = Tr::tr("It works the second half of a two-dimensional axis.")});
    Field<double> low =
        share("low", Tr::tr("Lowest reading"), Tr::tr("What the axis reads at one end."), {-1, 1}, Response().low);
    Field<double> centre = share("centre", Tr::tr("Reading at rest"), Tr::tr("What a stick reads when it is let go."),
                                 {-1, 1}, Response().centre);
    Field<double> high = share("high", Tr::tr("Highest reading"), Tr::tr("What the axis reads at the other end."),
                               {-1, 1}, Response().high);
    Field<bool> isUnfolded =
        flag({.key = "unfold",
              .label = Tr::tr("Unfold"),
              .help = Tr::tr("For a stick that jumps to its highest reading just off its centre.")});
    Field<bool> isInverted =
        flag({.key = "invert", .label = Tr::tr("Invert"), .help = Tr::tr("It works the other way round.")});
    Field<double> zone =
        share("zone", Tr::tr("Dead zone"),
              Tr::tr("Movement that does not count: about a stick’s centre, or at each end of a lever."), {0, 0.45},
              Response().zone);
    Field<double> curve =
        share("curve", Tr::tr("Curve"), Tr::tr("Over 1 gives finer control at first, and under 1 at last."), {0.2, 5},
              Response().curve);
    Field<int> notches = integer({.key = "notches",
                                  .label = Tr::tr("Notches"),
                                  .help = Tr::tr("How many steps its travel has. With 0 it has those of the action."),
                                  .range = {0, 100}});
    Field<double> from =
        share("from", Tr::tr("From"), Tr::tr("Where in the action’s range a lever starts."), {-1, 1}, Response().from);
    Field<double> to =
        share("to", Tr::tr("To"), Tr::tr("Where in the action’s range a lever ends."), {-1, 1}, Response().to);

private:
    Field<double> share(const QString& key, const QString& label, const QString& help, Range range, double fallback)
    {
        return number({.key = key, .label = label, .help = help, .range = range, .fallback = fallback, .step = 0.01});
    }
};

/// Its id is the name of its action.
struct ControlType final : ObjectType {
    explicit ControlType(const BindingType& element)
        : ObjectType({.key = "control",
                      .label = Tr::tr("Control"),
                      .help = Tr::tr("This scenario’s own bindings for one action. Change them in Play ▸ Controls."),
                      .group = Tr::tr("Controls"),
                      .file = "controls.toml",
                      .icon = "controls"})
        , binding(element)
    {}

    const BindingType& binding;
    Field<bool> adds = flag(
        {.key = "adds", .label = Tr::tr("Adds"), .help = Tr::tr("The usual bindings work too."), .isCosmetic = true});
    Field<Objects> bindings = records({.key = "bindings",
                                       .label = Tr::tr("Bindings"),
                                       .help = Tr::tr("Its keys, buttons and axes."),
                                       .isCosmetic = true,
                                       .isHidden = true,
                                       .element = &binding});
};

struct DeviceType final : ObjectType {
    DeviceType()
        : ObjectType({.key = "device",
                      .label = Tr::tr("Device"),
                      .help = Tr::tr("A controller that bindings name. Each desk finds out which one it is."),
                      .group = Tr::tr("Controls"),
                      .file = "controls.toml",
                      .icon = "controls"})
    {}

    Field<QString> model =
        text({.key = "usb",
              .label = Tr::tr("USB ids"),
              .help = Tr::tr("Its maker and model, as in 06a3:0c2d. Without them, any device will do."),
              .isCosmetic = true});
};

struct BindingTypes {
    BindingType binding;
    ControlType control{binding};
    DeviceType device;
};

[[nodiscard]] const BindingTypes& bindingTypes();

/// The maps with a layer's bindings. Those that cannot be understood are left out.
[[nodiscard]] ActionMaps withLayer(ActionMaps maps, const Document& layer);
[[nodiscard]] QList<DeviceRole> rolesIn(const Document& layer);
[[nodiscard]] bool rebinds(const Document& layer, const QString& action);
/// Makes these all of an action's bindings, and adds those of `roles` that they name.
void putBindings(Document& layer, const Action& action, const Bindings& bindings, const QList<DeviceRole>& roles);
void putRole(Document& layer, const DeviceRole& role);
[[nodiscard]] Problems checkBindings(const Document& layer);

} // namespace ww
