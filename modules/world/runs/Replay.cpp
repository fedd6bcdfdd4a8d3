#include "world/runs/Replay.h"
#include "world/debrief/Report.h"

#include "package/Package.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace ww {

Replay::Replay(WorldPtr world, Recording recording, QString path, const Progress& progress)
    : Run(std::move(world), recording.setup)
{
    constexpr int ticksBetweenKeyframes = 10 * ticksPerSecond;
    m_recording = std::move(recording);
    m_path = std::move(path);
    follow(m_recording.commands);
    for (Tick now = 0;; ++now) {
        if (now % ticksBetweenKeyframes == 0) {
            m_keyframes[now] = simulation().save();
            progress.report(double(now) / double(m_recording.end + 1));
        }
        if (const auto recorded = m_recording.hashes.constFind(now);
            !m_differsAt && recorded != m_recording.hashes.cend() && *recorded != simulation().stateHash())
            m_differsAt = now;
        if (now >= m_recording.end || progress.isCancelled())
            break;
        Run::step();
    }
    m_finalHash = simulation().stateHash();
    simulation().restore(m_keyframes[0]);
    if (m_differsAt)
        m_traceView = std::make_unique<TraceView>(m_recording.trace, this->world()->startingScene());
}

Result<std::unique_ptr<Replay>> Replay::open(const Registry& registry, const QString& path, const Progress& progress)
{
    const QTemporaryDir folder;
    const QString package = folder.filePath("package");
    Result<Recording> recording = readRecording(path, package);
    if (!recording)
        return recording.problem();
    const Result<Document> document = readPackage(package, registry.schema(), registry.plugins(), progress);
    if (!document) {
        Problem problem = document.problem();
        problem.place.file.replace(package, path);
        return problem;
    }
    auto replay =
        std::make_unique<Replay>(std::make_shared<World>(registry, *document), std::move(*recording), path, progress);
    if (progress.isCancelled())
        return Problem{Tr::tr("It was cancelled.")};
    return replay;
}

std::optional<Problem> Replay::difference() const
{
    if (!m_differsAt)
        return std::nullopt;
    return asWarning(
        {Tr::tr("This Waywright (%1) simulates the run differently from the one that recorded it (%2), from %3 on.")
             .arg(QCoreApplication::applicationVersion(), m_recording.version, clockText(toSeconds(*m_differsAt))),
         Tr::tr("What is shown is the run as it was recorded."),
         {m_path}});
}

QString Replay::whyNoTakeOver() const
{
    if (m_recording.isExam)
        return Tr::tr("An exam cannot be taken over.");
    if (m_tick < m_recording.handOver())
        return Tr::tr("The exercise starts later than this.");
    if (!isFaithful())
        return Tr::tr("This version cannot repeat the run, so it cannot be taken over.");
    return simulation().isOver() ? Tr::tr("The run has ended here. Go back a little, and take over there.") : QString();
}

void Replay::seek(Tick target)
{
    m_tick = std::clamp<Tick>(target, 0, m_recording.end);
    if (!isFaithful())
        return;
    if (const auto& [at, state] = *std::prev(m_keyframes.upper_bound(m_tick)); Run::tick() > m_tick || Run::tick() < at)
        simulation().restore(state);
    while (Run::tick() < m_tick && !simulation().isOver())
        Run::step();
}

void Replay::step()
{
    seek(m_tick + 1);
}

Status Replay::comment(Tick at, const QString& text)
{
    QList<Comment> comments = m_recording.comments;
    comments.removeIf([at](const Comment& each) { return each.tick == at; });
    if (!text.trimmed().isEmpty())
        comments << Comment{at, text.trimmed()};
    std::ranges::stable_sort(comments, {}, &Comment::tick);
    Status written = m_path.isEmpty() ? Status() : writeComments(m_path, comments);
    if (written)
        m_recording.comments = comments;
    return written;
}

Scene Replay::scene(double ahead) const
{
    return m_traceView ? m_traceView->at(toSeconds(m_tick) + ahead).scene : Run::scene(ahead);
}

Viewpoint Replay::viewpoint(double ahead) const
{
    return m_traceView ? m_traceView->at(toSeconds(m_tick) + ahead).viewpoint : Run::viewpoint(ahead);
}

QByteArray Replay::csv()
{
    if (!isFaithful() || !simulation().logAsCsv())
        return traceCsv(recording());
    const Tick at = tick();
    seek(recording().end);
    const QByteArray whole = *simulation().logAsCsv();
    seek(at);
    return whole;
}

} // namespace ww
