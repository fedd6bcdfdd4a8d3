add_subdirectory(rail)
