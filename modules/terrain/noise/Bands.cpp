#include "terrain/noise/Bands.h"

namespace ww {
namespace {

constexpr std::size_t rowStride = 8;

int layersWiderThan(const Fractal& fractal, double width)
{
    int count = 0;
    for (double frequency = fractal.frequency; count < fractal.octaves && frequency * width <= 1.0; ++count)
        frequency *= fractal.lacunarity;
    return count;
}

/// A row has one place more than its tile at each end. The others that are read are the same for a tile's neighbours.
void addAlongRows(const Fractal& fractal, const Places& places, double strength, std::span<double> values)
{
    const std::size_t columns = places.columns;
    std::vector<Vec3> read;
    read.reserve(places.size() / 2);
    for (std::size_t row = 0; row < places.size(); row += columns) {
        read.push_back(places.world[row]);
        for (std::size_t column = 1; column < columns; column += rowStride)
            read.push_back(places.world[row + column]);
        read.push_back(places.world[row + columns - 1]);
    }
    std::vector<double> found(read.size());
    fractal.sample(read, found);

    const double* next = found.data();
    for (double* value = values.data(); value != values.data() + values.size();) {
        *value = *value * strength + *next++;
        ++value;
        for (std::size_t column = 1; column + 2 < columns; column += rowStride, ++next, value += rowStride) {
            const double from = next[0];
            const double rise = (next[1] - from) / rowStride;
            for (int step = 0; step < int(rowStride); ++step)
                value[step] = value[step] * strength + from + rise * step;
        }
        for (int end = 0; end < 2; ++end, ++value)
            *value = *value * strength + *next++;
    }
}

} // namespace

void sampleBand(const Fractal& fractal, const Places& places, std::span<double> values, Slopes slopes)
{
    // In spacings: from this width on, a layer is close enough to straight between places that are 8 apart.
    const double smoothFrom = slopes == Slopes::Seen ? 64.0 : 20.0;
    Fractal fine = fractal;
    fine.octaves = layersWiderThan(fractal, 2.0 * places.spacing);
    Fractal smooth = fractal;
    const bool hasRows = places.columns % rowStride == 3 && fractal.shape == Fractal::Shape::Perlin;
    smooth.octaves = hasRows ? layersWiderThan(fractal, smoothFrom * places.spacing) : 0;
    double strength = 1.0;
    for (int layer = 0; layer < smooth.octaves; ++layer, ++fine.seed, --fine.octaves) {
        fine.frequency *= fractal.lacunarity;
        strength *= fractal.persistence;
    }
    if (fine.octaves > 0)
        fine.sample(places.world, values);
    else
        std::ranges::fill(values, 0.0);
    if (smooth.octaves > 0)
        addAlongRows(smooth, places, strength, values);
}

} // namespace ww
