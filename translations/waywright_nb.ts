<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nb_NO" sourcelanguage="en">
<context>
    <name>AgentCard</name>
    <message>
        <source>See all</source>
        <translation>Se alle</translation>
    </message>
</context>
<context>
    <name>Aspects</name>
    <message>
        <source>Clear</source>
        <translation>Fritt</translation>
    </message>
    <message>
        <source>Preliminary caution</source>
        <translation>Tidlig forvarsel</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Forsiktig</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Proceed slowly</source>
        <translation>Kjør sakte</translation>
    </message>
    <message>
        <source>Proceed</source>
        <translation>Kjør</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Dark under a stop</source>
        <translation>Slukket under stopp</translation>
    </message>
    <message>
        <source>Expect slow</source>
        <translation>Vent redusert fart</translation>
    </message>
    <message>
        <source>Expect proceed</source>
        <translation>Vent kjør</translation>
    </message>
    <message>
        <source>Expect stop</source>
        <translation>Vent stopp</translation>
    </message>
    <message>
        <source>Local shunting</source>
        <translation>Frigitt for skifting</translation>
    </message>
    <message>
        <source>No movement</source>
        <translation>Skifting forbudt</translation>
    </message>
</context>
<context>
    <name>CarDesk</name>
    <message>
        <source>The brakes are weak.</source>
        <translation>Bremsene er svake.</translation>
    </message>
    <message>
        <source>The tyres are sliding.</source>
        <translation>Dekkene sklir.</translation>
    </message>
    <message>
        <source>The automatic driver needs a street. Drive back to one.</source>
        <translation>Den automatiske føreren trenger en gate. Kjør tilbake til en.</translation>
    </message>
    <message>
        <source>Steer or brake to take over.</source>
        <translation>Styr eller brems for å ta over.</translation>
    </message>
    <message>
        <source>It is in neutral. Choose a gear with %1.</source>
        <translation>Bilen står i fri. Velg gir med %1.</translation>
    </message>
    <message>
        <source>Change up with %1.</source>
        <translation>Gir opp med %1.</translation>
    </message>
    <message>
        <source>Steer with %1, and follow the directions.</source>
        <translation>Styr med %1, og følg anvisningene.</translation>
    </message>
    <message>
        <source>Steer with %1.</source>
        <translation>Styr med %1.</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Gir</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Revers</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Nøytral</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Kjør</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>Brems</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Gass</translation>
    </message>
    <message>
        <source>Indicate left</source>
        <translation>Blink til venstre</translation>
    </message>
    <message>
        <source>Indicate right</source>
        <translation>Blink til høyre</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lys</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>Horn</translation>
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
        <translation>gir</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>Fartsgrense</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>km/t</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The scenario has no tests.</source>
        <translation>Scenarioet har ingen tester.</translation>
    </message>
    <message>
        <source>Add one in the studio’s Tests panel.</source>
        <translation>Legg til en i panelet Tester i studioet.</translation>
    </message>
    <message>
        <source>pass  %1: %2: %3</source>
        <translation>ok    %1: %2: %3</translation>
    </message>
    <message>
        <source>FAIL  %1: %2: %3</source>
        <translation>FEIL  %1: %2: %3</translation>
    </message>
    <message>
        <source>      %1: no test reaches “%2”.</source>
        <translation>      %1: ingen test når «%2».</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n test(s) passed.</source>
        <translation>
            <numerusform>%1 av %n test bestått.</numerusform>
            <numerusform>%1 av %n tester bestått.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no recordings here.</source>
        <translation>Det er ingen opptak her.</translation>
    </message>
    <message>
        <source>Their names end in .wayrec.</source>
        <translation>Navnene deres slutter på .wayrec.</translation>
    </message>
    <message>
        <source>%1, %2, attempt %3: %4</source>
        <translation>%1, %2, forsøk %3: %4</translation>
    </message>
    <message>
        <source>Run scenarios’ own tests</source>
        <translation>Kjør scenarioenes egne tester</translation>
    </message>
    <message>
        <source>Scenario folders or packages</source>
        <translation>Scenariomapper eller pakker</translation>
    </message>
    <message>
        <source>Write the results to this JUnit XML file</source>
        <translation>Skriv resultatene til denne JUnit XML-filen</translation>
    </message>
    <message>
        <source>Make one table of a folder of recordings, by student and attempt</source>
        <translation>Lag én tabell av en mappe med opptak, etter elev og forsøk</translation>
    </message>
    <message>
        <source>It is searched with the folders under it</source>
        <translation>Undermappene gjennomsøkes også</translation>
    </message>
    <message>
        <source>Write the table to this CSV file</source>
        <translation>Skriv tabellen til denne CSV-filen</translation>
    </message>
    <message>
        <source>Write the table to this HTML file</source>
        <translation>Skriv tabellen til denne HTML-filen</translation>
    </message>
    <message>
        <source>A scenario’s folder</source>
        <translation>En scenariomappe</translation>
    </message>
    <message>
        <source>A scenario’s folder, or a package</source>
        <translation>En scenariomappe eller en pakke</translation>
    </message>
    <message>
        <source>Use a time from 0 to %1 seconds.</source>
        <translation>Bruk en tid fra 0 til %1 sekunder.</translation>
    </message>
    <message>
        <source>Makes, checks, runs and exports Waywright scenarios.</source>
        <translation>Lager, kontrollerer, kjører og eksporterer Waywright-scenarioer.</translation>
    </message>
    <message>
        <source>Print one JSON value on standard output</source>
        <translation>Skriv én JSON-verdi til standard utdata</translation>
    </message>
    <message>
        <source>A package cannot be changed.</source>
        <translation>En pakke kan ikke endres.</translation>
    </message>
    <message>
        <source>Change the scenario that it was made from, and export it again.</source>
        <translation>Endre scenarioet den ble laget av, og eksporter det på nytt.</translation>
    </message>
    <message>
        <source>Something is already here.</source>
        <translation>Det ligger allerede noe her.</translation>
    </message>
    <message>
        <source>Name a new or empty folder.</source>
        <translation>Oppgi en ny eller tom mappe.</translation>
    </message>
    <message>
        <source>%1 is not in canonical form.</source>
        <translation>%1 er ikke på kanonisk form.</translation>
    </message>
    <message>
        <source>%1 was rewritten.</source>
        <translation>%1 ble skrevet om.</translation>
    </message>
    <message>
        <source>The scenario’s own settings cannot be removed.</source>
        <translation>Scenarioets egne innstillinger kan ikke fjernes.</translation>
    </message>
    <message>
        <source>Change them with “set”.</source>
        <translation>Endre dem med «set».</translation>
    </message>
    <message>
        <source>The option is --%1.</source>
        <translation>Valget heter --%1.</translation>
    </message>
    <message>
        <source>Files are recognised by their content. Elevation tiles are joined</source>
        <translation>Filer gjenkjennes på innholdet. Høydefliser slås sammen</translation>
    </message>
    <message>
        <source>The scenario’s folder. It is made if it is missing</source>
        <translation>Scenarioets mappe. Den opprettes hvis den mangler</translation>
    </message>
    <message>
        <source>An object’s id, as “list” shows it</source>
        <translation>ID-en til et objekt, slik «list» viser den</translation>
    </message>
    <message>
        <source>A property and its value. “schema” lists the keys</source>
        <translation>En egenskap og verdien dens. «schema» viser nøklene</translation>
    </message>
    <message>
        <source>Make a scenario</source>
        <translation>Lag et scenario</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>En ny eller tom mappe</translation>
    </message>
    <message>
        <source>Start from this example</source>
        <translation>Ta utgangspunkt i dette eksempelet</translation>
    </message>
    <message>
        <source>Make its world a planet of this kind</source>
        <translation>Gjør verdenen til en planet av denne typen</translation>
    </message>
    <message>
        <source>Rewrite a scenario’s files in canonical form</source>
        <translation>Skriv om filene i et scenario til kanonisk form</translation>
    </message>
    <message>
        <source>Change nothing; status 1 if a file is not in that form</source>
        <translation>Ikke endre noe; status 1 hvis en fil ikke er på den formen</translation>
    </message>
    <message>
        <source>Add an object, and print its id</source>
        <translation>Legg til et objekt, og skriv ut ID-en</translation>
    </message>
    <message>
        <source>A type, as “schema” shows it</source>
        <translation>En type, slik «schema» viser den</translation>
    </message>
    <message>
        <source>Change an object’s properties</source>
        <translation>Endre egenskapene til et objekt</translation>
    </message>
    <message>
        <source>Remove an object, and what stands on it</source>
        <translation>Fjern et objekt og det som står på det</translation>
    </message>
    <message>
        <source>Import files into a scenario</source>
        <translation>Importer filer til et scenario</translation>
    </message>
    <message>
        <source>Leave this out: %1</source>
        <translation>Utelat dette: %1</translation>
    </message>
    <message>
        <source>%1 has no effect with the other options as they are.</source>
        <translation>%1 har ingen virkning slik de andre valgene er satt.</translation>
    </message>
    <message>
        <source>Other programs expect the name of such a file to end in .%1.</source>
        <translation>Andre programmer venter at navnet på en slik fil slutter på .%1.</translation>
    </message>
    <message>
        <source>%1 has no effect on the format “%2”.</source>
        <translation>%1 har ingen virkning på formatet «%2».</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>--only names no object.</source>
        <translation>--only nevner ingen objekter.</translation>
    </message>
    <message>
        <source>Give ids with commas between, or leave it out.</source>
        <translation>Oppgi ID-er med komma mellom, eller utelat valget.</translation>
    </message>
    <message>
        <source>What to write:</source>
        <translation>Hva som skal skrives:</translation>
    </message>
    <message>
        <source>Write a scenario in another form</source>
        <translation>Skriv et scenario i en annen form</translation>
    </message>
    <message>
        <source>The file or the folder to write</source>
        <translation>Filen eller mappen som skal skrives</translation>
    </message>
    <message>
        <source>ID,ID,…: write only the meshes of these objects, and no terrain</source>
        <translation>ID,ID,…: skriv bare 3D-nettene til disse objektene, uten terreng</translation>
    </message>
    <message>
        <source>A JPEG or PNG file for a package’s place in the player’s menu</source>
        <translation>En JPEG- eller PNG-fil som viser pakken i spillerens meny</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Ingen problemer.</translation>
    </message>
    <message>
        <source>List the bundled examples</source>
        <translation>Vis eksemplene som følger med</translation>
    </message>
    <message>
        <source>Print a scenario’s problems; status 1 if any is an error</source>
        <translation>Skriv ut problemene i et scenario; status 1 hvis noen av dem er feil</translation>
    </message>
    <message>
        <source>List every type and property</source>
        <translation>Vis alle typer og egenskaper</translation>
    </message>
    <message>
        <source>As a JSON Schema, for text editors</source>
        <translation>Som JSON Schema, for tekstredigeringsprogrammer</translation>
    </message>
    <message>
        <source>As the manual’s reference page</source>
        <translation>Som referansesiden i håndboken</translation>
    </message>
    <message>
        <source>List a scenario’s objects</source>
        <translation>Vis objektene i et scenario</translation>
    </message>
    <message>
        <source>Only those of this type</source>
        <translation>Bare de av denne typen</translation>
    </message>
    <message>
        <source>“%1” is not two numbers.</source>
        <translation>«%1» er ikke to tall.</translation>
    </message>
    <message>
        <source>Write them with decimal points and a comma between, as in 7.5,60.25.</source>
        <translation>Skriv dem med desimalpunktum og komma mellom, som i 7.5,60.25.</translation>
    </message>
    <message>
        <source>Write the size as in 1280x720, with each side from 16 to 8192.</source>
        <translation>Skriv størrelsen som i 1280x720, med hver side fra 16 til 8192.</translation>
    </message>
    <message>
        <source>The scenario has no place on Earth.</source>
        <translation>Scenarioet har ikke noe sted på jorden.</translation>
    </message>
    <message>
        <source>Use --xy, or import an elevation file.</source>
        <translation>Bruk --xy, eller importer en høydefil.</translation>
    </message>
    <message>
        <source>There is no such place on Earth.</source>
        <translation>Det finnes ikke noe slikt sted på jorden.</translation>
    </message>
    <message>
        <source>Give the longitude first, from -180 to 180, and then the latitude, from -90 to 90.</source>
        <translation>Oppgi først lengdegraden, fra -180 til 180, og så breddegraden, fra -90 til 90.</translation>
    </message>
    <message>
        <source>Give either --xy or --lonlat.</source>
        <translation>Oppgi enten --xy eller --lonlat.</translation>
    </message>
    <message>
        <source>That place is off the map, which ends 1000 km from its middle.</source>
        <translation>Stedet er utenfor kartet, som slutter 1000 km fra midten.</translation>
    </message>
    <message>
        <source>Check the order of the two numbers.</source>
        <translation>Kontroller rekkefølgen på de to tallene.</translation>
    </message>
    <message>
        <source>That place is outside the elevation file, so its height is made up.</source>
        <translation>Stedet er utenfor høydefilen, så høyden er oppdiktet.</translation>
    </message>
    <message>
        <source>The renderer failed: %1.</source>
        <translation>Opptegningen mislyktes: %1.</translation>
    </message>
    <message>
        <source>Check the installation and the graphics driver.</source>
        <translation>Kontroller installasjonen og grafikkdriveren.</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Filen som skal skrives</translation>
    </message>
    <message>
        <source>Print the height of the ground at a place</source>
        <translation>Skriv ut bakkens høyde på et sted</translation>
    </message>
    <message>
        <source>X,Y: metres east and north of the middle of the map</source>
        <translation>X,Y: meter øst og nord for midten av kartet</translation>
    </message>
    <message>
        <source>LON,LAT: degrees on WGS 84</source>
        <translation>LON,LAT: grader i WGS 84</translation>
    </message>
    <message>
        <source>Draw a picture of a scenario</source>
        <translation>Tegn et bilde av et scenario</translation>
    </message>
    <message>
        <source>overview (the default), top, cab, outside, planet, or the name of a marker or a saved view</source>
        <translation>overview (standard), top, cab, outside, planet, eller navnet på en markør eller en lagret visning</translation>
    </message>
    <message>
        <source>WxH in pixels; 1280x720 by default</source>
        <translation>BxH i piksler; standard er 1280x720</translation>
    </message>
    <message>
        <source>Run for this many seconds first</source>
        <translation>Kjør først i så mange sekunder</translation>
    </message>
    <message>
        <source>“high” by default</source>
        <translation>Standard er «high»</translation>
    </message>
    <message>
        <source>default %1</source>
        <translation>standard %1</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referanse</translation>
    </message>
    <message>
        <source>Every type of object, as `waywright schema --markdown` lists it. Each also has a `name` and a `note`.</source>
        <translation>Alle objekttyper, slik `waywright schema --markdown` viser dem. Hver av dem har også `name` og `note`.</translation>
    </message>
    <message>
        <source>| Key | Label | Takes | Means |</source>
        <translation>| Nøkkel | Etikett | Godtar | Betyr |</translation>
    </message>
    <message>
        <source>This is neither a scenario nor a git revision of one. %1</source>
        <translation>Dette er verken et scenario eller en git-revisjon av et. %1</translation>
    </message>
    <message>
        <source>Give a folder, a package, or REVISION:FOLDER.</source>
        <translation>Oppgi en mappe, en pakke eller REVISJON:MAPPE.</translation>
    </message>
    <message>
        <source>The report has no pictures.</source>
        <translation>Rapporten har ingen bilder.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Ingenting er endret.</translation>
    </message>
    <message>
        <source>%1 is not merged yet.</source>
        <translation>%1 er ikke flettet ennå.</translation>
    </message>
    <message>
        <source>%1, now %2:</source>
        <translation>%1, nå %2:</translation>
    </message>
    <message>
        <source>Both sides have changed this.</source>
        <translation>Begge sider har endret dette.</translation>
    </message>
    <message>
        <source>Open the scenario in the studio to choose, or keep one side in a text editor.</source>
        <translation>Åpne scenarioet i studioet for å velge, eller behold én side i et tekstredigeringsprogram.</translation>
    </message>
    <message>
        <source>There is no scenario here.</source>
        <translation>Det er ikke noe scenario her.</translation>
    </message>
    <message>
        <source>Give three scenarios’ folders, or three files.</source>
        <translation>Oppgi tre scenariomapper eller tre filer.</translation>
    </message>
    <message>
        <source>Both sides have changed this file, and it cannot be merged.</source>
        <translation>Begge sider har endret denne filen, og den kan ikke flettes.</translation>
    </message>
    <message>
        <source>Copy the one to keep over the other, and merge again.</source>
        <translation>Kopier den du vil beholde, over den andre, og flett på nytt.</translation>
    </message>
    <message>
        <source>Git now merges and compares scenarios by object here. Commit %1; every clone needs this command once.</source>
        <translation>Git fletter og sammenligner nå scenarioer objekt for objekt her. Sjekk inn %1; hver klone trenger denne kommandoen én gang.</translation>
    </message>
    <message>
        <source>Say what has changed between two versions of a scenario</source>
        <translation>Vis hva som er endret mellom to versjoner av et scenario</translation>
    </message>
    <message>
        <source>The older: a folder, a package, a git revision, or REVISION:FOLDER</source>
        <translation>Den eldste: en mappe, en pakke, en git-revisjon eller REVISJON:MAPPE</translation>
    </message>
    <message>
        <source>The newer, likewise; the present folder by default</source>
        <translation>Den nyeste, på samme måte; standard er gjeldende mappe</translation>
    </message>
    <message>
        <source>Write an HTML page, with pictures of each changed place</source>
        <translation>Skriv en HTML-side med bilder av hvert sted som er endret</translation>
    </message>
    <message>
        <source>Merge three files or three scenarios by object and property; status 1 if conflicts are left</source>
        <translation>Flett tre filer eller tre scenarioer etter objekt og egenskap; status 1 hvis det gjenstår konflikter</translation>
    </message>
    <message>
        <source>What both started from</source>
        <translation>Det begge tok utgangspunkt i</translation>
    </message>
    <message>
        <source>One side. It gets the result</source>
        <translation>Den ene siden. Den får resultatet</translation>
    </message>
    <message>
        <source>The other side</source>
        <translation>Den andre siden</translation>
    </message>
    <message>
        <source>What to call the file in messages</source>
        <translation>Hva filen skal kalles i meldinger</translation>
    </message>
    <message>
        <source>Make a git repository merge and compare scenarios by object</source>
        <translation>Få et git-repositorium til å flette og sammenligne scenarioer objekt for objekt</translation>
    </message>
    <message>
        <source>A folder in it; the present one by default</source>
        <translation>En mappe i det; standard er gjeldende mappe</translation>
    </message>
    <message>
        <source>What “git diff” calls, once git-setup has been run</source>
        <translation>Det «git diff» kaller når git-setup er kjørt</translation>
    </message>
    <message>
        <source>As git gives them</source>
        <translation>Slik git oppgir dem</translation>
    </message>
    <message>
        <source>Use a whole number from 0 up.</source>
        <translation>Bruk et heltall fra 0 og oppover.</translation>
    </message>
    <message>
        <source>Write ID.KEY=VALUE.</source>
        <translation>Skriv ID.NØKKEL=VERDI.</translation>
    </message>
    <message>
        <source>The scenario has nothing to drive, so a run would never end.</source>
        <translation>Scenarioet har ingenting å kjøre, så en kjøring ville aldri ta slutt.</translation>
    </message>
    <message>
        <source>Add a vehicle, or give --for.</source>
        <translation>Legg til et kjøretøy, eller oppgi --for.</translation>
    </message>
    <message>
        <source>Its program was stopped, or the file is damaged there.</source>
        <translation>Programmet ble stoppet, eller filen er skadet der.</translation>
    </message>
    <message>
        <source>An exercise’s id or name, or “none” for a free drive; the first by default</source>
        <translation>ID-en eller navnet til en øvelse, eller «none» for fri kjøring; standard er den første</translation>
    </message>
    <message>
        <source>Write every value to this file, once a second or at each step of a model</source>
        <translation>Skriv alle verdier til denne filen, hvert sekund eller for hvert steg i en modell</translation>
    </message>
    <message>
        <source>Write the report to this HTML file</source>
        <translation>Skriv rapporten til denne HTML-filen</translation>
    </message>
    <message>
        <source>Run a scenario without a window, as fast as possible</source>
        <translation>Kjør et scenario uten vindu, så fort som mulig</translation>
    </message>
    <message>
        <source>Who takes the student’s seat; “auto” by default</source>
        <translation>Hvem som tar elevens plass; standard er «auto»</translation>
    </message>
    <message>
        <source>Stop after this many seconds, if it has not ended</source>
        <translation>Stopp etter så mange sekunder, hvis det ikke er slutt</translation>
    </message>
    <message>
        <source>The seed of whatever is random</source>
        <translation>Frøet for alt som er tilfeldig</translation>
    </message>
    <message>
        <source>ID.KEY=VALUE: change a property for this run only</source>
        <translation>ID.NØKKEL=VERDI: endre en egenskap bare for denne kjøringen</translation>
    </message>
    <message>
        <source>Write a recording to this file</source>
        <translation>Skriv et opptak til denne filen</translation>
    </message>
    <message>
        <source>The name in the recording and the report</source>
        <translation>Navnet i opptaket og rapporten</translation>
    </message>
    <message>
        <source>Simulate a recording again</source>
        <translation>Simuler et opptak på nytt</translation>
    </message>
    <message>
        <source>A .wayrec file</source>
        <translation>En .wayrec-fil</translation>
    </message>
    <message>
        <source>Keep this in the recording, as the instructor’s closing comment</source>
        <translation>Lagre dette i opptaket som instruktørens sluttkommentar</translation>
    </message>
    <message>
        <source>Write an exercise’s briefing, timetable and route sheet as a page to print</source>
        <translation>Skriv orienteringen, ruteplanen og strekningsoversikten til en øvelse som en side for utskrift</translation>
    </message>
    <message>
        <source>The HTML file to write</source>
        <translation>HTML-filen som skal skrives</translation>
    </message>
    <message>
        <source>Use a whole number from 0 to %1.</source>
        <translation>Bruk et heltall fra 0 til %1.</translation>
    </message>
    <message>
        <source>Students open %1 and give the code %2, or use this link:</source>
        <translation>Elevene åpner %1 og oppgir koden %2, eller bruker denne lenken:</translation>
    </message>
    <message>
        <source>On this machine’s other network: %1</source>
        <translation>På maskinens andre nettverk: %1</translation>
    </message>
    <message>
        <source>To try a device before the lesson, open %1#test on it.</source>
        <translation>For å prøve en enhet før timen åpner du %1#test på den.</translation>
    </message>
    <message>
        <source>The instructor’s console, whose link is a secret:</source>
        <translation>Instruktørens konsoll, med hemmelig lenke:</translation>
    </message>
    <message>
        <source>Ctrl+C ends the class. To go on with it later, serve its folder:</source>
        <translation>Ctrl+C avslutter klassen. For å fortsette senere kjører du serve på mappen:</translation>
    </message>
    <message>
        <source>The class is paused until you start it from the console.</source>
        <translation>Klassen står på pause til du starter den fra konsollen.</translation>
    </message>
    <message>
        <source>Host a class, which joins from browsers, headsets and the player</source>
        <translation>Vær vert for en klasse som deltar fra nettlesere, VR-briller og spilleren</translation>
    </message>
    <message>
        <source>A scenario’s folder, a package, or the folder of a class to go on with</source>
        <translation>En scenariomappe, en pakke eller mappen til en klasse som skal fortsette</translation>
    </message>
    <message>
        <source>The address to listen on; all of this machine’s by default</source>
        <translation>Adressen det skal lyttes på; standard er alle maskinens adresser</translation>
    </message>
    <message>
        <source>Give an address such as 192.168.1.20.</source>
        <translation>Oppgi en adresse som 192.168.1.20.</translation>
    </message>
    <message>
        <source>%1 by default; 0 picks a free one</source>
        <translation>Standard er %1; 0 velger en ledig</translation>
    </message>
    <message>
        <source>How many students share a world: 1 gives each their own, and 0, the default, all one</source>
        <translation>Hvor mange elever som deler en verden: 1 gir hver sin, og 0 (standard) gir én felles</translation>
    </message>
    <message>
        <source>Wait for the instructor to start it</source>
        <translation>Vent til instruktøren starter den</translation>
    </message>
    <message>
        <source>A new folder for the class’s list and recordings</source>
        <translation>En ny mappe for klassens liste og opptak</translation>
    </message>
    <message>
        <source>The school’s own certificate, as a PEM file</source>
        <translation>Skolens eget sertifikat, som PEM-fil</translation>
    </message>
    <message>
        <source>Its private key, if that is in another file</source>
        <translation>Den private nøkkelen, hvis den ligger i en annen fil</translation>
    </message>
    <message>
        <source>The address that students use: a reverse proxy’s, or the one in the certificate</source>
        <translation>Adressen elevene bruker: adressen til en omvendt proxy, eller den i sertifikatet</translation>
    </message>
    <message>
        <source>Test whether this machine can reach a class</source>
        <translation>Test om denne maskinen kan nå en klasse</translation>
    </message>
    <message>
        <source>The students’ link</source>
        <translation>Elevenes lenke</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>%1  Paused</source>
        <translation>%1  Pause</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Meny</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsett</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Ovenfra</translation>
    </message>
    <message>
        <source>Outside view</source>
        <translation>Utenfra</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Raskere</translation>
    </message>
    <message>
        <source>Automatic driver</source>
        <translation>Automatisk fører</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Forstørr</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Vindu</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>Add a stock, and drag from the dot under it to make a flow. For animals and people, add a kind of agent from the library.</source>
        <translation>Legg til en beholdning, og dra fra prikken under den for å lage en strøm. For dyr og mennesker legger du til en agenttype fra biblioteket.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Blue planet</source>
        <translation>Blå planet</translation>
    </message>
    <message>
        <source>A whole planet, with a short railway at the foot of its mountains. Come down from orbit and land, or drive the train. The moon and the other planets can be flown to.</source>
        <translation>En hel planet, med en kort jernbane ved foten av fjellene. Kom ned fra bane og land, eller kjør toget. Du kan fly til månen og de andre planetene.</translation>
    </message>
    <message>
        <source>First drive</source>
        <translation>Første kjøretur</translation>
    </message>
    <message>
        <source>Take the train from Lia to Vik. Wait for the exit signal to clear, keep to the speed limit, obey the distant signals, and stop just short of the buffer stop.</source>
        <translation>Kjør toget fra Lia til Vik. Vent til utkjørsignalet viser kjør, hold fartsgrensen, følg forsignalene, og stopp like foran endebutten.</translation>
    </message>
    <message>
        <source>Vik</source>
        <translation>Vik</translation>
    </message>
    <message>
        <source>Fishery</source>
        <translation>Fiskeri</translation>
    </message>
    <message>
        <source>Eight boats share one stock of fish, which grows fastest when it is half full. The season opens on day 2. Choose how many hours a day they may fish, so that there are still plenty of fish after 30 days.</source>
        <translation>Åtte båter deler én fiskebestand, som vokser raskest når den er halvfull. Sesongen åpner på dag 2. Velg hvor mange timer om dagen de får fiske, slik at det fortsatt er rikelig med fisk etter 30 dager.</translation>
    </message>
    <message>
        <source>Fjord line</source>
        <translation>Fjordbanen</translation>
    </message>
    <message>
        <source>Take the regional along the fjord from Vik to Sund. Call at Nes, where you cross a goods train, and at Straum. Open the doors at each platform, and leave on time.</source>
        <translation>Kjør regiontoget langs fjorden fra Vik til Sund. Stopp på Nes, der du krysser et godstog, og på Straum. Åpne dørene ved hver plattform, og kjør i rute.</translation>
    </message>
    <message>
        <source>From the air</source>
        <translation>Fra luften</translation>
    </message>
    <message>
        <source>Hillside</source>
        <translation>Åsside</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Flokk</translation>
    </message>
    <message>
        <source>No bird leads. Each only looks at those near it: it closes in on them, turns their way, and keeps out of their way. See how far they have to see to form a flock, and release a hawk.</source>
        <translation>Ingen fugl leder. Hver av dem ser bare på de nærmeste: Den nærmer seg dem, svinger samme vei og unngår å kollidere. Finn ut hvor langt de må se for å danne en flokk, og slipp løs en hauk.</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Skog</translation>
    </message>
    <message>
        <source>Lumberjacks fell a wood, and deer flee from them. Trees grow back only while rain keeps the soil wet: each one takes 100 units of water. Choose how many lumberjacks work, so that half of the wood still stands after 60 days.</source>
        <translation>Tømmerhoggere feller en skog, og hjorten flykter fra dem. Trærne vokser bare opp igjen så lenge regnet holder jorden fuktig: Hvert tre tar 100 enheter vann. Velg hvor mange tømmerhoggere som skal arbeide, slik at halve skogen fortsatt står etter 60 dager.</translation>
    </message>
    <message>
        <source>Level crossing</source>
        <translation>Planovergang</translation>
    </message>
    <message>
        <source>Drive through the village to the dairy. The road crosses the railway, and a train is due.</source>
        <translation>Kjør gjennom bygda til meieriet. Veien krysser jernbanen, og et tog er ventet.</translation>
    </message>
    <message>
        <source>The dairy</source>
        <translation>Meieriet</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Dam</translation>
    </message>
    <message>
        <source>Frogs keep to their lily pads and snap at butterflies. The sun dries the pond. Make it rain to keep it filled for a minute and a half, release butterflies, and move a frog to see it find a pad again.</source>
        <translation>Froskene holder seg på nøkkerosebladene og snapper etter sommerfugler. Solen tørker ut dammen. La det regne for å holde den fylt i halvannet minutt, slipp ut sommerfugler, og flytt en frosk for å se den finne et blad igjen.</translation>
    </message>
    <message>
        <source>Sky circuit</source>
        <translation>Himmelbanen</translation>
    </message>
    <message>
        <source>Race 29 rivals for three laps, through a loop and a corkscrew, round a cylinder and over a jump. Hold W for thrust, and steer with A and D. Space boosts, but spends the energy that keeps you flying; the pink strip gives it back.</source>
        <translation>Kjør tre runder mot 29 rivaler, gjennom en loop og en korketrekker, rundt en sylinder og over et hopp. Hold W for skyvekraft, og styr med A og D. Mellomrom gir turbo, men bruker av energien som holder deg i luften; den rosa stripen fyller den opp igjen.</translation>
    </message>
    <message>
        <source>Station shunting</source>
        <translation>Skifting på stasjonen</translation>
    </message>
    <message>
        <source>Fetch the three wagons from the siding and leave them in track 2. Draw forward to the headshunt, get out and throw the hand switch, set back, couple, and take them round.</source>
        <translation>Hent de tre vognene fra sidesporet, og sett dem i spor 2. Trekk frem til uttrekkssporet, gå ut og legg om håndvekselen, rygg, koble til, og kjør dem rundt.</translation>
    </message>
    <message>
        <source>Town drive</source>
        <translation>Bykjøring</translation>
    </message>
    <message>
        <source>Drive through the town to the school, as navigation tells you. Keep to the limits, obey the signs and the lights, indicate, and be ready for anything.</source>
        <translation>Kjør gjennom byen til skolen, slik navigasjonen viser. Hold fartsgrensene, følg skilt og lys, bruk blinklys, og vær forberedt på alt.</translation>
    </message>
    <message>
        <source>The bank</source>
        <translation>Banken</translation>
    </message>
    <message>
        <source>The mill</source>
        <translation>Møllen</translation>
    </message>
    <message>
        <source>The offices</source>
        <translation>Kontorene</translation>
    </message>
    <message>
        <source>The school</source>
        <translation>Skolen</translation>
    </message>
    <message>
        <source>Come down from orbit</source>
        <translation>Kom ned fra bane</translation>
    </message>
    <message>
        <source>Fly down with W, and turn by dragging or with the arrows. L lands, and then you can walk.</source>
        <translation>Fly ned med W, og sving ved å dra eller med piltastene. L lander, og så kan du gå.</translation>
    </message>
    <message>
        <source>Drive the coast line</source>
        <translation>Kjør kystbanen</translation>
    </message>
    <message>
        <source>Wait for the signal, drive to the end of the line, and stop short of the buffer stop.</source>
        <translation>Vent på signalet, kjør til enden av banen, og stopp foran endebutten.</translation>
    </message>
    <message>
        <source>Stop at the end of the line</source>
        <translation>Stopp ved enden av banen</translation>
    </message>
    <message>
        <source>Land, and stand on the ground</source>
        <translation>Land, og stå på bakken</translation>
    </message>
    <message>
        <source>From Lia to Vik</source>
        <translation>Fra Lia til Vik</translation>
    </message>
    <message>
        <source>The distant signal ahead says: expect stop. Shut off the power, and begin to brake.</source>
        <translation>Forsignalet foran viser «forvent stopp». Slå av pådraget, og begynn å bremse.</translation>
    </message>
    <message>
        <source>Keep the fish</source>
        <translation>Ta vare på fisken</translation>
    </message>
    <message>
        <source>Have 300 t of fish on day 30</source>
        <translation>Ha 300 t fisk på dag 30</translation>
    </message>
    <message>
        <source>Land 1,500 t</source>
        <translation>Lever 1500 t</translation>
    </message>
    <message>
        <source>The stock has collapsed: the boats took fish faster than they could grow.</source>
        <translation>Bestanden har brutt sammen: Båtene tok fisken raskere enn den kunne vokse.</translation>
    </message>
    <message>
        <source>Exam: Vik to Nes</source>
        <translation>Prøve: Vik til Nes</translation>
    </message>
    <message>
        <source>Take the regional from Vik to Nes, on time, and stop at the platform. Be ready for anything.</source>
        <translation>Kjør regiontoget fra Vik til Nes, i rute, og stopp ved plattformen. Vær forberedt på alt.</translation>
    </message>
    <message>
        <source>A signal fails</source>
        <translation>Et signal svikter</translation>
    </message>
    <message>
        <source>One of the signals at Nes has failed. Stop before it, call the dispatcher, and pass it only when you have permission. The exercise ends a kilometre beyond Nes.</source>
        <translation>Et av signalene på Nes har sviktet. Stopp foran det, ring togleder, og kjør forbi først når du har fått tillatelse. Øvelsen slutter en kilometer etter Nes.</translation>
    </message>
    <message>
        <source>Vik to Sund</source>
        <translation>Vik til Sund</translation>
    </message>
    <message>
        <source>Call the dispatcher</source>
        <translation>Ring togleder</translation>
    </message>
    <message>
        <source>Stop at Nes</source>
        <translation>Stopp på Nes</translation>
    </message>
    <message>
        <source>Call at Nes</source>
        <translation>Gjør opphold på Nes</translation>
    </message>
    <message>
        <source>Get past Nes</source>
        <translation>Kom forbi Nes</translation>
    </message>
    <message>
        <source>Call at Straum</source>
        <translation>Gjør opphold på Straum</translation>
    </message>
    <message>
        <source>End the run at Sund</source>
        <translation>Avslutt kjøringen på Sund</translation>
    </message>
    <message>
        <source>There are people near the line ahead.</source>
        <translation>Det er folk nær sporet lenger fremme.</translation>
    </message>
    <message>
        <source>How fast may you go past a failed signal?</source>
        <translation>Hvor fort kan du kjøre forbi et signal med feil?</translation>
    </message>
    <message>
        <source>20 km/h
40 km/h
The line’s own limit</source>
        <translation>20 km/t
40 km/t
Banens egen fartsgrense</translation>
    </message>
    <message>
        <source>Flying blind</source>
        <translation>I blinde</translation>
    </message>
    <message>
        <source>The birds start in fog, and see nobody. Raise their sight until they fly as one.</source>
        <translation>Fuglene starter i tåke og ser ingen. Øk synsvidden til de flyr som én.</translation>
    </message>
    <message>
        <source>Watch the flock</source>
        <translation>Se på flokken</translation>
    </message>
    <message>
        <source>Get nine in ten flying one way</source>
        <translation>Få ni av ti til å fly samme vei</translation>
    </message>
    <message>
        <source>A dry year</source>
        <translation>Et tørt år</translation>
    </message>
    <message>
        <source>No rain falls this year. See what becomes of the wood, even with a small crew.</source>
        <translation>I år faller det ikke regn. Se hvordan det går med skogen, selv med et lite arbeidslag.</translation>
    </message>
    <message>
        <source>A wood that lasts</source>
        <translation>En skog som varer</translation>
    </message>
    <message>
        <source>Bring in 70 logs</source>
        <translation>Hent inn 70 stokker</translation>
    </message>
    <message>
        <source>Have 60 trees on day 60</source>
        <translation>Ha 60 trær på dag 60</translation>
    </message>
    <message>
        <source>Across the railway</source>
        <translation>Over jernbanen</translation>
    </message>
    <message>
        <source>Stop at the dairy</source>
        <translation>Stopp ved meieriet</translation>
    </message>
    <message>
        <source>A shower</source>
        <translation>En regnbyge</translation>
    </message>
    <message>
        <source>Watch the pond sink for a while, and rise again when a shower comes.</source>
        <translation>Se dammen synke en stund, og stige igjen når det kommer en byge.</translation>
    </message>
    <message>
        <source>Keep the pond</source>
        <translation>Ta vare på dammen</translation>
    </message>
    <message>
        <source>Keep it half full for 90 s</source>
        <translation>Hold den halvfull i 90 s</translation>
    </message>
    <message>
        <source>The pond is less than half full. It needed rain.</source>
        <translation>Dammen er under halvfull. Den trengte regn.</translation>
    </message>
    <message>
        <source>Finish the grand prix</source>
        <translation>Fullfør grand prix-løpet</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Fly for as long as you like. Q and E strafe, and both together make a quick turn.</source>
        <translation>Fly så lenge du vil. Q og E flytter deg sidelengs, og begge sammen gir en rask sving.</translation>
    </message>
    <message>
        <source>The cup</source>
        <translation>Cupen</translation>
    </message>
    <message>
        <source>Two laps of each of two circuits. Be among the first six on points.</source>
        <translation>To runder på hver av to racerbaner. Bli blant de seks beste på poeng.</translation>
    </message>
    <message>
        <source>Time trial</source>
        <translation>Tidskjøring</translation>
    </message>
    <message>
        <source>Three laps in 2:15. The ghost flies as an expert does, until you have a lap of your own for it to repeat.</source>
        <translation>Tre runder på 2:15. Spøkelset flyr som en ekspert til du har en egen runde det kan gjenta.</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>To spillere</translation>
    </message>
    <message>
        <source>The first player has W, A and D, and the second has the arrows.</source>
        <translation>Den første spilleren har W, A og D, og den andre har piltastene.</translation>
    </message>
    <message>
        <source>Fetch the wagons</source>
        <translation>Hent vognene</translation>
    </message>
    <message>
        <source>Couple to the wagons</source>
        <translation>Koble til vognene</translation>
    </message>
    <message>
        <source>Leave them in track 2</source>
        <translation>Sett dem i spor 2</translation>
    </message>
    <message>
        <source>To the school</source>
        <translation>Til skolen</translation>
    </message>
    <message>
        <source>Stop at the school</source>
        <translation>Stopp ved skolen</translation>
    </message>
</context>
<context>
    <name>ExplorerDesk</name>
    <message>
        <source>Destination</source>
        <translation>Reisemål</translation>
    </message>
    <message>
        <source>Next destination</source>
        <translation>Neste reisemål</translation>
    </message>
    <message>
        <source>Fly there</source>
        <translation>Fly dit</translation>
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
        <translation>Beveg</translation>
    </message>
    <message>
        <source>Turn, or drag</source>
        <translation>Snu, eller dra</translation>
    </message>
    <message>
        <source>Rise, sink</source>
        <translation>Stig, synk</translation>
    </message>
    <message>
        <source>Later, earlier</source>
        <translation>Senere, tidligere</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>Ta av</translation>
    </message>
    <message>
        <source>Land and walk</source>
        <translation>Land og gå</translation>
    </message>
</context>
<context>
    <name>ExplorerDisplay</name>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>%1, in system %2</source>
        <translation>%1, i system %2</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Sted</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>Høyde</translation>
    </message>
    <message>
        <source>On foot</source>
        <translation>Til fots</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Fart</translation>
    </message>
    <message>
        <source>Local time</source>
        <translation>Lokal tid</translation>
    </message>
    <message>
        <source>Afloat</source>
        <translation>På vannet</translation>
    </message>
</context>
<context>
    <name>GraphNode</name>
    <message>
        <source>%1 (preview)</source>
        <translation>%1 (forhåndsvisning)</translation>
    </message>
    <message>
        <source>%1 (unused)</source>
        <translation>%1 (ubrukt)</translation>
    </message>
</context>
<context>
    <name>ModelDesk</name>
    <message>
        <source>Click there</source>
        <translation>Klikk der</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Verktøy</translation>
    </message>
    <message>
        <source>Click an agent to follow it.</source>
        <translation>Klikk en agent for å følge den.</translation>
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
        <translation>Nå</translation>
    </message>
    <message>
        <source>No route is set.</source>
        <translation>Ingen rute er angitt.</translation>
    </message>
    <message>
        <source>Get back to your lane.</source>
        <translation>Kjør tilbake til kjørefeltet ditt.</translation>
    </message>
    <message>
        <source>No street leads from here to the destination.</source>
        <translation>Ingen gate fører herfra til reisemålet.</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Deretter: %1</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>%1 igjen</translation>
    </message>
    <message>
        <source>You have arrived.</source>
        <translation>Du er fremme.</translation>
    </message>
</context>
<context>
    <name>PilotPanel</name>
    <message>
        <source>Get ready</source>
        <translation>Gjør deg klar</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>km/t</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1: touch a control</source>
        <translation>%1: rør en kontroll</translation>
    </message>
    <message>
        <source>Energy %1 %</source>
        <translation>Energi %1 %</translation>
    </message>
    <message>
        <source>Lap %1 of %2</source>
        <translation>Runde %1 av %2</translation>
    </message>
    <message>
        <source>Lap %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Last lap</source>
        <translation>Siste runde</translation>
    </message>
    <message>
        <source>Best lap</source>
        <translation>Beste runde</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Mellomtid</translation>
    </message>
</context>
<context>
    <name>PlayerMenu</name>
    <message>
        <source>Your name</source>
        <translation>Navnet ditt</translation>
    </message>
</context>
<context>
    <name>RaceDesk</name>
    <message>
        <source>Thrust</source>
        <translation>Skyvekraft</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Styr</translation>
    </message>
    <message>
        <source>Strafe</source>
        <translation>Sideveis</translation>
    </message>
    <message>
        <source>Quick turn</source>
        <translation>Hurtigsving</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>Nose down, up</source>
        <translation>Nese ned, opp</translation>
    </message>
    <message>
        <source>Back to the track</source>
        <translation>Tilbake til banen</translation>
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
        <translation>Tid for å bestå</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>It may be cut short or damaged: export it again.</source>
        <translation>Den kan være avkortet eller skadet: eksporter den på nytt.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1).</source>
        <translation>Dette er ikke gyldig JSON (%1).</translation>
    </message>
    <message>
        <source>This is not valid XML (%1).</source>
        <translation>Dette er ikke gyldig XML (%1).</translation>
    </message>
    <message>
        <source>It has no lines, only points or areas.</source>
        <translation>Den har ingen linjer, bare punkter eller flater.</translation>
    </message>
    <message>
        <source>Export the railway as a line, a track or a route.</source>
        <translation>Eksporter jernbanen som en linje, et spor eller en rute.</translation>
    </message>
    <message>
        <source>Lines, as track</source>
        <translation>Linjer, som spor</translation>
    </message>
    <message>
        <source>The signal system “%1” is not known, so its signals are Norwegian ones.</source>
        <translation>Signalsystemet «%1» er ukjent, så signalene blir norske.</translation>
    </message>
    <message>
        <source>Choose other kinds for them, or make your own.</source>
        <translation>Velg andre typer for dem, eller lag dine egne.</translation>
    </message>
    <message>
        <source>Track %1</source>
        <translation>Spor %1</translation>
    </message>
    <message>
        <source>“%1” is missing here, or empty.</source>
        <translation>«%1» mangler her eller er tom.</translation>
    </message>
    <message>
        <source>Add it, as railtoolkit’s schema 2022.05 says.</source>
        <translation>Legg den til, slik railtoolkits skjema 2022.05 sier.</translation>
    </message>
    <message numerus="yes">
        <source>This row does not have %n number(s).</source>
        <translation>
            <numerusform>Denne raden har ikke %n tall.</numerusform>
            <numerusform>Denne raden har ikke %n tall.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write decimals with a point, and commas between the numbers.</source>
        <translation>Skriv desimaler med punktum, og komma mellom tallene.</translation>
    </message>
    <message>
        <source>This section does not start after the one before it.</source>
        <translation>Denne seksjonen starter ikke etter den forrige.</translation>
    </message>
    <message>
        <source>Put the rows in order.</source>
        <translation>Sett radene i rekkefølge.</translation>
    </message>
    <message>
        <source>A path needs two rows or more, and may be %1 km long.</source>
        <translation>En strekning trenger minst to rader og kan være %1 km lang.</translation>
    </message>
    <message>
        <source>Its last row marks its end.</source>
        <translation>Siste rad markerer slutten.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Slutt</translation>
    </message>
    <message>
        <source>“%1” is no kind of vehicle.</source>
        <translation>«%1» er ingen kjøretøytype.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Bruk en av disse: %1.</translation>
    </message>
    <message>
        <source>No vehicle has the id “%1”.</source>
        <translation>Ingen kjøretøy har id-en «%1».</translation>
    </message>
    <message>
        <source>There is no free path for “%1”, so only its vehicles were imported.</source>
        <translation>Det er ingen ledig strekning for «%1», så bare kjøretøyene ble importert.</translation>
    </message>
    <message>
        <source>Import a running path first, or choose the vehicles in a train of your own.</source>
        <translation>Importer en strekning først, eller velg kjøretøyene i et eget tog.</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1).</source>
        <translation>Dette er ikke gyldig YAML (%1).</translation>
    </message>
    <message>
        <source>Correct this line in a text editor.</source>
        <translation>Rett denne linjen i et tekstprogram.</translation>
    </message>
    <message>
        <source>railtoolkit paths and trains</source>
        <translation>railtoolkit-strekninger og -tog</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Kryssing</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Sporveksel</translation>
    </message>
    <message>
        <source>%1, distant</source>
        <translation>%1, forsignal</translation>
    </message>
    <message>
        <source>“%1” is too short for a passing loop.</source>
        <translation>«%1» er for kort for et kryssingsspor.</translation>
    </message>
    <message>
        <source>Make it at least %1 long.</source>
        <translation>Gjør lengden minst %1.</translation>
    </message>
    <message>
        <source>%1, exit %2 1</source>
        <translation>%1, utkjør %2 1</translation>
    </message>
    <message>
        <source>%1, exit %2 2</source>
        <translation>%1, utkjør %2 2</translation>
    </message>
    <message>
        <source>%1, entry %2</source>
        <translation>%1, innkjør %2</translation>
    </message>
    <message>
        <source>Junction %1</source>
        <translation>Kryss %1</translation>
    </message>
    <message>
        <source>“%1” bends too sharply for a train, %2 from its start.</source>
        <translation>«%1» svinger for krapt for et tog, %2 fra starten.</translation>
    </message>
    <message>
        <source>Move the points there apart, or make their handles automatic.</source>
        <translation>Flytt punktene der fra hverandre, eller gjør håndtakene automatiske.</translation>
    </message>
    <message>
        <source>“%1” has a curve, %2 from its start, that is too tight for its speed limit.</source>
        <translation>«%1» har en kurve, %2 fra starten, som er for krapp for fartsgrensen.</translation>
    </message>
    <message>
        <source>Ease the curve, or lower the limit to %1.</source>
        <translation>Gjør kurven slakere, eller senk grensen til %1.</translation>
    </message>
    <message>
        <source>Limit the Curve</source>
        <translation>Senk farten i kurven</translation>
    </message>
    <message>
        <source>“%1” meets another track at too sharp an angle for a train.</source>
        <translation>«%1» møter et annet spor i for skarp vinkel for et tog.</translation>
    </message>
    <message>
        <source>Bend its end to run the same way.</source>
        <translation>Bøy enden så den går samme vei.</translation>
    </message>
    <message>
        <source>“%1” ends where the map was cut off.</source>
        <translation>«%1» slutter der kartet ble kuttet.</translation>
    </message>
    <message>
        <source>“%1” starts where the map was cut off.</source>
        <translation>«%1» starter der kartet ble kuttet.</translation>
    </message>
    <message>
        <source>Draw it on, or untick “Cut off by the map” for a buffer stop.</source>
        <translation>Tegn videre, eller fjern haken for «Kuttet av kartet» for å få en endebutt.</translation>
    </message>
    <message>
        <source>There is a gap between the end of “%1” and “%2”.</source>
        <translation>Det er et gap mellom enden av «%1» og «%2».</translation>
    </message>
    <message>
        <source>Draw from its end onto the other track, or move it away.</source>
        <translation>Tegn fra enden inn på det andre sporet, eller flytt det bort.</translation>
    </message>
    <message>
        <source>Close the Gap</source>
        <translation>Lukk gapet</translation>
    </message>
    <message>
        <source>The tracks at “%1” cross too steeply for a slip.</source>
        <translation>Sporene ved «%1» krysser i for stor vinkel for en kryssveksel.</translation>
    </message>
    <message>
        <source>Let them cross at under 25°, or make it a diamond crossing.</source>
        <translation>La dem krysse i under 25°, eller gjør det til et sporkryss.</translation>
    </message>
    <message>
        <source>Make It a Diamond</source>
        <translation>Gjør til sporkryss</translation>
    </message>
    <message>
        <source>“%1” meets “%2” at another height.</source>
        <translation>«%1» møter «%2» i en annen høyde.</translation>
    </message>
    <message>
        <source>Let one of them follow the ground, in the Profile panel.</source>
        <translation>La ett av dem følge bakken, i panelet Profil.</translation>
    </message>
    <message>
        <source>No tracks meet at “%1”.</source>
        <translation>Ingen spor møtes ved «%1».</translation>
    </message>
    <message>
        <source>Slide it to where they do, or delete it.</source>
        <translation>Skyv den dit de møtes, eller slett den.</translation>
    </message>
    <message>
        <source>“%1” changes to what it already shows.</source>
        <translation>«%1» skifter til det som allerede vises.</translation>
    </message>
    <message>
        <source>Let it show something else at first, such as stop.</source>
        <translation>La det vise noe annet først, for eksempel stopp.</translation>
    </message>
    <message>
        <source>Start at Stop</source>
        <translation>Start i stopp</translation>
    </message>
    <message>
        <source>The condition of “%1” can never be true.</source>
        <translation>Betingelsen til «%1» kan aldri bli sann.</translation>
    </message>
    <message>
        <source>Choose a train, signal or switch, and a test that suits it.</source>
        <translation>Velg et tog, et signal eller en sporveksel, og en test som passer.</translation>
    </message>
    <message>
        <source>A train that waits at “%1” is in the way at “%2”.</source>
        <translation>Et tog som venter ved «%1», står i veien ved «%2».</translation>
    </message>
    <message>
        <source>Move it further back.</source>
        <translation>Flytt det lenger bak.</translation>
    </message>
    <message>
        <source>Move It Back</source>
        <translation>Flytt det bakover</translation>
    </message>
    <message>
        <source>“%1” has no main signal after it, so it always warns of a stop.</source>
        <translation>«%1» har ikke noe hovedsignal etter seg, så det varsler alltid stopp.</translation>
    </message>
    <message>
        <source>Place a main signal further on, or turn this one round.</source>
        <translation>Plasser et hovedsignal lenger fram, eller snu dette.</translation>
    </message>
    <message>
        <source>“%1” stands only %2 before “%3”.</source>
        <translation>«%1» står bare %2 foran «%3».</translation>
    </message>
    <message>
        <source>Move them at least %1 apart, so that every train can stop.</source>
        <translation>Flytt dem minst %1 fra hverandre, så alle tog kan stoppe.</translation>
    </message>
    <message>
        <source>The ground hides “%1” from a driver who is %2 before it.</source>
        <translation>Bakken skjuler «%1» for en fører som er %2 foran det.</translation>
    </message>
    <message>
        <source>Move it to where the line is straighter, or out of the cutting.</source>
        <translation>Flytt det dit banen er rettere, eller ut av skjæringen.</translation>
    </message>
    <message>
        <source>“%1” stands inside “%2”.</source>
        <translation>«%1» står inne i «%2».</translation>
    </message>
    <message>
        <source>Move one of them along the track.</source>
        <translation>Flytt ett av dem langs sporet.</translation>
    </message>
    <message>
        <source>“%1” has no pull to start with.</source>
        <translation>«%1» har ingen trekkraft å starte med.</translation>
    </message>
    <message>
        <source>Give its locomotive a starting pull, or a curve that does not begin at 0 kN.</source>
        <translation>Gi lokomotivet en starttrekkraft, eller en kurve som ikke begynner på 0 kN.</translation>
    </message>
    <message>
        <source>The timetable of “%1” sends it to itself.</source>
        <translation>Ruteplanen til «%1» sender toget til seg selv.</translation>
    </message>
    <message>
        <source>Choose a platform or another place for that row.</source>
        <translation>Velg en plattform eller et annet sted for den raden.</translation>
    </message>
    <message>
        <source>“%1” cannot reach “%2”, forwards or backwards.</source>
        <translation>«%1» kan ikke nå «%2», verken forover eller bakover.</translation>
    </message>
    <message>
        <source>Join the tracks between them, or add a stopping point where it is to change direction.</source>
        <translation>Koble sammen sporene mellom dem, eller legg til et stoppunkt der det skal skifte retning.</translation>
    </message>
    <message>
        <source>It is not clear which train is the student’s, so “%1” is taken.</source>
        <translation>Det er uklart hvilket tog som er elevens, så «%1» brukes.</translation>
    </message>
    <message>
        <source>Tick “The student’s” on exactly one.</source>
        <translation>Kryss av for «Elevens» på nøyaktig ett.</translation>
    </message>
    <message>
        <source>Take It</source>
        <translation>Bruk det</translation>
    </message>
    <message>
        <source>“%1” stands where “%2” does, and has no effect.</source>
        <translation>«%1» står der «%2» står, og har ingen virkning.</translation>
    </message>
    <message>
        <source>Move or delete one of them.</source>
        <translation>Flytt eller slett en av dem.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n vehicle(s).</source>
        <translation>
            <numerusform>«%1» har %n kjøretøy.</numerusform>
            <numerusform>«%1» har %n kjøretøy.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give it from 1 to %1.</source>
        <translation>Gi det fra 1 til %1.</translation>
    </message>
    <message>
        <source>“%1” is longer than its line.</source>
        <translation>«%1» er lengre enn banen sin.</translation>
    </message>
    <message>
        <source>Make the line at least %1 long.</source>
        <translation>Gjør banen minst %1 lang.</translation>
    </message>
    <message>
        <source>“%1” sticks out past the end of its line, so it stands further in.</source>
        <translation>«%1» stikker ut forbi enden av banen, så det står lenger inn.</translation>
    </message>
    <message>
        <source>Move it, or make the line longer.</source>
        <translation>Flytt det, eller gjør banen lengre.</translation>
    </message>
    <message>
        <source>Temporary limit</source>
        <translation>Midlertidig fartsgrense</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>Fartsgrense</translation>
    </message>
    <message>
        <source>Main signal</source>
        <translation>Hovedsignal</translation>
    </message>
    <message>
        <source>Distant signal</source>
        <translation>Forsignal</translation>
    </message>
    <message>
        <source>Shunting signal</source>
        <translation>Skiftesignal</translation>
    </message>
    <message>
        <source>Timetable of %1</source>
        <translation>Ruteplan for %1</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Arrive</source>
        <translation>Ankomst</translation>
    </message>
    <message>
        <source>Depart</source>
        <translation>Avgang</translation>
    </message>
    <message>
        <source>Route sheet</source>
        <translation>Strekningsoversikt</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Hva</translation>
    </message>
    <message>
        <source>Name or speed</source>
        <translation>Navn eller fart</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Enden av banen</translation>
    </message>
    <message>
        <source>Couple to %1</source>
        <translation>Koble til %1</translation>
    </message>
    <message>
        <source>%1, uncouple %2</source>
        <translation>%1, koble fra %2</translation>
    </message>
    <message>
        <source>“%1” stalls %2 after a start.</source>
        <translation>«%1» blir stående %2 etter en start.</translation>
    </message>
    <message>
        <source>Make it lighter or stronger, or ease the gradient.</source>
        <translation>Gjør det lettere eller sterkere, eller gjør stigningen slakere.</translation>
    </message>
    <message>
        <source>The scenario has no train to time.</source>
        <translation>Scenarioet har ikke noe tog å ta tiden på.</translation>
    </message>
    <message>
        <source>Place one on a track, or import one.</source>
        <translation>Plasser et på et spor, eller importer et.</translation>
    </message>
    <message>
        <source>“%1” cannot reach “%2”.</source>
        <translation>«%1» kan ikke nå «%2».</translation>
    </message>
    <message>
        <source>Join the tracks between them, or change its timetable.</source>
        <translation>Koble sammen sporene mellom dem, eller endre ruteplanen.</translation>
    </message>
    <message>
        <source>“%1” has no lamp “%2”.</source>
        <translation>«%1» har ingen lampe «%2».</translation>
    </message>
    <message>
        <source>Write the numbers of its lamps, as in “1 3*”. Only its first %1 lamps can be lit.</source>
        <translation>Skriv numrene på lampene, som i «1 3*». Bare de første %1 lampene kan tennes.</translation>
    </message>
    <message>
        <source>“%1” has no aspect for stop, so it is dark then.</source>
        <translation>«%1» har ikke noe signalbilde for stopp, så da er det mørkt.</translation>
    </message>
    <message>
        <source>End its list with one that needs no signals clear.</source>
        <translation>Avslutt listen med et som ikke krever signaler i kjør.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Spor</translation>
    </message>
    <message>
        <source>A railway line. Tracks are joined wherever they share a point, and a free end has a buffer stop.</source>
        <translation>En jernbanelinje. Spor kobles sammen der de deler et punkt, og en fri ende har endebutt.</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Spor</translation>
    </message>
    <message>
        <source>The highest speed, wherever no other limit is placed on the track.</source>
        <translation>Høyeste hastighet, der ingen annen grense er plassert på sporet.</translation>
    </message>
    <message>
        <source>Most cant</source>
        <translation>Største overhøyde</translation>
    </message>
    <message>
        <source>The outer rail is raised in curves by what their speed calls for, up to this.</source>
        <translation>Ytre skinne heves i kurver så mye som hastigheten krever, opptil dette.</translation>
    </message>
    <message>
        <source>Overhead line</source>
        <translation>Kontaktledning</translation>
    </message>
    <message>
        <source>Shows masts and wire. Trains pull with or without it.</source>
        <translation>Viser master og ledning. Togene trekker både med og uten.</translation>
    </message>
    <message>
        <source>Posts from km</source>
        <translation>Merker fra km</translation>
    </message>
    <message>
        <source>The kilometre at its start. A post stands at each whole one.</source>
        <translation>Kilometeren ved starten. Det står et merke ved hver hele kilometer.</translation>
    </message>
    <message>
        <source>No posts</source>
        <translation>Ingen merker</translation>
    </message>
    <message>
        <source>Cut off by the map</source>
        <translation>Kuttet av kartet</translation>
    </message>
    <message>
        <source>The real line goes on beyond its free ends, so they have no buffer stop.</source>
        <translation>Den virkelige banen fortsetter forbi de frie endene, så de har ingen endebutt.</translation>
    </message>
    <message>
        <source>Switch or crossing</source>
        <translation>Sporveksel eller sporkryss</translation>
    </message>
    <message>
        <source>Names the place where tracks meet, and says how it works. It comes by itself when you draw onto or across a track.</source>
        <translation>Gir navn til stedet der spor møtes, og sier hvordan det virker. Det kommer av seg selv når du tegner inn på eller over et spor.</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Sporveksler</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Where two tracks cross, a slip lets trains change from one to the other, if the angle is under 25°.</source>
        <translation>Der to spor krysser, lar en kryssveksel tog skifte fra det ene til det andre, hvis vinkelen er under 25°.</translation>
    </message>
    <message>
        <source>Switch, or double slip</source>
        <translation>Sporveksel eller dobbel kryssveksel</translation>
    </message>
    <message>
        <source>Diamond crossing</source>
        <translation>Sporkryss</translation>
    </message>
    <message>
        <source>Single slip</source>
        <translation>Enkel kryssveksel</translation>
    </message>
    <message>
        <source>Worked by hand</source>
        <translation>Håndstilt</translation>
    </message>
    <message>
        <source>The interlocking does not move it. The driver walks there and throws it.</source>
        <translation>Sikringsanlegget legger den ikke om. Føreren går dit og legger den om.</translation>
    </message>
    <message>
        <source>Starts diverging</source>
        <translation>Starter i avvik</translation>
    </message>
    <message>
        <source>How it lies when the drive begins.</source>
        <translation>Hvordan den ligger når kjøreturen begynner.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Lengde</translation>
    </message>
    <message>
        <source>How long it is. Its position is its middle.</source>
        <translation>Hvor lang den er. Posisjonen er midtpunktet.</translation>
    </message>
    <message>
        <source>Another limit for a stretch of a track. Its boards come by themselves.</source>
        <translation>En annen fartsgrense for en del av et spor. Skiltene kommer av seg selv.</translation>
    </message>
    <message>
        <source>Speed limits</source>
        <translation>Fartsgrenser</translation>
    </message>
    <message>
        <source>It holds from when a train’s front comes until its rear has left.</source>
        <translation>Den gjelder fra togets front kommer inn til siste vogn er ute.</translation>
    </message>
    <message>
        <source>Temporary</source>
        <translation>Midlertidig</translation>
    </message>
    <message>
        <source>It only lowers the limit, has orange boards, and does not count in the shortest running time.</source>
        <translation>Den bare senker grensen, har oransje skilt og teller ikke med i korteste kjøretid.</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Where passenger trains stop. Name it after its station.</source>
        <translation>Der persontog stopper. Gi den navn etter stasjonen.</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Stopper</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Side</translation>
    </message>
    <message>
        <source>Seen the way that the track was drawn.</source>
        <translation>Sett i retningen sporet ble tegnet.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Høyre</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Venstre</translation>
    </message>
    <message>
        <source>Stopping point</source>
        <translation>Stoppunkt</translation>
    </message>
    <message>
        <source>A place that a timetable can send a train to. Its leading end stops here.</source>
        <translation>Et sted en ruteplan kan sende et tog til. Togets fremre ende stopper her.</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>Signalbilde</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>stopp</translation>
    </message>
    <message>
        <source>proceed slowly</source>
        <translation>kjør sakte</translation>
    </message>
    <message>
        <source>proceed</source>
        <translation>kjør</translation>
    </message>
    <message>
        <source>Go to stop</source>
        <translation>Gå i stopp</translation>
    </message>
    <message>
        <source>Allow proceed slowly</source>
        <translation>Tillat kjør sakte</translation>
    </message>
    <message>
        <source>Allow proceed</source>
        <translation>Tillat kjør</translation>
    </message>
    <message>
        <source>Fail, stuck at stop</source>
        <translation>Svikt, fast i stopp</translation>
    </message>
    <message>
        <source>Fail, with a green lamp out</source>
        <translation>Svikt, med en grønn lampe slukket</translation>
    </message>
    <message>
        <source>Be mended</source>
        <translation>Bli reparert</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posisjon</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>rett fram</translation>
    </message>
    <message>
        <source>diverging</source>
        <translation>avvik</translation>
    </message>
    <message>
        <source>Lie diverging</source>
        <translation>Legg til avvik</translation>
    </message>
    <message>
        <source>Lie straight</source>
        <translation>Legg rett fram</translation>
    </message>
    <message>
        <source>Fail, jammed</source>
        <translation>Svikt, fastkilt</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Fart</translation>
    </message>
    <message>
        <source>Distance run</source>
        <translation>Kjørt strekning</translation>
    </message>
    <message>
        <source>Stops made</source>
        <translation>Utførte stopp</translation>
    </message>
    <message>
        <source>Vehicles coupled</source>
        <translation>Tilkoblede kjøretøy</translation>
    </message>
    <message>
        <source>Power lever</source>
        <translation>Pådragshendel</translation>
    </message>
    <message>
        <source>Brake notch</source>
        <translation>Bremsetrinn</translation>
    </message>
    <message>
        <source>Deceleration</source>
        <translation>Retardasjon</translation>
    </message>
    <message>
        <source>Lateness at this stop</source>
        <translation>Forsinkelse ved dette stoppet</translation>
    </message>
    <message>
        <source>Door state</source>
        <translation>Dørstatus</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>lukket</translation>
    </message>
    <message>
        <source>open</source>
        <translation>åpen</translation>
    </message>
    <message>
        <source>Headlight</source>
        <translation>Frontlys</translation>
    </message>
    <message>
        <source>off</source>
        <translation>av</translation>
    </message>
    <message>
        <source>on</source>
        <translation>på</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Fører</translation>
    </message>
    <message>
        <source>in the cab</source>
        <translation>i førerrommet</translation>
    </message>
    <message>
        <source>on foot</source>
        <translation>til fots</translation>
    </message>
    <message>
        <source>Stop and wait</source>
        <translation>Stopp og vent</translation>
    </message>
    <message>
        <source>Fail, with no traction</source>
        <translation>Svikt, uten trekkraft</translation>
    </message>
    <message>
        <source>A brake</source>
        <translation>En brems</translation>
    </message>
    <message>
        <source>The power lever</source>
        <translation>Pådragshendelen</translation>
    </message>
    <message>
        <source>The horn</source>
        <translation>Hornet</translation>
    </message>
    <message>
        <source>The doors</source>
        <translation>Dørene</translation>
    </message>
    <message>
        <source>The lights</source>
        <translation>Lysene</translation>
    </message>
    <message>
        <source>The vigilance button</source>
        <translation>Årvåkenhetsknappen</translation>
    </message>
    <message>
        <source>The call to the dispatcher</source>
        <translation>Anropet til toglederen</translation>
    </message>
    <message>
        <source>The override</source>
        <translation>Overstyringen</translation>
    </message>
    <message>
        <source>Passing a signal at stop</source>
        <translation>Passering av signal i stopp</translation>
    </message>
    <message>
        <source>Speeding</source>
        <translation>For høy fart</translation>
    </message>
    <message>
        <source>Emergency intervention</source>
        <translation>Nødinngrep</translation>
    </message>
    <message>
        <source>Vigilance braking</source>
        <translation>Årvåkenhetsbremsing</translation>
    </message>
    <message>
        <source>A missed stop</source>
        <translation>Et utelatt stopp</translation>
    </message>
    <message>
        <source>Stopping accuracy</source>
        <translation>Stoppnøyaktighet</translation>
    </message>
    <message>
        <source>Stopped %1 from the mark, where %2 is allowed.</source>
        <translation>Stoppet %1 fra merket, der %2 er tillatt.</translation>
    </message>
    <message>
        <source>Punctuality</source>
        <translation>Punktlighet</translation>
    </message>
    <message>
        <source>Arrived %1 late, where %2 is allowed.</source>
        <translation>Kom %1 for sent, der %2 er tillatt.</translation>
    </message>
    <message>
        <source>Harsh braking</source>
        <translation>Hard bremsing</translation>
    </message>
    <message>
        <source>Braked harshly: the deceleration reached %1, where %2 is allowed.</source>
        <translation>Bremset hardt: retardasjonen nådde %1, der %2 er tillatt.</translation>
    </message>
    <message>
        <source>Work out the shortest running time of the student’s train</source>
        <translation>Beregn korteste kjøretid for elevens tog</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>A light signal, to the right of its track. It clears when a route is set from it.</source>
        <translation>Et lyssignal, til høyre for sporet. Det går i kjør når det legges togvei fra det.</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signaler</translation>
    </message>
    <message>
        <source>Its lamps, and what they mean.</source>
        <translation>Lampene, og hva de betyr.</translation>
    </message>
    <message>
        <source>Worked manually</source>
        <translation>Betjenes manuelt</translation>
    </message>
    <message>
        <source>Trains do not set its route. The instructor does, or it becomes automatic when it changes.</source>
        <translation>Togene legger ikke togveien. Instruktøren gjør det, eller signalet blir automatisk når det skifter.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Aldri</translation>
    </message>
    <message>
        <source>As a train nears</source>
        <translation>Når et tog nærmer seg</translation>
    </message>
    <message>
        <source>After a time</source>
        <translation>Etter en tid</translation>
    </message>
    <message>
        <source>On a condition</source>
        <translation>På en betingelse</translation>
    </message>
    <message>
        <source>Train within</source>
        <translation>Tog innenfor</translation>
    </message>
    <message>
        <source>It changes when the front of an approaching train is this close.</source>
        <translation>Det skifter når fronten på et tog som nærmer seg, er så nær.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Etter</translation>
    </message>
    <message>
        <source>It changes this long after the drive begins.</source>
        <translation>Det skifter så lenge etter at kjøreturen begynner.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Når</translation>
    </message>
    <message>
        <source>The train, signal or switch that it waits for.</source>
        <translation>Toget, signalet eller sporvekselen det venter på.</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Ingenting ennå</translation>
    </message>
    <message>
        <source>Has or is</source>
        <translation>Har eller er</translation>
    </message>
    <message>
        <source>What has to be true of that.</source>
        <translation>Hva som må gjelde for det.</translation>
    </message>
    <message>
        <source>Made its stops</source>
        <translation>Utført stoppene</translation>
    </message>
    <message>
        <source>Run metres</source>
        <translation>Kjørt meter</translation>
    </message>
    <message>
        <source>Reached km/h</source>
        <translation>Nådd km/t</translation>
    </message>
    <message>
        <source>Clear (a signal)</source>
        <translation>I kjør (et signal)</translation>
    </message>
    <message>
        <source>Diverging (a switch)</source>
        <translation>I avvik (en sporveksel)</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Minst</translation>
    </message>
    <message>
        <source>How many.</source>
        <translation>Hvor mange.</translation>
    </message>
    <message>
        <source>Changes to</source>
        <translation>Skifter til</translation>
    </message>
    <message>
        <source>The most that it shows once it has changed.</source>
        <translation>Det meste det viser når det har skiftet.</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Feil</translation>
    </message>
    <message>
        <source>Past a signal that is stuck, the dispatcher gives permission when the driver calls.</source>
        <translation>Står et signal fast, gir toglederen tillatelse til å passere når føreren ringer.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>Stuck at stop</source>
        <translation>Fast i stopp</translation>
    </message>
    <message>
        <source>A green lamp is out</source>
        <translation>En grønn lampe er slukket</translation>
    </message>
    <message>
        <source>Local shunting</source>
        <translation>Lokal skifting</translation>
    </message>
    <message>
        <source>The signal is released: the driver may pass it without a route.</source>
        <translation>Signalet er frigitt: føreren kan passere det uten togvei.</translation>
    </message>
    <message>
        <source>Proceed slowly</source>
        <translation>Kjør sakte</translation>
    </message>
    <message>
        <source>Proceed</source>
        <translation>Kjør</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Kjøretøy</translation>
    </message>
    <message>
        <source>Some vehicles of one kind.</source>
        <translation>Noen kjøretøy av samme type.</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Kjøretøy</translation>
    </message>
    <message>
        <source>A standard vehicle, or one of your own.</source>
        <translation>Et standardkjøretøy, eller et av dine egne.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Antall</translation>
    </message>
    <message>
        <source>How many of them follow each other.</source>
        <translation>Hvor mange av dem som følger etter hverandre.</translation>
    </message>
    <message>
        <source>One line of a timetable.</source>
        <translation>Én linje i en ruteplan.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Ved</translation>
    </message>
    <message>
        <source>A platform, stopping point or signal to stop at, or wagons to couple to.</source>
        <translation>En plattform, et stoppunkt eller et signal å stoppe ved, eller vogner å koble til.</translation>
    </message>
    <message>
        <source>When it is due, for an exercise that marks punctuality. Without this, it is due when it is to depart.</source>
        <translation>Når det skal være framme, i en øvelse som vurderer punktlighet. Uten dette gjelder avgangstiden.</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Når som helst</translation>
    </message>
    <message>
        <source>Not before this long after the drive begins. Type “4:30” for minutes and seconds.</source>
        <translation>Tidligst så lenge etter at kjøreturen begynner. Skriv «4:30» for minutter og sekunder.</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Straks</translation>
    </message>
    <message>
        <source>Uncouple</source>
        <translation>Koble fra</translation>
    </message>
    <message>
        <source>How many vehicles are left here.</source>
        <translation>Hvor mange kjøretøy som settes igjen her.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Tog</translation>
    </message>
    <message>
        <source>It starts at rest, with its brakes on. Without a locomotive or unit, it is parked wagons.</source>
        <translation>Det starter i ro, med bremsene på. Uten lokomotiv eller motorvogn er det hensatte vogner.</translation>
    </message>
    <message>
        <source>Trains</source>
        <translation>Tog</translation>
    </message>
    <message>
        <source>The student’s</source>
        <translation>Elevens</translation>
    </message>
    <message>
        <source>The student drives this train, and automatic drivers drive the others. If none is marked, the first is taken.</source>
        <translation>Eleven kjører dette toget, og automatiske førere kjører de andre. Er ingen merket, brukes det første.</translation>
    </message>
    <message>
        <source>Vehicles, from the front</source>
        <translation>Kjøretøy, forfra</translation>
    </message>
    <message>
        <source>What it is made of.</source>
        <translation>Hva det består av.</translation>
    </message>
    <message>
        <source>Brake mode</source>
        <translation>Bremsegruppe</translation>
    </message>
    <message>
        <source>P applies in about 4 s and releases in 17 s; G in 24 s and 52 s.</source>
        <translation>P tilsettes på rundt 4 s og løses på 17 s; G på 24 s og 52 s.</translation>
    </message>
    <message>
        <source>P, passenger</source>
        <translation>P, persontog</translation>
    </message>
    <message>
        <source>G, goods</source>
        <translation>G, godstog</translation>
    </message>
    <message>
        <source>Shunting</source>
        <translation>Skifting</translation>
    </message>
    <message>
        <source>It goes by the shunting signals, may enter occupied track, and keeps to 40 km/h.</source>
        <translation>Det følger skiftesignalene, kan kjøre inn på belagt spor og holder høyst 40 km/t.</translation>
    </message>
    <message>
        <source>Train protection</source>
        <translation>Togkontroll</translation>
    </message>
    <message>
        <source>Speed supervision and the vigilance device.</source>
        <translation>Hastighetsovervåking og årvåkenhetskontroll.</translation>
    </message>
    <message>
        <source>Departs after</source>
        <translation>Går etter</translation>
    </message>
    <message>
        <source>It asks for no route before this long after the drive begins.</source>
        <translation>Det ber ikke om togvei før så lenge etter at kjøreturen begynner.</translation>
    </message>
    <message>
        <source>Timetable</source>
        <translation>Ruteplan</translation>
    </message>
    <message>
        <source>Where it goes, in order. The last stop ends its run. Without any, it keeps straight on to the end of the line.</source>
        <translation>Hvor det skal, i rekkefølge. Siste stopp avslutter turen. Uten stopp kjører det rett fram til enden av banen.</translation>
    </message>
    <message>
        <source>The route from %1 is refused. %2</source>
        <translation>Togveien fra %1 er avvist. %2</translation>
    </message>
    <message>
        <source>Calling the dispatcher…</source>
        <translation>Ringer toglederen…</translation>
    </message>
    <message>
        <source>Go on by the signals.</source>
        <translation>Kjør videre etter signalene.</translation>
    </message>
    <message>
        <source>Stop before %1, and call again.</source>
        <translation>Stopp foran %1, og ring igjen.</translation>
    </message>
    <message>
        <source>The route is locked for you. You may pass %1 at stop. Use the override, and keep to 40 km/h until the next main signal.</source>
        <translation>Togveien er sikret for deg. Du kan passere %1 i stopp. Bruk overstyringen, og hold høyst 40 km/t til neste hovedsignal.</translation>
    </message>
    <message>
        <source>Wait at %1. The line is not free for you.</source>
        <translation>Vent ved %1. Banen er ikke fri for deg.</translation>
    </message>
    <message>
        <source>Dispatcher: %1</source>
        <translation>Togleder: %1</translation>
    </message>
    <message>
        <source>%1 does not move. %2</source>
        <translation>%1 beveger seg ikke. %2</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Til %1</translation>
    </message>
    <message>
        <source>To %1, by %2</source>
        <translation>Til %1, via %2</translation>
    </message>
    <message>
        <source>Another route holds it.</source>
        <translation>En annen togvei sperrer.</translation>
    </message>
    <message>
        <source>A train is in the way.</source>
        <translation>Et tog står i veien.</translation>
    </message>
    <message>
        <source>A switch has failed.</source>
        <translation>En sporveksel har sviktet.</translation>
    </message>
    <message>
        <source>A switch is worked by hand.</source>
        <translation>En sporveksel betjenes for hånd.</translation>
    </message>
    <message>
        <source>A train is coming the other way.</source>
        <translation>Et tog kommer i motsatt retning.</translation>
    </message>
    <message>
        <source>%1 derailed at %2, which lay against it.</source>
        <translation>%1 sporet av ved %2, som lå feil.</translation>
    </message>
    <message>
        <source>%1 hit the buffer stop at %2.</source>
        <translation>%1 traff endebutten i %2.</translation>
    </message>
    <message>
        <source>%1 and %2 collided.</source>
        <translation>%1 og %2 kolliderte.</translation>
    </message>
    <message>
        <source>%1 derailed in a curve at %2.</source>
        <translation>%1 sporet av i en kurve i %2.</translation>
    </message>
    <message>
        <source>Keep to %1 while shunting.</source>
        <translation>Hold høyst %1 under skifting.</translation>
    </message>
    <message>
        <source>Keep to %1 until the whole train has left the lower limit.</source>
        <translation>Hold høyst %1 til hele toget er ute av sonen.</translation>
    </message>
    <message>
        <source>Keep to %1 until the next main signal.</source>
        <translation>Hold høyst %1 frem til neste hovedsignal.</translation>
    </message>
    <message>
        <source>Keep to %1 until the whole train is through the switches.</source>
        <translation>Hold høyst %1 til hele toget er gjennom sporvekslene.</translation>
    </message>
    <message numerus="yes">
        <source>Get out, and uncouple %n vehicle(s).</source>
        <translation>
            <numerusform>Gå ut, og koble fra %n kjøretøy.</numerusform>
            <numerusform>Gå ut, og koble fra %n kjøretøy.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lies wrong. Stop before it, get out and throw it.</source>
        <translation>%1 ligger feil. Stopp foran den, gå ut og legg den om.</translation>
    </message>
    <message>
        <source>Get out, and couple.</source>
        <translation>Gå ut, og koble til.</translation>
    </message>
    <message>
        <source>Touch the wagons at under 5 km/h.</source>
        <translation>Kjør inntil vognene i under 5 km/t.</translation>
    </message>
    <message>
        <source>%1 is too fast: the limit is %2.</source>
        <translation>%1 kjører for fort: grensen er %2.</translation>
    </message>
    <message>
        <source>The train protection has braked %1.</source>
        <translation>Togkontrollen har bremset %1.</translation>
    </message>
    <message>
        <source>The vigilance device has braked %1.</source>
        <translation>Årvåkenhetskontrollen har bremset %1.</translation>
    </message>
    <message>
        <source>%1 passed %2 at stop.</source>
        <translation>%1 passerte %2 i stopp.</translation>
    </message>
    <message>
        <source>%1 did not stop at %2.</source>
        <translation>%1 stoppet ikke ved %2.</translation>
    </message>
    <message>
        <source>%1 has reached the end of the line.</source>
        <translation>%1 har nådd enden av banen.</translation>
    </message>
    <message numerus="yes">
        <source>Arrived at %1. Uncouple %n vehicle(s).</source>
        <translation>
            <numerusform>Framme ved %1. Koble fra %n kjøretøy.</numerusform>
            <numerusform>Framme ved %1. Koble fra %n kjøretøy.</numerusform>
        </translation>
    </message>
    <message>
        <source>Coupled to %1.</source>
        <translation>Koblet til %1.</translation>
    </message>
    <message>
        <source>Arrived at %1.</source>
        <translation>Framme ved %1.</translation>
    </message>
    <message>
        <source>Ready to leave for %1.</source>
        <translation>Klar til avgang mot %1.</translation>
    </message>
    <message>
        <source>Throw %1</source>
        <translation>Legg om %1</translation>
    </message>
    <message>
        <source>Uncouple here</source>
        <translation>Koble fra her</translation>
    </message>
    <message>
        <source>Couple</source>
        <translation>Koble til</translation>
    </message>
    <message>
        <source>Climb into the cab</source>
        <translation>Gå opp i førerrommet</translation>
    </message>
    <message>
        <source>The cab is %1 away.</source>
        <translation>Førerrommet er %1 unna.</translation>
    </message>
    <message>
        <source>Stop and apply the brake before you leave the cab.</source>
        <translation>Stopp og sett på bremsen før du forlater førerrommet.</translation>
    </message>
    <message>
        <source>Pull at a speed</source>
        <translation>Trekkraft ved en fart</translation>
    </message>
    <message>
        <source>One point of the curve of tractive effort.</source>
        <translation>Ett punkt på trekkraftkurven.</translation>
    </message>
    <message>
        <source>The speed.</source>
        <translation>Farten.</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Trekkraft</translation>
    </message>
    <message>
        <source>The tractive effort at that speed.</source>
        <translation>Trekkraften ved den farten.</translation>
    </message>
    <message>
        <source>A kind of locomotive, unit, coach or wagon, from which trains are made.</source>
        <translation>En type lokomotiv, motorvogn, personvogn eller godsvogn, som tog settes sammen av.</translation>
    </message>
    <message>
        <source>Own vehicles and signals</source>
        <translation>Egne kjøretøy og signaler</translation>
    </message>
    <message>
        <source>Locomotives and units pull, and have a cab at each end. Units and coaches have doors.</source>
        <translation>Lokomotiver og motorvogner trekker og har førerrom i hver ende. Motorvogner og personvogner har dører.</translation>
    </message>
    <message>
        <source>Locomotive</source>
        <translation>Lokomotiv</translation>
    </message>
    <message>
        <source>Multiple unit</source>
        <translation>Motorvognsett</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Personvogn</translation>
    </message>
    <message>
        <source>Wagon</source>
        <translation>Godsvogn</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>An imported model that shows it.</source>
        <translation>En importert modell som viser det.</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Innebygd</translation>
    </message>
    <message>
        <source>Over couplers</source>
        <translation>Over koblinger</translation>
    </message>
    <message>
        <source>Its length from one coupler to the other.</source>
        <translation>Lengden fra den ene koblingen til den andre.</translation>
    </message>
    <message>
        <source>Coupler to bogie</source>
        <translation>Kobling til boggi</translation>
    </message>
    <message>
        <source>How far in from each end it rests on the rails.</source>
        <translation>Hvor langt inn fra hver ende det hviler på skinnene.</translation>
    </message>
    <message>
        <source>Coupler to eye</source>
        <translation>Kobling til øye</translation>
    </message>
    <message>
        <source>How far behind the front the driver sits.</source>
        <translation>Hvor langt bak fronten føreren sitter.</translation>
    </message>
    <message>
        <source>Eye height</source>
        <translation>Øyehøyde</translation>
    </message>
    <message>
        <source>How high over the rails the driver’s eye is.</source>
        <translation>Hvor høyt over skinnene førerens øye er.</translation>
    </message>
    <message>
        <source>Eye to the right</source>
        <translation>Øye mot høyre</translation>
    </message>
    <message>
        <source>How far right of the middle the driver sits.</source>
        <translation>Hvor langt til høyre for midten føreren sitter.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Its mass when it is empty.</source>
        <translation>Massen når det er tomt.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>What it carries.</source>
        <translation>Det som fraktes.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Toppfart</translation>
    </message>
    <message>
        <source>No train with it may go faster.</source>
        <translation>Ingen tog som har det med, kan kjøre fortere.</translation>
    </message>
    <message>
        <source>Starting pull</source>
        <translation>Starttrekkraft</translation>
    </message>
    <message>
        <source>The tractive effort from rest, unless it has a curve.</source>
        <translation>Trekkraften fra stillstand, hvis det ikke har en kurve.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>The most power at the wheels, unless it has a curve.</source>
        <translation>Største effekt ved hjulene, hvis det ikke har en kurve.</translation>
    </message>
    <message>
        <source>Curve of pull</source>
        <translation>Trekkraftkurve</translation>
    </message>
    <message>
        <source>The tractive effort by speed. It is straight between the points, and level after the last.</source>
        <translation>Trekkraften etter fart. Kurven er rett mellom punktene og flat etter det siste.</translation>
    </message>
    <message>
        <source>On driven axles</source>
        <translation>På drivaksler</translation>
    </message>
    <message>
        <source>The mass that gives grip.</source>
        <translation>Massen som gir grep.</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Dynamic brake</source>
        <translation>Dynamisk brems</translation>
    </message>
    <message>
        <source>The most that its motors brake.</source>
        <translation>Det meste motorene bremser.</translation>
    </message>
    <message>
        <source>Full braking</source>
        <translation>Fullbrems</translation>
    </message>
    <message>
        <source>The deceleration that its air brake gives it at full service. Emergency gives a fifth more.</source>
        <translation>Retardasjonen trykkluftbremsen gir ved full driftsbrems. Nødbrems gir en femdel mer.</translation>
    </message>
    <message>
        <source>Planned braking</source>
        <translation>Planlagt bremsing</translation>
    </message>
    <message>
        <source>The deceleration that running times assume.</source>
        <translation>Retardasjonen kjøretidene forutsetter.</translation>
    </message>
    <message>
        <source>By the kind of train</source>
        <translation>Etter togtype</translation>
    </message>
    <message>
        <source>Rotating mass</source>
        <translation>Roterende masse</translation>
    </message>
    <message>
        <source>How much heavier its wheels and motors make it to speed up.</source>
        <translation>Hvor mye tyngre hjul og motorer gjør det å akselerere.</translation>
    </message>
    <message>
        <source>Base resistance</source>
        <translation>Grunnmotstand</translation>
    </message>
    <message>
        <source>The part of its running resistance that is the same at all speeds.</source>
        <translation>Den delen av kjøremotstanden som er lik ved alle hastigheter.</translation>
    </message>
    <message>
        <source>Rolling resistance</source>
        <translation>Rullemotstand</translation>
    </message>
    <message>
        <source>For a coach it grows with speed; for what pulls it is that of the idle axles.</source>
        <translation>For en personvogn øker den med farten; for trekkraftkjøretøy gjelder den løpeakslene.</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>Luftmotstand</translation>
    </message>
    <message>
        <source>The air’s resistance at about 100 km/h.</source>
        <translation>Luftmotstanden ved rundt 100 km/t.</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lampe</translation>
    </message>
    <message>
        <source>One lamp of a signal.</source>
        <translation>Én lampe i et signal.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farge</translation>
    </message>
    <message>
        <source>The colour of its light.</source>
        <translation>Fargen på lyset.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rød</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gul</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grønn</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Hvit</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blå</translation>
    </message>
    <message>
        <source>How far right of the mast it is, as the driver sees it.</source>
        <translation>Hvor langt til høyre for masten den er, sett fra føreren.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Høyde</translation>
    </message>
    <message>
        <source>How high over the rails it is.</source>
        <translation>Hvor høyt over skinnene den er.</translation>
    </message>
    <message>
        <source>One thing that a signal can show, and when.</source>
        <translation>Én ting et signal kan vise, og når.</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Betydning</translation>
    </message>
    <message>
        <source>What it tells the driver.</source>
        <translation>Hva det forteller føreren.</translation>
    </message>
    <message>
        <source>Lamps lit</source>
        <translation>Tente lamper</translation>
    </message>
    <message>
        <source>Their numbers in the list, as in “1 3”. A star after one makes it flash.</source>
        <translation>Numrene deres i listen, som i «1 3». En stjerne etter et nummer gir blink.</translation>
    </message>
    <message>
        <source>Signals clear</source>
        <translation>Signaler i kjør</translation>
    </message>
    <message>
        <source>It needs at least this many signals in a row to allow passing, from this one on. A distant signal counts from its main signal.</source>
        <translation>Minst så mange signaler på rad må tillate passering, fra og med dette. Et forsignal teller fra hovedsignalet sitt.</translation>
    </message>
    <message>
        <source>And when</source>
        <translation>Og når</translation>
    </message>
    <message>
        <source>What else has to be so.</source>
        <translation>Hva annet som må gjelde.</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Alltid</translation>
    </message>
    <message>
        <source>Slow route</source>
        <translation>Togvei med redusert fart</translation>
    </message>
    <message>
        <source>Occupied, or a stop follows</source>
        <translation>Belagt, eller stopp følger</translation>
    </message>
    <message>
        <source>Released for shunting</source>
        <translation>Frigitt for skifting</translation>
    </message>
    <message>
        <source>Its mast shows stop</source>
        <translation>Masten viser stopp</translation>
    </message>
    <message>
        <source>The limit that it sets, until the train has cleared the route’s switches.</source>
        <translation>Fartsgrensen det setter, til toget har passert sporvekslene i togveien.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Ingen grense</translation>
    </message>
    <message>
        <source>Kind of signal</source>
        <translation>Signaltype</translation>
    </message>
    <message>
        <source>A signal’s lamps and aspects. It shows the first aspect in the list whose conditions hold, or else the last.</source>
        <translation>Lampene og signalbildene til et signal. Det viser det første signalbildet i listen der betingelsene er oppfylt, ellers det siste.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>A main signal guards a train’s route, a distant signal warns of the next main signal, and a shunting signal guards a shunting route.</source>
        <translation>Et hovedsignal sikrer en togvei, et forsignal varsler om neste hovedsignal, og et skiftesignal sikrer en skiftevei.</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Hovedsignal</translation>
    </message>
    <message>
        <source>Distant</source>
        <translation>Forsignal</translation>
    </message>
    <message>
        <source>An imported model of its mast and head. Without one, they are made to fit the lamps.</source>
        <translation>En importert modell av mast og signalhode. Uten modell lages de så de passer til lampene.</translation>
    </message>
    <message>
        <source>Lamps in front</source>
        <translation>Lamper foran</translation>
    </message>
    <message>
        <source>How far towards the driver from the mast the lamps are.</source>
        <translation>Hvor langt fra masten mot føreren lampene er.</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Lamper</translation>
    </message>
    <message>
        <source>They are numbered from 1, from the top of this list.</source>
        <translation>De nummereres fra 1, fra toppen av denne listen.</translation>
    </message>
    <message>
        <source>Aspects</source>
        <translation>Signalbilder</translation>
    </message>
    <message>
        <source>From the most to the least permissive.</source>
        <translation>Fra det som tillater mest, til det som tillater minst.</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>Brems</translation>
    </message>
    <message>
        <source>Reverser</source>
        <translation>Vendehendel</translation>
    </message>
    <message>
        <source>Vigilance</source>
        <translation>Årvåkenhet</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>Horn</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Dører</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lys</translation>
    </message>
    <message>
        <source>Call the dispatcher</source>
        <translation>Ring togleder</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Overstyr</translation>
    </message>
    <message>
        <source>Change ends</source>
        <translation>Bytt ende</translation>
    </message>
    <message>
        <source>Get out</source>
        <translation>Gå ut</translation>
    </message>
    <message>
        <source>Walk and turn</source>
        <translation>Gå og snu</translation>
    </message>
    <message>
        <source>On foot</source>
        <translation>Til fots</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Bruk</translation>
    </message>
    <message>
        <source>Get in</source>
        <translation>Gå inn</translation>
    </message>
    <message>
        <source>Brake pipe</source>
        <translation>Hovedledning</translation>
    </message>
    <message>
        <source>bar</source>
        <translation>bar</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>Neste stopp</translation>
    </message>
    <message>
        <source>To the stop</source>
        <translation>Til stoppet</translation>
    </message>
    <message>
        <source>Vigilance!</source>
        <translation>Årvåkenhet!</translation>
    </message>
    <message>
        <source>Too fast</source>
        <translation>For fort</translation>
    </message>
    <message>
        <source>The wheels are slipping.</source>
        <translation>Hjulene slirer.</translation>
    </message>
    <message>
        <source>The doors are open.</source>
        <translation>Dørene er åpne.</translation>
    </message>
    <message>
        <source>Power</source>
        <comment>lever</comment>
        <translation>Pådrag</translation>
    </message>
    <message>
        <source>After starting</source>
        <translation>Etter start</translation>
    </message>
    <message>
        <source>At most %1 until %2</source>
        <translation>Høyst %1 fram til %2</translation>
    </message>
    <message>
        <source>“%1” is out of order: %2</source>
        <translation>«%1» er ute av drift: %2</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>I sikte</translation>
    </message>
    <message>
        <source>Shows at most</source>
        <translation>Viser høyst</translation>
    </message>
    <message>
        <source>Routes work it within this. It shows stop as long as none can be set from it.</source>
        <translation>Togveiene styrer det innenfor dette. Det viser stopp så lenge ingen kan legges fra det.</translation>
    </message>
    <message>
        <source>That changes</source>
        <translation>Dette skifter</translation>
    </message>
    <message>
        <source>What changes the most that it shows, once, during the drive.</source>
        <translation>Hva som endrer det meste det viser, én gang, under kjøreturen.</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 av %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>Forrige hendelse</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Neste hendelse</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Fart</translation>
    </message>
    <message>
        <source>Camera: %1</source>
        <translation>Kamera: %1</translation>
    </message>
    <message>
        <source>Take over from here</source>
        <translation>Ta over herfra</translation>
    </message>
    <message>
        <source>Comment…</source>
        <translation>Kommenter…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Trace as CSV…</source>
        <translation>Logg som CSV…</translation>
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
        <translation>Togkontrollen bremser.</translation>
    </message>
    <message>
        <source>Emergency brake, until the train stands.</source>
        <translation>Nødbrems, til toget står stille.</translation>
    </message>
    <message>
        <source>Vigilance! Press %1.</source>
        <translation>Årvåkenhet! Trykk %1.</translation>
    </message>
    <message>
        <source>The traction has failed.</source>
        <translation>Trekkraften har sviktet.</translation>
    </message>
    <message>
        <source>The wheels are slipping.</source>
        <translation>Hjulene slirer.</translation>
    </message>
    <message>
        <source>%1: press %2.</source>
        <translation>%1: trykk %2.</translation>
    </message>
    <message>
        <source>Walk and turn with %1.</source>
        <translation>Gå og snu med %1.</translation>
    </message>
    <message>
        <source>Move a lever to take over.</source>
        <translation>Beveg en hendel for å ta over.</translation>
    </message>
    <message>
        <source>No power while a brake is applied.</source>
        <translation>Ikke pådrag mens en brems er på.</translation>
    </message>
    <message>
        <source>No power with the reverser in neutral.</source>
        <translation>Ikke pådrag med vendehendelen i nøytral.</translation>
    </message>
    <message>
        <source>Stop before you change direction.</source>
        <translation>Stopp før du skifter retning.</translation>
    </message>
    <message>
        <source>No power while the doors are open.</source>
        <translation>Ikke pådrag mens dørene er åpne.</translation>
    </message>
    <message>
        <source>You may pass the signal at stop.</source>
        <translation>Du kan passere signalet i stopp.</translation>
    </message>
    <message>
        <source>You have permission. Press Override.</source>
        <translation>Du har tillatelse. Trykk Overstyr.</translation>
    </message>
    <message>
        <source>Your way is behind you: reverse, or change ends.</source>
        <translation>Du skal motsatt vei: rygg, eller bytt ende.</translation>
    </message>
    <message>
        <source>To start: put the reverser in forward.</source>
        <translation>For å starte: sett vendehendelen i forover.</translation>
    </message>
    <message>
        <source>Next: release the brake.</source>
        <translation>Deretter: løs bremsen.</translation>
    </message>
    <message>
        <source>Next: open the power lever.</source>
        <translation>Deretter: gi pådrag.</translation>
    </message>
    <message>
        <source>The brakes take some seconds to let go.</source>
        <translation>Bremsene bruker noen sekunder på å løse.</translation>
    </message>
    <message>
        <source>Reverser</source>
        <translation>Vendehendel</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Revers</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Nøytral</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Forover</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Pådrag</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Av</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>Dynamisk</translation>
    </message>
    <message>
        <source>bar, pipe</source>
        <translation>bar, ledning</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>Brems</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Løst</translation>
    </message>
    <message>
        <source>Emergency</source>
        <translation>Nødbrems</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Trinn %1</translation>
    </message>
    <message>
        <source>Vigilance</source>
        <translation>Årvåkenhet</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>Horn</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Dører</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lys</translation>
    </message>
    <message>
        <source>Dispatcher</source>
        <translation>Togleder</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Overstyr</translation>
    </message>
    <message>
        <source>Change ends</source>
        <translation>Bytt ende</translation>
    </message>
    <message>
        <source>Get in</source>
        <translation>Gå inn</translation>
    </message>
    <message>
        <source>Get out</source>
        <translation>Gå ut</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>Fartsgrense</translation>
    </message>
    <message>
        <source>%1 km/h</source>
        <translation>%1 km/t</translation>
    </message>
    <message>
        <source>Main signal</source>
        <translation>Hovedsignal</translation>
    </message>
    <message>
        <source>Departs at</source>
        <translation>Avgang</translation>
    </message>
    <message>
        <source>Due there at</source>
        <translation>Ventet framme</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>I sikte</translation>
    </message>
    <message>
        <source>The signal has failed. Call the dispatcher: press %1.</source>
        <translation>Signalet har feil. Ring togleder: trykk %1.</translation>
    </message>
</context>
<context>
    <name>TrainDisplay</name>
    <message>
        <source>Distance to the target</source>
        <translation>Avstand til målet</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>target %1 km/h</source>
        <translation>mål %1 km/t</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>km/t</translation>
    </message>
</context>
<context>
    <name>Waywright</name>
    <message>
        <source>Runs a Waywright package or scenario.</source>
        <translation>Kjører en pakke eller et scenario fra Waywright.</translation>
    </message>
    <message>
        <source>Builds training scenarios.</source>
        <translation>Bygger treningsscenarioer.</translation>
    </message>
    <message>
        <source>Copy the whole link from the instructor’s screen.</source>
        <translation>Kopier hele lenken fra instruktørens skjerm.</translation>
    </message>
    <message>
        <source>This is not a class’s link, which starts with https://.</source>
        <translation>Dette er ikke en klasselenke. De begynner med https://.</translation>
    </message>
    <message>
        <source>The end of the link is missing.</source>
        <translation>Slutten av lenken mangler.</translation>
    </message>
    <message>
        <source>“%1” is not an address that browsers can use for a class.</source>
        <translation>«%1» er ikke en adresse nettlesere kan bruke for en klasse.</translation>
    </message>
    <message>
        <source>Give one such as https://class.school.example/.</source>
        <translation>Oppgi for eksempel https://class.school.example/.</translation>
    </message>
    <message>
        <source>The class got a message that it cannot read.</source>
        <translation>Klassen fikk en melding den ikke kan lese.</translation>
    </message>
    <message>
        <source>Load the page again.</source>
        <translation>Last siden på nytt.</translation>
    </message>
    <message>
        <source>This system has no TLS library.</source>
        <translation>Dette systemet har ikke noe TLS-bibliotek.</translation>
    </message>
    <message>
        <source>Install OpenSSL 3.</source>
        <translation>Installer OpenSSL 3.</translation>
    </message>
    <message>
        <source>There is no certificate in this file.</source>
        <translation>Det er ikke noe sertifikat i denne filen.</translation>
    </message>
    <message>
        <source>Give one that has a line with BEGIN CERTIFICATE.</source>
        <translation>Oppgi en som har en linje med BEGIN CERTIFICATE.</translation>
    </message>
    <message>
        <source>The certificate has expired.</source>
        <translation>Sertifikatet er utløpt.</translation>
    </message>
    <message>
        <source>Ask for a new one.</source>
        <translation>Be om et nytt.</translation>
    </message>
    <message>
        <source>There is no key in this file, or it has a password.</source>
        <translation>Det er ingen nøkkel i denne filen, eller den har passord.</translation>
    </message>
    <message>
        <source>Give the certificate’s private key, as PEM and without a password.</source>
        <translation>Oppgi sertifikatets private nøkkel, som PEM og uten passord.</translation>
    </message>
    <message>
        <source>The key is that of another certificate.</source>
        <translation>Nøkkelen hører til et annet sertifikat.</translation>
    </message>
    <message>
        <source>Give the two that were made together.</source>
        <translation>Oppgi de to som ble laget sammen.</translation>
    </message>
    <message>
        <source>The class has ended.</source>
        <translation>Klassen er avsluttet.</translation>
    </message>
    <message>
        <source>Only the instructor can do that.</source>
        <translation>Bare instruktøren kan gjøre det.</translation>
    </message>
    <message>
        <source>Only the instructor can start it again.</source>
        <translation>Bare instruktøren kan starte den på nytt.</translation>
    </message>
    <message>
        <source>That one cannot be taken now.</source>
        <translation>Den kan ikke tas nå.</translation>
    </message>
    <message>
        <source>Your role does not allow that.</source>
        <translation>Rollen din tillater ikke det.</translation>
    </message>
    <message>
        <source>The host can no longer read the scenario.</source>
        <translation>Verten kan ikke lenger lese scenarioet.</translation>
    </message>
    <message>
        <source>Tell the instructor.</source>
        <translation>Si fra til instruktøren.</translation>
    </message>
    <message>
        <source>This device has not joined the class.</source>
        <translation>Denne enheten har ikke blitt med i klassen.</translation>
    </message>
    <message>
        <source>Join again.</source>
        <translation>Bli med igjen.</translation>
    </message>
    <message>
        <source>The class runs another version of Waywright: it speaks protocol %1, and this speaks %2.</source>
        <translation>Klassen kjører en annen versjon av Waywright: Den bruker protokoll %1, og denne bruker %2.</translation>
    </message>
    <message>
        <source>Load the page again, or use the same version as the instructor.</source>
        <translation>Last siden på nytt, eller bruk samme versjon som instruktøren.</translation>
    </message>
    <message>
        <source>The class can be reached.</source>
        <translation>Klassen kan nås.</translation>
    </message>
    <message>
        <source>Too many wrong codes have come from this address.</source>
        <translation>Det har kommet for mange gale koder fra denne adressen.</translation>
    </message>
    <message>
        <source>Wait a minute, and try again.</source>
        <translation>Vent et minutt, og prøv igjen.</translation>
    </message>
    <message>
        <source>That is not the code of this class.</source>
        <translation>Det er ikke koden til denne klassen.</translation>
    </message>
    <message>
        <source>Check it against the instructor’s screen.</source>
        <translation>Sammenlign den med instruktørens skjerm.</translation>
    </message>
    <message>
        <source>You have joined again in another window.</source>
        <translation>Du har blitt med på nytt i et annet vindu.</translation>
    </message>
    <message>
        <source>Go on there.</source>
        <translation>Fortsett der.</translation>
    </message>
    <message>
        <source>There is no name.</source>
        <translation>Navnet mangler.</translation>
    </message>
    <message>
        <source>Type yours.</source>
        <translation>Skriv navnet ditt.</translation>
    </message>
    <message>
        <source>The instructor has removed “%1” from the class.</source>
        <translation>Instruktøren har fjernet «%1» fra klassen.</translation>
    </message>
    <message>
        <source>Talk to the instructor.</source>
        <translation>Snakk med instruktøren.</translation>
    </message>
    <message>
        <source>Somebody called “%1” is in the class already.</source>
        <translation>Noen som heter «%1», er allerede i klassen.</translation>
    </message>
    <message>
        <source>Add your last name. If it is you, close the other window first.</source>
        <translation>Legg til etternavnet ditt. Hvis det er deg, lukker du det andre vinduet først.</translation>
    </message>
    <message>
        <source>The class is full, with %1 students.</source>
        <translation>Klassen er full, med %1 elever.</translation>
    </message>
    <message>
        <source>Ask the instructor to remove those who have left.</source>
        <translation>Be instruktøren fjerne dem som har gått.</translation>
    </message>
    <message>
        <source>class</source>
        <translation>klasse</translation>
    </message>
    <message>
        <source>This folder is not empty.</source>
        <translation>Denne mappen er ikke tom.</translation>
    </message>
    <message>
        <source>Give a new one for the class, or resume the class that is in it.</source>
        <translation>Oppgi en ny for klassen, eller gjenoppta klassen som ligger i den.</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>Mappen kan ikke opprettes.</translation>
    </message>
    <message>
        <source>The class’s file is damaged.</source>
        <translation>Klassens fil er skadet.</translation>
    </message>
    <message>
        <source>Host “%1” as a new class. The recordings can still be opened.</source>
        <translation>Start «%1» som en ny klasse. Opptakene kan fortsatt åpnes.</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Elev</translation>
    </message>
    <message>
        <source>Watcher</source>
        <translation>Tilskuer</translation>
    </message>
    <message>
        <source>Trigger: %1</source>
        <translation>Utløser: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Their own %1: %2</source>
        <translation>%1 (elevens): %2</translation>
    </message>
    <message>
        <source>%1 no. %2</source>
        <translation>%1 nr. %2</translation>
    </message>
    <message>
        <source>There is no such fault or trigger.</source>
        <translation>Det finnes ingen slik feil eller utløser.</translation>
    </message>
    <message>
        <source>Nothing happened: nobody that it applies to is under way.</source>
        <translation>Ingenting skjedde: Ingen av dem det gjelder, er underveis.</translation>
    </message>
    <message>
        <source>The instructor has removed you from the class.</source>
        <translation>Instruktøren har fjernet deg fra klassen.</translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>Det finnes ingen slik ordre.</translation>
    </message>
    <message>
        <source>You are only looking.</source>
        <translation>Du ser bare på.</translation>
    </message>
    <message>
        <source>To take part, join as a student.</source>
        <translation>Bli med som elev for å delta.</translation>
    </message>
    <message>
        <source>“%1” is no longer in the class.</source>
        <translation>«%1» er ikke lenger i klassen.</translation>
    </message>
    <message>
        <source>“%1” could not be deleted.</source>
        <translation>«%1» kunne ikke slettes.</translation>
    </message>
    <message>
        <source>Close what has it open.</source>
        <translation>Lukk programmet som har den åpen.</translation>
    </message>
    <message>
        <source>This device sent more than %1 messages a second.</source>
        <translation>Denne enheten sendte mer enn %1 meldinger i sekundet.</translation>
    </message>
    <message>
        <source>The page for browsers is missing.</source>
        <translation>Siden for nettlesere mangler.</translation>
    </message>
    <message>
        <source>Install Waywright again.</source>
        <translation>Installer Waywright på nytt.</translation>
    </message>
    <message>
        <source>The scenario has nothing that a class could share.</source>
        <translation>Scenarioet har ingenting en klasse kan dele.</translation>
    </message>
    <message>
        <source>Place a vehicle, or make a model of stocks or agents.</source>
        <translation>Plasser et kjøretøy, eller lag en modell med beholdninger eller agenter.</translation>
    </message>
    <message>
        <source>Port %1 cannot be opened: %2.</source>
        <translation>Port %1 kan ikke åpnes: %2.</translation>
    </message>
    <message>
        <source>Choose another port, or an address that this machine has.</source>
        <translation>Velg en annen port, eller en adresse denne maskinen har.</translation>
    </message>
    <message>
        <source>Devices reach the class, but have given a wrong code. It is %1.</source>
        <translation>Enheter når klassen, men har oppgitt feil kode. Koden er %1.</translation>
    </message>
    <message>
        <source>Another device has reached the class, so the network lets students in.</source>
        <translation>En annen enhet har nådd klassen, så nettverket slipper elevene inn.</translation>
    </message>
    <message>
        <source>Only this computer can reach the class. Connect it to the students’ network, and host the class again on that network’s address.</source>
        <translation>Bare denne datamaskinen kan nå klassen. Koble den til elevenes nettverk, og start klassen på nytt på adressen i det nettverket.</translation>
    </message>
    <message>
        <source>Other devices reach this computer, but have not joined. Students have to accept the browser’s warning about the certificate once, under “Advanced”. If they get the page and no further, a proxy or a filter is blocking WebSockets.</source>
        <translation>Andre enheter når denne datamaskinen, men har ikke blitt med. Elevene må godta nettleserens advarsel om sertifikatet én gang, under «Avansert». Hvis de får opp siden, men ikke kommer videre, blokkerer en proxy eller et filter WebSockets.</translation>
    </message>
    <message>
        <source>Other devices reach this computer, but stop before the page. The address has to start with https://, and students have to accept the browser’s warning about the certificate once, under “Advanced”.</source>
        <translation>Andre enheter når denne datamaskinen, men stopper før siden. Adressen må begynne med https://, og elevene må godta nettleserens advarsel om sertifikatet én gang, under «Avansert».</translation>
    </message>
    <message>
        <source>No other device has reached this computer yet. If one has tried, the likely causes are: this computer’s firewall blocks port %1; the device is on another network, such as the guests’; or the Wi-Fi keeps its devices apart. Then host the class on a wired computer, or ask for the port to be let through.</source>
        <translation>Ingen andre enheter har nådd denne datamaskinen ennå. Hvis noen har prøvd, er de sannsynlige årsakene at brannmuren på denne datamaskinen blokkerer port %1, at enheten er på et annet nettverk, for eksempel gjestenettet, eller at Wi-Fi-nettet holder enhetene atskilt. Bruk da en kablet datamaskin som vert, eller be om å få åpnet porten.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Filen er større enn grensen på %1 MB.</translation>
    </message>
    <message>
        <source>Split it into smaller files.</source>
        <translation>Del den opp i mindre filer.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Filen kan ikke leses: %1.</translation>
    </message>
    <message>
        <source>Check that it is there and that you may read it.</source>
        <translation>Kontroller at den finnes, og at du har lov til å lese den.</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>Den kan ikke skrives: %1.</translation>
    </message>
    <message>
        <source>Check that the folder exists, that you may write there, and that the disk has room.</source>
        <translation>Kontroller at mappen finnes, at du har lov til å skrive der, og at det er plass på disken.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Uten navn</translation>
    </message>
    <message>
        <source>This %1 has format %2, and this Waywright reads up to format %3.</source>
        <translation>Denne filen (%1) har format %2, og denne Waywright-versjonen leser opptil format %3.</translation>
    </message>
    <message>
        <source>Open it with a newer Waywright.</source>
        <translation>Åpne den med en nyere Waywright.</translation>
    </message>
    <message>
        <source>There is no translation for “%1”, so English is used.</source>
        <translation>Det finnes ingen oversettelse for «%1», så engelsk brukes.</translation>
    </message>
    <message>
        <source>%1° W</source>
        <translation>%1° V</translation>
    </message>
    <message>
        <source>%1° E</source>
        <translation>%1° Ø</translation>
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
        <translation>En mappe har dette navnet.</translation>
    </message>
    <message>
        <source>Give another name.</source>
        <translation>Oppgi et annet navn.</translation>
    </message>
    <message>
        <source>it could not be put in its place</source>
        <translation>den kunne ikke legges på plass</translation>
    </message>
    <message>
        <source>“%1” could mean two different numbers.</source>
        <translation>«%1» kan bety to forskjellige tall.</translation>
    </message>
    <message>
        <source>Write %1 or %2.</source>
        <translation>Skriv %1 eller %2.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» er ikke et tall.</translation>
    </message>
    <message>
        <source>Write one such as %1.</source>
        <translation>Skriv for eksempel %1.</translation>
    </message>
    <message>
        <source>“%1” is not set.</source>
        <translation>«%1» er ikke angitt.</translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation>Gjør et valg.</translation>
    </message>
    <message>
        <source>“%1” names “%2”, which is not in the scenario.</source>
        <translation>«%1» viser til «%2», som ikke er i scenarioet.</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>Velg noe annet.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”, whose type is “%3”.</source>
        <translation>«%1» kan ikke være «%2», som er av typen «%3».</translation>
    </message>
    <message>
        <source>The file “%1” is missing.</source>
        <translation>Filen «%1» mangler.</translation>
    </message>
    <message>
        <source>Put it back in the scenario’s folder, or find it from the studio’s Problems panel.</source>
        <translation>Legg den tilbake i scenarioets mappe, eller finn den fra panelet Problemer i studioet.</translation>
    </message>
    <message>
        <source>No object has the id “%1”.</source>
        <translation>Ingen objekter har ID-en «%1».</translation>
    </message>
    <message>
        <source>“waywright list” shows the ids.</source>
        <translation>«waywright list» viser ID-ene.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Mente du «%1»?</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Klart</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>Overskyet</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Tåke</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regn</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Snø</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scenario</translation>
    </message>
    <message>
        <source>The scenario’s own settings.</source>
        <translation>Scenarioets egne innstillinger.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beskrivelse</translation>
    </message>
    <message>
        <source>What it is about. The player’s menu shows it, and it is the briefing of an exercise that has none.</source>
        <translation>Hva det handler om. Teksten vises i spillerens meny, og er orientering for øvelser som ikke har sin egen.</translation>
    </message>
    <message>
        <source>Hour of the day</source>
        <translation>Tid på døgnet</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Vær</translation>
    </message>
    <message>
        <source>It changes how far a driver can see, and how well wheels grip.</source>
        <translation>Påvirker hvor langt føreren ser, og hvor godt hjulene griper.</translation>
    </message>
    <message>
        <source>Cars drive on</source>
        <translation>Biler kjører på</translation>
    </message>
    <message>
        <source>The side of the street that traffic keeps to.</source>
        <translation>Siden av gaten som trafikken holder seg på.</translation>
    </message>
    <message>
        <source>The right</source>
        <translation>Høyre side</translation>
    </message>
    <message>
        <source>The left</source>
        <translation>Venstre side</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Lengdegrad</translation>
    </message>
    <message>
        <source>Where on Earth the middle of the map is. Importing an elevation file sets it.</source>
        <translation>Hvor på jorden midten av kartet er. Settes når du importerer en høydefil.</translation>
    </message>
    <message>
        <source>Invented place</source>
        <translation>Oppdiktet sted</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breddegrad</translation>
    </message>
    <message>
        <source>Shape of the world</source>
        <translation>Verdens form</translation>
    </message>
    <message>
        <source>On a sphere, the longitude and the latitude say where the map lies. The Planet panel makes whole planets.</source>
        <translation>På en kule sier lengde- og breddegraden hvor kartet ligger. Panelet Planet lager hele planeter.</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flat</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kule</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>The size of the planet. The Moon has 1737 km, and the Earth 6371 km.</source>
        <translation>Planetens størrelse. Månen har 1737 km, og jorden 6371 km.</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Øst</translation>
    </message>
    <message>
        <source>How far east of the middle of the map it is.</source>
        <translation>Hvor langt øst for midten av kartet det er.</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>How far north of the middle of the map it is.</source>
        <translation>Hvor langt nord for midten av kartet det er.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Retning</translation>
    </message>
    <message>
        <source>The way it faces, clockwise from north.</source>
        <translation>Retningen det vender i, med klokken fra nord.</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Markør</translation>
    </message>
    <message>
        <source>A named place, shown as a flag.</source>
        <translation>Et navngitt sted, vist som et flagg.</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Markører</translation>
    </message>
    <message>
        <source>View from</source>
        <translation>Visningshøyde</translation>
    </message>
    <message>
        <source>How far over the ground a picture from this marker is taken.</source>
        <translation>Hvor høyt over bakken et bilde fra denne markøren tas.</translation>
    </message>
    <message>
        <source>View tilt</source>
        <translation>Visningsvinkel</translation>
    </message>
    <message>
        <source>How far up a picture from this marker looks; negative looks down.</source>
        <translation>Hvor mye et bilde fra denne markøren ser opp; negative verdier ser ned.</translation>
    </message>
    <message>
        <source>the write was interrupted</source>
        <translation>skrivingen ble avbrutt</translation>
    </message>
    <message>
        <source>it is read-only, or not a file</source>
        <translation>den er skrivebeskyttet, eller ikke en fil</translation>
    </message>
    <message>
        <source>it is a link</source>
        <translation>den er en lenke</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>mappen kan ikke opprettes</translation>
    </message>
    <message>
        <source>another program is saving here</source>
        <translation>et annet program lagrer her</translation>
    </message>
    <message>
        <source>no file can be made in the folder</source>
        <translation>det kan ikke opprettes filer i mappen</translation>
    </message>
    <message>
        <source>The new version is kept whole, and is what Waywright opens. Close any program that holds this file, and save again to put it in place.</source>
        <translation>Den nye versjonen er bevart i sin helhet, og det er den Waywright åpner. Lukk programmer som bruker denne filen, og lagre på nytt for å legge den på plass.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>A merge conflict is unresolved here.</source>
        <translation>Her er det en uløst flettekonflikt.</translation>
    </message>
    <message>
        <source>Open the scenario in the studio to choose, or keep one side and remove the marker lines.</source>
        <translation>Åpne scenarioet i studioet for å velge, eller behold én side og fjern markeringslinjene.</translation>
    </message>
    <message>
        <source>A merge conflict starts here, and its marker lines are not all there.</source>
        <translation>En flettekonflikt begynner her, og noen av markeringslinjene mangler.</translation>
    </message>
    <message>
        <source>Keep one side, and remove the marker lines.</source>
        <translation>Behold én side, og fjern markeringslinjene.</translation>
    </message>
    <message>
        <source>Its keys are: %1.</source>
        <translation>Nøklene er: %1.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>What it is called in lists and messages.</source>
        <translation>Hva det kalles i lister og meldinger.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notat</translation>
    </message>
    <message>
        <source>A remark for other authors. Students do not see it.</source>
        <translation>En merknad til andre forfattere. Elevene ser den ikke.</translation>
    </message>
    <message>
        <source>“%1” is neither true nor false.</source>
        <translation>«%1» er verken true eller false.</translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation>Skriv true eller false.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”.</source>
        <translation>«%1» kan ikke være «%2».</translation>
    </message>
    <message>
        <source>Choose another object, or add a vehicle.</source>
        <translation>Velg et annet objekt, eller legg til et kjøretøy.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Bruk en av disse: %1.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 til %2</translation>
    </message>
    <message>
        <source>“%1” cannot be %2.</source>
        <translation>«%1» kan ikke være %2.</translation>
    </message>
    <message>
        <source>Use a value from %1.</source>
        <translation>Bruk en verdi fra %1.</translation>
    </message>
    <message>
        <source>Use a whole number.</source>
        <translation>Bruk et heltall.</translation>
    </message>
    <message>
        <source>“%1” is not in the scenario’s assets folder.</source>
        <translation>«%1» ligger ikke i scenarioets assets-mappe.</translation>
    </message>
    <message>
        <source>Put the file there, and name it as assets/NAME.</source>
        <translation>Legg filen der, og oppgi den som assets/NAVN.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nei</translation>
    </message>
    <message>
        <source>This is a link that leads out of the scenario’s folder.</source>
        <translation>Dette er en lenke som fører ut av scenarioets mappe.</translation>
    </message>
    <message>
        <source>Put the file itself here.</source>
        <translation>Legg selve filen her.</translation>
    </message>
    <message>
        <source>The scenario is past the limit of %1 text files, or %2 MB of text.</source>
        <translation>Scenarioet er over grensen på %1 tekstfiler eller %2 MB tekst.</translation>
    </message>
    <message>
        <source>Split it into several.</source>
        <translation>Del det opp i flere.</translation>
    </message>
    <message>
        <source>There is no scenario here.</source>
        <translation>Det er ikke noe scenario her.</translation>
    </message>
    <message>
        <source>Check the name: a scenario is a folder with a %1 in it.</source>
        <translation>Kontroller navnet: Et scenario er en mappe som inneholder %1.</translation>
    </message>
    <message>
        <source>Another program has changed this file meanwhile, so nothing was saved.</source>
        <translation>Et annet program har endret denne filen i mellomtiden, så ingenting ble lagret.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Prøv igjen.</translation>
    </message>
    <message>
        <source>There is already a type called “%1”.</source>
        <translation>Det finnes allerede en type som heter «%1».</translation>
    </message>
    <message>
        <source>The type “%1” is not known.</source>
        <translation>Typen «%1» er ukjent.</translation>
    </message>
    <message>
        <source>It may belong to a plugin that is not installed.</source>
        <translation>Den kan høre til et programtillegg som ikke er installert.</translation>
    </message>
    <message>
        <source>The id “%1” is already used, at %2.</source>
        <translation>ID-en «%1» er allerede brukt, i %2.</translation>
    </message>
    <message>
        <source>Change one of them.</source>
        <translation>Endre en av dem.</translation>
    </message>
    <message>
        <source>scenario</source>
        <translation>scenario</translation>
    </message>
    <message>
        <source>There is no %1 here, so this is not a scenario.</source>
        <translation>Det er ingen %1 her, så dette er ikke et scenario.</translation>
    </message>
    <message>
        <source>Choose a scenario’s folder, or make a new scenario.</source>
        <translation>Velg en scenariomappe, eller lag et nytt scenario.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text.</source>
        <translation>Dette er ikke UTF-8-tekst.</translation>
    </message>
    <message>
        <source>Save the file again with the encoding UTF-8.</source>
        <translation>Lagre filen på nytt med tegnkodingen UTF-8.</translation>
    </message>
    <message>
        <source>The file does not say which format it has.</source>
        <translation>Filen oppgir ikke hvilket format den har.</translation>
    </message>
    <message>
        <source>Make its first line: format = %1</source>
        <translation>La første linje være: format = %1</translation>
    </message>
    <message>
        <source>The scenario has more than the limit of %1 objects.</source>
        <translation>Scenarioet er over grensen på %1 objekter.</translation>
    </message>
    <message>
        <source>“%1” belongs to no object; it is kept, but has no effect.</source>
        <translation>«%1» hører ikke til noe objekt; den beholdes, men har ingen virkning.</translation>
    </message>
    <message>
        <source>Move it under a header such as [signal.entry_k3f9].</source>
        <translation>Flytt den inn under en overskrift som [signal.entry_k3f9].</translation>
    </message>
    <message>
        <source>The object is kept as it is.</source>
        <translation>Objektet beholdes som det er.</translation>
    </message>
    <message>
        <source>The scenario’s own settings take no header.</source>
        <translation>Scenarioets egne innstillinger skal ikke ha overskrift.</translation>
    </message>
    <message>
        <source>Put them at the top of %1, under the format.</source>
        <translation>Sett dem øverst i %1, under formatet.</translation>
    </message>
    <message>
        <source>This header does not name one object.</source>
        <translation>Denne overskriften angir ikke ett objekt.</translation>
    </message>
    <message>
        <source>Write it as [%1.ID], with an id of letters, digits and underscores.</source>
        <translation>Skriv den som [%1.ID], med en ID av bokstaver, sifre og understreker.</translation>
    </message>
    <message>
        <source>Lists, tables or dotted keys are nested more than %1 deep.</source>
        <translation>Lister, tabeller eller nøkler med punktum er nøstet i mer enn %1 nivåer.</translation>
    </message>
    <message>
        <source>Remove the extra brackets or dots.</source>
        <translation>Fjern de ekstra parentesene eller punktumene.</translation>
    </message>
    <message>
        <source>This is past the limit of %1 keys in a table, or %2 objects and list elements in a file.</source>
        <translation>Dette er over grensen på %1 nøkler i en tabell, eller %2 objekter og listeelementer i en fil.</translation>
    </message>
    <message>
        <source>Split it up.</source>
        <translation>Del det opp.</translation>
    </message>
    <message>
        <source>Write it like this: %1 = %2</source>
        <translation>Skriv det slik: %1 = %2</translation>
    </message>
    <message>
        <source>The id “%1” is used twice in “%2”.</source>
        <translation>ID-en «%1» er brukt to ganger i «%2».</translation>
    </message>
    <message>
        <source>Use straight quotes (&quot;) around text.</source>
        <translation>Bruk rette anførselstegn (&quot;) rundt tekst.</translation>
    </message>
    <message>
        <source>Write numbers with a decimal point, and nothing between the thousands.</source>
        <translation>Skriv tall med desimalpunktum og uten tusenskille.</translation>
    </message>
    <message>
        <source>Correct this line in a text editor.</source>
        <translation>Rett denne linjen i et tekstprogram.</translation>
    </message>
    <message>
        <source>The type “%1” has no key “%2”; it is kept, but has no effect.</source>
        <translation>Typen «%1» har ingen nøkkel «%2»; den beholdes, men har ingen virkning.</translation>
    </message>
    <message>
        <source>A text has no closing quote: %1</source>
        <translation>En tekst mangler avsluttende anførselstegn: %1</translation>
    </message>
    <message>
        <source>End it with &quot; on the same line.</source>
        <translation>Avslutt den med &quot; på samme linje.</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1).</source>
        <translation>Dette er ikke gyldig TOML (%1).</translation>
    </message>
    <message>
        <source>Write the value as it would stand in a scenario file.</source>
        <translation>Skriv verdien slik den ville stått i en scenariofil.</translation>
    </message>
    <message>
        <source>A key in the list is not known.</source>
        <translation>En nøkkel i listen er ukjent.</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Forsøk</translation>
    </message>
    <message>
        <source>The Folder with the Class’s Recordings</source>
        <translation>Mappen med klassens opptak</translation>
    </message>
    <message>
        <source>Reading the recordings…</source>
        <translation>Leser opptakene…</translation>
    </message>
    <message>
        <source>It could not be opened</source>
        <translation>Kunne ikke åpnes</translation>
    </message>
    <message>
        <source>Class Results</source>
        <translation>Klasseresultater</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) in %1.</source>
        <translation>
            <numerusform>%n forsøk i %1.</numerusform>
            <numerusform>%n forsøk i %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>%1 er utelatt. %2</translation>
    </message>
    <message>
        <source>Export the Table</source>
        <translation>Eksporter tabellen</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>Klasseresultater</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Ingenting ble eksportert</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Eksporter som CSV…</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabeller (*.csv)</translation>
    </message>
    <message>
        <source>Export as a Page…</source>
        <translation>Eksporter som side…</translation>
    </message>
    <message>
        <source>Pages (*.html)</source>
        <translation>Sider (*.html)</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Reprise</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, linje %2</translation>
    </message>
    <message>
        <source>It was: %1</source>
        <translation>Det var: %1</translation>
    </message>
    <message>
        <source>It has none of these lines.</source>
        <translation>Den har ingen av disse linjene.</translation>
    </message>
    <message>
        <source>Keep These</source>
        <translation>Behold disse</translation>
    </message>
    <message>
        <source>All: %1</source>
        <translation>Alle: %1</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>Våre</translation>
    </message>
    <message>
        <source>Ours (%1)</source>
        <translation>Våre (%1)</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Deres</translation>
    </message>
    <message>
        <source>Theirs (%1)</source>
        <translation>Deres (%1)</translation>
    </message>
    <message>
        <source>Reading the conflicts…</source>
        <translation>Leser konfliktene…</translation>
    </message>
    <message>
        <source>Choose Between Conflicting Changes</source>
        <translation>Velg mellom motstridende endringer</translation>
    </message>
    <message numerus="yes">
        <source>Both sides have changed %n thing(s). Choose which to keep; all else has been merged. No file is changed until you save.</source>
        <translation>
            <numerusform>Begge sider har endret %n ting. Velg hva du vil beholde; alt annet er flettet. Ingen filer endres før du lagrer.</numerusform>
            <numerusform>Begge sider har endret %n ting. Velg hva du vil beholde; alt annet er flettet. Ingen filer endres før du lagrer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>Reparer %1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Linje %1: %2</translation>
    </message>
    <message>
        <source>You can correct it here. The file is not changed until you save.</source>
        <translation>Du kan rette det her. Filen endres ikke før du lagrer.</translation>
    </message>
    <message>
        <source>Here it is read as Western European text. If that looks right, go on; it is saved as UTF-8.</source>
        <translation>Her leses den som vesteuropeisk tekst. Fortsett hvis det ser riktig ut; den lagres som UTF-8.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Prøv igjen</translation>
    </message>
    <message>
        <source>Open a Scenario or a Package</source>
        <translation>Åpne et scenario eller en pakke</translation>
    </message>
    <message>
        <source>Scenarios and packages (scenario.toml *.waypack);;All files (*)</source>
        <translation>Scenarioer og pakker (scenario.toml *.waypack);;Alle filer (*)</translation>
    </message>
    <message>
        <source>No node in this graph has a seed.</source>
        <translation>Ingen noder i denne grafen har et frø.</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>Nytt frø</translation>
    </message>
    <message>
        <source>Start from a Landscape</source>
        <translation>Start fra et landskap</translation>
    </message>
    <message>
        <source>The terrain graph has been replaced. Undo brings the old one back.</source>
        <translation>Terrenggrafen er erstattet. Angre henter den gamle tilbake.</translation>
    </message>
    <message>
        <source>%1, use</source>
        <translation>%1, bruk</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>Legg til «%1»</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation>Inngang %1</translation>
    </message>
    <message>
        <source>Inside the group</source>
        <translation>Inne i gruppen</translation>
    </message>
    <message>
        <source>Select the nodes that are to be a group first.</source>
        <translation>Merk først nodene som skal bli en gruppe.</translation>
    </message>
    <message>
        <source>A group gives one result, and these nodes give several. Select nodes that all lead to one of them.</source>
        <translation>En gruppe gir ett resultat, og disse nodene gir flere. Merk noder som alle fører til én av dem.</translation>
    </message>
    <message>
        <source>A group has at most %1 inputs, and these nodes have %2. Select some of the nodes that feed them too.</source>
        <translation>En gruppe har høyst %1 innganger, og disse nodene har %2. Merk også noen av nodene som mater dem.</translation>
    </message>
    <message>
        <source>Resize Frame</source>
        <translation>Endre rammestørrelse</translation>
    </message>
    <message>
        <source>Change Connection</source>
        <translation>Endre kobling</translation>
    </message>
    <message>
        <source>Move Nodes</source>
        <translation>Flytt noder</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Endre «%1»</translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Tree or rock</source>
        <translation>Tre eller stein</translation>
    </message>
    <message>
        <source>A line needs two points. To delete all of it, click on it between its points and delete that.</source>
        <translation>En linje trenger to punkter. For å slette hele linjen klikker du på den mellom punktene og sletter den.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Point(s)</source>
        <translation>
            <numerusform>Slett %n punkt</numerusform>
            <numerusform>Slett %n punkter</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is made automatically, so it can only be changed on its sheet.</source>
        <translation>«%1» lages automatisk, og kan derfor bare endres i Egenskaper.</translation>
    </message>
    <message>
        <source>A scenario always has exactly one “%1”.</source>
        <translation>Et scenario har alltid nøyaktig én «%1».</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>Slett «%1»</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Object(s)</source>
        <translation>
            <numerusform>Slett %n objekt</numerusform>
            <numerusform>Slett %n objekter</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Undo brings everything back.</source>
        <translation>%1 Angre henter alt tilbake.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliser</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>Ingenting ble limt inn. %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Lim inn</translation>
    </message>
    <message>
        <source>The clipboard holds nothing that can be placed here.</source>
        <translation>Utklippstavlen har ingenting som kan plasseres her.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n object(s) with no line or exercise to belong to here. Select one, and paste again.</source>
        <translation>
            <numerusform>Utelatt: %n objekt uten en linje eller øvelse å høre til her. Merk en, og lim inn på nytt.</numerusform>
            <numerusform>Utelatt: %n objekter uten en linje eller øvelse å høre til her. Merk en, og lim inn på nytt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn Round</source>
        <translation>Snu</translation>
    </message>
    <message>
        <source>Several values</source>
        <translation>Flere verdier</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Velg en farge</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>En annen fil…</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importerer…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Velg…</translation>
    </message>
    <message>
        <source>%1, over %2</source>
        <translation>%1, over %2</translation>
    </message>
    <message>
        <source>Least radius %1</source>
        <translation>Minste radius %1</translation>
    </message>
    <message>
        <source>Pick it in the view</source>
        <translation>Velg det i visningen</translation>
    </message>
    <message>
        <source>From %1. Until you set it, the rules choose.</source>
        <translation>Fra %1. Reglene velger til du angir en verdi.</translation>
    </message>
    <message>
        <source>From %1. The default is %2. Drag the value, or click it to type.</source>
        <translation>Fra %1. Standard er %2. Dra verdien, eller klikk på den for å skrive.</translation>
    </message>
    <message>
        <source>From %1, or empty.</source>
        <translation>Fra %1, eller tom.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Legg til %1</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>Fjern denne raden</translation>
    </message>
    <message>
        <source>Move this row up</source>
        <translation>Flytt denne raden opp</translation>
    </message>
    <message>
        <source>Drag from one height to another to join them evenly. {brush.smaller} and {brush.larger} change the radius.</source>
        <translation>Dra fra én høyde til en annen for å lage en jevn overgang. {brush.smaller} og {brush.larger} endrer radiusen.</translation>
    </message>
    <message>
        <source>Drag to level the ground to the height that you start at. {brush.smaller} and {brush.larger} change the radius.</source>
        <translation>Dra for å planere bakken til høyden du starter på. {brush.smaller} og {brush.larger} endrer radiusen.</translation>
    </message>
    <message>
        <source>Drag over the ground. Shift swaps raising and lowering, and {brush.smaller} and {brush.larger} change the radius.</source>
        <translation>Dra over bakken. Shift bytter mellom heving og senking, og {brush.smaller} og {brush.larger} endrer radiusen.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Flytt</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Roter</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Angi %1</translation>
    </message>
    <message numerus="yes">
        <source>Move %n Point(s)</source>
        <translation>
            <numerusform>Flytt %n punkt</numerusform>
            <numerusform>Flytt %n punkter</numerusform>
        </translation>
    </message>
    <message>
        <source>Bend Curve</source>
        <translation>Bøy kurve</translation>
    </message>
    <message>
        <source>Draw “%1”</source>
        <translation>Tegn «%1»</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>Legg til punkt</translation>
    </message>
    <message>
        <source>%1 round so far. Click under the next point. It closes by itself. Enter or Escape ends it.</source>
        <translation>%1 rundt så langt. Klikk under neste punkt. Den lukkes av seg selv. Enter eller Escape avslutter.</translation>
    </message>
    <message>
        <source>Click on the ground under each point, all the way round. It closes by itself. Enter or Escape ends it.</source>
        <translation>Klikk på bakken under hvert punkt, hele veien rundt. Den lukkes av seg selv. Enter eller Escape avslutter.</translation>
    </message>
    <message>
        <source>Click to add the next point, or on another line to join it. Enter, Escape or a double click ends the line.</source>
        <translation>Klikk for å legge til neste punkt, eller på en annen linje for å koble til den. Enter, Escape eller dobbeltklikk avslutter linjen.</translation>
    </message>
    <message>
        <source>Click on the ground to start a line, on the end of one to go on from there, or on a line to branch off from it.</source>
        <translation>Klikk på bakken for å starte en linje, på enden av en for å fortsette derfra, eller på en linje for å grene av fra den.</translation>
    </message>
    <message>
        <source>Join here</source>
        <translation>Koble til her</translation>
    </message>
    <message>
        <source>Go on from here</source>
        <translation>Fortsett herfra</translation>
    </message>
    <message>
        <source>Branch off here</source>
        <translation>Gren av her</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 i alt</translation>
    </message>
    <message>
        <source>Click what “%1” is to be. Escape cancels.</source>
        <translation>Klikk på det som skal være «%1». Escape avbryter.</translation>
    </message>
    <message>
        <source>Pick: %1</source>
        <translation>Velg: %1</translation>
    </message>
    <message>
        <source>Click on the ground to place it. Ctrl+click places several.</source>
        <translation>Klikk på bakken for å plassere det. Ctrl+klikk plasserer flere.</translation>
    </message>
    <message>
        <source>It needs a line to stand on. Draw that first (%1).</source>
        <translation>Det trenger en linje å stå på. Tegn den først (%1).</translation>
    </message>
    <message>
        <source>Click on a line that is at least %1 long.</source>
        <translation>Klikk på en linje som er minst %1 lang.</translation>
    </message>
    <message>
        <source>Click on a line to place it. With Shift it faces the other way, and with Ctrl you can place several.</source>
        <translation>Klikk på en linje for å plassere det. Med Shift vender det motsatt vei, og med Ctrl kan du plassere flere.</translation>
    </message>
    <message>
        <source>Point at a line (%1)</source>
        <translation>Pek på en linje (%1)</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 ved %2</translation>
    </message>
    <message>
        <source>Place “%1”</source>
        <translation>Plasser «%1»</translation>
    </message>
    <message>
        <source>Move “%1”</source>
        <translation>Flytt «%1»</translation>
    </message>
    <message>
        <source>Drag a point to move it, or a square handle for its height, width or roll. Its sheet has its shape.</source>
        <translation>Dra et punkt for å flytte det, eller et firkantet håndtak for høyde, bredde eller krenging. Formen finner du i Egenskaper.</translation>
    </message>
    <message>
        <source>Drag a point to move it, or a square handle to bend the curve (with Shift, to make a corner). Delete removes the point.</source>
        <translation>Dra et punkt for å flytte det, eller et firkantet håndtak for å bøye kurven (med Shift for å lage et hjørne). Delete fjerner punktet.</translation>
    </message>
    <message>
        <source>Drag a point to move it. Double-click the line to insert one. The arrows move all of it, and the ring turns it.</source>
        <translation>Dra et punkt for å flytte det. Dobbeltklikk på linjen for å sette inn et. Pilene flytter hele linjen, og ringen dreier den.</translation>
    </message>
    <message>
        <source>Drag it to move the place where its lines meet.</source>
        <translation>Dra det for å flytte stedet der linjene møtes.</translation>
    </message>
    <message>
        <source>Drag it to slide it along its line. {studio.turn} turns it round.</source>
        <translation>Dra det for å skyve det langs linjen. {studio.turn} snur det.</translation>
    </message>
    <message>
        <source>Click or drag a box to select. Right-drag orbits, middle-drag or Shift+right-drag pans, the wheel zooms, and {flight.move} fly.</source>
        <translation>Klikk eller dra en ramme for å merke. Høyre knapp roterer, midtre eller Shift+høyre panorerer, hjulet zoomer, og {flight.move} flyr.</translation>
    </message>
    <message>
        <source>Click to place one, or drag to brush on many. Escape puts the tool away.</source>
        <translation>Klikk for å plassere én, eller dra for å male på mange. Escape legger bort verktøyet.</translation>
    </message>
    <message>
        <source>Drag from the middle of the zone to its edge. With Shift, drag a strip from one end to the other.</source>
        <translation>Dra fra midten av sonen til kanten. Med Shift drar du en stripe fra den ene enden til den andre.</translation>
    </message>
    <message>
        <source>Search for a command, a tool or a panel</source>
        <translation>Søk etter en kommando, et verktøy eller et panel</translation>
    </message>
    <message>
        <source>Nothing that can be done now matches. To find an object, use the outline’s filter.</source>
        <translation>Ingen treff blant det som kan gjøres nå. Bruk filteret i oversikten for å finne et objekt.</translation>
    </message>
    <message>
        <source>All panels</source>
        <translation>Alle paneler</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreng</translation>
    </message>
    <message>
        <source>Tracks and roads</source>
        <translation>Spor og veier</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Oversikt</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliotek</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Egenskaper</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Øvelser</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Gjennomgang</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Endringer</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemer</translation>
    </message>
    <message>
        <source>Waywright Manual</source>
        <translation>Håndbok for Waywright</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Sider</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Finn på denne siden</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Roter rundt</translation>
    </message>
    <message>
        <source>Right drag, or Alt + drag</source>
        <translation>Dra med høyre knapp, eller Alt + dra</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Panorer</translation>
    </message>
    <message>
        <source>Middle drag, or Shift + right drag</source>
        <translation>Dra med midtre knapp, eller Shift + dra med høyre</translation>
    </message>
    <message>
        <source>Zoom to the pointer</source>
        <translation>Zoom mot pekeren</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Hjul</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Fly</translation>
    </message>
    <message>
        <source>{flight.move}; {flight.rise} for up and down; Shift for speed</source>
        <translation>{flight.move}; {flight.rise} for opp og ned; Shift for fart</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Merk</translation>
    </message>
    <message>
        <source>Click, or drag a box; Shift adds</source>
        <translation>Klikk, eller dra en ramme; Shift legger til</translation>
    </message>
    <message>
        <source>Choose a tool</source>
        <translation>Velg et verktøy</translation>
    </message>
    <message>
        <source>The Tools menu shows each key; {studio.tool.select} goes back to selecting</source>
        <translation>Verktøy-menyen viser hver tast; {studio.tool.select} går tilbake til merking</translation>
    </message>
    <message>
        <source>Turn round, duplicate, delete</source>
        <translation>Snu, dupliser, slett</translation>
    </message>
    <message>
        <source>Frame, frame all, top view</source>
        <translation>Vis utvalget, vis alt, vis ovenfra</translation>
    </message>
    <message>
        <source>Insert a point</source>
        <translation>Sett inn et punkt</translation>
    </message>
    <message>
        <source>Double-click a selected line</source>
        <translation>Dobbeltklikk på en merket linje</translation>
    </message>
    <message>
        <source>Make a corner</source>
        <translation>Lag et hjørne</translation>
    </message>
    <message>
        <source>Shift + drag a point’s square handle</source>
        <translation>Shift + dra punktets firkantede håndtak</translation>
    </message>
    <message>
        <source>Change a number</source>
        <translation>Endre et tall</translation>
    </message>
    <message>
        <source>Drag it sideways, or click it and type</source>
        <translation>Dra det sidelengs, eller klikk på det og skriv</translation>
    </message>
    <message>
        <source>Connect nodes</source>
        <translation>Koble sammen noder</translation>
    </message>
    <message>
        <source>Drag from a node’s right-hand dot to another node</source>
        <translation>Dra fra prikken til høyre på en node til en annen node</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>Avbryt en draing</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Escape</translation>
    </message>
    <message>
        <source>While driving</source>
        <translation>Under kjøring</translation>
    </message>
    <message>
        <source>The desk shows each key. Drag in the view to look around</source>
        <translation>Førerpulten viser hver tast. Dra i visningen for å se deg rundt</translation>
    </message>
    <message>
        <source>Change any key</source>
        <translation>Endre en tast</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>Mus og taster</translation>
    </message>
    <message>
        <source>Waywright %1
A studio for training scenarios.

Plugins: %2
Qt %3</source>
        <translation>Waywright %1
Et studio for treningsscenarioer.

Programtillegg: %2
Qt %3</translation>
    </message>
    <message>
        <source>About Waywright</source>
        <translation>Om Waywright</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Slå sammen</translation>
    </message>
    <message>
        <source>Parallel Line</source>
        <translation>Parallell linje</translation>
    </message>
    <message>
        <source>To the right (negative: left)</source>
        <translation>Til høyre (negativ: venstre)</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Fra</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Til</translation>
    </message>
    <message>
        <source>It has to end after it starts.</source>
        <translation>Slutten må komme etter starten.</translation>
    </message>
    <message>
        <source>Extend from the Start</source>
        <translation>Forleng fra starten</translation>
    </message>
    <message>
        <source>Extend from the End</source>
        <translation>Forleng fra slutten</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Lengde</translation>
    </message>
    <message>
        <source>Radius (negative: to the left)</source>
        <translation>Radius (negativ: mot venstre)</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Rett</translation>
    </message>
    <message>
        <source>That would be a full circle or more.</source>
        <translation>Det ville blitt en hel sirkel eller mer.</translation>
    </message>
    <message>
        <source>Give a larger radius, or none for a straight.</source>
        <translation>Oppgi en større radius, eller ingen for en rett strekning.</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Forleng</translation>
    </message>
    <message>
        <source>&amp;Extend Exactly…</source>
        <translation>&amp;Forleng nøyaktig…</translation>
    </message>
    <message>
        <source>Add a straight or an arc of an exact length and radius to the selected end.</source>
        <translation>Legg til en rett strekning eller en bue med nøyaktig lengde og radius i den merkede enden.</translation>
    </message>
    <message>
        <source>&amp;Parallel Line…</source>
        <translation>&amp;Parallell linje…</translation>
    </message>
    <message>
        <source>Add a line beside the selected one.</source>
        <translation>Legg til en linje ved siden av den merkede.</translation>
    </message>
    <message>
        <source>&amp;Split at Point</source>
        <translation>&amp;Del ved punkt</translation>
    </message>
    <message>
        <source>Make two lines of one, at the selected point.</source>
        <translation>Del én linje i to ved det merkede punktet.</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Slå sammen</translation>
    </message>
    <message>
        <source>Make one line of the two selected ones, at their nearest ends.</source>
        <translation>Lag én linje av de to merkede, ved de nærmeste endene.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Fart</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Det ble avbrutt.</translation>
    </message>
    <message>
        <source>Metres that are added to every position.</source>
        <translation>Meter som legges til hver posisjon.</translation>
    </message>
    <message>
        <source>Move east by</source>
        <translation>Flytt østover med</translation>
    </message>
    <message>
        <source>Move north by</source>
        <translation>Flytt nordover med</translation>
    </message>
    <message>
        <source>Move up by</source>
        <translation>Flytt opp med</translation>
    </message>
    <message>
        <source>The map has more than %L1 ways tagged “%2”, so all of those are left out.</source>
        <translation>Kartet har mer enn %L1 linjer merket «%2», så alle disse utelates.</translation>
    </message>
    <message>
        <source>Cut out the area that you need.</source>
        <translation>Klipp ut området du trenger.</translation>
    </message>
    <message>
        <source>Its coordinates are not degrees of longitude and latitude.</source>
        <translation>Koordinatene er ikke lengde- og breddegrader.</translation>
    </message>
    <message>
        <source>Export it in WGS 84 (EPSG:4326).</source>
        <translation>Eksporter det i WGS 84 (EPSG:4326).</translation>
    </message>
    <message>
        <source>It reaches more than 500 km from the scenario’s place on Earth.</source>
        <translation>Det strekker seg mer enn 500 km fra scenarioets sted på jorden.</translation>
    </message>
    <message>
        <source>Import it into a new scenario, or cut out a smaller part.</source>
        <translation>Importer det til et nytt scenario, eller klipp ut en mindre del.</translation>
    </message>
    <message>
        <source>OpenStreetMap</source>
        <translation>OpenStreetMap</translation>
    </message>
    <message>
        <source>What to take from OpenStreetMap, such as railway,streets; by default all</source>
        <translation>Hva som skal hentes fra OpenStreetMap, for eksempel railway,streets; standard er alt</translation>
    </message>
    <message>
        <source>The plugin “%1” was not loaded. %2</source>
        <translation>Programtillegget «%1» ble ikke lastet. %2</translation>
    </message>
    <message>
        <source>Install a copy that was built for this version of Waywright, or remove it.</source>
        <translation>Installer en utgave som er bygd for denne versjonen av Waywright, eller fjern det.</translation>
    </message>
    <message>
        <source>It is not a Qt plugin, or it is damaged.</source>
        <translation>Det er ikke et Qt-programtillegg, eller det er skadet.</translation>
    </message>
    <message>
        <source>It has the interface %1, and this program needs %2.</source>
        <translation>Det har grensesnittet %1, og dette programmet trenger %2.</translation>
    </message>
    <message>
        <source>Its metadata has no name.</source>
        <translation>Metadataene mangler navn.</translation>
    </message>
    <message>
        <source>It failed to start: %1.</source>
        <translation>Det kunne ikke starte: %1.</translation>
    </message>
    <message>
        <source>It does not have the interface that it declares.</source>
        <translation>Det har ikke grensesnittet det oppgir.</translation>
    </message>
    <message>
        <source>Another plugin is called “%1”.</source>
        <translation>Et annet programtillegg heter «%1».</translation>
    </message>
    <message>
        <source>It needs the plugin “%1”.</source>
        <translation>Det trenger programtillegget «%1».</translation>
    </message>
    <message>
        <source>There is a format called “%1” already.</source>
        <translation>Det finnes allerede et format som heter «%1».</translation>
    </message>
    <message>
        <source>Remove one of the two plugins.</source>
        <translation>Fjern ett av de to programtilleggene.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Innstillinger</translation>
    </message>
    <message>
        <source>Write # and six hexadecimal digits, as in #b5432e, or an English name, such as yellow.</source>
        <translation>Skriv # og seks heksadesimale sifre, som i #b5432e, eller et engelsk navn, som yellow.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Innstilling</translation>
    </message>
    <message>
        <source>A value that has been chosen.</source>
        <translation>En verdi som er valgt.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Verdi</translation>
    </message>
    <message>
        <source>A number, a text, a colour, or true or false; always in quotes.</source>
        <translation>Et tall, en tekst, en farge, eller true eller false; alltid i anførselstegn.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; has no “%2”.</source>
        <translation>&lt;%1&gt; har ingen «%2».</translation>
    </message>
    <message>
        <source>“%2” of &lt;%1&gt; is “%3”, which is not a number that can be used.</source>
        <translation>«%2» i &lt;%1&gt; er «%3», som ikke er et brukbart tall.</translation>
    </message>
    <message>
        <source>Correct it, or export the file again.</source>
        <translation>Rett det, eller eksporter filen på nytt.</translation>
    </message>
    <message>
        <source>The XML cannot be read here (%1).</source>
        <translation>XML-koden kan ikke leses her (%1).</translation>
    </message>
    <message>
        <source>The file may be cut short or damaged: export it again.</source>
        <translation>Filen kan være avkortet eller skadet: Eksporter den på nytt.</translation>
    </message>
    <message>
        <source>“%1” of %2</source>
        <translation>«%1» i %2</translation>
    </message>
    <message>
        <source>%L1 × %2</source>
        <translation>%L1 × %2</translation>
    </message>
    <message>
        <source>“%1” is no array.</source>
        <translation>«%1» er ikke en matrise.</translation>
    </message>
    <message>
        <source>Take away the brackets after it.</source>
        <translation>Fjern hakeparentesene etter den.</translation>
    </message>
    <message>
        <source>There is no function “%1”.</source>
        <translation>Det finnes ingen funksjon «%1».</translation>
    </message>
    <message numerus="yes">
        <source>“%1” takes %n value(s).</source>
        <translation>
            <numerusform>«%1» tar %n verdi.</numerusform>
            <numerusform>«%1» tar %n verdier.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” takes from %2 to %3 values.</source>
        <translation>«%1» tar fra %2 til %3 verdier.</translation>
    </message>
    <message>
        <source>Put commas between them.</source>
        <translation>Sett komma mellom dem.</translation>
    </message>
    <message>
        <source>“%1” is not expected here.</source>
        <translation>«%1» er ikke ventet her.</translation>
    </message>
    <message>
        <source>Put an operator such as + or “and” before it, or take it away.</source>
        <translation>Sett en operator som + eller «and» foran, eller fjern det.</translation>
    </message>
    <message>
        <source>It is nested more than %1 deep.</source>
        <translation>Den er nøstet i mer enn %1 nivåer.</translation>
    </message>
    <message>
        <source>Use a variable for a part of it.</source>
        <translation>Bruk en variabel for en del av den.</translation>
    </message>
    <message>
        <source>Two comparisons follow each other.</source>
        <translation>To sammenligninger følger etter hverandre.</translation>
    </message>
    <message>
        <source>Join them with “and”.</source>
        <translation>Bind dem sammen med «and».</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>«%1» mangler.</translation>
    </message>
    <message>
        <source>Write: if … then … else …</source>
        <translation>Skriv: if … then … else …</translation>
    </message>
    <message>
        <source>A bracket is not closed.</source>
        <translation>En parentes er ikke lukket.</translation>
    </message>
    <message>
        <source>Add “)”.</source>
        <translation>Legg til «)».</translation>
    </message>
    <message>
        <source>“%1” could be one number or two.</source>
        <translation>«%1» kan være ett tall eller to.</translation>
    </message>
    <message>
        <source>Use a decimal point, or put a space after the comma.</source>
        <translation>Bruk desimalpunktum, eller sett mellomrom etter kommaet.</translation>
    </message>
    <message>
        <source>A number or a name is missing.</source>
        <translation>Et tall eller et navn mangler.</translation>
    </message>
    <message>
        <source>A name with spaces goes in square brackets: [Entry A].</source>
        <translation>Et navn med mellomrom settes i hakeparenteser: [Innkjør A].</translation>
    </message>
    <message>
        <source>The formula is longer than the limit of %1 characters.</source>
        <translation>Formelen er lengre enn grensen på %1 tegn.</translation>
    </message>
    <message>
        <source>At character %1 of the formula: %2</source>
        <translation>Ved tegn %1 i formelen: %2</translation>
    </message>
    <message>
        <source>It is not known which tile of the web map this is.</source>
        <translation>Det er ukjent hvilken flis av nettkartet dette er.</translation>
    </message>
    <message>
        <source>Give its numbers as Z/X/Y, such as 11/385/803.</source>
        <translation>Oppgi numrene som Z/X/Y, for eksempel 11/385/803.</translation>
    </message>
    <message>
        <source>Its heights are in “%1”, which is not a known unit.</source>
        <translation>Høydene er i «%1», som ikke er en kjent enhet.</translation>
    </message>
    <message>
        <source>Say which unit they have.</source>
        <translation>Oppgi hvilken enhet de har.</translation>
    </message>
    <message>
        <source>A tile of a web map has three colours, and this file has not.</source>
        <translation>En flis av et nettkart har tre farger, og det har ikke denne filen.</translation>
    </message>
    <message>
        <source>Import it without an encoding.</source>
        <translation>Importer den uten koding.</translation>
    </message>
    <message>
        <source>This is a colour picture, not a grid of heights.</source>
        <translation>Dette er et fargebilde, ikke et rutenett med høyder.</translation>
    </message>
    <message>
        <source>Choose an elevation model (a DTM or DEM).</source>
        <translation>Velg en høydemodell (DTM eller DEM).</translation>
    </message>
    <message>
        <source>If it is an elevation tile of a web map, say how it is encoded. To paint the ground with it, add it as a ground texture instead.</source>
        <translation>Hvis det er en høydeflis fra et nettkart, oppgir du hvordan den er kodet. Vil du male bakken med det, legger du det heller til som bakketekstur.</translation>
    </message>
    <message>
        <source>The file does not say where on Earth it lies, and is no 8- or 16-bit picture.</source>
        <translation>Filen oppgir ikke hvor på jorden den ligger, og er ikke et 8- eller 16-biters bilde.</translation>
    </message>
    <message>
        <source>Export it from your map program as a GeoTIFF, not a plain TIFF.</source>
        <translation>Eksporter den fra kartprogrammet som GeoTIFF, ikke som vanlig TIFF.</translation>
    </message>
    <message>
        <source>Its coordinates are in feet and its heights have no unit, so they were taken as metres.</source>
        <translation>Koordinatene er i fot og høydene har ingen enhet, så de ble tolket som meter.</translation>
    </message>
    <message>
        <source>If they are feet, import it again and say so.</source>
        <translation>Hvis de er i fot, importerer du filen på nytt og oppgir det.</translation>
    </message>
    <message>
        <source>Its heights reach %1 and have no unit. No ground is that many metres high.</source>
        <translation>Høydene når %1 og har ingen enhet. Ingen bakke er så mange meter høy.</translation>
    </message>
    <message>
        <source>Its points do not lie on an even grid, row by row.</source>
        <translation>Punktene ligger ikke i et jevnt rutenett, rad for rad.</translation>
    </message>
    <message>
        <source>Sort them by y and then by x, or export the ground as a GeoTIFF.</source>
        <translation>Sorter dem etter y og så etter x, eller eksporter bakken som GeoTIFF.</translation>
    </message>
    <message>
        <source>None of its cells has a height.</source>
        <translation>Ingen av cellene har en høyde.</translation>
    </message>
    <message>
        <source>Choose a file that covers land.</source>
        <translation>Velg en fil som dekker land.</translation>
    </message>
    <message>
        <source>The files lie too far apart to be joined.</source>
        <translation>Filene ligger for langt fra hverandre til å slås sammen.</translation>
    </message>
    <message>
        <source>Import only tiles that are next to each other.</source>
        <translation>Importer bare fliser som ligger ved siden av hverandre.</translation>
    </message>
    <message>
        <source>“%1” is not the code of a coordinate system.</source>
        <translation>«%1» er ikke koden til et koordinatsystem.</translation>
    </message>
    <message>
        <source>Give its EPSG code, such as EPSG:32632.</source>
        <translation>Oppgi EPSG-koden, for eksempel EPSG:32632.</translation>
    </message>
    <message>
        <source>it refers to other files; a plain GeoTIFF would not</source>
        <translation>den viser til andre filer; det ville ikke en vanlig GeoTIFF gjort</translation>
    </message>
    <message>
        <source>The file does not name its coordinate system.</source>
        <translation>Filen oppgir ikke koordinatsystemet sitt.</translation>
    </message>
    <message>
        <source>Give its EPSG code, such as EPSG:4326 for degrees.</source>
        <translation>Oppgi EPSG-koden, for eksempel EPSG:4326 for grader.</translation>
    </message>
    <message>
        <source>It cannot be read to its end (%1).</source>
        <translation>Den kan ikke leses til slutten (%1).</translation>
    </message>
    <message>
        <source>It may be cut short or damaged: download or export it again.</source>
        <translation>Den kan være avkortet eller skadet: Last den ned eller eksporter den på nytt.</translation>
    </message>
    <message>
        <source>It has %1 by %2 cells, and the limit is %3 million, with %4 along a side.</source>
        <translation>Den har %1 ganger %2 celler, og grensen er %3 millioner, med %4 langs én side.</translation>
    </message>
    <message>
        <source>The file does not say where on Earth it lies.</source>
        <translation>Filen oppgir ikke hvor på jorden den ligger.</translation>
    </message>
    <message>
        <source>Import it, instead of copying it into the scenario.</source>
        <translation>Importer den i stedet for å kopiere den inn i scenarioet.</translation>
    </message>
    <message>
        <source>The file lies far from the scenario’s place on Earth.</source>
        <translation>Filen ligger langt fra scenarioets sted på jorden.</translation>
    </message>
    <message>
        <source>Import it again, or correct the scenario’s longitude and latitude.</source>
        <translation>Importer den på nytt, eller rett scenarioets lengde- og breddegrad.</translation>
    </message>
    <message>
        <source>The map cannot be read to its end (%1).</source>
        <translation>Kartet kan ikke leses til slutten (%1).</translation>
    </message>
    <message>
        <source>It is not an imported photo.</source>
        <translation>Det er ikke et importert foto.</translation>
    </message>
    <message>
        <source>The coordinate system “%1” is not known, or is not on Earth.</source>
        <translation>Koordinatsystemet «%1» er ukjent, eller er ikke på jorden.</translation>
    </message>
    <message>
        <source>Its coordinates do not fit its coordinate system.</source>
        <translation>Koordinatene passer ikke til koordinatsystemet.</translation>
    </message>
    <message>
        <source>Give the right EPSG code.</source>
        <translation>Oppgi riktig EPSG-kode.</translation>
    </message>
    <message>
        <source>Correct it, or write NaN where there is no height.</source>
        <translation>Rett det, eller skriv NaN der det ikke er noen høyde.</translation>
    </message>
    <message>
        <source>There is no device “%1”.</source>
        <translation>Det finnes ingen enhet «%1».</translation>
    </message>
    <message>
        <source>Add a table [device.%1], or correct the name.</source>
        <translation>Legg til en tabell [device.%1], eller rett navnet.</translation>
    </message>
    <message>
        <source>“%1” cannot have this effect.</source>
        <translation>«%1» kan ikke ha denne virkningen.</translation>
    </message>
    <message>
        <source>An axis is a “lever” or a “stick”, and nothing else is.</source>
        <translation>En akse er «lever» eller «stick», og det er ingenting annet.</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>Tilordning</translation>
    </message>
    <message>
        <source>What one key, button or axis does.</source>
        <translation>Hva én tast, knapp eller akse gjør.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Inndata</translation>
    </message>
    <message>
        <source>The key, button or axis.</source>
        <translation>Tasten, knappen eller aksen.</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Med</translation>
    </message>
    <message>
        <source>A key or button that has to be held first.</source>
        <translation>En tast eller knapp som må holdes inne først.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Virkning</translation>
    </message>
    <message>
        <source>What it does to the action.</source>
        <translation>Hva den gjør med handlingen.</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Trykk</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Mindre</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Fullt</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Hendel</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Stikke</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Loddrett</translation>
    </message>
    <message>
        <source>It works the second half of a two-dimensional axis.</source>
        <translation>Den styrer andre halvdel av en todimensjonal akse.</translation>
    </message>
    <message>
        <source>Lowest reading</source>
        <translation>Laveste utslag</translation>
    </message>
    <message>
        <source>What the axis reads at one end.</source>
        <translation>Det aksen viser i den ene enden.</translation>
    </message>
    <message>
        <source>Reading at rest</source>
        <translation>Utslag i ro</translation>
    </message>
    <message>
        <source>What a stick reads when it is let go.</source>
        <translation>Det en stikke viser når den slippes.</translation>
    </message>
    <message>
        <source>Highest reading</source>
        <translation>Høyeste utslag</translation>
    </message>
    <message>
        <source>What the axis reads at the other end.</source>
        <translation>Det aksen viser i den andre enden.</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Brett ut</translation>
    </message>
    <message>
        <source>For a stick that jumps to its highest reading just off its centre.</source>
        <translation>For en stikke som hopper til høyeste utslag like ved midten.</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Inverter</translation>
    </message>
    <message>
        <source>It works the other way round.</source>
        <translation>Den virker motsatt vei.</translation>
    </message>
    <message>
        <source>Dead zone</source>
        <translation>Dødsone</translation>
    </message>
    <message>
        <source>Movement that does not count: about a stick’s centre, or at each end of a lever.</source>
        <translation>Bevegelse som ikke teller: rundt midten av en stikke, eller i hver ende av en hendel.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Over 1 gives finer control at first, and under 1 at last.</source>
        <translation>Over 1 gir finere styring i starten, og under 1 mot slutten.</translation>
    </message>
    <message>
        <source>Notches</source>
        <translation>Hakk</translation>
    </message>
    <message>
        <source>How many steps its travel has. With 0 it has those of the action.</source>
        <translation>Hvor mange trinn vandringen har. Med 0 har den samme trinn som handlingen.</translation>
    </message>
    <message>
        <source>Where in the action’s range a lever starts.</source>
        <translation>Hvor i handlingens område en hendel starter.</translation>
    </message>
    <message>
        <source>Where in the action’s range a lever ends.</source>
        <translation>Hvor i handlingens område en hendel slutter.</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kontroll</translation>
    </message>
    <message>
        <source>This scenario’s own bindings for one action. Change them in Play ▸ Controls.</source>
        <translation>Scenarioets egne tilordninger for én handling. Endre dem i Spill ▸ Kontroller.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kontroller</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>I tillegg</translation>
    </message>
    <message>
        <source>The usual bindings work too.</source>
        <translation>De vanlige tilordningene virker også.</translation>
    </message>
    <message>
        <source>Bindings</source>
        <translation>Tilordninger</translation>
    </message>
    <message>
        <source>Its keys, buttons and axes.</source>
        <translation>Tastene, knappene og aksene den har.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Enhet</translation>
    </message>
    <message>
        <source>A controller that bindings name. Each desk finds out which one it is.</source>
        <translation>En spillkontroll som tilordninger viser til. Hver førerpult finner ut hvilken det er.</translation>
    </message>
    <message>
        <source>USB ids</source>
        <translation>USB-ID-er</translation>
    </message>
    <message>
        <source>Its maker and model, as in 06a3:0c2d. Without them, any device will do.</source>
        <translation>Produsent og modell, som i 06a3:0c2d. Uten dem kan alle enheter brukes.</translation>
    </message>
    <message>
        <source>Left mouse button</source>
        <translation>Venstre museknapp</translation>
    </message>
    <message>
        <source>Right mouse button</source>
        <translation>Høyre museknapp</translation>
    </message>
    <message>
        <source>Middle mouse button</source>
        <translation>Midtre museknapp</translation>
    </message>
    <message>
        <source>Mouse back</source>
        <translation>Mus tilbake</translation>
    </message>
    <message>
        <source>Mouse forward</source>
        <translation>Mus frem</translation>
    </message>
    <message>
        <source>Wheel up</source>
        <translation>Hjul opp</translation>
    </message>
    <message>
        <source>Wheel down</source>
        <translation>Hjul ned</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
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
        <translation>Venstre stikke ↔</translation>
    </message>
    <message>
        <source>Left stick ↕</source>
        <translation>Venstre stikke ↕</translation>
    </message>
    <message>
        <source>Right stick ↔</source>
        <translation>Høyre stikke ↔</translation>
    </message>
    <message>
        <source>Right stick ↕</source>
        <translation>Høyre stikke ↕</translation>
    </message>
    <message>
        <source>“%1” is no key, button or axis.</source>
        <translation>«%1» er ingen tast, knapp eller akse.</translation>
    </message>
    <message>
        <source>Write it as “key W”, “mouse left”, “pad a”, “DEVICE axis 1”, “DEVICE button 1” or “DEVICE hat 1 up”.</source>
        <translation>Skriv det som «key W», «mouse left», «pad a», «ENHET axis 1», «ENHET button 1» eller «ENHET hat 1 up».</translation>
    </message>
    <message>
        <source>Hat %1 %2</source>
        <translation>Hattbryter %1 %2</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>Akse %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Knapp %1</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Håndkontroll</translation>
    </message>
    <message>
        <source>Wheel and pedals</source>
        <translation>Ratt og pedaler</translation>
    </message>
    <message>
        <source>Twin quadrants</source>
        <translation>Doble kvadranter</translation>
    </message>
    <message>
        <source>profile</source>
        <translation>profil</translation>
    </message>
    <message>
        <source>The profile “%1” is no longer there.</source>
        <translation>Profilen «%1» finnes ikke lenger.</translation>
    </message>
    <message>
        <source>Import it again, or choose another.</source>
        <translation>Importer den på nytt, eller velg en annen.</translation>
    </message>
    <message>
        <source>The profile “%1” cannot be used, so the defaults apply. %2</source>
        <translation>Profilen «%1» kan ikke brukes, så standardene gjelder. %2</translation>
    </message>
    <message>
        <source>It is left as it is. Choose another, or use a newer Waywright.</source>
        <translation>Den blir liggende som den er. Velg en annen, eller bruk en nyere Waywright.</translation>
    </message>
    <message>
        <source>The profile “%1” is damaged, so the defaults apply. Line %2: %3</source>
        <translation>Profilen «%1» er skadet, så standardene gjelder. Linje %2: %3</translation>
    </message>
    <message>
        <source>It is kept as %1. Mend it there, and import it.</source>
        <translation>Den er bevart som %1. Rett den der, og importer den.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a file.</source>
        <translation>«%1» kan ikke være et filnavn.</translation>
    </message>
    <message>
        <source>Use letters, digits and spaces.</source>
        <translation>Bruk bokstaver, sifre og mellomrom.</translation>
    </message>
    <message>
        <source>There is already a profile “%1”.</source>
        <translation>Det finnes allerede en profil «%1».</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Velg et annet navn.</translation>
    </message>
    <message>
        <source>The package is damaged or has been altered: “%1” is not as it was exported.</source>
        <translation>Pakken er skadet eller endret: «%1» er ikke slik den ble eksportert.</translation>
    </message>
    <message>
        <source>Copy it again, or export it again from the studio.</source>
        <translation>Kopier den på nytt, eller eksporter den på nytt fra studioet.</translation>
    </message>
    <message>
        <source>This zip file is not a Waywright package.</source>
        <translation>Denne zip-filen er ikke en Waywright-pakke.</translation>
    </message>
    <message>
        <source>Make a package with Export in the studio.</source>
        <translation>Lag en pakke med Eksporter i studioet.</translation>
    </message>
    <message>
        <source>The package needs the plugin “%1”, which is not loaded.</source>
        <translation>Pakken trenger programtillegget «%1», som ikke er lastet.</translation>
    </message>
    <message>
        <source>Install that plugin.</source>
        <translation>Installer det programtillegget.</translation>
    </message>
    <message>
        <source>package</source>
        <translation>pakke</translation>
    </message>
    <message>
        <source>This is not a package, or it is damaged (%1).</source>
        <translation>Dette er ikke en pakke, eller den er skadet (%1).</translation>
    </message>
    <message>
        <source>The package holds “%1” twice.</source>
        <translation>Pakken inneholder «%1» to ganger.</translation>
    </message>
    <message>
        <source>The package is past the limit of %1 files or %2 GB.</source>
        <translation>Pakken er over grensen på %1 filer eller %2 GB.</translation>
    </message>
    <message>
        <source>The entry “%1” leads out of the package.</source>
        <translation>Oppføringen «%1» fører ut av pakken.</translation>
    </message>
    <message>
        <source>“%1” keeps the lanes and the id that it was imported with, so it stays one line.</source>
        <translation>«%1» beholder kjørefeltene og ID-en den ble importert med, så den forblir én linje.</translation>
    </message>
    <message>
        <source>Move its points, or draw a new line onto it.</source>
        <translation>Flytt punktene, eller tegn en ny linje inn på den.</translation>
    </message>
    <message>
        <source>A line is split at one of its inner points.</source>
        <translation>En linje deles ved et av de indre punktene.</translation>
    </message>
    <message>
        <source>Select one, or double-click the line to insert one.</source>
        <translation>Merk et, eller dobbeltklikk på linjen for å sette inn et.</translation>
    </message>
    <message>
        <source>Only two lines of the same kind can be joined.</source>
        <translation>Bare to linjer av samme type kan slås sammen.</translation>
    </message>
    <message>
        <source>Select both, with Shift.</source>
        <translation>Merk begge med Shift.</translation>
    </message>
    <message>
        <source>“%1” has no length.</source>
        <translation>«%1» har ingen lengde.</translation>
    </message>
    <message>
        <source>Give it at least two points, or delete it.</source>
        <translation>Gi den minst to punkter, eller slett den.</translation>
    </message>
    <message>
        <source>“%1” is longer than the limit of %2 km.</source>
        <translation>«%1» er lengre enn grensen på %2 km.</translation>
    </message>
    <message>
        <source>Look for a point that has strayed.</source>
        <translation>Se etter et punkt som er på avveie.</translation>
    </message>
    <message>
        <source>“%1” is measured from the point “%2”, which its line does not have.</source>
        <translation>«%1» måles fra punktet «%2», som linjen ikke har.</translation>
    </message>
    <message>
        <source>Give it a new position.</source>
        <translation>Gi det en ny posisjon.</translation>
    </message>
    <message>
        <source>“%1” sticks out past the end of its line, so it stands %2 further in.</source>
        <translation>«%1» stikker ut over enden av linjen, og står derfor %2 lenger inn.</translation>
    </message>
    <message>
        <source>Move it, or make the line longer.</source>
        <translation>Flytt det, eller gjør banen lengre.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Høyde</translation>
    </message>
    <message>
        <source>The line’s height here, over the sea.</source>
        <translation>Linjens høyde over havet her.</translation>
    </message>
    <message>
        <source>The line’s height here. Leave it empty to follow the ground.</source>
        <translation>Linjens høyde her. La den stå tom for å følge bakken.</translation>
    </message>
    <message>
        <source>As the point before</source>
        <translation>Som forrige punkt</translation>
    </message>
    <message>
        <source>Follows the ground</source>
        <translation>Følger bakken</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>Håndtak</translation>
    </message>
    <message>
        <source>Automatic handles make a smooth curve by themselves. Aligned ones are yours to drag, and stay opposite each other. Free ones can make a corner.</source>
        <translation>Automatiske håndtak lager en jevn kurve av seg selv. Motstilte håndtak drar du selv, og de holder seg rett overfor hverandre. Frie håndtak kan lage et hjørne.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisk</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>Motstilt</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Fri</translation>
    </message>
    <message>
        <source>Handle in, east</source>
        <translation>Håndtak inn, øst</translation>
    </message>
    <message>
        <source>Handle in, north</source>
        <translation>Håndtak inn, nord</translation>
    </message>
    <message>
        <source>Handle out, east</source>
        <translation>Håndtak ut, øst</translation>
    </message>
    <message>
        <source>Handle out, north</source>
        <translation>Håndtak ut, nord</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>A point that the line passes through.</source>
        <translation>Et punkt som linjen går gjennom.</translation>
    </message>
    <message>
        <source>Where the handle is, measured from its point. A handle of no length is automatic.</source>
        <translation>Hvor håndtaket er, målt fra punktet. Et håndtak uten lengde er automatisk.</translation>
    </message>
    <message>
        <source>Change of gradient</source>
        <translation>Stigningsbrudd</translation>
    </message>
    <message>
        <source>The line climbs evenly from one of these to the next.</source>
        <translation>Linjen stiger jevnt fra ett slikt til det neste.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posisjon</translation>
    </message>
    <message>
        <source>Where on the line it is.</source>
        <translation>Hvor på linjen det er.</translation>
    </message>
    <message>
        <source>Where the gradients on its two sides meet.</source>
        <translation>Der stigningene på hver side møtes.</translation>
    </message>
    <message>
        <source>Steepest gradient</source>
        <translation>Største stigning</translation>
    </message>
    <message>
        <source>The line follows the ground no more steeply than this. Cuttings and embankments make up the difference.</source>
        <translation>Linjen følger ikke bakken brattere enn dette. Skjæringer og fyllinger tar opp forskjellen.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkter</translation>
    </message>
    <message>
        <source>The points that the line passes through, in order. Select one in the view to edit it.</source>
        <translation>Punktene linjen går gjennom, i rekkefølge. Merk et i visningen for å redigere det.</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>Stigninger</translation>
    </message>
    <message>
        <source>Set in the Profile panel. If there are any, they decide the line’s height, and not the ground or its points.</source>
        <translation>Angis i panelet Profil. Hvis det finnes noen, bestemmer de linjens høyde, i stedet for bakken eller punktene.</translation>
    </message>
    <message>
        <source>The line that it stands on.</source>
        <translation>Linjen det står på.</translation>
    </message>
    <message>
        <source>How far from the start of its line it stands. It stays where it is when the line is changed elsewhere.</source>
        <translation>Hvor langt fra starten av linjen det står. Det blir stående når linjen endres andre steder.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Retning</translation>
    </message>
    <message>
        <source>The direction of travel that it belongs to. Forward is the way the line was drawn.</source>
        <translation>Kjøreretningen det hører til. Forover er retningen linjen ble tegnet i.</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Forover</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Bakover</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Bro</translation>
    </message>
    <message>
        <source>Carries a stretch of a line on piers, instead of an embankment.</source>
        <translation>Fører en strekning av en linje på pilarer i stedet for på fylling.</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>Takes a stretch of a line under the ground, instead of a cutting.</source>
        <translation>Fører en strekning av en linje under bakken i stedet for i skjæring.</translation>
    </message>
    <message>
        <source>“%1” is not on its line.</source>
        <translation>«%1» ligger ikke på linjen sin.</translation>
    </message>
    <message>
        <source>“%1” overlaps another bridge or tunnel.</source>
        <translation>«%1» overlapper en annen bro eller tunnel.</translation>
    </message>
    <message>
        <source>Move it, or make it shorter.</source>
        <translation>Flytt den, eller gjør den kortere.</translation>
    </message>
    <message>
        <source>Bridges and tunnels</source>
        <translation>Broer og tunneler</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linje</translation>
    </message>
    <message>
        <source>How long it is. Its position is its middle.</source>
        <translation>Hvor lang den er. Posisjonen er midtpunktet.</translation>
    </message>
    <message>
        <source>Waywright cannot start</source>
        <translation>Waywright kan ikke starte</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>It was not printed</source>
        <translation>Det ble ikke skrevet ut</translation>
    </message>
    <message>
        <source>The printer or the file could not be written to.</source>
        <translation>Kunne ikke skrive til skriveren eller filen.</translation>
    </message>
    <message>
        <source>Write a picture of the window once it has settled, and exit.</source>
        <translation>Lagre et bilde av vinduet når det har falt til ro, og avslutt.</translation>
    </message>
    <message>
        <source>The language of the interface, such as en.</source>
        <translation>Språket i grensesnittet, for eksempel en.</translation>
    </message>
    <message>
        <source>Join the class that has this link.</source>
        <translation>Bli med i klassen som har denne lenken.</translation>
    </message>
    <message>
        <source>A scenario’s folder, a package, or a recording.</source>
        <translation>En scenariomappe, en pakke eller et opptak.</translation>
    </message>
    <message>
        <source>Only one scenario can be opened.</source>
        <translation>Bare ett scenario kan åpnes.</translation>
    </message>
    <message>
        <source>See --help.</source>
        <translation>Se --help.</translation>
    </message>
    <message>
        <source>Picture &amp;Quality</source>
        <translation>Bilde&amp;kvalitet</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available, so nothing can be drawn.</source>
        <translation>OpenGL 3.3 er ikke tilgjengelig, så ingenting kan tegnes.</translation>
    </message>
    <message>
        <source>Install or update the graphics driver. Mesa’s software driver is enough.</source>
        <translation>Installer eller oppdater grafikkdriveren. Mesas programvaredriver er nok.</translation>
    </message>
    <message>
        <source>There is no display, so OpenGL is not available.</source>
        <translation>Det finnes ingen skjerm, så OpenGL er ikke tilgjengelig.</translation>
    </message>
    <message>
        <source>Run the program on a desktop, or under xvfb-run.</source>
        <translation>Kjør programmet på et skrivebord eller under xvfb-run.</translation>
    </message>
    <message>
        <source>The graphics driver cannot make a picture of that size.</source>
        <translation>Grafikkdriveren kan ikke lage et bilde i den størrelsen.</translation>
    </message>
    <message>
        <source>Ask for a smaller one.</source>
        <translation>Be om et mindre.</translation>
    </message>
    <message>
        <source>The picture could not be encoded</source>
        <translation>Bildet kunne ikke kodes</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Lav</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Middels</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Høy</translation>
    </message>
    <message>
        <source>The model cannot be read (%1).</source>
        <translation>Modellen kan ikke leses (%1).</translation>
    </message>
    <message>
        <source>It may be cut short or damaged: export it again, best as glTF (.glb).</source>
        <translation>Den kan være avkortet eller skadet: eksporter den på nytt, helst som glTF (.glb).</translation>
    </message>
    <message>
        <source>It has more than %1 million triangles.</source>
        <translation>Den har over %1 millioner trekanter.</translation>
    </message>
    <message>
        <source>Make it simpler in a modelling program.</source>
        <translation>Forenkle den i et modelleringsprogram.</translation>
    </message>
    <message>
        <source>It is not in the model’s folder.</source>
        <translation>Den ligger ikke i modellens mappe.</translation>
    </message>
    <message>
        <source>Put it there, and import the model again.</source>
        <translation>Legg den der, og importer modellen på nytt.</translation>
    </message>
    <message>
        <source>The texture “%1” was left out. %2</source>
        <translation>Teksturen «%1» ble utelatt. %2</translation>
    </message>
    <message>
        <source>it is not glTF, OBJ, FBX or AC3D</source>
        <translation>den er ikke glTF, OBJ, FBX eller AC3D</translation>
    </message>
    <message>
        <source>It needs “%1”, which is not in its folder.</source>
        <translation>Den trenger «%1», som ikke ligger i samme mappe.</translation>
    </message>
    <message>
        <source>“%1” is not in the model’s folder, so its colours are missing.</source>
        <translation>«%1» ligger ikke i modellens mappe, så fargene mangler.</translation>
    </message>
    <message>
        <source>It has no surfaces, only points or lines.</source>
        <translation>Den har ingen flater, bare punkter eller linjer.</translation>
    </message>
    <message>
        <source>Export it again with its faces.</source>
        <translation>Eksporter den på nytt med flatene.</translation>
    </message>
    <message>
        <source>a corner’s place is no number, or is too far away</source>
        <translation>posisjonen til et hjørne er ikke et tall, eller er for langt unna</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>An imported model. Place it from the library, or choose it in a row or a scatter rule.</source>
        <translation>En importert modell. Plasser den fra biblioteket, eller velg den i en rekke eller en spredningsregel.</translation>
    </message>
    <message>
        <source>Imported models</source>
        <translation>Importerte modeller</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fil</translation>
    </message>
    <message>
        <source>One of the files that have been imported into the scenario.</source>
        <translation>En av filene som er importert til scenarioet.</translation>
    </message>
    <message>
        <source>How tall it is. Set this if the file was not made in metres.</source>
        <translation>Hvor høy den er. Angi dette hvis filen ikke er laget i meter.</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Som i filen</translation>
    </message>
    <message>
        <source>Stand it up</source>
        <translation>Reis den opp</translation>
    </message>
    <message>
        <source>For a model that lies on its back, because its file has z up.</source>
        <translation>For en modell som ligger på ryggen fordi filen har z opp.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>Turns it clockwise, so that its front is where it is heading.</source>
        <translation>Dreier den med klokken, så fronten peker dit den skal.</translation>
    </message>
    <message>
        <source>Keep its origin</source>
        <translation>Behold origo</translation>
    </message>
    <message>
        <source>Place it by the file’s own origin, and not by the middle of its underside.</source>
        <translation>Plasser den etter filens eget origo, ikke etter midten av undersiden.</translation>
    </message>
    <message>
        <source>Spruce</source>
        <translation>Gran</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Furu</translation>
    </message>
    <message>
        <source>Birch</source>
        <translation>Bjørk</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Busk</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Steinblokk</translation>
    </message>
    <message>
        <source>Tuft of grass</source>
        <translation>Gresstust</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Blomster</translation>
    </message>
    <message>
        <source>Fence, 3 m</source>
        <translation>Gjerde, 3 m</translation>
    </message>
    <message>
        <source>Telegraph pole</source>
        <translation>Telegrafstolpe</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG or BMP picture.</source>
        <translation>Det er ikke et PNG-, JPEG- eller BMP-bilde.</translation>
    </message>
    <message>
        <source>Save it as one of those.</source>
        <translation>Lagre det i et av disse formatene.</translation>
    </message>
    <message>
        <source>It is more than %1 pixels a side.</source>
        <translation>Det er over %1 piksler per side.</translation>
    </message>
    <message>
        <source>Save it at %1 pixels a side or less.</source>
        <translation>Lagre det med høyst %1 piksler per side.</translation>
    </message>
    <message>
        <source>The picture cannot be read to its end.</source>
        <translation>Bildet kan ikke leses helt til slutten.</translation>
    </message>
    <message>
        <source>It may be cut short or damaged: save it again.</source>
        <translation>Det kan være avkortet eller skadet: lagre det på nytt.</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>er over</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>er under</translation>
    </message>
    <message>
        <source>is exactly</source>
        <translation>er nøyaktig</translation>
    </message>
    <message>
        <source>is %1</source>
        <translation>er %1</translation>
    </message>
    <message>
        <source>is not %1</source>
        <translation>er ikke %1</translation>
    </message>
    <message>
        <source>A wrong answer</source>
        <translation>Et galt svar</translation>
    </message>
    <message>
        <source>Reaction time</source>
        <translation>Reaksjonstid</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Tidsgrense</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>For</translation>
    </message>
    <message>
        <source>Whose value it is.</source>
        <translation>Hvem verdien tilhører.</translation>
    </message>
    <message>
        <source>The student’s vehicle</source>
        <translation>Elevens kjøretøy</translation>
    </message>
    <message>
        <source>What is looked at.</source>
        <translation>Hva det ses på.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>What has to be true of it.</source>
        <translation>Hva som må gjelde for den.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grense</translation>
    </message>
    <message>
        <source>What it is compared with.</source>
        <translation>Hva den sammenlignes med.</translation>
    </message>
    <message>
        <source>Such as speed &gt; 40 km/h and [Count] &lt; 3. It can use the student’s values, time, score, a [Variable], and [Any object].value.</source>
        <translation>For eksempel speed &gt; 40 km/t and [Antall] &lt; 3. Den kan bruke elevens verdier, time, score, en [Variabel] og [Et objekt].verdi.</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Utløser</translation>
    </message>
    <message>
        <source>When something happens, and if some things are so, then it acts.</source>
        <translation>Når noe skjer, og visse vilkår er oppfylt, gjør den noe.</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Utløsere</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Tilstand</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>ventende</translation>
    </message>
    <message>
        <source>fired</source>
        <translation>utløst</translation>
    </message>
    <message>
        <source>Times fired</source>
        <translation>Ganger utløst</translation>
    </message>
    <message>
        <source>Number of the answer</source>
        <translation>Nummeret på svaret</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Slå på</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Slå av</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Mål</translation>
    </message>
    <message>
        <source>Something that the student is to do. Its name is what they read. The exercise ends when all are met.</source>
        <translation>Noe eleven skal gjøre. Navnet er det eleven leser. Øvelsen slutter når alle er nådd.</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Mål</translation>
    </message>
    <message>
        <source>open</source>
        <translation>åpen</translation>
    </message>
    <message>
        <source>met</source>
        <translation>nådd</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Øvelse</translation>
    </message>
    <message>
        <source>The exercise that it belongs to.</source>
        <translation>Øvelsen den hører til.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Vilkår</translation>
    </message>
    <message>
        <source>Something that has to be so.</source>
        <translation>Noe som må være oppfylt.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Handling</translation>
    </message>
    <message>
        <source>Something that an exercise does.</source>
        <translation>Noe en øvelse gjør.</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>Gjør</translation>
    </message>
    <message>
        <source>What kind of thing happens.</source>
        <translation>Hva slags ting som skjer.</translation>
    </message>
    <message>
        <source>Show a message</source>
        <translation>Vis en melding</translation>
    </message>
    <message>
        <source>Ask a question</source>
        <translation>Still et spørsmål</translation>
    </message>
    <message>
        <source>Change the weather</source>
        <translation>Endre været</translation>
    </message>
    <message>
        <source>Set a variable</source>
        <translation>Sett en variabel</translation>
    </message>
    <message>
        <source>Mark the student down</source>
        <translation>Gi eleven poengtrekk</translation>
    </message>
    <message>
        <source>End: passed, if the score allows</source>
        <translation>Slutt: bestått hvis poengsummen holder</translation>
    </message>
    <message>
        <source>End: failed</source>
        <translation>Slutt: ikke bestått</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Ingenting</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>What the student reads.</source>
        <translation>Det eleven leser.</translation>
    </message>
    <message>
        <source>What the student reads</source>
        <translation>Det eleven leser</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Svar</translation>
    </message>
    <message>
        <source>Up to four, one on each line.</source>
        <translation>Opptil fire, ett på hver linje.</translation>
    </message>
    <message>
        <source>The answers, one on each line</source>
        <translation>Svarene, ett på hver linje</translation>
    </message>
    <message>
        <source>Number of the right line</source>
        <translation>Nummeret på riktig linje</translation>
    </message>
    <message>
        <source>Any other answer, or none, is a fault.</source>
        <translation>Ethvert annet svar, eller ingen, er en feil.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>What it is done to.</source>
        <translation>Hva handlingen gjelder.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>What is done to it.</source>
        <translation>Hva som gjøres med det.</translation>
    </message>
    <message>
        <source>What it becomes.</source>
        <translation>Hva det blir.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variabel</translation>
    </message>
    <message>
        <source>The one that is set.</source>
        <translation>Den som settes.</translation>
    </message>
    <message>
        <source>Which variable?</source>
        <translation>Hvilken variabel?</translation>
    </message>
    <message>
        <source>A number, or a formula such as [Count] + 1.</source>
        <translation>Et tall eller en formel, som [Antall] + 1.</translation>
    </message>
    <message>
        <source>A number, or a formula</source>
        <translation>Et tall eller en formel</translation>
    </message>
    <message>
        <source>What it costs, out of 100.</source>
        <translation>Hva det koster, av 100.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Når</translation>
    </message>
    <message>
        <source>What it waits for.</source>
        <translation>Hva den venter på.</translation>
    </message>
    <message>
        <source>A time has passed</source>
        <translation>En viss tid har gått</translation>
    </message>
    <message>
        <source>A place is reached</source>
        <translation>Et sted nås</translation>
    </message>
    <message>
        <source>A zone is entered</source>
        <translation>Noen kommer inn i en sone</translation>
    </message>
    <message>
        <source>A value crosses a limit</source>
        <translation>En verdi krysser en grense</translation>
    </message>
    <message>
        <source>A control is worked</source>
        <translation>En kontroll betjenes</translation>
    </message>
    <message>
        <source>Another event happens</source>
        <translation>En annen hendelse inntreffer</translation>
    </message>
    <message>
        <source>A fault is made</source>
        <translation>En feil gjøres</translation>
    </message>
    <message>
        <source>The journey is over</source>
        <translation>Turen er over</translation>
    </message>
    <message>
        <source>A formula becomes true</source>
        <translation>En formel blir sann</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tid</translation>
    </message>
    <message>
        <source>Since the start. Type “4:30” for minutes and seconds.</source>
        <translation>Fra starten. Skriv «4:30» for minutter og sekunder.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Sted</translation>
    </message>
    <message>
        <source>Anything that stands somewhere.</source>
        <translation>Hva som helst som står et sted.</translation>
    </message>
    <message>
        <source>Which place?</source>
        <translation>Hvilket sted?</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Innenfor</translation>
    </message>
    <message>
        <source>How near the vehicle’s leading end has to come, as the crow flies.</source>
        <translation>Hvor nær kjøretøyets fremre ende må komme, i luftlinje.</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Sone</translation>
    </message>
    <message>
        <source>Draw one with the Zone tool.</source>
        <translation>Tegn en med Sone-verktøyet.</translation>
    </message>
    <message>
        <source>Which zone?</source>
        <translation>Hvilken sone?</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Av</translation>
    </message>
    <message>
        <source>The vehicle that has to get there.</source>
        <translation>Kjøretøyet som må komme dit.</translation>
    </message>
    <message>
        <source>The student</source>
        <translation>Eleven</translation>
    </message>
    <message>
        <source>What the student presses, or moves further.</source>
        <translation>Det eleven trykker på eller flytter lenger.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Hendelse</translation>
    </message>
    <message>
        <source>A trigger that fires, or an objective that is met.</source>
        <translation>En utløser som utløses, eller et mål som nås.</translation>
    </message>
    <message>
        <source>Which event?</source>
        <translation>Hvilken hendelse?</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Feil</translation>
    </message>
    <message>
        <source>The rule that the student breaks.</source>
        <translation>Regelen eleven bryter.</translation>
    </message>
    <message>
        <source>Any fault</source>
        <translation>Enhver feil</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Hvis</translation>
    </message>
    <message>
        <source>All of these have to be so at that moment.</source>
        <translation>Alle disse må være oppfylt i det øyeblikket.</translation>
    </message>
    <message>
        <source>And formula</source>
        <translation>Og formel</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Valgfritt</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Så</translation>
    </message>
    <message>
        <source>What happens, in this order.</source>
        <translation>Det som skjer, i denne rekkefølgen.</translation>
    </message>
    <message>
        <source>After a delay</source>
        <translation>Etter en forsinkelse</translation>
    </message>
    <message>
        <source>How long it waits before it acts.</source>
        <translation>Hvor lenge den venter før den gjør noe.</translation>
    </message>
    <message>
        <source>Random delay</source>
        <translation>Tilfeldig forsinkelse</translation>
    </message>
    <message>
        <source>It waits up to this much longer, differently in each run.</source>
        <translation>Den venter opptil så mye lenger, ulikt i hver kjøring.</translation>
    </message>
    <message>
        <source>One by chance</source>
        <translation>Én tilfeldig</translation>
    </message>
    <message>
        <source>Only one of the actions happens, drawn anew in each run.</source>
        <translation>Bare én av handlingene skjer, trukket på nytt i hver kjøring.</translation>
    </message>
    <message>
        <source>Every time</source>
        <translation>Hver gang</translation>
    </message>
    <message>
        <source>It fires up to %1 times. Without this, it fires once.</source>
        <translation>Den utløses opptil %1 ganger. Uten dette utløses den én gang.</translation>
    </message>
    <message>
        <source>On at the start</source>
        <translation>På fra starten</translation>
    </message>
    <message>
        <source>One that is off waits for another trigger to switch it on.</source>
        <translation>En som er av, venter på at en annen utløser slår den på.</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Påkrevd</translation>
    </message>
    <message>
        <source>Nobody passes without it.</source>
        <translation>Ingen består uten det.</translation>
    </message>
    <message>
        <source>What missing it costs, out of 100.</source>
        <translation>Hva det koster å ikke nå det, av 100.</translation>
    </message>
    <message>
        <source>Takes over</source>
        <translation>Tar over</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Utført: %1</translation>
    </message>
    <message>
        <source>Question: %1</source>
        <translation>Spørsmål: %1</translation>
    </message>
    <message>
        <source>Answered “%1” after %2.</source>
        <translation>Svarte «%1» etter %2.</translation>
    </message>
    <message>
        <source>“%1” is the wrong answer to “%2”</source>
        <translation>«%1» er galt svar på «%2»</translation>
    </message>
    <message>
        <source>The time limit of %1 is up.</source>
        <translation>Tidsgrensen på %1 er nådd.</translation>
    </message>
    <message>
        <source>Reacted to “%1” in %2.</source>
        <translation>Reagerte på «%1» etter %2.</translation>
    </message>
    <message>
        <source>No reaction to “%1” within %2.</source>
        <translation>Ingen reaksjon på «%1» innen %2.</translation>
    </message>
    <message>
        <source>Not answered: %1</source>
        <translation>Ikke besvart: %1</translation>
    </message>
    <message>
        <source>Not done: %1</source>
        <translation>Ikke utført: %1</translation>
    </message>
    <message>
        <source>There was an accident.</source>
        <translation>Det skjedde en ulykke.</translation>
    </message>
    <message>
        <source>The score is under the pass mark.</source>
        <translation>Poengsummen er under beståttgrensen.</translation>
    </message>
    <message>
        <source>There is no exercise “%1”.</source>
        <translation>Det finnes ingen øvelse «%1».</translation>
    </message>
    <message>
        <source>Add one in the studio’s Exercises panel.</source>
        <translation>Legg til en i Øvelser-panelet i studioet.</translation>
    </message>
    <message>
        <source>Complete the journey</source>
        <translation>Fullfør turen</translation>
    </message>
    <message>
        <source>An area that a trigger or an objective can wait for a vehicle to enter. Students do not see it.</source>
        <translation>Et område der en utløser eller et mål kan vente på at et kjøretøy kommer inn. Elevene ser det ikke.</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Soner</translation>
    </message>
    <message>
        <source>How far it reaches from its middle line.</source>
        <translation>Hvor langt den rekker fra midtlinjen.</translation>
    </message>
    <message>
        <source>Draws the circle out into a strip, along its heading.</source>
        <translation>Trekker sirkelen ut til en stripe, i retningen den peker.</translation>
    </message>
    <message>
        <source>A number that triggers can set and test.</source>
        <translation>Et tall som utløsere kan sette og teste.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variabler</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Starter på</translation>
    </message>
    <message>
        <source>Its value when an exercise begins.</source>
        <translation>Verdien når en øvelse begynner.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>What one kind of fault costs.</source>
        <translation>Hva én type feil koster.</translation>
    </message>
    <message>
        <source>The kind of fault.</source>
        <translation>Typen feil.</translation>
    </message>
    <message>
        <source>What the student has to react to.</source>
        <translation>Det eleven må reagere på.</translation>
    </message>
    <message>
        <source>To which event?</source>
        <translation>På hvilken hendelse?</translation>
    </message>
    <message>
        <source>What the student has to work.</source>
        <translation>Det eleven må betjene.</translation>
    </message>
    <message>
        <source>More than this is a fault. For a time, type “4:30” for minutes and seconds.</source>
        <translation>Mer enn dette er en feil. For en tid skriver du «4:30» for minutter og sekunder.</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Som vanlig</translation>
    </message>
    <message>
        <source>Its weight: what each such fault costs, out of 100.</source>
        <translation>Vekten: hva hver slik feil koster, av 100.</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Gir stryk</translation>
    </message>
    <message>
        <source>One such fault ends the exercise, as failed.</source>
        <translation>Én slik feil avslutter øvelsen som ikke bestått.</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Kjøretøy</translation>
    </message>
    <message>
        <source>A vehicle that is left out.</source>
        <translation>Et kjøretøy som utelates.</translation>
    </message>
    <message>
        <source>It is not in this exercise.</source>
        <translation>Det er ikke med i denne øvelsen.</translation>
    </message>
    <message>
        <source>One lesson in this world, with its own briefing, objectives, triggers and marking.</source>
        <translation>Én leksjon i denne verdenen, med egen orientering, egne mål og utløsere og egen vurdering.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Poengsum</translation>
    </message>
    <message>
        <source>Number of faults</source>
        <translation>Antall feil</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Exercises are listed by this.</source>
        <translation>Øvelsene sorteres etter dette.</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Orientering</translation>
    </message>
    <message>
        <source>What the student reads first. The objectives, the timetable and the route sheet are added to it.</source>
        <translation>Det eleven leser først. Målene, rutetabellen og strekningsoversikten legges til.</translation>
    </message>
    <message>
        <source>The scenario’s description</source>
        <translation>Scenarioets beskrivelse</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>An exam hides the aids, and allows no pause, restart, automatic driver or taking over.</source>
        <translation>En prøve skjuler hjelpemidlene og tillater ikke pause, omstart, automatisk fører eller overtakelse.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Exam</source>
        <translation>Prøve</translation>
    </message>
    <message>
        <source>Student drives</source>
        <translation>Eleven kjører</translation>
    </message>
    <message>
        <source>Automatic drivers drive the others.</source>
        <translation>Automatiske førere kjører de andre.</translation>
    </message>
    <message>
        <source>The usual vehicle</source>
        <translation>Det vanlige kjøretøyet</translation>
    </message>
    <message>
        <source>The automatic driver brings the vehicle here unseen, and the student takes over.</source>
        <translation>Den automatiske føreren kjører kjøretøyet hit uten at det vises, og eleven tar over.</translation>
    </message>
    <message>
        <source>The beginning</source>
        <translation>Begynnelsen</translation>
    </message>
    <message>
        <source>Vehicles left out</source>
        <translation>Utelatte kjøretøy</translation>
    </message>
    <message>
        <source>Those that belong to other exercises.</source>
        <translation>De som hører til andre øvelser.</translation>
    </message>
    <message>
        <source>Pass mark</source>
        <translation>Beståttgrense</translation>
    </message>
    <message>
        <source>The least score that passes. A student starts with 100, and loses points for faults and missed objectives.</source>
        <translation>Laveste poengsum som gir bestått. Eleven starter med 100 og mister poeng for feil og mål som ikke nås.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>What each kind of fault costs. An accident always fails.</source>
        <translation>Hva hver type feil koster. En ulykke gir alltid stryk.</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variasjon</translation>
    </message>
    <message>
        <source>Makes runs differ: one of its actions is drawn when the exercise begins.</source>
        <translation>Gjør kjøringene ulike: én av handlingene trekkes når øvelsen begynner.</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>Variasjoner</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Én av</translation>
    </message>
    <message>
        <source>Each is equally likely. The run’s seed decides.</source>
        <translation>Alle er like sannsynlige. Kjøringens frø avgjør.</translation>
    </message>
    <message>
        <source>Expectation</source>
        <translation>Forventning</translation>
    </message>
    <message>
        <source>Something that must be true of a test’s run.</source>
        <translation>Noe som må gjelde for kjøringen i en test.</translation>
    </message>
    <message>
        <source>That</source>
        <translation>At</translation>
    </message>
    <message>
        <source>What must be true.</source>
        <translation>Det som må være sant.</translation>
    </message>
    <message>
        <source>This fault is not made</source>
        <translation>Denne feilen gjøres ikke</translation>
    </message>
    <message>
        <source>This fault is made</source>
        <translation>Denne feilen gjøres</translation>
    </message>
    <message>
        <source>This event happens</source>
        <translation>Denne hendelsen inntreffer</translation>
    </message>
    <message>
        <source>This event never happens</source>
        <translation>Denne hendelsen inntreffer aldri</translation>
    </message>
    <message>
        <source>The score is at least</source>
        <translation>Poengsummen er minst</translation>
    </message>
    <message>
        <source>The score is at most</source>
        <translation>Poengsummen er høyst</translation>
    </message>
    <message>
        <source>A formula is true at the end</source>
        <translation>En formel er sann til slutt</translation>
    </message>
    <message>
        <source>The rule that is broken.</source>
        <translation>Regelen som brytes.</translation>
    </message>
    <message>
        <source>It must happen no later than this.</source>
        <translation>Det må skje senest da.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Slutten</translation>
    </message>
    <message>
        <source>Out of 100.</source>
        <translation>Av 100.</translation>
    </message>
    <message>
        <source>Such as distance &gt; 4 km.</source>
        <translation>For eksempel distance &gt; 4 km.</translation>
    </message>
    <message>
        <source>Proves that an exercise works: a driver, a seed, and what must happen.</source>
        <translation>Viser at en øvelse virker: en fører, et frø og det som må skje.</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Fører</translation>
    </message>
    <message>
        <source>Who takes the student’s seat.</source>
        <translation>Hvem som tar elevens plass.</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>Forsiktig</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Passiv</translation>
    </message>
    <message>
        <source>Speeding</source>
        <translation>For høy fart</translation>
    </message>
    <message>
        <source>Ignores signals</source>
        <translation>Overser signaler</translation>
    </message>
    <message>
        <source>A recorded run</source>
        <translation>En innspilt kjøring</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Kjøring</translation>
    </message>
    <message>
        <source>What a person did. “Keep as Test” after a drive makes one.</source>
        <translation>Det en person gjorde. «Behold som test» etter en kjøretur lager en.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Frø</translation>
    </message>
    <message>
        <source>It decides the variations, and all else that is random.</source>
        <translation>Det avgjør variasjonene og alt annet som er tilfeldig.</translation>
    </message>
    <message>
        <source>Runs for</source>
        <translation>Varer i</translation>
    </message>
    <message>
        <source>It stops after this long, if it has not ended.</source>
        <translation>Den stopper etter så lang tid hvis den ikke er slutt.</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Til slutten</translation>
    </message>
    <message>
        <source>The driver must</source>
        <translation>Føreren må</translation>
    </message>
    <message>
        <source>How the exercise has to end.</source>
        <translation>Hvordan øvelsen må ende.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Bestå</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Stryke</translation>
    </message>
    <message>
        <source>Pass or fail, or not finish</source>
        <translation>Bestå, stryke eller ikke fullføre</translation>
    </message>
    <message>
        <source>What else has to happen, or not.</source>
        <translation>Hva annet som må skje eller ikke skje.</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>«%1»: %2</translation>
    </message>
    <message>
        <source>No event of this exercise is chosen.</source>
        <translation>Ingen hendelse i denne øvelsen er valgt.</translation>
    </message>
    <message>
        <source>Choose one of its triggers or objectives.</source>
        <translation>Velg en av øvelsens utløsere eller mål.</translation>
    </message>
    <message>
        <source>A formula is empty.</source>
        <translation>En formel er tom.</translation>
    </message>
    <message>
        <source>Type one.</source>
        <translation>Skriv inn en.</translation>
    </message>
    <message>
        <source>What it looks at has no “%1” in this exercise.</source>
        <translation>Det den ser på, har ingen «%1» i denne øvelsen.</translation>
    </message>
    <message>
        <source>Choose another object.</source>
        <translation>Velg et annet objekt.</translation>
    </message>
    <message>
        <source>Choose one, or pick it in the view.</source>
        <translation>Velg ett, eller pek det ut i visningen.</translation>
    </message>
    <message>
        <source>What is to get there cannot move.</source>
        <translation>Det som skal komme dit, kan ikke bevege seg.</translation>
    </message>
    <message>
        <source>Choose a vehicle that is driven.</source>
        <translation>Velg et kjøretøy som kjøres.</translation>
    </message>
    <message>
        <source>No variable is chosen.</source>
        <translation>Ingen variabel er valgt.</translation>
    </message>
    <message>
        <source>Add one, and choose it.</source>
        <translation>Legg til en, og velg den.</translation>
    </message>
    <message numerus="yes">
        <source>A question has %n answer(s).</source>
        <translation>
            <numerusform>Et spørsmål har %n svar.</numerusform>
            <numerusform>Et spørsmål har %n svar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give it up to %1, one on each line, with the right one among them.</source>
        <translation>Gi det opptil %1, ett på hver linje, med det riktige blant dem.</translation>
    </message>
    <message>
        <source>A message or a question has no text.</source>
        <translation>En melding eller et spørsmål har ingen tekst.</translation>
    </message>
    <message>
        <source>Type what the student is to read.</source>
        <translation>Skriv det eleven skal lese.</translation>
    </message>
    <message>
        <source>No object, or more than one, is called “%1”.</source>
        <translation>Ingen objekter, eller flere enn ett, heter «%1».</translation>
    </message>
    <message>
        <source>Check the name, or use its id.</source>
        <translation>Kontroller navnet, eller bruk id-en.</translation>
    </message>
    <message>
        <source>There is no value or variable called “%1”.</source>
        <translation>Det finnes ingen verdi eller variabel som heter «%1».</translation>
    </message>
    <message>
        <source>Use a variable, or one of: %1.</source>
        <translation>Bruk en variabel eller en av disse: %1.</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Kjør</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Bruke</translation>
    </message>
    <message>
        <source>Steer one</source>
        <translation>Styre én</translation>
    </message>
    <message>
        <source>Carry</source>
        <translation>Bære</translation>
    </message>
    <message>
        <source>Permission</source>
        <translation>Tillatelse</translation>
    </message>
    <message>
        <source>One thing that a role may work.</source>
        <translation>Én ting en rolle kan betjene.</translation>
    </message>
    <message>
        <source>Class role</source>
        <translation>Klasserolle</translation>
    </message>
    <message>
        <source>What some of the students may do when a class shares the scenario.</source>
        <translation>Hva noen av elevene kan gjøre når en klasse deler scenarioet.</translation>
    </message>
    <message>
        <source>Class roles</source>
        <translation>Klasseroller</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Hva</translation>
    </message>
    <message>
        <source>A vehicle, a race, a kind of agent, a slider, a button or a tool.</source>
        <translation>Et kjøretøy, et løp, en agenttype, en glidebryter, en knapp eller et verktøy.</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Hvordan</translation>
    </message>
    <message>
        <source>Agents can be carried about, or each student steers one.</source>
        <translation>Agenter kan bæres rundt, eller hver elev styrer én.</translation>
    </message>
    <message>
        <source>A student who joins gets the role with the lowest number that has room.</source>
        <translation>En elev som blir med, får rollen med lavest nummer som har plass.</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Elever</translation>
    </message>
    <message>
        <source>How many can have it in one world.</source>
        <translation>Hvor mange som kan ha den i én verden.</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Ubegrenset</translation>
    </message>
    <message>
        <source>May work</source>
        <translation>Kan betjene</translation>
    </message>
    <message>
        <source>Each student gets one of the vehicles. With nothing here, they watch.</source>
        <translation>Hver elev får ett av kjøretøyene. Står det ingenting her, ser de på.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 av %2</translation>
    </message>
    <message>
        <source>the student</source>
        <translation>eleven</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Ved %1</translation>
    </message>
    <message>
        <source>When %1 is within %2 of %3</source>
        <translation>Når %1 er høyst %2 fra %3</translation>
    </message>
    <message>
        <source>When %1 enters %2</source>
        <translation>Når %1 kommer inn i %2</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>Når %1</translation>
    </message>
    <message>
        <source>When the student works: %1</source>
        <translation>Når eleven betjener: %1</translation>
    </message>
    <message>
        <source>After “%1”</source>
        <translation>Etter «%1»</translation>
    </message>
    <message>
        <source>On a fault (%1)</source>
        <translation>Ved en feil (%1)</translation>
    </message>
    <message>
        <source>When the journey is over</source>
        <translation>Når turen er over</translation>
    </message>
    <message>
        <source>say “%1”</source>
        <translation>si «%1»</translation>
    </message>
    <message>
        <source>ask “%1”</source>
        <translation>spør «%1»</translation>
    </message>
    <message>
        <source>make it %1</source>
        <translation>sett været til %1</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>sett %1 til %2</translation>
    </message>
    <message>
        <source>take %1 points</source>
        <translation>trekk %1 poeng</translation>
    </message>
    <message>
        <source>nothing yet</source>
        <translation>ingenting ennå</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, eller </translation>
    </message>
    <message>
        <source>, and </source>
        <translation>, og </translation>
    </message>
    <message>
        <source>%1, if %2</source>
        <translation>%1, hvis %2</translation>
    </message>
    <message>
        <source> and </source>
        <translation> og </translation>
    </message>
    <message>
        <source>%1, then after %2 %3</source>
        <translation>%1, så etter %2: %3</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, så %2</translation>
    </message>
    <message>
        <source>By chance, %1</source>
        <translation>Tilfeldig: %1</translation>
    </message>
    <message>
        <source>Driver: %1. Must: %2</source>
        <translation>Fører: %1. Må: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n rule(s) and a pass mark of %2</source>
        <translation>
            <numerusform>%1, med %n regel og beståttgrense på %2</numerusform>
            <numerusform>%1, med %n regler og beståttgrense på %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts at %1</source>
        <translation>Starter på %1</translation>
    </message>
    <message>
        <source>“%1” has no picture yet.</source>
        <translation>«%1» har ikke noe bilde ennå.</translation>
    </message>
    <message>
        <source>Choose one in its properties.</source>
        <translation>Velg ett i egenskapene.</translation>
    </message>
    <message>
        <source>“%1” is not used: its material has a texture already.</source>
        <translation>«%1» brukes ikke: materialet har allerede en tekstur.</translation>
    </message>
    <message>
        <source>Give it another material, or delete one of the two.</source>
        <translation>Gi den et annet materiale, eller slett en av de to.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Eng</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Skog</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Berg</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>A place that the brush passed.</source>
        <translation>Et sted penselen har passert.</translation>
    </message>
    <message>
        <source>Brush stroke</source>
        <translation>Penselstrøk</translation>
    </message>
    <message>
        <source>A change of the ground by hand. It lies on top of the terrain graph.</source>
        <translation>En endring av bakken gjort for hånd. Den ligger oppå terrenggrafen.</translation>
    </message>
    <message>
        <source>Sculpting</source>
        <translation>Forming</translation>
    </message>
    <message>
        <source>Strokes are applied from the lowest number up.</source>
        <translation>Strøkene legges på fra laveste nummer og oppover.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pensel</translation>
    </message>
    <message>
        <source>What it does to the ground.</source>
        <translation>Hva den gjør med bakken.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Hev</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Senk</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glatt ut</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Planer</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Mal</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Materiale</translation>
    </message>
    <message>
        <source>What is painted. Meadow also clears forest.</source>
        <translation>Det som males. Eng fjerner også skog.</translation>
    </message>
    <message>
        <source>How far to each side it reaches.</source>
        <translation>Hvor langt den rekker til hver side.</translation>
    </message>
    <message>
        <source>How far it moves the ground in its middle.</source>
        <translation>Hvor langt den flytter bakken på midten.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Styrke</translation>
    </message>
    <message>
        <source>How much of its effect it has.</source>
        <translation>Hvor stor del av virkningen den har.</translation>
    </message>
    <message>
        <source>The height that it levels to, or that a ramp starts at.</source>
        <translation>Høyden den planerer til, eller som en rampe starter på.</translation>
    </message>
    <message>
        <source>End height</source>
        <translation>Slutthøyde</translation>
    </message>
    <message>
        <source>The height that the ramp ends at.</source>
        <translation>Høyden rampen slutter på.</translation>
    </message>
    <message>
        <source>The way that the brush went.</source>
        <translation>Veien penselen gikk.</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Innsjø</translation>
    </message>
    <message>
        <source>Fills the hollow that it is placed in.</source>
        <translation>Fyller søkket den plasseres i.</translation>
    </message>
    <message>
        <source>Lakes</source>
        <translation>Innsjøer</translation>
    </message>
    <message>
        <source>Depth here</source>
        <translation>Dybde her</translation>
    </message>
    <message>
        <source>How far the surface is above the ground at its badge.</source>
        <translation>Hvor høyt overflaten er over bakken ved merket.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Rekkevidde</translation>
    </message>
    <message>
        <source>The water goes no further from its badge than this, each way.</source>
        <translation>Vannet går ikke lenger enn dette fra merket, i hver retning.</translation>
    </message>
    <message>
        <source>The end of a group. What is connected to it is what each use of the group gives.</source>
        <translation>Enden av en gruppe. Det som kobles til den, er det hver bruk av gruppen gir.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>What the group gives.</source>
        <translation>Det gruppen gir.</translation>
    </message>
    <message>
        <source>The group that it belongs to.</source>
        <translation>Gruppen den hører til.</translation>
    </message>
    <message>
        <source>Use of a group</source>
        <translation>Bruk av en gruppe</translation>
    </message>
    <message>
        <source>Gives what its group does. Changing the group changes every use.</source>
        <translation>Gir det gruppen gir. Endrer du gruppen, endres hver bruk.</translation>
    </message>
    <message>
        <source>What the group’s input of this number gives, for this use.</source>
        <translation>Det gruppens inngang med dette nummeret gir, for denne bruken.</translation>
    </message>
    <message>
        <source>Group input</source>
        <translation>Gruppeinngang</translation>
    </message>
    <message>
        <source>Gives whatever is connected to a use of its group. Its picture is that of the first use.</source>
        <translation>Gir det som er koblet til en bruk av gruppen. Bildet er fra den første bruken.</translation>
    </message>
    <message>
        <source>Input number</source>
        <translation>Inngangsnummer</translation>
    </message>
    <message>
        <source>Which of a use’s inputs it gives.</source>
        <translation>Hvilken av inngangene til en bruk den gir.</translation>
    </message>
    <message>
        <source>The terrain graph has a loop: “%1” feeds itself.</source>
        <translation>Terrenggrafen har en løkke: «%1» mater seg selv.</translation>
    </message>
    <message>
        <source>Disconnect one of the loop’s wires.</source>
        <translation>Koble fra en av ledningene i løkken.</translation>
    </message>
    <message>
        <source>More than %1 nodes are connected to the output.</source>
        <translation>Over %1 noder er koblet til utgangen.</translation>
    </message>
    <message>
        <source>Make the graph simpler.</source>
        <translation>Gjør grafen enklere.</translation>
    </message>
    <message>
        <source>The group “%1” uses itself.</source>
        <translation>Gruppen «%1» bruker seg selv.</translation>
    </message>
    <message>
        <source>Take this use out of the group.</source>
        <translation>Ta denne bruken ut av gruppen.</translation>
    </message>
    <message>
        <source>“%1” would take too long: the nodes before it read each other at too many places.</source>
        <translation>«%1» ville tatt for lang tid: nodene foran leser hverandre på for mange steder.</translation>
    </message>
    <message>
        <source>Use fewer slope masks and moves after one another.</source>
        <translation>Bruk færre helningsmasker og flyttinger etter hverandre.</translation>
    </message>
    <message>
        <source>The terrain graph has no output, so the ground is level.</source>
        <translation>Terrenggrafen har ingen utgang, så bakken er flat.</translation>
    </message>
    <message>
        <source>Add an Output node, and connect it.</source>
        <translation>Legg til en Utgang-node, og koble den til.</translation>
    </message>
    <message>
        <source>The terrain graph has more than one output.</source>
        <translation>Terrenggrafen har mer enn én utgang.</translation>
    </message>
    <message>
        <source>Delete all but one.</source>
        <translation>Slett alle unntatt én.</translation>
    </message>
    <message>
        <source>Nothing is connected to the terrain’s output, so the ground is level.</source>
        <translation>Ingenting er koblet til terrengets utgang, så bakken er flat.</translation>
    </message>
    <message>
        <source>Drag a wire to it from another node.</source>
        <translation>Dra en ledning dit fra en annen node.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Første</translation>
    </message>
    <message>
        <source>One of the two.</source>
        <translation>Den ene av de to.</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Andre</translation>
    </message>
    <message>
        <source>The other.</source>
        <translation>Den andre.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adder</translation>
    </message>
    <message>
        <source>Puts one ground on top of another.</source>
        <translation>Legger én bakke oppå en annen.</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multipliser</translation>
    </message>
    <message>
        <source>With a mask, keeps a ground only where the mask is 1.</source>
        <translation>Med en maske beholdes bakken bare der masken er 1.</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Høyeste</translation>
    </message>
    <message>
        <source>Takes the higher of two grounds (max).</source>
        <translation>Tar den høyeste av to bakker (max).</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Laveste</translation>
    </message>
    <message>
        <source>Takes the lower of two grounds (min).</source>
        <translation>Tar den laveste av to bakker (min).</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>Raises the first to the power of the second. Where that has no answer, it gives 0.</source>
        <translation>Opphøyer den første i den andre. Der det ikke har noe svar, gir den 0.</translation>
    </message>
    <message>
        <source>Where low</source>
        <translation>Ved lav</translation>
    </message>
    <message>
        <source>The ground that is used where the guide is low.</source>
        <translation>Bakken som brukes der styreverdien er lav.</translation>
    </message>
    <message>
        <source>Where high</source>
        <translation>Ved høy</translation>
    </message>
    <message>
        <source>The ground that is used where the guide is high.</source>
        <translation>Bakken som brukes der styreverdien er høy.</translation>
    </message>
    <message>
        <source>What decides between the two (the control).</source>
        <translation>Det som velger mellom de to (control).</translation>
    </message>
    <message>
        <source>Uses one ground where a guide is under a threshold, and another where it is over.</source>
        <translation>Bruker én bakke der en styreverdi er under en terskel, og en annen der den er over.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Terskel</translation>
    </message>
    <message>
        <source>The guide’s height at which one ground gives way to the other (lower bound).</source>
        <translation>Styreverdien der én bakke går over i den andre (lower bound).</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Overgang</translation>
    </message>
    <message>
        <source>How far to each side of the threshold the two are mixed (edge falloff). Zero makes a cliff.</source>
        <translation>Hvor langt til hver side av terskelen de to blandes (edge falloff). Null gir et stup.</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Bland</translation>
    </message>
    <message>
        <source>Fades evenly from one ground to another as a guide, such as a mask, rises (blend).</source>
        <translation>Går jevnt over fra én bakke til en annen når en styreverdi, for eksempel en maske, stiger (blend).</translation>
    </message>
    <message>
        <source>Low is</source>
        <translation>Lav er</translation>
    </message>
    <message>
        <source>The guide’s value that gives only the first ground. libnoise has -1.</source>
        <translation>Styreverdien som gir bare den første bakken. libnoise har -1.</translation>
    </message>
    <message>
        <source>High is</source>
        <translation>Høy er</translation>
    </message>
    <message>
        <source>The guide’s value that gives only the second ground.</source>
        <translation>Styreverdien som gir bare den andre bakken.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Mengde</translation>
    </message>
    <message>
        <source>How long the weather has had.</source>
        <translation>Hvor lenge været har fått virke.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Område</translation>
    </message>
    <message>
        <source>The side of the square that is eroded. The effect fades towards its edge.</source>
        <translation>Siden i kvadratet som eroderes. Virkningen avtar mot kanten.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celler</translation>
    </message>
    <message>
        <source>How many cells there are along the square’s side. Twice as many take five times as long.</source>
        <translation>Hvor mange celler det er langs kvadratets side. Dobbelt så mange tar fem ganger så lang tid.</translation>
    </message>
    <message>
        <source>How far east of the middle of the map its middle is.</source>
        <translation>Hvor langt øst for midten av kartet midtpunktet ligger.</translation>
    </message>
    <message>
        <source>How far north of the middle of the map its middle is.</source>
        <translation>Hvor langt nord for midten av kartet midtpunktet ligger.</translation>
    </message>
    <message>
        <source>Running water cuts branching valleys (hydraulic erosion).</source>
        <translation>Rennende vann graver ut forgrenede daler (hydraulisk erosjon).</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Frost</translation>
    </message>
    <message>
        <source>Steep rock crumbles, and settles as scree below (thermal erosion).</source>
        <translation>Bratt berg smuldrer og legger seg som ur nedenfor (termisk erosjon).</translation>
    </message>
    <message>
        <source>Steepest</source>
        <translation>Bratteste</translation>
    </message>
    <message>
        <source>The slope at which loose rock comes to rest (talus angle).</source>
        <translation>Helningen der løs stein blir liggende (rasvinkel).</translation>
    </message>
    <message>
        <source>Where the height is</source>
        <translation>Der høyden er</translation>
    </message>
    <message>
        <source>Gives 1 where a ground is within a range of heights, and else 0 (height mask).</source>
        <translation>Gir 1 der en bakke er innenfor et høydeintervall, ellers 0 (høydemaske).</translation>
    </message>
    <message>
        <source>The lowest height that counts.</source>
        <translation>Den laveste høyden som teller.</translation>
    </message>
    <message>
        <source>The highest height that counts.</source>
        <translation>Den største høyden som teller.</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Uttoning</translation>
    </message>
    <message>
        <source>How far outside the range it has faded to 0.</source>
        <translation>Hvor langt utenfor intervallet den er tonet ut til 0.</translation>
    </message>
    <message>
        <source>Where the slope is</source>
        <translation>Der helningen er</translation>
    </message>
    <message>
        <source>Gives 1 where a ground is within a range of steepness, and else 0 (slope mask).</source>
        <translation>Gir 1 der en bakke er innenfor et helningsintervall, ellers 0 (helningsmaske).</translation>
    </message>
    <message>
        <source>The gentlest slope that counts.</source>
        <translation>Den slakeste helningen som teller.</translation>
    </message>
    <message>
        <source>The steepest slope that counts.</source>
        <translation>Den bratteste helningen som teller.</translation>
    </message>
    <message>
        <source>Measured over</source>
        <translation>Målt over</translation>
    </message>
    <message>
        <source>The distance over which the slope is taken. A longer one overlooks small bumps.</source>
        <translation>Avstanden helningen måles over. En lengre avstand overser små ujevnheter.</translation>
    </message>
    <message>
        <source>Gives 1 within a circle or along a strip of the map, and else 0 (region mask).</source>
        <translation>Gir 1 innenfor en sirkel eller langs en stripe på kartet, ellers 0 (områdemaske).</translation>
    </message>
    <message>
        <source>How far from its middle it is 1.</source>
        <translation>Hvor langt fra midten den er 1.</translation>
    </message>
    <message>
        <source>How much further out it has faded to 0.</source>
        <translation>Hvor mye lenger ute den er tonet ut til 0.</translation>
    </message>
    <message>
        <source>Draws the circle out into a strip this much longer.</source>
        <translation>Trekker sirkelen ut til en stripe som er så mye lengre.</translation>
    </message>
    <message>
        <source>The way that a strip runs, clockwise from north.</source>
        <translation>Retningen en stripe går i, med klokken fra nord.</translation>
    </message>
    <message>
        <source>Slides a ground across the map (translate point).</source>
        <translation>Skyver en bakke bortover kartet (translate point).</translation>
    </message>
    <message>
        <source>How far east it moves.</source>
        <translation>Hvor langt østover den flyttes.</translation>
    </message>
    <message>
        <source>How far north it moves.</source>
        <translation>Hvor langt nordover den flyttes.</translation>
    </message>
    <message>
        <source>Turns a ground about the middle of the map (rotate point).</source>
        <translation>Dreier en bakke rundt midten av kartet (rotate point).</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Med klokken</translation>
    </message>
    <message>
        <source>How far it turns.</source>
        <translation>Hvor langt den dreies.</translation>
    </message>
    <message>
        <source>Widen</source>
        <translation>Utvid</translation>
    </message>
    <message>
        <source>Stretches a ground sideways, from the middle of the map (scale point).</source>
        <translation>Strekker en bakke sidelengs, fra midten av kartet (scale point).</translation>
    </message>
    <message>
        <source>East to west</source>
        <translation>Øst til vest</translation>
    </message>
    <message>
        <source>North to south</source>
        <translation>Nord til sør</translation>
    </message>
    <message>
        <source>How many times as wide it becomes.</source>
        <translation>Hvor mange ganger så bred den blir.</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Forskyv</translation>
    </message>
    <message>
        <source>Reads a ground as many metres to the side as two other nodes say (displace).</source>
        <translation>Leser en bakke så mange meter til siden som to andre noder angir (displace).</translation>
    </message>
    <message>
        <source>Eastwards</source>
        <translation>Østover</translation>
    </message>
    <message>
        <source>How far to the east the ground is read.</source>
        <translation>Hvor langt mot øst bakken leses.</translation>
    </message>
    <message>
        <source>Northwards</source>
        <translation>Nordover</translation>
    </message>
    <message>
        <source>How far to the north the ground is read.</source>
        <translation>Hvor langt mot nord bakken leses.</translation>
    </message>
    <message>
        <source>About how far things are moved (power).</source>
        <translation>Omtrent hvor langt ting flyttes (power).</translation>
    </message>
    <message>
        <source>Feature size</source>
        <translation>Formstørrelse</translation>
    </message>
    <message>
        <source>About how far it is from one bend to the next (one over the frequency).</source>
        <translation>Omtrent hvor langt det er fra én bøy til den neste (én delt på frekvensen).</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detaljer</translation>
    </message>
    <message>
        <source>How many layers of ever smaller bends there are (roughness).</source>
        <translation>Hvor mange lag med stadig mindre bøyer det er (roughness).</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Bøy</translation>
    </message>
    <message>
        <source>Makes straight ridges and shores wind (domain warp).</source>
        <translation>Får rette rygger og strender til å bukte seg (domain warp).</translation>
    </message>
    <message>
        <source>Stir</source>
        <translation>Rør om</translation>
    </message>
    <message>
        <source>Like Bend, but also in depth, so that noise changes its pattern as well (turbulence).</source>
        <translation>Som Bøy, men også i dybden, så støyen også endrer mønster (turbulence).</translation>
    </message>
    <message>
        <source>Level ground</source>
        <translation>Flat bakke</translation>
    </message>
    <message>
        <source>The same height everywhere (const).</source>
        <translation>Samme høyde overalt (const).</translation>
    </message>
    <message>
        <source>Its height.</source>
        <translation>Høyden.</translation>
    </message>
    <message>
        <source>How far the ground rises above zero, and falls below it.</source>
        <translation>Hvor langt bakken stiger over null og synker under null.</translation>
    </message>
    <message>
        <source>How large the pattern is (one over the frequency).</source>
        <translation>Hvor stort mønsteret er (én delt på frekvensen).</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Ruter</translation>
    </message>
    <message>
        <source>High and low squares in turn (checkerboard).</source>
        <translation>Vekselvis høye og lave ruter (checkerboard).</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Striper</translation>
    </message>
    <message>
        <source>Ridges that run north and south, as dunes do (cylinders).</source>
        <translation>Rygger som går nord–sør, som sanddyner (cylinders).</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringer</translation>
    </message>
    <message>
        <source>Ridges around the middle of the map (spheres).</source>
        <translation>Rygger rundt midten av kartet (spheres).</translation>
    </message>
    <message>
        <source>Irregular plateaus or hollows, like fields or cracked mud (Voronoi).</source>
        <translation>Uregelmessige platåer eller søkk, som åkrer eller sprukken leire (Voronoi).</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Trinn</translation>
    </message>
    <message>
        <source>How much the cells differ in height (displacement).</source>
        <translation>Hvor mye cellene varierer i høyde (displacement).</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Søkk</translation>
    </message>
    <message>
        <source>Each cell rises from its middle to its edges (distance).</source>
        <translation>Hver celle stiger fra midten mot kantene (distance).</translation>
    </message>
    <message>
        <source>The lowest height of its range.</source>
        <translation>Den laveste høyden i intervallet.</translation>
    </message>
    <message>
        <source>The highest height of its range.</source>
        <translation>Den største høyden i intervallet.</translation>
    </message>
    <message>
        <source>Stretch and lift</source>
        <translation>Strekk og løft</translation>
    </message>
    <message>
        <source>Multiplies heights, and then raises them (scale and bias).</source>
        <translation>Multipliserer høydene og hever dem deretter (scale and bias).</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Strekk</translation>
    </message>
    <message>
        <source>Heights are multiplied by this. A negative number turns hills into hollows.</source>
        <translation>Høydene multipliseres med dette. Et negativt tall gjør åser om til søkk.</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Løft</translation>
    </message>
    <message>
        <source>This is then added to every height.</source>
        <translation>Dette legges så til hver høyde.</translation>
    </message>
    <message>
        <source>Fold up</source>
        <translation>Brett opp</translation>
    </message>
    <message>
        <source>Turns what is below zero upwards, which leaves sharp valleys (abs).</source>
        <translation>Vender det som er under null, oppover, noe som gir skarpe daler (abs).</translation>
    </message>
    <message>
        <source>Upside down</source>
        <translation>Opp ned</translation>
    </message>
    <message>
        <source>Turns hills into hollows (invert).</source>
        <translation>Gjør åser om til søkk (invert).</translation>
    </message>
    <message>
        <source>Cuts off the tops and fills the hollows (clamp).</source>
        <translation>Kutter toppene og fyller søkkene (clamp).</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation>Spiss til</translation>
    </message>
    <message>
        <source>Makes valleys wide and peaks steep, or the other way round (exponent).</source>
        <translation>Gjør daler brede og topper bratte, eller omvendt (exponent).</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>Skarphet</translation>
    </message>
    <message>
        <source>Over 1 flattens the low ground, and under 1 the high.</source>
        <translation>Over 1 flater ut den lave bakken, og under 1 den høye.</translation>
    </message>
    <message>
        <source>Terraces</source>
        <translation>Terrasser</translation>
    </message>
    <message>
        <source>Turns slopes into shelves and steps (terrace).</source>
        <translation>Gjør skråninger om til hyller og trinn (terrace).</translation>
    </message>
    <message>
        <source>How many there are in the range.</source>
        <translation>Hvor mange det er i intervallet.</translation>
    </message>
    <message>
        <source>Round tops</source>
        <translation>Runde topper</translation>
    </message>
    <message>
        <source>Each step is steep at its foot instead of at its top (inverted).</source>
        <translation>Hvert trinn er bratt ved foten i stedet for ved toppen (inverted).</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>Omform</translation>
    </message>
    <message>
        <source>Gives five heights of the range new heights, with a smooth curve between them (curve).</source>
        <translation>Gir fem høyder i intervallet nye høyder, med en jevn kurve mellom dem (curve).</translation>
    </message>
    <message>
        <source>Lowest becomes</source>
        <translation>Lavest blir</translation>
    </message>
    <message>
        <source>Low becomes</source>
        <translation>Lav blir</translation>
    </message>
    <message>
        <source>Middle becomes</source>
        <translation>Midten blir</translation>
    </message>
    <message>
        <source>High becomes</source>
        <translation>Høy blir</translation>
    </message>
    <message>
        <source>Highest becomes</source>
        <translation>Høyest blir</translation>
    </message>
    <message>
        <source>The new height of one of five evenly spaced heights in the range.</source>
        <translation>Den nye høyden til én av fem jevnt fordelte høyder i intervallet.</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>Kryss</translation>
    </message>
    <message>
        <source>Passes its input on unchanged, to keep wires tidy (cache).</source>
        <translation>Sender inngangen uendret videre, for å holde orden på ledningene (cache).</translation>
    </message>
    <message>
        <source>It has no file, so it gives level ground.</source>
        <translation>Den har ingen fil, så den gir flat bakke.</translation>
    </message>
    <message>
        <source>Import one.</source>
        <translation>Importer en.</translation>
    </message>
    <message>
        <source>About how far the ground rises above zero, and falls below it.</source>
        <translation>Omtrent hvor langt bakken stiger over null og synker under null.</translation>
    </message>
    <message>
        <source>About how far it is from one hill to the next (one over the frequency).</source>
        <translation>Omtrent hvor langt det er fra én ås til den neste (én delt på frekvensen).</translation>
    </message>
    <message>
        <source>How many layers of ever smaller bumps there are (octaves).</source>
        <translation>Hvor mange lag med stadig mindre ujevnheter det er (oktaver).</translation>
    </message>
    <message>
        <source>Layer ratio</source>
        <translation>Lagforhold</translation>
    </message>
    <message>
        <source>How many times smaller each layer’s bumps are than the one before (lacunarity).</source>
        <translation>Hvor mange ganger mindre ujevnhetene i hvert lag er enn i det forrige (lakunaritet).</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Ruhet</translation>
    </message>
    <message>
        <source>How strong each layer of bumps is, next to the one before (persistence).</source>
        <translation>Hvor sterkt hvert lag med ujevnheter er i forhold til det forrige (persistens).</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Kreditering</translation>
    </message>
    <message>
        <source>Who made the data. Every view of the ground shows it, as mapping agencies require.</source>
        <translation>Hvem som har laget dataene. Det står i alle visninger av bakken, slik kartmyndighetene krever.</translation>
    </message>
    <message>
        <source>Elevation file</source>
        <translation>Høydefil</translation>
    </message>
    <message>
        <source>Real ground, in its place on Earth.</source>
        <translation>Ekte terreng, på sin plass på jorden.</translation>
    </message>
    <message>
        <source>Heightmap image</source>
        <translation>Høydekartbilde</translation>
    </message>
    <message>
        <source>Ground from a grey picture, where white is high.</source>
        <translation>Bakke fra et gråtonebilde, der hvitt er høyt.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Bredde</translation>
    </message>
    <message>
        <source>How wide the picture is on the ground, from its first pixel to its last.</source>
        <translation>Hvor bredt bildet er på bakken, fra første til siste piksel.</translation>
    </message>
    <message>
        <source>Black is</source>
        <translation>Svart er</translation>
    </message>
    <message>
        <source>The height of a black pixel.</source>
        <translation>Høyden til en svart piksel.</translation>
    </message>
    <message>
        <source>White is</source>
        <translation>Hvitt er</translation>
    </message>
    <message>
        <source>The height of a white pixel.</source>
        <translation>Høyden til en hvit piksel.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Utgang</translation>
    </message>
    <message>
        <source>The ground of the world, its climate and its sea.</source>
        <translation>Verdenens bakke, klima og hav.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Bakke</translation>
    </message>
    <message>
        <source>The node whose heights become the ground.</source>
        <translation>Noden som gir bakken høydene sine.</translation>
    </message>
    <message>
        <source>More moisture</source>
        <translation>Mer fuktighet</translation>
    </message>
    <message>
        <source>Is added to the wetness, where 1 is 100 %. A mask makes a place wet.</source>
        <translation>Legges til fuktigheten, der 1 er 100 %. En maske gjør et sted vått.</translation>
    </message>
    <message>
        <source>More warmth</source>
        <translation>Mer varme</translation>
    </message>
    <message>
        <source>Degrees Celsius that are added to the temperature. Each lifts the tree line and the snow line by 150 m.</source>
        <translation>Grader celsius som legges til temperaturen. Hver grad hever tregrensen og snøgrensen med 150 m.</translation>
    </message>
    <message>
        <source>Rock mask</source>
        <translation>Bergmaske</translation>
    </message>
    <message>
        <source>The ground is bare rock where this is 1.</source>
        <translation>Bakken er bart berg der denne er 1.</translation>
    </message>
    <message>
        <source>Sand mask</source>
        <translation>Sandmaske</translation>
    </message>
    <message>
        <source>The ground is sand where this is 1.</source>
        <translation>Bakken er sand der denne er 1.</translation>
    </message>
    <message>
        <source>Snow mask</source>
        <translation>Snømaske</translation>
    </message>
    <message>
        <source>Snow lies where this is 1.</source>
        <translation>Det ligger snø der denne er 1.</translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation>Havnivå</translation>
    </message>
    <message>
        <source>Everything lower than this is under water. Leave it empty for no sea.</source>
        <translation>Alt som er lavere enn dette, ligger under vann. La det stå tomt for ikke å ha hav.</translation>
    </message>
    <message>
        <source>No sea</source>
        <translation>Ikke noe hav</translation>
    </message>
    <message>
        <source>About how much of the gentle, moist ground under the tree line is wooded.</source>
        <translation>Omtrent hvor mye av den slake, fuktige bakken under tregrensen som er skogkledd.</translation>
    </message>
    <message>
        <source>Wetness</source>
        <translation>Fuktighet</translation>
    </message>
    <message>
        <source>The moisture everywhere. Grass dries out under 50 %, and under 20 % there is desert.</source>
        <translation>Fuktigheten overalt. Gress tørker ut under 50 %, og under 20 % er det ørken.</translation>
    </message>
    <message>
        <source>Tree line</source>
        <translation>Tregrense</translation>
    </message>
    <message>
        <source>The height at which forest and meadow give way to heath.</source>
        <translation>Høyden der skog og eng går over i hei.</translation>
    </message>
    <message>
        <source>Snow line</source>
        <translation>Snøgrense</translation>
    </message>
    <message>
        <source>The height above which snow lies.</source>
        <translation>Over denne høyden ligger det snø.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Ramme</translation>
    </message>
    <message>
        <source>Holds nodes that belong together, and shows its note. It changes nothing in the world.</source>
        <translation>Samler noder som hører sammen, og viser notatet sitt. Den endrer ingenting i verdenen.</translation>
    </message>
    <message>
        <source>Width on the graph</source>
        <translation>Bredde i grafen</translation>
    </message>
    <message>
        <source>Height on the graph</source>
        <translation>Høyde i grafen</translation>
    </message>
    <message>
        <source>Rolling hills</source>
        <translation>Bølgende åser</translation>
    </message>
    <message>
        <source>Gentle hills and hollows (Perlin noise).</source>
        <translation>Slake åser og søkk (Perlin-støy).</translation>
    </message>
    <message>
        <source>Rounded hills</source>
        <translation>Runde åser</translation>
    </message>
    <message>
        <source>Round tops with creases between them (billow noise).</source>
        <translation>Runde topper med furer imellom (billow-støy).</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>Rygger</translation>
    </message>
    <message>
        <source>Sharp crests, like those of mountains (ridged multifractal noise).</source>
        <translation>Skarpe egger, som på fjell (multifraktal ryggstøy).</translation>
    </message>
    <message>
        <source>Landforms</source>
        <translation>Landformer</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>Kombiner</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Masker</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>Erosjon</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupper</translation>
    </message>
    <message>
        <source>That would make a loop: “%1” would feed itself.</source>
        <translation>Det ville gitt en løkke: «%1» ville matet seg selv.</translation>
    </message>
    <message>
        <source>Connect a node from further back instead.</source>
        <translation>Koble til en node lenger bak i stedet.</translation>
    </message>
    <message>
        <source>Across the graph</source>
        <translation>Bortover grafen</translation>
    </message>
    <message>
        <source>Down the graph</source>
        <translation>Nedover grafen</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Ikke tilkoblet</translation>
    </message>
    <message>
        <source>Where it is drawn.</source>
        <translation>Hvor den tegnes.</translation>
    </message>
    <message>
        <source>The heights to work on.</source>
        <translation>Høydene som skal bearbeides.</translation>
    </message>
    <message>
        <source>Each number gives another landscape of the same kind.</source>
        <translation>Hvert tall gir et nytt landskap av samme slag.</translation>
    </message>
    <message>
        <source>The scenario has more than one planet.</source>
        <translation>Scenarioet har mer enn én planet.</translation>
    </message>
    <message>
        <source>“%1” needs a planet, and the world is flat.</source>
        <translation>«%1» trenger en planet, og verdenen er flat.</translation>
    </message>
    <message>
        <source>Make a planet in the Planet panel, or delete it.</source>
        <translation>Lag en planet i Planet-panelet, eller slett objektet.</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planet</translation>
    </message>
    <message>
        <source>The seed, the air and the sky of a world that is a sphere.</source>
        <translation>Frøet, luften og himmelen til en verden som er en kule.</translation>
    </message>
    <message>
        <source>Each number gives other continents, and other planets and stars.</source>
        <translation>Hvert tall gir andre kontinenter og andre planeter og stjerner.</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>How thick it is, next to the Earth’s.</source>
        <translation>Hvor tett den er i forhold til jordens.</translation>
    </message>
    <message>
        <source>Colour of the air</source>
        <translation>Luftens farge</translation>
    </message>
    <message>
        <source>The light that it scatters most. Sunsets get what is left.</source>
        <translation>Lyset den sprer mest. Solnedgangene får resten.</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Skyer</translation>
    </message>
    <message>
        <source>How much of the sky they cover.</source>
        <translation>Hvor mye av himmelen de dekker.</translation>
    </message>
    <message>
        <source>Bare ground</source>
        <translation>Bar bakke</translation>
    </message>
    <message>
        <source>The colour of sand and dust, or of a gas giant’s bands.</source>
        <translation>Fargen på sand og støv, eller på beltene til en gasskjempe.</translation>
    </message>
    <message>
        <source>Gas giant</source>
        <translation>Gasskjempe</translation>
    </message>
    <message>
        <source>It is drawn as bands of cloud, and cannot be landed on.</source>
        <translation>Den tegnes som skybelter, og det går ikke an å lande på den.</translation>
    </message>
    <message>
        <source>How much of the light they stop. With 0 there are none.</source>
        <translation>Hvor mye av lyset de stopper. Med 0 er det ingen.</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Måner</translation>
    </message>
    <message>
        <source>How many it has.</source>
        <translation>Hvor mange den har.</translation>
    </message>
    <message>
        <source>East is positive.</source>
        <translation>Øst er positivt.</translation>
    </message>
    <message>
        <source>North is positive.</source>
        <translation>Nord er positivt.</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>Høyde</translation>
    </message>
    <message>
        <source>How far over the ground or the sea it is.</source>
        <translation>Hvor høyt over bakken eller havet det er.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Vipping</translation>
    </message>
    <message>
        <source>How far up it looks; negative looks down.</source>
        <translation>Hvor langt opp det ser; negativt ser ned.</translation>
    </message>
    <message>
        <source>Star system</source>
        <translation>Stjernesystem</translation>
    </message>
    <message>
        <source>0 is the scenario’s own.</source>
        <translation>0 er scenarioets eget.</translation>
    </message>
    <message>
        <source>Planet or moon</source>
        <translation>Planet eller måne</translation>
    </message>
    <message>
        <source>Its number in the Planet panel’s list. 0 is the scenario’s own world.</source>
        <translation>Nummeret i listen i Planet-panelet. 0 er scenarioets egen verden.</translation>
    </message>
    <message>
        <source>Saved view</source>
        <translation>Lagret visning</translation>
    </message>
    <message>
        <source>A place of the camera on a planet, to come back to or to draw a picture from.</source>
        <translation>En kameraposisjon på en planet, til å vende tilbake til eller tegne et bilde fra.</translation>
    </message>
    <message>
        <source>Continents</source>
        <translation>Kontinenter</translation>
    </message>
    <message>
        <source>For a planet: oceans and land, with chains of mountains and hills.</source>
        <translation>For en planet: hav og land, med fjellkjeder og åser.</translation>
    </message>
    <message>
        <source>Continent size</source>
        <translation>Kontinentstørrelse</translation>
    </message>
    <message>
        <source>How wide they are, next to the planet’s radius.</source>
        <translation>Hvor brede de er i forhold til planetens radius.</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Fjell</translation>
    </message>
    <message>
        <source>How high they are, next to what is usual for the planet’s size.</source>
        <translation>Hvor høye de er i forhold til det som er vanlig for planetens størrelse.</translation>
    </message>
    <message>
        <source>Craters</source>
        <translation>Kratre</translation>
    </message>
    <message>
        <source>Pits a ground with craters of every size.</source>
        <translation>Dekker en bakke med kratre i alle størrelser.</translation>
    </message>
    <message>
        <source>How many there are.</source>
        <translation>Hvor mange det er.</translation>
    </message>
    <message>
        <source>Warmth by latitude</source>
        <translation>Varme etter breddegrad</translation>
    </message>
    <message>
        <source>For the output’s “More warmth”: hot at a planet’s equator, and frozen at its poles.</source>
        <translation>For utgangens «Mer varme»: varmt ved planetens ekvator og frossent ved polene.</translation>
    </message>
    <message>
        <source>How much warmer than the Earth it is everywhere.</source>
        <translation>Hvor mye varmere enn på jorden det er overalt.</translation>
    </message>
    <message>
        <source>Rain belts</source>
        <translation>Regnbelter</translation>
    </message>
    <message>
        <source>For the output’s “More moisture”: a wet equator, with deserts on both sides of it.</source>
        <translation>For utgangens «Mer fuktighet»: en våt ekvator med ørkener på begge sider.</translation>
    </message>
    <message>
        <source>How much wet and dry places differ.</source>
        <translation>Hvor stor forskjell det er på våte og tørre steder.</translation>
    </message>
    <message>
        <source>Earth-like</source>
        <translation>Jordlignende</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Ørken</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Is</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Måne</translation>
    </message>
    <message>
        <source>Asteroid</source>
        <translation>Asteroide</translation>
    </message>
    <message>
        <source>“%1” has no model to scatter.</source>
        <translation>«%1» har ingen modell å spre.</translation>
    </message>
    <message>
        <source>Add one to its list of models.</source>
        <translation>Legg til en i listen over modeller.</translation>
    </message>
    <message>
        <source>A lower limit of “%1” is above its upper limit, so nothing is scattered.</source>
        <translation>En nedre grense i «%1» er høyere enn den øvre, så ingenting spres.</translation>
    </message>
    <message>
        <source>Swap the two.</source>
        <translation>Bytt om på de to.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Ingen grense</translation>
    </message>
    <message>
        <source>How far beyond its limits they thin out to none.</source>
        <translation>Hvor langt utenfor grensene de tynnes ut til ingen.</translation>
    </message>
    <message>
        <source>Placed model</source>
        <translation>Plassert modell</translation>
    </message>
    <message>
        <source>One tree, rock or imported model. Nothing is scattered where it stands.</source>
        <translation>Ett tre, én stein eller én importert modell. Ingenting spres der den står.</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Omgivelser</translation>
    </message>
    <message>
        <source>What stands here.</source>
        <translation>Det som står her.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Størrelse</translation>
    </message>
    <message>
        <source>How large it is, next to the model’s own size.</source>
        <translation>Hvor stor den er i forhold til modellens egen størrelse.</translation>
    </message>
    <message>
        <source>How far over the ground it stands.</source>
        <translation>Hvor høyt over bakken den står.</translation>
    </message>
    <message>
        <source>One of the models to choose from.</source>
        <translation>En av modellene det velges blant.</translation>
    </message>
    <message>
        <source>What is scattered.</source>
        <translation>Det som spres.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Andel</translation>
    </message>
    <message>
        <source>How often it is chosen, next to the others.</source>
        <translation>Hvor ofte den velges i forhold til de andre.</translation>
    </message>
    <message>
        <source>Scatter rule</source>
        <translation>Spredningsregel</translation>
    </message>
    <message>
        <source>Strews trees, rocks, grass or your own models wherever the ground suits them.</source>
        <translation>Strør ut trær, steiner, gress eller dine egne modeller der bakken passer for dem.</translation>
    </message>
    <message>
        <source>Scatter rules</source>
        <translation>Spredningsregler</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modeller</translation>
    </message>
    <message>
        <source>What is scattered, and how often each is chosen.</source>
        <translation>Det som spres, og hvor ofte hver av dem velges.</translation>
    </message>
    <message>
        <source>Per hectare</source>
        <translation>Per hektar</translation>
    </message>
    <message>
        <source>How many stand on 100 by 100 m of ground that suits them fully. A wood has about 150.</source>
        <translation>Hvor mange som står på 100 × 100 m bakke som passer helt for dem. En skog har rundt 150.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Hvor</translation>
    </message>
    <message>
        <source>Woods are set by Forest on the terrain’s output, and by painting. Open ground is neither wood, rock, sand nor snow.</source>
        <translation>Skog bestemmes av Skog på terrengets utgang og av maling. Åpen mark er verken skog, berg, sand eller snø.</translation>
    </message>
    <message>
        <source>On any land</source>
        <translation>På alt land</translation>
    </message>
    <message>
        <source>In woods</source>
        <translation>I skog</translation>
    </message>
    <message>
        <source>On open ground</source>
        <translation>På åpen mark</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Dekning</translation>
    </message>
    <message>
        <source>Under 100 %, they gather in patches that cover about this much.</source>
        <translation>Under 100 % samles de i flekker som dekker omtrent så mye.</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>Flekkstørrelse</translation>
    </message>
    <message>
        <source>About how far it is from one patch to the next.</source>
        <translation>Omtrent hvor langt det er fra én flekk til den neste.</translation>
    </message>
    <message>
        <source>How large they are, next to the models’ own size.</source>
        <translation>Hvor store de er i forhold til modellenes egen størrelse.</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Variasjon</translation>
    </message>
    <message>
        <source>How much larger or smaller one may be.</source>
        <translation>Hvor mye større eller mindre en kan være.</translation>
    </message>
    <message>
        <source>Height from</source>
        <translation>Høyde fra</translation>
    </message>
    <message>
        <source>Height up to</source>
        <translation>Høyde opptil</translation>
    </message>
    <message>
        <source>Height falloff</source>
        <translation>Høydeovergang</translation>
    </message>
    <message>
        <source>The height of the ground.</source>
        <translation>Bakkens høyde.</translation>
    </message>
    <message>
        <source>Slope from</source>
        <translation>Helning fra</translation>
    </message>
    <message>
        <source>Slope up to</source>
        <translation>Helning opptil</translation>
    </message>
    <message>
        <source>Slope falloff</source>
        <translation>Helningsovergang</translation>
    </message>
    <message>
        <source>Level ground is 0°, and rock shows from about 38°.</source>
        <translation>Flat bakke er 0°, og berget kommer frem fra rundt 38°.</translation>
    </message>
    <message>
        <source>Moisture from</source>
        <translation>Fuktighet fra</translation>
    </message>
    <message>
        <source>Moisture up to</source>
        <translation>Fuktighet opptil</translation>
    </message>
    <message>
        <source>Moisture falloff</source>
        <translation>Fuktighetsovergang</translation>
    </message>
    <message>
        <source>The terrain’s wetness. Under 20 % there is desert.</source>
        <translation>Terrengets fuktighet. Under 20 % er det ørken.</translation>
    </message>
    <message>
        <source>Warmth from</source>
        <translation>Varme fra</translation>
    </message>
    <message>
        <source>Warmth up to</source>
        <translation>Varme opptil</translation>
    </message>
    <message>
        <source>Warmth falloff</source>
        <translation>Varmeovergang</translation>
    </message>
    <message>
        <source>The summer’s temperature: 10 °C at the tree line, and a degree more for each 150 m under it.</source>
        <translation>Sommertemperaturen: 10 °C ved tregrensen, og én grad mer for hver 150 m under den.</translation>
    </message>
    <message>
        <source>Each number gives other places.</source>
        <translation>Hvert tall gir andre steder.</translation>
    </message>
    <message>
        <source>Ground texture</source>
        <translation>Bakketekstur</translation>
    </message>
    <message>
        <source>Your own picture, repeated over one of the ground’s materials.</source>
        <translation>Ditt eget bilde, gjentatt over et av bakkens materialer.</translation>
    </message>
    <message>
        <source>Ground pictures</source>
        <translation>Bakkebilder</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bilde</translation>
    </message>
    <message>
        <source>A PNG or JPEG. Its edges need not match.</source>
        <translation>En PNG eller JPEG. Kantene trenger ikke passe sammen.</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Ingen ennå</translation>
    </message>
    <message>
        <source>What it replaces, wherever that lies.</source>
        <translation>Det den erstatter, overalt der det ligger.</translation>
    </message>
    <message>
        <source>How much ground the picture covers before it repeats.</source>
        <translation>Hvor mye bakke bildet dekker før det gjentas.</translation>
    </message>
    <message>
        <source>Aerial photo</source>
        <translation>Flyfoto</translation>
    </message>
    <message>
        <source>Colours the ground, in its place on Earth.</source>
        <translation>Farger bakken, på sin plass på jorden.</translation>
    </message>
    <message>
        <source>How much it hides the ground’s own materials.</source>
        <translation>Hvor mye det skjuler bakkens egne materialer.</translation>
    </message>
    <message>
        <source>“%1” runs over its shore, so it fills only as far as the ground holds it.</source>
        <translation>«%1» renner over bredden, så den fylles bare så langt bakken holder på vannet.</translation>
    </message>
    <message>
        <source>Move it to the bottom of a hollow, or make it shallower. A large lake needs more reach.</source>
        <translation>Flytt den til bunnen av et søkk, eller gjør den grunnere. En stor innsjø trenger større rekkevidde.</translation>
    </message>
    <message>
        <source>A file in the copied text is damaged.</source>
        <translation>En fil i den kopierte teksten er skadet.</translation>
    </message>
    <message>
        <source>Copy the objects again, and keep the text’s long lines whole.</source>
        <translation>Kopier objektene på nytt, og ikke del opp de lange linjene i teksten.</translation>
    </message>
    <message>
        <source>Its files are larger than the %1 MB that can be copied.</source>
        <translation>Filene er større enn de %1 MB som kan kopieres.</translation>
    </message>
    <message>
        <source>Import “%1” into the other scenario instead.</source>
        <translation>Importer heller «%1» til det andre scenarioet.</translation>
    </message>
    <message>
        <source>The copied text is too long.</source>
        <translation>Den kopierte teksten er for lang.</translation>
    </message>
    <message>
        <source>Copy fewer objects.</source>
        <translation>Kopier færre objekter.</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1 (valgfritt)</translation>
    </message>
    <message>
        <source>This is an exam: there are no aids, and no pause or restart.</source>
        <translation>Dette er en prøve: ingen hjelpemidler, og ingen pause eller omstart.</translation>
    </message>
    <message>
        <source>You take over under way, just before %1.</source>
        <translation>Du tar over underveis, like før %1.</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Vurdering</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Tillatt</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Koster</translation>
    </message>
    <message>
        <source>The time limit is %1.</source>
        <translation>Tidsgrensen er %1.</translation>
    </message>
    <message>
        <source>You fail</source>
        <translation>Du stryker</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 poeng</translation>
    </message>
    <message>
        <source>The pass mark is %1 of 100.</source>
        <translation>Beståttgrensen er %1 av 100.</translation>
    </message>
    <message>
        <source>An objective that is not met fails it, whatever the score.</source>
        <translation>Et mål som ikke nås, gir stryk uansett poengsum.</translation>
    </message>
    <message>
        <source>This is not a folder.</source>
        <translation>Dette er ikke en mappe.</translation>
    </message>
    <message>
        <source>Name the folder that holds the students’ recordings.</source>
        <translation>Oppgi mappen med elevenes opptak.</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Forsøk</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Feil</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunder</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Merknader</translation>
    </message>
    <message>
        <source>Exam.</source>
        <translation>Prøve.</translation>
    </message>
    <message>
        <source>Comment: %1</source>
        <translation>Kommentar: %1</translation>
    </message>
    <message>
        <source>No test reaches “%1”.</source>
        <translation>Ingen test når «%1».</translation>
    </message>
    <message>
        <source>km %1</source>
        <translation>km %1</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, ved %2</translation>
    </message>
    <message>
        <source>%1, %2 after %3</source>
        <translation>%1, %2 etter %3</translation>
    </message>
    <message>
        <source>%1, %2 before %3</source>
        <translation>%1, %2 før %3</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Utført</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>Ikke utført</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Årsak</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Frø %1</translation>
    </message>
    <message>
        <source>Instructor’s comments</source>
        <translation>Instruktørens kommentarer</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>None yet. They are added in the replay.</source>
        <translation>Ingen ennå. De legges til i reprisen.</translation>
    </message>
    <message>
        <source>What else happened</source>
        <translation>Annet som skjedde</translation>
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
        <translation>Fart mot fartsgrensen, langs strekningen</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>Signal or stop</source>
        <translation>Signal eller stopp</translation>
    </message>
    <message>
        <source>“%1” has no point “%2”.</source>
        <translation>«%1» har ikke noe punkt «%2».</translation>
    </message>
    <message>
        <source>Give the distance from its start instead.</source>
        <translation>Oppgi avstanden fra starten i stedet.</translation>
    </message>
    <message>
        <source>That is off the end of “%1”.</source>
        <translation>Det er utenfor enden av «%1».</translation>
    </message>
    <message>
        <source>Use a value from 0 m to %1.</source>
        <translation>Bruk en verdi fra 0 m til %1.</translation>
    </message>
    <message>
        <source>“%1” has no key and value.</source>
        <translation>«%1» har ikke nøkkel og verdi.</translation>
    </message>
    <message>
        <source>Write KEY=VALUE.</source>
        <translation>Skriv KEY=VALUE.</translation>
    </message>
    <message>
        <source>The type “%1” has no key “%2”.</source>
        <translation>Typen «%1» har ingen nøkkel «%2».</translation>
    </message>
    <message>
        <source>A scenario has its settings already.</source>
        <translation>Et scenario har allerede innstillingene sine.</translation>
    </message>
    <message>
        <source>Change them with “set”, by the id “%1”.</source>
        <translation>Endre dem med «set» og id-en «%1».</translation>
    </message>
    <message>
        <source>An object of the type “%1” needs the key “%2”.</source>
        <translation>Et objekt av typen «%1» trenger nøkkelen «%2».</translation>
    </message>
    <message>
        <source>Add %1=ID, with an id from “list --type %2”.</source>
        <translation>Legg til %1=ID, med en id fra «list --type %2».</translation>
    </message>
    <message>
        <source>The file lies elsewhere than the scenario did, so the scenario has moved to it.</source>
        <translation>Filen ligger et annet sted enn scenarioet lå, så scenarioet er flyttet dit.</translation>
    </message>
    <message>
        <source>Check what was already placed.</source>
        <translation>Kontroller det som allerede var plassert.</translation>
    </message>
    <message>
        <source>A picture does not say how large its ground is.</source>
        <translation>Et bilde sier ikke hvor stort område det dekker.</translation>
    </message>
    <message>
        <source>Give the heights of black and of white in metres, such as “0 to 800”.</source>
        <translation>Oppgi høydene for svart og hvitt i meter, for eksempel «0 to 800».</translation>
    </message>
    <message>
        <source>Give its width in metres.</source>
        <translation>Oppgi bredden i meter.</translation>
    </message>
    <message>
        <source>Only files that say where they lie can be joined.</source>
        <translation>Bare filer som oppgir hvor de ligger, kan slås sammen.</translation>
    </message>
    <message>
        <source>Import it by itself. Tiles of a web map can also be named as in 11_385_803.png.</source>
        <translation>Importer den alene. Fliser fra et nettkart kan også få navn som 11_385_803.png.</translation>
    </message>
    <message>
        <source>Cells without a height were filled from around them (%1 of %2).</source>
        <translation>Celler uten høyde ble fylt ut fra cellene rundt (%1 av %2).</translation>
    </message>
    <message>
        <source>“%1” is the ground now, instead of “%2”.</source>
        <translation>«%1» er nå bakken, i stedet for «%2».</translation>
    </message>
    <message>
        <source>To join files, import them together.</source>
        <translation>Importer filer sammen for å slå dem sammen.</translation>
    </message>
    <message>
        <source>The coordinate system, such as EPSG:32632, of a file that names none or the wrong one</source>
        <translation>Koordinatsystemet, for eksempel EPSG:32632, til en fil som ikke oppgir noe eller oppgir feil</translation>
    </message>
    <message>
        <source>The unit of the heights</source>
        <translation>Enheten for høydene</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fot</translation>
    </message>
    <message>
        <source>US survey feet</source>
        <translation>Amerikanske landmålingsfot</translation>
    </message>
    <message>
        <source>How a web map’s tile holds heights in its colours</source>
        <translation>Hvordan en nettkartflis lagrer høyder i fargene</translation>
    </message>
    <message>
        <source>The tile’s numbers, as Z/X/Y, unless its name ends in them</source>
        <translation>Flisens numre, som Z/X/Y, hvis ikke navnet slutter på dem</translation>
    </message>
    <message>
        <source>The width of a grey picture’s ground, in metres</source>
        <translation>Bredden på bakken i et gråtonebilde, i meter</translation>
    </message>
    <message>
        <source>The heights of a grey picture’s black and white, as MIN,MAX</source>
        <translation>Høydene for svart og hvitt i et gråtonebilde, som MIN,MAX</translation>
    </message>
    <message>
        <source>Who made the data; every view of it shows this line</source>
        <translation>Hvem som har laget dataene; denne linjen står i alle visninger av dem</translation>
    </message>
    <message>
        <source>Elevation files and heightmaps</source>
        <translation>Høydefiler og høydekart</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Pakke</translation>
    </message>
    <message>
        <source>One file, for students who have Waywright Player.</source>
        <translation>Én fil, for elever som har Waywright Player.</translation>
    </message>
    <message>
        <source>For students</source>
        <translation>For elever</translation>
    </message>
    <message>
        <source>Packing the scenario</source>
        <translation>Pakker scenarioet</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>mappen finnes ikke</translation>
    </message>
    <message>
        <source>This is a file, and the format needs a folder.</source>
        <translation>Dette er en fil, og formatet trenger en mappe.</translation>
    </message>
    <message>
        <source>This is not a file, and the format needs one.</source>
        <translation>Dette er ikke en fil, og formatet trenger en.</translation>
    </message>
    <message>
        <source>The format “%1” takes the whole scenario.</source>
        <translation>Formatet «%1» tar hele scenarioet.</translation>
    </message>
    <message>
        <source>Choose no objects, or another format.</source>
        <translation>Ikke velg noen objekter, eller velg et annet format.</translation>
    </message>
    <message>
        <source>That would be more than %1 cells a side.</source>
        <translation>Det ville blitt over %1 celler per side.</translation>
    </message>
    <message>
        <source>Choose larger cells.</source>
        <translation>Velg større celler.</translation>
    </message>
    <message>
        <source>Ground as GeoTIFF</source>
        <translation>Bakken som GeoTIFF</translation>
    </message>
    <message>
        <source>The heights of the finished ground, with its cuttings and embankments, for a GIS.</source>
        <translation>Høydene i den ferdige bakken, med skjæringer og fyllinger, for et GIS.</translation>
    </message>
    <message>
        <source>Meshes and maps</source>
        <translation>3D-modeller og kart</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Cellestørrelse</translation>
    </message>
    <message>
        <source>How far apart the heights are.</source>
        <translation>Hvor langt det er mellom høydene.</translation>
    </message>
    <message>
        <source>So that there are at most 2048 a side</source>
        <translation>Slik at det blir høyst 2048 per side</translation>
    </message>
    <message>
        <source>Sampling the ground</source>
        <translation>Måler bakken</translation>
    </message>
    <message>
        <source>“%1” climbs at %2, which is more than its steepest gradient.</source>
        <translation>«%1» stiger med %2, som er mer enn største tillatte stigning.</translation>
    </message>
    <message>
        <source>Change its heights in the Profile panel, or allow a steeper gradient.</source>
        <translation>Endre høydene i Profil-panelet, eller tillat en brattere stigning.</translation>
    </message>
    <message>
        <source>Follow the Ground</source>
        <translation>Følg bakken</translation>
    </message>
    <message>
        <source>Allow It</source>
        <translation>Tillat det</translation>
    </message>
    <message>
        <source>“%1” lies in a cutting %2 deep, %3 from its start.</source>
        <translation>«%1» ligger i en %2 dyp skjæring, %3 fra starten.</translation>
    </message>
    <message>
        <source>Place a tunnel there, or move the line.</source>
        <translation>Plasser en tunnel der, eller flytt linjen.</translation>
    </message>
    <message>
        <source>“%1” lies on an embankment %2 high, %3 from its start.</source>
        <translation>«%1» ligger på en %2 høy fylling, %3 fra starten.</translation>
    </message>
    <message>
        <source>Place a bridge there, or move the line.</source>
        <translation>Plasser en bro der, eller flytt linjen.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Filen er tom.</translation>
    </message>
    <message>
        <source>Export or download it again.</source>
        <translation>Eksporter den eller last den ned på nytt.</translation>
    </message>
    <message>
        <source>This is not a kind of file that can be imported.</source>
        <translation>Denne filtypen kan ikke importeres.</translation>
    </message>
    <message>
        <source>These are: %1.</source>
        <translation>Disse kan importeres: %1.</translation>
    </message>
    <message>
        <source>The map has nothing that can be imported.</source>
        <translation>Kartet har ingenting som kan importeres.</translation>
    </message>
    <message>
        <source>Export an area that has a railway, streets or buildings, with the nodes of its ways.</source>
        <translation>Eksporter et område med jernbane, gater eller bygninger, med nodene til linjene (ways).</translation>
    </message>
    <message>
        <source>Plains</source>
        <translation>Sletter</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Åser</translation>
    </message>
    <message>
        <source>Fjords</source>
        <translation>Fjorder</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Øyer</translation>
    </message>
    <message>
        <source>One island</source>
        <translation>Én øy</translation>
    </message>
    <message>
        <source>The player is not installed.</source>
        <translation>Spilleren er ikke installert.</translation>
    </message>
    <message>
        <source>Install it beside this program.</source>
        <translation>Installer den ved siden av dette programmet.</translation>
    </message>
    <message>
        <source>the script that starts it could not be made</source>
        <translation>skriptet som starter den, kunne ikke lages</translation>
    </message>
    <message>
        <source>Folder with the player</source>
        <translation>Mappe med spilleren</translation>
    </message>
    <message>
        <source>The player and the package, ready for another machine that has the same system packages. A student starts the script in it.</source>
        <translation>Spilleren og pakken, klare for en annen maskin med de samme systempakkene. Eleven starter skriptet i mappen.</translation>
    </message>
    <message>
        <source>Something is already here.</source>
        <translation>Det ligger allerede noe her.</translation>
    </message>
    <message>
        <source>The player needs a folder of its own. Give a new name.</source>
        <translation>Spilleren trenger en egen mappe. Oppgi et nytt navn.</translation>
    </message>
    <message>
        <source>Copying the player</source>
        <translation>Kopierer spilleren</translation>
    </message>
    <message>
        <source>The whole world</source>
        <translation>Hele verdenen</translation>
    </message>
    <message>
        <source>%1, near %2</source>
        <translation>%1, nær %2</translation>
    </message>
    <message>
        <source>Near %1</source>
        <translation>Nær %1</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Fra %1 til %2</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Ingenting er endret.</translation>
    </message>
    <message>
        <source>The pictures are left out, because they could not be drawn here.</source>
        <translation>Bildene er utelatt fordi de ikke kunne tegnes her.</translation>
    </message>
    <message>
        <source>A full ring marks each change. A dashed one shows where it is in the other picture.</source>
        <translation>En hel ring markerer hver endring. En stiplet viser hvor den er i det andre bildet.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Før</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Etter</translation>
    </message>
    <message>
        <source>Other changes</source>
        <translation>Andre endringer</translation>
    </message>
    <message>
        <source>The text at the top of %1</source>
        <translation>Teksten øverst i %1</translation>
    </message>
    <message>
        <source>The object %1, of a type that is not known here,</source>
        <translation>Objektet %1, av en type som er ukjent her,</translation>
    </message>
    <message>
        <source>%1 was added%2</source>
        <translation>%1 ble lagt til%2</translation>
    </message>
    <message>
        <source>%1 was removed%2</source>
        <translation>%1 ble fjernet%2</translation>
    </message>
    <message>
        <source>%1 was renamed to “%2”</source>
        <translation>%1 fikk navnet «%2»</translation>
    </message>
    <message>
        <source>, at %1 of %2</source>
        <translation>, ved %1 på %2</translation>
    </message>
    <message>
        <source>, %1 long</source>
        <translation>, lengde %1</translation>
    </message>
    <message>
        <source>%1 moved %2</source>
        <translation>%1 ble flyttet %2</translation>
    </message>
    <message>
        <source>%1 was moved in the Terrain panel</source>
        <translation>%1 ble flyttet i Terreng-panelet</translation>
    </message>
    <message>
        <source>%1 moved from %2 of %3 to %4 of %5</source>
        <translation>%1 ble flyttet fra %2 på %3 til %4 på %5</translation>
    </message>
    <message>
        <source>%1 moved from %2 to %3</source>
        <translation>%1 ble flyttet fra %2 til %3</translation>
    </message>
    <message>
        <source>%1 is measured from another point, and stays at %2</source>
        <translation>%1 måles fra et annet punkt og blir stående ved %2</translation>
    </message>
    <message>
        <source>something unreadable</source>
        <translation>noe uleselig</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 fra %2</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>starten</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ingenting</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>“%1” changed from %2 to %3</source>
        <translation>«%1» ble endret fra %2 til %3</translation>
    </message>
    <message>
        <source>%1: %2 was added</source>
        <translation>%1: %2 ble lagt til</translation>
    </message>
    <message>
        <source>%1: %2 was removed</source>
        <translation>%1: %2 ble fjernet</translation>
    </message>
    <message>
        <source>%1: %2 moved %3</source>
        <translation>%1: %2 ble flyttet %3</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>%1: the curve through %2 was reshaped</source>
        <translation>%1: kurven gjennom %2 fikk ny form</translation>
    </message>
    <message>
        <source>%1: “%2” has a new row: %3</source>
        <translation>%1: «%2» har en ny rad: %3</translation>
    </message>
    <message>
        <source>%1: “%2” has lost a row: %3</source>
        <translation>%1: «%2» har mistet en rad: %3</translation>
    </message>
    <message>
        <source>%1, “%2”, row %3 (%4): %5</source>
        <translation>%1, «%2», rad %3 (%4): %5</translation>
    </message>
    <message>
        <source>the point at %1</source>
        <translation>punktet ved %1</translation>
    </message>
    <message>
        <source>%1: “%2” is in another order</source>
        <translation>%1: «%2» har en annen rekkefølge</translation>
    </message>
    <message>
        <source>%1 was added</source>
        <translation>%1 ble lagt til</translation>
    </message>
    <message>
        <source>%1 has changed</source>
        <translation>%1 er endret</translation>
    </message>
    <message>
        <source>%1 was removed</source>
        <translation>%1 ble fjernet</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1 og %2 til</translation>
    </message>
    <message>
        <source>north</source>
        <translation>nord</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>nordøst</translation>
    </message>
    <message>
        <source>east</source>
        <translation>øst</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>sørøst</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sør</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>sørvest</translation>
    </message>
    <message>
        <source>west</source>
        <translation>vest</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>nordvest</translation>
    </message>
    <message>
        <source>The scenario</source>
        <translation>Scenarioet</translation>
    </message>
    <message>
        <source>%1: its comments or unknown keys changed</source>
        <translation>%1: kommentarer eller ukjente nøkler ble endret</translation>
    </message>
    <message>
        <source>The file %1</source>
        <translation>Filen %1</translation>
    </message>
    <message>
        <source>Also deleted, because they cannot be without it: %1.</source>
        <translation>Også slettet, fordi de ikke kan finnes uten det: %1.</translation>
    </message>
    <message>
        <source>It was used by these, which now lack it: %1.</source>
        <translation>Det ble brukt av disse, som nå mangler det: %1.</translation>
    </message>
    <message>
        <source>Git could not be started.</source>
        <translation>Git kunne ikke startes.</translation>
    </message>
    <message>
        <source>Install it, so that the command “git” works.</source>
        <translation>Installer det, slik at kommandoen «git» virker.</translation>
    </message>
    <message>
        <source>Git says: %1</source>
        <translation>Git sier: %1</translation>
    </message>
    <message>
        <source>Name a revision in which this folder is a scenario.</source>
        <translation>Oppgi en revisjon der denne mappen er et scenario.</translation>
    </message>
    <message>
        <source>The scenario is larger than the limit of %1 GB.</source>
        <translation>Scenarioet er større enn grensen på %1 GB.</translation>
    </message>
    <message>
        <source>Name a folder in a git repository, or make one with “git init”.</source>
        <translation>Oppgi en mappe i et git-repositorium, eller lag et med «git init».</translation>
    </message>
    <message>
        <source>The student took over at %1, and is not marked before that.</source>
        <translation>Eleven tok over ved %1 og vurderes ikke før det.</translation>
    </message>
    <message>
        <source>Taken over from a replay at %1.</source>
        <translation>Tatt over fra en reprise ved %1.</translation>
    </message>
    <message>
        <source>An automatic driver drove for %1.</source>
        <translation>En automatisk fører kjørte i %1.</translation>
    </message>
    <message>
        <source>The recording breaks off at %1.</source>
        <translation>Opptaket brytes ved %1.</translation>
    </message>
    <message>
        <source>This is not a recording, or its start is damaged.</source>
        <translation>Dette er ikke et opptak, eller starten er skadet.</translation>
    </message>
    <message>
        <source>Choose a .%1 file, or copy it again.</source>
        <translation>Velg en .%1-fil, eller kopier den på nytt.</translation>
    </message>
    <message>
        <source>recording</source>
        <translation>opptak</translation>
    </message>
    <message>
        <source>The recording is damaged, or was cut off, before its run begins.</source>
        <translation>Opptaket er skadet, eller ble avbrutt, før kjøringen begynner.</translation>
    </message>
    <message>
        <source>Copy it again from the student’s computer.</source>
        <translation>Kopier det på nytt fra elevens datamaskin.</translation>
    </message>
    <message>
        <source>The recording is damaged, so no comment can be added to it.</source>
        <translation>Opptaket er skadet, så det kan ikke få noen kommentar.</translation>
    </message>
    <message>
        <source>This Waywright (%1) simulates the run differently from the one that recorded it (%2), from %3 on.</source>
        <translation>Denne Waywright-versjonen (%1) simulerer kjøringen annerledes enn den som tok den opp (%2), fra og med %3.</translation>
    </message>
    <message>
        <source>What is shown is the run as it was recorded.</source>
        <translation>Det som vises, er kjøringen slik den ble tatt opp.</translation>
    </message>
    <message>
        <source>An exam cannot be taken over.</source>
        <translation>En prøve kan ikke tas over.</translation>
    </message>
    <message>
        <source>The exercise starts later than this.</source>
        <translation>Øvelsen starter senere enn dette.</translation>
    </message>
    <message>
        <source>This version cannot repeat the run, so it cannot be taken over.</source>
        <translation>Denne versjonen kan ikke gjenta kjøringen, så den kan ikke tas over.</translation>
    </message>
    <message>
        <source>The run has ended here. Go back a little, and take over there.</source>
        <translation>Kjøringen er slutt her. Gå litt tilbake, og ta over der.</translation>
    </message>
    <message>
        <source>The drive cannot start at “%1”, because the automatic driver never gets there.</source>
        <translation>Kjøreturen kan ikke starte ved «%1», fordi den automatiske føreren aldri kommer dit.</translation>
    </message>
    <message>
        <source>Choose a place on the student’s way.</source>
        <translation>Velg et sted på elevens vei.</translation>
    </message>
    <message>
        <source>“%1” has no recorded run.</source>
        <translation>«%1» har ingen innspilt kjøring.</translation>
    </message>
    <message>
        <source>Drive the exercise and click “Keep as Test”, or choose another driver.</source>
        <translation>Kjør øvelsen og klikk på «Behold som test», eller velg en annen fører.</translation>
    </message>
    <message>
        <source>The driver was to pass. %1</source>
        <translation>Føreren skulle bestå. %1</translation>
    </message>
    <message>
        <source>The driver was to fail. %1</source>
        <translation>Føreren skulle stryke. %1</translation>
    </message>
    <message>
        <source>This was not to happen, at %1: %2</source>
        <translation>Dette skulle ikke skje, ved %1: %2</translation>
    </message>
    <message>
        <source>This was to happen, and never did: %1.</source>
        <translation>Dette skulle skje, men skjedde aldri: %1.</translation>
    </message>
    <message>
        <source>This was to happen by %1, and did at %2: %3.</source>
        <translation>Dette skulle skje innen %1, men skjedde ved %2: %3.</translation>
    </message>
    <message>
        <source>This was to be true at the end: %1</source>
        <translation>Dette skulle være sant til slutt: %1</translation>
    </message>
    <message>
        <source>The score was to be at least %1, and is %2.</source>
        <translation>Poengsummen skulle være minst %1, men er %2.</translation>
    </message>
    <message>
        <source>The score was to be at most %1, and is %2.</source>
        <translation>Poengsummen skulle være høyst %1, men er %2.</translation>
    </message>
    <message>
        <source>“%1” expects nothing, so it cannot fail.</source>
        <translation>«%1» forventer ingenting, så den kan ikke mislykkes.</translation>
    </message>
    <message>
        <source>Say what must happen.</source>
        <translation>Angi hva som må skje.</translation>
    </message>
    <message>
        <source>“%1” leaves out the student’s own vehicle.</source>
        <translation>«%1» utelater elevens eget kjøretøy.</translation>
    </message>
    <message>
        <source>Take it off that list, or give the student another.</source>
        <translation>Fjern det fra listen, eller gi eleven et annet.</translation>
    </message>
    <message>
        <source>The vehicle of “%1” cannot be driven.</source>
        <translation>Kjøretøyet i «%1» kan ikke kjøres.</translation>
    </message>
    <message>
        <source>The run is not of one of this scenario’s exercises.</source>
        <translation>Kjøringen er ikke fra en av øvelsene i dette scenarioet.</translation>
    </message>
    <message>
        <source>Open the scenario that it belongs to.</source>
        <translation>Åpne scenarioet den hører til.</translation>
    </message>
    <message>
        <source>A test’s seed can be at most %1.</source>
        <translation>Frøet i en test kan være høyst %1.</translation>
    </message>
    <message>
        <source>Run it again with a smaller one.</source>
        <translation>Kjør på nytt med et mindre.</translation>
    </message>
    <message>
        <source>Recorded run</source>
        <translation>Innspilt kjøring</translation>
    </message>
    <message>
        <source>This is not a time, an object, a control and a value.</source>
        <translation>Dette er ikke en tid, et objekt, en kontroll og en verdi.</translation>
    </message>
    <message>
        <source>Write the line as in: 12.5,,brake,3</source>
        <translation>Skriv linjen slik: 12.5,,brake,3</translation>
    </message>
    <message>
        <source>The first line does not name each of the columns %1 once.</source>
        <translation>Den første linjen nevner ikke hver av kolonnene %1 én gang.</translation>
    </message>
    <message>
        <source>Put that line back, or keep the run as a test again.</source>
        <translation>Sett linjen tilbake, eller behold kjøringen som test på nytt.</translation>
    </message>
    <message>
        <source>The recorded run is empty.</source>
        <translation>Den innspilte kjøringen er tom.</translation>
    </message>
    <message>
        <source>Keep the run as a test again.</source>
        <translation>Behold kjøringen som test på nytt.</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Ikke fullført</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Avsluttet</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestått</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ikke bestått</translation>
    </message>
    <message>
        <source>The run is over</source>
        <translation>Kjøringen er over</translation>
    </message>
    <message>
        <source>The drive ended in an accident</source>
        <translation>Kjøreturen endte i en ulykke</translation>
    </message>
    <message>
        <source>The drive is over</source>
        <translation>Kjøreturen er over</translation>
    </message>
    <message>
        <source>%1, with a score of %2</source>
        <translation>%1, med %2 poeng</translation>
    </message>
    <message>
        <source>%1 in %2, with no faults.</source>
        <translation>%1 på %2, uten feil.</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2, with %n fault(s).</source>
        <translation>
            <numerusform>%1 på %2, med %n feil.</numerusform>
            <numerusform>%1 på %2, med %n feil.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no example called “%1”.</source>
        <translation>Det finnes ikke noe eksempel som heter «%1».</translation>
    </message>
    <message>
        <source>“%1” ends early: a row has at most %2 models.</source>
        <translation>«%1» slutter for tidlig: en rekke har høyst %2 modeller.</translation>
    </message>
    <message>
        <source>Make it shorter, or widen its spacing.</source>
        <translation>Gjør den kortere, eller øk avstanden.</translation>
    </message>
    <message>
        <source>Row of models</source>
        <translation>Modellrekke</translation>
    </message>
    <message>
        <source>Poles, a fence or an avenue: one model, repeated beside a line from its badge onward.</source>
        <translation>Stolper, et gjerde eller en allé: én modell, gjentatt langs en linje fra merket og videre.</translation>
    </message>
    <message>
        <source>What is repeated.</source>
        <translation>Det som gjentas.</translation>
    </message>
    <message>
        <source>How far along the line it goes.</source>
        <translation>Hvor langt den går langs linjen.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Avstand</translation>
    </message>
    <message>
        <source>How far it is from one to the next.</source>
        <translation>Hvor langt det er fra én til den neste.</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Til høyre</translation>
    </message>
    <message>
        <source>How far from the middle of the line they stand. Negative is to the left.</source>
        <translation>Hvor langt fra midten av linjen de står. Negativt er til venstre.</translation>
    </message>
    <message>
        <source>Turns each one clockwise from the line’s direction.</source>
        <translation>Dreier hver av dem med klokken fra linjens retning.</translation>
    </message>
    <message>
        <source>How large they are, next to the model’s own size.</source>
        <translation>Hvor store de er i forhold til modellens egen størrelse.</translation>
    </message>
    <message>
        <source>“%1” is %2 high, so it may not have been made in metres.</source>
        <translation>«%1» er %2 høy, så den er kanskje ikke laget i meter.</translation>
    </message>
    <message>
        <source>Set the imported model’s height.</source>
        <translation>Angi høyden til den importerte modellen.</translation>
    </message>
    <message>
        <source>This picture does not say where on Earth it lies, so it is no aerial photo.</source>
        <translation>Dette bildet oppgir ikke hvor på jorden det ligger, så det er ikke et flyfoto.</translation>
    </message>
    <message>
        <source>To repeat it over the ground, say which material it shows.</source>
        <translation>Oppgi hvilket materiale det viser, for å gjenta det over bakken.</translation>
    </message>
    <message>
        <source>Ground textures</source>
        <translation>Bakketeksturer</translation>
    </message>
    <message>
        <source>The material of the ground that a picture is to be repeated over</source>
        <translation>Bakkematerialet som et bilde skal gjentas over</translation>
    </message>
    <message>
        <source>Aerial photos</source>
        <translation>Flyfotoer</translation>
    </message>
    <message>
        <source>Cab</source>
        <translation>Førerrom</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Utenfra</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Ovenfra</translation>
    </message>
    <message>
        <source>The view “%1” needs something to drive.</source>
        <translation>Visningen «%1» trenger noe å kjøre.</translation>
    </message>
    <message>
        <source>Add a vehicle, or choose the view “overview”.</source>
        <translation>Legg til et kjøretøy, eller velg visningen «overview».</translation>
    </message>
    <message>
        <source>There is no view called “%1”.</source>
        <translation>Det finnes ingen visning som heter «%1».</translation>
    </message>
    <message>
        <source>Use overview, top, cab, outside, or the name of a marker. A planet also has “planet”, and its saved views.</source>
        <translation>Bruk overview, top, cab, outside eller navnet på en markør. En planet har også «planet» og sine lagrede visninger.</translation>
    </message>
    <message>
        <source>Nothing measures “%1”.</source>
        <translation>Ingenting måler «%1».</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>What kind of building the rules make.</source>
        <translation>Hva slags bygning reglene lager.</translation>
    </message>
    <message>
        <source>Nothing built</source>
        <translation>Ingenting bygd</translation>
    </message>
    <message>
        <source>Another number gives another look to all that has not been set.</source>
        <translation>Et annet tall gir nytt utseende til alt som ikke er angitt.</translation>
    </message>
    <message>
        <source>As suits the style</source>
        <translation>Som det passer stilen</translation>
    </message>
    <message>
        <source>What the rules’ attrs are to be. Each record’s id is the name of one.</source>
        <translation>Hva reglenes attr-verdier skal være. Id-en til hver post er navnet på en av dem.</translation>
    </message>
    <message>
        <source>Mixed with</source>
        <translation>Blandet med</translation>
    </message>
    <message>
        <source>A second style, for some of the lots.</source>
        <translation>En stil til, for noen av tomtene.</translation>
    </message>
    <message>
        <source>Its share</source>
        <translation>Dens andel</translation>
    </message>
    <message>
        <source>How many of the lots have the second style.</source>
        <translation>Hvor mange av tomtene som har den andre stilen.</translation>
    </message>
    <message>
        <source>Lot width</source>
        <translation>Tomtebredde</translation>
    </message>
    <message>
        <source>About how much of the street each lot takes.</source>
        <translation>Omtrent hvor mye av gaten hver tomt tar.</translation>
    </message>
    <message>
        <source>Lot depth</source>
        <translation>Tomtedybde</translation>
    </message>
    <message>
        <source>How far back a lot reaches, where there is room.</source>
        <translation>Hvor langt bakover en tomt går, der det er plass.</translation>
    </message>
    <message>
        <source>District</source>
        <translation>Bydel</translation>
    </message>
    <message>
        <source>Divides a block into lots, and builds on them. Click between the streets.</source>
        <translation>Deler et kvartal i tomter og bygger på dem. Klikk mellom gatene.</translation>
    </message>
    <message>
        <source>Districts</source>
        <translation>Bydeler</translation>
    </message>
    <message>
        <source>District by outline</source>
        <translation>Bydel etter omriss</translation>
    </message>
    <message>
        <source>Builds along all the streets within an outline. Click its corners.</source>
        <translation>Bygger langs alle gatene innenfor et omriss. Klikk på hjørnene.</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>Tomt</translation>
    </message>
    <message>
        <source>One lot of a district. What you set here holds for it alone.</source>
        <translation>Én tomt i en bydel. Det du angir her, gjelder bare den.</translation>
    </message>
    <message>
        <source>Changed lots</source>
        <translation>Endrede tomter</translation>
    </message>
    <message>
        <source>The district that it is a part of.</source>
        <translation>Bydelen den er en del av.</translation>
    </message>
    <message>
        <source>What is built here.</source>
        <translation>Det som bygges her.</translation>
    </message>
    <message>
        <source>As its district</source>
        <translation>Som bydelen</translation>
    </message>
    <message>
        <source>Vacant</source>
        <translation>Ubebygd</translation>
    </message>
    <message>
        <source>Nothing is built here.</source>
        <translation>Ingenting bygges her.</translation>
    </message>
    <message>
        <source>House number</source>
        <translation>Husnummer</translation>
    </message>
    <message>
        <source>The number by its door.</source>
        <translation>Nummeret ved døren.</translation>
    </message>
    <message>
        <source>By its place in the street</source>
        <translation>Etter plassen i gaten</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Bygning</translation>
    </message>
    <message>
        <source>A single building on a lot of its own, which you can move and turn.</source>
        <translation>En enkelt bygning på egen tomt, som du kan flytte og dreie.</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Bygninger</translation>
    </message>
    <message>
        <source>Along its front.</source>
        <translation>Langs forsiden.</translation>
    </message>
    <message>
        <source>From its front to its back.</source>
        <translation>Fra forsiden til baksiden.</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Grunnriss</translation>
    </message>
    <message>
        <source>The corners of its walls, in metres to its right and ahead: -5 4, 5 4, 5 -4, -5 -4</source>
        <translation>Hjørnene på veggene, i meter mot høyre og fremover: -5 4, 5 4, 5 -4, -5 -4</translation>
    </message>
    <message>
        <source>As the style makes it</source>
        <translation>Slik stilen lager det</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Gate</translation>
    </message>
    <message>
        <source>The street of its address.</source>
        <translation>Gaten i adressen.</translation>
    </message>
    <message>
        <source>Wall picture</source>
        <translation>Veggbilde</translation>
    </message>
    <message>
        <source>A picture for rules to put on walls and roofs, by its name: texture(&quot;Old brick&quot;).</source>
        <translation>Et bilde som regler kan legge på vegger og tak, ved navn: texture(&quot;Old brick&quot;).</translation>
    </message>
    <message>
        <source>How much it covers before it repeats, unless the rules set up a projection.</source>
        <translation>Hvor mye det dekker før det gjentas, hvis ikke reglene setter opp en projeksjon.</translation>
    </message>
    <message>
        <source>A PNG, JPEG or BMP file.</source>
        <translation>En PNG-, JPEG- eller BMP-fil.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Basert på</translation>
    </message>
    <message>
        <source>The standard rules that it uses until you type in the Rules panel, or choose a file.</source>
        <translation>Standardreglene den bruker til du skriver i Regler-panelet eller velger en fil.</translation>
    </message>
    <message>
        <source>Rule file</source>
        <translation>Regelfil</translation>
    </message>
    <message>
        <source>A file of rules, if you would rather keep them in one.</source>
        <translation>En fil med regler, hvis du heller vil ha dem i en fil.</translation>
    </message>
    <message>
        <source>Its own rules, as the Rules panel shows them.</source>
        <translation>Dens egne regler, slik Regler-panelet viser dem.</translation>
    </message>
    <message>
        <source>Building style</source>
        <translation>Bygningsstil</translation>
    </message>
    <message>
        <source>Your own kind of building: standard rules with your settings, or rules that you write.</source>
        <translation>Din egen bygningstype: standardregler med dine innstillinger, eller regler du skriver selv.</translation>
    </message>
    <message>
        <source>Street dressing</source>
        <translation>Gateutstyr</translation>
    </message>
    <message>
        <source>Your own lamps, trees and signs. Choose it under “Lamps and trees” on a street.</source>
        <translation>Dine egne lykter, trær og skilt. Velg det under «Lykter og trær» på en gate.</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>By</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>Tomter</translation>
    </message>
    <message numerus="yes">
        <source>%n different</source>
        <translation>
            <numerusform>%n ulik</numerusform>
            <numerusform>%n ulike</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ingen</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n building(s) without a whole outline in the file.</source>
        <translation>
            <numerusform>Utelatt: %n bygning uten helt omriss i filen.</numerusform>
            <numerusform>Utelatt: %n bygninger uten helt omriss i filen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut the map with complete ways, if you need them.</source>
        <translation>Klipp ut kartet med hele linjer (ways) hvis du trenger dem.</translation>
    </message>
    <message>
        <source>“%1” makes too many shapes: a lot may have %2.</source>
        <translation>«%1» lager for mange former: en tomt kan ha %2.</translation>
    </message>
    <message>
        <source>Make its pieces larger, or let it repeat less often.</source>
        <translation>Gjør delene større, eller la den gjentas sjeldnere.</translation>
    </message>
    <message>
        <source>“%1” reports too much: a lot may report %2 different things.</source>
        <translation>«%1» rapporterer for mye: en tomt kan rapportere %2 ulike ting.</translation>
    </message>
    <message>
        <source>Report numbers under the same name, so that they add up.</source>
        <translation>Rapporter tall under samme navn, så de summeres.</translation>
    </message>
    <message>
        <source>“%1” takes too long: a lot may call rules and functions %2 times.</source>
        <translation>«%1» tar for lang tid: en tomt kan kalle regler og funksjoner %2 ganger.</translation>
    </message>
    <message>
        <source>Make it call itself less often.</source>
        <translation>La den kalle seg selv sjeldnere.</translation>
    </message>
    <message>
        <source>“%1” never ends: rules may be nested %2 deep.</source>
        <translation>«%1» slutter aldri: regler kan nøstes i %2 nivåer.</translation>
    </message>
    <message>
        <source>Give it a “case” in which it does not lead back to itself.</source>
        <translation>Gi den en «case» der den ikke fører tilbake til seg selv.</translation>
    </message>
    <message>
        <source>In “%1”, a length is %2.</source>
        <translation>I «%1» er en lengde %2.</translation>
    </message>
    <message>
        <source>Keep it under %1.</source>
        <translation>Hold den under %1.</translation>
    </message>
    <message>
        <source>In “%1”, “%2” is not a colour.</source>
        <translation>I «%1» er «%2» ikke en farge.</translation>
    </message>
    <message>
        <source>Write # and six hexadecimal digits, as in &quot;#b5432e&quot;.</source>
        <translation>Skriv # og seks heksadesimale sifre, som i &quot;#b5432e&quot;.</translation>
    </message>
    <message>
        <source>In “%1”, a calculation has no result.</source>
        <translation>I «%1» har en beregning ikke noe resultat.</translation>
    </message>
    <message>
        <source>Look for a division by zero, or the root of a negative number.</source>
        <translation>Se etter divisjon med null eller roten av et negativt tall.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>et tall</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true eller false</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>en tekst</translation>
    </message>
    <message>
        <source>Write a number without quotes, or convert a text with float().</source>
        <translation>Skriv et tall uten anførselstegn, eller gjør om en tekst med float().</translation>
    </message>
    <message>
        <source>Compare it with something, as in: floors &gt; 2</source>
        <translation>Sammenlign det med noe, som i: floors &gt; 2</translation>
    </message>
    <message>
        <source>Put it in quotes, or convert it with str().</source>
        <translation>Sett det i anførselstegn, eller gjør det om med str().</translation>
    </message>
    <message>
        <source>In “%1”, “%2” stands where %3 should.</source>
        <translation>I «%1» står «%2» der det skulle stått %3.</translation>
    </message>
    <message>
        <source>Write it as in: case scope.sx &gt; 8: 2 else: 1</source>
        <translation>Skriv det slik: case scope.sx &gt; 8: 2 else: 1</translation>
    </message>
    <message>
        <source>End each case and each chance with “else:”, and what happens otherwise.</source>
        <translation>Avslutt hver case og hver sjanse med «else:» og det som ellers skjer.</translation>
    </message>
    <message>
        <source>Put a colon after “else”.</source>
        <translation>Sett kolon etter «else».</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>en verdi</translation>
    </message>
    <message>
        <source>Write a number, a text in quotes, or the name of an attr.</source>
        <translation>Skriv et tall, en tekst i anførselstegn eller navnet på en attr.</translation>
    </message>
    <message>
        <source>“%1” is already defined, on line %2.</source>
        <translation>«%1» er allerede definert, på linje %2.</translation>
    </message>
    <message>
        <source>Rename or remove one of them.</source>
        <translation>Gi en av dem nytt navn, eller fjern den.</translation>
    </message>
    <message>
        <source>“%1” is given the wrong number of values: %2.</source>
        <translation>«%1» får feil antall verdier: %2.</translation>
    </message>
    <message>
        <source>Give it %1.</source>
        <translation>Gi den %1.</translation>
    </message>
    <message>
        <source>“%1” cannot take these values.</source>
        <translation>«%1» kan ikke ta disse verdiene.</translation>
    </message>
    <message>
        <source>Write it as in: %1</source>
        <translation>Skriv det slik: %1</translation>
    </message>
    <message>
        <source>“%1” cannot stand here.</source>
        <translation>«%1» kan ikke stå her.</translation>
    </message>
    <message>
        <source>Put it first in a size of split, s or t. Texts go in double quotes.</source>
        <translation>Sett det først i en størrelse i split, s eller t. Tekster står i doble anførselstegn.</translation>
    </message>
    <message>
        <source>“%1” is not known.</source>
        <translation>«%1» er ukjent.</translation>
    </message>
    <message>
        <source>Define it with “attr %1 = …”, or put it in quotes if it is a text.</source>
        <translation>Definer det med «attr %1 = …», eller sett det i anførselstegn hvis det er en tekst.</translation>
    </message>
    <message>
        <source>“%1” is neither an operation nor a rule.</source>
        <translation>«%1» er verken en operasjon eller en regel.</translation>
    </message>
    <message>
        <source>The manual’s page on rules lists the operations.</source>
        <translation>Operasjonene står på håndbokens side om regler.</translation>
    </message>
    <message>
        <source>“%1” names the model “%2”, which is not in the scenario.</source>
        <translation>«%1» nevner modellen «%2», som ikke er i scenarioet.</translation>
    </message>
    <message>
        <source>“%1” names the picture “%2”, which is not in the scenario.</source>
        <translation>«%1» nevner bildet «%2», som ikke er i scenarioet.</translation>
    </message>
    <message>
        <source>Add it, or use one of: %1.</source>
        <translation>Legg det til, eller bruk ett av disse: %1.</translation>
    </message>
    <message>
        <source>In “%1”, a roof cannot rise by %2.</source>
        <translation>I «%1» kan ikke et tak stige med %2.</translation>
    </message>
    <message>
        <source>Use an angle from 0° to 89°, or a height that is not negative.</source>
        <translation>Bruk en vinkel fra 0° til 89° eller en høyde som ikke er negativ.</translation>
    </message>
    <message>
        <source>Rules cannot import other files.</source>
        <translation>Regler kan ikke importere andre filer.</translation>
    </message>
    <message>
        <source>Copy the rules that you need into this text.</source>
        <translation>Kopier reglene du trenger, inn i denne teksten.</translation>
    </message>
    <message>
        <source>Write a rule as “Lot --&gt; extrude(6)”, and a setting as “attr floors = 3”.</source>
        <translation>Skriv en regel som «Lot --&gt; extrude(6)» og en innstilling som «attr floors = 3».</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>et navn</translation>
    </message>
    <message>
        <source>a rule</source>
        <translation>en regel</translation>
    </message>
    <message>
        <source>a parameter’s name</source>
        <translation>et parameternavn</translation>
    </message>
    <message>
        <source>Write it as in: attr floors = 3</source>
        <translation>Skriv det slik: attr floors = 3</translation>
    </message>
    <message>
        <source>A number has a decimal comma.</source>
        <translation>Et tall har desimalkomma.</translation>
    </message>
    <message>
        <source>Write a point.</source>
        <translation>Skriv punktum.</translation>
    </message>
    <message>
        <source>Follow a rule’s name with an arrow of two hyphens: --&gt;</source>
        <translation>Sett en pil med to bindestreker etter regelnavnet: --&gt;</translation>
    </message>
    <message>
        <source>an annotation’s name</source>
        <translation>et annotasjonsnavn</translation>
    </message>
    <message>
        <source>Write it as in: @Range(min = 1, max = 8)</source>
        <translation>Skriv det slik: @Range(min = 1, max = 8)</translation>
    </message>
    <message>
        <source>an operation or a rule’s name</source>
        <translation>en operasjon eller et regelnavn</translation>
    </message>
    <message>
        <source>Write NIL if there is to be nothing.</source>
        <translation>Skriv NIL hvis det ikke skal være noe.</translation>
    </message>
    <message>
        <source>Write it as in: case scope.sx &gt; 8: Wide else: Narrow</source>
        <translation>Skriv det slik: case scope.sx &gt; 8: Wide else: Narrow</translation>
    </message>
    <message>
        <source>“%1” is not a selector.</source>
        <translation>«%1» er ikke en selektor.</translation>
    </message>
    <message>
        <source>The rules are longer than %1 characters.</source>
        <translation>Reglene er lengre enn %1 tegn.</translation>
    </message>
    <message>
        <source>Divide them among several styles.</source>
        <translation>Fordel dem på flere stiler.</translation>
    </message>
    <message>
        <source>There is no rule to start with.</source>
        <translation>Det finnes ingen regel å starte med.</translation>
    </message>
    <message>
        <source>Add one, such as: Lot --&gt; extrude(6)</source>
        <translation>Legg til en, for eksempel: Lot --&gt; extrude(6)</translation>
    </message>
    <message>
        <source>This text has no closing quote.</source>
        <translation>Denne teksten mangler avsluttende anførselstegn.</translation>
    </message>
    <message>
        <source>This comment never ends.</source>
        <translation>Denne kommentaren slutter aldri.</translation>
    </message>
    <message>
        <source>End it with */.</source>
        <translation>Avslutt den med */.</translation>
    </message>
    <message>
        <source>“%1” has no meaning in rules.</source>
        <translation>«%1» har ingen betydning i regler.</translation>
    </message>
    <message>
        <source>Remove it, or start a comment with //.</source>
        <translation>Fjern det, eller start en kommentar med //.</translation>
    </message>
    <message>
        <source>Close the “%1” of line %2, column %3.</source>
        <translation>Lukk «%1» fra linje %2, kolonne %3.</translation>
    </message>
    <message>
        <source>The rules end where %1 should come.</source>
        <translation>Reglene slutter der det skulle kommet %1.</translation>
    </message>
    <message>
        <source>“%1” stands where %2 should.</source>
        <translation>«%1» står der det skulle stått %2.</translation>
    </message>
    <message>
        <source>This is nested more than %1 deep.</source>
        <translation>Dette er nøstet i mer enn %1 nivåer.</translation>
    </message>
    <message>
        <source>Give a part of it a rule or a function of its own.</source>
        <translation>Gi en del av det en egen regel eller funksjon.</translation>
    </message>
    <message>
        <source>Line %1 of the rules: %2</source>
        <translation>Linje %1 i reglene: %2</translation>
    </message>
    <message>
        <source>Mill Lane</source>
        <translation>Mølleveien</translation>
    </message>
    <message>
        <source>Wooden house</source>
        <translation>Trehus</translation>
    </message>
    <message>
        <source>Apartment block</source>
        <translation>Boligblokk</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Butikk</translation>
    </message>
    <message>
        <source>Office</source>
        <translation>Kontor</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Stasjon</translation>
    </message>
    <message>
        <source>Through street</source>
        <translation>Gjennomfartsgate</translation>
    </message>
    <message>
        <source>Main street</source>
        <translation>Hovedgate</translation>
    </message>
    <message>
        <source>Residential street</source>
        <translation>Boliggate</translation>
    </message>
    <message>
        <source>Service road</source>
        <translation>Adkomstvei</translation>
    </message>
    <message>
        <source>Country road</source>
        <translation>Landevei</translation>
    </message>
    <message>
        <source>Motorway</source>
        <translation>Motorvei</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Etasjer</translation>
    </message>
    <message>
        <source>How many storeys it has, under the roof.</source>
        <translation>Hvor mange etasjer den har under taket.</translation>
    </message>
    <message>
        <source>Facade colour</source>
        <translation>Fasadefarge</translation>
    </message>
    <message>
        <source>The colour of its walls.</source>
        <translation>Fargen på veggene.</translation>
    </message>
    <message>
        <source>Trim colour</source>
        <translation>Listefarge</translation>
    </message>
    <message>
        <source>The colour of its frames, boards and cornices.</source>
        <translation>Fargen på karmer, bord og gesimser.</translation>
    </message>
    <message>
        <source>Roof colour</source>
        <translation>Takfarge</translation>
    </message>
    <message>
        <source>The colour of its tiles or sheets.</source>
        <translation>Fargen på taksteinen eller platene.</translation>
    </message>
    <message>
        <source>Shopfront colour</source>
        <translation>Butikkfrontfarge</translation>
    </message>
    <message>
        <source>The colour of its fascia and its awning.</source>
        <translation>Fargen på skiltfeltet og markisen.</translation>
    </message>
    <message>
        <source>Glass colour</source>
        <translation>Glassfarge</translation>
    </message>
    <message>
        <source>The tint of its windows.</source>
        <translation>Fargetonen i vinduene.</translation>
    </message>
    <message>
        <source>Roof pitch</source>
        <translation>Takvinkel</translation>
    </message>
    <message>
        <source>How steep its roof is.</source>
        <translation>Hvor bratt taket er.</translation>
    </message>
    <message>
        <source>Set back</source>
        <translation>Tilbaketrekking</translation>
    </message>
    <message>
        <source>How far behind the pavement it stands, where the lot has room.</source>
        <translation>Hvor langt bak fortauet den står, der tomten har plass.</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Avgrensning</translation>
    </message>
    <message>
        <source>What parts its garden from the street.</source>
        <translation>Det som skiller hagen fra gaten.</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>Garasje</translation>
    </message>
    <message>
        <source>It has one, where the lot has room.</source>
        <translation>Den har en, der tomten har plass.</translation>
    </message>
    <message>
        <source>What its walls are made of.</source>
        <translation>Hva veggene er laget av.</translation>
    </message>
    <message>
        <source>Facade</source>
        <translation>Fasade</translation>
    </message>
    <message>
        <source>How its windows are laid out.</source>
        <translation>Hvordan vinduene er plassert.</translation>
    </message>
    <message>
        <source>Balconies</source>
        <translation>Balkonger</translation>
    </message>
    <message>
        <source>It has some towards the street.</source>
        <translation>Den har noen mot gaten.</translation>
    </message>
    <message>
        <source>Awning</source>
        <translation>Markise</translation>
    </message>
    <message>
        <source>It has one over its shop windows.</source>
        <translation>Den har en over butikkvinduene.</translation>
    </message>
    <message>
        <source>Canopy</source>
        <translation>Plattformtak</translation>
    </message>
    <message>
        <source>It has one at the back, towards the track.</source>
        <translation>Den har et på baksiden, mot sporet.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Skilt</translation>
    </message>
    <message>
        <source>What its sign says.</source>
        <translation>Det som står på skiltet.</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Lamper</translation>
    </message>
    <message>
        <source>Lamp spacing</source>
        <translation>Lykteavstand</translation>
    </message>
    <message>
        <source>About how far apart they are on each side.</source>
        <translation>Omtrent hvor langt det er mellom dem på hver side.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Trær</translation>
    </message>
    <message>
        <source>Tree spacing</source>
        <translation>Treavstand</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Skilt</translation>
    </message>
    <message>
        <source>Marker posts</source>
        <translation>Kantstolper</translation>
    </message>
    <message>
        <source>Guard rail</source>
        <translation>Rekkverk</translation>
    </message>
    <message>
        <source>Kerb in m</source>
        <translation>Kantstein i m</translation>
    </message>
    <message>
        <source>Other clutter</source>
        <translation>Andre småting</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Vinduer</translation>
    </message>
    <message>
        <source>Floor area in m²</source>
        <translation>Gulvareal i m²</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Gjerde</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Hekk</translation>
    </message>
    <message>
        <source>Plaster</source>
        <translation>Puss</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Tegl</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Trepanel</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Bånd</translation>
    </message>
    <message>
        <source>Fins</source>
        <translation>Lameller</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glass</translation>
    </message>
    <message>
        <source>Building rules</source>
        <translation>Bygningsregler</translation>
    </message>
    <message>
        <source>The building at x %1, y %2 stands in a street, and is not built.</source>
        <translation>Bygningen ved x %1, y %2 står i en gate og bygges ikke.</translation>
    </message>
    <message>
        <source>“%1” stands in a street, and is not built.</source>
        <translation>«%1» står i en gate og bygges ikke.</translation>
    </message>
    <message>
        <source>Move it or delete it, or make the street narrower.</source>
        <translation>Flytt eller slett den, eller gjør gaten smalere.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a street and a house number</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>“%1” is not a corner of a footprint.</source>
        <translation>«%1» er ikke et hjørne i et grunnriss.</translation>
    </message>
    <message>
        <source>Write two numbers for each corner, with commas between corners: -5 4, 5 4, 0 -4</source>
        <translation>Skriv to tall for hvert hjørne, med komma mellom hjørnene: -5 4, 5 4, 0 -4</translation>
    </message>
    <message>
        <source>The footprint encloses nothing.</source>
        <translation>Grunnrisset omslutter ingenting.</translation>
    </message>
    <message>
        <source>Give it three corners or more.</source>
        <translation>Gi det minst tre hjørner.</translation>
    </message>
    <message>
        <source>“%1” encloses nothing.</source>
        <translation>«%1» omslutter ingenting.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n place(s) unbuilt.</source>
        <translation>
            <numerusform>Dermed blir %n sted ubebygd.</numerusform>
            <numerusform>Dermed blir %n steder ubebygd.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” reaches no street.</source>
        <translation>«%1» når ingen gate.</translation>
    </message>
    <message>
        <source>Move it into a block, or beside a street.</source>
        <translation>Flytt den inn i et kvartal eller inntil en gate.</translation>
    </message>
    <message>
        <source>“%1” has no room for a lot.</source>
        <translation>«%1» har ikke plass til en tomt.</translation>
    </message>
    <message>
        <source>Make its lots smaller, or move it to dry land that no other district has taken.</source>
        <translation>Gjør tomtene mindre, eller flytt den til tørt land som ingen annen bydel har tatt.</translation>
    </message>
    <message>
        <source>The lot “%1” is no longer there, so its changes have no effect.</source>
        <translation>Tomten «%1» finnes ikke lenger, så endringene har ingen virkning.</translation>
    </message>
    <message>
        <source>Delete it, or put its street and its district back as they were.</source>
        <translation>Slett den, eller sett gaten og bydelen tilbake slik de var.</translation>
    </message>
    <message>
        <source>No rules have an attr “%1”.</source>
        <translation>Ingen regler har en attr «%1».</translation>
    </message>
    <message>
        <source>Remove the setting.</source>
        <translation>Fjern innstillingen.</translation>
    </message>
    <message>
        <source>Clear All Its Settings</source>
        <translation>Fjern alle innstillingene</translation>
    </message>
    <message>
        <source>One glTF file cannot hold more than 2 GB.</source>
        <translation>Én glTF-fil kan ikke romme mer enn 2 GB.</translation>
    </message>
    <message>
        <source>Split it by size.</source>
        <translation>Del den opp etter størrelse.</translation>
    </message>
    <message>
        <source>None of the chosen objects has anything to show.</source>
        <translation>Ingen av de valgte objektene har noe å vise.</translation>
    </message>
    <message>
        <source>Choose ones that stand in the world. An imported model has to be placed first.</source>
        <translation>Velg noen som står i verdenen. En importert modell må plasseres først.</translation>
    </message>
    <message>
        <source>Nothing stands in the world.</source>
        <translation>Ingenting står i verdenen.</translation>
    </message>
    <message>
        <source>Place something, or export the terrain too.</source>
        <translation>Plasser noe, eller eksporter terrenget også.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekter</translation>
    </message>
    <message>
        <source>Vertices before</source>
        <translation>Hjørner før</translation>
    </message>
    <message>
        <source>Triangles before</source>
        <translation>Trekanter før</translation>
    </message>
    <message>
        <source>Vertices after</source>
        <translation>Hjørner etter</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Hjørner</translation>
    </message>
    <message>
        <source>Triangles after</source>
        <translation>Trekanter etter</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Trekanter</translation>
    </message>
    <message>
        <source>Gathering the objects</source>
        <translation>Samler objektene</translation>
    </message>
    <message>
        <source>Splitting them</source>
        <translation>Deler dem opp</translation>
    </message>
    <message>
        <source>Writing the meshes</source>
        <translation>Skriver 3D-modellene</translation>
    </message>
    <message>
        <source>The ground around all that is placed.</source>
        <translation>Bakken rundt alt som er plassert.</translation>
    </message>
    <message>
        <source>Terrain around things</source>
        <translation>Terreng rundt ting</translation>
    </message>
    <message>
        <source>How far the terrain goes beyond what is placed, at least.</source>
        <translation>Hvor langt terrenget minst går utenfor det som er plassert.</translation>
    </message>
    <message>
        <source>Scattered plants</source>
        <translation>Spredte planter</translation>
    </message>
    <message>
        <source>The trees, bushes and rocks on the terrain near what is placed.</source>
        <translation>Trærne, buskene og steinene i terrenget nær det som er plassert.</translation>
    </message>
    <message>
        <source>Vehicles and people</source>
        <translation>Kjøretøy og mennesker</translation>
    </message>
    <message>
        <source>All that moves, where it is before a run.</source>
        <translation>Alt som beveger seg, der det er før en kjøring.</translation>
    </message>
    <message>
        <source>Simplify within</source>
        <translation>Forenkle innenfor</translation>
    </message>
    <message>
        <source>Removes the triangles that a surface can do without, and still keep within so many metres.</source>
        <translation>Fjerner trekantene en flate kan klare seg uten og likevel holde seg innenfor så mange meter.</translation>
    </message>
    <message>
        <source>Every triangle is kept</source>
        <translation>Alle trekanter beholdes</translation>
    </message>
    <message>
        <source>Each part can be opened by itself.</source>
        <translation>Hver del kan åpnes for seg.</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Ikke i det hele tatt</translation>
    </message>
    <message>
        <source>By object</source>
        <translation>Etter objekt</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>Etter størrelse</translation>
    </message>
    <message>
        <source>Megabytes in a part</source>
        <translation>Megabyte per del</translation>
    </message>
    <message>
        <source>When it is split by size, no part is larger than this.</source>
        <translation>Ved oppdeling etter størrelse blir ingen del større enn dette.</translation>
    </message>
    <message>
        <source>The textures of “%1” alone are larger than a file may be.</source>
        <translation>Teksturene til «%1» er alene større enn en fil kan være.</translation>
    </message>
    <message>
        <source>Allow larger files.</source>
        <translation>Tillat større filer.</translation>
    </message>
    <message>
        <source>The plants are thinned to %L1.</source>
        <translation>Plantene er tynnet ut til %L1.</translation>
    </message>
    <message>
        <source>A narrower terrain leaves more of them near the middle.</source>
        <translation>Et smalere terreng lar flere av dem stå nær midten.</translation>
    </message>
    <message>
        <source>The terrain has the usual colours, and not the scenario’s own ground textures.</source>
        <translation>Terrenget har de vanlige fargene, ikke scenarioets egne bakketeksturer.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Utforsker</translation>
    </message>
    <message>
        <source>Rise or sink</source>
        <translation>Stig eller synk</translation>
    </message>
    <message>
        <source>Land, or take off</source>
        <translation>Land eller ta av</translation>
    </message>
    <message>
        <source>Next destination</source>
        <translation>Neste reisemål</translation>
    </message>
    <message>
        <source>Fly to the destination</source>
        <translation>Fly til reisemålet</translation>
    </message>
    <message>
        <source>Next star system</source>
        <translation>Neste stjernesystem</translation>
    </message>
    <message>
        <source>Star system before</source>
        <translation>Forrige stjernesystem</translation>
    </message>
    <message>
        <source>Later or earlier in the day</source>
        <translation>Senere eller tidligere på dagen</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Reisemål</translation>
    </message>
    <message>
        <source>%1 million km</source>
        <translation>%1 millioner km</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hjem</translation>
    </message>
    <message>
        <source>Landed on %1.</source>
        <translation>Landet på %1.</translation>
    </message>
    <message>
        <source>On foot on %1, after %2.</source>
        <translation>Til fots på %1, etter %2.</translation>
    </message>
    <message>
        <source>In flight over %1, after %2.</source>
        <translation>Flyr over %1, etter %2.</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Lets a student fly over a planet and to the others, land, and walk.</source>
        <translation>Lar en elev fly over en planet og til de andre, lande og gå.</translation>
    </message>
    <message>
        <source>Distance run</source>
        <translation>Kjørt strekning</translation>
    </message>
    <message>
        <source>Way of moving</source>
        <translation>Bevegelsesmåte</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Flyr</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Går</translation>
    </message>
    <message>
        <source>Play starts here</source>
        <translation>Spill starter her</translation>
    </message>
    <message>
        <source>Unless the exercise that is chosen names another vehicle.</source>
        <translation>Med mindre den valgte øvelsen oppgir et annet kjøretøy.</translation>
    </message>
    <message>
        <source>Flies to</source>
        <translation>Flyr til</translation>
    </message>
    <message>
        <source>The number of a planet or moon that it sets off for by itself.</source>
        <translation>Nummeret på en planet eller måne den setter kursen mot av seg selv.</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Blir stående</translation>
    </message>
    <message>
        <source>Measured along the surface, so a tube needs about 70 m.</source>
        <translation>Målt langs overflaten, så et rør trenger rundt 70 m.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Krenging</translation>
    </message>
    <message>
        <source>How far it leans to the right. Between two points it rolls the shorter way.</source>
        <translation>Hvor mye den heller mot høyre. Mellom to punkter ruller den korteste vei.</translation>
    </message>
    <message>
        <source>Its cross-section, which blends into the next point’s.</source>
        <translation>Tverrsnittet, som glir over i neste punkts.</translation>
    </message>
    <message>
        <source>Banked into the bend</source>
        <translation>Dosert inn i svingen</translation>
    </message>
    <message>
        <source>Half-pipe</source>
        <translation>Halvrør</translation>
    </message>
    <message>
        <source>Inside a tube</source>
        <translation>Inni et rør</translation>
    </message>
    <message>
        <source>Outside a cylinder</source>
        <translation>Utenpå en sylinder</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanter</translation>
    </message>
    <message>
        <source>From here to the next point. A craft can fall off an open edge.</source>
        <translation>Herfra til neste punkt. Et fartøy kan falle utfor en åpen kant.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Vegger</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Åpen</translation>
    </message>
    <message>
        <source>A wall on the left</source>
        <translation>Vegg til venstre</translation>
    </message>
    <message>
        <source>A wall on the right</source>
        <translation>Vegg til høyre</translation>
    </message>
    <message>
        <source>Race circuit</source>
        <translation>Racerbane</translation>
    </message>
    <message>
        <source>A closed track through the air, for hovercraft. Click its points all the way round.</source>
        <translation>En lukket bane gjennom luften, for svevefartøy. Klikk punktene hele veien rundt.</translation>
    </message>
    <message>
        <source>Racing</source>
        <translation>Racing</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farge</translation>
    </message>
    <message>
        <source>Of the lights along its edges.</source>
        <translation>På lysene langs kantene.</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Vei</translation>
    </message>
    <message>
        <source>A placed model to race on. Draw the line along it, within 15 m of its surface.</source>
        <translation>En plassert modell å kjøre løp på. Tegn linjen langs den, høyst 15 m fra overflaten.</translation>
    </message>
    <message>
        <source>Built along the line</source>
        <translation>Bygd langs linjen</translation>
    </message>
    <message>
        <source>On circuits</source>
        <translation>På racerbaner</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>Racerbane</translation>
    </message>
    <message>
        <source>How far it goes on from its badge.</source>
        <translation>Hvor langt den fortsetter fra merket.</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>På tvers</translation>
    </message>
    <message>
        <source>Where its middle is: −100 % at the left edge, and 100 % at the right.</source>
        <translation>Hvor midten er: −100 % ved venstre kant og 100 % ved høyre.</translation>
    </message>
    <message>
        <source>How much of the road it covers.</source>
        <translation>Hvor mye av veien den dekker.</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Hopp</translation>
    </message>
    <message>
        <source>A ramp, and then a gap in the road.</source>
        <translation>En rampe, og så et gap i veien.</translation>
    </message>
    <message>
        <source>Of the gap, which starts at its badge.</source>
        <translation>På gapet, som starter ved merket.</translation>
    </message>
    <message>
        <source>How steeply the road rises before the gap.</source>
        <translation>Hvor bratt veien stiger før gapet.</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>Lettesone</translation>
    </message>
    <message>
        <source>A stretch where a fast craft leaves the road at a crest. Elsewhere it clings.</source>
        <translation>En strekning der et raskt fartøy letter fra veien på en bakketopp. Ellers sitter det fast til veien.</translation>
    </message>
    <message>
        <source>“%1” cuts through itself, %2 from its first point.</source>
        <translation>«%1» skjærer gjennom seg selv, %2 fra første punkt.</translation>
    </message>
    <message>
        <source>Raise one of the two stretches, or move them apart.</source>
        <translation>Hev en av de to strekningene, eller flytt dem fra hverandre.</translation>
    </message>
    <message>
        <source>“%1” bends so tightly that it folds, %2 from its first point.</source>
        <translation>«%1» svinger så krapt at den bretter seg, %2 fra første punkt.</translation>
    </message>
    <message>
        <source>Move its points apart there, or make it narrower.</source>
        <translation>Flytt punktene fra hverandre der, eller gjør den smalere.</translation>
    </message>
    <message>
        <source>“%1” cuts into the ground, %2 from its first point.</source>
        <translation>«%1» skjærer ned i bakken, %2 fra første punkt.</translation>
    </message>
    <message>
        <source>Raise its points there.</source>
        <translation>Hev punktene der.</translation>
    </message>
    <message>
        <source>“%1” cannot clear the gap %2 from the first point of “%3”.</source>
        <translation>«%1» kommer ikke over gapet %2 fra første punkt på «%3».</translation>
    </message>
    <message>
        <source>Shorten the gap, steepen its ramp, or lower and straighten the road after it.</source>
        <translation>Gjør gapet kortere eller rampen brattere, eller senk og rett ut veien etter det.</translation>
    </message>
    <message>
        <source>A craft in the air can bypass the checkpoint %1 from the first point of “%2”, and is then sent back.</source>
        <translation>Et fartøy i luften kan komme utenom sjekkpunktet %1 fra første punkt på «%2», og blir da sendt tilbake.</translation>
    </message>
    <message>
        <source>Move the checkpoint to where craft are on the road, or wall the edges before it.</source>
        <translation>Flytt sjekkpunktet dit fartøyene er på veien, eller sett vegger på kantene foran det.</translation>
    </message>
    <message>
        <source>“%1” is %2 long.</source>
        <translation>«%1» er %2 lang.</translation>
    </message>
    <message>
        <source>A circuit has to be from %1 to %2 long.</source>
        <translation>En racerbane må være fra %1 til %2 lang.</translation>
    </message>
    <message>
        <source>The starting grid of “%1” has no road under it.</source>
        <translation>Startfeltet på «%1» har ingen vei under seg.</translation>
    </message>
    <message>
        <source>Move the line to within 15 m of its model.</source>
        <translation>Flytt linjen til høyst 15 m fra modellen.</translation>
    </message>
    <message>
        <source>Move the grid or the jump.</source>
        <translation>Flytt startfeltet eller hoppet.</translation>
    </message>
    <message>
        <source>Hovercraft</source>
        <translation>Fartøy</translation>
    </message>
    <message>
        <source>Hovercraft, player %1</source>
        <translation>Fartøy, spiller %1</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Skyvekraft</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Styr</translation>
    </message>
    <message>
        <source>Nose down or up, in the air</source>
        <translation>Nesen ned eller opp, i luften</translation>
    </message>
    <message>
        <source>Strafe left; with right, a quick turn</source>
        <translation>Gli til venstre; med høyre: rask sving</translation>
    </message>
    <message>
        <source>Strafe right</source>
        <translation>Gli til høyre</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>Back to the track</source>
        <translation>Tilbake til banen</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energi</translation>
    </message>
    <message>
        <source>Lap</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>The circuit has an error.</source>
        <translation>Racerbanen har en feil.</translation>
    </message>
    <message>
        <source>See the Problems panel.</source>
        <translation>Se Problemer-panelet.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n checkpoint(s). Drag one to move it.</source>
        <translation>
            <numerusform>Den har %n sjekkpunkt. Dra det for å flytte det.</numerusform>
            <numerusform>Den har %n sjekkpunkter. Dra ett for å flytte det.</numerusform>
        </translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Løp</translation>
    </message>
    <message>
        <source>A race, a time trial, practice or a cup. An exercise chooses one as its vehicle.</source>
        <translation>Et løp, en tidskjøring, trening eller en cup. En øvelse velger ett som sitt kjøretøy.</translation>
    </message>
    <message>
        <source>Laps done</source>
        <translation>Fullførte runder</translation>
    </message>
    <message>
        <source>Best lap</source>
        <translation>Beste runde</translation>
    </message>
    <message>
        <source>The boost</source>
        <translation>Turboen</translation>
    </message>
    <message>
        <source>Hitting a wall hard</source>
        <translation>Hardt treff i veggen</translation>
    </message>
    <message>
        <source>Losing the craft</source>
        <translation>Tap av fartøyet</translation>
    </message>
    <message>
        <source>Missing a checkpoint</source>
        <translation>Bom på et sjekkpunkt</translation>
    </message>
    <message>
        <source>Kestrel</source>
        <translation>Tårnfalk</translation>
    </message>
    <message>
        <source>Midge</source>
        <translation>Knott</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Rambukk</translation>
    </message>
    <message>
        <source>Craft</source>
        <translation>Fartøy</translation>
    </message>
    <message>
        <source>A kind of hovercraft. The computer’s pilots fly each kind in turn.</source>
        <translation>En type svevefartøy. Datamaskinens piloter flyr typene etter tur.</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Skrog</translation>
    </message>
    <message>
        <source>What it looks like.</source>
        <translation>Hvordan det ser ut.</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Pil</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>Tvilling</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Kile</translation>
    </message>
    <message>
        <source>When the first player flies it.</source>
        <translation>Når den første spilleren flyr det.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Toppfart</translation>
    </message>
    <message>
        <source>On a straight, without a boost.</source>
        <translation>På en rettstrekning, uten turbo.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Akselerasjon</translation>
    </message>
    <message>
        <source>From a standstill. It fades towards the top speed.</source>
        <translation>Fra stillestående. Den avtar mot toppfarten.</translation>
    </message>
    <message>
        <source>Deceleration</source>
        <translation>Retardasjon</translation>
    </message>
    <message>
        <source>With no thrust.</source>
        <translation>Uten skyvekraft.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Vekt</translation>
    </message>
    <message>
        <source>A heavy craft turns slowly, slides less, and wins collisions.</source>
        <translation>Et tungt fartøy svinger tregt, sklir mindre og vinner kollisjoner.</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Manøvrering</translation>
    </message>
    <message>
        <source>How fast it turns.</source>
        <translation>Hvor raskt det svinger.</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>Grep</translation>
    </message>
    <message>
        <source>How hard it can be steered before it oversteers.</source>
        <translation>Hvor hardt det kan styres før det overstyrer.</translation>
    </message>
    <message>
        <source>Hover height</source>
        <translation>Svevehøyde</translation>
    </message>
    <message>
        <source>Over the road.</source>
        <translation>Over veien.</translation>
    </message>
    <message>
        <source>How much a boost adds to its top speed. It doubles its acceleration.</source>
        <translation>Hvor mye turboen øker toppfarten. Den dobler akselerasjonen.</translation>
    </message>
    <message>
        <source>Boost lasts</source>
        <translation>Turbo varer</translation>
    </message>
    <message>
        <source>It cannot be started again meanwhile.</source>
        <translation>Den kan ikke startes på nytt imens.</translation>
    </message>
    <message>
        <source>Boost costs</source>
        <translation>Turbo koster</translation>
    </message>
    <message>
        <source>Of its energy, which is also its health.</source>
        <translation>Av energien, som også er fartøyets helse.</translation>
    </message>
    <message>
        <source>One more circuit of a cup.</source>
        <translation>Enda en racerbane i en cup.</translation>
    </message>
    <message>
        <source>Where this round is raced.</source>
        <translation>Hvor denne omgangen kjøres.</translation>
    </message>
    <message>
        <source>Where it is held, or a cup begins.</source>
        <translation>Hvor det holdes, eller der en cup begynner.</translation>
    </message>
    <message>
        <source>A time trial’s ghost is an expert at first, and then the best lap so far. Practice never ends.</source>
        <translation>Spøkelset i en tidskjøring er først en ekspert, så den beste runden hittil. Trening slutter aldri.</translation>
    </message>
    <message>
        <source>Time trial</source>
        <translation>Tidskjøring</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Cup</translation>
    </message>
    <message>
        <source>And then</source>
        <translation>Og deretter</translation>
    </message>
    <message>
        <source>The cup’s other circuits. The most points over all of them win.</source>
        <translation>De andre racerbanene i cupen. Flest poeng sammenlagt vinner.</translation>
    </message>
    <message>
        <source>Laps</source>
        <translation>Runder</translation>
    </message>
    <message>
        <source>Of each circuit.</source>
        <translation>På hver racerbane.</translation>
    </message>
    <message>
        <source>What the players fly.</source>
        <translation>Det spillerne flyr.</translation>
    </message>
    <message>
        <source>The scenario’s first</source>
        <translation>Scenarioets første</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message>
        <source>More than one split the screen. The first is the one who is marked.</source>
        <translation>Flere enn én deler skjermen. Det er den første som vurderes.</translation>
    </message>
    <message>
        <source>Starters</source>
        <translation>Startende</translation>
    </message>
    <message>
        <source>Players and rivals together. The players start last.</source>
        <translation>Spillere og rivaler til sammen. Spillerne starter sist.</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivaler</translation>
    </message>
    <message>
        <source>How well the computer’s pilots fly.</source>
        <translation>Hvor godt datamaskinens piloter flyr.</translation>
    </message>
    <message>
        <source>Novices</source>
        <translation>Nybegynnere</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Middels</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>Eksperter</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Blandet</translation>
    </message>
    <message>
        <source>Place to pass</source>
        <translation>Plass for å bestå</translation>
    </message>
    <message>
        <source>A worse one fails. In a cup it is the place on points.</source>
        <translation>En dårligere gir stryk. I en cup gjelder plassen etter poeng.</translation>
    </message>
    <message>
        <source>Time to pass</source>
        <translation>Tid for å bestå</translation>
    </message>
    <message>
        <source>A longer one, for all the laps together, fails.</source>
        <translation>En lengre tid, for alle rundene til sammen, gir stryk.</translation>
    </message>
    <message>
        <source>Play runs this one</source>
        <translation>Spill kjører dette</translation>
    </message>
    <message>
        <source>Unless the exercise that is chosen in the Exercises panel names another vehicle.</source>
        <translation>Med mindre øvelsen som er valgt i Øvelser-panelet, oppgir et annet kjøretøy.</translation>
    </message>
    <message>
        <source>Starting grid</source>
        <translation>Startfelt</translation>
    </message>
    <message>
        <source>The start and finish line, with the grid behind it. Without one, it is at the circuit’s first point.</source>
        <translation>Start- og mållinjen, med startfeltet bak. Uten et slikt ligger den ved racerbanens første punkt.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Sjekkpunkt</translation>
    </message>
    <message>
        <source>A lap counts only after each of these, in order. A circuit with none gets its own.</source>
        <translation>En runde teller først etter hvert av disse, i rekkefølge. En racerbane uten noen får sine egne.</translation>
    </message>
    <message>
        <source>Boost pad</source>
        <translation>Turbofelt</translation>
    </message>
    <message>
        <source>Gives a short boost for nothing.</source>
        <translation>Gir en kort turbo gratis.</translation>
    </message>
    <message>
        <source>Recharge strip</source>
        <translation>Ladestripe</translation>
    </message>
    <message>
        <source>Gives energy to craft that are over it.</source>
        <translation>Gir energi til fartøy som er over den.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spiller %1</translation>
    </message>
    <message>
        <source>%1 #%2</source>
        <translation>%1 nr. %2</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Spøkelse</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Kjør!</translation>
    </message>
    <message>
        <source>A hard hit on the wall.</source>
        <translation>Et hardt treff i veggen.</translation>
    </message>
    <message>
        <source>Wrong way! Turn round.</source>
        <translation>Feil vei! Snu.</translation>
    </message>
    <message>
        <source>A checkpoint was missed. The craft is taken back to it.</source>
        <translation>Et sjekkpunkt ble ikke passert. Fartøyet føres tilbake dit.</translation>
    </message>
    <message>
        <source>Out of energy. The craft is put back on the track.</source>
        <translation>Tomt for energi. Fartøyet settes tilbake på banen.</translation>
    </message>
    <message>
        <source>Lost. The craft is put back on the track.</source>
        <translation>Tapt. Fartøyet settes tilbake på banen.</translation>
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
        <translation>Kjører fortsatt</translation>
    </message>
    <message>
        <source>Finished in place %1 of %2, in %3.</source>
        <translation>I mål som nr. %1 av %2, på %3.</translation>
    </message>
    <message>
        <source>Finished in %1.</source>
        <translation>I mål på %1.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Neste: %1</translation>
    </message>
    <message numerus="yes">
        <source>Place %1 in the cup, with %n point(s).</source>
        <translation>
            <numerusform>%1. plass i cupen, med %n poeng.</numerusform>
            <numerusform>%1. plass i cupen, med %n poeng.</numerusform>
        </translation>
    </message>
    <message>
        <source>Place %1 was needed, and it was place %2.</source>
        <translation>Kravet var %1. plass, og det ble %2. plass.</translation>
    </message>
    <message>
        <source>A time of %1 was needed, and it was %2.</source>
        <translation>Kravet var en tid på %1, og den ble %2.</translation>
    </message>
    <message>
        <source>Missed checkpoint</source>
        <translation>Bom på sjekkpunkt</translation>
    </message>
    <message>
        <source>Wrong way</source>
        <translation>Feil vei</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1. plass</translation>
    </message>
    <message>
        <source>Last lap</source>
        <translation>Siste runde</translation>
    </message>
    <message>
        <source>Low energy</source>
        <translation>Lite energi</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n poeng</numerusform>
            <numerusform>%n poeng</numerusform>
        </translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultater</translation>
    </message>
    <message>
        <source>Last race</source>
        <translation>Siste løp</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Bak</translation>
    </message>
    <message>
        <source>Laps of %1</source>
        <translation>Runder for %1</translation>
    </message>
    <message>
        <source>Against the best</source>
        <translation>Mot den beste</translation>
    </message>
    <message>
        <source>%1: place %2 of %3</source>
        <translation>%1: nr. %2 av %3</translation>
    </message>
    <message numerus="yes">
        <source>%n lap(s)</source>
        <translation>
            <numerusform>%n runde</numerusform>
            <numerusform>%n runder</numerusform>
        </translation>
    </message>
    <message>
        <source>, best lap %1.</source>
        <translation>, beste runde %1.</translation>
    </message>
    <message>
        <source>The time to beat was %1.</source>
        <translation>Tiden å slå var %1.</translation>
    </message>
    <message>
        <source>An expert’s best lap was %1.</source>
        <translation>En eksperts beste runde var %1.</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Gir</translation>
    </message>
    <message>
        <source>Steering wheel</source>
        <translation>Ratt</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Bil</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Gass</translation>
    </message>
    <message>
        <source>Brake pedal</source>
        <translation>Bremsepedal</translation>
    </message>
    <message>
        <source>Steer, with keys or a stick</source>
        <translation>Styr, med taster eller spak</translation>
    </message>
    <message>
        <source>Indicate left</source>
        <translation>Blink til venstre</translation>
    </message>
    <message>
        <source>Indicate right</source>
        <translation>Blink til høyre</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>Horn</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lys</translation>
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
        <translation>Fartsgrense</translation>
    </message>
    <message>
        <source>Indicating</source>
        <translation>Blinklys</translation>
    </message>
    <message>
        <source>The tyres are sliding.</source>
        <translation>Dekkene sklir.</translation>
    </message>
    <message>
        <source>A traffic light</source>
        <translation>Et trafikklys</translation>
    </message>
    <message>
        <source>A light for pedestrians</source>
        <translation>Et lys for fotgjengere</translation>
    </message>
    <message>
        <source>Give way</source>
        <translation>Vikeplikt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Forkjørsrett</translation>
    </message>
    <message>
        <source>A speed limit</source>
        <translation>En fartsgrense</translation>
    </message>
    <message>
        <source>No entry</source>
        <translation>Innkjøring forbudt</translation>
    </message>
    <message>
        <source>A pedestrian crossing</source>
        <translation>Et gangfelt</translation>
    </message>
    <message>
        <source>A roundabout</source>
        <translation>En rundkjøring</translation>
    </message>
    <message>
        <source>A level crossing</source>
        <translation>En planovergang</translation>
    </message>
    <message>
        <source>Paint on the road</source>
        <translation>Oppmerking i veien</translation>
    </message>
    <message>
        <source>Not known here. It keeps its code in exports.</source>
        <translation>Ukjent her. Det beholder koden i eksporter.</translation>
    </message>
    <message>
        <source>Has priority</source>
        <translation>Har forkjørsrett</translation>
    </message>
    <message>
        <source>No sign</source>
        <translation>Uten skilt</translation>
    </message>
    <message>
        <source>Gives way</source>
        <translation>Har vikeplikt</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Stopper</translation>
    </message>
    <message>
        <source>Has lights</source>
        <translation>Har lys</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Betyr</translation>
    </message>
    <message>
        <source>OpenDRIVE id</source>
        <translation>OpenDRIVE-id</translation>
    </message>
    <message>
        <source>“%1” has fewer than three corners.</source>
        <translation>«%1» har færre enn tre hjørner.</translation>
    </message>
    <message>
        <source>Draw it round the area that is to have streets.</source>
        <translation>Tegn den rundt området som skal ha gater.</translation>
    </message>
    <message>
        <source>The outline of “%1” crosses itself.</source>
        <translation>Omrisset av «%1» krysser seg selv.</translation>
    </message>
    <message>
        <source>Move its corners, so that they go round in order.</source>
        <translation>Flytt hjørnene så de går rundt i rekkefølge.</translation>
    </message>
    <message>
        <source>“%1” is too narrow for a street somewhere.</source>
        <translation>«%1» er for smal for en gate et sted.</translation>
    </message>
    <message>
        <source>Move its corners further apart.</source>
        <translation>Flytt hjørnene lenger fra hverandre.</translation>
    </message>
    <message>
        <source>Oak;Mill;Church;Station;Park;School;Birch;Market;Bridge;Meadow;Orchard;Willow;Harbour;Chapel;Elm;Garden;Spring;Castle;Maple;Forge;Heather;Brook;Linden;Quarry;Rowan;Abbey;Hazel;Tanner;Beacon;Cedar;Weaver;Juniper;Granary;Alder;Foundry;Clover;Cooper;Aspen;Fountain;Holly</source>
        <extracomment>What grown streets are named after, with a semicolon between each two. Any number of local names will do.</extracomment>
        <translation>Eike;Mølle;Kirke;Stasjons;Park;Skole;Bjørke;Torg;Bru;Eng;Eple;Selje;Havne;Kapell;Alme;Hage;Kilde;Slotts;Lønne;Smie;Lyng;Bekke;Linde;Stein;Rogne;Kloster;Hassel;Garver;Varde;Furu;Vever;Einer;Stabburs;Older;Verks;Kløver;Bøkker;Ospe;Brønn;Gran</translation>
    </message>
    <message>
        <source>%1 Road</source>
        <translation>%1veien</translation>
    </message>
    <message>
        <source>%1 Avenue</source>
        <translation>%1alléen</translation>
    </message>
    <message>
        <source>%1 Street</source>
        <translation>%1gata</translation>
    </message>
    <message>
        <source>%1 Lane</source>
        <translation>%1stredet</translation>
    </message>
    <message>
        <source>%1 Way</source>
        <translation>%1svingen</translation>
    </message>
    <message>
        <source>“%1” spans more than %L2 blocks.</source>
        <translation>«%1» spenner over mer enn %L2 kvartaler.</translation>
    </message>
    <message>
        <source>Make the outline smaller, or the blocks larger.</source>
        <translation>Gjør omrisset mindre, eller kvartalene større.</translation>
    </message>
    <message>
        <source>There is no room for another street in “%1”.</source>
        <translation>Det er ikke plass til flere gater i «%1».</translation>
    </message>
    <message>
        <source>Make the outline larger, or the blocks smaller.</source>
        <translation>Gjør omrisset større, eller kvartalene mindre.</translation>
    </message>
    <message>
        <source>“%1” faces against a one-way street, so it starts the other way round.</source>
        <translation>«%1» står mot kjøreretningen i en enveiskjørt gate, så den starter motsatt vei.</translation>
    </message>
    <message>
        <source>Turn it round.</source>
        <translation>Snu den.</translation>
    </message>
    <message>
        <source>Turn It Round</source>
        <translation>Snu den</translation>
    </message>
    <message>
        <source>The street of “%1” has no lane outside its junctions, so the car is left out.</source>
        <translation>Gata til «%1» har ingen kjørefelt utenfor kryssene, så bilen utelates.</translation>
    </message>
    <message>
        <source>Put it on a longer street.</source>
        <translation>Sett den på en lengre gate.</translation>
    </message>
    <message>
        <source>“%1” stands in the same place as “%2”.</source>
        <translation>«%1» står på samme sted som «%2».</translation>
    </message>
    <message>
        <source>Move one of them.</source>
        <translation>Flytt en av dem.</translation>
    </message>
    <message>
        <source>“%1” is not near any street, so “%2” does not drive there.</source>
        <translation>«%1» er ikke nær noen gate, så «%2» kjører ikke dit.</translation>
    </message>
    <message>
        <source>Move it to a street.</source>
        <translation>Flytt det til en gate.</translation>
    </message>
    <message>
        <source>A place on the route of “%1” is not chosen.</source>
        <translation>Et sted på ruten til «%1» er ikke valgt.</translation>
    </message>
    <message>
        <source>Choose a marker.</source>
        <translation>Velg en markør.</translation>
    </message>
    <message>
        <source>No street leads “%1” to “%2”.</source>
        <translation>Ingen gate fører «%1» til «%2».</translation>
    </message>
    <message>
        <source>Join the streets, look for a one-way street that is in the way, or turn the car round.</source>
        <translation>Koble sammen gatene, se etter en enveiskjørt gate som er i veien, eller snu bilen.</translation>
    </message>
    <message numerus="yes">
        <source>The streets have room for only %n car(s) of “%1”.</source>
        <translation>
            <numerusform>Gatene har bare plass til %n bil fra «%1».</numerusform>
            <numerusform>Gatene har bare plass til %n biler fra «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask for fewer, or draw more streets. Traffic keeps to those that it can come back from.</source>
        <translation>Be om færre, eller tegn flere gater. Trafikken holder seg til gater den kan komme tilbake fra.</translation>
    </message>
    <message>
        <source>Use That Many</source>
        <translation>Bruk så mange</translation>
    </message>
    <message>
        <source>“%1” meets an imported street at one of that street’s own junctions, so the two are not joined.</source>
        <translation>«%1» møter en importert gate i et av den gatas egne kryss, så de to kobles ikke sammen.</translation>
    </message>
    <message>
        <source>Let it meet the street at least %1 from there.</source>
        <translation>La den møte gata minst %1 derfra.</translation>
    </message>
    <message>
        <source>There is no room for the roundabout “%1”, so it is a plain junction.</source>
        <translation>Det er ikke plass til rundkjøringen «%1», så den blir et vanlig kryss.</translation>
    </message>
    <message>
        <source>Make its streets longer, spread them more evenly round it, or make it smaller.</source>
        <translation>Gjør gatene lengre, fordel dem jevnere rundt den, eller gjør den mindre.</translation>
    </message>
    <message>
        <source>No streets meet at “%1”.</source>
        <translation>Ingen gater møtes ved «%1».</translation>
    </message>
    <message>
        <source>Move it to where they do, or delete it.</source>
        <translation>Flytt det dit de møtes, eller slett det.</translation>
    </message>
    <message>
        <source>“%1” is at the same place as “%2”, and has no effect.</source>
        <translation>«%1» er på samme sted som «%2», og har ingen virkning.</translation>
    </message>
    <message>
        <source>Delete one of them.</source>
        <translation>Slett en av dem.</translation>
    </message>
    <message>
        <source>The street with priority does not come to “%1”.</source>
        <translation>Gata med forkjørsrett går ikke til «%1».</translation>
    </message>
    <message>
        <source>Choose one of those that meet there.</source>
        <translation>Velg en av dem som møtes der.</translation>
    </message>
    <message>
        <source>“%1” has too many phases.</source>
        <translation>«%1» har for mange faser.</translation>
    </message>
    <message>
        <source>Only the first %1 are used.</source>
        <translation>Bare de første %1 brukes.</translation>
    </message>
    <message>
        <source>A phase of “%1” names a street that does not come there.</source>
        <translation>En fase i «%1» nevner en gate som ikke går dit.</translation>
    </message>
    <message>
        <source>A street at “%1” has green in none of its phases, so it gets one of its own.</source>
        <translation>En gate ved «%1» har ikke grønt i noen av fasene, så den får en egen.</translation>
    </message>
    <message>
        <source>Add a phase for it.</source>
        <translation>Legg til en fase for den.</translation>
    </message>
    <message>
        <source>At the roundabout, take exit %1 to %2</source>
        <translation>Ta avkjøring %1 i rundkjøringen, til %2</translation>
    </message>
    <message>
        <source>Turn round at the end of %1</source>
        <translation>Snu i enden av %1</translation>
    </message>
    <message>
        <source>Turn left into %1</source>
        <translation>Sving til venstre inn i %1</translation>
    </message>
    <message>
        <source>Turn right into %1</source>
        <translation>Sving til høyre inn i %1</translation>
    </message>
    <message>
        <source>Bear left into %1</source>
        <translation>Hold til venstre inn i %1</translation>
    </message>
    <message>
        <source>Bear right into %1</source>
        <translation>Hold til høyre inn i %1</translation>
    </message>
    <message>
        <source>Go on into %1</source>
        <translation>Fortsett inn i %1</translation>
    </message>
    <message>
        <source>Stop at %1</source>
        <translation>Stopp ved %1</translation>
    </message>
    <message>
        <source>“%1” keeps the lanes that it was imported with, so it cannot be a roundabout.</source>
        <translation>«%1» beholder kjørefeltene det ble importert med, så det kan ikke være en rundkjøring.</translation>
    </message>
    <message>
        <source>Choose another control.</source>
        <translation>Velg en annen regulering.</translation>
    </message>
    <message>
        <source>No track crosses the street at “%1”.</source>
        <translation>Ingen spor krysser gata ved «%1».</translation>
    </message>
    <message>
        <source>Move it to where one does, or delete it.</source>
        <translation>Flytt den dit et spor krysser, eller slett den.</translation>
    </message>
    <message>
        <source>A road can have at most %1 lanes on each side.</source>
        <translation>En vei kan ha høyst %1 kjørefelt på hver side.</translation>
    </message>
    <message>
        <source>Correct the lane’s id.</source>
        <translation>Rett kjørefeltets id.</translation>
    </message>
    <message>
        <source>Its roads are more than 500 km from the scenario’s place on Earth, so they are put by their own coordinates.</source>
        <translation>Veiene er mer enn 500 km fra scenarioets sted på jorda, så de plasseres etter sine egne koordinater.</translation>
    </message>
    <message>
        <source>Import it into a new scenario to keep its place.</source>
        <translation>Importer den i et nytt scenario for å beholde stedet.</translation>
    </message>
    <message>
        <source>The file’s y axis is %1 from north, and the map keeps to that. Real ground that is imported later will be turned against the roads.</source>
        <translation>Filens y-akse er %1 fra nord, og kartet følger den. Ekte terreng som importeres senere, blir dreid i forhold til veiene.</translation>
    </message>
    <message>
        <source>If you need real ground, import it first.</source>
        <translation>Trenger du ekte terreng, importerer du det først.</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Veier</translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation>Kryss</translation>
    </message>
    <message>
        <source>Signs and lights</source>
        <translation>Skilt og lys</translation>
    </message>
    <message>
        <source>Roadside objects</source>
        <translation>Objekter ved veien</translation>
    </message>
    <message>
        <source>A lane of “%1” ends %2 from the one that it is linked to.</source>
        <translation>Et kjørefelt i «%1» slutter %2 fra det som det er koblet til.</translation>
    </message>
    <message>
        <source>Give both the same width and height there.</source>
        <translation>Gi begge samme bredde og høyde der.</translation>
    </message>
    <message>
        <source>“%1” is not a street, so it is not in the OpenDRIVE file.</source>
        <translation>«%1» er ikke en gate, og er derfor ikke med i OpenDRIVE-filen.</translation>
    </message>
    <message>
        <source>The meshes have it.</source>
        <translation>Den er med i 3D-modellene.</translation>
    </message>
    <message>
        <source>The streets lane by lane, with their junctions, signs and lights, and each building with its outline and its reported values. For SUMO, esmini, CARLA and the like.</source>
        <translation>Gatene felt for felt, med kryss, skilt og lys, og hver bygning med omriss og rapporterte verdier. For SUMO, esmini, CARLA og lignende.</translation>
    </message>
    <message>
        <source>Other simulators</source>
        <translation>Andre simulatorer</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinater</translation>
    </message>
    <message>
        <source>They differ only if an imported file had to be moved onto the map. Meshes always have the map’s.</source>
        <translation>De er bare ulike hvis en importert fil måtte flyttes inn på kartet. 3D-modeller har alltid kartets.</translation>
    </message>
    <message>
        <source>The imported file’s, if there is one</source>
        <translation>Den importerte filens, hvis den finnes</translation>
    </message>
    <message>
        <source>The map’s, as meshes have</source>
        <translation>Kartets, som i 3D-modeller</translation>
    </message>
    <message>
        <source>The scenario has no streets.</source>
        <translation>Scenarioet har ingen gater.</translation>
    </message>
    <message>
        <source>Draw or import some, or choose a format for meshes.</source>
        <translation>Tegn eller importer noen, eller velg et format for 3D-modeller.</translation>
    </message>
    <message>
        <source>The roads have the coordinates of “%1”, which exported meshes do not.</source>
        <translation>Veiene har koordinatene til «%1», noe eksporterte 3D-modeller ikke har.</translation>
    </message>
    <message>
        <source>To line the two up, export with the map’s coordinates.</source>
        <translation>Eksporter med kartets koordinater for å få dem til å stemme overens.</translation>
    </message>
    <message>
        <source>Writing the roads</source>
        <translation>Skriver veiene</translation>
    </message>
    <message>
        <source>The file has no roads.</source>
        <translation>Filen har ingen veier.</translation>
    </message>
    <message>
        <source>Export it again with them.</source>
        <translation>Eksporter den på nytt med veiene.</translation>
    </message>
    <message>
        <source>It has more than %L1 roads.</source>
        <translation>Den har mer enn %L1 veier.</translation>
    </message>
    <message numerus="yes">
        <source>%n road(s) were imported. These details, by their names in the file, were left out: %1.</source>
        <translation>
            <numerusform>%n vei ble importert. Disse detaljene, med navn som i filen, ble utelatt: %1.</numerusform>
            <numerusform>%n veier ble importert. Disse detaljene, med navn som i filen, ble utelatt: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The list stays on the sheet of “%1”.</source>
        <translation>Listen blir stående på arket til «%1».</translation>
    </message>
    <message>
        <source>The file is OpenDRIVE %1.%2, and was read as if it were 1.4 to 1.8.</source>
        <translation>Filen er OpenDRIVE %1.%2, og ble lest som om den var 1.4 til 1.8.</translation>
    </message>
    <message>
        <source>Check its roads.</source>
        <translation>Kontroller veiene.</translation>
    </message>
    <message>
        <source>Its roads are more than %L1 km long in all, or more than 800 km apart.</source>
        <translation>Veiene er til sammen over %L1 km lange, eller mer enn 800 km fra hverandre.</translation>
    </message>
    <message>
        <source>The reference line of “%1” has a gap of %2.</source>
        <translation>Referanselinjen til «%1» har et gap på %2.</translation>
    </message>
    <message>
        <source>Moving one of its points closes it.</source>
        <translation>Det lukkes når du flytter et av punktene.</translation>
    </message>
    <message>
        <source>Its roads lie in the same area as streets that were there already.</source>
        <translation>Veiene ligger i samme område som gater som var der fra før.</translation>
    </message>
    <message>
        <source>If they do not belong together, undo, and import it into a new scenario.</source>
        <translation>Hvis de ikke hører sammen, angrer du og importerer filen i et nytt scenario.</translation>
    </message>
    <message>
        <source>The new scenario’s hills were levelled, because the roads have heights of their own.</source>
        <translation>Åsene i det nye scenarioet ble jevnet ut, fordi veiene har egne høyder.</translation>
    </message>
    <message>
        <source>For real ground, import that first.</source>
        <translation>Vil du ha ekte terreng, importerer du det først.</translation>
    </message>
    <message numerus="yes">
        <source>%n road(s) and junction(s) got a new id, because theirs was taken.</source>
        <translation>
            <numerusform>%n vei eller kryss fikk ny id, fordi id-en var opptatt.</numerusform>
            <numerusform>%n veier og kryss fikk ny id, fordi id-ene var opptatt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each street’s id is on its sheet.</source>
        <translation>Hver gates id står på arket dens.</translation>
    </message>
    <message>
        <source>it meets the middle of a road</source>
        <translation>den møter midten av en vei</translation>
    </message>
    <message>
        <source>what it names is missing</source>
        <translation>det den viser til, mangler</translation>
    </message>
    <message>
        <source>it connects no roads</source>
        <translation>det forbinder ingen veier</translation>
    </message>
    <message>
        <source>Junction %1</source>
        <translation>Kryss %1</translation>
    </message>
    <message>
        <source>OpenDRIVE roads</source>
        <translation>OpenDRIVE-veier</translation>
    </message>
    <message>
        <source>This &lt;geometry&gt; has no shape.</source>
        <translation>Denne &lt;geometry&gt; har ingen form.</translation>
    </message>
    <message>
        <source>Give it a line, an arc, a spiral, a poly3 or a paramPoly3.</source>
        <translation>Gi den en line, arc, spiral, poly3 eller paramPoly3.</translation>
    </message>
    <message>
        <source>This road has no reference line.</source>
        <translation>Denne veien har ingen referanselinje.</translation>
    </message>
    <message>
        <source>Give its &lt;planView&gt; a &lt;geometry&gt;, or remove it.</source>
        <translation>Gi veiens &lt;planView&gt; en &lt;geometry&gt;, eller fjern veien.</translation>
    </message>
    <message>
        <source>This road is longer than the limit of %1 km.</source>
        <translation>Denne veien er lengre enn grensen på %1 km.</translation>
    </message>
    <message>
        <source>Check its lengths.</source>
        <translation>Kontroller lengdene.</translation>
    </message>
    <message>
        <source>another has its id</source>
        <translation>en annen har samme id</translation>
    </message>
    <message>
        <source>it has no length</source>
        <translation>den har ingen lengde</translation>
    </message>
    <message>
        <source>it is too short</source>
        <translation>den er for kort</translation>
    </message>
    <message>
        <source>Light %1</source>
        <translation>Lys %1</translation>
    </message>
    <message>
        <source>Sign %1</source>
        <translation>Skilt %1</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>its signal is missing</source>
        <translation>signalet mangler</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, i %2</translation>
    </message>
    <message>
        <source>Lights %1</source>
        <translation>Lysgruppe %1</translation>
    </message>
    <message>
        <source>another junction has it</source>
        <translation>et annet kryss har den</translation>
    </message>
    <message>
        <source>its controller is missing</source>
        <translation>styreenheten mangler</translation>
    </message>
    <message>
        <source>%1, phase %2</source>
        <translation>%1, fase %2</translation>
    </message>
    <message>
        <source>Road %1</source>
        <translation>Vei %1</translation>
    </message>
    <message>
        <source>Lights in %1</source>
        <translation>Trafikklys i %1</translation>
    </message>
    <message>
        <source>Crossing in %1</source>
        <translation>Gangfelt i %1</translation>
    </message>
    <message numerus="yes">
        <source>The map lacks some nodes of %n street(s). Those end where their nodes do.</source>
        <translation>
            <numerusform>Kartet mangler noen noder i %n gate. Den slutter der nodene slutter.</numerusform>
            <numerusform>Kartet mangler noen noder i %n gater. De slutter der nodene slutter.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is usual at the edge of an extract. To get them whole, export it with complete ways.</source>
        <translation>Det er vanlig i kanten av et utsnitt. Eksporter med komplette veier for å få dem hele.</translation>
    </message>
    <message>
        <source>Stops made</source>
        <translation>Utførte stopp</translation>
    </message>
    <message>
        <source>Distance from the lane’s middle</source>
        <translation>Avstand fra midten av kjørefeltet</translation>
    </message>
    <message>
        <source>Time behind the car ahead</source>
        <translation>Tidsluke til bilen foran</translation>
    </message>
    <message>
        <source>Visual clutter in view</source>
        <translation>Visuell støy i synsfeltet</translation>
    </message>
    <message>
        <source>Headlight</source>
        <translation>Frontlys</translation>
    </message>
    <message>
        <source>off</source>
        <translation>av</translation>
    </message>
    <message>
        <source>on</source>
        <translation>på</translation>
    </message>
    <message>
        <source>Stop and wait</source>
        <translation>Stopp og vent</translation>
    </message>
    <message>
        <source>Fail, with weak brakes</source>
        <translation>Svikt, med svake bremser</translation>
    </message>
    <message>
        <source>Be mended</source>
        <translation>Bli reparert</translation>
    </message>
    <message>
        <source>A brake</source>
        <translation>En brems</translation>
    </message>
    <message>
        <source>The accelerator</source>
        <translation>Gasspedalen</translation>
    </message>
    <message>
        <source>The horn</source>
        <translation>Hornet</translation>
    </message>
    <message>
        <source>The lights</source>
        <translation>Lysene</translation>
    </message>
    <message>
        <source>A collision</source>
        <translation>En kollisjon</translation>
    </message>
    <message>
        <source>Running a red light</source>
        <translation>Kjøring på rødt lys</translation>
    </message>
    <message>
        <source>Not stopping at a stop sign</source>
        <translation>Ikke stoppet ved stoppskilt</translation>
    </message>
    <message>
        <source>Driving the wrong way</source>
        <translation>Kjøring mot kjøreretningen</translation>
    </message>
    <message>
        <source>Straying from the lane</source>
        <translation>Kjøring utenfor kjørefeltet</translation>
    </message>
    <message>
        <source>Following too closely</source>
        <translation>For kort avstand</translation>
    </message>
    <message>
        <source>Turning without indicating</source>
        <translation>Sving uten blinklys</translation>
    </message>
    <message>
        <source>Number of the phase</source>
        <translation>Fasenummer</translation>
    </message>
    <message>
        <source>Turn red for the student</source>
        <translation>Gi eleven rødt</translation>
    </message>
    <message>
        <source>Turn green for the student</source>
        <translation>Gi eleven grønt</translation>
    </message>
    <message>
        <source>Go to the next phase</source>
        <translation>Gå til neste fase</translation>
    </message>
    <message>
        <source>Fail, flashing amber</source>
        <translation>Svikt, med gult blink</translation>
    </message>
    <message>
        <source>crossing</source>
        <translation>krysser</translation>
    </message>
    <message>
        <source>Step out and cross</source>
        <translation>Gå ut og kryss gata</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>lukket</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Open, when no train comes</source>
        <translation>Åpne når det ikke kommer tog</translation>
    </message>
    <message>
        <source>Fail, and stay open</source>
        <translation>Svikt, og bli stående åpen</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Rute</translation>
    </message>
    <message>
        <source>Do this</source>
        <translation>Gjør dette</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>Something that a file says of an object.</source>
        <translation>Noe en fil sier om et objekt.</translation>
    </message>
    <message>
        <source>What the value is called.</source>
        <translation>Hva verdien heter.</translation>
    </message>
    <message>
        <source>Any text.</source>
        <translation>Valgfri tekst.</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Hjørne</translation>
    </message>
    <message>
        <source>A corner of an outline, from its object.</source>
        <translation>Et hjørne i et omriss, regnet fra objektet.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Gjentakelse</translation>
    </message>
    <message>
        <source>Copies of an object along its street.</source>
        <translation>Kopier av et objekt langs gata.</translation>
    </message>
    <message>
        <source>Beside the streets</source>
        <translation>Langs gatene</translation>
    </message>
    <message>
        <source>For both directions</source>
        <translation>For begge retninger</translation>
    </message>
    <message>
        <source>It has no direction of its own.</source>
        <translation>Det har ingen egen retning.</translation>
    </message>
    <message>
        <source>What it is called in the file that it came from, and in exports.</source>
        <translation>Hva det heter i filen det kom fra, og i eksporter.</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>Mot venstre</translation>
    </message>
    <message>
        <source>From its street’s reference line. Negative is to the right.</source>
        <translation>Fra gatas referanselinje. Negativt er mot høyre.</translation>
    </message>
    <message>
        <source>Over the street</source>
        <translation>Over gata</translation>
    </message>
    <message>
        <source>The height of its lower edge.</source>
        <translation>Høyden til underkanten.</translation>
    </message>
    <message>
        <source>Anticlockwise from its street’s direction.</source>
        <translation>Mot klokka fra gatas retning.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Verdier</translation>
    </message>
    <message>
        <source>What the file says of it. They go into exports.</source>
        <translation>Det filen sier om det. De blir med i eksporter.</translation>
    </message>
    <message>
        <source>Its size.</source>
        <translation>Størrelsen.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Ukjent</translation>
    </message>
    <message>
        <source>An imported sign or traffic light. Lights, and give-way and stop signs, rule the junction that they stand at.</source>
        <translation>Et importert skilt eller trafikklys. Lys, vikepliktskilt og stoppskilt regulerer krysset de står ved.</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Står for</translation>
    </message>
    <message>
        <source>It is not seen, and only makes that sign apply here too.</source>
        <translation>Det vises ikke, og gjør bare at det skiltet gjelder her også.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>Its number in its country’s catalogue. 205 is give way, 206 stop, 274 a speed limit, and 1000001 a traffic light.</source>
        <translation>Nummeret i landets katalog. 205 er vikeplikt, 206 stopp, 274 en fartsgrense og 1000001 et trafikklys.</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variant</translation>
    </message>
    <message>
        <source>The second part of its code.</source>
        <translation>Andre del av koden.</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Whose catalogue that is, such as DE.</source>
        <translation>Hvilket lands katalog det er, for eksempel DE.</translation>
    </message>
    <message>
        <source>Number on it</source>
        <translation>Tall på skiltet</translation>
    </message>
    <message>
        <source>Such as a speed limit. The street has its own limit.</source>
        <translation>For eksempel en fartsgrense. Gata har sin egen grense.</translation>
    </message>
    <message>
        <source>Roadside object</source>
        <translation>Objekt ved veien</translation>
    </message>
    <message>
        <source>An imported building, pole, barrier or the like. It is shown as its plain shape.</source>
        <translation>En importert bygning, stolpe, sperring eller lignende. Vises som en enkel form.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>What it is.</source>
        <translation>Hva det er.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Lys</translation>
    </message>
    <message>
        <source>A light in a group.</source>
        <translation>Et lys i en gruppe.</translation>
    </message>
    <message>
        <source>A traffic light.</source>
        <translation>Et trafikklys.</translation>
    </message>
    <message>
        <source>Group of lights</source>
        <translation>Lysgruppe</translation>
    </message>
    <message>
        <source>Imported traffic lights that have green together. A junction’s groups take turns.</source>
        <translation>Importerte trafikklys som har grønt samtidig. Gruppene i et kryss bytter på.</translation>
    </message>
    <message>
        <source>Groups with a lower number have green first.</source>
        <translation>Grupper med lavere nummer får grønt først.</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Varer</translation>
    </message>
    <message>
        <source>How long the green lasts.</source>
        <translation>Hvor lenge det er grønt.</translation>
    </message>
    <message>
        <source>Those in the group.</source>
        <translation>De som er i gruppen.</translation>
    </message>
    <message>
        <source>OpenDRIVE file</source>
        <translation>OpenDRIVE-fil</translation>
    </message>
    <message>
        <source>Where imported streets came from. An export has the coordinates of the first such file.</source>
        <translation>Der importerte gater kom fra. En eksport får koordinatene til den første slike filen.</translation>
    </message>
    <message>
        <source>Streets</source>
        <translation>Gater</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Utelatt</translation>
    </message>
    <message>
        <source>What the file had that the scenario does not.</source>
        <translation>Det filen hadde som scenarioet ikke har.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Annet</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Hindring</translation>
    </message>
    <message>
        <source>Pole</source>
        <translation>Stolpe</translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation>Gatelykt</translation>
    </message>
    <message>
        <source>Gantry</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Tre</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Sperring</translation>
    </message>
    <message>
        <source>Railing</source>
        <translation>Rekkverk</translation>
    </message>
    <message>
        <source>Noise barrier</source>
        <translation>Støyskjerm</translation>
    </message>
    <message>
        <source>Traffic island</source>
        <translation>Trafikkøy</translation>
    </message>
    <message>
        <source>Pedestrian crossing</source>
        <translation>Gangfelt</translation>
    </message>
    <message>
        <source>Parking space</source>
        <translation>Parkeringsplass</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>Lapp</translation>
    </message>
    <message>
        <source>Van</source>
        <translation>Varebil</translation>
    </message>
    <message>
        <source>Bus</source>
        <translation>Buss</translation>
    </message>
    <message>
        <source>Trailer</source>
        <translation>Tilhenger</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <translation>Sykkel</translation>
    </message>
    <message>
        <source>Motorcycle</source>
        <translation>Motorsykkel</translation>
    </message>
    <message>
        <source>Tram</source>
        <translation>Trikk</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Tog</translation>
    </message>
    <message>
        <source>Pedestrian</source>
        <translation>Fotgjenger</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vind</translation>
    </message>
    <message>
        <source>A place to drive to.</source>
        <translation>Et sted å kjøre til.</translation>
    </message>
    <message>
        <source>A marker, or anything else that is on or beside a street.</source>
        <translation>En markør, eller noe annet som er på eller ved en gate.</translation>
    </message>
    <message>
        <source>A car that a student or an automatic driver drives.</source>
        <translation>En bil som kjøres av en elev eller en automatisk fører.</translation>
    </message>
    <message>
        <source>Road users</source>
        <translation>Trafikanter</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Kjørefelt</translation>
    </message>
    <message>
        <source>The lane that it starts in, counted from the kerb.</source>
        <translation>Kjørefeltet den starter i, telt fra fortauskanten.</translation>
    </message>
    <message>
        <source>The student’s</source>
        <translation>Elevens</translation>
    </message>
    <message>
        <source>The student drives it, unless an exercise names another vehicle.</source>
        <translation>Eleven kjører den, med mindre en øvelse angir et annet kjøretøy.</translation>
    </message>
    <message>
        <source>Waits to be started</source>
        <translation>Venter på start</translation>
    </message>
    <message>
        <source>Its automatic driver stands still until a trigger starts it.</source>
        <translation>Den automatiske føreren står stille til en utløser starter den.</translation>
    </message>
    <message>
        <source>Navigation leads past these places, and the journey ends with a stop at the last. Without any, it drives about.</source>
        <translation>Navigasjonen leder forbi disse stedene, og turen ender med stopp ved det siste. Uten steder kjører den omkring.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Karosseri</translation>
    </message>
    <message>
        <source>Its shape and size.</source>
        <translation>Form og størrelse.</translation>
    </message>
    <message>
        <source>Hatchback</source>
        <translation>Kombi</translation>
    </message>
    <message>
        <source>Saloon</source>
        <translation>Sedan</translation>
    </message>
    <message>
        <source>Estate</source>
        <translation>Stasjonsvogn</translation>
    </message>
    <message>
        <source>The colour of its paint.</source>
        <translation>Fargen på lakken.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rød</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blå</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Hvit</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Sølv</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grå</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Svart</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grønn</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gul</translation>
    </message>
    <message>
        <source>Manual gears</source>
        <translation>Manuelt gir</translation>
    </message>
    <message>
        <source>The driver chooses among six gears. The clutch works by itself.</source>
        <translation>Føreren velger mellom seks gir. Clutchen virker av seg selv.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>With its driver and its load.</source>
        <translation>Med fører og last.</translation>
    </message>
    <message>
        <source>The most that its engine gives.</source>
        <translation>Det meste motoren yter.</translation>
    </message>
    <message>
        <source>Tyre grip</source>
        <translation>Veigrep</translation>
    </message>
    <message>
        <source>The friction of its tyres on a dry street. Rain and snow lessen it.</source>
        <translation>Dekkenes friksjon på tørr gate. Regn og snø reduserer den.</translation>
    </message>
    <message>
        <source>Speeding tolerance</source>
        <translation>Fartstoleranse</translation>
    </message>
    <message>
        <source>More than this over the limit, for a second, is a fault.</source>
        <translation>Mer enn dette over grensen, i ett sekund, er en feil.</translation>
    </message>
    <message>
        <source>Least time behind</source>
        <translation>Minste tidsluke</translation>
    </message>
    <message>
        <source>Following more closely than this, for three seconds, is a fault.</source>
        <translation>Kortere avstand enn dette, i tre sekunder, er en feil.</translation>
    </message>
    <message>
        <source>Waits at the kerb beside the lane of that direction, and steps out without looking when a trigger says so.</source>
        <translation>Venter på fortauskanten ved kjørefeltet i den retningen, og går ut uten å se seg for når en utløser sier fra.</translation>
    </message>
    <message>
        <source>About 5 km/h is walking, and 10 km/h running.</source>
        <translation>Rundt 5 km/t er gange, og 10 km/t er løping.</translation>
    </message>
    <message>
        <source>A child</source>
        <translation>Et barn</translation>
    </message>
    <message>
        <source>A child is harder to see.</source>
        <translation>Et barn er vanskeligere å se.</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Trafikk</translation>
    </message>
    <message>
        <source>Cars and pedestrians that go about the streets by themselves, differently in each run.</source>
        <translation>Biler og fotgjengere som ferdes i gatene av seg selv, ulikt i hver kjøring.</translation>
    </message>
    <message>
        <source>Cars</source>
        <translation>Biler</translation>
    </message>
    <message>
        <source>How many drive about. The streets take one for each 25 m of lane.</source>
        <translation>Hvor mange som kjører omkring. Gatene rommer én per 25 m kjørefelt.</translation>
    </message>
    <message>
        <source>Pedestrians</source>
        <translation>Fotgjengere</translation>
    </message>
    <message>
        <source>How many walk the pavements. They cross only at crossings.</source>
        <translation>Hvor mange som går på fortauene. De krysser bare i gangfelt.</translation>
    </message>
    <message>
        <source>A zebra crossing between junctions. Traffic stops for those who want to cross.</source>
        <translation>Et gangfelt mellom kryss. Trafikken stopper for dem som vil over.</translation>
    </message>
    <message>
        <source>%1 hit another car.</source>
        <translation>%1 traff en annen bil.</translation>
    </message>
    <message>
        <source>%1 hit a pedestrian.</source>
        <translation>%1 kjørte på en fotgjenger.</translation>
    </message>
    <message>
        <source>%1 was hit by a train.</source>
        <translation>%1 ble truffet av et tog.</translation>
    </message>
    <message>
        <source>%1 left the street and crashed.</source>
        <translation>%1 kjørte ut av gata og krasjet.</translation>
    </message>
    <message>
        <source>%1 is too fast: %2, where the limit is %3.</source>
        <translation>%1 kjører for fort: %2, der grensen er %3.</translation>
    </message>
    <message>
        <source>%1 is less than %2 behind the car ahead.</source>
        <translation>%1 er mindre enn %2 bak bilen foran.</translation>
    </message>
    <message>
        <source>%1 is driving against the traffic.</source>
        <translation>%1 kjører mot kjøreretningen.</translation>
    </message>
    <message>
        <source>%1 has left the carriageway.</source>
        <translation>%1 har forlatt kjørebanen.</translation>
    </message>
    <message>
        <source>%1 is not keeping to its lane.</source>
        <translation>%1 holder seg ikke i kjørefeltet.</translation>
    </message>
    <message>
        <source>%1 ran the red light in %2.</source>
        <translation>%1 kjørte på rødt lys i %2.</translation>
    </message>
    <message>
        <source>%1 did not stop at the stop sign in %2.</source>
        <translation>%1 stoppet ikke ved stoppskiltet i %2.</translation>
    </message>
    <message>
        <source>%1 drove onto the level crossing while its lights were flashing.</source>
        <translation>%1 kjørte inn på planovergangen mens lysene blinket.</translation>
    </message>
    <message>
        <source>%1 turned into %2 without indicating.</source>
        <translation>%1 svingte inn i %2 uten å blinke.</translation>
    </message>
    <message>
        <source>You have arrived at %1.</source>
        <translation>Du er framme ved %1.</translation>
    </message>
    <message>
        <source>A street or a road. It makes a junction wherever it crosses or ends on another.</source>
        <translation>En gate eller vei. Den danner et kryss der den krysser eller ender i en annen.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>It decides who has priority at a junction, and the usual speed limit and markings.</source>
        <translation>Den avgjør hvem som har forkjørsrett i et kryss, og vanlig fartsgrense og oppmerking.</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>Enveiskjørt</translation>
    </message>
    <message>
        <source>Traffic goes only the way that it was drawn.</source>
        <translation>Trafikken går bare i retningen den ble tegnet.</translation>
    </message>
    <message>
        <source>Lanes forward</source>
        <translation>Kjørefelt forover</translation>
    </message>
    <message>
        <source>How many lanes go the way that it was drawn.</source>
        <translation>Hvor mange kjørefelt som går i retningen den ble tegnet.</translation>
    </message>
    <message>
        <source>Lanes back</source>
        <translation>Kjørefelt tilbake</translation>
    </message>
    <message>
        <source>How many lanes go the other way.</source>
        <translation>Hvor mange kjørefelt som går motsatt vei.</translation>
    </message>
    <message>
        <source>As many</source>
        <translation>Like mange</translation>
    </message>
    <message>
        <source>Lane width</source>
        <translation>Feltbredde</translation>
    </message>
    <message>
        <source>The width of each lane.</source>
        <translation>Bredden på hvert kjørefelt.</translation>
    </message>
    <message>
        <source>Outer lane width</source>
        <translation>Bredde på ytre felt</translation>
    </message>
    <message>
        <source>The width of the lane at the kerb, each way.</source>
        <translation>Bredden på kjørefeltet ved fortauskanten, i hver retning.</translation>
    </message>
    <message>
        <source>As the others</source>
        <translation>Som de andre</translation>
    </message>
    <message>
        <source>Left pavement</source>
        <translation>Venstre fortau</translation>
    </message>
    <message>
        <source>Right pavement</source>
        <translation>Høyre fortau</translation>
    </message>
    <message>
        <source>A sign stands wherever it changes.</source>
        <translation>Det står et skilt der den endres.</translation>
    </message>
    <message>
        <source>Usual for the class</source>
        <translation>Vanlig for klassen</translation>
    </message>
    <message>
        <source>Markings</source>
        <translation>Oppmerking</translation>
    </message>
    <message>
        <source>A solid centre line must not be crossed.</source>
        <translation>En heltrukken midtlinje må ikke krysses.</translation>
    </message>
    <message>
        <source>Dashed centre line</source>
        <translation>Stiplet midtlinje</translation>
    </message>
    <message>
        <source>Solid centre line</source>
        <translation>Heltrukken midtlinje</translation>
    </message>
    <message>
        <source>Only edge lines</source>
        <translation>Bare kantlinjer</translation>
    </message>
    <message>
        <source>Lamps and trees</source>
        <translation>Lykter og trær</translation>
    </message>
    <message>
        <source>The street rules that dress its pavements and verges.</source>
        <translation>Gatereglene som utstyrer fortau og veikanter.</translation>
    </message>
    <message>
        <source>Those for its class</source>
        <translation>De for klassen</translation>
    </message>
    <message>
        <source>Grown by</source>
        <translation>Generert av</translation>
    </message>
    <message>
        <source>Growing that plan again replaces it. Clear this to keep it.</source>
        <translation>Den erstattes hvis planen genereres på nytt. Tøm dette for å beholde den.</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Tegnet</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Kjørefelt</translation>
    </message>
    <message>
        <source>Its lanes, section by section.</source>
        <translation>Kjørefeltene, seksjon for seksjon.</translation>
    </message>
    <message>
        <source>The lines between its lanes.</source>
        <translation>Linjene mellom kjørefeltene.</translation>
    </message>
    <message>
        <source>Other limits</source>
        <translation>Andre grenser</translation>
    </message>
    <message>
        <source>Where its kind or its speed limit changes.</source>
        <translation>Der typen eller fartsgrensen endres.</translation>
    </message>
    <message>
        <source>Its width, on that side as the street was drawn. With 0 there is no kerb.</source>
        <translation>Bredden, på den siden slik gata ble tegnet. Med 0 er det ingen fortauskant.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>A time when some streets have green.</source>
        <translation>En periode der noen gater har grønt.</translation>
    </message>
    <message>
        <source>Green for</source>
        <translation>Grønt for</translation>
    </message>
    <message>
        <source>A street that meets the others here.</source>
        <translation>En gate som møter de andre her.</translation>
    </message>
    <message>
        <source>Pedestrians only</source>
        <translation>Bare fotgjengere</translation>
    </message>
    <message>
        <source>And for</source>
        <translation>Og for</translation>
    </message>
    <message>
        <source>Another street that has green at the same time.</source>
        <translation>En annen gate som har grønt samtidig.</translation>
    </message>
    <message>
        <source>No other</source>
        <translation>Ingen annen</translation>
    </message>
    <message>
        <source>Says who goes first where streets meet. It comes by itself when you draw onto or across a street.</source>
        <translation>Sier hvem som kjører først der gater møtes. Det kommer av seg selv når du tegner inn på eller over en gate.</translation>
    </message>
    <message>
        <source>By class, the lesser street gives way, and equal ones have no signs. With no signs, drivers give way to those who come from the kerb’s side. An imported junction follows its own signs instead of the classes.</source>
        <translation>Etter klasse har den mindre gata vikeplikt, og like gater har ingen skilt. Uten skilt viker førerne for dem som kommer fra fortauskantens side. Et importert kryss følger sine egne skilt i stedet for klassene.</translation>
    </message>
    <message>
        <source>By class, or as imported</source>
        <translation>Etter klasse, eller som importert</translation>
    </message>
    <message>
        <source>Give-way signs</source>
        <translation>Vikepliktskilt</translation>
    </message>
    <message>
        <source>Stop signs</source>
        <translation>Stoppskilt</translation>
    </message>
    <message>
        <source>Stop signs for all</source>
        <translation>Stoppskilt for alle</translation>
    </message>
    <message>
        <source>No signs</source>
        <translation>Ingen skilt</translation>
    </message>
    <message>
        <source>Traffic lights</source>
        <translation>Trafikklys</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Rundkjøring</translation>
    </message>
    <message>
        <source>Priority for</source>
        <translation>Forkjørsrett for</translation>
    </message>
    <message>
        <source>The street whose traffic has no sign.</source>
        <translation>Gata der trafikken ikke har skilt.</translation>
    </message>
    <message>
        <source>The most important street</source>
        <translation>Den viktigste gata</translation>
    </message>
    <message>
        <source>Pedestrian crossings</source>
        <translation>Gangfelt</translation>
    </message>
    <message>
        <source>Each street that has two pavements gets one.</source>
        <translation>Hver gate som har to fortau, får ett.</translation>
    </message>
    <message>
        <source>Kerb radius</source>
        <translation>Hjørneradius</translation>
    </message>
    <message>
        <source>How widely its corners are rounded.</source>
        <translation>Hvor mye hjørnene rundes av.</translation>
    </message>
    <message>
        <source>Outer radius</source>
        <translation>Ytre radius</translation>
    </message>
    <message>
        <source>To the outer kerb. It grows if its streets need more room.</source>
        <translation>Til ytre kantstein. Den øker hvis gatene trenger mer plass.</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Gult</translation>
    </message>
    <message>
        <source>How long amber shows after each green.</source>
        <translation>Hvor lenge det er gult etter hvert grønt.</translation>
    </message>
    <message>
        <source>Starts late by</source>
        <translation>Forsinket start</translation>
    </message>
    <message>
        <source>Its first green lasts this much longer. Use it for a green wave.</source>
        <translation>Første grønne periode varer så mye lenger. Bruk det til en grønn bølge.</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Faser</translation>
    </message>
    <message>
        <source>They follow in this order. With none, opposite streets share 20 s of green.</source>
        <translation>De følger i denne rekkefølgen. Uten faser deler motstående gater 20 s grønt.</translation>
    </message>
    <message>
        <source>Level crossing</source>
        <translation>Planovergang</translation>
    </message>
    <message>
        <source>Names the place where a street crosses a track. The barriers are there without it too.</source>
        <translation>Gir navn til stedet der en gate krysser et spor. Bommene er der uansett.</translation>
    </message>
    <message>
        <source>Warning time</source>
        <translation>Varslingstid</translation>
    </message>
    <message>
        <source>Its lights start to flash at least this long before a train is there.</source>
        <translation>Lysene begynner å blinke minst så lenge før et tog er der.</translation>
    </message>
    <message>
        <source>Street plan</source>
        <translation>Gateplan</translation>
    </message>
    <message>
        <source>An outline that streets grow in. Click its corners, and then Grow Streets on its sheet.</source>
        <translation>Et omriss som gater genereres i. Klikk hjørnene, og så Generer gater på arket.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Mønster</translation>
    </message>
    <message>
        <source>A grid follows the outline’s first side. Rings and spokes are round its middle.</source>
        <translation>Et rutenett følger omrissets første side. Ringer og eiker ligger rundt midten.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Rutenett</translation>
    </message>
    <message>
        <source>Rings and spokes</source>
        <translation>Ringer og eiker</translation>
    </message>
    <message>
        <source>Organic</source>
        <translation>Organisk</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>Kvartalsstørrelse</translation>
    </message>
    <message>
        <source>About how far apart the junctions are.</source>
        <translation>Omtrent hvor langt det er mellom kryssene.</translation>
    </message>
    <message>
        <source>Main street every</source>
        <translation>Hovedgate for hver</translation>
    </message>
    <message>
        <source>Of so many streets side by side, one is a main street.</source>
        <translation>Av så mange gater side om side er én hovedgate.</translation>
    </message>
    <message>
        <source>Another number gives other bends and names.</source>
        <translation>Et annet tall gir andre svinger og navn.</translation>
    </message>
    <message>
        <source>Its start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Its end</source>
        <translation>Slutten</translation>
    </message>
    <message>
        <source>Driving</source>
        <translation>Kjøring</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Påkjøring</translation>
    </message>
    <message>
        <source>Leaving</source>
        <translation>Avkjøring</translation>
    </message>
    <message>
        <source>Slip road on</source>
        <translation>Påkjøringsrampe</translation>
    </message>
    <message>
        <source>Slip road off</source>
        <translation>Avkjøringsrampe</translation>
    </message>
    <message>
        <source>Link road</source>
        <translation>Forbindelsesvei</translation>
    </message>
    <message>
        <source>Joining a motorway</source>
        <translation>Inn på motorvei</translation>
    </message>
    <message>
        <source>Leaving a motorway</source>
        <translation>Ut fra motorvei</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Begge veier</translation>
    </message>
    <message>
        <source>Pavement</source>
        <translation>Fortau</translation>
    </message>
    <message>
        <source>Kerb</source>
        <translation>Kantstein</translation>
    </message>
    <message>
        <source>Shoulder</source>
        <translation>Veiskulder</translation>
    </message>
    <message>
        <source>Hard shoulder</source>
        <translation>Havarifelt</translation>
    </message>
    <message>
        <source>Parking</source>
        <translation>Parkering</translation>
    </message>
    <message>
        <source>Cycling</source>
        <translation>Sykling</translation>
    </message>
    <message>
        <source>Buses</source>
        <translation>Busser</translation>
    </message>
    <message>
        <source>Taxis</source>
        <translation>Drosjer</translation>
    </message>
    <message>
        <source>Shared cars</source>
        <translation>Samkjøring</translation>
    </message>
    <message>
        <source>Trams</source>
        <translation>Trikker</translation>
    </message>
    <message>
        <source>Trains</source>
        <translation>Tog</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Stengt</translation>
    </message>
    <message>
        <source>Road works</source>
        <translation>Veiarbeid</translation>
    </message>
    <message>
        <source>Central strip</source>
        <translation>Midtdeler</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Kant</translation>
    </message>
    <message>
        <source>Verge</source>
        <translation>Veikant</translation>
    </message>
    <message>
        <source>Special %1</source>
        <translation>Spesiell %1</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Heltrukken</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Stiplet</translation>
    </message>
    <message>
        <source>Double solid</source>
        <translation>Dobbel heltrukken</translation>
    </message>
    <message>
        <source>Solid and dashed</source>
        <translation>Heltrukken og stiplet</translation>
    </message>
    <message>
        <source>Dashed and solid</source>
        <translation>Stiplet og heltrukken</translation>
    </message>
    <message>
        <source>Double dashed</source>
        <translation>Dobbel stiplet</translation>
    </message>
    <message>
        <source>Studs</source>
        <translation>Veiknotter</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gress</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Vanlig</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Oransje</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Fiolett</translation>
    </message>
    <message>
        <source>Slow street</source>
        <translation>Lavfartsgate</translation>
    </message>
    <message>
        <source>Urban motorway</source>
        <translation>Bymotorvei</translation>
    </message>
    <message>
        <source>Play street</source>
        <translation>Gatetun</translation>
    </message>
    <message>
        <source>Footway</source>
        <translation>Gangvei</translation>
    </message>
    <message>
        <source>Cycleway</source>
        <translation>Sykkelvei</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Ukjent</translation>
    </message>
    <message>
        <source>Those on the left are 1, 2, 3 outwards, and those on the right -1, -2, -3. The centre line is 0.</source>
        <translation>De til venstre er 1, 2, 3 utover, og de til høyre -1, -2, -3. Midtlinjen er 0.</translation>
    </message>
    <message>
        <source>As in OpenDRIVE.</source>
        <translation>Som i OpenDRIVE.</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>Kubisk</translation>
    </message>
    <message>
        <source>A value that changes along a street.</source>
        <translation>En verdi som endrer seg langs en gate.</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Stykke</translation>
    </message>
    <message>
        <source>A part of a reference line.</source>
        <translation>En del av en referanselinje.</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Bue</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Spiral</translation>
    </message>
    <message>
        <source>Parametric cubic</source>
        <translation>Parametrisk kubisk</translation>
    </message>
    <message>
        <source>One lane, up to where the lanes next change.</source>
        <translation>Ett kjørefelt, fram til der feltene endres neste gang.</translation>
    </message>
    <message>
        <source>Where its section begins. The lanes that begin at one place lie side by side.</source>
        <translation>Der seksjonen begynner. Kjørefelt som begynner samme sted, ligger side om side.</translation>
    </message>
    <message>
        <source>What it is for.</source>
        <translation>Hva det brukes til.</translation>
    </message>
    <message>
        <source>Its width all along its section.</source>
        <translation>Bredden i hele seksjonen.</translation>
    </message>
    <message>
        <source>Varies</source>
        <translation>Varierer</translation>
    </message>
    <message>
        <source>What is painted at the outer edge of a lane.</source>
        <translation>Det som er malt i ytterkanten av et kjørefelt.</translation>
    </message>
    <message>
        <source>It goes on to the lane’s next line, or to the end of its section.</source>
        <translation>Den fortsetter til feltets neste linje, eller til slutten av seksjonen.</translation>
    </message>
    <message>
        <source>How it is painted.</source>
        <translation>Hvordan den er malt.</translation>
    </message>
    <message>
        <source>A part of a street that has a kind and a limit of its own.</source>
        <translation>En del av en gate som har egen type og fartsgrense.</translation>
    </message>
    <message>
        <source>It goes on to the next.</source>
        <translation>Den fortsetter til den neste.</translation>
    </message>
    <message>
        <source>What kind of road it is.</source>
        <translation>Hva slags vei det er.</translation>
    </message>
    <message>
        <source>The limit from there on.</source>
        <translation>Fartsgrensen derfra.</translation>
    </message>
    <message>
        <source>The street’s</source>
        <translation>Som gata</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Forbindelse</translation>
    </message>
    <message>
        <source>A way into a street from another.</source>
        <translation>En vei inn i en gate fra en annen.</translation>
    </message>
    <message>
        <source>The street that traffic comes from.</source>
        <translation>Gata trafikken kommer fra.</translation>
    </message>
    <message>
        <source>The end that it leads to.</source>
        <translation>Enden den fører til.</translation>
    </message>
    <message>
        <source>“%1” is left out, because it is not a car.</source>
        <translation>«%1» utelates, fordi det ikke er en bil.</translation>
    </message>
    <message>
        <source>The level crossing at “%1” has no barriers that move.</source>
        <translation>Planovergangen ved «%1» har ingen bommer som beveger seg.</translation>
    </message>
    <message>
        <source>The exercise “%1” is left out.</source>
        <translation>Øvelsen «%1» utelates.</translation>
    </message>
    <message>
        <source>Export again, and choose it.</source>
        <translation>Eksporter på nytt, og velg den.</translation>
    </message>
    <message numerus="yes">
        <source>%n car(s) of “%1” are left out.</source>
        <translation>
            <numerusform>%n bil fra «%1» utelates.</numerusform>
            <numerusform>%n biler fra «%1» utelates.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow more cars in traffic.</source>
        <translation>Tillat flere biler i trafikken.</translation>
    </message>
    <message>
        <source>The pedestrians of “%1” are left out.</source>
        <translation>Fotgjengerne i «%1» utelates.</translation>
    </message>
    <message>
        <source>Those that are placed one by one are written.</source>
        <translation>De som er plassert enkeltvis, blir skrevet.</translation>
    </message>
    <message>
        <source>The random delay of “%1” is fixed at its mean.</source>
        <translation>Den tilfeldige forsinkelsen til «%1» settes fast til gjennomsnittet.</translation>
    </message>
    <message>
        <source>The variation “%1” is left out, so every run is alike.</source>
        <translation>Variasjonen «%1» utelates, så alle kjøringer blir like.</translation>
    </message>
    <message>
        <source>The briefing, the objectives and the marking of “%1” are left out.</source>
        <translation>Orienteringen, målene og vurderingen i «%1» utelates.</translation>
    </message>
    <message>
        <source>“%1” starts where its car stands, and not at its later starting place.</source>
        <translation>«%1» starter der bilen står, og ikke på det senere startstedet.</translation>
    </message>
    <message>
        <source>The trigger “%1” is left out, because %2 cannot say this: %3</source>
        <translation>Utløseren «%1» utelates, fordi %2 ikke kan uttrykke dette: %3</translation>
    </message>
    <message>
        <source>An action of “%1” is left out, because %2 cannot do it: %3.</source>
        <translation>En handling i «%1» utelates, fordi %2 ikke kan utføre den: %3.</translation>
    </message>
    <message>
        <source>The id of the exercise whose triggers are written. By default it is the first.</source>
        <translation>Id-en til øvelsen som utløserne skrives fra. Standard er den første.</translation>
    </message>
    <message>
        <source>The first exercise</source>
        <translation>Den første øvelsen</translation>
    </message>
    <message>
        <source>Most cars in traffic</source>
        <translation>Maks biler i trafikken</translation>
    </message>
    <message>
        <source>No more of those that only drive about are written. Each gets a fixed round.</source>
        <translation>Det skrives ikke flere enn dette av dem som bare kjører omkring. Hver får en fast runde.</translation>
    </message>
    <message>
        <source>OpenDS’s traffic keeps to fixed paths. It stops for red lights and for what is ahead, but does not give way.</source>
        <translation>Trafikken i OpenDS følger faste baner. Den stopper for rødt lys og for det som er foran, men viker ikke.</translation>
    </message>
    <message>
        <source>“%1” crosses without moving arms and legs.</source>
        <translation>«%1» krysser uten å bevege armer og bein.</translation>
    </message>
    <message>
        <source>The lights of “%1” do not start late.</source>
        <translation>Lysene i «%1» får ikke forsinket start.</translation>
    </message>
    <message>
        <source>OpenDS 3 starts with lights that turn green only for its driver.</source>
        <translation>OpenDS 3 starter med lys som bare blir grønne for føreren.</translation>
    </message>
    <message>
        <source>Press A there to run their phases.</source>
        <translation>Trykk A der for å kjøre fasene.</translation>
    </message>
    <message>
        <source>The lights for pedestrians are dark.</source>
        <translation>Lysene for fotgjengere er mørke.</translation>
    </message>
    <message>
        <source>A driving task with the town’s meshes and roads, the car, traffic, weather and triggers. Copy its folder “assets” over OpenDS’s own.</source>
        <translation>En kjøreoppgave med byens 3D-modeller og veier, bilen, trafikk, vær og utløsere. Kopier mappen «assets» over den i OpenDS.</translation>
    </message>
    <message>
        <source>OpenDS needs a car for its driver.</source>
        <translation>OpenDS trenger en bil til føreren.</translation>
    </message>
    <message>
        <source>Place a car from the library on a street.</source>
        <translation>Plasser en bil fra biblioteket på en gate.</translation>
    </message>
    <message>
        <source>The student has no car, so OpenDS’s driver gets “%1”.</source>
        <translation>Eleven har ingen bil, så føreren i OpenDS får «%1».</translation>
    </message>
    <message>
        <source>Writing the driving task</source>
        <translation>Skriver kjøreoppgaven</translation>
    </message>
    <message>
        <source>The road users with their routes, the lights, the weather and an exercise’s triggers, with an OpenDRIVE file beside it. For esmini and the like.</source>
        <translation>Trafikantene med rutene sine, lysene, været og utløserne i en øvelse, med en OpenDRIVE-fil ved siden av. For esmini og lignende.</translation>
    </message>
    <message>
        <source>Writing the road users and the triggers</source>
        <translation>Skriver trafikantene og utløserne</translation>
    </message>
    <message>
        <source>Each car has a route and a speed. Whether it heeds lights, signs and other cars is up to the simulator.</source>
        <translation>Hver bil har en rute og en fart. Om den tar hensyn til lys, skilt og andre biler, er opp til simulatoren.</translation>
    </message>
    <message>
        <source>It has no road users, so nothing will move in it.</source>
        <translation>Det har ingen trafikanter, så ingenting vil bevege seg.</translation>
    </message>
    <message>
        <source>Place a car, or traffic, from the library.</source>
        <translation>Plasser en bil, eller trafikk, fra biblioteket.</translation>
    </message>
    <message>
        <source>The route of “%1” turns back onto the same road, which esmini cannot follow.</source>
        <translation>Ruten til «%1» snur tilbake på samme vei, noe esmini ikke kan følge.</translation>
    </message>
    <message>
        <source>Lead it round a block.</source>
        <translation>Led den rundt et kvartal.</translation>
    </message>
    <message>
        <source>Stocks and agents</source>
        <translation>Beholdninger og agenter</translation>
    </message>
    <message>
        <source>Move on the Diagram</source>
        <translation>Flytt i diagrammet</translation>
    </message>
    <message>
        <source>Join “%1”</source>
        <translation>Forbind «%1»</translation>
    </message>
    <message>
        <source>A slider is set by the player, so nothing can be linked into it.</source>
        <translation>En glidebryter stilles av spilleren, så ingenting kan kobles inn i den.</translation>
    </message>
    <message>
        <source>Link to “%1”</source>
        <translation>Koble til «%1»</translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>Dyr</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Skog</translation>
    </message>
    <message>
        <source>“%1” of “%2”</source>
        <translation>«%1» i «%2»</translation>
    </message>
    <message>
        <source>The agent already has something of that name.</source>
        <translation>Agenten har allerede noe med det navnet.</translation>
    </message>
    <message>
        <source>Another part of the model has the same name.</source>
        <translation>En annen del av modellen har samme navn.</translation>
    </message>
    <message>
        <source>Rename one of them.</source>
        <translation>Gi en av dem nytt navn.</translation>
    </message>
    <message>
        <source>It starts with more than its limit.</source>
        <translation>Den starter med flere enn grensen.</translation>
    </message>
    <message>
        <source>Raise “At most”, or start with fewer.</source>
        <translation>Øk «Høyst», eller start med færre.</translation>
    </message>
    <message>
        <source>Rule %1 of “%2”</source>
        <translation>Regel %1 i «%2»</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 rules.</source>
        <translation>Den har flere regler enn grensen på %1.</translation>
    </message>
    <message>
        <source>Split it into two kinds.</source>
        <translation>Del den i to typer.</translation>
    </message>
    <message>
        <source>“%1” has nothing that suits it.</source>
        <translation>«%1» har ingenting som passer.</translation>
    </message>
    <message>
        <source>Choose something from its list.</source>
        <translation>Velg noe fra listen.</translation>
    </message>
    <message>
        <source>It goes on from the rule above, and there is none.</source>
        <translation>Den fortsetter fra regelen over, men det finnes ingen.</translation>
    </message>
    <message>
        <source>Choose another occasion.</source>
        <translation>Velg en annen anledning.</translation>
    </message>
    <message>
        <source>“%1” has no attribute “%2”.</source>
        <translation>«%1» har ikke noe attributt «%2».</translation>
    </message>
    <message>
        <source>Add it, or choose another.</source>
        <translation>Legg det til, eller velg et annet.</translation>
    </message>
    <message>
        <source>There is no other agent here.</source>
        <translation>Det er ingen annen agent her.</translation>
    </message>
    <message>
        <source>Use it when near, or on a collision with, a kind.</source>
        <translation>Bruk det nær en agenttype, eller ved kollisjon med en.</translation>
    </message>
    <message>
        <source>It has nothing to choose between.</source>
        <translation>Den har ingenting å velge mellom.</translation>
    </message>
    <message>
        <source>Add some choices, under its rules.</source>
        <translation>Legg til noen valg, under reglene.</translation>
    </message>
    <message>
        <source>“%1” has no rule for the message “%2”.</source>
        <translation>«%1» har ingen regel for meldingen «%2».</translation>
    </message>
    <message>
        <source>Give it a rule “On a message” with the same words.</source>
        <translation>Gi den en regel «Ved en melding» med de samme ordene.</translation>
    </message>
    <message>
        <source>It has no members.</source>
        <translation>Den har ingen medlemmer.</translation>
    </message>
    <message>
        <source>Type their names, with commas between.</source>
        <translation>Skriv navnene, med komma mellom.</translation>
    </message>
    <message>
        <source>Another dimension has the same name.</source>
        <translation>En annen dimensjon har samme navn.</translation>
    </message>
    <message>
        <source>Another macro has the same name.</source>
        <translation>En annen makro har samme navn.</translation>
    </message>
    <message>
        <source>The model has more than the limit of %L1 values.</source>
        <translation>Modellen har flere verdier enn grensen på %L1.</translation>
    </message>
    <message>
        <source>Make its arrays smaller, or call fewer macros.</source>
        <translation>Gjør matrisene mindre, eller kall færre makroer.</translation>
    </message>
    <message>
        <source>Type a number or a formula.</source>
        <translation>Skriv et tall eller en formel.</translation>
    </message>
    <message>
        <source>A chance goes from 0 to 1.</source>
        <translation>En sannsynlighet går fra 0 til 1.</translation>
    </message>
    <message>
        <source>The macro “%1” calls itself.</source>
        <translation>Makroen «%1» kaller seg selv.</translation>
    </message>
    <message>
        <source>Use a stock to repeat something.</source>
        <translation>Bruk en beholdning for å gjenta noe.</translation>
    </message>
    <message>
        <source>It has too many functions inside each other.</source>
        <translation>Den har for mange funksjoner inni hverandre.</translation>
    </message>
    <message>
        <source>“%1” remembers the past, which one agent or cell cannot do with it.</source>
        <translation>«%1» husker fortiden, og kan ikke brukes slik av én agent eller celle.</translation>
    </message>
    <message>
        <source>Use it in a model variable, or keep the value in an attribute.</source>
        <translation>Bruk den i en modellvariabel, eller ta vare på verdien i et attributt.</translation>
    </message>
    <message>
        <source>The order has to be a plain number from 1 to %1.</source>
        <translation>Ordenen må være et rent tall fra 1 til %1.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n dimension(s).</source>
        <translation>
            <numerusform>«%1» har %n dimensjon.</numerusform>
            <numerusform>«%1» har %n dimensjoner.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give it as many subscripts.</source>
        <translation>Gi den like mange indekser.</translation>
    </message>
    <message>
        <source>“%1” is not in the dimension “%2”.</source>
        <translation>«%1» er ikke i dimensjonen «%2».</translation>
    </message>
    <message>
        <source>“%1” needs a place here, which only agents and fields have.</source>
        <translation>«%1» trenger et sted her, og det har bare agenter og felt.</translation>
    </message>
    <message>
        <source>Use it in a rule or a field.</source>
        <translation>Bruk den i en regel eller et felt.</translation>
    </message>
    <message>
        <source>“%1” is no agent here.</source>
        <translation>«%1» er ingen agent her.</translation>
    </message>
    <message>
        <source>“other” is the agent that a rule is near or collides with, and “my” the rule’s own.</source>
        <translation>«other» er agenten en regel er nær eller kolliderer med, og «my» er regelens egen.</translation>
    </message>
    <message>
        <source>Add it on the kind’s sheet, or correct the name.</source>
        <translation>Legg det til på agenttypens ark, eller rett navnet.</translation>
    </message>
    <message>
        <source>“%1” is an array, so it has many values here.</source>
        <translation>«%1» er en matrise, så den har mange verdier her.</translation>
    </message>
    <message>
        <source>Name a member in brackets after it, or use sum, mean, min or max.</source>
        <translation>Oppgi et medlem i hakeparentes etter den, eller bruk sum, mean, min eller max.</translation>
    </message>
    <message>
        <source>“%1” has no value called “%2”.</source>
        <translation>«%1» har ingen verdi som heter «%2».</translation>
    </message>
    <message>
        <source>Nothing is called “%1”.</source>
        <translation>Ingenting heter «%1».</translation>
    </message>
    <message>
        <source>It is defined in a circle, where each needs the next: %1.</source>
        <translation>Den er definert i en sirkel, der hver trenger den neste: %1.</translation>
    </message>
    <message>
        <source>Put a stock or a delay with a start of its own in the circle.</source>
        <translation>Sett inn en beholdning eller en forsinkelse med egen startverdi i sirkelen.</translation>
    </message>
    <message>
        <source>A model can have only one time.</source>
        <translation>En modell kan bare ha én tid.</translation>
    </message>
    <message>
        <source>It stops before it starts.</source>
        <translation>Den stopper før den starter.</translation>
    </message>
    <message>
        <source>Make Stop later.</source>
        <translation>Sett Stopp senere.</translation>
    </message>
    <message>
        <source>It would take more than %L1 steps a second.</source>
        <translation>Den ville tatt mer enn %L1 steg i sekundet.</translation>
    </message>
    <message>
        <source>Make the step longer, or let a unit take longer.</source>
        <translation>Gjør steget lengre, eller la en enhet ta lengre tid.</translation>
    </message>
    <message>
        <source>Its history would have more than the limit of %L1 values.</source>
        <translation>Historikken ville fått flere verdier enn grensen på %L1.</translation>
    </message>
    <message>
        <source>Make the step longer, or stop earlier.</source>
        <translation>Gjør steget lengre, eller stopp tidligere.</translation>
    </message>
    <message>
        <source>There is no dimension called “%1”.</source>
        <translation>Det finnes ingen dimensjon som heter «%1».</translation>
    </message>
    <message>
        <source>Add it from the diagram, or correct the name.</source>
        <translation>Legg den til fra diagrammet, eller rett navnet.</translation>
    </message>
    <message>
        <source>Its minimum is more than its maximum.</source>
        <translation>Minimum er større enn maksimum.</translation>
    </message>
    <message>
        <source>“%1” is inside a macro.</source>
        <translation>«%1» er inni en makro.</translation>
    </message>
    <message>
        <source>Choose another stock.</source>
        <translation>Velg en annen beholdning.</translation>
    </message>
    <message>
        <source>“%1” is an array, and this flow is not.</source>
        <translation>«%1» er en matrise, men det er ikke denne strømmen.</translation>
    </message>
    <message>
        <source>Make it an array over the same dimensions.</source>
        <translation>Gjør den til en matrise over de samme dimensjonene.</translation>
    </message>
    <message>
        <source>It has no member “%1”.</source>
        <translation>Den har ikke noe medlem «%1».</translation>
    </message>
    <message>
        <source>Name one, such as “%1”.</source>
        <translation>Oppgi ett, for eksempel «%1».</translation>
    </message>
    <message>
        <source>Another module has the same name.</source>
        <translation>En annen modul har samme navn.</translation>
    </message>
    <message>
        <source>“%1” has no place.</source>
        <translation>«%1» har ikke noe sted.</translation>
    </message>
    <message>
        <source>Name a kind of agent, a marker, a zone, or a stock that has a place.</source>
        <translation>Oppgi en agenttype, en markør, en sone eller en beholdning som har et sted.</translation>
    </message>
    <message>
        <source>“nearest” needs a kind of agent first.</source>
        <translation>«nearest» trenger en agenttype først.</translation>
    </message>
    <message>
        <source>Write such as nearest(Wolf, energy).</source>
        <translation>Skriv for eksempel nearest(Ulv, energi).</translation>
    </message>
    <message>
        <source>“learnt” needs one of the kind’s choices.</source>
        <translation>«learnt» trenger et av agenttypens valg.</translation>
    </message>
    <message>
        <source>Write such as learnt(Rest).</source>
        <translation>Skriv for eksempel learnt(Hvile).</translation>
    </message>
    <message>
        <source>Chance and time</source>
        <translation>Tilfeldighet og tid</translation>
    </message>
    <message>
        <source>True by chance, at each step</source>
        <translation>Tilfeldig sann, i hvert steg</translation>
    </message>
    <message>
        <source>A random number</source>
        <translation>Et tilfeldig tall</translation>
    </message>
    <message>
        <source>The model’s time</source>
        <translation>Modellens tid</translation>
    </message>
    <message>
        <source>True at intervals</source>
        <translation>Sann med jevne mellomrom</translation>
    </message>
    <message>
        <source>0, and then 1 from time 10</source>
        <translation>0, og så 1 fra tid 10</translation>
    </message>
    <message>
        <source>One thing or another</source>
        <translation>Det ene eller det andre</translation>
    </message>
    <message>
        <source>The past</source>
        <translation>Fortiden</translation>
    </message>
    <message>
        <source>Some time ago</source>
        <translation>For en tid siden</translation>
    </message>
    <message>
        <source>The mean between two times ago</source>
        <translation>Snittet mellom to tidligere tidspunkter</translation>
    </message>
    <message>
        <source>The most so far</source>
        <translation>Det høyeste så langt</translation>
    </message>
    <message>
        <source>Agents and places</source>
        <translation>Agenter og steder</translation>
    </message>
    <message>
        <source>The mean of all</source>
        <translation>Snittet av alle</translation>
    </message>
    <message>
        <source>How many it is true of</source>
        <translation>Hvor mange det gjelder for</translation>
    </message>
    <message>
        <source>How many are within 10 m</source>
        <translation>Hvor mange som er innenfor 10 m</translation>
    </message>
    <message>
        <source>How far the nearest is</source>
        <translation>Avstanden til den nærmeste</translation>
    </message>
    <message>
        <source>A value of the nearest</source>
        <translation>En verdi hos den nærmeste</translation>
    </message>
    <message>
        <source>The ground’s height</source>
        <translation>Bakkens høyde</translation>
    </message>
    <message>
        <source>Its slope, in degrees</source>
        <translation>Hellingen, i grader</translation>
    </message>
    <message>
        <source>The depth of water</source>
        <translation>Vanndybden</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Kanin</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Sau</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Ulv</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Hjort</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosk</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Fugl</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Sommerfugl</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisk</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Båt</translation>
    </message>
    <message>
        <source>Lily pad</source>
        <translation>Nøkkeroseblad</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>The model’s history has reached the limit of %L1 values. Give it a stop time, or a longer step.</source>
        <translation>Modellens historikk har nådd grensen på %L1 verdier. Gi den en stopptid eller et lengre steg.</translation>
    </message>
    <message>
        <source>At time %1: %2</source>
        <translation>Ved tid %1: %2</translation>
    </message>
    <message>
        <source>%1 gives no number, as 0 / 0 or the root of a negative number does. Guard its formula with “if”, or use safediv.</source>
        <translation>%1 gir ikke noe tall, slik som 0 / 0 eller roten av et negativt tall. Sikre formelen med «if», eller bruk safediv.</translation>
    </message>
    <message>
        <source>%1 sets off spawning and removing that never ends. Give one of those rules an “if”.</source>
        <translation>%1 setter i gang oppretting og fjerning som aldri tar slutt. Gi en av de reglene en «if».</translation>
    </message>
    <message>
        <source>The start of “%1”</source>
        <translation>Starten til «%1»</translation>
    </message>
    <message>
        <source>%1 makes more of “%2” than its limit of %3. Hold their numbers down, or raise “At most” on its sheet.</source>
        <translation>%1 lager flere «%2» enn grensen på %3. Hold antallet nede, eller øk «Høyst» på arket.</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Modellen</translation>
    </message>
    <message>
        <source>Sweep as CSV</source>
        <translation>Parameterserie som CSV</translation>
    </message>
    <message>
        <source>Runs a sweep, and writes every value at every step of every run.</source>
        <translation>Kjører en parameterserie og skriver hver verdi i hvert steg av hver kjøring.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Parameterserie</translation>
    </message>
    <message>
        <source>The id of the sweep. By default it is the first.</source>
        <translation>Id-en til parameterserien. Standard er den første.</translation>
    </message>
    <message>
        <source>The first sweep</source>
        <translation>Den første parameterserien</translation>
    </message>
    <message>
        <source>The scenario has no such sweep.</source>
        <translation>Scenarioet har ingen slik parameterserie.</translation>
    </message>
    <message>
        <source>Add one in the Sweeps panel.</source>
        <translation>Legg til en i panelet Parameterserier.</translation>
    </message>
    <message>
        <source>Running the sweep</source>
        <translation>Kjører parameterserien</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Kjøringer</translation>
    </message>
    <message>
        <source>Run %1 ended early.</source>
        <translation>Kjøring %1 sluttet for tidlig.</translation>
    </message>
    <message>
        <source>%1 (set)</source>
        <translation>%1 (angitt)</translation>
    </message>
    <message>
        <source>There is no model that can be run.</source>
        <translation>Det finnes ingen modell som kan kjøres.</translation>
    </message>
    <message>
        <source>Add a stock or some agents, and mend any problems.</source>
        <translation>Legg til en beholdning eller noen agenter, og rett eventuelle problemer.</translation>
    </message>
    <message>
        <source>A parameter of “%1” is not one number.</source>
        <translation>En parameter i «%1» er ikke ett enkelt tall.</translation>
    </message>
    <message>
        <source>Choose a slider, a variable or a stock that is no array.</source>
        <translation>Velg en glidebryter, variabel eller beholdning som ikke er en matrise.</translation>
    </message>
    <message>
        <source>The runs of “%1” would never end.</source>
        <translation>Kjøringene i «%1» ville aldri tatt slutt.</translation>
    </message>
    <message>
        <source>Set Stop on its sheet.</source>
        <translation>Angi Stopp på arket.</translation>
    </message>
    <message>
        <source>“%1” is past the limit of %L2 runs or %L3 values.</source>
        <translation>«%1» er over grensen på %L2 kjøringer eller %L3 verdier.</translation>
    </message>
    <message>
        <source>Use fewer values or seeds, or stop earlier.</source>
        <translation>Bruk færre verdier eller frø, eller stopp tidligere.</translation>
    </message>
    <message>
        <source>A scenario can have only one habitat.</source>
        <translation>Et scenario kan bare ha ett leveområde.</translation>
    </message>
    <message>
        <source>Delete one, and make the other larger.</source>
        <translation>Slett det ene, og gjør det andre større.</translation>
    </message>
    <message>
        <source>“%1” would have more than the limit of %L2 cells, so they are made larger.</source>
        <translation>«%1» ville fått flere celler enn grensen på %L2, så de gjøres større.</translation>
    </message>
    <message>
        <source>Raise its cell size.</source>
        <translation>Øk cellestørrelsen.</translation>
    </message>
    <message>
        <source>“%1” is outside the habitat, where no agent can be.</source>
        <translation>«%1» er utenfor leveområdet, der ingen agent kan være.</translation>
    </message>
    <message>
        <source>Move it, or make the habitat larger.</source>
        <translation>Flytt den, eller gjør leveområdet større.</translation>
    </message>
    <message>
        <source>“%1” cannot be shown.</source>
        <translation>«%1» kan ikke vises.</translation>
    </message>
    <message>
        <source>Choose a stock that is no array, and set “Full at”.</source>
        <translation>Velg en beholdning som ikke er en matrise, og angi «Full ved».</translation>
    </message>
    <message>
        <source>“%1” is on a slope, where water cannot lie.</source>
        <translation>«%1» er i en skråning, der vann ikke kan bli liggende.</translation>
    </message>
    <message>
        <source>Sculpt a hollow under it, or move it into one.</source>
        <translation>Form en grop under den, eller flytt den til en grop.</translation>
    </message>
    <message>
        <source>“%1” is inside itself.</source>
        <translation>«%1» er inni seg selv.</translation>
    </message>
    <message>
        <source>Put it in the main model.</source>
        <translation>Legg den i hovedmodellen.</translation>
    </message>
    <message>
        <source>At every step</source>
        <translation>I hvert steg</translation>
    </message>
    <message>
        <source>When near</source>
        <translation>Når den er nær</translation>
    </message>
    <message>
        <source>…and then</source>
        <translation>…og så</translation>
    </message>
    <message>
        <source>…otherwise</source>
        <translation>…ellers</translation>
    </message>
    <message>
        <source>On a collision</source>
        <translation>Ved en kollisjon</translation>
    </message>
    <message>
        <source>On a message</source>
        <translation>Ved en melding</translation>
    </message>
    <message>
        <source>When the run starts</source>
        <translation>Når kjøringen starter</translation>
    </message>
    <message>
        <source>When it is spawned</source>
        <translation>Når den opprettes</translation>
    </message>
    <message>
        <source>When it is removed</source>
        <translation>Når den fjernes</translation>
    </message>
    <message>
        <source>When it is used</source>
        <translation>Når den brukes</translation>
    </message>
    <message>
        <source>When used near</source>
        <translation>Når den brukes nær</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>Vandre</translation>
    </message>
    <message>
        <source>Move ahead</source>
        <translation>Gå framover</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>Oppsøk</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Flykt</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Flokk</translation>
    </message>
    <message>
        <source>Follow a path</source>
        <translation>Følg en sti</translation>
    </message>
    <message>
        <source>Face a heading</source>
        <translation>Snu mot en kurs</translation>
    </message>
    <message>
        <source>Avoid obstacles and edges</source>
        <translation>Unngå hindringer og kanter</translation>
    </message>
    <message>
        <source>Keep on or in</source>
        <translation>Hold seg på eller i</translation>
    </message>
    <message>
        <source>Go to a neighbouring cell</source>
        <translation>Gå til en nabocelle</translation>
    </message>
    <message>
        <source>Go to any empty cell</source>
        <translation>Gå til en vilkårlig tom celle</translation>
    </message>
    <message>
        <source>Walk on the ground</source>
        <translation>Gå på bakken</translation>
    </message>
    <message>
        <source>Swim</source>
        <translation>Svøm</translation>
    </message>
    <message>
        <source>Fly at a height</source>
        <translation>Fly i en høyde</translation>
    </message>
    <message>
        <source>Add to an attribute</source>
        <translation>Øk et attributt</translation>
    </message>
    <message>
        <source>Set an attribute</source>
        <translation>Angi et attributt</translation>
    </message>
    <message>
        <source>Change its look</source>
        <translation>Endre utseende</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Opprett</translation>
    </message>
    <message>
        <source>Remove itself</source>
        <translation>Fjern seg selv</translation>
    </message>
    <message>
        <source>Remove the other</source>
        <translation>Fjern den andre</translation>
    </message>
    <message>
        <source>Bring the other here</source>
        <translation>Hent den andre hit</translation>
    </message>
    <message>
        <source>Take from a stock or field</source>
        <translation>Ta fra beholdning eller felt</translation>
    </message>
    <message>
        <source>Give to a stock or field</source>
        <translation>Gi til beholdning eller felt</translation>
    </message>
    <message>
        <source>Set a stock, field or slider</source>
        <translation>Angi beholdning, felt eller glidebryter</translation>
    </message>
    <message>
        <source>Replace a flow’s formula</source>
        <translation>Bytt formelen til en strøm</translation>
    </message>
    <message>
        <source>Send a message</source>
        <translation>Send en melding</translation>
    </message>
    <message>
        <source>Tell the player</source>
        <translation>Si fra til spilleren</translation>
    </message>
    <message>
        <source>Choose by chance</source>
        <translation>Velg tilfeldig</translation>
    </message>
    <message>
        <source>Choose the best score</source>
        <translation>Velg beste poengsum</translation>
    </message>
    <message>
        <source>Reward its choice</source>
        <translation>Belønn valget</translation>
    </message>
    <message>
        <source>A plugin’s behaviour</source>
        <translation>Atferd fra et programtillegg</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>fart</translation>
    </message>
    <message>
        <source>size</source>
        <translation>størrelse</translation>
    </message>
    <message>
        <source>When something happens, and if something is so, then it acts.</source>
        <translation>Når noe skjer, og hvis noe stemmer, så handler den.</translation>
    </message>
    <message>
        <source>“And then” is for those for whom the row above worked. “Otherwise” is for those for whom it did not.</source>
        <translation>«Og så» gjelder dem som raden over virket for. «Ellers» gjelder dem den ikke virket for.</translation>
    </message>
    <message>
        <source>Whom</source>
        <translation>Hvem</translation>
    </message>
    <message>
        <source>The nearest of these is “the other”.</source>
        <translation>Den nærmeste av disse er «den andre».</translation>
    </message>
    <message>
        <source>In metres. To a place, it is measured to its edge.</source>
        <translation>I meter. Til et sted måles det til kanten.</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Melding</translation>
    </message>
    <message>
        <source>The words that were sent. Formulas call its number “message”.</source>
        <translation>Ordene som ble sendt. I formler heter tallet «message».</translation>
    </message>
    <message>
        <source>Such as energy &gt; 5 and chance(10 %).</source>
        <translation>For eksempel energi &gt; 5 and chance(10 %).</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Alltid</translation>
    </message>
    <message>
        <source>What it does.</source>
        <translation>Hva den gjør.</translation>
    </message>
    <message>
        <source>A young one of its own kind inherits its attributes.</source>
        <translation>En unge av samme type arver attributtene.</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>Sin egen</translation>
    </message>
    <message>
        <source>The nearest of a kind, a place, or where a field is strongest.</source>
        <translation>Den nærmeste av en type, et sted, eller der et felt er sterkest.</translation>
    </message>
    <message>
        <source>The other</source>
        <translation>Den andre</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Sti</translation>
    </message>
    <message>
        <source>It goes round and round a trail. At the end of any other line it turns back.</source>
        <translation>Den går rundt og rundt i en løype. I enden av andre linjer snur den.</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Hvilken</translation>
    </message>
    <message>
        <source>To take from or give to a stock that has a place, it has to be there.</source>
        <translation>For å ta fra eller gi til en beholdning som har et sted, må den være der.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Strøm</translation>
    </message>
    <message>
        <source>It keeps the new formula until a rule gives it another.</source>
        <translation>Den beholder den nye formelen til en regel gir den en annen.</translation>
    </message>
    <message>
        <source>A behaviour that has been added to the scenario.</source>
        <translation>En atferd som er lagt til i scenarioet.</translation>
    </message>
    <message>
        <source>Its words.</source>
        <translation>Ordene.</translation>
    </message>
    <message>
        <source>One of its attributes.</source>
        <translation>Et av attributtene.</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>Lagres i</translation>
    </message>
    <message>
        <source>The attribute that gains what is taken, or loses what is given.</source>
        <translation>Attributtet som får det som tas, eller mister det som gis.</translation>
    </message>
    <message>
        <source>No attribute</source>
        <translation>Uten attributt</translation>
    </message>
    <message>
        <source>Its new colour.</source>
        <translation>Den nye fargen.</translation>
    </message>
    <message>
        <source>Its kind’s</source>
        <translation>Som agenttypen</translation>
    </message>
    <message>
        <source>Its new model.</source>
        <translation>Den nye modellen.</translation>
    </message>
    <message>
        <source>In metres per unit of time.</source>
        <translation>I meter per tidsenhet.</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grader</translation>
    </message>
    <message>
        <source>Clockwise. A heading counts from north.</source>
        <translation>Med klokka. En kurs regnes fra nord.</translation>
    </message>
    <message>
        <source>How far it looks ahead, how far it jumps, or how high it flies.</source>
        <translation>Hvor langt fram den ser, hvor langt den hopper, eller hvor høyt den flyr.</translation>
    </message>
    <message>
        <source>Each time that the rule fires. It may be a formula.</source>
        <translation>Hver gang regelen utløses. Det kan være en formel.</translation>
    </message>
    <message>
        <source>Per unit of time, not per step</source>
        <translation>Per tidsenhet, ikke per steg</translation>
    </message>
    <message>
        <source>For what goes on, such as grazing or hunger. It then does not depend on the model’s step.</source>
        <translation>For det som pågår, som beiting eller sult. Da avhenger det ikke av modellens steg.</translation>
    </message>
    <message>
        <source>A number or a formula. With none, a flow has its own again.</source>
        <translation>Et tall eller en formel. Står det tomt, får en strøm sin egen tilbake.</translation>
    </message>
    <message>
        <source>A formula</source>
        <translation>En formel</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rekkevidde</translation>
    </message>
    <message>
        <source>How many metres it sees, or its message carries.</source>
        <translation>Hvor mange meter den ser, eller meldingen når.</translation>
    </message>
    <message>
        <source>Gather</source>
        <translation>Samling</translation>
    </message>
    <message>
        <source>How much it turns towards its neighbours in a step.</source>
        <translation>Hvor mye den svinger mot naboene i ett steg.</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Samme kurs</translation>
    </message>
    <message>
        <source>How much it turns the way that they are heading.</source>
        <translation>Hvor mye den svinger i retningen de har.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Unnvikelse</translation>
    </message>
    <message>
        <source>How much it turns from those that are too close.</source>
        <translation>Hvor mye den svinger bort fra dem som er for nær.</translation>
    </message>
    <message>
        <source>Closer than so many metres is too close.</source>
        <translation>Nærmere enn så mange meter er for nær.</translation>
    </message>
    <message>
        <source>%1, if %2: %3</source>
        <translation>%1, hvis %2: %3</translation>
    </message>
    <message>
        <source>Habitat</source>
        <translation>Leveområde</translation>
    </message>
    <message>
        <source>The rectangle that all agents and fields live in. A scenario needs only one.</source>
        <translation>Rektangelet som alle agenter og felt lever i. Et scenario trenger bare ett.</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agenter</translation>
    </message>
    <message>
        <source>From west to east.</source>
        <translation>Fra vest til øst.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Dybde</translation>
    </message>
    <message>
        <source>From south to north.</source>
        <translation>Fra sør til nord.</translation>
    </message>
    <message>
        <source>Of fields, and of agents that go from cell to cell.</source>
        <translation>For felt, og for agenter som går fra celle til celle.</translation>
    </message>
    <message>
        <source>Wraps round</source>
        <translation>Går rundt</translation>
    </message>
    <message>
        <source>What leaves at one edge comes in at the other.</source>
        <translation>Det som går ut ved én kant, kommer inn ved den andre.</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Ryddet</translation>
    </message>
    <message>
        <source>No woods or other scattered things hide the agents.</source>
        <translation>Verken skog eller andre spredte ting skjuler agentene.</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>Kalles</translation>
    </message>
    <message>
        <source>What formulas call it.</source>
        <translation>Hva det heter i formler.</translation>
    </message>
    <message>
        <source>A name</source>
        <translation>Et navn</translation>
    </message>
    <message>
        <source>Kind of agent</source>
        <translation>Agenttype</translation>
    </message>
    <message>
        <source>An animal such as a rabbit, a wolf or a bird, a person, or a market: its look, its attributes and its rules.</source>
        <translation>Et dyr som en kanin, en ulv eller en fugl, en person eller et marked: utseende, attributter og regler.</translation>
    </message>
    <message>
        <source>How many there are</source>
        <translation>Hvor mange det er</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Attributt</translation>
    </message>
    <message>
        <source>A number that each agent has.</source>
        <translation>Et tall som hver agent har.</translation>
    </message>
    <message>
        <source>Such as 5, or random(1, 10).</source>
        <translation>For eksempel 5 eller random(1, 10).</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Valg</translation>
    </message>
    <message>
        <source>Something that an agent can choose.</source>
        <translation>Noe en agent kan velge.</translation>
    </message>
    <message>
        <source>A number or a formula. Rewards are added to it.</source>
        <translation>Et tall eller en formel. Belønninger legges til.</translation>
    </message>
    <message>
        <source>It</source>
        <translation>Den</translation>
    </message>
    <message>
        <source>Walkers keep out of water and buildings, and swimmers keep in water.</source>
        <translation>De som går, holder seg unna vann og bygninger, og de som svømmer, holder seg i vann.</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>Går</translation>
    </message>
    <message>
        <source>Swims or floats</source>
        <translation>Svømmer eller flyter</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Flyr</translation>
    </message>
    <message>
        <source>Walks and swims</source>
        <translation>Går og svømmer</translation>
    </message>
    <message>
        <source>Has no body</source>
        <translation>Har ingen kropp</translation>
    </message>
    <message>
        <source>None chosen</source>
        <translation>Ingen valgt</translation>
    </message>
    <message>
        <source>Of its coat or its clothes.</source>
        <translation>På pelsen eller klærne.</translation>
    </message>
    <message>
        <source>The model’s own</source>
        <translation>Modellens egen</translation>
    </message>
    <message>
        <source>Its longest side. Two collide when their circles of this width touch.</source>
        <translation>Den lengste siden. To kolliderer når sirkler med denne bredden berører hverandre.</translation>
    </message>
    <message>
        <source>In metres per unit of the model’s time.</source>
        <translation>I meter per enhet av modellens tid.</translation>
    </message>
    <message>
        <source>How far over the ground or the water it flies.</source>
        <translation>Hvor høyt over bakken eller vannet den flyr.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Ved start</translation>
    </message>
    <message>
        <source>How many are strewn at random, besides those that you place.</source>
        <translation>Hvor mange som spres tilfeldig, i tillegg til dem du plasserer.</translation>
    </message>
    <message>
        <source>Strewn in</source>
        <translation>Spres i</translation>
    </message>
    <message>
        <source>A zone.</source>
        <translation>En sone.</translation>
    </message>
    <message>
        <source>The whole habitat</source>
        <translation>Hele leveområdet</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Høyst</translation>
    </message>
    <message>
        <source>A rule that makes more than this pauses the run.</source>
        <translation>En regel som lager flere enn dette, setter kjøringen på pause.</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attributter</translation>
    </message>
    <message>
        <source>Numbers that each agent has, such as energy.</source>
        <translation>Tall som hver agent har, for eksempel energi.</translation>
    </message>
    <message>
        <source>They are tried from the top, at each step.</source>
        <translation>De prøves ovenfra, i hvert steg.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Valg</translation>
    </message>
    <message>
        <source>What it chooses between. In a formula, the chosen one’s name is true.</source>
        <translation>Det den velger mellom. I en formel er navnet på det valgte sant.</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>One agent that starts at this place.</source>
        <translation>Én agent som starter på dette stedet.</translation>
    </message>
    <message>
        <source>Placed agents</source>
        <translation>Plasserte agenter</translation>
    </message>
    <message>
        <source>Its kind has its look and its rules.</source>
        <translation>Agenttypen bestemmer utseende og regler.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Felt</translation>
    </message>
    <message>
        <source>A number for each cell of the habitat, such as grass or scent.</source>
        <translation>Et tall for hver celle i leveområdet, for eksempel gress eller lukt.</translation>
    </message>
    <message>
        <source>Sum of its cells</source>
        <translation>Summen av cellene</translation>
    </message>
    <message>
        <source>A cell’s first value, such as random(0, 1).</source>
        <translation>Første verdi i en celle, for eksempel random(0, 1).</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Vekst</translation>
    </message>
    <message>
        <source>What a cell gains in one unit of time. Its own name is its value.</source>
        <translation>Det en celle øker med på én tidsenhet. Feltets navn står for verdien.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Spredning</translation>
    </message>
    <message>
        <source>The share that goes to the four next cells in one unit of time.</source>
        <translation>Andelen som går til de fire nabocellene på én tidsenhet.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maksimum</translation>
    </message>
    <message>
        <source>A cell holds from 0 to this, and has its full colour then.</source>
        <translation>En celle rommer fra 0 til dette, og har da full farge.</translation>
    </message>
    <message>
        <source>Colour when full</source>
        <translation>Farge når full</translation>
    </message>
    <message>
        <source>With none, it is not shown.</source>
        <translation>Uten farge vises det ikke.</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>Usynlig</translation>
    </message>
    <message>
        <source>Colour when empty</source>
        <translation>Farge når tom</translation>
    </message>
    <message>
        <source>With none, the ground shows where it is nearly empty.</source>
        <translation>Uten farge synes bakken der det er nesten tomt.</translation>
    </message>
    <message>
        <source>The ground</source>
        <translation>Bakken</translation>
    </message>
    <message>
        <source>Place of a stock</source>
        <translation>Sted for en beholdning</translation>
    </message>
    <message>
        <source>Shows a stock as a wood that thins, a lake that sinks or a heap. Agents have to go there.</source>
        <translation>Viser en beholdning som en skog som tynnes, en innsjø som synker, eller en haug. Agenter må gå dit.</translation>
    </message>
    <message>
        <source>Stocks and flows</source>
        <translation>Beholdninger og strømmer</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Beholdning</translation>
    </message>
    <message>
        <source>The stock that is here.</source>
        <translation>Beholdningen som er her.</translation>
    </message>
    <message>
        <source>Within this, agents can take from it and give to it.</source>
        <translation>Innenfor dette kan agenter ta fra den og gi til den.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Utseende</translation>
    </message>
    <message>
        <source>Water fills the hollow that it is placed in.</source>
        <translation>Vann fyller gropa det plasseres i.</translation>
    </message>
    <message>
        <source>Trees or other models</source>
        <translation>Trær eller andre modeller</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Vann</translation>
    </message>
    <message>
        <source>A heap</source>
        <translation>En haug</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Hvor mange</translation>
    </message>
    <message>
        <source>How many stand here when it is full.</source>
        <translation>Hvor mange som står her når den er full.</translation>
    </message>
    <message>
        <source>The longest side of each model, or the width of the full heap.</source>
        <translation>Den lengste siden av hver modell, eller bredden på full haug.</translation>
    </message>
    <message>
        <source>Full at</source>
        <translation>Full ved</translation>
    </message>
    <message>
        <source>The level at which all of it shows.</source>
        <translation>Nivået der alt vises.</translation>
    </message>
    <message>
        <source>Its maximum or start</source>
        <translation>Maksimum eller startverdi</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Løype</translation>
    </message>
    <message>
        <source>A round for agents to follow. Players do not see it.</source>
        <translation>En runde som agenter kan følge. Spillere ser den ikke.</translation>
    </message>
    <message>
        <source>Model time</source>
        <translation>Modelltid</translation>
    </message>
    <message>
        <source>When the model starts and stops, and how it steps. A scenario needs only one.</source>
        <translation>Når modellen starter og stopper, og hvilke steg den tar. Et scenario trenger bare én.</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>Tidsenhet</translation>
    </message>
    <message>
        <source>Such as days. Rates and speeds are per one of these.</source>
        <translation>For eksempel dager. Rater og hastigheter er per slik enhet.</translation>
    </message>
    <message>
        <source>Such as days</source>
        <translation>For eksempel dager</translation>
    </message>
    <message>
        <source>The model’s time when a run begins.</source>
        <translation>Modellens tid når en kjøring begynner.</translation>
    </message>
    <message>
        <source>The model’s time when it ends.</source>
        <translation>Modellens tid når den slutter.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Aldri</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Steg</translation>
    </message>
    <message>
        <source>The time from one step to the next. Formulas call it dt.</source>
        <translation>Tiden fra ett steg til det neste. I formler heter den dt.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Metode</translation>
    </message>
    <message>
        <source>Runge–Kutta is more exact for smooth swings. Euler suits sudden changes and agents.</source>
        <translation>Runge–Kutta er mer nøyaktig for jevne svingninger. Euler passer for brå endringer og agenter.</translation>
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
        <translation>Én enhet tar</translation>
    </message>
    <message>
        <source>How long one unit of the model’s time lasts during play.</source>
        <translation>Hvor lenge én enhet av modellens tid varer under spill.</translation>
    </message>
    <message>
        <source>Across the diagram</source>
        <translation>Bortover i diagrammet</translation>
    </message>
    <message>
        <source>Where its middle is on the diagram.</source>
        <translation>Hvor midtpunktet er i diagrammet.</translation>
    </message>
    <message>
        <source>Down the diagram</source>
        <translation>Nedover i diagrammet</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>A part of the model with names of its own. From outside they are Module.name.</source>
        <translation>En del av modellen med egne navn. Utenfra heter de Modul.navn.</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Inni</translation>
    </message>
    <message>
        <source>The module that this one is a part of.</source>
        <translation>Modulen som denne er en del av.</translation>
    </message>
    <message>
        <source>The main model</source>
        <translation>Hovedmodellen</translation>
    </message>
    <message>
        <source>Macro</source>
        <translation>Makro</translation>
    </message>
    <message>
        <source>A function of your own. Each call gets its own copy of the stocks inside it.</source>
        <translation>Din egen funksjon. Hvert kall får sin egen kopi av beholdningene i den.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parametere</translation>
    </message>
    <message>
        <source>The names of what it is given, with commas between.</source>
        <translation>Navnene på det den får inn, med komma mellom.</translation>
    </message>
    <message>
        <source>What a call gives.</source>
        <translation>Det et kall gir.</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensjon</translation>
    </message>
    <message>
        <source>A list, such as regions. A variable that is an array over it has a value for each.</source>
        <translation>En liste, for eksempel regioner. En variabel som er en matrise over den, har en verdi for hver.</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Medlemmer</translation>
    </message>
    <message>
        <source>Their names, with commas between.</source>
        <translation>Navnene, med komma mellom.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Enhet</translation>
    </message>
    <message>
        <source>Shown after its value. It is not converted or checked.</source>
        <translation>Vises etter verdien. Den blir ikke omregnet eller kontrollert.</translation>
    </message>
    <message>
        <source>The module or macro that it is a part of.</source>
        <translation>Modulen eller makroen den er en del av.</translation>
    </message>
    <message>
        <source>Exception</source>
        <translation>Unntak</translation>
    </message>
    <message>
        <source>The formula of one member of an array.</source>
        <translation>Formelen til ett medlem av en matrise.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>For</translation>
    </message>
    <message>
        <source>A member of each of the array’s dimensions, with commas between.</source>
        <translation>Et medlem av hver av matrisens dimensjoner, med komma mellom.</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Er</translation>
    </message>
    <message>
        <source>Its own formula.</source>
        <translation>Dets egen formel.</translation>
    </message>
    <message>
        <source>Array over</source>
        <translation>Matrise over</translation>
    </message>
    <message>
        <source>The names of dimensions, with commas between.</source>
        <translation>Navn på dimensjoner, med komma mellom.</translation>
    </message>
    <message>
        <source>One value</source>
        <translation>Én verdi</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Unntak</translation>
    </message>
    <message>
        <source>The members that have a formula of their own.</source>
        <translation>Medlemmene som har sin egen formel.</translation>
    </message>
    <message>
        <source>An amount that flows fill and drain, such as water or fish.</source>
        <translation>En mengde som strømmer fyller og tapper, for eksempel vann eller fisk.</translation>
    </message>
    <message>
        <source>How much it holds at first: a number or a formula.</source>
        <translation>Hvor mye den har til å begynne med: et tall eller en formel.</translation>
    </message>
    <message>
        <source>No minimum</source>
        <translation>Uten minimum</translation>
    </message>
    <message>
        <source>For what can be negative, such as a debt or a temperature.</source>
        <translation>For det som kan være negativt, som gjeld eller temperatur.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>At this level its outflows share what comes in.</source>
        <translation>På dette nivået deler utstrømmene det som kommer inn.</translation>
    </message>
    <message>
        <source>At this level its inflows share the room that outflows make.</source>
        <translation>På dette nivået deler innstrømmene plassen som utstrømmene frigjør.</translation>
    </message>
    <message>
        <source>Source or sink</source>
        <translation>Kilde eller sluk</translation>
    </message>
    <message>
        <source>Gives or takes without limit while it is open, as rain does. Its value is 1 then.</source>
        <translation>Gir eller tar uten grense mens den er åpen, slik regn gjør. Da er verdien 1.</translation>
    </message>
    <message>
        <source>Chance of being open</source>
        <translation>Sjanse for å være åpen</translation>
    </message>
    <message>
        <source>From 0 to 1, or such as 30 %. It may be a formula.</source>
        <translation>Fra 0 til 1, eller for eksempel 30 %. Det kan være en formel.</translation>
    </message>
    <message>
        <source>In each interval of</source>
        <translation>I hvert intervall på</translation>
    </message>
    <message>
        <source>How long it stays open or shut, in the model’s time.</source>
        <translation>Hvor lenge den er åpen eller stengt, i modellens tid.</translation>
    </message>
    <message>
        <source>Moves an amount out of one stock and into another.</source>
        <translation>Flytter en mengde ut av én beholdning og inn i en annen.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>How much flows in one unit of time, such as 0.1 * Fish.</source>
        <translation>Hvor mye som strømmer på én tidsenhet, for eksempel 0.1 * Fisk.</translation>
    </message>
    <message>
        <source>What it drains.</source>
        <translation>Det den tapper.</translation>
    </message>
    <message>
        <source>Outside the model</source>
        <translation>Utenfor modellen</translation>
    </message>
    <message>
        <source>What it fills.</source>
        <translation>Det den fyller.</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Tar</translation>
    </message>
    <message>
        <source>How much it drains for each unit of its rate: 100 water, say.</source>
        <translation>Hvor mye den tapper per enhet av raten, for eksempel 100 vann.</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Gir</translation>
    </message>
    <message>
        <source>How much it fills for each unit of its rate: 1 crop, say.</source>
        <translation>Hvor mye den fyller per enhet av raten, for eksempel 1 avling.</translation>
    </message>
    <message>
        <source>Flows both ways</source>
        <translation>Strømmer begge veier</translation>
    </message>
    <message>
        <source>A negative rate runs backwards. Otherwise it counts as 0.</source>
        <translation>En negativ rate går baklengs. Ellers regnes den som 0.</translation>
    </message>
    <message>
        <source>Is rain above</source>
        <translation>Er regn over</translation>
    </message>
    <message>
        <source>Players see rain while its rate is more than this.</source>
        <translation>Spillere ser regn mens raten er høyere enn dette.</translation>
    </message>
    <message>
        <source>Model variable</source>
        <translation>Modellvariabel</translation>
    </message>
    <message>
        <source>A constant, or a value that is worked out anew at each step.</source>
        <translation>En konstant, eller en verdi som beregnes på nytt i hvert steg.</translation>
    </message>
    <message>
        <source>A number, or such as Fish / [Lake area].</source>
        <translation>Et tall, eller for eksempel Fisk / [Innsjøens areal].</translation>
    </message>
    <message>
        <source>A point of a lookup curve.</source>
        <translation>Et punkt på en oppslagskurve.</translation>
    </message>
    <message>
        <source>What is looked up.</source>
        <translation>Det som slås opp.</translation>
    </message>
    <message>
        <source>What the curve gives for it.</source>
        <translation>Det kurven gir for det.</translation>
    </message>
    <message>
        <source>Lookup curve</source>
        <translation>Oppslagskurve</translation>
    </message>
    <message>
        <source>A relation that you draw. A formula can also call it, as in Curve(5).</source>
        <translation>En sammenheng du tegner. En formel kan også kalle den, som i Kurve(5).</translation>
    </message>
    <message>
        <source>Its value is what the curve gives for this.</source>
        <translation>Verdien er det kurven gir for dette.</translation>
    </message>
    <message>
        <source>Only called</source>
        <translation>Bare ved kall</translation>
    </message>
    <message>
        <source>What it gives between and beyond its points.</source>
        <translation>Hva den gir mellom og utenfor punktene.</translation>
    </message>
    <message>
        <source>Lines, level at the ends</source>
        <translation>Linjer, flate i endene</translation>
    </message>
    <message>
        <source>Lines that go on</source>
        <translation>Linjer som fortsetter</translation>
    </message>
    <message>
        <source>Draw them beside the diagram, or type them here.</source>
        <translation>Tegn dem ved siden av diagrammet, eller skriv dem her.</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Glidebryter</translation>
    </message>
    <message>
        <source>A number that players can change as the model runs.</source>
        <translation>Et tall som spillere kan endre mens modellen kjører.</translation>
    </message>
    <message>
        <source>For players</source>
        <translation>For spillere</translation>
    </message>
    <message>
        <source>Where it stands at first.</source>
        <translation>Der den står til å begynne med.</translation>
    </message>
    <message>
        <source>Its left end.</source>
        <translation>Venstre ende.</translation>
    </message>
    <message>
        <source>Its right end.</source>
        <translation>Høyre ende.</translation>
    </message>
    <message>
        <source>What it moves by.</source>
        <translation>Hvor mye den flyttes om gangen.</translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation>Fasit</translation>
    </message>
    <message>
        <source>Where the careful driver of an exercise’s test puts it.</source>
        <translation>Der den forsiktige føreren i testen av en øvelse setter den.</translation>
    </message>
    <message>
        <source>Leaves it</source>
        <translation>Lar den stå</translation>
    </message>
    <message>
        <source>Times used</source>
        <translation>Ganger brukt</translation>
    </message>
    <message>
        <source>What happens when a player uses it.</source>
        <translation>Hva som skjer når en spiller bruker den.</translation>
    </message>
    <message>
        <source>A line of a chart.</source>
        <translation>En linje i et diagram.</translation>
    </message>
    <message>
        <source>A variable, the count of a kind, or the sum of a field.</source>
        <translation>En variabel, antallet av en agenttype eller summen av et felt.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagram</translation>
    </message>
    <message>
        <source>Shows players how values change as the model runs.</source>
        <translation>Viser spillere hvordan verdier endres mens modellen kjører.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linjer</translation>
    </message>
    <message>
        <source>One that is far smaller than the others is magnified, and says so.</source>
        <translation>En som er mye mindre enn de andre, forstørres og merkes med det.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>A number that a sweep varies.</source>
        <translation>Et tall som en parameterserie varierer.</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Varier</translation>
    </message>
    <message>
        <source>A slider, a variable, or the start of a stock. To vary any other number, add a slider and type its name there.</source>
        <translation>En glidebryter, en variabel eller startverdien til en beholdning. Vil du variere et annet tall, legger du til en glidebryter og skriver navnet dens der.</translation>
    </message>
    <message>
        <source>Its first value.</source>
        <translation>Første verdi.</translation>
    </message>
    <message>
        <source>Its last value.</source>
        <translation>Siste verdi.</translation>
    </message>
    <message>
        <source>How many, evenly spaced.</source>
        <translation>Hvor mange, jevnt fordelt.</translation>
    </message>
    <message>
        <source>Runs the model for many values and seeds, to compare the runs.</source>
        <translation>Kjører modellen med mange verdier og frø, for å sammenligne kjøringene.</translation>
    </message>
    <message>
        <source>Chart of</source>
        <translation>Diagram over</translation>
    </message>
    <message>
        <source>What the chart shows. The table has every value.</source>
        <translation>Hva diagrammet viser. Tabellen har alle verdiene.</translation>
    </message>
    <message>
        <source>The first stock or kind</source>
        <translation>Første beholdning eller agenttype</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Frø</translation>
    </message>
    <message>
        <source>How many runs each combination gets, with different luck.</source>
        <translation>Hvor mange kjøringer hver kombinasjon får, med ulike tilfeldigheter.</translation>
    </message>
    <message>
        <source>The model’s time when each run ends.</source>
        <translation>Modellens tid når hver kjøring slutter.</translation>
    </message>
    <message>
        <source>As the model does</source>
        <translation>Som modellen</translation>
    </message>
    <message>
        <source>Every combination of their values is run.</source>
        <translation>Alle kombinasjoner av verdiene kjøres.</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Knapp</translation>
    </message>
    <message>
        <source>Something that players can make happen, such as rain.</source>
        <translation>Noe spillere kan få til å skje, for eksempel regn.</translation>
    </message>
    <message>
        <source>Player’s tool</source>
        <translation>Spillerverktøy</translation>
    </message>
    <message>
        <source>Something that players can do where they click, such as release butterflies.</source>
        <translation>Noe spillere kan gjøre der de klikker, for eksempel slippe ut sommerfugler.</translation>
    </message>
    <message>
        <source>The file has no &lt;model&gt;.</source>
        <translation>Filen har ingen &lt;model&gt;.</translation>
    </message>
    <message>
        <source>Export the whole model again.</source>
        <translation>Eksporter hele modellen på nytt.</translation>
    </message>
    <message>
        <source>The model was imported. These parts, by their names in the file, were left out: %1.</source>
        <translation>Modellen ble importert. Disse delene, med navn som i filen, ble utelatt: %1.</translation>
    </message>
    <message>
        <source>The scenario has a model already, so this one is in the module “%1”.</source>
        <translation>Scenarioet har allerede en modell, så denne ligger i modulen «%1».</translation>
    </message>
    <message>
        <source>The model’s times are out of range.</source>
        <translation>Modellens tider er utenfor gyldig område.</translation>
    </message>
    <message>
        <source>Keep &lt;dt&gt; above 0, and all three under a thousand million.</source>
        <translation>Hold &lt;dt&gt; over 0, og alle tre under én milliard.</translation>
    </message>
    <message>
        <source>The method “%1” is not supported, so Runge–Kutta 4 is used.</source>
        <translation>Metoden «%1» støttes ikke, så Runge–Kutta 4 brukes.</translation>
    </message>
    <message>
        <source>The scenario keeps its own model time. The file’s goes from %1 to %2 in steps of %3.</source>
        <translation>Scenarioet beholder sin egen modelltid. Filens går fra %1 til %2 i steg på %3.</translation>
    </message>
    <message>
        <source>The scenario’s own “%1” is used in place of the file’s.</source>
        <translation>Scenarioets egen «%1» brukes i stedet for filens.</translation>
    </message>
    <message>
        <source>the model “%1” is not in the file, or is used twice</source>
        <translation>modellen «%1» er ikke i filen, eller brukes to ganger</translation>
    </message>
    <message>
        <source>A &lt;gf&gt; has more of one kind of point than of the other.</source>
        <translation>En &lt;gf&gt; har flere punkter av den ene typen enn av den andre.</translation>
    </message>
    <message>
        <source>Give it as many &lt;xpts&gt; as &lt;ypts&gt;.</source>
        <translation>Gi den like mange &lt;xpts&gt; som &lt;ypts&gt;.</translation>
    </message>
    <message>
        <source>%1 curve</source>
        <translation>%1 kurve</translation>
    </message>
    <message>
        <source>“%1” has %2 values for %3 members.</source>
        <translation>«%1» har %2 verdier for %3 medlemmer.</translation>
    </message>
    <message>
        <source>Give it one for each.</source>
        <translation>Gi den én for hvert.</translation>
    </message>
    <message>
        <source>Flow of %1</source>
        <translation>Strøm for %1</translation>
    </message>
    <message>
        <source>XMILE models</source>
        <translation>XMILE-modeller</translation>
    </message>
    <message>
        <source>“%1” is left out, because an XMILE model has no such thing.</source>
        <translation>«%1» utelates, fordi en XMILE-modell ikke har noe slikt.</translation>
    </message>
    <message>
        <source>The model never stops, and an XMILE model has to. It is given 100 units of time.</source>
        <translation>Modellen stopper aldri, men det må en XMILE-modell. Den får 100 tidsenheter.</translation>
    </message>
    <message>
        <source>The formula of “%1” is written as it is, but other programs cannot work it out.</source>
        <translation>Formelen til «%1» skrives som den er, men andre programmer kan ikke beregne den.</translation>
    </message>
    <message>
        <source>They do not have: %1.</source>
        <translation>De har ikke: %1.</translation>
    </message>
    <message>
        <source>%1 taken</source>
        <translation>%1 tatt</translation>
    </message>
    <message>
        <source>%1 given</source>
        <translation>%1 gitt</translation>
    </message>
    <message>
        <source>“%1” is not joined to its stock, which is in another module.</source>
        <translation>«%1» kobles ikke til beholdningen sin, som er i en annen modul.</translation>
    </message>
    <message>
        <source>The limits of “%1” are left out, because an XMILE stock can only be kept from going under 0.</source>
        <translation>Grensene til «%1» utelates, fordi en XMILE-beholdning bare kan hindres i å gå under 0.</translation>
    </message>
    <message>
        <source>“%1” is written as a plain stock.</source>
        <translation>«%1» skrives som en vanlig beholdning.</translation>
    </message>
    <message>
        <source>“%1” is written as separate flows, which do not hold each other back when a stock runs out.</source>
        <translation>«%1» skrives som separate strømmer, som ikke holder hverandre igjen når en beholdning går tom.</translation>
    </message>
    <message>
        <source>“%1” is opened by chance at each step, and not once in its interval.</source>
        <translation>«%1» åpnes tilfeldig i hvert steg, og ikke én gang per intervall.</translation>
    </message>
    <message>
        <source>The stocks, flows and variables, with their diagram. For Stella, Vensim, Simlin and the like.</source>
        <translation>Beholdningene, strømmene og variablene, med diagram. For Stella, Vensim, Simlin og lignende.</translation>
    </message>
    <message>
        <source>The scenario has no stocks, flows or variables.</source>
        <translation>Scenarioet har ingen beholdninger, strømmer eller variabler.</translation>
    </message>
    <message>
        <source>Add some in the Model panel.</source>
        <translation>Legg til noen i panelet Modell.</translation>
    </message>
    <message>
        <source>Stocks, flows and variables</source>
        <translation>Beholdninger, strømmer og variabler</translation>
    </message>
    <message>
        <source>Writing the model</source>
        <translation>Skriver modellen</translation>
    </message>
    <message>
        <source>It sets the light, and stands still during a drive. On flat ground the sun rises at 4 and sets at 20; on a planet that depends on the latitude.</source>
        <translation>Den bestemmer lyset og står stille under en kjøretur. På flat bakke står sola opp klokka 4 og går ned klokka 20; på en planet avhenger det av breddegraden.</translation>
    </message>
    <message>
        <source>By</source>
        <comment>deadline</comment>
        <translation>Innen</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>sequence</comment>
        <translation>Rekkefølge</translation>
    </message>
    <message>
        <source>By</source>
        <comment>how much</comment>
        <translation>Med</translation>
    </message>
    <message>
        <source>Power</source>
        <comment>exponent</comment>
        <translation>Potens</translation>
    </message>
    <message>
        <source>Junction</source>
        <comment>of wires</comment>
        <translation>Forgrening</translation>
    </message>
    <message>
        <source>Use</source>
        <comment>noun</comment>
        <translation>Bruk</translation>
    </message>
    <message>
        <source>Split</source>
        <comment>noun</comment>
        <translation>Oppdeling</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>oneself</comment>
        <translation>Beveg</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <translation>Plass</translation>
    </message>
    <message>
        <source>Lights</source>
        <comment>traffic lights</comment>
        <translation>Trafikklys</translation>
    </message>
    <message>
        <source>Marking</source>
        <comment>on a road</comment>
        <translation>Oppmerking</translation>
    </message>
    <message>
        <source>Reach</source>
        <comment>stretch</comment>
        <translation>Strekning</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>time</comment>
        <translation>Slutt</translation>
    </message>
    <message>
        <source>Changes</source>
        <comment>noun</comment>
        <translation>Endringer</translation>
    </message>
    <message>
        <source>This is a PKCS #12 file, which needs a password.</source>
        <translation>Dette er en PKCS #12-fil, som krever passord.</translation>
    </message>
    <message>
        <source>Convert it: %1</source>
        <translation>Konverter den: %1</translation>
    </message>
    <message>
        <source>Every place is taken. With “A world for each”, everyone has one.</source>
        <translation>Alle plasser er opptatt. Med «Én verden til hver» får alle en.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>%1; the ground falls by %2</source>
        <translation>%1; terrenget faller med %2</translation>
    </message>
    <message>
        <source>%1; the ground rises by %2</source>
        <translation>%1; terrenget stiger med %2</translation>
    </message>
    <message>
        <source>There is no report</source>
        <translation>Det finnes ingen rapport</translation>
    </message>
    <message>
        <source>The report is saved</source>
        <translation>Rapporten er lagret</translation>
    </message>
    <message>
        <source>No web browser could be started.</source>
        <translation>Ingen nettleser kunne startes.</translation>
    </message>
    <message>
        <source>Open this file in one to read and print it.</source>
        <translation>Åpne denne filen i en nettleser for å lese den og skrive den ut.</translation>
    </message>
    <message>
        <source>It opens in your web browser, from %1</source>
        <translation>Den åpnes i nettleseren, fra %1</translation>
    </message>
    <message>
        <source>Make something act, stop or fail</source>
        <translation>Få noe til å handle, stoppe eller svikte</translation>
    </message>
    <message>
        <source>Further expectations</source>
        <translation>Flere forventninger</translation>
    </message>
    <message>
        <source>Extra warmth</source>
        <translation>Ekstra varme</translation>
    </message>
    <message>
        <source>Reaction to %1 (s)</source>
        <translation>Reaksjon på %1 (s)</translation>
    </message>
    <message>
        <source>%1, no. %2</source>
        <translation>%1, nr. %2</translation>
    </message>
    <message>
        <source>No reaction</source>
        <translation>Ingen reaksjon</translation>
    </message>
    <message>
        <source>Reaction times</source>
        <translation>Reaksjonstider</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reaksjon</translation>
    </message>
    <message>
        <source>Waywright Recordings</source>
        <translation>Waywright-opptak</translation>
    </message>
    <message>
        <source>OpenDRIVE holds only the roads, so “%1” and its cars, pedestrians and triggers are not in it.</source>
        <translation>OpenDRIVE rommer bare veiene, så «%1» med biler, fotgjengere og utløsere er ikke med.</translation>
    </message>
    <message>
        <source>Export those as OpenSCENARIO.</source>
        <translation>Eksporter dem som OpenSCENARIO.</translation>
    </message>
    <message>
        <source>%1  (%2, line %3)</source>
        <translation>%1  (%2, linje %3)</translation>
    </message>
    <message>
        <source>%1  (at x %2, y %3)</source>
        <translation>%1  (ved x %2, y %3)</translation>
    </message>
    <message>
        <source>Without a mouse</source>
        <translation>Uten mus</translation>
    </message>
    <message>
        <source>Space shows a pointer and clicks; the arrows move it; + and − zoom</source>
        <translation>Mellomrom viser en peker og klikker; piltastene flytter den; + og − zoomer</translation>
    </message>
    <message>
        <source>Length of the route</source>
        <translation>Rutens lengde</translation>
    </message>
    <message>
        <source>Set %1 to %2.</source>
        <translation>Satte %1 til %2.</translation>
    </message>
    <message>
        <source>Used %1.</source>
        <translation>Brukte %1.</translation>
    </message>
    <message>
        <source>Picked up: %1.</source>
        <translation>Løftet: %1.</translation>
    </message>
    <message>
        <source>%1 is all gas, with no ground to land on.</source>
        <translation>%1 er bare gass, og har ingen bakke å lande på.</translation>
    </message>
    <message>
        <source>In open space</source>
        <translation>I åpent rom</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Du er her</translation>
    </message>
    <message>
        <source>%1 (drawn ×%2)</source>
        <translation>%1 (tegnet ×%2)</translation>
    </message>
    <message>
        <source>That is %1 away. Click within %2 of the last point.</source>
        <translation>Dit er det %1. Klikk innenfor %2 fra det siste punktet.</translation>
    </message>
    <message>
        <source>Raise, lower, smooth or flatten the ground by hand, or paint forest, rock, sand or snow.</source>
        <translation>Hev, senk, glatt ut eller flat ut bakken for hånd, eller mal skog, berg, sand eller snø.</translation>
    </message>
    <message>
        <source>A forest, or rocks, grass or your own models, wherever the ground suits them.</source>
        <translation>En skog, eller stein, gress eller dine egne modeller, overalt der bakken passer for dem.</translation>
    </message>
    <message>
        <source>Ground and Scenery</source>
        <translation>Bakke og omgivelser</translation>
    </message>
    <message>
        <source>Click what “%1” is to be, or anywhere for a new marker. Escape cancels.</source>
        <translation>Klikk på det som skal være «%1», eller hvor som helst for en ny markør. Escape avbryter.</translation>
    </message>
    <message>
        <source>A new marker here</source>
        <translation>En ny markør her</translation>
    </message>
    <message>
        <source>That cannot be the “%1”. What can be has a badge, and is in the field’s list.</source>
        <translation>Dette kan ikke være «%1». Det som kan, har et merke og står i feltets liste.</translation>
    </message>
    <message>
        <source>%1; it times the reaction to %2</source>
        <translation>%1; den måler reaksjonen på %2</translation>
    </message>
    <message>
        <source>%1, with a score of %2 so far</source>
        <translation>%1, med %2 poeng så langt</translation>
    </message>
</context>
<context>
    <name>Web</name>
    <message>
        <source>Every world starts again. The runs so far are kept as recordings.</source>
        <translation>Alle verdener starter på nytt. Kjøringene så langt beholdes som opptak.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Start på nytt</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Fart</translation>
    </message>
    <message>
        <source>Speed ×%1</source>
        <translation>Fart ×%1</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Øvelse</translation>
    </message>
    <message>
        <source>No exercise</source>
        <translation>Ingen øvelse</translation>
    </message>
    <message>
        <source>Change the exercise?</source>
        <translation>Bytte øvelse?</translation>
    </message>
    <message>
        <source>Groups of %1</source>
        <translation>Grupper på %1</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Verdener</translation>
    </message>
    <message>
        <source>One world for all</source>
        <translation>Én verden for alle</translation>
    </message>
    <message>
        <source>A world for each</source>
        <translation>Én verden til hver</translation>
    </message>
    <message>
        <source>Change the groups?</source>
        <translation>Endre gruppene?</translation>
    </message>
    <message>
        <source>Restart all</source>
        <translation>Start alle på nytt</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>Starte på nytt?</translation>
    </message>
    <message>
        <source>Fault or trigger…</source>
        <translation>Feil eller utløser…</translation>
    </message>
    <message>
        <source>Projector view</source>
        <translation>Projektorvisning</translation>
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
        <translation>Klassen lagres underveis. For å fortsette en annen dag velger du den i «Vær vert for en klasse», eller kjører serve på mappen.</translation>
    </message>
    <message>
        <source>Console: %1</source>
        <translation>Konsoll: %1</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Kopier lenken</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Ny kode</translation>
    </message>
    <message>
        <source>Make a new code?</source>
        <translation>Lage en ny kode?</translation>
    </message>
    <message>
        <source>Those who are in stay in. The old code and link stop working.</source>
        <translation>De som er inne, blir værende. Den gamle koden og lenken slutter å virke.</translation>
    </message>
    <message>
        <source>Show or hide the code</source>
        <translation>Vis eller skjul koden</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Fullskjerm</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Verden</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>QR-kode for lenken</translation>
    </message>
    <message>
        <source>Scan this, or open</source>
        <translation>Skann denne, eller åpne</translation>
    </message>
    <message>
        <source>and give the code</source>
        <translation>og oppgi koden</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Svar</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Spørsmål</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Svar</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Hvor mange</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Hvem</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultater</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Kjøring</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>Delete for good?</source>
        <translation>Slette for godt?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Opptak</translation>
    </message>
    <message>
        <source>Each run is listed here when it ends. The studio replays them, and its Class Results makes one table of them. They are on the host, in %1</source>
        <translation>Hver kjøring vises her når den er slutt. Studioet viser dem i reprise, og Klasseresultater samler dem i én tabell. De ligger hos verten, i %1</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Slett alle</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Fault or trigger</source>
        <translation>Feil eller utløser</translation>
    </message>
    <message>
        <source>A fault or a trigger for %1</source>
        <translation>En feil eller en utløser for %1</translation>
    </message>
    <message>
        <source>A fault or a trigger for all</source>
        <translation>En feil eller en utløser for alle</translation>
    </message>
    <message>
        <source>All but a fault of their own vehicle reaches everyone who shares their world.</source>
        <translation>Alt unntatt feil på elevens eget kjøretøy rammer alle i samme verden.</translation>
    </message>
    <message>
        <source>It happens at once, in every world.</source>
        <translation>Det skjer med en gang, i alle verdener.</translation>
    </message>
    <message>
        <source>Make it happen</source>
        <translation>Utløs</translation>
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
        <translation>Slik går det</translation>
    </message>
    <message>
        <source>Students: %1 of %2 are in</source>
        <translation>Elever: %1 av %2 er inne</translation>
    </message>
    <message>
        <source>Nobody has joined yet.</source>
        <translation>Ingen har blitt med ennå.</translation>
    </message>
    <message>
        <source>Group of %1</source>
        <translation>Gruppen til %1</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>Rollen til %1</translation>
    </message>
    <message>
        <source>Start the world of %1 again?</source>
        <translation>Starte verdenen til %1 på nytt?</translation>
    </message>
    <message>
        <source>The run so far is kept as a recording.</source>
        <translation>Kjøringen så langt beholdes som et opptak.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Utseende</translation>
    </message>
    <message>
        <source>Fault…</source>
        <translation>Feil…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Fjerne %1?</translation>
    </message>
    <message>
        <source>Their answers and results go too. To keep them from coming back under another name, make a new code.</source>
        <translation>Svarene og resultatene fjernes også. Lag en ny kode for å hindre at eleven kommer tilbake under et annet navn.</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Borte</translation>
    </message>
    <message>
        <source>Score %1.</source>
        <translation>Poengsum %1.</translation>
    </message>
    <message>
        <source>Fault %1: %2</source>
        <translation>Feil %1: %2</translation>
    </message>
    <message>
        <source>%1: axis %2</source>
        <translation>%1: akse %2</translation>
    </message>
    <message>
        <source>%1: button %2</source>
        <translation>%1: knapp %2</translation>
    </message>
    <message>
        <source>Left stick ↔</source>
        <translation>Venstre stikke ↔</translation>
    </message>
    <message>
        <source>Left stick ↕</source>
        <translation>Venstre stikke ↕</translation>
    </message>
    <message>
        <source>Right stick ↔</source>
        <translation>Høyre stikke ↔</translation>
    </message>
    <message>
        <source>Right stick ↕</source>
        <translation>Høyre stikke ↕</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Mellomrom</translation>
    </message>
    <message>
        <source>Pad %1</source>
        <translation>Håndkontroll %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Legg til</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Mindre</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Choose a way, and then press the key or the button, or move the stick or the lever that way. A click on a binding removes it.</source>
        <translation>Velg en retning, og trykk så på tasten eller knappen, eller beveg stikken eller hendelen den veien. Klikk på en tilordning for å fjerne den.</translation>
    </message>
    <message>
        <source>Press or move what is to work “%1”. Escape gives up.</source>
        <translation>Trykk på eller beveg det som skal styre «%1». Escape avbryter.</translation>
    </message>
    <message>
        <source>%1 no longer works “%2”.</source>
        <translation>%1 styrer ikke lenger «%2».</translation>
    </message>
    <message>
        <source>Back to the usual</source>
        <translation>Tilbake til standard</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kontroller</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Utført</translation>
    </message>
    <message>
        <source>It cannot draw in 3D. Switch on hardware acceleration, or use a newer browser.</source>
        <translation>Den kan ikke tegne i 3D. Slå på maskinvareakselerasjon, eller bruk en nyere nettleser.</translation>
    </message>
    <message>
        <source>That was not done</source>
        <translation>Det ble ikke gjort</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortsett</translation>
    </message>
    <message>
        <source>This is the console’s link of another class.</source>
        <translation>Dette er konsollenken til en annen klasse.</translation>
    </message>
    <message>
        <source>Open the console from the host again.</source>
        <translation>Åpne konsollen fra verten på nytt.</translation>
    </message>
    <message>
        <source>The page came, but the class does not answer.</source>
        <translation>Siden ble lastet, men klassen svarer ikke.</translation>
    </message>
    <message>
        <source>If it is still being hosted, a proxy or a filter is blocking WebSockets. Tell the instructor.</source>
        <translation>Hvis den fortsatt er i gang, blokkerer en proxy eller et filter WebSockets. Si fra til instruktøren.</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Styr</translation>
    </message>
    <message>
        <source>Loading the world…</source>
        <translation>Laster verdenen…</translation>
    </message>
    <message>
        <source>The connection is lost. Your place is kept, and this page is trying to get back in.</source>
        <translation>Forbindelsen er brutt. Du beholder plassen din, og siden prøver å koble til igjen.</translation>
    </message>
    <message>
        <source>There is nothing to see until a student joins.</source>
        <translation>Det er ingenting å se før en elev blir med.</translation>
    </message>
    <message>
        <source>Waiting for the instructor to start</source>
        <translation>Venter på at instruktøren skal starte</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>På pause</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Poengsum %1</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Start på nytt</translation>
    </message>
    <message>
        <source>The instructor starts the next run.</source>
        <translation>Instruktøren starter neste kjøring.</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Bli med igjen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Slå sammen</translation>
    </message>
    <message>
        <source>Join the class</source>
        <translation>Bli med i klassen</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Navnet ditt</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>Test this device</source>
        <translation>Test denne enheten</translation>
    </message>
    <message>
        <source>The headset could not be started. Allow it when the browser asks.</source>
        <translation>VR-brillene kunne ikke startes. Gi tillatelse når nettleseren spør.</translation>
    </message>
    <message>
        <source>Mixed reality</source>
        <translation>Blandet virkelighet</translation>
    </message>
    <message>
        <source>Virtual reality</source>
        <translation>Virtuell virkelighet</translation>
    </message>
    <message>
        <source>Other view</source>
        <translation>Annen visning</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Lyd</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Lyd av</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>Lyd på</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Orientering</translation>
    </message>
    <message>
        <source>Your role: %1.</source>
        <translation>Din rolle: %1.</translation>
    </message>
    <message>
        <source>What you do now takes effect when the class goes on.</source>
        <translation>Det du gjør nå, får virkning når klassen fortsetter.</translation>
    </message>
    <message>
        <source>Click or tap where you want to use it.</source>
        <translation>Klikk eller trykk der du vil bruke det.</translation>
    </message>
    <message>
        <source>Yours has the yellow marker. Steer with the arrow keys or the stick.</source>
        <translation>Din har den gule markøren. Styr med piltastene eller stikken.</translation>
    </message>
    <message>
        <source>Drag something that lives here to carry it. Drag elsewhere to look around.</source>
        <translation>Dra noe som lever her, for å bære det. Dra andre steder for å se deg rundt.</translation>
    </message>
    <message>
        <source>Drag to look around. Scroll or pinch to zoom.</source>
        <translation>Dra for å se deg rundt. Rull eller knip for å zoome.</translation>
    </message>
    <message>
        <source>Connection test</source>
        <translation>Tilkoblingstest</translation>
    </message>
    <message>
        <source>This device reaches the host.</source>
        <translation>Denne enheten når verten.</translation>
    </message>
    <message>
        <source>It can draw in 3D.</source>
        <translation>Den kan tegne i 3D.</translation>
    </message>
    <message>
        <source>The class answers, and connecting took %1 ms.</source>
        <translation>Klassen svarer, og tilkoblingen tok %1 ms.</translation>
    </message>
    <message>
        <source>It has mixed reality.</source>
        <translation>Den har blandet virkelighet.</translation>
    </message>
    <message>
        <source>It has no mixed reality, which only headsets need.</source>
        <translation>Den har ikke blandet virkelighet, noe bare VR-briller trenger.</translation>
    </message>
    <message>
        <source>Controller: %1</source>
        <translation>Spillkontroll: %1</translation>
    </message>
    <message>
        <source>The two marks have to be at least 20 cm apart.</source>
        <translation>Det må være minst 20 cm mellom de to merkene.</translation>
    </message>
    <message>
        <source>Everyone uses the same two marks, near the ends of a table. Touch the first with the yellow tip, and pull the trigger or pinch.</source>
        <translation>Alle bruker de samme to merkene, nær endene av et bord. Berør det første med den gule tuppen, og trykk på avtrekkeren eller knip.</translation>
    </message>
    <message>
        <source>Now the second mark.</source>
        <translation>Så det andre merket.</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>På bordet</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Full størrelse</translation>
    </message>
    <message>
        <source>Align again</source>
        <translation>Juster på nytt</translation>
    </message>
    <message>
        <source>Leave the headset</source>
        <translation>Avslutt VR</translation>
    </message>
    <message>
        <source>Away: the automatic driver has the seat</source>
        <translation>Borte: den automatiske føreren har plassen</translation>
    </message>
    <message>
        <source>Every place is taken, so you watch. The instructor can give you one.</source>
        <translation>Alle plasser er opptatt, så du ser på. Instruktøren kan gi deg en.</translation>
    </message>
    <message>
        <source>Your seat: %1.</source>
        <translation>Din plass: %1.</translation>
    </message>
</context>
<context>
    <name>ww::ActionPane</name>
    <message>
        <source>Key or Button</source>
        <translation>Tast eller knapp</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Mindre</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Fullt</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Hendel</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Stikke</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Venstre</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Høyre</translation>
    </message>
    <message>
        <source>Stick ↔</source>
        <translation>Stikke ↔</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Frem</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>Stick ↕</source>
        <translation>Stikke ↕</translation>
    </message>
    <message>
        <source>Bindings</source>
        <translation>Tilordninger</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Endre</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Tilbakestill</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Hurtigtast</translation>
    </message>
    <message>
        <source>Press a key or a button for “%1”, or two together. For the mouse, click or scroll here.</source>
        <translation>Trykk på en tast eller knapp for «%1», eller to samtidig. For musen klikker eller ruller du her.</translation>
    </message>
    <message>
        <source>Press the keys for “%1”.</source>
        <translation>Trykk på tastene for «%1».</translation>
    </message>
    <message>
        <source>Move the lever or pedal for “%1” the way that gives more.</source>
        <translation>Beveg hendelen eller pedalen for «%1» den veien som gir mer.</translation>
    </message>
    <message>
        <source>Push the stick for “%1” the way that gives more.</source>
        <translation>Skyv stikken for «%1» den veien som gir mer.</translation>
    </message>
    <message>
        <source>Push the stick for “%1” ahead.</source>
        <translation>Skyv stikken for «%1» fremover.</translation>
    </message>
    <message>
        <source>Push the stick for “%1” to the right.</source>
        <translation>Skyv stikken for «%1» til høyre.</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 (also “%2”)</source>
        <translation>%1 (også «%2»)</translation>
    </message>
    <message>
        <source>%1 (not plugged in)</source>
        <translation>%1 (ikke tilkoblet)</translation>
    </message>
</context>
<context>
    <name>ww::BindingStore</name>
    <message>
        <source>Bind “%1”</source>
        <translation>Tilordne «%1»</translation>
    </message>
    <message>
        <source>Add a Device</source>
        <translation>Legg til en enhet</translation>
    </message>
    <message>
        <source>Reset a Control</source>
        <translation>Tilbakestill en kontroll</translation>
    </message>
    <message>
        <source>Reset All Controls</source>
        <translation>Tilbakestill alle kontroller</translation>
    </message>
</context>
<context>
    <name>ww::BrushBar</name>
    <message>
        <source>Brush</source>
        <translation>Pensel</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Mindre pensel</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Større pensel</translation>
    </message>
</context>
<context>
    <name>ww::CameraControl</name>
    <message>
        <source>Fly</source>
        <translation>Fly</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Stig</translation>
    </message>
    <message>
        <source>Flight in the studio</source>
        <translation>Flyging i studioet</translation>
    </message>
</context>
<context>
    <name>ww::ChangesPanel</name>
    <message>
        <source>Compare with</source>
        <translation>Sammenlign med</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Velg…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Endringer</translation>
    </message>
    <message>
        <source>The saved scenario</source>
        <translation>Det lagrede scenarioet</translation>
    </message>
    <message>
        <source>The last commit: %1</source>
        <translation>Siste innsjekking: %1</translation>
    </message>
    <message>
        <source>Another scenario or package…</source>
        <translation>Annet scenario eller pakke…</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>Gren %1</translation>
    </message>
    <message>
        <source>Choose a version to compare with.</source>
        <translation>Velg en versjon å sammenligne med.</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n endring</numerusform>
            <numerusform>%n endringer</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Ingenting er endret.</translation>
    </message>
    <message>
        <source>“waywright diff” lists the rest.</source>
        <translation>«waywright diff» viser resten.</translation>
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
        <translation>(ingen tast)</translation>
    </message>
</context>
<context>
    <name>ww::ControlsDialog</name>
    <message>
        <source>Controls</source>
        <translation>Kontroller</translation>
    </message>
    <message>
        <source>Search for an action or a key</source>
        <translation>Søk etter en handling eller en tast</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Søk</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Handlinger</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Handling</translation>
    </message>
    <message>
        <source>Bound to</source>
        <translation>Tilordnet</translation>
    </message>
    <message>
        <source>Identify Again</source>
        <translation>Identifiser på nytt</translation>
    </message>
    <message>
        <source>Say again which device is which, as after the cables have been swapped.</source>
        <translation>Vis på nytt hvilken enhet som er hvilken, for eksempel etter at kablene er byttet om.</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Tilbakestill alle</translation>
    </message>
    <message>
        <source>Empty this profile, with its devices and calibrations, so that only the defaults are left? It cannot be undone.</source>
        <translation>Tømme denne profilen, med enheter og kalibreringer, slik at bare standardene er igjen? Det kan ikke angres.</translation>
    </message>
    <message>
        <source>Take back every change to these bindings?</source>
        <translation>Angre alle endringer i disse tilordningene?</translation>
    </message>
    <message>
        <source>Empty It</source>
        <translation>Tøm den</translation>
    </message>
    <message>
        <source>Take Them Back</source>
        <translation>Angre dem</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>No controller is plugged in.</source>
        <translation>Ingen spillkontroll er koblet til.</translation>
    </message>
    <message>
        <source>Controllers: %1</source>
        <translation>Spillkontroller: %1</translation>
    </message>
    <message>
        <source>%1 (not plugged in)</source>
        <translation>%1 (ikke tilkoblet)</translation>
    </message>
</context>
<context>
    <name>ww::Devices</name>
    <message>
        <source>One is missing. If the one that is plugged in is “%1”, move a lever on it. If it is not, press a button on it.</source>
        <translation>Én mangler. Hvis den som er koblet til, er «%1», beveger du en hendel på den. Hvis ikke, trykker du på en knapp på den.</translation>
    </message>
    <message>
        <source>Turn or move “%1”, to show which device it is.</source>
        <translation>Drei eller beveg «%1» for å vise hvilken enhet det er.</translation>
    </message>
    <message>
        <source>Move a lever on “%1”, to show which device it is.</source>
        <translation>Beveg en hendel på «%1» for å vise hvilken enhet det er.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Left %1</source>
        <translation>Venstre %1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>Høyre %1</translation>
    </message>
</context>
<context>
    <name>ww::DisplayPane</name>
    <message>
        <source>Display</source>
        <comment>noun</comment>
        <translation>Skjerm</translation>
    </message>
</context>
<context>
    <name>ww::Drive</name>
    <message>
        <source>Look around with the mouse</source>
        <translation>Se deg rundt med musen</translation>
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
        <translation>Neste kamera</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Se deg rundt</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Se fremover</translation>
    </message>
    <message>
        <source>Enlarge the display</source>
        <translation>Forstørr skjermen</translation>
    </message>
    <message>
        <source>Display in its own window</source>
        <translation>Skjermen i eget vindu</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Meny</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Automatic driver</source>
        <translation>Automatisk fører</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Lyd på eller av</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Spørsmål</translation>
    </message>
    <message>
        <source>Mark the next answer</source>
        <translation>Merk neste svar</translation>
    </message>
    <message>
        <source>Answer 1</source>
        <translation>Svar 1</translation>
    </message>
    <message>
        <source>Answer 2</source>
        <translation>Svar 2</translation>
    </message>
    <message>
        <source>Answer 3</source>
        <translation>Svar 3</translation>
    </message>
    <message>
        <source>Answer 4</source>
        <translation>Svar 4</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>Start, answer, or play again</source>
        <translation>Start, svar eller spill igjen</translation>
    </message>
</context>
<context>
    <name>ww::DriveInput</name>
    <message>
        <source>“%1” was unplugged. The exam goes on.</source>
        <translation>«%1» ble koblet fra. Prøven fortsetter.</translation>
    </message>
    <message>
        <source>Paused, because “%1” was unplugged. To go on, press %2.</source>
        <translation>På pause fordi «%1» ble koblet fra. Trykk på %2 for å fortsette.</translation>
    </message>
    <message>
        <source>“%1” is not set up. Choose a profile for it in Controls (%2).</source>
        <translation>«%1» er ikke satt opp. Velg en profil for den i Kontroller (%2).</translation>
    </message>
    <message>
        <source>%1: your lever takes over once it meets the one on the screen.</source>
        <translation>%1: Hendelen din tar over når den møter den på skjermen.</translation>
    </message>
</context>
<context>
    <name>ww::EditView</name>
    <message>
        <source>That is more than 1000 km from the middle of the map. “Build Here” in the Planet panel moves that.</source>
        <translation>Det er mer enn 1000 km fra midten av kartet. «Bygg her» i panelet Planet flytter midten.</translation>
    </message>
    <message>
        <source>The arrows move the pointer, and Space clicks.</source>
        <translation>Piltastene flytter pekeren, og mellomrom klikker.</translation>
    </message>
    <message>
        <source>Without a mouse, press Space.</source>
        <translation>Uten mus: trykk mellomrom.</translation>
    </message>
</context>
<context>
    <name>ww::EventLog</name>
    <message>
        <source>Event Log</source>
        <translation>Hendelseslogg</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tid</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Hendelse</translation>
    </message>
</context>
<context>
    <name>ww::ExercisesPanel</name>
    <message>
        <source>Parts of the exercise</source>
        <translation>Deler av øvelsen</translation>
    </message>
    <message>
        <source>Present exercise</source>
        <translation>Gjeldende øvelse</translation>
    </message>
    <message>
        <source>The exercise that is listed here, and that Play starts</source>
        <translation>Øvelsen som vises her, og som Spill starter</translation>
    </message>
    <message>
        <source>There is no exercise yet. Add one to give students a briefing, objectives and a score.</source>
        <translation>Det er ingen øvelse ennå. Legg til en for å gi elevene orientering, mål og poengsum.</translation>
    </message>
    <message>
        <source>No exercise</source>
        <translation>Ingen øvelse</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reaksjon</translation>
    </message>
    <message>
        <source>Measures the time from a trigger until the student brakes, or works another control.</source>
        <translation>Måler tiden fra en utløser til eleven bremser eller betjener noe annet.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Skriv ut…</translation>
    </message>
    <message>
        <source>The briefing, with the objectives, the timetable and the route sheet.</source>
        <translation>Orienteringen, med målene, ruteplanen og strekningsoversikten.</translation>
    </message>
    <message>
        <source>Add a trigger first. The time is measured from when that fires.</source>
        <translation>Legg til en utløser først. Tiden måles fra den utløses.</translation>
    </message>
    <message>
        <source>Select the trigger that the student has to react to.</source>
        <translation>Velg utløseren som eleven skal reagere på.</translation>
    </message>
    <message>
        <source>Measure a Reaction</source>
        <translation>Mål en reaksjon</translation>
    </message>
    <message>
        <source>The reaction is now the first of the exercise’s rules. Its time will be in each report and in Class Results.</source>
        <translation>Reaksjonen er nå den første av øvelsens regler. Tiden kommer i hver rapport og i Klasseresultater.</translation>
    </message>
</context>
<context>
    <name>ww::ExportDialog</name>
    <message>
        <source>Progress</source>
        <translation>Fremdrift</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksporter</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>The view, as it was when you opened this window, is its picture in the player’s menu.</source>
        <translation>Visningen slik den var da du åpnet dette vinduet, blir bildet i spillerens meny.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Export as a New Folder</source>
        <translation>Eksporter som ny mappe</translation>
    </message>
    <message>
        <source>Folders (*)</source>
        <translation>Mapper (*)</translation>
    </message>
    <message>
        <source>It was cancelled, and nothing was written.</source>
        <translation>Det ble avbrutt, og ingenting ble skrevet.</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Ingenting ble skrevet.</translation>
    </message>
    <message>
        <source>Replace Files</source>
        <translation>Erstatt filer</translation>
    </message>
    <message numerus="yes">
        <source>The export would replace %n file(s) that are there already: %1</source>
        <translation>
            <numerusform>Eksporten vil erstatte %n fil som allerede finnes: %1</numerusform>
            <numerusform>Eksporten vil erstatte %n filer som allerede finnes: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Erstatt</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Only the %n selected object(s), without terrain</source>
        <translation>
            <numerusform>&amp;Bare %n merket objekt, uten terreng</numerusform>
            <numerusform>&amp;Bare de %n merkede objektene, uten terreng</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the selection (nothing is selected)</source>
        <translation>Bare utvalget (ingenting er merket)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Kontrollerer…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>&amp;Export Anyway…</source>
        <translation>&amp;Eksporter likevel…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Eksporter…</translation>
    </message>
</context>
<context>
    <name>ww::FactList</name>
    <message>
        <source>Reports</source>
        <translation>Rapporterer</translation>
    </message>
</context>
<context>
    <name>ww::Findings</name>
    <message>
        <source>Findings</source>
        <translation>Funn</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Click to go to it.</source>
        <translation>Klikk for å gå dit.</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) are not listed.</source>
        <translation>
            <numerusform>%n problem til vises ikke.</numerusform>
            <numerusform>%n problemer til vises ikke.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be exported until its errors are mended. Click one to go to it.</source>
        <translation>Det kan ikke eksporteres før feilene er rettet. Klikk på en for å gå til den.</translation>
    </message>
    <message>
        <source>The scenario has no problems.</source>
        <translation>Scenarioet har ingen problemer.</translation>
    </message>
    <message>
        <source>It has nothing to drive.</source>
        <translation>Det har ingenting å kjøre.</translation>
    </message>
    <message>
        <source>It has no tests, so nothing shows that its exercises can be passed.</source>
        <translation>Det har ingen tester, så ingenting viser at øvelsene kan bestås.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n test(s) passed.</source>
        <translation>
            <numerusform>%1 av %n test bestått.</numerusform>
            <numerusform>%1 av %n tester bestått.</numerusform>
        </translation>
    </message>
    <message>
        <source>No test reaches “%1”.</source>
        <translation>Ingen test når «%1».</translation>
    </message>
    <message numerus="yes">
        <source>Exported %1: %n file(s), %2.</source>
        <translation>
            <numerusform>Eksporterte %1: %n fil, %2.</numerusform>
            <numerusform>Eksporterte %1: %n filer, %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1: %L2</translation>
    </message>
    <message>
        <source>It has no name for students to read.</source>
        <translation>Det har ikke noe navn som elevene kan lese.</translation>
    </message>
    <message>
        <source>Give the scenario one.</source>
        <translation>Gi scenarioet et navn.</translation>
    </message>
</context>
<context>
    <name>ww::FormulaEdit</name>
    <message>
        <source>Put in a name or a function (Ctrl+Space)</source>
        <translation>Sett inn et navn eller en funksjon (Ctrl+Mellomrom)</translation>
    </message>
</context>
<context>
    <name>ww::GraphPanel</name>
    <message>
        <source>Terrain graph</source>
        <translation>Terrenggraf</translation>
    </message>
    <message>
        <source>Drag from here to another node to connect them.</source>
        <translation>Dra herfra til en annen node for å koble dem sammen.</translation>
    </message>
    <message>
        <source>Add Node</source>
        <translation>Legg til node</translation>
    </message>
    <message>
        <source>Search for a node to add</source>
        <translation>Søk etter en node å legge til</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Landskap</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>Nytt frø</translation>
    </message>
    <message>
        <source>Another landscape of the same kind, for the selected nodes or for all</source>
        <translation>Et annet landskap av samme type, for de merkede nodene eller for alle</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Forhåndsvisning</translation>
    </message>
    <message>
        <source>Show the selected node alone in the view</source>
        <translation>Vis bare den merkede noden i visningen</translation>
    </message>
    <message>
        <source>Select a node first.</source>
        <translation>Merk en node først.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Make the selected nodes a group, which Add Node can then use again</source>
        <translation>Gjør de merkede nodene til en gruppe, som Legg til node så kan bruke igjen</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Rydd</translation>
    </message>
    <message>
        <source>Lay the nodes out in order</source>
        <translation>Still nodene opp i rekkefølge</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Tilpass</translation>
    </message>
    <message>
        <source>Show all nodes. The wheel zooms, and a middle or right drag pans</source>
        <translation>Vis alle noder. Hjulet zoomer, og du panorerer ved å dra med midtre eller høyre knapp</translation>
    </message>
    <message>
        <source>Move Nodes</source>
        <translation>Flytt noder</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Annet</translation>
    </message>
    <message>
        <source>Search for a node</source>
        <translation>Søk etter en node</translation>
    </message>
    <message>
        <source>No node matches. Whole landscapes, such as an island, are under Landscape.</source>
        <translation>Ingen noder passer. Hele landskap, for eksempel en øy, ligger under Landskap.</translation>
    </message>
    <message>
        <source>Replace the graph with a ready one, such as an island or mountains</source>
        <translation>Erstatt grafen med en ferdig, for eksempel en øy eller fjell</translation>
    </message>
</context>
<context>
    <name>ww::HostDialog</name>
    <message>
        <source>Host a Class</source>
        <translation>Vær vert for en klasse</translation>
    </message>
    <message>
        <source>Opening the class…</source>
        <translation>Åpner klassen…</translation>
    </message>
    <message>
        <source>The class cannot be hosted</source>
        <translation>Klassen kan ikke startes</translation>
    </message>
    <message>
        <source>End the class?</source>
        <translation>Avslutte klassen?</translation>
    </message>
    <message numerus="yes">
        <source>%n student(s) will be disconnected. The class is saved, and can be resumed.</source>
        <translation>
            <numerusform>%n elev blir koblet fra. Klassen er lagret og kan gjenopptas.</numerusform>
            <numerusform>%n elever blir koblet fra. Klassen er lagret og kan gjenopptas.</numerusform>
        </translation>
    </message>
    <message>
        <source>End the Class</source>
        <translation>Avslutt klassen</translation>
    </message>
</context>
<context>
    <name>ww::HostSetup</name>
    <message>
        <source>None</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>One for the whole class</source>
        <translation>Én for hele klassen</translation>
    </message>
    <message>
        <source>One for each student</source>
        <translation>Én for hver elev</translation>
    </message>
    <message>
        <source>One for each group of %1</source>
        <translation>Én for hver gruppe på %1</translation>
    </message>
    <message>
        <source>Wait until I start it</source>
        <translation>Vent til jeg starter den</translation>
    </message>
    <message>
        <source>Everyone may work everything. An author can add class roles from the library.</source>
        <translation>Alle kan betjene alt. En forfatter kan legge til klasseroller fra biblioteket.</translation>
    </message>
    <message>
        <source>Host the Class</source>
        <translation>Vær vert for klassen</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Øvelse</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Verdener</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Roller</translation>
    </message>
    <message>
        <source>A new class in “%1”</source>
        <translation>En ny klasse i «%1»</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Slett…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsett</translation>
    </message>
    <message>
        <source>A class is saved here as it runs, with its students and recordings.</source>
        <translation>En klasse lagres her underveis, med elever og opptak.</translation>
    </message>
    <message>
        <source>Saved classes</source>
        <translation>Lagrede klasser</translation>
    </message>
    <message>
        <source>Or go on with a saved class</source>
        <translation>Eller fortsett med en lagret klasse</translation>
    </message>
    <message>
        <source>%1, or another that is free</source>
        <translation>%1, eller en annen som er ledig</translation>
    </message>
    <message>
        <source>Only if the school’s network needs it</source>
        <translation>Bare hvis skolens nettverk krever det</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Address for students</source>
        <translation>Adresse for elever</translation>
    </message>
    <message>
        <source>This computer’s own, and not a proxy’s</source>
        <translation>Datamaskinens egen, ikke en proxys</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Sertifikat</translation>
    </message>
    <message>
        <source>One that this computer makes</source>
        <translation>Et som denne datamaskinen lager</translation>
    </message>
    <message>
        <source>Its key</source>
        <translation>Nøkkel</translation>
    </message>
    <message>
        <source>In the same file</source>
        <translation>I samme fil</translation>
    </message>
    <message>
        <source>Delete the class?</source>
        <translation>Slette klassen?</translation>
    </message>
    <message>
        <source>The names, answers, results and recordings of “%1” will be gone for good.</source>
        <translation>Navnene, svarene, resultatene og opptakene i «%1» blir borte for godt.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Not all of it was deleted</source>
        <translation>Ikke alt ble slettet</translation>
    </message>
    <message>
        <source>Some of its files are in use or protected.</source>
        <translation>Noen av filene er i bruk eller beskyttet.</translation>
    </message>
    <message>
        <source>Delete the folder yourself.</source>
        <translation>Slett mappen selv.</translation>
    </message>
    <message>
        <source>The class cannot be hosted</source>
        <translation>Klassen kan ikke startes</translation>
    </message>
</context>
<context>
    <name>ww::Hud</name>
    <message>
        <source>Question</source>
        <translation>Spørsmål</translation>
    </message>
    <message>
        <source>The run is paused, and cannot go on</source>
        <translation>Kjøringen står på pause og kan ikke fortsette</translation>
    </message>
    <message>
        <source>Exam</source>
        <translation>Prøve</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Poengsum %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 igjen</translation>
    </message>
    <message>
        <source>Click an answer, or press its number.</source>
        <translation>Klikk på et svar, eller trykk på nummeret.</translation>
    </message>
    <message>
        <source>Mark an answer with %1, and give it with %2.</source>
        <translation>Merk et svar med %1, og avgi det med %2.</translation>
    </message>
</context>
<context>
    <name>ww::Invitation</name>
    <message>
        <source>QR code of the link</source>
        <translation>QR-kode for lenken</translation>
    </message>
    <message>
        <source>Copy the Students’ Link</source>
        <translation>Kopier elevenes lenke</translation>
    </message>
    <message>
        <source>The link is copied. It has the code in it, and is what “Join a class” in the player takes.</source>
        <translation>Lenken er kopiert. Den inneholder koden, og brukes i «Bli med i en klasse» i spilleren.</translation>
    </message>
    <message>
        <source>Test the Connection</source>
        <translation>Test tilkoblingen</translation>
    </message>
    <message>
        <source>Students scan this, or open</source>
        <translation>Elevene skanner denne, eller åpner</translation>
    </message>
    <message>
        <source>and give the code</source>
        <translation>og oppgi koden</translation>
    </message>
    <message>
        <source>Open the Instructor’s Console</source>
        <translation>Åpne instruktørens konsoll</translation>
    </message>
    <message>
        <source>Show Its Folder</source>
        <translation>Vis mappen</translation>
    </message>
    <message>
        <source>The class and its recordings are in %1</source>
        <translation>Klassen og opptakene ligger i %1</translation>
    </message>
    <message>
        <source>End the Class</source>
        <translation>Avslutt klassen</translation>
    </message>
    <message>
        <source>Nobody is in yet.</source>
        <translation>Ingen er inne ennå.</translation>
    </message>
    <message>
        <source>In: %1</source>
        <translation>Inne: %1</translation>
    </message>
    <message>
        <source>Away: %1</source>
        <translation>Borte: %1</translation>
    </message>
    <message>
        <source>The class stands still until you press Start.</source>
        <translation>Klassen står stille til du trykker på Start.</translation>
    </message>
    <message>
        <source>On this computer’s other network, the address is %1</source>
        <translation>På denne datamaskinens andre nettverk er adressen %1</translation>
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
        <translation>Tester…</translation>
    </message>
    <message>
        <source>The class answers at its address. A firewall only shows from outside, so also open %1#test on a student’s device.</source>
        <translation>Klassen svarer på adressen sin. En brannmur merkes bare utenfra, så åpne også %1#test på enheten til en elev.</translation>
    </message>
    <message>
        <source>The console opens in your browser, which warns once about the certificate. Keep its link from the students.</source>
        <translation>Konsollen åpnes i nettleseren, som advarer én gang om sertifikatet. Ikke del lenken med elevene.</translation>
    </message>
    <message>
        <source>No web browser could be started. The console’s link is copied: paste it into one, and keep it from the students.</source>
        <translation>Ingen nettleser kunne startes. Lenken til konsollen er kopiert: lim den inn i en nettleser, og ikke del den med elevene.</translation>
    </message>
    <message>
        <source>Copy the Console’s Link</source>
        <translation>Kopier lenken til konsollen</translation>
    </message>
    <message>
        <source>The console’s link is copied. Keep it from the students.</source>
        <translation>Lenken til konsollen er kopiert. Ikke vis den til elevene.</translation>
    </message>
</context>
<context>
    <name>ww::Library</name>
    <message numerus="yes">
        <source>An imported model, %1 high, of %n triangle(s).</source>
        <translation>
            <numerusform>En importert modell, %1 høy, med %n trekant.</numerusform>
            <numerusform>En importert modell, %1 høy, med %n trekanter.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ww::LibraryPanel</name>
    <message>
        <source>Search the library</source>
        <translation>Søk i biblioteket</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Søk</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliotek</translation>
    </message>
    <message>
        <source>The selected object. Drag to turn it.</source>
        <translation>Det valgte objektet. Dra for å dreie det.</translation>
    </message>
    <message>
        <source>Nothing here is called that. Faults, triggers, reactions and marking are in the Exercises panel; stocks, sliders and charts in the Model panel.</source>
        <translation>Ingenting her heter det. Feil, utløsere, reaksjoner og vurdering ligger i panelet Øvelser; beholdninger, glidebrytere og diagrammer i panelet Modell.</translation>
    </message>
</context>
<context>
    <name>ww::Menus</name>
    <message>
        <source>Tool Bar</source>
        <translation>Verktøylinje</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Vindu</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fil</translation>
    </message>
    <message>
        <source>&amp;New Scenario</source>
        <translation>&amp;Nytt scenario</translation>
    </message>
    <message>
        <source>Start with gentle hills, and nothing on them.</source>
        <translation>Start med slake åser uten noe på.</translation>
    </message>
    <message>
        <source>&amp;Open Scenario…</source>
        <translation>&amp;Åpne scenario…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Åpne n&amp;ylig brukt</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lagre</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Lagre &amp;som…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>Bring in real ground, a map, roads, an aerial photo or a model.</source>
        <translation>Hent inn ekte terreng, et kart, veier, et flyfoto eller en modell.</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Eksporter…</translation>
    </message>
    <message>
        <source>Write a package for the player, or meshes, roads and scenarios for other programs.</source>
        <translation>Skriv en pakke for spilleren, eller 3D-nett, veier og scenarioer for andre programmer.</translation>
    </message>
    <message>
        <source>&amp;Host a Class…</source>
        <translation>&amp;Vær vert for en klasse…</translation>
    </message>
    <message>
        <source>Let students share this scenario from browsers, headsets and the player.</source>
        <translation>La elever dele dette scenarioet fra nettlesere, VR-briller og spilleren.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>L&amp;ukk</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Avslutt</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Rediger</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Angre</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Gjør om</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Angre %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Gjør om %1</translation>
    </message>
    <message>
        <source>&amp;Turn Round</source>
        <translation>S&amp;nu</translation>
    </message>
    <message>
        <source>Make the selection face the other way.</source>
        <translation>Snu utvalget motsatt vei.</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Dupliser</translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>Ingenting ble kopiert. %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Klipp &amp;ut</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Lim inn</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Slett</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>V&amp;erktøy</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Merk</translation>
    </message>
    <message>
        <source>Select things, and move them.</source>
        <translation>Merk ting, og flytt dem.</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Linje</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Vis</translation>
    </message>
    <message>
        <source>&amp;Frame Selection</source>
        <translation>Vis &amp;utvalget</translation>
    </message>
    <message>
        <source>Move the camera to what is selected.</source>
        <translation>Flytt kameraet til det som er merket.</translation>
    </message>
    <message>
        <source>Frame &amp;Everything</source>
        <translation>Vis &amp;alt</translation>
    </message>
    <message>
        <source>&amp;Top View</source>
        <translation>Vis &amp;ovenfra</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Tilbakestill oppsett</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Lyst tema</translation>
    </message>
    <message>
        <source>&amp;Workspace</source>
        <translation>A&amp;rbeidsområde</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeidsområde</translation>
    </message>
    <message>
        <source>Show only the panels for one job</source>
        <translation>Vis bare panelene for én oppgave</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spill</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>Spill &amp;herfra</translation>
    </message>
    <message>
        <source>The automatic driver brings the vehicle to what is selected, and you take over.</source>
        <translation>Den automatiske føreren kjører kjøretøyet til det som er merket, og du tar over.</translation>
    </message>
    <message>
        <source>Free &amp;Drive</source>
        <translation>&amp;Fri kjøring</translation>
    </message>
    <message>
        <source>Drive without any exercise.</source>
        <translation>Kjør uten noen øvelse.</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>St&amp;ep</source>
        <translation>Ste&amp;g</translation>
    </message>
    <message>
        <source>Pause, and go on by a fiftieth of a second.</source>
        <translation>Sett på pause, og gå et femtidels sekund frem.</translation>
    </message>
    <message>
        <source>&amp;Fast Forward</source>
        <translation>Spol fre&amp;m</translation>
    </message>
    <message>
        <source>Run 4 times as fast, then 16 times, then as usual again.</source>
        <translation>Kjør 4 ganger så fort, så 16 ganger, og så som vanlig igjen.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>St&amp;opp</translation>
    </message>
    <message>
        <source>Go back to editing. The scenario is as it was.</source>
        <translation>Gå tilbake til redigering. Scenarioet er som det var.</translation>
    </message>
    <message>
        <source>&amp;Instructor’s Panels</source>
        <translation>&amp;Instruktørpaneler</translation>
    </message>
    <message>
        <source>Set routes, throw switches and cause faults during the drive.</source>
        <translation>Still togveier, legg om sporveksler og utløs feil under kjøreturen.</translation>
    </message>
    <message>
        <source>Event &amp;Log</source>
        <translation>Hendelses&amp;logg</translation>
    </message>
    <message>
        <source>List all that happens during a drive.</source>
        <translation>Vis alt som skjer under en kjøretur.</translation>
    </message>
    <message>
        <source>Watch &amp;Values</source>
        <translation>Følg &amp;verdier</translation>
    </message>
    <message>
        <source>Show speeds, variables, signals and triggers during a drive.</source>
        <translation>Vis hastigheter, variabler, signaler og utløsere under en kjøretur.</translation>
    </message>
    <message>
        <source>&amp;Controls…</source>
        <translation>&amp;Kontroller…</translation>
    </message>
    <message>
        <source>Bind keys, pads and levers, and change the studio’s shortcuts.</source>
        <translation>Tilordne taster, håndkontroller og hendler, og endre studioets hurtigtaster.</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>Res&amp;ultater</translation>
    </message>
    <message>
        <source>Run the &amp;Tests</source>
        <translation>Kjør &amp;testene</translation>
    </message>
    <message>
        <source>Run every test of every exercise.</source>
        <translation>Kjør alle testene i alle øvelsene.</translation>
    </message>
    <message>
        <source>&amp;Keep This Run as a Test</source>
        <translation>&amp;Behold kjøringen som test</translation>
    </message>
    <message>
        <source>Add a test that repeats what you have driven, and expects the same.</source>
        <translation>Legg til en test som gjentar det du har kjørt, og forventer det samme.</translation>
    </message>
    <message>
        <source>See its result, replay and report as it stands.</source>
        <translation>Se resultat, reprise og rapport så langt.</translation>
    </message>
    <message>
        <source>Replay the &amp;Last Run</source>
        <translation>&amp;Reprise av siste kjøring</translation>
    </message>
    <message>
        <source>&amp;Open a Recording…</source>
        <translation>&amp;Åpne et opptak…</translation>
    </message>
    <message>
        <source>Open a Recording</source>
        <translation>Åpne et opptak</translation>
    </message>
    <message>
        <source>Recordings (*.wayrec);;All files (*)</source>
        <translation>Opptak (*.wayrec);;Alle filer (*)</translation>
    </message>
    <message>
        <source>&amp;Class Results…</source>
        <translation>Klass&amp;eresultater…</translation>
    </message>
    <message>
        <source>Make one table of a folder of recordings.</source>
        <translation>Lag én tabell av en mappe med opptak.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hjelp</translation>
    </message>
    <message>
        <source>&amp;Search for a Command…</source>
        <translation>&amp;Søk etter en kommando…</translation>
    </message>
    <message>
        <source>&amp;Help on This</source>
        <translation>&amp;Hjelp til dette</translation>
    </message>
    <message>
        <source>Open the manual at the tool in hand, or at what is selected.</source>
        <translation>Åpne håndboken ved det aktive verktøyet, eller ved det som er merket.</translation>
    </message>
    <message>
        <source>&amp;Tutorial and Manual</source>
        <translation>&amp;Innføring og håndbok</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Mus og taster</translation>
    </message>
    <message>
        <source>&amp;About Waywright</source>
        <translation>&amp;Om Waywright</translation>
    </message>
    <message>
        <source>Look straight down, with north up and contour lines.</source>
        <translation>Se rett ned, med nord opp og høydekurver.</translation>
    </message>
    <message>
        <source>Play the present exercise as a student would.</source>
        <translation>Spill den gjeldende øvelsen slik en elev ville gjort.</translation>
    </message>
    <message>
        <source>&amp;End the Run Here</source>
        <translation>&amp;Avslutt kjøringen her</translation>
    </message>
    <message>
        <source>Nothing has been played yet.</source>
        <translation>Ingenting er spilt ennå.</translation>
    </message>
    <message>
        <source>The run was stopped. The Results menu has its replay and its report.</source>
        <translation>Kjøringen ble stoppet. Reprisen og rapporten ligger i Resultater-menyen.</translation>
    </message>
    <message>
        <source>&amp;Report on the Last Run</source>
        <translation>Ra&amp;pport fra siste kjøring</translation>
    </message>
</context>
<context>
    <name>ww::ModelPreview</name>
    <message>
        <source>Preview</source>
        <translation>Forhåndsvisning</translation>
    </message>
</context>
<context>
    <name>ww::Notice</name>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
</context>
<context>
    <name>ww::NumberField</name>
    <message>
        <source>Several values</source>
        <translation>Flere verdier</translation>
    </message>
</context>
<context>
    <name>ww::OptionList</name>
    <message>
        <source>Type to search</source>
        <translation>Skriv for å søke</translation>
    </message>
</context>
<context>
    <name>ww::OutlineModel</name>
    <message>
        <source>Rename</source>
        <translation>Gi nytt navn</translation>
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
        <translation>Filtrer oversikten</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Oversikt</translation>
    </message>
</context>
<context>
    <name>ww::PartList</name>
    <message>
        <source>Add “%1”</source>
        <translation>Legg til «%1»</translation>
    </message>
</context>
<context>
    <name>ww::PlaceLabel</name>
    <message>
        <source>%1 east  %2 north  %3 up</source>
        <translation>%1 øst  %2 nord  %3 opp</translation>
    </message>
    <message>
        <source>%1, under %2 of water</source>
        <translation>%1, under %2 vann</translation>
    </message>
    <message>
        <source>%1, beyond the file</source>
        <translation>%1, utenfor filen</translation>
    </message>
    <message>
        <source>Contours: %1</source>
        <translation>Høydekurver: %1</translation>
    </message>
</context>
<context>
    <name>ww::PlayerWindow</name>
    <message>
        <source>Join a Class</source>
        <translation>Bli med i en klasse</translation>
    </message>
    <message>
        <source>Paste the link that the instructor has given you.</source>
        <translation>Lim inn lenken du har fått av instruktøren.</translation>
    </message>
    <message>
        <source>This is the link of the instructor’s console.</source>
        <translation>Dette er lenken til instruktørens konsoll.</translation>
    </message>
    <message>
        <source>Open it in a web browser, or join with the students’ link.</source>
        <translation>Åpne den i en nettleser, eller bli med via elevlenken.</translation>
    </message>
    <message>
        <source>Join a class</source>
        <translation>Bli med i en klasse</translation>
    </message>
    <message>
        <source>Fetching the scenario…</source>
        <translation>Henter scenarioet…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>%1 – Waywright Player</source>
        <translation>%1 – Waywright Player</translation>
    </message>
    <message>
        <source>Your role: %1.</source>
        <translation>Din rolle: %1.</translation>
    </message>
    <message>
        <source>You have “%1”.</source>
        <translation>Du har «%1».</translation>
    </message>
    <message>
        <source>You are not in the class</source>
        <translation>Du er ikke med i klassen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Prøv igjen</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Hovedmeny</translation>
    </message>
    <message>
        <source>The class goes on</source>
        <translation>Klassen fortsetter</translation>
    </message>
    <message>
        <source>Only the instructor can pause it.</source>
        <translation>Bare instruktøren kan sette den på pause.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortsett</translation>
    </message>
    <message>
        <source>Briefing and timetable</source>
        <translation>Orientering og rutetabell</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kontroller</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Innstillinger</translation>
    </message>
    <message>
        <source>Leave the class</source>
        <translation>Forlat klassen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Start på nytt</translation>
    </message>
    <message>
        <source>Waywright Player</source>
        <translation>Waywright Player</translation>
    </message>
    <message>
        <source>Choose a scenario.</source>
        <translation>Velg et scenario.</translation>
    </message>
    <message>
        <source>Host a class</source>
        <translation>Vær vert for en klasse</translation>
    </message>
    <message>
        <source>Choose the scenario.</source>
        <translation>Velg scenarioet.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Åpne…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>Install a package…</source>
        <translation>Installer en pakke…</translation>
    </message>
    <message>
        <source>Install a Package</source>
        <translation>Installer en pakke</translation>
    </message>
    <message>
        <source>Packages (*.waypack)</source>
        <translation>Pakker (*.waypack)</translation>
    </message>
    <message>
        <source>Join a class…</source>
        <translation>Bli med i en klasse…</translation>
    </message>
    <message>
        <source>Host a class…</source>
        <translation>Vær vert for en klasse…</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Opptak</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Avslutt</translation>
    </message>
    <message>
        <source>Every drive is recorded. There is none here yet.</source>
        <translation>Alle kjøreturer tas opp. Det er ingen her ennå.</translation>
    </message>
    <message>
        <source>Open another…</source>
        <translation>Åpne et annet…</translation>
    </message>
    <message>
        <source>On</source>
        <translation>På</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Av</translation>
    </message>
    <message>
        <source>Picture quality</source>
        <translation>Bildekvalitet</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Fullskjerm</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Lyd</translation>
    </message>
    <message>
        <source>Folder for recordings</source>
        <translation>Mappe for opptak</translation>
    </message>
    <message>
        <source>Folder for Recordings</source>
        <translation>Mappe for opptak</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle filer (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Åpne</translation>
    </message>
    <message>
        <source>Packages, recordings and scenarios (*.waypack *.wayrec scenario.toml)</source>
        <translation>Pakker, opptak og scenarioer (*.waypack *.wayrec scenario.toml)</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Vindu</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Laster…</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Det gikk ikke</translation>
    </message>
    <message>
        <source>Choose an exercise.</source>
        <translation>Velg en øvelse.</translation>
    </message>
    <message>
        <source>What is your name? It goes on the recording and the report.</source>
        <translation>Hva heter du? Navnet kommer på opptaket og i rapporten.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsett</translation>
    </message>
    <message>
        <source>I am %1</source>
        <translation>Jeg er %1</translation>
    </message>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅÄÖÜÉ-&apos;</source>
        <extracomment>The letters of the keyboard on the screen.</extracomment>
        <translation>ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅÄÖÜÉ-&apos;</translation>
    </message>
    <message>
        <source>Tell the scenario’s author. %1</source>
        <translation>Si fra til den som laget scenarioet. %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Skriv ut…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>På pause</translation>
    </message>
    <message>
        <source>The exam goes on</source>
        <translation>Prøven fortsetter</translation>
    </message>
    <message>
        <source>It cannot be paused. The clock is running.</source>
        <translation>Den kan ikke settes på pause. Klokken går.</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Gi opp…</translation>
    </message>
    <message>
        <source>Take over from here</source>
        <translation>Ta over herfra</translation>
    </message>
    <message>
        <source>Result and report</source>
        <translation>Resultat og rapport</translation>
    </message>
    <message>
        <source>End here, and see the debrief</source>
        <translation>Avslutt her, og se gjennomgangen</translation>
    </message>
    <message>
        <source>Give up the exam?</source>
        <translation>Vil du gi opp prøven?</translation>
    </message>
    <message>
        <source>It is recorded as not finished. The clock is still running.</source>
        <translation>Den registreres som ikke fullført. Klokken går fortsatt.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Gi opp</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Reprise</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Wait here, and you are in the class’s next run.</source>
        <translation>Vent her, så blir du med i klassens neste kjøring.</translation>
    </message>
    <message>
        <source>The recording is %1</source>
        <translation>Opptaket er %1</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Øvelser</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Spill igjen</translation>
    </message>
</context>
<context>
    <name>ww::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Problemer</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>Finn %1</translation>
    </message>
    <message>
        <source>The same kind (*.%1);;All files (*)</source>
        <translation>Samme type (*.%1);;Alle filer (*)</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Kopierer…</translation>
    </message>
    <message>
        <source>Find the File…</source>
        <translation>Finn filen…</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Ingen problemer.</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) are not listed.</source>
        <translation>
            <numerusform>%n problem til vises ikke.</numerusform>
            <numerusform>%n problemer til vises ikke.</numerusform>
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
        <translation>Lagre som…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Eksporter…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>This scenario’s own bindings</source>
        <translation>Scenarioets egne tilordninger</translation>
    </message>
    <message>
        <source>That could not be done</source>
        <translation>Det lot seg ikke gjøre</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Lagre som</translation>
    </message>
    <message>
        <source>The name of the new profile, such as “Classroom desk”</source>
        <translation>Navnet på den nye profilen, for eksempel «Førerpult i klasserommet»</translation>
    </message>
    <message>
        <source>Import Profile</source>
        <translation>Importer profil</translation>
    </message>
    <message>
        <source>Profiles (*.toml *.toml.damaged*);;All files (*)</source>
        <translation>Profiler (*.toml *.toml.damaged*);;Alle filer (*)</translation>
    </message>
    <message>
        <source>Export Profile</source>
        <translation>Eksporter profil</translation>
    </message>
    <message>
        <source>Profiles (*.toml)</source>
        <translation>Profiler (*.toml)</translation>
    </message>
    <message>
        <source>Delete Profile</source>
        <translation>Slett profil</translation>
    </message>
    <message>
        <source>Delete this profile? It cannot be undone.</source>
        <translation>Slette denne profilen? Det kan ikke angres.</translation>
    </message>
</context>
<context>
    <name>ww::ProfilePanel</name>
    <message>
        <source>Best Fit</source>
        <translation>Beste tilpasning</translation>
    </message>
    <message>
        <source>Even gradients that follow the ground as closely as the line’s steepest gradient allows</source>
        <translation>Jevne stigninger som følger bakken så tett som linjens største stigning tillater</translation>
    </message>
    <message>
        <source>Follow Ground</source>
        <translation>Følg bakken</translation>
    </message>
    <message>
        <source>Take the gradients away, so that the line follows the ground as that changes</source>
        <translation>Fjern stigningene, slik at linjen følger bakken når den endres</translation>
    </message>
    <message>
        <source>Follow the Ground</source>
        <translation>Følg bakken</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Vis alt</translation>
    </message>
    <message>
        <source>The wheel zooms, and a right drag pans</source>
        <translation>Hjulet zoomer, og du panorerer ved å dra med høyre knapp</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Tilpasser…</translation>
    </message>
    <message>
        <source>“%1” follows the ground already, as far as its steepest gradient, its fixed heights and the lines beside it allow.</source>
        <translation>«%1» følger allerede terrenget, så langt største stigning, faste høyder og linjene ved siden av tillater.</translation>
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
        <translation>Endre høyde</translation>
    </message>
    <message>
        <source>Change Gradient</source>
        <translation>Endre stigning</translation>
    </message>
    <message>
        <source>Draw a line on the ground to see its heights here.</source>
        <translation>Tegn en linje på bakken for å se høydene her.</translation>
    </message>
    <message>
        <source>%1. Drag a point; double-click to add or remove one. The wheel zooms.</source>
        <translation>%1. Dra et punkt; dobbeltklikk for å legge til eller fjerne et. Hjulet zoomer.</translation>
    </message>
    <message>
        <source>%1. Drag a point up or down. The wheel zooms.</source>
        <translation>%1. Dra et punkt opp eller ned. Hjulet zoomer.</translation>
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
        <translation>Tilbakestill til standard</translation>
    </message>
    <message>
        <source>%1 (%2 selected)</source>
        <translation>%1 (%2 merket)</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n objekt</numerusform>
            <numerusform>%n objekter</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>Tilbakestill %1</translation>
    </message>
</context>
<context>
    <name>ww::Rebinder</name>
    <message>
        <source>These bindings go with the scenario to every student. A student’s own changes come before them.</source>
        <translation>Disse tilordningene følger med scenarioet til alle elever. Elevens egne endringer går foran.</translation>
    </message>
    <message>
        <source>Choose an action, and add a key, a button or a lever to it. Changes are kept at once.</source>
        <translation>Velg en handling, og gi den en tast, en knapp eller en hendel. Endringer lagres med en gang.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Got it. Your devices look alike, so to finish, show which is which.</source>
        <translation>Mottatt. Enhetene dine ser like ut, så vis til slutt hvilken som er hvilken.</translation>
    </message>
    <message>
        <source>Tell Them Apart</source>
        <translation>Skill dem fra hverandre</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 is already used for %2. A swap takes %3 from this action, and gives it to that.</source>
        <translation>%1 brukes allerede til %2. Et bytte tar %3 fra denne handlingen og gir det til den andre.</translation>
    </message>
    <message>
        <source>%1 is already used for %2.</source>
        <translation>%1 brukes allerede til %2.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Bytt</translation>
    </message>
    <message>
        <source>Take It Over</source>
        <translation>Ta den over</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Behold begge</translation>
    </message>
    <message>
        <source>It hardly moved, so nothing was changed.</source>
        <translation>Den beveget seg nesten ikke, så ingenting ble endret.</translation>
    </message>
    <message>
        <source>Move it to both its ends, and let it go.</source>
        <translation>Beveg den til begge ender, og slipp den.</translation>
    </message>
    <message>
        <source>Move it to both its ends.</source>
        <translation>Beveg den til begge ender.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Utført</translation>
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
        <translation>Reprise</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Keep as Test</source>
        <translation>Behold som test</translation>
    </message>
    <message>
        <source>It was not kept</source>
        <translation>Den ble ikke beholdt</translation>
    </message>
    <message>
        <source>Keep the run as a test</source>
        <translation>Behold kjøringen som test</translation>
    </message>
    <message>
        <source>“%1” now repeats that run, and expects the same result.</source>
        <translation>«%1» gjentar nå den kjøringen, og forventer samme resultat.</translation>
    </message>
    <message>
        <source>Running the test…</source>
        <translation>Kjører testen…</translation>
    </message>
    <message>
        <source>It cannot be watched</source>
        <translation>Den kan ikke vises</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Åpner…</translation>
    </message>
    <message>
        <source>Reaction to “%1”: %2</source>
        <translation>Reaksjon på «%1»: %2</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Spill igjen</translation>
    </message>
</context>
<context>
    <name>ww::ResponseForm</name>
    <message>
        <source>It reads</source>
        <translation>Utslag</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>Calibrate…</source>
        <translation>Kalibrer…</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Vandring</translation>
    </message>
    <message>
        <source>End zones</source>
        <translation>Endesoner</translation>
    </message>
    <message>
        <source>Those of the action</source>
        <translation>Som handlingen</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Ikke kjent ennå</translation>
    </message>
</context>
<context>
    <name>ww::ScenarioFiles</name>
    <message>
        <source>Reload from disk</source>
        <translation>Last inn fra disk på nytt</translation>
    </message>
    <message>
        <source>The scenario is no longer in %1. What you have here is kept, and saving puts it there again.</source>
        <translation>Scenarioet ligger ikke lenger i %1. Det du har her, beholdes, og legges der igjen når du lagrer.</translation>
    </message>
    <message>
        <source>The files have changed on disk, and cannot be read as they are. What you have here is kept. %1</source>
        <translation>Filene er endret på disken, og kan ikke leses slik de er. Det du har her, beholdes. %1</translation>
    </message>
    <message>
        <source>Reloading…</source>
        <translation>Laster på nytt…</translation>
    </message>
    <message>
        <source>My unsaved edit</source>
        <translation>Min ulagrede endring</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>På disken</translation>
    </message>
    <message>
        <source>The files have changed on disk. Those changes are merged with your unsaved edits.</source>
        <translation>Filene er endret på disken. Disse endringene er flettet med de ulagrede endringene dine.</translation>
    </message>
    <message>
        <source>The files have changed on disk, and have been reloaded.</source>
        <translation>Filene er endret på disken, og er lastet inn på nytt.</translation>
    </message>
    <message>
        <source>Your edits would not survive a crash, so save often. %1</source>
        <translation>Endringene dine vil ikke overleve et krasj, så lagre ofte. %1</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ulagret arbeid</translation>
    </message>
    <message>
        <source>The studio stopped with unsaved edits to “%1”, last made %2. Do you want them back?

%3</source>
        <translation>Studioet stoppet med ulagrede endringer i «%1», sist gjort %2. Vil du ha dem tilbake?

%3</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Gjenopprett</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Forkast</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Spør neste gang</translation>
    </message>
    <message>
        <source>It could not be restored</source>
        <translation>Det kunne ikke gjenopprettes</translation>
    </message>
    <message>
        <source>Its text is kept in %1.</source>
        <translation>Teksten er bevart i %1.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Åpner…</translation>
    </message>
    <message>
        <source>It could not be opened</source>
        <translation>Kunne ikke åpnes</translation>
    </message>
    <message>
        <source>Save the Scenario as a New Folder</source>
        <translation>Lagre scenarioet som ny mappe</translation>
    </message>
    <message>
        <source>Scenario folders (*)</source>
        <translation>Scenariomapper (*)</translation>
    </message>
    <message>
        <source>Folder &amp;name:</source>
        <translation>Mappe&amp;navn:</translation>
    </message>
    <message>
        <source>It was not saved</source>
        <translation>Det ble ikke lagret</translation>
    </message>
    <message>
        <source>Something is already here.</source>
        <translation>Det ligger allerede noe her.</translation>
    </message>
    <message>
        <source>A scenario needs a folder of its own. Type a new name.</source>
        <translation>Et scenario trenger sin egen mappe. Skriv et nytt navn.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Lagrer…</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>Lagret i %1.</translation>
    </message>
    <message>
        <source>Changed on Disk</source>
        <translation>Endret på disken</translation>
    </message>
    <message>
        <source>Another program has changed %1 so that it cannot be read and merged. Saving here replaces those changes; Save As keeps both.</source>
        <translation>Et annet program har endret %1 slik at den ikke kan leses og flettes. Lagrer du her, erstattes de endringene; Lagre som beholder begge.</translation>
    </message>
    <message>
        <source>Replace Them</source>
        <translation>Erstatt dem</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ulagrede endringer</translation>
    </message>
    <message>
        <source>Do you want to save your changes to “%1”?</source>
        <translation>Vil du lagre endringene i «%1»?</translation>
    </message>
    <message>
        <source>All that can be imported (%1)</source>
        <translation>Alt som kan importeres (%1)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle filer (*)</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importerer…</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Ingenting ble importert</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) imported.</source>
        <translation>
            <numerusform>%n objekt er importert.</numerusform>
            <numerusform>%n objekter er importert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The files on disk have changes that you do not see yet. Saving asks about their conflicts again.</source>
        <translation>Filene på disken har endringer som du ikke ser ennå. Når du lagrer, blir du spurt om konfliktene igjen.</translation>
    </message>
    <message>
        <source>The conflicts are settled. Once it is saved, finish the merge with “git add” and “git commit”.</source>
        <translation>Konfliktene er løst. Når det er lagret, fullfører du flettingen med «git add» og «git commit».</translation>
    </message>
    <message>
        <source>Name the Scenario</source>
        <translation>Gi scenarioet navn</translation>
    </message>
    <message>
        <source>A map has no heights, so it lies on invented ground. Import an elevation file for the real one, or choose Landscape ▸ Plains in the Terrain panel.</source>
        <translation>Et kart har ingen høyder, så det ligger på oppdiktet terreng. Importer en høydefil for å få det virkelige, eller velg Landskap ▸ Sletter i panelet Terreng.</translation>
    </message>
</context>
<context>
    <name>ww::Stage</name>
    <message>
        <source>There is nothing to drive.</source>
        <translation>Det er ingenting å kjøre.</translation>
    </message>
    <message>
        <source>Place a vehicle, such as a train on a track or a car on a street, or make a model of stocks or agents.</source>
        <translation>Plasser et kjøretøy, for eksempel et tog på et spor eller en bil i en gate, eller lag en modell med beholdninger eller agenter.</translation>
    </message>
    <message>
        <source>Driving to the start…</source>
        <translation>Kjører til start…</translation>
    </message>
    <message>
        <source>The run has no vehicle to follow.</source>
        <translation>Kjøringen har ikke noe kjøretøy å følge.</translation>
    </message>
    <message>
        <source>“waywright replay” gives its values.</source>
        <translation>«waywright replay» gir verdiene.</translation>
    </message>
    <message>
        <source>Preparing the replay…</source>
        <translation>Forbereder reprisen…</translation>
    </message>
    <message>
        <source>Taking over…</source>
        <translation>Tar over…</translation>
    </message>
    <message>
        <source>You have the controls</source>
        <translation>Du har kontrollene</translation>
    </message>
    <message>
        <source>The clock starts when you touch one.</source>
        <translation>Klokken starter når du rører en av dem.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Nothing is being driven.</source>
        <translation>Ingenting kjøres.</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>The instructor’s comment at %1. It is kept in the recording, and shown in the report.</source>
        <translation>Instruktørens kommentar ved %1. Den lagres i opptaket og vises i rapporten.</translation>
    </message>
    <message>
        <source>The comment was not kept</source>
        <translation>Kommentaren ble ikke lagret</translation>
    </message>
    <message>
        <source>Export the Trace</source>
        <translation>Eksporter måledataene</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabeller (*.csv)</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Ingenting ble eksportert</translation>
    </message>
    <message>
        <source>This run is not being recorded. %1</source>
        <translation>Denne kjøringen tas ikke opp. %1</translation>
    </message>
    <message>
        <source>Press Explore in the Planet panel, or add an Explorer from the library for students to fly.</source>
        <translation>Trykk Utforsk i panelet Planet, eller legg til en Utforsker fra biblioteket som elevene kan fly.</translation>
    </message>
</context>
<context>
    <name>ww::StudioWindow</name>
    <message>
        <source>Build a world, drive it, and hand it to your students.</source>
        <translation>Bygg en verden, kjør i den, og gi den til elevene dine.</translation>
    </message>
    <message>
        <source>It cannot be hosted yet</source>
        <translation>Det kan ikke deles med en klasse ennå</translation>
    </message>
    <message>
        <source>Sculpting</source>
        <translation>Forming</translation>
    </message>
    <message>
        <source>Terrain panel</source>
        <translation>Terrengpanel</translation>
    </message>
    <message>
        <source>It cannot be played yet</source>
        <translation>Det kan ikke spilles ennå</translation>
    </message>
    <message>
        <source>It could not be opened</source>
        <translation>Kunne ikke åpnes</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Ikke lagret ennå</translation>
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
        <translation>Dra langs tidslinjen, eller klikk på et merke. {window.stop} lukker reprisen.</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problemer</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problemer (%1)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemer</translation>
    </message>
    <message>
        <source>Drag in the view to look around. {window.stop} stops the run, and leaves the scenario as it was.</source>
        <translation>Dra i visningen for å se deg rundt. {window.stop} stopper kjøringen og lar scenarioet være som det var.</translation>
    </message>
</context>
<context>
    <name>ww::TestsPanel</name>
    <message>
        <source>Tests</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Run All</source>
        <translation>Kjør alle</translation>
    </message>
    <message>
        <source>Run every test of every exercise, without a picture.</source>
        <translation>Kjør alle testene i alle øvelsene, uten bilde.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Se på</translation>
    </message>
    <message>
        <source>Open the replay of the selected test, at its failure if it has one.</source>
        <translation>Åpne reprisen av den valgte testen, der den eventuelt feiler.</translation>
    </message>
    <message>
        <source>The tests cannot be run yet. %1</source>
        <translation>Testene kan ikke kjøres ennå. %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n test(s) passed.</source>
        <translation>
            <numerusform>%1 av %n test bestått.</numerusform>
            <numerusform>%1 av %n tester bestått.</numerusform>
        </translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Kjører…</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) not reached. %1</source>
        <translation>
            <numerusform>%n hendelse ble ikke nådd. %1</numerusform>
            <numerusform>%n hendelser ble ikke nådd. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 The scenario has changed since.</source>
        <translation>%1 Scenarioet er endret siden.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>As expected  ·  %1  ·  %2</source>
        <translation>Som forventet  ·  %1  ·  %2</translation>
    </message>
    <message>
        <source>Not as expected  ·  %1  ·  %2</source>
        <translation>Ikke som forventet  ·  %1  ·  %2</translation>
    </message>
    <message>
        <source>Watch it at %1</source>
        <translation>Se den ved %1</translation>
    </message>
    <message>
        <source>There is no test yet. Add one, or drive an exercise and keep that run as a test.</source>
        <translation>Det er ingen test ennå. Legg til en, eller kjør en øvelse og behold kjøringen som test.</translation>
    </message>
    <message>
        <source>Every trigger and objective is reached by a test.</source>
        <translation>Alle utløsere og mål nås av en test.</translation>
    </message>
    <message>
        <source>No test reaches these:</source>
        <translation>Ingen test når disse:</translation>
    </message>
    <message>
        <source>Reaction to “%1”: %2</source>
        <translation>Reaksjon på «%1»: %2</translation>
    </message>
</context>
<context>
    <name>ww::Timeline</name>
    <message>
        <source>Replay</source>
        <translation>Reprise</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Spill av eller sett på pause</translation>
    </message>
    <message>
        <source>Back 10 seconds</source>
        <translation>10 sekunder tilbake</translation>
    </message>
    <message>
        <source>On 10 seconds</source>
        <translation>10 sekunder frem</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>Forrige hendelse</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Neste hendelse</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Fart</translation>
    </message>
    <message>
        <source>Take over from here</source>
        <translation>Ta over herfra</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Trace as CSV</source>
        <translation>Måledata som CSV</translation>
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
        <translation>Visning av verdenen</translation>
    </message>
</context>
<context>
    <name>ww::WatchPanel</name>
    <message>
        <source>Values</source>
        <translation>Verdier</translation>
    </message>
    <message>
        <source>Try a formula: speed &gt; 40 km/h</source>
        <translation>Prøv en formel: speed &gt; 40 km/t</translation>
    </message>
    <message>
        <source>Formula to watch</source>
        <translation>Formel å følge med på</translation>
    </message>
    <message>
        <source>In a formula: [%1].%2</source>
        <translation>I en formel: [%1].%2</translation>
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
        <translation>Nylige</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Eksempler</translation>
    </message>
    <message>
        <source>%1  (%2)</source>
        <translation>%1  (%2)</translation>
    </message>
    <message>
        <source>What you open will be listed here.</source>
        <translation>Det du åpner, vises her.</translation>
    </message>
</context>
<context>
    <name>ww::buildings::BuildingsEditorPlugin</name>
    <message>
        <source>Buildings</source>
        <translation>Bygninger</translation>
    </message>
</context>
<context>
    <name>ww::buildings::RuleEdit</name>
    <message>
        <source>Text of the rules</source>
        <translation>Regeltekst</translation>
    </message>
</context>
<context>
    <name>ww::buildings::RulesPanel</name>
    <message>
        <source>Edit a Copy</source>
        <translation>Rediger en kopi</translation>
    </message>
    <message>
        <source>Try Another</source>
        <translation>Prøv en annen</translation>
    </message>
    <message>
        <source>Put a copy of these rules in the scenario, and use that here.</source>
        <translation>Legg en kopi av disse reglene i scenarioet, og bruk den her.</translation>
    </message>
    <message>
        <source>Show the same rules with other random numbers. The scenario is not changed.</source>
        <translation>Vis de samme reglene med andre tilfeldige tall. Scenarioet endres ikke.</translation>
    </message>
    <message>
        <source>Standard rules: %1</source>
        <translation>Standardregler: %1</translation>
    </message>
    <message>
        <source>From the file %1</source>
        <translation>Fra filen %1</translation>
    </message>
    <message>
        <source>Select a district, a building, a street or a style to see its rules.</source>
        <translation>Velg en bydel, en bygning, en gate eller en stil for å se reglene.</translation>
    </message>
    <message>
        <source>Edit the Rules of “%1”</source>
        <translation>Rediger reglene for «%1»</translation>
    </message>
    <message>
        <source>&lt;a href=&apos;#&apos;&gt;Line %1&lt;/a&gt;: %2</source>
        <translation>&lt;a href=&apos;#&apos;&gt;Linje %1&lt;/a&gt;: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Ingen feil.</translation>
    </message>
    <message>
        <source>Building Rules</source>
        <translation>Byggeregler</translation>
    </message>
</context>
<context>
    <name>ww::buildings::TotalsPanel</name>
    <message>
        <source>Totals</source>
        <translation>Totaler</translation>
    </message>
    <message>
        <source>Totals of the town</source>
        <translation>Totaler for byen</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Reported by</source>
        <translation>Rapportert av</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Minst</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Snitt</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Mest</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>I alt</translation>
    </message>
    <message>
        <source>Colour the town by</source>
        <translation>Fargelegg byen etter</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Bygninger</translation>
    </message>
    <message>
        <source>Sides of streets</source>
        <translation>Gatesider</translation>
    </message>
    <message>
        <source>Nothing has been built yet. Draw streets, and put a district between them.</source>
        <translation>Ingenting er bygd ennå. Tegn gater, og legg en bydel mellom dem.</translation>
    </message>
    <message>
        <source>Its own colours</source>
        <translation>Egne farger</translation>
    </message>
</context>
<context>
    <name>ww::classroom::Attendance</name>
    <message>
        <source>The connection is lost. Your seat is kept, and this desk is trying to get back in.</source>
        <translation>Forbindelsen er brutt. Du beholder plassen din, og førerpulten prøver å koble til igjen.</translation>
    </message>
    <message>
        <source>Waiting for the instructor. Escape opens the menu, which has the briefing.</source>
        <translation>Venter på instruktøren. Escape åpner menyen, der du finner orienteringen.</translation>
    </message>
</context>
<context>
    <name>ww::classroom::Client</name>
    <message>
        <source>The server’s certificate is not trusted: %1.</source>
        <translation>Serverens sertifikat er ikke klarert: %1.</translation>
    </message>
    <message>
        <source>Use the whole link, whose end vouches for it.</source>
        <translation>Bruk hele lenken. Slutten av den går god for sertifikatet.</translation>
    </message>
    <message>
        <source>This is not the computer that the link was made for: it has another certificate.</source>
        <translation>Dette er ikke datamaskinen lenken ble laget for: Den har et annet sertifikat.</translation>
    </message>
    <message>
        <source>Get a new link from the instructor.</source>
        <translation>Få en ny lenke av instruktøren.</translation>
    </message>
    <message>
        <source>The class at %1 does not answer.</source>
        <translation>Klassen på %1 svarer ikke.</translation>
    </message>
    <message>
        <source>Check that it is being hosted, and that this computer is on the same network. A firewall on the host may be in the way.</source>
        <translation>Kontroller at den er i gang, og at denne datamaskinen er på samme nettverk. En brannmur hos verten kan stå i veien.</translation>
    </message>
</context>
<context>
    <name>ww::formats::FormatsPlugin</name>
    <message>
        <source>One binary file for game engines and 3D programs. Each object is a node, named by its id, with its attributes as extras.</source>
        <translation>Én binærfil for spillmotorer og 3D-programmer. Hvert objekt er en node med id-en som navn og attributtene som extras.</translation>
    </message>
    <message>
        <source>Plain text with an MTL file, which nearly every 3D program reads. A repeated model is written out each time.</source>
        <translation>Ren tekst med en MTL-fil, som nesten alle 3D-programmer leser. En gjentatt modell skrives ut hver gang.</translation>
    </message>
    <message>
        <source>A folder of meshes with a .scene and its materials, for OGRE and jMonkeyEngine. Attributes are the nodes’ properties.</source>
        <translation>En mappe med 3D-modeller, en .scene og materialene, for OGRE og jMonkeyEngine. Attributtene er nodenes egenskaper.</translation>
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
        <translation>Klikk eller dra for å gå til et annet sted. Firkanten er midten av kartet, og prikkene er lagrede visninger.</translation>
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
        <translation>Lengdegrad</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breddegrad</translation>
    </message>
    <message>
        <source>%1 of the camera. Type another to go there.</source>
        <translation>%1 for kameraet. Skriv en annen for å gå dit.</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>Gå dit</translation>
    </message>
    <message>
        <source>Take the camera to this longitude and latitude</source>
        <translation>Flytt kameraet til denne lengde- og breddegraden</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Visninger</translation>
    </message>
    <message>
        <source>Go to a saved view, or save this one</source>
        <translation>Gå til en lagret visning, eller lagre denne</translation>
    </message>
    <message>
        <source>Build Here</source>
        <translation>Bygg her</translation>
    </message>
    <message>
        <source>Move the middle of the map, with all that is built, to the middle of the view</source>
        <translation>Flytt midten av kartet, med alt som er bygd, til midten av visningen</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Utforsk</translation>
    </message>
    <message>
        <source>Fly, land and walk, here or on another planet</source>
        <translation>Fly, land og gå, her eller på en annen planet</translation>
    </message>
    <message>
        <source>EW</source>
        <extracomment>The letters for east and west.</extracomment>
        <translation>ØV</translation>
    </message>
    <message>
        <source>NS</source>
        <extracomment>The letters for north and south.</extracomment>
        <translation>NS</translation>
    </message>
    <message>
        <source>Whole Planet</source>
        <translation>Hele planeten</translation>
    </message>
    <message>
        <source>Middle of the Map</source>
        <translation>Midten av kartet</translation>
    </message>
    <message>
        <source>The middle of the map is under water. Go to some land, and press Build Here.</source>
        <translation>Midten av kartet ligger under vann. Gå til et sted på land, og trykk på Bygg her.</translation>
    </message>
    <message>
        <source>Save This View</source>
        <translation>Lagre denne visningen</translation>
    </message>
    <message>
        <source>From Here</source>
        <translation>Herfra</translation>
    </message>
    <message>
        <source>this planet’s moon</source>
        <translation>denne planetens måne</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Visning</translation>
    </message>
    <message>
        <source>Save a View</source>
        <translation>Lagre en visning</translation>
    </message>
    <message>
        <source>The middle of the map is now at %1. All that is built has moved with it.</source>
        <translation>Midten av kartet er nå ved %1. Alt som er bygd, er flyttet med.</translation>
    </message>
    <message>
        <source>It is %1 there. Views ▸ Bring Daylight Here changes the scenario’s hour.</source>
        <translation>Klokken er %1 der. Visninger ▸ Hent dagslys hit endrer scenarioets klokkeslett.</translation>
    </message>
    <message>
        <source>Bring Daylight Here</source>
        <translation>Hent dagslys hit</translation>
    </message>
    <message>
        <source>Down to the Ground</source>
        <translation>Ned til bakken</translation>
    </message>
    <message>
        <source>It is morning here now, and %1 at the middle of the map.</source>
        <translation>Nå er det morgen her, og klokka er %1 midt på kartet.</translation>
    </message>
    <message>
        <source>This planet is %1</source>
        <translation>Denne planeten er %1</translation>
    </message>
    <message>
        <source>Fly to %1 (%2; body no. %3)</source>
        <translation>Fly til %1 (%2; himmellegeme nr. %3)</translation>
    </message>
</context>
<context>
    <name>ww::planet::PlanetSheet</name>
    <message>
        <source>Make a Planet</source>
        <translation>Lag en planet</translation>
    </message>
    <message>
        <source>Make the world a planet of this kind, in place of its terrain graph</source>
        <translation>Gjør verdenen til en planet av denne typen, i stedet for terrenggrafen</translation>
    </message>
    <message>
        <source>Make a Planet: %1</source>
        <translation>Lag en planet: %1</translation>
    </message>
    <message>
        <source>Surprise Me</source>
        <translation>Overrask meg</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Show the air, the rings and the moons in the Properties panel</source>
        <translation>Vis luften, ringene og månene i Egenskaper-panelet</translation>
    </message>
    <message>
        <source>Add a Sky</source>
        <translation>Legg til en himmel</translation>
    </message>
    <message>
        <source>The world is flat. Choose a kind of planet to make it one. What is built stays.</source>
        <translation>Verdenen er flat. Velg en planettype for å gjøre den til en planet. Det som er bygd, blir stående.</translation>
    </message>
    <message>
        <source>The Real Earth</source>
        <translation>Den virkelige jorda</translation>
    </message>
    <message>
        <source>For the real Earth, choose File ▸ Import, and give it an elevation file in degrees that covers the whole globe.</source>
        <translation>For den virkelige jorda velger du Fil ▸ Importer og oppgir en høydefil i grader som dekker hele kloden.</translation>
    </message>
    <message>
        <source>What is built has moved to %1. Saved views stay where they were. Views ▸ Middle of the Map goes there.</source>
        <translation>Det som er bygd, er flyttet til %1. Lagrede visninger blir der de var. Visninger ▸ Midten av kartet går dit.</translation>
    </message>
</context>
<context>
    <name>ww::race::RaceEditorPlugin</name>
    <message>
        <source>Vertical loop</source>
        <translation>Loop</translation>
    </message>
    <message>
        <source>Takes a circuit up and over. Click where it is fairly straight.</source>
        <translation>Fører en racerbane opp og rundt. Klikk der den er ganske rett.</translation>
    </message>
    <message>
        <source>Corkscrew</source>
        <translation>Korketrekker</translation>
    </message>
    <message>
        <source>Rolls a circuit right round.</source>
        <translation>Ruller en racerbane helt rundt.</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>Rør</translation>
    </message>
    <message>
        <source>Curls a circuit up, so that craft race on its inside.</source>
        <translation>Krummer en racerbane opp, så fartøyene kjører på innsiden.</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Sylinder</translation>
    </message>
    <message>
        <source>Curls a circuit down, so that craft race all round its outside.</source>
        <translation>Krummer en racerbane ned, så fartøyene kjører rundt hele utsiden.</translation>
    </message>
    <message>
        <source>“%1” has been added. Play runs it, unless an exercise names another vehicle.</source>
        <translation>«%1» er lagt til. Spill kjører det, med mindre en øvelse oppgir et annet kjøretøy.</translation>
    </message>
    <message>
        <source>“%1” has been added. An exercise can choose it as its vehicle.</source>
        <translation>«%1» er lagt til. En øvelse kan velge det som sitt kjøretøy.</translation>
    </message>
    <message>
        <source>Place Checkpoints</source>
        <translation>Plasser sjekkpunkter</translation>
    </message>
    <message>
        <source>Puts checkpoints that can be moved at even distances, in place of any that it has.</source>
        <translation>Setter ut flyttbare sjekkpunkter med jevne mellomrom, i stedet for dem den har.</translation>
    </message>
    <message>
        <source>Add a Race</source>
        <translation>Legg til et løp</translation>
    </message>
    <message>
        <source>Another race on it, such as a time trial.</source>
        <translation>Enda et løp på den, for eksempel en tidskjøring.</translation>
    </message>
    <message>
        <source>Racing</source>
        <translation>Racing</translation>
    </message>
</context>
<context>
    <name>ww::rail::RailEditorPlugin</name>
    <message>
        <source>A railway line. Click its points on the ground. Start or end on another track to make a switch.</source>
        <translation>En jernbane. Klikk punktene på bakken. Start eller slutt på et annet spor for å lage en sporveksel.</translation>
    </message>
    <message>
        <source>A main signal. Its distant signal comes too, where there is room.</source>
        <translation>Et hovedsignal. Forsignalet følger med der det er plass.</translation>
    </message>
    <message>
        <source>A five-car electric train, until you give it other vehicles. Click where its front is to stand.</source>
        <translation>Et elektrisk tog med fem vogner, til du gir det andre kjøretøy. Klikk der fronten skal stå.</translation>
    </message>
    <message>
        <source>Passing loop</source>
        <translation>Kryssingsspor</translation>
    </message>
    <message>
        <source>Distant signal</source>
        <translation>Forsignal</translation>
    </message>
    <message>
        <source>Warns of what the next main signal shows.</source>
        <translation>Varsler hva neste hovedsignal viser.</translation>
    </message>
    <message>
        <source>Dwarf signal</source>
        <translation>Dvergsignal</translation>
    </message>
    <message>
        <source>Guards shunting routes.</source>
        <translation>Sikrer skifteveier.</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Godsvogner</translation>
    </message>
    <message>
        <source>Parked goods wagons, to be coupled to.</source>
        <translation>Hensatte godsvogner til å koble til.</translation>
    </message>
    <message>
        <source>Own vehicle</source>
        <translation>Eget kjøretøy</translation>
    </message>
    <message>
        <source>A vehicle with your own figures and, if you have imported one, your own model.</source>
        <translation>Et kjøretøy med dine egne tall, og din egen modell hvis du har importert en.</translation>
    </message>
    <message>
        <source>Own kind of signal</source>
        <translation>Egen signaltype</translation>
    </message>
    <message>
        <source>A signal with your own lamps, aspects and model.</source>
        <translation>Et signal med dine egne lamper og signalbilder og din egen modell.</translation>
    </message>
    <message>
        <source>Schematic: click a signal or a switch</source>
        <translation>Sporplan: klikk et signal eller en sporveksel</translation>
    </message>
    <message>
        <source>A second track of 600 m where trains can cross, with its switches and signals. Entry signals need 220 m of line beyond each end, and their distant signals 820 m more.</source>
        <translation>Et ekstra spor på 600 m der tog kan krysse, med sporveksler og signaler. Innkjørsignalene trenger 220 m linje utenfor hver ende, og forsignalene deres 820 m til.</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>Jernbane</translation>
    </message>
</context>
<context>
    <name>ww::rail::Schematic</name>
    <message>
        <source>Schematic</source>
        <translation>Sporplan</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Legg om</translation>
    </message>
    <message>
        <source>Mend It</source>
        <translation>Reparer</translation>
    </message>
    <message>
        <source>Jam It</source>
        <translation>Kil fast</translation>
    </message>
    <message>
        <source>Put Back to Stop</source>
        <translation>Sett tilbake i stopp</translation>
    </message>
    <message>
        <source>Fault: %1</source>
        <translation>Feil: %1</translation>
    </message>
</context>
<context>
    <name>ww::road::RoadEditorPlugin</name>
    <message>
        <source>A residential street. Click its points on the ground. Draw onto or across another to make a junction.</source>
        <translation>En boliggate. Klikk punktene på bakken. Tegn inn på eller over en annen for å lage et kryss.</translation>
    </message>
    <message>
        <source>A street with a centre line and 50 km/h, which residential streets give way to.</source>
        <translation>En gate med midtlinje og 50 km/t, som boliggater har vikeplikt for.</translation>
    </message>
    <message>
        <source>A wide street with 50 km/h, which all lesser ones give way to.</source>
        <translation>En bred gate med 50 km/t, som alle mindre gater har vikeplikt for.</translation>
    </message>
    <message>
        <source>A road with 80 km/h, edge lines and no pavements.</source>
        <translation>En vei med 80 km/t og kantlinjer, uten fortau.</translation>
    </message>
    <message>
        <source>Two lanes each way, and 100 km/h. Put a bridge where it crosses a street.</source>
        <translation>To kjørefelt hver vei, og 100 km/t. Legg en bru der den krysser en gate.</translation>
    </message>
    <message>
        <source>A narrow way with 20 km/h and no pavements.</source>
        <translation>En smal vei med 20 km/t, uten fortau.</translation>
    </message>
    <message>
        <source>Click where streets meet, to choose who goes first there.</source>
        <translation>Klikk der gater møtes, for å velge hvem som kjører først.</translation>
    </message>
    <message>
        <source>Traffic lights</source>
        <translation>Trafikklys</translation>
    </message>
    <message>
        <source>Click a junction to give it lights, or a street for a crossing with lights.</source>
        <translation>Klikk et kryss for å gi det lys, eller en gate for et lysregulert gangfelt.</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Rundkjøring</translation>
    </message>
    <message>
        <source>Click a junction to make a roundabout of it.</source>
        <translation>Klikk et kryss for å gjøre det til en rundkjøring.</translation>
    </message>
    <message>
        <source>Grow Streets</source>
        <translation>Generer gater</translation>
    </message>
    <message>
        <source>Fills the outline with streets. Those that this plan has grown before are replaced.</source>
        <translation>Fyller omrisset med gater. De som denne planen har generert før, erstattes.</translation>
    </message>
    <message numerus="yes">
        <source>%n street(s) grew. Each can be edited like one that you have drawn.</source>
        <translation>
            <numerusform>%n gate ble generert. Den kan redigeres som en du har tegnet.</numerusform>
            <numerusform>%n gater ble generert. Hver kan redigeres som en du har tegnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Streets and Traffic</source>
        <translation>Gater og trafikk</translation>
    </message>
</context>
<context>
    <name>ww::systems::CurvePad</name>
    <message>
        <source>Lookup curve</source>
        <translation>Oppslagskurve</translation>
    </message>
    <message>
        <source>Click or drag. Right-click removes.</source>
        <translation>Klikk eller dra. Høyreklikk fjerner.</translation>
    </message>
    <message>
        <source>Remove a Point</source>
        <translation>Fjern et punkt</translation>
    </message>
    <message>
        <source>Draw the Curve</source>
        <translation>Tegn kurven</translation>
    </message>
</context>
<context>
    <name>ww::systems::DiagramModel</name>
    <message>
        <source>module</source>
        <translation>modul</translation>
    </message>
    <message>
        <source>double-click opens</source>
        <translation>dobbeltklikk åpner</translation>
    </message>
    <message>
        <source>open</source>
        <translation>åpen</translation>
    </message>
    <message>
        <source>shut</source>
        <translation>stengt</translation>
    </message>
    <message>
        <source>open %1</source>
        <translation>åpen %1</translation>
    </message>
    <message>
        <source>for each %1</source>
        <translation>for hver %1</translation>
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
        <translation>Modelldiagram</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Beholdning</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Strøm</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variabel</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Add a curve, a source, a slider, a button, a chart or a module</source>
        <translation>Legg til en kurve, kilde, glidebryter, knapp, modul eller et diagram</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tid</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Rydd</translation>
    </message>
    <message>
        <source>Lay the diagram out in order</source>
        <translation>Ordne diagrammet</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Tilpass</translation>
    </message>
    <message>
        <source>Show all of it. The wheel zooms, and a middle or right drag pans</source>
        <translation>Vis alt. Hjulet zoomer, og du panorerer ved å dra med midtre eller høyre knapp</translation>
    </message>
    <message>
        <source>Drag to a stock or an empty place for a flow, or to a flow or a variable for a link.</source>
        <translation>Dra til en beholdning eller et tomt sted for en strøm, eller til en strøm eller variabel for en kobling.</translation>
    </message>
    <message>
        <source>Drag to what is to use it.</source>
        <translation>Dra til det som skal bruke den.</translation>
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
        <translation>Tid %1 %2</translation>
    </message>
    <message>
        <source>%1 no. %2</source>
        <translation>%1 nr. %2</translation>
    </message>
    <message>
        <source>%1 is gone</source>
        <translation>%1 er borte</translation>
    </message>
    <message>
        <source>chose %1</source>
        <translation>valgte %1</translation>
    </message>
    <message>
        <source>age %1</source>
        <translation>alder %1</translation>
    </message>
</context>
<context>
    <name>ww::systems::ScopeList</name>
    <message>
        <source>Part of the model</source>
        <translation>Del av modellen</translation>
    </message>
    <message>
        <source>The main model</source>
        <translation>Hovedmodellen</translation>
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
        <translation>Parameterserier</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Ny</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Parameterserie</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Hva diagrammet viser</translation>
    </message>
    <message>
        <source>New sweep</source>
        <translation>Ny parameterserie</translation>
    </message>
    <message>
        <source>Run the sweep</source>
        <translation>Kjør parameterserien</translation>
    </message>
    <message>
        <source>Save the runs as CSV</source>
        <translation>Lagre kjøringene som CSV</translation>
    </message>
    <message>
        <source>Chart of the runs</source>
        <translation>Diagram over kjøringene</translation>
    </message>
    <message>
        <source>Running… %1 %</source>
        <translation>Kjører… %1 %</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Kjør</translation>
    </message>
    <message>
        <source>The scenario has changed since these runs.</source>
        <translation>Scenarioet er endret siden disse kjøringene.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Stoppet.</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Kjører…</translation>
    </message>
    <message>
        <source>A sweep runs the model for many values and seeds. Set them on its sheet.</source>
        <translation>En parameterserie kjører modellen med mange verdier og frø. Angi dem på arket.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s).</source>
        <translation>
            <numerusform>%n kjøring.</numerusform>
            <numerusform>%n kjøringer.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ended early. %2</source>
        <translation>%1 sluttet for tidlig. %2</translation>
    </message>
    <message>
        <source>Save the Runs</source>
        <translation>Lagre kjøringene</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabeller (*.csv)</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>Ingenting ble lagret</translation>
    </message>
</context>
<context>
    <name>ww::systems::SystemsEditorPlugin</name>
    <message>
        <source>Agents of this kind. Click to place one, or drag to brush on many.</source>
        <translation>Agenter av denne typen. Klikk for å plassere én, eller dra for å male på mange.</translation>
    </message>
    <message>
        <source>Place of %1</source>
        <translation>Sted for %1</translation>
    </message>
    <message>
        <source>“%1” is in the middle of the habitat. Select it to move it, or to choose its look.</source>
        <translation>«%1» er midt i leveområdet. Merk det for å flytte det eller velge utseende.</translation>
    </message>
    <message>
        <source>Give It a Place</source>
        <translation>Gi den et sted</translation>
    </message>
    <message>
        <source>Shows it in the world, as a wood, a lake or a heap that agents can go to.</source>
        <translation>Viser den i verden, som en skog, en innsjø eller en haug som agenter kan gå til.</translation>
    </message>
    <message>
        <source>Agents and Stocks</source>
        <translation>Agenter og beholdninger</translation>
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
        <translation>Følg neste agent</translation>
    </message>
    <message>
        <source>See the whole again</source>
        <translation>Se helheten igjen</translation>
    </message>
</context>
</TS>
