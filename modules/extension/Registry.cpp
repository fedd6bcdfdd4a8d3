#include "extension/Registry.h"

#include "extension/PluginLoader.h"

namespace ww {

QStringList Registry::pluginsUsedBy(const Document& document) const
{
    QStringList used;
    for (const Object& object : document.all()) {
        if (const QString owner = m_owners.value(&object.type()); !owner.isEmpty() && !used.contains(owner))
            used << owner;
    }
    used.sort();
    return used;
}

QList<ImportOption> Registry::importOptions() const
{
    QList<ImportOption> all;
    for (const Importer& importer : m_importers) {
        for (const ImportOption& option : importer.options) {
            if (std::ranges::find(all, option.key, &ImportOption::key) == all.end())
                all << option;
        }
    }
    return all;
}

void Registry::addType(const ObjectType& type)
{
    if (const Status added = m_schema.add(type); !added)
        m_problems << added.problem();
}

const Exporter* Registry::findExporter(const QString& key) const
{
    const auto found = std::ranges::find(m_exporters, key, &Exporter::key);
    return found == m_exporters.end() ? nullptr : *found;
}

void Registry::addExporter(const Exporter& exporter)
{
    if (findExporter(exporter.key()))
        m_problems << Problem{Tr::tr("There is a format called “%1” already.").arg(exporter.key()),
                              Tr::tr("Remove one of the two plugins.")};
    else
        m_exporters << &exporter;
}

void Registry::loadPlugins(const QStringList& folders)
{
    const Problems problems =
        ww::loadPlugins<Plugin>(folders, m_plugins, [this](const QString& name, Plugin& plugin) -> Status {
            Registry trial = *this;
            plugin.extend(trial);
            if (trial.m_problems.size() > m_problems.size())
                return trial.m_problems.last();
            for (const ObjectType* type : trial.schema().types().mid(m_schema.types().size()))
                trial.m_owners.insert(type, name);
            trial.m_plugins << name;
            *this = std::move(trial);
            return {};
        });
    m_problems << problems;
}

} // namespace ww
