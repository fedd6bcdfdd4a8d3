#pragma once

#include "core/Worker.h"
#include "geo/Layout.h"

#include <glm/gtc/type_precision.hpp>

#include <mutex>

namespace ww {

/// Whether the file is a colour picture that says where it lies.
[[nodiscard]] bool isPhotoFile(const QString& path);

struct ConvertedPhoto {
    Placement placement;
    glm::ivec2 size{0};
    QString credit;
};

/// Writes such a file as the kind of GeoTIFF that Photo reads, a strip at a time. `crs` is as typed, or empty.
Result<ConvertedPhoto> convertPhoto(const QString& path, const QString& crs, const QString& target,
                                    const Progress& progress = {});

/// An aerial photo on a scenario's map. It is read by window, and any thread may sample it.
class Photo
{
public:
    /// Problems name no file.
    static Result<std::shared_ptr<const Photo>> open(const QString& path, const std::optional<LonLat>& origin);

    Photo(std::shared_ptr<GDALDataset> file, Layout layout) : m_file(std::move(file)), m_layout(std::move(layout)) {}

    [[nodiscard]] const Box& extent() const { return m_layout.extent(); }
    /// About how many metres a pixel covers.
    [[nodiscard]] double pixelSize() const;
    /// Red, green, blue and opacity, from 0 to 1, at places that are close together and about `spacing` apart.
    [[nodiscard]] std::vector<glm::vec4> sample(std::span<const Vec2> places, double spacing) const;

private:
    mutable std::mutex m_mutex;
    std::shared_ptr<GDALDataset> m_file;
    Layout m_layout;
};

} // namespace ww
