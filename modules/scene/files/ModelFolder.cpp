#include "scene/files/ModelFolder.h"

#include "core/Files.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <assimp/MemoryIOWrapper.h>

namespace ww {
namespace {

/// Without a byte order mark, and in UTF-8 if the mark said otherwise.
QByteArray plainText(const QByteArray& bytes)
{
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    return marked ? QString(QStringDecoder(*marked).decode(bytes)).toUtf8() : bytes;
}

} // namespace

ModelFolder::ModelFolder(const QString& path, Companions companions)
    : m_model(path)
    , m_companions(companions)
    , m_format(formatOf(path))
{}

QString ModelFolder::formatOf(const QString& path)
{
    static const QRegularExpression vertex(R"((^|[\r\n])[ \t]*v[ \t]+[-+.\d]\S*[ \t]+[-+.\d]\S*[ \t]+[-+.\d])");
    static const QRegularExpression gltf(R"re(^\s*\{.*"(asset|accessors|buffers|meshes)"\s*:)re",
                                         QRegularExpression::DotMatchesEverythingOption);
    const Result<QByteArray> read = readFileStart(path, 65'536);
    const QByteArray start = read ? plainText(*read) : QByteArray();
    if (start.startsWith("glTF"))
        return "glb";
    if (start.startsWith("Kaydara FBX") || (start.contains("FBXHeaderExtension") && !start.contains('\0')))
        return "fbx";
    if (start.startsWith("AC3D"))
        return "ac";
    if (QString::fromLatin1(start).contains(gltf))
        return "gltf";
    return !start.contains('\0') && QString::fromLatin1(start).contains(vertex) ? "obj" : "";
}

QString ModelFolder::locate(QString name) const
{
    name = QDir::cleanPath(name.replace('\\', '/').trimmed());
    if (name == modelName())
        return m_model.filePath();
    if (m_companions == Companions::None)
        return {};
    // Where Assimp does not find the materials that an OBJ file names, it asks for those of the file's own name.
    name.replace("<model>", m_model.completeBaseName());

    const QDir home(m_model.dir().canonicalPath());
    QStringList folders{home.filePath(name.section('/', 0, -2)), home.path()};
    for (const QFileInfo& folder : home.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        folders << folder.filePath();
    const auto isInside = [&](const QFileInfo& file) {
        return !home.relativeFilePath(file.canonicalFilePath()).startsWith("..")
               && staysInside(home.relativeFilePath(file.canonicalFilePath()));
    };
    for (const QString& folder : folders.mid(staysInside(name) ? 0 : 1)) {
        const QString wanted = name.section('/', -1);
        if (const QFileInfo exact(folder + '/' + wanted); exact.isFile() && isInside(exact))
            return exact.filePath();
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
            if (file.fileName().compare(wanted, Qt::CaseInsensitive) == 0 && isInside(file))
                return file.filePath();
        }
    }
    return {};
}

Assimp::IOStream* ModelFolder::Open(const char* name, const char* /*mode*/)
{
    const Result<QByteArray> bytes = readFile(locate(name), maxModelBytes);
    if (!bytes) {
        if (const QString file = QString(name).replace('\\', '/').section('/', -1);
            !file.contains("<model>") && !m_missing.contains(file))
            m_missing << file;
        return nullptr;
    }
    const bool isText = m_format == "obj" || m_format == "ac" || (m_format == "gltf" && name == modelName());
    const QByteArray& kept = m_contents.emplace_back(isText ? plainText(*bytes) + '\n' : *bytes);
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(kept.constData()), kept.size());
}

void ModelFolder::Close(Assimp::IOStream* file)
{
    delete file;
}

} // namespace ww
