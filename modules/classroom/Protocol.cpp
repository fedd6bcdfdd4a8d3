#include "classroom/Protocol.h"

#include "core/Tr.h"
#include "core/Units.h"

#include <QJsonDocument>
#include <QtEndian>

namespace ww::classroom {
namespace {

/// In the order of Request::Type.
const QStringList& typeKeys()
{
    static const QStringList keys =
        QString(
            "hello probe seen control use grab move drop steer answer room charts again resync package ready order gaze")
            .split(' ');
    return keys;
}

double numberOf(const QJsonValue& value)
{
    constexpr double largest = 1e15;
    return std::clamp(value.toDouble(), -largest, largest);
}

quint32 countOf(const QJsonValue& value)
{
    return quint32(std::clamp(value.toDouble(), 0.0, double(std::numeric_limits<quint32>::max())));
}

Vec3 pointOf(const QJsonValue& value)
{
    return {numberOf(value[0]), numberOf(value[1]), numberOf(value[2])};
}

} // namespace

Result<Request> Request::decode(const QByteArray& bytes)
{
    constexpr int longestText = 200;
    const Problem unreadable{Tr::tr("The class got a message that it cannot read."), Tr::tr("Load the page again.")};
    const QJsonObject json =
        bytes.size() <= limits::messageBytes ? QJsonDocument::fromJson(bytes).object() : QJsonObject();
    const qsizetype type = typeKeys().indexOf(json["type"].toString());
    const QJsonArray outlines = json["outlines"].toArray();
    if (type < 0 || outlines.size() > limits::outlines)
        return unreadable;
    const auto text = [&json](const char* name) { return json[QLatin1StringView(name)].toString().left(longestText); };
    Request request{.type = Type(type),
                    .seq = countOf(json["seq"]),
                    .name = text("name"),
                    .value = numberOf(json["value"]),
                    .at = pointOf(json["at"]),
                    .serial = countOf(json["serial"]),
                    .who = text("who"),
                    .target = text("target"),
                    .code = text("code"),
                    .key = text("key"),
                    .isReplica = json["replica"].toBool()};
    for (const QJsonValue each : outlines) {
        const QJsonArray corners = each["corners"].toArray();
        if (corners.size() < 3 || corners.size() > limits::corners)
            return unreadable;
        Outline& outline = request.outlines.emplace_back(Outline{each["surface"].toBool()});
        for (const QJsonValue corner : corners)
            outline.corners.push_back(pointOf(corner));
    }
    return request;
}

QByteArray Request::encoded() const
{
    QJsonObject json{{"type", typeKeys()[int(type)]}, {"seq", qint64(seq)}, {"value", value}};
    for (const auto& [label, text] :
         {std::pair("name", name), {"who", who}, {"target", target}, {"code", code}, {"key", key}}) {
        if (!text.isEmpty())
            json[QLatin1StringView(label)] = text;
    }
    if (at != Vec3(0.0))
        json["at"] = QJsonArray{at.x, at.y, at.z};
    if (serial != 0)
        json["serial"] = qint64(serial);
    if (isReplica)
        json["replica"] = true;
    QJsonArray parts;
    for (const Outline& outline : outlines) {
        QJsonArray corners;
        for (const Vec3& corner : outline.corners)
            corners << QJsonValue(jsonOf(corner));
        parts << QJsonObject{{"surface", outline.isSurface}, {"corners", corners}};
    }
    if (!parts.isEmpty())
        json["outlines"] = parts;
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

std::optional<Packet> Packet::decode(const QByteArray& bytes)
{
    const qint64 length = bytes.size() < 4 ? -1 : qint64(qFromLittleEndian<quint32>(bytes.constData()));
    const QJsonDocument head =
        length >= 0 && length <= bytes.size() - 4 ? QJsonDocument::fromJson(bytes.mid(4, length)) : QJsonDocument();
    return head.isObject() ? std::optional(Packet{head.object(), bytes.mid(4 + length)}) : std::nullopt;
}

QByteArray Packet::encoded() const
{
    const QByteArray json = QJsonDocument(head).toJson(QJsonDocument::Compact);
    QByteArray length(4, '\0');
    qToLittleEndian(quint32(json.size()), length.data());
    return length + json + body;
}

QByteArray deflated(const QByteArray& bytes)
{
    // Qt puts the length before it.
    return qCompress(bytes, 3).mid(4);
}

QByteArray inflated(const QByteArray& bytes)
{
    // That length is only a first guess.
    return bytes.isEmpty() ? QByteArray() : qUncompress(QByteArray("\0\1\0\0", 4) + bytes);
}

QJsonArray jsonOf(const Vec3& point)
{
    const Vec3 rounded = glm::round(point * 1000.0) / 1000.0;
    return {rounded.x, rounded.y, rounded.z};
}

QJsonArray jsonOf(const Pose& pose)
{
    QJsonArray parts = jsonOf(pose.position);
    for (const double part : {pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w})
        parts << std::round(part * 1e5) / 1e5;
    return parts;
}

QString tidyName(const QString& typed)
{
    QList<uint> letters = typed.simplified().normalized(QString::NormalizationForm_C).toUcs4();
    letters.removeIf([](uint letter) { return !QChar::isPrint(letter); });
    const std::u32string kept(letters.begin(),
                              letters.begin() + std::min<qsizetype>(letters.size(), limits::nameLength));
    return QString::fromStdU32String(kept).simplified();
}

} // namespace ww::classroom
