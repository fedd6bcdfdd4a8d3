# The installed tree has the same shape as the build tree, so programs find their plugins in both.

get_property(shipped GLOBAL PROPERTY WAYWRIGHT_SHIPPED)
add_custom_target(programs)
add_dependencies(programs ${shipped})

foreach(target IN LISTS shipped)
  get_target_property(kind ${target} TYPE)
  if(kind STREQUAL "EXECUTABLE" OR WIN32)
    get_target_property(folder ${target} RUNTIME_OUTPUT_DIRECTORY)
  else()
    get_target_property(folder ${target} LIBRARY_OUTPUT_DIRECTORY)
  endif()
  file(RELATIVE_PATH destination ${PROJECT_BINARY_DIR} ${folder})
  file(RELATIVE_PATH to_libraries ${folder} ${PROJECT_BINARY_DIR}/lib)
  set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN/${to_libraries};$ORIGIN/../headless;$ORIGIN/../play")
  install(TARGETS ${target} RUNTIME DESTINATION ${destination} LIBRARY DESTINATION ${destination})
endforeach()
install(DIRECTORY ${WAYWRIGHT_PRIVATE_DIR}/web DESTINATION lib/waywright)
install(DIRECTORY docs DESTINATION share/waywright)
install(FILES README.md DESTINATION share/waywright)

install(DIRECTORY modules/ DESTINATION include/waywright FILES_MATCHING PATTERN *.h)
install(FILES .cmake/WaywrightConfig.cmake DESTINATION lib/cmake/Waywright)

set(desktop resources/desktop)
install(FILES ${desktop}/waywright-studio.desktop ${desktop}/waywright-player.desktop DESTINATION share/applications)
install(FILES ${desktop}/waywright.xml DESTINATION share/mime/packages)
install(FILES resources/icons/waywright.svg DESTINATION share/icons/hicolor/scalable/apps)
foreach(program IN ITEMS waywright waywright-studio waywright-player)
  install(FILES ${desktop}/waywright.1 DESTINATION share/man/man1 RENAME ${program}.1)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME waywright)
set(CPACK_PACKAGE_CONTACT "The Waywright project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Studio and player for training scenarios")
set(CPACK_PACKAGE_DESCRIPTION "Build a railway, a town, a race or an ecosystem, on a map or a planet.\nSet exercises in it, and let a class share it from browsers and headsets.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded as the programs run, and so is not found among their libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, qml6-module-qtqml, qml6-module-qtqml-models, \
qml6-module-qtqml-workerscript, qml6-module-qtquick, qml6-module-qtquick-shapes, qml6-module-qtquick-window, libgl1-mesa-dri, fonts-inter")
# Reports open through xdg-open. Without a desktop, pictures are rendered under Xvfb.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "git, xvfb, qt6-base-dev, libglm-dev, libpugixml-dev")
include(CPack)
