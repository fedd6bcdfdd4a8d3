#include "editor/Library.h"

#include "extension/PluginLoader.h"
#include "path/Structures.h"
#include "scene/StockModels.h"
#include "sim/exercise/ExerciseTypes.h"
#include "sim/exercise/RoleType.h"
#include "terrain/NodeType.h"
#include "terrain/SceneryTypes.h"
#include "world/Markers.h"
#include "world/Scenery.h"

#include <map>

namespace ww {
namespace {

ModelBuilder lawn()
{
    ModelBuilder builder;
    builder.paint(rgb(0x5f7f38)).cylinder({0, 0, -1}, {0, 0, 0}, 9, 8, 24);
    return builder;
}

ModelPtr onLawn(const std::vector<std::pair<QString, Vec3>>& things, double scale)
{
    ModelBuilder builder = lawn();
    for (const auto& [key, place] : things)
        builder.at({place}).add(*stockModel(key).whole(), scale);
    return builder.build();
}

void giveFirstModel(Document& document, const QString& id)
{
    const ScatterType& type = sceneryTypes().scatter;
    document.put(document.find(id).set(type.models, {Object(type.entry, "m_1")}));
}

QList<LibraryItem> withTheme(const QString& theme, QList<LibraryItem> items)
{
    for (LibraryItem& item : items)
        item.theme = theme;
    return items;
}

QList<LibraryItem> studioItems()
{
    LibraryItem sculpt = LibraryItem::of(
        groundTypes().stroke,
        lawn().cylinder({0, 0, 0}, {0, 0, 3}, 8, 3, 24).cylinder({0, 0, 3}, {0, 0, 3.7}, 3, 0, 24).build(), {},
        Qt::Key_B);
    sculpt.label = Tr::tr("Sculpt");
    sculpt.help = Tr::tr("Raise, lower, smooth or flatten the ground by hand, or paint forest, rock, sand or snow.");
    LibraryItem prop = LibraryItem::of(sceneryTypes().prop, stockModel("spruce").whole());
    prop.label = Tr::tr("Tree or rock");
    LibraryItem scatter = LibraryItem::of(
        sceneryTypes().scatter,
        onLawn({{"spruce", {-3, 2, 0}}, {"birch", {3, 3, 0}}, {"pine", {1, -4, 0}}, {"boulder", {-4, -3, 0}}}, 0.5));
    scatter.help = Tr::tr("A forest, or rocks, grass or your own models, wherever the ground suits them.");
    scatter.complete = giveFirstModel;
    return withTheme(
               Tr::tr("Ground and Scenery"),
               {LibraryItem::of(bridgeType(), structureSample(Stretch::Kind::Bridge)),
                LibraryItem::of(tunnelType(), structureSample(Stretch::Kind::Tunnel)),
                LibraryItem::of(groundTypes().lake,
                                lawn().paint(rgb(0x2f6f9a)).cylinder({0, 0, 0}, {0, 0, 0.1}, 6.5, 6.5, 24).build()),
                LibraryItem::of(markerType(), markerModel(), {}, Qt::Key_M),
                LibraryItem::of(exerciseTypes().zone,
                                lawn().paint(rgb(0xb985e0)).cylinder({0, 0, 0}, {0, 0, 0.1}, 6.0, 6.0, 24).build(), {},
                                Qt::Key_O),
                sculpt, prop,
                LibraryItem::of(rowType(),
                                onLawn({{"pole", {0, -6, 0}}, {"pole", {0, 0, 0}}, {"pole", {0, 6, 0}}}, 0.7)),
                scatter, LibraryItem::of(sceneryTypes().texture, lawn().build())})
           << LibraryItem::of(roleType(), lawn().build());
}

/// The types of a plugin that has no editor part to offer them in its own way.
QList<LibraryItem> plainItemsOf(const Registry& registry, const QString& plugin)
{
    QList<LibraryItem> items;
    for (const ObjectType* type : registry.schema().types()) {
        Document sample;
        const Object object = sample.create(*type);
        sample.put(object);
        if (!object.typeAs<GraphItemType>() && registry.pluginsUsedBy(sample).contains(plugin))
            items << LibraryItem::of(*type, lawn().build());
    }
    return items;
}

} // namespace

Library::Library(Workspace& workspace, Problems& problems) : m_workspace(workspace)
{
    // They are listed in the order of their headless parts, where each comes after those that it builds on.
    const QStringList& order = workspace.registry().plugins();
    std::multimap<qsizetype, QList<LibraryItem>> items;
    problems << loadPlugins<EditorPlugin>(
        pluginFolders("editor"), order, [&](const QString& name, EditorPlugin& plugin) {
            items.emplace(order.indexOf(name.section('-', 0, -2)), withTheme(plugin.theme(), plugin.libraryItems()));
            m_plugins << &plugin;
            return Status();
        });
    for (qsizetype place = 0; place < order.size(); ++place) {
        if (!items.contains(place))
            items.emplace(place, plainItemsOf(workspace.registry(), order[place]));
    }
    for (const auto& [place, own] : items)
        m_items << own;
    workspace.setExpert([plugins = m_plugins](const World& world, const Object& object) {
        Particulars found;
        for (const EditorPlugin* plugin : plugins)
            found = found.isEmpty() ? plugin->particularsOf(world, object) : found;
        return found;
    });
    m_items << studioItems();
    m_fixedCount = m_items.size();
    connect(&workspace, &Workspace::worldChanged, this, [this, &workspace] { followModels(*workspace.world()); });
    connect(&workspace, &Workspace::worldChanged, this, &Library::subjectChanged);
    connect(&workspace.selection(), &Selection::changed, this, &Library::subjectChanged);
}

Object Library::subject() const
{
    const QStringList& ids = m_workspace.selection().ids();
    return ids.size() == 1 ? m_workspace.world()->document().find(ids.first()) : Object();
}

ModelPtr Library::previewOfSelection() const
{
    const Object object = subject();
    const Shelf::Item* own = object.typeAs<ModelType>() ? m_workspace.world()->shelf().find(object.id()) : nullptr;
    ModelPtr model = own ? own->forms.whole() : nullptr;
    for (const EditorPlugin* plugin : m_plugins)
        model = model || !object ? model : plugin->previewOf(*m_workspace.world(), object);
    return model;
}

QImage Library::pictureOfSelection(double pixelRatio) const
{
    QImage picture;
    for (const EditorPlugin* plugin : m_plugins)
        picture =
            !picture.isNull() || !subject() ? picture : plugin->pictureOf(*m_workspace.world(), subject(), pixelRatio);
    return picture;
}

const LibraryItem* Library::find(const QString& key) const
{
    const auto found = std::ranges::find(m_items, key, &LibraryItem::key);
    return found == m_items.end() ? nullptr : &*found;
}

void Library::followModels(const World& world)
{
    const PropType& prop = sceneryTypes().prop;
    QList<LibraryItem> items = m_items.first(m_fixedCount);
    for (const EditorPlugin* plugin : std::as_const(m_plugins))
        items << plugin->libraryItemsOf(world);
    for (const Object& model : world.document().ofType(modelType())) {
        const Shelf::Item* shelved = world.shelf().find(model.id());
        if (!shelved)
            continue;
        const ModelPtr& whole = shelved->forms.whole();
        items << LibraryItem{
            "model." + model.id(),
            model.title(),
            tr("An imported model, %1 high, of %n triangle(s).", nullptr, static_cast<int>(whole->triangleCount()))
                .arg(displayText(whole->bounds().high.z, Unit::Metre, 1)),
            "model",
            {},
            &prop,
            whole,
            [&prop, modelId = model.id()](Document& document, const QString& id) {
                document.put(document.find(id).set(prop.model, modelId));
            }};
    }
    const auto looks = [](const LibraryItem& item) { return std::tie(item.key, item.label, item.preview); };
    if (!std::ranges::equal(items, m_items, {}, looks, looks)) {
        m_items = items;
        Q_EMIT changed();
    }
}

bool hasPlace(const LibraryItem& item)
{
    const Object sample(*item.type, {});
    return sample.typeAs<LocatedType>() || sample.typeAs<AnchoredType>() || sample.typeAs<PathType>()
           || sample.typeAs<StrokeType>();
}

std::optional<Vec2> addAtOnce(Workspace& workspace, const LibraryItem& item, const Vec2& focus)
{
    const Document before = workspace.document();
    std::optional<Vec2> spot;
    const Object object = workspace.document().create(*item.type, workspace.document().unusedName(item.label));
    workspace.history().edit(Tr::tr("Add “%1”").arg(object.title()), [&](Document& document) {
        document.put(object);
        if (item.complete)
            item.complete(document, object.id());
        for (const QString& id : document.changesSince(before).added) {
            Object brought = document.find(id);
            if (const auto* located = brought.typeAs<LocatedType>()) {
                located->setPosition(brought, spot.emplace(glm::round(focus)));
                document.put(brought);
            }
        }
    });
    workspace.selection().set({object.id()});
    return spot;
}

} // namespace ww
