waywright_plugin(road headless)
waywright_plugin(road play road)
waywright_qml(road_play Waywright.Road road)
waywright_plugin(road editor road)
