// Highway compiles this file once for each instruction set, by including it again.

#include "terrain/noise/Fractal.h"

#include "terrain/noise/Gradients.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/noise/Fractal.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ww::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::ScalableTag<float> floats;
constexpr hn::ScalableTag<std::int32_t> ints;
using Floats = hn::Vec<decltype(floats)>;
using Ints = hn::Vec<decltype(ints)>;

/// A multiple of every vector's width, and small enough for the first-level cache.
constexpr std::size_t blockSize = 256;
/// What a step along each axis, and the seed, add to a lattice point's hash.
constexpr std::array<std::int32_t, 3> axisHash{1619, 31337, 6971};
constexpr std::int32_t seedHash = 1013;

/// A cell's corners are numbered by a bit for each axis.
constexpr std::int32_t cornerHash(unsigned corner)
{
    return ((corner & 1U) != 0 ? axisHash[0] : 0) + ((corner & 2U) != 0 ? axisHash[1] : 0)
           + ((corner & 4U) != 0 ? axisHash[2] : 0);
}

template <typename T>
struct alignas(64) Block : std::array<T, blockSize> {
};

/// Where a block's points are in one octave's lattice.
struct Lattice {
    std::array<Block<std::int32_t>, 3> cell;
    std::array<Block<float>, 3> share;
};

/// Only this step needs doubles: a cell's number is exact, and the share within it is small enough for a float.
void locate(const Block<double>& coordinates, std::size_t count, double frequency, Block<std::int32_t>& cell,
            Block<float>& share)
{
    const hn::ScalableTag<double> doubles;
    const hn::Rebind<float, decltype(doubles)> halfFloats;
    const hn::Rebind<std::int32_t, decltype(doubles)> halfInts;
    for (std::size_t i = 0; i < count; i += hn::Lanes(doubles)) {
        const auto place = hn::Mul(hn::Load(doubles, &coordinates[i]), hn::Set(doubles, frequency));
        const auto whole = hn::Floor(place);
        hn::Store(hn::DemoteTo(halfInts, whole), halfInts, &cell[i]);
        hn::Store(hn::DemoteTo(halfFloats, hn::Sub(place, whole)), halfFloats, &share[i]);
    }
}

struct Gradient {
    Floats x;
    Floats y;
    Floats z;
};

HWY_INLINE Gradient broadcast(const Gradients& table, std::uint32_t hash)
{
    const std::uint32_t index = (hash ^ (hash >> 8U)) & 255U;
    return {hn::Set(floats, table.x[index]), hn::Set(floats, table.y[index]), hn::Set(floats, table.z[index])};
}

/// Every lane is in the same cell, as on smooth ground.
struct OneCell {
    std::uint32_t hash;

    template <bool withZ>
    HWY_INLINE Gradient at(const Gradients& table, unsigned corner) const
    {
        return broadcast(table, hash + cornerHash(corner));
    }
};

/// The lanes cross one border between cells.
struct TwoCells {
    std::uint32_t first;
    std::uint32_t last;
    hn::Mask<decltype(floats)> isFirst;

    template <bool withZ>
    HWY_INLINE Gradient at(const Gradients& table, unsigned corner) const
    {
        const Gradient a = broadcast(table, first + cornerHash(corner));
        const Gradient b = broadcast(table, last + cornerHash(corner));
        return {hn::IfThenElse(isFirst, a.x, b.x), hn::IfThenElse(isFirst, a.y, b.y),
                hn::IfThenElse(isFirst, a.z, b.z)};
    }
};

struct AnyCells {
    Ints hashes;

    template <bool withZ>
    HWY_INLINE Gradient at(const Gradients& table, unsigned corner) const
    {
        const Ints hash = hn::Add(hashes, hn::Set(ints, cornerHash(corner)));
        const Ints index = hn::And(hn::Xor(hash, hn::ShiftRight<8>(hash)), hn::Set(ints, 255));
        const Ints xy = hn::GatherIndex(ints, table.xy.data(), index);
        return {hn::ConvertTo(floats, hn::ShiftRight<16>(hn::ShiftLeft<16>(xy))),
                hn::ConvertTo(floats, hn::ShiftRight<16>(xy)),
                withZ ? hn::GatherIndex(floats, table.z.data(), index) : hn::Zero(floats)};
    }
};

/// The lanes lie in a run of cells along x, as a row of a fine grid does. The run is gathered once, and serves the
/// vectors that follow until they leave it.
class RowOfCells
{
public:
    /// Whether it can serve these lanes, which are in the cells `columns` along x.
    template <bool withZ>
    HWY_INLINE bool moveTo(const Gradients& table, Ints hashes, Ints columns)
    {
        if (m_isFilled && holds(m_hash, m_column, hashes, columns))
            return true;
        if (!holds(hn::GetLane(hashes), hn::GetLane(columns), hashes, columns))
            return false;
        m_hash = hn::GetLane(hashes);
        m_column = hn::GetLane(columns);
        const AnyCells run{hn::Add(hn::Set(ints, m_hash), hn::Mul(hn::Iota(ints, 0), hn::Set(ints, axisHash[0])))};
        for (unsigned edge = 0; edge < (withZ ? 4 : 2); ++edge)
            m_edges[edge] = run.at<withZ>(table, 2 * edge);
        m_isFilled = true;
        return true;
    }

    template <bool withZ>
    HWY_INLINE Gradient at(const Gradients& /*table*/, unsigned corner) const
    {
        const Gradient& edge = m_edges[corner / 2];
        const auto lanes = hn::IndicesFromVec(floats, hn::Add(m_steps, hn::Set(ints, std::int32_t(corner % 2))));
        return {hn::TableLookupLanes(edge.x, lanes), hn::TableLookupLanes(edge.y, lanes),
                hn::TableLookupLanes(edge.z, lanes)};
    }

private:
    HWY_INLINE bool holds(std::int32_t hash, std::int32_t column, Ints hashes, Ints columns)
    {
        const Ints last = hn::Set(ints, std::int32_t(hn::Lanes(ints)) - 2);
        m_steps = hn::Min(hn::Max(hn::Sub(columns, hn::Set(ints, column)), hn::Zero(ints)), last);
        return hn::AllTrue(ints,
                           hn::Eq(hashes, hn::Add(hn::Set(ints, hash), hn::Mul(m_steps, hn::Set(ints, axisHash[0])))));
    }

    std::array<Gradient, 4> m_edges{};
    Ints m_steps{};
    std::int32_t m_hash = 0;
    std::int32_t m_column = 0;
    bool m_isFilled = false;
};

// Nothing here is a fused multiply-add, which only some processors have.
HWY_INLINE Floats mix(Floats a, Floats b, Floats share)
{
    return hn::Add(a, hn::Mul(hn::Sub(b, a), share));
}

HWY_INLINE Floats ease(Floats t)
{
    return hn::Mul(hn::Mul(t, t), hn::Sub(hn::Set(floats, 3.0F), hn::Add(t, t)));
}

template <bool withZ, typename Cells>
HWY_INLINE Floats slope(const Gradients& table, const Cells& cells, unsigned corner, Floats x, Floats y, Floats z)
{
    const Gradient gradient = cells.template at<withZ>(table, corner);
    const Floats level = hn::Add(hn::Mul(gradient.x, x), hn::Mul(gradient.y, y));
    return withZ ? hn::Add(level, hn::Mul(gradient.z, z)) : level;
}

/// The noise from the four corners of one face of a cell.
template <bool withZ, typename Cells>
HWY_INLINE Floats face(const Gradients& table, const Cells& cells, unsigned corner, Floats x, Floats y, Floats z)
{
    const Floats x1 = hn::Sub(x, hn::Set(floats, 1.0F));
    const Floats y1 = hn::Sub(y, hn::Set(floats, 1.0F));
    const Floats south =
        mix(slope<withZ>(table, cells, corner, x, y, z), slope<withZ>(table, cells, corner + 1, x1, y, z), ease(x));
    const Floats north = mix(slope<withZ>(table, cells, corner + 2, x, y1, z),
                             slope<withZ>(table, cells, corner + 3, x1, y1, z), ease(x));
    return mix(south, north, ease(y));
}

/// Where z is 0, as on a flat map, the far face has no weight and is left out.
template <bool withZ, typename Cells>
HWY_INLINE Floats noiseIn(const Gradients& table, const Cells& cells, Floats x, Floats y, Floats z)
{
    const Floats near = face<withZ>(table, cells, 0, x, y, z);
    if constexpr (withZ)
        return mix(near, face<withZ>(table, cells, 4, x, y, hn::Sub(z, hn::Set(floats, 1.0F))), ease(z));
    return near;
}

template <bool withZ>
void octave(const Lattice& lattice, std::size_t count, std::int32_t seed, Block<float>& noise)
{
    const Gradients& table = Gradients::table();
    Block<std::int32_t> hashes;
    RowOfCells row;
    for (std::size_t i = 0; i < count; i += hn::Lanes(ints)) {
        Ints hash = hn::Mul(hn::Set(ints, seed), hn::Set(ints, seedHash));
        for (std::size_t axis = 0; axis < (withZ ? 3 : 2); ++axis)
            hash = hn::Add(hash, hn::Mul(hn::Load(ints, &lattice.cell[axis][i]), hn::Set(ints, axisHash[axis])));
        hn::Store(hash, ints, &hashes[i]);
    }
    for (std::size_t i = 0; i < count; i += hn::Lanes(floats)) {
        const Floats x = hn::Load(floats, &lattice.share[0][i]);
        const Floats y = hn::Load(floats, &lattice.share[1][i]);
        const Floats z = withZ ? hn::Load(floats, &lattice.share[2][i]) : hn::Zero(floats);
        const Ints hash = hn::Load(ints, &hashes[i]);
        const std::int32_t first = hashes[i];
        const std::int32_t last = hashes[i + hn::Lanes(ints) - 1];
        const auto isFirst = hn::Eq(hash, hn::Set(ints, first));
        Floats value;
        if (hn::AllTrue(ints, isFirst))
            value = noiseIn<withZ>(table, OneCell{std::uint32_t(first)}, x, y, z);
        else if (hn::AllTrue(ints, hn::Or(isFirst, hn::Eq(hash, hn::Set(ints, last)))))
            value = noiseIn<withZ>(
                table, TwoCells{std::uint32_t(first), std::uint32_t(last), hn::RebindMask(floats, isFirst)}, x, y, z);
        else if (row.moveTo<withZ>(table, hash, hn::Load(ints, &lattice.cell[0][i])))
            value = noiseIn<withZ>(table, row, x, y, z);
        else
            value = noiseIn<withZ>(table, AnyCells{hash}, x, y, z);
        hn::Store(hn::Mul(value, hn::Set(floats, Gradients::unit)), floats, &noise[i]);
    }
}

/// `weights` carries a ridge's sharpness from one octave to the next.
void accumulate(Fractal::Shape shape, const Block<float>& noise, std::size_t count, float strength,
                Block<float>& weights, Block<float>& sums)
{
    const Floats one = hn::Set(floats, 1.0F);
    for (std::size_t i = 0; i < count; i += hn::Lanes(floats)) {
        Floats signal = hn::Load(floats, &noise[i]);
        if (shape == Fractal::Shape::Billow) {
            signal = hn::Sub(hn::Add(hn::Abs(signal), hn::Abs(signal)), one);
        } else if (shape == Fractal::Shape::Ridged) {
            signal = hn::Sub(one, hn::Abs(signal));
            signal = hn::Mul(hn::Mul(signal, signal), hn::Load(floats, &weights[i]));
            hn::Store(hn::Min(hn::Add(signal, signal), one), floats, &weights[i]);
        }
        hn::Store(hn::Add(hn::Load(floats, &sums[i]), hn::Mul(signal, hn::Set(floats, strength))), floats, &sums[i]);
    }
}

void sampleBlock(const Fractal& fractal, std::span<const Vec3> points, std::span<double> values)
{
    const std::size_t count = hwy::RoundUpTo(points.size(), hn::Lanes(floats));
    std::array<Block<double>, 3> coordinates;
    bool withZ = false;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec3& point = points[std::min(i, points.size() - 1)];
        coordinates[0][i] = point.x;
        coordinates[1][i] = point.y;
        coordinates[2][i] = point.z;
        withZ = withZ || point.z != 0.0;
    }

    const bool isRidged = fractal.shape == Fractal::Shape::Ridged;
    Lattice lattice;
    Block<float> noise;
    Block<float> weights;
    Block<float> sums;
    std::fill_n(weights.begin(), count, 1.0F);
    std::fill_n(sums.begin(), count, 0.0F);
    double frequency = fractal.frequency;
    double strength = 1.0;
    for (int layer = 0; layer < fractal.octaves; ++layer) {
        for (std::size_t axis = 0; axis < (withZ ? 3 : 2); ++axis)
            locate(coordinates[axis], count, frequency, lattice.cell[axis], lattice.share[axis]);
        (withZ ? octave<true> : octave<false>)(lattice, count, fractal.seed + layer, noise);
        accumulate(fractal.shape, noise, count, static_cast<float>(strength), weights, sums);
        frequency *= fractal.lacunarity;
        strength *= isRidged ? 1.0 / fractal.lacunarity : fractal.persistence;
    }

    const double scale = isRidged ? 1.25 : 1.0;
    const double bias = std::array{0.0, 0.5, -1.0}[static_cast<std::size_t>(fractal.shape)];
    for (std::size_t i = 0; i < points.size(); ++i)
        values[i] = sums[i] * scale + bias;
}

} // namespace

void sampleFractal(const Fractal& fractal, std::span<const Vec3> points, std::span<double> values)
{
    for (std::size_t first = 0; first < points.size(); first += blockSize) {
        const std::size_t count = std::min(blockSize, points.size() - first);
        sampleBlock(fractal, points.subspan(first, count), values.subspan(first, count));
    }
}

const char* instructionSet()
{
    return hwy::TargetName(HWY_TARGET);
}

} // namespace ww::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ww {

HWY_EXPORT(sampleFractal);
HWY_EXPORT(instructionSet);

void Fractal::sample(std::span<const Vec3> points, std::span<double> values) const
{
    HWY_DYNAMIC_DISPATCH(sampleFractal)(*this, points, values);
}

const char* noiseInstructionSet()
{
    return HWY_DYNAMIC_DISPATCH(instructionSet)();
}

} // namespace ww
#endif
