cmake_minimum_required(VERSION 3.25)
project(Waywright VERSION 0.1.0 LANGUAGES C CXX)

include(.cmake/Toolchain.cmake)
include(.cmake/Dependencies.cmake)
include(.cmake/Targets.cmake)

# Everything links it before the libraries whose functions it stands in for. Its own code is out of the sanitizer's sight, as Qt's is.
if(WAYWRIGHT_SANITIZE STREQUAL "thread")
  add_library(handovers SHARED tests/handovers/Handovers.cpp)
  set_target_properties(handovers PROPERTIES OUTPUT_NAME waywright-handovers)
  target_include_directories(handovers PRIVATE modules)
  target_link_libraries(handovers PRIVATE Qt6::Core)
  target_compile_options(handovers PRIVATE -fno-sanitize=thread)
  install(TARGETS handovers)
  link_libraries($<BUILD_INTERFACE:handovers>)
  add_link_options($<TARGET_FILE:handovers>)
endif()

add_subdirectory(modules)
add_subdirectory(plugins)
add_subdirectory(app)
include(.cmake/Packaging.cmake)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
