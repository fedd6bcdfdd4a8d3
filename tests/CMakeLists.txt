find_package(rapidcheck REQUIRED)

# Tests are many and small, so they are not optimised, and share two programs and one precompiled header.
waywright_precompile(test HEADERS <QDir> <QTemporaryDir> <QTest> <glm/glm.hpp> <glm/gtc/quaternion.hpp>
                     LINK Qt6::Test Qt6::Widgets Qt6::Network)

add_library(test_support STATIC)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC ww_classroom rail road buildings systems race planet Qt6::Test pugixml::pugixml
                      PRIVATE GDAL::GDAL assimp::assimp osmium::osmium)
target_compile_definitions(test_support PUBLIC WAYWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
waywright_sources(test_support test support)

set(test_timeout 900)
if(WAYWRIGHT_SANITIZE)
  set(test_timeout 2700)
endif()

# Each FooTest.cpp in the folders holds the class FooTest, and becomes the test of that name.
function(waywright_tests program)
  cmake_parse_arguments(ARG "" "" "FOLDERS;LINK" ${ARGN})
  add_executable(${program})
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(${program} PRIVATE test_support ${ARG_LINK})
  waywright_sources(${program} test ${ARG_FOLDERS})
  add_dependencies(${program} programs)
  foreach(folder IN LISTS ARG_FOLDERS)
    file(GLOB files ${folder}/*Test.cpp)
    foreach(file IN LISTS files)
      cmake_path(GET file STEM name)
      add_test(NAME ${name} COMMAND ${program} ${name})
      set_tests_properties(${name} PROPERTIES TIMEOUT ${test_timeout})
    endforeach()
  endforeach()
endfunction()

waywright_tests(waywright-tests FOLDERS headless modules plugins LINK rapidcheck hwy::hwy noise::noise TBB::tbb)
waywright_tests(waywright-ui-tests FOLDERS ui LINK ww_editor systems_editor planet_editor SDL2::SDL2)

# They drive Chromium, and need the page's own packages.
file(GLOB browser_tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/web/tests/*.test.js)
find_program(WAYWRIGHT_NODE node REQUIRED)
foreach(file IN LISTS browser_tests)
  cmake_path(GET file STEM name)
  add_test(NAME Browser-${name} COMMAND ${WAYWRIGHT_NODE} ${file})
  set_tests_properties(Browser-${name} PROPERTIES TIMEOUT ${test_timeout} PROCESSORS 2 ENVIRONMENT WAYWRIGHT=$<TARGET_FILE:waywright>)
endforeach()

# Composing the window in software would take two thirds of the walk's time. All of the product's own drawing still runs.
set_tests_properties(RandomWalkTest PROPERTIES ENVIRONMENT LP_NO_RAST=1)

foreach(scale IN ITEMS 1.5 2)
  add_test(NAME ViewportTest@${scale} COMMAND waywright-ui-tests ViewportTest aClickOnAModelSelectsAndTintsIt)
  set_tests_properties(ViewportTest@${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()

# Plugins that go wrong in different ways, for the loader's tests.
foreach(fault IN ITEMS throws clashes orphan)
  add_library(faulty_${fault} MODULE)
  set_target_properties(faulty_${fault} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/faulty/headless)
  target_link_libraries(faulty_${fault} PRIVATE ww_extension)
  target_include_directories(faulty_${fault} PRIVATE faulty/${fault})
  waywright_sources(faulty_${fault} headless faulty)
  add_dependencies(waywright-tests faulty_${fault})
  add_dependencies(waywright-ui-tests faulty_${fault})
endforeach()
target_compile_definitions(faulty_throws PRIVATE FAULTY_THROWS)

# The example of a plugin that extends models.
add_library(orchard MODULE)
set_target_properties(orchard PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/orchard/headless)
target_link_libraries(orchard PRIVATE systems)
waywright_sources(orchard headless orchard)
add_dependencies(waywright-tests orchard)

# InstallTest builds this as an outsider would. This copy is linted, and used in the studio.
add_library(dunes MODULE)
set_target_properties(dunes PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/dunes/headless)
target_link_libraries(dunes PRIVATE ww_extension)
waywright_sources(dunes headless outside)
add_dependencies(waywright-ui-tests dunes)

# This is for a build with the thread sanitizer. Here it is only compiled, so that it is linted.
add_library(handovers_linted OBJECT)
target_link_libraries(handovers_linted PRIVATE ww_core)
waywright_sources(handovers_linted headless handovers)

# The example of a program that makes planets with the terrain library alone.
add_executable(generator)
set_target_properties(generator PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/examples)
target_link_libraries(generator PRIVATE ww_terrain)
waywright_sources(generator headless generator)
add_test(NAME PlanetGenerator COMMAND generator)

add_executable(waywright-bench)
target_link_libraries(waywright-bench PRIVATE test_support ww_editor Qt6::OpenGL noise::noise)
waywright_sources(waywright-bench display benchmarks)
add_dependencies(waywright-bench programs)
if(LINUX)
  # Exported, the unoptimised inline functions in test_support would stand in for those of every library.
  target_link_options(waywright-bench PRIVATE LINKER:--exclude-libs,libtest_support.a)
endif()

if(WAYWRIGHT_FUZZ)
  add_executable(waywright-fuzz)
  target_link_options(waywright-fuzz PRIVATE -fsanitize=fuzzer)
else()
  # Compiled all the same, so that it is linted and cannot rot.
  add_library(waywright-fuzz OBJECT)
endif()
target_link_libraries(waywright-fuzz PRIVATE ww_classroom rail road buildings systems)
waywright_sources(waywright-fuzz headless fuzz)
