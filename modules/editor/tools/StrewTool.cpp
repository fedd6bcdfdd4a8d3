#include "core/Hash.h"
#include "editor/tools/Tool.h"

#include <QRandomGenerator>

namespace ww {
namespace {

/// Places one object for a click, and a trail of them for a drag. It stays in hand.
class StrewTool final : public Tool
{
public:
    explicit StrewTool(LibraryItem item) : m_item(std::move(item)) {}

    [[nodiscard]] QString hint(const Sight& /*sight*/) const override
    {
        return Tr::tr("Click to place one, or drag to brush on many. Escape puts the tool away.");
    }

    void mark(const Sight& sight, const std::optional<Pointer>& hover, Marks& marks) const override
    {
        sight.markObjects(marks);
        if (hover)
            marks.tip = m_item.label;
    }

    GesturePtr press(const Sight& sight, const Pointer& pointer) override
    {
        auto gesture = std::make_unique<Gesture>(pointer);
        gesture->editsAtOnce(sight.workspace().history(), Tr::tr("Place “%1”").arg(m_item.label),
                             [this, sight, strewn = Objects(),
                              last = std::optional<Vec2>()](Document& document, const Pointer& now) mutable {
                                 for (const Object& object : std::as_const(strewn))
                                     document.put(object);
                                 if (!last)
                                     strewn << strew(sight, document, last.emplace(now.position));
                                 while (glm::distance(*last, now.position) >= spacing) {
                                     *last += glm::normalize(now.position - *last) * spacing;
                                     const Vec2 aside(m_random.between(-spacing, spacing),
                                                      m_random.between(-spacing, spacing));
                                     strewn << strew(sight, document, *last + aside);
                                 }
                             });
        return gesture;
    }

private:
    /// In pixels.
    static constexpr double spacing = 14.0;

    /// None if there is no ground at the pixel.
    Objects strew(const Sight& sight, Document& document, const Vec2& pixel)
    {
        const std::optional<Vec2> xy = sight.groundAt(pixel);
        if (!xy)
            return {};
        Object object = document.create(*m_item.type);
        const PlacedType& type = *object.typeAs<PlacedType>();
        type.setPosition(object, *xy);
        document.put(object.set(type.heading, std::floor(m_random.between(0.0, 360.0))));
        m_item.complete(document, object.id());
        return {document.find(object.id())};
    }

    LibraryItem m_item;
    Random m_random{QRandomGenerator::global()->generate64()};
};

} // namespace

std::unique_ptr<Tool> makeStrewTool(const LibraryItem& item)
{
    return std::make_unique<StrewTool>(item);
}

} // namespace ww
