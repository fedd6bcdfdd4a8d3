add_subdirectory(rail)
add_subdirectory(road)
add_subdirectory(buildings)
add_subdirectory(formats)
