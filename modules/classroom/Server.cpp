#include "classroom/Server.h"

#include "classroom/server/Certificate.h"
#include "core/Files.h"
#include "world/Scenarios.h"

#include <QNetworkInterface>
#include <QStandardPaths>

namespace ww::classroom {
namespace {

/// Those of real networks come first.
QList<QHostAddress> addressesOfThisMachine()
{
    QList<QHostAddress> real;
    QList<QHostAddress> others;
    for (const QNetworkInterface& network : QNetworkInterface::allInterfaces()) {
        const bool isReal =
            network.type() == QNetworkInterface::Wifi
            || (network.type() == QNetworkInterface::Ethernet
                && std::ranges::none_of(
                    QStringList{"docker", "br-", "vir", "vEthernet", "VirtualBox", "VMware"},
                    [&](const QString& start) { return network.humanReadableName().startsWith(start); }));
        for (const QNetworkAddressEntry& entry : network.addressEntries()) {
            if (network.flags().testFlag(QNetworkInterface::IsRunning)
                && entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !entry.ip().isLoopback())
                (isReal ? real : others) << entry.ip();
        }
    }
    return real + others;
}

QString newFolderFor(const Document& document)
{
    const QString stem = Hosting::usualFolder() + '/' + fileNameFor(document.scenario().title().left(40))
                         + QDateTime::currentDateTime().toString(" yyyy-MM-dd HHmm");
    QString path = stem;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = QString("%1 (%2)").arg(stem, QString::number(number));
    return path;
}

} // namespace

QString Hosting::usualFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Waywright/classes";
}

bool Hosting::isClass(const QString& path)
{
    return QFileInfo(path).fileName() == Classroom::fileName || QFileInfo::exists(path + '/' + Classroom::fileName);
}

Server::Server(const Registry& registry, const WorldPtr& world, Hosting hosting, const QSslConfiguration& tls)
    : m_hosting(std::move(hosting))
    , m_pin(tls.localCertificate().digest(QCryptographicHash::Sha256))
    , m_addresses(m_hosting.address == QHostAddress::Any || m_hosting.address == QHostAddress::AnyIPv4
                          || m_hosting.address == QHostAddress::AnyIPv6
                      ? addressesOfThisMachine()
                      : QList{m_hosting.address})
    , m_classroom(registry, world, m_hosting.folder, m_hosting.lesson)
    , m_site(m_classroom.sights(), [this](const QString& key) { return m_classroom.admits(key); })
    , m_gate(tls, [this](const Gate::Question& question, const Gate::Reply& reply) { m_site.answer(question, reply); })
{
    if (m_addresses.isEmpty())
        m_addresses << QHostAddress(QHostAddress::LocalHost);
    // With its own certificate, the school's name is this machine's. Without, it is a proxy's.
    m_classroom.isProxied = !m_hosting.publicUrl.isEmpty() && m_hosting.certificate.isEmpty();
    m_classroom.invitation = [this] {
        const Link link = links().first();
        return QJsonObject{{"link", link.toString()},
                           {"page", link.page.toString()},
                           {"code", link.code},
                           {"qr", QJsonArray::fromStringList(qrRows(link.toString()))},
                           {"advice", advice()}};
    };
    QObject::connect(&m_gate, &Gate::socketOpened, &m_classroom,
                     [this](QWebSocket* socket) { m_classroom.greet(*socket); });
}

Result<std::unique_ptr<Server>> Server::listening(const Registry& registry, const WorldPtr& world,
                                                  const Hosting& hosting)
{
    if (world->simulate(0, hosting.lesson.exercise)->seats().isEmpty())
        return Problem{Tr::tr("The scenario has nothing that a class could share."),
                       Tr::tr("Place a vehicle, or make a model of stocks or agents.")};
    const Result<QSslConfiguration> tls = hosting.certificate.isEmpty()
                                              ? ownCertificate(hosting.certificateFolder)
                                              : readCertificate(hosting.certificate, hosting.key);
    if (!tls)
        return tls.problem();
    auto server = std::make_unique<Server>(registry, world, hosting, *tls);
    if (const Status loaded = server->m_site.load(); !loaded)
        return loaded.problem();
    Gate& gate = server->m_gate;
    const quint16 saved = Classroom::portIn(hosting.folder);
    if (!gate.listen(hosting.address, hosting.port.value_or(saved != 0 ? saved : Hosting::usualPort))
        && (hosting.port || !gate.listen(hosting.address)))
        return Problem{Tr::tr("Port %1 cannot be opened: %2.")
                           .arg(hosting.port.value_or(Hosting::usualPort))
                           .arg(gate.errorString()),
                       Tr::tr("Choose another port, or an address that this machine has.")};
    server->m_classroom.port = gate.serverPort();
    return server;
}

Result<std::unique_ptr<Server>> Server::start(const Registry& registry, const WorldPtr& world, const Hosting& hosting,
                                              bool isTimed)
{
    Hosting placed = hosting;
    if (placed.folder.isEmpty())
        placed.folder = newFolderFor(world->document());
    Result<std::unique_ptr<Server>> server = listening(registry, world, placed);
    if (const Status begun = server ? (*server)->m_classroom.begin() : server.problem(); !begun)
        return begun.problem();
    if (isTimed)
        (*server)->m_classroom.startClock();
    return server;
}

Result<std::unique_ptr<Server>> Server::resume(const Registry& registry, Hosting hosting)
{
    if (QFileInfo(hosting.folder).isFile())
        hosting.folder = QFileInfo(hosting.folder).path();
    const Result<WorldPtr> world = openWorld(registry, hosting.folder + '/' + Classroom::packageName);
    Result<std::unique_ptr<Server>> server = world ? listening(registry, *world, hosting) : world.problem();
    if (const Status resumed = server ? (*server)->m_classroom.resume() : server.problem(); !resumed)
        return resumed.problem();
    (*server)->m_classroom.startClock();
    return server;
}

Link Server::linkAt(const QHostAddress& address) const
{
    QUrl page("https://host/");
    page.setHost(address.toString());
    page.setPort(m_gate.serverPort());
    return {page, m_classroom.code(), m_pin};
}

QList<Link> Server::links() const
{
    if (!m_hosting.publicUrl.isEmpty())
        return {{m_hosting.publicUrl, m_classroom.code(), m_classroom.isProxied ? QByteArray() : m_pin}};
    QList<Link> all;
    for (const QHostAddress& address : m_addresses)
        all << linkAt(address);
    return all;
}

Link Server::instructorsLink() const
{
    const Link link = links().first();
    return {link.page, m_classroom.secret(), link.pin, true};
}

Link Server::localLink() const
{
    return linkAt(m_addresses.contains(m_hosting.address) ? m_hosting.address : QHostAddress(QHostAddress::LocalHost));
}

QString Server::advice() const
{
    const Gate::Reach& reach = m_gate.reach();
    if (std::ranges::any_of(m_classroom.members(), [](const Member& member) { return member.peer != nullptr; }))
        return {};
    if (m_classroom.wrongCodes() > 0)
        return Tr::tr("Devices reach the class, but have given a wrong code. It is %1.").arg(m_classroom.code());
    if (reach.sockets > 0)
        return Tr::tr("Another device has reached the class, so the network lets students in.");
    if (m_addresses.first().isLoopback() && m_hosting.publicUrl.isEmpty())
        return Tr::tr(
            "Only this computer can reach the class. Connect it to the students’ network, and host the class again on that network’s address.");
    if (reach.encrypted > 0)
        return Tr::tr(
            "Other devices reach this computer, but have not joined. Students have to accept the browser’s warning about the certificate once, under “Advanced”. If they get the page and no further, a proxy or a filter is blocking WebSockets.");
    if (reach.connections > 0)
        return Tr::tr(
            "Other devices reach this computer, but stop before the page. The address has to start with https://, and students have to accept the browser’s warning about the certificate once, under “Advanced”.");
    return Tr::
        tr("No other device has reached this computer yet. If one has tried, the likely causes are: this computer’s firewall blocks port %1; the device is on another network, such as the guests’; or the Wi-Fi keeps its devices apart. Then host the class on a wired computer, or ask for the port to be let through.")
            .arg(m_gate.serverPort());
}

} // namespace ww::classroom
