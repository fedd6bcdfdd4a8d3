# The few kinds of target that the project has, and the rules that keep its layers.

# A module may use only those before it. Those before `render` need no display.
set(WAYWRIGHT_LAYERS core document formula geo scene path terrain sim input extension package world classroom render play editor)

# One precompiled header for each way of compiling, shared by every target of that kind.
function(waywright_precompile kind)
  cmake_parse_arguments(ARG "" "" "HEADERS;LINK" ${ARGN})
  set(source ${PROJECT_BINARY_DIR}/pch_${kind}.cpp)
  file(CONFIGURE OUTPUT ${source} CONTENT "")
  add_library(pch_${kind} OBJECT ${source})
  target_link_libraries(pch_${kind} PUBLIC glm::glm ${ARG_LINK})
  target_compile_options(pch_${kind} PRIVATE ${WAYWRIGHT_OPTIMISE_${kind}})
  target_precompile_headers(pch_${kind} PRIVATE ${ARG_HEADERS})
endfunction()

set(common <algorithm> <array> <cmath> <functional> <map> <memory> <numbers> <optional> <span> <variant> <vector>
    <glm/glm.hpp> <glm/gtc/quaternion.hpp> <QCoreApplication> <QDir> <QHash> <QJsonObject> <QMap> <QSet> <QVariant>)
waywright_precompile(headless HEADERS ${common} LINK Qt6::Core)
waywright_precompile(display HEADERS ${common} <QAction> <QApplication> <QBoxLayout> <QLabel> <QMouseEvent> <QPainter>
                     <QTreeView> LINK Qt6::Widgets)

# Gives a target every source in the listed folders, its precompiled header, and its place in the lint run.
function(waywright_sources target kind)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE source_patterns)
  list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE header_patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${source_patterns})
  file(GLOB headers CONFIGURE_DEPENDS ${header_patterns})
  target_sources(${target} PRIVATE ${sources} ${headers})
  target_compile_options(${target} PRIVATE ${WAYWRIGHT_OPTIMISE_${kind}})
  get_target_property(precompiled_libraries pch_${kind} LINK_LIBRARIES)
  target_link_libraries(${target} PRIVATE ${precompiled_libraries})
  target_precompile_headers(${target} REUSE_FROM pch_${kind})
  set_target_properties(${target} PROPERTIES AUTOMOC ON)

  list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
  string(JOIN "" unit ${sources})
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/lint/${target}.cpp CONTENT "${unit}")
endfunction()

# Stops the configuration if `target`, which sits at `layer`, links something from above it.
function(waywright_check_layer target layer)
  list(FIND WAYWRIGHT_LAYERS ${layer} own)
  list(FIND WAYWRIGHT_LAYERS render first_display)
  foreach(library IN LISTS ARGN)
    string(REGEX REPLACE "^ww_" "" used ${library})
    list(FIND WAYWRIGHT_LAYERS ${used} other)
    if(other GREATER own OR (own LESS first_display AND library MATCHES "Widgets|Quick|Qt6::3D|osg")
       OR (library MATCHES "osg" AND NOT layer STREQUAL "render"))
      message(FATAL_ERROR "${target} may not use ${library}: see the layers in docs/architecture.md")
    endif()
  endforeach()
  if(own LESS first_display)
    set(kind headless PARENT_SCOPE)
  else()
    set(kind display PARENT_SCOPE)
  endif()
endfunction()

# waywright_module(NAME [USES module...] [PUBLIC library...] [PRIVATE library...] [FOLDERS subfolder...])
function(waywright_module name)
  cmake_parse_arguments(ARG "" "" "USES;PUBLIC;PRIVATE;FOLDERS" ${ARGN})
  list(TRANSFORM ARG_USES PREPEND ww_)
  list(TRANSFORM ARG_FOLDERS PREPEND ${name}/)
  waywright_check_layer(ww_${name} ${name} ${ARG_USES} ${ARG_PUBLIC} ${ARG_PRIVATE})
  add_library(ww_${name} SHARED)
  set_target_properties(ww_${name} PROPERTIES OUTPUT_NAME waywright-${name})
  target_include_directories(ww_${name} PUBLIC ${PROJECT_SOURCE_DIR}/modules)
  target_link_libraries(ww_${name} PUBLIC ${ARG_USES} ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  waywright_sources(ww_${name} ${kind} ${name} ${ARG_FOLDERS})
  set_property(GLOBAL APPEND PROPERTY WAYWRIGHT_SHIPPED ww_${name})
endfunction()

# waywright_plugin(NAME headless|play|editor [library...]), called in the plugin's folder.
function(waywright_plugin name part)
  if(part STREQUAL "headless")
    set(target ${name})
    set(layer extension)
    file(GLOB folder CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
        list(FILTER folder EXCLUDE REGEX "\\.|^(play|editor)$")
        list(APPEND folder .)
  else()
    set(target ${name}_${part})
    set(layer ${part})
    set(folder ${part})
  endif()
  waywright_check_layer(${target} ${layer} ${ARGN})
  # Shared rather than a module, because a plugin's play and editor parts link to its headless part.
  add_library(${target} SHARED)
  set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${WAYWRIGHT_PRIVATE_DIR}/plugins/${part}
                                             RUNTIME_OUTPUT_DIRECTORY ${WAYWRIGHT_PRIVATE_DIR}/plugins/${part})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/plugins)
  target_link_libraries(${target} PUBLIC ww_${layer} ${ARGN})
  waywright_sources(${target} ${kind} ${folder})
  set_property(GLOBAL APPEND PROPERTY WAYWRIGHT_SHIPPED ${target})
endfunction()

# waywright_program(NAME FOLDER KIND [library...]), called in the folder above FOLDER.
function(waywright_program name folder kind)
  add_executable(${name})
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PRIVATE ${ARGN})
  waywright_sources(${name} ${kind} ${folder})
  set_property(GLOBAL APPEND PROPERTY WAYWRIGHT_SHIPPED ${name})
endfunction()

# Embeds resources/FOLDER in a target as :/FOLDER.
function(waywright_resources target folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*)
  qt_add_resources(${target} ${target}_${folder} BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${files})
  waywright_keep_generated_apart(${target})
endfunction()

# Makes qml/FOLDER, and the target's QML_ELEMENT classes, whose headers are in the folders that follow, the QML module `uri`.
# EXTENDS names the modules whose classes those derive from.
function(waywright_qml target uri folder)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "" EXTENDS)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/${folder}/*.qml)
  foreach(file IN LISTS files)
    cmake_path(GET file FILENAME alias)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${alias})
  endforeach()
  string(REPLACE "." "/" path ${uri})
  qt_add_qml_module(${target} URI ${uri} VERSION 1.0 RESOURCE_PREFIX /qml QML_FILES ${files}
                    DEPENDENCIES QtQuick ${arg_EXTENDS}
                    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/${path} NO_PLUGIN NO_CACHEGEN NO_LINT)
  # The generated registration code includes the classes' headers by their bare names.
  target_include_directories(${target} PRIVATE ${arg_UNPARSED_ARGUMENTS})
  waywright_keep_generated_apart(${target})
endfunction()

# The files that rcc writes all use the same static names, so they cannot share a batch.
function(waywright_keep_generated_apart target)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "qrc_.*\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()
