#include "terrain/nodes/Operations.h"

#include <libnoise/noise.h>

namespace ww {
namespace {

struct LevelType final : NodeType {
    LevelType()
        : NodeType(NodeGroup::Source, "const", Tr::tr("Level ground"), Tr::tr("The same height everywhere (const)."))
    {}

    Field<double> height = metres("height", Tr::tr("Height"), Tr::tr("Its height."), heightRange, 0.0);

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        return eachPoint([value = source[height]](const Vec3& /*point*/) { return value; });
    }
};

struct PatternType : NodeType {
    PatternType(const QString& key, const QString& label, const QString& help)
        : NodeType(NodeGroup::Source, key, label, help)
    {}

    Field<double> height = metres("height", Tr::tr("Height"),
                                  Tr::tr("How far the ground rises above zero, and falls below it."), {0, 5000}, 30.0);
    Field<double> size =
        metres("feature_size", Tr::tr("Feature size"), Tr::tr("How large the pattern is (one over the frequency)."),
               {1, 100'000}, 800.0, 10.0);

protected:
    /// `pattern` takes a point in units of the feature size.
    template <typename Pattern>
    OperationPtr scaled(const NodeSource& source, Pattern pattern) const
    {
        return eachPoint([pattern, scale = source[height], frequency = 1.0 / source[size]](const Vec3& point) {
            return scale * pattern(point * frequency);
        });
    }

    /// 1 at whole numbers, and -1 half way between them.
    static double crest(double distance)
    {
        const double share = distance - std::floor(distance);
        return 1.0 - 4.0 * std::min(share, 1.0 - share);
    }
};

struct CheckerboardType final : PatternType {
    CheckerboardType()
        : PatternType("checkerboard", Tr::tr("Squares"), Tr::tr("High and low squares in turn (checkerboard)."))
    {}

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        return scaled(source, [](const Vec3& p) {
            return std::fmod(std::floor(p.x) + std::floor(p.y) + std::floor(p.z), 2.0) == 0.0 ? 1.0 : -1.0;
        });
    }
};

struct CylindersType final : PatternType {
    CylindersType()
        : PatternType("cylinders", Tr::tr("Stripes"),
                      Tr::tr("Ridges that run north and south, as dunes do (cylinders)."))
    {}

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        return scaled(source, [](const Vec3& p) { return crest(std::sqrt(p.x * p.x + p.z * p.z)); });
    }
};

struct SpheresType final : PatternType {
    SpheresType() : PatternType("spheres", Tr::tr("Rings"), Tr::tr("Ridges around the middle of the map (spheres).")) {}

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        return scaled(source, [](const Vec3& p) { return crest(glm::length(p)); });
    }
};

/// The seed points that could be nearest to anywhere in one cell. Neighbouring places share them.
class SeedPoints
{
public:
    explicit SeedPoints(int seed) : m_seed(seed) {}

    Vec3 nearestTo(const Vec3& point)
    {
        // libnoise puts a whole number that is not positive in the cell below it.
        const auto cellOf = [](double value) {
            return static_cast<int>(std::clamp(value, -1e9, 1e9)) - (value > 0.0 ? 0 : 1);
        };
        if (const glm::ivec3 cell(cellOf(point.x), cellOf(point.y), cellOf(point.z)); cell != m_cell)
            gather(cell);
        return *std::ranges::min_element(m_points, {},
                                         [&](const Vec3& seed) { return glm::dot(seed - point, seed - point); });
    }

private:
    void gather(const glm::ivec3& cell)
    {
        m_cell = cell;
        for (int i = 0; i < std::ssize(m_points); ++i) {
            const glm::ivec3 at = cell + glm::ivec3(i % 5, i / 5 % 5, i / 25) - 2;
            const auto stray = [&](int axis) { return noise::ValueNoise3D(at.x, at.y, at.z, m_seed + axis); };
            m_points[i] = Vec3(at) + Vec3(stray(0), stray(1), stray(2));
        }
    }

    int m_seed;
    std::optional<glm::ivec3> m_cell;
    std::array<Vec3, 125> m_points{};
};

struct VoronoiType final : PatternType {
    VoronoiType()
        : PatternType("voronoi", Tr::tr("Cells"),
                      Tr::tr("Irregular plateaus or hollows, like fields or cracked mud (Voronoi)."))
    {}

    Field<double> steps = number({.key = "steps",
                                  .label = Tr::tr("Steps"),
                                  .help = Tr::tr("How much the cells differ in height (displacement)."),
                                  .range = {0, 2},
                                  .fallback = 1.0,
                                  .step = 0.01});
    Field<bool> hollow = flag({.key = "hollow",
                               .label = Tr::tr("Hollow"),
                               .help = Tr::tr("Each cell rises from its middle to its edges (distance).")});
    Field<int> seed = seedField();

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        return OperationPtr(operation([scale = source[height], frequency = 1.0 / source[size],
                                       displacement = source[steps], isHollow = source[hollow], number = source[seed]](
                                          const Places& places, Inputs& /*inputs*/, std::span<double> values) {
            SeedPoints seeds(number);
            for (std::size_t i = 0; i < values.size(); ++i) {
                const Vec3 point = places.world[i] * frequency;
                const Vec3 nearest = seeds.nearestTo(point);
                const glm::ivec3 cell = glm::floor(nearest);
                const double bowl = isHollow ? glm::distance(point, nearest) * std::numbers::sqrt3 - 1.0 : 0.0;
                values[i] = scale * (bowl + displacement * noise::ValueNoise3D(cell.x, cell.y, cell.z));
            }
        }));
    }
};

} // namespace

QList<const ObjectType*> patternNodes()
{
    return typesOf<VoronoiType, CylindersType, SpheresType, CheckerboardType, LevelType>();
}

} // namespace ww
