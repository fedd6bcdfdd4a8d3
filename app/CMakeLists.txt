waywright_program(waywright cli headless ww_classroom CLI11::CLI11)
# Nothing here is hot, and CLI11 is slow to optimise.
target_compile_options(waywright PRIVATE ${WAYWRIGHT_OPTIMISE_display})

add_subdirectory(web)
add_dependencies(waywright web)

waywright_program(waywright-render render display ww_render)
set_target_properties(waywright-render PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)

waywright_program(waywright-player player display ww_play)
waywright_program(waywright-studio studio display ww_editor)
