#include "support/SampleFiles.h"

#include "support/Fixtures.h"

#include <QImage>

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <gdal_priv.h>
#include <ogr_spatialref.h>

#include <osmium/io/any_compression.hpp>
#include <osmium/io/pbf_output.hpp>
#include <osmium/io/xml_input.hpp>
#include <osmium/io/xml_output.hpp>

namespace ww::test {

QString writeHut(const QString& folder)
{
    QImage paint(8, 8, QImage::Format_RGB32);
    paint.fill(Qt::magenta);
    paint.save(folder + "/Paint.png");
    writeBytes(folder + "/hut.mtl", "newmtl wall\nKd 1 1 1\nmap_Kd Paint.png\n");
    writeBytes(
        folder + "/hut.obj",
        "mtllib hut.mtl\nv 0 0 0\nv 4 0 0\nv 4 6 0\nv 0 6 0\nv 0 0 2\nv 4 0 2\nv 4 6 2\nv 0 6 2\nvt 0.5 0.5\nusemtl wall\n"
        "f 4/1 3/1 2/1 1/1\nf 5/1 6/1 7/1 8/1\nf 1/1 2/1 6/1 5/1\nf 2/1 3/1 7/1 6/1\nf 3/1 4/1 8/1 7/1\nf 4/1 1/1 5/1 8/1\n");
    return folder + "/hut.obj";
}

void writePhoto(const QString& path, const QColor& west, const QColor& east)
{
    constexpr int side = 404;
    QImage picture(side, side, QImage::Format_RGBX8888);
    for (int i = 0; i < side * side; ++i)
        picture.setPixelColor(i % side, i / side, i % side < side / 2 ? west : east);
    GDALAllRegister();
    const GDALDatasetUniquePtr file(
        GetGDALDriverManager()->GetDriverByName("GTiff")->Create(qPrintable(path), side, side, 3, GDT_Byte, nullptr));
    std::array transform{500'000.0 - 1010.0, 5.0, 0.0, 6'700'000.0 + 1010.0, 0.0, -5.0};
    OGRSpatialReference crs;
    crs.importFromEPSG(32632);
    file->SetGeoTransform(transform.data());
    file->SetSpatialRef(&crs);
    std::ignore = file->RasterIO(GF_Write, 0, 0, side, side, picture.bits(), side, side, GDT_Byte, 3, nullptr, 4,
                                 picture.bytesPerLine(), 1, nullptr);
}

void writeGlobe(const QString& path, const std::function<double(double, double)>& height)
{
    GDALAllRegister();
    GDALDatasetH file =
        GDALCreate(GDALGetDriverByName("GTiff"), qUtf8Printable(path), 360, 180, 1, GDT_Float32, nullptr);
    std::array transform{-180.0, 1.0, 0.0, 90.0, 0.0, -1.0};
    GDALSetGeoTransform(file, transform.data());
    GDALSetProjection(file, "EPSG:4326");
    std::vector<double> values;
    for (int row = 0; row < 180; ++row) {
        for (int column = 0; column < 360; ++column)
            values.push_back(height(column - 179.5, 89.5 - row));
    }
    const CPLErr written =
        GDALRasterIO(GDALGetRasterBand(file, 1), GF_Write, 0, 0, 360, 180, values.data(), 360, 180, GDT_Float64, 0, 0);
    GDALClose(file);
    if (written != CE_None)
        throw std::runtime_error("The globe could not be written.");
}

void translateRaster(const QString& from, const QString& to, const char* driver)
{
    GDALAllRegister();
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    const GDALDatasetUniquePtr source(GDALDataset::Open(qPrintable(from)));
    GDALClose(GetGDALDriverManager()->GetDriverByName(driver)->CreateCopy(qPrintable(to), source.get(), 0, nullptr,
                                                                          nullptr, nullptr));
}

void translateMap(const QString& from, const QString& to)
{
    osmium::io::Writer writer(to.toStdString());
    writer(osmium::io::read_file(from.toStdString()));
    writer.close();
}

void translateModel(const QString& from, const QString& to, const char* format)
{
    Assimp::Importer importer;
    Assimp::Exporter().Export(importer.ReadFile(from.toStdString(), aiProcess_Triangulate), format, to.toStdString());
}

} // namespace ww::test
