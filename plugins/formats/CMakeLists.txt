waywright_plugin(formats headless)
