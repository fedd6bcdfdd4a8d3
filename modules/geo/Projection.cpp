#include "geo/Projection.h"

#include "core/Tr.h"
#include "core/Units.h"

#include <proj.h>

namespace ww {

struct Projection::Handles {
    using Operation = std::unique_ptr<PJ, decltype(&proj_destroy)>;

    std::unique_ptr<PJ_CONTEXT, decltype(&proj_context_destroy)> context{proj_context_create(), proj_context_destroy};
    Operation operation{nullptr, proj_destroy};

    [[nodiscard]] std::optional<Vec2> convert(PJ_DIRECTION direction, const Vec2& point) const
    {
        const PJ_XY result = proj_trans(operation.get(), direction, proj_coord(point.x, point.y, 0.0, HUGE_VAL)).xy;
        if (!std::isfinite(result.x) || !std::isfinite(result.y))
            return std::nullopt;
        return Vec2(result.x, result.y);
    }
};

QString mapCrs(const LonLat& origin)
{
    return QString("+proj=tmerc +lon_0=%1 +lat_0=%2 +datum=WGS84 +units=m +type=crs")
        .arg(exactText(origin.longitude), exactText(origin.latitude));
}

Result<Projection> Projection::between(const QString& from, const QString& to)
{
    Projection projection;
    projection.m_handles = std::make_shared<Handles>();
    PJ_CONTEXT* context = projection.m_handles->context.get();
    proj_context_set_enable_network(context, 0);
    proj_log_level(context, PJ_LOG_NONE);

    const Handles::Operation official(
        proj_create_crs_to_crs(context, qUtf8Printable(from), qUtf8Printable(to), nullptr), proj_destroy);
    if (official)
        projection.m_handles->operation.reset(proj_normalize_for_visualization(context, official.get()));
    if (!projection.m_handles->operation)
        return Problem{Tr::tr("The coordinate system “%1” is not known, or is not on Earth.").arg(from.left(60)),
                       Tr::tr("Give its EPSG code, such as EPSG:32632.")};
    return projection;
}

std::optional<Vec2> Projection::forward(const Vec2& point) const
{
    return m_handles->convert(PJ_FWD, point);
}

std::optional<Vec2> Projection::backward(const Vec2& point) const
{
    return m_handles->convert(PJ_INV, point);
}

} // namespace ww
