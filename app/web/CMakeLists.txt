# The page for browsers. Its packages go into node_modules here, where editors look for them.

set(installed ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/.package-lock.json)
add_custom_command(OUTPUT ${installed} COMMAND ${WAYWRIGHT_NPM} ci --ignore-scripts --silent
                   DEPENDS package-lock.json WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
                   COMMENT "Installing the web client's packages")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*)
add_custom_command(OUTPUT ${WAYWRIGHT_PRIVATE_DIR}/web/app.js ${CMAKE_CURRENT_BINARY_DIR}/texts.js
                   COMMAND ${WAYWRIGHT_NPM} run --silent build -- ${WAYWRIGHT_PRIVATE_DIR}/web ${CMAKE_CURRENT_BINARY_DIR}/texts.js
                   DEPENDS ${installed} build.js ${sources} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
                   COMMENT "Building the web client")
add_custom_target(web DEPENDS ${WAYWRIGHT_PRIVATE_DIR}/web/app.js)
