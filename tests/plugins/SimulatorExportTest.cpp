#include "plugins/RoadRun.h"
#include "support/RoadFile.h"
#include "support/Tests.h"

namespace ww::test {

class SimulatorExportTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_home;
    QString m_omissions;

    /// The student drives east through lights. A van waits, and a child stands at the kerb.
    static Document lessonWith(const QByteArray& more)
    {
        Document document = crossroads(
            "control = 'lights'",
            "route = [{id = 'w', place = 'goal'}]\n[marker.goal]\nx = 600\ny = -8\n"
            "[car.van]\nstreet = 'Cross'\nat = 100\nwaits = true\nbody = 'van'\n"
            "[pedestrian.kid]\nstreet = 'High'\nat = 450\n[traffic.crowd]\ncars = 4\npedestrians = 3\n[variable.count]\nstart = 2\n"
            "[exercise.x]\nrules = [{id = 'r', rule = 'reaction', event = 'near', control = 'brake'}]\n"
            "[trigger.near]\nexercise = 'x'\nwhen = 'place'\nplace = 'kid'\nwithin = 30\ndelay = 2\n"
            "then = [{id = 'a', do = 'order', object = 'kid', order = 'cross'}, {id = 'b', do = 'order', object = 'van', order = 'start'},"
            " {id = 'c', do = 'message', text = '<Se opp> & \"stopp\" 止'}]\n"
                + more);
        document.put(document.scenario().set(scenarioType().weather, Weather::Rain).set(scenarioType().name, "$Å & B"));
        return document;
    }

    void write(const QString& format, const Document& document, const QString& name, const QStringList& options = {})
    {
        m_omissions =
            messagesOf(exportAs(format, World(registry(), document), m_home.filePath(name), options)->omissions);
    }

    [[nodiscard]] QString inTask(const QString& name) const
    {
        return m_home.filePath("task/assets/DrivingTasks/Projects/_Å_B/" + name);
    }

    static Vec2 placeOf(pugi::xml_node holder)
    {
        const pugi::xml_node vector = holder.child("translation").child("vector");
        return {vector.first_child().text().as_double(), -vector.last_child().text().as_double()};
    }

private Q_SLOTS:
    void aScenarioHasItsRoadUsersOnLanesOfItsRoads()
    {
        write("openscenario", lessonWith({}), "a lesson.xosc");
        const XmlTree file(m_home.filePath("a lesson.xosc"));
        const RoadFile roads(m_home.filePath(file.text("//LogicFile/@filepath")));
        QCOMPARE(file.count("//ScenarioObject"), 7);
        QCOMPARE(file.text("//ScenarioObject[1][.//Property/@value='ego_vehicle']/@name"), "t");
        QCOMPARE(file.text("//FileHeader/@description"), " $Å & B");
        QCOMPARE(file.text("//Init//Precipitation/@precipitationType"), "rain");
        const auto placeIn = [&](pugi::xml_node position) {
            return Vec2(RoadFile::pointIn(roads.road(position.attribute("roadId").value()),
                                          position.attribute("s").as_double(), position.attribute("laneId").as_int()));
        };
        const std::vector<pugi::xml_node> route = file.all("//Private[@entityRef='t']//Waypoint//LanePosition");
        // A car's place is its front axle here, and its rear axle there.
        VERIFY_NEAR(glm::distance(placeIn(route.front()), {100.0 - 2.55, -1.625}), 0.0, 0.05);
        QVERIFY(placeIn(route.back()).x > 600.0);
        QCOMPARE(file.number("//Private[@entityRef='van']//AbsoluteTargetSpeed/@value"), 0.0);
        VERIFY_NEAR(file.number("//Private[@entityRef='t']//AbsoluteTargetSpeed/@value"), 50.0 / 3.6, 0.001);
        QCOMPARE(file.count("//Private[starts-with(@entityRef, 'crowd_')]//Route[@closed='true']"), 4);
        for (const pugi::xml_node state : file.all("//Phase[1]/TrafficSignalState"))
            QCOMPARE(roads.count(
                         QString("//signal[@dynamic='yes'][@id='%1']").arg(state.attribute("trafficSignalId").value())),
                     1);
        QCOMPARE(file.count("//Phase[@name='green_1']/*[@state='off;off;on']"), 4);
        QCOMPARE(file.number("sum(//Phase/@duration)"), 2 * (20.0 + 3.0 + 2.5));
        VERIFY_CONTAINS(m_omissions, "The pedestrians of “Traffic” are left out");
    }

    void itsTriggersBecomeEventsOrAreListed()
    {
        write(
            "openscenario",
            lessonWith(
                "[trigger.next]\nexercise = 'x'\nwhen = 'event'\nevent = 'near'\nif = [{id = 'i', value = 'speed_kmh', is = 'above', limit = 36}]\n"
                "then = [{id = 'a', do = 'set', variable = 'count', to = '7'}, {id = 'b', do = 'penalty', text = 'Too fast'}, {id = 'c', do = 'fail'}]\n"
                "[trigger.lights]\nexercise = 'x'\ntime = 5\nthen = [{id = 'a', do = 'order', object = 'j', order = 'red'}, {id = 'b', do = 'weather', weather = 'fog'}]\n"
                "[trigger.sum]\nname = 'Sum'\nexercise = 'x'\nwhen = 'formula'\nformula = 'speed > 3 km/h'\nthen = [{id = 'a', do = 'pass'}]\n"
                "[trigger.later]\nname = 'Later'\nexercise = 'x'\nwhen = 'event'\nevent = 'sum'\nthen = [{id = 'a', do = 'pass'}]\n"),
            "out.xosc");
        const XmlTree file(m_home.filePath("out.xosc"));
        QCOMPARE(
            file.text(
                "concat(//Event[@name='near']//DistanceCondition/@value, ' ', //Event[@name='near']//Condition/@delay, ' ', //Event[@name='near']//Condition//@x)"),
            "30 2 450");
        QCOMPARE(file.text("//ManeuverGroup[.//FollowTrajectoryAction]/Actors/EntityRef/@entityRef"), "kid");
        QCOMPARE(file.text("//CustomCommandAction[@type='message']"), "<Se opp> & \"stopp\" 止");
        QCOMPARE(
            file.text("//Event[@name='next']//ConditionGroup[.//@storyboardElementRef='near']//SpeedCondition/@value"),
            "10");
        QCOMPARE(
            file.text(
                "//Event[@name='next']//VariableAction[@variableRef=//VariableDeclaration[@value=2]/@name]/SetAction/@value"),
            "7");
        QCOMPARE(file.count("//Storyboard/StopTrigger//*[@storyboardElementRef='next']"), 1);
        const auto lampsOn = [&](const QString& street) {
            const QString light = RoadFile(m_home.filePath("out.xodr"))
                                      .text("//road[@name='" + street + "']//signal[@type='1000001']/@id");
            return file.text("//Phase[@name=//Event[@name='lights']//@phase]/*[@trafficSignalId='" + light
                             + "']/@state");
        };
        QCOMPARE(lampsOn("High"), "off;on;off");
        QCOMPARE(lampsOn("Cross"), "on;off;off");
        QCOMPARE(file.number("//Event[@name='lights.2']//Fog/@visualRange"), 130.0);
        QCOMPARE(file.count("//@storyboardElementRef[not(. = //Event/@name)]"), 0);
        for (const QString part : {"The trigger “Sum” is left out, because OpenSCENARIO",
                                   "The trigger “Later” is left out", "An action of “Trigger” is left out"})
            VERIFY_CONTAINS(m_omissions, part);
    }

    void anotherExerciseCanBeChosen()
    {
        const Document document = lessonWith(
            "[exercise.y]\nname = 'Second'\nnumber = 2\nvehicle = 'van'\nwithout = [{id = 'a', vehicle = 't'}]\n");
        write("openscenario", document, "out.xosc");
        VERIFY_CONTAINS(m_omissions, "The exercise “Second” is left out");
        write("openscenario", document, "out.xosc", {"exercise=y", "most_cars=1"});
        const XmlTree file(m_home.filePath("out.xosc"));
        QCOMPARE(
            file.text(
                "concat(//ScenarioObject[1]/@name, ' ', count(//ScenarioObject), ' ', count(//Event[@name='near']))"),
            "van 3 0");
        VERIFY_CONTAINS(m_omissions, "3 cars of “Traffic” are left out");
        VERIFY_CONTAINS(
            refusal(exportAs("openscenario", World(registry(), document), m_home.filePath("out.xosc"), {"exercise=z"})),
            "Use one of: x, y");
    }

    void aDrivingTaskNamesOnlyWhatItHas()
    {
        write(
            "opends",
            lessonWith(
                "[trigger.fast]\nname = 'Fast'\nexercise = 'x'\nwhen = 'value'\nvalue = 'speed_kmh'\nis = 'above'\nlimit = 60\nthen = [{id = 'a', do = 'fail'}]\n"),
            "task");
        const XmlTree task(inTask("task.xml"));
        const XmlTree scene(inTask(task.text("//entry[@key='scene']")));
        const XmlTree scenario(inTask(task.text("//entry[@key='scenario']")));
        const XmlTree interaction(inTask(task.text("//entry[@key='interaction']")));
        QCOMPARE(XmlTree(inTask(task.text("//entry[@key='settings']"))).count("//enableConnection | //startServer"), 0);
        QCOMPARE(RoadFile(inTask("roads.xodr")).flaws(), "");
        QStringList keys;
        for (const pugi::xml_node model : scene.all("//model[starts-with(@key, 'DrivingTasks')]"))
            keys << model.attribute("key").value();
        for (const pugi::xml_node model : scenario.all("//modelPath"))
            keys << model.text().get();
        QCOMPARE(keys.size(), 8);
        for (const QString& key : std::as_const(keys))
            QVERIFY(XmlTree(m_home.filePath("task/assets/" + key)).count("//entity") > 0);
        for (const pugi::xml_node condition : interaction.all("//condition"))
            QCOMPARE(
                scene.text("//model[@id='" + QString(condition.text().get()).section("collideWith:", 1) + "']/visible"),
                "false");
        for (const pugi::xml_node move : interaction.all("//action[@id='moveTraffic']"))
            QCOMPARE(
                scenario.count(QString("//*[@id='%1']//wayPoint[@id='%2'][speed > 0][preceding-sibling::*/speed = 0]")
                                   .arg(move.first_child().attribute("value").value(),
                                        move.last_child().attribute("value").value())),
                1);
        for (const pugi::xml_node light : scenario.all("//intersection//trafficLight"))
            QCOMPARE(scene.count(QString("//model[@id='%1']").arg(light.attribute("id").value())), 1);
        QCOMPARE(
            interaction.count(
                "//trigger[@id='trigger_near']//action[@delay=2][@id='moveTraffic' or @id='sendMessage' or @id='measureTimeUntilBrake']"),
            4);
        QCOMPARE(interaction.text("//trigger[@id='trigger_near']//parameter[@name='text']/@value"),
                 "<Se opp> & \"stopp\" 止");
        QCOMPARE(interaction.text("//action[@id='setCurrentSpeedLimit']/parameter/@value"), "50");
        QCOMPARE(
            scenario.text("concat(//rainingPercentage, ' ', //snowingPercentage, ' ', string-length(//phase/@state))"),
            "50 -1 8");
        VERIFY_CONTAINS(m_omissions, "The trigger “Fast” is left out, because OpenDS");
    }

    void itsCarsAreAsOpenDsLoadsThem()
    {
        write("opends", lessonWith({}), "task");
        const XmlTree scene(inTask("scene.xml"));
        const XmlTree scenario(inTask("scenario.xml"));
        const QString driver = "//model[@id='" + scenario.text("//driver/car/@ref") + "']";
        VERIFY_NEAR(glm::distance(placeOf(scene.all(driver).at(0)), {100.0 - 2.55 / 2.0, -1.625}), 0.0, 0.01);
        QCOMPARE(scene.number(driver + "/rotation//entry[2]"), 90.0);
        QCOMPARE(scenario.text("//driver//engineOn"), "true");
        const XmlTree car(inTask("cars/hatchback_red/car.scene"));
        QCOMPARE(car.text("//node[@name='chassis']/entity/@meshFile"), "Chassis.mesh");
        QCOMPARE(XmlTree(inTask("cars/hatchback_red/WheelBackLeft.mesh.xml")).count("//submesh"), 1);
        QCOMPARE(XmlTree(inTask("cars/hatchback_red/car.properties")).number("//entry[@key='frontAxlePos']"), -1.275);
        QVERIFY(bytesOf(inTask("scenario.xml")).contains("size=\"3\"><entry>")
                && !bytesOf(inTask("scenario.xml"))
                        .contains("</entry>\n"
                                  "              <entry>"));
        for (const pugi::xml_node point : scenario.all("//vehicle//wayPoint")) {
            const Vec2 xy = placeOf(point);
            QVERIFY(std::min(std::abs(xy.y), std::abs(xy.x - 300.0)) < 6.0);
        }
        QVERIFY(scenario.count("//vehicle//wayPoint/trafficLight") > 0);
        VERIFY_CONTAINS(refusal(exportAs("opends", World(registry(), onFlatGround(streetText("a", {{0, 0}, {90, 0}}))),
                                         m_home.filePath("none"))),
                        "needs a car");
        QVERIFY(!QFileInfo::exists(m_home.filePath("none")));
    }
};

WAYWRIGHT_TEST(SimulatorExportTest)

} // namespace ww::test

#include "SimulatorExportTest.moc"
