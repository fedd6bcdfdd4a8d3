#include "classroom/server/Certificate.h"
#include "core/Hash.h"
#include "scene/ModelBuilder.h"
#include "support/Classes.h"
#include "support/Fixtures.h"
#include "support/Tests.h"

namespace ww::test {

using namespace classroom;

/// What a class's server refuses, and that the others go on meanwhile.
class ClassSafetyTest : public QObject
{
    Q_OBJECT

    static QSslConfiguration trusting()
    {
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setPeerVerifyMode(QSslSocket::VerifyNone);
        return tls;
    }

    /// A WebSocket that follows no rules.
    struct Stranger {
        explicit Stranger(const Link& link, const QByteArray& forwardedFor = {})
        {
            connect(&socket, &QWebSocket::binaryMessageReceived,
                    [this](const QByteArray& bytes) { heard << Packet::decode(bytes).value_or(Packet()).head; });
            QNetworkRequest request(link.socket());
            if (!forwardedFor.isEmpty())
                request.setRawHeader("X-Forwarded-For", forwardedFor);
            socket.setSslConfiguration(trusting());
            socket.open(request);
            WAIT_UNTIL(socket.state() == QAbstractSocket::ConnectedState);
        }
        void greet(const QString& code, const QString& key = {})
        {
            socket.sendBinaryMessage(Request{
                .type = Request::Type::Hello, .name = "Stranger", .value = protocolVersion, .code = code, .key = key}
                                         .encoded());
            WAIT_UNTIL(!heard.isEmpty());
        }
        /// Waits to be thrown out.
        [[nodiscard]] QJsonObject lastWord() const
        {
            WAIT_UNTIL(socket.state() == QAbstractSocket::UnconnectedState);
            return heard.value(heard.size() - 1);
        }

        QList<QJsonObject> heard;
        QWebSocket socket;
    };

    static QByteArray answerTo(const Link& link, const QByteArray& request)
    {
        QSslSocket socket;
        socket.setSslConfiguration(trusting());
        socket.connectToHostEncrypted(link.page.host(), quint16(link.page.port()));
        socket.write(request);
        WAIT_UNTIL(socket.bytesAvailable() > 0);
        return socket.readAll();
    }

    static void verifyGoesOn(const Pupil& pupil)
    {
        const qint64 tick = pupil.state.value("tick").toInteger();
        WAIT_UNTIL(pupil.state.value("tick").toInteger() > tick + 5);
        QCOMPARE(pupil.places, 1);
    }

private Q_SLOTS:
    void joiningNeedsTheCodeAndWrongOnesAreLimited()
    {
        const HostedClass hosted(flockOf(5));
        Link link = hosted.link();
        link.code = link.code.toLower().insert(3, " - ");
        const Pupil typed(link, "Ada");
        typed.settle();
        QCOMPARE(typed.refusal, "");
        for (int each = 0; each < limits::wrongCodesPerMinute; ++each) {
            Stranger guesser(link);
            guesser.greet(each == 0 ? QString() : "222222");
            QCOMPARE(guesser.lastWord()["reason"], "code");
        }
        Stranger lucky(link, "10.0.0.1");
        lucky.greet(link.code);
        QCOMPARE(lucky.lastWord()["reason"], "locked");
        verifyGoesOn(typed);
        Stranger returning(link);
        returning.greet({}, hosted.member("Ada").key);
        QCOMPARE(returning.heard.first()["name"], "Ada");
        WAIT_UNTIL(typed.refusal == "replaced");
    }

    void behindAProxyEachAddressCountsByItself()
    {
        const HostedClass hosted(flockOf(5));
        hosted.room().isProxied = true;
        for (int each = 0; each <= limits::wrongCodesPerMinute; ++each) {
            Stranger guesser(hosted.link(), QByteArray::number(each) + ", 10.0.0.1");
            guesser.greet("222222");
            QCOMPARE(guesser.lastWord()["reason"], each < limits::wrongCodesPerMinute ? "code" : "locked");
        }
        Stranger neighbour(hosted.link(), "10.0.0.2");
        neighbour.greet(hosted.link().code);
        QCOMPARE(neighbour.heard.first()["type"], "welcome");
    }

    void aSecondLoginUnderOneNameHarmsNobody()
    {
        const HostedClass hosted(flockOf(5));
        const Pupil first(hosted.link(), "<b>Åse</b>");
        first.settle();
        for (const QString& name : {QString("<B>åSE</B>"), QString("<b>A\u030Ase\u200b</b>\n"), QString(" \t")}) {
            const Pupil second(hosted.link(), name);
            second.settle();
            QCOMPARE(second.refusal, "name");
        }
        QCOMPARE(first.place["name"], "<b>Åse</b>");
        verifyGoesOn(first);
    }

    void aClientThatBreaksTheRulesGoesAlone_data()
    {
        QTest::addColumn<QByteArray>("message");
        QTest::addColumn<int>("times");
        QTest::addColumn<QString>("reason");
        QTest::newRow("no JSON") << QByteArray("\xff{{") << 1 << "message";
        QTest::newRow("no type") << QByteArray(R"({"type":"rule"})") << 1 << "message";
        QTest::newRow("deep") << QByteArray(15'000, '[') << 1 << "message";
        QTest::newRow("large") << QByteArray(limits::messageBytes + 1, ' ') << 1 << "";
        QTest::newRow("flood") << QByteArray(R"({"type":"seen"})") << 2000 << "flood";
    }
    void aClientThatBreaksTheRulesGoesAlone()
    {
        QFETCH(QByteArray, message);
        QFETCH(int, times);
        QFETCH(QString, reason);
        const HostedClass hosted(flockOf(5));
        const Pupil other(hosted.link(), "Ada");
        other.settle();
        Stranger stranger(hosted.link());
        stranger.greet(hosted.link().code);
        for (int each = 0; each < times; ++each)
            stranger.socket.sendBinaryMessage(message);
        QCOMPARE(stranger.lastWord()["reason"].toString(), reason);
        verifyGoesOn(other);
    }

    void wildNumbersDoNoHarm()
    {
        const HostedClass hosted(example("pond"));
        Pupil pupil(hosted.link(), "Ada");
        pupil.settle();
        Random random(3);
        const auto wild = [&random] {
            return std::copysign(std::pow(10.0, random.between(-3.0, 300.0)), random.between(-1.0, 1.0));
        };
        for (int each = 0; each < 200; ++each) {
            pupil.client.send(
                {.type = Request::Type(int(Request::Type::Control) + each % 10),
                 .name = each % 3 == 0 ? "move_a_frog_84nn" : "drizzle_chgw",
                 .value = wild(),
                 .at = {wild(), wild(), wild()},
                 .serial = quint32(each % 13),
                 .outlines = {{each % 2 == 0, {{wild(), 0, 0}, {0, wild(), 0}, {wild(), wild(), wild()}}}}});
        }
        verifyGoesOn(pupil);
        QVERIFY(!hosted.simulation().isOver());
    }

    void aSlowClientIsSkippedAndASilentOneDropped()
    {
        const HostedClass hosted(flockOf(50));
        const Pupil other(hosted.link(), "Ada");
        Stranger slow(hosted.link());
        const Stranger mute(hosted.link());
        slow.greet(hosted.link().code);
        WAIT_UNTIL(other.state.value("frame").toInteger() > 70);
        QCOMPARE(slow.heard.last()["frame"], 40);
        slow.socket.sendBinaryMessage(Request{.type = Request::Type::Seen, .value = 40.0}.encoded());
        WAIT_UNTIL(slow.heard.size() > 42);
        QVERIFY(slow.heard[42]["whole"].toBool());
        QVERIFY(mute.lastWord().isEmpty());
        verifyGoesOn(other);
    }

    void idleConnectionsMakeWayForStudents()
    {
        const HostedClass hosted(flockOf(5));
        const Pupil early(hosted.link(), "Ada");
        early.settle();
        std::list<QTcpSocket> idlers(Gate::mostFromOneAddress + 20);
        for (QTcpSocket& idler : idlers) {
            idler.connectToHost(QHostAddress::LocalHost, quint16(hosted.link().page.port()));
            QCoreApplication::processEvents();
        }
        const Pupil late(hosted.link(), "Bo");
        late.settle();
        QCOMPARE(late.refusal, "");
        WAIT_UNTIL(std::ranges::count(idlers, QAbstractSocket::UnconnectedState, &QTcpSocket::state) >= 22);
        QCOMPARE(idlers.back().state(), QAbstractSocket::ConnectedState);
        verifyGoesOn(early);
    }

    void anotherProtocolIsToldSo()
    {
        const HostedClass hosted(flockOf(5));
        Stranger newer(hosted.link());
        newer.socket.sendTextMessage(R"({"type":"hello","value":2})");
        VERIFY_CONTAINS(newer.lastWord()["cause"].toString(), "protocol 1, and this speaks 2");
    }

    void onlyThePinnedCertificateGetsTheCode()
    {
        const HostedClass hosted(flockOf(5));
        Link link = hosted.link();
        for (const QByteArray& pin : {QByteArray(32, 'x'), QByteArray()}) {
            link.pin = pin;
            const Pupil pupil(link, "Ada");
            pupil.settle();
            QCOMPARE(pupil.refusal, "certificate");
        }
        QVERIFY(hosted.room().members().empty());
    }

    void theSiteGivesItsPageToAllAndItsWorldToTheClass()
    {
        const HostedClass hosted(flockOf(5));
        const Pupil pupil(hosted.link(), "Ada");
        pupil.settle();
        const auto status = [&](const QByteArray& line, const QString& key = {}) {
            return answerTo(hosted.link(), line + " HTTP/1.1\r\nAuthorization: Bearer " + key.toLatin1() + "\r\n\r\n")
                .mid(9, 3)
                .toInt();
        };
        QCOMPARE(status("GET /"), 200);
        VERIFY_CONTAINS(answerTo(hosted.link(), "HEAD / HTTP/1.1\r\n\r\n"), "default-src 'self'");
        for (const char* path : {"/../class.json", "/class.json", "/%2e%2e/app.js", "//app.js"})
            QCOMPARE(status(QByteArray("GET ") + path), 404);
        QCOMPARE(status("POST /"), 405);
        QCOMPARE(status("GET /" + QByteArray(20'000, 'a')), 431);
        QCOMPARE(status("GET /sights/view?of=0,0,9", hosted.link().code), 403);
        const QString key = hosted.member("Ada").key;
        QCOMPARE(status("GET /sights/view?of=0,0,9", key), 200);
        QCOMPARE(status("GET /sights/view?of=nan,1e300", key), 404);
        QCOMPARE(status("GET /sights/tiles?of=0_99_0_0,9_0_0_0,0_10_2147483647_0,x", key), 200);
    }

    void aCertificateIsKeptOrTheSchoolsOwnIsChecked()
    {
        const QTemporaryDir home;
        const Result<QSslConfiguration> first = ownCertificate(home.filePath("a"));
        VERIFY_OK(first);
        QCOMPARE(ownCertificate(home.filePath("a"))->localCertificate(), first->localCertificate());
        QVERIFY(ownCertificate(home.filePath("b"))->localCertificate() != first->localCertificate());
        QVERIFY(
            !QFile::permissions(home.filePath("a/certificate.pem")).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        writeBytes(home.filePath("alone.der"), first->localCertificate().toDer());
        writeBytes(home.filePath("windows.pem"),
                   "\xEF\xBB\xBF" + bytesOf(home.filePath("a/certificate.pem")).replace("\n", "\r\n"));
        VERIFY_OK(readCertificate(home.filePath("windows.pem"), {}));
        VERIFY_OK(readCertificate(home.filePath("alone.der"), home.filePath("a/certificate.pem")));
        writeBytes(home.filePath("last.pem"), ownCertificate(home.filePath("b"))->localCertificate().toPem()
                                                  + bytesOf(home.filePath("a/certificate.pem")));
        QCOMPARE(readCertificate(home.filePath("last.pem"), {})->localCertificate(), first->localCertificate());
        writeBytes(home.filePath("school.PFX"), "\x30\x82");
        VERIFY_CONTAINS(refusal(readCertificate(home.filePath("school.PFX"), {})), "openssl pkcs12");
        VERIFY_CONTAINS(refusal(readCertificate(home.filePath("alone.der"), {})), "no key");
        VERIFY_CONTAINS(refusal(readCertificate(home.filePath("alone.der"), home.filePath("b/certificate.pem"))),
                        "another certificate");
    }

    void aLinkIsReadAsPeopleCopyIt()
    {
        const Link link{QUrl("https://class.example:8443/room/"), "ACD347", QByteArray(32, '\xfe')};
        const QString text = link.toString();
        for (const QString& copied :
             {text, " <" + text + ">\r\n", text + '.', text.mid(8), QString(text).insert(40, "\n ")})
            QVERIFY2(Link::parse(copied) && *Link::parse(copied) == link, qPrintable(copied));
        QCOMPARE(link.socket().toString(), "wss://class.example:8443/room/socket");
        VERIFY_CONTAINS(refusal(Link::parse(text.chopped(5))), "end of the link");
        VERIFY_CONTAINS(refusal(Link::parse("http://class.example/#code=A")), "https");
    }

    void changesToAnySceneAddUpToIt()
    {
        const ModelPtr model = ModelBuilder().cylinder({0, 0, 0}, {0, 0, 1}, 1.0, 1.0).build();
        Random random(5);
        ThingWriter writer;
        Things followed;
        for (int frame = 0; frame < 50; ++frame) {
            Scene scene;
            for (quint32 serial = 0; serial < 30; ++serial) {
                const Pose pose{{random.between(-1e7, 1e7), serial, frame / 5}};
                if (random.between(0.0, 1.0) < 0.8)
                    scene.instances.push_back(
                        {.objectId = "bjørn", .model = model, .pose = pose, .serial = serial % 2 * serial});
            }
            scene.lamps.resize(frame % 3);
            QVERIFY(readThings(writer.advance(scene, [](const ModelPtr& /*model*/) { return 7; }), followed));
            QVERIFY(followed == writer.things() && followed.size() == scene.instances.size() + scene.lamps.size());
            QVERIFY(std::ranges::any_of(followed, [&](const auto& entry) {
                return glm::distance(entry.second.position(), scene.instances.back().pose.position) < 0.01;
            }));
            QVERIFY(writer.advance(scene, [](const ModelPtr& /*model*/) { return 7; }).isEmpty());
        }
        Things joined;
        QVERIFY(readThings(writer.whole(), joined) && joined == followed);
        QVERIFY(!readPlainThings(inflated(writer.whole()).chopped(1), joined));
    }
};

WAYWRIGHT_TEST(ClassSafetyTest)

} // namespace ww::test

#include "ClassSafetyTest.moc"
