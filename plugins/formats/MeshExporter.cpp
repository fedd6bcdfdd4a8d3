#include "formats/MeshExporter.h"

#include <set>

namespace ww::formats {
namespace {

/// One of several equal parts of a step.
class ShareOfStep final : public Progress
{
public:
    ShareOfStep(const Progress& whole, std::size_t index, std::size_t count)
        : m_whole(whole)
        , m_index(double(index))
        , m_count(double(count))
    {}

    [[nodiscard]] bool isCancelled() const override { return m_whole.isCancelled(); }
    void report(double fraction) const override { m_whole.report((m_index + fraction) / m_count); }

private:
    const Progress& m_whole;
    double m_index;
    double m_count;
};

} // namespace

void countMeshes(const Export& out, std::span<const Batch> batches, bool hasInstances)
{
    std::set<QString> ids;
    std::set<ShapePtr> seen;
    Welded::Counts before;
    Welded::Counts after;
    bool isSimplified = false;
    for (const Batch& batch : batches) {
        for (const Item& item : batch.items) {
            ids.insert(item.id);
            for (const Placement& each : item.placements) {
                if (!seen.insert(each.shape).second && hasInstances)
                    continue;
                const Shape& shape = *each.shape;
                before = {before.vertices + shape.before.vertices, before.triangles + shape.before.triangles};
                after = {after.vertices + shape.after.vertices, after.triangles + shape.after.triangles};
                isSimplified |= shape.recipe.tolerance > 0.0;
            }
        }
    }
    out.count("objects", Tr::tr("Objects"), ids.size());
    if (isSimplified) {
        out.count("vertices_before", Tr::tr("Vertices before"), before.vertices);
        out.count("triangles_before", Tr::tr("Triangles before"), before.triangles);
    }
    out.count("vertices", isSimplified ? Tr::tr("Vertices after") : Tr::tr("Vertices"), after.vertices);
    out.count("triangles", isSimplified ? Tr::tr("Triangles after") : Tr::tr("Triangles"), after.triangles);
}

Status MeshExporter::write(const Export& out) const
{
    const Object& chosen = out.options;
    const Gathering gathering{{dialect.colouring, chosen.get(tolerance).value_or(0.0)},
                              out.chosen(offset),
                              chosen.get(hasTerrain) ? std::optional(chosen.get(margin)) : std::nullopt,
                              chosen.get(hasPlants),
                              chosen.get(hasMovers)};
    std::vector<Batch> batches;
    Status done = out.step(Tr::tr("Gathering the objects"), [&]() -> Status {
        Result<Items> items = gatherItems(out, gathering);
        if (!items)
            return items.problem();
        batches.push_back({out.stem(), std::move(*items)});
        return {};
    });
    if (done && chosen.get(split) != Split::None)
        done = out.step(Tr::tr("Splitting them"), [&] {
            Items items = std::move(batches.front().items);
            batches = chosen.get(split) == Split::Object
                          ? splitByObject(std::move(items), out.stem())
                          : splitBySize(out, std::move(items), dialect.rates, std::size_t(chosen.get(budget) * 1e6));
            return Status();
        });
    if (!done)
        return done;
    return out.step(Tr::tr("Writing the meshes"), [&] {
        for (std::size_t i = 0; i < batches.size() && !out.progress.isCancelled(); ++i) {
            const QString file = chosen.get(split) == Split::None ? out.name() : batches[i].stem + '.' + form.suffix;
            if (Status written = dialect.write(out, batches[i], file, ShareOfStep(out.progress, i, batches.size()));
                !written)
                return written;
        }
        countMeshes(out, batches, dialect.rates.hasInstances);
        return Status();
    });
}

} // namespace ww::formats
