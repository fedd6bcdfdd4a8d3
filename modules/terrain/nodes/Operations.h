#pragma once

#include "terrain/NodeType.h"

namespace ww {

/// An operation from a function with the arguments of Operation::run().
template <typename Function>
std::shared_ptr<Operation> operation(Function function)
{
    class Made final : public Operation
    {
    public:
        explicit Made(Function own) : m_function(std::move(own)) {}
        void run(const Places& places, Inputs& inputs, std::span<double> values) const override
        {
            m_function(places, inputs, values);
        }

    private:
        Function m_function;
    };
    return std::make_shared<Made>(std::move(function));
}

/// An operation from a function of its `count` inputs' values at one place.
template <std::size_t count, typename Function>
OperationPtr eachValue(Function function)
{
    return operation([function](const Places& /*places*/, Inputs& inputs, std::span<double> values) {
        [&]<std::size_t... input>(std::index_sequence<input...>) {
            const std::array<std::span<const double>, count> given{inputs[input]...};
            for (std::size_t i = 0; i < values.size(); ++i)
                values[i] = function(given[input][i]...);
        }(std::make_index_sequence<count>());
    });
}

/// An operation from a function of one point in world space.
template <typename Function>
OperationPtr eachPoint(Function function)
{
    return operation([function](const Places& places, Inputs& /*inputs*/, std::span<double> values) {
        std::ranges::transform(places.world, values.begin(), function);
    });
}

/// 1 within the range, easing to 0 over `falloff` on each side of it.
[[nodiscard]] inline double withinRange(double value, double low, double high, double falloff)
{
    const double outside = std::max(low - value, value - high);
    return outside <= 0.0 ? 1.0 : 1.0 - glm::smoothstep(0.0, std::max(falloff, 1e-9), outside);
}

/// One of each type, made on first use so that its texts are translated.
template <typename... Types>
QList<const ObjectType*> typesOf()
{
    static const std::tuple<Types...> made;
    return {&std::get<Types>(made)...};
}

// The built-in types that only the schema needs to know.
[[nodiscard]] QList<const ObjectType*> patternNodes();
[[nodiscard]] QList<const ObjectType*> shapeNodes();
[[nodiscard]] QList<const ObjectType*> combineNodes();
[[nodiscard]] QList<const ObjectType*> moveNodes();
[[nodiscard]] QList<const ObjectType*> maskNodes();
[[nodiscard]] QList<const ObjectType*> erosionNodes();

} // namespace ww
