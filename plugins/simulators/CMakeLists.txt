waywright_plugin(simulators headless road formats)
