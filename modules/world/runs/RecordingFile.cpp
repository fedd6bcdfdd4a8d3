#include "world/runs/RecordingFile.h"

#include "core/Files.h"
#include "core/Platform.h"

#include <QCborArray>
#include <QCborMap>
#include <QCryptographicHash>
#include <QTemporaryDir>
#include <QtEndian>

namespace ww {
namespace {

using namespace Qt::StringLiterals;

constexpr QByteArrayView recordingMagic("WAYREC\r\n");

constexpr qint64 pieceHeadSize = 17;
constexpr qint64 largestPiece = 256 << 20;
constexpr Tick longestRecording = Tick(24) * 3600 * ticksPerSecond;

enum Piece : char { HeadingPiece = 'H', PackagePiece = 'P', RunPiece = 'R', CommentsPiece = 'C' };

QByteArray checkOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(8);
}

QByteArray pieceHead(Piece kind, qint64 size, const QByteArray& check)
{
    QByteArray head(9, kind);
    qToLittleEndian(size, head.data() + 1);
    return head + check;
}

QByteArray pieceOf(Piece kind, const QCborValue& content)
{
    const QByteArray bytes = content.toCbor();
    return pieceHead(kind, bytes.size(), checkOf(bytes)) + bytes;
}

Status appendTo(QFile& file, const QByteArray& bytes)
{
    return file.write(bytes) == bytes.size() && file.flush() && platform::syncFile(file)
               ? Status()
               : cannotWrite(file.fileName(), file.errorString());
}

bool copyBytes(QFile& from, QFile& to, qint64 count)
{
    while (count > 0) {
        const QByteArray some = from.read(std::min<qint64>(count, 1 << 20));
        if (some.isEmpty() || to.write(some) != some.size())
            return false;
        count -= some.size();
    }
    return to.flush();
}

template <typename List, typename Convert>
QCborArray arrayOf(const List& list, const Convert& convert)
{
    QCborArray array;
    for (const auto& each : list)
        array << convert(each);
    return array;
}

template <typename Enum>
Enum enumOf(const QCborValue& value, Enum last)
{
    return static_cast<Enum>(std::clamp<qint64>(value.toInteger(), 0, static_cast<int>(last)));
}

Tick tickOf(const QCborValue& value)
{
    return std::clamp<Tick>(value.toInteger(), -1, longestRecording);
}

QCborArray eventToCbor(const Event& event)
{
    return {event.tick,     event.objectId, event.text, event.rule, static_cast<int>(event.kind),
            event.distance, event.points};
}

Event eventFrom(const QCborValue& parts)
{
    return {tickOf(parts[0]),
            parts[1].toString(),
            parts[2].toString(),
            parts[3].toString(),
            enumOf(parts[4], Event::Kind::Halt),
            parts[5].toDouble(),
            parts[6].toDouble()};
}

QCborArray chartToCbor(const Chart& chart)
{
    return {chart.title, chart.timeUnit, chart.time.low, chart.time.high,
            arrayOf(chart.lines, [](const Chart::Line& line) {
                QCborArray numbers;
                for (const Vec2& point : line.points)
                    numbers << point.x << point.y;
                return QCborArray{line.label, numbers};
            })};
}

Chart chartFromCbor(const QCborValue& parts)
{
    Chart chart{parts[0].toString(), parts[1].toString(), {parts[2].toDouble(), parts[3].toDouble()}};
    for (const QCborValue line : parts[4].toArray()) {
        std::vector<Vec2>& points = chart.lines.emplace_back(Chart::Line{line[0].toString()}).points;
        const QCborArray numbers = line[1].toArray();
        for (qsizetype i = 0; i + 1 < numbers.size(); i += 2)
            points.emplace_back(numbers[i].toDouble(), numbers[i + 1].toDouble());
    }
    return chart;
}

QCborMap resultToCbor(const RunSummary& summary)
{
    QCborMap map{{"accident"_L1, summary.hasFailed}};
    if (!summary.account.isEmpty())
        map["account"_L1] = summary.account;
    if (!summary.results.isEmpty())
        map["results"_L1] = arrayOf(summary.results, [](const Sheet& sheet) {
            return QCborArray{sheet.title, QCborArray::fromStringList(sheet.headings),
                              arrayOf(sheet.rows, QCborArray::fromStringList)};
        });
    if (const std::optional<Verdict>& verdict = summary.verdict) {
        map["verdict"_L1] = QCborArray{
            static_cast<int>(verdict->grade),
            verdict->score,
            verdict->passMark,
            verdict->reason,
            arrayOf(verdict->objectives,
                    [](const Verdict::Objective& each) { return QCborArray{each.title, each.isMet, each.isRequired}; }),
            arrayOf(verdict->reactions, [](const Verdict::Reaction& each) {
                return QCborArray{each.event, each.calledAt,
                                  each.taken ? QCborValue(*each.taken) : QCborValue(nullptr)};
            })};
    }
    return map;
}

void readResult(const QCborValue& map, RunSummary& summary)
{
    summary.hasFailed = map["accident"_L1].toBool();
    summary.account = map["account"_L1].toString();
    summary.results.clear();
    for (const QCborValue parts : map["results"_L1].toArray()) {
        Sheet& sheet = summary.results.emplace_back(Sheet{parts[0].toString(), parts[1].toVariant().toStringList()});
        for (const QCborValue row : parts[2].toArray())
            sheet.rows << row.toVariant().toStringList();
    }
    if (const QCborValue parts = map["verdict"_L1]; parts.isArray()) {
        Verdict& verdict = summary.verdict.emplace(
            Verdict{enumOf(parts[0], Grade::Failed), parts[1].toDouble(), parts[2].toDouble(), parts[3].toString()});
        for (const QCborValue each : parts[4].toArray())
            verdict.objectives << Verdict::Objective{each[0].toString(), each[1].toBool(), each[2].toBool()};
        for (const QCborValue each : parts[5].toArray())
            verdict.reactions << Verdict::Reaction{each[0].toString(), each[1].toDouble(),
                                                   each[2].isNull() ? std::nullopt : std::optional(each[2].toDouble())};
    }
}

QCborMap headingToCbor(const Recording& recording)
{
    return {{"format"_L1, recordingFormat().version()},
            {"version"_L1, recording.version},
            {"student"_L1, recording.setup.student},
            {"started"_L1,
             recording.startedAt.toOffsetFromUtc(recording.startedAt.offsetFromUtc()).toString(Qt::ISODateWithMs)},
            {"exercise"_L1, recording.setup.exercise},
            {"seed"_L1, QString::number(recording.setup.seed)},
            {"scenario_title"_L1, recording.scenarioTitle},
            {"exercise_title"_L1, recording.exerciseTitle},
            {"vehicle"_L1, recording.vehicle},
            {"exam"_L1, recording.isExam},
            {"resumed"_L1, recording.resumedAt},
            {"names"_L1, QCborArray::fromStringList(recording.trace.names)},
            {"objects"_L1, QCborArray::fromStringList(recording.trace.objects)}};
}

Recording headingFrom(const QCborValue& map)
{
    const auto text = [&map](const char* key) { return map[QLatin1StringView(key)].toString(); };
    return {.setup = {text("exercise"), text("seed").toULongLong(), text("student")},
            .version = text("version"),
            .startedAt = QDateTime::fromString(text("started"), Qt::ISODateWithMs),
            .scenarioTitle = text("scenario_title"),
            .exerciseTitle = text("exercise_title"),
            .vehicle = text("vehicle"),
            .isExam = map["exam"_L1].toBool(),
            .resumedAt = tickOf(map["resumed"_L1]),
            .trace = {map["names"_L1].toVariant().toStringList(), map["objects"_L1].toVariant().toStringList()}};
}

void readRun(const QCborValue& map, Recording& recording)
{
    recording.end = std::max(tickOf(map["tick"_L1]), recording.end);
    recording.hashes.insert(recording.end, map["hash"_L1].toByteArray().toHex());
    recording.isClosed = map["closed"_L1].toBool();
    recording.automaticTicks = tickOf(map["automatic"_L1]);
    recording.summary.time = toSeconds(recording.end);
    recording.summary.distance = map["distance"_L1].toDouble();
    for (const QCborValue chart : map["charts"_L1].toArray())
        recording.summary.charts << chartFromCbor(chart);
    // The student's own have no target.
    for (const QCborValue each : map["commands"_L1].toArray())
        recording.commands << Command{tickOf(each[0]), each[3].isString() ? Command::instructor : 0,
                                      each[3].toString(recording.vehicle), each[1].toString(), each[2].toDouble()};
    for (const QCborValue each : map["events"_L1].toArray()) {
        recording.events << eventFrom(each);
        if (each[7].toBool())
            recording.summary.faults << recording.events.last();
    }
    for (const QCborValue each : map["samples"_L1].toArray()) {
        recording.trace.ticks << tickOf(each[0]);
        recording.trace.values.packed << each[1].toByteArray();
        recording.trace.sights.packed << each[2].toByteArray();
    }
    if (map["result"_L1].isMap())
        readResult(map["result"_L1], recording.summary);
}

/// Goes through a file's pieces, up to the first that is not whole.
class PieceReader
{
public:
    explicit PieceReader(const QString& path) : file(path) {}

    Status open()
    {
        const Result<QByteArray> start = readFileStart(file.fileName(), recordingMagic.size());
        if (!start)
            return start.problem();
        if (*start != recordingMagic || !file.open(QIODevice::ReadOnly))
            return Problem{Tr::tr("This is not a recording, or its start is damaged."),
                           Tr::tr("Choose a .%1 file, or copy it again.").arg(recordingSuffix),
                           {file.fileName()}};
        wholeSize = recordingMagic.size();
        return {};
    }

    /// At a package, the file is left at its first byte.
    bool next()
    {
        const QByteArray head = file.seek(wholeSize) ? file.read(pieceHeadSize) : QByteArray();
        size = head.size() == pieceHeadSize ? qFromLittleEndian<qint64>(head.constData() + 1) : -1;
        if (size < 0 || size > file.size() - file.pos())
            return false;
        kind = head.front();
        const QByteArray bytes = kind == PackagePiece ? QByteArray() : file.read(std::min(size, largestPiece));
        if (checkOf(bytes) != head.last(8))
            return false;
        std::pair piece(kind, QCborValue::fromCbor(bytes));
        if (kind == HeadingPiece)
            version = std::as_const(piece.second)["format"_L1].toInteger();
        upgraded = recordingFormat().upgrade(piece, version, {file.fileName()});
        content = piece.second;
        wholeSize += pieceHeadSize + size;
        return bool(upgraded);
    }

    QFile file;
    qint64 wholeSize = 0;
    char kind = 0;
    qint64 size = 0;
    QCborValue content;
    qint64 version = 0;
    Status upgraded;
};

} // namespace

const Format<std::pair<char, QCborValue>>& recordingFormat()
{
    static const Format<std::pair<char, QCborValue>> format{Tr::tr("recording")};
    return format;
}

RecordingWriter::RecordingWriter(const QString& path, const Recording& recording, const PackageWriter& writePackage)
    : m_file(path)
{
    m_thread.setMaxThreadCount(1);
    if (!m_file.open(QIODevice::WriteOnly))
        m_status = cannotWrite(path, m_file.errorString());
    queue([this, start = recordingMagic.toByteArray() + pieceOf(HeadingPiece, headingToCbor(recording)),
           writePackage]() -> Status {
        const QTemporaryDir folder;
        QFile package(folder.filePath("package"));
        if (Status written = folder.isValid() ? writePackage(package.fileName())
                                              : cannotWrite(QDir::tempPath(), folder.errorString());
            !written)
            return written;
        const bool isCopied = package.open(QIODevice::ReadOnly)
                              && appendTo(m_file, start + pieceHead(PackagePiece, package.size(), checkOf({})))
                              && copyBytes(package, m_file, package.size());
        return isCopied ? Status() : cannotWrite(m_file.fileName(), m_file.errorString());
    });
}

void RecordingWriter::write(const Recording& recording)
{
    const Trace& trace = recording.trace;
    QCborMap map{{"tick"_L1, recording.end},
                 {"hash"_L1, QByteArray::fromHex(recording.hashes.last().toLatin1())},
                 {"distance"_L1, recording.summary.distance},
                 {"automatic"_L1, recording.automaticTicks}};
    if (recording.isClosed)
        map["closed"_L1] = true;
    if (recording.isClosed && !recording.summary.charts.isEmpty())
        map["charts"_L1] = arrayOf(recording.summary.charts, chartToCbor);
    if (recording.isClosed || m_samples == 0 || m_events < recording.events.size())
        map["result"_L1] = resultToCbor(recording.summary);
    map["commands"_L1] = arrayOf(recording.commands.mid(std::exchange(m_commands, recording.commands.size())),
                                 [](const Command& command) {
                                     QCborArray parts{command.tick, command.control, command.value};
                                     return command.seat == Command::instructor ? parts << command.target : parts;
                                 });
    map["events"_L1] =
        arrayOf(recording.events.mid(std::exchange(m_events, recording.events.size())), [&](const Event& event) {
            return eventToCbor(event) << std::ranges::any_of(recording.summary.faults, [&](const Event& fault) {
                       return fault.tick == event.tick && fault.rule == event.rule && fault.objectId == event.objectId;
                   });
        });
    QCborArray samples;
    for (; m_samples < trace.ticks.size(); ++m_samples)
        samples << QCborArray{trace.ticks[m_samples], trace.values.packed[m_samples], trace.sights.packed[m_samples]};
    map["samples"_L1] = samples;
    queue([this, bytes = pieceOf(RunPiece, map)] { return appendTo(m_file, bytes); });
}

void RecordingWriter::dropWritten(Recording& recording)
{
    recording.commands.remove(0, std::exchange(m_commands, 0));
    // How many samples there have been decides how the next is packed.
    for (Series* series : {&recording.trace.values, &recording.trace.sights})
        std::fill_n(series->packed.begin(), m_samples, QByteArray());
}

void RecordingWriter::queue(const std::function<Status()>& work)
{
    m_thread.start([this, work] {
        if (Status done = status() ? work() : Status(); !done) {
            const std::lock_guard lock(m_mutex);
            m_status = std::move(done);
        }
    });
}

Status RecordingWriter::status() const
{
    const std::lock_guard lock(m_mutex);
    return m_status;
}

Status RecordingWriter::finish()
{
    m_thread.waitForDone();
    m_file.close();
    return status();
}

bool isRecording(const QString& path)
{
    return QFileInfo(path).isFile() && PieceReader(path).open();
}

Result<Recording> readRecording(const QString& path, const QString& packagePath)
{
    PieceReader pieces(path);
    if (const Status opened = pieces.open(); !opened)
        return opened.problem();
    const Problem cutShort{Tr::tr("The recording is damaged, or was cut off, before its run begins."),
                           Tr::tr("Copy it again from the student’s computer."),
                           {path}};
    if (!pieces.next() || pieces.kind != HeadingPiece)
        return pieces.upgraded ? cutShort : pieces.upgraded.problem();
    Recording recording = headingFrom(pieces.content);
    while (pieces.next()) {
        if (pieces.kind == RunPiece) {
            readRun(pieces.content, recording);
        } else if (pieces.kind == CommentsPiece) {
            recording.comments.clear();
            for (const QCborValue each : pieces.content.toArray())
                recording.comments << Comment{tickOf(each[0]), each[1].toString()};
        } else if (pieces.kind == PackagePiece && !packagePath.isEmpty()) {
            QFile package(packagePath);
            if (!package.open(QIODevice::WriteOnly) || !copyBytes(pieces.file, package, pieces.size))
                return cannotWrite(packagePath, package.errorString());
        }
    }
    if (recording.hashes.isEmpty())
        return cutShort;
    return recording;
}

Status writeComments(const QString& path, const QList<Comment>& comments)
{
    PieceReader pieces(path);
    if (Status opened = pieces.open(); !opened)
        return opened;
    while (pieces.next()) {
    }
    if (!pieces.upgraded)
        return pieces.upgraded;
    // A crash leaves part of one piece, which may go. Anything more could still be worth mending.
    constexpr qint64 largestScrap = 64 << 10;
    const qint64 rest = pieces.file.size() - pieces.wholeSize;
    if (rest > largestScrap || (pieces.size >= 0 && pieces.size < rest - pieceHeadSize))
        return Problem{Tr::tr("The recording is damaged, so no comment can be added to it."),
                       Tr::tr("Copy it again from the student’s computer."),
                       {path}};
    pieces.file.close();
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite) || !file.resize(pieces.wholeSize) || !file.seek(pieces.wholeSize))
        return cannotWrite(path, file.errorString());
    return appendTo(file, pieceOf(CommentsPiece, arrayOf(comments, [](const Comment& each) {
                                      return QCborArray{each.tick, each.text};
                                  })));
}

} // namespace ww
