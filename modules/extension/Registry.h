#pragma once

#include "document/Schema.h"
#include "extension/Cockpit.h"
#include "extension/Exporter.h"

#include <QtPlugin>

namespace ww {

/// By their names on the command line, without the dashes.
using ImportOptions = QMap<QString, QString>;

/// The files that one importer recognises, on their way into a document.
struct Import {
    QStringList paths;
    ImportOptions options;
    Document& document;
    Problems& warnings;
    const Progress& progress;
    Vec2 focus{0.0}; ///< Where on the map to put what has no place of its own.
};

struct ImportOption {
    QString key;
    QString help;
    QList<Choice> choices;
};

struct Importer {
    QString label;        ///< For a file dialog: "Elevation files".
    QStringList patterns; ///< Likewise: "*.tif". Files are recognised by content, not by these.
    QList<ImportOption> options;
    std::function<bool(const QString& path)> recognises;
    /// After a failure the document is thrown away, so it need not tidy up.
    std::function<Status(const Import&)> run;
    /// A file that this accepts goes to no other importer. Either this or `recognises` may be empty.
    std::function<bool(const QString& path, const ImportOptions& options)> claims;
};

/// A figure that a layer works out for a world. It becomes a command of `waywright`.
struct Measure {
    QString name;
    QString help;
    QString jsonKey;
    Unit unit = Unit::None;
};

/// All that the modules and the headless plugins contribute. Filled at start-up, and only read afterwards.
class Registry
{
public:
    [[nodiscard]] const Schema& schema() const { return m_schema; }
    [[nodiscard]] const QList<LayerBuilder>& layers() const { return m_layers; }
    [[nodiscard]] const QList<Importer>& importers() const { return m_importers; }
    [[nodiscard]] QList<ImportOption> importOptions() const;
    [[nodiscard]] const QList<const Exporter*>& exporters() const { return m_exporters; }
    /// Null if no format has the key.
    [[nodiscard]] const Exporter* findExporter(const QString& key) const;
    [[nodiscard]] const QList<Measure>& measures() const { return m_measures; }
    /// An empty one, if no plugin has that role.
    [[nodiscard]] Cockpit cockpitOf(const QString& role) const { return m_cockpits.value(role); }
    /// The names of the plugins that are loaded.
    [[nodiscard]] const QStringList& plugins() const { return m_plugins; }
    /// The plugins whose types a document uses, sorted.
    [[nodiscard]] QStringList pluginsUsedBy(const Document& document) const;
    /// The plugins that could not be used, and why.
    [[nodiscard]] const Problems& problems() const { return m_problems; }

    void addType(const ObjectType& type);
    void addLayer(LayerBuilder builder) { m_layers << std::move(builder); }
    void addImporter(Importer importer) { m_importers << std::move(importer); }
    /// It must outlive the registry.
    void addExporter(const Exporter& exporter);
    void addMeasure(Measure measure) { m_measures << std::move(measure); }
    void addCockpit(const Cockpit& cockpit) { m_cockpits.insert(cockpit.role, cockpit); }

    /// Loads the headless plugins of these folders. One that fails leaves nothing behind but its problem.
    void loadPlugins(const QStringList& folders);

private:
    Schema m_schema;
    QList<LayerBuilder> m_layers;
    QList<Importer> m_importers;
    QList<const Exporter*> m_exporters;
    QList<Measure> m_measures;
    QHash<QString, Cockpit> m_cockpits;
    QStringList m_plugins;
    QHash<const ObjectType*, QString> m_owners;
    Problems m_problems;
};

/// The part of a plugin that needs no display: its types, derived data, simulation and formats.
class Plugin
{
public:
    virtual ~Plugin() = default;
    virtual void extend(Registry& registry) = 0;
};

} // namespace ww

#define WAYWRIGHT_PLUGIN_IID "org.waywright.Plugin/1"
Q_DECLARE_INTERFACE(ww::Plugin, WAYWRIGHT_PLUGIN_IID)
