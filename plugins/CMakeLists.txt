add_subdirectory(rail)
add_subdirectory(road)
