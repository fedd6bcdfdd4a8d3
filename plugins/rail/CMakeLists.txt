waywright_plugin(rail headless)
