#include "support/Fixtures.h"
#include "ui/Hands.h"

namespace ww::test {

/// The built programs that need a display, from outside.
class ProgramsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_home;

    static void addPrograms()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("waywright") << QStringList{"render", "s",       "-o",        "out.png",
                                                  "--size", "320x200", "--quality", "low"};
        QTest::newRow("waywright-studio") << QStringList{"s", "--screenshot", "out.png"};
        QTest::newRow("waywright-player") << QStringList{"s", "--screenshot", "out.png", "--language", "en"};
    }

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(runProgram("waywright", {"new", "s", "--from", "first-drive"}, m_home.path()).status, 0);
    }
    void init() { QFile::remove(m_home.filePath("out.png")); }

    void eachDrawsTheLandscapeWithoutComplaint_data() { addPrograms(); }
    void eachDrawsTheLandscapeWithoutComplaint()
    {
        QFETCH(QStringList, arguments);
        const Exit exit = runProgram(QTest::currentDataTag(), arguments, m_home.path());
        QCOMPARE(exit.err, "");
        QCOMPARE(exit.status, 0);
        const QImage picture = QImage(m_home.filePath("out.png")).scaled(100, 100);
        int green = 0;
        for (int i = 0; i < 100 * 100; ++i) {
            const QColor pixel = picture.pixelColor(i % 100, i / 100);
            green += pixel.green() > pixel.red() && pixel.green() > pixel.blue() + 10 ? 1 : 0;
        }
        QVERIFY2(green > 800, qPrintable(QString::number(green)));
    }

    void withoutOpenGlEachSaysSo_data() { addPrograms(); }
    void withoutOpenGlEachSaysSo()
    {
        QFETCH(QStringList, arguments);
        using Variables = QMap<QString, QString>;
        for (const Variables& lack : {Variables{{"QT_XCB_GL_INTEGRATION", "none"}},
                                      Variables{{"MESA_GL_VERSION_OVERRIDE", "2.1"}}, Variables{{"DISPLAY", ""}}}) {
            const Exit exit = runProgram(QTest::currentDataTag(), arguments, m_home.path(), lack);
            VERIFY_CONTAINS(exit.err, "OpenGL");
            QCOMPARE(exit.status, 1);
            QVERIFY(!QFile::exists(m_home.filePath("out.png")));
        }
    }

    void renderFollowsTheViewAndTheTime()
    {
        const auto picture = [&](const QString& view, const QString& time) {
            runProgram(
                "waywright",
                {"render", "s", "-o", "out.png", "--size", "320x200", "--quality", "low", "--view", view, "--at", time},
                m_home.path());
            return QImage(m_home.filePath("out.png"));
        };
        const QImage start = picture("cab", "0");
        QCOMPARE(start.size(), QSize(320, 200));
        QVERIFY(difference(picture("cab", "90"), start) > 0.1);
        QVERIFY(difference(picture("Vik", "0"), start) > 0.1);
    }
};

WAYWRIGHT_TEST(ProgramsTest)

} // namespace ww::test

#include "ProgramsTest.moc"
