<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>AgentCard</name>
    <message>
        <source>See all</source>
        <translation>Alle zeigen</translation>
    </message>
</context>
<context>
    <name>Aspects</name>
    <message>
        <source>Clear</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Preliminary caution</source>
        <translation>Vorwarnung</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Vorsicht</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Halt</translation>
    </message>
    <message>
        <source>Proceed slowly</source>
        <translation>Langsamfahrt</translation>
    </message>
    <message>
        <source>Proceed</source>
        <translation>Fahrt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Halt</translation>
    </message>
    <message>
        <source>Dark under a stop</source>
        <translation>Dunkel unter Halt</translation>
    </message>
    <message>
        <source>Expect slow</source>
        <translation>Langsamfahrt erw.</translation>
    </message>
    <message>
        <source>Expect proceed</source>
        <translation>Fahrt erwarten</translation>
    </message>
    <message>
        <source>Expect stop</source>
        <translation>Halt erwarten</translation>
    </message>
    <message>
        <source>Local shunting</source>
        <translation>Nahbedienung</translation>
    </message>
    <message>
        <source>No movement</source>
        <translation>Fahrverbot</translation>
    </message>
</context>
<context>
    <name>CarDesk</name>
    <message>
        <source>The brakes are weak.</source>
        <translation>Die Bremsen sind schwach.</translation>
    </message>
    <message>
        <source>The tyres are sliding.</source>
        <translation>Die Reifen rutschen.</translation>
    </message>
    <message>
        <source>The automatic driver needs a street. Drive back to one.</source>
        <translation>Der automatische Fahrer braucht eine Straße. Fahren Sie auf eine zurück.</translation>
    </message>
    <message>
        <source>Steer or brake to take over.</source>
        <translation>Zum Übernehmen lenken oder bremsen.</translation>
    </message>
    <message>
        <source>It is in neutral. Choose a gear with %1.</source>
        <translation>Leerlauf. Wählen Sie mit %1 einen Gang.</translation>
    </message>
    <message>
        <source>Change up with %1.</source>
        <translation>Schalten Sie mit %1 hoch.</translation>
    </message>
    <message>
        <source>Steer with %1, and follow the directions.</source>
        <translation>Lenken Sie mit %1, und folgen Sie den Anweisungen.</translation>
    </message>
    <message>
        <source>Steer with %1.</source>
        <translation>Lenken Sie mit %1.</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Gang</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Fahren</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>Bremse</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>Indicate left</source>
        <translation>Links blinken</translation>
    </message>
    <message>
        <source>Indicate right</source>
        <translation>Rechts blinken</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>Hupe</translation>
    </message>
</context>
<context>
    <name>CarDisplay</name>
    <message>
        <source>R</source>
        <comment>reverse gear</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>N</source>
        <comment>neutral gear</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>D%1</source>
        <comment>a gear in drive</comment>
        <translation>D%1</translation>
    </message>
    <message>
        <source>gear</source>
        <translation>Gang</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>Tempolimit</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>km/h</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The scenario has no tests.</source>
        <translation>Das Szenario hat keine Tests.</translation>
    </message>
    <message>
        <source>Add one in the studio’s Tests panel.</source>
        <translation>Fügen Sie im Studio im Bereich „Tests“ einen hinzu.</translation>
    </message>
    <message>
        <source>pass  %1: %2: %3</source>
        <translation>ok      %1: %2: %3</translation>
    </message>
    <message>
        <source>FAIL  %1: %2: %3</source>
        <translation>FEHLER  %1: %2: %3</translation>
    </message>
    <message>
        <source>      %1: no test reaches “%2”.</source>
        <translation>      %1: Kein Test erreicht „%2“.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n test(s) passed.</source>
        <translation>
            <numerusform>%1 von %n Test bestanden.</numerusform>
            <numerusform>%1 von %n Tests bestanden.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no recordings here.</source>
        <translation>Hier gibt es keine Aufzeichnungen.</translation>
    </message>
    <message>
        <source>Their names end in .wayrec.</source>
        <translation>Ihre Namen enden auf .wayrec.</translation>
    </message>
    <message>
        <source>%1, %2, attempt %3: %4</source>
        <translation>%1, %2, Versuch %3: %4</translation>
    </message>
    <message>
        <source>Run scenarios’ own tests</source>
        <translation>Die eigenen Tests von Szenarien ausführen</translation>
    </message>
    <message>
        <source>Scenario folders or packages</source>
        <translation>Szenarioordner oder Pakete</translation>
    </message>
    <message>
        <source>Write the results to this JUnit XML file</source>
        <translation>Die Ergebnisse in diese JUnit-XML-Datei schreiben</translation>
    </message>
    <message>
        <source>Make one table of a folder of recordings, by student and attempt</source>
        <translation>Einen Ordner mit Aufzeichnungen in einer Tabelle zusammenfassen, nach Schüler und Versuch</translation>
    </message>
    <message>
        <source>It is searched with the folders under it</source>
        <translation>Er wird samt Unterordnern durchsucht</translation>
    </message>
    <message>
        <source>Write the table to this CSV file</source>
        <translation>Die Tabelle in diese CSV-Datei schreiben</translation>
    </message>
    <message>
        <source>Write the table to this HTML file</source>
        <translation>Die Tabelle in diese HTML-Datei schreiben</translation>
    </message>
    <message>
        <source>A scenario’s folder</source>
        <translation>Ein Szenarioordner</translation>
    </message>
    <message>
        <source>A scenario’s folder, or a package</source>
        <translation>Ein Szenarioordner oder ein Paket</translation>
    </message>
    <message>
        <source>Use a time from 0 to %1 seconds.</source>
        <translation>Verwenden Sie eine Zeit von 0 bis %1 Sekunden.</translation>
    </message>
    <message>
        <source>Makes, checks, runs and exports Waywright scenarios.</source>
        <translation>Erstellt, prüft, startet und exportiert Waywright-Szenarien.</translation>
    </message>
    <message>
        <source>Print one JSON value on standard output</source>
        <translation>Einen JSON-Wert auf die Standardausgabe schreiben</translation>
    </message>
    <message>
        <source>A package cannot be changed.</source>
        <translation>Ein Paket kann nicht geändert werden.</translation>
    </message>
    <message>
        <source>Change the scenario that it was made from, and export it again.</source>
        <translation>Ändern Sie das Szenario, aus dem es erstellt wurde, und exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>Something is already here.</source>
        <translation>Hier ist bereits etwas vorhanden.</translation>
    </message>
    <message>
        <source>Name a new or empty folder.</source>
        <translation>Geben Sie einen neuen oder leeren Ordner an.</translation>
    </message>
    <message>
        <source>%1 is not in canonical form.</source>
        <translation>%1 ist nicht in kanonischer Form.</translation>
    </message>
    <message>
        <source>%1 was rewritten.</source>
        <translation>%1 wurde neu geschrieben.</translation>
    </message>
    <message>
        <source>The scenario’s own settings cannot be removed.</source>
        <translation>Die Einstellungen des Szenarios können nicht entfernt werden.</translation>
    </message>
    <message>
        <source>Change them with “set”.</source>
        <translation>Ändern Sie sie mit „set“.</translation>
    </message>
    <message>
        <source>The option is --%1.</source>
        <translation>Die Option heißt --%1.</translation>
    </message>
    <message>
        <source>Files are recognised by their content. Elevation tiles are joined</source>
        <translation>Dateien werden am Inhalt erkannt. Höhenkacheln werden zusammengefügt</translation>
    </message>
    <message>
        <source>The scenario’s folder. It is made if it is missing</source>
        <translation>Der Szenarioordner. Fehlt er, wird er angelegt</translation>
    </message>
    <message>
        <source>An object’s id, as “list” shows it</source>
        <translation>Die ID eines Objekts, wie „list“ sie zeigt</translation>
    </message>
    <message>
        <source>A property and its value. “schema” lists the keys</source>
        <translation>Eine Eigenschaft und ihr Wert. „schema“ listet die Schlüssel auf</translation>
    </message>
    <message>
        <source>Make a scenario</source>
        <translation>Ein Szenario erstellen</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Ein neuer oder leerer Ordner</translation>
    </message>
    <message>
        <source>Start from this example</source>
        <translation>Von diesem Beispiel ausgehen</translation>
    </message>
    <message>
        <source>Make its world a planet of this kind</source>
        <translation>Einen Planeten dieser Art als Welt verwenden</translation>
    </message>
    <message>
        <source>Rewrite a scenario’s files in canonical form</source>
        <translation>Die Dateien eines Szenarios in kanonischer Form neu schreiben</translation>
    </message>
    <message>
        <source>Change nothing; status 1 if a file is not in that form</source>
        <translation>Nichts ändern; Status 1, wenn eine Datei nicht in dieser Form ist</translation>
    </message>
    <message>
        <source>Add an object, and print its id</source>
        <translation>Ein Objekt hinzufügen und seine ID ausgeben</translation>
    </message>
    <message>
        <source>A type, as “schema” shows it</source>
        <translation>Ein Typ, wie „schema“ ihn zeigt</translation>
    </message>
    <message>
        <source>Change an object’s properties</source>
        <translation>Die Eigenschaften eines Objekts ändern</translation>
    </message>
    <message>
        <source>Remove an object, and what stands on it</source>
        <translation>Ein Objekt entfernen, samt allem, was darauf steht</translation>
    </message>
    <message>
        <source>Import files into a scenario</source>
        <translation>Dateien in ein Szenario importieren</translation>
    </message>
    <message>
        <source>Leave this out: %1</source>
        <translation>Dies weglassen: %1</translation>
    </message>
    <message>
        <source>%1 has no effect with the other options as they are.</source>
        <translation>%1 hat mit den übrigen Optionen keine Wirkung.</translation>
    </message>
    <message>
        <source>Other programs expect the name of such a file to end in .%1.</source>
        <translation>Andere Programme erwarten, dass der Name einer solchen Datei auf .%1 endet.</translation>
    </message>
    <message>
        <source>%1 has no effect on the format “%2”.</source>
        <translation>%1 hat beim Format „%2“ keine Wirkung.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>--only names no object.</source>
        <translation>--only nennt kein Objekt.</translation>
    </message>
    <message>
        <source>Give ids with commas between, or leave it out.</source>
        <translation>Geben Sie durch Kommas getrennte IDs an, oder lassen Sie die Option weg.</translation>
    </message>
    <message>
        <source>What to write:</source>
        <translation>Was geschrieben werden soll:</translation>
    </message>
    <message>
        <source>Write a scenario in another form</source>
        <translation>Ein Szenario in anderer Form schreiben</translation>
    </message>
    <message>
        <source>The file or the folder to write</source>
        <translation>Die Zieldatei oder der Zielordner</translation>
    </message>
    <message>
        <source>ID,ID,…: write only the meshes of these objects, and no terrain</source>
        <translation>ID,ID,…: nur die Netze dieser Objekte schreiben, ohne Gelände</translation>
    </message>
    <message>
        <source>A JPEG or PNG file for a package’s place in the player’s menu</source>
        <translation>Eine JPEG- oder PNG-Datei als Bild des Pakets im Menü des Players</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Keine Probleme.</translation>
    </message>
    <message>
        <source>List the bundled examples</source>
        <translation>Die mitgelieferten Beispiele auflisten</translation>
    </message>
    <message>
        <source>Print a scenario’s problems; status 1 if any is an error</source>
        <translation>Die Probleme eines Szenarios ausgeben; Status 1, wenn ein Fehler darunter ist</translation>
    </message>
    <message>
        <source>List every type and property</source>
        <translation>Alle Typen und Eigenschaften auflisten</translation>
    </message>
    <message>
        <source>As a JSON Schema, for text editors</source>
        <translation>Als JSON Schema, für Texteditoren</translation>
    </message>
    <message>
        <source>As the manual’s reference page</source>
        <translation>Als Referenzseite des Handbuchs</translation>
    </message>
    <message>
        <source>List a scenario’s objects</source>
        <translation>Die Objekte eines Szenarios auflisten</translation>
    </message>
    <message>
        <source>Only those of this type</source>
        <translation>Nur die dieses Typs</translation>
    </message>
    <message>
        <source>“%1” is not two numbers.</source>
        <translation>„%1“ sind nicht zwei Zahlen.</translation>
    </message>
    <message>
        <source>Write them with decimal points and a comma between, as in 7.5,60.25.</source>
        <translation>Schreiben Sie sie mit Dezimalpunkten und einem Komma dazwischen, etwa 7.5,60.25.</translation>
    </message>
    <message>
        <source>Write the size as in 1280x720, with each side from 16 to 8192.</source>
        <translation>Schreiben Sie die Größe wie 1280x720, jede Seite von 16 bis 8192.</translation>
    </message>
    <message>
        <source>The scenario has no place on Earth.</source>
        <translation>Das Szenario hat keinen Ort auf der Erde.</translation>
    </message>
    <message>
        <source>Use --xy, or import an elevation file.</source>
        <translation>Verwenden Sie --xy, oder importieren Sie eine Höhendatei.</translation>
    </message>
    <message>
        <source>There is no such place on Earth.</source>
        <translation>Diesen Ort gibt es auf der Erde nicht.</translation>
    </message>
    <message>
        <source>Give the longitude first, from -180 to 180, and then the latitude, from -90 to 90.</source>
        <translation>Geben Sie zuerst den Längengrad an, von -180 bis 180, dann den Breitengrad, von -90 bis 90.</translation>
    </message>
    <message>
        <source>Give either --xy or --lonlat.</source>
        <translation>Geben Sie entweder --xy oder --lonlat an.</translation>
    </message>
    <message>
        <source>That place is off the map, which ends 1000 km from its middle.</source>
        <translation>Dieser Ort liegt außerhalb der Karte, die 1000 km von ihrer Mitte endet.</translation>
    </message>
    <message>
        <source>Check the order of the two numbers.</source>
        <translation>Prüfen Sie die Reihenfolge der beiden Zahlen.</translation>
    </message>
    <message>
        <source>That place is outside the elevation file, so its height is made up.</source>
        <translation>Dieser Ort liegt außerhalb der Höhendatei, seine Höhe ist daher erfunden.</translation>
    </message>
    <message>
        <source>The renderer failed: %1.</source>
        <translation>Der Renderer ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>Check the installation and the graphics driver.</source>
        <translation>Prüfen Sie die Installation und den Grafiktreiber.</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die Zieldatei</translation>
    </message>
    <message>
        <source>Print the height of the ground at a place</source>
        <translation>Die Bodenhöhe an einem Ort ausgeben</translation>
    </message>
    <message>
        <source>X,Y: metres east and north of the middle of the map</source>
        <translation>X,Y: Meter östlich und nördlich der Kartenmitte</translation>
    </message>
    <message>
        <source>LON,LAT: degrees on WGS 84</source>
        <translation>LON,LAT: Grad nach WGS 84</translation>
    </message>
    <message>
        <source>Draw a picture of a scenario</source>
        <translation>Ein Bild eines Szenarios zeichnen</translation>
    </message>
    <message>
        <source>overview (the default), top, cab, outside, planet, or the name of a marker or a saved view</source>
        <translation>overview (Standard), top, cab, outside, planet oder der Name einer Markierung oder gespeicherten Ansicht</translation>
    </message>
    <message>
        <source>WxH in pixels; 1280x720 by default</source>
        <translation>BxH in Pixeln; Standard ist 1280x720</translation>
    </message>
    <message>
        <source>Run for this many seconds first</source>
        <translation>Zuerst so viele Sekunden laufen lassen</translation>
    </message>
    <message>
        <source>“high” by default</source>
        <translation>Standard ist „high“</translation>
    </message>
    <message>
        <source>default %1</source>
        <translation>Standard %1</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Every type of object, as `waywright schema --markdown` lists it. Each also has a `name` and a `note`.</source>
        <translation>Alle Objekttypen, wie `waywright schema --markdown` sie auflistet. Jeder hat außerdem `name` und `note`.</translation>
    </message>
    <message>
        <source>| Key | Label | Takes | Means |</source>
        <translation>| Schlüssel | Bezeichnung | Werte | Bedeutung |</translation>
    </message>
    <message>
        <source>This is neither a scenario nor a git revision of one. %1</source>
        <translation>Dies ist weder ein Szenario noch die Git-Revision eines Szenarios. %1</translation>
    </message>
    <message>
        <source>Give a folder, a package, or REVISION:FOLDER.</source>
        <translation>Geben Sie einen Ordner, ein Paket oder REVISION:ORDNER an.</translation>
    </message>
    <message>
        <source>The report has no pictures.</source>
        <translation>Der Bericht hat keine Bilder.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Nichts hat sich geändert.</translation>
    </message>
    <message>
        <source>%1 is not merged yet.</source>
        <translation>%1 ist noch nicht zusammengeführt.</translation>
    </message>
    <message>
        <source>%1, now %2:</source>
        <translation>%1, jetzt %2:</translation>
    </message>
    <message>
        <source>Both sides have changed this.</source>
        <translation>Beide Seiten haben dies geändert.</translation>
    </message>
    <message>
        <source>Open the scenario in the studio to choose, or keep one side in a text editor.</source>
        <translation>Öffnen Sie das Szenario zum Auswählen im Studio, oder behalten Sie in einem Texteditor eine Seite.</translation>
    </message>
    <message>
        <source>There is no scenario here.</source>
        <translation>Hier gibt es kein Szenario.</translation>
    </message>
    <message>
        <source>Give three scenarios’ folders, or three files.</source>
        <translation>Geben Sie drei Szenarioordner oder drei Dateien an.</translation>
    </message>
    <message>
        <source>Both sides have changed this file, and it cannot be merged.</source>
        <translation>Beide Seiten haben diese Datei geändert, und sie lässt sich nicht zusammenführen.</translation>
    </message>
    <message>
        <source>Copy the one to keep over the other, and merge again.</source>
        <translation>Kopieren Sie die gewünschte über die andere, und führen Sie erneut zusammen.</translation>
    </message>
    <message>
        <source>Git now merges and compares scenarios by object here. Commit %1; every clone needs this command once.</source>
        <translation>Git vergleicht Szenarien hier jetzt objektweise und führt sie so zusammen. Committen Sie %1; jeder Klon braucht diesen Befehl einmal.</translation>
    </message>
    <message>
        <source>Say what has changed between two versions of a scenario</source>
        <translation>Zeigen, was sich zwischen zwei Versionen eines Szenarios geändert hat</translation>
    </message>
    <message>
        <source>The older: a folder, a package, a git revision, or REVISION:FOLDER</source>
        <translation>Die ältere: ein Ordner, ein Paket, eine Git-Revision oder REVISION:ORDNER</translation>
    </message>
    <message>
        <source>The newer, likewise; the present folder by default</source>
        <translation>Die neuere, ebenso; Standard ist der aktuelle Ordner</translation>
    </message>
    <message>
        <source>Write an HTML page, with pictures of each changed place</source>
        <translation>Eine HTML-Seite mit Bildern jeder geänderten Stelle schreiben</translation>
    </message>
    <message>
        <source>Merge three files or three scenarios by object and property; status 1 if conflicts are left</source>
        <translation>Drei Dateien oder drei Szenarien nach Objekt und Eigenschaft zusammenführen; Status 1, wenn Konflikte bleiben</translation>
    </message>
    <message>
        <source>What both started from</source>
        <translation>Der gemeinsame Ausgangsstand</translation>
    </message>
    <message>
        <source>One side. It gets the result</source>
        <translation>Die eine Seite. Sie erhält das Ergebnis</translation>
    </message>
    <message>
        <source>The other side</source>
        <translation>Die andere Seite</translation>
    </message>
    <message>
        <source>What to call the file in messages</source>
        <translation>Wie die Datei in Meldungen heißen soll</translation>
    </message>
    <message>
        <source>Make a git repository merge and compare scenarios by object</source>
        <translation>Ein Git-Repository Szenarien objektweise zusammenführen und vergleichen lassen</translation>
    </message>
    <message>
        <source>A folder in it; the present one by default</source>
        <translation>Ein Ordner darin; Standard ist der aktuelle</translation>
    </message>
    <message>
        <source>What “git diff” calls, once git-setup has been run</source>
        <translation>Was „git diff“ aufruft, nachdem git-setup ausgeführt wurde</translation>
    </message>
    <message>
        <source>As git gives them</source>
        <translation>Wie Git sie übergibt</translation>
    </message>
    <message>
        <source>Use a whole number from 0 up.</source>
        <translation>Verwenden Sie eine ganze Zahl ab 0.</translation>
    </message>
    <message>
        <source>Write ID.KEY=VALUE.</source>
        <translation>Schreiben Sie ID.SCHLÜSSEL=WERT.</translation>
    </message>
    <message>
        <source>The scenario has nothing to drive, so a run would never end.</source>
        <translation>Im Szenario gibt es nichts zu fahren, ein Lauf würde also nie enden.</translation>
    </message>
    <message>
        <source>Add a vehicle, or give --for.</source>
        <translation>Fügen Sie ein Fahrzeug hinzu, oder geben Sie --for an.</translation>
    </message>
    <message>
        <source>Its program was stopped, or the file is damaged there.</source>
        <translation>Ihr Programm wurde beendet, oder die Datei ist dort beschädigt.</translation>
    </message>
    <message>
        <source>An exercise’s id or name, or “none” for a free drive; the first by default</source>
        <translation>ID oder Name einer Übung, oder „none“ für eine freie Fahrt; Standard ist die erste</translation>
    </message>
    <message>
        <source>Write every value to this file, once a second or at each step of a model</source>
        <translation>Alle Werte in diese Datei schreiben, einmal pro Sekunde oder bei jedem Schritt eines Modells</translation>
    </message>
    <message>
        <source>Write the report to this HTML file</source>
        <translation>Den Bericht in diese HTML-Datei schreiben</translation>
    </message>
    <message>
        <source>Run a scenario without a window, as fast as possible</source>
        <translation>Ein Szenario ohne Fenster so schnell wie möglich ausführen</translation>
    </message>
    <message>
        <source>Who takes the student’s seat; “auto” by default</source>
        <translation>Wer den Platz des Schülers einnimmt; Standard ist „auto“</translation>
    </message>
    <message>
        <source>Stop after this many seconds, if it has not ended</source>
        <translation>Nach so vielen Sekunden anhalten, falls der Lauf nicht beendet ist</translation>
    </message>
    <message>
        <source>The seed of whatever is random</source>
        <translation>Der Startwert für alles Zufällige</translation>
    </message>
    <message>
        <source>ID.KEY=VALUE: change a property for this run only</source>
        <translation>ID.SCHLÜSSEL=WERT: eine Eigenschaft nur für diesen Lauf ändern</translation>
    </message>
    <message>
        <source>Write a recording to this file</source>
        <translation>Eine Aufzeichnung in diese Datei schreiben</translation>
    </message>
    <message>
        <source>The name in the recording and the report</source>
        <translation>Der Name in Aufzeichnung und Bericht</translation>
    </message>
    <message>
        <source>Simulate a recording again</source>
        <translation>Eine Aufzeichnung erneut simulieren</translation>
    </message>
    <message>
        <source>A .wayrec file</source>
        <translation>Eine .wayrec-Datei</translation>
    </message>
    <message>
        <source>Keep this in the recording, as the instructor’s closing comment</source>
        <translation>Dies als Schlusskommentar der Lehrkraft in der Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>Write an exercise’s briefing, timetable and route sheet as a page to print</source>
        <translation>Einweisung, Fahrplan und Streckenblatt einer Übung als Seite zum Drucken schreiben</translation>
    </message>
    <message>
        <source>The HTML file to write</source>
        <translation>Die zu schreibende HTML-Datei</translation>
    </message>
    <message>
        <source>Use a whole number from 0 to %1.</source>
        <translation>Verwenden Sie eine ganze Zahl von 0 bis %1.</translation>
    </message>
    <message>
        <source>Students open %1 and give the code %2, or use this link:</source>
        <translation>Die Schüler öffnen %1 und geben den Code %2 ein oder nutzen diesen Link:</translation>
    </message>
    <message>
        <source>On this machine’s other network: %1</source>
        <translation>Im anderen Netzwerk dieses Computers: %1</translation>
    </message>
    <message>
        <source>To try a device before the lesson, open %1#test on it.</source>
        <translation>Um ein Gerät vor dem Unterricht zu testen, öffnen Sie darauf %1#test.</translation>
    </message>
    <message>
        <source>The instructor’s console, whose link is a secret:</source>
        <translation>Die Konsole der Lehrkraft, deren Link geheim ist:</translation>
    </message>
    <message>
        <source>Ctrl+C ends the class. To go on with it later, serve its folder:</source>
        <translation>Strg+C beendet die Klasse. Um sie später fortzusetzen, rufen Sie „serve“ mit ihrem Ordner auf:</translation>
    </message>
    <message>
        <source>The class is paused until you start it from the console.</source>
        <translation>Die Klasse pausiert, bis Sie sie in der Konsole starten.</translation>
    </message>
    <message>
        <source>Host a class, which joins from browsers, headsets and the player</source>
        <translation>Eine Klasse leiten, der man per Browser, Headset oder Player beitritt</translation>
    </message>
    <message>
        <source>A scenario’s folder, a package, or the folder of a class to go on with</source>
        <translation>Ein Szenarioordner, ein Paket oder der Ordner einer Klasse, die fortgesetzt werden soll</translation>
    </message>
    <message>
        <source>The address to listen on; all of this machine’s by default</source>
        <translation>Die Adresse, auf der gelauscht wird; Standard sind alle dieses Computers</translation>
    </message>
    <message>
        <source>Give an address such as 192.168.1.20.</source>
        <translation>Geben Sie eine Adresse wie 192.168.1.20 an.</translation>
    </message>
    <message>
        <source>%1 by default; 0 picks a free one</source>
        <translation>Standard ist %1; 0 wählt einen freien</translation>
    </message>
    <message>
        <source>How many students share a world: 1 gives each their own, and 0, the default, all one</source>
        <translation>Wie viele Schüler eine Welt teilen: Bei 1 hat jeder seine eigene, bei 0 (Standard) teilen alle eine</translation>
    </message>
    <message>
        <source>Wait for the instructor to start it</source>
        <translation>Warten, bis die Lehrkraft startet</translation>
    </message>
    <message>
        <source>A new folder for the class’s list and recordings</source>
        <translation>Ein neuer Ordner für Liste und Aufzeichnungen der Klasse</translation>
    </message>
    <message>
        <source>The school’s own certificate, as a PEM file</source>
        <translation>Das eigene Zertifikat der Schule, als PEM-Datei</translation>
    </message>
    <message>
        <source>Its private key, if that is in another file</source>
        <translation>Sein privater Schlüssel, falls er in einer anderen Datei liegt</translation>
    </message>
    <message>
        <source>The address that students use: a reverse proxy’s, or the one in the certificate</source>
        <translation>Die Adresse für die Schüler: die eines Reverse-Proxys oder die im Zertifikat</translation>
    </message>
    <message>
        <source>Test whether this machine can reach a class</source>
        <translation>Testen, ob dieser Computer eine Klasse erreicht</translation>
    </message>
    <message>
        <source>The students’ link</source>
        <translation>Der Link für die Schüler</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>%1  Paused</source>
        <translation>%1  Pausiert</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Outside view</source>
        <translation>Außenansicht</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Automatic driver</source>
        <translation>Automatischer Fahrer</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>Add a stock, and drag from the dot under it to make a flow. For animals and people, add a kind of agent from the library.</source>
        <translation>Fügen Sie einen Bestand hinzu, und ziehen Sie vom Punkt darunter einen Fluss. Für Tiere und Menschen fügen Sie eine Agentenart aus der Bibliothek hinzu.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Blue planet</source>
        <translation>Blauer Planet</translation>
    </message>
    <message>
        <source>A whole planet, with a short railway at the foot of its mountains. Come down from orbit and land, or drive the train. The moon and the other planets can be flown to.</source>
        <translation>Ein ganzer Planet mit einer kurzen Bahnstrecke am Fuß seiner Berge. Kommen Sie aus dem Orbit herab und landen Sie, oder fahren Sie den Zug. Auch zum Mond und zu den anderen Planeten können Sie fliegen.</translation>
    </message>
    <message>
        <source>First drive</source>
        <translation>Erste Fahrt</translation>
    </message>
    <message>
        <source>Take the train from Lia to Vik. Wait for the exit signal to clear, keep to the speed limit, obey the distant signals, and stop just short of the buffer stop.</source>
        <translation>Fahren Sie den Zug von Lia nach Vik. Warten Sie, bis das Ausfahrsignal Fahrt zeigt, halten Sie die zulässige Geschwindigkeit ein, beachten Sie die Vorsignale, und halten Sie kurz vor dem Prellbock.</translation>
    </message>
    <message>
        <source>Vik</source>
        <translation>Vik</translation>
    </message>
    <message>
        <source>Fishery</source>
        <translation>Fischerei</translation>
    </message>
    <message>
        <source>Eight boats share one stock of fish, which grows fastest when it is half full. The season opens on day 2. Choose how many hours a day they may fish, so that there are still plenty of fish after 30 days.</source>
        <translation>Acht Boote teilen sich einen Fischbestand, der bei halber Größe am schnellsten wächst. Die Saison beginnt an Tag 2. Wählen Sie, wie viele Stunden am Tag sie fischen dürfen, sodass es nach 30 Tagen noch reichlich Fisch gibt.</translation>
    </message>
    <message>
        <source>Fjord line</source>
        <translation>Fjordbahn</translation>
    </message>
    <message>
        <source>Take the regional along the fjord from Vik to Sund. Call at Nes, where you cross a goods train, and at Straum. Open the doors at each platform, and leave on time.</source>
        <translation>Fahren Sie den Regionalzug am Fjord entlang von Vik nach Sund. Halten Sie in Nes, wo Sie mit einem Güterzug kreuzen, und in Straum. Öffnen Sie an jedem Bahnsteig die Türen, und fahren Sie pünktlich ab.</translation>
    </message>
    <message>
        <source>From the air</source>
        <translation>Aus der Luft</translation>
    </message>
    <message>
        <source>Hillside</source>
        <translation>Hang</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>No bird leads. Each only looks at those near it: it closes in on them, turns their way, and keeps out of their way. See how far they have to see to form a flock, and release a hawk.</source>
        <translation>Kein Vogel führt. Jeder achtet nur auf seine Nachbarn: Er nähert sich ihnen, dreht in ihre Richtung und weicht ihnen aus. Finden Sie heraus, wie weit sie sehen müssen, um einen Schwarm zu bilden, und lassen Sie einen Habicht frei.</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Lumberjacks fell a wood, and deer flee from them. Trees grow back only while rain keeps the soil wet: each one takes 100 units of water. Choose how many lumberjacks work, so that half of the wood still stands after 60 days.</source>
        <translation>Holzfäller schlagen einen Wald, und Rehe fliehen vor ihnen. Bäume wachsen nur nach, solange Regen den Boden feucht hält: Jeder braucht 100 Einheiten Wasser. Wählen Sie, wie viele Holzfäller arbeiten, sodass nach 60 Tagen noch der halbe Wald steht.</translation>
    </message>
    <message>
        <source>Level crossing</source>
        <translation>Bahnübergang</translation>
    </message>
    <message>
        <source>Drive through the village to the dairy. The road crosses the railway, and a train is due.</source>
        <translation>Fahren Sie durch das Dorf zur Molkerei. Die Straße kreuzt die Bahn, und gleich kommt ein Zug.</translation>
    </message>
    <message>
        <source>The dairy</source>
        <translation>Die Molkerei</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Teich</translation>
    </message>
    <message>
        <source>Frogs keep to their lily pads and snap at butterflies. The sun dries the pond. Make it rain to keep it filled for a minute and a half, release butterflies, and move a frog to see it find a pad again.</source>
        <translation>Frösche bleiben auf ihren Seerosenblättern und schnappen nach Schmetterlingen. Die Sonne trocknet den Teich aus. Lassen Sie es regnen, damit er anderthalb Minuten gefüllt bleibt, lassen Sie Schmetterlinge frei, und versetzen Sie einen Frosch, um zu sehen, wie er wieder ein Blatt findet.</translation>
    </message>
    <message>
        <source>Sky circuit</source>
        <translation>Himmelsrennstrecke</translation>
    </message>
    <message>
        <source>Race 29 rivals for three laps, through a loop and a corkscrew, round a cylinder and over a jump. Hold W for thrust, and steer with A and D. Space boosts, but spends the energy that keeps you flying; the pink strip gives it back.</source>
        <translation>Treten Sie drei Runden gegen 29 Rivalen an: durch Looping und Korkenzieher, um einen Zylinder und über eine Schanze. Halten Sie W für Schub, und lenken Sie mit A und D. Die Leertaste gibt Boost, verbraucht aber die Energie, die Sie in der Luft hält; der rosa Streifen lädt sie wieder auf.</translation>
    </message>
    <message>
        <source>Station shunting</source>
        <translation>Rangieren im Bahnhof</translation>
    </message>
    <message>
        <source>Fetch the three wagons from the siding and leave them in track 2. Draw forward to the headshunt, get out and throw the hand switch, set back, couple, and take them round.</source>
        <translation>Holen Sie die drei Wagen vom Abstellgleis, und stellen Sie sie in Gleis 2 ab. Ziehen Sie ins Ausziehgleis vor, steigen Sie aus und stellen Sie die Handweiche um, setzen Sie zurück, kuppeln Sie, und setzen Sie die Wagen um.</translation>
    </message>
    <message>
        <source>Town drive</source>
        <translation>Stadtfahrt</translation>
    </message>
    <message>
        <source>Drive through the town to the school, as navigation tells you. Keep to the limits, obey the signs and the lights, indicate, and be ready for anything.</source>
        <translation>Fahren Sie nach dem Navi durch die Stadt zur Schule. Halten Sie die Tempolimits ein, beachten Sie Schilder und Ampeln, blinken Sie, und seien Sie auf alles gefasst.</translation>
    </message>
    <message>
        <source>The bank</source>
        <translation>Die Bank</translation>
    </message>
    <message>
        <source>The mill</source>
        <translation>Die Mühle</translation>
    </message>
    <message>
        <source>The offices</source>
        <translation>Die Büros</translation>
    </message>
    <message>
        <source>The school</source>
        <translation>Die Schule</translation>
    </message>
    <message>
        <source>Come down from orbit</source>
        <translation>Abstieg aus dem Orbit</translation>
    </message>
    <message>
        <source>Fly down with W, and turn by dragging or with the arrows. L lands, and then you can walk.</source>
        <translation>Fliegen Sie mit W hinab, und drehen Sie durch Ziehen oder mit den Pfeiltasten. Mit L landen Sie, danach können Sie zu Fuß gehen.</translation>
    </message>
    <message>
        <source>Drive the coast line</source>
        <translation>Die Küstenstrecke fahren</translation>
    </message>
    <message>
        <source>Wait for the signal, drive to the end of the line, and stop short of the buffer stop.</source>
        <translation>Warten Sie auf das Signal, fahren Sie bis zum Streckenende, und halten Sie vor dem Prellbock.</translation>
    </message>
    <message>
        <source>Stop at the end of the line</source>
        <translation>Am Streckenende halten</translation>
    </message>
    <message>
        <source>Land, and stand on the ground</source>
        <translation>Landen und auf dem Boden stehen</translation>
    </message>
    <message>
        <source>From Lia to Vik</source>
        <translation>Von Lia nach Vik</translation>
    </message>
    <message>
        <source>The distant signal ahead says: expect stop. Shut off the power, and begin to brake.</source>
        <translation>Das Vorsignal voraus zeigt „Halt erwarten“. Schalten Sie die Zugkraft ab, und beginnen Sie zu bremsen.</translation>
    </message>
    <message>
        <source>Keep the fish</source>
        <translation>Den Fischbestand erhalten</translation>
    </message>
    <message>
        <source>Have 300 t of fish on day 30</source>
        <translation>An Tag 30 noch 300 t Fisch haben</translation>
    </message>
    <message>
        <source>Land 1,500 t</source>
        <translation>1500 t anlanden</translation>
    </message>
    <message>
        <source>The stock has collapsed: the boats took fish faster than they could grow.</source>
        <translation>Der Bestand ist zusammengebrochen: Die Boote fingen die Fische schneller, als sie nachwachsen konnten.</translation>
    </message>
    <message>
        <source>Exam: Vik to Nes</source>
        <translation>Prüfung: Vik nach Nes</translation>
    </message>
    <message>
        <source>Take the regional from Vik to Nes, on time, and stop at the platform. Be ready for anything.</source>
        <translation>Fahren Sie den Regionalzug pünktlich von Vik nach Nes, und halten Sie am Bahnsteig. Seien Sie auf alles gefasst.</translation>
    </message>
    <message>
        <source>A signal fails</source>
        <translation>Ein Signal fällt aus</translation>
    </message>
    <message>
        <source>One of the signals at Nes has failed. Stop before it, call the dispatcher, and pass it only when you have permission. The exercise ends a kilometre beyond Nes.</source>
        <translation>Eines der Signale in Nes ist gestört. Halten Sie davor, rufen Sie den Fahrdienstleiter, und fahren Sie nur mit Erlaubnis vorbei. Die Übung endet einen Kilometer hinter Nes.</translation>
    </message>
    <message>
        <source>Vik to Sund</source>
        <translation>Vik nach Sund</translation>
    </message>
    <message>
        <source>Call the dispatcher</source>
        <translation>Fahrdienstleiter rufen</translation>
    </message>
    <message>
        <source>Stop at Nes</source>
        <translation>In Nes halten</translation>
    </message>
    <message>
        <source>Call at Nes</source>
        <translation>Halt in Nes bedienen</translation>
    </message>
    <message>
        <source>Get past Nes</source>
        <translation>Nes hinter sich lassen</translation>
    </message>
    <message>
        <source>Call at Straum</source>
        <translation>Halt in Straum bedienen</translation>
    </message>
    <message>
        <source>End the run at Sund</source>
        <translation>Die Fahrt in Sund beenden</translation>
    </message>
    <message>
        <source>There are people near the line ahead.</source>
        <translation>Voraus sind Personen in Gleisnähe.</translation>
    </message>
    <message>
        <source>How fast may you go past a failed signal?</source>
        <translation>Wie schnell dürfen Sie an einem gestörten Signal vorbeifahren?</translation>
    </message>
    <message>
        <source>20 km/h
40 km/h
The line’s own limit</source>
        <translation>20 km/h
40 km/h
Mit Streckengeschwindigkeit</translation>
    </message>
    <message>
        <source>Flying blind</source>
        <translation>Blindflug</translation>
    </message>
    <message>
        <source>The birds start in fog, and see nobody. Raise their sight until they fly as one.</source>
        <translation>Die Vögel starten im Nebel und sehen niemanden. Erhöhen Sie ihre Sichtweite, bis sie gemeinsam fliegen.</translation>
    </message>
    <message>
        <source>Watch the flock</source>
        <translation>Den Schwarm beobachten</translation>
    </message>
    <message>
        <source>Get nine in ten flying one way</source>
        <translation>Neun von zehn in eine Richtung fliegen lassen</translation>
    </message>
    <message>
        <source>A dry year</source>
        <translation>Ein trockenes Jahr</translation>
    </message>
    <message>
        <source>No rain falls this year. See what becomes of the wood, even with a small crew.</source>
        <translation>Dieses Jahr fällt kein Regen. Sehen Sie, was aus dem Wald wird, selbst mit einem kleinen Trupp.</translation>
    </message>
    <message>
        <source>A wood that lasts</source>
        <translation>Ein Wald, der bleibt</translation>
    </message>
    <message>
        <source>Bring in 70 logs</source>
        <translation>70 Stämme einbringen</translation>
    </message>
    <message>
        <source>Have 60 trees on day 60</source>
        <translation>An Tag 60 noch 60 Bäume haben</translation>
    </message>
    <message>
        <source>Across the railway</source>
        <translation>Über die Gleise</translation>
    </message>
    <message>
        <source>Stop at the dairy</source>
        <translation>An der Molkerei halten</translation>
    </message>
    <message>
        <source>A shower</source>
        <translation>Ein Schauer</translation>
    </message>
    <message>
        <source>Watch the pond sink for a while, and rise again when a shower comes.</source>
        <translation>Sehen Sie zu, wie der Teich eine Weile sinkt und bei einem Schauer wieder steigt.</translation>
    </message>
    <message>
        <source>Keep the pond</source>
        <translation>Den Teich erhalten</translation>
    </message>
    <message>
        <source>Keep it half full for 90 s</source>
        <translation>Ihn 90 s lang halb voll halten</translation>
    </message>
    <message>
        <source>The pond is less than half full. It needed rain.</source>
        <translation>Der Teich ist weniger als halb voll. Er hätte Regen gebraucht.</translation>
    </message>
    <message>
        <source>Finish the grand prix</source>
        <translation>Den Grand Prix beenden</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Fly for as long as you like. Q and E strafe, and both together make a quick turn.</source>
        <translation>Fliegen Sie, so lange Sie möchten. Mit Q und E gleiten Sie seitwärts, mit beiden zugleich drehen Sie schnell.</translation>
    </message>
    <message>
        <source>The cup</source>
        <translation>Der Pokal</translation>
    </message>
    <message>
        <source>Two laps of each of two circuits. Be among the first six on points.</source>
        <translation>Je zwei Runden auf zwei Rennstrecken. Kommen Sie nach Punkten unter die ersten sechs.</translation>
    </message>
    <message>
        <source>Time trial</source>
        <translation>Zeitfahren</translation>
    </message>
    <message>
        <source>Three laps in 2:15. The ghost flies as an expert does, until you have a lap of your own for it to repeat.</source>
        <translation>Drei Runden in 2:15. Der Geist fliegt wie ein Profi, bis er eine Runde von Ihnen hat, die er wiederholen kann.</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zwei Spieler</translation>
    </message>
    <message>
        <source>The first player has W, A and D, and the second has the arrows.</source>
        <translation>Der erste Spieler hat W, A und D, der zweite die Pfeiltasten.</translation>
    </message>
    <message>
        <source>Fetch the wagons</source>
        <translation>Die Wagen holen</translation>
    </message>
    <message>
        <source>Couple to the wagons</source>
        <translation>An die Wagen kuppeln</translation>
    </message>
    <message>
        <source>Leave them in track 2</source>
        <translation>Sie in Gleis 2 abstellen</translation>
    </message>
    <message>
        <source>To the school</source>
        <translation>Zur Schule</translation>
    </message>
    <message>
        <source>Stop at the school</source>
        <translation>An der Schule halten</translation>
    </message>
</context>
<context>
    <name>ExplorerDesk</name>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Next destination</source>
        <translation>Nächstes Ziel</translation>
    </message>
    <message>
        <source>Fly there</source>
        <translation>Hinfliegen</translation>
    </message>
    <message>
        <source>‹ System</source>
        <translation>‹ System</translation>
    </message>
    <message>
        <source>System ›</source>
        <translation>System ›</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Turn, or drag</source>
        <translation>Drehen, oder ziehen</translation>
    </message>
    <message>
        <source>Rise, sink</source>
        <translation>Steigen, sinken</translation>
    </message>
    <message>
        <source>Later, earlier</source>
        <translation>Später, früher</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>Abheben</translation>
    </message>
    <message>
        <source>Land and walk</source>
        <translation>Landen und gehen</translation>
    </message>
</context>
<context>
    <name>ExplorerDisplay</name>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>%1, in system %2</source>
        <translation>%1, im System %2</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>On foot</source>
        <translation>Zu Fuß</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Local time</source>
        <translation>Ortszeit</translation>
    </message>
    <message>
        <source>Afloat</source>
        <translation>Auf dem Wasser</translation>
    </message>
</context>
<context>
    <name>GraphNode</name>
    <message>
        <source>%1 (preview)</source>
        <translation>%1 (Vorschau)</translation>
    </message>
    <message>
        <source>%1 (unused)</source>
        <translation>%1 (ungenutzt)</translation>
    </message>
</context>
<context>
    <name>ModelDesk</name>
    <message>
        <source>Click there</source>
        <translation>Dort klicken</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Click an agent to follow it.</source>
        <translation>Klicken Sie auf einen Agenten, um ihm zu folgen.</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>No route is set.</source>
        <translation>Keine Route festgelegt.</translation>
    </message>
    <message>
        <source>Get back to your lane.</source>
        <translation>Zurück auf Ihren Fahrstreifen.</translation>
    </message>
    <message>
        <source>No street leads from here to the destination.</source>
        <translation>Von hier führt keine Straße zum Ziel.</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Dann: %1</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>You have arrived.</source>
        <translation>Sie sind am Ziel.</translation>
    </message>
</context>
<context>
    <name>PilotPanel</name>
    <message>
        <source>Get ready</source>
        <translation>Bereit machen</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>km/h</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1: touch a control</source>
        <translation>%1: Bedienelement betätigen</translation>
    </message>
    <message>
        <source>Energy %1 %</source>
        <translation>Energie %1 %</translation>
    </message>
    <message>
        <source>Lap %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Lap %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Last lap</source>
        <translation>Letzte Runde</translation>
    </message>
    <message>
        <source>Best lap</source>
        <translation>Beste Runde</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Zwischenzeit</translation>
    </message>
</context>
<context>
    <name>PlayerMenu</name>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
</context>
<context>
    <name>RaceDesk</name>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Lenken</translation>
    </message>
    <message>
        <source>Strafe</source>
        <translation>Seitwärts</translation>
    </message>
    <message>
        <source>Quick turn</source>
        <translation>Schnelle Wende</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Boost</translation>
    </message>
    <message>
        <source>Nose down, up</source>
        <translation>Nase runter, hoch</translation>
    </message>
    <message>
        <source>Back to the track</source>
        <translation>Zurück zur Strecke</translation>
    </message>
</context>
<context>
    <name>RaceDisplay</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Time to pass</source>
        <translation>Zeit zum Bestehen</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>It may be cut short or damaged: export it again.</source>
        <translation>Die Datei ist vielleicht unvollständig oder beschädigt: Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1).</source>
        <translation>Dies ist kein gültiges JSON (%1).</translation>
    </message>
    <message>
        <source>This is not valid XML (%1).</source>
        <translation>Dies ist kein gültiges XML (%1).</translation>
    </message>
    <message>
        <source>It has no lines, only points or areas.</source>
        <translation>Sie enthält keine Linien, nur Punkte oder Flächen.</translation>
    </message>
    <message>
        <source>Export the railway as a line, a track or a route.</source>
        <translation>Exportieren Sie die Bahnstrecke als Linie, Track oder Route.</translation>
    </message>
    <message>
        <source>Lines, as track</source>
        <translation>Linien als Gleis</translation>
    </message>
    <message>
        <source>The signal system “%1” is not known, so its signals are Norwegian ones.</source>
        <translation>Das Signalsystem „%1“ ist unbekannt, daher werden norwegische Signale verwendet.</translation>
    </message>
    <message>
        <source>Choose other kinds for them, or make your own.</source>
        <translation>Wählen Sie andere Arten dafür, oder erstellen Sie eigene.</translation>
    </message>
    <message>
        <source>Track %1</source>
        <translation>Gleis %1</translation>
    </message>
    <message>
        <source>“%1” is missing here, or empty.</source>
        <translation>„%1“ fehlt hier oder ist leer.</translation>
    </message>
    <message>
        <source>Add it, as railtoolkit’s schema 2022.05 says.</source>
        <translation>Ergänzen Sie es gemäß dem railtoolkit-Schema 2022.05.</translation>
    </message>
    <message numerus="yes">
        <source>This row does not have %n number(s).</source>
        <translation>
            <numerusform>Diese Zeile hat nicht genau %n Zahl.</numerusform>
            <numerusform>Diese Zeile hat nicht genau %n Zahlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write decimals with a point, and commas between the numbers.</source>
        <translation>Schreiben Sie Dezimalzahlen mit Punkt und Kommas zwischen den Zahlen.</translation>
    </message>
    <message>
        <source>This section does not start after the one before it.</source>
        <translation>Dieser Abschnitt beginnt nicht nach dem vorigen.</translation>
    </message>
    <message>
        <source>Put the rows in order.</source>
        <translation>Ordnen Sie die Zeilen.</translation>
    </message>
    <message>
        <source>A path needs two rows or more, and may be %1 km long.</source>
        <translation>Ein Laufweg braucht mindestens zwei Zeilen und darf %1 km lang sein.</translation>
    </message>
    <message>
        <source>Its last row marks its end.</source>
        <translation>Die letzte Zeile markiert sein Ende.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>“%1” is no kind of vehicle.</source>
        <translation>„%1“ ist keine Fahrzeugart.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>No vehicle has the id “%1”.</source>
        <translation>Kein Fahrzeug hat die ID „%1“.</translation>
    </message>
    <message>
        <source>There is no free path for “%1”, so only its vehicles were imported.</source>
        <translation>Für „%1“ ist kein Laufweg frei, daher wurden nur die Fahrzeuge importiert.</translation>
    </message>
    <message>
        <source>Import a running path first, or choose the vehicles in a train of your own.</source>
        <translation>Importieren Sie zuerst einen Laufweg, oder wählen Sie die Fahrzeuge in einem eigenen Zug.</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1).</source>
        <translation>Dies ist kein gültiges YAML (%1).</translation>
    </message>
    <message>
        <source>Correct this line in a text editor.</source>
        <translation>Korrigieren Sie diese Zeile in einem Texteditor.</translation>
    </message>
    <message>
        <source>railtoolkit paths and trains</source>
        <translation>railtoolkit-Laufwege und -Züge</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Weiche</translation>
    </message>
    <message>
        <source>%1, distant</source>
        <translation>%1, Vorsignal</translation>
    </message>
    <message>
        <source>“%1” is too short for a passing loop.</source>
        <translation>„%1“ ist zu kurz für ein Kreuzungsgleis.</translation>
    </message>
    <message>
        <source>Make it at least %1 long.</source>
        <translation>Verlängern Sie es auf mindestens %1.</translation>
    </message>
    <message>
        <source>%1, exit %2 1</source>
        <translation>%1, Ausfahrt %2 1</translation>
    </message>
    <message>
        <source>%1, exit %2 2</source>
        <translation>%1, Ausfahrt %2 2</translation>
    </message>
    <message>
        <source>%1, entry %2</source>
        <translation>%1, Einfahrt %2</translation>
    </message>
    <message>
        <source>Junction %1</source>
        <translation>Kreuzung %1</translation>
    </message>
    <message>
        <source>“%1” bends too sharply for a train, %2 from its start.</source>
        <translation>„%1“ ist %2 nach dem Anfang zu stark gekrümmt für einen Zug.</translation>
    </message>
    <message>
        <source>Move the points there apart, or make their handles automatic.</source>
        <translation>Ziehen Sie die Punkte dort auseinander, oder stellen Sie ihre Griffe auf automatisch.</translation>
    </message>
    <message>
        <source>“%1” has a curve, %2 from its start, that is too tight for its speed limit.</source>
        <translation>„%1“ hat %2 nach dem Anfang einen Bogen, der für das Tempolimit zu eng ist.</translation>
    </message>
    <message>
        <source>Ease the curve, or lower the limit to %1.</source>
        <translation>Weiten Sie den Bogen, oder senken Sie das Limit auf %1.</translation>
    </message>
    <message>
        <source>Limit the Curve</source>
        <translation>Limit im Bogen setzen</translation>
    </message>
    <message>
        <source>“%1” meets another track at too sharp an angle for a train.</source>
        <translation>„%1“ trifft für einen Zug zu steil auf ein anderes Gleis.</translation>
    </message>
    <message>
        <source>Bend its end to run the same way.</source>
        <translation>Biegen Sie das Ende in dieselbe Richtung.</translation>
    </message>
    <message>
        <source>“%1” ends where the map was cut off.</source>
        <translation>„%1“ endet, wo die Karte abgeschnitten wurde.</translation>
    </message>
    <message>
        <source>“%1” starts where the map was cut off.</source>
        <translation>„%1“ beginnt, wo die Karte abgeschnitten wurde.</translation>
    </message>
    <message>
        <source>Draw it on, or untick “Cut off by the map” for a buffer stop.</source>
        <translation>Zeichnen Sie es weiter, oder wählen Sie „Am Kartenrand abgeschnitten“ ab, um einen Prellbock zu erhalten.</translation>
    </message>
    <message>
        <source>There is a gap between the end of “%1” and “%2”.</source>
        <translation>Zwischen dem Ende von „%1“ und „%2“ ist eine Lücke.</translation>
    </message>
    <message>
        <source>Draw from its end onto the other track, or move it away.</source>
        <translation>Zeichnen Sie vom Ende bis auf das andere Gleis, oder rücken Sie es weg.</translation>
    </message>
    <message>
        <source>Close the Gap</source>
        <translation>Lücke schließen</translation>
    </message>
    <message>
        <source>The tracks at “%1” cross too steeply for a slip.</source>
        <translation>Die Gleise bei „%1“ kreuzen sich zu steil für eine Kreuzungsweiche.</translation>
    </message>
    <message>
        <source>Let them cross at under 25°, or make it a diamond crossing.</source>
        <translation>Lassen Sie sie mit weniger als 25° kreuzen, oder machen Sie eine Gleiskreuzung daraus.</translation>
    </message>
    <message>
        <source>Make It a Diamond</source>
        <translation>Zur Gleiskreuzung machen</translation>
    </message>
    <message>
        <source>“%1” meets “%2” at another height.</source>
        <translation>„%1“ trifft in anderer Höhe auf „%2“.</translation>
    </message>
    <message>
        <source>Let one of them follow the ground, in the Profile panel.</source>
        <translation>Lassen Sie im Bereich Profil eines davon dem Boden folgen.</translation>
    </message>
    <message>
        <source>No tracks meet at “%1”.</source>
        <translation>Bei „%1“ treffen sich keine Gleise.</translation>
    </message>
    <message>
        <source>Slide it to where they do, or delete it.</source>
        <translation>Schieben Sie das Objekt dorthin, wo sie es tun, oder löschen Sie es.</translation>
    </message>
    <message>
        <source>“%1” changes to what it already shows.</source>
        <translation>„%1“ wechselt auf das, was es schon zeigt.</translation>
    </message>
    <message>
        <source>Let it show something else at first, such as stop.</source>
        <translation>Lassen Sie es anfangs etwas anderes zeigen, etwa Halt.</translation>
    </message>
    <message>
        <source>Start at Stop</source>
        <translation>Mit Halt beginnen</translation>
    </message>
    <message>
        <source>The condition of “%1” can never be true.</source>
        <translation>Die Bedingung von „%1“ kann nie zutreffen.</translation>
    </message>
    <message>
        <source>Choose a train, signal or switch, and a test that suits it.</source>
        <translation>Wählen Sie Zug, Signal oder Weiche und eine passende Bedingung.</translation>
    </message>
    <message>
        <source>A train that waits at “%1” is in the way at “%2”.</source>
        <translation>Ein Zug, der an „%1“ wartet, steht bei „%2“ im Weg.</translation>
    </message>
    <message>
        <source>Move it further back.</source>
        <translation>Setzen Sie es weiter zurück.</translation>
    </message>
    <message>
        <source>Move It Back</source>
        <translation>Zurückversetzen</translation>
    </message>
    <message>
        <source>“%1” has no main signal after it, so it always warns of a stop.</source>
        <translation>Auf „%1“ folgt kein Hauptsignal, daher kündigt es immer Halt an.</translation>
    </message>
    <message>
        <source>Place a main signal further on, or turn this one round.</source>
        <translation>Setzen Sie weiter vorn ein Hauptsignal, oder drehen Sie dieses Signal um.</translation>
    </message>
    <message>
        <source>“%1” stands only %2 before “%3”.</source>
        <translation>„%1“ steht nur %2 vor „%3“.</translation>
    </message>
    <message>
        <source>Move them at least %1 apart, so that every train can stop.</source>
        <translation>Rücken Sie sie mindestens %1 auseinander, damit jeder Zug anhalten kann.</translation>
    </message>
    <message>
        <source>The ground hides “%1” from a driver who is %2 before it.</source>
        <translation>Der Boden verdeckt „%1“ für einen Fahrer, der %2 davor ist.</translation>
    </message>
    <message>
        <source>Move it to where the line is straighter, or out of the cutting.</source>
        <translation>Versetzen Sie es an eine geradere Stelle oder aus dem Einschnitt heraus.</translation>
    </message>
    <message>
        <source>“%1” stands inside “%2”.</source>
        <translation>„%1“ steht in „%2“.</translation>
    </message>
    <message>
        <source>Move one of them along the track.</source>
        <translation>Verschieben Sie einen davon entlang des Gleises.</translation>
    </message>
    <message>
        <source>“%1” has no pull to start with.</source>
        <translation>„%1“ hat keine Zugkraft zum Anfahren.</translation>
    </message>
    <message>
        <source>Give its locomotive a starting pull, or a curve that does not begin at 0 kN.</source>
        <translation>Geben Sie der Lokomotive eine Anfahrzugkraft oder eine Kurve, die nicht bei 0 kN beginnt.</translation>
    </message>
    <message>
        <source>The timetable of “%1” sends it to itself.</source>
        <translation>Der Fahrplan von „%1“ schickt den Zug zu sich selbst.</translation>
    </message>
    <message>
        <source>Choose a platform or another place for that row.</source>
        <translation>Wählen Sie für diese Zeile einen Bahnsteig oder einen anderen Ort.</translation>
    </message>
    <message>
        <source>“%1” cannot reach “%2”, forwards or backwards.</source>
        <translation>„%1“ kann „%2“ weder vorwärts noch rückwärts erreichen.</translation>
    </message>
    <message>
        <source>Join the tracks between them, or add a stopping point where it is to change direction.</source>
        <translation>Verbinden Sie die Gleise dazwischen, oder setzen Sie einen Halteplatz, wo der Zug die Richtung wechseln soll.</translation>
    </message>
    <message>
        <source>It is not clear which train is the student’s, so “%1” is taken.</source>
        <translation>Es ist unklar, welchen Zug der Schüler fährt, daher wird „%1“ genommen.</translation>
    </message>
    <message>
        <source>Tick “The student’s” on exactly one.</source>
        <translation>Wählen Sie „Für den Schüler“ bei genau einem.</translation>
    </message>
    <message>
        <source>Take It</source>
        <translation>Diesen nehmen</translation>
    </message>
    <message>
        <source>“%1” stands where “%2” does, and has no effect.</source>
        <translation>„%1“ steht an derselben Stelle wie „%2“ und hat keine Wirkung.</translation>
    </message>
    <message>
        <source>Move or delete one of them.</source>
        <translation>Verschieben oder löschen Sie eines davon.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n vehicle(s).</source>
        <translation>
            <numerusform>„%1“ hat %n Fahrzeug.</numerusform>
            <numerusform>„%1“ hat %n Fahrzeuge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give it from 1 to %1.</source>
        <translation>Geben Sie ihm 1 bis %1.</translation>
    </message>
    <message>
        <source>“%1” is longer than its line.</source>
        <translation>„%1“ ist länger als seine Strecke.</translation>
    </message>
    <message>
        <source>Make the line at least %1 long.</source>
        <translation>Verlängern Sie die Strecke auf mindestens %1.</translation>
    </message>
    <message>
        <source>“%1” sticks out past the end of its line, so it stands further in.</source>
        <translation>„%1“ ragt über das Streckenende hinaus und steht daher weiter innen.</translation>
    </message>
    <message>
        <source>Move it, or make the line longer.</source>
        <translation>Verschieben Sie ihn, oder verlängern Sie die Strecke.</translation>
    </message>
    <message>
        <source>Temporary limit</source>
        <translation>Langsamfahrstelle</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>Tempolimit</translation>
    </message>
    <message>
        <source>Main signal</source>
        <translation>Hauptsignal</translation>
    </message>
    <message>
        <source>Distant signal</source>
        <translation>Vorsignal</translation>
    </message>
    <message>
        <source>Shunting signal</source>
        <translation>Rangiersignal</translation>
    </message>
    <message>
        <source>Timetable of %1</source>
        <translation>Fahrplan von %1</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Halt</translation>
    </message>
    <message>
        <source>Arrive</source>
        <translation>Ankunft</translation>
    </message>
    <message>
        <source>Depart</source>
        <translation>Abfahrt</translation>
    </message>
    <message>
        <source>Route sheet</source>
        <translation>Streckenblatt</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Name or speed</source>
        <translation>Name oder Tempo</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Streckenende</translation>
    </message>
    <message>
        <source>Couple to %1</source>
        <translation>An %1 kuppeln</translation>
    </message>
    <message>
        <source>%1, uncouple %2</source>
        <translation>%1, %2 abkuppeln</translation>
    </message>
    <message>
        <source>“%1” stalls %2 after a start.</source>
        <translation>„%1“ bleibt %2 nach dem Anfahren liegen.</translation>
    </message>
    <message>
        <source>Make it lighter or stronger, or ease the gradient.</source>
        <translation>Machen Sie ihn leichter oder stärker, oder verringern Sie die Steigung.</translation>
    </message>
    <message>
        <source>The scenario has no train to time.</source>
        <translation>Das Szenario hat keinen Zug für eine Fahrzeit.</translation>
    </message>
    <message>
        <source>Place one on a track, or import one.</source>
        <translation>Setzen Sie einen auf ein Gleis, oder importieren Sie einen.</translation>
    </message>
    <message>
        <source>“%1” cannot reach “%2”.</source>
        <translation>„%1“ kann „%2“ nicht erreichen.</translation>
    </message>
    <message>
        <source>Join the tracks between them, or change its timetable.</source>
        <translation>Verbinden Sie die Gleise dazwischen, oder ändern Sie den Fahrplan.</translation>
    </message>
    <message>
        <source>“%1” has no lamp “%2”.</source>
        <translation>„%1“ hat keine Lampe „%2“.</translation>
    </message>
    <message>
        <source>Write the numbers of its lamps, as in “1 3*”. Only its first %1 lamps can be lit.</source>
        <translation>Schreiben Sie die Nummern der Lampen, etwa „1 3*“. Nur die ersten %1 Lampen können leuchten.</translation>
    </message>
    <message>
        <source>“%1” has no aspect for stop, so it is dark then.</source>
        <translation>„%1“ hat keinen Begriff für Halt und bleibt dann dunkel.</translation>
    </message>
    <message>
        <source>End its list with one that needs no signals clear.</source>
        <translation>Beenden Sie die Liste mit einem, der keine Signale auf Fahrt braucht.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Gleis</translation>
    </message>
    <message>
        <source>A railway line. Tracks are joined wherever they share a point, and a free end has a buffer stop.</source>
        <translation>Eine Bahnstrecke. Gleise sind verbunden, wo sie einen Punkt teilen, und ein freies Ende hat einen Prellbock.</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Gleise</translation>
    </message>
    <message>
        <source>The highest speed, wherever no other limit is placed on the track.</source>
        <translation>Die Höchstgeschwindigkeit, wo am Gleis keine andere Begrenzung platziert ist.</translation>
    </message>
    <message>
        <source>Most cant</source>
        <translation>Größte Überhöhung</translation>
    </message>
    <message>
        <source>The outer rail is raised in curves by what their speed calls for, up to this.</source>
        <translation>Die äußere Schiene wird in Bögen so weit überhöht, wie es die Geschwindigkeit verlangt, höchstens um so viel.</translation>
    </message>
    <message>
        <source>Overhead line</source>
        <translation>Oberleitung</translation>
    </message>
    <message>
        <source>Shows masts and wire. Trains pull with or without it.</source>
        <translation>Zeigt Masten und Fahrdraht. Züge fahren mit und ohne.</translation>
    </message>
    <message>
        <source>Posts from km</source>
        <translation>Tafeln ab km</translation>
    </message>
    <message>
        <source>The kilometre at its start. A post stands at each whole one.</source>
        <translation>Der Kilometer am Anfang. An jedem vollen steht eine Tafel.</translation>
    </message>
    <message>
        <source>No posts</source>
        <translation>Keine Tafeln</translation>
    </message>
    <message>
        <source>Cut off by the map</source>
        <translation>Am Kartenrand abgeschnitten</translation>
    </message>
    <message>
        <source>The real line goes on beyond its free ends, so they have no buffer stop.</source>
        <translation>Die echte Strecke geht hinter den freien Enden weiter, daher haben sie keinen Prellbock.</translation>
    </message>
    <message>
        <source>Switch or crossing</source>
        <translation>Weiche oder Kreuzung</translation>
    </message>
    <message>
        <source>Names the place where tracks meet, and says how it works. It comes by itself when you draw onto or across a track.</source>
        <translation>Benennt die Stelle, an der sich Gleise treffen, und legt ihre Funktion fest. Entsteht von selbst, wenn Sie auf oder über ein Gleis zeichnen.</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Weichen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Where two tracks cross, a slip lets trains change from one to the other, if the angle is under 25°.</source>
        <translation>Wo sich zwei Gleise kreuzen, lässt eine Kreuzungsweiche Züge von einem zum anderen wechseln, wenn der Winkel unter 25° liegt.</translation>
    </message>
    <message>
        <source>Switch, or double slip</source>
        <translation>Weiche oder doppelte Kreuzungsweiche</translation>
    </message>
    <message>
        <source>Diamond crossing</source>
        <translation>Gleiskreuzung</translation>
    </message>
    <message>
        <source>Single slip</source>
        <translation>Einfache Kreuzungsweiche</translation>
    </message>
    <message>
        <source>Worked by hand</source>
        <translation>Handbedient</translation>
    </message>
    <message>
        <source>The interlocking does not move it. The driver walks there and throws it.</source>
        <translation>Das Stellwerk stellt sie nicht. Der Fahrer geht hin und legt sie um.</translation>
    </message>
    <message>
        <source>Starts diverging</source>
        <translation>Anfangs abzweigend</translation>
    </message>
    <message>
        <source>How it lies when the drive begins.</source>
        <translation>Ihre Lage zu Beginn der Fahrt.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>How long it is. Its position is its middle.</source>
        <translation>Die Länge. Die Position ist die Mitte.</translation>
    </message>
    <message>
        <source>Another limit for a stretch of a track. Its boards come by themselves.</source>
        <translation>Ein anderes Limit für einen Gleisabschnitt. Die Tafeln entstehen von selbst.</translation>
    </message>
    <message>
        <source>Speed limits</source>
        <translation>Tempolimits</translation>
    </message>
    <message>
        <source>It holds from when a train’s front comes until its rear has left.</source>
        <translation>Es gilt, sobald die Zugspitze einfährt und bis der Zugschluss ausgefahren ist.</translation>
    </message>
    <message>
        <source>Temporary</source>
        <translation>Vorübergehend</translation>
    </message>
    <message>
        <source>It only lowers the limit, has orange boards, and does not count in the shortest running time.</source>
        <translation>Es senkt das Limit nur, hat orange Tafeln und zählt nicht für die kürzeste Fahrzeit.</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Bahnsteig</translation>
    </message>
    <message>
        <source>Where passenger trains stop. Name it after its station.</source>
        <translation>Hier halten Reisezüge. Benennen Sie ihn nach seinem Bahnhof.</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Halte</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Seen the way that the track was drawn.</source>
        <translation>In Zeichenrichtung des Gleises gesehen.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Stopping point</source>
        <translation>Halteplatz</translation>
    </message>
    <message>
        <source>A place that a timetable can send a train to. Its leading end stops here.</source>
        <translation>Ein Ort, zu dem ein Fahrplan einen Zug schicken kann. Die Zugspitze hält hier.</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>Signalbegriff</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>Halt</translation>
    </message>
    <message>
        <source>proceed slowly</source>
        <translation>Langsamfahrt</translation>
    </message>
    <message>
        <source>proceed</source>
        <translation>Fahrt</translation>
    </message>
    <message>
        <source>Go to stop</source>
        <translation>Auf Halt gehen</translation>
    </message>
    <message>
        <source>Allow proceed slowly</source>
        <translation>Langsamfahrt erlauben</translation>
    </message>
    <message>
        <source>Allow proceed</source>
        <translation>Fahrt erlauben</translation>
    </message>
    <message>
        <source>Fail, stuck at stop</source>
        <translation>Störung: bleibt auf Halt</translation>
    </message>
    <message>
        <source>Fail, with a green lamp out</source>
        <translation>Störung: grüne Lampe aus</translation>
    </message>
    <message>
        <source>Be mended</source>
        <translation>Repariert werden</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>gerade</translation>
    </message>
    <message>
        <source>diverging</source>
        <translation>abzweigend</translation>
    </message>
    <message>
        <source>Lie diverging</source>
        <translation>Auf Abzweig stellen</translation>
    </message>
    <message>
        <source>Lie straight</source>
        <translation>Gerade stellen</translation>
    </message>
    <message>
        <source>Fail, jammed</source>
        <translation>Störung: klemmt</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Distance run</source>
        <translation>Gefahrene Strecke</translation>
    </message>
    <message>
        <source>Stops made</source>
        <translation>Bediente Halte</translation>
    </message>
    <message>
        <source>Vehicles coupled</source>
        <translation>Gekuppelte Fahrzeuge</translation>
    </message>
    <message>
        <source>Power lever</source>
        <translation>Zugkrafthebel</translation>
    </message>
    <message>
        <source>Brake notch</source>
        <translation>Bremsstufe</translation>
    </message>
    <message>
        <source>Deceleration</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Lateness at this stop</source>
        <translation>Verspätung an diesem Halt</translation>
    </message>
    <message>
        <source>Door state</source>
        <translation>Türzustand</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>geschlossen</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>Headlight</source>
        <translation>Scheinwerfer</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Fahrer</translation>
    </message>
    <message>
        <source>in the cab</source>
        <translation>im Führerstand</translation>
    </message>
    <message>
        <source>on foot</source>
        <translation>zu Fuß</translation>
    </message>
    <message>
        <source>Stop and wait</source>
        <translation>Anhalten und warten</translation>
    </message>
    <message>
        <source>Fail, with no traction</source>
        <translation>Störung: keine Zugkraft</translation>
    </message>
    <message>
        <source>A brake</source>
        <translation>Eine Bremse</translation>
    </message>
    <message>
        <source>The power lever</source>
        <translation>Der Zugkrafthebel</translation>
    </message>
    <message>
        <source>The horn</source>
        <translation>Die Hupe</translation>
    </message>
    <message>
        <source>The doors</source>
        <translation>Die Türen</translation>
    </message>
    <message>
        <source>The lights</source>
        <translation>Das Licht</translation>
    </message>
    <message>
        <source>The vigilance button</source>
        <translation>Die Sifa-Taste</translation>
    </message>
    <message>
        <source>The call to the dispatcher</source>
        <translation>Der Ruf zum Fahrdienstleiter</translation>
    </message>
    <message>
        <source>The override</source>
        <translation>Die Befehlstaste</translation>
    </message>
    <message>
        <source>Passing a signal at stop</source>
        <translation>Haltsignal überfahren</translation>
    </message>
    <message>
        <source>Speeding</source>
        <translation>Zu schnelles Fahren</translation>
    </message>
    <message>
        <source>Emergency intervention</source>
        <translation>Zwangsbremsung</translation>
    </message>
    <message>
        <source>Vigilance braking</source>
        <translation>Sifa-Bremsung</translation>
    </message>
    <message>
        <source>A missed stop</source>
        <translation>Ein ausgelassener Halt</translation>
    </message>
    <message>
        <source>Stopping accuracy</source>
        <translation>Haltegenauigkeit</translation>
    </message>
    <message>
        <source>Stopped %1 from the mark, where %2 is allowed.</source>
        <translation>%1 von der Marke entfernt gehalten, erlaubt sind %2.</translation>
    </message>
    <message>
        <source>Punctuality</source>
        <translation>Pünktlichkeit</translation>
    </message>
    <message>
        <source>Arrived %1 late, where %2 is allowed.</source>
        <translation>%1 zu spät angekommen, erlaubt sind %2.</translation>
    </message>
    <message>
        <source>Harsh braking</source>
        <translation>Hartes Bremsen</translation>
    </message>
    <message>
        <source>Braked harshly: the deceleration reached %1, where %2 is allowed.</source>
        <translation>Hart gebremst: Die Verzögerung erreichte %1, erlaubt sind %2.</translation>
    </message>
    <message>
        <source>Work out the shortest running time of the student’s train</source>
        <translation>Kürzeste Fahrzeit für den Zug des Schülers berechnen</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>A light signal, to the right of its track. It clears when a route is set from it.</source>
        <translation>Ein Lichtsignal rechts vom Gleis. Es geht auf Fahrt, wenn von ihm aus eine Fahrstraße eingestellt ist.</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Its lamps, and what they mean.</source>
        <translation>Seine Lampen und ihre Bedeutung.</translation>
    </message>
    <message>
        <source>Worked manually</source>
        <translation>Handbedient</translation>
    </message>
    <message>
        <source>Trains do not set its route. The instructor does, or it becomes automatic when it changes.</source>
        <translation>Züge stellen seine Fahrstraße nicht ein. Das tut die Lehrkraft, oder es wird beim Wechsel automatisch.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>As a train nears</source>
        <translation>Wenn ein Zug naht</translation>
    </message>
    <message>
        <source>After a time</source>
        <translation>Nach einer Zeit</translation>
    </message>
    <message>
        <source>On a condition</source>
        <translation>Bei einer Bedingung</translation>
    </message>
    <message>
        <source>Train within</source>
        <translation>Zug näher als</translation>
    </message>
    <message>
        <source>It changes when the front of an approaching train is this close.</source>
        <translation>Es wechselt, wenn die Spitze eines nahenden Zuges so nah ist.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>It changes this long after the drive begins.</source>
        <translation>Es wechselt so lange nach Beginn der Fahrt.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>The train, signal or switch that it waits for.</source>
        <translation>Der Zug, das Signal oder die Weiche, worauf es wartet.</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>Has or is</source>
        <translation>Hat oder ist</translation>
    </message>
    <message>
        <source>What has to be true of that.</source>
        <translation>Was dafür zutreffen muss.</translation>
    </message>
    <message>
        <source>Made its stops</source>
        <translation>Halte bedient</translation>
    </message>
    <message>
        <source>Run metres</source>
        <translation>Meter gefahren</translation>
    </message>
    <message>
        <source>Reached km/h</source>
        <translation>km/h erreicht</translation>
    </message>
    <message>
        <source>Clear (a signal)</source>
        <translation>Auf Fahrt (Signal)</translation>
    </message>
    <message>
        <source>Diverging (a switch)</source>
        <translation>Abzweigend (Weiche)</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>How many.</source>
        <translation>Wie viele.</translation>
    </message>
    <message>
        <source>Changes to</source>
        <translation>Wechselt auf</translation>
    </message>
    <message>
        <source>The most that it shows once it has changed.</source>
        <translation>Der höchste Begriff, den es nach dem Wechsel zeigt.</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>Past a signal that is stuck, the dispatcher gives permission when the driver calls.</source>
        <translation>An einem gestörten Signal erlaubt der Fahrdienstleiter die Vorbeifahrt, wenn der Fahrer anruft.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Stuck at stop</source>
        <translation>Bleibt auf Halt</translation>
    </message>
    <message>
        <source>A green lamp is out</source>
        <translation>Eine grüne Lampe ist aus</translation>
    </message>
    <message>
        <source>Local shunting</source>
        <translation>Örtliches Rangieren</translation>
    </message>
    <message>
        <source>The signal is released: the driver may pass it without a route.</source>
        <translation>Das Signal ist freigegeben: Der Fahrer darf ohne Fahrstraße vorbeifahren.</translation>
    </message>
    <message>
        <source>Proceed slowly</source>
        <translation>Langsamfahrt</translation>
    </message>
    <message>
        <source>Proceed</source>
        <translation>Fahrt</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Fahrzeuge</translation>
    </message>
    <message>
        <source>Some vehicles of one kind.</source>
        <translation>Einige Fahrzeuge derselben Art.</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>A standard vehicle, or one of your own.</source>
        <translation>Ein Standardfahrzeug oder ein eigenes.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How many of them follow each other.</source>
        <translation>Wie viele davon aufeinander folgen.</translation>
    </message>
    <message>
        <source>One line of a timetable.</source>
        <translation>Eine Zeile eines Fahrplans.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>A platform, stopping point or signal to stop at, or wagons to couple to.</source>
        <translation>Bahnsteig, Halteplatz oder Signal zum Halten, oder Wagen zum Ankuppeln.</translation>
    </message>
    <message>
        <source>When it is due, for an exercise that marks punctuality. Without this, it is due when it is to depart.</source>
        <translation>Die Sollzeit für eine Übung, die Pünktlichkeit bewertet. Ohne Angabe gilt die Abfahrtszeit.</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Jederzeit</translation>
    </message>
    <message>
        <source>Not before this long after the drive begins. Type “4:30” for minutes and seconds.</source>
        <translation>Frühestens so lange nach Beginn der Fahrt. Geben Sie „4:30“ für Minuten und Sekunden ein.</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Uncouple</source>
        <translation>Abkuppeln</translation>
    </message>
    <message>
        <source>How many vehicles are left here.</source>
        <translation>Wie viele Fahrzeuge hier bleiben.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>It starts at rest, with its brakes on. Without a locomotive or unit, it is parked wagons.</source>
        <translation>Er steht anfangs mit angelegten Bremsen. Ohne Lokomotive oder Triebzug sind es abgestellte Wagen.</translation>
    </message>
    <message>
        <source>Trains</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>The student’s</source>
        <translation>Für den Schüler</translation>
    </message>
    <message>
        <source>The student drives this train, and automatic drivers drive the others. If none is marked, the first is taken.</source>
        <translation>Der Schüler fährt diesen Zug, automatische Fahrer die anderen. Ist keiner markiert, wird der erste genommen.</translation>
    </message>
    <message>
        <source>Vehicles, from the front</source>
        <translation>Fahrzeuge, von vorn</translation>
    </message>
    <message>
        <source>What it is made of.</source>
        <translation>Woraus er besteht.</translation>
    </message>
    <message>
        <source>Brake mode</source>
        <translation>Bremsstellung</translation>
    </message>
    <message>
        <source>P applies in about 4 s and releases in 17 s; G in 24 s and 52 s.</source>
        <translation>P legt in etwa 4 s an und löst in 17 s, G in 24 s und 52 s.</translation>
    </message>
    <message>
        <source>P, passenger</source>
        <translation>P, Personenzug</translation>
    </message>
    <message>
        <source>G, goods</source>
        <translation>G, Güterzug</translation>
    </message>
    <message>
        <source>Shunting</source>
        <translation>Rangieren</translation>
    </message>
    <message>
        <source>It goes by the shunting signals, may enter occupied track, and keeps to 40 km/h.</source>
        <translation>Er richtet sich nach den Rangiersignalen, darf in besetzte Gleise einfahren und fährt höchstens 40 km/h.</translation>
    </message>
    <message>
        <source>Train protection</source>
        <translation>Zugsicherung</translation>
    </message>
    <message>
        <source>Speed supervision and the vigilance device.</source>
        <translation>Geschwindigkeitsüberwachung und Sifa.</translation>
    </message>
    <message>
        <source>Departs after</source>
        <translation>Fährt ab nach</translation>
    </message>
    <message>
        <source>It asks for no route before this long after the drive begins.</source>
        <translation>Er fordert frühestens so lange nach Beginn der Fahrt eine Fahrstraße an.</translation>
    </message>
    <message>
        <source>Timetable</source>
        <translation>Fahrplan</translation>
    </message>
    <message>
        <source>Where it goes, in order. The last stop ends its run. Without any, it keeps straight on to the end of the line.</source>
        <translation>Wohin er der Reihe nach fährt. Am letzten Halt endet seine Fahrt. Ohne Halte fährt er geradeaus bis zum Streckenende.</translation>
    </message>
    <message>
        <source>The route from %1 is refused. %2</source>
        <translation>Die Fahrstraße ab %1 wird abgelehnt. %2</translation>
    </message>
    <message>
        <source>Calling the dispatcher…</source>
        <translation>Fahrdienstleiter wird gerufen…</translation>
    </message>
    <message>
        <source>Go on by the signals.</source>
        <translation>Fahren Sie nach Signal weiter.</translation>
    </message>
    <message>
        <source>Stop before %1, and call again.</source>
        <translation>Halten Sie vor %1, und rufen Sie erneut an.</translation>
    </message>
    <message>
        <source>The route is locked for you. You may pass %1 at stop. Use the override, and keep to 40 km/h until the next main signal.</source>
        <translation>Die Fahrstraße ist für Sie festgelegt. Sie dürfen am Halt zeigenden Signal %1 vorbeifahren. Drücken Sie die Befehlstaste, und fahren Sie bis zum nächsten Hauptsignal höchstens 40 km/h.</translation>
    </message>
    <message>
        <source>Wait at %1. The line is not free for you.</source>
        <translation>Warten Sie an %1. Die Strecke ist für Sie nicht frei.</translation>
    </message>
    <message>
        <source>Dispatcher: %1</source>
        <translation>Fahrdienstleiter: %1</translation>
    </message>
    <message>
        <source>%1 does not move. %2</source>
        <translation>%1 läuft nicht um. %2</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>To %1, by %2</source>
        <translation>Nach %1, über %2</translation>
    </message>
    <message>
        <source>Another route holds it.</source>
        <translation>Eine andere Fahrstraße hält sie fest.</translation>
    </message>
    <message>
        <source>A train is in the way.</source>
        <translation>Ein Zug steht im Weg.</translation>
    </message>
    <message>
        <source>A switch has failed.</source>
        <translation>Eine Weiche ist gestört.</translation>
    </message>
    <message>
        <source>A switch is worked by hand.</source>
        <translation>Eine Weiche wird von Hand gestellt.</translation>
    </message>
    <message>
        <source>A train is coming the other way.</source>
        <translation>Ein Zug kommt entgegen.</translation>
    </message>
    <message>
        <source>%1 derailed at %2, which lay against it.</source>
        <translation>%1 ist an der falsch liegenden Weiche %2 entgleist.</translation>
    </message>
    <message>
        <source>%1 hit the buffer stop at %2.</source>
        <translation>%1 ist mit %2 auf den Prellbock gefahren.</translation>
    </message>
    <message>
        <source>%1 and %2 collided.</source>
        <translation>%1 und %2 sind zusammengestoßen.</translation>
    </message>
    <message>
        <source>%1 derailed in a curve at %2.</source>
        <translation>%1 ist mit %2 in einem Bogen entgleist.</translation>
    </message>
    <message>
        <source>Keep to %1 while shunting.</source>
        <translation>Beim Rangieren höchstens %1.</translation>
    </message>
    <message>
        <source>Keep to %1 until the whole train has left the lower limit.</source>
        <translation>Höchstens %1, bis der ganze Zug den Abschnitt verlassen hat.</translation>
    </message>
    <message>
        <source>Keep to %1 until the next main signal.</source>
        <translation>Höchstens %1 bis zum nächsten Hauptsignal.</translation>
    </message>
    <message>
        <source>Keep to %1 until the whole train is through the switches.</source>
        <translation>Höchstens %1, bis der ganze Zug die Weichen verlassen hat.</translation>
    </message>
    <message numerus="yes">
        <source>Get out, and uncouple %n vehicle(s).</source>
        <translation>
            <numerusform>Steigen Sie aus, und kuppeln Sie %n Fahrzeug ab.</numerusform>
            <numerusform>Steigen Sie aus, und kuppeln Sie %n Fahrzeuge ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lies wrong. Stop before it, get out and throw it.</source>
        <translation>%1 liegt falsch. Halten Sie davor, steigen Sie aus und stellen Sie sie um.</translation>
    </message>
    <message>
        <source>Get out, and couple.</source>
        <translation>Steigen Sie aus, und kuppeln Sie.</translation>
    </message>
    <message>
        <source>Touch the wagons at under 5 km/h.</source>
        <translation>Fahren Sie mit unter 5 km/h an die Wagen.</translation>
    </message>
    <message>
        <source>%1 is too fast: the limit is %2.</source>
        <translation>%1 ist zu schnell: Erlaubt sind %2.</translation>
    </message>
    <message>
        <source>The train protection has braked %1.</source>
        <translation>Die Zugsicherung hat %1 gebremst.</translation>
    </message>
    <message>
        <source>The vigilance device has braked %1.</source>
        <translation>Die Sifa hat %1 gebremst.</translation>
    </message>
    <message>
        <source>%1 passed %2 at stop.</source>
        <translation>%1 hat %2 bei Halt überfahren.</translation>
    </message>
    <message>
        <source>%1 did not stop at %2.</source>
        <translation>%1 hat nicht in %2 gehalten.</translation>
    </message>
    <message>
        <source>%1 has reached the end of the line.</source>
        <translation>%1 hat das Streckenende erreicht.</translation>
    </message>
    <message numerus="yes">
        <source>Arrived at %1. Uncouple %n vehicle(s).</source>
        <translation>
            <numerusform>%1 erreicht. Kuppeln Sie %n Fahrzeug ab.</numerusform>
            <numerusform>%1 erreicht. Kuppeln Sie %n Fahrzeuge ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>Coupled to %1.</source>
        <translation>An %1 gekuppelt.</translation>
    </message>
    <message>
        <source>Arrived at %1.</source>
        <translation>%1 erreicht.</translation>
    </message>
    <message>
        <source>Ready to leave for %1.</source>
        <translation>Abfahrbereit nach %1.</translation>
    </message>
    <message>
        <source>Throw %1</source>
        <translation>%1 umstellen</translation>
    </message>
    <message>
        <source>Uncouple here</source>
        <translation>Hier abkuppeln</translation>
    </message>
    <message>
        <source>Couple</source>
        <translation>Kuppeln</translation>
    </message>
    <message>
        <source>Climb into the cab</source>
        <translation>In den Führerstand steigen</translation>
    </message>
    <message>
        <source>The cab is %1 away.</source>
        <translation>Der Führerstand ist %1 entfernt.</translation>
    </message>
    <message>
        <source>Stop and apply the brake before you leave the cab.</source>
        <translation>Halten Sie an und legen Sie die Bremse an, bevor Sie den Führerstand verlassen.</translation>
    </message>
    <message>
        <source>Pull at a speed</source>
        <translation>Zugkraft bei einem Tempo</translation>
    </message>
    <message>
        <source>One point of the curve of tractive effort.</source>
        <translation>Ein Punkt der Zugkraftkurve.</translation>
    </message>
    <message>
        <source>The speed.</source>
        <translation>Die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Zugkraft</translation>
    </message>
    <message>
        <source>The tractive effort at that speed.</source>
        <translation>Die Zugkraft bei dieser Geschwindigkeit.</translation>
    </message>
    <message>
        <source>A kind of locomotive, unit, coach or wagon, from which trains are made.</source>
        <translation>Eine Art Lokomotive, Triebzug, Reisezug- oder Güterwagen, aus der Züge gebildet werden.</translation>
    </message>
    <message>
        <source>Own vehicles and signals</source>
        <translation>Eigene Fahrzeuge und Signale</translation>
    </message>
    <message>
        <source>Locomotives and units pull, and have a cab at each end. Units and coaches have doors.</source>
        <translation>Lokomotiven und Triebzüge ziehen und haben an jedem Ende einen Führerstand. Triebzüge und Reisezugwagen haben Türen.</translation>
    </message>
    <message>
        <source>Locomotive</source>
        <translation>Lokomotive</translation>
    </message>
    <message>
        <source>Multiple unit</source>
        <translation>Triebzug</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Reisezugwagen</translation>
    </message>
    <message>
        <source>Wagon</source>
        <translation>Güterwagen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>An imported model that shows it.</source>
        <translation>Ein importiertes Modell, das es darstellt.</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>Over couplers</source>
        <translation>Über Kupplung</translation>
    </message>
    <message>
        <source>Its length from one coupler to the other.</source>
        <translation>Die Länge von einer Kupplung zur anderen.</translation>
    </message>
    <message>
        <source>Coupler to bogie</source>
        <translation>Kupplung bis Drehgestell</translation>
    </message>
    <message>
        <source>How far in from each end it rests on the rails.</source>
        <translation>Wie weit von jedem Ende es auf den Schienen ruht.</translation>
    </message>
    <message>
        <source>Coupler to eye</source>
        <translation>Kupplung bis Auge</translation>
    </message>
    <message>
        <source>How far behind the front the driver sits.</source>
        <translation>Wie weit hinter der Front der Fahrer sitzt.</translation>
    </message>
    <message>
        <source>Eye height</source>
        <translation>Augenhöhe</translation>
    </message>
    <message>
        <source>How high over the rails the driver’s eye is.</source>
        <translation>Wie hoch das Auge des Fahrers über den Schienen ist.</translation>
    </message>
    <message>
        <source>Eye to the right</source>
        <translation>Auge nach rechts</translation>
    </message>
    <message>
        <source>How far right of the middle the driver sits.</source>
        <translation>Wie weit rechts der Mitte der Fahrer sitzt.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Its mass when it is empty.</source>
        <translation>Die Leermasse.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Ladung</translation>
    </message>
    <message>
        <source>What it carries.</source>
        <translation>Was es geladen hat.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>No train with it may go faster.</source>
        <translation>Kein Zug damit darf schneller fahren.</translation>
    </message>
    <message>
        <source>Starting pull</source>
        <translation>Anfahrzugkraft</translation>
    </message>
    <message>
        <source>The tractive effort from rest, unless it has a curve.</source>
        <translation>Die Zugkraft aus dem Stand, sofern es keine Kurve hat.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>The most power at the wheels, unless it has a curve.</source>
        <translation>Die höchste Leistung am Rad, sofern es keine Kurve hat.</translation>
    </message>
    <message>
        <source>Curve of pull</source>
        <translation>Zugkraftkurve</translation>
    </message>
    <message>
        <source>The tractive effort by speed. It is straight between the points, and level after the last.</source>
        <translation>Die Zugkraft je nach Geschwindigkeit. Zwischen den Punkten verläuft sie gerade, nach dem letzten waagerecht.</translation>
    </message>
    <message>
        <source>On driven axles</source>
        <translation>Auf Treibachsen</translation>
    </message>
    <message>
        <source>The mass that gives grip.</source>
        <translation>Die Masse, die für Haftung sorgt.</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Die ganze</translation>
    </message>
    <message>
        <source>Dynamic brake</source>
        <translation>Dynamische Bremse</translation>
    </message>
    <message>
        <source>The most that its motors brake.</source>
        <translation>Die höchste Bremskraft der Motoren.</translation>
    </message>
    <message>
        <source>Full braking</source>
        <translation>Vollbremsung</translation>
    </message>
    <message>
        <source>The deceleration that its air brake gives it at full service. Emergency gives a fifth more.</source>
        <translation>Die Verzögerung durch die Druckluftbremse bei Vollbremsung. Eine Schnellbremsung bringt ein Fünftel mehr.</translation>
    </message>
    <message>
        <source>Planned braking</source>
        <translation>Geplante Bremsung</translation>
    </message>
    <message>
        <source>The deceleration that running times assume.</source>
        <translation>Die Verzögerung, von der Fahrzeiten ausgehen.</translation>
    </message>
    <message>
        <source>By the kind of train</source>
        <translation>Nach Zugart</translation>
    </message>
    <message>
        <source>Rotating mass</source>
        <translation>Rotierende Masse</translation>
    </message>
    <message>
        <source>How much heavier its wheels and motors make it to speed up.</source>
        <translation>Wie viel träger Räder und Motoren es beim Beschleunigen machen.</translation>
    </message>
    <message>
        <source>Base resistance</source>
        <translation>Grundwiderstand</translation>
    </message>
    <message>
        <source>The part of its running resistance that is the same at all speeds.</source>
        <translation>Der Teil des Fahrwiderstands, der bei jeder Geschwindigkeit gleich ist.</translation>
    </message>
    <message>
        <source>Rolling resistance</source>
        <translation>Rollwiderstand</translation>
    </message>
    <message>
        <source>For a coach it grows with speed; for what pulls it is that of the idle axles.</source>
        <translation>Bei Reisezugwagen wächst er mit dem Tempo; bei Triebfahrzeugen ist es der der Laufachsen.</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>Luftwiderstand</translation>
    </message>
    <message>
        <source>The air’s resistance at about 100 km/h.</source>
        <translation>Der Luftwiderstand bei etwa 100 km/h.</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lampe</translation>
    </message>
    <message>
        <source>One lamp of a signal.</source>
        <translation>Eine Lampe eines Signals.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The colour of its light.</source>
        <translation>Die Farbe des Lichts.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>How far right of the mast it is, as the driver sees it.</source>
        <translation>Wie weit rechts vom Mast sie ist, vom Fahrer aus gesehen.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>How high over the rails it is.</source>
        <translation>Die Höhe über den Schienen.</translation>
    </message>
    <message>
        <source>One thing that a signal can show, and when.</source>
        <translation>Etwas, das ein Signal zeigen kann, und wann.</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>What it tells the driver.</source>
        <translation>Was er dem Fahrer sagt.</translation>
    </message>
    <message>
        <source>Lamps lit</source>
        <translation>Leuchtende Lampen</translation>
    </message>
    <message>
        <source>Their numbers in the list, as in “1 3”. A star after one makes it flash.</source>
        <translation>Ihre Nummern in der Liste, etwa „1 3“. Ein Stern dahinter lässt eine Lampe blinken.</translation>
    </message>
    <message>
        <source>Signals clear</source>
        <translation>Signale auf Fahrt</translation>
    </message>
    <message>
        <source>It needs at least this many signals in a row to allow passing, from this one on. A distant signal counts from its main signal.</source>
        <translation>Ab diesem Signal müssen mindestens so viele in Folge die Vorbeifahrt erlauben. Ein Vorsignal zählt ab seinem Hauptsignal.</translation>
    </message>
    <message>
        <source>And when</source>
        <translation>Und wenn</translation>
    </message>
    <message>
        <source>What else has to be so.</source>
        <translation>Was außerdem zutreffen muss.</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Slow route</source>
        <translation>Langsame Fahrstraße</translation>
    </message>
    <message>
        <source>Occupied, or a stop follows</source>
        <translation>Besetzt, oder Halt folgt</translation>
    </message>
    <message>
        <source>Released for shunting</source>
        <translation>Zum Rangieren freigegeben</translation>
    </message>
    <message>
        <source>Its mast shows stop</source>
        <translation>Sein Mast zeigt Halt</translation>
    </message>
    <message>
        <source>The limit that it sets, until the train has cleared the route’s switches.</source>
        <translation>Das Limit, das gilt, bis der Zug die Weichen der Fahrstraße geräumt hat.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>Kind of signal</source>
        <translation>Signalart</translation>
    </message>
    <message>
        <source>A signal’s lamps and aspects. It shows the first aspect in the list whose conditions hold, or else the last.</source>
        <translation>Lampen und Begriffe eines Signals. Es zeigt den ersten Begriff der Liste, dessen Bedingungen zutreffen, sonst den letzten.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>A main signal guards a train’s route, a distant signal warns of the next main signal, and a shunting signal guards a shunting route.</source>
        <translation>Ein Hauptsignal deckt eine Zugfahrstraße, ein Vorsignal kündigt das nächste Hauptsignal an, und ein Rangiersignal deckt eine Rangierstraße.</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Hauptsignal</translation>
    </message>
    <message>
        <source>Distant</source>
        <translation>Vorsignal</translation>
    </message>
    <message>
        <source>An imported model of its mast and head. Without one, they are made to fit the lamps.</source>
        <translation>Ein importiertes Modell von Mast und Schirm. Ohne Modell werden sie passend zu den Lampen erzeugt.</translation>
    </message>
    <message>
        <source>Lamps in front</source>
        <translation>Lampen davor</translation>
    </message>
    <message>
        <source>How far towards the driver from the mast the lamps are.</source>
        <translation>Wie weit die Lampen vom Mast zum Fahrer hin sitzen.</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Lampen</translation>
    </message>
    <message>
        <source>They are numbered from 1, from the top of this list.</source>
        <translation>Sie sind ab 1 nummeriert, von oben in dieser Liste.</translation>
    </message>
    <message>
        <source>Aspects</source>
        <translation>Signalbegriffe</translation>
    </message>
    <message>
        <source>From the most to the least permissive.</source>
        <translation>Vom höchsten bis zum niedrigsten.</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>Bremse</translation>
    </message>
    <message>
        <source>Reverser</source>
        <translation>Richtungswender</translation>
    </message>
    <message>
        <source>Vigilance</source>
        <translation>Sifa</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>Hupe</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Türen</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Call the dispatcher</source>
        <translation>Fahrdienstleiter rufen</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Change ends</source>
        <translation>Führerstand wechseln</translation>
    </message>
    <message>
        <source>Get out</source>
        <translation>Aussteigen</translation>
    </message>
    <message>
        <source>Walk and turn</source>
        <translation>Gehen und drehen</translation>
    </message>
    <message>
        <source>On foot</source>
        <translation>Zu Fuß</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>Get in</source>
        <translation>Einsteigen</translation>
    </message>
    <message>
        <source>Brake pipe</source>
        <translation>Hauptluftleitung</translation>
    </message>
    <message>
        <source>bar</source>
        <translation>bar</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>Nächster Halt</translation>
    </message>
    <message>
        <source>To the stop</source>
        <translation>Bis zum Halt</translation>
    </message>
    <message>
        <source>Vigilance!</source>
        <translation>Sifa!</translation>
    </message>
    <message>
        <source>Too fast</source>
        <translation>Zu schnell</translation>
    </message>
    <message>
        <source>The wheels are slipping.</source>
        <translation>Die Räder rutschen.</translation>
    </message>
    <message>
        <source>The doors are open.</source>
        <translation>Die Türen sind offen.</translation>
    </message>
    <message>
        <source>Power</source>
        <comment>lever</comment>
        <translation>Zugkraft</translation>
    </message>
    <message>
        <source>After starting</source>
        <translation>Nach dem Anfahren</translation>
    </message>
    <message>
        <source>At most %1 until %2</source>
        <translation>Höchstens %1 bis %2</translation>
    </message>
    <message>
        <source>“%1” is out of order: %2</source>
        <translation>„%1“ ist gestört: %2</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>In Sicht</translation>
    </message>
    <message>
        <source>Shows at most</source>
        <translation>Zeigt höchstens</translation>
    </message>
    <message>
        <source>Routes work it within this. It shows stop as long as none can be set from it.</source>
        <translation>In diesem Rahmen stellen es die Fahrstraßen. Es zeigt Halt, solange sich von ihm aus keine einstellen lässt.</translation>
    </message>
    <message>
        <source>That changes</source>
        <translation>Das wechselt</translation>
    </message>
    <message>
        <source>What changes the most that it shows, once, during the drive.</source>
        <translation>Was seinen höchsten Begriff während der Fahrt einmal wechseln lässt.</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>Voriges Ereignis</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Nächstes Ereignis</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Camera: %1</source>
        <translation>Kamera: %1</translation>
    </message>
    <message>
        <source>Take over from here</source>
        <translation>Ab hier übernehmen</translation>
    </message>
    <message>
        <source>Comment…</source>
        <translation>Kommentar…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Trace as CSV…</source>
        <translation>Verlauf als CSV…</translation>
    </message>
</context>
<context>
    <name>TrainDesk</name>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>The protection is braking.</source>
        <translation>Die Zugsicherung bremst.</translation>
    </message>
    <message>
        <source>Emergency brake, until the train stands.</source>
        <translation>Schnellbremsung, bis der Zug steht.</translation>
    </message>
    <message>
        <source>Vigilance! Press %1.</source>
        <translation>Sifa! Drücken Sie %1.</translation>
    </message>
    <message>
        <source>The traction has failed.</source>
        <translation>Der Antrieb ist ausgefallen.</translation>
    </message>
    <message>
        <source>The wheels are slipping.</source>
        <translation>Die Räder rutschen.</translation>
    </message>
    <message>
        <source>%1: press %2.</source>
        <translation>%1: Drücken Sie %2.</translation>
    </message>
    <message>
        <source>Walk and turn with %1.</source>
        <translation>Gehen und drehen mit %1.</translation>
    </message>
    <message>
        <source>Move a lever to take over.</source>
        <translation>Zum Übernehmen einen Hebel bewegen.</translation>
    </message>
    <message>
        <source>No power while a brake is applied.</source>
        <translation>Keine Zugkraft bei angelegter Bremse.</translation>
    </message>
    <message>
        <source>No power with the reverser in neutral.</source>
        <translation>Keine Zugkraft, solange der Richtungswender auf Neutral steht.</translation>
    </message>
    <message>
        <source>Stop before you change direction.</source>
        <translation>Halten Sie vor dem Richtungswechsel an.</translation>
    </message>
    <message>
        <source>No power while the doors are open.</source>
        <translation>Keine Zugkraft bei offenen Türen.</translation>
    </message>
    <message>
        <source>You may pass the signal at stop.</source>
        <translation>Sie dürfen am Halt zeigenden Signal vorbeifahren.</translation>
    </message>
    <message>
        <source>You have permission. Press Override.</source>
        <translation>Sie haben die Erlaubnis. Drücken Sie „Befehl“.</translation>
    </message>
    <message>
        <source>Your way is behind you: reverse, or change ends.</source>
        <translation>Ihr Weg liegt hinter Ihnen: Setzen Sie zurück, oder wechseln Sie den Führerstand.</translation>
    </message>
    <message>
        <source>To start: put the reverser in forward.</source>
        <translation>Zum Start: Richtungswender auf Vorwärts stellen.</translation>
    </message>
    <message>
        <source>Next: release the brake.</source>
        <translation>Dann: Bremse lösen.</translation>
    </message>
    <message>
        <source>Next: open the power lever.</source>
        <translation>Dann: Zugkraft aufschalten.</translation>
    </message>
    <message>
        <source>The brakes take some seconds to let go.</source>
        <translation>Die Bremsen brauchen einige Sekunden zum Lösen.</translation>
    </message>
    <message>
        <source>Reverser</source>
        <translation>Richtungswender</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Zugkraft</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>Dynamisch</translation>
    </message>
    <message>
        <source>bar, pipe</source>
        <translation>bar, Leitung</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>Bremse</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Emergency</source>
        <translation>Schnellbremsung</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Vigilance</source>
        <translation>Sifa</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>Hupe</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Türen</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Dispatcher</source>
        <translation>Fahrdienstleiter</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Change ends</source>
        <translation>Führerstand wechseln</translation>
    </message>
    <message>
        <source>Get in</source>
        <translation>Einsteigen</translation>
    </message>
    <message>
        <source>Get out</source>
        <translation>Aussteigen</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>Tempolimit</translation>
    </message>
    <message>
        <source>%1 km/h</source>
        <translation>%1 km/h</translation>
    </message>
    <message>
        <source>Main signal</source>
        <translation>Hauptsignal</translation>
    </message>
    <message>
        <source>Departs at</source>
        <translation>Abfahrt um</translation>
    </message>
    <message>
        <source>Due there at</source>
        <translation>Ankunft um</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>In Sicht</translation>
    </message>
    <message>
        <source>The signal has failed. Call the dispatcher: press %1.</source>
        <translation>Das Signal ist gestört. Rufen Sie den Fahrdienstleiter mit %1.</translation>
    </message>
</context>
<context>
    <name>TrainDisplay</name>
    <message>
        <source>Distance to the target</source>
        <translation>Zielentfernung</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>target %1 km/h</source>
        <translation>Ziel %1 km/h</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>km/h</translation>
    </message>
</context>
<context>
    <name>Waywright</name>
    <message>
        <source>Runs a Waywright package or scenario.</source>
        <translation>Führt ein Waywright-Paket oder -Szenario aus.</translation>
    </message>
    <message>
        <source>Builds training scenarios.</source>
        <translation>Erstellt Trainingsszenarien.</translation>
    </message>
    <message>
        <source>Copy the whole link from the instructor’s screen.</source>
        <translation>Kopieren Sie den ganzen Link vom Bildschirm der Lehrkraft.</translation>
    </message>
    <message>
        <source>This is not a class’s link, which starts with https://.</source>
        <translation>Dies ist kein Klassenlink; ein solcher beginnt mit https://.</translation>
    </message>
    <message>
        <source>The end of the link is missing.</source>
        <translation>Das Ende des Links fehlt.</translation>
    </message>
    <message>
        <source>“%1” is not an address that browsers can use for a class.</source>
        <translation>„%1“ ist keine Adresse, die Browser für eine Klasse verwenden können.</translation>
    </message>
    <message>
        <source>Give one such as https://class.school.example/.</source>
        <translation>Geben Sie eine wie https://class.school.example/ an.</translation>
    </message>
    <message>
        <source>The class got a message that it cannot read.</source>
        <translation>Die Klasse hat eine Nachricht erhalten, die sie nicht lesen kann.</translation>
    </message>
    <message>
        <source>Load the page again.</source>
        <translation>Laden Sie die Seite neu.</translation>
    </message>
    <message>
        <source>This system has no TLS library.</source>
        <translation>Dieses System hat keine TLS-Bibliothek.</translation>
    </message>
    <message>
        <source>Install OpenSSL 3.</source>
        <translation>Installieren Sie OpenSSL 3.</translation>
    </message>
    <message>
        <source>There is no certificate in this file.</source>
        <translation>Diese Datei enthält kein Zertifikat.</translation>
    </message>
    <message>
        <source>Give one that has a line with BEGIN CERTIFICATE.</source>
        <translation>Geben Sie eine an, die eine Zeile mit BEGIN CERTIFICATE enthält.</translation>
    </message>
    <message>
        <source>The certificate has expired.</source>
        <translation>Das Zertifikat ist abgelaufen.</translation>
    </message>
    <message>
        <source>Ask for a new one.</source>
        <translation>Fordern Sie ein neues an.</translation>
    </message>
    <message>
        <source>There is no key in this file, or it has a password.</source>
        <translation>Diese Datei enthält keinen Schlüssel, oder er hat ein Passwort.</translation>
    </message>
    <message>
        <source>Give the certificate’s private key, as PEM and without a password.</source>
        <translation>Geben Sie den privaten Schlüssel des Zertifikats an, als PEM und ohne Passwort.</translation>
    </message>
    <message>
        <source>The key is that of another certificate.</source>
        <translation>Der Schlüssel gehört zu einem anderen Zertifikat.</translation>
    </message>
    <message>
        <source>Give the two that were made together.</source>
        <translation>Geben Sie die beiden an, die zusammen erzeugt wurden.</translation>
    </message>
    <message>
        <source>The class has ended.</source>
        <translation>Die Klasse ist beendet.</translation>
    </message>
    <message>
        <source>Only the instructor can do that.</source>
        <translation>Das kann nur die Lehrkraft.</translation>
    </message>
    <message>
        <source>Only the instructor can start it again.</source>
        <translation>Nur die Lehrkraft kann neu starten.</translation>
    </message>
    <message>
        <source>That one cannot be taken now.</source>
        <translation>Das lässt sich gerade nicht übernehmen.</translation>
    </message>
    <message>
        <source>Your role does not allow that.</source>
        <translation>Ihre Rolle erlaubt das nicht.</translation>
    </message>
    <message>
        <source>The host can no longer read the scenario.</source>
        <translation>Der Host kann das Szenario nicht mehr lesen.</translation>
    </message>
    <message>
        <source>Tell the instructor.</source>
        <translation>Sagen Sie es der Lehrkraft.</translation>
    </message>
    <message>
        <source>This device has not joined the class.</source>
        <translation>Dieses Gerät ist der Klasse nicht beigetreten.</translation>
    </message>
    <message>
        <source>Join again.</source>
        <translation>Treten Sie erneut bei.</translation>
    </message>
    <message>
        <source>The class runs another version of Waywright: it speaks protocol %1, and this speaks %2.</source>
        <translation>Die Klasse nutzt eine andere Version von Waywright: Jene spricht Protokoll %1, diese %2.</translation>
    </message>
    <message>
        <source>Load the page again, or use the same version as the instructor.</source>
        <translation>Laden Sie die Seite neu, oder verwenden Sie dieselbe Version wie die Lehrkraft.</translation>
    </message>
    <message>
        <source>The class can be reached.</source>
        <translation>Die Klasse ist erreichbar.</translation>
    </message>
    <message>
        <source>Too many wrong codes have come from this address.</source>
        <translation>Von dieser Adresse kamen zu viele falsche Codes.</translation>
    </message>
    <message>
        <source>Wait a minute, and try again.</source>
        <translation>Warten Sie eine Minute, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>That is not the code of this class.</source>
        <translation>Das ist nicht der Code dieser Klasse.</translation>
    </message>
    <message>
        <source>Check it against the instructor’s screen.</source>
        <translation>Vergleichen Sie ihn mit dem Bildschirm der Lehrkraft.</translation>
    </message>
    <message>
        <source>You have joined again in another window.</source>
        <translation>Sie sind in einem anderen Fenster erneut beigetreten.</translation>
    </message>
    <message>
        <source>Go on there.</source>
        <translation>Machen Sie dort weiter.</translation>
    </message>
    <message>
        <source>There is no name.</source>
        <translation>Der Name fehlt.</translation>
    </message>
    <message>
        <source>Type yours.</source>
        <translation>Geben Sie Ihren ein.</translation>
    </message>
    <message>
        <source>The instructor has removed “%1” from the class.</source>
        <translation>Die Lehrkraft hat „%1“ aus der Klasse entfernt.</translation>
    </message>
    <message>
        <source>Talk to the instructor.</source>
        <translation>Sprechen Sie mit der Lehrkraft.</translation>
    </message>
    <message>
        <source>Somebody called “%1” is in the class already.</source>
        <translation>Jemand namens „%1“ ist schon in der Klasse.</translation>
    </message>
    <message>
        <source>Add your last name. If it is you, close the other window first.</source>
        <translation>Ergänzen Sie Ihren Nachnamen. Wenn Sie es selbst sind, schließen Sie zuerst das andere Fenster.</translation>
    </message>
    <message>
        <source>The class is full, with %1 students.</source>
        <translation>Die Klasse ist mit %1 Schülern voll.</translation>
    </message>
    <message>
        <source>Ask the instructor to remove those who have left.</source>
        <translation>Bitten Sie die Lehrkraft, alle zu entfernen, die gegangen sind.</translation>
    </message>
    <message>
        <source>class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>This folder is not empty.</source>
        <translation>Dieser Ordner ist nicht leer.</translation>
    </message>
    <message>
        <source>Give a new one for the class, or resume the class that is in it.</source>
        <translation>Geben Sie für die Klasse einen neuen an, oder setzen Sie die Klasse darin fort.</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>Der Ordner kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>The class’s file is damaged.</source>
        <translation>Die Datei der Klasse ist beschädigt.</translation>
    </message>
    <message>
        <source>Host “%1” as a new class. The recordings can still be opened.</source>
        <translation>Leiten Sie „%1“ als neue Klasse. Die Aufzeichnungen lassen sich weiterhin öffnen.</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>Die Klasse</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Schüler</translation>
    </message>
    <message>
        <source>Watcher</source>
        <translation>Zuschauer</translation>
    </message>
    <message>
        <source>Trigger: %1</source>
        <translation>Auslöser: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Their own %1: %2</source>
        <translation>%1 des Schülers: %2</translation>
    </message>
    <message>
        <source>%1 no. %2</source>
        <translation>%1 Nr. %2</translation>
    </message>
    <message>
        <source>There is no such fault or trigger.</source>
        <translation>Diese Störung oder diesen Auslöser gibt es nicht.</translation>
    </message>
    <message>
        <source>Nothing happened: nobody that it applies to is under way.</source>
        <translation>Nichts ist geschehen: Niemand, den es betrifft, ist unterwegs.</translation>
    </message>
    <message>
        <source>The instructor has removed you from the class.</source>
        <translation>Die Lehrkraft hat Sie aus der Klasse entfernt.</translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>Diesen Befehl gibt es nicht.</translation>
    </message>
    <message>
        <source>You are only looking.</source>
        <translation>Sie schauen nur zu.</translation>
    </message>
    <message>
        <source>To take part, join as a student.</source>
        <translation>Um mitzumachen, treten Sie als Schüler bei.</translation>
    </message>
    <message>
        <source>“%1” is no longer in the class.</source>
        <translation>„%1“ ist nicht mehr in der Klasse.</translation>
    </message>
    <message>
        <source>“%1” could not be deleted.</source>
        <translation>„%1“ konnte nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>Close what has it open.</source>
        <translation>Schließen Sie das Programm, das darauf zugreift.</translation>
    </message>
    <message>
        <source>This device sent more than %1 messages a second.</source>
        <translation>Dieses Gerät hat mehr als %1 Nachrichten pro Sekunde gesendet.</translation>
    </message>
    <message>
        <source>The page for browsers is missing.</source>
        <translation>Die Seite für Browser fehlt.</translation>
    </message>
    <message>
        <source>Install Waywright again.</source>
        <translation>Installieren Sie Waywright erneut.</translation>
    </message>
    <message>
        <source>The scenario has nothing that a class could share.</source>
        <translation>Das Szenario enthält nichts, was eine Klasse teilen könnte.</translation>
    </message>
    <message>
        <source>Place a vehicle, or make a model of stocks or agents.</source>
        <translation>Platzieren Sie ein Fahrzeug, oder erstellen Sie ein Modell mit Beständen oder Agenten.</translation>
    </message>
    <message>
        <source>Port %1 cannot be opened: %2.</source>
        <translation>Port %1 kann nicht geöffnet werden: %2.</translation>
    </message>
    <message>
        <source>Choose another port, or an address that this machine has.</source>
        <translation>Wählen Sie einen anderen Port oder eine Adresse, die dieser Computer hat.</translation>
    </message>
    <message>
        <source>Devices reach the class, but have given a wrong code. It is %1.</source>
        <translation>Geräte erreichen die Klasse, haben aber einen falschen Code angegeben. Er lautet %1.</translation>
    </message>
    <message>
        <source>Another device has reached the class, so the network lets students in.</source>
        <translation>Ein anderes Gerät hat die Klasse erreicht, das Netzwerk lässt Schüler also durch.</translation>
    </message>
    <message>
        <source>Only this computer can reach the class. Connect it to the students’ network, and host the class again on that network’s address.</source>
        <translation>Nur dieser Computer erreicht die Klasse. Verbinden Sie ihn mit dem Netzwerk der Schüler, und starten Sie die Klasse erneut unter der Adresse in diesem Netzwerk.</translation>
    </message>
    <message>
        <source>Other devices reach this computer, but have not joined. Students have to accept the browser’s warning about the certificate once, under “Advanced”. If they get the page and no further, a proxy or a filter is blocking WebSockets.</source>
        <translation>Andere Geräte erreichen diesen Computer, sind aber nicht beigetreten. Die Schüler müssen die Zertifikatswarnung des Browsers einmal unter „Erweitert“ akzeptieren. Kommen sie nur bis zur Seite, blockiert ein Proxy oder Filter WebSockets.</translation>
    </message>
    <message>
        <source>Other devices reach this computer, but stop before the page. The address has to start with https://, and students have to accept the browser’s warning about the certificate once, under “Advanced”.</source>
        <translation>Andere Geräte erreichen diesen Computer, kommen aber nicht bis zur Seite. Die Adresse muss mit https:// beginnen, und die Schüler müssen die Zertifikatswarnung des Browsers einmal unter „Erweitert“ akzeptieren.</translation>
    </message>
    <message>
        <source>No other device has reached this computer yet. If one has tried, the likely causes are: this computer’s firewall blocks port %1; the device is on another network, such as the guests’; or the Wi-Fi keeps its devices apart. Then host the class on a wired computer, or ask for the port to be let through.</source>
        <translation>Noch hat kein anderes Gerät diesen Computer erreicht. Falls eines es versucht hat, liegt es wohl daran: Die Firewall dieses Computers blockiert Port %1; das Gerät ist in einem anderen Netzwerk, etwa dem Gastnetz; oder das WLAN trennt seine Geräte voneinander. Leiten Sie die Klasse dann an einem Computer mit Netzwerkkabel, oder lassen Sie den Port freigeben.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>Split it into smaller files.</source>
        <translation>Teilen Sie sie in kleinere Dateien auf.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>Check that it is there and that you may read it.</source>
        <translation>Prüfen Sie, ob sie vorhanden ist und Sie sie lesen dürfen.</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>Schreiben nicht möglich: %1.</translation>
    </message>
    <message>
        <source>Check that the folder exists, that you may write there, and that the disk has room.</source>
        <translation>Prüfen Sie, ob der Ordner existiert, ob Sie dort schreiben dürfen und ob auf dem Datenträger Platz ist.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>This %1 has format %2, and this Waywright reads up to format %3.</source>
        <translation>%1 hat Format %2, aber dieses Waywright liest nur bis Format %3.</translation>
    </message>
    <message>
        <source>Open it with a newer Waywright.</source>
        <translation>Verwenden Sie zum Öffnen ein neueres Waywright.</translation>
    </message>
    <message>
        <source>There is no translation for “%1”, so English is used.</source>
        <translation>Für „%1“ gibt es keine Übersetzung, daher wird Englisch verwendet.</translation>
    </message>
    <message>
        <source>%1° W</source>
        <translation>%1° W</translation>
    </message>
    <message>
        <source>%1° E</source>
        <translation>%1° O</translation>
    </message>
    <message>
        <source>%1° S</source>
        <translation>%1° S</translation>
    </message>
    <message>
        <source>%1° N</source>
        <translation>%1° N</translation>
    </message>
    <message>
        <source>A folder has this name.</source>
        <translation>Ein Ordner hat diesen Namen.</translation>
    </message>
    <message>
        <source>Give another name.</source>
        <translation>Geben Sie einen anderen Namen an.</translation>
    </message>
    <message>
        <source>it could not be put in its place</source>
        <translation>die Datei ließ sich nicht an ihren Platz legen</translation>
    </message>
    <message>
        <source>“%1” could mean two different numbers.</source>
        <translation>„%1“ kann zwei verschiedene Zahlen bedeuten.</translation>
    </message>
    <message>
        <source>Write %1 or %2.</source>
        <translation>Schreiben Sie %1 oder %2.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>Write one such as %1.</source>
        <translation>Schreiben Sie eine wie %1.</translation>
    </message>
    <message>
        <source>“%1” is not set.</source>
        <translation>„%1“ ist nicht festgelegt.</translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation>Treffen Sie eine Auswahl.</translation>
    </message>
    <message>
        <source>“%1” names “%2”, which is not in the scenario.</source>
        <translation>„%1“ nennt „%2“, das es im Szenario nicht gibt.</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>Wählen Sie etwas anderes.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”, whose type is “%3”.</source>
        <translation>„%1“ kann nicht „%2“ sein, da dessen Typ „%3“ ist.</translation>
    </message>
    <message>
        <source>The file “%1” is missing.</source>
        <translation>Die Datei „%1“ fehlt.</translation>
    </message>
    <message>
        <source>Put it back in the scenario’s folder, or find it from the studio’s Problems panel.</source>
        <translation>Legen Sie sie zurück in den Szenarioordner, oder suchen Sie sie im Studio über den Bereich „Probleme“.</translation>
    </message>
    <message>
        <source>No object has the id “%1”.</source>
        <translation>Kein Objekt hat die ID „%1“.</translation>
    </message>
    <message>
        <source>“waywright list” shows the ids.</source>
        <translation>„waywright list“ zeigt die IDs.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>Bedeckt</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>The scenario’s own settings.</source>
        <translation>Die Einstellungen des Szenarios.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>What it is about. The player’s menu shows it, and it is the briefing of an exercise that has none.</source>
        <translation>Worum es geht. Der Text erscheint im Menü des Players und dient als Einweisung für Übungen, die keine haben.</translation>
    </message>
    <message>
        <source>Hour of the day</source>
        <translation>Tageszeit</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>It changes how far a driver can see, and how well wheels grip.</source>
        <translation>Es beeinflusst, wie weit ein Fahrer sieht und wie gut Räder haften.</translation>
    </message>
    <message>
        <source>Cars drive on</source>
        <translation>Autos fahren</translation>
    </message>
    <message>
        <source>The side of the street that traffic keeps to.</source>
        <translation>Die Straßenseite, auf der gefahren wird.</translation>
    </message>
    <message>
        <source>The right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>The left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Längengrad</translation>
    </message>
    <message>
        <source>Where on Earth the middle of the map is. Importing an elevation file sets it.</source>
        <translation>Wo auf der Erde die Kartenmitte liegt. Der Import einer Höhendatei legt dies fest.</translation>
    </message>
    <message>
        <source>Invented place</source>
        <translation>Erfundener Ort</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breitengrad</translation>
    </message>
    <message>
        <source>Shape of the world</source>
        <translation>Form der Welt</translation>
    </message>
    <message>
        <source>On a sphere, the longitude and the latitude say where the map lies. The Planet panel makes whole planets.</source>
        <translation>Auf einer Kugel geben Längen- und Breitengrad an, wo die Karte liegt. Der Bereich „Planet“ erzeugt ganze Planeten.</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>The size of the planet. The Moon has 1737 km, and the Earth 6371 km.</source>
        <translation>Die Größe des Planeten. Der Mond hat 1737 km, die Erde 6371 km.</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>How far east of the middle of the map it is.</source>
        <translation>Wie weit östlich der Kartenmitte es liegt.</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>How far north of the middle of the map it is.</source>
        <translation>Wie weit nördlich der Kartenmitte es liegt.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>The way it faces, clockwise from north.</source>
        <translation>Wohin es zeigt, im Uhrzeigersinn ab Norden.</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>A named place, shown as a flag.</source>
        <translation>Ein benannter Ort, als Fahne dargestellt.</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>View from</source>
        <translation>Blickhöhe</translation>
    </message>
    <message>
        <source>How far over the ground a picture from this marker is taken.</source>
        <translation>Aus welcher Höhe über dem Boden ein Bild von dieser Markierung aus aufgenommen wird.</translation>
    </message>
    <message>
        <source>View tilt</source>
        <translation>Blickneigung</translation>
    </message>
    <message>
        <source>How far up a picture from this marker looks; negative looks down.</source>
        <translation>Wie weit ein Bild von dieser Markierung aus nach oben blickt; negativ blickt nach unten.</translation>
    </message>
    <message>
        <source>the write was interrupted</source>
        <translation>das Schreiben wurde unterbrochen</translation>
    </message>
    <message>
        <source>it is read-only, or not a file</source>
        <translation>es ist schreibgeschützt oder keine Datei</translation>
    </message>
    <message>
        <source>it is a link</source>
        <translation>es ist eine Verknüpfung</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>der Ordner kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>another program is saving here</source>
        <translation>ein anderes Programm speichert gerade hier</translation>
    </message>
    <message>
        <source>no file can be made in the folder</source>
        <translation>im Ordner kann keine Datei angelegt werden</translation>
    </message>
    <message>
        <source>The new version is kept whole, and is what Waywright opens. Close any program that holds this file, and save again to put it in place.</source>
        <translation>Die neue Version bleibt vollständig erhalten, und Waywright öffnet diese. Schließen Sie alle Programme, die die Datei belegen, und speichern Sie erneut, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>A merge conflict is unresolved here.</source>
        <translation>Hier ist ein Zusammenführungskonflikt ungelöst.</translation>
    </message>
    <message>
        <source>Open the scenario in the studio to choose, or keep one side and remove the marker lines.</source>
        <translation>Öffnen Sie das Szenario zum Auswählen im Studio, oder behalten Sie eine Seite und entfernen Sie die Markierungszeilen.</translation>
    </message>
    <message>
        <source>A merge conflict starts here, and its marker lines are not all there.</source>
        <translation>Hier beginnt ein Zusammenführungskonflikt, dessen Markierungszeilen unvollständig sind.</translation>
    </message>
    <message>
        <source>Keep one side, and remove the marker lines.</source>
        <translation>Behalten Sie eine Seite, und entfernen Sie die Markierungszeilen.</translation>
    </message>
    <message>
        <source>Its keys are: %1.</source>
        <translation>Die Schlüssel sind: %1.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What it is called in lists and messages.</source>
        <translation>Wie es in Listen und Meldungen heißt.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>A remark for other authors. Students do not see it.</source>
        <translation>Eine Anmerkung für andere Autoren. Schüler sehen sie nicht.</translation>
    </message>
    <message>
        <source>“%1” is neither true nor false.</source>
        <translation>„%1“ ist weder true noch false.</translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation>Schreiben Sie true oder false.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”.</source>
        <translation>„%1“ kann nicht „%2“ sein.</translation>
    </message>
    <message>
        <source>Choose another object, or add a vehicle.</source>
        <translation>Wählen Sie ein anderes Objekt, oder fügen Sie ein Fahrzeug hinzu.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>“%1” cannot be %2.</source>
        <translation>„%1“ kann nicht %2 sein.</translation>
    </message>
    <message>
        <source>Use a value from %1.</source>
        <translation>Verwenden Sie einen Wert von %1.</translation>
    </message>
    <message>
        <source>Use a whole number.</source>
        <translation>Verwenden Sie eine ganze Zahl.</translation>
    </message>
    <message>
        <source>“%1” is not in the scenario’s assets folder.</source>
        <translation>„%1“ liegt nicht im Ordner assets des Szenarios.</translation>
    </message>
    <message>
        <source>Put the file there, and name it as assets/NAME.</source>
        <translation>Legen Sie die Datei dort ab, und geben Sie sie als assets/NAME an.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>This is a link that leads out of the scenario’s folder.</source>
        <translation>Diese Verknüpfung führt aus dem Szenarioordner hinaus.</translation>
    </message>
    <message>
        <source>Put the file itself here.</source>
        <translation>Legen Sie die Datei selbst hier ab.</translation>
    </message>
    <message>
        <source>The scenario is past the limit of %1 text files, or %2 MB of text.</source>
        <translation>Das Szenario überschreitet die Grenze von %1 Textdateien oder %2 MB Text.</translation>
    </message>
    <message>
        <source>Split it into several.</source>
        <translation>Teilen Sie es in mehrere auf.</translation>
    </message>
    <message>
        <source>There is no scenario here.</source>
        <translation>Hier gibt es kein Szenario.</translation>
    </message>
    <message>
        <source>Check the name: a scenario is a folder with a %1 in it.</source>
        <translation>Prüfen Sie den Namen: Ein Szenario ist ein Ordner, der eine %1 enthält.</translation>
    </message>
    <message>
        <source>Another program has changed this file meanwhile, so nothing was saved.</source>
        <translation>Ein anderes Programm hat diese Datei inzwischen geändert, daher wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>There is already a type called “%1”.</source>
        <translation>Es gibt bereits einen Typ namens „%1“.</translation>
    </message>
    <message>
        <source>The type “%1” is not known.</source>
        <translation>Der Typ „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>It may belong to a plugin that is not installed.</source>
        <translation>Vielleicht gehört er zu einem Plugin, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>The id “%1” is already used, at %2.</source>
        <translation>Die ID „%1“ wird bereits verwendet, in %2.</translation>
    </message>
    <message>
        <source>Change one of them.</source>
        <translation>Ändern Sie eine davon.</translation>
    </message>
    <message>
        <source>scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>There is no %1 here, so this is not a scenario.</source>
        <translation>Hier gibt es keine %1, also ist dies kein Szenario.</translation>
    </message>
    <message>
        <source>Choose a scenario’s folder, or make a new scenario.</source>
        <translation>Wählen Sie einen Szenarioordner, oder erstellen Sie ein neues Szenario.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text.</source>
        <translation>Dies ist kein UTF-8-Text.</translation>
    </message>
    <message>
        <source>Save the file again with the encoding UTF-8.</source>
        <translation>Speichern Sie die Datei erneut mit der Kodierung UTF-8.</translation>
    </message>
    <message>
        <source>The file does not say which format it has.</source>
        <translation>Die Datei gibt ihr Format nicht an.</translation>
    </message>
    <message>
        <source>Make its first line: format = %1</source>
        <translation>Schreiben Sie in die erste Zeile: format = %1</translation>
    </message>
    <message>
        <source>The scenario has more than the limit of %1 objects.</source>
        <translation>Das Szenario überschreitet die Grenze von %1 Objekten.</translation>
    </message>
    <message>
        <source>“%1” belongs to no object; it is kept, but has no effect.</source>
        <translation>„%1“ gehört zu keinem Objekt; es bleibt erhalten, hat aber keine Wirkung.</translation>
    </message>
    <message>
        <source>Move it under a header such as [signal.entry_k3f9].</source>
        <translation>Verschieben Sie es unter eine Kopfzeile wie [signal.entry_k3f9].</translation>
    </message>
    <message>
        <source>The object is kept as it is.</source>
        <translation>Das Objekt bleibt unverändert erhalten.</translation>
    </message>
    <message>
        <source>The scenario’s own settings take no header.</source>
        <translation>Die Einstellungen des Szenarios haben keine Kopfzeile.</translation>
    </message>
    <message>
        <source>Put them at the top of %1, under the format.</source>
        <translation>Setzen Sie sie an den Anfang von %1, unter das Format.</translation>
    </message>
    <message>
        <source>This header does not name one object.</source>
        <translation>Diese Kopfzeile benennt nicht genau ein Objekt.</translation>
    </message>
    <message>
        <source>Write it as [%1.ID], with an id of letters, digits and underscores.</source>
        <translation>Schreiben Sie sie als [%1.ID], mit einer ID aus Buchstaben, Ziffern und Unterstrichen.</translation>
    </message>
    <message>
        <source>Lists, tables or dotted keys are nested more than %1 deep.</source>
        <translation>Listen, Tabellen oder Schlüssel mit Punkten sind tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>Remove the extra brackets or dots.</source>
        <translation>Entfernen Sie die überzähligen Klammern oder Punkte.</translation>
    </message>
    <message>
        <source>This is past the limit of %1 keys in a table, or %2 objects and list elements in a file.</source>
        <translation>Dies überschreitet die Grenze von %1 Schlüsseln je Tabelle oder %2 Objekten und Listenelementen je Datei.</translation>
    </message>
    <message>
        <source>Split it up.</source>
        <translation>Teilen Sie es auf.</translation>
    </message>
    <message>
        <source>Write it like this: %1 = %2</source>
        <translation>Schreiben Sie es so: %1 = %2</translation>
    </message>
    <message>
        <source>The id “%1” is used twice in “%2”.</source>
        <translation>Die ID „%1“ kommt in „%2“ zweimal vor.</translation>
    </message>
    <message>
        <source>Use straight quotes (&quot;) around text.</source>
        <translation>Setzen Sie Text in gerade Anführungszeichen (&quot;).</translation>
    </message>
    <message>
        <source>Write numbers with a decimal point, and nothing between the thousands.</source>
        <translation>Schreiben Sie Zahlen mit Dezimalpunkt und ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>Correct this line in a text editor.</source>
        <translation>Korrigieren Sie diese Zeile in einem Texteditor.</translation>
    </message>
    <message>
        <source>The type “%1” has no key “%2”; it is kept, but has no effect.</source>
        <translation>Der Typ „%1“ hat keinen Schlüssel „%2“; dieser bleibt erhalten, hat aber keine Wirkung.</translation>
    </message>
    <message>
        <source>A text has no closing quote: %1</source>
        <translation>Einem Text fehlt das schließende Anführungszeichen: %1</translation>
    </message>
    <message>
        <source>End it with &quot; on the same line.</source>
        <translation>Beenden Sie ihn in derselben Zeile mit &quot;.</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1).</source>
        <translation>Dies ist kein gültiges TOML (%1).</translation>
    </message>
    <message>
        <source>Write the value as it would stand in a scenario file.</source>
        <translation>Schreiben Sie den Wert so, wie er in einer Szenariodatei stünde.</translation>
    </message>
    <message>
        <source>A key in the list is not known.</source>
        <translation>Ein Schlüssel in der Liste ist unbekannt.</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>The Folder with the Class’s Recordings</source>
        <translation>Der Ordner mit den Aufzeichnungen der Klasse</translation>
    </message>
    <message>
        <source>Reading the recordings…</source>
        <translation>Aufzeichnungen werden gelesen…</translation>
    </message>
    <message>
        <source>It could not be opened</source>
        <translation>Öffnen nicht möglich</translation>
    </message>
    <message>
        <source>Class Results</source>
        <translation>Klassenergebnisse</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) in %1.</source>
        <translation>
            <numerusform>%n Versuch in %1.</numerusform>
            <numerusform>%n Versuche in %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>%1 wird ausgelassen. %2</translation>
    </message>
    <message>
        <source>Export the Table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>Klassenergebnisse</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Nichts wurde exportiert</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Export as a Page…</source>
        <translation>Als Seite exportieren…</translation>
    </message>
    <message>
        <source>Pages (*.html)</source>
        <translation>Seiten (*.html)</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>It was: %1</source>
        <translation>Vorher: %1</translation>
    </message>
    <message>
        <source>It has none of these lines.</source>
        <translation>Enthält keine dieser Zeilen.</translation>
    </message>
    <message>
        <source>Keep These</source>
        <translation>Diese behalten</translation>
    </message>
    <message>
        <source>All: %1</source>
        <translation>Alle: %1</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>Unsere</translation>
    </message>
    <message>
        <source>Ours (%1)</source>
        <translation>Unsere (%1)</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Deren</translation>
    </message>
    <message>
        <source>Theirs (%1)</source>
        <translation>Deren (%1)</translation>
    </message>
    <message>
        <source>Reading the conflicts…</source>
        <translation>Konflikte werden gelesen…</translation>
    </message>
    <message>
        <source>Choose Between Conflicting Changes</source>
        <translation>Zwischen widersprüchlichen Änderungen wählen</translation>
    </message>
    <message numerus="yes">
        <source>Both sides have changed %n thing(s). Choose which to keep; all else has been merged. No file is changed until you save.</source>
        <translation>
            <numerusform>Beide Seiten haben %n Stelle geändert. Wählen Sie, was bleiben soll; alles andere wurde zusammengeführt. Dateien ändern sich erst beim Speichern.</numerusform>
            <numerusform>Beide Seiten haben %n Stellen geändert. Wählen Sie, was bleiben soll; alles andere wurde zusammengeführt. Dateien ändern sich erst beim Speichern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>%1 reparieren</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>You can correct it here. The file is not changed until you save.</source>
        <translation>Sie können es hier korrigieren. Die Datei ändert sich erst beim Speichern.</translation>
    </message>
    <message>
        <source>Here it is read as Western European text. If that looks right, go on; it is saved as UTF-8.</source>
        <translation>Hier wird die Datei als westeuropäischer Text gelesen. Wenn das richtig aussieht, fahren Sie fort; gespeichert wird als UTF-8.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Open a Scenario or a Package</source>
        <translation>Szenario oder Paket öffnen</translation>
    </message>
    <message>
        <source>Scenarios and packages (scenario.toml *.waypack);;All files (*)</source>
        <translation>Szenarien und Pakete (scenario.toml *.waypack);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>No node in this graph has a seed.</source>
        <translation>Kein Knoten in diesem Graphen hat einen Startwert.</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>Neuer Startwert</translation>
    </message>
    <message>
        <source>Start from a Landscape</source>
        <translation>Mit einer Landschaft beginnen</translation>
    </message>
    <message>
        <source>The terrain graph has been replaced. Undo brings the old one back.</source>
        <translation>Der Geländegraph wurde ersetzt. „Rückgängig“ holt den alten zurück.</translation>
    </message>
    <message>
        <source>%1, use</source>
        <translation>%1, Instanz</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>„%1“ hinzufügen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation>Eingang %1</translation>
    </message>
    <message>
        <source>Inside the group</source>
        <translation>In der Gruppe</translation>
    </message>
    <message>
        <source>Select the nodes that are to be a group first.</source>
        <translation>Wählen Sie zuerst die Knoten aus, die eine Gruppe bilden sollen.</translation>
    </message>
    <message>
        <source>A group gives one result, and these nodes give several. Select nodes that all lead to one of them.</source>
        <translation>Eine Gruppe liefert ein Ergebnis, diese Knoten liefern aber mehrere. Wählen Sie Knoten aus, die alle zu einem davon führen.</translation>
    </message>
    <message>
        <source>A group has at most %1 inputs, and these nodes have %2. Select some of the nodes that feed them too.</source>
        <translation>Eine Gruppe hat höchstens %1 Eingänge, diese Knoten haben aber %2. Wählen Sie auch einige der Knoten aus, die sie speisen.</translation>
    </message>
    <message>
        <source>Resize Frame</source>
        <translation>Rahmengröße ändern</translation>
    </message>
    <message>
        <source>Change Connection</source>
        <translation>Verbindung ändern</translation>
    </message>
    <message>
        <source>Move Nodes</source>
        <translation>Knoten verschieben</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Tree or rock</source>
        <translation>Baum oder Fels</translation>
    </message>
    <message>
        <source>A line needs two points. To delete all of it, click on it between its points and delete that.</source>
        <translation>Eine Linie braucht zwei Punkte. Um sie ganz zu löschen, klicken Sie zwischen ihren Punkten darauf und löschen Sie dann.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Point(s)</source>
        <translation>
            <numerusform>%n Punkt löschen</numerusform>
            <numerusform>%n Punkte löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is made automatically, so it can only be changed on its sheet.</source>
        <translation>„%1“ wird automatisch erzeugt und lässt sich daher nur in den Eigenschaften ändern.</translation>
    </message>
    <message>
        <source>A scenario always has exactly one “%1”.</source>
        <translation>In einem Szenario gibt es „%1“ immer genau einmal.</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>„%1“ löschen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Object(s)</source>
        <translation>
            <numerusform>%n Objekt löschen</numerusform>
            <numerusform>%n Objekte löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Undo brings everything back.</source>
        <translation>%1 „Rückgängig“ holt alles zurück.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>Nichts wurde eingefügt. %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>The clipboard holds nothing that can be placed here.</source>
        <translation>Die Zwischenablage enthält nichts, was sich hier platzieren lässt.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n object(s) with no line or exercise to belong to here. Select one, and paste again.</source>
        <translation>
            <numerusform>Ausgelassen: %n Objekt, dem hier eine Linie oder Übung fehlt. Wählen Sie eine aus, und fügen Sie erneut ein.</numerusform>
            <numerusform>Ausgelassen: %n Objekte, denen hier eine Linie oder Übung fehlt. Wählen Sie eine aus, und fügen Sie erneut ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn Round</source>
        <translation>Umdrehen</translation>
    </message>
    <message>
        <source>Several values</source>
        <translation>Mehrere Werte</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>%1, over %2</source>
        <translation>%1, auf %2</translation>
    </message>
    <message>
        <source>Least radius %1</source>
        <translation>Kleinster Radius %1</translation>
    </message>
    <message>
        <source>Pick it in the view</source>
        <translation>In der Ansicht wählen</translation>
    </message>
    <message>
        <source>From %1. Until you set it, the rules choose.</source>
        <translation>Von %1. Bis Sie es festlegen, entscheiden die Regeln.</translation>
    </message>
    <message>
        <source>From %1. The default is %2. Drag the value, or click it to type.</source>
        <translation>Von %1. Standard ist %2. Ziehen Sie den Wert, oder klicken Sie zum Eingeben darauf.</translation>
    </message>
    <message>
        <source>From %1, or empty.</source>
        <translation>Von %1 oder leer.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>Diese Zeile entfernen</translation>
    </message>
    <message>
        <source>Move this row up</source>
        <translation>Diese Zeile nach oben</translation>
    </message>
    <message>
        <source>Drag from one height to another to join them evenly. {brush.smaller} and {brush.larger} change the radius.</source>
        <translation>Ziehen Sie von einer Höhe zu einer anderen, um sie gleichmäßig zu verbinden. {brush.smaller} und {brush.larger} ändern den Radius.</translation>
    </message>
    <message>
        <source>Drag to level the ground to the height that you start at. {brush.smaller} and {brush.larger} change the radius.</source>
        <translation>Ziehen Sie, um den Boden auf die Anfangshöhe einzuebnen. {brush.smaller} und {brush.larger} ändern den Radius.</translation>
    </message>
    <message>
        <source>Drag over the ground. Shift swaps raising and lowering, and {brush.smaller} and {brush.larger} change the radius.</source>
        <translation>Ziehen Sie über den Boden. Umschalt vertauscht Anheben und Absenken, {brush.smaller} und {brush.larger} ändern den Radius.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 festlegen</translation>
    </message>
    <message numerus="yes">
        <source>Move %n Point(s)</source>
        <translation>
            <numerusform>%n Punkt verschieben</numerusform>
            <numerusform>%n Punkte verschieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Bend Curve</source>
        <translation>Kurve biegen</translation>
    </message>
    <message>
        <source>Draw “%1”</source>
        <translation>„%1“ zeichnen</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>%1 round so far. Click under the next point. It closes by itself. Enter or Escape ends it.</source>
        <translation>Bisher %1 rundum. Klicken Sie unter den nächsten Punkt. Die Linie schließt sich von selbst. Eingabe oder Esc beendet sie.</translation>
    </message>
    <message>
        <source>Click on the ground under each point, all the way round. It closes by itself. Enter or Escape ends it.</source>
        <translation>Klicken Sie rundum unter jedem Punkt auf den Boden. Die Linie schließt sich von selbst. Eingabe oder Esc beendet sie.</translation>
    </message>
    <message>
        <source>Click to add the next point, or on another line to join it. Enter, Escape or a double click ends the line.</source>
        <translation>Klicken Sie für den nächsten Punkt, oder auf eine andere Linie, um anzuschließen. Eingabe, Esc oder ein Doppelklick beendet die Linie.</translation>
    </message>
    <message>
        <source>Click on the ground to start a line, on the end of one to go on from there, or on a line to branch off from it.</source>
        <translation>Klicken Sie auf den Boden, um eine Linie zu beginnen, auf ein Linienende, um dort fortzusetzen, oder auf eine Linie, um abzuzweigen.</translation>
    </message>
    <message>
        <source>Join here</source>
        <translation>Hier anschließen</translation>
    </message>
    <message>
        <source>Go on from here</source>
        <translation>Hier fortsetzen</translation>
    </message>
    <message>
        <source>Branch off here</source>
        <translation>Hier abzweigen</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 insgesamt</translation>
    </message>
    <message>
        <source>Click what “%1” is to be. Escape cancels.</source>
        <translation>Klicken Sie an, was „%1“ sein soll. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Pick: %1</source>
        <translation>Wählen: %1</translation>
    </message>
    <message>
        <source>Click on the ground to place it. Ctrl+click places several.</source>
        <translation>Klicken Sie zum Platzieren auf den Boden. Strg+Klick platziert mehrere.</translation>
    </message>
    <message>
        <source>It needs a line to stand on. Draw that first (%1).</source>
        <translation>Es muss auf einer Linie stehen. Zeichnen Sie diese zuerst (%1).</translation>
    </message>
    <message>
        <source>Click on a line that is at least %1 long.</source>
        <translation>Klicken Sie auf eine Linie, die mindestens %1 lang ist.</translation>
    </message>
    <message>
        <source>Click on a line to place it. With Shift it faces the other way, and with Ctrl you can place several.</source>
        <translation>Klicken Sie zum Platzieren auf eine Linie. Mit Umschalt zeigt es in die Gegenrichtung, mit Strg platzieren Sie mehrere.</translation>
    </message>
    <message>
        <source>Point at a line (%1)</source>
        <translation>Auf eine Linie zeigen (%1)</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Place “%1”</source>
        <translation>„%1“ platzieren</translation>
    </message>
    <message>
        <source>Move “%1”</source>
        <translation>„%1“ verschieben</translation>
    </message>
    <message>
        <source>Drag a point to move it, or a square handle for its height, width or roll. Its sheet has its shape.</source>
        <translation>Ziehen Sie einen Punkt, um ihn zu verschieben, oder einen eckigen Griff für Höhe, Breite oder Querneigung. Die Form steht in seinen Eigenschaften.</translation>
    </message>
    <message>
        <source>Drag a point to move it, or a square handle to bend the curve (with Shift, to make a corner). Delete removes the point.</source>
        <translation>Ziehen Sie einen Punkt, um ihn zu verschieben, oder einen eckigen Griff, um die Kurve zu biegen (mit Umschalt für eine Ecke). Entf löscht den Punkt.</translation>
    </message>
    <message>
        <source>Drag a point to move it. Double-click the line to insert one. The arrows move all of it, and the ring turns it.</source>
        <translation>Ziehen Sie einen Punkt, um ihn zu verschieben. Ein Doppelklick auf die Linie fügt einen ein. Die Pfeile verschieben sie ganz, der Ring dreht sie.</translation>
    </message>
    <message>
        <source>Drag it to move the place where its lines meet.</source>
        <translation>Ziehen Sie, um die Stelle zu verschieben, an der sich die Linien treffen.</translation>
    </message>
    <message>
        <source>Drag it to slide it along its line. {studio.turn} turns it round.</source>
        <translation>Ziehen Sie es, um es entlang seiner Linie zu verschieben. {studio.turn} dreht es um.</translation>
    </message>
    <message>
        <source>Click or drag a box to select. Right-drag orbits, middle-drag or Shift+right-drag pans, the wheel zooms, and {flight.move} fly.</source>
        <translation>Zum Auswählen klicken oder Rahmen ziehen. Rechts ziehen umkreist, Mitte oder Umschalt+rechts ziehen verschiebt, das Rad zoomt, {flight.move} fliegen.</translation>
    </message>
    <message>
        <source>Click to place one, or drag to brush on many. Escape puts the tool away.</source>
        <translation>Klicken Sie, um eines zu platzieren, oder ziehen Sie, um viele aufzutragen. Esc legt das Werkzeug weg.</translation>
    </message>
    <message>
        <source>Drag from the middle of the zone to its edge. With Shift, drag a strip from one end to the other.</source>
        <translation>Ziehen Sie von der Mitte der Zone zu ihrem Rand. Mit Umschalt ziehen Sie einen Streifen von einem Ende zum anderen.</translation>
    </message>
    <message>
        <source>Search for a command, a tool or a panel</source>
        <translation>Befehl, Werkzeug oder Bereich suchen</translation>
    </message>
    <message>
        <source>Nothing that can be done now matches. To find an object, use the outline’s filter.</source>
        <translation>Nichts passt, was gerade möglich ist. Objekte finden Sie mit dem Filter der Gliederung.</translation>
    </message>
    <message>
        <source>All panels</source>
        <translation>Alle Bereiche</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Tracks and roads</source>
        <translation>Gleise und Straßen</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Durchsicht</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Wechselt</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Waywright Manual</source>
        <translation>Waywright-Handbuch</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Umkreisen</translation>
    </message>
    <message>
        <source>Right drag, or Alt + drag</source>
        <translation>Mit rechter Taste ziehen, oder Alt + Ziehen</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Middle drag, or Shift + right drag</source>
        <translation>Mit mittlerer Taste ziehen, oder Umschalt + rechts ziehen</translation>
    </message>
    <message>
        <source>Zoom to the pointer</source>
        <translation>Zum Mauszeiger zoomen</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rad</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>{flight.move}; {flight.rise} for up and down; Shift for speed</source>
        <translation>{flight.move}; {flight.rise} für auf und ab; Umschalt für mehr Tempo</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Click, or drag a box; Shift adds</source>
        <translation>Klicken oder Rahmen ziehen; Umschalt fügt hinzu</translation>
    </message>
    <message>
        <source>Choose a tool</source>
        <translation>Werkzeug wählen</translation>
    </message>
    <message>
        <source>The Tools menu shows each key; {studio.tool.select} goes back to selecting</source>
        <translation>Das Menü „Werkzeuge“ zeigt alle Tasten; {studio.tool.select} kehrt zum Auswählen zurück</translation>
    </message>
    <message>
        <source>Turn round, duplicate, delete</source>
        <translation>Umdrehen, duplizieren, löschen</translation>
    </message>
    <message>
        <source>Frame, frame all, top view</source>
        <translation>Einpassen, alles einpassen, Draufsicht</translation>
    </message>
    <message>
        <source>Insert a point</source>
        <translation>Punkt einfügen</translation>
    </message>
    <message>
        <source>Double-click a selected line</source>
        <translation>Auf eine ausgewählte Linie doppelklicken</translation>
    </message>
    <message>
        <source>Make a corner</source>
        <translation>Ecke erzeugen</translation>
    </message>
    <message>
        <source>Shift + drag a point’s square handle</source>
        <translation>Umschalt + eckigen Griff eines Punkts ziehen</translation>
    </message>
    <message>
        <source>Change a number</source>
        <translation>Zahl ändern</translation>
    </message>
    <message>
        <source>Drag it sideways, or click it and type</source>
        <translation>Seitwärts ziehen, oder anklicken und eingeben</translation>
    </message>
    <message>
        <source>Connect nodes</source>
        <translation>Knoten verbinden</translation>
    </message>
    <message>
        <source>Drag from a node’s right-hand dot to another node</source>
        <translation>Vom rechten Punkt eines Knotens zu einem anderen Knoten ziehen</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>Ziehen abbrechen</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>While driving</source>
        <translation>Während der Fahrt</translation>
    </message>
    <message>
        <source>The desk shows each key. Drag in the view to look around</source>
        <translation>Das Pult zeigt alle Tasten. Zum Umsehen in der Ansicht ziehen</translation>
    </message>
    <message>
        <source>Change any key</source>
        <translation>Tasten ändern</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>Maus und Tasten</translation>
    </message>
    <message>
        <source>Waywright %1
A studio for training scenarios.

Plugins: %2
Qt %3</source>
        <translation>Waywright %1
Ein Studio für Trainingsszenarien.

Plugins: %2
Qt %3</translation>
    </message>
    <message>
        <source>About Waywright</source>
        <translation>Über Waywright</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Parallel Line</source>
        <translation>Parallele Linie</translation>
    </message>
    <message>
        <source>To the right (negative: left)</source>
        <translation>Nach rechts (negativ: links)</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>It has to end after it starts.</source>
        <translation>Das Ende muss nach dem Anfang liegen.</translation>
    </message>
    <message>
        <source>Extend from the Start</source>
        <translation>Am Anfang verlängern</translation>
    </message>
    <message>
        <source>Extend from the End</source>
        <translation>Am Ende verlängern</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Radius (negative: to the left)</source>
        <translation>Radius (negativ: nach links)</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>That would be a full circle or more.</source>
        <translation>Das wäre ein Vollkreis oder mehr.</translation>
    </message>
    <message>
        <source>Give a larger radius, or none for a straight.</source>
        <translation>Geben Sie einen größeren Radius an, oder keinen für eine Gerade.</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Verlängern</translation>
    </message>
    <message>
        <source>&amp;Extend Exactly…</source>
        <translation>&amp;Exakt verlängern…</translation>
    </message>
    <message>
        <source>Add a straight or an arc of an exact length and radius to the selected end.</source>
        <translation>Eine Gerade oder einen Bogen mit exakter Länge und exaktem Radius an das ausgewählte Ende anfügen.</translation>
    </message>
    <message>
        <source>&amp;Parallel Line…</source>
        <translation>&amp;Parallele Linie…</translation>
    </message>
    <message>
        <source>Add a line beside the selected one.</source>
        <translation>Eine Linie neben der ausgewählten hinzufügen.</translation>
    </message>
    <message>
        <source>&amp;Split at Point</source>
        <translation>Am Punkt &amp;teilen</translation>
    </message>
    <message>
        <source>Make two lines of one, at the selected point.</source>
        <translation>Eine Linie am ausgewählten Punkt in zwei teilen.</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Verbinden</translation>
    </message>
    <message>
        <source>Make one line of the two selected ones, at their nearest ends.</source>
        <translation>Die beiden ausgewählten Linien an ihren nächstgelegenen Enden zu einer verbinden.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Der Vorgang wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Metres that are added to every position.</source>
        <translation>Meter, die zu jeder Position addiert werden.</translation>
    </message>
    <message>
        <source>Move east by</source>
        <translation>Versatz nach Osten</translation>
    </message>
    <message>
        <source>Move north by</source>
        <translation>Versatz nach Norden</translation>
    </message>
    <message>
        <source>Move up by</source>
        <translation>Versatz nach oben</translation>
    </message>
    <message>
        <source>The map has more than %L1 ways tagged “%2”, so all of those are left out.</source>
        <translation>Die Karte hat mehr als %L1 Wege mit dem Tag „%2“, daher werden diese alle ausgelassen.</translation>
    </message>
    <message>
        <source>Cut out the area that you need.</source>
        <translation>Schneiden Sie das benötigte Gebiet aus.</translation>
    </message>
    <message>
        <source>Its coordinates are not degrees of longitude and latitude.</source>
        <translation>Die Koordinaten sind keine Längen- und Breitengrade.</translation>
    </message>
    <message>
        <source>Export it in WGS 84 (EPSG:4326).</source>
        <translation>Exportieren Sie die Datei in WGS 84 (EPSG:4326).</translation>
    </message>
    <message>
        <source>It reaches more than 500 km from the scenario’s place on Earth.</source>
        <translation>Die Daten reichen mehr als 500 km vom Ort des Szenarios auf der Erde weg.</translation>
    </message>
    <message>
        <source>Import it into a new scenario, or cut out a smaller part.</source>
        <translation>Importieren Sie sie in ein neues Szenario, oder schneiden Sie einen kleineren Teil aus.</translation>
    </message>
    <message>
        <source>OpenStreetMap</source>
        <translation>OpenStreetMap</translation>
    </message>
    <message>
        <source>What to take from OpenStreetMap, such as railway,streets; by default all</source>
        <translation>Was aus OpenStreetMap übernommen wird, etwa railway,streets; Standard ist alles</translation>
    </message>
    <message>
        <source>The plugin “%1” was not loaded. %2</source>
        <translation>Das Plugin „%1“ wurde nicht geladen. %2</translation>
    </message>
    <message>
        <source>Install a copy that was built for this version of Waywright, or remove it.</source>
        <translation>Installieren Sie eine Fassung, die für diese Version von Waywright erstellt wurde, oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>It is not a Qt plugin, or it is damaged.</source>
        <translation>Es ist kein Qt-Plugin, oder es ist beschädigt.</translation>
    </message>
    <message>
        <source>It has the interface %1, and this program needs %2.</source>
        <translation>Es hat die Schnittstelle %1, dieses Programm braucht aber %2.</translation>
    </message>
    <message>
        <source>Its metadata has no name.</source>
        <translation>Seine Metadaten enthalten keinen Namen.</translation>
    </message>
    <message>
        <source>It failed to start: %1.</source>
        <translation>Es konnte nicht starten: %1.</translation>
    </message>
    <message>
        <source>It does not have the interface that it declares.</source>
        <translation>Es hat nicht die Schnittstelle, die es angibt.</translation>
    </message>
    <message>
        <source>Another plugin is called “%1”.</source>
        <translation>Ein anderes Plugin heißt „%1“.</translation>
    </message>
    <message>
        <source>It needs the plugin “%1”.</source>
        <translation>Es braucht das Plugin „%1“.</translation>
    </message>
    <message>
        <source>There is a format called “%1” already.</source>
        <translation>Es gibt bereits ein Format namens „%1“.</translation>
    </message>
    <message>
        <source>Remove one of the two plugins.</source>
        <translation>Entfernen Sie eines der beiden Plugins.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Write # and six hexadecimal digits, as in #b5432e, or an English name, such as yellow.</source>
        <translation>Schreiben Sie # und sechs Hexadezimalziffern, etwa #b5432e, oder einen englischen Namen wie yellow.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>A value that has been chosen.</source>
        <translation>Ein gewählter Wert.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>A number, a text, a colour, or true or false; always in quotes.</source>
        <translation>Eine Zahl, ein Text, eine Farbe oder true bzw. false; immer in Anführungszeichen.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; has no “%2”.</source>
        <translation>&lt;%1&gt; hat kein „%2“.</translation>
    </message>
    <message>
        <source>“%2” of &lt;%1&gt; is “%3”, which is not a number that can be used.</source>
        <translation>„%2“ von &lt;%1&gt; ist „%3“, und das ist keine verwendbare Zahl.</translation>
    </message>
    <message>
        <source>Correct it, or export the file again.</source>
        <translation>Korrigieren Sie es, oder exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>The XML cannot be read here (%1).</source>
        <translation>Das XML ist hier nicht lesbar (%1).</translation>
    </message>
    <message>
        <source>The file may be cut short or damaged: export it again.</source>
        <translation>Die Datei ist vielleicht unvollständig oder beschädigt: Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>“%1” of %2</source>
        <translation>„%1“ von %2</translation>
    </message>
    <message>
        <source>%L1 × %2</source>
        <translation>%L1 × %2</translation>
    </message>
    <message>
        <source>“%1” is no array.</source>
        <translation>„%1“ ist kein Array.</translation>
    </message>
    <message>
        <source>Take away the brackets after it.</source>
        <translation>Entfernen Sie die Klammern dahinter.</translation>
    </message>
    <message>
        <source>There is no function “%1”.</source>
        <translation>Es gibt keine Funktion „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” takes %n value(s).</source>
        <translation>
            <numerusform>„%1“ erwartet %n Wert.</numerusform>
            <numerusform>„%1“ erwartet %n Werte.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” takes from %2 to %3 values.</source>
        <translation>„%1“ erwartet %2 bis %3 Werte.</translation>
    </message>
    <message>
        <source>Put commas between them.</source>
        <translation>Trennen Sie sie durch Kommas.</translation>
    </message>
    <message>
        <source>“%1” is not expected here.</source>
        <translation>„%1“ wird hier nicht erwartet.</translation>
    </message>
    <message>
        <source>Put an operator such as + or “and” before it, or take it away.</source>
        <translation>Setzen Sie einen Operator wie + oder „and“ davor, oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>It is nested more than %1 deep.</source>
        <translation>Die Verschachtelung ist tiefer als %1 Ebenen.</translation>
    </message>
    <message>
        <source>Use a variable for a part of it.</source>
        <translation>Verwenden Sie für einen Teil eine Variable.</translation>
    </message>
    <message>
        <source>Two comparisons follow each other.</source>
        <translation>Zwei Vergleiche folgen aufeinander.</translation>
    </message>
    <message>
        <source>Join them with “and”.</source>
        <translation>Verbinden Sie sie mit „and“.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>Write: if … then … else …</source>
        <translation>Schreiben Sie: if … then … else …</translation>
    </message>
    <message>
        <source>A bracket is not closed.</source>
        <translation>Eine Klammer ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>Add “)”.</source>
        <translation>Ergänzen Sie „)“.</translation>
    </message>
    <message>
        <source>“%1” could be one number or two.</source>
        <translation>„%1“ kann eine Zahl sein oder zwei.</translation>
    </message>
    <message>
        <source>Use a decimal point, or put a space after the comma.</source>
        <translation>Verwenden Sie einen Dezimalpunkt, oder setzen Sie ein Leerzeichen nach dem Komma.</translation>
    </message>
    <message>
        <source>A number or a name is missing.</source>
        <translation>Eine Zahl oder ein Name fehlt.</translation>
    </message>
    <message>
        <source>A name with spaces goes in square brackets: [Entry A].</source>
        <translation>Ein Name mit Leerzeichen steht in eckigen Klammern: [Einfahrt A].</translation>
    </message>
    <message>
        <source>The formula is longer than the limit of %1 characters.</source>
        <translation>Die Formel überschreitet die Grenze von %1 Zeichen.</translation>
    </message>
    <message>
        <source>At character %1 of the formula: %2</source>
        <translation>Bei Zeichen %1 der Formel: %2</translation>
    </message>
    <message>
        <source>It is not known which tile of the web map this is.</source>
        <translation>Es ist nicht bekannt, welche Kachel der Webkarte dies ist.</translation>
    </message>
    <message>
        <source>Give its numbers as Z/X/Y, such as 11/385/803.</source>
        <translation>Geben Sie ihre Nummern als Z/X/Y an, etwa 11/385/803.</translation>
    </message>
    <message>
        <source>Its heights are in “%1”, which is not a known unit.</source>
        <translation>Die Höhen sind in „%1“ angegeben, und diese Einheit ist unbekannt.</translation>
    </message>
    <message>
        <source>Say which unit they have.</source>
        <translation>Geben Sie ihre Einheit an.</translation>
    </message>
    <message>
        <source>A tile of a web map has three colours, and this file has not.</source>
        <translation>Eine Kachel einer Webkarte hat drei Farbkanäle, diese Datei nicht.</translation>
    </message>
    <message>
        <source>Import it without an encoding.</source>
        <translation>Importieren Sie sie ohne Kodierung.</translation>
    </message>
    <message>
        <source>This is a colour picture, not a grid of heights.</source>
        <translation>Dies ist ein Farbbild, kein Höhenraster.</translation>
    </message>
    <message>
        <source>Choose an elevation model (a DTM or DEM).</source>
        <translation>Wählen Sie ein Höhenmodell (DGM oder DHM).</translation>
    </message>
    <message>
        <source>If it is an elevation tile of a web map, say how it is encoded. To paint the ground with it, add it as a ground texture instead.</source>
        <translation>Ist es eine Höhenkachel einer Webkarte, geben Sie ihre Kodierung an. Um den Boden damit zu bemalen, fügen Sie es stattdessen als Bodentextur hinzu.</translation>
    </message>
    <message>
        <source>The file does not say where on Earth it lies, and is no 8- or 16-bit picture.</source>
        <translation>Die Datei gibt nicht an, wo auf der Erde sie liegt, und ist kein 8- oder 16-Bit-Bild.</translation>
    </message>
    <message>
        <source>Export it from your map program as a GeoTIFF, not a plain TIFF.</source>
        <translation>Exportieren Sie sie aus Ihrem Kartenprogramm als GeoTIFF, nicht als einfaches TIFF.</translation>
    </message>
    <message>
        <source>Its coordinates are in feet and its heights have no unit, so they were taken as metres.</source>
        <translation>Die Koordinaten sind in Fuß, und die Höhen haben keine Einheit, daher wurden sie als Meter gelesen.</translation>
    </message>
    <message>
        <source>If they are feet, import it again and say so.</source>
        <translation>Sind es Fuß, importieren Sie die Datei erneut und geben Sie das an.</translation>
    </message>
    <message>
        <source>Its heights reach %1 and have no unit. No ground is that many metres high.</source>
        <translation>Die Höhen reichen bis %1 und haben keine Einheit. Kein Gelände ist so viele Meter hoch.</translation>
    </message>
    <message>
        <source>Its points do not lie on an even grid, row by row.</source>
        <translation>Die Punkte liegen nicht Zeile für Zeile auf einem gleichmäßigen Raster.</translation>
    </message>
    <message>
        <source>Sort them by y and then by x, or export the ground as a GeoTIFF.</source>
        <translation>Sortieren Sie sie nach y und dann nach x, oder exportieren Sie das Gelände als GeoTIFF.</translation>
    </message>
    <message>
        <source>None of its cells has a height.</source>
        <translation>Keine der Zellen hat eine Höhe.</translation>
    </message>
    <message>
        <source>Choose a file that covers land.</source>
        <translation>Wählen Sie eine Datei, die Land abdeckt.</translation>
    </message>
    <message>
        <source>The files lie too far apart to be joined.</source>
        <translation>Die Dateien liegen zum Zusammenfügen zu weit auseinander.</translation>
    </message>
    <message>
        <source>Import only tiles that are next to each other.</source>
        <translation>Importieren Sie nur benachbarte Kacheln.</translation>
    </message>
    <message>
        <source>“%1” is not the code of a coordinate system.</source>
        <translation>„%1“ ist nicht der Code eines Koordinatensystems.</translation>
    </message>
    <message>
        <source>Give its EPSG code, such as EPSG:32632.</source>
        <translation>Geben Sie den EPSG-Code an, etwa EPSG:32632.</translation>
    </message>
    <message>
        <source>it refers to other files; a plain GeoTIFF would not</source>
        <translation>sie verweist auf andere Dateien; ein einfaches GeoTIFF täte das nicht</translation>
    </message>
    <message>
        <source>The file does not name its coordinate system.</source>
        <translation>Die Datei nennt ihr Koordinatensystem nicht.</translation>
    </message>
    <message>
        <source>Give its EPSG code, such as EPSG:4326 for degrees.</source>
        <translation>Geben Sie den EPSG-Code an, etwa EPSG:4326 für Grad.</translation>
    </message>
    <message>
        <source>It cannot be read to its end (%1).</source>
        <translation>Die Datei lässt sich nicht bis zum Ende lesen (%1).</translation>
    </message>
    <message>
        <source>It may be cut short or damaged: download or export it again.</source>
        <translation>Sie ist vielleicht unvollständig oder beschädigt: Laden Sie sie erneut herunter, oder exportieren Sie sie neu.</translation>
    </message>
    <message>
        <source>It has %1 by %2 cells, and the limit is %3 million, with %4 along a side.</source>
        <translation>Die Datei hat %1 mal %2 Zellen; die Grenze liegt bei %3 Millionen und %4 je Seite.</translation>
    </message>
    <message>
        <source>The file does not say where on Earth it lies.</source>
        <translation>Die Datei gibt nicht an, wo auf der Erde sie liegt.</translation>
    </message>
    <message>
        <source>Import it, instead of copying it into the scenario.</source>
        <translation>Importieren Sie sie, statt sie ins Szenario zu kopieren.</translation>
    </message>
    <message>
        <source>The file lies far from the scenario’s place on Earth.</source>
        <translation>Die Datei liegt weit vom Ort des Szenarios auf der Erde entfernt.</translation>
    </message>
    <message>
        <source>Import it again, or correct the scenario’s longitude and latitude.</source>
        <translation>Importieren Sie sie erneut, oder korrigieren Sie Längen- und Breitengrad des Szenarios.</translation>
    </message>
    <message>
        <source>The map cannot be read to its end (%1).</source>
        <translation>Die Karte lässt sich nicht bis zum Ende lesen (%1).</translation>
    </message>
    <message>
        <source>It is not an imported photo.</source>
        <translation>Es ist kein importiertes Foto.</translation>
    </message>
    <message>
        <source>The coordinate system “%1” is not known, or is not on Earth.</source>
        <translation>Das Koordinatensystem „%1“ ist unbekannt oder gehört nicht zur Erde.</translation>
    </message>
    <message>
        <source>Its coordinates do not fit its coordinate system.</source>
        <translation>Die Koordinaten passen nicht zum Koordinatensystem.</translation>
    </message>
    <message>
        <source>Give the right EPSG code.</source>
        <translation>Geben Sie den richtigen EPSG-Code an.</translation>
    </message>
    <message>
        <source>Correct it, or write NaN where there is no height.</source>
        <translation>Korrigieren Sie es, oder schreiben Sie NaN, wo es keine Höhe gibt.</translation>
    </message>
    <message>
        <source>There is no device “%1”.</source>
        <translation>Es gibt kein Gerät „%1“.</translation>
    </message>
    <message>
        <source>Add a table [device.%1], or correct the name.</source>
        <translation>Fügen Sie eine Tabelle [device.%1] hinzu, oder korrigieren Sie den Namen.</translation>
    </message>
    <message>
        <source>“%1” cannot have this effect.</source>
        <translation>„%1“ kann diese Wirkung nicht haben.</translation>
    </message>
    <message>
        <source>An axis is a “lever” or a “stick”, and nothing else is.</source>
        <translation>Eine Achse ist „lever“ oder „stick“, und nur Achsen sind das.</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>Belegung</translation>
    </message>
    <message>
        <source>What one key, button or axis does.</source>
        <translation>Was eine Taste, ein Knopf oder eine Achse bewirkt.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>The key, button or axis.</source>
        <translation>Die Taste, der Knopf oder die Achse.</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>A key or button that has to be held first.</source>
        <translation>Eine Taste oder ein Knopf, den man zuerst halten muss.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>What it does to the action.</source>
        <translation>Wie es auf die Aktion wirkt.</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Drücken</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Hebel</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Stick</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertikal</translation>
    </message>
    <message>
        <source>It works the second half of a two-dimensional axis.</source>
        <translation>Steuert die zweite Hälfte einer zweidimensionalen Achse.</translation>
    </message>
    <message>
        <source>Lowest reading</source>
        <translation>Kleinster Wert</translation>
    </message>
    <message>
        <source>What the axis reads at one end.</source>
        <translation>Was die Achse am einen Ende meldet.</translation>
    </message>
    <message>
        <source>Reading at rest</source>
        <translation>Ruhewert</translation>
    </message>
    <message>
        <source>What a stick reads when it is let go.</source>
        <translation>Was ein losgelassener Stick meldet.</translation>
    </message>
    <message>
        <source>Highest reading</source>
        <translation>Größter Wert</translation>
    </message>
    <message>
        <source>What the axis reads at the other end.</source>
        <translation>Was die Achse am anderen Ende meldet.</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Entfalten</translation>
    </message>
    <message>
        <source>For a stick that jumps to its highest reading just off its centre.</source>
        <translation>Für einen Stick, der knapp neben der Mitte auf seinen größten Wert springt.</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>It works the other way round.</source>
        <translation>Wirkt andersherum.</translation>
    </message>
    <message>
        <source>Dead zone</source>
        <translation>Totzone</translation>
    </message>
    <message>
        <source>Movement that does not count: about a stick’s centre, or at each end of a lever.</source>
        <translation>Bewegung, die nicht zählt: um die Mitte eines Sticks oder an den Enden eines Hebels.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Over 1 gives finer control at first, and under 1 at last.</source>
        <translation>Über 1 steuert am Anfang feiner, unter 1 am Ende.</translation>
    </message>
    <message>
        <source>Notches</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>How many steps its travel has. With 0 it has those of the action.</source>
        <translation>Wie viele Stufen der Weg hat. Bei 0 gelten die der Aktion.</translation>
    </message>
    <message>
        <source>Where in the action’s range a lever starts.</source>
        <translation>Wo im Bereich der Aktion ein Hebel beginnt.</translation>
    </message>
    <message>
        <source>Where in the action’s range a lever ends.</source>
        <translation>Wo im Bereich der Aktion ein Hebel endet.</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Bedienelement</translation>
    </message>
    <message>
        <source>This scenario’s own bindings for one action. Change them in Play ▸ Controls.</source>
        <translation>Die eigenen Belegungen dieses Szenarios für eine Aktion. Ändern Sie sie unter Spielen ▸ Steuerung.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>Ergänzend</translation>
    </message>
    <message>
        <source>The usual bindings work too.</source>
        <translation>Die üblichen Belegungen gelten weiterhin.</translation>
    </message>
    <message>
        <source>Bindings</source>
        <translation>Belegungen</translation>
    </message>
    <message>
        <source>Its keys, buttons and axes.</source>
        <translation>Die Tasten, Knöpfe und Achsen dafür.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>A controller that bindings name. Each desk finds out which one it is.</source>
        <translation>Ein Controller, auf den sich Belegungen beziehen. Jedes Pult ermittelt, welcher es ist.</translation>
    </message>
    <message>
        <source>USB ids</source>
        <translation>USB-IDs</translation>
    </message>
    <message>
        <source>Its maker and model, as in 06a3:0c2d. Without them, any device will do.</source>
        <translation>Hersteller und Modell, etwa 06a3:0c2d. Ohne sie passt jedes Gerät.</translation>
    </message>
    <message>
        <source>Left mouse button</source>
        <translation>Linke Maustaste</translation>
    </message>
    <message>
        <source>Right mouse button</source>
        <translation>Rechte Maustaste</translation>
    </message>
    <message>
        <source>Middle mouse button</source>
        <translation>Mittlere Maustaste</translation>
    </message>
    <message>
        <source>Mouse back</source>
        <translation>Maus zurück</translation>
    </message>
    <message>
        <source>Mouse forward</source>
        <translation>Maus vor</translation>
    </message>
    <message>
        <source>Wheel up</source>
        <translation>Mausrad hoch</translation>
    </message>
    <message>
        <source>Wheel down</source>
        <translation>Mausrad runter</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Umschalt</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Strg</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Left stick ↔</source>
        <translation>Linker Stick ↔</translation>
    </message>
    <message>
        <source>Left stick ↕</source>
        <translation>Linker Stick ↕</translation>
    </message>
    <message>
        <source>Right stick ↔</source>
        <translation>Rechter Stick ↔</translation>
    </message>
    <message>
        <source>Right stick ↕</source>
        <translation>Rechter Stick ↕</translation>
    </message>
    <message>
        <source>“%1” is no key, button or axis.</source>
        <translation>„%1“ ist weder Taste noch Knopf noch Achse.</translation>
    </message>
    <message>
        <source>Write it as “key W”, “mouse left”, “pad a”, “DEVICE axis 1”, “DEVICE button 1” or “DEVICE hat 1 up”.</source>
        <translation>Schreiben Sie es als „key W“, „mouse left“, „pad a“, „GERÄT axis 1“, „GERÄT button 1“ oder „GERÄT hat 1 up“.</translation>
    </message>
    <message>
        <source>Hat %1 %2</source>
        <translation>Hat-Schalter %1 %2</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>Achse %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Knopf %1</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>Wheel and pedals</source>
        <translation>Lenkrad und Pedale</translation>
    </message>
    <message>
        <source>Twin quadrants</source>
        <translation>Zwei Hebelquadranten</translation>
    </message>
    <message>
        <source>profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>The profile “%1” is no longer there.</source>
        <translation>Das Profil „%1“ ist nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>Import it again, or choose another.</source>
        <translation>Importieren Sie es erneut, oder wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>The profile “%1” cannot be used, so the defaults apply. %2</source>
        <translation>Das Profil „%1“ ist nicht verwendbar, daher gilt der Standard. %2</translation>
    </message>
    <message>
        <source>It is left as it is. Choose another, or use a newer Waywright.</source>
        <translation>Es bleibt unverändert. Wählen Sie ein anderes, oder verwenden Sie ein neueres Waywright.</translation>
    </message>
    <message>
        <source>The profile “%1” is damaged, so the defaults apply. Line %2: %3</source>
        <translation>Das Profil „%1“ ist beschädigt, daher gilt der Standard. Zeile %2: %3</translation>
    </message>
    <message>
        <source>It is kept as %1. Mend it there, and import it.</source>
        <translation>Es bleibt als %1 erhalten. Reparieren Sie es dort, und importieren Sie es.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a file.</source>
        <translation>„%1“ ist als Dateiname nicht möglich.</translation>
    </message>
    <message>
        <source>Use letters, digits and spaces.</source>
        <translation>Verwenden Sie Buchstaben, Ziffern und Leerzeichen.</translation>
    </message>
    <message>
        <source>There is already a profile “%1”.</source>
        <translation>Es gibt bereits ein Profil „%1“.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The package is damaged or has been altered: “%1” is not as it was exported.</source>
        <translation>Das Paket ist beschädigt oder wurde verändert: „%1“ ist nicht mehr wie beim Export.</translation>
    </message>
    <message>
        <source>Copy it again, or export it again from the studio.</source>
        <translation>Kopieren Sie es erneut, oder exportieren Sie es erneut aus dem Studio.</translation>
    </message>
    <message>
        <source>This zip file is not a Waywright package.</source>
        <translation>Diese ZIP-Datei ist kein Waywright-Paket.</translation>
    </message>
    <message>
        <source>Make a package with Export in the studio.</source>
        <translation>Erstellen Sie ein Paket im Studio mit „Exportieren“.</translation>
    </message>
    <message>
        <source>The package needs the plugin “%1”, which is not loaded.</source>
        <translation>Das Paket braucht das Plugin „%1“, das nicht geladen ist.</translation>
    </message>
    <message>
        <source>Install that plugin.</source>
        <translation>Installieren Sie dieses Plugin.</translation>
    </message>
    <message>
        <source>package</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>This is not a package, or it is damaged (%1).</source>
        <translation>Dies ist kein Paket, oder es ist beschädigt (%1).</translation>
    </message>
    <message>
        <source>The package holds “%1” twice.</source>
        <translation>Das Paket enthält „%1“ zweimal.</translation>
    </message>
    <message>
        <source>The package is past the limit of %1 files or %2 GB.</source>
        <translation>Das Paket überschreitet die Grenze von %1 Dateien oder %2 GB.</translation>
    </message>
    <message>
        <source>The entry “%1” leads out of the package.</source>
        <translation>Der Eintrag „%1“ führt aus dem Paket hinaus.</translation>
    </message>
    <message>
        <source>“%1” keeps the lanes and the id that it was imported with, so it stays one line.</source>
        <translation>„%1“ behält die Fahrstreifen und die ID aus dem Import und bleibt daher eine einzige Linie.</translation>
    </message>
    <message>
        <source>Move its points, or draw a new line onto it.</source>
        <translation>Verschieben Sie ihre Punkte, oder zeichnen Sie eine neue Linie daran.</translation>
    </message>
    <message>
        <source>A line is split at one of its inner points.</source>
        <translation>Eine Linie wird an einem ihrer inneren Punkte geteilt.</translation>
    </message>
    <message>
        <source>Select one, or double-click the line to insert one.</source>
        <translation>Wählen Sie einen aus, oder fügen Sie per Doppelklick auf die Linie einen ein.</translation>
    </message>
    <message>
        <source>Only two lines of the same kind can be joined.</source>
        <translation>Nur zwei Linien derselben Art lassen sich verbinden.</translation>
    </message>
    <message>
        <source>Select both, with Shift.</source>
        <translation>Wählen Sie beide mit Umschalt aus.</translation>
    </message>
    <message>
        <source>“%1” has no length.</source>
        <translation>„%1“ hat keine Länge.</translation>
    </message>
    <message>
        <source>Give it at least two points, or delete it.</source>
        <translation>Geben Sie der Linie mindestens zwei Punkte, oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>“%1” is longer than the limit of %2 km.</source>
        <translation>„%1“ überschreitet die Grenze von %2 km.</translation>
    </message>
    <message>
        <source>Look for a point that has strayed.</source>
        <translation>Suchen Sie nach einem verrutschten Punkt.</translation>
    </message>
    <message>
        <source>“%1” is measured from the point “%2”, which its line does not have.</source>
        <translation>„%1“ wird vom Punkt „%2“ aus gemessen, den die Linie nicht hat.</translation>
    </message>
    <message>
        <source>Give it a new position.</source>
        <translation>Geben Sie eine neue Position an.</translation>
    </message>
    <message>
        <source>“%1” sticks out past the end of its line, so it stands %2 further in.</source>
        <translation>„%1“ ragt über das Ende der Linie hinaus und steht daher %2 weiter innen.</translation>
    </message>
    <message>
        <source>Move it, or make the line longer.</source>
        <translation>Verschieben Sie ihn, oder verlängern Sie die Strecke.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The line’s height here, over the sea.</source>
        <translation>Die Höhe der Linie an dieser Stelle, über dem Meer.</translation>
    </message>
    <message>
        <source>The line’s height here. Leave it empty to follow the ground.</source>
        <translation>Die Höhe der Linie an dieser Stelle. Leer lassen, um dem Boden zu folgen.</translation>
    </message>
    <message>
        <source>As the point before</source>
        <translation>Wie der Punkt davor</translation>
    </message>
    <message>
        <source>Follows the ground</source>
        <translation>Folgt dem Boden</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>Griffe</translation>
    </message>
    <message>
        <source>Automatic handles make a smooth curve by themselves. Aligned ones are yours to drag, and stay opposite each other. Free ones can make a corner.</source>
        <translation>Automatische Griffe bilden von selbst eine glatte Kurve. Ausgerichtete ziehen Sie selbst, und sie bleiben einander gegenüber. Freie können eine Ecke bilden.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>Ausgerichtet</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Handle in, east</source>
        <translation>Griff davor, Ost</translation>
    </message>
    <message>
        <source>Handle in, north</source>
        <translation>Griff davor, Nord</translation>
    </message>
    <message>
        <source>Handle out, east</source>
        <translation>Griff danach, Ost</translation>
    </message>
    <message>
        <source>Handle out, north</source>
        <translation>Griff danach, Nord</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>A point that the line passes through.</source>
        <translation>Ein Punkt, durch den die Linie verläuft.</translation>
    </message>
    <message>
        <source>Where the handle is, measured from its point. A handle of no length is automatic.</source>
        <translation>Wo der Griff liegt, von seinem Punkt aus gemessen. Ein Griff ohne Länge ist automatisch.</translation>
    </message>
    <message>
        <source>Change of gradient</source>
        <translation>Neigungswechsel</translation>
    </message>
    <message>
        <source>The line climbs evenly from one of these to the next.</source>
        <translation>Die Linie steigt von einem zum nächsten gleichmäßig.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Where on the line it is.</source>
        <translation>Wo auf der Linie es liegt.</translation>
    </message>
    <message>
        <source>Where the gradients on its two sides meet.</source>
        <translation>Wo sich die Neigungen beider Seiten treffen.</translation>
    </message>
    <message>
        <source>Steepest gradient</source>
        <translation>Größte Neigung</translation>
    </message>
    <message>
        <source>The line follows the ground no more steeply than this. Cuttings and embankments make up the difference.</source>
        <translation>Steiler folgt die Linie dem Boden nicht. Einschnitte und Dämme gleichen den Unterschied aus.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>The points that the line passes through, in order. Select one in the view to edit it.</source>
        <translation>Die Punkte, durch die die Linie verläuft, der Reihe nach. Wählen Sie zum Bearbeiten einen in der Ansicht aus.</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>Neigungen</translation>
    </message>
    <message>
        <source>Set in the Profile panel. If there are any, they decide the line’s height, and not the ground or its points.</source>
        <translation>Werden im Bereich „Profil“ festgelegt. Gibt es welche, bestimmen sie die Höhe der Linie, nicht der Boden oder ihre Punkte.</translation>
    </message>
    <message>
        <source>The line that it stands on.</source>
        <translation>Die Linie, auf der es steht.</translation>
    </message>
    <message>
        <source>How far from the start of its line it stands. It stays where it is when the line is changed elsewhere.</source>
        <translation>Wie weit vom Anfang seiner Linie es steht. Es bleibt an seinem Platz, wenn die Linie anderswo geändert wird.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>The direction of travel that it belongs to. Forward is the way the line was drawn.</source>
        <translation>Die Fahrtrichtung, für die es gilt. Vorwärts ist die Richtung, in der die Linie gezeichnet wurde.</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Carries a stretch of a line on piers, instead of an embankment.</source>
        <translation>Trägt einen Abschnitt einer Linie auf Pfeilern statt auf einem Damm.</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>Takes a stretch of a line under the ground, instead of a cutting.</source>
        <translation>Führt einen Abschnitt einer Linie unter die Erde statt durch einen Einschnitt.</translation>
    </message>
    <message>
        <source>“%1” is not on its line.</source>
        <translation>„%1“ liegt nicht auf der zugehörigen Linie.</translation>
    </message>
    <message>
        <source>“%1” overlaps another bridge or tunnel.</source>
        <translation>„%1“ überlappt eine andere Brücke oder einen anderen Tunnel.</translation>
    </message>
    <message>
        <source>Move it, or make it shorter.</source>
        <translation>Verschieben oder kürzen Sie es.</translation>
    </message>
    <message>
        <source>Bridges and tunnels</source>
        <translation>Brücken und Tunnel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>How long it is. Its position is its middle.</source>
        <translation>Die Länge. Die Position ist die Mitte.</translation>
    </message>
    <message>
        <source>Waywright cannot start</source>
        <translation>Waywright kann nicht starten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>It was not printed</source>
        <translation>Es wurde nicht gedruckt</translation>
    </message>
    <message>
        <source>The printer or the file could not be written to.</source>
        <translation>Die Ausgabe an den Drucker oder in die Datei ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Write a picture of the window once it has settled, and exit.</source>
        <translation>Ein Bild des Fensters speichern, sobald es fertig aufgebaut ist, und beenden.</translation>
    </message>
    <message>
        <source>The language of the interface, such as en.</source>
        <translation>Die Sprache der Oberfläche, etwa en.</translation>
    </message>
    <message>
        <source>Join the class that has this link.</source>
        <translation>Der Klasse mit diesem Link beitreten.</translation>
    </message>
    <message>
        <source>A scenario’s folder, a package, or a recording.</source>
        <translation>Der Ordner eines Szenarios, ein Paket oder eine Aufzeichnung.</translation>
    </message>
    <message>
        <source>Only one scenario can be opened.</source>
        <translation>Es kann nur ein Szenario geöffnet werden.</translation>
    </message>
    <message>
        <source>See --help.</source>
        <translation>Siehe --help.</translation>
    </message>
    <message>
        <source>Picture &amp;Quality</source>
        <translation>Bild&amp;qualität</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available, so nothing can be drawn.</source>
        <translation>OpenGL 3.3 ist nicht verfügbar, daher kann nichts gezeichnet werden.</translation>
    </message>
    <message>
        <source>Install or update the graphics driver. Mesa’s software driver is enough.</source>
        <translation>Installieren oder aktualisieren Sie den Grafiktreiber. Der Softwaretreiber von Mesa genügt.</translation>
    </message>
    <message>
        <source>There is no display, so OpenGL is not available.</source>
        <translation>Es gibt keine Anzeige, daher ist OpenGL nicht verfügbar.</translation>
    </message>
    <message>
        <source>Run the program on a desktop, or under xvfb-run.</source>
        <translation>Starten Sie das Programm auf einem Desktop oder unter xvfb-run.</translation>
    </message>
    <message>
        <source>The graphics driver cannot make a picture of that size.</source>
        <translation>Der Grafiktreiber kann kein Bild dieser Größe erzeugen.</translation>
    </message>
    <message>
        <source>Ask for a smaller one.</source>
        <translation>Wählen Sie ein kleineres.</translation>
    </message>
    <message>
        <source>The picture could not be encoded</source>
        <translation>Das Bild konnte nicht kodiert werden</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>The model cannot be read (%1).</source>
        <translation>Das Modell lässt sich nicht lesen (%1).</translation>
    </message>
    <message>
        <source>It may be cut short or damaged: export it again, best as glTF (.glb).</source>
        <translation>Es ist vielleicht unvollständig oder beschädigt: Exportieren Sie es erneut, am besten als glTF (.glb).</translation>
    </message>
    <message>
        <source>It has more than %1 million triangles.</source>
        <translation>Es hat mehr als %1 Millionen Dreiecke.</translation>
    </message>
    <message>
        <source>Make it simpler in a modelling program.</source>
        <translation>Vereinfachen Sie es in einem Modellierprogramm.</translation>
    </message>
    <message>
        <source>It is not in the model’s folder.</source>
        <translation>Sie liegt nicht im Ordner des Modells.</translation>
    </message>
    <message>
        <source>Put it there, and import the model again.</source>
        <translation>Legen Sie sie dort ab und importieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>The texture “%1” was left out. %2</source>
        <translation>Die Textur „%1“ wurde ausgelassen. %2</translation>
    </message>
    <message>
        <source>it is not glTF, OBJ, FBX or AC3D</source>
        <translation>es ist weder glTF, OBJ, FBX noch AC3D</translation>
    </message>
    <message>
        <source>It needs “%1”, which is not in its folder.</source>
        <translation>Es braucht die Datei „%1“, die nicht in seinem Ordner liegt.</translation>
    </message>
    <message>
        <source>“%1” is not in the model’s folder, so its colours are missing.</source>
        <translation>„%1“ liegt nicht im Ordner des Modells, daher fehlen seine Farben.</translation>
    </message>
    <message>
        <source>It has no surfaces, only points or lines.</source>
        <translation>Es hat keine Flächen, nur Punkte oder Linien.</translation>
    </message>
    <message>
        <source>Export it again with its faces.</source>
        <translation>Exportieren Sie es erneut mit seinen Flächen.</translation>
    </message>
    <message>
        <source>a corner’s place is no number, or is too far away</source>
        <translation>die Lage einer Ecke ist keine Zahl oder zu weit entfernt</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>An imported model. Place it from the library, or choose it in a row or a scatter rule.</source>
        <translation>Ein importiertes Modell. Platzieren Sie es aus der Bibliothek oder wählen Sie es in einer Reihe oder Streuregel.</translation>
    </message>
    <message>
        <source>Imported models</source>
        <translation>Importierte Modelle</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>One of the files that have been imported into the scenario.</source>
        <translation>Eine der Dateien, die in das Szenario importiert wurden.</translation>
    </message>
    <message>
        <source>How tall it is. Set this if the file was not made in metres.</source>
        <translation>Wie hoch es ist. Geben Sie das an, wenn die Datei nicht in Metern erstellt wurde.</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Stand it up</source>
        <translation>Aufrichten</translation>
    </message>
    <message>
        <source>For a model that lies on its back, because its file has z up.</source>
        <translation>Für ein Modell, das auf dem Rücken liegt, weil z in seiner Datei nach oben zeigt.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Turns it clockwise, so that its front is where it is heading.</source>
        <translation>Dreht es im Uhrzeigersinn, damit die Vorderseite in seine Richtung zeigt.</translation>
    </message>
    <message>
        <source>Keep its origin</source>
        <translation>Ursprung behalten</translation>
    </message>
    <message>
        <source>Place it by the file’s own origin, and not by the middle of its underside.</source>
        <translation>Nach dem Ursprung der Datei platzieren, nicht nach der Mitte der Unterseite.</translation>
    </message>
    <message>
        <source>Spruce</source>
        <translation>Fichte</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Kiefer</translation>
    </message>
    <message>
        <source>Birch</source>
        <translation>Birke</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Busch</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Felsblock</translation>
    </message>
    <message>
        <source>Tuft of grass</source>
        <translation>Grasbüschel</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Blumen</translation>
    </message>
    <message>
        <source>Fence, 3 m</source>
        <translation>Zaun, 3 m</translation>
    </message>
    <message>
        <source>Telegraph pole</source>
        <translation>Telegrafenmast</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG or BMP picture.</source>
        <translation>Es ist kein PNG-, JPEG- oder BMP-Bild.</translation>
    </message>
    <message>
        <source>Save it as one of those.</source>
        <translation>Speichern Sie es in einem dieser Formate.</translation>
    </message>
    <message>
        <source>It is more than %1 pixels a side.</source>
        <translation>Es hat mehr als %1 Pixel pro Seite.</translation>
    </message>
    <message>
        <source>Save it at %1 pixels a side or less.</source>
        <translation>Speichern Sie es mit höchstens %1 Pixeln pro Seite.</translation>
    </message>
    <message>
        <source>The picture cannot be read to its end.</source>
        <translation>Das Bild lässt sich nicht bis zum Ende lesen.</translation>
    </message>
    <message>
        <source>It may be cut short or damaged: save it again.</source>
        <translation>Es ist vielleicht unvollständig oder beschädigt: Speichern Sie es erneut.</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>ist über</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>ist unter</translation>
    </message>
    <message>
        <source>is exactly</source>
        <translation>ist genau</translation>
    </message>
    <message>
        <source>is %1</source>
        <translation>ist %1</translation>
    </message>
    <message>
        <source>is not %1</source>
        <translation>ist nicht %1</translation>
    </message>
    <message>
        <source>A wrong answer</source>
        <translation>Eine falsche Antwort</translation>
    </message>
    <message>
        <source>Reaction time</source>
        <translation>Reaktionszeit</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Whose value it is.</source>
        <translation>Wessen Wert es ist.</translation>
    </message>
    <message>
        <source>The student’s vehicle</source>
        <translation>Das Fahrzeug des Schülers</translation>
    </message>
    <message>
        <source>What is looked at.</source>
        <translation>Was betrachtet wird.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>What has to be true of it.</source>
        <translation>Was dafür gelten muss.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>What it is compared with.</source>
        <translation>Womit verglichen wird.</translation>
    </message>
    <message>
        <source>Such as speed &gt; 40 km/h and [Count] &lt; 3. It can use the student’s values, time, score, a [Variable], and [Any object].value.</source>
        <translation>Etwa speed &gt; 40 km/h and [Anzahl] &lt; 3. Möglich sind die Werte des Schülers, time, score, eine [Variable] und [Beliebiges Objekt].value.</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>When something happens, and if some things are so, then it acts.</source>
        <translation>Wenn etwas geschieht und bestimmte Bedingungen gelten, handelt er.</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartend</translation>
    </message>
    <message>
        <source>fired</source>
        <translation>ausgelöst</translation>
    </message>
    <message>
        <source>Times fired</source>
        <translation>Anzahl der Auslösungen</translation>
    </message>
    <message>
        <source>Number of the answer</source>
        <translation>Nummer der Antwort</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Something that the student is to do. Its name is what they read. The exercise ends when all are met.</source>
        <translation>Etwas, das der Schüler tun soll. Er liest den Namen des Ziels. Die Übung endet, wenn alle erreicht sind.</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>met</source>
        <translation>erreicht</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>The exercise that it belongs to.</source>
        <translation>Die zugehörige Übung.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Something that has to be so.</source>
        <translation>Etwas, das gelten muss.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Something that an exercise does.</source>
        <translation>Etwas, das eine Übung tut.</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>What kind of thing happens.</source>
        <translation>Was geschieht.</translation>
    </message>
    <message>
        <source>Show a message</source>
        <translation>Meldung zeigen</translation>
    </message>
    <message>
        <source>Ask a question</source>
        <translation>Frage stellen</translation>
    </message>
    <message>
        <source>Change the weather</source>
        <translation>Wetter ändern</translation>
    </message>
    <message>
        <source>Set a variable</source>
        <translation>Variable setzen</translation>
    </message>
    <message>
        <source>Mark the student down</source>
        <translation>Dem Schüler Punkte abziehen</translation>
    </message>
    <message>
        <source>End: passed, if the score allows</source>
        <translation>Ende: bestanden, wenn die Punktzahl reicht</translation>
    </message>
    <message>
        <source>End: failed</source>
        <translation>Ende: nicht bestanden</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>What the student reads.</source>
        <translation>Was der Schüler liest.</translation>
    </message>
    <message>
        <source>What the student reads</source>
        <translation>Was der Schüler liest</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Up to four, one on each line.</source>
        <translation>Bis zu vier, eine pro Zeile.</translation>
    </message>
    <message>
        <source>The answers, one on each line</source>
        <translation>Die Antworten, eine pro Zeile</translation>
    </message>
    <message>
        <source>Number of the right line</source>
        <translation>Nummer der richtigen Zeile</translation>
    </message>
    <message>
        <source>Any other answer, or none, is a fault.</source>
        <translation>Jede andere oder keine Antwort ist ein Fehler.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>What it is done to.</source>
        <translation>Womit es geschieht.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>What is done to it.</source>
        <translation>Was damit geschieht.</translation>
    </message>
    <message>
        <source>What it becomes.</source>
        <translation>Was daraus wird.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>The one that is set.</source>
        <translation>Welche gesetzt wird.</translation>
    </message>
    <message>
        <source>Which variable?</source>
        <translation>Welche Variable?</translation>
    </message>
    <message>
        <source>A number, or a formula such as [Count] + 1.</source>
        <translation>Eine Zahl oder eine Formel wie [Anzahl] + 1.</translation>
    </message>
    <message>
        <source>A number, or a formula</source>
        <translation>Eine Zahl oder eine Formel</translation>
    </message>
    <message>
        <source>What it costs, out of 100.</source>
        <translation>Was es kostet, von 100 Punkten.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>What it waits for.</source>
        <translation>Worauf gewartet wird.</translation>
    </message>
    <message>
        <source>A time has passed</source>
        <translation>Eine Zeit ist vergangen</translation>
    </message>
    <message>
        <source>A place is reached</source>
        <translation>Ein Ort wird erreicht</translation>
    </message>
    <message>
        <source>A zone is entered</source>
        <translation>Eine Zone wird erreicht</translation>
    </message>
    <message>
        <source>A value crosses a limit</source>
        <translation>Ein Wert passiert eine Grenze</translation>
    </message>
    <message>
        <source>A control is worked</source>
        <translation>Ein Bedienelement wird betätigt</translation>
    </message>
    <message>
        <source>Another event happens</source>
        <translation>Ein anderes Ereignis tritt ein</translation>
    </message>
    <message>
        <source>A fault is made</source>
        <translation>Ein Fehler wird gemacht</translation>
    </message>
    <message>
        <source>The journey is over</source>
        <translation>Die Fahrt ist zu Ende</translation>
    </message>
    <message>
        <source>A formula becomes true</source>
        <translation>Eine Formel wird wahr</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Since the start. Type “4:30” for minutes and seconds.</source>
        <translation>Seit dem Start. Geben Sie „4:30“ für Minuten und Sekunden ein.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Anything that stands somewhere.</source>
        <translation>Alles, was irgendwo steht.</translation>
    </message>
    <message>
        <source>Which place?</source>
        <translation>Welcher Ort?</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Innerhalb von</translation>
    </message>
    <message>
        <source>How near the vehicle’s leading end has to come, as the crow flies.</source>
        <translation>Wie nah die Spitze des Fahrzeugs kommen muss, in Luftlinie.</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Draw one with the Zone tool.</source>
        <translation>Zeichnen Sie eine mit dem Werkzeug „Zone“.</translation>
    </message>
    <message>
        <source>Which zone?</source>
        <translation>Welche Zone?</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Durch</translation>
    </message>
    <message>
        <source>The vehicle that has to get there.</source>
        <translation>Das Fahrzeug, das dorthin gelangen muss.</translation>
    </message>
    <message>
        <source>The student</source>
        <translation>Der Schüler</translation>
    </message>
    <message>
        <source>What the student presses, or moves further.</source>
        <translation>Was der Schüler drückt oder weiter bewegt.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>A trigger that fires, or an objective that is met.</source>
        <translation>Ein Auslöser, der auslöst, oder ein Ziel, das erreicht wird.</translation>
    </message>
    <message>
        <source>Which event?</source>
        <translation>Welches Ereignis?</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>The rule that the student breaks.</source>
        <translation>Die Regel, gegen die der Schüler verstößt.</translation>
    </message>
    <message>
        <source>Any fault</source>
        <translation>Beliebiger Fehler</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Falls</translation>
    </message>
    <message>
        <source>All of these have to be so at that moment.</source>
        <translation>All dies muss in diesem Moment gelten.</translation>
    </message>
    <message>
        <source>And formula</source>
        <translation>Und Formel</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>What happens, in this order.</source>
        <translation>Was geschieht, in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>After a delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>How long it waits before it acts.</source>
        <translation>Wie lange er wartet, bevor er handelt.</translation>
    </message>
    <message>
        <source>Random delay</source>
        <translation>Zufällige Verzögerung</translation>
    </message>
    <message>
        <source>It waits up to this much longer, differently in each run.</source>
        <translation>Er wartet bis zu so viel länger, in jedem Lauf anders.</translation>
    </message>
    <message>
        <source>One by chance</source>
        <translation>Eine per Zufall</translation>
    </message>
    <message>
        <source>Only one of the actions happens, drawn anew in each run.</source>
        <translation>Nur eine der Aktionen geschieht, in jedem Lauf neu ausgelost.</translation>
    </message>
    <message>
        <source>Every time</source>
        <translation>Jedes Mal</translation>
    </message>
    <message>
        <source>It fires up to %1 times. Without this, it fires once.</source>
        <translation>Er löst bis zu %1-mal aus, sonst nur einmal.</translation>
    </message>
    <message>
        <source>On at the start</source>
        <translation>Anfangs eingeschaltet</translation>
    </message>
    <message>
        <source>One that is off waits for another trigger to switch it on.</source>
        <translation>Ist er aus, wartet er, bis ein anderer Auslöser ihn einschaltet.</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Erforderlich</translation>
    </message>
    <message>
        <source>Nobody passes without it.</source>
        <translation>Ohne dieses Ziel besteht niemand.</translation>
    </message>
    <message>
        <source>What missing it costs, out of 100.</source>
        <translation>Was das Verfehlen kostet, von 100 Punkten.</translation>
    </message>
    <message>
        <source>Takes over</source>
        <translation>Übernimmt</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Erledigt: %1</translation>
    </message>
    <message>
        <source>Question: %1</source>
        <translation>Frage: %1</translation>
    </message>
    <message>
        <source>Answered “%1” after %2.</source>
        <translation>Nach %2 mit „%1“ geantwortet.</translation>
    </message>
    <message>
        <source>“%1” is the wrong answer to “%2”</source>
        <translation>„%1“ ist die falsche Antwort auf „%2“</translation>
    </message>
    <message>
        <source>The time limit of %1 is up.</source>
        <translation>Das Zeitlimit von %1 ist abgelaufen.</translation>
    </message>
    <message>
        <source>Reacted to “%1” in %2.</source>
        <translation>Nach %2 auf „%1“ reagiert.</translation>
    </message>
    <message>
        <source>No reaction to “%1” within %2.</source>
        <translation>Keine Reaktion auf „%1“ innerhalb von %2.</translation>
    </message>
    <message>
        <source>Not answered: %1</source>
        <translation>Nicht beantwortet: %1</translation>
    </message>
    <message>
        <source>Not done: %1</source>
        <translation>Nicht erledigt: %1</translation>
    </message>
    <message>
        <source>There was an accident.</source>
        <translation>Es gab einen Unfall.</translation>
    </message>
    <message>
        <source>The score is under the pass mark.</source>
        <translation>Die Punktzahl liegt unter der Bestehensgrenze.</translation>
    </message>
    <message>
        <source>There is no exercise “%1”.</source>
        <translation>Es gibt keine Übung „%1“.</translation>
    </message>
    <message>
        <source>Add one in the studio’s Exercises panel.</source>
        <translation>Fügen Sie im Studio im Bereich „Übungen“ eine hinzu.</translation>
    </message>
    <message>
        <source>Complete the journey</source>
        <translation>Die Fahrt abschließen</translation>
    </message>
    <message>
        <source>An area that a trigger or an objective can wait for a vehicle to enter. Students do not see it.</source>
        <translation>Ein Gebiet, bei dem ein Auslöser oder Ziel auf die Einfahrt eines Fahrzeugs warten kann. Schüler sehen es nicht.</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>How far it reaches from its middle line.</source>
        <translation>Wie weit sie von ihrer Mittellinie aus reicht.</translation>
    </message>
    <message>
        <source>Draws the circle out into a strip, along its heading.</source>
        <translation>Zieht den Kreis in seiner Richtung zu einem Streifen aus.</translation>
    </message>
    <message>
        <source>A number that triggers can set and test.</source>
        <translation>Eine Zahl, die Auslöser setzen und prüfen können.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>Its value when an exercise begins.</source>
        <translation>Ihr Wert zu Beginn einer Übung.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>What one kind of fault costs.</source>
        <translation>Was eine Fehlerart kostet.</translation>
    </message>
    <message>
        <source>The kind of fault.</source>
        <translation>Die Art des Fehlers.</translation>
    </message>
    <message>
        <source>What the student has to react to.</source>
        <translation>Worauf der Schüler reagieren muss.</translation>
    </message>
    <message>
        <source>To which event?</source>
        <translation>Auf welches Ereignis?</translation>
    </message>
    <message>
        <source>What the student has to work.</source>
        <translation>Was der Schüler bedienen muss.</translation>
    </message>
    <message>
        <source>More than this is a fault. For a time, type “4:30” for minutes and seconds.</source>
        <translation>Mehr als das ist ein Fehler. Geben Sie bei einer Zeit „4:30“ für Minuten und Sekunden ein.</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Wie üblich</translation>
    </message>
    <message>
        <source>Its weight: what each such fault costs, out of 100.</source>
        <translation>Die Gewichtung: was jeder solche Fehler kostet, von 100 Punkten.</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Durchfallen</translation>
    </message>
    <message>
        <source>One such fault ends the exercise, as failed.</source>
        <translation>Ein solcher Fehler beendet die Übung als nicht bestanden.</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>A vehicle that is left out.</source>
        <translation>Ein Fahrzeug, das ausgelassen wird.</translation>
    </message>
    <message>
        <source>It is not in this exercise.</source>
        <translation>Es kommt in dieser Übung nicht vor.</translation>
    </message>
    <message>
        <source>One lesson in this world, with its own briefing, objectives, triggers and marking.</source>
        <translation>Eine Lektion in dieser Welt, mit eigener Einweisung, eigenen Zielen, Auslösern und eigener Bewertung.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punktzahl</translation>
    </message>
    <message>
        <source>Number of faults</source>
        <translation>Anzahl der Fehler</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Exercises are listed by this.</source>
        <translation>Danach werden die Übungen sortiert.</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Einweisung</translation>
    </message>
    <message>
        <source>What the student reads first. The objectives, the timetable and the route sheet are added to it.</source>
        <translation>Was der Schüler zuerst liest. Die Ziele, der Fahrplan und das Streckenblatt werden angefügt.</translation>
    </message>
    <message>
        <source>The scenario’s description</source>
        <translation>Die Beschreibung des Szenarios</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>An exam hides the aids, and allows no pause, restart, automatic driver or taking over.</source>
        <translation>Eine Prüfung blendet die Hilfen aus und erlaubt weder Pause, Neustart, automatischen Fahrer noch Übernahme.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Exam</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Student drives</source>
        <translation>Schüler fährt</translation>
    </message>
    <message>
        <source>Automatic drivers drive the others.</source>
        <translation>Die anderen werden von automatischen Fahrern gefahren.</translation>
    </message>
    <message>
        <source>The usual vehicle</source>
        <translation>Das übliche Fahrzeug</translation>
    </message>
    <message>
        <source>The automatic driver brings the vehicle here unseen, and the student takes over.</source>
        <translation>Der automatische Fahrer bringt das Fahrzeug ungesehen hierher, dann übernimmt der Schüler.</translation>
    </message>
    <message>
        <source>The beginning</source>
        <translation>Der Anfang</translation>
    </message>
    <message>
        <source>Vehicles left out</source>
        <translation>Ausgelassene Fahrzeuge</translation>
    </message>
    <message>
        <source>Those that belong to other exercises.</source>
        <translation>Solche, die zu anderen Übungen gehören.</translation>
    </message>
    <message>
        <source>Pass mark</source>
        <translation>Bestehensgrenze</translation>
    </message>
    <message>
        <source>The least score that passes. A student starts with 100, and loses points for faults and missed objectives.</source>
        <translation>Die niedrigste Punktzahl zum Bestehen. Ein Schüler beginnt mit 100 und verliert Punkte für Fehler und verfehlte Ziele.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>What each kind of fault costs. An accident always fails.</source>
        <translation>Was jede Fehlerart kostet. Mit einem Unfall fällt man immer durch.</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>Makes runs differ: one of its actions is drawn when the exercise begins.</source>
        <translation>Macht Läufe verschieden: Zu Beginn der Übung wird eine ihrer Aktionen ausgelost.</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>Variationen</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Eine von</translation>
    </message>
    <message>
        <source>Each is equally likely. The run’s seed decides.</source>
        <translation>Alle sind gleich wahrscheinlich. Der Startwert des Laufs entscheidet.</translation>
    </message>
    <message>
        <source>Expectation</source>
        <translation>Erwartung</translation>
    </message>
    <message>
        <source>Something that must be true of a test’s run.</source>
        <translation>Etwas, das für den Lauf eines Tests gelten muss.</translation>
    </message>
    <message>
        <source>That</source>
        <translation>Es gilt</translation>
    </message>
    <message>
        <source>What must be true.</source>
        <translation>Was gelten muss.</translation>
    </message>
    <message>
        <source>This fault is not made</source>
        <translation>Dieser Fehler wird nicht gemacht</translation>
    </message>
    <message>
        <source>This fault is made</source>
        <translation>Dieser Fehler wird gemacht</translation>
    </message>
    <message>
        <source>This event happens</source>
        <translation>Dieses Ereignis tritt ein</translation>
    </message>
    <message>
        <source>This event never happens</source>
        <translation>Dieses Ereignis tritt nie ein</translation>
    </message>
    <message>
        <source>The score is at least</source>
        <translation>Die Punktzahl ist mindestens</translation>
    </message>
    <message>
        <source>The score is at most</source>
        <translation>Die Punktzahl ist höchstens</translation>
    </message>
    <message>
        <source>A formula is true at the end</source>
        <translation>Eine Formel ist am Ende wahr</translation>
    </message>
    <message>
        <source>The rule that is broken.</source>
        <translation>Die Regel, gegen die verstoßen wird.</translation>
    </message>
    <message>
        <source>It must happen no later than this.</source>
        <translation>Es muss spätestens dann geschehen.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Das Ende</translation>
    </message>
    <message>
        <source>Out of 100.</source>
        <translation>Von 100.</translation>
    </message>
    <message>
        <source>Such as distance &gt; 4 km.</source>
        <translation>Etwa distance &gt; 4 km.</translation>
    </message>
    <message>
        <source>Proves that an exercise works: a driver, a seed, and what must happen.</source>
        <translation>Belegt, dass eine Übung funktioniert: ein Fahrer, ein Startwert und was geschehen muss.</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Fahrer</translation>
    </message>
    <message>
        <source>Who takes the student’s seat.</source>
        <translation>Wer den Platz des Schülers einnimmt.</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>Umsichtig</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Untätig</translation>
    </message>
    <message>
        <source>Speeding</source>
        <translation>Zu schnelles Fahren</translation>
    </message>
    <message>
        <source>Ignores signals</source>
        <translation>Missachtet Signale</translation>
    </message>
    <message>
        <source>A recorded run</source>
        <translation>Ein aufgezeichneter Lauf</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>What a person did. “Keep as Test” after a drive makes one.</source>
        <translation>Was ein Mensch getan hat. „Als Test behalten“ nach einer Fahrt legt einen an.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>It decides the variations, and all else that is random.</source>
        <translation>Er bestimmt die Variationen und alles andere Zufällige.</translation>
    </message>
    <message>
        <source>Runs for</source>
        <translation>Laufdauer</translation>
    </message>
    <message>
        <source>It stops after this long, if it has not ended.</source>
        <translation>Nach dieser Zeit stoppt er, falls er noch nicht zu Ende ist.</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Bis zum Ende</translation>
    </message>
    <message>
        <source>The driver must</source>
        <translation>Der Fahrer muss</translation>
    </message>
    <message>
        <source>How the exercise has to end.</source>
        <translation>Wie die Übung enden muss.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Bestehen</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Durchfallen</translation>
    </message>
    <message>
        <source>Pass or fail, or not finish</source>
        <translation>Bestehen, durchfallen oder nicht beenden</translation>
    </message>
    <message>
        <source>What else has to happen, or not.</source>
        <translation>Was sonst geschehen muss oder nicht geschehen darf.</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>No event of this exercise is chosen.</source>
        <translation>Es ist kein Ereignis dieser Übung gewählt.</translation>
    </message>
    <message>
        <source>Choose one of its triggers or objectives.</source>
        <translation>Wählen Sie einen ihrer Auslöser oder eines ihrer Ziele.</translation>
    </message>
    <message>
        <source>A formula is empty.</source>
        <translation>Eine Formel ist leer.</translation>
    </message>
    <message>
        <source>Type one.</source>
        <translation>Geben Sie eine ein.</translation>
    </message>
    <message>
        <source>What it looks at has no “%1” in this exercise.</source>
        <translation>Das betrachtete Objekt hat in dieser Übung keinen Wert „%1“.</translation>
    </message>
    <message>
        <source>Choose another object.</source>
        <translation>Wählen Sie ein anderes Objekt.</translation>
    </message>
    <message>
        <source>Choose one, or pick it in the view.</source>
        <translation>Wählen Sie eines oder klicken Sie es in der Ansicht an.</translation>
    </message>
    <message>
        <source>What is to get there cannot move.</source>
        <translation>Was dorthin gelangen soll, kann sich nicht bewegen.</translation>
    </message>
    <message>
        <source>Choose a vehicle that is driven.</source>
        <translation>Wählen Sie ein Fahrzeug, das gefahren wird.</translation>
    </message>
    <message>
        <source>No variable is chosen.</source>
        <translation>Es ist keine Variable gewählt.</translation>
    </message>
    <message>
        <source>Add one, and choose it.</source>
        <translation>Fügen Sie eine hinzu und wählen Sie sie.</translation>
    </message>
    <message numerus="yes">
        <source>A question has %n answer(s).</source>
        <translation>
            <numerusform>Eine Frage hat %n Antwort.</numerusform>
            <numerusform>Eine Frage hat %n Antworten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give it up to %1, one on each line, with the right one among them.</source>
        <translation>Geben Sie bis zu %1 an, eine pro Zeile, darunter die richtige.</translation>
    </message>
    <message>
        <source>A message or a question has no text.</source>
        <translation>Eine Meldung oder Frage hat keinen Text.</translation>
    </message>
    <message>
        <source>Type what the student is to read.</source>
        <translation>Geben Sie ein, was der Schüler lesen soll.</translation>
    </message>
    <message>
        <source>No object, or more than one, is called “%1”.</source>
        <translation>Kein Objekt oder mehr als eines heißt „%1“.</translation>
    </message>
    <message>
        <source>Check the name, or use its id.</source>
        <translation>Prüfen Sie den Namen oder verwenden Sie die ID.</translation>
    </message>
    <message>
        <source>There is no value or variable called “%1”.</source>
        <translation>Es gibt keinen Wert und keine Variable namens „%1“.</translation>
    </message>
    <message>
        <source>Use a variable, or one of: %1.</source>
        <translation>Verwenden Sie eine Variable oder einen dieser Werte: %1.</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Fahren</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Benutzen</translation>
    </message>
    <message>
        <source>Steer one</source>
        <translation>Einen steuern</translation>
    </message>
    <message>
        <source>Carry</source>
        <translation>Tragen</translation>
    </message>
    <message>
        <source>Permission</source>
        <translation>Berechtigung</translation>
    </message>
    <message>
        <source>One thing that a role may work.</source>
        <translation>Etwas, das eine Rolle bedienen darf.</translation>
    </message>
    <message>
        <source>Class role</source>
        <translation>Klassenrolle</translation>
    </message>
    <message>
        <source>What some of the students may do when a class shares the scenario.</source>
        <translation>Was einige der Schüler tun dürfen, wenn eine Klasse das Szenario gemeinsam nutzt.</translation>
    </message>
    <message>
        <source>Class roles</source>
        <translation>Klassenrollen</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>A vehicle, a race, a kind of agent, a slider, a button or a tool.</source>
        <translation>Ein Fahrzeug, ein Rennen, eine Agentenart, ein Schieberegler, eine Schaltfläche oder ein Werkzeug.</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Wie</translation>
    </message>
    <message>
        <source>Agents can be carried about, or each student steers one.</source>
        <translation>Agenten können umhergetragen werden, oder jeder Schüler steuert einen.</translation>
    </message>
    <message>
        <source>A student who joins gets the role with the lowest number that has room.</source>
        <translation>Wer beitritt, erhält die Rolle mit der niedrigsten Nummer, in der noch Platz ist.</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Schüler</translation>
    </message>
    <message>
        <source>How many can have it in one world.</source>
        <translation>Wie viele sie in einer Welt haben können.</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Beliebig viele</translation>
    </message>
    <message>
        <source>May work</source>
        <translation>Darf bedienen</translation>
    </message>
    <message>
        <source>Each student gets one of the vehicles. With nothing here, they watch.</source>
        <translation>Jeder Schüler erhält eines der Fahrzeuge. Steht hier nichts, schauen sie zu.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>the student</source>
        <translation>der Schüler</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Bei %1</translation>
    </message>
    <message>
        <source>When %1 is within %2 of %3</source>
        <translation>Wenn %1 höchstens %2 von %3 entfernt ist</translation>
    </message>
    <message>
        <source>When %1 enters %2</source>
        <translation>Wenn %1 %2 erreicht</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>Wenn %1</translation>
    </message>
    <message>
        <source>When the student works: %1</source>
        <translation>Wenn der Schüler bedient: %1</translation>
    </message>
    <message>
        <source>After “%1”</source>
        <translation>Nach „%1“</translation>
    </message>
    <message>
        <source>On a fault (%1)</source>
        <translation>Bei einem Fehler (%1)</translation>
    </message>
    <message>
        <source>When the journey is over</source>
        <translation>Wenn die Fahrt zu Ende ist</translation>
    </message>
    <message>
        <source>say “%1”</source>
        <translation>„%1“ melden</translation>
    </message>
    <message>
        <source>ask “%1”</source>
        <translation>„%1“ fragen</translation>
    </message>
    <message>
        <source>make it %1</source>
        <translation>Wetter auf %1 stellen</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <source>take %1 points</source>
        <translation>%1 Punkte abziehen</translation>
    </message>
    <message>
        <source>nothing yet</source>
        <translation>noch nichts</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, oder </translation>
    </message>
    <message>
        <source>, and </source>
        <translation>, und </translation>
    </message>
    <message>
        <source>%1, if %2</source>
        <translation>%1, falls %2</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>%1, then after %2 %3</source>
        <translation>%1, dann nach %2 %3</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, dann %2</translation>
    </message>
    <message>
        <source>By chance, %1</source>
        <translation>Per Zufall: %1</translation>
    </message>
    <message>
        <source>Driver: %1. Must: %2</source>
        <translation>Fahrer: %1. Muss: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n rule(s) and a pass mark of %2</source>
        <translation>
            <numerusform>%1, mit %n Regel und einer Bestehensgrenze von %2</numerusform>
            <numerusform>%1, mit %n Regeln und einer Bestehensgrenze von %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts at %1</source>
        <translation>Beginnt bei %1</translation>
    </message>
    <message>
        <source>“%1” has no picture yet.</source>
        <translation>„%1“ hat noch kein Bild.</translation>
    </message>
    <message>
        <source>Choose one in its properties.</source>
        <translation>Wählen Sie eines in den Eigenschaften.</translation>
    </message>
    <message>
        <source>“%1” is not used: its material has a texture already.</source>
        <translation>„%1“ wird nicht verwendet: Das Material hat schon eine Textur.</translation>
    </message>
    <message>
        <source>Give it another material, or delete one of the two.</source>
        <translation>Wählen Sie ein anderes Material oder löschen Sie eine der beiden.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>A place that the brush passed.</source>
        <translation>Eine Stelle, über die der Pinsel ging.</translation>
    </message>
    <message>
        <source>Brush stroke</source>
        <translation>Pinselstrich</translation>
    </message>
    <message>
        <source>A change of the ground by hand. It lies on top of the terrain graph.</source>
        <translation>Eine Änderung des Bodens von Hand. Sie liegt über dem Geländegraphen.</translation>
    </message>
    <message>
        <source>Sculpting</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Strokes are applied from the lowest number up.</source>
        <translation>Striche werden von der niedrigsten Nummer aufwärts angewendet.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>What it does to the ground.</source>
        <translation>Was er mit dem Boden macht.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Anheben</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Absenken</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Einebnen</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>What is painted. Meadow also clears forest.</source>
        <translation>Was gemalt wird. Wiese entfernt auch Wald.</translation>
    </message>
    <message>
        <source>How far to each side it reaches.</source>
        <translation>Wie weit er nach jeder Seite reicht.</translation>
    </message>
    <message>
        <source>How far it moves the ground in its middle.</source>
        <translation>Wie weit er den Boden in seiner Mitte bewegt.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How much of its effect it has.</source>
        <translation>Wie stark er wirkt.</translation>
    </message>
    <message>
        <source>The height that it levels to, or that a ramp starts at.</source>
        <translation>Die Höhe, auf die eingeebnet wird oder auf der eine Rampe beginnt.</translation>
    </message>
    <message>
        <source>End height</source>
        <translation>Endhöhe</translation>
    </message>
    <message>
        <source>The height that the ramp ends at.</source>
        <translation>Die Höhe, auf der die Rampe endet.</translation>
    </message>
    <message>
        <source>The way that the brush went.</source>
        <translation>Der Weg, den der Pinsel genommen hat.</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>See</translation>
    </message>
    <message>
        <source>Fills the hollow that it is placed in.</source>
        <translation>Füllt die Senke, in der er platziert wird.</translation>
    </message>
    <message>
        <source>Lakes</source>
        <translation>Seen</translation>
    </message>
    <message>
        <source>Depth here</source>
        <translation>Tiefe hier</translation>
    </message>
    <message>
        <source>How far the surface is above the ground at its badge.</source>
        <translation>Wie hoch der Wasserspiegel an seinem Symbol über dem Boden liegt.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>The water goes no further from its badge than this, each way.</source>
        <translation>Das Wasser reicht von seinem Symbol aus in jede Richtung höchstens so weit.</translation>
    </message>
    <message>
        <source>The end of a group. What is connected to it is what each use of the group gives.</source>
        <translation>Das Ende einer Gruppe. Was damit verbunden ist, liefert jede Verwendung der Gruppe.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>What the group gives.</source>
        <translation>Was die Gruppe liefert.</translation>
    </message>
    <message>
        <source>The group that it belongs to.</source>
        <translation>Die zugehörige Gruppe.</translation>
    </message>
    <message>
        <source>Use of a group</source>
        <translation>Verwendung einer Gruppe</translation>
    </message>
    <message>
        <source>Gives what its group does. Changing the group changes every use.</source>
        <translation>Liefert das Ergebnis ihrer Gruppe. Eine Änderung der Gruppe ändert jede Verwendung.</translation>
    </message>
    <message>
        <source>What the group’s input of this number gives, for this use.</source>
        <translation>Was der Gruppeneingang mit dieser Nummer bei dieser Verwendung liefert.</translation>
    </message>
    <message>
        <source>Group input</source>
        <translation>Gruppeneingang</translation>
    </message>
    <message>
        <source>Gives whatever is connected to a use of its group. Its picture is that of the first use.</source>
        <translation>Liefert, was mit einer Verwendung seiner Gruppe verbunden ist. Sein Bild ist das der ersten Verwendung.</translation>
    </message>
    <message>
        <source>Input number</source>
        <translation>Eingangsnummer</translation>
    </message>
    <message>
        <source>Which of a use’s inputs it gives.</source>
        <translation>Welchen Eingang einer Verwendung er liefert.</translation>
    </message>
    <message>
        <source>The terrain graph has a loop: “%1” feeds itself.</source>
        <translation>Der Geländegraph hat eine Schleife: „%1“ speist sich selbst.</translation>
    </message>
    <message>
        <source>Disconnect one of the loop’s wires.</source>
        <translation>Trennen Sie eine Verbindung der Schleife.</translation>
    </message>
    <message>
        <source>More than %1 nodes are connected to the output.</source>
        <translation>Mehr als %1 Knoten sind mit der Ausgabe verbunden.</translation>
    </message>
    <message>
        <source>Make the graph simpler.</source>
        <translation>Vereinfachen Sie den Graphen.</translation>
    </message>
    <message>
        <source>The group “%1” uses itself.</source>
        <translation>Die Gruppe „%1“ verwendet sich selbst.</translation>
    </message>
    <message>
        <source>Take this use out of the group.</source>
        <translation>Nehmen Sie diese Verwendung aus der Gruppe.</translation>
    </message>
    <message>
        <source>“%1” would take too long: the nodes before it read each other at too many places.</source>
        <translation>„%1“ würde zu lange dauern: Die Knoten davor lesen einander an zu vielen Stellen.</translation>
    </message>
    <message>
        <source>Use fewer slope masks and moves after one another.</source>
        <translation>Verwenden Sie weniger Neigungsmasken und Verschiebungen hintereinander.</translation>
    </message>
    <message>
        <source>The terrain graph has no output, so the ground is level.</source>
        <translation>Der Geländegraph hat keine Ausgabe, daher ist der Boden eben.</translation>
    </message>
    <message>
        <source>Add an Output node, and connect it.</source>
        <translation>Fügen Sie einen Knoten „Ausgabe“ hinzu und verbinden Sie ihn.</translation>
    </message>
    <message>
        <source>The terrain graph has more than one output.</source>
        <translation>Der Geländegraph hat mehr als eine Ausgabe.</translation>
    </message>
    <message>
        <source>Delete all but one.</source>
        <translation>Löschen Sie alle bis auf eine.</translation>
    </message>
    <message>
        <source>Nothing is connected to the terrain’s output, so the ground is level.</source>
        <translation>Mit der Ausgabe des Geländes ist nichts verbunden, daher ist der Boden eben.</translation>
    </message>
    <message>
        <source>Drag a wire to it from another node.</source>
        <translation>Ziehen Sie von einem anderen Knoten eine Verbindung dorthin.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erster</translation>
    </message>
    <message>
        <source>One of the two.</source>
        <translation>Einer der beiden.</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweiter</translation>
    </message>
    <message>
        <source>The other.</source>
        <translation>Der andere.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Puts one ground on top of another.</source>
        <translation>Setzt einen Boden auf einen anderen.</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>With a mask, keeps a ground only where the mask is 1.</source>
        <translation>Behält mit einer Maske einen Boden nur dort, wo die Maske 1 ist.</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Takes the higher of two grounds (max).</source>
        <translation>Nimmt den höheren von zwei Böden (max).</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Takes the lower of two grounds (min).</source>
        <translation>Nimmt den tieferen von zwei Böden (min).</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Raises the first to the power of the second. Where that has no answer, it gives 0.</source>
        <translation>Potenziert den ersten mit dem zweiten. Wo das kein Ergebnis hat, ergibt es 0.</translation>
    </message>
    <message>
        <source>Where low</source>
        <translation>Wo niedrig</translation>
    </message>
    <message>
        <source>The ground that is used where the guide is low.</source>
        <translation>Der Boden, der verwendet wird, wo der Leitwert niedrig ist.</translation>
    </message>
    <message>
        <source>Where high</source>
        <translation>Wo hoch</translation>
    </message>
    <message>
        <source>The ground that is used where the guide is high.</source>
        <translation>Der Boden, der verwendet wird, wo der Leitwert hoch ist.</translation>
    </message>
    <message>
        <source>What decides between the two (the control).</source>
        <translation>Was zwischen den beiden entscheidet (control).</translation>
    </message>
    <message>
        <source>Uses one ground where a guide is under a threshold, and another where it is over.</source>
        <translation>Verwendet einen Boden, wo ein Leitwert unter einer Schwelle liegt, und einen anderen, wo er darüber liegt.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>The guide’s height at which one ground gives way to the other (lower bound).</source>
        <translation>Der Leitwert, bei dem ein Boden in den anderen übergeht (lower bound).</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>How far to each side of the threshold the two are mixed (edge falloff). Zero makes a cliff.</source>
        <translation>Wie weit beiderseits der Schwelle die beiden gemischt werden (edge falloff). Null ergibt eine Klippe.</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Fades evenly from one ground to another as a guide, such as a mask, rises (blend).</source>
        <translation>Blendet gleichmäßig von einem Boden zum anderen über, wenn ein Leitwert, etwa eine Maske, steigt (blend).</translation>
    </message>
    <message>
        <source>Low is</source>
        <translation>Niedrig ist</translation>
    </message>
    <message>
        <source>The guide’s value that gives only the first ground. libnoise has -1.</source>
        <translation>Der Leitwert, der nur den ersten Boden ergibt. Bei libnoise ist das -1.</translation>
    </message>
    <message>
        <source>High is</source>
        <translation>Hoch ist</translation>
    </message>
    <message>
        <source>The guide’s value that gives only the second ground.</source>
        <translation>Der Leitwert, der nur den zweiten Boden ergibt.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>How long the weather has had.</source>
        <translation>Wie lange das Wetter gewirkt hat.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Gebiet</translation>
    </message>
    <message>
        <source>The side of the square that is eroded. The effect fades towards its edge.</source>
        <translation>Die Seitenlänge des erodierten Quadrats. Die Wirkung lässt zum Rand hin nach.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>How many cells there are along the square’s side. Twice as many take five times as long.</source>
        <translation>Wie viele Zellen an einer Seite des Quadrats liegen. Doppelt so viele dauern fünfmal so lange.</translation>
    </message>
    <message>
        <source>How far east of the middle of the map its middle is.</source>
        <translation>Wie weit seine Mitte östlich der Kartenmitte liegt.</translation>
    </message>
    <message>
        <source>How far north of the middle of the map its middle is.</source>
        <translation>Wie weit seine Mitte nördlich der Kartenmitte liegt.</translation>
    </message>
    <message>
        <source>Running water cuts branching valleys (hydraulic erosion).</source>
        <translation>Fließendes Wasser gräbt verzweigte Täler (hydraulische Erosion).</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Frost</translation>
    </message>
    <message>
        <source>Steep rock crumbles, and settles as scree below (thermal erosion).</source>
        <translation>Steiler Fels bröckelt und lagert sich darunter als Geröll ab (thermische Erosion).</translation>
    </message>
    <message>
        <source>Steepest</source>
        <translation>Größte Neigung</translation>
    </message>
    <message>
        <source>The slope at which loose rock comes to rest (talus angle).</source>
        <translation>Die Neigung, bei der loses Gestein liegen bleibt (Schüttwinkel).</translation>
    </message>
    <message>
        <source>Where the height is</source>
        <translation>Nach Höhe</translation>
    </message>
    <message>
        <source>Gives 1 where a ground is within a range of heights, and else 0 (height mask).</source>
        <translation>Liefert 1, wo ein Boden in einem Höhenbereich liegt, sonst 0 (Höhenmaske).</translation>
    </message>
    <message>
        <source>The lowest height that counts.</source>
        <translation>Die kleinste Höhe, die zählt.</translation>
    </message>
    <message>
        <source>The highest height that counts.</source>
        <translation>Die größte Höhe, die zählt.</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Auslauf</translation>
    </message>
    <message>
        <source>How far outside the range it has faded to 0.</source>
        <translation>Wie weit außerhalb des Bereichs der Wert auf 0 gesunken ist.</translation>
    </message>
    <message>
        <source>Where the slope is</source>
        <translation>Nach Neigung</translation>
    </message>
    <message>
        <source>Gives 1 where a ground is within a range of steepness, and else 0 (slope mask).</source>
        <translation>Liefert 1, wo ein Boden in einem Neigungsbereich liegt, sonst 0 (Neigungsmaske).</translation>
    </message>
    <message>
        <source>The gentlest slope that counts.</source>
        <translation>Die flachste Neigung, die zählt.</translation>
    </message>
    <message>
        <source>The steepest slope that counts.</source>
        <translation>Die steilste Neigung, die zählt.</translation>
    </message>
    <message>
        <source>Measured over</source>
        <translation>Gemessen über</translation>
    </message>
    <message>
        <source>The distance over which the slope is taken. A longer one overlooks small bumps.</source>
        <translation>Die Strecke, über die die Neigung gemessen wird. Eine längere übergeht kleine Unebenheiten.</translation>
    </message>
    <message>
        <source>Gives 1 within a circle or along a strip of the map, and else 0 (region mask).</source>
        <translation>Liefert 1 in einem Kreis oder Streifen der Karte, sonst 0 (Gebietsmaske).</translation>
    </message>
    <message>
        <source>How far from its middle it is 1.</source>
        <translation>Bis zu welchem Abstand von der Mitte der Wert 1 ist.</translation>
    </message>
    <message>
        <source>How much further out it has faded to 0.</source>
        <translation>Wie viel weiter außen der Wert auf 0 gesunken ist.</translation>
    </message>
    <message>
        <source>Draws the circle out into a strip this much longer.</source>
        <translation>Zieht den Kreis zu einem um so viel längeren Streifen aus.</translation>
    </message>
    <message>
        <source>The way that a strip runs, clockwise from north.</source>
        <translation>Die Richtung eines Streifens, im Uhrzeigersinn ab Norden.</translation>
    </message>
    <message>
        <source>Slides a ground across the map (translate point).</source>
        <translation>Verschiebt einen Boden über die Karte (translate point).</translation>
    </message>
    <message>
        <source>How far east it moves.</source>
        <translation>Wie weit er nach Osten rückt.</translation>
    </message>
    <message>
        <source>How far north it moves.</source>
        <translation>Wie weit er nach Norden rückt.</translation>
    </message>
    <message>
        <source>Turns a ground about the middle of the map (rotate point).</source>
        <translation>Dreht einen Boden um die Kartenmitte (rotate point).</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>How far it turns.</source>
        <translation>Wie weit er gedreht wird.</translation>
    </message>
    <message>
        <source>Widen</source>
        <translation>Verbreitern</translation>
    </message>
    <message>
        <source>Stretches a ground sideways, from the middle of the map (scale point).</source>
        <translation>Dehnt einen Boden von der Kartenmitte aus zur Seite (scale point).</translation>
    </message>
    <message>
        <source>East to west</source>
        <translation>Ost nach West</translation>
    </message>
    <message>
        <source>North to south</source>
        <translation>Nord nach Süd</translation>
    </message>
    <message>
        <source>How many times as wide it becomes.</source>
        <translation>Wievielmal so breit er wird.</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Versetzen</translation>
    </message>
    <message>
        <source>Reads a ground as many metres to the side as two other nodes say (displace).</source>
        <translation>Liest einen Boden um so viele Meter versetzt, wie zwei andere Knoten angeben (displace).</translation>
    </message>
    <message>
        <source>Eastwards</source>
        <translation>Ostwärts</translation>
    </message>
    <message>
        <source>How far to the east the ground is read.</source>
        <translation>Wie weit östlich der Boden gelesen wird.</translation>
    </message>
    <message>
        <source>Northwards</source>
        <translation>Nordwärts</translation>
    </message>
    <message>
        <source>How far to the north the ground is read.</source>
        <translation>Wie weit nördlich der Boden gelesen wird.</translation>
    </message>
    <message>
        <source>About how far things are moved (power).</source>
        <translation>Wie weit alles etwa verschoben wird (power).</translation>
    </message>
    <message>
        <source>Feature size</source>
        <translation>Formgröße</translation>
    </message>
    <message>
        <source>About how far it is from one bend to the next (one over the frequency).</source>
        <translation>Wie weit es etwa von einer Biegung zur nächsten ist (Kehrwert der Frequenz).</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>How many layers of ever smaller bends there are (roughness).</source>
        <translation>Wie viele Schichten immer kleinerer Biegungen es gibt (roughness).</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Biegen</translation>
    </message>
    <message>
        <source>Makes straight ridges and shores wind (domain warp).</source>
        <translation>Macht gerade Grate und Ufer gewunden (domain warp).</translation>
    </message>
    <message>
        <source>Stir</source>
        <translation>Verwirbeln</translation>
    </message>
    <message>
        <source>Like Bend, but also in depth, so that noise changes its pattern as well (turbulence).</source>
        <translation>Wie „Biegen“, aber auch in der Tiefe, sodass Rauschen auch sein Muster ändert (turbulence).</translation>
    </message>
    <message>
        <source>Level ground</source>
        <translation>Ebener Boden</translation>
    </message>
    <message>
        <source>The same height everywhere (const).</source>
        <translation>Überall dieselbe Höhe (const).</translation>
    </message>
    <message>
        <source>Its height.</source>
        <translation>Seine Höhe.</translation>
    </message>
    <message>
        <source>How far the ground rises above zero, and falls below it.</source>
        <translation>Wie weit der Boden über null steigt und darunter fällt.</translation>
    </message>
    <message>
        <source>How large the pattern is (one over the frequency).</source>
        <translation>Wie groß das Muster ist (Kehrwert der Frequenz).</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrate</translation>
    </message>
    <message>
        <source>High and low squares in turn (checkerboard).</source>
        <translation>Abwechselnd hohe und tiefe Quadrate (checkerboard).</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>Ridges that run north and south, as dunes do (cylinders).</source>
        <translation>Rücken in Nord-Süd-Richtung, wie Dünen (cylinders).</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Ridges around the middle of the map (spheres).</source>
        <translation>Rücken rund um die Kartenmitte (spheres).</translation>
    </message>
    <message>
        <source>Irregular plateaus or hollows, like fields or cracked mud (Voronoi).</source>
        <translation>Unregelmäßige Plateaus oder Senken, wie Felder oder rissiger Schlamm (Voronoi).</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>How much the cells differ in height (displacement).</source>
        <translation>Wie stark sich die Zellen in der Höhe unterscheiden (displacement).</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Mulde</translation>
    </message>
    <message>
        <source>Each cell rises from its middle to its edges (distance).</source>
        <translation>Jede Zelle steigt von der Mitte zu den Rändern an (distance).</translation>
    </message>
    <message>
        <source>The lowest height of its range.</source>
        <translation>Die kleinste Höhe des Bereichs.</translation>
    </message>
    <message>
        <source>The highest height of its range.</source>
        <translation>Die größte Höhe des Bereichs.</translation>
    </message>
    <message>
        <source>Stretch and lift</source>
        <translation>Strecken und anheben</translation>
    </message>
    <message>
        <source>Multiplies heights, and then raises them (scale and bias).</source>
        <translation>Multipliziert Höhen und hebt sie dann an (scale and bias).</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Streckung</translation>
    </message>
    <message>
        <source>Heights are multiplied by this. A negative number turns hills into hollows.</source>
        <translation>Damit werden die Höhen multipliziert. Eine negative Zahl macht Hügel zu Senken.</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Anhebung</translation>
    </message>
    <message>
        <source>This is then added to every height.</source>
        <translation>Dies wird dann zu jeder Höhe addiert.</translation>
    </message>
    <message>
        <source>Fold up</source>
        <translation>Hochklappen</translation>
    </message>
    <message>
        <source>Turns what is below zero upwards, which leaves sharp valleys (abs).</source>
        <translation>Klappt alles unter null nach oben, wodurch scharfe Täler entstehen (abs).</translation>
    </message>
    <message>
        <source>Upside down</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Turns hills into hollows (invert).</source>
        <translation>Macht Hügel zu Senken (invert).</translation>
    </message>
    <message>
        <source>Cuts off the tops and fills the hollows (clamp).</source>
        <translation>Kappt die Gipfel und füllt die Senken (clamp).</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation>Schärfen</translation>
    </message>
    <message>
        <source>Makes valleys wide and peaks steep, or the other way round (exponent).</source>
        <translation>Macht Täler weit und Gipfel steil oder umgekehrt (exponent).</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>Schärfe</translation>
    </message>
    <message>
        <source>Over 1 flattens the low ground, and under 1 the high.</source>
        <translation>Über 1 flacht den tiefen Boden ab, unter 1 den hohen.</translation>
    </message>
    <message>
        <source>Terraces</source>
        <translation>Terrassen</translation>
    </message>
    <message>
        <source>Turns slopes into shelves and steps (terrace).</source>
        <translation>Macht aus Hängen Absätze und Stufen (terrace).</translation>
    </message>
    <message>
        <source>How many there are in the range.</source>
        <translation>Wie viele es im Bereich gibt.</translation>
    </message>
    <message>
        <source>Round tops</source>
        <translation>Runde Kuppen</translation>
    </message>
    <message>
        <source>Each step is steep at its foot instead of at its top (inverted).</source>
        <translation>Jede Stufe ist unten statt oben steil (inverted).</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>Umformen</translation>
    </message>
    <message>
        <source>Gives five heights of the range new heights, with a smooth curve between them (curve).</source>
        <translation>Gibt fünf Höhen des Bereichs neue Höhen, mit einer glatten Kurve dazwischen (curve).</translation>
    </message>
    <message>
        <source>Lowest becomes</source>
        <translation>Tiefste wird</translation>
    </message>
    <message>
        <source>Low becomes</source>
        <translation>Tiefe wird</translation>
    </message>
    <message>
        <source>Middle becomes</source>
        <translation>Mittlere wird</translation>
    </message>
    <message>
        <source>High becomes</source>
        <translation>Hohe wird</translation>
    </message>
    <message>
        <source>Highest becomes</source>
        <translation>Höchste wird</translation>
    </message>
    <message>
        <source>The new height of one of five evenly spaced heights in the range.</source>
        <translation>Der neue Wert einer von fünf gleichmäßig verteilten Höhen im Bereich.</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>Passes its input on unchanged, to keep wires tidy (cache).</source>
        <translation>Gibt den Eingang unverändert weiter, damit die Verbindungen übersichtlich bleiben (cache).</translation>
    </message>
    <message>
        <source>It has no file, so it gives level ground.</source>
        <translation>Er hat keine Datei und liefert daher ebenen Boden.</translation>
    </message>
    <message>
        <source>Import one.</source>
        <translation>Importieren Sie eine.</translation>
    </message>
    <message>
        <source>About how far the ground rises above zero, and falls below it.</source>
        <translation>Wie weit der Boden etwa über null steigt und darunter fällt.</translation>
    </message>
    <message>
        <source>About how far it is from one hill to the next (one over the frequency).</source>
        <translation>Wie weit es etwa von einem Hügel zum nächsten ist (Kehrwert der Frequenz).</translation>
    </message>
    <message>
        <source>How many layers of ever smaller bumps there are (octaves).</source>
        <translation>Wie viele Schichten immer kleinerer Unebenheiten es gibt (Oktaven).</translation>
    </message>
    <message>
        <source>Layer ratio</source>
        <translation>Schichtverhältnis</translation>
    </message>
    <message>
        <source>How many times smaller each layer’s bumps are than the one before (lacunarity).</source>
        <translation>Wievielmal kleiner die Unebenheiten jeder Schicht sind als die der vorigen (Lakunarität).</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>How strong each layer of bumps is, next to the one before (persistence).</source>
        <translation>Wie stark jede Schicht im Vergleich zur vorigen ist (Persistenz).</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Quellenangabe</translation>
    </message>
    <message>
        <source>Who made the data. Every view of the ground shows it, as mapping agencies require.</source>
        <translation>Von wem die Daten stammen. Jede Ansicht des Bodens zeigt das, wie es Vermessungsämter verlangen.</translation>
    </message>
    <message>
        <source>Elevation file</source>
        <translation>Höhendatei</translation>
    </message>
    <message>
        <source>Real ground, in its place on Earth.</source>
        <translation>Echter Boden, an seinem Ort auf der Erde.</translation>
    </message>
    <message>
        <source>Heightmap image</source>
        <translation>Höhenbild</translation>
    </message>
    <message>
        <source>Ground from a grey picture, where white is high.</source>
        <translation>Boden aus einem Graustufenbild, in dem Weiß hoch ist.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>How wide the picture is on the ground, from its first pixel to its last.</source>
        <translation>Wie breit das Bild auf dem Boden ist, vom ersten bis zum letzten Pixel.</translation>
    </message>
    <message>
        <source>Black is</source>
        <translation>Schwarz ist</translation>
    </message>
    <message>
        <source>The height of a black pixel.</source>
        <translation>Die Höhe eines schwarzen Pixels.</translation>
    </message>
    <message>
        <source>White is</source>
        <translation>Weiß ist</translation>
    </message>
    <message>
        <source>The height of a white pixel.</source>
        <translation>Die Höhe eines weißen Pixels.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>The ground of the world, its climate and its sea.</source>
        <translation>Der Boden der Welt, ihr Klima und ihr Meer.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>The node whose heights become the ground.</source>
        <translation>Der Knoten, dessen Höhen zum Boden werden.</translation>
    </message>
    <message>
        <source>More moisture</source>
        <translation>Mehr Feuchte</translation>
    </message>
    <message>
        <source>Is added to the wetness, where 1 is 100 %. A mask makes a place wet.</source>
        <translation>Wird zur Nässe addiert, wobei 1 für 100 % steht. Eine Maske macht einen Ort nass.</translation>
    </message>
    <message>
        <source>More warmth</source>
        <translation>Mehr Wärme</translation>
    </message>
    <message>
        <source>Degrees Celsius that are added to the temperature. Each lifts the tree line and the snow line by 150 m.</source>
        <translation>Grad Celsius, die zur Temperatur addiert werden. Jedes hebt Baum- und Schneegrenze um 150 m.</translation>
    </message>
    <message>
        <source>Rock mask</source>
        <translation>Felsmaske</translation>
    </message>
    <message>
        <source>The ground is bare rock where this is 1.</source>
        <translation>Wo dies 1 ist, ist der Boden nackter Fels.</translation>
    </message>
    <message>
        <source>Sand mask</source>
        <translation>Sandmaske</translation>
    </message>
    <message>
        <source>The ground is sand where this is 1.</source>
        <translation>Wo dies 1 ist, ist der Boden Sand.</translation>
    </message>
    <message>
        <source>Snow mask</source>
        <translation>Schneemaske</translation>
    </message>
    <message>
        <source>Snow lies where this is 1.</source>
        <translation>Wo dies 1 ist, liegt Schnee.</translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation>Meeresspiegel</translation>
    </message>
    <message>
        <source>Everything lower than this is under water. Leave it empty for no sea.</source>
        <translation>Alles, was tiefer liegt, ist unter Wasser. Ohne Angabe gibt es kein Meer.</translation>
    </message>
    <message>
        <source>No sea</source>
        <translation>Kein Meer</translation>
    </message>
    <message>
        <source>About how much of the gentle, moist ground under the tree line is wooded.</source>
        <translation>Wie viel des flachen, feuchten Bodens unter der Baumgrenze etwa bewaldet ist.</translation>
    </message>
    <message>
        <source>Wetness</source>
        <translation>Nässe</translation>
    </message>
    <message>
        <source>The moisture everywhere. Grass dries out under 50 %, and under 20 % there is desert.</source>
        <translation>Die Feuchte überall. Unter 50 % verdorrt das Gras, unter 20 % ist Wüste.</translation>
    </message>
    <message>
        <source>Tree line</source>
        <translation>Baumgrenze</translation>
    </message>
    <message>
        <source>The height at which forest and meadow give way to heath.</source>
        <translation>Die Höhe, in der Wald und Wiese in Heide übergehen.</translation>
    </message>
    <message>
        <source>Snow line</source>
        <translation>Schneegrenze</translation>
    </message>
    <message>
        <source>The height above which snow lies.</source>
        <translation>Die Höhe, über der Schnee liegt.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Holds nodes that belong together, and shows its note. It changes nothing in the world.</source>
        <translation>Fasst zusammengehörige Knoten zusammen und zeigt seine Notiz. In der Welt ändert er nichts.</translation>
    </message>
    <message>
        <source>Width on the graph</source>
        <translation>Breite im Graphen</translation>
    </message>
    <message>
        <source>Height on the graph</source>
        <translation>Höhe im Graphen</translation>
    </message>
    <message>
        <source>Rolling hills</source>
        <translation>Sanfte Hügel</translation>
    </message>
    <message>
        <source>Gentle hills and hollows (Perlin noise).</source>
        <translation>Sanfte Hügel und Senken (Perlin-Rauschen).</translation>
    </message>
    <message>
        <source>Rounded hills</source>
        <translation>Runde Hügel</translation>
    </message>
    <message>
        <source>Round tops with creases between them (billow noise).</source>
        <translation>Runde Kuppen mit Furchen dazwischen (Billow-Rauschen).</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>Grate</translation>
    </message>
    <message>
        <source>Sharp crests, like those of mountains (ridged multifractal noise).</source>
        <translation>Scharfe Kämme wie im Gebirge (Ridged-Multifractal-Rauschen).</translation>
    </message>
    <message>
        <source>Landforms</source>
        <translation>Landformen</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>Kombinieren</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Masken</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>Erosion</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>That would make a loop: “%1” would feed itself.</source>
        <translation>Das ergäbe eine Schleife: „%1“ würde sich selbst speisen.</translation>
    </message>
    <message>
        <source>Connect a node from further back instead.</source>
        <translation>Verbinden Sie stattdessen einen früheren Knoten.</translation>
    </message>
    <message>
        <source>Across the graph</source>
        <translation>Im Graphen nach rechts</translation>
    </message>
    <message>
        <source>Down the graph</source>
        <translation>Im Graphen nach unten</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Where it is drawn.</source>
        <translation>Wo er gezeichnet wird.</translation>
    </message>
    <message>
        <source>The heights to work on.</source>
        <translation>Die Höhen, die bearbeitet werden.</translation>
    </message>
    <message>
        <source>Each number gives another landscape of the same kind.</source>
        <translation>Jede Zahl ergibt eine andere Landschaft derselben Art.</translation>
    </message>
    <message>
        <source>The scenario has more than one planet.</source>
        <translation>Das Szenario hat mehr als einen Planeten.</translation>
    </message>
    <message>
        <source>“%1” needs a planet, and the world is flat.</source>
        <translation>„%1“ braucht einen Planeten, aber die Welt ist flach.</translation>
    </message>
    <message>
        <source>Make a planet in the Planet panel, or delete it.</source>
        <translation>Erstellen Sie im Bereich „Planet“ einen Planeten oder löschen Sie das Objekt.</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planet</translation>
    </message>
    <message>
        <source>The seed, the air and the sky of a world that is a sphere.</source>
        <translation>Startwert, Luft und Himmel einer kugelförmigen Welt.</translation>
    </message>
    <message>
        <source>Each number gives other continents, and other planets and stars.</source>
        <translation>Jede Zahl ergibt andere Kontinente sowie andere Planeten und Sterne.</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>How thick it is, next to the Earth’s.</source>
        <translation>Wie dicht sie im Vergleich zu der der Erde ist.</translation>
    </message>
    <message>
        <source>Colour of the air</source>
        <translation>Farbe der Luft</translation>
    </message>
    <message>
        <source>The light that it scatters most. Sunsets get what is left.</source>
        <translation>Das Licht, das sie am stärksten streut. Sonnenuntergänge erhalten den Rest.</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Wolken</translation>
    </message>
    <message>
        <source>How much of the sky they cover.</source>
        <translation>Wie viel des Himmels sie bedecken.</translation>
    </message>
    <message>
        <source>Bare ground</source>
        <translation>Kahler Boden</translation>
    </message>
    <message>
        <source>The colour of sand and dust, or of a gas giant’s bands.</source>
        <translation>Die Farbe von Sand und Staub oder der Bänder eines Gasriesen.</translation>
    </message>
    <message>
        <source>Gas giant</source>
        <translation>Gasriese</translation>
    </message>
    <message>
        <source>It is drawn as bands of cloud, and cannot be landed on.</source>
        <translation>Er wird mit Wolkenbändern gezeichnet, und man kann nicht auf ihm landen.</translation>
    </message>
    <message>
        <source>How much of the light they stop. With 0 there are none.</source>
        <translation>Wie viel Licht sie abhalten. Bei 0 gibt es keine.</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Monde</translation>
    </message>
    <message>
        <source>How many it has.</source>
        <translation>Wie viele er hat.</translation>
    </message>
    <message>
        <source>East is positive.</source>
        <translation>Osten ist positiv.</translation>
    </message>
    <message>
        <source>North is positive.</source>
        <translation>Norden ist positiv.</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>How far over the ground or the sea it is.</source>
        <translation>Wie hoch sie über dem Boden oder dem Meer liegt.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>How far up it looks; negative looks down.</source>
        <translation>Wie weit sie nach oben blickt; negativ blickt nach unten.</translation>
    </message>
    <message>
        <source>Star system</source>
        <translation>Sternsystem</translation>
    </message>
    <message>
        <source>0 is the scenario’s own.</source>
        <translation>0 ist das des Szenarios.</translation>
    </message>
    <message>
        <source>Planet or moon</source>
        <translation>Planet oder Mond</translation>
    </message>
    <message>
        <source>Its number in the Planet panel’s list. 0 is the scenario’s own world.</source>
        <translation>Seine Nummer in der Liste des Bereichs „Planet“. 0 ist die eigene Welt des Szenarios.</translation>
    </message>
    <message>
        <source>Saved view</source>
        <translation>Gespeicherte Ansicht</translation>
    </message>
    <message>
        <source>A place of the camera on a planet, to come back to or to draw a picture from.</source>
        <translation>Ein Kamerastandort auf einem Planeten, zum Zurückkehren oder für ein Bild.</translation>
    </message>
    <message>
        <source>Continents</source>
        <translation>Kontinente</translation>
    </message>
    <message>
        <source>For a planet: oceans and land, with chains of mountains and hills.</source>
        <translation>Für einen Planeten: Ozeane und Land, mit Gebirgs- und Hügelketten.</translation>
    </message>
    <message>
        <source>Continent size</source>
        <translation>Kontinentgröße</translation>
    </message>
    <message>
        <source>How wide they are, next to the planet’s radius.</source>
        <translation>Wie breit sie im Vergleich zum Radius des Planeten sind.</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Berge</translation>
    </message>
    <message>
        <source>How high they are, next to what is usual for the planet’s size.</source>
        <translation>Wie hoch sie sind, verglichen mit dem bei dieser Planetengröße Üblichen.</translation>
    </message>
    <message>
        <source>Craters</source>
        <translation>Krater</translation>
    </message>
    <message>
        <source>Pits a ground with craters of every size.</source>
        <translation>Übersät einen Boden mit Kratern jeder Größe.</translation>
    </message>
    <message>
        <source>How many there are.</source>
        <translation>Wie viele es gibt.</translation>
    </message>
    <message>
        <source>Warmth by latitude</source>
        <translation>Wärme nach Breitengrad</translation>
    </message>
    <message>
        <source>For the output’s “More warmth”: hot at a planet’s equator, and frozen at its poles.</source>
        <translation>Für „Mehr Wärme“ an der Ausgabe: heiß am Äquator eines Planeten, gefroren an seinen Polen.</translation>
    </message>
    <message>
        <source>How much warmer than the Earth it is everywhere.</source>
        <translation>Wie viel wärmer als auf der Erde es überall ist.</translation>
    </message>
    <message>
        <source>Rain belts</source>
        <translation>Regengürtel</translation>
    </message>
    <message>
        <source>For the output’s “More moisture”: a wet equator, with deserts on both sides of it.</source>
        <translation>Für „Mehr Feuchte“ an der Ausgabe: ein nasser Äquator mit Wüsten zu beiden Seiten.</translation>
    </message>
    <message>
        <source>How much wet and dry places differ.</source>
        <translation>Wie stark sich nasse und trockene Orte unterscheiden.</translation>
    </message>
    <message>
        <source>Earth-like</source>
        <translation>Erdähnlich</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Wüste</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Asteroid</source>
        <translation>Asteroid</translation>
    </message>
    <message>
        <source>“%1” has no model to scatter.</source>
        <translation>„%1“ hat kein Modell zum Streuen.</translation>
    </message>
    <message>
        <source>Add one to its list of models.</source>
        <translation>Fügen Sie der Modellliste eines hinzu.</translation>
    </message>
    <message>
        <source>A lower limit of “%1” is above its upper limit, so nothing is scattered.</source>
        <translation>Eine Untergrenze von „%1“ liegt über der Obergrenze, daher wird nichts gestreut.</translation>
    </message>
    <message>
        <source>Swap the two.</source>
        <translation>Vertauschen Sie die beiden.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>How far beyond its limits they thin out to none.</source>
        <translation>Wie weit jenseits der Grenzen sie sich ganz verlieren.</translation>
    </message>
    <message>
        <source>Placed model</source>
        <translation>Platziertes Modell</translation>
    </message>
    <message>
        <source>One tree, rock or imported model. Nothing is scattered where it stands.</source>
        <translation>Ein Baum, Fels oder importiertes Modell. Wo es steht, wird nichts gestreut.</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Szenerie</translation>
    </message>
    <message>
        <source>What stands here.</source>
        <translation>Was hier steht.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>How large it is, next to the model’s own size.</source>
        <translation>Wie groß es im Vergleich zur eigenen Größe des Modells ist.</translation>
    </message>
    <message>
        <source>How far over the ground it stands.</source>
        <translation>Wie hoch es über dem Boden steht.</translation>
    </message>
    <message>
        <source>One of the models to choose from.</source>
        <translation>Eines der Modelle zur Auswahl.</translation>
    </message>
    <message>
        <source>What is scattered.</source>
        <translation>Was gestreut wird.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>How often it is chosen, next to the others.</source>
        <translation>Wie oft es im Vergleich zu den anderen gewählt wird.</translation>
    </message>
    <message>
        <source>Scatter rule</source>
        <translation>Streuregel</translation>
    </message>
    <message>
        <source>Strews trees, rocks, grass or your own models wherever the ground suits them.</source>
        <translation>Streut Bäume, Felsen, Gras oder eigene Modelle überall dorthin, wo der Boden passt.</translation>
    </message>
    <message>
        <source>Scatter rules</source>
        <translation>Streuregeln</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>What is scattered, and how often each is chosen.</source>
        <translation>Was gestreut wird und wie oft jedes gewählt wird.</translation>
    </message>
    <message>
        <source>Per hectare</source>
        <translation>Pro Hektar</translation>
    </message>
    <message>
        <source>How many stand on 100 by 100 m of ground that suits them fully. A wood has about 150.</source>
        <translation>Wie viele auf 100 mal 100 m ideal passendem Boden stehen. Ein Wald hat etwa 150.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Woods are set by Forest on the terrain’s output, and by painting. Open ground is neither wood, rock, sand nor snow.</source>
        <translation>Wälder entstehen durch „Wald“ an der Ausgabe des Geländes und durch Malen. Offener Boden ist weder Wald, Fels, Sand noch Schnee.</translation>
    </message>
    <message>
        <source>On any land</source>
        <translation>Überall an Land</translation>
    </message>
    <message>
        <source>In woods</source>
        <translation>Im Wald</translation>
    </message>
    <message>
        <source>On open ground</source>
        <translation>Auf offenem Boden</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Bedeckung</translation>
    </message>
    <message>
        <source>Under 100 %, they gather in patches that cover about this much.</source>
        <translation>Unter 100 % sammeln sie sich in Flecken, die etwa so viel bedecken.</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>Fleckengröße</translation>
    </message>
    <message>
        <source>About how far it is from one patch to the next.</source>
        <translation>Wie weit es etwa von einem Fleck zum nächsten ist.</translation>
    </message>
    <message>
        <source>How large they are, next to the models’ own size.</source>
        <translation>Wie groß sie im Vergleich zur eigenen Größe der Modelle sind.</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Vielfalt</translation>
    </message>
    <message>
        <source>How much larger or smaller one may be.</source>
        <translation>Wie viel größer oder kleiner eines sein darf.</translation>
    </message>
    <message>
        <source>Height from</source>
        <translation>Höhe von</translation>
    </message>
    <message>
        <source>Height up to</source>
        <translation>Höhe bis</translation>
    </message>
    <message>
        <source>Height falloff</source>
        <translation>Höhenübergang</translation>
    </message>
    <message>
        <source>The height of the ground.</source>
        <translation>Die Höhe des Bodens.</translation>
    </message>
    <message>
        <source>Slope from</source>
        <translation>Neigung von</translation>
    </message>
    <message>
        <source>Slope up to</source>
        <translation>Neigung bis</translation>
    </message>
    <message>
        <source>Slope falloff</source>
        <translation>Neigungsübergang</translation>
    </message>
    <message>
        <source>Level ground is 0°, and rock shows from about 38°.</source>
        <translation>Ebener Boden hat 0°, ab etwa 38° zeigt sich Fels.</translation>
    </message>
    <message>
        <source>Moisture from</source>
        <translation>Feuchte von</translation>
    </message>
    <message>
        <source>Moisture up to</source>
        <translation>Feuchte bis</translation>
    </message>
    <message>
        <source>Moisture falloff</source>
        <translation>Feuchteübergang</translation>
    </message>
    <message>
        <source>The terrain’s wetness. Under 20 % there is desert.</source>
        <translation>Die Nässe des Geländes. Unter 20 % ist Wüste.</translation>
    </message>
    <message>
        <source>Warmth from</source>
        <translation>Wärme von</translation>
    </message>
    <message>
        <source>Warmth up to</source>
        <translation>Wärme bis</translation>
    </message>
    <message>
        <source>Warmth falloff</source>
        <translation>Wärmeübergang</translation>
    </message>
    <message>
        <source>The summer’s temperature: 10 °C at the tree line, and a degree more for each 150 m under it.</source>
        <translation>Die Sommertemperatur: 10 °C an der Baumgrenze und je 150 m darunter ein Grad mehr.</translation>
    </message>
    <message>
        <source>Each number gives other places.</source>
        <translation>Jede Zahl ergibt andere Standorte.</translation>
    </message>
    <message>
        <source>Ground texture</source>
        <translation>Bodentextur</translation>
    </message>
    <message>
        <source>Your own picture, repeated over one of the ground’s materials.</source>
        <translation>Ihr eigenes Bild, das sich auf einem der Bodenmaterialien wiederholt.</translation>
    </message>
    <message>
        <source>Ground pictures</source>
        <translation>Bodenbilder</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>A PNG or JPEG. Its edges need not match.</source>
        <translation>Ein PNG oder JPEG. Die Ränder müssen nicht zueinander passen.</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keines</translation>
    </message>
    <message>
        <source>What it replaces, wherever that lies.</source>
        <translation>Was es ersetzt, wo immer das vorkommt.</translation>
    </message>
    <message>
        <source>How much ground the picture covers before it repeats.</source>
        <translation>Wie viel Boden das Bild bedeckt, bevor es sich wiederholt.</translation>
    </message>
    <message>
        <source>Aerial photo</source>
        <translation>Luftbild</translation>
    </message>
    <message>
        <source>Colours the ground, in its place on Earth.</source>
        <translation>Färbt den Boden, an seinem Ort auf der Erde.</translation>
    </message>
    <message>
        <source>How much it hides the ground’s own materials.</source>
        <translation>Wie stark es die eigenen Materialien des Bodens verdeckt.</translation>
    </message>
    <message>
        <source>“%1” runs over its shore, so it fills only as far as the ground holds it.</source>
        <translation>„%1“ tritt über das Ufer und füllt sich daher nur so weit, wie der Boden das Wasser hält.</translation>
    </message>
    <message>
        <source>Move it to the bottom of a hollow, or make it shallower. A large lake needs more reach.</source>
        <translation>Verschieben Sie ihn auf den Grund einer Senke oder machen Sie ihn flacher. Ein großer See braucht mehr Reichweite.</translation>
    </message>
    <message>
        <source>A file in the copied text is damaged.</source>
        <translation>Eine Datei im kopierten Text ist beschädigt.</translation>
    </message>
    <message>
        <source>Copy the objects again, and keep the text’s long lines whole.</source>
        <translation>Kopieren Sie die Objekte erneut und lassen Sie die langen Zeilen des Texts ganz.</translation>
    </message>
    <message>
        <source>Its files are larger than the %1 MB that can be copied.</source>
        <translation>Die Dateien sind größer als die %1 MB, die sich kopieren lassen.</translation>
    </message>
    <message>
        <source>Import “%1” into the other scenario instead.</source>
        <translation>Importieren Sie „%1“ stattdessen in das andere Szenario.</translation>
    </message>
    <message>
        <source>The copied text is too long.</source>
        <translation>Der kopierte Text ist zu lang.</translation>
    </message>
    <message>
        <source>Copy fewer objects.</source>
        <translation>Kopieren Sie weniger Objekte.</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1 (optional)</translation>
    </message>
    <message>
        <source>This is an exam: there are no aids, and no pause or restart.</source>
        <translation>Dies ist eine Prüfung: Es gibt keine Hilfen, keine Pause und keinen Neustart.</translation>
    </message>
    <message>
        <source>You take over under way, just before %1.</source>
        <translation>Sie übernehmen unterwegs, kurz vor %1.</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kostet</translation>
    </message>
    <message>
        <source>The time limit is %1.</source>
        <translation>Das Zeitlimit beträgt %1.</translation>
    </message>
    <message>
        <source>You fail</source>
        <translation>Sie fallen durch</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>The pass mark is %1 of 100.</source>
        <translation>Die Bestehensgrenze liegt bei %1 von 100.</translation>
    </message>
    <message>
        <source>An objective that is not met fails it, whatever the score.</source>
        <translation>Wer ein Ziel nicht erreicht, fällt unabhängig von der Punktzahl durch.</translation>
    </message>
    <message>
        <source>This is not a folder.</source>
        <translation>Das ist kein Ordner.</translation>
    </message>
    <message>
        <source>Name the folder that holds the students’ recordings.</source>
        <translation>Geben Sie den Ordner mit den Aufzeichnungen der Schüler an.</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Bemerkungen</translation>
    </message>
    <message>
        <source>Exam.</source>
        <translation>Prüfung.</translation>
    </message>
    <message>
        <source>Comment: %1</source>
        <translation>Kommentar: %1</translation>
    </message>
    <message>
        <source>No test reaches “%1”.</source>
        <translation>Kein Test erreicht „%1“.</translation>
    </message>
    <message>
        <source>km %1</source>
        <translation>km %1</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>%1, %2 after %3</source>
        <translation>%1, %2 nach %3</translation>
    </message>
    <message>
        <source>%1, %2 before %3</source>
        <translation>%1, %2 vor %3</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>Nicht erledigt</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Startwert %1</translation>
    </message>
    <message>
        <source>Instructor’s comments</source>
        <translation>Kommentare der Lehrkraft</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>None yet. They are added in the replay.</source>
        <translation>Noch keine. Sie werden in der Wiedergabe hinzugefügt.</translation>
    </message>
    <message>
        <source>What else happened</source>
        <translation>Was sonst geschah</translation>
    </message>
    <message>
        <source>%1 (−%2)</source>
        <translation>%1 (−%2)</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Speed against the limit, over distance</source>
        <translation>Geschwindigkeit und Limit über der Strecke</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>Signal or stop</source>
        <translation>Signal oder Halt</translation>
    </message>
    <message>
        <source>“%1” has no point “%2”.</source>
        <translation>„%1“ hat keinen Punkt „%2“.</translation>
    </message>
    <message>
        <source>Give the distance from its start instead.</source>
        <translation>Geben Sie stattdessen den Abstand vom Anfang an.</translation>
    </message>
    <message>
        <source>That is off the end of “%1”.</source>
        <translation>Das liegt jenseits des Endes von „%1“.</translation>
    </message>
    <message>
        <source>Use a value from 0 m to %1.</source>
        <translation>Verwenden Sie einen Wert von 0 m bis %1.</translation>
    </message>
    <message>
        <source>“%1” has no key and value.</source>
        <translation>„%1“ besteht nicht aus Schlüssel und Wert.</translation>
    </message>
    <message>
        <source>Write KEY=VALUE.</source>
        <translation>Schreiben Sie SCHLÜSSEL=WERT.</translation>
    </message>
    <message>
        <source>The type “%1” has no key “%2”.</source>
        <translation>Der Typ „%1“ hat keinen Schlüssel „%2“.</translation>
    </message>
    <message>
        <source>A scenario has its settings already.</source>
        <translation>Ein Szenario hat seine Einstellungen bereits.</translation>
    </message>
    <message>
        <source>Change them with “set”, by the id “%1”.</source>
        <translation>Ändern Sie sie mit „set“ über die ID „%1“.</translation>
    </message>
    <message>
        <source>An object of the type “%1” needs the key “%2”.</source>
        <translation>Ein Objekt des Typs „%1“ braucht den Schlüssel „%2“.</translation>
    </message>
    <message>
        <source>Add %1=ID, with an id from “list --type %2”.</source>
        <translation>Ergänzen Sie %1=ID mit einer ID aus „list --type %2“.</translation>
    </message>
    <message>
        <source>The file lies elsewhere than the scenario did, so the scenario has moved to it.</source>
        <translation>Die Datei liegt an einem anderen Ort als bisher das Szenario, daher wurde es dorthin verlegt.</translation>
    </message>
    <message>
        <source>Check what was already placed.</source>
        <translation>Prüfen Sie, was schon platziert war.</translation>
    </message>
    <message>
        <source>A picture does not say how large its ground is.</source>
        <translation>Ein Bild gibt nicht an, wie groß sein Boden ist.</translation>
    </message>
    <message>
        <source>Give the heights of black and of white in metres, such as “0 to 800”.</source>
        <translation>Geben Sie die Höhen von Schwarz und Weiß in Metern an, etwa „0 to 800“.</translation>
    </message>
    <message>
        <source>Give its width in metres.</source>
        <translation>Geben Sie seine Breite in Metern an.</translation>
    </message>
    <message>
        <source>Only files that say where they lie can be joined.</source>
        <translation>Nur Dateien, die ihre Lage angeben, lassen sich zusammenfügen.</translation>
    </message>
    <message>
        <source>Import it by itself. Tiles of a web map can also be named as in 11_385_803.png.</source>
        <translation>Importieren Sie sie einzeln. Kacheln einer Webkarte können auch wie 11_385_803.png benannt werden.</translation>
    </message>
    <message>
        <source>Cells without a height were filled from around them (%1 of %2).</source>
        <translation>Zellen ohne Höhe wurden aus ihrer Umgebung aufgefüllt (%1 von %2).</translation>
    </message>
    <message>
        <source>“%1” is the ground now, instead of “%2”.</source>
        <translation>„%1“ ist jetzt der Boden anstelle von „%2“.</translation>
    </message>
    <message>
        <source>To join files, import them together.</source>
        <translation>Importieren Sie Dateien gemeinsam, um sie zusammenzufügen.</translation>
    </message>
    <message>
        <source>The coordinate system, such as EPSG:32632, of a file that names none or the wrong one</source>
        <translation>Das Koordinatensystem, etwa EPSG:32632, einer Datei, die keines oder das falsche nennt</translation>
    </message>
    <message>
        <source>The unit of the heights</source>
        <translation>Die Einheit der Höhen</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>US survey feet</source>
        <translation>US-Vermessungsfuß</translation>
    </message>
    <message>
        <source>How a web map’s tile holds heights in its colours</source>
        <translation>Wie die Kachel einer Webkarte Höhen in ihren Farben speichert</translation>
    </message>
    <message>
        <source>The tile’s numbers, as Z/X/Y, unless its name ends in them</source>
        <translation>Die Nummern der Kachel als Z/X/Y, sofern ihr Name nicht darauf endet</translation>
    </message>
    <message>
        <source>The width of a grey picture’s ground, in metres</source>
        <translation>Die Breite des Bodens eines Graustufenbilds in Metern</translation>
    </message>
    <message>
        <source>The heights of a grey picture’s black and white, as MIN,MAX</source>
        <translation>Die Höhen von Schwarz und Weiß eines Graustufenbilds als MIN,MAX</translation>
    </message>
    <message>
        <source>Who made the data; every view of it shows this line</source>
        <translation>Von wem die Daten stammen; jede Ansicht davon zeigt diese Zeile</translation>
    </message>
    <message>
        <source>Elevation files and heightmaps</source>
        <translation>Höhendateien und Höhenbilder</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>One file, for students who have Waywright Player.</source>
        <translation>Eine Datei für Schüler, die Waywright Player haben.</translation>
    </message>
    <message>
        <source>For students</source>
        <translation>Für Schüler</translation>
    </message>
    <message>
        <source>Packing the scenario</source>
        <translation>Szenario wird gepackt</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>der Ordner existiert nicht</translation>
    </message>
    <message>
        <source>This is a file, and the format needs a folder.</source>
        <translation>Das ist eine Datei, das Format braucht aber einen Ordner.</translation>
    </message>
    <message>
        <source>This is not a file, and the format needs one.</source>
        <translation>Das ist keine Datei, das Format braucht aber eine.</translation>
    </message>
    <message>
        <source>The format “%1” takes the whole scenario.</source>
        <translation>Das Format „%1“ umfasst das ganze Szenario.</translation>
    </message>
    <message>
        <source>Choose no objects, or another format.</source>
        <translation>Wählen Sie keine Objekte oder ein anderes Format.</translation>
    </message>
    <message>
        <source>That would be more than %1 cells a side.</source>
        <translation>Das wären mehr als %1 Zellen pro Seite.</translation>
    </message>
    <message>
        <source>Choose larger cells.</source>
        <translation>Wählen Sie größere Zellen.</translation>
    </message>
    <message>
        <source>Ground as GeoTIFF</source>
        <translation>Boden als GeoTIFF</translation>
    </message>
    <message>
        <source>The heights of the finished ground, with its cuttings and embankments, for a GIS.</source>
        <translation>Die Höhen des fertigen Bodens mit Einschnitten und Dämmen, für ein GIS.</translation>
    </message>
    <message>
        <source>Meshes and maps</source>
        <translation>Netze und Karten</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Zellengröße</translation>
    </message>
    <message>
        <source>How far apart the heights are.</source>
        <translation>Wie weit die Höhenpunkte auseinanderliegen.</translation>
    </message>
    <message>
        <source>So that there are at most 2048 a side</source>
        <translation>So, dass es höchstens 2048 pro Seite sind</translation>
    </message>
    <message>
        <source>Sampling the ground</source>
        <translation>Boden wird abgetastet</translation>
    </message>
    <message>
        <source>“%1” climbs at %2, which is more than its steepest gradient.</source>
        <translation>„%1“ steigt mit %2 und damit stärker als die größte erlaubte Steigung.</translation>
    </message>
    <message>
        <source>Change its heights in the Profile panel, or allow a steeper gradient.</source>
        <translation>Ändern Sie die Höhen im Bereich „Profil“ oder erlauben Sie eine größere Steigung.</translation>
    </message>
    <message>
        <source>Follow the Ground</source>
        <translation>Dem Boden folgen</translation>
    </message>
    <message>
        <source>Allow It</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>“%1” lies in a cutting %2 deep, %3 from its start.</source>
        <translation>„%1“ liegt %3 vom Anfang entfernt in einem %2 tiefen Einschnitt.</translation>
    </message>
    <message>
        <source>Place a tunnel there, or move the line.</source>
        <translation>Platzieren Sie dort einen Tunnel oder verschieben Sie die Strecke.</translation>
    </message>
    <message>
        <source>“%1” lies on an embankment %2 high, %3 from its start.</source>
        <translation>„%1“ liegt %3 vom Anfang entfernt auf einem %2 hohen Damm.</translation>
    </message>
    <message>
        <source>Place a bridge there, or move the line.</source>
        <translation>Platzieren Sie dort eine Brücke oder verschieben Sie die Strecke.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Export or download it again.</source>
        <translation>Exportieren Sie sie erneut oder laden Sie sie erneut herunter.</translation>
    </message>
    <message>
        <source>This is not a kind of file that can be imported.</source>
        <translation>Diese Art von Datei lässt sich nicht importieren.</translation>
    </message>
    <message>
        <source>These are: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>The map has nothing that can be imported.</source>
        <translation>Die Karte enthält nichts, was sich importieren lässt.</translation>
    </message>
    <message>
        <source>Export an area that has a railway, streets or buildings, with the nodes of its ways.</source>
        <translation>Exportieren Sie ein Gebiet mit Bahn, Straßen oder Gebäuden, samt den Knoten seiner Wege.</translation>
    </message>
    <message>
        <source>Plains</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Fjords</source>
        <translation>Fjorde</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>One island</source>
        <translation>Eine Insel</translation>
    </message>
    <message>
        <source>The player is not installed.</source>
        <translation>Der Player ist nicht installiert.</translation>
    </message>
    <message>
        <source>Install it beside this program.</source>
        <translation>Installieren Sie ihn neben diesem Programm.</translation>
    </message>
    <message>
        <source>the script that starts it could not be made</source>
        <translation>das Startskript konnte nicht erstellt werden</translation>
    </message>
    <message>
        <source>Folder with the player</source>
        <translation>Ordner mit dem Player</translation>
    </message>
    <message>
        <source>The player and the package, ready for another machine that has the same system packages. A student starts the script in it.</source>
        <translation>Player und Paket, bereit für einen anderen Rechner mit denselben Systempaketen. Der Schüler startet das Skript darin.</translation>
    </message>
    <message>
        <source>Something is already here.</source>
        <translation>Hier ist bereits etwas vorhanden.</translation>
    </message>
    <message>
        <source>The player needs a folder of its own. Give a new name.</source>
        <translation>Der Player braucht einen eigenen Ordner. Geben Sie einen neuen Namen an.</translation>
    </message>
    <message>
        <source>Copying the player</source>
        <translation>Player wird kopiert</translation>
    </message>
    <message>
        <source>The whole world</source>
        <translation>Die ganze Welt</translation>
    </message>
    <message>
        <source>%1, near %2</source>
        <translation>%1, nahe %2</translation>
    </message>
    <message>
        <source>Near %1</source>
        <translation>Nahe %1</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Nichts hat sich geändert.</translation>
    </message>
    <message>
        <source>The pictures are left out, because they could not be drawn here.</source>
        <translation>Die Bilder fehlen, weil sie hier nicht gezeichnet werden konnten.</translation>
    </message>
    <message>
        <source>A full ring marks each change. A dashed one shows where it is in the other picture.</source>
        <translation>Ein durchgezogener Ring markiert jede Änderung. Ein gestrichelter zeigt, wo sie im anderen Bild liegt.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Other changes</source>
        <translation>Weitere Änderungen</translation>
    </message>
    <message>
        <source>The text at the top of %1</source>
        <translation>Der Text am Anfang von %1</translation>
    </message>
    <message>
        <source>The object %1, of a type that is not known here,</source>
        <translation>Das Objekt %1, dessen Typ hier unbekannt ist,</translation>
    </message>
    <message>
        <source>%1 was added%2</source>
        <translation>%1 wurde hinzugefügt%2</translation>
    </message>
    <message>
        <source>%1 was removed%2</source>
        <translation>%1 wurde entfernt%2</translation>
    </message>
    <message>
        <source>%1 was renamed to “%2”</source>
        <translation>%1 wurde in „%2“ umbenannt</translation>
    </message>
    <message>
        <source>, at %1 of %2</source>
        <translation>, bei %1 von %2</translation>
    </message>
    <message>
        <source>, %1 long</source>
        <translation>, %1 lang</translation>
    </message>
    <message>
        <source>%1 moved %2</source>
        <translation>%1 wurde verschoben: %2</translation>
    </message>
    <message>
        <source>%1 was moved in the Terrain panel</source>
        <translation>%1 wurde im Bereich „Gelände“ verschoben</translation>
    </message>
    <message>
        <source>%1 moved from %2 of %3 to %4 of %5</source>
        <translation>%1 wurde von %2 auf %3 nach %4 auf %5 verschoben</translation>
    </message>
    <message>
        <source>%1 moved from %2 to %3</source>
        <translation>%1 wurde von %2 nach %3 verschoben</translation>
    </message>
    <message>
        <source>%1 is measured from another point, and stays at %2</source>
        <translation>%1 wird von einem anderen Punkt aus gemessen und bleibt bei %2</translation>
    </message>
    <message>
        <source>something unreadable</source>
        <translation>etwas Unlesbares</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 ab %2</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>“%1” changed from %2 to %3</source>
        <translation>„%1“ wurde von %2 in %3 geändert</translation>
    </message>
    <message>
        <source>%1: %2 was added</source>
        <translation>%1: %2 wurde hinzugefügt</translation>
    </message>
    <message>
        <source>%1: %2 was removed</source>
        <translation>%1: %2 wurde entfernt</translation>
    </message>
    <message>
        <source>%1: %2 moved %3</source>
        <translation>%1: %2 wurde verschoben: %3</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>%1: the curve through %2 was reshaped</source>
        <translation>%1: Die Kurve durch %2 wurde umgeformt</translation>
    </message>
    <message>
        <source>%1: “%2” has a new row: %3</source>
        <translation>%1: „%2“ hat eine neue Zeile: %3</translation>
    </message>
    <message>
        <source>%1: “%2” has lost a row: %3</source>
        <translation>%1: „%2“ hat eine Zeile verloren: %3</translation>
    </message>
    <message>
        <source>%1, “%2”, row %3 (%4): %5</source>
        <translation>%1, „%2“, Zeile %3 (%4): %5</translation>
    </message>
    <message>
        <source>the point at %1</source>
        <translation>Punkt bei %1</translation>
    </message>
    <message>
        <source>%1: “%2” is in another order</source>
        <translation>%1: „%2“ hat eine andere Reihenfolge</translation>
    </message>
    <message>
        <source>%1 was added</source>
        <translation>%1 wurde hinzugefügt</translation>
    </message>
    <message>
        <source>%1 has changed</source>
        <translation>%1 wurde geändert</translation>
    </message>
    <message>
        <source>%1 was removed</source>
        <translation>%1 wurde entfernt</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>north</source>
        <translation>nach Norden</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>nach Nordosten</translation>
    </message>
    <message>
        <source>east</source>
        <translation>nach Osten</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>nach Südosten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>nach Süden</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>nach Südwesten</translation>
    </message>
    <message>
        <source>west</source>
        <translation>nach Westen</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>nach Nordwesten</translation>
    </message>
    <message>
        <source>The scenario</source>
        <translation>Das Szenario</translation>
    </message>
    <message>
        <source>%1: its comments or unknown keys changed</source>
        <translation>%1: Kommentare oder unbekannte Schlüssel wurden geändert</translation>
    </message>
    <message>
        <source>The file %1</source>
        <translation>Die Datei %1</translation>
    </message>
    <message>
        <source>Also deleted, because they cannot be without it: %1.</source>
        <translation>Ebenfalls gelöscht, weil davon abhängig: %1.</translation>
    </message>
    <message>
        <source>It was used by these, which now lack it: %1.</source>
        <translation>Es wurde von diesen verwendet und fehlt ihnen nun: %1.</translation>
    </message>
    <message>
        <source>Git could not be started.</source>
        <translation>Git konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>Install it, so that the command “git” works.</source>
        <translation>Installieren Sie es, sodass der Befehl „git“ funktioniert.</translation>
    </message>
    <message>
        <source>Git says: %1</source>
        <translation>Git meldet: %1</translation>
    </message>
    <message>
        <source>Name a revision in which this folder is a scenario.</source>
        <translation>Geben Sie eine Revision an, in der dieser Ordner ein Szenario ist.</translation>
    </message>
    <message>
        <source>The scenario is larger than the limit of %1 GB.</source>
        <translation>Das Szenario überschreitet die Grenze von %1 GB.</translation>
    </message>
    <message>
        <source>Name a folder in a git repository, or make one with “git init”.</source>
        <translation>Geben Sie einen Ordner in einem Git-Repository an oder legen Sie mit „git init“ eines an.</translation>
    </message>
    <message>
        <source>The student took over at %1, and is not marked before that.</source>
        <translation>Der Schüler übernahm bei %1 und wird davor nicht bewertet.</translation>
    </message>
    <message>
        <source>Taken over from a replay at %1.</source>
        <translation>Bei %1 aus einer Wiedergabe übernommen.</translation>
    </message>
    <message>
        <source>An automatic driver drove for %1.</source>
        <translation>Ein automatischer Fahrer fuhr %1 lang.</translation>
    </message>
    <message>
        <source>The recording breaks off at %1.</source>
        <translation>Die Aufzeichnung bricht bei %1 ab.</translation>
    </message>
    <message>
        <source>This is not a recording, or its start is damaged.</source>
        <translation>Das ist keine Aufzeichnung, oder ihr Anfang ist beschädigt.</translation>
    </message>
    <message>
        <source>Choose a .%1 file, or copy it again.</source>
        <translation>Wählen Sie eine .%1-Datei oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>recording</source>
        <translation>Aufzeichnung</translation>
    </message>
    <message>
        <source>The recording is damaged, or was cut off, before its run begins.</source>
        <translation>Die Aufzeichnung ist vor dem Beginn ihres Laufs beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>Copy it again from the student’s computer.</source>
        <translation>Kopieren Sie sie erneut vom Computer des Schülers.</translation>
    </message>
    <message>
        <source>The recording is damaged, so no comment can be added to it.</source>
        <translation>Die Aufzeichnung ist beschädigt, daher lässt sich kein Kommentar hinzufügen.</translation>
    </message>
    <message>
        <source>This Waywright (%1) simulates the run differently from the one that recorded it (%2), from %3 on.</source>
        <translation>Dieses Waywright (%1) simuliert den Lauf ab %3 anders als das, das ihn aufgezeichnet hat (%2).</translation>
    </message>
    <message>
        <source>What is shown is the run as it was recorded.</source>
        <translation>Gezeigt wird der Lauf, wie er aufgezeichnet wurde.</translation>
    </message>
    <message>
        <source>An exam cannot be taken over.</source>
        <translation>Eine Prüfung kann nicht übernommen werden.</translation>
    </message>
    <message>
        <source>The exercise starts later than this.</source>
        <translation>Die Übung beginnt erst später.</translation>
    </message>
    <message>
        <source>This version cannot repeat the run, so it cannot be taken over.</source>
        <translation>Diese Version kann den Lauf nicht wiederholen, daher kann er nicht übernommen werden.</translation>
    </message>
    <message>
        <source>The run has ended here. Go back a little, and take over there.</source>
        <translation>Der Lauf ist hier zu Ende. Gehen Sie etwas zurück und übernehmen Sie dort.</translation>
    </message>
    <message>
        <source>The drive cannot start at “%1”, because the automatic driver never gets there.</source>
        <translation>Die Fahrt kann nicht bei „%1“ beginnen, weil der automatische Fahrer nie dorthin kommt.</translation>
    </message>
    <message>
        <source>Choose a place on the student’s way.</source>
        <translation>Wählen Sie einen Ort auf dem Weg des Schülers.</translation>
    </message>
    <message>
        <source>“%1” has no recorded run.</source>
        <translation>„%1“ hat keinen aufgezeichneten Lauf.</translation>
    </message>
    <message>
        <source>Drive the exercise and click “Keep as Test”, or choose another driver.</source>
        <translation>Fahren Sie die Übung und klicken Sie auf „Als Test behalten“, oder wählen Sie einen anderen Fahrer.</translation>
    </message>
    <message>
        <source>The driver was to pass. %1</source>
        <translation>Der Fahrer sollte bestehen. %1</translation>
    </message>
    <message>
        <source>The driver was to fail. %1</source>
        <translation>Der Fahrer sollte durchfallen. %1</translation>
    </message>
    <message>
        <source>This was not to happen, at %1: %2</source>
        <translation>Dies sollte nicht geschehen, bei %1: %2</translation>
    </message>
    <message>
        <source>This was to happen, and never did: %1.</source>
        <translation>Dies sollte geschehen, geschah aber nie: %1.</translation>
    </message>
    <message>
        <source>This was to happen by %1, and did at %2: %3.</source>
        <translation>Dies sollte bis %1 geschehen, geschah aber bei %2: %3.</translation>
    </message>
    <message>
        <source>This was to be true at the end: %1</source>
        <translation>Dies sollte am Ende wahr sein: %1</translation>
    </message>
    <message>
        <source>The score was to be at least %1, and is %2.</source>
        <translation>Die Punktzahl sollte mindestens %1 sein, ist aber %2.</translation>
    </message>
    <message>
        <source>The score was to be at most %1, and is %2.</source>
        <translation>Die Punktzahl sollte höchstens %1 sein, ist aber %2.</translation>
    </message>
    <message>
        <source>“%1” expects nothing, so it cannot fail.</source>
        <translation>„%1“ erwartet nichts und kann daher nicht fehlschlagen.</translation>
    </message>
    <message>
        <source>Say what must happen.</source>
        <translation>Geben Sie an, was geschehen muss.</translation>
    </message>
    <message>
        <source>“%1” leaves out the student’s own vehicle.</source>
        <translation>„%1“ lässt das eigene Fahrzeug des Schülers aus.</translation>
    </message>
    <message>
        <source>Take it off that list, or give the student another.</source>
        <translation>Nehmen Sie es von dieser Liste oder geben Sie dem Schüler ein anderes.</translation>
    </message>
    <message>
        <source>The vehicle of “%1” cannot be driven.</source>
        <translation>Das Fahrzeug von „%1“ kann nicht gefahren werden.</translation>
    </message>
    <message>
        <source>The run is not of one of this scenario’s exercises.</source>
        <translation>Der Lauf gehört zu keiner Übung dieses Szenarios.</translation>
    </message>
    <message>
        <source>Open the scenario that it belongs to.</source>
        <translation>Öffnen Sie das Szenario, zu dem er gehört.</translation>
    </message>
    <message>
        <source>A test’s seed can be at most %1.</source>
        <translation>Der Startwert eines Tests darf höchstens %1 sein.</translation>
    </message>
    <message>
        <source>Run it again with a smaller one.</source>
        <translation>Wiederholen Sie den Lauf mit einem kleineren.</translation>
    </message>
    <message>
        <source>Recorded run</source>
        <translation>Aufgezeichneter Lauf</translation>
    </message>
    <message>
        <source>This is not a time, an object, a control and a value.</source>
        <translation>Das besteht nicht aus Zeit, Objekt, Bedienelement und Wert.</translation>
    </message>
    <message>
        <source>Write the line as in: 12.5,,brake,3</source>
        <translation>Schreiben Sie die Zeile so: 12.5,,brake,3</translation>
    </message>
    <message>
        <source>The first line does not name each of the columns %1 once.</source>
        <translation>Die erste Zeile nennt nicht jede der Spalten %1 genau einmal.</translation>
    </message>
    <message>
        <source>Put that line back, or keep the run as a test again.</source>
        <translation>Stellen Sie die Zeile wieder her oder behalten Sie den Lauf erneut als Test.</translation>
    </message>
    <message>
        <source>The recorded run is empty.</source>
        <translation>Der aufgezeichnete Lauf ist leer.</translation>
    </message>
    <message>
        <source>Keep the run as a test again.</source>
        <translation>Behalten Sie den Lauf erneut als Test.</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>The run is over</source>
        <translation>Der Lauf ist zu Ende</translation>
    </message>
    <message>
        <source>The drive ended in an accident</source>
        <translation>Die Fahrt endete mit einem Unfall</translation>
    </message>
    <message>
        <source>The drive is over</source>
        <translation>Die Fahrt ist zu Ende</translation>
    </message>
    <message>
        <source>%1, with a score of %2</source>
        <translation>%1, mit einer Punktzahl von %2</translation>
    </message>
    <message>
        <source>%1 in %2, with no faults.</source>
        <translation>%1 in %2, ohne Fehler.</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2, with %n fault(s).</source>
        <translation>
            <numerusform>%1 in %2, mit %n Fehler.</numerusform>
            <numerusform>%1 in %2, mit %n Fehlern.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no example called “%1”.</source>
        <translation>Es gibt kein Beispiel namens „%1“.</translation>
    </message>
    <message>
        <source>“%1” ends early: a row has at most %2 models.</source>
        <translation>„%1“ endet vorzeitig: Eine Reihe hat höchstens %2 Modelle.</translation>
    </message>
    <message>
        <source>Make it shorter, or widen its spacing.</source>
        <translation>Kürzen Sie sie oder vergrößern Sie den Abstand.</translation>
    </message>
    <message>
        <source>Row of models</source>
        <translation>Modellreihe</translation>
    </message>
    <message>
        <source>Poles, a fence or an avenue: one model, repeated beside a line from its badge onward.</source>
        <translation>Masten, ein Zaun oder eine Allee: ein Modell, das sich ab dem Symbol neben einer Linie wiederholt.</translation>
    </message>
    <message>
        <source>What is repeated.</source>
        <translation>Was wiederholt wird.</translation>
    </message>
    <message>
        <source>How far along the line it goes.</source>
        <translation>Wie weit sie an der Linie entlang reicht.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>How far it is from one to the next.</source>
        <translation>Wie weit es von einem zum nächsten ist.</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>How far from the middle of the line they stand. Negative is to the left.</source>
        <translation>Wie weit sie von der Mitte der Linie entfernt stehen. Negativ ist links.</translation>
    </message>
    <message>
        <source>Turns each one clockwise from the line’s direction.</source>
        <translation>Dreht jedes im Uhrzeigersinn aus der Richtung der Linie.</translation>
    </message>
    <message>
        <source>How large they are, next to the model’s own size.</source>
        <translation>Wie groß sie im Vergleich zur eigenen Größe des Modells sind.</translation>
    </message>
    <message>
        <source>“%1” is %2 high, so it may not have been made in metres.</source>
        <translation>„%1“ ist %2 hoch und wurde daher vielleicht nicht in Metern erstellt.</translation>
    </message>
    <message>
        <source>Set the imported model’s height.</source>
        <translation>Geben Sie die Höhe des importierten Modells an.</translation>
    </message>
    <message>
        <source>This picture does not say where on Earth it lies, so it is no aerial photo.</source>
        <translation>Dieses Bild gibt nicht an, wo auf der Erde es liegt, und ist daher kein Luftbild.</translation>
    </message>
    <message>
        <source>To repeat it over the ground, say which material it shows.</source>
        <translation>Um es auf dem Boden zu wiederholen, geben Sie an, welches Material es zeigt.</translation>
    </message>
    <message>
        <source>Ground textures</source>
        <translation>Bodentexturen</translation>
    </message>
    <message>
        <source>The material of the ground that a picture is to be repeated over</source>
        <translation>Das Bodenmaterial, auf dem sich ein Bild wiederholen soll</translation>
    </message>
    <message>
        <source>Aerial photos</source>
        <translation>Luftbilder</translation>
    </message>
    <message>
        <source>Cab</source>
        <translation>Führerstand</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Außen</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>The view “%1” needs something to drive.</source>
        <translation>Die Ansicht „%1“ braucht etwas zum Fahren.</translation>
    </message>
    <message>
        <source>Add a vehicle, or choose the view “overview”.</source>
        <translation>Fügen Sie ein Fahrzeug hinzu oder wählen Sie die Ansicht „overview“.</translation>
    </message>
    <message>
        <source>There is no view called “%1”.</source>
        <translation>Es gibt keine Ansicht namens „%1“.</translation>
    </message>
    <message>
        <source>Use overview, top, cab, outside, or the name of a marker. A planet also has “planet”, and its saved views.</source>
        <translation>Verwenden Sie overview, top, cab, outside oder den Namen einer Markierung. Ein Planet hat außerdem „planet“ und seine gespeicherten Ansichten.</translation>
    </message>
    <message>
        <source>Nothing measures “%1”.</source>
        <translation>Nichts misst „%1“.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>What kind of building the rules make.</source>
        <translation>Welche Art von Gebäude die Regeln erzeugen.</translation>
    </message>
    <message>
        <source>Nothing built</source>
        <translation>Nichts gebaut</translation>
    </message>
    <message>
        <source>Another number gives another look to all that has not been set.</source>
        <translation>Eine andere Zahl gibt allem, was nicht festgelegt ist, ein anderes Aussehen.</translation>
    </message>
    <message>
        <source>As suits the style</source>
        <translation>Passend zum Stil</translation>
    </message>
    <message>
        <source>What the rules’ attrs are to be. Each record’s id is the name of one.</source>
        <translation>Welche Werte die attrs der Regeln haben sollen. Die ID jedes Eintrags ist der Name eines davon.</translation>
    </message>
    <message>
        <source>Mixed with</source>
        <translation>Gemischt mit</translation>
    </message>
    <message>
        <source>A second style, for some of the lots.</source>
        <translation>Ein zweiter Stil für einige der Grundstücke.</translation>
    </message>
    <message>
        <source>Its share</source>
        <translation>Sein Anteil</translation>
    </message>
    <message>
        <source>How many of the lots have the second style.</source>
        <translation>Wie viele der Grundstücke den zweiten Stil haben.</translation>
    </message>
    <message>
        <source>Lot width</source>
        <translation>Grundstücksbreite</translation>
    </message>
    <message>
        <source>About how much of the street each lot takes.</source>
        <translation>Wie viel der Straße jedes Grundstück etwa einnimmt.</translation>
    </message>
    <message>
        <source>Lot depth</source>
        <translation>Grundstückstiefe</translation>
    </message>
    <message>
        <source>How far back a lot reaches, where there is room.</source>
        <translation>Wie weit ein Grundstück nach hinten reicht, wo Platz ist.</translation>
    </message>
    <message>
        <source>District</source>
        <translation>Viertel</translation>
    </message>
    <message>
        <source>Divides a block into lots, and builds on them. Click between the streets.</source>
        <translation>Teilt einen Block in Grundstücke und bebaut sie. Klicken Sie zwischen die Straßen.</translation>
    </message>
    <message>
        <source>Districts</source>
        <translation>Viertel</translation>
    </message>
    <message>
        <source>District by outline</source>
        <translation>Viertel nach Umriss</translation>
    </message>
    <message>
        <source>Builds along all the streets within an outline. Click its corners.</source>
        <translation>Baut an allen Straßen innerhalb eines Umrisses. Klicken Sie seine Ecken an.</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>Grundstück</translation>
    </message>
    <message>
        <source>One lot of a district. What you set here holds for it alone.</source>
        <translation>Ein Grundstück eines Viertels. Was Sie hier festlegen, gilt nur dafür.</translation>
    </message>
    <message>
        <source>Changed lots</source>
        <translation>Geänderte Grundstücke</translation>
    </message>
    <message>
        <source>The district that it is a part of.</source>
        <translation>Das Viertel, zu dem es gehört.</translation>
    </message>
    <message>
        <source>What is built here.</source>
        <translation>Was hier gebaut wird.</translation>
    </message>
    <message>
        <source>As its district</source>
        <translation>Wie sein Viertel</translation>
    </message>
    <message>
        <source>Vacant</source>
        <translation>Unbebaut</translation>
    </message>
    <message>
        <source>Nothing is built here.</source>
        <translation>Hier wird nichts gebaut.</translation>
    </message>
    <message>
        <source>House number</source>
        <translation>Hausnummer</translation>
    </message>
    <message>
        <source>The number by its door.</source>
        <translation>Die Nummer an der Tür.</translation>
    </message>
    <message>
        <source>By its place in the street</source>
        <translation>Nach der Lage in der Straße</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>A single building on a lot of its own, which you can move and turn.</source>
        <translation>Ein einzelnes Gebäude auf eigenem Grundstück, das Sie verschieben und drehen können.</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Along its front.</source>
        <translation>Entlang der Vorderseite.</translation>
    </message>
    <message>
        <source>From its front to its back.</source>
        <translation>Von der Vorder- bis zur Rückseite.</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Grundriss</translation>
    </message>
    <message>
        <source>The corners of its walls, in metres to its right and ahead: -5 4, 5 4, 5 -4, -5 -4</source>
        <translation>Die Ecken der Wände, in Metern nach rechts und nach vorn: -5 4, 5 4, 5 -4, -5 -4</translation>
    </message>
    <message>
        <source>As the style makes it</source>
        <translation>Wie vom Stil erzeugt</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>The street of its address.</source>
        <translation>Die Straße seiner Adresse.</translation>
    </message>
    <message>
        <source>Wall picture</source>
        <translation>Wandbild</translation>
    </message>
    <message>
        <source>A picture for rules to put on walls and roofs, by its name: texture(&quot;Old brick&quot;).</source>
        <translation>Ein Bild, das Regeln über seinen Namen auf Wände und Dächer legen: texture(&quot;Alter Ziegel&quot;).</translation>
    </message>
    <message>
        <source>How much it covers before it repeats, unless the rules set up a projection.</source>
        <translation>Wie viel es bedeckt, bevor es sich wiederholt, sofern die Regeln keine Projektion festlegen.</translation>
    </message>
    <message>
        <source>A PNG, JPEG or BMP file.</source>
        <translation>Eine PNG-, JPEG- oder BMP-Datei.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Basiert auf</translation>
    </message>
    <message>
        <source>The standard rules that it uses until you type in the Rules panel, or choose a file.</source>
        <translation>Die Standardregeln, die gelten, bis Sie im Bereich „Regeln“ etwas eingeben oder eine Datei wählen.</translation>
    </message>
    <message>
        <source>Rule file</source>
        <translation>Regeldatei</translation>
    </message>
    <message>
        <source>A file of rules, if you would rather keep them in one.</source>
        <translation>Eine Datei mit Regeln, falls Sie sie lieber dort ablegen.</translation>
    </message>
    <message>
        <source>Its own rules, as the Rules panel shows them.</source>
        <translation>Die eigenen Regeln, wie der Bereich „Regeln“ sie zeigt.</translation>
    </message>
    <message>
        <source>Building style</source>
        <translation>Gebäudestil</translation>
    </message>
    <message>
        <source>Your own kind of building: standard rules with your settings, or rules that you write.</source>
        <translation>Ihre eigene Gebäudeart: Standardregeln mit Ihren Einstellungen oder selbst geschriebene Regeln.</translation>
    </message>
    <message>
        <source>Street dressing</source>
        <translation>Straßenausstattung</translation>
    </message>
    <message>
        <source>Your own lamps, trees and signs. Choose it under “Lamps and trees” on a street.</source>
        <translation>Ihre eigenen Laternen, Bäume und Schilder. Wählen Sie sie bei einer Straße unter „Laternen und Bäume“.</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>Grundstücke</translation>
    </message>
    <message numerus="yes">
        <source>%n different</source>
        <translation>
            <numerusform>%n Variante</numerusform>
            <numerusform>%n verschiedene</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n building(s) without a whole outline in the file.</source>
        <translation>
            <numerusform>Ausgelassen: %n Gebäude ohne vollständigen Umriss in der Datei.</numerusform>
            <numerusform>Ausgelassen: %n Gebäude ohne vollständigen Umriss in der Datei.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut the map with complete ways, if you need them.</source>
        <translation>Schneiden Sie die Karte mit vollständigen Wegen aus, falls Sie sie brauchen.</translation>
    </message>
    <message>
        <source>“%1” makes too many shapes: a lot may have %2.</source>
        <translation>„%1“ erzeugt zu viele Formen: Ein Grundstück darf %2 haben.</translation>
    </message>
    <message>
        <source>Make its pieces larger, or let it repeat less often.</source>
        <translation>Vergrößern Sie die Teile oder verringern Sie die Wiederholungen.</translation>
    </message>
    <message>
        <source>“%1” reports too much: a lot may report %2 different things.</source>
        <translation>„%1“ meldet zu viel: Ein Grundstück darf %2 verschiedene Dinge melden.</translation>
    </message>
    <message>
        <source>Report numbers under the same name, so that they add up.</source>
        <translation>Melden Sie Zahlen unter demselben Namen, damit sie addiert werden.</translation>
    </message>
    <message>
        <source>“%1” takes too long: a lot may call rules and functions %2 times.</source>
        <translation>„%1“ dauert zu lange: Ein Grundstück darf Regeln und Funktionen %2-mal aufrufen.</translation>
    </message>
    <message>
        <source>Make it call itself less often.</source>
        <translation>Sorgen Sie dafür, dass sie sich seltener selbst aufruft.</translation>
    </message>
    <message>
        <source>“%1” never ends: rules may be nested %2 deep.</source>
        <translation>„%1“ endet nie: Regeln dürfen %2 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>Give it a “case” in which it does not lead back to itself.</source>
        <translation>Geben Sie ihr ein „case“, in dem sie nicht zu sich selbst zurückführt.</translation>
    </message>
    <message>
        <source>In “%1”, a length is %2.</source>
        <translation>In „%1“ beträgt eine Länge %2.</translation>
    </message>
    <message>
        <source>Keep it under %1.</source>
        <translation>Bleiben Sie unter %1.</translation>
    </message>
    <message>
        <source>In “%1”, “%2” is not a colour.</source>
        <translation>In „%1“ ist „%2“ keine Farbe.</translation>
    </message>
    <message>
        <source>Write # and six hexadecimal digits, as in &quot;#b5432e&quot;.</source>
        <translation>Schreiben Sie # und sechs Hexadezimalziffern, wie in &quot;#b5432e&quot;.</translation>
    </message>
    <message>
        <source>In “%1”, a calculation has no result.</source>
        <translation>In „%1“ hat eine Berechnung kein Ergebnis.</translation>
    </message>
    <message>
        <source>Look for a division by zero, or the root of a negative number.</source>
        <translation>Suchen Sie nach einer Division durch null oder der Wurzel einer negativen Zahl.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>ein Text</translation>
    </message>
    <message>
        <source>Write a number without quotes, or convert a text with float().</source>
        <translation>Schreiben Sie eine Zahl ohne Anführungszeichen oder wandeln Sie einen Text mit float() um.</translation>
    </message>
    <message>
        <source>Compare it with something, as in: floors &gt; 2</source>
        <translation>Vergleichen Sie es mit etwas, wie in: floors &gt; 2</translation>
    </message>
    <message>
        <source>Put it in quotes, or convert it with str().</source>
        <translation>Setzen Sie es in Anführungszeichen oder wandeln Sie es mit str() um.</translation>
    </message>
    <message>
        <source>In “%1”, “%2” stands where %3 should.</source>
        <translation>In „%1“ steht „%2“, wo %3 stehen sollte.</translation>
    </message>
    <message>
        <source>Write it as in: case scope.sx &gt; 8: 2 else: 1</source>
        <translation>Schreiben Sie es so: case scope.sx &gt; 8: 2 else: 1</translation>
    </message>
    <message>
        <source>End each case and each chance with “else:”, and what happens otherwise.</source>
        <translation>Beenden Sie jede Fall- und jede Zufallsauswahl mit „else:“ und dem, was sonst geschieht.</translation>
    </message>
    <message>
        <source>Put a colon after “else”.</source>
        <translation>Setzen Sie einen Doppelpunkt hinter „else“.</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>Write a number, a text in quotes, or the name of an attr.</source>
        <translation>Schreiben Sie eine Zahl, einen Text in Anführungszeichen oder den Namen eines attr.</translation>
    </message>
    <message>
        <source>“%1” is already defined, on line %2.</source>
        <translation>„%1“ ist bereits in Zeile %2 definiert.</translation>
    </message>
    <message>
        <source>Rename or remove one of them.</source>
        <translation>Benennen Sie eines davon um oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>“%1” is given the wrong number of values: %2.</source>
        <translation>„%1“ erhält die falsche Anzahl von Werten: %2.</translation>
    </message>
    <message>
        <source>Give it %1.</source>
        <translation>Geben Sie %1 an.</translation>
    </message>
    <message>
        <source>“%1” cannot take these values.</source>
        <translation>„%1“ kann diese Werte nicht annehmen.</translation>
    </message>
    <message>
        <source>Write it as in: %1</source>
        <translation>Schreiben Sie es so: %1</translation>
    </message>
    <message>
        <source>“%1” cannot stand here.</source>
        <translation>„%1“ darf hier nicht stehen.</translation>
    </message>
    <message>
        <source>Put it first in a size of split, s or t. Texts go in double quotes.</source>
        <translation>Setzen Sie es an den Anfang einer Größe von split, s oder t. Texte stehen in doppelten Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” is not known.</source>
        <translation>„%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>Define it with “attr %1 = …”, or put it in quotes if it is a text.</source>
        <translation>Definieren Sie es mit „attr %1 = …“ oder setzen Sie es in Anführungszeichen, falls es ein Text ist.</translation>
    </message>
    <message>
        <source>“%1” is neither an operation nor a rule.</source>
        <translation>„%1“ ist weder eine Operation noch eine Regel.</translation>
    </message>
    <message>
        <source>The manual’s page on rules lists the operations.</source>
        <translation>Die Handbuchseite zu Regeln listet die Operationen auf.</translation>
    </message>
    <message>
        <source>“%1” names the model “%2”, which is not in the scenario.</source>
        <translation>„%1“ nennt das Modell „%2“, das nicht im Szenario ist.</translation>
    </message>
    <message>
        <source>“%1” names the picture “%2”, which is not in the scenario.</source>
        <translation>„%1“ nennt das Bild „%2“, das nicht im Szenario ist.</translation>
    </message>
    <message>
        <source>Add it, or use one of: %1.</source>
        <translation>Fügen Sie es hinzu oder verwenden Sie eines von diesen: %1.</translation>
    </message>
    <message>
        <source>In “%1”, a roof cannot rise by %2.</source>
        <translation>In „%1“ kann ein Dach nicht um %2 ansteigen.</translation>
    </message>
    <message>
        <source>Use an angle from 0° to 89°, or a height that is not negative.</source>
        <translation>Verwenden Sie einen Winkel von 0° bis 89° oder eine Höhe, die nicht negativ ist.</translation>
    </message>
    <message>
        <source>Rules cannot import other files.</source>
        <translation>Regeln können keine anderen Dateien importieren.</translation>
    </message>
    <message>
        <source>Copy the rules that you need into this text.</source>
        <translation>Kopieren Sie die benötigten Regeln in diesen Text.</translation>
    </message>
    <message>
        <source>Write a rule as “Lot --&gt; extrude(6)”, and a setting as “attr floors = 3”.</source>
        <translation>Schreiben Sie eine Regel als „Lot --&gt; extrude(6)“ und eine Einstellung als „attr floors = 3“.</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>a rule</source>
        <translation>eine Regel</translation>
    </message>
    <message>
        <source>a parameter’s name</source>
        <translation>der Name eines Parameters</translation>
    </message>
    <message>
        <source>Write it as in: attr floors = 3</source>
        <translation>Schreiben Sie es so: attr floors = 3</translation>
    </message>
    <message>
        <source>A number has a decimal comma.</source>
        <translation>Eine Zahl hat ein Dezimalkomma.</translation>
    </message>
    <message>
        <source>Write a point.</source>
        <translation>Schreiben Sie einen Punkt.</translation>
    </message>
    <message>
        <source>Follow a rule’s name with an arrow of two hyphens: --&gt;</source>
        <translation>Setzen Sie hinter den Namen einer Regel einen Pfeil mit zwei Bindestrichen: --&gt;</translation>
    </message>
    <message>
        <source>an annotation’s name</source>
        <translation>der Name einer Annotation</translation>
    </message>
    <message>
        <source>Write it as in: @Range(min = 1, max = 8)</source>
        <translation>Schreiben Sie es so: @Range(min = 1, max = 8)</translation>
    </message>
    <message>
        <source>an operation or a rule’s name</source>
        <translation>eine Operation oder der Name einer Regel</translation>
    </message>
    <message>
        <source>Write NIL if there is to be nothing.</source>
        <translation>Schreiben Sie NIL, wenn dort nichts sein soll.</translation>
    </message>
    <message>
        <source>Write it as in: case scope.sx &gt; 8: Wide else: Narrow</source>
        <translation>Schreiben Sie es so: case scope.sx &gt; 8: Wide else: Narrow</translation>
    </message>
    <message>
        <source>“%1” is not a selector.</source>
        <translation>„%1“ ist kein Selektor.</translation>
    </message>
    <message>
        <source>The rules are longer than %1 characters.</source>
        <translation>Die Regeln sind länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>Divide them among several styles.</source>
        <translation>Verteilen Sie sie auf mehrere Stile.</translation>
    </message>
    <message>
        <source>There is no rule to start with.</source>
        <translation>Es gibt keine Startregel.</translation>
    </message>
    <message>
        <source>Add one, such as: Lot --&gt; extrude(6)</source>
        <translation>Fügen Sie eine hinzu, etwa: Lot --&gt; extrude(6)</translation>
    </message>
    <message>
        <source>This text has no closing quote.</source>
        <translation>Diesem Text fehlt das schließende Anführungszeichen.</translation>
    </message>
    <message>
        <source>This comment never ends.</source>
        <translation>Dieser Kommentar endet nie.</translation>
    </message>
    <message>
        <source>End it with */.</source>
        <translation>Beenden Sie ihn mit */.</translation>
    </message>
    <message>
        <source>“%1” has no meaning in rules.</source>
        <translation>„%1“ hat in Regeln keine Bedeutung.</translation>
    </message>
    <message>
        <source>Remove it, or start a comment with //.</source>
        <translation>Entfernen Sie es oder beginnen Sie einen Kommentar mit //.</translation>
    </message>
    <message>
        <source>Close the “%1” of line %2, column %3.</source>
        <translation>Schließen Sie „%1“ aus Zeile %2, Spalte %3.</translation>
    </message>
    <message>
        <source>The rules end where %1 should come.</source>
        <translation>Die Regeln enden, wo %1 folgen sollte.</translation>
    </message>
    <message>
        <source>“%1” stands where %2 should.</source>
        <translation>„%1“ steht, wo %2 stehen sollte.</translation>
    </message>
    <message>
        <source>This is nested more than %1 deep.</source>
        <translation>Das ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>Give a part of it a rule or a function of its own.</source>
        <translation>Lagern Sie einen Teil in eine eigene Regel oder Funktion aus.</translation>
    </message>
    <message>
        <source>Line %1 of the rules: %2</source>
        <translation>Zeile %1 der Regeln: %2</translation>
    </message>
    <message>
        <source>Mill Lane</source>
        <translation>Mühlenweg</translation>
    </message>
    <message>
        <source>Wooden house</source>
        <translation>Holzhaus</translation>
    </message>
    <message>
        <source>Apartment block</source>
        <translation>Wohnblock</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Office</source>
        <translation>Büro</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Lagerhalle</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Bahnhof</translation>
    </message>
    <message>
        <source>Through street</source>
        <translation>Durchgangsstraße</translation>
    </message>
    <message>
        <source>Main street</source>
        <translation>Hauptstraße</translation>
    </message>
    <message>
        <source>Residential street</source>
        <translation>Wohnstraße</translation>
    </message>
    <message>
        <source>Service road</source>
        <translation>Zufahrtsweg</translation>
    </message>
    <message>
        <source>Country road</source>
        <translation>Landstraße</translation>
    </message>
    <message>
        <source>Motorway</source>
        <translation>Autobahn</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Geschosse</translation>
    </message>
    <message>
        <source>How many storeys it has, under the roof.</source>
        <translation>Wie viele Geschosse es unter dem Dach hat.</translation>
    </message>
    <message>
        <source>Facade colour</source>
        <translation>Fassadenfarbe</translation>
    </message>
    <message>
        <source>The colour of its walls.</source>
        <translation>Die Farbe der Wände.</translation>
    </message>
    <message>
        <source>Trim colour</source>
        <translation>Zierfarbe</translation>
    </message>
    <message>
        <source>The colour of its frames, boards and cornices.</source>
        <translation>Die Farbe der Rahmen, Bretter und Gesimse.</translation>
    </message>
    <message>
        <source>Roof colour</source>
        <translation>Dachfarbe</translation>
    </message>
    <message>
        <source>The colour of its tiles or sheets.</source>
        <translation>Die Farbe der Ziegel oder Bleche.</translation>
    </message>
    <message>
        <source>Shopfront colour</source>
        <translation>Farbe der Ladenfront</translation>
    </message>
    <message>
        <source>The colour of its fascia and its awning.</source>
        <translation>Die Farbe der Blende und der Markise.</translation>
    </message>
    <message>
        <source>Glass colour</source>
        <translation>Glasfarbe</translation>
    </message>
    <message>
        <source>The tint of its windows.</source>
        <translation>Die Tönung der Fenster.</translation>
    </message>
    <message>
        <source>Roof pitch</source>
        <translation>Dachneigung</translation>
    </message>
    <message>
        <source>How steep its roof is.</source>
        <translation>Wie steil das Dach ist.</translation>
    </message>
    <message>
        <source>Set back</source>
        <translation>Rücksprung</translation>
    </message>
    <message>
        <source>How far behind the pavement it stands, where the lot has room.</source>
        <translation>Wie weit es hinter dem Gehweg steht, wo das Grundstück Platz bietet.</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Einfriedung</translation>
    </message>
    <message>
        <source>What parts its garden from the street.</source>
        <translation>Was den Garten von der Straße trennt.</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>Garage</translation>
    </message>
    <message>
        <source>It has one, where the lot has room.</source>
        <translation>Es hat eine, wo das Grundstück Platz bietet.</translation>
    </message>
    <message>
        <source>What its walls are made of.</source>
        <translation>Woraus die Wände bestehen.</translation>
    </message>
    <message>
        <source>Facade</source>
        <translation>Fassade</translation>
    </message>
    <message>
        <source>How its windows are laid out.</source>
        <translation>Wie die Fenster angeordnet sind.</translation>
    </message>
    <message>
        <source>Balconies</source>
        <translation>Balkone</translation>
    </message>
    <message>
        <source>It has some towards the street.</source>
        <translation>Es hat welche zur Straße hin.</translation>
    </message>
    <message>
        <source>Awning</source>
        <translation>Markise</translation>
    </message>
    <message>
        <source>It has one over its shop windows.</source>
        <translation>Es hat eine über den Schaufenstern.</translation>
    </message>
    <message>
        <source>Canopy</source>
        <translation>Vordach</translation>
    </message>
    <message>
        <source>It has one at the back, towards the track.</source>
        <translation>Es hat eines hinten, zum Gleis hin.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>What its sign says.</source>
        <translation>Was auf dem Schild steht.</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Lampen</translation>
    </message>
    <message>
        <source>Lamp spacing</source>
        <translation>Laternenabstand</translation>
    </message>
    <message>
        <source>About how far apart they are on each side.</source>
        <translation>Wie weit sie auf jeder Seite etwa auseinanderstehen.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Tree spacing</source>
        <translation>Baumabstand</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Schilder</translation>
    </message>
    <message>
        <source>Marker posts</source>
        <translation>Leitpfosten</translation>
    </message>
    <message>
        <source>Guard rail</source>
        <translation>Leitplanke</translation>
    </message>
    <message>
        <source>Kerb in m</source>
        <translation>Bordstein in m</translation>
    </message>
    <message>
        <source>Other clutter</source>
        <translation>Sonstige Ausstattung</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Floor area in m²</source>
        <translation>Geschossfläche in m²</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Zaun</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Hecke</translation>
    </message>
    <message>
        <source>Plaster</source>
        <translation>Putz</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Bänder</translation>
    </message>
    <message>
        <source>Fins</source>
        <translation>Lamellen</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Building rules</source>
        <translation>Gebäuderegeln</translation>
    </message>
    <message>
        <source>The building at x %1, y %2 stands in a street, and is not built.</source>
        <translation>Das Gebäude bei x %1, y %2 steht auf einer Straße und wird nicht gebaut.</translation>
    </message>
    <message>
        <source>“%1” stands in a street, and is not built.</source>
        <translation>„%1“ steht auf einer Straße und wird nicht gebaut.</translation>
    </message>
    <message>
        <source>Move it or delete it, or make the street narrower.</source>
        <translation>Verschieben oder löschen Sie es, oder machen Sie die Straße schmaler.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a street and a house number</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>“%1” is not a corner of a footprint.</source>
        <translation>„%1“ ist keine Ecke eines Grundrisses.</translation>
    </message>
    <message>
        <source>Write two numbers for each corner, with commas between corners: -5 4, 5 4, 0 -4</source>
        <translation>Schreiben Sie zwei Zahlen pro Ecke, mit Kommas zwischen den Ecken: -5 4, 5 4, 0 -4</translation>
    </message>
    <message>
        <source>The footprint encloses nothing.</source>
        <translation>Der Grundriss umschließt nichts.</translation>
    </message>
    <message>
        <source>Give it three corners or more.</source>
        <translation>Geben Sie ihm mindestens drei Ecken.</translation>
    </message>
    <message>
        <source>“%1” encloses nothing.</source>
        <translation>„%1“ umschließt nichts.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n place(s) unbuilt.</source>
        <translation>
            <numerusform>Dadurch bleibt %n Stelle unbebaut.</numerusform>
            <numerusform>Dadurch bleiben %n Stellen unbebaut.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” reaches no street.</source>
        <translation>„%1“ erreicht keine Straße.</translation>
    </message>
    <message>
        <source>Move it into a block, or beside a street.</source>
        <translation>Verschieben Sie es in einen Block oder neben eine Straße.</translation>
    </message>
    <message>
        <source>“%1” has no room for a lot.</source>
        <translation>„%1“ hat keinen Platz für ein Grundstück.</translation>
    </message>
    <message>
        <source>Make its lots smaller, or move it to dry land that no other district has taken.</source>
        <translation>Verkleinern Sie die Grundstücke oder verschieben Sie es auf trockenes Land, das kein anderes Viertel belegt.</translation>
    </message>
    <message>
        <source>The lot “%1” is no longer there, so its changes have no effect.</source>
        <translation>Das Grundstück „%1“ gibt es nicht mehr, daher sind seine Änderungen wirkungslos.</translation>
    </message>
    <message>
        <source>Delete it, or put its street and its district back as they were.</source>
        <translation>Löschen Sie es oder stellen Sie seine Straße und sein Viertel wieder her.</translation>
    </message>
    <message>
        <source>No rules have an attr “%1”.</source>
        <translation>Keine Regeln haben ein attr „%1“.</translation>
    </message>
    <message>
        <source>Remove the setting.</source>
        <translation>Entfernen Sie die Einstellung.</translation>
    </message>
    <message>
        <source>Clear All Its Settings</source>
        <translation>Alle Einstellungen löschen</translation>
    </message>
    <message>
        <source>One glTF file cannot hold more than 2 GB.</source>
        <translation>Eine glTF-Datei fasst höchstens 2 GB.</translation>
    </message>
    <message>
        <source>Split it by size.</source>
        <translation>Teilen Sie sie nach Größe auf.</translation>
    </message>
    <message>
        <source>None of the chosen objects has anything to show.</source>
        <translation>Keines der gewählten Objekte hat etwas Sichtbares.</translation>
    </message>
    <message>
        <source>Choose ones that stand in the world. An imported model has to be placed first.</source>
        <translation>Wählen Sie Objekte, die in der Welt stehen. Ein importiertes Modell muss erst platziert werden.</translation>
    </message>
    <message>
        <source>Nothing stands in the world.</source>
        <translation>In der Welt steht nichts.</translation>
    </message>
    <message>
        <source>Place something, or export the terrain too.</source>
        <translation>Platzieren Sie etwas oder exportieren Sie auch das Gelände.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Vertices before</source>
        <translation>Eckpunkte vorher</translation>
    </message>
    <message>
        <source>Triangles before</source>
        <translation>Dreiecke vorher</translation>
    </message>
    <message>
        <source>Vertices after</source>
        <translation>Eckpunkte nachher</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Eckpunkte</translation>
    </message>
    <message>
        <source>Triangles after</source>
        <translation>Dreiecke nachher</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Gathering the objects</source>
        <translation>Objekte werden gesammelt</translation>
    </message>
    <message>
        <source>Splitting them</source>
        <translation>Sie werden aufgeteilt</translation>
    </message>
    <message>
        <source>Writing the meshes</source>
        <translation>Netze werden geschrieben</translation>
    </message>
    <message>
        <source>The ground around all that is placed.</source>
        <translation>Der Boden um alles, was platziert ist.</translation>
    </message>
    <message>
        <source>Terrain around things</source>
        <translation>Gelände um Objekte</translation>
    </message>
    <message>
        <source>How far the terrain goes beyond what is placed, at least.</source>
        <translation>Wie weit das Gelände mindestens über das Platzierte hinausreicht.</translation>
    </message>
    <message>
        <source>Scattered plants</source>
        <translation>Gestreute Pflanzen</translation>
    </message>
    <message>
        <source>The trees, bushes and rocks on the terrain near what is placed.</source>
        <translation>Die Bäume, Büsche und Felsen auf dem Gelände nahe dem Platzierten.</translation>
    </message>
    <message>
        <source>Vehicles and people</source>
        <translation>Fahrzeuge und Personen</translation>
    </message>
    <message>
        <source>All that moves, where it is before a run.</source>
        <translation>Alles Bewegliche, dort, wo es vor einem Lauf steht.</translation>
    </message>
    <message>
        <source>Simplify within</source>
        <translation>Vereinfachen bis</translation>
    </message>
    <message>
        <source>Removes the triangles that a surface can do without, and still keep within so many metres.</source>
        <translation>Entfernt die Dreiecke, ohne die eine Fläche um höchstens so viele Meter abweicht.</translation>
    </message>
    <message>
        <source>Every triangle is kept</source>
        <translation>Jedes Dreieck bleibt erhalten</translation>
    </message>
    <message>
        <source>Each part can be opened by itself.</source>
        <translation>Jeder Teil lässt sich einzeln öffnen.</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Gar nicht</translation>
    </message>
    <message>
        <source>By object</source>
        <translation>Nach Objekt</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>Nach Größe</translation>
    </message>
    <message>
        <source>Megabytes in a part</source>
        <translation>Megabyte pro Teil</translation>
    </message>
    <message>
        <source>When it is split by size, no part is larger than this.</source>
        <translation>Beim Aufteilen nach Größe ist kein Teil größer als dies.</translation>
    </message>
    <message>
        <source>The textures of “%1” alone are larger than a file may be.</source>
        <translation>Schon die Texturen von „%1“ sind größer, als eine Datei sein darf.</translation>
    </message>
    <message>
        <source>Allow larger files.</source>
        <translation>Erlauben Sie größere Dateien.</translation>
    </message>
    <message>
        <source>The plants are thinned to %L1.</source>
        <translation>Die Pflanzen werden auf %L1 ausgedünnt.</translation>
    </message>
    <message>
        <source>A narrower terrain leaves more of them near the middle.</source>
        <translation>Bei einem schmaleren Gelände bleiben nahe der Mitte mehr davon.</translation>
    </message>
    <message>
        <source>The terrain has the usual colours, and not the scenario’s own ground textures.</source>
        <translation>Das Gelände hat die üblichen Farben, nicht die eigenen Bodentexturen des Szenarios.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Entdecker</translation>
    </message>
    <message>
        <source>Rise or sink</source>
        <translation>Steigen oder sinken</translation>
    </message>
    <message>
        <source>Land, or take off</source>
        <translation>Landen oder abheben</translation>
    </message>
    <message>
        <source>Next destination</source>
        <translation>Nächstes Ziel</translation>
    </message>
    <message>
        <source>Fly to the destination</source>
        <translation>Zum Ziel fliegen</translation>
    </message>
    <message>
        <source>Next star system</source>
        <translation>Nächstes Sternsystem</translation>
    </message>
    <message>
        <source>Star system before</source>
        <translation>Voriges Sternsystem</translation>
    </message>
    <message>
        <source>Later or earlier in the day</source>
        <translation>Später oder früher am Tag</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>%1 million km</source>
        <translation>%1 Mio. km</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Heimat</translation>
    </message>
    <message>
        <source>Landed on %1.</source>
        <translation>Auf %1 gelandet.</translation>
    </message>
    <message>
        <source>On foot on %1, after %2.</source>
        <translation>Zu Fuß auf %1, nach %2.</translation>
    </message>
    <message>
        <source>In flight over %1, after %2.</source>
        <translation>Im Flug über %1, nach %2.</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Lets a student fly over a planet and to the others, land, and walk.</source>
        <translation>Lässt einen Schüler über einen Planeten und zu den anderen fliegen, landen und gehen.</translation>
    </message>
    <message>
        <source>Distance run</source>
        <translation>Gefahrene Strecke</translation>
    </message>
    <message>
        <source>Way of moving</source>
        <translation>Fortbewegung</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Play starts here</source>
        <translation>Spielen beginnt hier</translation>
    </message>
    <message>
        <source>Unless the exercise that is chosen names another vehicle.</source>
        <translation>Sofern die gewählte Übung kein anderes Fahrzeug nennt.</translation>
    </message>
    <message>
        <source>Flies to</source>
        <translation>Fliegt zu</translation>
    </message>
    <message>
        <source>The number of a planet or moon that it sets off for by itself.</source>
        <translation>Die Nummer eines Planeten oder Mondes, zu dem er von selbst aufbricht.</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Bleibt</translation>
    </message>
    <message>
        <source>Measured along the surface, so a tube needs about 70 m.</source>
        <translation>Entlang der Oberfläche gemessen; eine Röhre braucht daher etwa 70 m.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Querneigung</translation>
    </message>
    <message>
        <source>How far it leans to the right. Between two points it rolls the shorter way.</source>
        <translation>Wie weit sie sich nach rechts neigt. Zwischen zwei Punkten dreht sie sich auf dem kürzeren Weg.</translation>
    </message>
    <message>
        <source>Its cross-section, which blends into the next point’s.</source>
        <translation>Der Querschnitt, der in den des nächsten Punkts übergeht.</translation>
    </message>
    <message>
        <source>Banked into the bend</source>
        <translation>In der Kurve überhöht</translation>
    </message>
    <message>
        <source>Half-pipe</source>
        <translation>Halfpipe</translation>
    </message>
    <message>
        <source>Inside a tube</source>
        <translation>In einer Röhre</translation>
    </message>
    <message>
        <source>Outside a cylinder</source>
        <translation>Außen auf einem Zylinder</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Ränder</translation>
    </message>
    <message>
        <source>From here to the next point. A craft can fall off an open edge.</source>
        <translation>Von hier bis zum nächsten Punkt. Von einem offenen Rand kann ein Gleiter abstürzen.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>A wall on the left</source>
        <translation>Eine Wand links</translation>
    </message>
    <message>
        <source>A wall on the right</source>
        <translation>Eine Wand rechts</translation>
    </message>
    <message>
        <source>Race circuit</source>
        <translation>Rennstrecke</translation>
    </message>
    <message>
        <source>A closed track through the air, for hovercraft. Click its points all the way round.</source>
        <translation>Ein Rundkurs durch die Luft, für Gleiter. Klicken Sie seine Punkte ringsherum an.</translation>
    </message>
    <message>
        <source>Racing</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Of the lights along its edges.</source>
        <translation>Die der Lichter an den Rändern.</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Fahrbahn</translation>
    </message>
    <message>
        <source>A placed model to race on. Draw the line along it, within 15 m of its surface.</source>
        <translation>Ein platziertes Modell als Fahrbahn. Zeichnen Sie die Linie daran entlang, höchstens 15 m von seiner Oberfläche.</translation>
    </message>
    <message>
        <source>Built along the line</source>
        <translation>Entlang der Linie gebaut</translation>
    </message>
    <message>
        <source>On circuits</source>
        <translation>Auf Rennstrecken</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>Rennstrecke</translation>
    </message>
    <message>
        <source>How far it goes on from its badge.</source>
        <translation>Wie weit es ab seinem Symbol reicht.</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Querlage</translation>
    </message>
    <message>
        <source>Where its middle is: −100 % at the left edge, and 100 % at the right.</source>
        <translation>Wo die Mitte liegt: −100 % am linken Rand, 100 % am rechten.</translation>
    </message>
    <message>
        <source>How much of the road it covers.</source>
        <translation>Wie viel der Fahrbahn es bedeckt.</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>A ramp, and then a gap in the road.</source>
        <translation>Eine Rampe und danach eine Lücke in der Fahrbahn.</translation>
    </message>
    <message>
        <source>Of the gap, which starts at its badge.</source>
        <translation>Die der Lücke, die am Symbol beginnt.</translation>
    </message>
    <message>
        <source>How steeply the road rises before the gap.</source>
        <translation>Wie steil die Fahrbahn vor der Lücke ansteigt.</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>Abheben</translation>
    </message>
    <message>
        <source>A stretch where a fast craft leaves the road at a crest. Elsewhere it clings.</source>
        <translation>Ein Abschnitt, in dem ein schneller Gleiter an einer Kuppe abhebt. Anderswo haftet er.</translation>
    </message>
    <message>
        <source>“%1” cuts through itself, %2 from its first point.</source>
        <translation>„%1“ schneidet sich selbst, %2 vom ersten Punkt entfernt.</translation>
    </message>
    <message>
        <source>Raise one of the two stretches, or move them apart.</source>
        <translation>Heben Sie einen der beiden Abschnitte an oder rücken Sie sie auseinander.</translation>
    </message>
    <message>
        <source>“%1” bends so tightly that it folds, %2 from its first point.</source>
        <translation>„%1“ biegt so eng ab, dass sich die Fahrbahn faltet, %2 vom ersten Punkt entfernt.</translation>
    </message>
    <message>
        <source>Move its points apart there, or make it narrower.</source>
        <translation>Rücken Sie die Punkte dort auseinander oder machen Sie sie schmaler.</translation>
    </message>
    <message>
        <source>“%1” cuts into the ground, %2 from its first point.</source>
        <translation>„%1“ schneidet in den Boden, %2 vom ersten Punkt entfernt.</translation>
    </message>
    <message>
        <source>Raise its points there.</source>
        <translation>Heben Sie die Punkte dort an.</translation>
    </message>
    <message>
        <source>“%1” cannot clear the gap %2 from the first point of “%3”.</source>
        <translation>„%1“ schafft die Lücke %2 nach dem ersten Punkt von „%3“ nicht.</translation>
    </message>
    <message>
        <source>Shorten the gap, steepen its ramp, or lower and straighten the road after it.</source>
        <translation>Verkürzen Sie die Lücke, machen Sie die Rampe steiler oder senken und begradigen Sie die Fahrbahn dahinter.</translation>
    </message>
    <message>
        <source>A craft in the air can bypass the checkpoint %1 from the first point of “%2”, and is then sent back.</source>
        <translation>Ein Gleiter in der Luft kann den Kontrollpunkt %1 nach dem ersten Punkt von „%2“ verfehlen und wird dann zurückgesetzt.</translation>
    </message>
    <message>
        <source>Move the checkpoint to where craft are on the road, or wall the edges before it.</source>
        <translation>Verschieben Sie den Kontrollpunkt dorthin, wo Gleiter auf der Fahrbahn sind, oder setzen Sie davor Wände an die Ränder.</translation>
    </message>
    <message>
        <source>“%1” is %2 long.</source>
        <translation>„%1“ ist %2 lang.</translation>
    </message>
    <message>
        <source>A circuit has to be from %1 to %2 long.</source>
        <translation>Eine Rennstrecke muss %1 bis %2 lang sein.</translation>
    </message>
    <message>
        <source>The starting grid of “%1” has no road under it.</source>
        <translation>Unter der Startaufstellung von „%1“ ist keine Fahrbahn.</translation>
    </message>
    <message>
        <source>Move the line to within 15 m of its model.</source>
        <translation>Rücken Sie die Linie auf höchstens 15 m an ihr Modell heran.</translation>
    </message>
    <message>
        <source>Move the grid or the jump.</source>
        <translation>Verschieben Sie die Aufstellung oder den Sprung.</translation>
    </message>
    <message>
        <source>Hovercraft</source>
        <translation>Gleiter</translation>
    </message>
    <message>
        <source>Hovercraft, player %1</source>
        <translation>Gleiter, Spieler %1</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Lenken</translation>
    </message>
    <message>
        <source>Nose down or up, in the air</source>
        <translation>Nase senken oder heben, in der Luft</translation>
    </message>
    <message>
        <source>Strafe left; with right, a quick turn</source>
        <translation>Seitwärts links; mit rechts eine schnelle Drehung</translation>
    </message>
    <message>
        <source>Strafe right</source>
        <translation>Seitwärts rechts</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Boost</translation>
    </message>
    <message>
        <source>Back to the track</source>
        <translation>Zurück zur Strecke</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Lap</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>The circuit has an error.</source>
        <translation>Die Rennstrecke hat einen Fehler.</translation>
    </message>
    <message>
        <source>See the Problems panel.</source>
        <translation>Siehe den Bereich „Probleme“.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n checkpoint(s). Drag one to move it.</source>
        <translation>
            <numerusform>Sie hat %n Kontrollpunkt. Ziehen Sie ihn, um ihn zu verschieben.</numerusform>
            <numerusform>Sie hat %n Kontrollpunkte. Ziehen Sie einen, um ihn zu verschieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>A race, a time trial, practice or a cup. An exercise chooses one as its vehicle.</source>
        <translation>Ein Rennen, Zeitfahren, Training oder Cup. Eine Übung wählt eines als ihr Fahrzeug.</translation>
    </message>
    <message>
        <source>Laps done</source>
        <translation>Gefahrene Runden</translation>
    </message>
    <message>
        <source>Best lap</source>
        <translation>Beste Runde</translation>
    </message>
    <message>
        <source>The boost</source>
        <translation>Der Boost</translation>
    </message>
    <message>
        <source>Hitting a wall hard</source>
        <translation>Harter Wandaufprall</translation>
    </message>
    <message>
        <source>Losing the craft</source>
        <translation>Verlust des Gleiters</translation>
    </message>
    <message>
        <source>Missing a checkpoint</source>
        <translation>Verpasster Kontrollpunkt</translation>
    </message>
    <message>
        <source>Kestrel</source>
        <translation>Falke</translation>
    </message>
    <message>
        <source>Midge</source>
        <translation>Mücke</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Widder</translation>
    </message>
    <message>
        <source>Craft</source>
        <translation>Gleiter</translation>
    </message>
    <message>
        <source>A kind of hovercraft. The computer’s pilots fly each kind in turn.</source>
        <translation>Eine Gleiterart. Die Piloten des Computers fliegen die Arten reihum.</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Rumpf</translation>
    </message>
    <message>
        <source>What it looks like.</source>
        <translation>Wie er aussieht.</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>Zwilling</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Keil</translation>
    </message>
    <message>
        <source>When the first player flies it.</source>
        <translation>Wenn der erste Spieler ihn fliegt.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>On a straight, without a boost.</source>
        <translation>Auf einer Geraden, ohne Boost.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>From a standstill. It fades towards the top speed.</source>
        <translation>Aus dem Stand. Sie lässt zur Höchstgeschwindigkeit hin nach.</translation>
    </message>
    <message>
        <source>Deceleration</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>With no thrust.</source>
        <translation>Ohne Schub.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>A heavy craft turns slowly, slides less, and wins collisions.</source>
        <translation>Ein schwerer Gleiter dreht langsam, rutscht weniger und gewinnt Zusammenstöße.</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Wendigkeit</translation>
    </message>
    <message>
        <source>How fast it turns.</source>
        <translation>Wie schnell er dreht.</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>Haftung</translation>
    </message>
    <message>
        <source>How hard it can be steered before it oversteers.</source>
        <translation>Wie stark er sich lenken lässt, bevor er übersteuert.</translation>
    </message>
    <message>
        <source>Hover height</source>
        <translation>Schwebehöhe</translation>
    </message>
    <message>
        <source>Over the road.</source>
        <translation>Über der Fahrbahn.</translation>
    </message>
    <message>
        <source>How much a boost adds to its top speed. It doubles its acceleration.</source>
        <translation>Um wie viel ein Boost die Höchstgeschwindigkeit erhöht. Er verdoppelt die Beschleunigung.</translation>
    </message>
    <message>
        <source>Boost lasts</source>
        <translation>Boost-Dauer</translation>
    </message>
    <message>
        <source>It cannot be started again meanwhile.</source>
        <translation>Währenddessen lässt er sich nicht erneut starten.</translation>
    </message>
    <message>
        <source>Boost costs</source>
        <translation>Boost-Kosten</translation>
    </message>
    <message>
        <source>Of its energy, which is also its health.</source>
        <translation>Von seiner Energie, die zugleich seine Lebenskraft ist.</translation>
    </message>
    <message>
        <source>One more circuit of a cup.</source>
        <translation>Eine weitere Rennstrecke eines Cups.</translation>
    </message>
    <message>
        <source>Where this round is raced.</source>
        <translation>Wo dieser Durchgang gefahren wird.</translation>
    </message>
    <message>
        <source>Where it is held, or a cup begins.</source>
        <translation>Wo es stattfindet oder ein Cup beginnt.</translation>
    </message>
    <message>
        <source>A time trial’s ghost is an expert at first, and then the best lap so far. Practice never ends.</source>
        <translation>Der Geist beim Zeitfahren ist zuerst ein Experte, dann die bisher beste Runde. Ein Training endet nie.</translation>
    </message>
    <message>
        <source>Time trial</source>
        <translation>Zeitfahren</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Cup</translation>
    </message>
    <message>
        <source>And then</source>
        <translation>Und dann</translation>
    </message>
    <message>
        <source>The cup’s other circuits. The most points over all of them win.</source>
        <translation>Die weiteren Rennstrecken des Cups. Wer insgesamt die meisten Punkte hat, gewinnt.</translation>
    </message>
    <message>
        <source>Laps</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Of each circuit.</source>
        <translation>Auf jeder Rennstrecke.</translation>
    </message>
    <message>
        <source>What the players fly.</source>
        <translation>Was die Spieler fliegen.</translation>
    </message>
    <message>
        <source>The scenario’s first</source>
        <translation>Der erste des Szenarios</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>More than one split the screen. The first is the one who is marked.</source>
        <translation>Mehrere teilen sich den Bildschirm. Bewertet wird der erste.</translation>
    </message>
    <message>
        <source>Starters</source>
        <translation>Starter</translation>
    </message>
    <message>
        <source>Players and rivals together. The players start last.</source>
        <translation>Spieler und Gegner zusammen. Die Spieler starten als Letzte.</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>How well the computer’s pilots fly.</source>
        <translation>Wie gut die Piloten des Computers fliegen.</translation>
    </message>
    <message>
        <source>Novices</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Ordentlich</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>Experten</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Place to pass</source>
        <translation>Platz zum Bestehen</translation>
    </message>
    <message>
        <source>A worse one fails. In a cup it is the place on points.</source>
        <translation>Mit einem schlechteren fällt man durch. Im Cup zählt der Platz nach Punkten.</translation>
    </message>
    <message>
        <source>Time to pass</source>
        <translation>Zeit zum Bestehen</translation>
    </message>
    <message>
        <source>A longer one, for all the laps together, fails.</source>
        <translation>Mit einer längeren, für alle Runden zusammen, fällt man durch.</translation>
    </message>
    <message>
        <source>Play runs this one</source>
        <translation>Spielen startet dieses</translation>
    </message>
    <message>
        <source>Unless the exercise that is chosen in the Exercises panel names another vehicle.</source>
        <translation>Sofern die im Bereich „Übungen“ gewählte Übung kein anderes Fahrzeug nennt.</translation>
    </message>
    <message>
        <source>Starting grid</source>
        <translation>Startaufstellung</translation>
    </message>
    <message>
        <source>The start and finish line, with the grid behind it. Without one, it is at the circuit’s first point.</source>
        <translation>Die Start- und Ziellinie mit der Aufstellung dahinter. Fehlt sie, liegt die Linie am ersten Punkt der Rennstrecke.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Kontrollpunkt</translation>
    </message>
    <message>
        <source>A lap counts only after each of these, in order. A circuit with none gets its own.</source>
        <translation>Eine Runde zählt erst, wenn alle der Reihe nach passiert sind. Eine Rennstrecke ohne erhält eigene.</translation>
    </message>
    <message>
        <source>Boost pad</source>
        <translation>Boost-Feld</translation>
    </message>
    <message>
        <source>Gives a short boost for nothing.</source>
        <translation>Gibt gratis einen kurzen Boost.</translation>
    </message>
    <message>
        <source>Recharge strip</source>
        <translation>Ladestreifen</translation>
    </message>
    <message>
        <source>Gives energy to craft that are over it.</source>
        <translation>Gibt Gleitern Energie, die darüber schweben.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>%1 #%2</source>
        <translation>%1 Nr. %2</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Geist</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Los!</translation>
    </message>
    <message>
        <source>A hard hit on the wall.</source>
        <translation>Ein harter Aufprall auf die Wand.</translation>
    </message>
    <message>
        <source>Wrong way! Turn round.</source>
        <translation>Falsche Richtung! Wenden Sie.</translation>
    </message>
    <message>
        <source>A checkpoint was missed. The craft is taken back to it.</source>
        <translation>Ein Kontrollpunkt wurde verpasst. Der Gleiter wird dorthin zurückgesetzt.</translation>
    </message>
    <message>
        <source>Out of energy. The craft is put back on the track.</source>
        <translation>Keine Energie mehr. Der Gleiter wird auf die Strecke zurückgesetzt.</translation>
    </message>
    <message>
        <source>Lost. The craft is put back on the track.</source>
        <translation>Abgestürzt. Der Gleiter wird auf die Strecke zurückgesetzt.</translation>
    </message>
    <message>
        <source>Lap %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <translation>%1. %2: %3</translation>
    </message>
    <message>
        <source>Still racing</source>
        <translation>Noch im Rennen</translation>
    </message>
    <message>
        <source>Finished in place %1 of %2, in %3.</source>
        <translation>Im Ziel auf Platz %1 von %2, in %3.</translation>
    </message>
    <message>
        <source>Finished in %1.</source>
        <translation>Im Ziel in %1.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message numerus="yes">
        <source>Place %1 in the cup, with %n point(s).</source>
        <translation>
            <numerusform>Platz %1 im Cup, mit %n Punkt.</numerusform>
            <numerusform>Platz %1 im Cup, mit %n Punkten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Place %1 was needed, and it was place %2.</source>
        <translation>Nötig war Platz %1, erreicht wurde Platz %2.</translation>
    </message>
    <message>
        <source>A time of %1 was needed, and it was %2.</source>
        <translation>Nötig war eine Zeit von %1, erreicht wurde %2.</translation>
    </message>
    <message>
        <source>Missed checkpoint</source>
        <translation>Kontrollpunkt verpasst</translation>
    </message>
    <message>
        <source>Wrong way</source>
        <translation>Falsche Richtung</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>Last lap</source>
        <translation>Letzte Runde</translation>
    </message>
    <message>
        <source>Low energy</source>
        <translation>Wenig Energie</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Last race</source>
        <translation>Letztes Rennen</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Rückstand</translation>
    </message>
    <message>
        <source>Laps of %1</source>
        <translation>Runden von %1</translation>
    </message>
    <message>
        <source>Against the best</source>
        <translation>Abstand zur besten</translation>
    </message>
    <message>
        <source>%1: place %2 of %3</source>
        <translation>%1: Platz %2 von %3</translation>
    </message>
    <message numerus="yes">
        <source>%n lap(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>, best lap %1.</source>
        <translation>, beste Runde %1.</translation>
    </message>
    <message>
        <source>The time to beat was %1.</source>
        <translation>Die zu schlagende Zeit war %1.</translation>
    </message>
    <message>
        <source>An expert’s best lap was %1.</source>
        <translation>Die beste Runde eines Experten war %1.</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Gang</translation>
    </message>
    <message>
        <source>Steering wheel</source>
        <translation>Lenkrad</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>Brake pedal</source>
        <translation>Bremspedal</translation>
    </message>
    <message>
        <source>Steer, with keys or a stick</source>
        <translation>Lenken, mit Tasten oder Stick</translation>
    </message>
    <message>
        <source>Indicate left</source>
        <translation>Links blinken</translation>
    </message>
    <message>
        <source>Indicate right</source>
        <translation>Rechts blinken</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>Hupe</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>1000/min</source>
        <translation>1000/min</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>Tempolimit</translation>
    </message>
    <message>
        <source>Indicating</source>
        <translation>Blinker</translation>
    </message>
    <message>
        <source>The tyres are sliding.</source>
        <translation>Die Reifen rutschen.</translation>
    </message>
    <message>
        <source>A traffic light</source>
        <translation>Eine Ampel</translation>
    </message>
    <message>
        <source>A light for pedestrians</source>
        <translation>Eine Fußgängerampel</translation>
    </message>
    <message>
        <source>Give way</source>
        <translation>Vorfahrt gewähren</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Vorfahrt</translation>
    </message>
    <message>
        <source>A speed limit</source>
        <translation>Ein Tempolimit</translation>
    </message>
    <message>
        <source>No entry</source>
        <translation>Einfahrt verboten</translation>
    </message>
    <message>
        <source>A pedestrian crossing</source>
        <translation>Ein Fußgängerüberweg</translation>
    </message>
    <message>
        <source>A roundabout</source>
        <translation>Ein Kreisverkehr</translation>
    </message>
    <message>
        <source>A level crossing</source>
        <translation>Ein Bahnübergang</translation>
    </message>
    <message>
        <source>Paint on the road</source>
        <translation>Fahrbahnmarkierung</translation>
    </message>
    <message>
        <source>Not known here. It keeps its code in exports.</source>
        <translation>Hier unbekannt. Der Code bleibt in Exporten erhalten.</translation>
    </message>
    <message>
        <source>Has priority</source>
        <translation>Hat Vorfahrt</translation>
    </message>
    <message>
        <source>No sign</source>
        <translation>Kein Schild</translation>
    </message>
    <message>
        <source>Gives way</source>
        <translation>Gewährt Vorfahrt</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Halte</translation>
    </message>
    <message>
        <source>Has lights</source>
        <translation>Hat Ampeln</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Bedeutet</translation>
    </message>
    <message>
        <source>OpenDRIVE id</source>
        <translation>OpenDRIVE-ID</translation>
    </message>
    <message>
        <source>“%1” has fewer than three corners.</source>
        <translation>„%1“ hat weniger als drei Ecken.</translation>
    </message>
    <message>
        <source>Draw it round the area that is to have streets.</source>
        <translation>Zeichnen Sie ihn um das Gebiet, das Straßen bekommen soll.</translation>
    </message>
    <message>
        <source>The outline of “%1” crosses itself.</source>
        <translation>Der Umriss von „%1“ kreuzt sich selbst.</translation>
    </message>
    <message>
        <source>Move its corners, so that they go round in order.</source>
        <translation>Verschieben Sie die Ecken so, dass sie der Reihe nach umlaufen.</translation>
    </message>
    <message>
        <source>“%1” is too narrow for a street somewhere.</source>
        <translation>„%1“ ist an einer Stelle zu schmal für eine Straße.</translation>
    </message>
    <message>
        <source>Move its corners further apart.</source>
        <translation>Ziehen Sie die Ecken weiter auseinander.</translation>
    </message>
    <message>
        <source>Oak;Mill;Church;Station;Park;School;Birch;Market;Bridge;Meadow;Orchard;Willow;Harbour;Chapel;Elm;Garden;Spring;Castle;Maple;Forge;Heather;Brook;Linden;Quarry;Rowan;Abbey;Hazel;Tanner;Beacon;Cedar;Weaver;Juniper;Granary;Alder;Foundry;Clover;Cooper;Aspen;Fountain;Holly</source>
        <extracomment>What grown streets are named after, with a semicolon between each two. Any number of local names will do.</extracomment>
        <translation>Eichen;Mühlen;Kirch;Bahnhof;Park;Schul;Birken;Markt;Brücken;Wiesen;Kirsch;Weiden;Hafen;Kapellen;Ulmen;Garten;Quellen;Schloss;Ahorn;Schmiede;Heide;Bach;Linden;Stein;Eschen;Kloster;Hasel;Gerber;Turm;Tannen;Weber;Wacholder;Speicher;Erlen;Hütten;Klee;Böttcher;Espen;Brunnen;Rosen</translation>
    </message>
    <message>
        <source>%1 Road</source>
        <translation>%1straße</translation>
    </message>
    <message>
        <source>%1 Avenue</source>
        <translation>%1allee</translation>
    </message>
    <message>
        <source>%1 Street</source>
        <translation>%1straße</translation>
    </message>
    <message>
        <source>%1 Lane</source>
        <translation>%1gasse</translation>
    </message>
    <message>
        <source>%1 Way</source>
        <translation>%1weg</translation>
    </message>
    <message>
        <source>“%1” spans more than %L2 blocks.</source>
        <translation>„%1“ umfasst mehr als %L2 Blöcke.</translation>
    </message>
    <message>
        <source>Make the outline smaller, or the blocks larger.</source>
        <translation>Verkleinern Sie den Umriss, oder vergrößern Sie die Blöcke.</translation>
    </message>
    <message>
        <source>There is no room for another street in “%1”.</source>
        <translation>In „%1“ ist kein Platz für eine weitere Straße.</translation>
    </message>
    <message>
        <source>Make the outline larger, or the blocks smaller.</source>
        <translation>Vergrößern Sie den Umriss, oder verkleinern Sie die Blöcke.</translation>
    </message>
    <message>
        <source>“%1” faces against a one-way street, so it starts the other way round.</source>
        <translation>„%1“ steht entgegen einer Einbahnstraße und startet daher andersherum.</translation>
    </message>
    <message>
        <source>Turn it round.</source>
        <translation>Drehen Sie es um.</translation>
    </message>
    <message>
        <source>Turn It Round</source>
        <translation>Umdrehen</translation>
    </message>
    <message>
        <source>The street of “%1” has no lane outside its junctions, so the car is left out.</source>
        <translation>Die Straße von „%1“ hat außerhalb ihrer Kreuzungen keinen Fahrstreifen, daher entfällt das Auto.</translation>
    </message>
    <message>
        <source>Put it on a longer street.</source>
        <translation>Setzen Sie es auf eine längere Straße.</translation>
    </message>
    <message>
        <source>“%1” stands in the same place as “%2”.</source>
        <translation>„%1“ steht an derselben Stelle wie „%2“.</translation>
    </message>
    <message>
        <source>Move one of them.</source>
        <translation>Verschieben Sie eines davon.</translation>
    </message>
    <message>
        <source>“%1” is not near any street, so “%2” does not drive there.</source>
        <translation>„%1“ liegt an keiner Straße, daher fährt „%2“ nicht dorthin.</translation>
    </message>
    <message>
        <source>Move it to a street.</source>
        <translation>Verschieben Sie es an eine Straße.</translation>
    </message>
    <message>
        <source>A place on the route of “%1” is not chosen.</source>
        <translation>Ein Ort auf der Route von „%1“ ist nicht gewählt.</translation>
    </message>
    <message>
        <source>Choose a marker.</source>
        <translation>Wählen Sie eine Markierung.</translation>
    </message>
    <message>
        <source>No street leads “%1” to “%2”.</source>
        <translation>Keine Straße führt „%1“ zu „%2“.</translation>
    </message>
    <message>
        <source>Join the streets, look for a one-way street that is in the way, or turn the car round.</source>
        <translation>Verbinden Sie die Straßen, suchen Sie nach einer hinderlichen Einbahnstraße, oder drehen Sie das Auto um.</translation>
    </message>
    <message numerus="yes">
        <source>The streets have room for only %n car(s) of “%1”.</source>
        <translation>
            <numerusform>Die Straßen haben nur Platz für %n Auto von „%1“.</numerusform>
            <numerusform>Die Straßen haben nur Platz für %n Autos von „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask for fewer, or draw more streets. Traffic keeps to those that it can come back from.</source>
        <translation>Wählen Sie weniger, oder zeichnen Sie mehr Straßen. Der Verkehr nutzt nur solche, aus denen er zurückkommen kann.</translation>
    </message>
    <message>
        <source>Use That Many</source>
        <translation>So viele verwenden</translation>
    </message>
    <message>
        <source>“%1” meets an imported street at one of that street’s own junctions, so the two are not joined.</source>
        <translation>„%1“ trifft eine importierte Straße an einer ihrer eigenen Kreuzungen, daher sind beide nicht verbunden.</translation>
    </message>
    <message>
        <source>Let it meet the street at least %1 from there.</source>
        <translation>Lassen Sie sie mindestens %1 davon entfernt auf die Straße treffen.</translation>
    </message>
    <message>
        <source>There is no room for the roundabout “%1”, so it is a plain junction.</source>
        <translation>Für den Kreisverkehr „%1“ ist kein Platz, daher ist er eine einfache Kreuzung.</translation>
    </message>
    <message>
        <source>Make its streets longer, spread them more evenly round it, or make it smaller.</source>
        <translation>Verlängern Sie seine Straßen, verteilen Sie sie gleichmäßiger, oder verkleinern Sie ihn.</translation>
    </message>
    <message>
        <source>No streets meet at “%1”.</source>
        <translation>Bei „%1“ treffen sich keine Straßen.</translation>
    </message>
    <message>
        <source>Move it to where they do, or delete it.</source>
        <translation>Verschieben Sie das Objekt dorthin, wo sie es tun, oder löschen Sie es.</translation>
    </message>
    <message>
        <source>“%1” is at the same place as “%2”, and has no effect.</source>
        <translation>„%1“ liegt an derselben Stelle wie „%2“ und hat keine Wirkung.</translation>
    </message>
    <message>
        <source>Delete one of them.</source>
        <translation>Löschen Sie eines davon.</translation>
    </message>
    <message>
        <source>The street with priority does not come to “%1”.</source>
        <translation>Die Vorfahrtstraße führt nicht zu „%1“.</translation>
    </message>
    <message>
        <source>Choose one of those that meet there.</source>
        <translation>Wählen Sie eine von denen, die sich dort treffen.</translation>
    </message>
    <message>
        <source>“%1” has too many phases.</source>
        <translation>„%1“ hat zu viele Phasen.</translation>
    </message>
    <message>
        <source>Only the first %1 are used.</source>
        <translation>Nur die ersten %1 werden verwendet.</translation>
    </message>
    <message>
        <source>A phase of “%1” names a street that does not come there.</source>
        <translation>Eine Phase von „%1“ nennt eine Straße, die nicht dorthin führt.</translation>
    </message>
    <message>
        <source>A street at “%1” has green in none of its phases, so it gets one of its own.</source>
        <translation>Eine Straße an „%1“ hat in keiner Phase Grün und bekommt daher eine eigene.</translation>
    </message>
    <message>
        <source>Add a phase for it.</source>
        <translation>Fügen Sie eine Phase für sie hinzu.</translation>
    </message>
    <message>
        <source>At the roundabout, take exit %1 to %2</source>
        <translation>Im Kreisverkehr Ausfahrt %1 nehmen, auf %2</translation>
    </message>
    <message>
        <source>Turn round at the end of %1</source>
        <translation>Am Ende von %1 wenden</translation>
    </message>
    <message>
        <source>Turn left into %1</source>
        <translation>Links abbiegen auf %1</translation>
    </message>
    <message>
        <source>Turn right into %1</source>
        <translation>Rechts abbiegen auf %1</translation>
    </message>
    <message>
        <source>Bear left into %1</source>
        <translation>Links halten auf %1</translation>
    </message>
    <message>
        <source>Bear right into %1</source>
        <translation>Rechts halten auf %1</translation>
    </message>
    <message>
        <source>Go on into %1</source>
        <translation>Weiter auf %1</translation>
    </message>
    <message>
        <source>Stop at %1</source>
        <translation>Bei %1 anhalten</translation>
    </message>
    <message>
        <source>“%1” keeps the lanes that it was imported with, so it cannot be a roundabout.</source>
        <translation>„%1“ behält die importierten Fahrstreifen und kann daher kein Kreisverkehr sein.</translation>
    </message>
    <message>
        <source>Choose another control.</source>
        <translation>Wählen Sie eine andere Regelung.</translation>
    </message>
    <message>
        <source>No track crosses the street at “%1”.</source>
        <translation>Bei „%1“ kreuzt kein Gleis die Straße.</translation>
    </message>
    <message>
        <source>Move it to where one does, or delete it.</source>
        <translation>Verschieben Sie ihn dorthin, wo eines kreuzt, oder löschen Sie ihn.</translation>
    </message>
    <message>
        <source>A road can have at most %1 lanes on each side.</source>
        <translation>Eine Straße kann je Seite höchstens %1 Fahrstreifen haben.</translation>
    </message>
    <message>
        <source>Correct the lane’s id.</source>
        <translation>Korrigieren Sie die ID des Fahrstreifens.</translation>
    </message>
    <message>
        <source>Its roads are more than 500 km from the scenario’s place on Earth, so they are put by their own coordinates.</source>
        <translation>Die Straßen liegen über 500 km vom Ort des Szenarios auf der Erde entfernt und werden daher nach ihren eigenen Koordinaten platziert.</translation>
    </message>
    <message>
        <source>Import it into a new scenario to keep its place.</source>
        <translation>Importieren Sie die Datei in ein neues Szenario, um ihren Ort zu behalten.</translation>
    </message>
    <message>
        <source>The file’s y axis is %1 from north, and the map keeps to that. Real ground that is imported later will be turned against the roads.</source>
        <translation>Die y-Achse der Datei weicht um %1 von Norden ab, und die Karte übernimmt das. Später importiertes echtes Gelände ist gegen die Straßen verdreht.</translation>
    </message>
    <message>
        <source>If you need real ground, import it first.</source>
        <translation>Wenn Sie echtes Gelände brauchen, importieren Sie es zuerst.</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Straßen</translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation>Kreuzungen</translation>
    </message>
    <message>
        <source>Signs and lights</source>
        <translation>Schilder und Ampeln</translation>
    </message>
    <message>
        <source>Roadside objects</source>
        <translation>Objekte am Straßenrand</translation>
    </message>
    <message>
        <source>A lane of “%1” ends %2 from the one that it is linked to.</source>
        <translation>Ein Fahrstreifen von „%1“ endet %2 entfernt von dem, mit dem er verknüpft ist.</translation>
    </message>
    <message>
        <source>Give both the same width and height there.</source>
        <translation>Geben Sie beiden dort dieselbe Breite und Höhe.</translation>
    </message>
    <message>
        <source>“%1” is not a street, so it is not in the OpenDRIVE file.</source>
        <translation>„%1“ ist keine Straße und steht daher nicht in der OpenDRIVE-Datei.</translation>
    </message>
    <message>
        <source>The meshes have it.</source>
        <translation>Die Meshes enthalten es.</translation>
    </message>
    <message>
        <source>The streets lane by lane, with their junctions, signs and lights, and each building with its outline and its reported values. For SUMO, esmini, CARLA and the like.</source>
        <translation>Die Straßen mit allen Fahrstreifen, Kreuzungen, Schildern und Ampeln sowie jedes Gebäude mit Umriss und gemeldeten Werten. Für SUMO, esmini, CARLA und Ähnliche.</translation>
    </message>
    <message>
        <source>Other simulators</source>
        <translation>Andere Simulatoren</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>They differ only if an imported file had to be moved onto the map. Meshes always have the map’s.</source>
        <translation>Sie unterscheiden sich nur, wenn eine importierte Datei auf die Karte verschoben werden musste. Meshes haben immer die der Karte.</translation>
    </message>
    <message>
        <source>The imported file’s, if there is one</source>
        <translation>Die der importierten Datei, falls vorhanden</translation>
    </message>
    <message>
        <source>The map’s, as meshes have</source>
        <translation>Die der Karte, wie bei Meshes</translation>
    </message>
    <message>
        <source>The scenario has no streets.</source>
        <translation>Das Szenario hat keine Straßen.</translation>
    </message>
    <message>
        <source>Draw or import some, or choose a format for meshes.</source>
        <translation>Zeichnen oder importieren Sie welche, oder wählen Sie ein Format für Meshes.</translation>
    </message>
    <message>
        <source>The roads have the coordinates of “%1”, which exported meshes do not.</source>
        <translation>Die Straßen haben die Koordinaten von „%1“, exportierte Meshes dagegen nicht.</translation>
    </message>
    <message>
        <source>To line the two up, export with the map’s coordinates.</source>
        <translation>Damit beides zusammenpasst, exportieren Sie mit den Koordinaten der Karte.</translation>
    </message>
    <message>
        <source>Writing the roads</source>
        <translation>Straßen werden geschrieben</translation>
    </message>
    <message>
        <source>The file has no roads.</source>
        <translation>Die Datei enthält keine Straßen.</translation>
    </message>
    <message>
        <source>Export it again with them.</source>
        <translation>Exportieren Sie sie erneut mit Straßen.</translation>
    </message>
    <message>
        <source>It has more than %L1 roads.</source>
        <translation>Sie enthält mehr als %L1 Straßen.</translation>
    </message>
    <message numerus="yes">
        <source>%n road(s) were imported. These details, by their names in the file, were left out: %1.</source>
        <translation>
            <numerusform>%n Straße wurde importiert. Diese Details, benannt wie in der Datei, wurden ausgelassen: %1.</numerusform>
            <numerusform>%n Straßen wurden importiert. Diese Details, benannt wie in der Datei, wurden ausgelassen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The list stays on the sheet of “%1”.</source>
        <translation>Die Liste bleibt in den Eigenschaften von „%1“.</translation>
    </message>
    <message>
        <source>The file is OpenDRIVE %1.%2, and was read as if it were 1.4 to 1.8.</source>
        <translation>Die Datei ist OpenDRIVE %1.%2 und wurde wie 1.4 bis 1.8 gelesen.</translation>
    </message>
    <message>
        <source>Check its roads.</source>
        <translation>Prüfen Sie die Straßen.</translation>
    </message>
    <message>
        <source>Its roads are more than %L1 km long in all, or more than 800 km apart.</source>
        <translation>Die Straßen sind insgesamt über %L1 km lang oder liegen über 800 km auseinander.</translation>
    </message>
    <message>
        <source>The reference line of “%1” has a gap of %2.</source>
        <translation>Die Referenzlinie von „%1“ hat eine Lücke von %2.</translation>
    </message>
    <message>
        <source>Moving one of its points closes it.</source>
        <translation>Sie schließt sich, wenn Sie einen Punkt verschieben.</translation>
    </message>
    <message>
        <source>Its roads lie in the same area as streets that were there already.</source>
        <translation>Die Straßen liegen im selben Gebiet wie bereits vorhandene.</translation>
    </message>
    <message>
        <source>If they do not belong together, undo, and import it into a new scenario.</source>
        <translation>Wenn sie nicht zusammengehören, machen Sie den Import rückgängig und importieren Sie in ein neues Szenario.</translation>
    </message>
    <message>
        <source>The new scenario’s hills were levelled, because the roads have heights of their own.</source>
        <translation>Die Hügel des neuen Szenarios wurden eingeebnet, weil die Straßen eigene Höhen haben.</translation>
    </message>
    <message>
        <source>For real ground, import that first.</source>
        <translation>Für echtes Gelände importieren Sie dieses zuerst.</translation>
    </message>
    <message numerus="yes">
        <source>%n road(s) and junction(s) got a new id, because theirs was taken.</source>
        <translation>
            <numerusform>%n Straße oder Kreuzung bekam eine neue ID, weil ihre vergeben war.</numerusform>
            <numerusform>%n Straßen und Kreuzungen bekamen neue IDs, weil ihre vergeben waren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each street’s id is on its sheet.</source>
        <translation>Die ID jeder Straße steht in ihren Eigenschaften.</translation>
    </message>
    <message>
        <source>it meets the middle of a road</source>
        <translation>trifft auf die Mitte einer Straße</translation>
    </message>
    <message>
        <source>what it names is missing</source>
        <translation>das Genannte fehlt</translation>
    </message>
    <message>
        <source>it connects no roads</source>
        <translation>verbindet keine Straßen</translation>
    </message>
    <message>
        <source>Junction %1</source>
        <translation>Kreuzung %1</translation>
    </message>
    <message>
        <source>OpenDRIVE roads</source>
        <translation>OpenDRIVE-Straßen</translation>
    </message>
    <message>
        <source>This &lt;geometry&gt; has no shape.</source>
        <translation>Diese &lt;geometry&gt; hat keine Form.</translation>
    </message>
    <message>
        <source>Give it a line, an arc, a spiral, a poly3 or a paramPoly3.</source>
        <translation>Geben Sie ihr line, arc, spiral, poly3 oder paramPoly3.</translation>
    </message>
    <message>
        <source>This road has no reference line.</source>
        <translation>Diese Straße hat keine Referenzlinie.</translation>
    </message>
    <message>
        <source>Give its &lt;planView&gt; a &lt;geometry&gt;, or remove it.</source>
        <translation>Geben Sie ihrer &lt;planView&gt; eine &lt;geometry&gt;, oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>This road is longer than the limit of %1 km.</source>
        <translation>Diese Straße ist länger als die erlaubten %1 km.</translation>
    </message>
    <message>
        <source>Check its lengths.</source>
        <translation>Prüfen Sie ihre Längen.</translation>
    </message>
    <message>
        <source>another has its id</source>
        <translation>die ID ist schon vergeben</translation>
    </message>
    <message>
        <source>it has no length</source>
        <translation>hat keine Länge</translation>
    </message>
    <message>
        <source>it is too short</source>
        <translation>ist zu kurz</translation>
    </message>
    <message>
        <source>Light %1</source>
        <translation>Ampel %1</translation>
    </message>
    <message>
        <source>Sign %1</source>
        <translation>Schild %1</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>its signal is missing</source>
        <translation>das Signal fehlt</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, auf %2</translation>
    </message>
    <message>
        <source>Lights %1</source>
        <translation>Ampeln %1</translation>
    </message>
    <message>
        <source>another junction has it</source>
        <translation>gehört zu einer anderen Kreuzung</translation>
    </message>
    <message>
        <source>its controller is missing</source>
        <translation>das Steuergerät fehlt</translation>
    </message>
    <message>
        <source>%1, phase %2</source>
        <translation>%1, Phase %2</translation>
    </message>
    <message>
        <source>Road %1</source>
        <translation>Straße %1</translation>
    </message>
    <message>
        <source>Lights in %1</source>
        <translation>Ampel %1</translation>
    </message>
    <message>
        <source>Crossing in %1</source>
        <translation>Überweg %1</translation>
    </message>
    <message numerus="yes">
        <source>The map lacks some nodes of %n street(s). Those end where their nodes do.</source>
        <translation>
            <numerusform>Der Karte fehlen Knoten von %n Straße. Sie endet, wo ihre Knoten enden.</numerusform>
            <numerusform>Der Karte fehlen Knoten von %n Straßen. Sie enden, wo ihre Knoten enden.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is usual at the edge of an extract. To get them whole, export it with complete ways.</source>
        <translation>Das ist am Rand eines Ausschnitts üblich. Um sie ganz zu erhalten, exportieren Sie ihn mit vollständigen Wegen.</translation>
    </message>
    <message>
        <source>Stops made</source>
        <translation>Bediente Halte</translation>
    </message>
    <message>
        <source>Distance from the lane’s middle</source>
        <translation>Abstand zur Fahrstreifenmitte</translation>
    </message>
    <message>
        <source>Time behind the car ahead</source>
        <translation>Zeitabstand zum Vorausfahrenden</translation>
    </message>
    <message>
        <source>Visual clutter in view</source>
        <translation>Visuelle Unruhe im Blickfeld</translation>
    </message>
    <message>
        <source>Headlight</source>
        <translation>Scheinwerfer</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>Stop and wait</source>
        <translation>Anhalten und warten</translation>
    </message>
    <message>
        <source>Fail, with weak brakes</source>
        <translation>Störung: schwache Bremsen</translation>
    </message>
    <message>
        <source>Be mended</source>
        <translation>Repariert werden</translation>
    </message>
    <message>
        <source>A brake</source>
        <translation>Eine Bremse</translation>
    </message>
    <message>
        <source>The accelerator</source>
        <translation>Das Gaspedal</translation>
    </message>
    <message>
        <source>The horn</source>
        <translation>Die Hupe</translation>
    </message>
    <message>
        <source>The lights</source>
        <translation>Das Licht</translation>
    </message>
    <message>
        <source>A collision</source>
        <translation>Ein Zusammenstoß</translation>
    </message>
    <message>
        <source>Running a red light</source>
        <translation>Fahren bei Rot</translation>
    </message>
    <message>
        <source>Not stopping at a stop sign</source>
        <translation>Stoppschild missachten</translation>
    </message>
    <message>
        <source>Driving the wrong way</source>
        <translation>Fahren in falscher Richtung</translation>
    </message>
    <message>
        <source>Straying from the lane</source>
        <translation>Verlassen des Fahrstreifens</translation>
    </message>
    <message>
        <source>Following too closely</source>
        <translation>Zu dichtes Auffahren</translation>
    </message>
    <message>
        <source>Turning without indicating</source>
        <translation>Abbiegen ohne Blinken</translation>
    </message>
    <message>
        <source>Number of the phase</source>
        <translation>Nummer der Phase</translation>
    </message>
    <message>
        <source>Turn red for the student</source>
        <translation>Für den Schüler auf Rot schalten</translation>
    </message>
    <message>
        <source>Turn green for the student</source>
        <translation>Für den Schüler auf Grün schalten</translation>
    </message>
    <message>
        <source>Go to the next phase</source>
        <translation>Zur nächsten Phase wechseln</translation>
    </message>
    <message>
        <source>Fail, flashing amber</source>
        <translation>Störung: gelbes Blinklicht</translation>
    </message>
    <message>
        <source>crossing</source>
        <translation>überquert</translation>
    </message>
    <message>
        <source>Step out and cross</source>
        <translation>Auf die Straße treten und queren</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>geschlossen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Open, when no train comes</source>
        <translation>Öffnen, wenn kein Zug kommt</translation>
    </message>
    <message>
        <source>Fail, and stay open</source>
        <translation>Störung: bleibt offen</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Do this</source>
        <translation>Anweisung</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>Something that a file says of an object.</source>
        <translation>Eine Angabe einer Datei zu einem Objekt.</translation>
    </message>
    <message>
        <source>What the value is called.</source>
        <translation>Wie der Wert heißt.</translation>
    </message>
    <message>
        <source>Any text.</source>
        <translation>Beliebiger Text.</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>A corner of an outline, from its object.</source>
        <translation>Eine Ecke eines Umrisses, relativ zum Objekt.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Copies of an object along its street.</source>
        <translation>Kopien eines Objekts entlang seiner Straße.</translation>
    </message>
    <message>
        <source>Beside the streets</source>
        <translation>Am Straßenrand</translation>
    </message>
    <message>
        <source>For both directions</source>
        <translation>Für beide Richtungen</translation>
    </message>
    <message>
        <source>It has no direction of its own.</source>
        <translation>Es hat keine eigene Richtung.</translation>
    </message>
    <message>
        <source>What it is called in the file that it came from, and in exports.</source>
        <translation>Die Bezeichnung in der Ursprungsdatei und in Exporten.</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>From its street’s reference line. Negative is to the right.</source>
        <translation>Von der Referenzlinie der Straße aus. Negativ ist rechts.</translation>
    </message>
    <message>
        <source>Over the street</source>
        <translation>Über der Straße</translation>
    </message>
    <message>
        <source>The height of its lower edge.</source>
        <translation>Die Höhe der Unterkante.</translation>
    </message>
    <message>
        <source>Anticlockwise from its street’s direction.</source>
        <translation>Gegen den Uhrzeigersinn ab der Richtung der Straße.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>What the file says of it. They go into exports.</source>
        <translation>Die Angaben der Datei dazu. Sie werden mit exportiert.</translation>
    </message>
    <message>
        <source>Its size.</source>
        <translation>Die Größe.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>An imported sign or traffic light. Lights, and give-way and stop signs, rule the junction that they stand at.</source>
        <translation>Ein importiertes Schild oder eine Ampel. Ampeln, Vorfahrt-gewähren- und Stoppschilder regeln die Kreuzung, an der sie stehen.</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Steht für</translation>
    </message>
    <message>
        <source>It is not seen, and only makes that sign apply here too.</source>
        <translation>Es ist unsichtbar und lässt jenes Schild nur auch hier gelten.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Its number in its country’s catalogue. 205 is give way, 206 stop, 274 a speed limit, and 1000001 a traffic light.</source>
        <translation>Die Nummer im Katalog des Landes. 205 ist Vorfahrt gewähren, 206 Stopp, 274 ein Tempolimit und 1000001 eine Ampel.</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>The second part of its code.</source>
        <translation>Der zweite Teil des Codes.</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Whose catalogue that is, such as DE.</source>
        <translation>Wessen Katalog das ist, etwa DE.</translation>
    </message>
    <message>
        <source>Number on it</source>
        <translation>Zahl darauf</translation>
    </message>
    <message>
        <source>Such as a speed limit. The street has its own limit.</source>
        <translation>Etwa ein Tempolimit. Die Straße hat ihr eigenes Limit.</translation>
    </message>
    <message>
        <source>Roadside object</source>
        <translation>Objekt am Straßenrand</translation>
    </message>
    <message>
        <source>An imported building, pole, barrier or the like. It is shown as its plain shape.</source>
        <translation>Ein importiertes Gebäude, ein Pfosten, eine Absperrung oder Ähnliches. Es wird als einfache Form gezeigt.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>What it is.</source>
        <translation>Was es ist.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Ampel</translation>
    </message>
    <message>
        <source>A light in a group.</source>
        <translation>Eine Ampel in einer Gruppe.</translation>
    </message>
    <message>
        <source>A traffic light.</source>
        <translation>Eine Ampel.</translation>
    </message>
    <message>
        <source>Group of lights</source>
        <translation>Ampelgruppe</translation>
    </message>
    <message>
        <source>Imported traffic lights that have green together. A junction’s groups take turns.</source>
        <translation>Importierte Ampeln, die gemeinsam Grün haben. Die Gruppen einer Kreuzung wechseln sich ab.</translation>
    </message>
    <message>
        <source>Groups with a lower number have green first.</source>
        <translation>Gruppen mit kleinerer Nummer haben zuerst Grün.</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>How long the green lasts.</source>
        <translation>Wie lange Grün dauert.</translation>
    </message>
    <message>
        <source>Those in the group.</source>
        <translation>Die Ampeln der Gruppe.</translation>
    </message>
    <message>
        <source>OpenDRIVE file</source>
        <translation>OpenDRIVE-Datei</translation>
    </message>
    <message>
        <source>Where imported streets came from. An export has the coordinates of the first such file.</source>
        <translation>Woher importierte Straßen stammen. Ein Export hat die Koordinaten der ersten solchen Datei.</translation>
    </message>
    <message>
        <source>Streets</source>
        <translation>Straßen</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>What the file had that the scenario does not.</source>
        <translation>Was in der Datei stand und im Szenario fehlt.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Pole</source>
        <translation>Pfosten</translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation>Straßenlaterne</translation>
    </message>
    <message>
        <source>Gantry</source>
        <translation>Schilderbrücke</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Absperrung</translation>
    </message>
    <message>
        <source>Railing</source>
        <translation>Geländer</translation>
    </message>
    <message>
        <source>Noise barrier</source>
        <translation>Lärmschutzwand</translation>
    </message>
    <message>
        <source>Traffic island</source>
        <translation>Verkehrsinsel</translation>
    </message>
    <message>
        <source>Pedestrian crossing</source>
        <translation>Fußgängerüberweg</translation>
    </message>
    <message>
        <source>Parking space</source>
        <translation>Parkplatz</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>Flickstelle</translation>
    </message>
    <message>
        <source>Van</source>
        <translation>Lieferwagen</translation>
    </message>
    <message>
        <source>Bus</source>
        <translation>Bus</translation>
    </message>
    <message>
        <source>Trailer</source>
        <translation>Anhänger</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <translation>Fahrrad</translation>
    </message>
    <message>
        <source>Motorcycle</source>
        <translation>Motorrad</translation>
    </message>
    <message>
        <source>Tram</source>
        <translation>Straßenbahn</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Pedestrian</source>
        <translation>Fußgänger</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>A place to drive to.</source>
        <translation>Ein Ort, der angefahren wird.</translation>
    </message>
    <message>
        <source>A marker, or anything else that is on or beside a street.</source>
        <translation>Eine Markierung oder etwas anderes auf oder neben einer Straße.</translation>
    </message>
    <message>
        <source>A car that a student or an automatic driver drives.</source>
        <translation>Ein Auto, das ein Schüler oder ein automatischer Fahrer fährt.</translation>
    </message>
    <message>
        <source>Road users</source>
        <translation>Verkehrsteilnehmer</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Fahrstreifen</translation>
    </message>
    <message>
        <source>The lane that it starts in, counted from the kerb.</source>
        <translation>Der Fahrstreifen, auf dem es startet, vom Bordstein aus gezählt.</translation>
    </message>
    <message>
        <source>The student’s</source>
        <translation>Für den Schüler</translation>
    </message>
    <message>
        <source>The student drives it, unless an exercise names another vehicle.</source>
        <translation>Der Schüler fährt es, sofern eine Übung kein anderes Fahrzeug nennt.</translation>
    </message>
    <message>
        <source>Waits to be started</source>
        <translation>Wartet auf den Start</translation>
    </message>
    <message>
        <source>Its automatic driver stands still until a trigger starts it.</source>
        <translation>Sein automatischer Fahrer steht still, bis ein Auslöser ihn startet.</translation>
    </message>
    <message>
        <source>Navigation leads past these places, and the journey ends with a stop at the last. Without any, it drives about.</source>
        <translation>Die Navigation führt an diesen Orten vorbei, und die Fahrt endet mit einem Halt am letzten. Ohne Orte fährt es umher.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Karosserie</translation>
    </message>
    <message>
        <source>Its shape and size.</source>
        <translation>Form und Größe.</translation>
    </message>
    <message>
        <source>Hatchback</source>
        <translation>Schrägheck</translation>
    </message>
    <message>
        <source>Saloon</source>
        <translation>Limousine</translation>
    </message>
    <message>
        <source>Estate</source>
        <translation>Kombi</translation>
    </message>
    <message>
        <source>The colour of its paint.</source>
        <translation>Die Farbe des Lacks.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Manual gears</source>
        <translation>Schaltgetriebe</translation>
    </message>
    <message>
        <source>The driver chooses among six gears. The clutch works by itself.</source>
        <translation>Der Fahrer wählt unter sechs Gängen. Die Kupplung arbeitet von selbst.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>With its driver and its load.</source>
        <translation>Mit Fahrer und Ladung.</translation>
    </message>
    <message>
        <source>The most that its engine gives.</source>
        <translation>Die höchste Leistung des Motors.</translation>
    </message>
    <message>
        <source>Tyre grip</source>
        <translation>Reifenhaftung</translation>
    </message>
    <message>
        <source>The friction of its tyres on a dry street. Rain and snow lessen it.</source>
        <translation>Die Reibung der Reifen auf trockener Straße. Regen und Schnee mindern sie.</translation>
    </message>
    <message>
        <source>Speeding tolerance</source>
        <translation>Tempotoleranz</translation>
    </message>
    <message>
        <source>More than this over the limit, for a second, is a fault.</source>
        <translation>Eine Sekunde lang um mehr als dies zu schnell zu fahren, ist ein Fehler.</translation>
    </message>
    <message>
        <source>Least time behind</source>
        <translation>Mindestzeitabstand</translation>
    </message>
    <message>
        <source>Following more closely than this, for three seconds, is a fault.</source>
        <translation>Drei Sekunden lang dichter aufzufahren, ist ein Fehler.</translation>
    </message>
    <message>
        <source>Waits at the kerb beside the lane of that direction, and steps out without looking when a trigger says so.</source>
        <translation>Wartet am Bordstein neben dem Fahrstreifen dieser Richtung und tritt auf einen Auslöser hin auf die Straße, ohne zu schauen.</translation>
    </message>
    <message>
        <source>About 5 km/h is walking, and 10 km/h running.</source>
        <translation>Etwa 5 km/h ist Gehen, 10 km/h Laufen.</translation>
    </message>
    <message>
        <source>A child</source>
        <translation>Ein Kind</translation>
    </message>
    <message>
        <source>A child is harder to see.</source>
        <translation>Ein Kind ist schwerer zu sehen.</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Cars and pedestrians that go about the streets by themselves, differently in each run.</source>
        <translation>Autos und Fußgänger, die von selbst auf den Straßen unterwegs sind, in jedem Lauf anders.</translation>
    </message>
    <message>
        <source>Cars</source>
        <translation>Autos</translation>
    </message>
    <message>
        <source>How many drive about. The streets take one for each 25 m of lane.</source>
        <translation>Wie viele umherfahren. Die Straßen fassen eines je 25 m Fahrstreifen.</translation>
    </message>
    <message>
        <source>Pedestrians</source>
        <translation>Fußgänger</translation>
    </message>
    <message>
        <source>How many walk the pavements. They cross only at crossings.</source>
        <translation>Wie viele auf den Gehwegen gehen. Sie queren nur an Überwegen.</translation>
    </message>
    <message>
        <source>A zebra crossing between junctions. Traffic stops for those who want to cross.</source>
        <translation>Ein Zebrastreifen zwischen Kreuzungen. Der Verkehr hält für alle, die hinüber wollen.</translation>
    </message>
    <message>
        <source>%1 hit another car.</source>
        <translation>%1 ist mit einem anderen Auto zusammengestoßen.</translation>
    </message>
    <message>
        <source>%1 hit a pedestrian.</source>
        <translation>%1 hat einen Fußgänger angefahren.</translation>
    </message>
    <message>
        <source>%1 was hit by a train.</source>
        <translation>%1 wurde von einem Zug erfasst.</translation>
    </message>
    <message>
        <source>%1 left the street and crashed.</source>
        <translation>%1 ist von der Straße abgekommen und verunglückt.</translation>
    </message>
    <message>
        <source>%1 is too fast: %2, where the limit is %3.</source>
        <translation>%1 ist zu schnell: %2, erlaubt sind %3.</translation>
    </message>
    <message>
        <source>%1 is less than %2 behind the car ahead.</source>
        <translation>%1 hat weniger als %2 Abstand zum Vorausfahrenden.</translation>
    </message>
    <message>
        <source>%1 is driving against the traffic.</source>
        <translation>%1 fährt gegen die Fahrtrichtung.</translation>
    </message>
    <message>
        <source>%1 has left the carriageway.</source>
        <translation>%1 hat die Fahrbahn verlassen.</translation>
    </message>
    <message>
        <source>%1 is not keeping to its lane.</source>
        <translation>%1 hält den Fahrstreifen nicht.</translation>
    </message>
    <message>
        <source>%1 ran the red light in %2.</source>
        <translation>%1 ist bei Rot gefahren (%2).</translation>
    </message>
    <message>
        <source>%1 did not stop at the stop sign in %2.</source>
        <translation>%1 hat am Stoppschild nicht gehalten (%2).</translation>
    </message>
    <message>
        <source>%1 drove onto the level crossing while its lights were flashing.</source>
        <translation>%1 ist bei blinkenden Lichtern auf den Bahnübergang gefahren.</translation>
    </message>
    <message>
        <source>%1 turned into %2 without indicating.</source>
        <translation>%1 ist ohne Blinken auf %2 abgebogen.</translation>
    </message>
    <message>
        <source>You have arrived at %1.</source>
        <translation>Sie haben %1 erreicht.</translation>
    </message>
    <message>
        <source>A street or a road. It makes a junction wherever it crosses or ends on another.</source>
        <translation>Eine Straße. Wo sie eine andere kreuzt oder auf ihr endet, entsteht eine Kreuzung.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>It decides who has priority at a junction, and the usual speed limit and markings.</source>
        <translation>Sie bestimmt die Vorfahrt an Kreuzungen sowie das übliche Tempolimit und die Markierungen.</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>Einbahnstraße</translation>
    </message>
    <message>
        <source>Traffic goes only the way that it was drawn.</source>
        <translation>Der Verkehr fließt nur in Zeichenrichtung.</translation>
    </message>
    <message>
        <source>Lanes forward</source>
        <translation>Fahrstreifen hin</translation>
    </message>
    <message>
        <source>How many lanes go the way that it was drawn.</source>
        <translation>Wie viele Fahrstreifen in Zeichenrichtung führen.</translation>
    </message>
    <message>
        <source>Lanes back</source>
        <translation>Fahrstreifen zurück</translation>
    </message>
    <message>
        <source>How many lanes go the other way.</source>
        <translation>Wie viele Fahrstreifen in Gegenrichtung führen.</translation>
    </message>
    <message>
        <source>As many</source>
        <translation>Ebenso viele</translation>
    </message>
    <message>
        <source>Lane width</source>
        <translation>Fahrstreifenbreite</translation>
    </message>
    <message>
        <source>The width of each lane.</source>
        <translation>Die Breite jedes Fahrstreifens.</translation>
    </message>
    <message>
        <source>Outer lane width</source>
        <translation>Breite außen</translation>
    </message>
    <message>
        <source>The width of the lane at the kerb, each way.</source>
        <translation>Die Breite des Fahrstreifens am Bordstein, je Richtung.</translation>
    </message>
    <message>
        <source>As the others</source>
        <translation>Wie die anderen</translation>
    </message>
    <message>
        <source>Left pavement</source>
        <translation>Linker Gehweg</translation>
    </message>
    <message>
        <source>Right pavement</source>
        <translation>Rechter Gehweg</translation>
    </message>
    <message>
        <source>A sign stands wherever it changes.</source>
        <translation>Wo es sich ändert, steht ein Schild.</translation>
    </message>
    <message>
        <source>Usual for the class</source>
        <translation>Üblich für die Klasse</translation>
    </message>
    <message>
        <source>Markings</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>A solid centre line must not be crossed.</source>
        <translation>Eine durchgezogene Mittellinie darf nicht überfahren werden.</translation>
    </message>
    <message>
        <source>Dashed centre line</source>
        <translation>Gestrichelte Mittellinie</translation>
    </message>
    <message>
        <source>Solid centre line</source>
        <translation>Durchgezogene Mittellinie</translation>
    </message>
    <message>
        <source>Only edge lines</source>
        <translation>Nur Randlinien</translation>
    </message>
    <message>
        <source>Lamps and trees</source>
        <translation>Laternen und Bäume</translation>
    </message>
    <message>
        <source>The street rules that dress its pavements and verges.</source>
        <translation>Die Straßenregeln, die Gehwege und Randstreifen ausstatten.</translation>
    </message>
    <message>
        <source>Those for its class</source>
        <translation>Die ihrer Klasse</translation>
    </message>
    <message>
        <source>Grown by</source>
        <translation>Erzeugt von</translation>
    </message>
    <message>
        <source>Growing that plan again replaces it. Clear this to keep it.</source>
        <translation>Wird dieser Plan neu erzeugt, wird sie ersetzt. Leeren Sie das Feld, um sie zu behalten.</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Gezeichnet</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Fahrstreifen</translation>
    </message>
    <message>
        <source>Its lanes, section by section.</source>
        <translation>Ihre Fahrstreifen, Abschnitt für Abschnitt.</translation>
    </message>
    <message>
        <source>The lines between its lanes.</source>
        <translation>Die Linien zwischen den Fahrstreifen.</translation>
    </message>
    <message>
        <source>Other limits</source>
        <translation>Weitere Limits</translation>
    </message>
    <message>
        <source>Where its kind or its speed limit changes.</source>
        <translation>Wo sich ihre Art oder ihr Tempolimit ändert.</translation>
    </message>
    <message>
        <source>Its width, on that side as the street was drawn. With 0 there is no kerb.</source>
        <translation>Die Breite auf dieser Seite, in Zeichenrichtung gesehen. Bei 0 gibt es keinen Bordstein.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>A time when some streets have green.</source>
        <translation>Eine Zeit, in der einige Straßen Grün haben.</translation>
    </message>
    <message>
        <source>Green for</source>
        <translation>Grün für</translation>
    </message>
    <message>
        <source>A street that meets the others here.</source>
        <translation>Eine Straße, die hier auf die anderen trifft.</translation>
    </message>
    <message>
        <source>Pedestrians only</source>
        <translation>Nur Fußgänger</translation>
    </message>
    <message>
        <source>And for</source>
        <translation>Und für</translation>
    </message>
    <message>
        <source>Another street that has green at the same time.</source>
        <translation>Eine weitere Straße, die gleichzeitig Grün hat.</translation>
    </message>
    <message>
        <source>No other</source>
        <translation>Keine weitere</translation>
    </message>
    <message>
        <source>Says who goes first where streets meet. It comes by itself when you draw onto or across a street.</source>
        <translation>Regelt die Vorfahrt, wo Straßen sich treffen. Sie entsteht von selbst, wenn Sie auf oder über eine Straße zeichnen.</translation>
    </message>
    <message>
        <source>By class, the lesser street gives way, and equal ones have no signs. With no signs, drivers give way to those who come from the kerb’s side. An imported junction follows its own signs instead of the classes.</source>
        <translation>Nach Klasse gewährt die kleinere Straße Vorfahrt, und gleichrangige haben keine Schilder. Ohne Schilder hat Vorfahrt, wer von der Bordsteinseite kommt. An einer importierten Kreuzung gelten ihre eigenen Schilder statt der Klassen.</translation>
    </message>
    <message>
        <source>By class, or as imported</source>
        <translation>Nach Klasse oder wie importiert</translation>
    </message>
    <message>
        <source>Give-way signs</source>
        <translation>Vorfahrt gewähren</translation>
    </message>
    <message>
        <source>Stop signs</source>
        <translation>Stoppschilder</translation>
    </message>
    <message>
        <source>Stop signs for all</source>
        <translation>Stoppschilder für alle</translation>
    </message>
    <message>
        <source>No signs</source>
        <translation>Keine Schilder</translation>
    </message>
    <message>
        <source>Traffic lights</source>
        <translation>Ampeln</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Kreisverkehr</translation>
    </message>
    <message>
        <source>Priority for</source>
        <translation>Vorfahrt für</translation>
    </message>
    <message>
        <source>The street whose traffic has no sign.</source>
        <translation>Die Straße, deren Verkehr kein Schild hat.</translation>
    </message>
    <message>
        <source>The most important street</source>
        <translation>Die wichtigste Straße</translation>
    </message>
    <message>
        <source>Pedestrian crossings</source>
        <translation>Fußgängerüberwege</translation>
    </message>
    <message>
        <source>Each street that has two pavements gets one.</source>
        <translation>Jede Straße mit zwei Gehwegen bekommt einen.</translation>
    </message>
    <message>
        <source>Kerb radius</source>
        <translation>Bordsteinradius</translation>
    </message>
    <message>
        <source>How widely its corners are rounded.</source>
        <translation>Wie weit die Ecken gerundet sind.</translation>
    </message>
    <message>
        <source>Outer radius</source>
        <translation>Außenradius</translation>
    </message>
    <message>
        <source>To the outer kerb. It grows if its streets need more room.</source>
        <translation>Bis zum äußeren Bordstein. Er wächst, wenn die Straßen mehr Platz brauchen.</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>How long amber shows after each green.</source>
        <translation>Wie lange nach jedem Grün Gelb leuchtet.</translation>
    </message>
    <message>
        <source>Starts late by</source>
        <translation>Zeitversatz</translation>
    </message>
    <message>
        <source>Its first green lasts this much longer. Use it for a green wave.</source>
        <translation>Das erste Grün dauert um so viel länger. So entsteht eine grüne Welle.</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>They follow in this order. With none, opposite streets share 20 s of green.</source>
        <translation>Sie folgen in dieser Reihenfolge. Ohne Phasen haben gegenüberliegende Straßen gemeinsam 20 s Grün.</translation>
    </message>
    <message>
        <source>Level crossing</source>
        <translation>Bahnübergang</translation>
    </message>
    <message>
        <source>Names the place where a street crosses a track. The barriers are there without it too.</source>
        <translation>Benennt die Stelle, an der eine Straße ein Gleis kreuzt. Die Schranken gibt es auch ohne dies.</translation>
    </message>
    <message>
        <source>Warning time</source>
        <translation>Vorwarnzeit</translation>
    </message>
    <message>
        <source>Its lights start to flash at least this long before a train is there.</source>
        <translation>Die Lichter beginnen mindestens so lange vor Ankunft eines Zuges zu blinken.</translation>
    </message>
    <message>
        <source>Street plan</source>
        <translation>Straßenplan</translation>
    </message>
    <message>
        <source>An outline that streets grow in. Click its corners, and then Grow Streets on its sheet.</source>
        <translation>Ein Umriss, in dem Straßen entstehen. Klicken Sie seine Ecken an und dann in seinen Eigenschaften auf „Straßen erzeugen“.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>A grid follows the outline’s first side. Rings and spokes are round its middle.</source>
        <translation>Ein Raster folgt der ersten Seite des Umrisses. Ringe und Speichen liegen um seine Mitte.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Rings and spokes</source>
        <translation>Ringe und Speichen</translation>
    </message>
    <message>
        <source>Organic</source>
        <translation>Organisch</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>About how far apart the junctions are.</source>
        <translation>Der ungefähre Abstand der Kreuzungen.</translation>
    </message>
    <message>
        <source>Main street every</source>
        <translation>Hauptstraße alle</translation>
    </message>
    <message>
        <source>Of so many streets side by side, one is a main street.</source>
        <translation>Von so vielen Straßen nebeneinander ist eine eine Hauptstraße.</translation>
    </message>
    <message>
        <source>Another number gives other bends and names.</source>
        <translation>Eine andere Zahl ergibt andere Kurven und Namen.</translation>
    </message>
    <message>
        <source>Its start</source>
        <translation>Ihr Anfang</translation>
    </message>
    <message>
        <source>Its end</source>
        <translation>Ihr Ende</translation>
    </message>
    <message>
        <source>Driving</source>
        <translation>Fahren</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Einfädeln</translation>
    </message>
    <message>
        <source>Leaving</source>
        <translation>Ausfädeln</translation>
    </message>
    <message>
        <source>Slip road on</source>
        <translation>Auffahrt</translation>
    </message>
    <message>
        <source>Slip road off</source>
        <translation>Abfahrt</translation>
    </message>
    <message>
        <source>Link road</source>
        <translation>Verbindungsrampe</translation>
    </message>
    <message>
        <source>Joining a motorway</source>
        <translation>Autobahneinfahrt</translation>
    </message>
    <message>
        <source>Leaving a motorway</source>
        <translation>Autobahnausfahrt</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Beide Richtungen</translation>
    </message>
    <message>
        <source>Pavement</source>
        <translation>Gehweg</translation>
    </message>
    <message>
        <source>Kerb</source>
        <translation>Bordstein</translation>
    </message>
    <message>
        <source>Shoulder</source>
        <translation>Bankett</translation>
    </message>
    <message>
        <source>Hard shoulder</source>
        <translation>Standstreifen</translation>
    </message>
    <message>
        <source>Parking</source>
        <translation>Parken</translation>
    </message>
    <message>
        <source>Cycling</source>
        <translation>Radverkehr</translation>
    </message>
    <message>
        <source>Buses</source>
        <translation>Busse</translation>
    </message>
    <message>
        <source>Taxis</source>
        <translation>Taxis</translation>
    </message>
    <message>
        <source>Shared cars</source>
        <translation>Fahrgemeinschaften</translation>
    </message>
    <message>
        <source>Trams</source>
        <translation>Straßenbahnen</translation>
    </message>
    <message>
        <source>Trains</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Road works</source>
        <translation>Baustelle</translation>
    </message>
    <message>
        <source>Central strip</source>
        <translation>Mittelstreifen</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Verge</source>
        <translation>Randstreifen</translation>
    </message>
    <message>
        <source>Special %1</source>
        <translation>Spezial %1</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Durchgezogen</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Gestrichelt</translation>
    </message>
    <message>
        <source>Double solid</source>
        <translation>Doppelt durchgezogen</translation>
    </message>
    <message>
        <source>Solid and dashed</source>
        <translation>Durchgezogen und gestrichelt</translation>
    </message>
    <message>
        <source>Dashed and solid</source>
        <translation>Gestrichelt und durchgezogen</translation>
    </message>
    <message>
        <source>Double dashed</source>
        <translation>Doppelt gestrichelt</translation>
    </message>
    <message>
        <source>Studs</source>
        <translation>Markierungsknöpfe</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Üblich</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Slow street</source>
        <translation>Langsame Straße</translation>
    </message>
    <message>
        <source>Urban motorway</source>
        <translation>Stadtautobahn</translation>
    </message>
    <message>
        <source>Play street</source>
        <translation>Spielstraße</translation>
    </message>
    <message>
        <source>Footway</source>
        <translation>Fußweg</translation>
    </message>
    <message>
        <source>Cycleway</source>
        <translation>Radweg</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Those on the left are 1, 2, 3 outwards, and those on the right -1, -2, -3. The centre line is 0.</source>
        <translation>Die linken heißen nach außen 1, 2, 3, die rechten -1, -2, -3. Die Mittellinie ist 0.</translation>
    </message>
    <message>
        <source>As in OpenDRIVE.</source>
        <translation>Wie in OpenDRIVE.</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>Kubisch</translation>
    </message>
    <message>
        <source>A value that changes along a street.</source>
        <translation>Ein Wert, der sich entlang einer Straße ändert.</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Stück</translation>
    </message>
    <message>
        <source>A part of a reference line.</source>
        <translation>Ein Teil einer Referenzlinie.</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Spirale</translation>
    </message>
    <message>
        <source>Parametric cubic</source>
        <translation>Parametrisch kubisch</translation>
    </message>
    <message>
        <source>One lane, up to where the lanes next change.</source>
        <translation>Ein Fahrstreifen, bis sich die Fahrstreifen wieder ändern.</translation>
    </message>
    <message>
        <source>Where its section begins. The lanes that begin at one place lie side by side.</source>
        <translation>Wo sein Abschnitt beginnt. Fahrstreifen, die an derselben Stelle beginnen, liegen nebeneinander.</translation>
    </message>
    <message>
        <source>What it is for.</source>
        <translation>Wozu er dient.</translation>
    </message>
    <message>
        <source>Its width all along its section.</source>
        <translation>Seine Breite im ganzen Abschnitt.</translation>
    </message>
    <message>
        <source>Varies</source>
        <translation>Variiert</translation>
    </message>
    <message>
        <source>What is painted at the outer edge of a lane.</source>
        <translation>Die Markierung am äußeren Rand eines Fahrstreifens.</translation>
    </message>
    <message>
        <source>It goes on to the lane’s next line, or to the end of its section.</source>
        <translation>Sie reicht bis zur nächsten Linie des Fahrstreifens oder bis zum Ende des Abschnitts.</translation>
    </message>
    <message>
        <source>How it is painted.</source>
        <translation>Wie sie markiert ist.</translation>
    </message>
    <message>
        <source>A part of a street that has a kind and a limit of its own.</source>
        <translation>Ein Teil einer Straße mit eigener Art und eigenem Limit.</translation>
    </message>
    <message>
        <source>It goes on to the next.</source>
        <translation>Er reicht bis zum nächsten.</translation>
    </message>
    <message>
        <source>What kind of road it is.</source>
        <translation>Die Art der Straße.</translation>
    </message>
    <message>
        <source>The limit from there on.</source>
        <translation>Das Limit ab dort.</translation>
    </message>
    <message>
        <source>The street’s</source>
        <translation>Wie die Straße</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>A way into a street from another.</source>
        <translation>Ein Weg von einer Straße in eine andere.</translation>
    </message>
    <message>
        <source>The street that traffic comes from.</source>
        <translation>Die Straße, aus der der Verkehr kommt.</translation>
    </message>
    <message>
        <source>The end that it leads to.</source>
        <translation>Das Ende, zu dem sie führt.</translation>
    </message>
    <message>
        <source>“%1” is left out, because it is not a car.</source>
        <translation>„%1“ wird ausgelassen, weil es kein Auto ist.</translation>
    </message>
    <message>
        <source>The level crossing at “%1” has no barriers that move.</source>
        <translation>Der Bahnübergang bei „%1“ hat keine beweglichen Schranken.</translation>
    </message>
    <message>
        <source>The exercise “%1” is left out.</source>
        <translation>Die Übung „%1“ wird ausgelassen.</translation>
    </message>
    <message>
        <source>Export again, and choose it.</source>
        <translation>Exportieren Sie erneut, und wählen Sie sie aus.</translation>
    </message>
    <message numerus="yes">
        <source>%n car(s) of “%1” are left out.</source>
        <translation>
            <numerusform>%n Auto von „%1“ wird ausgelassen.</numerusform>
            <numerusform>%n Autos von „%1“ werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow more cars in traffic.</source>
        <translation>Erlauben Sie mehr Autos im Verkehr.</translation>
    </message>
    <message>
        <source>The pedestrians of “%1” are left out.</source>
        <translation>Die Fußgänger von „%1“ werden ausgelassen.</translation>
    </message>
    <message>
        <source>Those that are placed one by one are written.</source>
        <translation>Einzeln platzierte werden geschrieben.</translation>
    </message>
    <message>
        <source>The random delay of “%1” is fixed at its mean.</source>
        <translation>Die zufällige Verzögerung von „%1“ wird auf ihren Mittelwert festgelegt.</translation>
    </message>
    <message>
        <source>The variation “%1” is left out, so every run is alike.</source>
        <translation>Die Variation „%1“ wird ausgelassen, daher ist jeder Lauf gleich.</translation>
    </message>
    <message>
        <source>The briefing, the objectives and the marking of “%1” are left out.</source>
        <translation>Einweisung, Ziele und Bewertung von „%1“ werden ausgelassen.</translation>
    </message>
    <message>
        <source>“%1” starts where its car stands, and not at its later starting place.</source>
        <translation>„%1“ beginnt dort, wo das Auto steht, und nicht am späteren Startort.</translation>
    </message>
    <message>
        <source>The trigger “%1” is left out, because %2 cannot say this: %3</source>
        <translation>Der Auslöser „%1“ wird ausgelassen, weil %2 dies nicht ausdrücken kann: %3</translation>
    </message>
    <message>
        <source>An action of “%1” is left out, because %2 cannot do it: %3.</source>
        <translation>Eine Aktion von „%1“ wird ausgelassen, weil %2 sie nicht ausführen kann: %3.</translation>
    </message>
    <message>
        <source>The id of the exercise whose triggers are written. By default it is the first.</source>
        <translation>Die ID der Übung, deren Auslöser geschrieben werden. Standard ist die erste.</translation>
    </message>
    <message>
        <source>The first exercise</source>
        <translation>Die erste Übung</translation>
    </message>
    <message>
        <source>Most cars in traffic</source>
        <translation>Höchstzahl Autos im Verkehr</translation>
    </message>
    <message>
        <source>No more of those that only drive about are written. Each gets a fixed round.</source>
        <translation>Von denen, die nur umherfahren, werden höchstens so viele geschrieben. Jedes bekommt eine feste Runde.</translation>
    </message>
    <message>
        <source>OpenDS’s traffic keeps to fixed paths. It stops for red lights and for what is ahead, but does not give way.</source>
        <translation>Der Verkehr in OpenDS folgt festen Wegen. Er hält bei Rot und vor Hindernissen, gewährt aber keine Vorfahrt.</translation>
    </message>
    <message>
        <source>“%1” crosses without moving arms and legs.</source>
        <translation>„%1“ quert, ohne Arme und Beine zu bewegen.</translation>
    </message>
    <message>
        <source>The lights of “%1” do not start late.</source>
        <translation>Die Ampeln von „%1“ starten ohne Zeitversatz.</translation>
    </message>
    <message>
        <source>OpenDS 3 starts with lights that turn green only for its driver.</source>
        <translation>OpenDS 3 startet mit Ampeln, die nur für seinen Fahrer grün werden.</translation>
    </message>
    <message>
        <source>Press A there to run their phases.</source>
        <translation>Drücken Sie dort A, damit ihre Phasen ablaufen.</translation>
    </message>
    <message>
        <source>The lights for pedestrians are dark.</source>
        <translation>Die Fußgängerampeln bleiben dunkel.</translation>
    </message>
    <message>
        <source>A driving task with the town’s meshes and roads, the car, traffic, weather and triggers. Copy its folder “assets” over OpenDS’s own.</source>
        <translation>Eine Fahraufgabe mit den Meshes und Straßen der Stadt, Auto, Verkehr, Wetter und Auslösern. Kopieren Sie ihren Ordner „assets“ über den von OpenDS.</translation>
    </message>
    <message>
        <source>OpenDS needs a car for its driver.</source>
        <translation>OpenDS braucht ein Auto für seinen Fahrer.</translation>
    </message>
    <message>
        <source>Place a car from the library on a street.</source>
        <translation>Setzen Sie ein Auto aus der Bibliothek auf eine Straße.</translation>
    </message>
    <message>
        <source>The student has no car, so OpenDS’s driver gets “%1”.</source>
        <translation>Der Schüler hat kein Auto, daher bekommt der Fahrer in OpenDS „%1“.</translation>
    </message>
    <message>
        <source>Writing the driving task</source>
        <translation>Fahraufgabe wird geschrieben</translation>
    </message>
    <message>
        <source>The road users with their routes, the lights, the weather and an exercise’s triggers, with an OpenDRIVE file beside it. For esmini and the like.</source>
        <translation>Die Verkehrsteilnehmer mit ihren Routen, die Ampeln, das Wetter und die Auslöser einer Übung, dazu eine OpenDRIVE-Datei. Für esmini und Ähnliche.</translation>
    </message>
    <message>
        <source>Writing the road users and the triggers</source>
        <translation>Verkehrsteilnehmer und Auslöser werden geschrieben</translation>
    </message>
    <message>
        <source>Each car has a route and a speed. Whether it heeds lights, signs and other cars is up to the simulator.</source>
        <translation>Jedes Auto hat eine Route und ein Tempo. Ob es Ampeln, Schilder und andere Autos beachtet, hängt vom Simulator ab.</translation>
    </message>
    <message>
        <source>It has no road users, so nothing will move in it.</source>
        <translation>Es hat keine Verkehrsteilnehmer, daher bewegt sich darin nichts.</translation>
    </message>
    <message>
        <source>Place a car, or traffic, from the library.</source>
        <translation>Platzieren Sie ein Auto oder Verkehr aus der Bibliothek.</translation>
    </message>
    <message>
        <source>The route of “%1” turns back onto the same road, which esmini cannot follow.</source>
        <translation>Die Route von „%1“ wendet auf derselben Straße; dem kann esmini nicht folgen.</translation>
    </message>
    <message>
        <source>Lead it round a block.</source>
        <translation>Führen Sie sie um einen Block.</translation>
    </message>
    <message>
        <source>Stocks and agents</source>
        <translation>Bestände und Agenten</translation>
    </message>
    <message>
        <source>Move on the Diagram</source>
        <translation>Im Diagramm verschieben</translation>
    </message>
    <message>
        <source>Join “%1”</source>
        <translation>„%1“ verbinden</translation>
    </message>
    <message>
        <source>A slider is set by the player, so nothing can be linked into it.</source>
        <translation>Einen Schieberegler stellt der Spieler ein, daher kann keine Verknüpfung zu ihm führen.</translation>
    </message>
    <message>
        <source>Link to “%1”</source>
        <translation>Mit „%1“ verknüpfen</translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>Tier</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>“%1” of “%2”</source>
        <translation>„%1“ von „%2“</translation>
    </message>
    <message>
        <source>The agent already has something of that name.</source>
        <translation>Der Agent hat schon etwas mit diesem Namen.</translation>
    </message>
    <message>
        <source>Another part of the model has the same name.</source>
        <translation>Ein anderer Teil des Modells hat denselben Namen.</translation>
    </message>
    <message>
        <source>Rename one of them.</source>
        <translation>Benennen Sie eines davon um.</translation>
    </message>
    <message>
        <source>It starts with more than its limit.</source>
        <translation>Sie beginnt mit mehr als ihrer Höchstzahl.</translation>
    </message>
    <message>
        <source>Raise “At most”, or start with fewer.</source>
        <translation>Erhöhen Sie „Höchstens“, oder beginnen Sie mit weniger.</translation>
    </message>
    <message>
        <source>Rule %1 of “%2”</source>
        <translation>Regel %1 von „%2“</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 rules.</source>
        <translation>Sie hat mehr als die erlaubten %1 Regeln.</translation>
    </message>
    <message>
        <source>Split it into two kinds.</source>
        <translation>Teilen Sie sie in zwei Arten auf.</translation>
    </message>
    <message>
        <source>“%1” has nothing that suits it.</source>
        <translation>Für „%1“ ist nichts Passendes gewählt.</translation>
    </message>
    <message>
        <source>Choose something from its list.</source>
        <translation>Wählen Sie etwas aus der Liste.</translation>
    </message>
    <message>
        <source>It goes on from the rule above, and there is none.</source>
        <translation>Sie setzt die Regel darüber fort, aber es gibt keine.</translation>
    </message>
    <message>
        <source>Choose another occasion.</source>
        <translation>Wählen Sie einen anderen Anlass.</translation>
    </message>
    <message>
        <source>“%1” has no attribute “%2”.</source>
        <translation>„%1“ hat kein Attribut „%2“.</translation>
    </message>
    <message>
        <source>Add it, or choose another.</source>
        <translation>Fügen Sie es hinzu, oder wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>There is no other agent here.</source>
        <translation>Hier gibt es keinen anderen Agenten.</translation>
    </message>
    <message>
        <source>Use it when near, or on a collision with, a kind.</source>
        <translation>Verwenden Sie es bei Nähe zu einer Art oder beim Zusammenstoß mit ihr.</translation>
    </message>
    <message>
        <source>It has nothing to choose between.</source>
        <translation>Es steht nichts zur Wahl.</translation>
    </message>
    <message>
        <source>Add some choices, under its rules.</source>
        <translation>Fügen Sie unter den Regeln Optionen hinzu.</translation>
    </message>
    <message>
        <source>“%1” has no rule for the message “%2”.</source>
        <translation>„%1“ hat keine Regel für die Nachricht „%2“.</translation>
    </message>
    <message>
        <source>Give it a rule “On a message” with the same words.</source>
        <translation>Fügen Sie eine Regel „Bei einer Nachricht“ mit denselben Worten hinzu.</translation>
    </message>
    <message>
        <source>It has no members.</source>
        <translation>Sie hat keine Elemente.</translation>
    </message>
    <message>
        <source>Type their names, with commas between.</source>
        <translation>Geben Sie ihre Namen ein, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Another dimension has the same name.</source>
        <translation>Eine andere Dimension hat denselben Namen.</translation>
    </message>
    <message>
        <source>Another macro has the same name.</source>
        <translation>Ein anderes Makro hat denselben Namen.</translation>
    </message>
    <message>
        <source>The model has more than the limit of %L1 values.</source>
        <translation>Das Modell hat mehr als die erlaubten %L1 Werte.</translation>
    </message>
    <message>
        <source>Make its arrays smaller, or call fewer macros.</source>
        <translation>Verkleinern Sie die Arrays, oder rufen Sie weniger Makros auf.</translation>
    </message>
    <message>
        <source>Type a number or a formula.</source>
        <translation>Geben Sie eine Zahl oder eine Formel ein.</translation>
    </message>
    <message>
        <source>A chance goes from 0 to 1.</source>
        <translation>Eine Wahrscheinlichkeit reicht von 0 bis 1.</translation>
    </message>
    <message>
        <source>The macro “%1” calls itself.</source>
        <translation>Das Makro „%1“ ruft sich selbst auf.</translation>
    </message>
    <message>
        <source>Use a stock to repeat something.</source>
        <translation>Verwenden Sie einen Bestand, um etwas zu wiederholen.</translation>
    </message>
    <message>
        <source>It has too many functions inside each other.</source>
        <translation>Zu viele Funktionen sind ineinander verschachtelt.</translation>
    </message>
    <message>
        <source>“%1” remembers the past, which one agent or cell cannot do with it.</source>
        <translation>„%1“ merkt sich die Vergangenheit; für einzelne Agenten oder Zellen geht das nicht.</translation>
    </message>
    <message>
        <source>Use it in a model variable, or keep the value in an attribute.</source>
        <translation>Verwenden Sie es in einer Modellvariablen, oder speichern Sie den Wert in einem Attribut.</translation>
    </message>
    <message>
        <source>The order has to be a plain number from 1 to %1.</source>
        <translation>Die Ordnung muss eine einfache Zahl von 1 bis %1 sein.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n dimension(s).</source>
        <translation>
            <numerusform>„%1“ hat %n Dimension.</numerusform>
            <numerusform>„%1“ hat %n Dimensionen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give it as many subscripts.</source>
        <translation>Geben Sie ebenso viele Indizes an.</translation>
    </message>
    <message>
        <source>“%1” is not in the dimension “%2”.</source>
        <translation>„%1“ gehört nicht zur Dimension „%2“.</translation>
    </message>
    <message>
        <source>“%1” needs a place here, which only agents and fields have.</source>
        <translation>„%1“ braucht hier einen Ort, und den haben nur Agenten und Felder.</translation>
    </message>
    <message>
        <source>Use it in a rule or a field.</source>
        <translation>Verwenden Sie es in einer Regel oder einem Feld.</translation>
    </message>
    <message>
        <source>“%1” is no agent here.</source>
        <translation>„%1“ ist hier kein Agent.</translation>
    </message>
    <message>
        <source>“other” is the agent that a rule is near or collides with, and “my” the rule’s own.</source>
        <translation>„other“ ist der Agent, um dessen Nähe oder Zusammenstoß es in einer Regel geht, „my“ der eigene Agent der Regel.</translation>
    </message>
    <message>
        <source>Add it on the kind’s sheet, or correct the name.</source>
        <translation>Fügen Sie es in den Eigenschaften der Art hinzu, oder korrigieren Sie den Namen.</translation>
    </message>
    <message>
        <source>“%1” is an array, so it has many values here.</source>
        <translation>„%1“ ist ein Array und hat hier daher viele Werte.</translation>
    </message>
    <message>
        <source>Name a member in brackets after it, or use sum, mean, min or max.</source>
        <translation>Nennen Sie dahinter ein Element in eckigen Klammern, oder verwenden Sie sum, mean, min oder max.</translation>
    </message>
    <message>
        <source>“%1” has no value called “%2”.</source>
        <translation>„%1“ hat keinen Wert namens „%2“.</translation>
    </message>
    <message>
        <source>Nothing is called “%1”.</source>
        <translation>Nichts heißt „%1“.</translation>
    </message>
    <message>
        <source>It is defined in a circle, where each needs the next: %1.</source>
        <translation>Die Definition ist ein Kreis, in dem jedes das nächste braucht: %1.</translation>
    </message>
    <message>
        <source>Put a stock or a delay with a start of its own in the circle.</source>
        <translation>Setzen Sie einen Bestand oder eine Verzögerung mit eigenem Anfangswert in den Kreis.</translation>
    </message>
    <message>
        <source>A model can have only one time.</source>
        <translation>Ein Modell kann nur eine Zeit haben.</translation>
    </message>
    <message>
        <source>It stops before it starts.</source>
        <translation>Es endet, bevor es beginnt.</translation>
    </message>
    <message>
        <source>Make Stop later.</source>
        <translation>Legen Sie „Halt“ später.</translation>
    </message>
    <message>
        <source>It would take more than %L1 steps a second.</source>
        <translation>Es bräuchte mehr als %L1 Schritte pro Sekunde.</translation>
    </message>
    <message>
        <source>Make the step longer, or let a unit take longer.</source>
        <translation>Vergrößern Sie den Schritt, oder lassen Sie eine Einheit länger dauern.</translation>
    </message>
    <message>
        <source>Its history would have more than the limit of %L1 values.</source>
        <translation>Der Verlauf hätte mehr als die erlaubten %L1 Werte.</translation>
    </message>
    <message>
        <source>Make the step longer, or stop earlier.</source>
        <translation>Vergrößern Sie den Schritt, oder halten Sie früher an.</translation>
    </message>
    <message>
        <source>There is no dimension called “%1”.</source>
        <translation>Es gibt keine Dimension namens „%1“.</translation>
    </message>
    <message>
        <source>Add it from the diagram, or correct the name.</source>
        <translation>Fügen Sie sie im Diagramm hinzu, oder korrigieren Sie den Namen.</translation>
    </message>
    <message>
        <source>Its minimum is more than its maximum.</source>
        <translation>Das Minimum ist größer als das Maximum.</translation>
    </message>
    <message>
        <source>“%1” is inside a macro.</source>
        <translation>„%1“ liegt in einem Makro.</translation>
    </message>
    <message>
        <source>Choose another stock.</source>
        <translation>Wählen Sie einen anderen Bestand.</translation>
    </message>
    <message>
        <source>“%1” is an array, and this flow is not.</source>
        <translation>„%1“ ist ein Array, dieser Fluss aber nicht.</translation>
    </message>
    <message>
        <source>Make it an array over the same dimensions.</source>
        <translation>Machen Sie ihn zu einem Array über dieselben Dimensionen.</translation>
    </message>
    <message>
        <source>It has no member “%1”.</source>
        <translation>Es hat kein Element „%1“.</translation>
    </message>
    <message>
        <source>Name one, such as “%1”.</source>
        <translation>Nennen Sie eines, etwa „%1“.</translation>
    </message>
    <message>
        <source>Another module has the same name.</source>
        <translation>Ein anderes Modul hat denselben Namen.</translation>
    </message>
    <message>
        <source>“%1” has no place.</source>
        <translation>„%1“ hat keinen Ort.</translation>
    </message>
    <message>
        <source>Name a kind of agent, a marker, a zone, or a stock that has a place.</source>
        <translation>Nennen Sie eine Agentenart, eine Markierung, eine Zone oder einen Bestand mit Ort.</translation>
    </message>
    <message>
        <source>“nearest” needs a kind of agent first.</source>
        <translation>„nearest“ braucht zuerst eine Agentenart.</translation>
    </message>
    <message>
        <source>Write such as nearest(Wolf, energy).</source>
        <translation>Schreiben Sie etwa nearest(Wolf, Energie).</translation>
    </message>
    <message>
        <source>“learnt” needs one of the kind’s choices.</source>
        <translation>„learnt“ braucht eine der Optionen der Art.</translation>
    </message>
    <message>
        <source>Write such as learnt(Rest).</source>
        <translation>Schreiben Sie etwa learnt(Ruhen).</translation>
    </message>
    <message>
        <source>Chance and time</source>
        <translation>Zufall und Zeit</translation>
    </message>
    <message>
        <source>True by chance, at each step</source>
        <translation>Zufällig wahr, in jedem Schritt</translation>
    </message>
    <message>
        <source>A random number</source>
        <translation>Eine Zufallszahl</translation>
    </message>
    <message>
        <source>The model’s time</source>
        <translation>Die Modellzeit</translation>
    </message>
    <message>
        <source>True at intervals</source>
        <translation>In Abständen wahr</translation>
    </message>
    <message>
        <source>0, and then 1 from time 10</source>
        <translation>0, dann 1 ab Zeit 10</translation>
    </message>
    <message>
        <source>One thing or another</source>
        <translation>Das eine oder das andere</translation>
    </message>
    <message>
        <source>The past</source>
        <translation>Die Vergangenheit</translation>
    </message>
    <message>
        <source>Some time ago</source>
        <translation>Vor einiger Zeit</translation>
    </message>
    <message>
        <source>The mean between two times ago</source>
        <translation>Das Mittel zwischen zwei früheren Zeiten</translation>
    </message>
    <message>
        <source>The most so far</source>
        <translation>Der bisherige Höchstwert</translation>
    </message>
    <message>
        <source>Agents and places</source>
        <translation>Agenten und Orte</translation>
    </message>
    <message>
        <source>The mean of all</source>
        <translation>Das Mittel aller</translation>
    </message>
    <message>
        <source>How many it is true of</source>
        <translation>Auf wie viele es zutrifft</translation>
    </message>
    <message>
        <source>How many are within 10 m</source>
        <translation>Wie viele im Umkreis von 10 m sind</translation>
    </message>
    <message>
        <source>How far the nearest is</source>
        <translation>Wie weit der nächste entfernt ist</translation>
    </message>
    <message>
        <source>A value of the nearest</source>
        <translation>Ein Wert des nächsten</translation>
    </message>
    <message>
        <source>The ground’s height</source>
        <translation>Die Höhe des Bodens</translation>
    </message>
    <message>
        <source>Its slope, in degrees</source>
        <translation>Seine Neigung in Grad</translation>
    </message>
    <message>
        <source>The depth of water</source>
        <translation>Die Wassertiefe</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Kaninchen</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Schaf</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Wolf</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Hirsch</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Vogel</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>Lily pad</source>
        <translation>Seerosenblatt</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>The model’s history has reached the limit of %L1 values. Give it a stop time, or a longer step.</source>
        <translation>Der Verlauf des Modells hat die Grenze von %L1 Werten erreicht. Geben Sie ihm eine Endzeit oder einen größeren Schritt.</translation>
    </message>
    <message>
        <source>At time %1: %2</source>
        <translation>Zur Zeit %1: %2</translation>
    </message>
    <message>
        <source>%1 gives no number, as 0 / 0 or the root of a negative number does. Guard its formula with “if”, or use safediv.</source>
        <translation>%1 ergibt keine Zahl, wie bei 0 / 0 oder der Wurzel einer negativen Zahl. Sichern Sie die Formel mit „if“ ab, oder verwenden Sie safediv.</translation>
    </message>
    <message>
        <source>%1 sets off spawning and removing that never ends. Give one of those rules an “if”.</source>
        <translation>%1 löst endloses Erzeugen und Entfernen aus. Geben Sie einer dieser Regeln ein „if“.</translation>
    </message>
    <message>
        <source>The start of “%1”</source>
        <translation>Der Start von „%1“</translation>
    </message>
    <message>
        <source>%1 makes more of “%2” than its limit of %3. Hold their numbers down, or raise “At most” on its sheet.</source>
        <translation>%1 erzeugt mehr von „%2“ als die erlaubten %3. Halten Sie ihre Zahl klein, oder erhöhen Sie „Höchstens“ in den Eigenschaften.</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Das Modell</translation>
    </message>
    <message>
        <source>Sweep as CSV</source>
        <translation>Parameterreihe als CSV</translation>
    </message>
    <message>
        <source>Runs a sweep, and writes every value at every step of every run.</source>
        <translation>Führt eine Parameterreihe aus und schreibt jeden Wert zu jedem Schritt jedes Laufs.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Parameterreihe</translation>
    </message>
    <message>
        <source>The id of the sweep. By default it is the first.</source>
        <translation>Die ID der Parameterreihe. Standard ist die erste.</translation>
    </message>
    <message>
        <source>The first sweep</source>
        <translation>Die erste Parameterreihe</translation>
    </message>
    <message>
        <source>The scenario has no such sweep.</source>
        <translation>Das Szenario hat keine solche Parameterreihe.</translation>
    </message>
    <message>
        <source>Add one in the Sweeps panel.</source>
        <translation>Fügen Sie im Bereich Parameterreihen eine hinzu.</translation>
    </message>
    <message>
        <source>Running the sweep</source>
        <translation>Parameterreihe läuft</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Run %1 ended early.</source>
        <translation>Lauf %1 endete vorzeitig.</translation>
    </message>
    <message>
        <source>%1 (set)</source>
        <translation>%1 (gesetzt)</translation>
    </message>
    <message>
        <source>There is no model that can be run.</source>
        <translation>Es gibt kein ausführbares Modell.</translation>
    </message>
    <message>
        <source>Add a stock or some agents, and mend any problems.</source>
        <translation>Fügen Sie einen Bestand oder Agenten hinzu, und beheben Sie etwaige Probleme.</translation>
    </message>
    <message>
        <source>A parameter of “%1” is not one number.</source>
        <translation>Ein Parameter von „%1“ ist keine einzelne Zahl.</translation>
    </message>
    <message>
        <source>Choose a slider, a variable or a stock that is no array.</source>
        <translation>Wählen Sie einen Schieberegler, eine Variable oder einen Bestand, der kein Array ist.</translation>
    </message>
    <message>
        <source>The runs of “%1” would never end.</source>
        <translation>Die Läufe von „%1“ würden nie enden.</translation>
    </message>
    <message>
        <source>Set Stop on its sheet.</source>
        <translation>Setzen Sie „Halt“ in den Eigenschaften.</translation>
    </message>
    <message>
        <source>“%1” is past the limit of %L2 runs or %L3 values.</source>
        <translation>„%1“ überschreitet die Grenze von %L2 Läufen oder %L3 Werten.</translation>
    </message>
    <message>
        <source>Use fewer values or seeds, or stop earlier.</source>
        <translation>Verwenden Sie weniger Werte oder Startwerte, oder halten Sie früher an.</translation>
    </message>
    <message>
        <source>A scenario can have only one habitat.</source>
        <translation>Ein Szenario kann nur einen Lebensraum haben.</translation>
    </message>
    <message>
        <source>Delete one, and make the other larger.</source>
        <translation>Löschen Sie einen, und vergrößern Sie den anderen.</translation>
    </message>
    <message>
        <source>“%1” would have more than the limit of %L2 cells, so they are made larger.</source>
        <translation>„%1“ hätte mehr als die erlaubten %L2 Zellen, daher werden sie vergrößert.</translation>
    </message>
    <message>
        <source>Raise its cell size.</source>
        <translation>Erhöhen Sie die Zellengröße.</translation>
    </message>
    <message>
        <source>“%1” is outside the habitat, where no agent can be.</source>
        <translation>„%1“ liegt außerhalb des Lebensraums, wo kein Agent sein kann.</translation>
    </message>
    <message>
        <source>Move it, or make the habitat larger.</source>
        <translation>Verschieben Sie es, oder vergrößern Sie den Lebensraum.</translation>
    </message>
    <message>
        <source>“%1” cannot be shown.</source>
        <translation>„%1“ kann nicht gezeigt werden.</translation>
    </message>
    <message>
        <source>Choose a stock that is no array, and set “Full at”.</source>
        <translation>Wählen Sie einen Bestand, der kein Array ist, und setzen Sie „Voll bei“.</translation>
    </message>
    <message>
        <source>“%1” is on a slope, where water cannot lie.</source>
        <translation>„%1“ liegt an einem Hang, wo kein Wasser stehen kann.</translation>
    </message>
    <message>
        <source>Sculpt a hollow under it, or move it into one.</source>
        <translation>Formen Sie eine Mulde darunter, oder verschieben Sie es in eine.</translation>
    </message>
    <message>
        <source>“%1” is inside itself.</source>
        <translation>„%1“ liegt in sich selbst.</translation>
    </message>
    <message>
        <source>Put it in the main model.</source>
        <translation>Legen Sie es ins Hauptmodell.</translation>
    </message>
    <message>
        <source>At every step</source>
        <translation>In jedem Schritt</translation>
    </message>
    <message>
        <source>When near</source>
        <translation>In der Nähe von</translation>
    </message>
    <message>
        <source>…and then</source>
        <translation>…und dann</translation>
    </message>
    <message>
        <source>…otherwise</source>
        <translation>…sonst</translation>
    </message>
    <message>
        <source>On a collision</source>
        <translation>Bei einem Zusammenstoß</translation>
    </message>
    <message>
        <source>On a message</source>
        <translation>Bei einer Nachricht</translation>
    </message>
    <message>
        <source>When the run starts</source>
        <translation>Wenn der Lauf beginnt</translation>
    </message>
    <message>
        <source>When it is spawned</source>
        <translation>Wenn er erzeugt wird</translation>
    </message>
    <message>
        <source>When it is removed</source>
        <translation>Wenn er entfernt wird</translation>
    </message>
    <message>
        <source>When it is used</source>
        <translation>Bei Benutzung</translation>
    </message>
    <message>
        <source>When used near</source>
        <translation>Bei Benutzung nahe</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>Umherstreifen</translation>
    </message>
    <message>
        <source>Move ahead</source>
        <translation>Vorwärts bewegen</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>Aufsuchen</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Fliehen</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>Follow a path</source>
        <translation>Einem Pfad folgen</translation>
    </message>
    <message>
        <source>Face a heading</source>
        <translation>In eine Richtung drehen</translation>
    </message>
    <message>
        <source>Avoid obstacles and edges</source>
        <translation>Hindernisse und Ränder meiden</translation>
    </message>
    <message>
        <source>Keep on or in</source>
        <translation>Bleiben auf oder in</translation>
    </message>
    <message>
        <source>Go to a neighbouring cell</source>
        <translation>Zu einer Nachbarzelle gehen</translation>
    </message>
    <message>
        <source>Go to any empty cell</source>
        <translation>Zu einer freien Zelle gehen</translation>
    </message>
    <message>
        <source>Walk on the ground</source>
        <translation>Auf dem Boden gehen</translation>
    </message>
    <message>
        <source>Swim</source>
        <translation>Schwimmen</translation>
    </message>
    <message>
        <source>Fly at a height</source>
        <translation>In einer Höhe fliegen</translation>
    </message>
    <message>
        <source>Add to an attribute</source>
        <translation>Zu einem Attribut addieren</translation>
    </message>
    <message>
        <source>Set an attribute</source>
        <translation>Attribut setzen</translation>
    </message>
    <message>
        <source>Change its look</source>
        <translation>Aussehen ändern</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Remove itself</source>
        <translation>Sich selbst entfernen</translation>
    </message>
    <message>
        <source>Remove the other</source>
        <translation>Den anderen entfernen</translation>
    </message>
    <message>
        <source>Bring the other here</source>
        <translation>Den anderen herholen</translation>
    </message>
    <message>
        <source>Take from a stock or field</source>
        <translation>Aus Bestand oder Feld nehmen</translation>
    </message>
    <message>
        <source>Give to a stock or field</source>
        <translation>An Bestand oder Feld geben</translation>
    </message>
    <message>
        <source>Set a stock, field or slider</source>
        <translation>Bestand, Feld oder Schieberegler setzen</translation>
    </message>
    <message>
        <source>Replace a flow’s formula</source>
        <translation>Formel eines Flusses ersetzen</translation>
    </message>
    <message>
        <source>Send a message</source>
        <translation>Nachricht senden</translation>
    </message>
    <message>
        <source>Tell the player</source>
        <translation>Dem Spieler mitteilen</translation>
    </message>
    <message>
        <source>Choose by chance</source>
        <translation>Zufällig wählen</translation>
    </message>
    <message>
        <source>Choose the best score</source>
        <translation>Beste Punktzahl wählen</translation>
    </message>
    <message>
        <source>Reward its choice</source>
        <translation>Seine Wahl belohnen</translation>
    </message>
    <message>
        <source>A plugin’s behaviour</source>
        <translation>Verhalten eines Plugins</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>When something happens, and if something is so, then it acts.</source>
        <translation>Wenn etwas geschieht und etwas zutrifft, dann handelt er.</translation>
    </message>
    <message>
        <source>“And then” is for those for whom the row above worked. “Otherwise” is for those for whom it did not.</source>
        <translation>„Und dann“ gilt für alle, bei denen die Zeile darüber geklappt hat, „sonst“ für die übrigen.</translation>
    </message>
    <message>
        <source>Whom</source>
        <translation>Wen</translation>
    </message>
    <message>
        <source>The nearest of these is “the other”.</source>
        <translation>Der nächste davon ist „der andere“.</translation>
    </message>
    <message>
        <source>In metres. To a place, it is measured to its edge.</source>
        <translation>In Metern. Bei einem Ort wird bis zu seinem Rand gemessen.</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>The words that were sent. Formulas call its number “message”.</source>
        <translation>Die gesendeten Worte. In Formeln heißt ihre Zahl „message“.</translation>
    </message>
    <message>
        <source>Such as energy &gt; 5 and chance(10 %).</source>
        <translation>Etwa Energie &gt; 5 and chance(10 %).</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>What it does.</source>
        <translation>Was er tut.</translation>
    </message>
    <message>
        <source>A young one of its own kind inherits its attributes.</source>
        <translation>Ein Junges der eigenen Art erbt seine Attribute.</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>Die eigene</translation>
    </message>
    <message>
        <source>The nearest of a kind, a place, or where a field is strongest.</source>
        <translation>Der nächste einer Art, ein Ort oder die Stelle, an der ein Feld am stärksten ist.</translation>
    </message>
    <message>
        <source>The other</source>
        <translation>Der andere</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>It goes round and round a trail. At the end of any other line it turns back.</source>
        <translation>Einen Rundweg läuft er immer wieder ab. Am Ende jeder anderen Linie kehrt er um.</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Welches</translation>
    </message>
    <message>
        <source>To take from or give to a stock that has a place, it has to be there.</source>
        <translation>Um einem Bestand mit Ort etwas zu nehmen oder zu geben, muss er dort sein.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>It keeps the new formula until a rule gives it another.</source>
        <translation>Er behält die neue Formel, bis eine Regel ihm eine andere gibt.</translation>
    </message>
    <message>
        <source>A behaviour that has been added to the scenario.</source>
        <translation>Ein Verhalten, das dem Szenario hinzugefügt wurde.</translation>
    </message>
    <message>
        <source>Its words.</source>
        <translation>Der Wortlaut.</translation>
    </message>
    <message>
        <source>One of its attributes.</source>
        <translation>Eines seiner Attribute.</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>Gespeichert in</translation>
    </message>
    <message>
        <source>The attribute that gains what is taken, or loses what is given.</source>
        <translation>Das Attribut, das Genommenes gewinnt oder Gegebenes verliert.</translation>
    </message>
    <message>
        <source>No attribute</source>
        <translation>Kein Attribut</translation>
    </message>
    <message>
        <source>Its new colour.</source>
        <translation>Seine neue Farbe.</translation>
    </message>
    <message>
        <source>Its kind’s</source>
        <translation>Wie seine Art</translation>
    </message>
    <message>
        <source>Its new model.</source>
        <translation>Sein neues Modell.</translation>
    </message>
    <message>
        <source>In metres per unit of time.</source>
        <translation>In Metern pro Zeiteinheit.</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Clockwise. A heading counts from north.</source>
        <translation>Im Uhrzeigersinn. Eine Richtung zählt ab Norden.</translation>
    </message>
    <message>
        <source>How far it looks ahead, how far it jumps, or how high it flies.</source>
        <translation>Wie weit er vorausschaut, wie weit er springt oder wie hoch er fliegt.</translation>
    </message>
    <message>
        <source>Each time that the rule fires. It may be a formula.</source>
        <translation>Jedes Mal, wenn die Regel greift. Es darf eine Formel sein.</translation>
    </message>
    <message>
        <source>Per unit of time, not per step</source>
        <translation>Pro Zeiteinheit, nicht pro Schritt</translation>
    </message>
    <message>
        <source>For what goes on, such as grazing or hunger. It then does not depend on the model’s step.</source>
        <translation>Für Andauerndes wie Grasen oder Hunger. Es hängt dann nicht vom Schritt des Modells ab.</translation>
    </message>
    <message>
        <source>A number or a formula. With none, a flow has its own again.</source>
        <translation>Eine Zahl oder Formel. Ohne Angabe hat ein Fluss wieder seine eigene.</translation>
    </message>
    <message>
        <source>A formula</source>
        <translation>Eine Formel</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>How many metres it sees, or its message carries.</source>
        <translation>Wie viele Meter er sieht oder seine Nachricht reicht.</translation>
    </message>
    <message>
        <source>Gather</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>How much it turns towards its neighbours in a step.</source>
        <translation>Wie stark er sich in einem Schritt seinen Nachbarn zuwendet.</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>How much it turns the way that they are heading.</source>
        <translation>Wie stark er sich in ihre Richtung dreht.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>How much it turns from those that are too close.</source>
        <translation>Wie stark er sich von denen abwendet, die zu nah sind.</translation>
    </message>
    <message>
        <source>Closer than so many metres is too close.</source>
        <translation>Näher als so viele Meter ist zu nah.</translation>
    </message>
    <message>
        <source>%1, if %2: %3</source>
        <translation>%1, falls %2: %3</translation>
    </message>
    <message>
        <source>Habitat</source>
        <translation>Lebensraum</translation>
    </message>
    <message>
        <source>The rectangle that all agents and fields live in. A scenario needs only one.</source>
        <translation>Das Rechteck, in dem alle Agenten und Felder leben. Ein Szenario braucht nur eines.</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>From west to east.</source>
        <translation>Von West nach Ost.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>From south to north.</source>
        <translation>Von Süd nach Nord.</translation>
    </message>
    <message>
        <source>Of fields, and of agents that go from cell to cell.</source>
        <translation>Für Felder und für Agenten, die von Zelle zu Zelle gehen.</translation>
    </message>
    <message>
        <source>Wraps round</source>
        <translation>Ränder verbunden</translation>
    </message>
    <message>
        <source>What leaves at one edge comes in at the other.</source>
        <translation>Was an einem Rand hinausgeht, kommt am anderen herein.</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Gerodet</translation>
    </message>
    <message>
        <source>No woods or other scattered things hide the agents.</source>
        <translation>Kein Wald und nichts anderes Gestreutes verdeckt die Agenten.</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>Genannt</translation>
    </message>
    <message>
        <source>What formulas call it.</source>
        <translation>Der Name in Formeln.</translation>
    </message>
    <message>
        <source>A name</source>
        <translation>Ein Name</translation>
    </message>
    <message>
        <source>Kind of agent</source>
        <translation>Agentenart</translation>
    </message>
    <message>
        <source>An animal such as a rabbit, a wolf or a bird, a person, or a market: its look, its attributes and its rules.</source>
        <translation>Ein Tier wie Kaninchen, Wolf oder Vogel, eine Person oder ein Markt: Aussehen, Attribute und Regeln.</translation>
    </message>
    <message>
        <source>How many there are</source>
        <translation>Wie viele es gibt</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>A number that each agent has.</source>
        <translation>Eine Zahl, die jeder Agent hat.</translation>
    </message>
    <message>
        <source>Such as 5, or random(1, 10).</source>
        <translation>Etwa 5 oder random(1, 10).</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Something that an agent can choose.</source>
        <translation>Etwas, das ein Agent wählen kann.</translation>
    </message>
    <message>
        <source>A number or a formula. Rewards are added to it.</source>
        <translation>Eine Zahl oder Formel. Belohnungen werden dazugezählt.</translation>
    </message>
    <message>
        <source>It</source>
        <translation>Fortbewegung</translation>
    </message>
    <message>
        <source>Walkers keep out of water and buildings, and swimmers keep in water.</source>
        <translation>Wer geht, meidet Wasser und Gebäude; wer schwimmt, bleibt im Wasser.</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>Geht</translation>
    </message>
    <message>
        <source>Swims or floats</source>
        <translation>Schwimmt oder treibt</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Fliegt</translation>
    </message>
    <message>
        <source>Walks and swims</source>
        <translation>Geht und schwimmt</translation>
    </message>
    <message>
        <source>Has no body</source>
        <translation>Hat keinen Körper</translation>
    </message>
    <message>
        <source>None chosen</source>
        <translation>Nichts gewählt</translation>
    </message>
    <message>
        <source>Of its coat or its clothes.</source>
        <translation>Von Fell oder Kleidung.</translation>
    </message>
    <message>
        <source>The model’s own</source>
        <translation>Die des Modells</translation>
    </message>
    <message>
        <source>Its longest side. Two collide when their circles of this width touch.</source>
        <translation>Die längste Seite. Zwei stoßen zusammen, wenn sich ihre Kreise dieser Breite berühren.</translation>
    </message>
    <message>
        <source>In metres per unit of the model’s time.</source>
        <translation>In Metern pro Einheit der Modellzeit.</translation>
    </message>
    <message>
        <source>How far over the ground or the water it flies.</source>
        <translation>Wie hoch er über Boden oder Wasser fliegt.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Am Anfang</translation>
    </message>
    <message>
        <source>How many are strewn at random, besides those that you place.</source>
        <translation>Wie viele zufällig verstreut werden, neben denen, die Sie platzieren.</translation>
    </message>
    <message>
        <source>Strewn in</source>
        <translation>Verstreut in</translation>
    </message>
    <message>
        <source>A zone.</source>
        <translation>Eine Zone.</translation>
    </message>
    <message>
        <source>The whole habitat</source>
        <translation>Der ganze Lebensraum</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>A rule that makes more than this pauses the run.</source>
        <translation>Erzeugt eine Regel mehr als so viele, pausiert der Lauf.</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Numbers that each agent has, such as energy.</source>
        <translation>Zahlen, die jeder Agent hat, etwa Energie.</translation>
    </message>
    <message>
        <source>They are tried from the top, at each step.</source>
        <translation>Sie werden in jedem Schritt von oben her geprüft.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>What it chooses between. In a formula, the chosen one’s name is true.</source>
        <translation>Wozwischen er wählt. In einer Formel ist der Name der gewählten Option wahr.</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>One agent that starts at this place.</source>
        <translation>Ein Agent, der an diesem Ort beginnt.</translation>
    </message>
    <message>
        <source>Placed agents</source>
        <translation>Platzierte Agenten</translation>
    </message>
    <message>
        <source>Its kind has its look and its rules.</source>
        <translation>Seine Art bestimmt Aussehen und Regeln.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>A number for each cell of the habitat, such as grass or scent.</source>
        <translation>Eine Zahl für jede Zelle des Lebensraums, etwa Gras oder Duft.</translation>
    </message>
    <message>
        <source>Sum of its cells</source>
        <translation>Summe der Zellen</translation>
    </message>
    <message>
        <source>A cell’s first value, such as random(0, 1).</source>
        <translation>Der erste Wert einer Zelle, etwa random(0, 1).</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>What a cell gains in one unit of time. Its own name is its value.</source>
        <translation>Was eine Zelle pro Zeiteinheit gewinnt. Der Name des Feldes steht für ihren Wert.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Ausbreitung</translation>
    </message>
    <message>
        <source>The share that goes to the four next cells in one unit of time.</source>
        <translation>Der Anteil, der pro Zeiteinheit an die vier Nachbarzellen geht.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>A cell holds from 0 to this, and has its full colour then.</source>
        <translation>Eine Zelle fasst 0 bis zu diesem Wert und hat dann ihre volle Farbe.</translation>
    </message>
    <message>
        <source>Colour when full</source>
        <translation>Farbe, wenn voll</translation>
    </message>
    <message>
        <source>With none, it is not shown.</source>
        <translation>Ohne Farbe wird es nicht gezeigt.</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>Unsichtbar</translation>
    </message>
    <message>
        <source>Colour when empty</source>
        <translation>Farbe, wenn leer</translation>
    </message>
    <message>
        <source>With none, the ground shows where it is nearly empty.</source>
        <translation>Ohne Farbe ist der Boden zu sehen, wo es fast leer ist.</translation>
    </message>
    <message>
        <source>The ground</source>
        <translation>Der Boden</translation>
    </message>
    <message>
        <source>Place of a stock</source>
        <translation>Ort eines Bestands</translation>
    </message>
    <message>
        <source>Shows a stock as a wood that thins, a lake that sinks or a heap. Agents have to go there.</source>
        <translation>Zeigt einen Bestand als Wald, der sich lichtet, als See, der sinkt, oder als Haufen. Agenten müssen dorthin gehen.</translation>
    </message>
    <message>
        <source>Stocks and flows</source>
        <translation>Bestände und Flüsse</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>The stock that is here.</source>
        <translation>Der Bestand, der hier liegt.</translation>
    </message>
    <message>
        <source>Within this, agents can take from it and give to it.</source>
        <translation>In diesem Umkreis können Agenten von ihm nehmen und ihm geben.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Water fills the hollow that it is placed in.</source>
        <translation>Wasser füllt die Mulde, in der es platziert ist.</translation>
    </message>
    <message>
        <source>Trees or other models</source>
        <translation>Bäume oder andere Modelle</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>A heap</source>
        <translation>Ein Haufen</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>How many stand here when it is full.</source>
        <translation>Wie viele hier stehen, wenn er voll ist.</translation>
    </message>
    <message>
        <source>The longest side of each model, or the width of the full heap.</source>
        <translation>Die längste Seite jedes Modells oder die Breite des vollen Haufens.</translation>
    </message>
    <message>
        <source>Full at</source>
        <translation>Voll bei</translation>
    </message>
    <message>
        <source>The level at which all of it shows.</source>
        <translation>Der Stand, bei dem alles zu sehen ist.</translation>
    </message>
    <message>
        <source>Its maximum or start</source>
        <translation>Sein Maximum oder Start</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Rundweg</translation>
    </message>
    <message>
        <source>A round for agents to follow. Players do not see it.</source>
        <translation>Eine Runde, der Agenten folgen. Spieler sehen sie nicht.</translation>
    </message>
    <message>
        <source>Model time</source>
        <translation>Modellzeit</translation>
    </message>
    <message>
        <source>When the model starts and stops, and how it steps. A scenario needs only one.</source>
        <translation>Wann das Modell beginnt und endet und in welchen Schritten es läuft. Ein Szenario braucht nur eine.</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>Zeiteinheit</translation>
    </message>
    <message>
        <source>Such as days. Rates and speeds are per one of these.</source>
        <translation>Etwa Tage. Raten und Geschwindigkeiten gelten pro Einheit.</translation>
    </message>
    <message>
        <source>Such as days</source>
        <translation>Etwa Tage</translation>
    </message>
    <message>
        <source>The model’s time when a run begins.</source>
        <translation>Die Modellzeit zu Beginn eines Laufs.</translation>
    </message>
    <message>
        <source>The model’s time when it ends.</source>
        <translation>Die Modellzeit an seinem Ende.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>The time from one step to the next. Formulas call it dt.</source>
        <translation>Die Zeit von einem Schritt zum nächsten. In Formeln heißt sie dt.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Runge–Kutta is more exact for smooth swings. Euler suits sudden changes and agents.</source>
        <translation>Runge–Kutta ist bei glatten Schwingungen genauer. Euler eignet sich für Sprünge und Agenten.</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Euler</translation>
    </message>
    <message>
        <source>Runge–Kutta 4</source>
        <translation>Runge–Kutta 4</translation>
    </message>
    <message>
        <source>One unit takes</source>
        <translation>Eine Einheit dauert</translation>
    </message>
    <message>
        <source>How long one unit of the model’s time lasts during play.</source>
        <translation>Wie lange eine Einheit der Modellzeit beim Spielen dauert.</translation>
    </message>
    <message>
        <source>Across the diagram</source>
        <translation>Im Diagramm nach rechts</translation>
    </message>
    <message>
        <source>Where its middle is on the diagram.</source>
        <translation>Wo die Mitte im Diagramm liegt.</translation>
    </message>
    <message>
        <source>Down the diagram</source>
        <translation>Im Diagramm nach unten</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>A part of the model with names of its own. From outside they are Module.name.</source>
        <translation>Ein Teil des Modells mit eigenen Namen. Von außen heißen sie Modul.Name.</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Innerhalb von</translation>
    </message>
    <message>
        <source>The module that this one is a part of.</source>
        <translation>Das Modul, zu dem dieses gehört.</translation>
    </message>
    <message>
        <source>The main model</source>
        <translation>Das Hauptmodell</translation>
    </message>
    <message>
        <source>Macro</source>
        <translation>Makro</translation>
    </message>
    <message>
        <source>A function of your own. Each call gets its own copy of the stocks inside it.</source>
        <translation>Eine eigene Funktion. Jeder Aufruf erhält eine eigene Kopie der Bestände darin.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>The names of what it is given, with commas between.</source>
        <translation>Die Namen der übergebenen Werte, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>What a call gives.</source>
        <translation>Was ein Aufruf ergibt.</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>A list, such as regions. A variable that is an array over it has a value for each.</source>
        <translation>Eine Liste, etwa von Regionen. Eine Variable, die ein Array darüber ist, hat für jede einen Wert.</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Their names, with commas between.</source>
        <translation>Ihre Namen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Shown after its value. It is not converted or checked.</source>
        <translation>Steht hinter dem Wert. Sie wird weder umgerechnet noch geprüft.</translation>
    </message>
    <message>
        <source>The module or macro that it is a part of.</source>
        <translation>Das Modul oder Makro, zu dem es gehört.</translation>
    </message>
    <message>
        <source>Exception</source>
        <translation>Ausnahme</translation>
    </message>
    <message>
        <source>The formula of one member of an array.</source>
        <translation>Die Formel eines Elements eines Arrays.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>A member of each of the array’s dimensions, with commas between.</source>
        <translation>Ein Element aus jeder Dimension des Arrays, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Ist</translation>
    </message>
    <message>
        <source>Its own formula.</source>
        <translation>Seine eigene Formel.</translation>
    </message>
    <message>
        <source>Array over</source>
        <translation>Array über</translation>
    </message>
    <message>
        <source>The names of dimensions, with commas between.</source>
        <translation>Die Namen von Dimensionen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>One value</source>
        <translation>Ein Wert</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>The members that have a formula of their own.</source>
        <translation>Die Elemente, die eine eigene Formel haben.</translation>
    </message>
    <message>
        <source>An amount that flows fill and drain, such as water or fish.</source>
        <translation>Eine Menge, die durch Flüsse zu- und abnimmt, etwa Wasser oder Fische.</translation>
    </message>
    <message>
        <source>How much it holds at first: a number or a formula.</source>
        <translation>Wie viel er anfangs enthält: eine Zahl oder Formel.</translation>
    </message>
    <message>
        <source>No minimum</source>
        <translation>Kein Minimum</translation>
    </message>
    <message>
        <source>For what can be negative, such as a debt or a temperature.</source>
        <translation>Für alles, was negativ sein kann, etwa Schulden oder eine Temperatur.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>At this level its outflows share what comes in.</source>
        <translation>Bei diesem Stand teilen sich die Abflüsse, was hereinkommt.</translation>
    </message>
    <message>
        <source>At this level its inflows share the room that outflows make.</source>
        <translation>Bei diesem Stand teilen sich die Zuflüsse den Platz, den Abflüsse schaffen.</translation>
    </message>
    <message>
        <source>Source or sink</source>
        <translation>Quelle oder Senke</translation>
    </message>
    <message>
        <source>Gives or takes without limit while it is open, as rain does. Its value is 1 then.</source>
        <translation>Gibt oder nimmt unbegrenzt, solange sie offen ist, wie Regen. Ihr Wert ist dann 1.</translation>
    </message>
    <message>
        <source>Chance of being open</source>
        <translation>Chance, offen zu sein</translation>
    </message>
    <message>
        <source>From 0 to 1, or such as 30 %. It may be a formula.</source>
        <translation>Von 0 bis 1 oder etwa 30 %. Es darf eine Formel sein.</translation>
    </message>
    <message>
        <source>In each interval of</source>
        <translation>Je Intervall von</translation>
    </message>
    <message>
        <source>How long it stays open or shut, in the model’s time.</source>
        <translation>Wie lange sie offen oder geschlossen bleibt, in Modellzeit.</translation>
    </message>
    <message>
        <source>Moves an amount out of one stock and into another.</source>
        <translation>Bewegt eine Menge aus einem Bestand in einen anderen.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>How much flows in one unit of time, such as 0.1 * Fish.</source>
        <translation>Wie viel pro Zeiteinheit fließt, etwa 0.1 * Fische.</translation>
    </message>
    <message>
        <source>What it drains.</source>
        <translation>Was er leert.</translation>
    </message>
    <message>
        <source>Outside the model</source>
        <translation>Außerhalb des Modells</translation>
    </message>
    <message>
        <source>What it fills.</source>
        <translation>Was er füllt.</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Nimmt</translation>
    </message>
    <message>
        <source>How much it drains for each unit of its rate: 100 water, say.</source>
        <translation>Wie viel er je Einheit seiner Rate entnimmt, etwa 100 Wasser.</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Gibt</translation>
    </message>
    <message>
        <source>How much it fills for each unit of its rate: 1 crop, say.</source>
        <translation>Wie viel er je Einheit seiner Rate zuführt, etwa 1 Ernte.</translation>
    </message>
    <message>
        <source>Flows both ways</source>
        <translation>Fließt in beide Richtungen</translation>
    </message>
    <message>
        <source>A negative rate runs backwards. Otherwise it counts as 0.</source>
        <translation>Eine negative Rate fließt rückwärts. Sonst zählt sie als 0.</translation>
    </message>
    <message>
        <source>Is rain above</source>
        <translation>Ist Regen über</translation>
    </message>
    <message>
        <source>Players see rain while its rate is more than this.</source>
        <translation>Spieler sehen Regen, solange die Rate über diesem Wert liegt.</translation>
    </message>
    <message>
        <source>Model variable</source>
        <translation>Modellvariable</translation>
    </message>
    <message>
        <source>A constant, or a value that is worked out anew at each step.</source>
        <translation>Eine Konstante oder ein Wert, der in jedem Schritt neu berechnet wird.</translation>
    </message>
    <message>
        <source>A number, or such as Fish / [Lake area].</source>
        <translation>Eine Zahl oder etwa Fische / [Fläche des Sees].</translation>
    </message>
    <message>
        <source>A point of a lookup curve.</source>
        <translation>Ein Punkt einer Kennlinie.</translation>
    </message>
    <message>
        <source>What is looked up.</source>
        <translation>Was nachgeschlagen wird.</translation>
    </message>
    <message>
        <source>What the curve gives for it.</source>
        <translation>Was die Kurve dafür ergibt.</translation>
    </message>
    <message>
        <source>Lookup curve</source>
        <translation>Kennlinie</translation>
    </message>
    <message>
        <source>A relation that you draw. A formula can also call it, as in Curve(5).</source>
        <translation>Ein Zusammenhang, den Sie zeichnen. Eine Formel kann ihn auch aufrufen, etwa Kurve(5).</translation>
    </message>
    <message>
        <source>Its value is what the curve gives for this.</source>
        <translation>Ihr Wert ist das, was die Kurve hierfür ergibt.</translation>
    </message>
    <message>
        <source>Only called</source>
        <translation>Nur aufgerufen</translation>
    </message>
    <message>
        <source>What it gives between and beyond its points.</source>
        <translation>Was sie zwischen und jenseits ihrer Punkte ergibt.</translation>
    </message>
    <message>
        <source>Lines, level at the ends</source>
        <translation>Linien, an den Enden waagerecht</translation>
    </message>
    <message>
        <source>Lines that go on</source>
        <translation>Weiterlaufende Linien</translation>
    </message>
    <message>
        <source>Draw them beside the diagram, or type them here.</source>
        <translation>Zeichnen Sie sie neben dem Diagramm, oder geben Sie sie hier ein.</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Schieberegler</translation>
    </message>
    <message>
        <source>A number that players can change as the model runs.</source>
        <translation>Eine Zahl, die Spieler ändern können, während das Modell läuft.</translation>
    </message>
    <message>
        <source>For players</source>
        <translation>Für Spieler</translation>
    </message>
    <message>
        <source>Where it stands at first.</source>
        <translation>Wo er anfangs steht.</translation>
    </message>
    <message>
        <source>Its left end.</source>
        <translation>Sein linkes Ende.</translation>
    </message>
    <message>
        <source>Its right end.</source>
        <translation>Sein rechtes Ende.</translation>
    </message>
    <message>
        <source>What it moves by.</source>
        <translation>Seine Schrittweite.</translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation>Musterlösung</translation>
    </message>
    <message>
        <source>Where the careful driver of an exercise’s test puts it.</source>
        <translation>Wohin ihn der vorsichtige Fahrer im Test einer Übung stellt.</translation>
    </message>
    <message>
        <source>Leaves it</source>
        <translation>Lässt ihn stehen</translation>
    </message>
    <message>
        <source>Times used</source>
        <translation>Benutzungen</translation>
    </message>
    <message>
        <source>What happens when a player uses it.</source>
        <translation>Was geschieht, wenn ein Spieler es benutzt.</translation>
    </message>
    <message>
        <source>A line of a chart.</source>
        <translation>Eine Linie eines Diagramms.</translation>
    </message>
    <message>
        <source>A variable, the count of a kind, or the sum of a field.</source>
        <translation>Eine Variable, die Anzahl einer Art oder die Summe eines Feldes.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Shows players how values change as the model runs.</source>
        <translation>Zeigt Spielern, wie sich Werte ändern, während das Modell läuft.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>One that is far smaller than the others is magnified, and says so.</source>
        <translation>Ist eine viel kleiner als die anderen, wird sie vergrößert und so gekennzeichnet.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>A number that a sweep varies.</source>
        <translation>Eine Zahl, die eine Parameterreihe variiert.</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>A slider, a variable, or the start of a stock. To vary any other number, add a slider and type its name there.</source>
        <translation>Ein Schieberegler, eine Variable oder der Start eines Bestands. Um eine andere Zahl zu variieren, fügen Sie einen Schieberegler hinzu und geben dort seinen Namen ein.</translation>
    </message>
    <message>
        <source>Its first value.</source>
        <translation>Der erste Wert.</translation>
    </message>
    <message>
        <source>Its last value.</source>
        <translation>Der letzte Wert.</translation>
    </message>
    <message>
        <source>How many, evenly spaced.</source>
        <translation>Wie viele, in gleichen Abständen.</translation>
    </message>
    <message>
        <source>Runs the model for many values and seeds, to compare the runs.</source>
        <translation>Führt das Modell mit vielen Werten und Startwerten aus, um die Läufe zu vergleichen.</translation>
    </message>
    <message>
        <source>Chart of</source>
        <translation>Diagramm von</translation>
    </message>
    <message>
        <source>What the chart shows. The table has every value.</source>
        <translation>Was das Diagramm zeigt. Die Tabelle enthält alle Werte.</translation>
    </message>
    <message>
        <source>The first stock or kind</source>
        <translation>Erster Bestand oder erste Art</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Startwerte</translation>
    </message>
    <message>
        <source>How many runs each combination gets, with different luck.</source>
        <translation>Wie viele Läufe jede Kombination bekommt, mit jeweils anderem Zufall.</translation>
    </message>
    <message>
        <source>The model’s time when each run ends.</source>
        <translation>Die Modellzeit, zu der jeder Lauf endet.</translation>
    </message>
    <message>
        <source>As the model does</source>
        <translation>Wie das Modell</translation>
    </message>
    <message>
        <source>Every combination of their values is run.</source>
        <translation>Jede Kombination ihrer Werte wird ausgeführt.</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Schaltfläche</translation>
    </message>
    <message>
        <source>Something that players can make happen, such as rain.</source>
        <translation>Etwas, das Spieler auslösen können, etwa Regen.</translation>
    </message>
    <message>
        <source>Player’s tool</source>
        <translation>Spielerwerkzeug</translation>
    </message>
    <message>
        <source>Something that players can do where they click, such as release butterflies.</source>
        <translation>Etwas, das Spieler dort tun können, wo sie klicken, etwa Schmetterlinge freilassen.</translation>
    </message>
    <message>
        <source>The file has no &lt;model&gt;.</source>
        <translation>Die Datei enthält kein &lt;model&gt;.</translation>
    </message>
    <message>
        <source>Export the whole model again.</source>
        <translation>Exportieren Sie das ganze Modell erneut.</translation>
    </message>
    <message>
        <source>The model was imported. These parts, by their names in the file, were left out: %1.</source>
        <translation>Das Modell wurde importiert. Diese Teile, benannt wie in der Datei, wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The scenario has a model already, so this one is in the module “%1”.</source>
        <translation>Das Szenario hat schon ein Modell, daher liegt dieses im Modul „%1“.</translation>
    </message>
    <message>
        <source>The model’s times are out of range.</source>
        <translation>Die Zeiten des Modells liegen außerhalb des gültigen Bereichs.</translation>
    </message>
    <message>
        <source>Keep &lt;dt&gt; above 0, and all three under a thousand million.</source>
        <translation>Halten Sie &lt;dt&gt; über 0 und alle drei unter einer Milliarde.</translation>
    </message>
    <message>
        <source>The method “%1” is not supported, so Runge–Kutta 4 is used.</source>
        <translation>Das Verfahren „%1“ wird nicht unterstützt, daher wird Runge–Kutta 4 verwendet.</translation>
    </message>
    <message>
        <source>The scenario keeps its own model time. The file’s goes from %1 to %2 in steps of %3.</source>
        <translation>Das Szenario behält seine eigene Modellzeit. Die der Datei reicht von %1 bis %2 in Schritten von %3.</translation>
    </message>
    <message>
        <source>The scenario’s own “%1” is used in place of the file’s.</source>
        <translation>„%1“ wird aus dem Szenario statt aus der Datei verwendet.</translation>
    </message>
    <message>
        <source>the model “%1” is not in the file, or is used twice</source>
        <translation>das Modell „%1“ fehlt in der Datei oder wird zweimal verwendet</translation>
    </message>
    <message>
        <source>A &lt;gf&gt; has more of one kind of point than of the other.</source>
        <translation>Ein &lt;gf&gt; hat von einer Art Punkte mehr als von der anderen.</translation>
    </message>
    <message>
        <source>Give it as many &lt;xpts&gt; as &lt;ypts&gt;.</source>
        <translation>Geben Sie ihm ebenso viele &lt;xpts&gt; wie &lt;ypts&gt;.</translation>
    </message>
    <message>
        <source>%1 curve</source>
        <translation>%1 Kurve</translation>
    </message>
    <message>
        <source>“%1” has %2 values for %3 members.</source>
        <translation>„%1“ hat %2 Werte für %3 Elemente.</translation>
    </message>
    <message>
        <source>Give it one for each.</source>
        <translation>Geben Sie für jedes einen an.</translation>
    </message>
    <message>
        <source>Flow of %1</source>
        <translation>Fluss von %1</translation>
    </message>
    <message>
        <source>XMILE models</source>
        <translation>XMILE-Modelle</translation>
    </message>
    <message>
        <source>“%1” is left out, because an XMILE model has no such thing.</source>
        <translation>„%1“ wird ausgelassen, weil ein XMILE-Modell so etwas nicht kennt.</translation>
    </message>
    <message>
        <source>The model never stops, and an XMILE model has to. It is given 100 units of time.</source>
        <translation>Das Modell endet nie, ein XMILE-Modell muss aber enden. Es erhält 100 Zeiteinheiten.</translation>
    </message>
    <message>
        <source>The formula of “%1” is written as it is, but other programs cannot work it out.</source>
        <translation>Die Formel von „%1“ wird unverändert geschrieben, aber andere Programme können sie nicht berechnen.</translation>
    </message>
    <message>
        <source>They do not have: %1.</source>
        <translation>Ihnen fehlt: %1.</translation>
    </message>
    <message>
        <source>%1 taken</source>
        <translation>%1 genommen</translation>
    </message>
    <message>
        <source>%1 given</source>
        <translation>%1 gegeben</translation>
    </message>
    <message>
        <source>“%1” is not joined to its stock, which is in another module.</source>
        <translation>„%1“ wird nicht mit seinem Bestand verbunden, da dieser in einem anderen Modul liegt.</translation>
    </message>
    <message>
        <source>The limits of “%1” are left out, because an XMILE stock can only be kept from going under 0.</source>
        <translation>Die Grenzen von „%1“ werden ausgelassen, weil sich ein XMILE-Bestand nur nach unten auf 0 begrenzen lässt.</translation>
    </message>
    <message>
        <source>“%1” is written as a plain stock.</source>
        <translation>„%1“ wird als einfacher Bestand geschrieben.</translation>
    </message>
    <message>
        <source>“%1” is written as separate flows, which do not hold each other back when a stock runs out.</source>
        <translation>„%1“ wird als getrennte Flüsse geschrieben, die einander nicht bremsen, wenn ein Bestand ausgeht.</translation>
    </message>
    <message>
        <source>“%1” is opened by chance at each step, and not once in its interval.</source>
        <translation>„%1“ wird in jedem Schritt zufällig geöffnet und nicht einmal je Intervall.</translation>
    </message>
    <message>
        <source>The stocks, flows and variables, with their diagram. For Stella, Vensim, Simlin and the like.</source>
        <translation>Die Bestände, Flüsse und Variablen mit ihrem Diagramm. Für Stella, Vensim, Simlin und Ähnliche.</translation>
    </message>
    <message>
        <source>The scenario has no stocks, flows or variables.</source>
        <translation>Das Szenario hat keine Bestände, Flüsse oder Variablen.</translation>
    </message>
    <message>
        <source>Add some in the Model panel.</source>
        <translation>Fügen Sie im Bereich Modell welche hinzu.</translation>
    </message>
    <message>
        <source>Stocks, flows and variables</source>
        <translation>Bestände, Flüsse und Variablen</translation>
    </message>
    <message>
        <source>Writing the model</source>
        <translation>Modell wird geschrieben</translation>
    </message>
    <message>
        <source>It sets the light, and stands still during a drive. On flat ground the sun rises at 4 and sets at 20; on a planet that depends on the latitude.</source>
        <translation>Sie bestimmt das Licht und bleibt während einer Fahrt stehen. Auf flachem Boden geht die Sonne um 4 auf und um 20 unter; auf einem Planeten hängt das vom Breitengrad ab.</translation>
    </message>
    <message>
        <source>By</source>
        <comment>deadline</comment>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>sequence</comment>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>By</source>
        <comment>how much</comment>
        <translation>Um</translation>
    </message>
    <message>
        <source>Power</source>
        <comment>exponent</comment>
        <translation>Potenz</translation>
    </message>
    <message>
        <source>Junction</source>
        <comment>of wires</comment>
        <translation>Verteiler</translation>
    </message>
    <message>
        <source>Use</source>
        <comment>noun</comment>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>Split</source>
        <comment>noun</comment>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>oneself</comment>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Lights</source>
        <comment>traffic lights</comment>
        <translation>Ampeln</translation>
    </message>
    <message>
        <source>Marking</source>
        <comment>on a road</comment>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>Reach</source>
        <comment>stretch</comment>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>time</comment>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Changes</source>
        <comment>noun</comment>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>This is a PKCS #12 file, which needs a password.</source>
        <translation>Dies ist eine PKCS-#12-Datei, die ein Passwort braucht.</translation>
    </message>
    <message>
        <source>Convert it: %1</source>
        <translation>Wandeln Sie sie um: %1</translation>
    </message>
    <message>
        <source>Every place is taken. With “A world for each”, everyone has one.</source>
        <translation>Alle Plätze sind besetzt. Mit „Eine Welt für jeden“ hat jeder einen.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>%1; the ground falls by %2</source>
        <translation>%1; das Gelände fällt um %2</translation>
    </message>
    <message>
        <source>%1; the ground rises by %2</source>
        <translation>%1; das Gelände steigt um %2</translation>
    </message>
    <message>
        <source>There is no report</source>
        <translation>Es gibt keinen Bericht</translation>
    </message>
    <message>
        <source>The report is saved</source>
        <translation>Der Bericht ist gespeichert</translation>
    </message>
    <message>
        <source>No web browser could be started.</source>
        <translation>Es konnte kein Webbrowser gestartet werden.</translation>
    </message>
    <message>
        <source>Open this file in one to read and print it.</source>
        <translation>Öffnen Sie diese Datei zum Lesen und Drucken in einem Browser.</translation>
    </message>
    <message>
        <source>It opens in your web browser, from %1</source>
        <translation>Er öffnet sich im Webbrowser, aus %1</translation>
    </message>
    <message>
        <source>Make something act, stop or fail</source>
        <translation>Etwas handeln, anhalten oder ausfallen lassen</translation>
    </message>
    <message>
        <source>Further expectations</source>
        <translation>Weitere Erwartungen</translation>
    </message>
    <message>
        <source>Extra warmth</source>
        <translation>Mehr Wärme</translation>
    </message>
    <message>
        <source>Reaction to %1 (s)</source>
        <translation>Reaktion auf %1 (s)</translation>
    </message>
    <message>
        <source>%1, no. %2</source>
        <translation>%1, Nr. %2</translation>
    </message>
    <message>
        <source>No reaction</source>
        <translation>Keine Reaktion</translation>
    </message>
    <message>
        <source>Reaction times</source>
        <translation>Reaktionszeiten</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reaktion</translation>
    </message>
    <message>
        <source>Waywright Recordings</source>
        <translation>Waywright-Aufzeichnungen</translation>
    </message>
    <message>
        <source>OpenDRIVE holds only the roads, so “%1” and its cars, pedestrians and triggers are not in it.</source>
        <translation>OpenDRIVE enthält nur die Straßen, daher fehlt „%1“ samt Autos, Fußgängern und Auslösern.</translation>
    </message>
    <message>
        <source>Export those as OpenSCENARIO.</source>
        <translation>Exportieren Sie diese als OpenSCENARIO.</translation>
    </message>
    <message>
        <source>%1  (%2, line %3)</source>
        <translation>%1  (%2, Zeile %3)</translation>
    </message>
    <message>
        <source>%1  (at x %2, y %3)</source>
        <translation>%1  (bei x %2, y %3)</translation>
    </message>
    <message>
        <source>Without a mouse</source>
        <translation>Ohne Maus</translation>
    </message>
    <message>
        <source>Space shows a pointer and clicks; the arrows move it; + and − zoom</source>
        <translation>Die Leertaste zeigt einen Zeiger und klickt; die Pfeiltasten bewegen ihn; + und − zoomen</translation>
    </message>
    <message>
        <source>Length of the route</source>
        <translation>Länge der Route</translation>
    </message>
    <message>
        <source>Set %1 to %2.</source>
        <translation>Hat %1 auf %2 gestellt.</translation>
    </message>
    <message>
        <source>Used %1.</source>
        <translation>Hat %1 benutzt.</translation>
    </message>
    <message>
        <source>Picked up: %1.</source>
        <translation>Aufgehoben: %1.</translation>
    </message>
    <message>
        <source>%1 is all gas, with no ground to land on.</source>
        <translation>%1 besteht nur aus Gas und hat keinen Boden zum Landen.</translation>
    </message>
    <message>
        <source>In open space</source>
        <translation>Im freien Weltraum</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Sie sind hier</translation>
    </message>
    <message>
        <source>%1 (drawn ×%2)</source>
        <translation>%1 (gezeichnet ×%2)</translation>
    </message>
    <message>
        <source>That is %1 away. Click within %2 of the last point.</source>
        <translation>Das ist %1 entfernt. Klicken Sie höchstens %2 vom letzten Punkt entfernt.</translation>
    </message>
    <message>
        <source>Raise, lower, smooth or flatten the ground by hand, or paint forest, rock, sand or snow.</source>
        <translation>Den Boden von Hand anheben, absenken, glätten oder einebnen, oder Wald, Fels, Sand oder Schnee malen.</translation>
    </message>
    <message>
        <source>A forest, or rocks, grass or your own models, wherever the ground suits them.</source>
        <translation>Ein Wald, oder Felsen, Gras oder eigene Modelle, wo immer der Boden zu ihnen passt.</translation>
    </message>
    <message>
        <source>Ground and Scenery</source>
        <translation>Boden und Szenerie</translation>
    </message>
    <message>
        <source>Click what “%1” is to be, or anywhere for a new marker. Escape cancels.</source>
        <translation>Klicken Sie an, was „%1“ sein soll, oder irgendwohin für eine neue Markierung. Esc bricht ab.</translation>
    </message>
    <message>
        <source>A new marker here</source>
        <translation>Hier eine neue Markierung</translation>
    </message>
    <message>
        <source>That cannot be the “%1”. What can be has a badge, and is in the field’s list.</source>
        <translation>Das kann nicht „%1“ sein. Was infrage kommt, hat ein Symbol und steht in der Liste des Felds.</translation>
    </message>
    <message>
        <source>%1; it times the reaction to %2</source>
        <translation>%1; sie misst die Reaktion auf %2</translation>
    </message>
    <message>
        <source>%1, with a score of %2 so far</source>
        <translation>%1, mit einer Punktzahl von bisher %2</translation>
    </message>
</context>
<context>
    <name>Web</name>
    <message>
        <source>Every world starts again. The runs so far are kept as recordings.</source>
        <translation>Jede Welt beginnt von vorn. Die bisherigen Läufe bleiben als Aufzeichnungen erhalten.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Speed ×%1</source>
        <translation>Tempo ×%1</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>No exercise</source>
        <translation>Keine Übung</translation>
    </message>
    <message>
        <source>Change the exercise?</source>
        <translation>Übung wechseln?</translation>
    </message>
    <message>
        <source>Groups of %1</source>
        <translation>Gruppen zu je %1</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Welten</translation>
    </message>
    <message>
        <source>One world for all</source>
        <translation>Eine Welt für alle</translation>
    </message>
    <message>
        <source>A world for each</source>
        <translation>Eine Welt für jeden</translation>
    </message>
    <message>
        <source>Change the groups?</source>
        <translation>Gruppen ändern?</translation>
    </message>
    <message>
        <source>Restart all</source>
        <translation>Alle neu starten</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>Neu starten?</translation>
    </message>
    <message>
        <source>Fault or trigger…</source>
        <translation>Störung oder Auslöser…</translation>
    </message>
    <message>
        <source>Projector view</source>
        <translation>Beameransicht</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The class is saved as it goes. To go on another day, choose it in “Host a class”, or serve its folder.</source>
        <translation>Die Klasse wird laufend gespeichert. Um an einem anderen Tag fortzufahren, wählen Sie sie unter „Klasse leiten“, oder rufen Sie „serve“ mit ihrem Ordner auf.</translation>
    </message>
    <message>
        <source>Console: %1</source>
        <translation>Konsole: %1</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Neuer Code</translation>
    </message>
    <message>
        <source>Make a new code?</source>
        <translation>Neuen Code erzeugen?</translation>
    </message>
    <message>
        <source>Those who are in stay in. The old code and link stop working.</source>
        <translation>Wer dabei ist, bleibt dabei. Der alte Code und der alte Link gelten nicht mehr.</translation>
    </message>
    <message>
        <source>Show or hide the code</source>
        <translation>Code ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>QR-Code des Links</translation>
    </message>
    <message>
        <source>Scan this, or open</source>
        <translation>Scannen Sie dies, oder öffnen Sie</translation>
    </message>
    <message>
        <source>and give the code</source>
        <translation>und geben Sie diesen Code ein:</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Delete for good?</source>
        <translation>Endgültig löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufzeichnungen</translation>
    </message>
    <message>
        <source>Each run is listed here when it ends. The studio replays them, and its Class Results makes one table of them. They are on the host, in %1</source>
        <translation>Jeder Lauf erscheint hier, sobald er endet. Das Studio gibt die Läufe wieder und fasst sie unter „Klassenergebnisse“ in einer Tabelle zusammen. Sie liegen auf dem Host in %1</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Alle löschen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Fault or trigger</source>
        <translation>Störung oder Auslöser</translation>
    </message>
    <message>
        <source>A fault or a trigger for %1</source>
        <translation>Eine Störung oder ein Auslöser für %1</translation>
    </message>
    <message>
        <source>A fault or a trigger for all</source>
        <translation>Eine Störung oder ein Auslöser für alle</translation>
    </message>
    <message>
        <source>All but a fault of their own vehicle reaches everyone who shares their world.</source>
        <translation>Außer einer Störung am eigenen Fahrzeug trifft alles jeden in derselben Welt.</translation>
    </message>
    <message>
        <source>It happens at once, in every world.</source>
        <translation>Es geschieht sofort, in jeder Welt.</translation>
    </message>
    <message>
        <source>Make it happen</source>
        <translation>Auslösen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>How it is going</source>
        <translation>Aktueller Stand</translation>
    </message>
    <message>
        <source>Students: %1 of %2 are in</source>
        <translation>Schüler: %1 von %2 sind dabei</translation>
    </message>
    <message>
        <source>Nobody has joined yet.</source>
        <translation>Noch ist niemand beigetreten.</translation>
    </message>
    <message>
        <source>Group of %1</source>
        <translation>Gruppe von %1</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>Rolle von %1</translation>
    </message>
    <message>
        <source>Start the world of %1 again?</source>
        <translation>Die Welt von %1 neu starten?</translation>
    </message>
    <message>
        <source>The run so far is kept as a recording.</source>
        <translation>Der bisherige Lauf bleibt als Aufzeichnung erhalten.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Fault…</source>
        <translation>Störung…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message>
        <source>Their answers and results go too. To keep them from coming back under another name, make a new code.</source>
        <translation>Auch die Antworten und Ergebnisse werden entfernt. Erzeugen Sie einen neuen Code, damit die Person nicht unter anderem Namen zurückkommt.</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Score %1.</source>
        <translation>Punktzahl %1.</translation>
    </message>
    <message>
        <source>Fault %1: %2</source>
        <translation>Fehler %1: %2</translation>
    </message>
    <message>
        <source>%1: axis %2</source>
        <translation>%1: Achse %2</translation>
    </message>
    <message>
        <source>%1: button %2</source>
        <translation>%1: Knopf %2</translation>
    </message>
    <message>
        <source>Left stick ↔</source>
        <translation>Linker Stick ↔</translation>
    </message>
    <message>
        <source>Left stick ↕</source>
        <translation>Linker Stick ↕</translation>
    </message>
    <message>
        <source>Right stick ↔</source>
        <translation>Rechter Stick ↔</translation>
    </message>
    <message>
        <source>Right stick ↕</source>
        <translation>Rechter Stick ↕</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Pad %1</source>
        <translation>Pad %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Choose a way, and then press the key or the button, or move the stick or the lever that way. A click on a binding removes it.</source>
        <translation>Wählen Sie eine Richtung, und drücken Sie dann die Taste, oder bewegen Sie den Stick oder Hebel in diese Richtung. Ein Klick auf eine Belegung entfernt sie.</translation>
    </message>
    <message>
        <source>Press or move what is to work “%1”. Escape gives up.</source>
        <translation>Drücken oder bewegen Sie, was „%1“ steuern soll. Esc bricht ab.</translation>
    </message>
    <message>
        <source>%1 no longer works “%2”.</source>
        <translation>%1 steuert „%2“ nicht mehr.</translation>
    </message>
    <message>
        <source>Back to the usual</source>
        <translation>Zurück zum Standard</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>It cannot draw in 3D. Switch on hardware acceleration, or use a newer browser.</source>
        <translation>Es kann kein 3D darstellen. Schalten Sie die Hardwarebeschleunigung ein, oder verwenden Sie einen neueren Browser.</translation>
    </message>
    <message>
        <source>That was not done</source>
        <translation>Das wurde nicht ausgeführt</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>This is the console’s link of another class.</source>
        <translation>Dies ist der Konsolenlink einer anderen Klasse.</translation>
    </message>
    <message>
        <source>Open the console from the host again.</source>
        <translation>Öffnen Sie die Konsole erneut vom Host aus.</translation>
    </message>
    <message>
        <source>The page came, but the class does not answer.</source>
        <translation>Die Seite wurde geladen, aber die Klasse antwortet nicht.</translation>
    </message>
    <message>
        <source>If it is still being hosted, a proxy or a filter is blocking WebSockets. Tell the instructor.</source>
        <translation>Wenn sie noch läuft, blockiert ein Proxy oder Filter WebSockets. Sagen Sie es der Lehrkraft.</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Lenken</translation>
    </message>
    <message>
        <source>Loading the world…</source>
        <translation>Welt wird geladen…</translation>
    </message>
    <message>
        <source>The connection is lost. Your place is kept, and this page is trying to get back in.</source>
        <translation>Die Verbindung ist unterbrochen. Ihr Platz bleibt erhalten, und diese Seite versucht, sich neu zu verbinden.</translation>
    </message>
    <message>
        <source>There is nothing to see until a student joins.</source>
        <translation>Es gibt nichts zu sehen, bis ein Schüler beitritt.</translation>
    </message>
    <message>
        <source>Waiting for the instructor to start</source>
        <translation>Warten auf den Start durch die Lehrkraft</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Punktzahl %1</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>The instructor starts the next run.</source>
        <translation>Die Lehrkraft startet den nächsten Lauf.</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Erneut beitreten</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Join the class</source>
        <translation>Der Klasse beitreten</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Test this device</source>
        <translation>Dieses Gerät testen</translation>
    </message>
    <message>
        <source>The headset could not be started. Allow it when the browser asks.</source>
        <translation>Das Headset konnte nicht gestartet werden. Erlauben Sie es, wenn der Browser fragt.</translation>
    </message>
    <message>
        <source>Mixed reality</source>
        <translation>Mixed Reality</translation>
    </message>
    <message>
        <source>Virtual reality</source>
        <translation>Virtual Reality</translation>
    </message>
    <message>
        <source>Other view</source>
        <translation>Andere Ansicht</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>Ton an</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Einweisung</translation>
    </message>
    <message>
        <source>Your role: %1.</source>
        <translation>Ihre Rolle: %1.</translation>
    </message>
    <message>
        <source>What you do now takes effect when the class goes on.</source>
        <translation>Was Sie jetzt tun, wirkt, sobald die Klasse weiterläuft.</translation>
    </message>
    <message>
        <source>Click or tap where you want to use it.</source>
        <translation>Klicken oder tippen Sie dorthin, wo Sie es einsetzen möchten.</translation>
    </message>
    <message>
        <source>Yours has the yellow marker. Steer with the arrow keys or the stick.</source>
        <translation>Ihres hat die gelbe Markierung. Lenken Sie mit den Pfeiltasten oder dem Stick.</translation>
    </message>
    <message>
        <source>Drag something that lives here to carry it. Drag elsewhere to look around.</source>
        <translation>Ziehen Sie ein Lebewesen, um es zu tragen. Ziehen Sie anderswo, um sich umzusehen.</translation>
    </message>
    <message>
        <source>Drag to look around. Scroll or pinch to zoom.</source>
        <translation>Zum Umsehen ziehen. Zum Zoomen scrollen oder zwei Finger spreizen.</translation>
    </message>
    <message>
        <source>Connection test</source>
        <translation>Verbindungstest</translation>
    </message>
    <message>
        <source>This device reaches the host.</source>
        <translation>Dieses Gerät erreicht den Host.</translation>
    </message>
    <message>
        <source>It can draw in 3D.</source>
        <translation>Es kann 3D darstellen.</translation>
    </message>
    <message>
        <source>The class answers, and connecting took %1 ms.</source>
        <translation>Die Klasse antwortet; das Verbinden dauerte %1 ms.</translation>
    </message>
    <message>
        <source>It has mixed reality.</source>
        <translation>Es unterstützt Mixed Reality.</translation>
    </message>
    <message>
        <source>It has no mixed reality, which only headsets need.</source>
        <translation>Es unterstützt kein Mixed Reality; das brauchen nur Headsets.</translation>
    </message>
    <message>
        <source>Controller: %1</source>
        <translation>Controller: %1</translation>
    </message>
    <message>
        <source>The two marks have to be at least 20 cm apart.</source>
        <translation>Die beiden Marken müssen mindestens 20 cm auseinanderliegen.</translation>
    </message>
    <message>
        <source>Everyone uses the same two marks, near the ends of a table. Touch the first with the yellow tip, and pull the trigger or pinch.</source>
        <translation>Alle verwenden dieselben zwei Marken nahe den Enden eines Tisches. Berühren Sie die erste mit der gelben Spitze, und drücken Sie den Abzug oder Daumen und Zeigefinger zusammen.</translation>
    </message>
    <message>
        <source>Now the second mark.</source>
        <translation>Jetzt die zweite Marke.</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Auf dem Tisch</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>Align again</source>
        <translation>Neu ausrichten</translation>
    </message>
    <message>
        <source>Leave the headset</source>
        <translation>Headset verlassen</translation>
    </message>
    <message>
        <source>Away: the automatic driver has the seat</source>
        <translation>Abwesend: der automatische Fahrer hat den Platz</translation>
    </message>
    <message>
        <source>Every place is taken, so you watch. The instructor can give you one.</source>
        <translation>Alle Plätze sind besetzt, daher schauen Sie zu. Die Lehrkraft kann Ihnen einen geben.</translation>
    </message>
    <message>
        <source>Your seat: %1.</source>
        <translation>Ihr Platz: %1.</translation>
    </message>
</context>
<context>
    <name>ww::ActionPane</name>
    <message>
        <source>Key or Button</source>
        <translation>Taste oder Knopf</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Hebel</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Stick</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Stick ↔</source>
        <translation>Stick ↔</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Stick ↕</source>
        <translation>Stick ↕</translation>
    </message>
    <message>
        <source>Bindings</source>
        <translation>Belegungen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Press a key or a button for “%1”, or two together. For the mouse, click or scroll here.</source>
        <translation>Drücken Sie eine Taste oder einen Knopf für „%1“, oder zwei zugleich. Für die Maus klicken oder scrollen Sie hier.</translation>
    </message>
    <message>
        <source>Press the keys for “%1”.</source>
        <translation>Drücken Sie die Tasten für „%1“.</translation>
    </message>
    <message>
        <source>Move the lever or pedal for “%1” the way that gives more.</source>
        <translation>Bewegen Sie den Hebel oder das Pedal für „%1“ in Richtung „mehr“.</translation>
    </message>
    <message>
        <source>Push the stick for “%1” the way that gives more.</source>
        <translation>Drücken Sie den Stick für „%1“ in Richtung „mehr“.</translation>
    </message>
    <message>
        <source>Push the stick for “%1” ahead.</source>
        <translation>Drücken Sie den Stick für „%1“ nach vorn.</translation>
    </message>
    <message>
        <source>Push the stick for “%1” to the right.</source>
        <translation>Drücken Sie den Stick für „%1“ nach rechts.</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 (also “%2”)</source>
        <translation>%1 (auch „%2“)</translation>
    </message>
    <message>
        <source>%1 (not plugged in)</source>
        <translation>%1 (nicht angeschlossen)</translation>
    </message>
</context>
<context>
    <name>ww::BindingStore</name>
    <message>
        <source>Bind “%1”</source>
        <translation>„%1“ belegen</translation>
    </message>
    <message>
        <source>Add a Device</source>
        <translation>Gerät hinzufügen</translation>
    </message>
    <message>
        <source>Reset a Control</source>
        <translation>Bedienelement zurücksetzen</translation>
    </message>
    <message>
        <source>Reset All Controls</source>
        <translation>Gesamte Steuerung zurücksetzen</translation>
    </message>
</context>
<context>
    <name>ww::BrushBar</name>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
</context>
<context>
    <name>ww::CameraControl</name>
    <message>
        <source>Fly</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Steigen</translation>
    </message>
    <message>
        <source>Flight in the studio</source>
        <translation>Flug im Studio</translation>
    </message>
</context>
<context>
    <name>ww::ChangesPanel</name>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Wechselt</translation>
    </message>
    <message>
        <source>The saved scenario</source>
        <translation>Gespeichertes Szenario</translation>
    </message>
    <message>
        <source>The last commit: %1</source>
        <translation>Letzter Commit: %1</translation>
    </message>
    <message>
        <source>Another scenario or package…</source>
        <translation>Anderes Szenario oder Paket…</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>Branch %1</translation>
    </message>
    <message>
        <source>Choose a version to compare with.</source>
        <translation>Wählen Sie eine Version zum Vergleichen.</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n Änderung</numerusform>
            <numerusform>%n Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Nichts hat sich geändert.</translation>
    </message>
    <message>
        <source>“waywright diff” lists the rest.</source>
        <translation>„waywright diff“ listet den Rest auf.</translation>
    </message>
</context>
<context>
    <name>ww::Controls</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A%1</source>
        <comment>an axis</comment>
        <translation>A%1</translation>
    </message>
    <message>
        <source>B%1</source>
        <comment>a button</comment>
        <translation>K%1</translation>
    </message>
    <message>
        <source>(no key)</source>
        <translation>(keine Taste)</translation>
    </message>
</context>
<context>
    <name>ww::ControlsDialog</name>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Search for an action or a key</source>
        <translation>Aktion oder Taste suchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Bound to</source>
        <translation>Belegt mit</translation>
    </message>
    <message>
        <source>Identify Again</source>
        <translation>Neu zuordnen</translation>
    </message>
    <message>
        <source>Say again which device is which, as after the cables have been swapped.</source>
        <translation>Erneut angeben, welches Gerät welches ist, etwa nach dem Vertauschen der Kabel.</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Alles zurücksetzen</translation>
    </message>
    <message>
        <source>Empty this profile, with its devices and calibrations, so that only the defaults are left? It cannot be undone.</source>
        <translation>Dieses Profil samt Geräten und Kalibrierungen leeren, sodass nur der Standard bleibt? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Take back every change to these bindings?</source>
        <translation>Alle Änderungen an diesen Belegungen zurücknehmen?</translation>
    </message>
    <message>
        <source>Empty It</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Take Them Back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>No controller is plugged in.</source>
        <translation>Kein Controller angeschlossen.</translation>
    </message>
    <message>
        <source>Controllers: %1</source>
        <translation>Controller: %1</translation>
    </message>
    <message>
        <source>%1 (not plugged in)</source>
        <translation>%1 (nicht angeschlossen)</translation>
    </message>
</context>
<context>
    <name>ww::Devices</name>
    <message>
        <source>One is missing. If the one that is plugged in is “%1”, move a lever on it. If it is not, press a button on it.</source>
        <translation>Eines fehlt. Wenn das angeschlossene Gerät „%1“ ist, bewegen Sie einen Hebel daran. Wenn nicht, drücken Sie einen Knopf daran.</translation>
    </message>
    <message>
        <source>Turn or move “%1”, to show which device it is.</source>
        <translation>Drehen oder bewegen Sie „%1“, um zu zeigen, welches Gerät es ist.</translation>
    </message>
    <message>
        <source>Move a lever on “%1”, to show which device it is.</source>
        <translation>Bewegen Sie einen Hebel an „%1“, um zu zeigen, welches Gerät es ist.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Left %1</source>
        <translation>%1 links</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>%1 rechts</translation>
    </message>
</context>
<context>
    <name>ww::DisplayPane</name>
    <message>
        <source>Display</source>
        <comment>noun</comment>
        <translation>Anzeige</translation>
    </message>
</context>
<context>
    <name>ww::Drive</name>
    <message>
        <source>Look around with the mouse</source>
        <translation>Mit der Maus umsehen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Next camera</source>
        <translation>Nächste Kamera</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Umsehen</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Nach vorn sehen</translation>
    </message>
    <message>
        <source>Enlarge the display</source>
        <translation>Anzeige vergrößern</translation>
    </message>
    <message>
        <source>Display in its own window</source>
        <translation>Anzeige in eigenem Fenster</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Automatic driver</source>
        <translation>Automatischer Fahrer</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Ton an oder aus</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Mark the next answer</source>
        <translation>Nächste Antwort markieren</translation>
    </message>
    <message>
        <source>Answer 1</source>
        <translation>Antwort 1</translation>
    </message>
    <message>
        <source>Answer 2</source>
        <translation>Antwort 2</translation>
    </message>
    <message>
        <source>Answer 3</source>
        <translation>Antwort 3</translation>
    </message>
    <message>
        <source>Answer 4</source>
        <translation>Antwort 4</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>Start, answer, or play again</source>
        <translation>Starten, antworten oder erneut spielen</translation>
    </message>
</context>
<context>
    <name>ww::DriveInput</name>
    <message>
        <source>“%1” was unplugged. The exam goes on.</source>
        <translation>„%1“ wurde getrennt. Die Prüfung läuft weiter.</translation>
    </message>
    <message>
        <source>Paused, because “%1” was unplugged. To go on, press %2.</source>
        <translation>Pausiert, weil „%1“ getrennt wurde. Drücken Sie %2, um fortzufahren.</translation>
    </message>
    <message>
        <source>“%1” is not set up. Choose a profile for it in Controls (%2).</source>
        <translation>„%1“ ist nicht eingerichtet. Wählen Sie unter „Steuerung“ (%2) ein Profil dafür.</translation>
    </message>
    <message>
        <source>%1: your lever takes over once it meets the one on the screen.</source>
        <translation>%1: Ihr Hebel übernimmt, sobald er die Stellung auf dem Bildschirm erreicht.</translation>
    </message>
</context>
<context>
    <name>ww::EditView</name>
    <message>
        <source>That is more than 1000 km from the middle of the map. “Build Here” in the Planet panel moves that.</source>
        <translation>Das ist mehr als 1000 km von der Kartenmitte entfernt. „Hier bauen“ im Bereich „Planet“ verlegt sie.</translation>
    </message>
    <message>
        <source>The arrows move the pointer, and Space clicks.</source>
        <translation>Die Pfeiltasten bewegen den Zeiger, die Leertaste klickt.</translation>
    </message>
    <message>
        <source>Without a mouse, press Space.</source>
        <translation>Ohne Maus: Leertaste drücken.</translation>
    </message>
</context>
<context>
    <name>ww::EventLog</name>
    <message>
        <source>Event Log</source>
        <translation>Ereignisprotokoll</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
</context>
<context>
    <name>ww::ExercisesPanel</name>
    <message>
        <source>Parts of the exercise</source>
        <translation>Teile der Übung</translation>
    </message>
    <message>
        <source>Present exercise</source>
        <translation>Aktuelle Übung</translation>
    </message>
    <message>
        <source>The exercise that is listed here, and that Play starts</source>
        <translation>Die Übung, die hier aufgeführt ist und die „Spielen“ startet</translation>
    </message>
    <message>
        <source>There is no exercise yet. Add one to give students a briefing, objectives and a score.</source>
        <translation>Es gibt noch keine Übung. Fügen Sie eine hinzu, um Schülern eine Einweisung, Ziele und eine Punktzahl zu geben.</translation>
    </message>
    <message>
        <source>No exercise</source>
        <translation>Keine Übung</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reaktion</translation>
    </message>
    <message>
        <source>Measures the time from a trigger until the student brakes, or works another control.</source>
        <translation>Misst die Zeit von einem Auslöser bis zum Bremsen oder zu einer anderen Bedienung.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>The briefing, with the objectives, the timetable and the route sheet.</source>
        <translation>Die Einweisung, mit den Zielen, dem Fahrplan und dem Streckenblatt.</translation>
    </message>
    <message>
        <source>Add a trigger first. The time is measured from when that fires.</source>
        <translation>Fügen Sie zuerst einen Auslöser hinzu. Die Zeit läuft, sobald er auslöst.</translation>
    </message>
    <message>
        <source>Select the trigger that the student has to react to.</source>
        <translation>Wählen Sie den Auslöser, auf den reagiert werden soll.</translation>
    </message>
    <message>
        <source>Measure a Reaction</source>
        <translation>Reaktion messen</translation>
    </message>
    <message>
        <source>The reaction is now the first of the exercise’s rules. Its time will be in each report and in Class Results.</source>
        <translation>Die Reaktion ist jetzt die erste Regel der Übung. Ihre Zeit steht in jedem Bericht und in den Klassenergebnissen.</translation>
    </message>
</context>
<context>
    <name>ww::ExportDialog</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>The view, as it was when you opened this window, is its picture in the player’s menu.</source>
        <translation>Die Ansicht beim Öffnen dieses Fensters dient als Bild im Menü des Players.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Export as a New Folder</source>
        <translation>Als neuen Ordner exportieren</translation>
    </message>
    <message>
        <source>Folders (*)</source>
        <translation>Ordner (*)</translation>
    </message>
    <message>
        <source>It was cancelled, and nothing was written.</source>
        <translation>Der Vorgang wurde abgebrochen, und nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>Replace Files</source>
        <translation>Dateien ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>The export would replace %n file(s) that are there already: %1</source>
        <translation>
            <numerusform>Der Export würde %n vorhandene Datei ersetzen: %1</numerusform>
            <numerusform>Der Export würde %n vorhandene Dateien ersetzen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Only the %n selected object(s), without terrain</source>
        <translation>
            <numerusform>&amp;Nur %n ausgewähltes Objekt, ohne Gelände</numerusform>
            <numerusform>&amp;Nur die %n ausgewählten Objekte, ohne Gelände</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the selection (nothing is selected)</source>
        <translation>Nur die Auswahl (nichts ausgewählt)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Export Anyway…</source>
        <translation>Trotzdem &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
</context>
<context>
    <name>ww::FactList</name>
    <message>
        <source>Reports</source>
        <translation>Kennwerte</translation>
    </message>
</context>
<context>
    <name>ww::Findings</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Click to go to it.</source>
        <translation>Klicken, um dorthin zu springen.</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) are not listed.</source>
        <translation>
            <numerusform>%n weiteres Problem ist nicht aufgeführt.</numerusform>
            <numerusform>%n weitere Probleme sind nicht aufgeführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be exported until its errors are mended. Click one to go to it.</source>
        <translation>Der Export ist erst möglich, wenn die Fehler behoben sind. Klicken Sie auf einen, um dorthin zu springen.</translation>
    </message>
    <message>
        <source>The scenario has no problems.</source>
        <translation>Das Szenario hat keine Probleme.</translation>
    </message>
    <message>
        <source>It has nothing to drive.</source>
        <translation>Es enthält nichts zum Fahren.</translation>
    </message>
    <message>
        <source>It has no tests, so nothing shows that its exercises can be passed.</source>
        <translation>Es hat keine Tests, also belegt nichts, dass sich seine Übungen bestehen lassen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n test(s) passed.</source>
        <translation>
            <numerusform>%1 von %n Test bestanden.</numerusform>
            <numerusform>%1 von %n Tests bestanden.</numerusform>
        </translation>
    </message>
    <message>
        <source>No test reaches “%1”.</source>
        <translation>Kein Test erreicht „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %1: %n file(s), %2.</source>
        <translation>
            <numerusform>%1 exportiert: %n Datei, %2.</numerusform>
            <numerusform>%1 exportiert: %n Dateien, %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1: %L2</translation>
    </message>
    <message>
        <source>It has no name for students to read.</source>
        <translation>Es hat keinen Namen, den die Lernenden lesen können.</translation>
    </message>
    <message>
        <source>Give the scenario one.</source>
        <translation>Geben Sie dem Szenario einen.</translation>
    </message>
</context>
<context>
    <name>ww::FormulaEdit</name>
    <message>
        <source>Put in a name or a function (Ctrl+Space)</source>
        <translation>Namen oder Funktion einfügen (Strg+Leertaste)</translation>
    </message>
</context>
<context>
    <name>ww::GraphPanel</name>
    <message>
        <source>Terrain graph</source>
        <translation>Geländegraph</translation>
    </message>
    <message>
        <source>Drag from here to another node to connect them.</source>
        <translation>Zum Verbinden von hier zu einem anderen Knoten ziehen.</translation>
    </message>
    <message>
        <source>Add Node</source>
        <translation>Knoten hinzufügen</translation>
    </message>
    <message>
        <source>Search for a node to add</source>
        <translation>Knoten zum Hinzufügen suchen</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Landschaft</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>Neuer Startwert</translation>
    </message>
    <message>
        <source>Another landscape of the same kind, for the selected nodes or for all</source>
        <translation>Eine andere Landschaft derselben Art, für die ausgewählten Knoten oder für alle</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Show the selected node alone in the view</source>
        <translation>Nur den ausgewählten Knoten in der Ansicht zeigen</translation>
    </message>
    <message>
        <source>Select a node first.</source>
        <translation>Wählen Sie zuerst einen Knoten aus.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Make the selected nodes a group, which Add Node can then use again</source>
        <translation>Die ausgewählten Knoten zu einer Gruppe machen, die „Knoten hinzufügen“ wiederverwenden kann</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Lay the nodes out in order</source>
        <translation>Die Knoten ordentlich anordnen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Show all nodes. The wheel zooms, and a middle or right drag pans</source>
        <translation>Alle Knoten zeigen. Das Mausrad zoomt, Ziehen mit mittlerer oder rechter Taste verschiebt</translation>
    </message>
    <message>
        <source>Move Nodes</source>
        <translation>Knoten verschieben</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Search for a node</source>
        <translation>Knoten suchen</translation>
    </message>
    <message>
        <source>No node matches. Whole landscapes, such as an island, are under Landscape.</source>
        <translation>Kein Knoten passt. Ganze Landschaften, etwa eine Insel, finden Sie unter „Landschaft“.</translation>
    </message>
    <message>
        <source>Replace the graph with a ready one, such as an island or mountains</source>
        <translation>Den Graphen durch einen fertigen ersetzen, etwa eine Insel oder Berge</translation>
    </message>
</context>
<context>
    <name>ww::HostDialog</name>
    <message>
        <source>Host a Class</source>
        <translation>Klasse leiten</translation>
    </message>
    <message>
        <source>Opening the class…</source>
        <translation>Klasse wird geöffnet…</translation>
    </message>
    <message>
        <source>The class cannot be hosted</source>
        <translation>Die Klasse kann nicht gestartet werden</translation>
    </message>
    <message>
        <source>End the class?</source>
        <translation>Klasse beenden?</translation>
    </message>
    <message numerus="yes">
        <source>%n student(s) will be disconnected. The class is saved, and can be resumed.</source>
        <translation>
            <numerusform>%n Schüler wird getrennt. Die Klasse ist gespeichert und kann fortgesetzt werden.</numerusform>
            <numerusform>%n Schüler werden getrennt. Die Klasse ist gespeichert und kann fortgesetzt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>End the Class</source>
        <translation>Klasse beenden</translation>
    </message>
</context>
<context>
    <name>ww::HostSetup</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>One for the whole class</source>
        <translation>Eine für die ganze Klasse</translation>
    </message>
    <message>
        <source>One for each student</source>
        <translation>Eine für jeden Schüler</translation>
    </message>
    <message>
        <source>One for each group of %1</source>
        <translation>Eine je %1er-Gruppe</translation>
    </message>
    <message>
        <source>Wait until I start it</source>
        <translation>Warten, bis ich starte</translation>
    </message>
    <message>
        <source>Everyone may work everything. An author can add class roles from the library.</source>
        <translation>Alle dürfen alles bedienen. Autoren können Klassenrollen aus der Bibliothek hinzufügen.</translation>
    </message>
    <message>
        <source>Host the Class</source>
        <translation>Klasse leiten</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Welten</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>A new class in “%1”</source>
        <translation>Eine neue Klasse in „%1“</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>A class is saved here as it runs, with its students and recordings.</source>
        <translation>Eine Klasse wird hier laufend gespeichert, mit ihren Schülern und Aufzeichnungen.</translation>
    </message>
    <message>
        <source>Saved classes</source>
        <translation>Gespeicherte Klassen</translation>
    </message>
    <message>
        <source>Or go on with a saved class</source>
        <translation>Oder eine gespeicherte Klasse fortsetzen</translation>
    </message>
    <message>
        <source>%1, or another that is free</source>
        <translation>%1 oder ein anderer freier</translation>
    </message>
    <message>
        <source>Only if the school’s network needs it</source>
        <translation>Nur wenn das Schulnetz es erfordert</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Address for students</source>
        <translation>Adresse für Schüler</translation>
    </message>
    <message>
        <source>This computer’s own, and not a proxy’s</source>
        <translation>Die dieses Computers, nicht die eines Proxys</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Zertifikat</translation>
    </message>
    <message>
        <source>One that this computer makes</source>
        <translation>Von diesem Computer erzeugt</translation>
    </message>
    <message>
        <source>Its key</source>
        <translation>Sein Schlüssel</translation>
    </message>
    <message>
        <source>In the same file</source>
        <translation>In derselben Datei</translation>
    </message>
    <message>
        <source>Delete the class?</source>
        <translation>Klasse löschen?</translation>
    </message>
    <message>
        <source>The names, answers, results and recordings of “%1” will be gone for good.</source>
        <translation>Die Namen, Antworten, Ergebnisse und Aufzeichnungen von „%1“ gehen endgültig verloren.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Not all of it was deleted</source>
        <translation>Nicht alles wurde gelöscht</translation>
    </message>
    <message>
        <source>Some of its files are in use or protected.</source>
        <translation>Einige Dateien sind in Gebrauch oder geschützt.</translation>
    </message>
    <message>
        <source>Delete the folder yourself.</source>
        <translation>Löschen Sie den Ordner selbst.</translation>
    </message>
    <message>
        <source>The class cannot be hosted</source>
        <translation>Die Klasse kann nicht gestartet werden</translation>
    </message>
</context>
<context>
    <name>ww::Hud</name>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>The run is paused, and cannot go on</source>
        <translation>Der Lauf ist pausiert und kann nicht fortgesetzt werden</translation>
    </message>
    <message>
        <source>Exam</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Punktzahl %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>Click an answer, or press its number.</source>
        <translation>Klicken Sie auf eine Antwort, oder drücken Sie ihre Nummer.</translation>
    </message>
    <message>
        <source>Mark an answer with %1, and give it with %2.</source>
        <translation>Markieren Sie eine Antwort mit %1, und bestätigen Sie mit %2.</translation>
    </message>
</context>
<context>
    <name>ww::Invitation</name>
    <message>
        <source>QR code of the link</source>
        <translation>QR-Code des Links</translation>
    </message>
    <message>
        <source>Copy the Students’ Link</source>
        <translation>Schülerlink kopieren</translation>
    </message>
    <message>
        <source>The link is copied. It has the code in it, and is what “Join a class” in the player takes.</source>
        <translation>Der Link ist kopiert. Er enthält den Code und wird im Player unter „Klasse beitreten“ eingegeben.</translation>
    </message>
    <message>
        <source>Test the Connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>Students scan this, or open</source>
        <translation>Schüler scannen dies oder öffnen</translation>
    </message>
    <message>
        <source>and give the code</source>
        <translation>und geben Sie diesen Code ein:</translation>
    </message>
    <message>
        <source>Open the Instructor’s Console</source>
        <translation>Konsole der Lehrkraft öffnen</translation>
    </message>
    <message>
        <source>Show Its Folder</source>
        <translation>Ordner anzeigen</translation>
    </message>
    <message>
        <source>The class and its recordings are in %1</source>
        <translation>Die Klasse und ihre Aufzeichnungen liegen in %1</translation>
    </message>
    <message>
        <source>End the Class</source>
        <translation>Klasse beenden</translation>
    </message>
    <message>
        <source>Nobody is in yet.</source>
        <translation>Noch ist niemand dabei.</translation>
    </message>
    <message>
        <source>In: %1</source>
        <translation>Dabei: %1</translation>
    </message>
    <message>
        <source>Away: %1</source>
        <translation>Abwesend: %1</translation>
    </message>
    <message>
        <source>The class stands still until you press Start.</source>
        <translation>Die Klasse steht still, bis Sie „Start“ drücken.</translation>
    </message>
    <message>
        <source>On this computer’s other network, the address is %1</source>
        <translation>Im anderen Netzwerk dieses Computers lautet die Adresse %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Wird getestet…</translation>
    </message>
    <message>
        <source>The class answers at its address. A firewall only shows from outside, so also open %1#test on a student’s device.</source>
        <translation>Die Klasse antwortet unter ihrer Adresse. Eine Firewall zeigt sich nur von außen. Öffnen Sie daher auch %1#test auf dem Gerät eines Schülers.</translation>
    </message>
    <message>
        <source>The console opens in your browser, which warns once about the certificate. Keep its link from the students.</source>
        <translation>Die Konsole öffnet sich in Ihrem Browser, der einmal vor dem Zertifikat warnt. Geben Sie ihren Link nicht an die Schüler weiter.</translation>
    </message>
    <message>
        <source>No web browser could be started. The console’s link is copied: paste it into one, and keep it from the students.</source>
        <translation>Es ließ sich kein Browser starten. Der Link zur Konsole wurde kopiert: Fügen Sie ihn in einen Browser ein und geben Sie ihn nicht an die Schüler weiter.</translation>
    </message>
    <message>
        <source>Copy the Console’s Link</source>
        <translation>Link der Konsole kopieren</translation>
    </message>
    <message>
        <source>The console’s link is copied. Keep it from the students.</source>
        <translation>Der Link der Konsole ist kopiert. Geben Sie ihn nicht an die Lernenden weiter.</translation>
    </message>
</context>
<context>
    <name>ww::Library</name>
    <message numerus="yes">
        <source>An imported model, %1 high, of %n triangle(s).</source>
        <translation>
            <numerusform>Ein importiertes Modell, %1 hoch, aus %n Dreieck.</numerusform>
            <numerusform>Ein importiertes Modell, %1 hoch, aus %n Dreiecken.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ww::LibraryPanel</name>
    <message>
        <source>Search the library</source>
        <translation>Bibliothek durchsuchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>The selected object. Drag to turn it.</source>
        <translation>Das ausgewählte Objekt. Zum Drehen ziehen.</translation>
    </message>
    <message>
        <source>Nothing here is called that. Faults, triggers, reactions and marking are in the Exercises panel; stocks, sliders and charts in the Model panel.</source>
        <translation>Hier heißt nichts so. Störungen, Auslöser, Reaktionen und Bewertung stehen im Bereich Übungen; Bestände, Schieberegler und Diagramme im Bereich Modell.</translation>
    </message>
</context>
<context>
    <name>ww::Menus</name>
    <message>
        <source>Tool Bar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Scenario</source>
        <translation>&amp;Neues Szenario</translation>
    </message>
    <message>
        <source>Start with gentle hills, and nothing on them.</source>
        <translation>Mit sanften, leeren Hügeln beginnen.</translation>
    </message>
    <message>
        <source>&amp;Open Scenario…</source>
        <translation>Szenario ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Bring in real ground, a map, roads, an aerial photo or a model.</source>
        <translation>Echtes Gelände, eine Karte, Straßen, ein Luftbild oder ein Modell einlesen.</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Write a package for the player, or meshes, roads and scenarios for other programs.</source>
        <translation>Ein Paket für den Player schreiben, oder Netze, Straßen und Szenarien für andere Programme.</translation>
    </message>
    <message>
        <source>&amp;Host a Class…</source>
        <translation>&amp;Klasse leiten…</translation>
    </message>
    <message>
        <source>Let students share this scenario from browsers, headsets and the player.</source>
        <translation>Schüler dieses Szenario gemeinsam per Browser, Headset und Player nutzen lassen.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;Turn Round</source>
        <translation>&amp;Umdrehen</translation>
    </message>
    <message>
        <source>Make the selection face the other way.</source>
        <translation>Die Auswahl in die Gegenrichtung drehen.</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>Nichts wurde kopiert. %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Select things, and move them.</source>
        <translation>Objekte auswählen und verschieben.</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Linie</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Frame Selection</source>
        <translation>Auswahl &amp;einpassen</translation>
    </message>
    <message>
        <source>Move the camera to what is selected.</source>
        <translation>Die Kamera zur Auswahl bewegen.</translation>
    </message>
    <message>
        <source>Frame &amp;Everything</source>
        <translation>&amp;Alles einpassen</translation>
    </message>
    <message>
        <source>&amp;Top View</source>
        <translation>&amp;Draufsicht</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Layout &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>&amp;Workspace</source>
        <translation>A&amp;rbeitsbereich</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>Show only the panels for one job</source>
        <translation>Nur die Bereiche für eine Aufgabe zeigen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>Ab &amp;hier spielen</translation>
    </message>
    <message>
        <source>The automatic driver brings the vehicle to what is selected, and you take over.</source>
        <translation>Der automatische Fahrer bringt das Fahrzeug zur Auswahl, und Sie übernehmen.</translation>
    </message>
    <message>
        <source>Free &amp;Drive</source>
        <translation>&amp;Freie Fahrt</translation>
    </message>
    <message>
        <source>Drive without any exercise.</source>
        <translation>Ohne Übung fahren.</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>St&amp;ep</source>
        <translation>Ein&amp;zelschritt</translation>
    </message>
    <message>
        <source>Pause, and go on by a fiftieth of a second.</source>
        <translation>Pausieren und eine Fünfzigstelsekunde weitergehen.</translation>
    </message>
    <message>
        <source>&amp;Fast Forward</source>
        <translation>&amp;Vorspulen</translation>
    </message>
    <message>
        <source>Run 4 times as fast, then 16 times, then as usual again.</source>
        <translation>4-mal so schnell laufen, dann 16-mal, dann wieder normal.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>St&amp;opp</translation>
    </message>
    <message>
        <source>Go back to editing. The scenario is as it was.</source>
        <translation>Zurück zum Bearbeiten. Das Szenario ist wie zuvor.</translation>
    </message>
    <message>
        <source>&amp;Instructor’s Panels</source>
        <translation>&amp;Bereiche der Lehrkraft</translation>
    </message>
    <message>
        <source>Set routes, throw switches and cause faults during the drive.</source>
        <translation>Während der Fahrt Fahrstraßen einstellen, Weichen umstellen und Störungen auslösen.</translation>
    </message>
    <message>
        <source>Event &amp;Log</source>
        <translation>Ere&amp;ignisprotokoll</translation>
    </message>
    <message>
        <source>List all that happens during a drive.</source>
        <translation>Alles auflisten, was während einer Fahrt geschieht.</translation>
    </message>
    <message>
        <source>Watch &amp;Values</source>
        <translation>&amp;Werte beobachten</translation>
    </message>
    <message>
        <source>Show speeds, variables, signals and triggers during a drive.</source>
        <translation>Während einer Fahrt Geschwindigkeiten, Variablen, Signale und Auslöser zeigen.</translation>
    </message>
    <message>
        <source>&amp;Controls…</source>
        <translation>Ste&amp;uerung…</translation>
    </message>
    <message>
        <source>Bind keys, pads and levers, and change the studio’s shortcuts.</source>
        <translation>Tasten, Pads und Hebel belegen und die Tastenkürzel des Studios ändern.</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>&amp;Ergebnisse</translation>
    </message>
    <message>
        <source>Run the &amp;Tests</source>
        <translation>&amp;Tests ausführen</translation>
    </message>
    <message>
        <source>Run every test of every exercise.</source>
        <translation>Alle Tests aller Übungen ausführen.</translation>
    </message>
    <message>
        <source>&amp;Keep This Run as a Test</source>
        <translation>&amp;Diesen Lauf als Test behalten</translation>
    </message>
    <message>
        <source>Add a test that repeats what you have driven, and expects the same.</source>
        <translation>Einen Test hinzufügen, der Ihre Fahrt wiederholt und dasselbe erwartet.</translation>
    </message>
    <message>
        <source>See its result, replay and report as it stands.</source>
        <translation>Ergebnis, Wiedergabe und Bericht zum jetzigen Stand ansehen.</translation>
    </message>
    <message>
        <source>Replay the &amp;Last Run</source>
        <translation>&amp;Letzten Lauf wiedergeben</translation>
    </message>
    <message>
        <source>&amp;Open a Recording…</source>
        <translation>&amp;Aufzeichnung öffnen…</translation>
    </message>
    <message>
        <source>Open a Recording</source>
        <translation>Aufzeichnung öffnen</translation>
    </message>
    <message>
        <source>Recordings (*.wayrec);;All files (*)</source>
        <translation>Aufzeichnungen (*.wayrec);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Class Results…</source>
        <translation>&amp;Klassenergebnisse…</translation>
    </message>
    <message>
        <source>Make one table of a folder of recordings.</source>
        <translation>Einen Ordner mit Aufzeichnungen in einer Tabelle zusammenfassen.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Search for a Command…</source>
        <translation>Befehl &amp;suchen…</translation>
    </message>
    <message>
        <source>&amp;Help on This</source>
        <translation>&amp;Hilfe hierzu</translation>
    </message>
    <message>
        <source>Open the manual at the tool in hand, or at what is selected.</source>
        <translation>Das Handbuch beim aktuellen Werkzeug oder bei der Auswahl öffnen.</translation>
    </message>
    <message>
        <source>&amp;Tutorial and Manual</source>
        <translation>&amp;Tutorial und Handbuch</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Maus und Tasten</translation>
    </message>
    <message>
        <source>&amp;About Waywright</source>
        <translation>Über &amp;Waywright</translation>
    </message>
    <message>
        <source>Look straight down, with north up and contour lines.</source>
        <translation>Senkrecht nach unten blicken, mit Norden oben und Höhenlinien.</translation>
    </message>
    <message>
        <source>Play the present exercise as a student would.</source>
        <translation>Die aktuelle Übung so spielen, wie Lernende es tun.</translation>
    </message>
    <message>
        <source>&amp;End the Run Here</source>
        <translation>Du&amp;rchlauf hier beenden</translation>
    </message>
    <message>
        <source>Nothing has been played yet.</source>
        <translation>Es wurde noch nichts gespielt.</translation>
    </message>
    <message>
        <source>The run was stopped. The Results menu has its replay and its report.</source>
        <translation>Der Lauf wurde beendet. Wiedergabe und Bericht finden Sie im Menü „Ergebnisse“.</translation>
    </message>
    <message>
        <source>&amp;Report on the Last Run</source>
        <translation>&amp;Bericht zum letzten Lauf</translation>
    </message>
</context>
<context>
    <name>ww::ModelPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>ww::Notice</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ww::NumberField</name>
    <message>
        <source>Several values</source>
        <translation>Mehrere Werte</translation>
    </message>
</context>
<context>
    <name>ww::OptionList</name>
    <message>
        <source>Type to search</source>
        <translation>Zum Suchen tippen</translation>
    </message>
</context>
<context>
    <name>ww::OutlineModel</name>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>ww::OutlinePanel</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter the outline</source>
        <translation>Gliederung filtern</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
</context>
<context>
    <name>ww::PartList</name>
    <message>
        <source>Add “%1”</source>
        <translation>„%1“ hinzufügen</translation>
    </message>
</context>
<context>
    <name>ww::PlaceLabel</name>
    <message>
        <source>%1 east  %2 north  %3 up</source>
        <translation>%1 Ost  %2 Nord  %3 Höhe</translation>
    </message>
    <message>
        <source>%1, under %2 of water</source>
        <translation>%1, unter %2 Wasser</translation>
    </message>
    <message>
        <source>%1, beyond the file</source>
        <translation>%1, außerhalb der Datei</translation>
    </message>
    <message>
        <source>Contours: %1</source>
        <translation>Höhenlinien: %1</translation>
    </message>
</context>
<context>
    <name>ww::PlayerWindow</name>
    <message>
        <source>Join a Class</source>
        <translation>Einer Klasse beitreten</translation>
    </message>
    <message>
        <source>Paste the link that the instructor has given you.</source>
        <translation>Fügen Sie den Link ein, den Sie von der Lehrkraft erhalten haben.</translation>
    </message>
    <message>
        <source>This is the link of the instructor’s console.</source>
        <translation>Das ist der Link zur Konsole der Lehrkraft.</translation>
    </message>
    <message>
        <source>Open it in a web browser, or join with the students’ link.</source>
        <translation>Öffnen Sie ihn im Browser oder treten Sie mit dem Link für Schüler bei.</translation>
    </message>
    <message>
        <source>Join a class</source>
        <translation>Einer Klasse beitreten</translation>
    </message>
    <message>
        <source>Fetching the scenario…</source>
        <translation>Szenario wird abgerufen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 – Waywright Player</source>
        <translation>%1 – Waywright Player</translation>
    </message>
    <message>
        <source>Your role: %1.</source>
        <translation>Ihre Rolle: %1.</translation>
    </message>
    <message>
        <source>You have “%1”.</source>
        <translation>Sie haben „%1“.</translation>
    </message>
    <message>
        <source>You are not in the class</source>
        <translation>Sie sind nicht in der Klasse</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Hauptmenü</translation>
    </message>
    <message>
        <source>The class goes on</source>
        <translation>Die Klasse läuft weiter</translation>
    </message>
    <message>
        <source>Only the instructor can pause it.</source>
        <translation>Nur die Lehrkraft kann sie anhalten.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Briefing and timetable</source>
        <translation>Einweisung und Fahrplan</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Leave the class</source>
        <translation>Klasse verlassen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Waywright Player</source>
        <translation>Waywright Player</translation>
    </message>
    <message>
        <source>Choose a scenario.</source>
        <translation>Wählen Sie ein Szenario.</translation>
    </message>
    <message>
        <source>Host a class</source>
        <translation>Klasse leiten</translation>
    </message>
    <message>
        <source>Choose the scenario.</source>
        <translation>Wählen Sie das Szenario.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Install a package…</source>
        <translation>Paket installieren…</translation>
    </message>
    <message>
        <source>Install a Package</source>
        <translation>Paket installieren</translation>
    </message>
    <message>
        <source>Packages (*.waypack)</source>
        <translation>Pakete (*.waypack)</translation>
    </message>
    <message>
        <source>Join a class…</source>
        <translation>Einer Klasse beitreten…</translation>
    </message>
    <message>
        <source>Host a class…</source>
        <translation>Klasse leiten…</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufzeichnungen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Every drive is recorded. There is none here yet.</source>
        <translation>Jede Fahrt wird aufgezeichnet. Hier gibt es noch keine.</translation>
    </message>
    <message>
        <source>Open another…</source>
        <translation>Andere öffnen…</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Picture quality</source>
        <translation>Bildqualität</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Folder for recordings</source>
        <translation>Ordner für Aufzeichnungen</translation>
    </message>
    <message>
        <source>Folder for Recordings</source>
        <translation>Ordner für Aufzeichnungen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Packages, recordings and scenarios (*.waypack *.wayrec scenario.toml)</source>
        <translation>Pakete, Aufzeichnungen und Szenarien (*.waypack *.wayrec scenario.toml)</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>Choose an exercise.</source>
        <translation>Wählen Sie eine Übung.</translation>
    </message>
    <message>
        <source>What is your name? It goes on the recording and the report.</source>
        <translation>Wie heißen Sie? Der Name steht in der Aufzeichnung und im Bericht.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>I am %1</source>
        <translation>Ich bin %1</translation>
    </message>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅÄÖÜÉ-&apos;</source>
        <extracomment>The letters of the keyboard on the screen.</extracomment>
        <translation>ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜßÉÆØÅ-&apos;</translation>
    </message>
    <message>
        <source>Tell the scenario’s author. %1</source>
        <translation>Melden Sie das dem Autor des Szenarios. %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>The exam goes on</source>
        <translation>Die Prüfung läuft weiter</translation>
    </message>
    <message>
        <source>It cannot be paused. The clock is running.</source>
        <translation>Sie lässt sich nicht anhalten. Die Uhr läuft.</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Aufgeben…</translation>
    </message>
    <message>
        <source>Take over from here</source>
        <translation>Ab hier übernehmen</translation>
    </message>
    <message>
        <source>Result and report</source>
        <translation>Ergebnis und Bericht</translation>
    </message>
    <message>
        <source>End here, and see the debrief</source>
        <translation>Hier beenden und Auswertung ansehen</translation>
    </message>
    <message>
        <source>Give up the exam?</source>
        <translation>Prüfung aufgeben?</translation>
    </message>
    <message>
        <source>It is recorded as not finished. The clock is still running.</source>
        <translation>Sie wird als nicht beendet vermerkt. Die Uhr läuft noch.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Wait here, and you are in the class’s next run.</source>
        <translation>Warten Sie hier, dann sind Sie beim nächsten Lauf der Klasse dabei.</translation>
    </message>
    <message>
        <source>The recording is %1</source>
        <translation>Die Aufzeichnung ist %1</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Erneut spielen</translation>
    </message>
</context>
<context>
    <name>ww::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>The same kind (*.%1);;All files (*)</source>
        <translation>Gleiche Art (*.%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Wird kopiert…</translation>
    </message>
    <message>
        <source>Find the File…</source>
        <translation>Datei suchen…</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Keine Probleme.</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) are not listed.</source>
        <translation>
            <numerusform>%n weiteres Problem ist nicht aufgeführt.</numerusform>
            <numerusform>%n weitere Probleme sind nicht aufgeführt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ww::ProfileBar</name>
    <message>
        <source>&amp;Profile</source>
        <translation>&amp;Profil</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>This scenario’s own bindings</source>
        <translation>Eigene Belegungen dieses Szenarios</translation>
    </message>
    <message>
        <source>That could not be done</source>
        <translation>Das war nicht möglich</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>The name of the new profile, such as “Classroom desk”</source>
        <translation>Der Name des neuen Profils, etwa „Pult im Klassenraum“</translation>
    </message>
    <message>
        <source>Import Profile</source>
        <translation>Profil importieren</translation>
    </message>
    <message>
        <source>Profiles (*.toml *.toml.damaged*);;All files (*)</source>
        <translation>Profile (*.toml *.toml.damaged*);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Export Profile</source>
        <translation>Profil exportieren</translation>
    </message>
    <message>
        <source>Profiles (*.toml)</source>
        <translation>Profile (*.toml)</translation>
    </message>
    <message>
        <source>Delete Profile</source>
        <translation>Profil löschen</translation>
    </message>
    <message>
        <source>Delete this profile? It cannot be undone.</source>
        <translation>Dieses Profil löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>ww::ProfilePanel</name>
    <message>
        <source>Best Fit</source>
        <translation>Optimal anpassen</translation>
    </message>
    <message>
        <source>Even gradients that follow the ground as closely as the line’s steepest gradient allows</source>
        <translation>Gleichmäßige Neigungen, die dem Boden so eng folgen, wie die größte Neigung der Linie es erlaubt</translation>
    </message>
    <message>
        <source>Follow Ground</source>
        <translation>Dem Boden folgen</translation>
    </message>
    <message>
        <source>Take the gradients away, so that the line follows the ground as that changes</source>
        <translation>Die Neigungen entfernen, damit die Linie dem Boden folgt, wenn er sich ändert</translation>
    </message>
    <message>
        <source>Follow the Ground</source>
        <translation>Dem Boden folgen</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>The wheel zooms, and a right drag pans</source>
        <translation>Das Mausrad zoomt, Ziehen mit rechter Taste verschiebt</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Wird angepasst…</translation>
    </message>
    <message>
        <source>“%1” follows the ground already, as far as its steepest gradient, its fixed heights and the lines beside it allow.</source>
        <translation>„%1“ folgt dem Gelände bereits, soweit die größte Neigung, feste Höhen und die Linien daneben es zulassen.</translation>
    </message>
</context>
<context>
    <name>ww::ProfilePlot</name>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Change Height</source>
        <translation>Höhe ändern</translation>
    </message>
    <message>
        <source>Change Gradient</source>
        <translation>Neigung ändern</translation>
    </message>
    <message>
        <source>Draw a line on the ground to see its heights here.</source>
        <translation>Zeichnen Sie eine Linie auf den Boden, um hier ihre Höhen zu sehen.</translation>
    </message>
    <message>
        <source>%1. Drag a point; double-click to add or remove one. The wheel zooms.</source>
        <translation>%1. Ziehen Sie einen Punkt; ein Doppelklick fügt einen hinzu oder entfernt ihn. Das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>%1. Drag a point up or down. The wheel zooms.</source>
        <translation>%1. Ziehen Sie einen Punkt nach oben oder unten. Das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
</context>
<context>
    <name>ww::PropertySheet</name>
    <message>
        <source>Reset to the default</source>
        <translation>Auf Standard zurücksetzen</translation>
    </message>
    <message>
        <source>%1 (%2 selected)</source>
        <translation>%1 (%2 ausgewählt)</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
</context>
<context>
    <name>ww::Rebinder</name>
    <message>
        <source>These bindings go with the scenario to every student. A student’s own changes come before them.</source>
        <translation>Diese Belegungen gehen mit dem Szenario an jeden Schüler. Eigene Änderungen eines Schülers haben Vorrang.</translation>
    </message>
    <message>
        <source>Choose an action, and add a key, a button or a lever to it. Changes are kept at once.</source>
        <translation>Wählen Sie eine Aktion, und weisen Sie ihr eine Taste, einen Knopf oder einen Hebel zu. Änderungen werden sofort gespeichert.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Got it. Your devices look alike, so to finish, show which is which.</source>
        <translation>Erkannt. Ihre Geräte gleichen sich; zeigen Sie daher zum Schluss, welches welches ist.</translation>
    </message>
    <message>
        <source>Tell Them Apart</source>
        <translation>Geräte zuordnen</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 is already used for %2. A swap takes %3 from this action, and gives it to that.</source>
        <translation>%1 wird bereits für %2 verwendet. Ein Tausch nimmt dieser Aktion %3 und gibt es jener.</translation>
    </message>
    <message>
        <source>%1 is already used for %2.</source>
        <translation>%1 wird bereits für %2 verwendet.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Take It Over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>It hardly moved, so nothing was changed.</source>
        <translation>Es hat sich kaum bewegt, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Move it to both its ends, and let it go.</source>
        <translation>Bewegen Sie es an beide Anschläge, und lassen Sie los.</translation>
    </message>
    <message>
        <source>Move it to both its ends.</source>
        <translation>Bewegen Sie es an beide Anschläge.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>ww::Rehearsal</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Keep as Test</source>
        <translation>Als Test behalten</translation>
    </message>
    <message>
        <source>It was not kept</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Keep the run as a test</source>
        <translation>Lauf als Test behalten</translation>
    </message>
    <message>
        <source>“%1” now repeats that run, and expects the same result.</source>
        <translation>„%1“ wiederholt jetzt diesen Lauf und erwartet dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>Running the test…</source>
        <translation>Test läuft…</translation>
    </message>
    <message>
        <source>It cannot be watched</source>
        <translation>Ansehen nicht möglich</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Reaction to “%1”: %2</source>
        <translation>Reaktion auf „%1“: %2</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Erneut spielen</translation>
    </message>
</context>
<context>
    <name>ww::ResponseForm</name>
    <message>
        <source>It reads</source>
        <translation>Messwert</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Calibrate…</source>
        <translation>Kalibrieren…</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>End zones</source>
        <translation>Endzonen</translation>
    </message>
    <message>
        <source>Those of the action</source>
        <translation>Die der Aktion</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Noch unbekannt</translation>
    </message>
</context>
<context>
    <name>ww::ScenarioFiles</name>
    <message>
        <source>Reload from disk</source>
        <translation>Vom Datenträger neu laden</translation>
    </message>
    <message>
        <source>The scenario is no longer in %1. What you have here is kept, and saving puts it there again.</source>
        <translation>Das Szenario liegt nicht mehr in %1. Ihr Stand hier bleibt erhalten, und Speichern legt es wieder dort ab.</translation>
    </message>
    <message>
        <source>The files have changed on disk, and cannot be read as they are. What you have here is kept. %1</source>
        <translation>Die Dateien wurden auf dem Datenträger geändert und sind so nicht lesbar. Ihr Stand hier bleibt erhalten. %1</translation>
    </message>
    <message>
        <source>Reloading…</source>
        <translation>Wird neu geladen…</translation>
    </message>
    <message>
        <source>My unsaved edit</source>
        <translation>Meine ungespeicherte Änderung</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>Auf dem Datenträger</translation>
    </message>
    <message>
        <source>The files have changed on disk. Those changes are merged with your unsaved edits.</source>
        <translation>Die Dateien wurden auf dem Datenträger geändert. Diese Änderungen wurden mit Ihren ungespeicherten zusammengeführt.</translation>
    </message>
    <message>
        <source>The files have changed on disk, and have been reloaded.</source>
        <translation>Die Dateien wurden auf dem Datenträger geändert und neu geladen.</translation>
    </message>
    <message>
        <source>Your edits would not survive a crash, so save often. %1</source>
        <translation>Ihre Änderungen gingen bei einem Absturz verloren, speichern Sie also oft. %1</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>The studio stopped with unsaved edits to “%1”, last made %2. Do you want them back?

%3</source>
        <translation>Das Studio wurde mit ungespeicherten Änderungen an „%1“ beendet (Stand: %2). Möchten Sie sie wiederherstellen?

%3</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Nächstes Mal fragen</translation>
    </message>
    <message>
        <source>It could not be restored</source>
        <translation>Wiederherstellen nicht möglich</translation>
    </message>
    <message>
        <source>Its text is kept in %1.</source>
        <translation>Der Text bleibt in %1 erhalten.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>It could not be opened</source>
        <translation>Öffnen nicht möglich</translation>
    </message>
    <message>
        <source>Save the Scenario as a New Folder</source>
        <translation>Szenario als neuen Ordner speichern</translation>
    </message>
    <message>
        <source>Scenario folders (*)</source>
        <translation>Szenarioordner (*)</translation>
    </message>
    <message>
        <source>Folder &amp;name:</source>
        <translation>Ordner&amp;name:</translation>
    </message>
    <message>
        <source>It was not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Something is already here.</source>
        <translation>Hier ist bereits etwas vorhanden.</translation>
    </message>
    <message>
        <source>A scenario needs a folder of its own. Type a new name.</source>
        <translation>Ein Szenario braucht einen eigenen Ordner. Geben Sie einen neuen Namen ein.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>In %1 gespeichert.</translation>
    </message>
    <message>
        <source>Changed on Disk</source>
        <translation>Auf dem Datenträger geändert</translation>
    </message>
    <message>
        <source>Another program has changed %1 so that it cannot be read and merged. Saving here replaces those changes; Save As keeps both.</source>
        <translation>Ein anderes Programm hat %1 so geändert, dass Lesen und Zusammenführen nicht möglich sind. Speichern an dieser Stelle ersetzt diese Änderungen; „Speichern unter“ behält beides.</translation>
    </message>
    <message>
        <source>Replace Them</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Do you want to save your changes to “%1”?</source>
        <translation>Möchten Sie Ihre Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>All that can be imported (%1)</source>
        <translation>Alles Importierbare (%1)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Nichts wurde importiert</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) imported.</source>
        <translation>
            <numerusform>%n Objekt importiert.</numerusform>
            <numerusform>%n Objekte importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The files on disk have changes that you do not see yet. Saving asks about their conflicts again.</source>
        <translation>Die Dateien auf dem Datenträger enthalten Änderungen, die Sie noch nicht sehen. Beim Speichern wird erneut nach ihren Konflikten gefragt.</translation>
    </message>
    <message>
        <source>The conflicts are settled. Once it is saved, finish the merge with “git add” and “git commit”.</source>
        <translation>Die Konflikte sind gelöst. Schließen Sie das Zusammenführen nach dem Speichern mit „git add“ und „git commit“ ab.</translation>
    </message>
    <message>
        <source>Name the Scenario</source>
        <translation>Szenario benennen</translation>
    </message>
    <message>
        <source>A map has no heights, so it lies on invented ground. Import an elevation file for the real one, or choose Landscape ▸ Plains in the Terrain panel.</source>
        <translation>Eine Karte hat keine Höhen und liegt daher auf erfundenem Gelände. Importieren Sie für das echte eine Höhendatei, oder wählen Sie im Bereich Gelände Landschaft ▸ Ebenen.</translation>
    </message>
</context>
<context>
    <name>ww::Stage</name>
    <message>
        <source>There is nothing to drive.</source>
        <translation>Es gibt nichts zu fahren.</translation>
    </message>
    <message>
        <source>Place a vehicle, such as a train on a track or a car on a street, or make a model of stocks or agents.</source>
        <translation>Platzieren Sie ein Fahrzeug, etwa einen Zug auf einem Gleis oder ein Auto auf einer Straße, oder erstellen Sie ein Modell mit Beständen oder Agenten.</translation>
    </message>
    <message>
        <source>Driving to the start…</source>
        <translation>Fahrt zum Start…</translation>
    </message>
    <message>
        <source>The run has no vehicle to follow.</source>
        <translation>Der Lauf hat kein Fahrzeug, dem man folgen kann.</translation>
    </message>
    <message>
        <source>“waywright replay” gives its values.</source>
        <translation>„waywright replay“ liefert seine Werte.</translation>
    </message>
    <message>
        <source>Preparing the replay…</source>
        <translation>Wiedergabe wird vorbereitet…</translation>
    </message>
    <message>
        <source>Taking over…</source>
        <translation>Übernahme…</translation>
    </message>
    <message>
        <source>You have the controls</source>
        <translation>Sie haben die Steuerung</translation>
    </message>
    <message>
        <source>The clock starts when you touch one.</source>
        <translation>Die Uhr läuft, sobald Sie etwas bedienen.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Nothing is being driven.</source>
        <translation>Es wird gerade nichts gefahren.</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>The instructor’s comment at %1. It is kept in the recording, and shown in the report.</source>
        <translation>Der Kommentar der Lehrkraft bei %1. Er wird in der Aufzeichnung gespeichert und im Bericht gezeigt.</translation>
    </message>
    <message>
        <source>The comment was not kept</source>
        <translation>Der Kommentar wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Export the Trace</source>
        <translation>Werteverlauf exportieren</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Nichts wurde exportiert</translation>
    </message>
    <message>
        <source>This run is not being recorded. %1</source>
        <translation>Dieser Lauf wird nicht aufgezeichnet. %1</translation>
    </message>
    <message>
        <source>Press Explore in the Planet panel, or add an Explorer from the library for students to fly.</source>
        <translation>Drücken Sie Erkunden im Bereich Planet, oder fügen Sie aus der Bibliothek einen Entdecker hinzu, den die Lernenden fliegen.</translation>
    </message>
</context>
<context>
    <name>ww::StudioWindow</name>
    <message>
        <source>Build a world, drive it, and hand it to your students.</source>
        <translation>Bauen Sie eine Welt, fahren Sie darin, und geben Sie sie Ihren Schülern.</translation>
    </message>
    <message>
        <source>It cannot be hosted yet</source>
        <translation>Klasse leiten noch nicht möglich</translation>
    </message>
    <message>
        <source>Sculpting</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Terrain panel</source>
        <translation>Bereich „Gelände“</translation>
    </message>
    <message>
        <source>It cannot be played yet</source>
        <translation>Spielen noch nicht möglich</translation>
    </message>
    <message>
        <source>It could not be opened</source>
        <translation>Öffnen nicht möglich</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>%1[*] – Waywright Studio</source>
        <translation>%1[*] – Waywright Studio</translation>
    </message>
    <message>
        <source>Waywright Studio[*]</source>
        <translation>Waywright Studio[*]</translation>
    </message>
    <message>
        <source>Drag along the timeline, or click a mark. {window.stop} closes the replay.</source>
        <translation>Ziehen Sie entlang der Zeitleiste, oder klicken Sie auf eine Marke. {window.stop} schließt die Wiedergabe.</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Drag in the view to look around. {window.stop} stops the run, and leaves the scenario as it was.</source>
        <translation>Ziehen Sie in der Ansicht, um sich umzusehen. {window.stop} beendet den Durchlauf und lässt das Szenario, wie es war.</translation>
    </message>
</context>
<context>
    <name>ww::TestsPanel</name>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Run All</source>
        <translation>Alle ausführen</translation>
    </message>
    <message>
        <source>Run every test of every exercise, without a picture.</source>
        <translation>Alle Tests aller Übungen ohne Bild ausführen.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Open the replay of the selected test, at its failure if it has one.</source>
        <translation>Die Wiedergabe des ausgewählten Tests öffnen, gegebenenfalls an der Stelle des Fehlschlags.</translation>
    </message>
    <message>
        <source>The tests cannot be run yet. %1</source>
        <translation>Die Tests können noch nicht ausgeführt werden. %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n test(s) passed.</source>
        <translation>
            <numerusform>%1 von %n Test bestanden.</numerusform>
            <numerusform>%1 von %n Tests bestanden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) not reached. %1</source>
        <translation>
            <numerusform>%n Ereignis nicht erreicht. %1</numerusform>
            <numerusform>%n Ereignisse nicht erreicht. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 The scenario has changed since.</source>
        <translation>%1 Das Szenario wurde seitdem geändert.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>As expected  ·  %1  ·  %2</source>
        <translation>Wie erwartet  ·  %1  ·  %2</translation>
    </message>
    <message>
        <source>Not as expected  ·  %1  ·  %2</source>
        <translation>Nicht wie erwartet  ·  %1  ·  %2</translation>
    </message>
    <message>
        <source>Watch it at %1</source>
        <translation>Bei %1 ansehen</translation>
    </message>
    <message>
        <source>There is no test yet. Add one, or drive an exercise and keep that run as a test.</source>
        <translation>Es gibt noch keinen Test. Fügen Sie einen hinzu, oder fahren Sie eine Übung und behalten Sie den Lauf als Test.</translation>
    </message>
    <message>
        <source>Every trigger and objective is reached by a test.</source>
        <translation>Jeder Auslöser und jedes Ziel wird von einem Test erreicht.</translation>
    </message>
    <message>
        <source>No test reaches these:</source>
        <translation>Kein Test erreicht diese:</translation>
    </message>
    <message>
        <source>Reaction to “%1”: %2</source>
        <translation>Reaktion auf „%1“: %2</translation>
    </message>
</context>
<context>
    <name>ww::Timeline</name>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder pausieren</translation>
    </message>
    <message>
        <source>Back 10 seconds</source>
        <translation>10 Sekunden zurück</translation>
    </message>
    <message>
        <source>On 10 seconds</source>
        <translation>10 Sekunden vor</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>Voriges Ereignis</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Nächstes Ereignis</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Take over from here</source>
        <translation>Ab hier übernehmen</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Trace as CSV</source>
        <translation>Werteverlauf als CSV</translation>
    </message>
    <message>
        <source>Comment: %1</source>
        <translation>Kommentar: %1</translation>
    </message>
</context>
<context>
    <name>ww::Viewport</name>
    <message>
        <source>View of the world</source>
        <translation>Ansicht der Welt</translation>
    </message>
</context>
<context>
    <name>ww::WatchPanel</name>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Try a formula: speed &gt; 40 km/h</source>
        <translation>Formel ausprobieren: speed &gt; 40 km/h</translation>
    </message>
    <message>
        <source>Formula to watch</source>
        <translation>Zu beobachtende Formel</translation>
    </message>
    <message>
        <source>In a formula: [%1].%2</source>
        <translation>In einer Formel: [%1].%2</translation>
    </message>
</context>
<context>
    <name>ww::WelcomePage</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>%1  (%2)</source>
        <translation>%1  (%2)</translation>
    </message>
    <message>
        <source>What you open will be listed here.</source>
        <translation>Was Sie öffnen, wird hier aufgelistet.</translation>
    </message>
</context>
<context>
    <name>ww::buildings::BuildingsEditorPlugin</name>
    <message>
        <source>Buildings</source>
        <translation>Gebäude</translation>
    </message>
</context>
<context>
    <name>ww::buildings::RuleEdit</name>
    <message>
        <source>Text of the rules</source>
        <translation>Text der Regeln</translation>
    </message>
</context>
<context>
    <name>ww::buildings::RulesPanel</name>
    <message>
        <source>Edit a Copy</source>
        <translation>Kopie bearbeiten</translation>
    </message>
    <message>
        <source>Try Another</source>
        <translation>Andere Variante</translation>
    </message>
    <message>
        <source>Put a copy of these rules in the scenario, and use that here.</source>
        <translation>Eine Kopie dieser Regeln im Szenario ablegen und hier verwenden.</translation>
    </message>
    <message>
        <source>Show the same rules with other random numbers. The scenario is not changed.</source>
        <translation>Dieselben Regeln mit anderen Zufallszahlen zeigen. Das Szenario bleibt unverändert.</translation>
    </message>
    <message>
        <source>Standard rules: %1</source>
        <translation>Standardregeln: %1</translation>
    </message>
    <message>
        <source>From the file %1</source>
        <translation>Aus der Datei %1</translation>
    </message>
    <message>
        <source>Select a district, a building, a street or a style to see its rules.</source>
        <translation>Wählen Sie ein Viertel, ein Gebäude, eine Straße oder einen Stil, um die Regeln zu sehen.</translation>
    </message>
    <message>
        <source>Edit the Rules of “%1”</source>
        <translation>Regeln von „%1“ bearbeiten</translation>
    </message>
    <message>
        <source>&lt;a href=&apos;#&apos;&gt;Line %1&lt;/a&gt;: %2</source>
        <translation>&lt;a href=&apos;#&apos;&gt;Zeile %1&lt;/a&gt;: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Keine Fehler.</translation>
    </message>
    <message>
        <source>Building Rules</source>
        <translation>Bauregeln</translation>
    </message>
</context>
<context>
    <name>ww::buildings::TotalsPanel</name>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Totals of the town</source>
        <translation>Summen der Stadt</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Reported by</source>
        <translation>Gemeldet von</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>Colour the town by</source>
        <translation>Stadt einfärben nach</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Sides of streets</source>
        <translation>Straßenseiten</translation>
    </message>
    <message>
        <source>Nothing has been built yet. Draw streets, and put a district between them.</source>
        <translation>Es wurde noch nichts gebaut. Zeichnen Sie Straßen und setzen Sie ein Viertel dazwischen.</translation>
    </message>
    <message>
        <source>Its own colours</source>
        <translation>Eigene Farben</translation>
    </message>
</context>
<context>
    <name>ww::classroom::Attendance</name>
    <message>
        <source>The connection is lost. Your seat is kept, and this desk is trying to get back in.</source>
        <translation>Die Verbindung ist unterbrochen. Ihr Platz bleibt erhalten, und dieses Pult versucht, sich neu zu verbinden.</translation>
    </message>
    <message>
        <source>Waiting for the instructor. Escape opens the menu, which has the briefing.</source>
        <translation>Warten auf die Lehrkraft. Esc öffnet das Menü mit der Einweisung.</translation>
    </message>
</context>
<context>
    <name>ww::classroom::Client</name>
    <message>
        <source>The server’s certificate is not trusted: %1.</source>
        <translation>Das Zertifikat des Servers ist nicht vertrauenswürdig: %1.</translation>
    </message>
    <message>
        <source>Use the whole link, whose end vouches for it.</source>
        <translation>Verwenden Sie den ganzen Link; sein Ende bestätigt das Zertifikat.</translation>
    </message>
    <message>
        <source>This is not the computer that the link was made for: it has another certificate.</source>
        <translation>Dies ist nicht der Computer, für den der Link erstellt wurde: Er hat ein anderes Zertifikat.</translation>
    </message>
    <message>
        <source>Get a new link from the instructor.</source>
        <translation>Lassen Sie sich von der Lehrkraft einen neuen Link geben.</translation>
    </message>
    <message>
        <source>The class at %1 does not answer.</source>
        <translation>Die Klasse unter %1 antwortet nicht.</translation>
    </message>
    <message>
        <source>Check that it is being hosted, and that this computer is on the same network. A firewall on the host may be in the way.</source>
        <translation>Prüfen Sie, ob sie läuft und ob dieser Computer im selben Netzwerk ist. Vielleicht ist eine Firewall auf dem Host im Weg.</translation>
    </message>
</context>
<context>
    <name>ww::formats::FormatsPlugin</name>
    <message>
        <source>One binary file for game engines and 3D programs. Each object is a node, named by its id, with its attributes as extras.</source>
        <translation>Eine Binärdatei für Spiel-Engines und 3D-Programme. Jedes Objekt ist ein Knoten, benannt nach seiner ID, mit seinen Attributen als extras.</translation>
    </message>
    <message>
        <source>Plain text with an MTL file, which nearly every 3D program reads. A repeated model is written out each time.</source>
        <translation>Reiner Text mit einer MTL-Datei, den fast jedes 3D-Programm liest. Ein wiederholtes Modell wird jedes Mal ausgeschrieben.</translation>
    </message>
    <message>
        <source>A folder of meshes with a .scene and its materials, for OGRE and jMonkeyEngine. Attributes are the nodes’ properties.</source>
        <translation>Ein Ordner mit Netzen, einer .scene und ihren Materialien, für OGRE und jMonkeyEngine. Attribute sind die Eigenschaften der Knoten.</translation>
    </message>
</context>
<context>
    <name>ww::planet::Globe</name>
    <message>
        <source>Globe</source>
        <translation>Globus</translation>
    </message>
    <message>
        <source>Click or drag to go elsewhere. The square is the middle of the map, and dots are saved views.</source>
        <translation>Klicken oder ziehen Sie, um den Ort zu wechseln. Das Quadrat ist die Kartenmitte, Punkte sind gespeicherte Ansichten.</translation>
    </message>
</context>
<context>
    <name>ww::planet::PlanetPanel</name>
    <message>
        <source>Planet</source>
        <translation>Planet</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Längengrad</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breitengrad</translation>
    </message>
    <message>
        <source>%1 of the camera. Type another to go there.</source>
        <translation>%1 der Kamera. Geben Sie einen anderen Wert ein, um dorthin zu gelangen.</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>Take the camera to this longitude and latitude</source>
        <translation>Die Kamera zu diesem Längen- und Breitengrad bringen</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Go to a saved view, or save this one</source>
        <translation>Zu einer gespeicherten Ansicht gehen oder diese speichern</translation>
    </message>
    <message>
        <source>Build Here</source>
        <translation>Hier bauen</translation>
    </message>
    <message>
        <source>Move the middle of the map, with all that is built, to the middle of the view</source>
        <translation>Die Kartenmitte mit allem Gebauten in die Mitte der Ansicht verschieben</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Fly, land and walk, here or on another planet</source>
        <translation>Fliegen, landen und gehen, hier oder auf einem anderen Planeten</translation>
    </message>
    <message>
        <source>EW</source>
        <extracomment>The letters for east and west.</extracomment>
        <translation>OW</translation>
    </message>
    <message>
        <source>NS</source>
        <extracomment>The letters for north and south.</extracomment>
        <translation>NS</translation>
    </message>
    <message>
        <source>Whole Planet</source>
        <translation>Ganzer Planet</translation>
    </message>
    <message>
        <source>Middle of the Map</source>
        <translation>Kartenmitte</translation>
    </message>
    <message>
        <source>The middle of the map is under water. Go to some land, and press Build Here.</source>
        <translation>Die Kartenmitte liegt unter Wasser. Gehen Sie an Land und drücken Sie „Hier bauen“.</translation>
    </message>
    <message>
        <source>Save This View</source>
        <translation>Diese Ansicht speichern</translation>
    </message>
    <message>
        <source>From Here</source>
        <translation>Von hier</translation>
    </message>
    <message>
        <source>this planet’s moon</source>
        <translation>Mond dieses Planeten</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Save a View</source>
        <translation>Ansicht speichern</translation>
    </message>
    <message>
        <source>The middle of the map is now at %1. All that is built has moved with it.</source>
        <translation>Die Kartenmitte liegt jetzt bei %1. Alles Gebaute wurde mit verschoben.</translation>
    </message>
    <message>
        <source>It is %1 there. Views ▸ Bring Daylight Here changes the scenario’s hour.</source>
        <translation>Dort ist es %1 Uhr. Ansichten ▸ Tageslicht hierher holen ändert die Uhrzeit des Szenarios.</translation>
    </message>
    <message>
        <source>Bring Daylight Here</source>
        <translation>Tageslicht hierher holen</translation>
    </message>
    <message>
        <source>Down to the Ground</source>
        <translation>Hinunter zum Boden</translation>
    </message>
    <message>
        <source>It is morning here now, and %1 at the middle of the map.</source>
        <translation>Hier ist jetzt Morgen, und in der Kartenmitte ist es %1 Uhr.</translation>
    </message>
    <message>
        <source>This planet is %1</source>
        <translation>Dieser Planet ist %1</translation>
    </message>
    <message>
        <source>Fly to %1 (%2; body no. %3)</source>
        <translation>Zu %1 fliegen (%2; Himmelskörper Nr. %3)</translation>
    </message>
</context>
<context>
    <name>ww::planet::PlanetSheet</name>
    <message>
        <source>Make a Planet</source>
        <translation>Planet erstellen</translation>
    </message>
    <message>
        <source>Make the world a planet of this kind, in place of its terrain graph</source>
        <translation>Die Welt zu einem Planeten dieser Art machen, anstelle ihres Geländegraphen</translation>
    </message>
    <message>
        <source>Make a Planet: %1</source>
        <translation>Planet erstellen: %1</translation>
    </message>
    <message>
        <source>Surprise Me</source>
        <translation>Überraschung</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Show the air, the rings and the moons in the Properties panel</source>
        <translation>Luft, Ringe und Monde im Bereich „Eigenschaften“ zeigen</translation>
    </message>
    <message>
        <source>Add a Sky</source>
        <translation>Himmel hinzufügen</translation>
    </message>
    <message>
        <source>The world is flat. Choose a kind of planet to make it one. What is built stays.</source>
        <translation>Die Welt ist flach. Wählen Sie eine Planetenart, um sie zum Planeten zu machen. Das Gebaute bleibt.</translation>
    </message>
    <message>
        <source>The Real Earth</source>
        <translation>Die echte Erde</translation>
    </message>
    <message>
        <source>For the real Earth, choose File ▸ Import, and give it an elevation file in degrees that covers the whole globe.</source>
        <translation>Wählen Sie für die echte Erde Datei ▸ Importieren und eine Höhendatei in Grad, die den ganzen Globus abdeckt.</translation>
    </message>
    <message>
        <source>What is built has moved to %1. Saved views stay where they were. Views ▸ Middle of the Map goes there.</source>
        <translation>Das Gebaute wurde nach %1 verschoben. Gespeicherte Ansichten bleiben, wo sie waren. Ansichten ▸ Kartenmitte führt dorthin.</translation>
    </message>
</context>
<context>
    <name>ww::race::RaceEditorPlugin</name>
    <message>
        <source>Vertical loop</source>
        <translation>Looping</translation>
    </message>
    <message>
        <source>Takes a circuit up and over. Click where it is fairly straight.</source>
        <translation>Führt eine Rennstrecke hinauf und über Kopf. Klicken Sie, wo sie recht gerade ist.</translation>
    </message>
    <message>
        <source>Corkscrew</source>
        <translation>Korkenzieher</translation>
    </message>
    <message>
        <source>Rolls a circuit right round.</source>
        <translation>Dreht eine Rennstrecke einmal um ihre Längsachse.</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>Röhre</translation>
    </message>
    <message>
        <source>Curls a circuit up, so that craft race on its inside.</source>
        <translation>Rollt eine Rennstrecke nach oben ein, sodass Gleiter auf der Innenseite fahren.</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Curls a circuit down, so that craft race all round its outside.</source>
        <translation>Rollt eine Rennstrecke nach unten ein, sodass Gleiter rundum auf der Außenseite fahren.</translation>
    </message>
    <message>
        <source>“%1” has been added. Play runs it, unless an exercise names another vehicle.</source>
        <translation>„%1“ wurde hinzugefügt. „Spielen“ startet es, sofern keine Übung ein anderes Fahrzeug nennt.</translation>
    </message>
    <message>
        <source>“%1” has been added. An exercise can choose it as its vehicle.</source>
        <translation>„%1“ wurde hinzugefügt. Eine Übung kann es als ihr Fahrzeug wählen.</translation>
    </message>
    <message>
        <source>Place Checkpoints</source>
        <translation>Kontrollpunkte platzieren</translation>
    </message>
    <message>
        <source>Puts checkpoints that can be moved at even distances, in place of any that it has.</source>
        <translation>Setzt verschiebbare Kontrollpunkte in gleichen Abständen, anstelle der vorhandenen.</translation>
    </message>
    <message>
        <source>Add a Race</source>
        <translation>Rennen hinzufügen</translation>
    </message>
    <message>
        <source>Another race on it, such as a time trial.</source>
        <translation>Ein weiteres Rennen darauf, etwa ein Zeitfahren.</translation>
    </message>
    <message>
        <source>Racing</source>
        <translation>Rennen</translation>
    </message>
</context>
<context>
    <name>ww::rail::RailEditorPlugin</name>
    <message>
        <source>A railway line. Click its points on the ground. Start or end on another track to make a switch.</source>
        <translation>Eine Bahnstrecke. Klicken Sie ihre Punkte auf den Boden. Beginnen oder enden Sie auf einem anderen Gleis, entsteht eine Weiche.</translation>
    </message>
    <message>
        <source>A main signal. Its distant signal comes too, where there is room.</source>
        <translation>Ein Hauptsignal. Wo Platz ist, kommt sein Vorsignal dazu.</translation>
    </message>
    <message>
        <source>A five-car electric train, until you give it other vehicles. Click where its front is to stand.</source>
        <translation>Ein fünfteiliger Elektrozug, bis Sie ihm andere Fahrzeuge geben. Klicken Sie dorthin, wo seine Spitze stehen soll.</translation>
    </message>
    <message>
        <source>Passing loop</source>
        <translation>Kreuzungsgleis</translation>
    </message>
    <message>
        <source>Distant signal</source>
        <translation>Vorsignal</translation>
    </message>
    <message>
        <source>Warns of what the next main signal shows.</source>
        <translation>Kündigt an, was das nächste Hauptsignal zeigt.</translation>
    </message>
    <message>
        <source>Dwarf signal</source>
        <translation>Zwergsignal</translation>
    </message>
    <message>
        <source>Guards shunting routes.</source>
        <translation>Deckt Rangierstraßen.</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Güterwagen</translation>
    </message>
    <message>
        <source>Parked goods wagons, to be coupled to.</source>
        <translation>Abgestellte Güterwagen zum Ankuppeln.</translation>
    </message>
    <message>
        <source>Own vehicle</source>
        <translation>Eigenes Fahrzeug</translation>
    </message>
    <message>
        <source>A vehicle with your own figures and, if you have imported one, your own model.</source>
        <translation>Ein Fahrzeug mit eigenen Werten und, falls Sie eines importiert haben, eigenem Modell.</translation>
    </message>
    <message>
        <source>Own kind of signal</source>
        <translation>Eigene Signalart</translation>
    </message>
    <message>
        <source>A signal with your own lamps, aspects and model.</source>
        <translation>Ein Signal mit eigenen Lampen, Begriffen und eigenem Modell.</translation>
    </message>
    <message>
        <source>Schematic: click a signal or a switch</source>
        <translation>Gleisbild: Signal oder Weiche anklicken</translation>
    </message>
    <message>
        <source>A second track of 600 m where trains can cross, with its switches and signals. Entry signals need 220 m of line beyond each end, and their distant signals 820 m more.</source>
        <translation>Ein zweites Gleis von 600 m, auf dem Züge kreuzen können, mit Weichen und Signalen. Einfahrsignale brauchen 220 m Strecke vor jedem Ende, ihre Vorsignale weitere 820 m.</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>Eisenbahn</translation>
    </message>
</context>
<context>
    <name>ww::rail::Schematic</name>
    <message>
        <source>Schematic</source>
        <translation>Gleisbild</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Umstellen</translation>
    </message>
    <message>
        <source>Mend It</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Jam It</source>
        <translation>Blockieren</translation>
    </message>
    <message>
        <source>Put Back to Stop</source>
        <translation>Auf Halt zurückstellen</translation>
    </message>
    <message>
        <source>Fault: %1</source>
        <translation>Störung: %1</translation>
    </message>
</context>
<context>
    <name>ww::road::RoadEditorPlugin</name>
    <message>
        <source>A residential street. Click its points on the ground. Draw onto or across another to make a junction.</source>
        <translation>Eine Wohnstraße. Klicken Sie ihre Punkte auf den Boden. Zeichnen Sie auf oder über eine andere, entsteht eine Kreuzung.</translation>
    </message>
    <message>
        <source>A street with a centre line and 50 km/h, which residential streets give way to.</source>
        <translation>Eine Straße mit Mittellinie und 50 km/h, die Vorfahrt vor Wohnstraßen hat.</translation>
    </message>
    <message>
        <source>A wide street with 50 km/h, which all lesser ones give way to.</source>
        <translation>Eine breite Straße mit 50 km/h, die Vorfahrt vor allen kleineren hat.</translation>
    </message>
    <message>
        <source>A road with 80 km/h, edge lines and no pavements.</source>
        <translation>Eine Straße mit 80 km/h und Randlinien, ohne Gehwege.</translation>
    </message>
    <message>
        <source>Two lanes each way, and 100 km/h. Put a bridge where it crosses a street.</source>
        <translation>Zwei Fahrstreifen je Richtung und 100 km/h. Setzen Sie eine Brücke, wo sie eine Straße kreuzt.</translation>
    </message>
    <message>
        <source>A narrow way with 20 km/h and no pavements.</source>
        <translation>Ein schmaler Weg mit 20 km/h, ohne Gehwege.</translation>
    </message>
    <message>
        <source>Click where streets meet, to choose who goes first there.</source>
        <translation>Klicken Sie dorthin, wo Straßen sich treffen, um die Vorfahrt zu wählen.</translation>
    </message>
    <message>
        <source>Traffic lights</source>
        <translation>Ampeln</translation>
    </message>
    <message>
        <source>Click a junction to give it lights, or a street for a crossing with lights.</source>
        <translation>Klicken Sie auf eine Kreuzung für Ampeln oder auf eine Straße für einen Überweg mit Ampel.</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Kreisverkehr</translation>
    </message>
    <message>
        <source>Click a junction to make a roundabout of it.</source>
        <translation>Klicken Sie auf eine Kreuzung, um daraus einen Kreisverkehr zu machen.</translation>
    </message>
    <message>
        <source>Grow Streets</source>
        <translation>Straßen erzeugen</translation>
    </message>
    <message>
        <source>Fills the outline with streets. Those that this plan has grown before are replaced.</source>
        <translation>Füllt den Umriss mit Straßen. Was dieser Plan zuvor erzeugt hat, wird ersetzt.</translation>
    </message>
    <message numerus="yes">
        <source>%n street(s) grew. Each can be edited like one that you have drawn.</source>
        <translation>
            <numerusform>%n Straße wurde erzeugt. Sie lässt sich wie eine gezeichnete bearbeiten.</numerusform>
            <numerusform>%n Straßen wurden erzeugt. Jede lässt sich wie eine gezeichnete bearbeiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Streets and Traffic</source>
        <translation>Straßen und Verkehr</translation>
    </message>
</context>
<context>
    <name>ww::systems::CurvePad</name>
    <message>
        <source>Lookup curve</source>
        <translation>Kennlinie</translation>
    </message>
    <message>
        <source>Click or drag. Right-click removes.</source>
        <translation>Klicken oder ziehen. Rechtsklick entfernt.</translation>
    </message>
    <message>
        <source>Remove a Point</source>
        <translation>Punkt entfernen</translation>
    </message>
    <message>
        <source>Draw the Curve</source>
        <translation>Kurve zeichnen</translation>
    </message>
</context>
<context>
    <name>ww::systems::DiagramModel</name>
    <message>
        <source>module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>double-click opens</source>
        <translation>Doppelklick öffnet</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>shut</source>
        <translation>zu</translation>
    </message>
    <message>
        <source>open %1</source>
        <translation>offen %1</translation>
    </message>
    <message>
        <source>for each %1</source>
        <translation>je %1</translation>
    </message>
</context>
<context>
    <name>ww::systems::DiagramPanel</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Model diagram</source>
        <translation>Modelldiagramm</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Add a curve, a source, a slider, a button, a chart or a module</source>
        <translation>Kurve, Quelle, Schieberegler, Schaltfläche, Diagramm oder Modul hinzufügen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Lay the diagram out in order</source>
        <translation>Diagramm ordnen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Show all of it. The wheel zooms, and a middle or right drag pans</source>
        <translation>Alles zeigen. Das Mausrad zoomt, Ziehen mit mittlerer oder rechter Taste verschiebt</translation>
    </message>
    <message>
        <source>Drag to a stock or an empty place for a flow, or to a flow or a variable for a link.</source>
        <translation>Für einen Fluss auf einen Bestand oder eine freie Stelle ziehen, für eine Verknüpfung auf einen Fluss oder eine Variable.</translation>
    </message>
    <message>
        <source>Drag to what is to use it.</source>
        <translation>Auf das ziehen, was es verwenden soll.</translation>
    </message>
</context>
<context>
    <name>ww::systems::LiveDiagram</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
</context>
<context>
    <name>ww::systems::Observatory</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Time %1 %2</source>
        <translation>Zeit %1 %2</translation>
    </message>
    <message>
        <source>%1 no. %2</source>
        <translation>%1 Nr. %2</translation>
    </message>
    <message>
        <source>%1 is gone</source>
        <translation>%1 ist fort</translation>
    </message>
    <message>
        <source>chose %1</source>
        <translation>wählte %1</translation>
    </message>
    <message>
        <source>age %1</source>
        <translation>Alter %1</translation>
    </message>
</context>
<context>
    <name>ww::systems::ScopeList</name>
    <message>
        <source>Part of the model</source>
        <translation>Teil des Modells</translation>
    </message>
    <message>
        <source>The main model</source>
        <translation>Das Hauptmodell</translation>
    </message>
</context>
<context>
    <name>ww::systems::SweepsPanel</name>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Parameterreihen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Parameterreihe</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Was das Diagramm zeigt</translation>
    </message>
    <message>
        <source>New sweep</source>
        <translation>Neue Parameterreihe</translation>
    </message>
    <message>
        <source>Run the sweep</source>
        <translation>Parameterreihe ausführen</translation>
    </message>
    <message>
        <source>Save the runs as CSV</source>
        <translation>Läufe als CSV speichern</translation>
    </message>
    <message>
        <source>Chart of the runs</source>
        <translation>Diagramm der Läufe</translation>
    </message>
    <message>
        <source>Running… %1 %</source>
        <translation>Läuft… %1 %</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>The scenario has changed since these runs.</source>
        <translation>Das Szenario hat sich seit diesen Läufen geändert.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>A sweep runs the model for many values and seeds. Set them on its sheet.</source>
        <translation>Eine Parameterreihe führt das Modell mit vielen Werten und Startwerten aus. Legen Sie diese in ihren Eigenschaften fest.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s).</source>
        <translation>
            <numerusform>%n Lauf.</numerusform>
            <numerusform>%n Läufe.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ended early. %2</source>
        <translation>%1 vorzeitig beendet. %2</translation>
    </message>
    <message>
        <source>Save the Runs</source>
        <translation>Läufe speichern</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>Nichts wurde gespeichert</translation>
    </message>
</context>
<context>
    <name>ww::systems::SystemsEditorPlugin</name>
    <message>
        <source>Agents of this kind. Click to place one, or drag to brush on many.</source>
        <translation>Agenten dieser Art. Klicken Sie, um einen zu setzen, oder ziehen Sie, um viele aufzumalen.</translation>
    </message>
    <message>
        <source>Place of %1</source>
        <translation>Ort von %1</translation>
    </message>
    <message>
        <source>“%1” is in the middle of the habitat. Select it to move it, or to choose its look.</source>
        <translation>„%1“ liegt in der Mitte des Lebensraums. Wählen Sie es aus, um es zu verschieben oder sein Aussehen zu wählen.</translation>
    </message>
    <message>
        <source>Give It a Place</source>
        <translation>Einen Ort geben</translation>
    </message>
    <message>
        <source>Shows it in the world, as a wood, a lake or a heap that agents can go to.</source>
        <translation>Zeigt ihn in der Welt als Wald, See oder Haufen, zu dem Agenten gehen können.</translation>
    </message>
    <message>
        <source>Agents and Stocks</source>
        <translation>Agenten und Bestände</translation>
    </message>
</context>
<context>
    <name>ww::systems::SystemsPlayPlugin</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Follow the next agent</source>
        <translation>Dem nächsten Agenten folgen</translation>
    </message>
    <message>
        <source>See the whole again</source>
        <translation>Wieder alles zeigen</translation>
    </message>
</context>
</TS>
