#include "headless/Properties.h"
#include "support/Fixtures.h"
#include "support/Tests.h"
#include "world/Edits.h"
#include "world/runs/Replay.h"

namespace ww::test {

class RecordingTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_home;
    const QString m_path = m_home.filePath("a.wayrec");
    const WorldPtr m_world = std::make_shared<World>(registry(), example("fjord-line"));
    QMap<Tick, QString> m_hashes;
    QMap<Tick, Vec3> m_eyes;
    Recording m_recording;

private Q_SLOTS:
    void initTestCase()
    {
        Run run(m_world, {"vik_to_sund_4n7b", 3, "Student Å"});
        run.record(registry(), m_path);
        run.simulation().setDriver(*run.simulation().studentSeat(), DriverStyle::Speeding);
        run.simulation().submit({300, Command::instructor, "nes_l_d4j8", "fault", 1.0});
        for (const Tick tick : {0, 499, 500, 3333, 7001, 9025}) {
            run.advanceTo(tick);
            m_hashes[tick] = run.simulation().stateHash();
            m_eyes[tick] = run.viewpoint(0.0).eye.position;
        }
        VERIFY_OK(run.close());
        m_recording = run.recording();
    }

    void aSeriesGivesBackItsRowsInAnyOrder()
    {
        VERIFY_PROPERTY([](const std::vector<Series::Row>& some, const std::vector<quint8>& order) {
            std::vector<Series::Row> rows;
            Series series;
            for (const Series::Row& row : some) {
                rows.insert(rows.end(), 3, row);
                for (int i = 0; i < 3; ++i)
                    series.append(row);
            }
            Series::Reader reader(series);
            for (const quint8 index : order)
                RC_ASSERT((index >= rows.size() || reader.at(index) == rows[index]));
        });
    }

    void seekingGivesTheRecordedStates()
    {
        const Result<std::unique_ptr<Replay>> replay = Replay::open(registry(), m_path);
        VERIFY_OK(replay);
        QVERIFY((*replay)->isFaithful());
        for (const Tick tick : {9025, 0, 3333, 500, 499, 7001}) {
            (*replay)->seek(tick);
            QCOMPARE((*replay)->simulation().stateHash(), m_hashes[tick]);
        }
        const Recording& read = (*replay)->recording();
        QCOMPARE(read.setup.student, "Student Å");
        QVERIFY(read.summary.faults.size() > 3);
        QCOMPARE(read.summary.text(), m_recording.summary.text());
        QCOMPARE(read.summary.verdict->score, m_recording.summary.verdict->score);
    }

    void aRunIsTakenOverFromAnyTick()
    {
        Run run(m_world, m_recording.setup);
        run.resume(m_recording, 3333);
        run.record(registry());
        run.advanceTo(3333);
        QCOMPARE(run.simulation().stateHash(), m_hashes[3333]);
        run.simulation().setControl(*run.simulation().studentSeat(), "brake", 8.0);
        run.advanceTo(7001);
        VERIFY_OK(run.close());
        QVERIFY(run.simulation().stateHash() != m_hashes[7001]);
        QVERIFY(Replay(m_world, run.recording()).isFaithful());
        VERIFY_CONTAINS(run.recording().remarks().join(' '), "Taken over from a replay at 1:06");
    }

    void aRunThatIsSimulatedDifferentlyIsStillShown()
    {
        // Other brakes stand in for another version's physics.
        Document changed = m_world->document();
        VERIFY_OK(assign(changed, "regional_5m2x", {"brake_mode=G"}));
        Replay replay(std::make_shared<World>(registry(), changed), *readRecording(m_path));
        VERIFY_CONTAINS(replay.difference().value().message(), "simulates the run differently");
        QVERIFY(!replay.whyNoTakeOver().isEmpty());
        for (const Tick tick : {9025, 3333}) {
            replay.seek(tick);
            QVERIFY(glm::distance(replay.viewpoint(0.0).eye.position, m_eyes[tick]) < 0.5);
            QVERIFY(std::ranges::any_of(replay.scene(0.0).instances, [&](const Instance& each) {
                return each.objectId == "regional_5m2x" && each.furthest > 1000.0
                       && glm::distance(each.pose.position, m_eyes[tick]) < 20.0;
            }));
        }
    }

    void aCrashLosesOnlyTheLastSeconds()
    {
        const QString path = m_home.filePath("live.wayrec");
        Run run(m_world, {});
        run.record(registry(), path);
        run.advanceTo(toTicks(61.9));
        QTRY_VERIFY_WITH_TIMEOUT(readRecording(path) && readRecording(path)->end == toTicks(60.0), 60'000);
        QVERIFY(!readRecording(path)->isClosed);
        QVERIFY(Replay(m_world, *readRecording(path)).isFaithful());
    }

    void whateverIsCutOffOrDamagedTheRestIsRead()
    {
        const QByteArray whole = bytesOf(m_path);
        const QString path = m_home.filePath("bad.wayrec");
        Tick last = 0;
        for (qsizetype size = 0; size < whole.size(); size += 397) {
            QByteArray flipped = whole;
            flipped[size] = static_cast<char>(~flipped[size]);
            writeBytes(path, whole.left(size));
            const Result<Recording> cut = readRecording(path);
            QVERIFY(cut ? !cut->isClosed && cut->end >= std::exchange(last, cut->end)
                        : last == 0 && cut.problem().place.file == path);
            writeBytes(path, flipped);
            QVERIFY(!cut || readRecording(path)->end == cut->end);
        }
        QVERIFY(last > 8800);
    }

    void commentsAreKeptEvenAfterACrash()
    {
        const QString path = m_home.filePath("c.wayrec");
        QByteArray bytes = bytesOf(m_path);
        writeBytes(path, bytes.chopped(9));
        const Result<std::unique_ptr<Replay>> replay = Replay::open(registry(), path);
        for (const auto& [tick, text] : {std::pair(900, "Late"), {100, "Good"}, {500, "Oops"}, {500, " "}})
            VERIFY_OK((*replay)->comment(tick, text));
        QCOMPARE(readRecording(path)->comments, (QList<Comment>{{100, "Good"}, {900, "Late"}}));

        bytes[bytes.size() - 5000] = static_cast<char>(~bytes[bytes.size() - 5000]);
        writeBytes(path, bytes);
        VERIFY_CONTAINS(refusal(writeComments(path, {{1, "x"}})), "damaged");
        QVERIFY(bytesOf(path) == bytes);
    }

    void aFolderThatCannotBeWrittenIsReported()
    {
        Run run(m_world, {});
        run.record(registry(), m_home.filePath("missing/a.wayrec"));
        run.advanceTo(200);
        VERIFY_CONTAINS(refusal(run.close()), "cannot be written");
        QCOMPARE(run.recording().end, 200);
    }
};

WAYWRIGHT_TEST(RecordingTest)

} // namespace ww::test

#include "RecordingTest.moc"
