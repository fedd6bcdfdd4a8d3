#include "geo/Photo.h"

#include "core/Tr.h"
#include "geo/Gdal.h"

namespace ww {
namespace {

using Pixel = glm::u8vec4;

/// Reads or writes a rectangle of the file as `size` pixels of its first `bands` bands.
bool transfer(GDALDataset& file, GDALRWFlag way, const glm::ivec2& first, const glm::ivec2& span,
              const glm::ivec2& size, int bands, Pixel* pixels)
{
    return file.RasterIO(way, first.x, first.y, span.x, span.y, pixels, size.x, size.y, GDT_Byte, bands, nullptr,
                         sizeof(Pixel), GSpacing(sizeof(Pixel)) * size.x, 1, nullptr)
           == CE_None;
}

GDALDatasetUniquePtr createPhoto(const QString& path, const glm::ivec2& size)
{
    const std::array<const char*, 7> options{
        "TILED=YES", "COMPRESS=JPEG", "JPEG_QUALITY=85", "PHOTOMETRIC=RGB", "ALPHA=YES", "BIGTIFF=IF_SAFER", nullptr};
    return GDALDatasetUniquePtr(GDALDataset::FromHandle(
        GDALCreate(GDALGetDriverByName("GTiff"), qUtf8Printable(path), size.x, size.y, 4, GDT_Byte, options.data())));
}

} // namespace

bool isPhotoFile(const QString& path)
{
    const gdal::Quiet quiet;
    if (!QStringList{"GTiff", "PNG", "JPEG", "JP2OpenJPEG"}.contains(gdal::driverOf(path)))
        return false;
    const GDALDatasetUniquePtr file = gdal::open(path, gdal::Origin::User);
    return file && file->GetRasterCount() >= 3 && file->GetRasterBand(1)->GetRasterDataType() == GDT_Byte
           && gdal::placementOf(*file);
}

Result<ConvertedPhoto> convertPhoto(const QString& path, const QString& crs, const QString& target,
                                    const Progress& progress)
{
    constexpr int stripRows = 256;
    const gdal::Quiet quiet;
    const GDALDatasetUniquePtr file = gdal::open(path, gdal::Origin::User);
    if (!file)
        return gdal::damaged();
    const glm::ivec2 size(file->GetRasterXSize(), file->GetRasterYSize());
    const Status fits = gdal::checkSize(size.x, size.y);
    const Result<Placement> placement =
        fits ? gdal::checkedPlacement(gdal::placementOf(*file).value_or(Placement()), size, crs) : fits.problem();
    if (!placement)
        return placement.problem();

    GDALDatasetUniquePtr written = createPhoto(target, size);
    if (written)
        gdal::setPlacement(*written, *placement);
    std::vector<Pixel> strip(std::size_t(size.x) * stripRows);
    for (int first = 0; written && first < size.y; first += stripRows) {
        if (progress.isCancelled())
            return gdal::cancelled();
        progress.report(double(first) / size.y);
        const glm::ivec2 span(size.x, std::min(stripRows, size.y - first));
        if (!transfer(*file, GF_Read, {0, first}, span, span, 3, strip.data())
            || file->GetRasterBand(1)->GetMaskBand()->RasterIO(GF_Read, 0, first, span.x, span.y, &strip.front().a,
                                                               span.x, span.y, GDT_Byte, sizeof(Pixel),
                                                               GSpacing(sizeof(Pixel)) * span.x)
                   != CE_None)
            return gdal::damaged();
        transfer(*written, GF_Write, {0, first}, span, span, 4, strip.data());
        written->FlushCache();
    }
    std::vector<int> overviews;
    for (int factor = 2; std::max(size.x, size.y) / factor >= 8; factor *= 2)
        overviews.push_back(factor);
    if (written && !overviews.empty())
        written->BuildOverviews("AVERAGE", static_cast<int>(overviews.size()), overviews.data(), 0, nullptr, nullptr,
                                nullptr);
    if (const Status closed = gdal::close(std::move(written), target); !closed)
        return closed.problem();
    return ConvertedPhoto{*placement, size, QString::fromUtf8(file->GetMetadataItem("TIFFTAG_COPYRIGHT"))};
}

Result<std::shared_ptr<const Photo>> Photo::open(const QString& path, const std::optional<LonLat>& origin)
{
    const gdal::Quiet quiet;
    GDALDatasetUniquePtr file = gdal::open(path, gdal::Origin::Asset);
    if (!file)
        return gdal::damaged();
    if (file->GetRasterCount() != 4)
        return Problem{Tr::tr("It is not an imported photo."),
                       Tr::tr("Import it, instead of copying it into the scenario.")};
    const Result<Layout> layout = Layout::onEarth(gdal::placementOf(*file).value_or(Placement()),
                                                  {file->GetRasterXSize(), file->GetRasterYSize()}, origin);
    if (!layout)
        return layout.problem();
    return std::make_shared<const Photo>(std::move(file), *layout);
}

double Photo::pixelSize() const
{
    return (extent().high.x - extent().low.x) / m_file->GetRasterXSize();
}

std::vector<glm::vec4> Photo::sample(std::span<const Vec2> places, double spacing) const
{
    const Vec2 whole(m_file->GetRasterXSize(), m_file->GetRasterYSize());
    const std::vector<Vec2> cells = m_layout.cellsAt(places);
    const double stride = std::max(spacing / pixelSize(), 1.0);
    Box wanted;
    for (const Vec2& cell : cells)
        wanted.include(Vec3(cell, 0.0));
    const Vec2 first = glm::clamp(glm::floor(Vec2(wanted.low) - stride), Vec2(0.0), whole - 1.0);
    const Vec2 span = glm::clamp(glm::ceil(Vec2(wanted.high) + stride), first + 1.0, whole) - first;
    const glm::ivec2 size = glm::min(glm::ceil(span / stride), 2048.0);

    std::vector<Pixel> window(std::size_t(size.x) * size.y);
    {
        const std::scoped_lock lock(m_mutex);
        const gdal::Quiet quiet;
        // A file that has gone bad since it was opened is see-through.
        transfer(*m_file, GF_Read, first, span, size, 4, window.data());
    }
    const auto at = [&](const glm::ivec2& pixel) {
        return glm::vec4(window[std::size_t(std::min(pixel.y, size.y - 1)) * size.x + std::min(pixel.x, size.x - 1)])
               / 255.0F;
    };
    std::vector<glm::vec4> colours;
    for (const Vec2& cell : cells) {
        const Vec2 place = glm::clamp((cell + 0.5 - first) / span * Vec2(size) - 0.5, Vec2(0.0), Vec2(size - 1));
        const glm::ivec2 low(place);
        const glm::vec2 t = place - Vec2(low);
        glm::vec4& colour = colours.emplace_back(glm::mix(glm::mix(at(low), at(low + glm::ivec2(1, 0)), t.x),
                                                          glm::mix(at(low + glm::ivec2(0, 1)), at(low + 1), t.x), t.y));
        // It fades into the ground around it.
        const Vec2 inside = glm::min(cell + 0.5, whole - 0.5 - cell);
        colour.a *=
            static_cast<float>(glm::smoothstep(0.0, 0.02 * std::min(whole.x, whole.y), std::min(inside.x, inside.y)));
    }
    return colours;
}

} // namespace ww
