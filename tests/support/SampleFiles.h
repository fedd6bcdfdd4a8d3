#pragma once

#include <QString>

#include <functional>

class QColor;

namespace ww::test {

/// An OBJ with its materials and a magenta texture: a box 4 m wide, 6 m high and 2 m deep, of 12 triangles.
/// Returns its path.
QString writeHut(const QString& folder);

/// A colour GeoTIFF over the same ground as GeoTiff: its west half is one colour, and its east half another.
void writePhoto(const QString& path, const QColor& west, const QColor& east);

/// A GeoTIFF of the whole Earth in cells of one degree. Heights are by longitude and latitude.
void writeGlobe(const QString& path, const std::function<double(double, double)>& height);

/// Converts a raster with one of GDAL's drivers.
void translateRaster(const QString& from, const QString& to, const char* driver);

/// Converts an OpenStreetMap file to the format that `to` is named for.
void translateMap(const QString& from, const QString& to);

/// Converts a model to one of Assimp's formats.
void translateModel(const QString& from, const QString& to, const char* format);

} // namespace ww::test
