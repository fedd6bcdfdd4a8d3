#include "extension/Registry.h"
#include "systems/running/Troop.h"

/// The example in docs/extending-models.md: a kind of stock, and a behaviour.
namespace orchard {

using namespace ww;

struct PerishableType final : systems::StockType {
    PerishableType() : StockType({"perishable", Tr::tr("Perishable stock"), Tr::tr("A stock that rots by itself.")}) {}

    Field<double> halfLife = number({.key = "half_life",
                                     .label = Tr::tr("Half-life"),
                                     .help = Tr::tr("The time in which half of it rots."),
                                     .range = {0.001, 1e6},
                                     .fallback = 10.0});

    [[nodiscard]] double settle(const Object& stock, double level, double dt) const override
    {
        return level * std::exp2(-dt / stock.get(halfLife));
    }
};

struct ClimbType final : systems::BehaviourType {
    ClimbType() : BehaviourType({"climb", Tr::tr("Climb"), Tr::tr("Goes straight uphill, and fails on level ground.")})
    {}

    Field<double> stride = number({.key = "stride",
                                   .label = Tr::tr("Stride"),
                                   .help = Tr::tr("How far it goes each time."),
                                   .unit = Unit::Metre,
                                   .range = {0, 100},
                                   .fallback = 1.0});

    void act(const Object& behaviour, systems::Troop& troop) const override
    {
        const double far = behaviour.get(stride);
        troop.keepIf([&](std::size_t member) {
            const auto rise = [&, here = troop.place(member)](const Vec2& way) {
                return troop.world.arena.heightAt(here + way) - troop.world.arena.heightAt(here - way);
            };
            const Vec2 uphill(rise({1.0, 0.0}), rise({0.0, 1.0}));
            troop.herd.setHeading(troop.rows[member], uphill);
            return glm::length(uphill) > 1e-3 && troop.advance(member, far);
        });
    }
};

class OrchardPlugin final : public QObject, public Plugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::Plugin)

public:
    void extend(Registry& registry) override
    {
        registry.addType(m_perishable);
        registry.addType(m_climb);
    }

private:
    PerishableType m_perishable;
    ClimbType m_climb;
};

} // namespace orchard

#include "OrchardPlugin.moc"
