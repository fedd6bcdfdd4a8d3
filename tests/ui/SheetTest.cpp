#include "path/PathEdits.h"
#include "rail/RailTypes.h"
#include "terrain/Nodes.h"
#include "ui/Studio.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QTreeView>

namespace ww::test {

class SheetTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Studio> m_studio;
    const rail::Types& m_rail = rail::types();

    [[nodiscard]] QString textOf(const QString& name) const
    {
        return m_studio->widget(name).property("text").toString();
    }

private Q_SLOTS:
    void init() { m_studio = std::make_unique<Studio>(firstDrive()); }
    void cleanup() { m_studio.reset(); }

    void anEmptyClipboardPastesNothing()
    {
        const Document before = m_studio->document();
        QWidget& description = m_studio->field("description");
        for (const QClipboard::Mode mode : {QClipboard::Clipboard, QClipboard::Selection})
            QGuiApplication::clipboard()->clear(mode);
        click(description);
        press(Qt::Key_V, Qt::ControlModifier);
        QTest::mouseClick(dynamic_cast<QAbstractScrollArea&>(description).viewport(), Qt::MiddleButton);
        QCOMPARE(description.property("plainText"), before.scenario().get(scenarioType().description));
        QGuiApplication::clipboard()->setText("Pasted");
        press(Qt::Key_V, Qt::ControlModifier);
        VERIFY_CONTAINS(description.property("plainText").toString(), "Pasted");
    }

    void whatChangesAsAFieldLosesTheKeyboardIsShown()
    {
        click(m_studio->field("name"));
        Selection& selection = m_studio->window->workspace().selection();
        connect(
            qApp, &QApplication::focusChanged, &selection,
            [&] { selection.set({m_studio->object("Valley line").id()}); }, Qt::SingleShotConnection);
        selection.set({m_studio->object("Lia exit").id()});
        QCOMPARE(m_studio->selectedNames(), QStringList{"Valley line"});
        QCOMPARE(textOf("speed_limit_kmh"), "80 km/h");
    }

    void aNumberHasItsUnitRangeHelpAndDefault()
    {
        const auto limit = [&] { return m_studio->object("Valley line").get(m_rail.track.speedLimit); };
        click(m_studio->row("Valley line"));
        QCOMPARE(textOf("speed_limit_kmh"), "80 km/h");
        m_studio->enter("speed_limit_kmh", "900");
        QCOMPARE(limit(), 80.0);
        VERIFY_CONTAINS(textOf("speed_limit_kmh.refusal"), "5 km/h to 400 km/h");
        VERIFY_CONTAINS(textOf("help"), "highest speed");
        m_studio->enter("speed_limit_kmh", "62,5");
        QCOMPARE(limit(), 62.5);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(textOf("speed_limit_kmh"), "80 km/h");
        press(Qt::Key_Up);
        QCOMPARE(limit(), 85.0);
        click(m_studio->widget("speed_limit_kmh.reset"));
        QCOMPARE(limit(), 80.0);
    }

    void severalObjectsAreEditedAtOnce()
    {
        const auto along = [&](const QString& name) {
            return distanceAlong(m_studio->document(), m_studio->object(name)).value();
        };
        const double gap = along("Vik entry") - along("Lia exit");
        const double exit = along("Lia exit");
        click(m_studio->row("Lia exit"));
        click(m_studio->row("Vik entry"), Qt::ControlModifier);
        QCOMPARE(m_studio->widget("at").property("placeholderText"), "Several values");
        drag(m_studio->widget("at"), Spot(m_studio->widget("at")) + QPoint(40, 0));
        VERIFY_NEAR(along("Lia exit"), exit + 40.0, 0.5);
        VERIFY_NEAR(along("Vik entry") - along("Lia exit"), gap, 1.0);

        click(m_studio->widget("changes"));
        choose("After a time");
        m_studio->enter("trigger_time", "45");
        for (const QString name : {"Lia exit", "Vik entry"})
            QCOMPARE(m_studio->object(name).get(m_rail.signal.triggerTime), 45.0);
        QCOMPARE(m_studio->steps(), 3);
    }

    void aReferenceIsPickedFromWhatWouldWork()
    {
        click(m_studio->row("Upland"));
        auto& list = dynamic_cast<QComboBox&>(m_studio->widget("ground"));
        QCOMPARE(list.findText("Landscape"), -1);
        click(list);
        choose("Lowland");
        const Object upland = m_studio->object("Upland");
        QVERIFY(upland.value(upland.type().findProperty("ground")->index) == Value(m_studio->object("Lowland").id()));
    }

    void everyViewSharesTheSelection()
    {
        const auto& outline = *dynamic_cast<QTreeView&>(m_studio->widget("Outline")).selectionModel();
        click(m_studio->pin("Vik entry"));
        QCOMPARE(outline.selectedIndexes().value(0).data(), "Vik entry");
        QCOMPARE(textOf("name"), "Vik entry");
        click(m_studio->node("Ridges"));
        QCOMPARE(outline.selectedIndexes().value(0).data(), "Ridges");
        QCOMPARE(textOf("name"), "Ridges");
    }

    void whatIsTypedGoesToTheObjectItWasTypedFor()
    {
        click(m_studio->pin("Vik entry"));
        click(m_studio->widget("name"));
        typeIn(" <b>trn");
        click(m_studio->pin("Lia exit"));
        QCOMPARE(m_studio->object("Vik entry <b>trn").id(), "entry_c6h5");
        QCOMPARE(textOf("name"), "Lia exit");

        click(m_studio->row("Local to Vik"));
        press(Qt::Key_F2);
        typeIn("Express");
        press(Qt::Key_Return);
        WAIT_UNTIL(textOf("name") == "Express");
    }

    void aProblemAppearsAndLeadsToItsObject()
    {
        click(m_studio->row("Vik entry distant"));
        m_studio->enter("at", "3500");
        click(m_studio->row("Ridges"));
        click(m_studio->widget("problemCount"));
        click(m_studio->row("“Vik entry distant” stands only", "Problems"));
        QCOMPARE(m_studio->selectedNames(), QStringList{"Vik entry distant"});
    }
};

WAYWRIGHT_TEST(SheetTest)

} // namespace ww::test

#include "SheetTest.moc"
