#include "terrain/Nodes.h"

#include "geo/Elevation.h"

#include <QRegularExpression>

#include <libnoise/noise.h>

namespace ww {
namespace {

/// An operation that works out each place by itself.
template <typename Function>
class EachPlace final : public Operation
{
public:
    explicit EachPlace(Function function) : m_function(std::move(function)) {}

    void run(const Places& /*places*/, Inputs inputs, std::span<double> heights) const override
    {
        for (std::size_t i = 0; i < heights.size(); ++i)
            heights[i] = m_function([&](std::size_t input) { return inputs[input][i]; });
    }

private:
    Function m_function;
};

template <typename Function>
OperationPtr eachPlace(Function function)
{
    return std::make_shared<EachPlace<Function>>(std::move(function));
}

template <typename Module>
class Noise final : public Operation
{
public:
    template <typename Type>
    Noise(const Type& type, const Object& node) : m_height(node.get(type.height))
    {
        m_module.SetFrequency(1.0 / node.get(type.featureSize));
        m_module.SetOctaveCount(node.get(type.detail));
        m_module.SetSeed(node.get(type.seed));
        if constexpr (std::is_base_of_v<RoughNoiseType, Type>)
            m_module.SetPersistence(node.get(type.roughness));
    }

    void run(const Places& places, Inputs /*inputs*/, std::span<double> heights) const override
    {
        for (std::size_t i = 0; i < heights.size(); ++i)
            heights[i] = m_height * m_module.GetValue(places.world[i].x, places.world[i].y, places.world[i].z);
    }

private:
    Module m_module;
    double m_height;
};

class RealGround final : public Operation
{
public:
    explicit RealGround(Elevation elevation) : m_elevation(std::move(elevation)) {}

    void run(const Places& places, Inputs /*inputs*/, std::span<double> heights) const override
    {
        for (std::size_t i = 0; i < heights.size(); ++i)
            heights[i] = m_elevation.heightAt(places.map[i]);
    }

    [[nodiscard]] Box extent() const override { return m_elevation.extent(); }

private:
    Elevation m_elevation;
};

} // namespace

Result<OperationPtr> PerlinType::compile(const Object& node, const Document& /*document*/) const
{
    return OperationPtr(std::make_shared<Noise<noise::module::Perlin>>(*this, node));
}

Result<OperationPtr> BillowType::compile(const Object& node, const Document& /*document*/) const
{
    return OperationPtr(std::make_shared<Noise<noise::module::Billow>>(*this, node));
}

Result<OperationPtr> RidgedType::compile(const Object& node, const Document& /*document*/) const
{
    return OperationPtr(std::make_shared<Noise<noise::module::RidgedMulti>>(*this, node));
}

Result<OperationPtr> ScaleBiasType::compile(const Object& node, const Document& /*document*/) const
{
    return eachPlace([scale = node.get(scale), bias = node.get(bias)](auto in) { return in(0) * scale + bias; });
}

Result<OperationPtr> AddType::compile(const Object& /*node*/, const Document& /*document*/) const
{
    return eachPlace([](auto in) { return in(0) + in(1); });
}

Result<OperationPtr> SelectType::compile(const Object& node, const Document& /*document*/) const
{
    return eachPlace([threshold = node.get(threshold), blend = node.get(blend)](auto in) {
        const double share =
            blend > 0.0 ? glm::smoothstep(threshold - blend, threshold + blend, in(2)) : glm::step(threshold, in(2));
        return glm::mix(in(0), in(1), share);
    });
}

Result<RasterOptions> ElevationFileType::options(const Object& node) const
{
    // Only a code is accepted, because a PROJ string can name files outside the scenario.
    static const QRegularExpression code(R"(^(?:([A-Za-z]+)\s*[: ]\s*)?(\d+)$)");
    constexpr std::array<std::optional<double>, 4> metres{std::nullopt, 1.0, 0.3048, 1200.0 / 3937.0};

    RasterOptions chosen{.metresPerUnit = metres.at(static_cast<std::size_t>(node.get(heightUnit)))};
    if (const QString typed = node.get(crs).trimmed(); !typed.isEmpty()) {
        const QRegularExpressionMatch match = code.match(typed);
        if (!match.hasMatch())
            return Problem{Tr::tr("“%1” is not the code of a coordinate system.").arg(typed),
                           Tr::tr("Give its EPSG code, such as EPSG:32632.")};
        chosen.crs = (match.captured(1).isEmpty() ? "EPSG" : match.captured(1).toUpper()) + ':' + match.captured(2);
    }
    return chosen;
}

Result<OperationPtr> ElevationFileType::compile(const Object& node, const Document& document) const
{
    const QString file = node.get(source);
    if (!document.assets().contains(file))
        return Problem{Tr::tr("It has no file, so it gives level ground."), Tr::tr("Import an elevation file.")};
    const Result<RasterOptions> chosen = options(node);
    if (!chosen)
        return chosen.problem();
    Result<Raster> raster = readGeoTiff(document.assets()[file].path, *chosen);
    if (!raster)
        return Problem{file + ": " + raster.problem().cause, raster.problem().mend};
    const LonLat origin = mapOrigin(document).value_or(raster->centre);
    Result<Elevation> elevation = Elevation::place(std::move(*raster), origin);
    if (!elevation)
        return elevation.problem();
    return OperationPtr(std::make_shared<RealGround>(std::move(*elevation)));
}

const Nodes& nodes()
{
    static const Nodes types;
    return types;
}

} // namespace ww
