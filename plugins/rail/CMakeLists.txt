waywright_plugin(rail headless)
waywright_plugin(rail play rail)
waywright_qml(rail_play Waywright.Rail rail)
waywright_plugin(rail editor rail)
