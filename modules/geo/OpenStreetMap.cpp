#include "geo/OpenStreetMap.h"

#include "core/Files.h"
#include "core/Tr.h"

#include <QFileInfo>

#include <osmium/io/bzip2_compression.hpp>
#include <osmium/io/gzip_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>
#include <osmium/osm/node.hpp>
#include <osmium/osm/way.hpp>

namespace ww {
namespace {

/// In libosmium's words; empty if it is none of its formats.
std::string mapFormatOf(const QString& path)
{
    const Result<QByteArray> start = readFileStart(path, 4096);
    if (!start)
        return {};
    if (start->left(32).contains("OSMHeader"))
        return "pbf";
    if (start->startsWith("\x1f\x8b") || start->startsWith("BZh"))
        return start->startsWith("BZh") ? "osm.bz2" : "osm.gz";
    return QByteArray(*start).replace('\0', "").contains("<osm") ? "osm" : "";
}

/// By its whole path, because libosmium would fetch a name that looks like an address.
osmium::io::File mapFile(const QString& path)
{
    return osmium::io::File(QFileInfo(path).absoluteFilePath().toStdString(), mapFormatOf(path));
}

MapExtract::Tags tagsOf(const osmium::OSMObject& object)
{
    MapExtract::Tags tags;
    for (const osmium::Tag& tag : object.tags())
        tags.insert(tag.key(), tag.value());
    return tags;
}

/// Returns false if it was cancelled, or `visit` said to stop.
template <typename Entity>
bool forEachIn(const QString& path, osmium::osm_entity_bits::type kind, const Progress& progress, double from,
               const std::function<bool(const Entity&)>& visit)
{
    osmium::io::Reader reader(mapFile(path), kind, osmium::io::read_meta::no);
    while (const osmium::memory::Buffer buffer = reader.read()) {
        progress.report(from + 0.5 * double(reader.offset()) / double(std::max<std::size_t>(reader.file_size(), 1)));
        for (const Entity& entity : buffer.select<Entity>()) {
            if (!visit(entity))
                return false;
        }
        if (progress.isCancelled())
            return false;
    }
    return true;
}

} // namespace

bool isMapFile(const QString& path)
{
    const std::string format = mapFormatOf(path);
    if (!format.starts_with("osm."))
        return !format.empty();
    try {
        osmium::io::Reader(mapFile(path), osmium::osm_entity_bits::nothing).header();
        return true;
    } catch (const std::exception&) {
        return path.contains(".osm", Qt::CaseInsensitive);
    }
}

Result<MapExtract> readMap(const QString& path, const char* key, const QStringList& values, std::size_t mostWays,
                           const Progress& progress)
{
    MapExtract extract;
    QSet<qint64> wanted;
    const auto takeWay = [&](const osmium::Way& way) {
        if (const char* value = way.tags()[key];
            !value || (values.isEmpty() ? std::string_view(value) == "no" : !values.contains(value)))
            return true;
        MapExtract::Way& taken = extract.ways.emplace_back(MapExtract::Way{way.id(), {}, tagsOf(way)});
        for (const osmium::NodeRef& node : way.nodes())
            wanted << taken.nodes.emplace_back(node.ref());
        return extract.ways.size() <= mostWays;
    };
    const auto takeNode = [&](const osmium::Node& node) {
        if (wanted.contains(node.id()) && node.location().valid())
            extract.nodes.insert(node.id(), {{node.location().lon(), node.location().lat()}, tagsOf(node)});
        return true;
    };
    try {
        if (forEachIn<osmium::Way>(path, osmium::osm_entity_bits::way, progress, 0.0, takeWay)
            && forEachIn<osmium::Node>(path, osmium::osm_entity_bits::node, progress, 0.5, takeNode))
            return extract;
    } catch (const std::exception& error) {
        return Problem{Tr::tr("The map cannot be read to its end (%1).").arg(error.what()),
                       Tr::tr("It may be cut short or damaged: download or export it again.")};
    }
    if (progress.isCancelled())
        return Problem{Tr::tr("It was cancelled.")};
    return extract;
}

} // namespace ww
