#include "classroom/server/Member.h"

#include "sim/exercise/RoleType.h"

namespace ww::classroom {

QList<ClassRole> rolesIn(const Document& document)
{
    const RoleType& type = roleType();
    Objects objects = document.ofType(type);
    std::ranges::sort(objects, {}, [&](const Object& role) { return std::pair(role.get(type.order), role.id()); });
    QList<ClassRole> roles;
    for (const Object& object : std::as_const(objects)) {
        ClassRole& role =
            roles.emplace_back(ClassRole{object.id(), object.title(), object.get(type.places).value_or(infinity)});
        for (const Object& permit : object.get(type.permits)) {
            if (const std::optional<Right> right = type.permit.rightOf(document, permit))
                role.permits.emplace_back(*right, permit.get(type.permit.object));
        }
    }
    if (roles.isEmpty()) {
        ClassRole& everyone = roles.emplace_back(ClassRole{"student", Tr::tr("Student")});
        for (const Object& object : document.all()) {
            for (const Right right : PermitType::rightsTo(object).mid(0, 1))
                everyone.permits.emplace_back(right, object.id());
        }
    }
    return roles << ClassRole{ClassRole::watcherId, Tr::tr("Watcher")};
}

QJsonObject Member::saved() const
{
    return {{"name", name},
            {"key", key},
            {"group", group},
            {"role", role},
            {"seat", seat.value_or(-1)},
            {"helm", qint64(helm)},
            {"carried", qint64(carried)},
            {"answers", answers},
            {"results", results}};
}

Member Member::restored(const QJsonObject& json)
{
    const int seat = json["seat"].toInt(-1);
    return {.name = tidyName(json["name"].toString()),
            .key = json["key"].toString(),
            .group = json["group"].toInt(1),
            .role = json["role"].toString(),
            .seat = seat < 0 ? std::nullopt : std::optional(seat),
            .helm = quint32(json["helm"].toInteger()),
            .answers = json["answers"].toArray(),
            .results = json["results"].toArray(),
            .carried = quint32(json["carried"].toInteger()),
            .isAtControls = true};
}

} // namespace ww::classroom
