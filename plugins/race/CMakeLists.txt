waywright_plugin(race headless)
waywright_plugin(race play race)
waywright_qml(race_play Waywright.Race race)
waywright_plugin(race editor race)
