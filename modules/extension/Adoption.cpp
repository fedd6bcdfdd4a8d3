#include "extension/Adoption.h"

#include "core/Files.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace ww {

Result<QString> adoptFile(Document& document, const QString& path)
{
    static const QRegularExpression unsafe(R"(^\.+|[<>:"\\|?*\x00-\x1f])");
    const QFileInfo original(path);
    for (const auto& [name, asset] : document.assets().asKeyValueRange()) {
        if (haveSameBytes(asset.path, path))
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
