waywright_plugin(planet headless)
waywright_plugin(planet play planet)
waywright_qml(planet_play Waywright.Planet planet)
waywright_plugin(planet editor planet)
