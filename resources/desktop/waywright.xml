<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-waywright-scenario">
    <comment>Waywright scenario</comment>
    <comment xml:lang="de">Waywright-Szenario</comment>
    <comment xml:lang="nb">Waywright-scenario</comment>
    <sub-class-of type="text/plain"/>
    <icon name="waywright"/>
    <glob pattern="scenario.toml" weight="60"/>
  </mime-type>
  <mime-type type="application/x-waywright-package">
    <comment>Waywright package</comment>
    <comment xml:lang="de">Waywright-Paket</comment>
    <comment xml:lang="nb">Waywright-pakke</comment>
    <sub-class-of type="application/zip"/>
    <icon name="waywright"/>
    <glob pattern="*.waypack"/>
  </mime-type>
  <mime-type type="application/x-waywright-recording">
    <comment>Waywright recording</comment>
    <comment xml:lang="de">Waywright-Aufzeichnung</comment>
    <comment xml:lang="nb">Waywright-opptak</comment>
    <icon name="waywright"/>
    <glob pattern="*.wayrec"/>
    <magic><match type="string" offset="0" value="WAYREC"/></magic>
  </mime-type>
</mime-info>
