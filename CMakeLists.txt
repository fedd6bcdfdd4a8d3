cmake_minimum_required(VERSION 3.25)
project(Waywright VERSION 0.1.0 LANGUAGES C CXX)

include(.cmake/Toolchain.cmake)
include(.cmake/Dependencies.cmake)
include(.cmake/Targets.cmake)

add_subdirectory(modules)
add_subdirectory(plugins)
add_subdirectory(app)
include(.cmake/Packaging.cmake)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
