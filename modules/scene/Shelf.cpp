#include "scene/Shelf.h"

#include "core/Hash.h"
#include "scene/ModelBuilder.h"
#include "scene/StockModels.h"
#include "scene/files/ModelReader.h"

#include <glm/gtc/matrix_transform.hpp>

namespace ww {
namespace {

/// Stands where a model's file is missing or unreadable, in colours that nobody takes for scenery.
const Shelf::Item& placeholder()
{
    static const Shelf::Item item = [] {
        ModelBuilder crate;
        for (unsigned i = 0; i < 8; ++i)
            crate.paint(rgb(std::popcount(i) % 2 == 0 ? 0xf02ad0 : 0x26262b))
                .box(2.0 * Vec3(i & 1U, i >> 1U & 1U, i >> 2U) + Vec3(-1.0, -1.0, 1.0), Vec3(2.0));
        const ModelPtr model = crate.build();
        return Shelf::Item{{{model, model, model}}, 2.0, 1};
    }();
    return item;
}

ModelPtr fitted(const Model& read, const Object& object)
{
    const ModelType& type = modelType();
    const glm::dmat4 same(1.0);
    const ModelPtr upright =
        transformed(read, glm::rotate(glm::rotate(same, -glm::radians(object.get(type.turn)), Vec3(0, 0, 1)),
                                      object.get(type.isLying) ? pi / 2.0 : 0.0, Vec3(1, 0, 0)));
    const Box& box = upright->bounds();
    const double tall = std::max(box.high.z - box.low.z, 1e-3 * box.radius() + 1e-9);
    const Vec3 foot = object.get(type.keepsOrigin) ? Vec3(0.0) : Vec3(Vec2(box.centre()), box.low.z);
    return transformed(*upright,
                       glm::translate(glm::scale(same, Vec3(object.get(type.height).value_or(tall) / tall)), -foot));
}

} // namespace

Property ModelType::choice(const QString& help, const QString& fallback)
{
    return {.key = "model",
            .label = Tr::tr("Model"),
            .help = help,
            .fallback = fallback,
            .choices = stockModels(),
            .target = "model",
            .isOwner = true};
}

const ModelType& modelType()
{
    static const ModelType type;
    return type;
}

Shelf::Shelf(const Document& document, const Shelf* previous)
{
    for (const Choice& stock : stockModels())
        m_items[stock.key] = {stockModel(stock.key), stockModel(stock.key).footRadius(), hashOf(stock.key)};

    const ModelType& type = modelType();
    for (const Object& object : document.ofType(type)) {
        const Asset asset = document.assets().value(object.get(type.file));
        m_items[object.id()] = placeholder();
        if (asset.path.isEmpty())
            continue;
        const QString key = asset.cacheKey();
        if (Problems warnings; !m_files.contains(key))
            m_files.emplace(key, previous && previous->m_files.contains(key)
                                     ? previous->m_files.at(key)
                                     : readModel(asset.path, Companions::None, warnings));
        const Result<ModelPtr>& read = m_files.at(key);
        if (!read) {
            m_problems << object.problem(object.get(type.file) + ": " + read.problem().cause, read.problem().mend,
                                         type.file.index);
            continue;
        }
        const std::uint64_t signature = hashOf(key, object.get(type.height).value_or(0.0), object.get(type.isLying),
                                               object.get(type.turn), object.get(type.keepsOrigin));
        if (const Item* old = previous ? previous->find(object.id()) : nullptr; old && old->signature == signature) {
            m_items[object.id()] = *old;
            continue;
        }
        const Forms forms = Forms::of(fitted(**read, object));
        m_items[object.id()] = {forms, forms.footRadius(), signature};
    }
}

const Shelf::Item* Shelf::find(const QString& name) const
{
    const auto found = m_items.find(name);
    return found == m_items.end() ? nullptr : &found->second;
}

} // namespace ww
