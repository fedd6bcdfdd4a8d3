#include "formats/Items.h"

#include "core/Parallel.h"
#include "document/References.h"
#include "formats/Terrain.h"

#include <set>
#include <unordered_map>
#include <unordered_set>

namespace ww::formats {
namespace {

/// What is drawn only from nearer than this is a driver's view of a cab.
constexpr double cabReach = 5.0;

bool isWhole(const Instance& instance)
{
    return instance.nearest < cabReach && instance.furthest > cabReach && !instance.model->bounds().isEmpty();
}

/// Its type, and the properties that have one plain value. The note is for authors alone.
QVariantMap propertiesOf(const Export& out, const Object& object)
{
    if (!object)
        return {};
    QVariantMap values{{"type", object.type().key()}};
    for (const Property& property : object.type().properties()) {
        const Value& value = object.value(property.index);
        if (property.isHidden || property.index == object.type().note.index || !property.applies(out.document, object))
            continue;
        if (const auto* text = std::get_if<QString>(&value); text && !text->isEmpty())
            values.insert(property.key, *text);
        else if (const auto* number = std::get_if<double>(&value))
            values.insert(property.key, *number);
        else if (const auto* flag = std::get_if<bool>(&value))
            values.insert(property.key, *flag);
    }
    return values;
}

/// Moves the attributes that all of its placements have to the item.
void liftCommonAttributes(Item& item)
{
    QVariantMap common = item.placements.front().attributes;
    for (const Placement& each : item.placements)
        common.removeIf([&](const auto& entry) { return each.attributes.value(entry.key()) != entry.value(); });
    for (Placement& each : item.placements)
        each.attributes.removeIf([&](const auto& entry) { return common.contains(entry.key()); });
    item.attributes.insert(common);
}

class Gatherer
{
public:
    Gatherer(const Export& out, const Gathering& gathering)
        : m_out(out)
        , m_gathering(gathering)
        , m_chosen(out.only.begin(), out.only.end())
    {}

    void add(const Scene& scene)
    {
        for (const Instance& instance : scene.instances) {
            if (!isWhole(instance) || !isChosen(instance.objectId))
                continue;
            ShapePtr& shape = m_shapes[instance.model.get()];
            if (shape)
                shape->isRepeated = true;
            else
                shape = std::make_shared<Shape>(unusedName(instance.objectId), instance.model, m_gathering.recipe);
            m_placements[instance.objectId].push_back(
                {shape,
                 {instance.pose.position + m_gathering.offset, instance.pose.rotation},
                 instance.scale,
                 instance.attributes});
        }
    }

    [[nodiscard]] Items take()
    {
        Items items;
        for (auto& [id, placements] : m_placements)
            liftCommonAttributes(
                items.emplace_back(Item{id, propertiesOf(m_out, m_out.find(id)), std::move(placements)}));
        return items;
    }

private:
    /// What a layer makes up for an object, as it does a district's lots, is chosen with that.
    bool isChosen(const QString& id)
    {
        if (m_chosen.isEmpty() || m_chosen.contains(id))
            return true;
        return std::ranges::any_of(m_out.layers, [&](const LayerPtr& layer) {
            const Object derived = layer->derived(id);
            return derived && std::ranges::any_of(referencesOf(derived), [&](const Reference& each) {
                       return m_chosen.contains(each.target);
                   });
        });
    }

    QString unusedName(const QString& id)
    {
        const QString stem = portableName(id);
        QString name = stem;
        while (!m_names.insert(name.toCaseFolded()).second)
            name = QString("%1-%2").arg(stem).arg(++m_numbers[stem] + 1);
        return name;
    }

    const Export& m_out;
    const Gathering& m_gathering;
    QSet<QString> m_chosen;
    std::unordered_map<const Model*, ShapePtr> m_shapes;
    std::map<QString, std::vector<Placement>> m_placements;
    std::set<QString> m_names;
    QHash<QString, int> m_numbers;
};

} // namespace

std::shared_ptr<const Welded> Shape::welded()
{
    const std::scoped_lock lock(m_mutex);
    std::shared_ptr<const Welded> made = m_kept;
    if (!made)
        model->visit([&](const Model::Meshes& meshes) {
            made = std::make_shared<const Welded>(meshes, recipe.colouring, recipe.tolerance);
        });
    if (isRepeated)
        m_kept = made;
    before = made->unsimplified;
    after = made->counts();
    return made;
}

Result<Items> gatherItems(const Export& out, const Gathering& gathering)
{
    Gatherer gatherer(out, gathering);
    for (const Scene* scene : out.scenes)
        gatherer.add(*scene);
    if (gathering.hasMovers || !out.only.isEmpty())
        gatherer.add(out.startingScene);
    if (gathering.terrainMargin && out.only.isEmpty())
        gatherer.add(terrainScene(out, *gathering.terrainMargin, gathering.hasPlants));
    Items items = gatherer.take();
    if (items.empty() && !out.only.isEmpty())
        return Problem{Tr::tr("None of the chosen objects has anything to show."),
                       Tr::tr("Choose ones that stand in the world. An imported model has to be placed first.")};
    if (items.empty())
        return Problem{Tr::tr("Nothing stands in the world."), Tr::tr("Place something, or export the terrain too.")};
    return items;
}

std::vector<ShapePtr> shapesOf(std::span<const Item> items)
{
    std::vector<ShapePtr> shapes;
    std::unordered_set<const Shape*> seen;
    for (const Item& item : items) {
        for (const Placement& each : item.placements) {
            if (seen.insert(each.shape.get()).second)
                shapes.push_back(each.shape);
        }
    }
    return shapes;
}

void forEachWelded(std::span<const ShapePtr> shapes, const Progress& progress,
                   const std::function<void(std::size_t index, const Welded&)>& take)
{
    constexpr std::size_t atOnce = 64;
    for (std::size_t first = 0; first < shapes.size() && !progress.isCancelled(); first += atOnce) {
        std::vector<std::shared_ptr<const Welded>> ready(std::min(atOnce, shapes.size() - first));
        inParallel(ready.size(), 1, [&](std::size_t i) { ready[i] = shapes[first + i]->welded(); });
        for (std::size_t i = 0; i < ready.size(); ++i)
            take(first + i, *ready[i]);
        progress.report(double(first + ready.size()) / double(shapes.size()));
    }
}

} // namespace ww::formats
