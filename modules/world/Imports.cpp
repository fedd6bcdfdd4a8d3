#include "world/Imports.h"

#include "core/Files.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace ww {
namespace {

Problem unknownFormat(const Registry& registry, const QString& path)
{
    QStringList known;
    for (const Importer& importer : registry.importers())
        known << importer.label;
    return {Tr::tr("This is not a kind of file that can be imported."),
            Tr::tr("These are: %1.").arg(known.join(", ")),
            {path}};
}

QByteArray digestOf(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result() : QByteArray();
}

} // namespace

Result<Imported> importFiles(const Registry& registry, const Document& document, const QStringList& paths,
                             const QMap<QString, QString>& options, const Progress& progress)
{
    Imported imported{document};
    for (const QString& path : paths) {
        const Result<QByteArray> head = readFileStart(path, 4096);
        if (!head)
            return head.problem();
        QList<Importer> importers = registry.importers();
        importers.removeIf([&](const Importer& importer) { return !importer.recognises(*head); });
        if (importers.isEmpty())
            return unknownFormat(registry, path);
        for (const Importer& importer : importers) {
            if (const Status done = importer.run({path, options, imported.document, imported.warnings, progress});
                !done) {
                Problem problem = done.problem();
                if (problem.place.file.isEmpty())
                    problem.place.file = path;
                return problem;
            }
        }
    }
    return imported;
}

Result<QString> adoptFile(Document& document, const QString& path)
{
    static const QRegularExpression unsafe(R"(^\.+|[<>:"\\|?*\x00-\x1f])");
    const QFileInfo original(path);
    for (const auto& [name, asset] : document.assets().asKeyValueRange()) {
        if (QFileInfo(asset.path).size() == original.size() && digestOf(asset.path) == digestOf(path))
            return name;
    }

    const QString fileName = original.fileName().replace(unsafe, "_");
    QString name = "assets/" + fileName;
    for (int number = 2; document.assets().keys().contains(name, Qt::CaseInsensitive); ++number)
        name = QString("assets/%1_%2").arg(QString::number(number), fileName);

    const auto holder = std::make_shared<QTemporaryDir>();
    QFile source(path);
    if (!holder->isValid() || !source.copy(holder->filePath(fileName)))
        return cannotWrite(QDir::tempPath(), holder->isValid() ? source.errorString() : holder->errorString());
    document.putAsset(name, {holder->filePath(fileName), holder});
    return name;
}

} // namespace ww
