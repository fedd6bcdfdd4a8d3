#include "classroom/Server.h"
#include "document/CoreTypes.h"
#include "document/ScenarioFolder.h"
#include "document/text/Scanner.h"
#include "modules/InputDesk.h"
#include "package/Package.h"
#include "package/Zip.h"
#include "support/Fixtures.h"
#include "support/Tests.h"
#include "world/Scenarios.h"
#include "world/runs/RecordingFile.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace ww::test {

/// What has been stored goes on opening. The samples are never made again: a new version adds its own.
class VersionsTest : public QObject
{
    Q_OBJECT

    static QString sample(const QString& name, int version)
    {
        return WAYWRIGHT_SOURCE_DIR "/tests/samples/" + name.arg(version);
    }

    static void verifyWhole(const Result<Document>& document)
    {
        VERIFY_OK(document);
        const Document first = *ScenarioFolder(sample("scenario-%1", 1)).load(registry().schema());
        QVERIFY(document->changesSince(first).isEmpty());
        QCOMPARE(named(*document, "Vik").get(markerType().x), 2130.0);
        QCOMPARE(messagesOf(World(registry(), *document).problems()), "");
    }

private Q_SLOTS:
    void everyScenarioAndPackageOpens()
    {
        for (int version = 1; version <= scenarioFormat().version(); ++version)
            verifyWhole(openScenario(registry(), sample("scenario-%1", version)));
        for (int version = 1; version <= packageFormat().version(); ++version)
            verifyWhole(openScenario(registry(), sample("package-%1.waypack", version)));
    }

    void everyRecordingOpens()
    {
        const QTemporaryDir home;
        for (int version = 1; version <= recordingFormat().version(); ++version) {
            const Result<Recording> read = readRecording(sample("recording-%1.wayrec", version), home.filePath("p"));
            VERIFY_OK(read);
            QVERIFY(!read->commands.isEmpty() && !read->events.isEmpty());
            QCOMPARE(read->comments.size(), 1);
            verifyWhole(openScenario(registry(), home.filePath("p")));
        }
    }

    void everyClassIsResumed()
    {
        for (int version = 1; version <= classroom::classFormat().version(); ++version) {
            const QTemporaryDir home;
            for (const auto& [name, bytes] : contentsOf(sample("class-%1", version)).toStdMap())
                writeBytes(home.filePath("class/" + name), bytes);
            const auto server = classroom::Server::resume(registry(), {.folder = home.filePath("class"),
                                                                       .address = QHostAddress::LocalHost,
                                                                       .port = 0,
                                                                       .certificateFolder = home.path()});
            VERIFY_OK(server);
            const classroom::Classroom& room = (*server)->classroom();
            QCOMPARE(room.code(), "VJRW9H");
            QCOMPARE(room.members().size(), 2);
            QCOMPARE(room.members().back().role, "skipper_s2k6");
            QVERIFY(room.worldOf(1)->run().tick() > 0);
            QCOMPARE(room.worldOf(1)->playground()->levels().at(1).value, 0.0);
        }
    }

    void aNewerPackageOrRecordingIsRefusedByName()
    {
        const QTemporaryDir home;
        VERIFY_OK(writeZip(home.filePath("a.waypack"), {{"manifest.json", {R"({"format": 23})"}}}, {}));
        VERIFY_CONTAINS(refusal(openScenario(registry(), home.filePath("a.waypack"))), "package has format 23");

        // The heading is the first piece, and CBOR has a small number in one byte.
        QByteArray bytes = bytesOf(sample("recording-%1.wayrec", 1));
        bytes[bytes.indexOf("format") + 6] = 23;
        const QByteArray heading = bytes.mid(25, qFromLittleEndian<qint64>(bytes.constData() + 9));
        bytes.replace(17, 8, QCryptographicHash::hash(heading, QCryptographicHash::Sha256).left(8));
        writeBytes(home.filePath("a.wayrec"), bytes);
        VERIFY_CONTAINS(refusal(readRecording(home.filePath("a.wayrec"))), "recording has format 23");
        QVERIFY(bytesOf(home.filePath("a.wayrec")) == bytes);
    }

    void everyProfileOpensAndANewerOneIsLeftAlone()
    {
        InputDesk desk;
        for (int version = 1; version <= profileFormat().version(); ++version) {
            writeBytes(desk.home.filePath("keyboard.toml"), bytesOf(sample("profile-%1.toml", version)));
            desk.restart();
            QCOMPARE(desk.controls->hint("train.horn"), "J");
        }
        writeBytes(desk.home.filePath("keyboard.toml"), "format = 99\n");
        desk.restart();
        VERIFY_CONTAINS(desk.controls->profiles().problem().value_or(Problem()).message(), "99");
        QVERIFY(!desk.controls->changeProfiles([](Profiles& profiles) { return profiles.save(profiles.current()); }));
        QCOMPARE(bytesOf(desk.home.filePath("keyboard.toml")), "format = 99\n");
    }

    void stepsLeadFromAnyVersionToThePresent()
    {
        const auto renaming = [](const QByteArray& from, const QByteArray& to) {
            return [=](TextFiles& files) {
                files.first().replace(from, to);
                return Status();
            };
        };
        const Format<TextFiles> format{"scenario", {renaming("across", "east"), renaming("east", "x")}};
        for (const char* text : {"format = 1\n[marker.m]\nacross = 4\n", "format = 2\n[marker.m]\neast = 4\n"}) {
            const Result<Document> document = readDocument(registry().schema(), {{mainFileName, text}}, format);
            QCOMPARE(document->find("m").get(markerType().x), 4.0);
            QCOMPARE(writeDocument(*document, Spelling::AsRead, format).first(), "format = 3\n[marker.m]\nx = 4\n");
        }
        const Result<Document> newer = readDocument(registry().schema(), {{mainFileName, "format = 4\n? ?"}}, format);
        QVERIFY(!newer && newer.problem().isTooNew);
    }

    void whatIsPastALimitOrOutsideTheFolderIsRefused()
    {
        QByteArray keys = "[marker.m]\n";
        for (int i = 0; i <= maxKeysInTable; ++i)
            keys += "k" + QByteArray::number(i) + " = 1\n";
        QVERIFY(!parse(keys));
        QVERIFY(!parse("a = [" + QByteArray("1,").repeated(maxPartsInFile + 1) + "]\n"));

        const QTemporaryDir home;
        writeBytes(home.filePath("s/scenario.toml"), "format = 1\n");
        writeBytes(home.filePath("private.toml"), "[marker.m]\n");
        QVERIFY(QFile::link(home.filePath("private.toml"), home.filePath("s/linked.toml")));
        const Result<Document> linked = openScenario(registry(), home.filePath("s"));
        QVERIFY(!linked || !linked->find("m"));
        QVERIFY(hasErrors(World(registry(), straightLine("[model.m]\nfile = '../private.glb'\n")).problems()));
    }
};

WAYWRIGHT_TEST(VersionsTest)

} // namespace ww::test

#include "VersionsTest.moc"
