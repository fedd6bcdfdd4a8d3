#include "world/runs/RunFolder.h"

#include "core/Files.h"
#include "world/debrief/Report.h"
#include "world/runs/RecordingFile.h"

#include <QDir>
#include <QStandardPaths>

namespace ww {
namespace {

QString stemOf(const Recording& recording)
{
    QStringList parts{recording.startedAt.toString("yyyy-MM-dd HHmmss")};
    for (const QString& text : {recording.exerciseTitle.isEmpty() ? recording.scenarioTitle : recording.exerciseTitle,
                                recording.setup.student}) {
        if (!text.isEmpty())
            parts.prepend(fileNameFor(text.left(30)));
    }
    return parts.join(" - ");
}

} // namespace

QString RunFolder::ofPlayer()
{
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + '/' + Tr::tr("Waywright Recordings");
}

QStringList RunFolder::recordings() const
{
    QStringList paths;
    for (const QFileInfo& file : QDir(path).entryInfoList({QString("*.") + recordingSuffix}, QDir::Files, QDir::Time))
        paths << file.filePath();
    return paths;
}

QString RunFolder::pathFor(const Recording& recording) const
{
    QDir().mkpath(path);
    for (const QString& old : kept > 0 ? recordings().mid(kept - 1) : QStringList()) {
        QFile::remove(old);
        QFile::remove(old.section('.', 0, -2) + ".html");
    }
    const QString stem = path + '/' + stemOf(recording);
    QString free = stem + '.' + recordingSuffix;
    for (int number = 2; QFileInfo::exists(free); ++number)
        free = QString("%1 (%2).%3").arg(stem, QString::number(number), recordingSuffix);
    return free;
}

Result<QString> RunFolder::writeReport(const Recording& recording, const QString& recordedAt) const
{
    const QByteArray page = reportPage(recording);
    const QFileInfo recorded(recordedAt);
    if (QString beside = recorded.dir().filePath(recorded.completeBaseName() + ".html");
        recorded.isFile() && writeFile(beside, page))
        return beside;
    QDir().mkpath(path);
    const QString own = path + '/' + stemOf(recording) + ".html";
    const Status written = writeFile(own, page);
    return written ? Result<QString>(own) : written.problem();
}

Result<QString> RunFolder::writeReport(const QString& recordedAt) const
{
    const Result<Recording> recording = readRecording(recordedAt);
    return recording ? writeReport(*recording, recordedAt) : recording.problem();
}

} // namespace ww
