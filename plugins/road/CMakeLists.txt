waywright_plugin(road headless)
