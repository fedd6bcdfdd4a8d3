#include "support/Fixtures.h"
#include "support/Tests.h"

#include <QRegularExpression>

namespace ww::test {

/// The build checks what is linked. This checks what is included, which inline code could get past it.
class LayersTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void modulesIncludeOnlyWhatIsBelowThem()
    {
        const QString targets = bytesOf(WAYWRIGHT_SOURCE_DIR "/.cmake/Targets.cmake");
        const QStringList layers =
            QRegularExpression("WAYWRIGHT_LAYERS ([a-z ]+)").match(targets).captured(1).simplified().split(' ');
        const QRegularExpression include("#include \"(\\w+)/");
        int seen = 0;
        for (const auto& [name, bytes] : contentsOf(WAYWRIGHT_SOURCE_DIR "/modules").asKeyValueRange()) {
            const QString text = bytes;
            for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
                const qsizetype used = layers.indexOf(match.captured(1));
                QVERIFY2(used >= 0 && used <= layers.indexOf(name.section('/', 0, 0)),
                         qPrintable(name + " has " + match.captured()));
                ++seen;
            }
            QVERIFY2(name.startsWith("render/") || !text.contains("#include <osg"), qPrintable(name));
        }
        QVERIFY(seen > 100);
    }
};

WAYWRIGHT_TEST(LayersTest)

} // namespace ww::test

#include "LayersTest.moc"
