#include "package/Zip.h"

#include "core/Files.h"
#include "core/Tr.h"

#include <QBuffer>
#include <QDir>
#include <QSaveFile>

#include <archive.h>
#include <archive_entry.h>

namespace ww {
namespace {

using Archive = std::unique_ptr<archive, int (*)(archive*)>;
constexpr qint64 pieceSize = 1 << 18;

// libarchive converts names by the process's locale, which would make packages differ between machines. Percent
// encoding keeps every name in ASCII.
QByteArray encodedName(const QString& name)
{
    return name.toUtf8().toPercentEncoding("/ ");
}

bool writeEntry(archive* zip, const QString& name, QIODevice&& source, const Progress& progress)
{
    if (!source.open(QIODevice::ReadOnly)) {
        archive_set_error(zip, 0, "%s", qUtf8Printable(name + ": " + source.errorString()));
        return false;
    }
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), encodedName(name).constData());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644U);
    archive_entry_set_size(entry.get(), source.size());
    if (archive_write_header(zip, entry.get()) != ARCHIVE_OK)
        return false;
    while (!source.atEnd()) {
        const QByteArray piece = source.read(pieceSize);
        if (progress.isCancelled() || piece.isEmpty()
            || archive_write_data(zip, piece.data(), piece.size()) != piece.size())
            return false;
        if (source.size() > pieceSize)
            progress.report(double(source.pos()) / double(source.size()));
    }
    return true;
}

/// Lets libarchive read a QFile, which knows how to open any name on any system.
struct ZipSource {
    QFile file;
    QByteArray piece;

    static la_ssize_t read(archive* /*zip*/, void* self, const void** data)
    {
        auto& source = *static_cast<ZipSource*>(self);
        source.piece = source.file.read(pieceSize);
        *data = source.piece.constData();
        return source.piece.size();
    }

    static la_int64_t seek(archive* /*zip*/, void* self, la_int64_t offset, int whence)
    {
        QFile& file = static_cast<ZipSource*>(self)->file;
        const qint64 base = whence == SEEK_END ? file.size() : file.pos();
        return file.seek(whence == SEEK_SET ? offset : base + offset) ? file.pos() : ARCHIVE_FATAL;
    }
};

Problem badPackage(const QString& path, const QString& cause)
{
    return {cause, Tr::tr("Copy it again, or export it again from the studio."), {path}};
}

Problem damaged(const QString& path, archive* zip)
{
    return badPackage(path, Tr::tr("This is not a package, or it is damaged (%1).")
                                .arg(QString::fromUtf8(archive_error_string(zip)).trimmed()));
}

/// `room` is how many bytes may still be unpacked.
Status extractEntry(const QString& path, archive* zip, const QString& target, qint64& room, const Progress& progress)
{
    QDir().mkpath(QFileInfo(target).path());
    QFile file(target);
    if (file.exists())
        return badPackage(path, Tr::tr("The package holds “%1” twice.").arg(QFileInfo(target).fileName()));
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return cannotWrite(target, file.errorString());
    QByteArray piece(pieceSize, Qt::Uninitialized);
    while (const la_ssize_t count = archive_read_data(zip, piece.data(), piece.size())) {
        room -= count;
        if (count < 0 || room < 0 || progress.isCancelled())
            return damaged(path, zip);
        if (file.write(piece.constData(), count) != count)
            return cannotWrite(target, file.errorString());
    }
    return {};
}

} // namespace

Status writeZip(const QString& path, const QMap<QString, ZipEntry>& entries, const Progress& progress)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(path, file.errorString());
    const Archive zip(archive_write_new(), archive_write_free);
    archive_write_set_format_zip(zip.get());
    archive_write_set_bytes_in_last_block(zip.get(), 1);
    const auto write = [](archive*, void* device, const void* data, std::size_t size) -> la_ssize_t {
        return static_cast<QSaveFile*>(device)->write(static_cast<const char*>(data), static_cast<qint64>(size));
    };

    bool written = archive_write_open(zip.get(), &file, nullptr, write, nullptr) == ARCHIVE_OK;
    for (auto entry = entries.begin(); written && entry != entries.end(); ++entry) {
        QByteArray bytes = entry->bytes;
        written = entry->path.isEmpty() ? writeEntry(zip.get(), entry.key(), QBuffer(&bytes), progress)
                                        : writeEntry(zip.get(), entry.key(), QFile(entry->path), progress);
    }
    if (!written || archive_write_close(zip.get()) != ARCHIVE_OK || progress.isCancelled() || !file.commit())
        return cannotWrite(path, file.error() != QFileDevice::NoError
                                     ? file.errorString()
                                     : QString::fromUtf8(archive_error_string(zip.get())));
    return {};
}

Status extractZip(const QString& path, const QString& folder, const Progress& progress, const QStringList& only)
{
    if (const Result<QByteArray> readable = readFileStart(path, 1); !readable)
        return readable.problem();
    ZipSource source{QFile(path)};
    source.file.open(QIODevice::ReadOnly);
    const Archive zip(archive_read_new(), archive_read_free);
    archive_read_support_format_zip_seekable(zip.get());
    archive_read_set_read_callback(zip.get(), ZipSource::read);
    archive_read_set_seek_callback(zip.get(), ZipSource::seek);
    archive_read_set_callback_data(zip.get(), &source);
    if (archive_read_open1(zip.get()) != ARCHIVE_OK)
        return damaged(path, zip.get());

    qint64 room = maxUnpackedBytes;
    for (int count = 1;; ++count) {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(zip.get(), &entry);
        if (status == ARCHIVE_EOF)
            return {};
        if (status != ARCHIVE_OK)
            return damaged(path, zip.get());
        if (count > maxZipEntries || archive_entry_size(entry) > room)
            return badPackage(path, Tr::tr("The package is past the limit of %1 files or %2 GB.")
                                        .arg(maxZipEntries)
                                        .arg(maxUnpackedBytes >> 30));
        if (archive_entry_filetype(entry) == AE_IFDIR)
            continue;
        const QString name = QString::fromUtf8(QByteArray::fromPercentEncoding(archive_entry_pathname(entry)));
        if (archive_entry_filetype(entry) != AE_IFREG || !staysInside(name))
            return badPackage(path, Tr::tr("The entry “%1” leads out of the package.").arg(name));
        if (!only.isEmpty() && !only.contains(name))
            continue;
        progress.report(double(source.file.pos()) / double(source.file.size()));
        if (Status extracted = extractEntry(path, zip.get(), folder + '/' + name, room, progress); !extracted)
            return extracted;
    }
}

} // namespace ww
