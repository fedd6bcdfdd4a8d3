waywright_plugin(systems headless)
# Without this, GCC inlines no exported function into the loops over agents.
target_compile_options(systems PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
waywright_plugin(systems play systems)
waywright_qml(systems_play Waywright.Systems systems play)
waywright_plugin(systems editor systems systems_play)
waywright_qml(systems_editor Waywright.Diagram diagram editor EXTENDS Waywright.Editor)
