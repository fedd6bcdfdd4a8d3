# A plugin that knows only an installed Waywright. InstallTest builds it.
cmake_minimum_required(VERSION 3.25)
project(Dunes LANGUAGES CXX)

find_package(Waywright REQUIRED)

add_library(dunes MODULE DunesPlugin.cpp)
set_target_properties(dunes PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY headless)
target_link_libraries(dunes PRIVATE Waywright::headless)
