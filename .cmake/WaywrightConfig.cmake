# For plugins that are built outside the project: docs/plugins.md.

include(CMakeFindDependencyMacro)
find_dependency(Qt6 6.4 COMPONENTS Core Gui)
find_dependency(glm)
find_dependency(pugixml)

cmake_path(ABSOLUTE_PATH CMAKE_CURRENT_LIST_DIR OUTPUT_VARIABLE waywright_folder)
cmake_path(SET waywright_root NORMALIZE "${waywright_folder}/../../..")

if(NOT TARGET Waywright::headless)
  add_library(Waywright::headless INTERFACE IMPORTED)
  target_include_directories(Waywright::headless INTERFACE "${waywright_root}/include/waywright")
  target_compile_features(Waywright::headless INTERFACE cxx_std_20)
  target_compile_definitions(Waywright::headless INTERFACE QT_NO_KEYWORDS)
  target_link_libraries(Waywright::headless INTERFACE Qt6::Core Qt6::Gui glm::glm pugixml::pugixml)
  foreach(module IN ITEMS extension input sim terrain path scene geo formula document core)
    find_library(waywright_${module}_library waywright-${module} PATHS "${waywright_root}/lib" NO_DEFAULT_PATH REQUIRED)
    target_link_libraries(Waywright::headless INTERFACE "${waywright_${module}_library}")
  endforeach()
endif()
