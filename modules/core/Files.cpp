#include "core/Files.h"

#include "core/Tr.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

#include <algorithm>

namespace ww {

Result<QByteArray> readFile(const QString& path, qint64 limit)
{
    const qint64 size = QFileInfo(path).size();
    if (size > limit)
        return Problem{Tr::tr("The file is larger than the limit of %1 MB.").arg(limit >> 20),
                       Tr::tr("Split it into smaller files."),
                       {path}};
    return readFileStart(path, size);
}

Result<QByteArray> readFileStart(const QString& path, qint64 count)
{
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(count) : QByteArray();
    if (file.error() != QFileDevice::NoError)
        return Problem{Tr::tr("The file cannot be read: %1.").arg(file.errorString()),
                       Tr::tr("Check that it is there and that you may read it."),
                       {path}};
    return bytes;
}

Status writeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        return cannotWrite(path, file.errorString());
    return {};
}

bool haveSameBytes(const QString& path, const QString& otherPath)
{
    constexpr qint64 piece = 1 << 20;
    QFile file(path);
    QFile other(otherPath);
    bool isSame = !path.isEmpty() && !otherPath.isEmpty() && file.open(QIODevice::ReadOnly)
                  && other.open(QIODevice::ReadOnly) && file.size() == other.size();
    for (qint64 left = path == otherPath ? 0 : file.size(); isSame && left > 0; left -= piece)
        isSame = file.read(piece) == other.read(piece);
    return isSame;
}

Problem cannotWrite(const QString& path, const QString& reason)
{
    return {Tr::tr("It cannot be written: %1.").arg(reason),
            Tr::tr("Check that the folder exists, that you may write there, and that the disk has room."),
            {path}};
}

QString fileNameFor(const QString& text)
{
    static const QRegularExpression forbidden(R"([<>:"/\\|?*\x00-\x1f]|^[.\s]+|[.\s]+$)");
    const QString name = QString(text).replace(forbidden, " ").simplified().left(60).trimmed();
    return name.isEmpty() ? Tr::tr("Untitled") : name;
}

bool staysInside(const QString& relativePath)
{
    if (relativePath.contains('\\') || relativePath.contains(':') || relativePath.contains(QChar::Null))
        return false;
    return std::ranges::none_of(relativePath.split('/'),
                                [](const QString& part) { return part.isEmpty() || part == "." || part == ".."; });
}

} // namespace ww
