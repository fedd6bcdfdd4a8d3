#include "world/Clipboard.h"

#include "core/Files.h"
#include "document/References.h"
#include "document/text/TextFormat.h"
#include "extension/Adoption.h"
#include "path/PathEdits.h"
#include "sim/exercise/ExerciseTypes.h"
#include "terrain/NodeType.h"

#include <QTemporaryDir>

namespace ww {
namespace {

constexpr QStringView neededMark = u"#needed ";
constexpr QStringView assetMark = u"#asset ";

bool isEquipment(const Object& object)
{
    return object && !CueType::isPlace(object) && !object.typeAs<PathType>() && !object.typeAs<GraphItemType>()
           && !object.typeAs<PartType>() && !object.typeAs<ExerciseType>();
}

/// `line` is a name in percent encoding, a space, and the bytes in Base64. Gives the old name and the new.
Result<std::pair<QString, QString>> adoptCopied(Document& document, QStringView line)
{
    const qsizetype space = line.indexOf(' ');
    const QString name = QString::fromUtf8(QByteArray::fromPercentEncoding(line.left(space).toUtf8()));
    const auto bytes = QByteArray::fromBase64Encoding(line.mid(space + 1).trimmed().toLatin1(),
                                                      QByteArray::AbortOnBase64DecodingErrors);
    if (space < 0 || !bytes || !staysInside(name))
        return Problem{Tr::tr("A file in the copied text is damaged."),
                       Tr::tr("Copy the objects again, and keep the text’s long lines whole.")};
    const QTemporaryDir folder;
    const QString path = folder.filePath(name.section('/', -1));
    const Status written = writeFile(path, *bytes);
    const Result<QString> adopted = written ? adoptFile(document, path) : written.problem();
    if (!adopted)
        return adopted.problem();
    return std::pair(name, *adopted);
}

} // namespace

Result<QString> clipboardText(const Document& document, const Objects& objects)
{
    Document copied;
    for (const Object& object : objects)
        copied.put(object);
    // The points of a line that stays behind mean nothing on another.
    for (Object object : objects) {
        const auto* type = object.typeAs<AnchoredType>();
        if (const std::optional<double> along =
                type && !copied.find(object.get(type->path)) ? distanceAlong(document, object) : std::nullopt)
            copied.put(object.set(type->at, {{}, roundTo(*along, 0.001)}));
    }
    QString extras;
    for (Objects open = objects; !open.isEmpty();) {
        for (const Reference& each : referencesOf(open.takeLast())) {
            if (const Object needed = document.find(each.target); isEquipment(needed) && !copied.find(each.target)) {
                copied.put(open.emplace_back(needed));
                extras += neededMark.toString() + each.target + '\n';
            }
        }
    }
    for (const auto& [name, asset] : document.assets().asKeyValueRange())
        copied.putAsset(name, asset);
    qint64 room = maxCopiedAssetBytes;
    for (const auto& [name, asset] : copied.usedAssets().asKeyValueRange()) {
        if (room -= QFileInfo(asset.path).size(); room < 0)
            return Problem{
                Tr::tr("Its files are larger than the %1 MB that can be copied.").arg(maxCopiedAssetBytes >> 20),
                Tr::tr("Import “%1” into the other scenario instead.").arg(name)};
        const Result<QByteArray> bytes = readFile(asset.path, maxCopiedAssetBytes);
        if (!bytes)
            return bytes.problem();
        extras += assetMark.toString() + name.toUtf8().toPercentEncoding("/") + ' ' + bytes->toBase64() + '\n';
    }
    TextFiles files = writeDocument(copied, Spelling::Canonical);
    const QByteArray main = files.take(mainFileName);
    return QString::fromUtf8(QByteArrayList(QByteArrayList{main} + files.values()).join('\n'))
           + (extras.isEmpty() ? extras : '\n' + extras);
}

Result<Objects> takeFromClipboard(Document& document, const Schema& schema, const QString& text)
{
    if (text.size() > 2 * maxCopiedAssetBytes)
        return Problem{Tr::tr("The copied text is too long."), Tr::tr("Copy fewer objects.")};
    QSet<QString> needed;
    QHash<QString, QString> assetNames;
    QString toml;
    for (const QStringView line : QStringView(text).split('\n')) {
        if (line.startsWith(neededMark)) {
            needed << line.mid(neededMark.size()).trimmed().toString();
        } else if (!line.startsWith(assetMark)) {
            toml.append(line).append('\n');
        } else if (const auto names = adoptCopied(document, line.mid(assetMark.size()))) {
            assetNames.insert(names->first, names->second);
        } else {
            return names.problem();
        }
    }
    if (!statedFormat(toml))
        toml.prepend(QString("format = %1\n").arg(scenarioFormat().version()));
    const Result<Document> copied = readDocument(schema, {{mainFileName, toml.toUtf8()}});
    if (!copied)
        return copied.problem();
    Objects objects;
    for (const Object& object : copied->all()) {
        if (object.id() == Document::scenarioId)
            continue;
        if (!needed.contains(object.id()))
            objects << withAssetNames(object, assetNames);
        else if (!document.find(object.id()))
            document.put(withAssetNames(object.copiedAs(object.id()), assetNames));
    }
    return objects;
}

} // namespace ww
