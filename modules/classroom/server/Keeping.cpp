#include "classroom/server/Classroom.h"
#include "core/Files.h"
#include "package/Package.h"
#include "world/runs/RunFolder.h"

#include <QJsonDocument>
#include <QRandomGenerator>

namespace ww::classroom {
namespace {

constexpr qint64 mostClassBytes = 16 << 20;

} // namespace

const Format<QJsonObject>& classFormat()
{
    static const Format<QJsonObject> format{Tr::tr("class")};
    return format;
}

Status Classroom::begin()
{
    if (!m_folder.isEmpty() && m_folder.exists())
        return Problem{Tr::tr("This folder is not empty."),
                       Tr::tr("Give a new one for the class, or resume the class that is in it."),
                       {m_folder.path()}};
    // It gets the secret, and the students' names and results.
    if (!m_folder.mkpath(".") || !QFileInfo(m_folder.path()).isWritable())
        return cannotWrite(m_folder.path(), Tr::tr("The folder cannot be made."));
    QFile::setPermissions(m_folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const Document& document = m_world->document();
    const Status packed = writePackage(m_folder.filePath(packageName), document, m_registry.pluginsUsedBy(document));
    m_isKept = bool(packed);
    return packed ? save() : packed;
}

Status Classroom::save()
{
    if (!m_isKept)
        return {};
    QJsonArray students;
    for (const Member& member : m_members)
        students << member.saved();
    QJsonObject recordings;
    for (const auto& [group, world] : m_worlds) {
        if (!world->run().isOver())
            recordings[QString::number(group)] = QFileInfo(world->run().path()).fileName();
    }
    const QByteArray bytes = QJsonDocument(QJsonObject{{"format", classFormat().version()},
                                                       {"title", m_world->document().scenario().title()},
                                                       {"code", m_code},
                                                       {"secret", m_secret},
                                                       {"port", port},
                                                       {"exercise", m_lesson.exercise},
                                                       {"group_size", m_lesson.groupSize},
                                                       {"students", students},
                                                       {"removed", QJsonArray::fromStringList(m_removed)},
                                                       {"running", recordings}})
                                 .toJson();
    if (std::exchange(m_saved, bytes) != bytes || !m_keeping)
        m_keeping = writeFile(m_folder.filePath(fileName), bytes);
    return m_keeping;
}

quint16 Classroom::portIn(const QString& folder)
{
    const Result<QByteArray> bytes = readFile(QDir(folder).filePath(fileName), mostClassBytes);
    return bytes ? quint16(QJsonDocument::fromJson(*bytes).object().value("port").toInt()) : 0;
}

Status Classroom::resume()
{
    const QString path = m_folder.filePath(fileName);
    const Result<QByteArray> bytes = readFile(path, mostClassBytes);
    if (!bytes)
        return bytes.problem();
    QJsonObject json = QJsonDocument::fromJson(*bytes).object();
    if (Status known = classFormat().upgrade(json, json.value("format").toInteger(), {path}); !known)
        return known;
    if (json.value("code").toString().isEmpty() || json.value("secret").toString().isEmpty())
        return Problem{Tr::tr("The class’s file is damaged."),
                       Tr::tr("Host “%1” as a new class. The recordings can still be opened.").arg(packageName),
                       {path}};
    m_code = json.value("code").toString();
    m_secret = json.value("secret").toString();
    m_removed = json.value("removed").toVariant().toStringList();
    m_lesson = {
        .exercise = json.value("exercise").toString(), .groupSize = json.value("group_size").toInt(), .isPaused = true};

    QStringList replaced;
    for (const QJsonValue each : json.value("students").toArray()) {
        Member& member = m_members.emplace_back(Member::restored(each.toObject()));
        const QString file =
            m_folder.filePath(QFileInfo(json.value("running")[QString::number(member.group)].toString()).fileName());
        if (const Result<Recording> earlier = worldOf(member.group) ? Problem() : readRecording(file)) {
            // The new recording starts with all of the old one, unless this version simulates that differently.
            SharedWorld& world = open(member.group, &*earlier);
            if (world.simulation().stateHash() == earlier->hashes.value(earlier->end) && world.run().writing())
                replaced << file;
        }
        seat(member);
    }
    m_isKept = true;
    Status saved = save();
    for (const QString& file : saved ? replaced : QStringList())
        QFile::remove(file);
    return saved;
}

SharedWorld& Classroom::open(int group, const Recording* earlier)
{
    constexpr int seeds = 1'000'000;
    const auto first = std::ranges::find(m_members, group, &Member::group);
    const QString name =
        m_lesson.groupSize == 1 && first != m_members.end()
            ? first->name
            : (m_lesson.groupSize == 0 && group == 1 ? Tr::tr("The class") : Tr::tr("Group %1").arg(group));
    auto run = std::make_unique<Run>(
        m_world, earlier ? earlier->setup
                         : RunSetup{m_lesson.exercise, QRandomGenerator::global()->bounded(quint64(seeds)), name});
    if (earlier)
        run->follow(earlier->commands);
    run->record(m_registry, RunFolder{m_folder.path()}.pathFor(run->recording()));
    if (earlier) {
        run->advanceTo(earlier->end);
        run->takeStock();
        run->follow({});
        run->waitForFile();
    } else {
        // If the start cannot be reached, the drive begins where the vehicle stands.
        std::ignore = run->approach();
    }
    SharedWorld& world = *(m_worlds[group] = std::make_unique<SharedWorld>(m_registry, std::move(run), m_roles));
    const std::optional<int> seat = world.simulation().studentSeat();
    world.isWaiting = m_lesson.groupSize == 1 || (seat && !world.cockpitOf(*seat).maps.isEmpty());
    return world;
}

void Classroom::conclude(SharedWorld& world)
{
    if (world.run().recording().isClosed)
        return;
    const Status closed = world.run().close();
    m_keeping = m_keeping ? closed : m_keeping;
    if (world.run().tick() == 0) {
        QFile::remove(world.run().path());
        return;
    }
    QJsonObject result = resultOf(world);
    result.remove("faults");
    for (Member* member : world.members())
        member->results << result;
}

void Classroom::closeWorld(int group)
{
    SharedWorld* world = worldOf(group);
    if (!world)
        return;
    conclude(*world);
    for (Member* member : QList(world->members()))
        world->dismiss(*member);
    for (Peer* peer : std::as_const(m_peers)) {
        if (peer->feed.world == world && !peer->feed.through)
            show(*peer, nullptr, nullptr);
    }
    m_worlds.erase(group);
}

QStringList Classroom::finishedRecordings() const
{
    QStringList names = m_folder.entryList({QString("*.") + recordingSuffix}, QDir::Files, QDir::Time);
    for (const auto& [group, world] : m_worlds) {
        if (!world->run().recording().isClosed)
            names.removeOne(QFileInfo(world->run().path()).fileName());
    }
    return names;
}

} // namespace ww::classroom
