#include "input/Profiles.h"

#include "core/Files.h"
#include "document/Checks.h"
#include "document/Schema.h"
#include "document/text/TextFormat.h"
#include "input/BindingTypes.h"

#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace ww {
namespace {

constexpr auto firstProfile = "keyboard";

QList<Profiles::Entry> shippedProfiles()
{
    return {{firstProfile, Tr::tr("Keyboard")},
            {"gamepad", Tr::tr("Gamepad")},
            {"wheel", Tr::tr("Wheel and pedals")},
            {"twin-quadrants", Tr::tr("Twin quadrants")}};
}

Result<Document> readProfile(const QString& path)
{
    constexpr qint64 mostBytes = 1 << 20;
    Schema schema;
    std::ignore = schema.add(bindingTypes().control);
    std::ignore = schema.add(bindingTypes().device);
    const Result<QByteArray> bytes = readFile(path, mostBytes);
    Result<Document> profile =
        bytes ? readDocument(schema, {{mainFileName, *bytes}}, profileFormat()) : bytes.problem();
    const Problems problems =
        profile ? checkDeclarations(*profile) + checkBindings(*profile) : Problems{profile.problem()};
    const auto error = std::ranges::find_if(problems, &Problem::isError);
    if (error == problems.end())
        return profile;
    Problem problem = *error;
    problem.place.file = path;
    return problem;
}

/// New objects go to a file of their own, and a profile is one file.
QByteArray bytesOf(const Document& profile)
{
    TextFiles files = writeDocument(profile, Spelling::AsRead, profileFormat());
    QByteArray bytes = files.take(mainFileName);
    for (const QByteArray& more : std::as_const(files))
        bytes += '\n' + more;
    return bytes;
}

} // namespace

const Format<TextFiles>& profileFormat()
{
    static const Format<TextFiles> format{Tr::tr("profile")};
    return format;
}

Profiles::Profiles(const QString& folder)
    : m_folder(folder)
    , m_key(QSettings(deskFile(), QSettings::IniFormat).value("profile", firstProfile).toString())
{
    if (std::ranges::count(list(), m_key, &Entry::key) > 0) {
        load();
        return;
    }
    const QString missing = std::exchange(m_key, firstProfile);
    load();
    m_problem = Problem{Tr::tr("The profile “%1” is no longer there.").arg(missing),
                        Tr::tr("Import it again, or choose another.")};
}

QString Profiles::usualFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/Waywright/controls";
}

QList<Profiles::Entry> Profiles::list() const
{
    QList<Entry> entries = shippedProfiles();
    for (const QFileInfo& file : m_folder.entryInfoList({"*.toml"}, QDir::Files, QDir::Name)) {
        if (std::ranges::count(entries, file.completeBaseName(), &Entry::key) == 0)
            entries << Entry{file.completeBaseName(), file.completeBaseName()};
    }
    if (m_problem && std::ranges::count(entries, m_key, &Entry::key) == 0)
        entries << Entry{m_key, m_key};
    return entries;
}

bool Profiles::isShipped() const
{
    return std::ranges::count(shippedProfiles(), m_key, &Entry::key) > 0;
}

Document Profiles::shipped() const
{
    return isShipped() ? shipped(m_key) : Document();
}

Document Profiles::shipped(const QString& key)
{
    return *readProfile(":/profiles/" + key + ".toml");
}

void Profiles::choose(const QString& key)
{
    m_key = key;
    QSettings(deskFile(), QSettings::IniFormat).setValue("profile", key);
    load();
}

void Profiles::load()
{
    const QString path = pathOf(m_key);
    const Result<Document> read = QFileInfo::exists(path) ? readProfile(path) : shipped();
    m_current = read ? *read : shipped();
    m_problem.reset();
    m_isLocked = false;
    if (read)
        return;
    if (read.problem().isTooNew) {
        m_isLocked = true;
        m_problem = Problem{
            Tr::tr("The profile “%1” cannot be used, so the defaults apply. %2").arg(m_key, read.problem().cause),
            Tr::tr("It is left as it is. Choose another, or use a newer Waywright.")};
        return;
    }
    QString aside = path + ".damaged";
    for (int number = 2; QFileInfo::exists(aside); ++number)
        aside = path + ".damaged" + QString::number(number);
    m_isLocked = !QFile::rename(path, aside);
    m_problem =
        Problem{Tr::tr("The profile “%1” is damaged, so the defaults apply. Line %2: %3")
                    .arg(m_key, QString::number(std::max(read.problem().place.line, 1)), read.problem().message()),
                Tr::tr("It is kept as %1. Mend it there, and import it.")
                    .arg(QDir::toNativeSeparators(m_isLocked ? path : aside))};
}

Status Profiles::save(const Document& changed)
{
    m_current = changed;
    if (m_isLocked)
        return m_problem.value_or(Problem());
    m_folder.mkpath(".");
    return writeFile(pathOf(m_key), bytesOf(changed));
}

Status Profiles::add(const QString& title, const Document& profile)
{
    static const QRegularExpression forbidden(R"([<>:"/\\|?*\x00-\x1f]|^\.|\.$)");
    const QString key = title.simplified();
    if (key.isEmpty() || key.size() > 80 || key.contains(forbidden) || !staysInside(key + ".toml"))
        return Problem{Tr::tr("“%1” cannot be the name of a file.").arg(title),
                       Tr::tr("Use letters, digits and spaces.")};
    if (std::ranges::any_of(list(), [&](const Entry& entry) {
            return entry.key.compare(key, Qt::CaseInsensitive) == 0
                   || entry.title.compare(key, Qt::CaseInsensitive) == 0;
        }))
        return Problem{Tr::tr("There is already a profile “%1”.").arg(key), Tr::tr("Choose another name.")};
    m_folder.mkpath(".");
    Status written = writeFile(pathOf(key), bytesOf(profile));
    if (written)
        choose(key);
    return written;
}

Status Profiles::copyAs(const QString& title)
{
    const QString changes = isShipped() && !m_isLocked ? pathOf(m_key) : QString();
    Status added = add(title, m_current);
    if (added && !changes.isEmpty())
        QFile::remove(changes);
    return added;
}

Status Profiles::import(const QString& path)
{
    const Result<Document> profile = readProfile(path);
    if (!profile)
        return profile.problem();
    const QString stem = QFileInfo(path).fileName().section(".toml", 0, 0, QString::SectionCaseInsensitiveSeps);
    const auto isTaken = [this](const QString& name) {
        return std::ranges::any_of(
            list(), [&](const Entry& entry) { return entry.key.compare(name, Qt::CaseInsensitive) == 0; });
    };
    QString name = stem;
    for (int number = 2; isTaken(name); ++number)
        name = stem + ' ' + QString::number(number);
    return add(name, *profile);
}

Status Profiles::exportTo(const QString& path) const
{
    return writeFile(path, bytesOf(m_current));
}

Status Profiles::remove()
{
    if (QFile file(pathOf(m_key)); file.exists() && !m_isLocked && !file.remove())
        return cannotWrite(file.fileName(), file.errorString());
    choose(isShipped() ? m_key : firstProfile);
    return {};
}

} // namespace ww
