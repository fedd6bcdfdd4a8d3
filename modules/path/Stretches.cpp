#include "path/Stretches.h"

#include "path/Curve.h"

namespace ww {

const StretchType& bridgeType()
{
    static const StretchType type(Stretch::Kind::Bridge, "bridge", Tr::tr("Bridge"),
                                  Tr::tr("Carries a stretch of a line on piers, instead of an embankment."));
    return type;
}

const StretchType& tunnelType()
{
    static const StretchType type(Stretch::Kind::Tunnel, "tunnel", Tr::tr("Tunnel"),
                                  Tr::tr("Takes a stretch of a line under the ground, instead of a cutting."));
    return type;
}

std::vector<Stretch> stretchesOf(const Document& document, const Object& path, Problems& problems)
{
    Objects own = document.ofFamily(StretchType::family);
    own.removeIf([&](const Object& object) { return object.get(object.typeAs<StretchType>()->path) != path.id(); });
    if (own.isEmpty())
        return {};
    const Curve curve(path);
    std::vector<Stretch> stretches;
    for (const Object& object : std::as_const(own)) {
        const StretchType& type = *object.typeAs<StretchType>();
        const std::optional<double> middle = curve.resolve(object.get(type.at));
        const double half = object.get(type.length) / 2.0;
        if (middle && *middle + half > 1.0 && *middle - half < curve.length() - 1.0)
            stretches.push_back(
                {object.id(), type.kind, std::max(*middle - half, 0.0), std::min(*middle + half, curve.length())});
        else
            problems << object.problem(Tr::tr("“%1” is not on its line.").arg(object.title()),
                                       Tr::tr("Give it a new position."), type.at.index);
    }
    std::ranges::stable_sort(stretches, {}, &Stretch::from);
    double done = 0.0;
    for (Stretch& stretch : stretches) {
        if (stretch.from < done)
            problems << asWarning(
                document.find(stretch.id)
                    .problem(Tr::tr("“%1” overlaps another bridge or tunnel.").arg(document.find(stretch.id).title()),
                             Tr::tr("Move it, or make it shorter.")));
        stretch.from = std::max(stretch.from, done);
        done = std::max(done, stretch.to);
    }
    std::erase_if(stretches, [](const Stretch& stretch) { return stretch.to - stretch.from < 1.0; });
    return stretches;
}

} // namespace ww
