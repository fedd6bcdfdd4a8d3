<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>CommandLine</name>
    <message numerus="yes">
        <source>%1 of %n test(s) passed.</source>
        <translation>
            <numerusform>%1 of %n test passed.</numerusform>
            <numerusform>%1 of %n tests passed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message numerus="yes">
        <source>This row does not have %n number(s).</source>
        <translation>
            <numerusform>This row does not have %n number.</numerusform>
            <numerusform>This row does not have %n numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n vehicle(s).</source>
        <translation>
            <numerusform>“%1” has %n vehicle.</numerusform>
            <numerusform>“%1” has %n vehicles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Get out, and uncouple %n vehicle(s).</source>
        <translation>
            <numerusform>Get out, and uncouple %n vehicle.</numerusform>
            <numerusform>Get out, and uncouple %n vehicles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Arrived at %1. Uncouple %n vehicle(s).</source>
        <translation>
            <numerusform>Arrived at %1. Uncouple %n vehicle.</numerusform>
            <numerusform>Arrived at %1. Uncouple %n vehicles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Waywright</name>
    <message numerus="yes">
        <source>Delete %n Point(s)</source>
        <translation>
            <numerusform>Delete %n Point</numerusform>
            <numerusform>Delete %n Points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Object(s)</source>
        <translation>
            <numerusform>Delete %n Object</numerusform>
            <numerusform>Delete %n Objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n Point(s)</source>
        <translation>
            <numerusform>Move %n Point</numerusform>
            <numerusform>Move %n Points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2, with %n fault(s).</source>
        <translation>
            <numerusform>%1 in %2, with %n fault.</numerusform>
            <numerusform>%1 in %2, with %n faults.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) in %1.</source>
        <translation>
            <numerusform>%n attempt in %1.</numerusform>
            <numerusform>%n attempts in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” takes %n value(s).</source>
        <translation>
            <numerusform>“%1” takes %n value.</numerusform>
            <numerusform>“%1” takes %n values.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A question has %n answer(s).</source>
        <translation>
            <numerusform>A question has %n answer.</numerusform>
            <numerusform>A question has %n answers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n rule(s) and a pass mark of %2</source>
        <translation>
            <numerusform>%1, with %n rule and a pass mark of %2</numerusform>
            <numerusform>%1, with %n rules and a pass mark of %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both sides have changed %n thing(s). Choose which to keep; all else has been merged. No file is changed until you save.</source>
        <translation>
            <numerusform>Both sides have changed %n thing. Choose which to keep; all else has been merged. No file is changed until you save.</numerusform>
            <numerusform>Both sides have changed %n things. Choose which to keep; all else has been merged. No file is changed until you save.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n object(s) with no line or exercise to belong to here. Select one, and paste again.</source>
        <translation>
            <numerusform>Left out: %n object with no line or exercise to belong to here. Select one, and paste again.</numerusform>
            <numerusform>Left out: %n objects with no line or exercise to belong to here. Select one, and paste again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n different</source>
        <translation>
            <numerusform>%n different</numerusform>
            <numerusform>%n different</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n building(s) without a whole outline in the file.</source>
        <translation>
            <numerusform>Left out: %n building without a whole outline in the file.</numerusform>
            <numerusform>Left out: %n buildings without a whole outline in the file.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n place(s) unbuilt.</source>
        <translation>
            <numerusform>That leaves %n place unbuilt.</numerusform>
            <numerusform>That leaves %n places unbuilt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The streets have room for only %n car(s) of “%1”.</source>
        <translation>
            <numerusform>The streets have room for only %n car of “%1”.</numerusform>
            <numerusform>The streets have room for only %n cars of “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map lacks some nodes of %n street(s). Those end where their nodes do.</source>
        <translation>
            <numerusform>The map lacks some nodes of %n street. It ends where its nodes do.</numerusform>
            <numerusform>The map lacks some nodes of %n streets. Those end where their nodes do.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n road(s) and junction(s) got a new id, because theirs was taken.</source>
        <translation>
            <numerusform>%n road or junction got a new id, because its own was taken.</numerusform>
            <numerusform>%n roads and junctions got a new id, because theirs was taken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n car(s) of “%1” are left out.</source>
        <translation>
            <numerusform>%n car of “%1” is left out.</numerusform>
            <numerusform>%n cars of “%1” are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n road(s) were imported. These details, by their names in the file, were left out: %1.</source>
        <translation>
            <numerusform>%n road was imported. These details, by their names in the file, were left out: %1.</numerusform>
            <numerusform>%n roads were imported. These details, by their names in the file, were left out: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n dimension(s).</source>
        <translation>
            <numerusform>“%1” has %n dimension.</numerusform>
            <numerusform>“%1” has %n dimensions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n checkpoint(s). Drag one to move it.</source>
        <translation>
            <numerusform>It has %n checkpoint. Drag one to move it.</numerusform>
            <numerusform>It has %n checkpoints. Drag one to move it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %1 in the cup, with %n point(s).</source>
        <translation>
            <numerusform>Place %1 in the cup, with %n point.</numerusform>
            <numerusform>Place %1 in the cup, with %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lap(s)</source>
        <translation>
            <numerusform>%n lap</numerusform>
            <numerusform>%n laps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ww::ChangesPanel</name>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n change</numerusform>
            <numerusform>%n changes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ww::ExportDialog</name>
    <message numerus="yes">
        <source>The export would replace %n file(s) that are there already: %1</source>
        <translation>
            <numerusform>The export would replace %n file that is there already: %1</numerusform>
            <numerusform>The export would replace %n files that are there already: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Only the %n selected object(s), without terrain</source>
        <translation>
            <numerusform>&amp;Only the selected object, without terrain</numerusform>
            <numerusform>&amp;Only the %n selected objects, without terrain</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ww::Findings</name>
    <message numerus="yes">
        <source>%n more problem(s) are not listed.</source>
        <translation>
            <numerusform>%n more problem is not listed.</numerusform>
            <numerusform>%n more problems are not listed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n test(s) passed.</source>
        <translation>
            <numerusform>%1 of %n test passed.</numerusform>
            <numerusform>%1 of %n tests passed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %1: %n file(s), %2.</source>
        <translation>
            <numerusform>Exported %1: %n file, %2.</numerusform>
            <numerusform>Exported %1: %n files, %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ww::HostDialog</name>
    <message numerus="yes">
        <source>%n student(s) will be disconnected. The class is saved, and can be resumed.</source>
        <translation>
            <numerusform>%n student will be disconnected. The class is saved, and can be resumed.</numerusform>
            <numerusform>%n students will be disconnected. The class is saved, and can be resumed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ww::Library</name>
    <message numerus="yes">
        <source>An imported model, %1 high, of %n triangle(s).</source>
        <translation>
            <numerusform>An imported model, %1 high, of %n triangle.</numerusform>
            <numerusform>An imported model, %1 high, of %n triangles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ww::ProblemsPanel</name>
    <message numerus="yes">
        <source>%n more problem(s) are not listed.</source>
        <translation>
            <numerusform>%n more problem is not listed.</numerusform>
            <numerusform>%n more problems are not listed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ww::PropertySheet</name>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n object</numerusform>
            <numerusform>%n objects</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ww::ScenarioFiles</name>
    <message numerus="yes">
        <source>%n object(s) imported.</source>
        <translation>
            <numerusform>%n object imported.</numerusform>
            <numerusform>%n objects imported.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ww::StudioWindow</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ww::TestsPanel</name>
    <message numerus="yes">
        <source>%1 of %n test(s) passed.</source>
        <translation>
            <numerusform>%1 of %n test passed.</numerusform>
            <numerusform>%1 of %n tests passed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) not reached. %1</source>
        <translation>
            <numerusform>%n event not reached. %1</numerusform>
            <numerusform>%n events not reached. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ww::road::RoadEditorPlugin</name>
    <message numerus="yes">
        <source>%n street(s) grew. Each can be edited like one that you have drawn.</source>
        <translation>
            <numerusform>%n street grew. It can be edited like one that you have drawn.</numerusform>
            <numerusform>%n streets grew. Each can be edited like one that you have drawn.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ww::systems::SweepsPanel</name>
    <message numerus="yes">
        <source>%n run(s).</source>
        <translation>
            <numerusform>%n run.</numerusform>
            <numerusform>%n runs.</numerusform>
        </translation>
    </message>
</context>
</TS>
